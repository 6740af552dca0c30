"""Runs the checks that take hours, and prints their figures. It exits with 1 if any fails."""

import argparse
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["SDL_PREFERRED_LOCALES"] = "en"

MOST_LOST = 1.0
KILLS_A_TABLE = 25
CHANGES_A_FOLDER = 500


def killing(pool, count, seed):
    from tests.soak.kills import kills

    batches = [min(KILLS_A_TABLE, count - done) for done in range(0, count, KILLS_A_TABLE)]
    runs = pool.map(kills, batches, range(seed, seed + len(batches)))
    lost, in_mid_write = zip(*(kill for run in runs for kill in run), strict=True)
    print(
        f"{len(lost):,} kills, {sum('table' in each for each in in_mid_write):,} while writing the "
        f"table and {sum('database' in each for each in in_mid_write):,} the database: both always "
        f"opened, and at most {max(lost):.2f} s of play was lost"
    )
    return max(lost) <= MOST_LOST


def sharing(_, count, seed):
    from tests.soak.two_windows import lost_by_two_windows

    runs = range(seed, seed + -(-count // CHANGES_A_FOLDER))
    lost = [kind for run in runs for kind in lost_by_two_windows(CHANGES_A_FOLDER // 2, run)]
    print(f"{len(runs) * CHANGES_A_FOLDER:,} changes by two programs, {len(lost)} losses", *lost)
    return not lost


def fuzzing(pool, count, seed):
    from tests.soak.fuzzing import PARSERS, fuzz

    passed = True
    results = pool.map(partial(fuzz, count=count, seed=seed), PARSERS)
    for parser, (longest, faults) in zip(PARSERS, results, strict=True):
        print(f"{parser}: {count:,} inputs, the slowest {longest:.2f} s, {len(faults)} faults")
        for fault, content in faults.items():
            with tempfile.NamedTemporaryFile(prefix="cardtable-fuzz-", delete=False) as file:
                file.write(content)
            print(f"  {fault}, from {file.name}")
            passed = False
    return passed


def random_input(pool, count, seed):
    from tests.monkey import EVENTS_PER_RUN
    from tests.soak.inputs import one_rampage

    seeds = range(seed, seed + -(-count // EVENTS_PER_RUN))
    runs = tqdm(pool.map(one_rampage, seeds), total=len(seeds), disable=None, leave=False)
    events, faults = zip(*runs, strict=True)
    faults = [fault for fault in faults if fault]
    print(f"{sum(events):,} random inputs at {len(seeds):,} tables, {len(faults)} faults", *faults)
    return not faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--changes", type=int, default=50_000)
    parser.add_argument("--fuzz", type=int, default=20_000, help="inputs for each parser")
    parser.add_argument("--inputs", type=int, default=10_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    checks = {
        killing: asked.kills,
        sharing: asked.changes,
        fuzzing: asked.fuzz,
        random_input: asked.inputs,
    }
    sys.stdout.reconfigure(line_buffering=True)
    with ProcessPoolExecutor(asked.jobs, multiprocessing.get_context("spawn")) as pool:
        passed = [check(pool, count, asked.seed) for check, count in checks.items() if count]
    sys.exit(not all(passed))
