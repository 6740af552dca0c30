"""Makes the moves that nobody taps for, at a pace that a person can follow."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from typing import TYPE_CHECKING

from msgspec import Struct

from cardtable.referee.guidance import Call
from cardtable.referee.moves import chores, races
from cardtable.referee.moves.offers import legal_moves
from cardtable.session.background.call_timing import CallTiming
from cardtable.session.background.race_timing import RaceTiming
from cardtable.session.background.thinker import Thinker
from cardtable.session.session import Session
from cardtable.session.settings import Pace, Settings
from cardtable.session.snapshot import Step

if TYPE_CHECKING:
    from concurrent.futures import Future

# The seconds before a computer's move. The game's own pauses stretch and shrink with them.
PACES = {Pace.SLOW: 2.0, Pace.STEADY: 1.1, Pace.QUICK: 0.45}
_LEAST_SHARE = 0.6
# The timer of a deal that is being shown. Nothing moves by itself until it ends.
DEALING = "dealing"


class _Move(Struct, frozen=True):
    seat: int | None
    due: float
    call: Call | Future[Call]

    @property
    def ready(self) -> Call | None:
        if isinstance(self.call, Call):
            return self.call
        return self.call.result() if self.call.done() else None


class Scheduler:
    """Makes the game's automatic moves, the computers' moves, and those made for a person.

    Each move is keyed by the decision that it answers, so it is dropped when that decision passes,
    and not when another seat moves. A screen's own short waits are `timers`.
    """

    def __init__(self, session: Session, thinker: Thinker) -> None:
        self._session, self._thinker = session, thinker
        self._moves: dict[Hashable, _Move | None] = {}
        self._timers: dict[Hashable, tuple[float, Callable[[], object]]] = {}
        self._planned: object = None
        self._calls = CallTiming(session)
        self._races = RaceTiming(session)

    def call_at(self, key: Hashable, when: float, then: Callable[[], object]) -> None:
        self._timers[key] = when, then

    def cancel(self, key: Hashable) -> None:
        self._timers.pop(key, None)

    def waiting(self, key: Hashable) -> bool:
        return key in self._timers

    def hurry(self, now: float) -> bool:
        """Cut short the pause before the game's own move, such as a sweep. Say if there was one."""
        game = self._session.round.game if self._session.round else None
        if game and game.rules.by_memory and game.players > 1:
            return False
        paused = {key: move for key, move in self._moves.items() if move and move.seat is None}
        self._moves |= {key: _Move(None, now, move.call) for key, move in paused.items()}
        return bool(paused)

    def tick(
        self, now: float, settings: Settings, watching: Collection[int] = (), paused: bool = False
    ) -> Step | None:
        """Do what is due. A move is made only for a person who is `watching` their cards."""
        for key, (when, then) in list(self._timers.items()):
            if now >= when and key in self._timers:
                del self._timers[key]
                then()
        if paused:
            self._calls.restart()
            self._races.pause(now)
            return None
        if step := self._races.tick(now) or self.call_out(now, settings):
            self._races.follow()
            return step
        session = self._session
        if session.races.getting_ready:
            # The computers look afresh, as the people have to.
            self._moves, self._planned = {}, None
        if self._races.holds_play:
            return None
        situation = session.revision, frozenset(watching), settings.auto_home
        if situation != self._planned:
            self._planned = situation
            self._plan(now, settings, watching)
        for key, move in () if self.waiting(DEALING) else self._moves.items():
            if move and now >= max(move.due, self._calls.held_until) and (call := move.ready):
                del self._moves[key]
                if session.round and session.round.game.rules.races and move.seat is not None:
                    return self._enter(move.seat, call)
                return self._make(move.seat, call)
        return None

    def _enter(self, seat: int, call: Call) -> Step | None:
        """In a game of speed the move may have gone by now. If so, the seat thinks again."""
        self._planned = None
        if self._session.enter(call, seat) or not self._session.allows(call, seat):
            return None
        step = self._make(seat, call)
        self._races.follow()
        return step

    def call_out(self, now: float, settings: Settings) -> Step | None:
        """Make a computer's call, if one is due.

        Ask straight after each step, and one that is remembered is never seen to be missing.
        """
        due = self._calls.due(now, settings.pace)
        return self._make(*due) if due else None

    def _make(self, seat: int | None, call: Call) -> Step:
        step = self._session.act(call, seat, automatic=True)
        assert isinstance(step, Step), f"only a legal move is scheduled: {step}"
        return step

    def _plan(self, now: float, settings: Settings, watching: Collection[int]) -> None:
        session, old, self._moves = self._session, self._moves, {}
        if round := session.round:
            pace, haste = PACES[settings.pace], round.haste
            if chore := chores.automatic(round):
                key: Hashable = session.decision(None)
                pause = chore.pause * haste * max(_LEAST_SHARE, pace / PACES[Pace.STEADY])
                self._moves[key] = old.pop(key, None) or _Move(None, now + pause, chore.call)
            for seat in map(round.table.seat, round.actors):
                key = seat.id, seat.player, session.decision(seat.id), settings.auto_home
                if seat.person and seat.id not in watching:
                    continue
                if key in old:
                    self._moves[key] = old.pop(key)
                elif not seat.person:
                    answer = self._thinker.submit(chores.bot_task(round, seat.id))
                    rules = round.game.rules
                    raced = rules.races and any(move.raced for move in legal_moves(round, seat.id))
                    wait = races.move_time(round, seat.id) if raced else pace * haste * rules.tempo
                    self._moves[key] = _Move(seat.id, now + wait, answer)
                else:
                    chore = chores.assist(round, seat.id, settings.auto_home)
                    self._moves[key] = (
                        _Move(seat.id, now + chore.pause, chore.call) if chore else None
                    )
        for overtaken in old.values():
            if overtaken and not isinstance(overtaken.call, Call):
                overtaken.call.cancel()
