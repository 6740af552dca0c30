"""A rulebook that has been read and found sound."""

from collections.abc import Mapping

from msgspec import Struct

from cardtable.cards import count_of
from cardtable.referee.guidance import Passage
from cardtable.referee.protocol import Referee
from cardtable.table.plans import Plan


class RulebookError(Exception):
    """Each of `mistakes` is one sentence, and the message is all of them."""

    def __init__(self, *mistakes: str) -> None:
        super().__init__(" ".join(mistakes))
        self.mistakes = mistakes


class Rulebook(Struct, frozen=True):
    """It has either a referee, which deals, or a plan for each number of `players`.

    `slug` is its name on the command line. `source` is its text, which a saved table carries.
    """

    name: str
    slug: str
    summary: str
    players: range
    referee: Referee | None
    plans: Mapping[int, Plan]
    passages: tuple[Passage, ...]
    source: str

    @property
    def for_whom(self) -> str:
        fewest, most = self.players[0], self.players[-1]
        if fewest == most:
            return count_of(most, "player")
        return f"{fewest} to {most} players"
