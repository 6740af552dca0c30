"""Piles: every card is in exactly one, and a lone card is a pile of one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from cardtable.cards import Card
from cardtable.keywords import Keyword
from cardtable.text import Words, looked_up
from cardtable.text.own_words import Translations

# The felt that a window first shows runs from 0 to 1. There is this much more all around it.
BEYOND = 1.0


def within_reach(position: float) -> float:
    return min(1 + BEYOND, max(-BEYOND, position))


class PileKind(Keyword):
    DECK = "deck"
    PLAY_POINT = "play_point"
    HAND = "hand"
    PILE = "pile"
    PLACE = "place"


class Lie(Keyword):
    LOOSE = "loose"
    SQUARED = "squared"
    FANNED = "fanned"
    COLUMN = "column"
    ROW = "row"

    @property
    def sideways(self) -> bool:
        return self in (Lie.FANNED, Lie.ROW)

    @property
    def spread(self) -> bool:
        """Whether each card can be reached, and not only the top one."""
        return self in (Lie.FANNED, Lie.COLUMN, Lie.ROW)


class Sorting(Keyword):
    SUIT = "suit"
    RANK = "rank"


@dataclass(frozen=True, slots=True)
class Place:
    """What a game's layout adds to a pile that stays on the felt.

    lie, lands_up: how cards lie when they land here, and which way they face if it matters.
    seat: the seat that owns it.
    draws_to, draws: a tap turns up so many cards onto that pile.
    first, burns: how many it turns while that pile is empty, and whether it burns a card first.
    down, up: the cards that each deal leaves on it. A `down` of None is a share of the rest.
    deck: the deck, other than the main one, that is gathered here.
    own: the translations of a label that a user wrote. Ours has None.
    """

    label: str = ""
    lie: Lie = Lie.SQUARED
    lands_up: bool | None = None
    seat: int | None = None
    draws_to: int | None = None
    draws: int = 1
    first: int | None = None
    burns: bool = False
    down: int | None = 0
    up: int = 0
    deck: str = ""
    own: Translations | None = field(default=None, compare=False)

    @property
    def title(self) -> Words:
        """The label as it is shown. Only a user names a deck."""
        return looked_up(self.label, (self.own or ()) if self.label == self.deck else self.own)


@dataclass(frozen=True, slots=True)
class Placed:
    """A card and which way it faces. Face up means public, so cards in a hand are never up."""

    card: Card
    up: bool = False

    def facing(self, up: bool) -> Placed:
        return _shared(self.card, up)


@cache
def _shared(card: Card, up: bool) -> Placed:
    """One shared value for each card and side, which keeps a long undo history small."""
    return Placed(card, up)


@dataclass(frozen=True, slots=True)
class PileView:
    """A pile as somebody sees it. A card they may not know is None.

    `backs` names each card's deck, and is empty if they are all the main deck's.
    """

    id: int
    kind: PileKind
    x: float
    y: float
    angle: float
    lie: Lie
    cards: tuple[Card | None, ...]
    place: Place | None
    pinned: bool = False
    shown_by: int | None = None
    backs: tuple[str, ...] = ()
    name: str = ""

    @property
    def lone(self) -> bool:
        return self.kind is PileKind.PILE and len(self.cards) == 1

    @property
    def draws_to_a_place(self) -> bool:
        return self.place is not None and self.place.draws_to is not None

    @property
    def owner(self) -> int | None:
        """The seat whose own place this is."""
        return self.place.seat if self.place else None


class _KeepsViews:
    """Gives a pile somewhere to keep its views that is not a field, and so is never saved."""

    __slots__ = ("_owner_view", "_public_view")


@dataclass(frozen=True, slots=True)
class Pile(_KeepsViews):
    """Cards from bottom to top, centred at fractions of the felt and turned clockwise.

    One that is `pinned` cannot be slid. One `shown_by` a seat is from its hand, to be taken back.
    The referee keeps a hand in its `sorting`, and has the game's own order of it in `unsorted`.
    """

    id: int
    kind: PileKind
    x: float = 0.5
    y: float = 0.5
    angle: float = 0.0
    lie: Lie = Lie.SQUARED
    cards: tuple[Placed, ...] = ()
    place: Place | None = None
    pinned: bool = False
    shown_by: int | None = None
    name: str = ""
    sorting: Sorting | None = None
    unsorted: tuple[Card, ...] = ()

    @property
    def lone(self) -> bool:
        return self.kind is PileKind.PILE and len(self.cards) == 1

    def holding(self, cards: Iterable[Placed]) -> Pile:
        """This pile with other cards in it, facing the only way that a hand or the deck allows.

        A hand that is filled or arranged in this way is no longer kept sorted.
        """
        if self.kind in (PileKind.HAND, PileKind.DECK):
            cards = (each.facing(False) for each in cards)
        held = tuple(cards)
        return replace(self, cards=held, sorting=None if held else self.sorting, unsorted=())

    def at(self, x: float, y: float) -> Pile:
        """This pile moved, as far as the felt reaches."""
        return replace(self, x=within_reach(x), y=within_reach(y))

    @property
    def public_view(self) -> PileView:
        return getattr(self, "_public_view", None) or self._keep_view("_public_view", owner=False)

    @property
    def owner_view(self) -> PileView:
        return getattr(self, "_owner_view", None) or self._keep_view("_owner_view", owner=True)

    def forget_views(self) -> None:
        """Save memory in a pile that only the undo history holds. They are made again if needed."""
        for slot in _KeepsViews.__slots__:
            object.__setattr__(self, slot, None)

    def _keep_view(self, slot: str, *, owner: bool) -> PileView:
        """An untouched pile gives the very same view again, which the window skips at a glance."""
        cards = tuple(each.card if owner or each.up else None for each in self.cards)
        backs = tuple(each.card.deck for each in self.cards)
        view = PileView(
            *(self.id, self.kind, self.x, self.y, self.angle, self.lie, cards, self.place),
            *(self.pinned, self.shown_by, backs if any(backs) else (), self.name),
        )
        object.__setattr__(self, slot, view)
        return view
