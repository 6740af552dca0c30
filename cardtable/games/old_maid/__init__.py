"""Old Maid."""

from cardtable.games.old_maid.rules import OldMaid

GAME = OldMaid
