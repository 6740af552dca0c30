"""What the end of a playout is worth to a seat, where a win is worth 1."""

from collections import Counter
from collections.abc import Callable
from math import exp, sqrt

from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.options import CrazyEightsOptions, Scoring

# What it is worth to end a unit of weight ahead of the average opponent.
LEAD_WORTH = {Scoring.ROUNDS: 0.03, Scoring.CARDS: 0.2, Scoring.VALUES: 0.02, Scoring.WINNER: 0.02}
# Getting rid of a hand's last card takes about as long as playing so many more cards would.
LAST_CARD = 2

# Of the hands and the counts.
Worth = Callable[[list[int], list[int]], float]


def worth_to(seat: int, options: CrazyEightsOptions, masks: Masks) -> Worth:
    """The chance of winning, and a little for ending with a light hand."""
    lead_worth = LEAD_WORTH[options.scoring]
    by_value: Counter[int] = Counter()
    for bit, card in masks.cards.items() if options.by_value else ():
        by_value[options.value(card)] |= bit

    def weight(hand: int) -> int:
        return sum([value * (hand & cards).bit_count() for value, cards in by_value.items()])

    weigh = weight if by_value else int.bit_count

    def of_round(hands: list[int], counts: list[int]) -> float:
        weights = list(map(weigh, hands))
        mine = weights[seat]
        if 0 in hands:
            win = 0.0 if hands[seat] else 1.0
        else:
            win = 1 / weights.count(mine) if mine == min(weights) else 0
        return win + lead_worth * ((sum(weights) - mine) / (len(weights) - 1) - mine)

    def of_countdown(hands: list[int], counts: list[int]) -> float:
        if 0 in counts:
            return 0.0 if counts[seat] else 1.0
        return _chance_in_race(list(map(_cards_to_go, hands, counts)), seat)

    return of_countdown if options.countdown else of_round


def _cards_to_go(hand: int, count: int) -> int:
    """This hand and all those to come."""
    return hand.bit_count() + count * (count - 1) // 2 + count * LAST_CARD


def _chance_in_race(distances: list[int], seat: int) -> float:
    """The further there is to go, the less a lead means."""
    spread = sqrt(sum(distances) / len(distances))
    return 1 / sum([exp((distances[seat] - each) / spread) for each in distances])
