"""Games for one, played from columns to foundations. The default options give Klondike."""

from cardtable.games.patience.game import Patience

GAME = Patience
