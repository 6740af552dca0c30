"""Which seats a phone may have, and giving it one."""

import secrets
from collections.abc import Callable, Collection

from cardtable.engine.moves import Question
from cardtable.engine.presentation import YOU
from cardtable.phone import outgoing
from cardtable.refusal import Refusal
from cardtable.session.phones import Phones, PhoneSeat
from cardtable.session.session import Session
from cardtable.session.snapshot import Step
from cardtable.table.seats import Guest, clean_name, default_name, name_key
from cardtable.table.setting import AddSeat, RenameSeat

Outcome = Step | Question | Refusal


class Seating:
    """`witness` is given the outcome of each command, and returns it."""

    def __init__(self, session: Session, witness: Callable[[Outcome], Outcome]) -> None:
        self._session, self._witness = session, witness

    @property
    def phones(self) -> Phones:
        assert self._session.phones, "a hub lives only while phones are in use"
        return self._session.phones

    def free(self) -> set[int]:
        seats = self._session.view().seats
        return {seat.id for seat in seats if seat.person and self.phones.is_free(seat.id)}

    def away(self, connected: Collection[int]) -> set[int]:
        """The seats that are held by a phone which is not connected."""
        held = (seat for seat in self.phones.seats if not self.phones.is_free(seat))
        return {seat for seat in held if seat not in connected}

    def lobby(
        self, connected: Collection[int], note: str, claim: outgoing.Claim | None
    ) -> outgoing.Lobby:
        free, away = self.free(), self.away(connected)
        can_add = self._session.allows(AddSeat(), None)
        if not (free or away or can_add or note):
            note = "No seat is free. Ask at the table for one to be freed."
        seats = tuple(
            outgoing.LobbySeat(seat.id, seat.number, seat.name, seat.id in free, seat.id in away)
            for seat in self._session.view().seats
        )
        return outgoing.Lobby(seats, can_add, note, claim)

    def sit(self, seat: int | None, wanted: str) -> str | Refusal:
        """Take a free seat or, with None, add one. Returns its token."""
        session, name = self._session, clean_name(wanted)
        outcome: Outcome | None = None
        if name and session.snapshot.table.free_name(name, seat) != name:
            return Refusal(f"Another seat is called {name}: take that one, or another name.")
        if seat is None:
            outcome = self._witness(session.act(AddSeat(Guest(name))))
            seat = session.view().seats[-1].id
        elif seat not in self.free():
            return Refusal("Somebody has that seat: choose another.")
        elif name and name != self._name(seat):
            if session.options.locked:
                return Refusal("Names stay as they are while the table is locked: leave yours out.")
            outcome = self._witness(session.act(RenameSeat(seat, name), automatic=True))
        if isinstance(outcome, Refusal):
            return outcome
        token = self._issue(seat)
        self.name_everybody()
        self._session.record(f"{self._name(seat)} joined by phone.")
        return token

    def hand_over(self, seat: int) -> str:
        """The seat's old phone is shut out. Returns the new one's token."""
        token = self._issue(seat)
        self._session.record(f"The table let another phone take {self._whose(seat)} seat.")
        return token

    def withhold(self, seat: int) -> None:
        self._session.record(f"A phone asked for {self._whose(seat)} seat, and the table said no.")

    def leave(self, seat: int) -> None:
        self._session.record(f"A phone left {self._whose(seat)} seat.")
        self._session.use_phones(self.phones.with_seat(seat, PhoneSeat()))

    def name_everybody(self) -> None:
        """A seat called "You" gets a name if somebody else's phone could read of it."""
        session, table = self._session, self._session.snapshot.table
        for seat in table.seats:
            company = any(other.person for other in table.seats if other is not seat)
            if company and name_key(seat.name) == name_key(YOU):
                name = table.free_name(default_name(seat.player, seat.number), seat.id)
                self._witness(session.act(RenameSeat(seat.id, name), automatic=True))

    def _issue(self, seat: int) -> str:
        token = secrets.token_urlsafe(18)
        self._session.use_phones(self.phones.with_seat(seat, PhoneSeat(token)))
        return token

    def _name(self, seat: int) -> str:
        return self._session.snapshot.table.seat(seat).name

    def _whose(self, seat: int) -> str:
        return self._session.snapshot.table.seat(seat).possessive
