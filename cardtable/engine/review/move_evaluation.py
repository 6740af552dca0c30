"""What each move is worth to a seat, and how sure that is. It is given only the seat's view."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from math import sqrt
from random import Random
from typing import NamedTuple

from msgspec import Struct

from cardtable.engine.game import Game
from cardtable.engine.review import forced_wins
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.state import N, Observation, State

# A difference counts once it is so many standard errors, and so large a share of a blunder.
_CONFIDENCE = 2.6
_WORTH_SAYING = 0.3
_HEATS = 5
_FEWEST_TRIALS = 16
# With no choice, all that is wanted is a point on the graph.
_GLANCE = 1 / 14
_MOST_MOVES = 16


class Verdict(StrEnum):
    FORCED = auto()
    # Nothing was clearly better, or clearly worse.
    FINE = auto()
    GOOD = auto()
    MISTAKE = auto()


class Judgement(Struct, frozen=True):
    """`value` is the chance of winning, or the expected score, after the move that was played.

    The `rival` of a mistake is the `best` move, and of a good one the best that was clearly worse.
    That of a fine move is the hint, if that differs and seemed about as good or better.
    They differ by `worth`, and anything under `noise` could have been luck in the search.
    """

    verdict: Verdict
    played: Move
    value: float | None = None
    best: Move | None = None
    rival: Move | None = None
    worth: float = 0.0
    noise: float = 0.0
    proved: bool = False


class _Lead(NamedTuple):
    mean: float
    noise: float


class Weighing(Struct, frozen=True):
    """How each move came out on a run of guesses at the hidden cards, the same run for all.

    Higher is better, so a score to be kept low has a `sign` of -1. A `sure` move is a proved win.
    """

    trials: dict[Move, list[float]]
    sign: int
    least: float
    sure: tuple[Move, ...] = ()

    def mean(self, move: Move) -> float:
        return sum(self.trials[move]) / len(self.trials[move])

    def lead(self, move: Move, other: Move) -> _Lead:
        """Taken guess by guess, so that the luck of each cancels out."""
        gaps = [a - b for a, b in zip(self.trials[move], self.trials[other], strict=False)]
        mean, count = sum(gaps) / len(gaps), len(gaps)
        variance = sum((gap - mean) ** 2 for gap in gaps) / max(1, count - 1)
        # Few trials also measure their own spread badly: this is close to Student's t.
        return _Lead(mean, _CONFIDENCE * (1 + 3 / count) * sqrt(variance / count))

    def beats(self, move: Move, other: Move) -> bool:
        if move in self.sure and other not in self.sure:
            return self.lead(move, other).mean > 0
        lead = self.lead(move, other)
        return other not in self.sure and lead.mean > max(lead.noise, self.least)

    def ranked(self) -> list[Move]:
        """A move that dropped out early comes after those that ran on."""
        trials = self.trials
        return sorted(trials, key=lambda m: (m not in self.sure, -len(trials[m]), -self.mean(m)))

    def judgement(self, played: Move, hint: Move | None = None) -> Judgement:
        ranked, value = self.ranked(), self.sign * self.mean(played)
        best, proved = ranked[0], bool(self.sure)
        if self.beats(best, played):
            lead = self.lead(best, played)
            return Judgement(Verdict.MISTAKE, played, value, best, best, *lead, proved)
        hinted = self.lead(hint, played) if hint and hint in self.trials else _Lead(0, 0)
        worse = next((move for move in ranked if self.beats(played, move)), None)
        if worse and hinted.mean <= self.least:
            lead = self.lead(played, worse)
            return Judgement(Verdict.GOOD, played, value, best, worse, *lead, played in self.sure)
        if hinted.mean > -hinted.noise / 2:
            return Judgement(Verdict.FINE, played, value, best, hint, *hinted)
        noise = max(self.lead(move, played).noise for move in ranked[:2])
        return Judgement(Verdict.FINE, played, value, best, noise=noise)


def judge(
    game: Game, view: Observation[N], played: Move, seed: int, plotted: bool = True
) -> Judgement:
    """Unless it is `plotted`, a move with no rival is not valued."""
    known = view.state()
    forced = len(view.legal_moves) == 1 or game.rules.assist(known, view.seat, True) == played
    forced = forced or game.rules.all_luck or game.rules.by_memory
    hint = played if forced else game.advice.suggest(known, view.seat)[0]
    rivals = () if forced else game.bot.candidates(known, view.seat)
    moves = list(dict.fromkeys([played, hint, *rivals]))
    verdict = Verdict.FORCED if forced else Verdict.FINE
    if len(moves) == 1 and not plotted:
        return Judgement(verdict, played)
    weighing = _weigh(game, known, view.seat, moves, Random(seed), played)
    if len(moves) == 1:
        return Judgement(verdict, played, weighing.sign * weighing.mean(played))
    return weighing.judgement(played, hint)


def weigh_all(game: Game, view: Observation[N], seed: int) -> Weighing:
    """Before a move is made: every one or, if they are many, the likely ones."""
    known, moves = view.state(), list(view.legal_moves)
    if len(moves) > _MOST_MOVES:
        moves = list(game.bot.candidates(known, view.seat))
    return _weigh(game, known, view.seat, moves, Random(seed))


def _weigh(
    game: Game,
    known: State[N],
    seat: int,
    moves: Sequence[Move],
    chance: Random,
    played: Move | None = None,
) -> Weighing:
    """After each heat the clear losers drop out, but never the move that is being judged."""
    scale, sign = game.bot.scale, game.bot.scale.sign(game.rules.goal)
    appraise = game.bot.appraiser(known, seat, chance)
    settled = forced_wins.proved(game, known, seat, moves) if scale.by_chance else {}
    sure = tuple(move for move, wins in settled.items() if wins)
    # Where nothing wins by force, the best move is still the one that most often wins in play.
    exact = settled if sure else {}
    weighing = Weighing({move: [] for move in moves}, sign, scale.blunder * _WORTH_SAYING, sure)
    left, heats = list(moves), _HEATS if moves[1:] else 1
    budget = scale.playouts / _HEATS if moves[1:] else scale.playouts * _GLANCE
    for heat in range(heats):
        for _ in range(max(1 if heat else _FEWEST_TRIALS, int(budget / len(left)))):
            for move, value in zip(left, appraise(left), strict=True):
                weighing.trials[move].append(float(exact.get(move, value)))
        left.sort(key=weighing.mean, reverse=True)
        left[2:] = [m for m in left[2:] if m == played or not weighing.beats(left[0], m)]
    return weighing
