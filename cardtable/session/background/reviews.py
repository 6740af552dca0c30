"""Reviews being worked out in the thinking process, one decision at a time."""

from concurrent.futures import Future
from functools import partial

from cardtable.engine.presentation import Names
from cardtable.engine.record import Record
from cardtable.engine.review.move_evaluation import Judgement
from cardtable.engine.review.round_review import Review
from cardtable.referee.referee import Referee
from cardtable.session.background import past_searches
from cardtable.session.background.thinker import Thinker

_KEPT = 12


class Reviewing:
    """A review under way. It queues one task for each thinker, so it stops unless it is advanced.

    Raises `RecordError`.
    """

    def __init__(self, referee: Referee, record: Record, seat: int, names: Names) -> None:
        self.review = Review(referee.game_for(len(names)), record, seat, names)
        self._answers: list[tuple[Thinker, Future[Judgement]]] = []

    @property
    def done(self) -> bool:
        return self.review.done

    def advance(self, *thinkers: Thinker) -> bool:
        """Return whether there is a new judgement."""
        review, judged = self.review, len(self.review.judgements)
        while self._answers and self._answers[0][1].done():
            review.add(self._answers.pop(0)[1].result())
        for thinker in thinkers:
            count = len(review.judgements) + len(self._answers)
            busy = any(each is thinker and not work.done() for each, work in self._answers)
            if count < len(review.decisions) and not busy:
                task = review.task(count, partial(past_searches.found, review.game))
                self._answers.append((thinker, thinker.submit(task)))
        return len(review.judgements) > judged


class Reviews:
    """The latest few, so that the statistics and the review screen share their work."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, Reviewing]] = []

    def of(self, referee: Referee, record: Record, seat: int, names: Names) -> Reviewing:
        key = referee.game, referee.options, record, seat, names
        found = next((each for known, each in self._kept if known == key), None)
        if found is None:
            found = Reviewing(referee, record, seat, names)
            self._kept = [*self._kept[1 - _KEPT :], (key, found)]
        return found
