"""Joins a game's zones to the table's piles: reads a state from them, and lays one back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from cardtable.cards import Card
from cardtable.engine.game import Game
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import DECK, HANDS, PLAYED_TO, At, Seen, Shape, Zone
from cardtable.referee.on_table import hand_order
from cardtable.refusal import Refused
from cardtable.table.actions.card_moves import Pick
from cardtable.table.model.piles import Lie, Pile, PileKind, Place, Placed
from cardtable.table.model.places import PlacePlan, piles_for
from cardtable.table.model.table import Table
from cardtable.text import count_cards

_LIES = {
    Shape.DISCARDS: Lie.LOOSE,
    Shape.TRICK: Lie.FANNED,
    Shape.ROW: Lie.FANNED,
    Shape.COLUMN: Lie.COLUMN,
    Shape.SPREAD: Lie.FANNED,
    Shape.FAN: Lie.FANNED,
    Shape.MELDS: Lie.FANNED,
    Shape.CROSS: Lie.FANNED,
}
_OUT_OF_THE_WAY = (0.98, 0.33)
# The table records the places of a zone that grows as lying so many abreast, in rows so far apart.
_ABREAST, _PITCH = 6, 0.2


class ZonePiles:
    """Which pile stands for each of a game's. Raises `Refused` if the table shows no such game.

    A place stores its zone's label in English, and is found again by that, so a player can also
    make one by hand. The top discard may be set `aside` on the felt, as it is when the rest go back
    into the deck. A zone that grows has one pile more than the game's: the empty place for the
    next. It also takes in any rows that were laid face up on the felt.
    """

    def __init__(self, game: Game, table: Table, seats: Sequence[int]) -> None:
        self.table, self.zones = table, {zone.name: zone for zone in game.rules.zones}
        self.piles: dict[At, Pile] = {}
        for zone in game.rules.zones:
            found = piles_of(zone, table, seats)
            if zone.grows:
                spare = [pile for pile in found if not pile.cards][:1]
                found = [*(pile for pile in found if pile.cards), *_rows(table), *spare]
            self.piles |= {At(zone.name, number): pile for number, pile in enumerate(found)}
        self._by_id = {pile.id: at for at, pile in self.piles.items()}
        self.aside = self._aside()

    def _aside(self) -> Pile | None:
        strays = [pile for pile in self.table.piles if pile.cards and pile.id not in self._by_id]
        discards = [zone for zone in self.zones.values() if zone.shape is Shape.DISCARDS]
        if discards and len(strays) == 1 and strays[0].lone and strays[0].cards[0].up:
            self._by_id[strays[0].id] = At(discards[0].name)
            return strays[0]
        if strays:
            count = count_cards(sum(len(pile.cards) for pile in strays))
            raise Refused("The table has {cards} outside the game’s own piles.", cards=count)
        return None

    def at(self, pile_id: int) -> At | None:
        """A spare play point stands for the one in use."""
        if pile_id not in self._by_id and self.table.pile(pile_id).kind is PileKind.PLAY_POINT:
            return next((At(z.name) for z in self.zones.values() if z.shape in PLAYED_TO), None)
        return self._by_id.get(pile_id)

    def cards(self, at: At) -> tuple[Placed, ...]:
        if at not in self.piles:
            return ()
        aside = self.aside and self._by_id[self.aside.id] == at
        return self.piles[at].cards + (self.aside.cards if self.aside and aside else ())

    def disturbed(self, other: "ZonePiles") -> Zone | None:
        """The first zone that differs at another table, however its hands are sorted."""
        for at, pile in self.piles.items():
            zone, here, there = self.zones[at.zone], self.cards(at), other.cards(at)
            if Counter(here) != Counter(there) if zone.name == HANDS else here != there:
                return zone
            if not zone.movable and zone.name != HANDS and pile != other.piles.get(at):
                return zone
        return None

    def read(self, state: State[Any]) -> State[Any]:
        """Put the table's cards into an empty state."""
        for at in self.piles:
            zone, cards = self.zones[at.zone], self.cards(at)
            if zone.grows:
                if not cards:
                    continue
                state.piles[zone.name].append([])
            state.pile(at)[:] = [placed.card for placed in cards]
            if self.piles[at].unsorted:
                state.pile(at)[:] = hand_order.for_the_game(self.piles[at])
            if zone.seen is Seen.EVERYONE:
                down = sum(not placed.up for placed in cards)
                if down and not zone.partly_down:
                    raise Refused("Some cards that should lie face up are face down.")
                if any(placed.up for placed in cards[:down]):
                    raise Refused("A face-down card lies on a face-up one.")
                if down:
                    state.down[at] = down
        return state

    def lay(self, state: State[Any], handled: Sequence[Pick] = ()) -> Table:
        """The table with a state's cards on it. Of two twins in a hand, the one `handled` goes."""
        table = self.table.without(self.aside.id) if self.aside else self.table
        piles = dict(self.piles)
        for zone in (zone for zone in self.zones.values() if zone.grows):
            table, places = self._grown(table, zone, len(state.piles[zone.name]) + 1)
            piles = {at: pile for at, pile in piles.items() if at.zone != zone.name} | places
        for at, pile in piles.items():
            zone, spare = self.zones[at.zone], at.number == len(state.piles[at.zone])
            cards = [] if spare else state.pile(at)
            if zone.name == HANDS:
                hand = self._hand(at, state, handled)
                table = table if hand == pile else table.with_pile(hand)
                continue
            down = state.down.get(at, 0) if zone.seen is Seen.EVERYONE else len(cards)
            laid = tuple(Placed(card).facing(n >= down) for n, card in enumerate(cards))
            lie = _LIES.get(zone.shape, Lie.SQUARED)
            if laid != pile.cards or (pile.lie is not lie and not zone.movable):
                lie = pile.lie if zone.name == DECK and zone.movable else lie
                table = table.with_pile(replace(pile, cards=laid, lie=lie))
            if zone.shape in PLAYED_TO:
                table = replace(table, last_play_point=pile.id)
        return table

    def _grown(self, table: Table, zone: Zone, count: int) -> tuple[Table, dict[At, Pile]]:
        """The table with just so many places for a zone, and those places."""
        seats: tuple[int, ...] = ()
        places = piles_of(zone, table, seats)
        for pile in (*places[count:], *_rows(table)):
            table = table.without(pile.id)
        for number in range(len(places), count):
            down, across = divmod(number, _ABREAST)
            x, y = (across + 0.5) / _ABREAST, zone.home[1] + down * _PITCH
            table = table.adding(_new_piles(zone, x, y, seats)[0].at(x, y))
        return table, {At(zone.name, n): p for n, p in enumerate(piles_of(zone, table, seats))}

    def _hand(self, at: At, state: State[Any], handled: Sequence[Pick]) -> Pile:
        """A person's hand is kept sorted from when it is dealt until they arrange it themselves."""
        zone, pile, cards = self.zones[HANDS], self.piles[at], state.pile(at)
        held = hand_order.for_the_game(pile)
        picked = [pick.position for pick in handled if pick.pile == pile.id and not pile.unsorted]
        order = zone.reorder(state) if zone.reorder else None
        if order and any(held == sorted(held, key=key) for key in (zone.order, order)):
            cards = sorted(cards, key=order)
        else:
            cards = _as_held(zone, held, cards, picked)
        sorting = pile.sorting
        if not (sorting or held) and self.table.seat(pile.id).person:
            sorting = hand_order.own_sorting(zone)
        if sorting:
            return hand_order.kept_sorted(pile, cards, sorting, zone, state)
        return pile.holding(map(Placed, cards))


def piles_of(zone: Zone, table: Table, seats: Sequence[int]) -> list[Pile]:
    """Raises `Refused` unless the table has as many as the zone does."""
    found = _found(zone, table, seats)
    if zone.grows or len(found) == zone.count(len(seats)):
        return found
    if zone.shape in PLAYED_TO:
        raise Refused("There is no play point for the cards that are played.")
    raise Refused("There is no place called “{label}”.", label=zone.label)


def _rows(table: Table) -> list[Pile]:
    loose = sorted(table.of_kind(PileKind.PILE), key=lambda pile: pile.id)
    return [pile for pile in loose if not pile.lone and all(each.up for each in pile.cards)]


def _found(zone: Zone, table: Table, seats: Sequence[int]) -> list[Pile]:
    if zone.name == HANDS:
        return [table.pile(seat) for seat in seats]
    if zone.name == DECK:
        return [table.deck]
    if zone.shape in PLAYED_TO:
        points = [point for point in table.of_kind(PileKind.PLAY_POINT) if point.cards]
        if len(points) > 1:
            raise Refused("There are cards on more than one play point.")
        return points or list(filter(None, [table.play_point]))
    owners = list(seats) if zone.each_seat else [None]
    places = sorted(table.of_kind(PileKind.PLACE), key=lambda pile: pile.id)
    return [
        pile
        for owner in owners
        for pile in places
        if pile.place and (pile.place.label, pile.place.seat) == (str(zone.label), owner)
    ]


def _as_held(
    zone: Zone, held: list[Card], cards: Sequence[Card], picked: Sequence[int | None]
) -> list[Card]:
    """A hand stays in the order that its owner keeps it, which may be sorted."""
    if zone.grouped and held == list(chain(*zone.grouped(held))):
        return list(chain(*zone.grouped(cards)))
    if zone.order and held == sorted(held, key=zone.order):
        return sorted(cards, key=zone.order)
    left, kept = Counter(cards), {}
    for position in sorted(range(len(held)), key=lambda position: position in picked):
        if left[held[position]]:
            left[held[position]] -= 1
            kept[position] = held[position]
    ordered = [kept[position] for position in sorted(kept)]
    for card in cards:
        if left[card]:
            left[card] -= 1
            ordered.append(card)
    return ordered


def set_out(game: Game, table: Table) -> Table:
    """Take every card off the table, and put an empty pile down for each of the game's zones.

    Piles that players may slide about stay where they have put them.
    """
    table = replace(table, pack=game.rules.pack, box=(), last_deal=None).gathered()
    seats = tuple(seat.id for seat in table.seats)
    table = table.with_pile(table.deck.holding(()))
    if all(zone.movable for zone in game.rules.zones if zone.name != HANDS) and table.play_point:
        return table
    home = next((zone.at[0] for zone in game.rules.zones if zone.name == DECK), _OUT_OF_THE_WAY)
    deck = Pile(table.deck.id, PileKind.DECK, *home)
    table = replace(table, piles=(deck, *table.of_kind(PileKind.HAND)), last_play_point=None)
    for zone in game.rules.zones:
        for x, y in _homes(zone):
            for pile in _new_piles(zone, x, y, seats):
                table = table.adding(pile)
    for zone in game.rules.zones:
        if zone.name == DECK and zone.draws_to:
            piles = ZonePiles(game, table, seats).piles
            place = Place(draws_to=piles[At(zone.draws_to)].id, draws=zone.draws)
            table = table.with_pile(replace(deck, place=place))
    return table


def _homes(zone: Zone) -> Sequence[tuple[float, float]]:
    if zone.name in (DECK, HANDS) or zone.grows:
        return ()
    return [zone.home] * zone.places if zone.each_seat else zone.at


def _new_piles(zone: Zone, x: float, y: float, seats: tuple[int, ...]) -> list[Pile]:
    lie = _LIES.get(zone.shape, Lie.SQUARED)
    if zone.shape in PLAYED_TO and not zone.label:
        return [Pile(0, PileKind.PLAY_POINT, x, y, lie=lie)]
    kind = PileKind.PLAY_POINT if zone.shape in PLAYED_TO else PileKind.PLACE
    lands_up = None if zone.partly_down else zone.seen is Seen.EVERYONE
    return piles_for(
        PlacePlan(kind, x, y, str(zone.label), lie, lands_up, each_seat=zone.each_seat), seats
    )
