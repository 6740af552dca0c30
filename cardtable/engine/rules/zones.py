"""Where a game keeps its cards, who sees them there, and how they lie on a table."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct

from cardtable.cards import Card
from cardtable.text import Message, Words

HANDS = "hands"
DECK = "deck"


class Seen(Enum):
    NOBODY = auto()
    OWNER = auto()
    EVERYONE = auto()
    # Face down, but everyone watched the cards go there.
    REMEMBERED = auto()


class Shape(Enum):
    STACK = auto()
    # Hands play to either of these two. A trick's cards lie before those who played them.
    DISCARDS = auto()
    TRICK = auto()
    # Hands play to this too. Its cards lie side by side.
    ROW = auto()
    # Its lowest cards may lie face down.
    COLUMN = auto()
    # A row in which cards of one rank lie together.
    SETS = auto()
    # Single cards in open view. Each seat has an equal share of the places, and plays from them.
    RACK = auto()
    # Single cards in rows, each row lying over the one before. An empty place is not shown.
    OVERLAPPING = auto()
    # Single cards, face up or face down, which fill the table in as many rows as suit it.
    GRID = auto()
    # Hands play to this. Every card shows, and one is taken with all that lie on it.
    SPREAD = auto()
    # Cards side by side, of which the lowest may lie face down. A seat's empty one is not shown.
    FAN = auto()
    # Piles that come and go, each fanned so that every card can be read.
    MELDS = auto()
    # Piles around the deck, each leading away from it. One is moved whole.
    CROSS = auto()


# The shapes that hands play to.
PLAYED_TO = (Shape.DISCARDS, Shape.TRICK, Shape.ROW, Shape.SPREAD)
Order = Callable[[Card], tuple[int, ...]]


class At(NamedTuple):
    """One pile of a zone. `number` is the seat, where each has just one."""

    zone: str
    number: int = 0


class Zone(Struct, frozen=True):
    """A named home for cards: a pile for `each_seat`, or one at each place in `at`.

    rule: what a player is told who disturbs it in a way that is no move at all.
    label: its name on the felt. No two zones of a game share one.
    at: centres, as fractions of the felt. A seat's own pile lies beside that seat.
    order: how a hand is sorted when it is dealt.
    reorder: given the state, another order if the round calls for one, as trumps may.
    shows: how many cards on top of a stack are spread to be read.
    draws_to, draws: the zone onto which a tap turns cards, and how many, with no referee too.
    longest: the most face-down and face-up cards that a column can come to.
    movable: whether players may slide it about the felt while the referee is on.
    aside: whether it is kept out of sight while the referee is on, as cards that are done with.
    grouped: a hand as the sets that it is shown in, until its owner arranges it otherwise.
    per_set: how many cards make each of its sets, if it lies as sets.
    alias: another name for it in Python.
    feeds: the rack that it refills. It has a pile for each seat.
    sign: in a patience, a letter that its empty places show, where others show nothing.
    grows: it starts with no pile, and the game appends them. A move starts one by having the pile
        after the last as its target.
    places, rows: how many piles each seat has, and in how many rows they lie before it.
    """

    name: str
    seen: Seen
    rule: Words
    label: Words = ""
    shape: Shape = Shape.STACK
    at: tuple[tuple[float, float], ...] = ()
    each_seat: bool = False
    order: Order | None = None
    reorder: Callable[[Any], Order | None] | None = None
    shows: int = 1
    draws_to: str = ""
    draws: int = 1
    longest: tuple[int, int] = (0, 0)
    movable: bool = False
    aside: bool = False
    grouped: Callable[[Sequence[Card]], Sequence[Sequence[Card]]] | None = None
    alias: str = ""
    sign: Words = ""
    per_set: int = 2
    feeds: str = ""
    grows: bool = False
    places: int = 1
    rows: int = 1

    def count(self, players: int) -> int:
        """How many piles it has before the deal."""
        if self.grows:
            return 0
        return players * self.places if self.each_seat else len(self.at)

    @property
    def home(self) -> tuple[float, float]:
        return self.at[0] if self.at else (0.5, 0.5)

    def at_seat(self, seat: int, place: int = 0) -> At:
        """One of a seat's own piles. They are counted along each row, from the furthest row."""
        return At(self.name, seat * self.places + place)

    def places_of(self, seat: int) -> tuple[At, ...]:
        return tuple(self.at_seat(seat, place) for place in range(self.places))

    def seat_of(self, number: int) -> int:
        return number // self.places

    @property
    def partly_down(self) -> bool:
        """Whether cards that everyone may see can also lie face down in it, under the rest."""
        return self.shape in (Shape.COLUMN, Shape.GRID, Shape.FAN) or self.places > 1

    @property
    def several(self) -> bool:
        return self.each_seat or self.grows or len(self.at) > 1


_ONLY_PLAYED = Message("A card leaves your hand only to be played.")


def hands(order: Order | None = None, rule: Words = _ONLY_PLAYED) -> Zone:
    return Zone(HANDS, Seen.OWNER, rule, each_seat=True, order=order)
