"""Judges a move against the one that the search chose. It is given only the seat's view."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import islice
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine import levels
from cardtable.engine.bots.search import FEWEST_TRIALS, Choice, Lead
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.state import Observation, State
from cardtable.text import Words

# The search's own guesses flatter the move that won on them, so a check makes others.
_CHECKING = "check"
# A check tries a move on no more guesses than the search could give each of so many.
_SHARES = 6
# With nothing to compare, all that is wanted is a point on the graph.
_GLANCE = 1 / 14
_MOST_MOVES, _MOST_BATCHES = 32, 16


class Verdict(StrEnum):
    FORCED = auto()
    # Nothing was clearly better, or clearly worse.
    FINE = auto()
    GOOD = auto()
    MISTAKE = auto()


class Judgement(Struct, frozen=True):
    """`value` is the chance of winning, or the expected score, after the move that was played.

    The `best` move is the hint. It is the `rival` of a mistake, and of a fine move unless it did
    worse. That of a good move is the best that was clearly worse. They differ by `worth`, and
    anything under `noise` could have been luck. `why` is their contrast, if it has been worded.
    """

    verdict: Verdict
    played: Move
    value: float | None = None
    best: Move | None = None
    rival: Move | None = None
    worth: float = 0.0
    noise: float = 0.0
    proved: bool = False
    why: Words | None = None


def judge(
    game: Game,
    view: Observation[Any],
    played: Move,
    choice: Choice | None = None,
    *,
    plotted: bool = True,
    names: Names | None = None,
) -> Judgement:
    """Give the position's `choice` if it is known, and `names` to have the reason worded too.

    Unless it is `plotted`, a move with no rival is not valued.
    """
    known, rules, seat = view.state(), game.rules, view.seat
    forced = len(view.legal_moves) == 1 or rules.assist(known, seat, True) == played
    if forced or rules.all_luck or rules.by_memory:
        value = _glance(game, known, seat, played) if plotted else None
        found = Judgement(Verdict.FORCED, played, value)
    elif played != (choice := choice or levels.weigh(game, view)).best:
        found = _against_the_best(game, known, seat, choice, [played])[0]
    else:
        found = _of_the_best(game, known, seat, choice, plotted)
    if game.bot.scale.by_chance and found.value is not None:
        # Allowing for the match can carry a chance a little past its ends.
        found = replace(found, value=min(1.0, max(0.0, found.value)))
    return found if names is None else _worded(game, known, seat, found, names)


def _to_check(game: Game, view: Observation[Any], choice: Choice) -> list[list[Move]]:
    """The moves that the coach weighs, in short batches. If they are many, only the likely ones."""
    moves = view.legal_moves if len(view.legal_moves) <= _MOST_MOVES else choice.ranked
    others = [move for move in moves if move != choice.best]
    size = max(1, int(game.bot.scale.playouts // (4 * FEWEST_TRIALS)))
    return [others[start : start + size] for start in range(0, len(others), size)][:_MOST_BATCHES]


def blunders(
    game: Game, view: Observation[Any], choice: Choice, batch: int, names: Names
) -> tuple[list[Judgement], bool]:
    """Those in one batch, as `judge` would find them, and whether another batch follows."""
    known, seat, batches = view.state(), view.seat, _to_check(game, view, choice)
    others = batches[batch] if batches else ()
    return [
        _worded(game, known, seat, found, names)
        for found in _against_the_best(game, known, seat, choice, others)
        if found.verdict is Verdict.MISTAKE and found.worth >= game.bot.scale.blunder
    ], batch + 1 < len(batches)


def contrast(game: Game, known: State[Any], seat: int, found: Judgement, names: Names) -> Words:
    """What the better of a move and its rival has over the other. It may be empty."""
    if found.why is not None or found.rival is None:
        return found.why or ""
    moves = (found.played, found.rival)
    better, worse = moves if found.verdict is Verdict.GOOD else moves[::-1]
    return game.advice.contrast(known, seat, better, worse, names)


def _worded(game: Game, known: State[Any], seat: int, found: Judgement, names: Names) -> Judgement:
    return replace(found, why=contrast(game, known, seat, found, names))


def _of_the_best(
    game: Game, known: State[Any], seat: int, choice: Choice, plotted: bool
) -> Judgement:
    """Whatever the playouts say, the hint is no mistake."""
    best, worse, lead, scale = choice.best, choice.worse, choice.lead, game.bot.scale
    value: float | None = None
    if choice.proved:
        value = 1.0
        if worse:
            lead = Lead(_against_the_best(game, known, seat, choice, [worse])[0].worth)
    elif choice.trials >= max(FEWEST_TRIALS, scale.playouts * _GLANCE):
        value = scale.sign(game.rules.goal) * choice.value
    elif plotted or choice.rival:
        value = _glance(game, known, seat, best)
    if worse and lead.mean > 0:
        return Judgement(
            Verdict.GOOD, best, value, best, worse, lead.mean, lead.noise, choice.proved
        )
    return Judgement(Verdict.FINE, best, value, best)


def _glance(game: Game, known: State[Any], seat: int, move: Move) -> float:
    scale, appraise = game.bot.scale, game.bot.appraiser(known, seat, Random(_CHECKING))
    count = max(FEWEST_TRIALS, int(scale.playouts * _GLANCE))
    return scale.sign(game.rules.goal) * sum(appraise([move])[0] for _ in range(count)) / count


def _against_the_best(
    game: Game, known: State[Any], seat: int, choice: Choice, moves: Sequence[Move]
) -> list[Judgement]:
    """Each is tried beside the best until its own verdict is plain, whatever else is asked."""
    bot, best, blunder = game.bot, choice.best, game.bot.scale.blunder
    exact = {best: True} | bot.proved(known, seat, moves) if choice.proved else {}
    appraise = bot.appraiser(known, seat, Random(_CHECKING))
    budget = bot.budget(known, list(islice(spelt_out(game.rules.moves(known, seat)), _SHARES)))
    most = min(budget / _SHARES, bot.scale.playouts / 2)
    trials: dict[Move, list[float]] = {move: [] for move in (best, *moves)}
    left = list(moves)

    def plain(move: Move) -> bool:
        lead = Lead.of(trials[best], trials[move], surprise=blunder)
        return lead.mean > 2 * lead.noise or lead.cannot_count(blunder)

    while left:
        running = [best, *left]
        for _ in range(FEWEST_TRIALS):
            for move, worth in zip(running, appraise(running), strict=True):
                trials[move].append(float(exact.get(move, worth)))
        more = len(trials[best]) + FEWEST_TRIALS <= most
        early = len(trials[best]) < 3 * FEWEST_TRIALS
        left = [move for move in left if more and (early or not plain(move))]

    def verdict_on(move: Move) -> Judgement:
        lead, worse = Lead.of(trials[best], trials[move]), choice.worse
        value = bot.scale.sign(game.rules.goal) * sum(trials[move]) / len(trials[move])
        if lead.mean > 0 if choice.proved else lead.counts(blunder):
            return Judgement(
                Verdict.MISTAKE, move, value, best, best, lead.mean, lead.noise, choice.proved
            )
        over = Lead(choice.lead.mean - max(0, lead.mean), choice.lead.error)
        if worse and worse != move and lead.cannot_count(blunder) and over.counts(blunder):
            return Judgement(Verdict.GOOD, move, value, best, worse, over.mean, over.noise)
        if lead.mean > -lead.noise / 2:
            return Judgement(Verdict.FINE, move, value, best, best, lead.mean, lead.noise)
        return Judgement(Verdict.FINE, move, value, best, noise=lead.noise)

    return list(map(verdict_on, moves))
