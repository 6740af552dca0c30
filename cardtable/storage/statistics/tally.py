"""Adds rounds up, one at a time, so that a new round costs the same however many came before."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct, field

from cardtable.session.played import Ending, Played
from cardtable.table.model.seats import Player
from cardtable.text import Unit

LATEST_ROUNDS = 8
PLOTTED_ROUNDS = 60
TREND_ROUNDS = 5


class Count(Struct, array_like=True):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    reviewed: int = 0
    mistakes: int = 0

    def add(self, round: Played) -> None:
        self.played += 1
        self.won += round.won
        self.streak = self.streak + 1 if round.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if round.mistakes is not None:
            self.reviewed += 1
            self.mistakes += round.mistakes

    @property
    def share(self) -> float:
        return self.won / max(1, self.played)

    @property
    def mistakes_a_round(self) -> float | None:
        return self.mistakes / self.reviewed if self.reviewed else None


class Reviewed(NamedTuple):
    finished: datetime
    mistakes: int
    marked: bool


class Tally(Struct):
    """One person's rounds that count, at one game or at all. Lists have the oldest first."""

    every: Count = field(default_factory=Count)
    unmarked: Count = field(default_factory=Count)
    against: dict[Player, Count] = {}
    matches: int = 0
    matches_won: int = 0
    waiting_for_review: int = 0
    # Chips won less chips lost, if any round was played for them.
    chips: int | None = None
    bests: dict[str, Played] = {}
    quickest_win: Played | None = None
    latest: list[Played] = []
    reviewed: list[Reviewed] = []

    def add(self, round: Played) -> None:
        self.every.add(round)
        if not round.marks:
            self.unmarked.add(round)
        if round.against:
            self.against.setdefault(round.against, Count()).add(round)
        self.matches += round.match is not None
        self.matches_won += round.match is Ending.WON
        self.waiting_for_review += round.unreviewed is not None
        if round.unit == Unit.CHIP:
            self.chips = (self.chips or 0) + round.score
        self._add_to_the_bests(round)
        self.latest = [*self.latest[1 - LATEST_ROUNDS :], round]
        if round.mistakes is not None:
            self.reviewed.append(Reviewed(round.finished, round.mistakes, bool(round.marks)))
            del self.reviewed[: -PLOTTED_ROUNDS - TREND_ROUNDS]

    def _add_to_the_bests(self, round: Played) -> None:
        """Of equal rounds the first stands, unless it is marked and the later one is not."""
        if round.unit == Unit.TURN and not round.won:
            return  # It took few turns only because it was given up.
        way = f"{round.unit} {round.lowest_wins}"
        self.bests[way] = min(self.bests.get(way, round), round, key=_by_score)
        # Where the lowest score wins, or chips do, it is no merit to be quick.
        if round.won and round.moves and not (round.lowest_wins or round.unit == Unit.CHIP):
            self.quickest_win = min(self.quickest_win or round, round, key=_by_moves)

    @property
    def marked(self) -> int:
        return self.every.played - self.unmarked.played

    @property
    def best_scores(self) -> list[Played]:
        """One for each way of scoring, unless all that a round can score is its win."""
        return [each for each in self.bests.values() if each.lowest_wins or each.score > 1]


def _by_score(round: Played) -> tuple[int, bool]:
    return round.score if round.lowest_wins else -round.score, bool(round.marks)


def _by_moves(round: Played) -> tuple[int, bool]:
    return round.moves, bool(round.marks)


class Tallies(Struct):
    """One person's tallies."""

    overall: Tally = field(default_factory=Tally)
    games: dict[str, Tally] = {}

    def add(self, round: Played) -> None:
        self.overall.add(round)
        if round.game not in self.games:
            self.games[round.game] = Tally()
        self.games[round.game].add(round)

    def at(self, game: str | None) -> Tally:
        return self.overall if game is None else self.games.get(game) or Tally()


def trend(counts: Sequence[int]) -> list[float]:
    """The average of each count and the few before it."""
    runs = (counts[max(0, n - TREND_ROUNDS) : n] for n in range(1, len(counts) + 1))
    return [sum(run) / len(run) for run in runs]
