"""One solver for every patience. It follows the options, and sees every card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardtable.engine.bots.solution import Solution
from cardtable.games.patience.notes import Round
from cardtable.games.patience.options import Home, PatienceOptions
from cardtable.games.patience.solver.building_games import Building
from cardtable.games.patience.solver.clearing_games import Pairing, Sequencing
from cardtable.games.patience.solver.loose_runs import LooseRuns, runs_are_loose
from cardtable.games.patience.solver.search import search


def solve(options: PatienceOptions, state: Round, budget: int) -> Iterator[Solution]:
    if runs_are_loose(options, state):
        easier = replace(options, draw=1, redeals=None) if options.has_waste else options
        relaxed = None if easier == options else partial(LooseRuns, easier, state)
        return search(LooseRuns(options, state), budget, relaxed)
    if options.builds:
        return search(Building(options, state), budget)
    if options.home is Home.PAIRS:
        return search(Pairing(options, state), budget)
    return search(Sequencing(options, state), budget)
