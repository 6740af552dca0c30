"""Many rounds between computer players, with no table and no window."""

import multiprocessing
import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from cardtable.games.crazy_eights.options import DEFAULT_RULES, Rules
from cardtable.games.crazy_eights.players import check_level, choose
from cardtable.games.crazy_eights.report import Report
from cardtable.games.crazy_eights.round import SEED_BITS, Round

__all__ = ["Report", "simulate"]

# Rounds handed to a process at a time: few enough that progress is seen to move.
BATCH = 50
BATCH_WITH_HARD = 1


@dataclass(frozen=True, slots=True)
class Outcome:
    """`winners` are places in the list of players, not seats."""

    winners: tuple[int, ...]
    blocked: bool
    moves: int


@dataclass(frozen=True, slots=True)
class Schedule:
    """Each round follows from its number alone, so any process may play any of them."""

    levels: tuple[str, ...]
    rules: Rules
    seed: int
    rounds: int

    @property
    def batch_starts(self) -> range:
        return range(0, self.rounds, BATCH_WITH_HARD if "hard" in self.levels else BATCH)

    def play_batch(self, start: int) -> list[Outcome]:
        stop = min(start + self.batch_starts.step, self.rounds)
        return [self.play(number) for number in range(start, stop)]

    def seating(self, number: int) -> tuple[Round, list[int]]:
        """The deal, and who sits in each seat. A deal recurs until each has held every hand."""
        players = len(self.levels)
        deal, rotation = divmod(number, players)
        seed = Random(f"{self.seed:x}/deal/{deal}").getrandbits(SEED_BITS)
        seated = [(seat + rotation) % players for seat in range(players)]
        return Round.deal(players, self.rules, seed), seated

    def play(self, number: int) -> Outcome:
        round, seated = self.seating(number)
        chance, moves = Random(f"{self.seed:x}/play/{number}"), 0
        while not round.over:
            level = self.levels[seated[round.turn]]
            round = round.play(choose(level, round.view(round.turn), chance.getrandbits(64)))
            moves += 1
        return Outcome(tuple(seated[seat] for seat in round.winners), round.blocked, moves)


def simulate(
    levels: Sequence[str],
    rounds: int,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda finished: None,
) -> Report:
    """Play exactly `rounds` rounds. `progress` is told how many have just finished."""
    for level in levels:
        check_level(level)
    rules.pack_for(len(levels))
    for name, count in (("rounds", rounds), ("jobs", jobs)):
        if count < 1:
            raise ValueError(f"{name} must be 1 or more, not {count}.")
    seed = secrets.randbits(32) if seed is None else seed
    schedule = Schedule(tuple(levels), rules, seed, rounds)

    started = time.perf_counter()
    wins, blocked, moves = [Fraction(0)] * len(levels), 0, 0
    with _playing(schedule, jobs) as batches:
        for batch in batches:
            for outcome in batch:
                for winner in outcome.winners:
                    wins[winner] += Fraction(1, len(outcome.winners))
                blocked += outcome.blocked
                moves += outcome.moves
            progress(len(batch))
    seconds = time.perf_counter() - started
    return Report(schedule.levels, rules, seed, rounds, tuple(wins), blocked, moves, seconds)


@contextmanager
def _playing(schedule: Schedule, jobs: int) -> Iterator[Iterator[list[Outcome]]]:
    """The batches as they finish. Leaving, for whatever reason, ends every process at once."""
    starts = schedule.batch_starts
    processes = len(starts[:jobs])
    if processes == 1:
        yield map(schedule.play_batch, starts)
        return
    with ExitStack() as stack:
        with _interrupts_ignored():
            spawning = multiprocessing.get_context("spawn")
            pool = stack.enter_context(spawning.Pool(processes, initializer=_ignore_interrupts))
        yield pool.imap_unordered(schedule.play_batch, starts)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl+C cannot catch it still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
