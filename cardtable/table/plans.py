"""A plan sets the table for a game: the pack, the deal and the starting layout."""

from dataclasses import replace

from msgspec import Struct

from cardtable.cards import Pack
from cardtable.refusal import Refused
from cardtable.table.action import Action, Change
from cardtable.table.moving import Deal
from cardtable.table.piles import Lie, Pile, PileKind, Place
from cardtable.table.table import DECK_HOME, Table

MAX_PLACES = 40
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


class Plan(Struct, frozen=True):
    """A `hand` of None deals out whatever the places leave. The deck may draw to a place."""

    pack: Pack
    hand: int | None = 0
    places: tuple[PlacePlan, ...] = ()
    deck_at: tuple[float, float] = DECK_HOME
    draws_to: str = ""
    draws: int = 1

    def cards_needed(self, players: int) -> int:
        laid = (((p.down or 0) + p.up) * (players if p.each_seat else 1) for p in self.places)
        return (self.hand or 0) * players + sum(laid)


class SetOut(Action, frozen=True):
    """Clear the felt, shuffle, and lay everything out afresh. Seats and scores stay."""

    sweeping = True
    plan: Plan
    name: str

    def apply(self, table: Table) -> Change:
        plan, seats = self.plan, tuple(seat.id for seat in table.seats)
        needed, there = plan.cards_needed(len(seats)), len(plan.pack.cards)
        if needed > there:
            raise Refused(f"{self.name} needs {needed} cards for these players, and has {there}.")
        deck = Pile(table.deck.id, PileKind.DECK, *plan.deck_at)
        piles = (deck, *table.of_kind(PileKind.HAND))
        table = replace(table, piles=piles, pack=plan.pack, last_play_point=None).gathered()

        made: list[tuple[PlacePlan, int]] = []
        for wanted in plan.places:
            for pile in piles_for(wanted, seats):
                made.append((wanted, table.next_id))
                table = _filled(table, pile, wanted.down or 0, wanted.up)
        if plan.hand != 0 and table.deck.cards:
            table = Deal(deck.id, plan.hand, seats).apply(table).table
        sharing = [pile for wanted, pile in made if wanted.down is None]
        table = _shared_out(table, sharing)

        named = {wanted.label: pile for wanted, pile in made if wanted.kind is not PileKind.PILE}
        draws = [(pile, wanted.draws_to, 1) for wanted, pile in made]
        for pile_id, label, count in [*draws, (deck.id, plan.draws_to, plan.draws)]:
            if label:
                pile = table.pile(pile_id)
                place = replace(pile.place or Place(), draws_to=named[label], draws=count)
                table = table.with_pile(replace(pile, place=place))
        return Change(table, f"Set out {self.name}.", dealt=plan.hand != 0)


def piles_for(wanted: PlacePlan, seats: tuple[int, ...]) -> list[Pile]:
    pile = Pile(0, wanted.kind, wanted.x, wanted.y, lie=wanted.lie)
    if wanted.kind is PileKind.PILE:
        return [pile]
    place = Place(wanted.label, wanted.lie, wanted.lands_up)
    if not wanted.each_seat:
        return [replace(pile, place=place)]
    xs = _row(len(seats)) if seats[1:] else [wanted.x]
    return [
        replace(pile, x=x, place=replace(place, seat=seat))
        for x, seat in zip(xs, seats, strict=True)
    ]


def _row(count: int) -> list[float]:
    left, right = _ROW
    return [left + n * (right - left) / max(1, count - 1) for n in range(count)]


def with_places_for(table: Table, newcomer: int) -> Table:
    """Give a new seat the places that the first one has, and space each row of them afresh."""
    seats = [seat.id for seat in table.seats]
    places = [(pile, pile.place) for pile in table.piles if pile.place]
    models = sorted((p for p in places if p[1].seat == seats[0]), key=lambda pair: pair[0].id)
    twins = {pile.id: table.next_id + n for n, (pile, _) in enumerate(models)}
    xs = dict(zip(seats, _row(len(seats)), strict=True))
    for pile, place in places:
        if place.seat is not None:
            table = table.with_pile(replace(pile, x=xs[place.seat]))
    for pile, place in models:
        draws_to = twins.get(place.draws_to or -1, place.draws_to)
        own = replace(place, seat=newcomer, draws_to=draws_to)
        table = table.adding(replace(pile, x=xs[newcomer], cards=(), place=own))
    return table


def _filled(table: Table, pile: Pile, down: int, up: int) -> Table:
    deck = table.deck
    taken = deck.cards[::-1][: down + up]
    table = table.with_pile(deck.holding(deck.cards[: len(deck.cards) - len(taken)]))
    return table.adding(pile.holding(card.facing(n >= down) for n, card in enumerate(taken)))


def _shared_out(table: Table, pile_ids: list[int]) -> Table:
    cards = table.deck.cards
    for turn, pile in enumerate(map(table.pile, pile_ids)):
        table = table.with_pile(pile.holding((*cards[turn :: len(pile_ids)], *pile.cards)))
    return table.with_pile(table.deck.holding(())) if pile_ids else table
