"""Makes the computer's moves, at a pace a person can follow."""

from concurrent.futures import BrokenExecutor, Future

from msgspec import Struct

from cardtable.referee.guidance import Call
from cardtable.session.session import Session
from cardtable.session.snapshot import Step
from cardtable.session.thinker import Thinker

# How long a player, at the screen or on a phone, has to see that passing is their only move.
BEFORE_PASSING = 1.4


class _Pending(Struct, frozen=True):
    answer: Future[Call]
    due: float


class ComputerSeats:
    def __init__(self, session: Session, thinker: Thinker) -> None:
        self._session, self._thinker = session, thinker
        self._position: object = None
        self._pending: _Pending | None = None

    def tick(self, now: float, pause: float) -> Step | None:
        """Start thinking if it is the computer's turn; move once `pause` has passed."""
        session = self._session
        if session.position is not self._position:
            self._position = session.position
            if self._pending:
                self._pending.answer.cancel()
            bot_task = session.bot_task()
            self._pending = (
                _Pending(self._thinker.submit(bot_task), now + pause) if bot_task else None
            )
        pending = self._pending
        if pending is None or now < pending.due or not pending.answer.done():
            return None
        self._pending = self._position = None
        guidance = session.guidance(None)
        try:
            call = pending.answer.result()
        except BrokenExecutor:
            bot_task = session.bot_task()
            assert bot_task, "the position has not changed"
            call = bot_task()
        step = session.act(call, guidance.turn if guidance else None, automatic=True)
        assert isinstance(step, Step), "a computer player chooses among the legal moves"
        return step
