"""What a hand of Blackjack counts, and how it ends against the dealer's."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardtable.cards import DECK, Card, Rank

ACE, TEN, LIMIT = 1, 10, 21
# The dealer stands on this.
ENOUGH = 17
POINTS = {card: ACE if card.rank is Rank.ACE else min(TEN, card.rank.order) for card in DECK}


class Count(NamedTuple):
    """A hand is `soft` while an ace in it counts 11."""

    total: int = 0
    soft: bool = False

    def plus(self, points: int) -> "Count":
        low = self.total - 10 * self.soft + points
        soft = (self.soft or points == ACE) and low + 10 <= LIMIT
        return Count(low + 10 * soft, soft)

    @property
    def bust(self) -> bool:
        return self.total > LIMIT


def count(cards: Sequence[Card]) -> Count:
    points = [POINTS[card] for card in cards]
    low = sum(points)
    return Count(low + 10, True) if ACE in points and low + 10 <= LIMIT else Count(low)


def is_pair(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and POINTS[cards[0]] == POINTS[cards[1]]


def is_21_in_two(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and count(cards).total == LIMIT


class Ending(Enum):
    BLACKJACK = auto()
    WON = auto()
    PUSH = auto()
    LOST = auto()
    BUST = auto()
    SURRENDERED = auto()


def ending(cards: Sequence[Card], house: Sequence[Card], split: bool) -> Ending:
    """After a `split`, 21 in two cards is no blackjack."""
    ours, theirs = count(cards), count(house)
    if ours.bust:
        return Ending.BUST
    if is_21_in_two(cards) and not split:
        return Ending.PUSH if is_21_in_two(house) else Ending.BLACKJACK
    if is_21_in_two(house) or ours.total < theirs.total <= LIMIT:
        return Ending.LOST
    return Ending.PUSH if ours.total == theirs.total else Ending.WON
