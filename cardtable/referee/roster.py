"""The games that have a referee."""

from cardtable.referee.crazy_eights.referee import CrazyEights
from cardtable.referee.protocol import Referee

DEFAULT_REFEREE: Referee = CrazyEights()
REFEREES: dict[str, Referee] = {referee.game: referee for referee in (DEFAULT_REFEREE,)}
