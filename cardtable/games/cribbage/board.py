"""The chance of winning from a position on the board, which depends on who counts first."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from operator import mul, sub

from cardtable.engine.kit.turns import clockwise
from cardtable.games.cribbage.habits import Spread, habits, mean
from cardtable.games.cribbage.notes import Round
from cardtable.games.cribbage.rules import CribbageRules

# Early in a level match, a lead of one point is about a fiftieth of a win.
_POINTS_A_WIN = 50
# The share of the plain lead, which keeps a seat trying in a match that is as good as settled.
_PRIDE = 0.08
_LONGEST_RACE, _MOST_ROUNDS = 121, 14

# One chance to score: whose it is, and what it may bring.
Count = tuple[int, Spread]
# A figure for each side. Seat `n` is on side `n % sides`.
BySide = tuple[int, ...]


def sides_among(players: int) -> int:
    return 2 if players == 4 else players


def usual_round(players: int, dealer: int) -> list[Count]:
    """Each seat's pegging, then each hand, then the crib. The dealer usually pegs first."""
    return [
        *((seat, habits(players, dealer, seat).pegging) for seat in clockwise(dealer, players)),
        *((seat, habits(players, dealer, seat).hand) for seat in clockwise(dealer + 1, players)),
        (dealer, habits(players, dealer, dealer).crib),
    ]


def _added(first: Spread, second: Spread) -> Spread:
    """The spread of the sum of two scores, as far as the end of the board."""
    size, backwards = len(second), second[::-1]
    padded = [0.0] * (size - 1) + first
    reach = min(len(padded), _LONGEST_RACE)
    return [sum(map(mul, backwards, padded[n : n + size])) for n in range(reach)]


class _Progress:
    """One side's total after each of some counts."""

    def __init__(self, counts: Sequence[Count], sides: int, side: int) -> None:
        self.totals, self.steps = [[1.0]], []
        for seat, spread in counts:
            if seat % sides == side:
                self.totals.append(_added(self.totals[-1], spread))
            self.steps.append(len(self.totals) - 1)


@cache
def _later_rounds(players: int, dealer: int, side: int) -> tuple[list[Spread], list[int]]:
    """The chance of having at most each score after each own count, and `_Progress.steps`."""
    counts = [c for n in range(_MOST_ROUNDS) for c in usual_round(players, (dealer + n) % players)]
    progress = _Progress(counts, sides_among(players), side)
    padding = [0.0] * _LONGEST_RACE
    return [
        list(accumulate((t + padding)[:_LONGEST_RACE])) for t in progress.totals
    ], progress.steps


class Race:
    """The rest of a match: the counts `to_come` in this round, and then usual rounds.

    Each side's scores are taken to be independent of the others'.
    """

    def __init__(self, players: int, dealer: int, to_come: Sequence[Count]) -> None:
        self._players, self._dealer, sides = players, dealer, sides_among(players)
        self._progress = [_Progress(to_come, sides, side) for side in range(sides)]
        self._curves: dict[tuple[int, int], list[float]] = {}
        self.means = [mean(progress.totals[-1]) for progress in self._progress]

    def chance(self, side: int, needs: Sequence[int]) -> float:
        """The chance that a side goes out at some count, while every other is still short."""
        own = self._still_short(side, needs[side])
        out = map(sub, [1.0, *own], own)
        for other, need in enumerate(needs):
            if other != side:
                out = map(mul, out, self._still_short(other, need))
        return float(sum(out))

    def _still_short(self, side: int, need: int) -> list[float]:
        """After each count in the match, the chance that a side has not made what it needs."""
        if (curve := self._curves.get((side, need))) is None:
            now = self._progress[side]
            at_most, steps = _later_rounds(self._players, (self._dealer + 1) % self._players, side)
            later = [sum(map(mul, now.totals[-1], each[need - 1 :: -1])) for each in at_most]
            curve = [sum(now.totals[step][:need]) for step in now.steps]
            self._curves[side, need] = curve = curve + [later[step] for step in steps]
        return curve


class Board:
    """Values points for one seat. Early in a level match a value is about the round's lead."""

    def __init__(self, rules: CribbageRules, known: Round, seat: int) -> None:
        players, target, sides = rules.players, rules.options.target, sides_among(rules.players)
        self.side, self._scores = seat % sides, rules.scores(known)[:sides]
        self.needs = tuple(target - hole for hole in rules.holes(known)[:sides])
        whole = Race(players, known.dealer, usual_round(players, known.dealer))
        at_the_deal = [max(1, target - total) for total in known.totals[:sides]]
        self._usual = self._lead(whole.means) - _POINTS_A_WIN * whole.chance(self.side, at_the_deal)

    def worth(self, pegged: BySide, race: Race) -> float:
        """Of pegging so much more, and then racing on. At most one side may have gone out."""
        needs = list(map(sub, self.needs, pegged))
        points = [score + more for score, more in zip(self._scores, pegged, strict=True)]
        if min(needs) > 0:
            chance = race.chance(self.side, needs)
            lead = self._lead(points) + self._lead(race.means)
        else:
            chance, lead = needs[self.side] <= 0, self._lead(points)
        return _PRIDE * lead + (1 - _PRIDE) * (self._usual + _POINTS_A_WIN * chance)

    def _lead(self, points: Sequence[float]) -> float:
        return points[self.side] - (sum(points) - points[self.side]) / (len(points) - 1)
