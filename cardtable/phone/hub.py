"""Joins phones to a session. The server's thread only fills a queue; all else happens in `tick`."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from queue import SimpleQueue
from typing import Protocol

from msgspec import Struct

from cardtable.engine.moves import Question
from cardtable.phone import messages, outgoing, presentation
from cardtable.phone.commands import MOVED_ON, command_for, first_play_point, played_to
from cardtable.refusal import Refusal
from cardtable.session.files import encode
from cardtable.session.phones import Phones, PhoneSeat
from cardtable.session.session import Session
from cardtable.session.snapshot import Step
from cardtable.table.seats import Guest, clean_name
from cardtable.table.setting import AddSeat, RenameSeat

MOST_PER_TICK = 16
MOST_MALFORMED = 5
_SEAT_GONE = "Your seat was given up at the table. Choose one to play on."


class Link(Protocol):
    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class _Phone(Struct):
    token: str = ""
    note: str = ""
    shown: str = ""
    malformed: int = 0
    greeted: bool = False


class Hub:
    """`guided` is whether to show highlights, and whether to show prompts.

    `changes` counts the phones that have come, sat down or gone.
    """

    def __init__(self, session: Session, wake: Callable[[], None]) -> None:
        self.guided = (True, True)
        self.changes = 0
        self._session, self._wake = session, wake
        self._inbox: SimpleQueue[tuple[Link, str | None]] = SimpleQueue()
        self._phones: dict[Link, _Phone] = {}
        self._steps: list[Step] = []
        self._published: object = None

    def receive(self, link: Link, text: str | None) -> None:
        """Safe from any thread. None means that the link has ended."""
        self._inbox.put((link, text))
        self._wake()

    @property
    def connected(self) -> frozenset[int]:
        seats = (self._seat_of(phone) for phone in self._phones.values())
        return frozenset(seat for seat in seats if seat is not None)

    @property
    def reached(self) -> bool:
        """Whether any phone is through to the table, seated or not."""
        return bool(self._phones)

    def tick(self) -> list[Step]:
        """Act on what has arrived, tell each phone what it may now see, and return the steps."""
        for _ in range(min(MOST_PER_TICK, self._inbox.qsize())):
            self._handle(*self._inbox.get())
        self.publish()
        steps, self._steps = self._steps, []
        return steps

    def publish(self) -> None:
        state = self._session.revision, self.guided, self.changes
        if state != self._published:
            self._published = state
            for link, phone in self._phones.items():
                self._show(link, phone)

    def dismiss(self) -> None:
        for link in self._phones:
            _send(link, outgoing.Dismissed())

    @property
    def _seating(self) -> Phones:
        assert self._session.phones, "a hub lives only while phones are in use"
        return self._session.phones

    def _seat_of(self, phone: _Phone) -> int | None:
        return self._seating.seat_of(phone.token)

    def _show(self, link: Link, phone: _Phone) -> None:
        """Only what differs is sent, so a phone cannot tell that another sorted its hand."""
        session, seat = self._session, self._seat_of(phone)
        if not phone.greeted:
            return
        shown: outgoing.Message
        if seat is None:
            if phone.token:
                self.changes += 1
                phone.token, phone.note = "", _SEAT_GONE
            can_add = session.allows(AddSeat(), None)
            shown = presentation.lobby(session.view(), self._free(), can_add, phone.note)
        else:
            shown = presentation.seat_view(self._outlook(seat))
        if (text := encode(shown).decode()) != phone.shown:
            phone.shown = text
            link.send(text)

    def _outlook(self, seat: int) -> presentation.Outlook:
        session, (highlights, prompts) = self._session, self.guided
        return presentation.Outlook(
            seat,
            session.phone_view(seat),
            session.guidance(seat),
            session.arrangement,
            session.decision(seat),
            session.title,
            latest=session.log[-1] if session.log else "",
            uses_hands=session.uses_hands,
            highlights=highlights,
            prompts=prompts,
            away=session.phone_seats - self.connected,
        )

    def _free(self) -> list[int]:
        seats = self._session.view().seats
        return [seat.id for seat in seats if seat.person and self._seating.is_free(seat.id)]

    def _handle(self, link: Link, text: str | None) -> None:
        if text is None:
            self._phones.pop(link, None)
            self.changes += 1
            return
        phone, message = self._phones.setdefault(link, _Phone()), messages.decode(text)
        seat = self._seat_of(phone)
        match message:
            case messages.Ping():
                _send(link, outgoing.Pong())
            case messages.Hello(token):
                self._greet(link, phone, token or "")
            case messages.Sit() if seat is None:
                self._sit(link, phone, message)
            case messages.Leave() if seat is not None:
                self._session.use_phones(self._seating.with_seat(seat, PhoneSeat()))
                phone.note = ""
                self._greet(link, phone, "")
            case messages.Act() if seat is not None:
                reply = self._act(message, seat)
                self.publish()
                _send(link, reply)
            case _:
                phone.malformed += 1
                _send(link, outgoing.Refused(None, "The table did not understand that."))
                if phone.malformed >= MOST_MALFORMED:
                    link.close()

    def _greet(self, link: Link, phone: _Phone, token: str) -> None:
        phone.token, phone.shown, phone.greeted = token, "", True
        self.changes += 1
        if (seat := self._seat_of(phone)) is not None:
            _send(link, outgoing.Seated(token, self._seating.seats[seat].seq))
        self._show(link, phone)

    def _sit(self, link: Link, phone: _Phone, wish: messages.Sit) -> None:
        session, seat, name = self._session, wish.seat, clean_name(wish.name)
        outcome: object = None
        if any(s.id != seat and s.name.casefold() == name.casefold() for s in session.view().seats):
            outcome = Refusal(f"Another seat is called {name}: take that one, or another name.")
        elif seat is None:
            outcome = self._take(session.act(AddSeat(Guest(name))))
            seat = session.view().seats[-1].id
        elif seat not in self._free():
            outcome = Refusal("Somebody has that seat: choose another.")
        elif name:
            self._take(session.act(RenameSeat(seat, name), automatic=True))
        if isinstance(outcome, Refusal):
            _send(link, outgoing.Refused(None, outcome.reason))
            return
        token, sitter = secrets.token_urlsafe(18), session.view().seat(seat)
        assert sitter
        session.log.append(f"{sitter.name} joined by phone.")
        session.use_phones(self._seating.with_seat(sitter.id, PhoneSeat(token)))
        self._greet(link, phone, token)

    def _act(self, act: messages.Act, seat: int) -> outgoing.Reply:
        session, held, seq = self._session, self._seating.seats[seat], act.seq
        if seq <= held.seq:
            return outgoing.Done(seq)
        session.use_phones(self._seating.with_seat(seat, PhoneSeat(held.token, seq)))
        if isinstance(act, messages.Hint):
            hint = session.hint(seat)
            if hint is None:
                return outgoing.Refused(seq, "Hints come from the referee, on your turn.")
            offer = hint.offer
            return outgoing.Hint(seq, hint.text, offer.pile, offer.positions, offer.target)
        match self._carry_out(act, seat):
            case Refusal(reason=reason):
                return outgoing.Refused(seq, reason)
            case Question(text, answers, detail):
                return outgoing.Question(seq, text, answers, detail)
        return outgoing.Done(seq)

    def _carry_out(self, act: messages.Act, seat: int) -> Step | Question | Refusal:
        session = self._session
        if isinstance(act, messages.Offer) and act.decision != session.decision(seat):
            return Refusal(MOVED_ON)
        freely_played = isinstance(act, messages.Play) and act.pile is None and not session.refereed
        if freely_played and played_to(session.view(), seat) is None:
            self._take(session.act(first_play_point(session.view())))
        command = command_for(act, seat, session.phone_view(seat), session.guidance(seat))
        if isinstance(command, Refusal):
            return command
        answers = act.answers if isinstance(act, messages.Play | messages.Offer) else ()
        # Undo at the table means the last move that the table saw, not somebody's tidying.
        private = isinstance(act, messages.Sort | messages.Reorder)
        return self._take(session.act(command, seat, answers, automatic=private))

    def _take(self, outcome: Step | Question | Refusal) -> Step | Question | Refusal:
        if isinstance(outcome, Step):
            self._steps.append(outcome)
        return outcome


def _send(link: Link, message: outgoing.Message) -> None:
    link.send(encode(message).decode())
