"""Bidding to the score, in a round that may end the match.

Each bid is tried against the likely shares of the tricks, and judged by the chance of winning.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import exp, prod, sqrt

from cardtable.engine.bots.match_odds import MatchOdds
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options.choices import Bidding, Scoring
from cardtable.games.tricks.rules import TricksRules, bid_phase, play
from cardtable.games.tricks.rules.contract import Contract

# The usual bid is given up only for this much more chance of the match, or twice the chance.
_CLEARLY_BETTER = 0.05
# How often another seat makes a nil, an exact bid and any other.
_NIL_MADE, _EXACT_MADE, _BID_MADE = 0.7, 0.55, 0.88
# A seat usually takes this much more than it bids, and this is the variance for each trick.
_SHADED, _VARIANCE = 0.4, 0.075


def to_the_score(rules: TricksRules, values: HandValue, known: Round, seat: int, usual: int) -> int:
    """The `usual` bid, unless another is clearly likelier to win the match."""
    options = rules.options
    if known.notes.stage is not Phase.BIDDING or options.bidding is not Bidding.EACH:
        return usual
    forecast = _Forecast(rules, values, known, seat)
    if not forecast.may_end_the_match(usual):
        return usual
    bids = bid_phase.allowed_bids(options, known, seat)
    if options.nil_points and options.partners and known.notes.bids[(seat + 2) % 4] == 0:
        bids = [bid for bid in bids if bid] or bids
    chances = {bid: forecast.chance(bid) for bid in (usual, *bids)}
    best = max(chances, key=chances.__getitem__)
    margin = max(0.005, min(_CLEARLY_BETTER, chances[usual]))
    return best if chances[best] > chances[usual] + margin else usual


class _Forecast:
    """Seats that have not bid are taken to bid an equal share of the tricks that are left."""

    def __init__(self, rules: TricksRules, values: HandValue, known: Round, seat: int) -> None:
        self.rules, self.options, self.known, self.seat = rules, rules.options, known, seat
        self.size, self.exact = play.size(known), rules.options.scoring is Scoring.EXACT
        self.worth, self.sure = values.expected(known, seat), values.sure(known, seat)
        self.nil_chance = values.nil_chance(known, seat)
        bids, shaded = known.notes.bids, 0 if self.exact else _SHADED
        claimed = sum(bid + shaded for bid in bids if bid is not None)
        share = (self.size - self.worth - claimed) / max(1, bids.count(None) - 1)
        guess = max(not self.exact, round(share - shaded))
        self.bids = [guess if bid is None else bid for bid in bids]
        usual = self.options.bid_points * self.size / len(rules.teams or bids)
        pace = max(1, usual + self.options.made_points)
        self.odds = MatchOdds(rules, known, seat, pace=pace, spread=1.3 * pace)

    def _contract(self, bid: int) -> Contract:
        bids = (*self.bids[: self.seat], bid, *self.bids[self.seat + 1 :])
        totals, blind = self.known.totals, self.known.notes.blind
        return Contract(self.options, self.size, bids, None, False, totals, blind)

    def may_end_the_match(self, usual: int) -> bool:
        goal, contract = self.rules.goal, self._contract(usual)
        if goal.floor is not None:
            needs = contract.needs(contract.side_of(self.seat)) or 0
            loss = needs * self.options.bid_points if usual else self.options.nil_points
            if self.known.totals[self.seat] - loss <= goal.floor:
                return True
        if goal.counts_rounds:
            return self.known.number + 1 == goal.target
        scores = contract.scores([bid or 0 for bid in contract.bids])
        reach = max(map(sum, zip(self.known.totals, scores, strict=True)))
        return reach + 2 * self.options.bid_points >= self.options.target

    def chance(self, bid: int) -> float:
        contract = self._contract(bid)
        outcomes = list(self._outcomes(contract, bid))
        won = sum(weight * self.odds.chance(contract.scores(tricks)) for weight, tricks in outcomes)
        return won / sum(weight for weight, _ in outcomes)

    def _outcomes(self, contract: Contract, bid: int) -> Iterator[tuple[float, Sequence[int]]]:
        """Each seat's tricks, with a weight. One seat of each side takes all that count."""
        seat, size, side = self.seat, self.size, contract.side_of(self.seat)
        nils = {
            each: self.nil_chance if each == seat else _NIL_MADE
            for each in range(len(self.bids))
            if contract.is_nil(each)
        }
        others = [each for each in range(len(self.bids)) if each not in side]
        rival = max(others, key=lambda each: (each not in nils, self.known.totals[each]))
        taker = min(side, key=nils.__contains__)
        mean = self._mean(bid, side)
        for failed in product((0, 1), repeat=len(nils)):
            odds = prod(
                1 - made if f else made for f, made in zip(failed, nils.values(), strict=True)
            )
            for taken in range(min(size, self.sure), size + 1):
                weight = odds * exp(
                    -((taken - mean) ** 2) / (2 * _VARIANCE * size * sqrt(len(side)))
                )
                for share, theirs in self._theirs(rival, size - taken - sum(failed)):
                    tricks = [0 if self.options.partners else each for each in self.bids]
                    tricks[taker], tricks[rival] = taken, theirs
                    for each, lost in zip(nils, failed, strict=True):
                        tricks[each] = lost
                    yield weight * share, tricks

    def _mean(self, bid: int, side: Sequence[int]) -> float:
        """The tricks that the side can expect: its own claim, and a share of the unclaimed."""
        if self.exact:
            mates = sum(self.bids[each] for each in side if each != self.seat)
            return mates + self.worth + max(-0.5, min(0.5, bid - self.worth))
        claims = [each + _SHADED if each else 0.0 for each in self.bids]
        claims[self.seat] = self.worth * (bool(bid) or 0.3)
        spare = (self.size - sum(claims)) * len(side) / len(claims)
        return sum(claims[each] for each in side) + spare

    def _theirs(self, rival: int, rest: int) -> list[tuple[float, int]]:
        if self.options.partners:
            return [(1.0, max(0, rest))]
        made, bid = _EXACT_MADE if self.exact else _BID_MADE, self.bids[rival]
        return [(made, bid), (1 - made, abs(bid - 1))]
