"""One solver for every patience. It follows the options, and sees every card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardtable.engine.bots.solution import Solution, Solvability
from cardtable.games.patience.notes import Round
from cardtable.games.patience.options import Home, PatienceOptions
from cardtable.games.patience.solver import search
from cardtable.games.patience.solver.building_games import Building
from cardtable.games.patience.solver.clearing_games import Pairing, Sequencing
from cardtable.games.patience.solver.digging import Digging, can_dig
from cardtable.games.patience.solver.loose_runs import LooseRuns, runs_are_loose

_FOR_DIGGING = 400


def solve(options: PatienceOptions, state: Round, budget: int) -> Iterator[Solution]:
    if runs_are_loose(options, state):
        easier = replace(options, draw=1, redeals=None) if options.has_waste else options
        relaxed = None if easier == options else partial(LooseRuns, easier, state)
        return search.search(LooseRuns(options, state), budget, relaxed)
    if can_dig(options, state):
        return _digging_first(options, state, budget)
    if options.builds:
        return search.search(Building(options, state), budget)
    if options.home is Home.PAIRS:
        return search.search(Pairing(options, state), budget)
    return search.search(Sequencing(options, state), budget)


def _digging_first(options: PatienceOptions, state: Round, budget: int) -> Iterator[Solution]:
    yield (first := Digging(options, state).search(min(budget, _FOR_DIGGING)))
    if first.status is not Solvability.WON:
        yield from search.search(Building(options, state), budget, spent=first.positions)
