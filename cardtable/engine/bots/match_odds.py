"""What a round's scores are worth to a seat that wants to win the match."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import Any

from cardtable.engine.rules import rounds
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.state import State

# With this factor a logistic curve is close to the normal one.
_LOGISTIC = 1.7
# The share of the plain lead, which keeps a seat trying in a match that is as good as settled.
_PRIDE = 0.15
# However near the goal a match stands, so many rounds' luck is still to come.
_FEWEST_ROUNDS = 0.7


class MatchOdds:
    """Values a round in points, by what it does to the seat's chance of winning the match.

    Early in a level match, that is about the seat's lead over the average of its opponents. Later,
    the points of whoever is nearest count most, and a round that ends the match is won or lost.

    pace: how far the highest total usually moves in a round.
    spread: the standard deviation of the gap between two sides' scores in a round.
    """

    def __init__(
        self, rules: Rules[Any, Any], known: State[Any], seat: int, *, pace: float, spread: float
    ) -> None:
        self._rules, self._goal, self._seat = rules, rules.goal, seat
        self._totals, self._played = known.totals, known.number + 1
        self._pace, self._spread = pace, spread
        self._rivals = {rules.side_of(s)[0] for s in range(rules.players)} - {
            rules.side_of(seat)[0]
        }
        self._worths: dict[tuple[int, ...], float] = {}
        # The points that a whole win is worth, from the slope of the chance in a level match.
        even, to_come = 1 / (len(self._rivals) + 1), self._rounds_left(known.totals) - 1
        self._points = self._luck(to_come) / (even * (1 - even)) if self._rivals else 0.0
        self._before = self._odds(known.totals, to_come)

    def worth(self, scores: Sequence[int]) -> float:
        """Higher is better. Each result is remembered, so a playout may ask for little."""
        if (worth := self._worths.get(key := tuple(scores))) is None:
            worth = rounds.lead(self._rules, scores, self._seat)
            if self._goal.target is not None and self._rivals:
                gain = (self.chance(scores) - self._before) * self._points
                worth = _PRIDE * worth + (1 - _PRIDE) * gain
            self._worths[key] = worth
        return worth

    def chance(self, scores: Sequence[int]) -> float:
        """The chance of winning the match, once these scores are added."""
        totals = [total + score for total, score in zip(self._totals, scores, strict=True)]
        left = self._rounds_left(totals) - self._goal.counts_rounds
        if left > 0 and not self._goal.has_sunk(totals):
            return self._odds(totals, left)
        winners = self._goal.best(totals)
        return (self._seat in winners) * len(self._rules.side_of(self._seat)) / len(winners)

    def _rounds_left(self, totals: Sequence[int]) -> float:
        """Where rounds are counted, this includes the one under way."""
        target = self._goal.target or 0
        if self._goal.counts_rounds:
            return target - self._played + 1
        return (target - max(totals)) / self._pace

    def _luck(self, rounds_left: float) -> float:
        return self._spread * sqrt(max(_FEWEST_ROUNDS, rounds_left)) / _LOGISTIC

    def _odds(self, totals: Sequence[int], rounds_left: float) -> float:
        rate = (-1 if self._goal.lowest_wins else 1) / self._luck(rounds_left)
        gaps = (rate * (totals[rival] - totals[self._seat]) for rival in self._rivals)
        return 1 / (1 + sum(exp(min(gap, 50)) for gap in gaps))
