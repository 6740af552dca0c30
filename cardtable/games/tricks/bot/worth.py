"""What the end of a playout is worth to a seat that wants to win the match."""

from collections.abc import Callable, Sequence
from functools import cache

from cardtable.engine.bots.match_odds import MatchOdds
from cardtable.games.tricks.notes import Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import BAGS, Scoring
from cardtable.games.tricks.rules import TricksRules, setup
from cardtable.games.tricks.rules.contract import Contract

# It is given what the tactics' `play_out` returns.
Worth = Callable[[tuple[int, ...]], float]

# A bag counts as at most this part of its share of the penalty, and less near the end of a match.
_BAG_FEAR = 0.8


def match_odds(rules: TricksRules, known: Round, seat: int) -> MatchOdds:
    options, sides = rules.options, len(rules.teams) or rules.players
    sizes = setup.hand_sizes(options, rules.players)
    share = sum(sizes) / len(sizes) / sides
    if options.avoiding:
        pace = 1.3 * options.all_points / sides
        spread = 0.42 * options.all_points
    elif options.scoring is Scoring.TRICKS:
        pace = options.trick_points * max(1, share - options.book + 0.5)
        spread = options.trick_points * (1 + share / 3)
    elif options.scoring is Scoring.MAJORITY:
        pace = (options.made_points + options.defender_points) / 3
        spread = 1.6 * pace
    elif options.scoring is Scoring.EXACT:
        pace = share * options.bid_points + options.made_points
        spread = 0.65 * pace
    else:
        pace = 0.85 * share * options.bid_points + options.made_points
        spread = 1.4 * pace
    return MatchOdds(rules, known, seat, pace=max(1, pace), spread=max(1, spread))


def of_tricks(contract: Contract, odds: MatchOdds) -> Worth:
    @cache
    def worth(tricks: tuple[int, ...]) -> float:
        scores = contract.scores(tricks)
        return odds.worth(_less_bags(contract, tricks, scores))

    return worth


def _less_bags(contract: Contract, tricks: Sequence[int], scores: Sequence[int]) -> Sequence[int]:
    """The scores, less something for each bag that a side adds to those it carries on."""
    options = contract.options
    if not options.bag_penalty:
        return scores
    to_go = options.target - max(map(int.__add__, contract.totals, scores))
    fear = _BAG_FEAR * (
        0.5 if options.rounds else max(0, min(1, to_go / (3 * options.bag_penalty)))
    )
    feared = []
    for seat, score in enumerate(scores):
        before = contract.bags_before(side := contract.side_of(seat))
        added = (before + contract.bags(side, tricks)) % BAGS - before
        feared.append(score - round(fear * added * options.bag_penalty / BAGS))
    return feared


def cost_of_a_trick(options: TricksOptions) -> float:
    """About how many points a side loses by throwing one trick away."""
    if options.scoring is Scoring.TRICKS:
        return max(1, options.trick_points)
    if options.scoring is Scoring.MAJORITY:
        return max(1, (options.made_points + options.defender_points) / 3)
    return max(1, 3 * options.bid_points + options.made_points / 10)
