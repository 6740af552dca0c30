"""A round in play, with each set of cards as bits (see `card_order`), for quick playouts."""

from collections.abc import Sequence

from msgspec import Struct

from cardtable.cards import Card
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import play


class BitState(Struct):
    """`hands` have only the cards that are known, and `live` those that any hand may still hold.

    lacks: the lanes that each seat has been seen to lack.
    opened: the lane that each seat first led, or 0.
    barred: the lane that may not be led yet.
    """

    hands: list[int]
    live: int
    trick: list[int]
    leader: int
    won: list[int]
    tricks: list[int]
    lacks: list[int]
    barred: int
    opened: list[int]

    @classmethod
    def of(cls, options: TricksOptions, pack: Sequence[Card], state: Round) -> "BitState":
        order, notes = play.order(options, state), state.notes
        hands = [order.mask(card for card in hand if card is not UNSEEN) for hand in state.hands]
        trick = [order.bit[card] for card in state.piles[TRICK][0]]
        won = [order.mask(pile) for pile in state.piles[WON]]
        live = order.mask(pack) - sum(trick) - sum(won)
        if notes.turned and play.stays_in_deck(options, state):
            live &= ~order.bit[notes.turned]
        lacks = [0] * len(hands)
        for seat, suit in notes.voids:
            lacks[seat] |= order.lane[suit]
        unbroken = play.unbroken(options, state)
        barred = order.lane[unbroken] if unbroken else 0
        tricks, opened = play.tricks(state), _opened(options, state)
        return cls(hands, live, trick, notes.leader, won, tricks, lacks, barred, opened)


def _opened(options: TricksOptions, state: Round) -> list[int]:
    opened, order = [0] * len(state.hands), play.order(options, state)
    if options.partners and state.notes.takers:
        leader = play.first_leader(options, state)
        leads = [iter(pile[:: play.width(state)]) for pile in state.piles[WON]]
        for taker in state.notes.takers:
            if (card := next(leads[taker], None)) and not opened[leader]:
                opened[leader] = order.lane[order.suit[card]]
            leader = taker
    return opened
