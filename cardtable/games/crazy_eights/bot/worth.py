"""What the end of a playout is worth to a seat that wants to win the match."""

from collections import Counter
from collections.abc import Callable
from math import exp, sqrt
from statistics import fmean

from cardtable.engine.bots.bot import ReviewScale
from cardtable.engine.bots.match_odds import MatchOdds
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.notes import CrazyEightsState
from cardtable.games.crazy_eights.options import CrazyEightsOptions, Scoring
from cardtable.games.crazy_eights.rules import CrazyEightsRules

# In cards of average value: a blunder, and a match's `pace` and `spread`.
BLUNDER, PACE, SPREAD = 0.7, 2.5, 4.5
# Getting rid of a hand's last card takes about as long as playing so many more cards would.
LAST_CARD = 2

# Of the hands and the counts.
Worth = Callable[[list[int], list[int]], float]


def scale_for(options: CrazyEightsOptions) -> ReviewScale:
    if options.countdown or options.scoring is Scoring.ROUNDS:
        return ReviewScale(playouts=4000, blunder=0.08, by_chance=True)
    return ReviewScale(playouts=4000, blunder=BLUNDER * _average_card(options), by_lead=True)


def worth_to(rules: CrazyEightsRules, known: CrazyEightsState, seat: int, masks: Masks) -> Worth:
    """A round that is cut short goes to the lightest hand, as a blocked one does."""
    if rules.options.countdown:
        return lambda hands, counts: _of_countdown(hands, counts, seat)
    if rules.options.scoring is Scoring.ROUNDS:
        return _in_wins(rules, known, seat)
    return _in_points(rules, known, seat, masks)


def _in_wins(rules: CrazyEightsRules, known: CrazyEightsState, seat: int) -> Worth:
    """A win is 1, and a loss is 0 on average: less if it is to the leader of the match."""
    seats = range(rules.players)
    odds = MatchOdds(rules, known, seat, pace=1 / sqrt(rules.players), spread=1)
    worths = [odds.worth([int(each == winner) for each in seats]) for winner in seats]
    losing = fmean(worths[each] for each in seats if each != seat)
    worths = [(each - losing) / (worths[seat] - losing) for each in worths]

    def worth(hands: list[int], counts: list[int]) -> float:
        if 0 in hands:
            return worths[hands.index(0)]
        fewest = min(map(int.bit_count, hands))
        return fmean(worths[each] for each in seats if hands[each].bit_count() == fewest)

    return worth


def _in_points(rules: CrazyEightsRules, known: CrazyEightsState, seat: int, masks: Masks) -> Worth:
    options, card = rules.options, _average_card(rules.options)
    collected = options.scoring is Scoring.WINNER
    spread = SPREAD * card * (sqrt(rules.players - 1) if collected else 1)
    odds = MatchOdds(rules, known, seat, pace=PACE * card, spread=spread)
    by_value: Counter[int] = Counter()
    for bit, each in masks.cards.items():
        by_value[options.value(each)] |= bit

    def worth(hands: list[int], counts: list[int]) -> float:
        left = [
            sum([n * (hand & cards).bit_count() for n, cards in by_value.items()]) for hand in hands
        ]
        if not collected:
            return odds.worth(left)
        least = min(left)
        won = [not hand for hand in hands] if 0 in hands else [each == least for each in left]
        return odds.worth([(sum(left) - least * sum(won)) * each for each in won])

    return worth


def _average_card(options: CrazyEightsOptions) -> float:
    return max(1, fmean(map(options.value, options.cards)))


def _of_countdown(hands: list[int], counts: list[int], seat: int) -> float:
    if 0 in counts:
        return 0.0 if counts[seat] else 1.0
    return _chance_in_race(list(map(_cards_to_go, hands, counts)), seat)


def _cards_to_go(hand: int, count: int) -> int:
    """This hand and all those to come."""
    return hand.bit_count() + count * (count - 1) // 2 + count * LAST_CARD


def _chance_in_race(distances: list[int], seat: int) -> float:
    """The further there is to go, the less a lead means."""
    spread = sqrt(sum(distances) / len(distances))
    return 1 / sum([exp((distances[seat] - each) / spread) for each in distances])
