"""Basic strategy: the best play for each total against each dealer's card, under the house rules.

The dealer's card is written as its points, with 11 for an ace, so that ranges read as on a chart.
"""

from collections.abc import Collection, Sequence
from functools import cache

from cardtable.cards import Card
from cardtable.games.blackjack.hands import ACE, POINTS, Count, count, is_pair
from cardtable.games.blackjack.notes import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from cardtable.games.blackjack.options import BlackjackOptions

DEALER_ACE = 11


def _span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


class Chart:
    """For each hand, the dealer's cards against which to make each play. Otherwise, hit.

    A pair is known by the points of one card, and any other hand by its count.
    """

    def __init__(self, options: BlackjackOptions) -> None:
        every, hits = _span(2, DEALER_ACE), options.hits_soft_17
        self.stand = {Count(total): _span(2, 6) for total in range(13, 17)}
        self.stand |= {Count(total): every for total in range(17, 22)}
        self.stand |= {Count(total, True): every for total in range(19, 22)}
        self.stand |= {Count(12): _span(4, 6), Count(18, True): _span(2, 8)}
        self.double = {
            Count(9): _span(3, 6),
            Count(10): _span(2, 9),
            Count(11): every if hits else _span(2, 10),
            Count(13, True): {5, 6},
            Count(14, True): {5, 6},
            Count(15, True): _span(4, 6),
            Count(16, True): _span(4, 6),
            Count(17, True): _span(3, 6),
            Count(18, True): _span(2 if hits else 3, 6),
            Count(19, True): {6} if hits else set(),
        }
        self.split = {ACE: every, 7: _span(2, 7), 8: every, 9: _span(2, 9) - {7}}
        if options.double_after_split:
            self.split |= {2: _span(2, 7), 3: _span(2, 7), 4: {5, 6}, 6: _span(2, 6)}
        else:
            self.split |= {2: _span(4, 7), 3: _span(4, 7), 6: _span(3, 6)}
        self.surrender = {Count(15): {10}, Count(16): {9, 10, DEALER_ACE}}
        if hits:
            self.surrender |= {Count(15): {10, DEALER_ACE}, Count(17): {DEALER_ACE}}
        # The few pairs that are not split, and yet are not played as their total is.
        self.stand_pair: dict[int, set[int]] = {}
        self.surrender_pair = {8: {DEALER_ACE}} if hits else {}
        if options.decks <= 2:
            self._for_two_decks(options)
        if options.decks == 1:
            self._for_one_deck(options)

    def _for_two_decks(self, options: BlackjackOptions) -> None:
        """With fewer cards, the small ones in a hand are missed from the deck."""
        self.double |= {Count(9): _span(2, 6), Count(11): _span(2, DEALER_ACE)}
        self.split[6] = _span(2, 6)
        self.surrender[Count(16)] = {10, DEALER_ACE}
        if options.hits_soft_17:
            self.double[Count(14, True)] = _span(4, 6)
        if options.double_after_split:
            self.split |= {6: _span(2, 7), 7: _span(2, 8)}
            self.surrender_pair = {}

    def _for_one_deck(self, options: BlackjackOptions) -> None:
        hits = options.hits_soft_17
        self.double |= {Count(total, True): _span(4, 6) for total in (13, 14)}
        self.double |= {Count(8): {5, 6}, Count(17, True): _span(2, 6)}
        self.double |= {Count(18, True): _span(3, 6), Count(19, True): {6}}
        self.surrender[Count(15)] = {DEALER_ACE} if hits else set()
        self.stand_pair = {7: {10}}
        self.surrender_pair = {7: {10, DEALER_ACE} if hits else {10}}
        if not hits:
            self.stand[Count(18, True)] = _span(2, 8) | {DEALER_ACE}
        if not options.double_after_split:
            self.split[2] = _span(3, 7)
            return
        self.split |= {3: _span(2, 8), 4: _span(4, 6)}
        if hits:
            self.split[9] = self.split[9] | {DEALER_ACE}

    def play(self, cards: Sequence[Card], dealer: Card, allowed: Collection[str]) -> str:
        """The best of the plays that are `allowed`."""
        held, up, first = count(cards), count([dealer]).total, POINTS[cards[0]]
        if is_pair(cards):
            if SURRENDER in allowed and up in self.surrender_pair.get(first, ()):
                return SURRENDER
            if SPLIT in allowed and up in self.split.get(first, ()):
                return SPLIT
            if up in self.stand_pair.get(first, ()):
                return STAND
        for move, row in ((SURRENDER, self.surrender), (DOUBLE, self.double), (STAND, self.stand)):
            if move in allowed and up in row.get(held, ()):
                return move
        return HIT


chart_for = cache(Chart)
