"""The solver's rates, and its time deal by deal beside Debian's `fc-solve` (`freecell-solver-bin`).

python -m tests.benchmarks.solving freecell 1 100 --fc-solve
python -m tests.benchmarks.solving klondike 1 200 --rule draw=3

It prints a line for each deal as it goes, and the totals last. All times are processor time.
"""

import argparse
import json
import math
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from functools import partial

from cardtable import load_game
from cardtable.engine.bots.solution import BUDGET
from cardtable.engine.simulation.report import wilson_interval

FC_SOLVE = "freecell-solver-range-parallel-solve"
# Of so many runs of one deal the quickest counts, on both sides. A slow run is not repeated.
RUNS, SLOW = 3, 0.05
# Two timings that differ by less than this cannot be told apart.
LEAST = 0.000_05


def quickest(run):
    seconds, result = run()
    for _ in range(RUNS - 1 if seconds < SLOW else 0):
        seconds = min(seconds, run()[0])
    return seconds, result


def ours(game, now, budget):
    started = time.thread_time()
    solution = game.solve(now, budget=budget)
    return time.thread_time() - started, solution


def process(command, cap=None):
    """The time that a program takes, and what it prints. It is stopped after `cap` seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        if cap:
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (cap, cap))
        said = child.communicate()[0]
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, said if child.returncode == 0 else None


def theirs(deal, cap, *flags):
    seconds, said = process([FC_SOLVE, str(deal), str(deal), "1", *flags], cap)
    return seconds, said is not None and "Unsolved" not in said and "Intractable" not in said


def our_start_up(game):
    """Python, the imports and the solver's tables, up to its first position."""
    code = f"import cardtable; g = cardtable.load_game({game!r}); g.solve(g.deal(1), budget=1)"
    return min(process([sys.executable, "-c", code])[0] for _ in range(RUNS))


def median(values):
    """With its 95% interval, from the order statistics."""
    ordered = sorted(values)
    off = max(0, math.floor(len(ordered) / 2 - 0.98 * math.sqrt(len(ordered))) - 1)
    ends = ordered[off], ordered[-1 - off]
    return {"median": round(statistics.median(ordered), 3), "interval": [round(e, 3) for e in ends]}


def rates(runs):
    found = Counter(solution.status.value for _, solution in runs)
    won = [len(solution.moves) for _, solution in runs if solution.status == "won"]
    giving_up = [seconds for seconds, solution in runs if solution.status == "unknown"]
    return {
        **found,
        **{
            f"{status}_interval": [
                round(end, 3) for end in wilson_interval(found[status] / len(runs), len(runs))
            ]
            for status in ("won", "unknown")
        },
        "seconds": round(sum(seconds for seconds, _ in runs), 2),
        "median_ms": round(1000 * statistics.median(seconds for seconds, _ in runs), 2),
        "median_seconds_to_give_up": round(statistics.median(giving_up), 2) if giving_up else None,
        "median_positions": statistics.median(solution.positions for _, solution in runs),
        "median_moves": statistics.median(won or [0]),
    }


def comparison(rows, start_up, cap):
    """Each row has our time, their whole time, their start-up, and whether they won."""
    pairs = [(min(our, cap), min(their, cap), idle) for our, their, idle, _ in rows]
    return {
        "won": sum(won for *_, won in rows),
        "seconds": round(sum(their for _, their, _ in pairs), 2),
        "median_ms": round(1000 * statistics.median(their for _, their, _ in pairs), 2),
        "start_up_ms": round(1000 * statistics.median(idle for *_, idle in pairs), 2),
        "our_start_up_ms": round(1000 * start_up),
        "ratio_with_neither_start_up": median(o / max(t - idle, LEAST) for o, t, idle in pairs),
        "ratio_with_both_start_ups": median((o + start_up) / t for o, t, _ in pairs),
        "ratio_with_only_its_start_up": median(o / t for o, t, _ in pairs),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--budget", type=int, default=BUDGET)
    parser.add_argument("--fc-solve", action="store_true")
    parser.add_argument("--preset", help="one of fc-solve's, such as lg, in place of its default")
    parser.add_argument("--cap", type=int, default=1, help="seconds a deal, in the comparison")
    asked = parser.parse_args()
    if asked.fc_solve and (asked.game != "freecell" or asked.rule or not shutil.which(FC_SOLVE)):
        parser.error("--fc-solve is for plain freecell, and needs the package freecell-solver-bin")
    game = load_game(asked.game, rules=dict(rule.split("=") for rule in asked.rule))
    game.solve(game.deal(asked.first), budget=1)
    flags = ["-l", asked.preset] if asked.preset else []
    runs, rows = [], []
    for deal in range(asked.first, asked.last + 1):
        seconds, solution = quickest(partial(ours, game, game.deal(deal), asked.budget))
        runs.append((seconds, solution))
        line = f"{deal} {solution.status} {solution.positions} positions {1000 * seconds:.2f} ms"
        if asked.fc_solve:
            whole, won = quickest(partial(theirs, deal, asked.cap, *flags))
            # Its start-up is the same run, stopped at the first position.
            idle, _ = quickest(partial(theirs, deal, asked.cap, *flags, "--max-iters", "1"))
            rows.append((seconds, whole, idle, won))
            line += f"; fc-solve {1000 * whole:.2f} ms, of which start-up {1000 * idle:.2f}"
        print(line, flush=True)
    figures = rates(runs)
    if rows:
        figures["fc-solve"] = comparison(rows, our_start_up(asked.game), asked.cap)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
