"""Best-first search, which leaves nothing out. So if it runs out of positions, the game is lost."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, Protocol, TypeVar

from cardtable.engine.bots.solution import Solution, Solvability
from cardtable.games.patience.solver.moves import unwound

P = TypeVar("P")
M = TypeVar("M")

_MOVES_BETWEEN_REPORTS = 10_000
# After how many positions an easier game is tried, and for how many.
_BEFORE_EASIER, _FOR_EASIER = 1000, 40_000


class Problem(Protocol[P, M]):
    """A game in compact form: its positions are `P`, and what leads from one to the next is `M`.

    start: the first position, and the safe moves that were made to reach it.
    crowding: what a position costs for each one found before it at the same phase.
    reluctance: how much worse a position's unlikely moves are than the rest.
    """

    start: tuple[M, P]
    crowding: float
    reluctance: float

    def successors(self, position: P, unlikely: bool) -> tuple[Iterable[tuple[M, P]], bool]:
        """The likely successors or the unlikely ones, and whether the unlikely are yet to come."""

    def key(self, position: P) -> Hashable:
        """Equal only for positions that can both be won, or neither."""

    def appraise(self, position: P, key: Any) -> tuple[float, Hashable] | None:
        """How far it seems from a win, and the phase that it has reached. None if it is won."""

    def written(self, moves: Sequence[M]) -> Iterable[str]: ...


def search(
    problem: Problem[P, M],
    budget: int,
    easier: Callable[[], Problem[Any, Any]] | None = None,
    spent: int = 0,
) -> Iterator[Solution]:
    """Crowding keeps it from spending the whole budget on rearranging one hopeless position.

    easier: the game with a rule relaxed, which is tried if no win comes quickly. If even that is
    lost, so is this.
    spent: how much of the budget has gone already.
    """
    successors, key_of, appraise = problem.successors, problem.key, problem.appraise
    crowding, reluctance = problem.crowding, problem.reluctance
    seen: set[Hashable] = set()
    crowds: dict[Hashable, int] = {}
    # The newest comes first among equals. A path is its last move and the path before that.
    frontier: list[tuple[float, int, bool, P, Any]] = []
    found: Iterable[tuple[M, P]] = [problem.start]
    path, tried = None, 0
    while True:
        for move, position in found:
            tried += 1
            if (key := key_of(position)) in seen:
                continue
            if spent == budget:
                yield Solution(Solvability.UNKNOWN, (), budget)
                return
            seen.add(key)
            spent += 1
            if (appraisal := appraise(position, key)) is None:
                moves = tuple(problem.written(unwound((move, path))))
                yield Solution(Solvability.WON, moves, spent)
                return
            cost, phase = appraisal
            crowds[phase] = crowd = crowds.get(phase, 0) + 1
            heappush(frontier, (cost + crowd * crowding, -spent, False, position, (move, path)))
        if not frontier:
            yield Solution(Solvability.LOST, (), spent)
            return
        if easier and spent >= _BEFORE_EASIER:
            for report in search(easier(), min(budget - spent, _FOR_EASIER)):
                if report.status is Solvability.LOST:
                    yield Solution(Solvability.LOST, (), spent + report.positions)
                    return
                yield Solution(Solvability.UNKNOWN, (), spent + report.positions)
            easier, spent = None, spent + report.positions
        if tried >= _MOVES_BETWEEN_REPORTS:
            tried = 0
            yield Solution(Solvability.UNKNOWN, (), spent)
        cost, order, unlikely, position, path = heappop(frontier)
        found, more = successors(position, unlikely)
        if more:
            heappush(frontier, (cost + reluctance, order, True, position, path))
