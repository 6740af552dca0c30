"""Reads the cards of a round from the table, and lays a round back on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from cardtable.cards import Card, count_cards
from cardtable.games.crazy_eights import Round
from cardtable.refusal import Refused
from cardtable.table.piles import Lie, Pile, PileKind, Placed
from cardtable.table.table import Table


class Reading(Struct, frozen=True):
    """The table's cards in their parts. `aside` is the top discard, set aside on the felt."""

    hands: tuple[tuple[Card, ...], ...]
    discards: tuple[Card, ...]
    deck: tuple[Card, ...]
    point: int
    aside: int | None

    @property
    def position(self) -> object:
        """Equal for two readings of the same round, however its hands are sorted or piles lie."""
        return [sorted(hand) for hand in self.hands], self.discards, self.deck


def read(table: Table) -> Reading:
    """Raises `Refused`, saying what is missing, if the table shows no game of Crazy Eights."""
    points = [point for point in table.of_kind(PileKind.PLAY_POINT) if point.cards]
    strays = [p for p in table.piles if p.kind in (PileKind.PILE, PileKind.PLACE) and p.cards]
    point = points[0] if points else table.play_point
    if point is None:
        raise Refused("There is no play point for the discards.")
    if len(points) > 1:
        raise Refused("There are cards on more than one play point.")
    aside = strays[0] if len(strays) == 1 and strays[0].lone and strays[0].cards[0].up else None
    if strays and aside is None:
        count = count_cards(sum(len(pile.cards) for pile in strays))
        raise Refused(f"The felt has {count} outside the deck, the hands and the discards.")
    discards = point.cards + (aside.cards if aside else ())
    if not discards:
        raise Refused("No card has been turned up on the play point.")
    if not all(placed.up for placed in discards):
        raise Refused("Some of the discards are face down.")
    hands = tuple(_cards(table.pile(seat.id).cards) for seat in table.seats)
    deck = _cards(table.deck.cards)
    return Reading(hands, _cards(discards), deck, point.id, aside.id if aside else None)


def lay(table: Table, reading: Reading, now: Round) -> Table:
    """Put a round's cards in their places, leaving each hand in the order its owner keeps it."""
    if reading.aside is not None:
        table = table.without(reading.aside)
    for seat, hand in zip(table.seats, now.hands, strict=True):
        pile = table.pile(seat.id)
        table = _refill(table, pile, _in_order_of(_cards(pile.cards), hand))
    table = _refill(table, table.deck, now.deck)
    point = table.pile(reading.point)
    if _cards(point.cards) != tuple(now.discards):
        point = point.holding(Placed(card).facing(True) for card in now.discards)
        table = table.with_pile(replace(point, lie=Lie.LOOSE))
    return replace(table, last_play_point=point.id)


def _cards(cards: Sequence[Placed]) -> tuple[Card, ...]:
    return tuple(placed.card for placed in cards)


def _refill(table: Table, pile: Pile, cards: Sequence[Card]) -> Table:
    if _cards(pile.cards) == tuple(cards):
        return table
    return table.with_pile(pile.holding(map(Placed, cards)))


def _in_order_of(model: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    left = Counter(cards)
    ordered = []
    for card in (*model, *cards):
        if left[card]:
            left[card] -= 1
            ordered.append(card)
    return ordered
