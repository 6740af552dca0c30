"""How a game's piles lie, as a screen is told it. Seats and piles go by their ids."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from cardtable.cards import Card, Rank, Suit
from cardtable.engine.presentation import Figure, Special
from cardtable.engine.rules.zones import Shape
from cardtable.referee.guidance import Slapping
from cardtable.text import Words


class Extent(NamedTuple):
    """Where a pile is, and how many cards wide it grows: at the `least`, and `at_ease`."""

    x: float
    y: float
    least: float
    at_ease: float
    each_seat: bool
    named_below: bool


class Rack(Struct, frozen=True):
    """A seat's open cards, each in a place of its own, and the pile that refills them."""

    seat: int
    places: tuple[int, ...]
    reserve: int


class Block(Struct, frozen=True):
    """Piles that lie together, and how many cards each has. They are a `seat`'s own, or shared.

    The last of some melds is the empty place for the next. A seat's piles lie in so many `rows`.
    A fan keeps room for as many cards as it `shows`, and a stack spreads so many to be read.
    The piles of a cross lie these `steps` across and down from the deck, which is one of them.
    """

    shape: Shape
    piles: tuple[int, ...]
    counts: tuple[int, ...]
    label: Words = ""
    seat: int | None = None
    rows: int = 1
    shows: int = 1
    steps: tuple[tuple[int, int], ...] = ()


class Arrangement(Struct, frozen=True):
    """How a game's piles lie, beyond what the table records.

    homes: where the game puts them, so that the cards can be made small enough to fit.
    column: how far down the columns start, and the most backs and faces that one comes to.
    fitted: the piles of a game whose felt is only what the seats leave free.
    overlapping: where the cards of a pyramid are put, which are not among the `homes`.
    blocks: every pile in use, if the screen is to find room for them whatever their places.
    The rest holds only while the referee is on:
    fixed: no pile may be slid about.
    trick: a pile, and the seat that played each of its cards.
    beside: piles that lie by their owners' plates. Those in `sets` lie in stacks of `per_set`.
    shows: how many cards of a stack are spread to be read.
    special: the cards that wear a mark. `own_special` has the seats for which they are others.
    unused: piles that the game has no use for, or keeps out of sight.
    row: the piles that share the middle, and `spread` the one whose cards lie side by side.
    racks: what each seat plays from, if all play at once. The `row` lies between them, and cards
        are `played_to` some of its piles.
    tracks: how many a peg board has.
    bidding: a choice, such as a bid, is asked in the middle of the table. It may be `cleared` of
        all else for that.
    winning: the seat whose card takes the trick as it stands.
    signs: what each empty place shows, if it has a sign.
    grid: the places of single cards that fill the table, in reading order. Once play has `begun`,
        a screen keeps its rows as they are.
    captions: what piles say of themselves, such as a total.
    in_play: which of a seat's own piles is being played.
    marked: the pile of a block that has the marker beside it.
    adopted: cards that belong to a suit other than their own, as a left bower does.
    """

    homes: tuple[tuple[float, float], ...] = ()
    column: tuple[float, int, int] | None = None
    slapping: Slapping | None = None
    fixed: bool = False
    trick: tuple[int, tuple[int, ...]] | None = None
    beside: frozenset[int] = frozenset()
    sets: frozenset[int] = frozenset()
    shows: tuple[tuple[int, int], ...] = ()
    unused: frozenset[int] = frozenset()
    fitted: tuple[Extent, ...] = ()
    special: tuple[Special, ...] = ()
    row: tuple[int, ...] = ()
    spread: int | None = None
    racks: tuple[Rack, ...] = ()
    played_to: tuple[int, ...] = ()
    tracks: int = 0
    bidding: bool = False
    cleared: bool = False
    overlapping: tuple[tuple[float, float], ...] = ()
    own_special: tuple[tuple[int, tuple[Special, ...]], ...] = ()
    per_set: int = 0
    winning: int | None = None
    signs: tuple[tuple[int, Words], ...] = ()
    grid: tuple[int, ...] = ()
    begun: bool = False
    blocks: tuple[Block, ...] = ()
    captions: tuple[tuple[int, Figure], ...] = ()
    in_play: int | None = None
    marked: int | None = None
    adopted: tuple[tuple[Card, Suit], ...] = ()

    def block_of(self, pile: int) -> Block | None:
        return next((block for block in self.blocks if pile in block.piles), None)

    def special_for(self, seat: int | None) -> tuple[Special, ...]:
        return next((own for each, own in self.own_special if each == seat), self.special)

    def as_suited(self, cards: Sequence[Card | None]) -> list[Card | None]:
        """To lay a hand out by suit: each adopted card is replaced by its new suit's ace."""
        aces = {card: Card(Rank.ACE + suit) for card, suit in self.adopted}
        return [card and aces.get(card, card) for card in cards]
