"""Keeps the statistics up to date with the table, and gathers mistakes in idle moments."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable import games
from cardtable.engine.presentation import Names
from cardtable.referee.referee import Referee
from cardtable.session.background.thinker import Thinker
from cardtable.session.people.attendance import NewName
from cardtable.session.people.household import Household
from cardtable.session.played import Played, Unreviewed
from cardtable.session.session import Session
from cardtable.storage.statistics import rounds
from cardtable.storage.statistics.round_follower import RoundFollower
from cardtable.storage.statistics.store import Statistics

if TYPE_CHECKING:
    from cardtable.engine.review.round_review import Review
    from cardtable.session.background.reviews import Reviewing, Reviews
    from cardtable.storage.puzzles import PuzzleFile


class ProgressKeeper:
    def __init__(self, home: Path, *, keeps: bool) -> None:
        self.statistics = Statistics(home, keeps=keeps)
        self._home, self._keeps = home, keeps
        self._puzzles: PuzzleFile | None = None
        self._follower: RoundFollower | None = None
        self._household: Household | None = None
        self._due: tuple[int, Played] | None = None
        self._reviewed: set[int] = set()
        self._reviewing: Reviewing | None = None

    @property
    def puzzles(self) -> PuzzleFile:
        if self._puzzles is None:
            from cardtable.storage.puzzles import PuzzleFile  # Not needed until a review ends.

            self._puzzles = PuzzleFile(self._home, keeps=self._keeps)
        return self._puzzles

    @property
    def puzzles_if_read(self) -> PuzzleFile | None:
        return self._puzzles

    def close(self) -> None:
        self.statistics.close()
        if self._puzzles:
            self._puzzles.close()

    def follow(self, session: Session) -> None:
        self._follower = self._follower or RoundFollower(session)
        self._note(self._follower.news())

    def leave_table(self) -> None:
        if self._follower:
            self._note(self._follower.parting())
        self._follower = None

    def follow_names(self, household: Household) -> None:
        """Call people what the household calls them."""
        if household is not self._household:
            if self._household is None or household.names != self._household.names:
                self.statistics.rename(household.names)
            self._household = household

    def same_person(self, asked: NewName) -> None:
        """Rounds that ended before the question was answered go to the person too."""
        self.statistics.change(
            lambda db: rounds.hand_over(db, asked.newcomer, asked.person, asked.new, asked.since)
        )

    def has_a_round_to_review(self) -> bool:
        waiting = self.statistics.summary.to_review
        if not self._due and waiting and waiting[0] not in self._reviewed:
            self._due = waiting
        return self._due is not None

    def review(self, reviews: Reviews, thinker: Thinker) -> None:
        """Take one short step towards counting that round's mistakes."""
        assert self._due
        id, played = self._due
        round = played.unreviewed
        assert round, "only a round with its record is due"
        try:
            self._reviewing = self._reviewing or _begun(round, reviews)
            self._reviewing.advance(thinker)
            if not self._reviewing.done:
                return
            mistakes = len(self._reviewing.review.mistakes)
            if mistakes:
                self._keep_puzzles(played, round, self._reviewing.review)
        except Exception:
            # The round came from a file. If it stayed there it would stop every later game too.
            mistakes = None
        self.statistics.change(partial(rounds.reviewed, id=id, mistakes=mistakes))
        self._reviewed.add(id)
        self._due = self._reviewing = None

    def _keep_puzzles(self, played: Played, round: Unreviewed, review: Review) -> None:
        from cardtable.session.puzzles import schedule
        from cardtable.session.puzzles.position import Position

        referee = Referee(round.referee).with_options(round.options)
        steps = schedule.worth_keeping(review)
        if positions := [Position.of(review, step, referee, played.game) for step in steps]:
            person, today = played.person, date.today()
            self.puzzles.change(lambda kept: schedule.adding(kept, person, positions, today))

    def _note(self, news: Iterable[Played]) -> None:
        assert self._follower, "news comes from a table"
        for each in news:
            name = self._follower.names[each.person]
            self.statistics.change(partial(rounds.note, name=name, new=each))


def _begun(round: Unreviewed, reviews: Reviews) -> Reviewing:
    if round.referee not in games.names():
        raise ValueError("There is no such referee.")  # verbatim
    referee = Referee(round.referee).with_options(round.options)
    return reviews.of(referee, round.record, round.seat, Names(round.names))
