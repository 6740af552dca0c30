"""When computers call and catch, and how long play waits while somebody can be caught."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from cardtable.referee.guidance import Call, Offer
from cardtable.referee.moves import calls
from cardtable.referee.on_table.table_round import TableRound
from cardtable.session.session import Session
from cardtable.session.settings import Pace
from cardtable.table.model.seats import Player

# The seconds before a computer catches at a steady pace, and how the other paces stretch them.
CATCH_AFTER = {Player.EASY: 5.0, Player.NORMAL: 3.5, Player.HARD: 2.8}
_STRETCH = {Pace.SLOW: 1.6, Pace.STEADY: 1.0, Pace.QUICK: 0.8}


class _Planned(NamedTuple):
    due: float
    seat: int
    word: str


class CallTiming:
    """A chance to catch is timed from when it opens, however many calls are made meanwhile.

    No other move is to be made for anybody before `held_until`.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._opened: dict[Hashable, float] = {}
        self._planned: list[_Planned] = []
        self._situation: object = None
        self.held_until = -math.inf

    def restart(self) -> None:
        """Time in which nobody could press anything does not count."""
        self._opened, self._situation = {}, None

    def due(self, now: float, pace: Pace) -> tuple[int, Call] | None:
        """The call that a computer makes now, and its seat."""
        if (situation := (self._session.revision, pace)) != self._situation:
            self._situation = situation
            self._plan(now, _STRETCH[pace])
        first = min(self._planned, default=None)
        return (first.seat, Call(first.word)) if first and now >= first.due else None

    def _plan(self, now: float, stretch: float) -> None:
        round, before = self._session.round, self._opened
        self._opened, self._planned, self.held_until = {}, [], -math.inf
        if round is None:
            return

        def opened(catch: Offer) -> float:
            chance = self._session.decision(None), catch.target
            return self._opened.setdefault(chance, before.get(chance, now))

        open_calls = calls.offers(round)
        seats = [round.table.seat(seat) for seat in open_calls]
        for catch in (call for seat in seats if seat.person for call in open_calls[seat.id]):
            if catch.target is not None:
                self.held_until = max(self.held_until, opened(catch) + _longest(round) * stretch)
        people_until = self.held_until
        for seat in (seat for seat in seats if not seat.person):
            if call := calls.by_computer(round, seat.id):
                due = now
                if call.target is not None:
                    due = max(people_until, opened(call) + CATCH_AFTER[seat.player] * stretch)
                self._planned.append(_Planned(due, seat.id, call.id))
        if self._planned:
            self.held_until = max(self.held_until, min(self._planned).due)


def _longest(round: TableRound) -> float:
    """A person has as long to catch as the slowest computer at the table takes."""
    levels = (round.table.seat(seat).player for seat in round.seats)
    waits = (CATCH_AFTER[level] for level in levels if level in CATCH_AFTER)
    return max(waits, default=CATCH_AFTER[Player.NORMAL])
