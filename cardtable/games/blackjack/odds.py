"""What each play is worth on average, by arithmetic, so that the review has no luck in it.

The dealer's chances are exact for the hand's own cards and the one that the dealer shows. A
player's draws are taken to leave those chances as they were, which errs by little.
"""

from collections.abc import Sequence
from functools import cache

from cardtable.cards import Card
from cardtable.games.blackjack.hands import ACE, LIMIT, POINTS, TEN, Count, count
from cardtable.games.blackjack.notes import DOUBLE, HIT, SPLIT, STAND
from cardtable.games.blackjack.options import BlackjackOptions

_BUST = LIMIT + 1


class Odds:
    """For one hand, once the dealer is known to have no blackjack. Values are shares of the bet."""

    def __init__(self, options: BlackjackOptions, cards: Sequence[Card], dealer: Card) -> None:
        self.options, self.cards = options, cards
        shoe = {points: options.decks * (16 if points == TEN else 4) for points in range(1, 11)}
        for card in (*cards, dealer):
            shoe[POINTS[card]] -= 1
        size = sum(shoe.values())
        self.next_card = {points: left / size for points, left in shoe.items() if left}
        self.dealer_ends = _dealer_ends(options, shoe, count([dealer]))
        self._hit = cache(self._hitting)

    def of(self, move: str) -> float:
        held = count(self.cards)
        if move == SPLIT:
            return 2 * self._after_split(POINTS[self.cards[0]])
        plays = {HIT: self._hitting, STAND: self._standing, DOUBLE: self._doubling}
        return plays[move](held) if move in plays else -0.5

    def _standing(self, held: Count) -> float:
        if held.bust:
            return -1
        ends = self.dealer_ends.items()
        beaten = sum(chance for end, chance in ends if end < held.total or end == _BUST)
        return 2 * beaten + self.dealer_ends.get(held.total, 0) - 1

    def _hitting(self, held: Count) -> float:
        return sum(chance * self._best(held.plus(card)) for card, chance in self.next_card.items())

    def _doubling(self, held: Count) -> float:
        draws = self.next_card.items()
        return 2 * sum(chance * self._standing(held.plus(card)) for card, chance in draws)

    def _best(self, held: Count) -> float:
        standing = self._standing(held)
        return standing if held.total >= LIMIT else max(standing, self._hit(held))

    def _after_split(self, points: int) -> float:
        """One of the two hands. It leaves out splitting again."""
        options, worth = self.options, 0.0
        for card, chance in self.next_card.items():
            held = Count().plus(points).plus(card)
            best = self._standing(held) if points == ACE else self._best(held)
            if points != ACE and options.double_after_split and options.doubles(held):
                best = max(best, self._doubling(held))
            worth += chance * best
        return worth


def _dealer_ends(options: BlackjackOptions, shoe: dict[int, int], up: Count) -> dict[int, float]:
    """The chance of each last total. Hands of the same cards in another order are merged."""
    ends: dict[int, float] = {}
    hands: dict[tuple[Count, tuple[int, ...]], float] = {(up, ()): 1.0}
    size = sum(shoe.values())
    while hands:
        longer: dict[tuple[Count, tuple[int, ...]], float] = {}
        for (held, drawn), chance in hands.items():
            for card, left in shoe.items():
                then = held.plus(card)
                share = chance * (left - drawn.count(card)) / (size - len(drawn))
                if share <= 0 or (then.total == LIMIT and not drawn):
                    continue
                if options.dealer_draws(then):
                    key = then, tuple(sorted((*drawn, card)))
                    longer[key] = longer.get(key, 0) + share
                else:
                    end = min(then.total, _BUST)
                    ends[end] = ends.get(end, 0) + share
        hands = longer
    whole = sum(ends.values())
    return {end: chance / whole for end, chance in ends.items()}
