"""Places as a game describes them, and the row in which each seat has one."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from cardtable.table.model.piles import Lie, Pile, PileKind, Place
from cardtable.table.model.table import Table
from cardtable.text.own_words import Glossary, translations_of

MAX_PLACES = 40
MAX_LABEL = 24
MAX_DRAW = 10
_ROW = (0.16, 0.84)


class PlacePlan(Struct, frozen=True):
    """One thing on the felt, which starts with `down` cards and then `up` cards on it.

    With `each_seat` there is one for every seat, in a row at height `y`, and a `down` of None
    shares out all that is left of the deck. `draws_to` is the label of another place.
    """

    kind: PileKind
    x: float
    y: float
    label: str = ""
    lie: Lie = Lie.SQUARED
    lands_up: bool | None = None
    down: int | None = 0
    up: int = 0
    each_seat: bool = False
    draws_to: str = ""
    draws: int = 1
    first: int | None = None
    burns: bool = False
    pinned: bool = False
    deck: str = ""
    angle: float = 0
    tag: str = ""


def piles_for(
    wanted: PlacePlan, seats: tuple[int, ...], glossary: Glossary | None = None
) -> list[Pile]:
    pile = Pile(0, wanted.kind, wanted.x, wanted.y, wanted.angle, wanted.lie)
    pile = replace(pile, pinned=wanted.pinned, name=wanted.tag)
    if wanted.kind is PileKind.PILE:
        return [pile]
    place = Place(wanted.label, wanted.lie, wanted.lands_up, down=wanted.down, up=wanted.up)
    place = replace(place, own=translations_of(wanted.label, glossary))
    if not wanted.each_seat:
        return [replace(pile, place=replace(place, deck=wanted.deck))]
    xs = row(len(seats)) if seats[1:] else [wanted.x]
    return [
        replace(pile, x=x, place=replace(place, seat=seat))
        for x, seat in zip(xs, seats, strict=True)
    ]


def filled(table: Table, pile: Pile, down: int, up: int) -> Table:
    deck = table.deck
    taken = deck.cards[::-1][: down + up]
    table = table.with_pile(deck.holding(deck.cards[: len(deck.cards) - len(taken)]))
    return table.adding(pile.holding(card.facing(n >= down) for n, card in enumerate(taken)))


def shared_out(table: Table, pile_ids: Sequence[int]) -> Table:
    """Deal all that is left of the deck under these piles, in turn."""
    cards = table.deck.cards
    for turn, pile in enumerate(map(table.pile, pile_ids)):
        table = table.with_pile(pile.holding((*cards[turn :: len(pile_ids)], *pile.cards)))
    return table.with_pile(table.deck.holding(())) if pile_ids else table


def row(count: int) -> list[float]:
    left, right = _ROW
    return [left + n * (right - left) / max(1, count - 1) for n in range(count)]


def twins_of(table: Table, pile: Pile) -> list[Pile]:
    """A place and, if it is a seat's own, its like at each other seat, in the seats' order."""
    if pile.place is None or pile.place.seat is None:
        return [pile]
    alike: dict[int | None, list[Pile]] = {seat.id: [] for seat in table.seats}
    for other in sorted(table.piles, key=lambda other: other.id):
        if other.place and other.place.seat in alike and other.place.label == pile.place.label:
            alike[other.place.seat].append(other)
    index = [other.id for other in alike[pile.place.seat]].index(pile.id)
    return [own[index] for own in alike.values() if index < len(own)]


def with_places_for(table: Table, newcomer: int) -> Table:
    """Give a new seat the places that the first one has, and space each row of them afresh."""
    seats = [seat.id for seat in table.seats]
    places = [(pile, pile.place) for pile in table.piles if pile.place]
    models = sorted((p for p in places if p[1].seat == seats[0]), key=lambda pair: pair[0].id)
    twins = {pile.id: table.next_id + n for n, (pile, _) in enumerate(models)}
    xs = dict(zip(seats, row(len(seats)), strict=True))
    for pile, place in places:
        if place.seat is not None:
            table = table.with_pile(replace(pile, x=xs[place.seat]))
    for pile, place in models:
        draws_to = twins.get(place.draws_to or -1, place.draws_to)
        own = replace(place, seat=newcomer, draws_to=draws_to)
        table = table.adding(replace(pile, x=xs[newcomer], cards=(), place=own))
    return table
