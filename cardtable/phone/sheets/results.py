"""Keeps each phone's latest result, so that it can be read after the table has gone on."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine.presentation import Shown
from cardtable.phone import from_phone, to_phone
from cardtable.referee.guidance import Guidance
from cardtable.session.recorded_round import RecordedRound, at_the_table
from cardtable.session.session import Session
from cardtable.table.model.piles import Sorting


class Kept(Struct):
    """A seat's result, its round if that can be reviewed, and what it was offered at the end."""

    result: to_phone.Result
    played: RecordedRound | None
    seats: tuple[int, ...]
    onward: str
    decision: int
    sorting: Sorting | None


class Results:
    """A result is kept until the next one, unless undo takes the end of its round back."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._kept: dict[int, Kept] = {}
        self._count = 0
        self._ended: object = None

    def kept(self, seat: int, number: int) -> Kept | None:
        found = self._kept.get(seat)
        return found if found and found.result.number == number else None

    def latest(self, seat: int) -> to_phone.Result | None:
        return found.result if (found := self._kept.get(seat)) else None

    def follow(self) -> None:
        """Call this after each change. It serves the phones that are away too."""
        session, now = self._session, self._session.round
        guidance = {seat: session.guidance(seat) for seat in session.phone_seats}
        ended = {seat: each for seat, each in guidance.items() if each and each.result}
        self._kept = {seat: kept for seat, kept in self._kept.items() if seat in guidance}
        if now and ended:
            if self._ended != (ending := (now.referee.sheet, now.referee.record)):
                self._ended, self._count = ending, self._count + 1
            played = None if now.referee.lesson else at_the_table(session)
            for seat, each in ended.items():
                own = played and seat in now.seats and replace(played, seat=now.seats.index(seat))
                self._keep(seat, each, own or None, now.seats)
        elif self._ended:
            self._ended = None
            if session.history.can_redo:
                self._kept.clear()

    def _keep(
        self, seat: int, guidance: Guidance, played: RecordedRound | None, seats: tuple[int, ...]
    ) -> None:
        told, before = guidance.result, self.kept(seat, self._count)
        assert told, "only a finished round is kept"
        standings = told.standings
        result = to_phone.Result(
            self._count,
            told.title,
            told.detail,
            standings.fortune([seat] if seat in seats else []),
            standings.winners,
            shown(told.hands),
            standings.tallies,
            standings.target,
            standings.lowest_wins,
            guidance.pegs,
            reviewable=played is not None,
            unread=not told.brief and (before is None or before.result.unread),
        )
        decision, hand = self._session.decision(seat), self._session.snapshot.table.pile(seat)
        self._kept[seat] = Kept(result, played, seats, told.onward.id, decision, hand.sorting)

    def mark_read(self, seat: int, number: int) -> None:
        if kept := self.kept(seat, number):
            kept.result = replace(kept.result, unread=False)

    def already_went_on(self, seat: int, act: from_phone.Offer) -> bool:
        """Whether this asks for the deal that somebody else has just had."""
        kept = self._kept.get(seat)
        asked = kept is not None and (act.id, act.decision) == (kept.onward, kept.decision)
        return asked and self._ended is None


def shown(rows: Iterable[Shown]) -> tuple[to_phone.Shown, ...]:
    return tuple(
        to_phone.Shown(
            row.seat,
            tuple(map(to_phone.Face.of, row.cards)),
            row.sum,
            row.won,
            row.groups,
            row.items,
        )
        for row in rows
    )
