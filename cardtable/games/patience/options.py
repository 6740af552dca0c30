"""What tells one patience from another, and the little that its cards cannot show."""

from dataclasses import dataclass
from enum import StrEnum

from cardtable.cards import DECK, Card, Rank
from cardtable.engine import spelling
from cardtable.engine.options import Options, RulesError, option
from cardtable.engine.spelling import Spellings
from cardtable.engine.state import Notes


class Build(StrEnum):
    ALTERNATE_COLOURS = "alternate-colours"
    SAME_SUIT = "same-suit"
    ANY_SUIT = "any-suit"


class Spaces(StrEnum):
    KINGS = "kings"
    ANY = "any"


def _number_or(word: str, lowest: int, highest: int) -> Spellings:
    numbers = spelling.numbers(lowest, highest)
    return Spellings({**numbers.values, word: None}, f"{word} or {numbers.advice}", unset=word)


@dataclass(frozen=True)
class Rules(Options):
    columns: int = option(7, spelt=spelling.numbers(4, 9))
    deal: int | None = option(None, spelt=_number_or("staircase", 1, 7))
    draw: int = option(1, "The deck", "The deck turns", {1: "one card", 3: "three cards at a time"})
    redeals: int | None = option(
        None,
        "The deck",
        "The waste may be turned back",
        {None: "as often as you like", 2: "twice", 1: "once", 0: "never"},
        _number_or("unlimited", 0, 9),
    )
    build: Build = option(
        Build.ALTERNATE_COLOURS,
        "The columns",
        "Columns are built down",
        {
            Build.ALTERNATE_COLOURS: "in alternating colours",
            Build.SAME_SUIT: "in one suit",
            Build.ANY_SUIT: "in any suit",
        },
    )
    spaces: Spaces = option(
        Spaces.KINGS,
        "The columns",
        "An empty column takes",
        {Spaces.KINGS: "only a king", Spaces.ANY: "any card"},
    )

    def __post_init__(self) -> None:
        if sum(self.depths) > len(DECK):
            fault = f"{self.columns} columns of {self.deal} need more than {len(DECK)} cards"
            raise RulesError(f"{fault}: lower columns or deal.", ("columns", "deal"))

    @property
    def depths(self) -> tuple[int, ...]:
        """How many cards each column is dealt."""
        return tuple(self.deal or number + 1 for number in range(self.columns))

    def fills_a_space(self, card: Card) -> bool:
        return self.spaces is Spaces.ANY or card.rank is Rank.KING


class PatienceNotes(Notes):
    """All of it is known to the player.

    moves, redeals: how many have been made.
    deck: its cards from bottom to top, once the player has seen them all go by.
    taken_down: cards off the foundations since one last left the waste or was uncovered.
    """

    moves: int = 0
    redeals: int = 0
    deck: tuple[Card, ...] = ()
    taken_down: tuple[Card, ...] = ()
