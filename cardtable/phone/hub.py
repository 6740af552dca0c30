"""Joins phones to a session. The server's thread only fills a queue; all else happens in `tick`."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Protocol

from msgspec import Struct, field
from msgspec.structs import replace

from cardtable.engine.presentation import Effect
from cardtable.engine.record import RecordError
from cardtable.phone import from_phone, to_phone
from cardtable.phone.acts import PRIVATE, Acts
from cardtable.phone.gallery import Gallery
from cardtable.phone.lag import Lag
from cardtable.phone.seat_claims import Outcome, SeatClaims
from cardtable.phone.sheets.history import Histories
from cardtable.phone.sheets.results import Results
from cardtable.phone.sheets.review import OwnReview
from cardtable.phone.to_phone import Claim
from cardtable.phone.view import presentation
from cardtable.phone.web.browser_language import language_for
from cardtable.phone.web.deck import CORNERS
from cardtable.refusal import Refusal
from cardtable.session.background.reviews import Reviews
from cardtable.session.background.thinker import Thinker
from cardtable.session.session import Session
from cardtable.session.snapshot import Step
from cardtable.text import Message, Words
from cardtable.text.language import Language, with_english_corners

MOST_PER_TICK = 16
MOST_MALFORMED = 5
_SEAT_GONE = Message("Your seat was given up at the table. Choose one to play on.")
_WITHHELD = Message("The table did not give you that seat.")
_NOT_WAITING = Message("That seat is not waiting for its phone.")
_MALFORMED = Message("The table did not understand that.")
_NO_REVIEW = Message("This round cannot be reviewed.")
_CODES = range(10, 100)


class Link(Protocol):
    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class _Phone(Struct):
    token: str = ""
    tab: str = ""
    language: Language | None = None
    claim: Claim | None = None
    note: Words = ""
    shown: str = ""
    malformed: int = 0
    greeted: bool = False
    result: to_phone.Result | None = None
    review: OwnReview | None = None
    # A hint that it is waiting for: the `seq` of the act, and the number of the decision.
    hint: tuple[int, int] | None = None
    lag: Lag = field(default_factory=Lag)


class Hub:
    """The window sets `guided` (whether to show highlights, and prompts), `coaches` (whether
    to give hints), `warns` (whether to query a blunder) and `english_corners`.

    `changes` counts the phones that have come, sat down, asked for a seat or gone.
    """

    def __init__(
        self,
        session: Session,
        wake: Callable[[], None],
        thinker: Thinker,
        reviews: Reviews,
        home: Path | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.gallery = Gallery(home)
        self.guided, self.coaches, self.warns = (True, True), True, False
        self.english_corners = False
        self.changes = 0
        self._session, self._wake, self._clock = session, wake, clock
        self._thinker, self._reviews = thinker, reviews
        self._seats, self._results = SeatClaims(session, self._keep_step), Results(session)
        self._histories = Histories(session)
        self._acts = Acts(session, self._keep_step, thinker, self._results)
        self._inbox: SimpleQueue[tuple[Link, str | None]] = SimpleQueue()
        self._phones: dict[Link, _Phone] = {}
        self._steps: list[Step] = []
        self._published: object = None
        session.take_effects()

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

    @property
    def claims(self) -> list[Claim]:
        """The requests for a seat that await the table's answer."""
        return [phone.claim for phone in self._phones.values() if phone.claim]

    def answer(self, claim: Claim, granted: bool) -> None:
        self._drop_stale_claims()
        for link, phone in self._phones.items():
            if phone.claim == claim and granted:
                self._greet(link, phone, self._seats.hand_over(claim.seat))
            elif phone.claim == claim:
                phone.claim, phone.note = None, _WITHHELD
                self._seats.withhold(claim.seat)
        self.changes += 1

    def tick(self) -> list[Step]:
        """Act on what has arrived, tell each phone what it may now see, and return the steps."""
        self._acts.look_ahead(self.connected if self.coaches else (), self.warns)
        for _ in range(min(MOST_PER_TICK, self._inbox.qsize())):
            self._handle(*self._inbox.get())
        self.publish()
        waits = (phone.lag.wait(self._clock()) for phone in self._phones.values() if phone.token)
        self._session.races.phone_lag = max(waits, default=0.0)
        for link, phone in self._phones.items():
            self._send_the_hint(link, phone)
            self._carry_on_reviewing(link, phone)
        steps, self._steps = self._steps, []
        return steps

    def news(self) -> list[Words]:
        """What the room has not yet been told."""
        news, self._seats.news = self._seats.news, []
        return news

    def publish(self) -> None:
        if self._state != self._published:
            self._seats.name_everybody()
            self._drop_stale_claims()
            self._published = self._state
            self._results.follow()
            self._histories.follow()
            effects = self._session.take_effects()
            for link, phone in self._phones.items():
                self._show(link, phone, effects)
            self.gallery.keep_only({phone.token for phone in self._phones.values()})

    def dismiss(self) -> None:
        for link in self._phones:
            self._send(link, to_phone.Dismissed())

    @property
    def _state(self) -> object:
        races = self._session.races
        racing = races.latest, races.countdown, races.resting, races.looking
        settings = self.guided, self.coaches, self.english_corners
        return self._session.revision, racing, settings, self.changes

    def _encoded(self, link: Link, packet: to_phone.Packet) -> str:
        """In that phone's own language, whatever the window's is."""
        language = self._phones[link].language
        if self.english_corners:
            language = with_english_corners(language)
        return to_phone.encoded(packet, language)

    def _send(self, link: Link, packet: to_phone.Packet) -> None:
        link.send(self._encoded(link, packet))

    def _seat_of(self, phone: _Phone) -> int | None:
        return self._seats.phones.seat_of(phone.token)

    def _show(self, link: Link, phone: _Phone, effects: tuple[Effect, ...] = ()) -> None:
        """Only what differs is sent, so a phone cannot tell that another sorted its hand."""
        session, seat = self._session, self._seat_of(phone)
        if not phone.greeted:
            return
        shown: to_phone.Packet
        if seat is None:
            if phone.token:
                self.changes += 1
                phone.token, phone.note = "", _SEAT_GONE
            shown = self._seats.lobby(self.connected, phone.note, phone.claim)
        else:
            away = session.phone_seats - self.connected
            known = presentation.SeatKnowledge.of(session, seat, self.guided, away, self.coaches)
            self.gallery.show(phone.token, known.view)
            since = self._histories.since(seat)
            shown = replace(presentation.seat_view(known), since=since, corners=CORNERS)
            if shown.race:
                phone.lag.sent(max(prize.chance for prize in shown.race.prizes), self._clock())
        if (text := self._encoded(link, shown)) != phone.shown:
            if effects and seat is not None:
                self._send(link, to_phone.Effects(effects))
            phone.shown = text
            link.send(text)
        if seat is not None and (result := self._results.latest(seat)) != phone.result:
            phone.result = result
            self._send(link, to_phone.Ending(result))

    def _start_reviewing(self, link: Link, phone: _Phone, seat: int, number: int) -> None:
        kept, session = self._results.kept(seat, number), self._session
        # Once play has gone on, it may be with the same deal.
        all_hands = session.options.show_hands and session.finished and not session.options.locked
        phone.review = None
        if kept and kept.played:
            with suppress(RecordError):
                phone.review = OwnReview(seat, kept, self._reviews, all_hands=all_hands)
        if phone.review is None:
            self._send(link, to_phone.Review(number, _NO_REVIEW, ()))

    def _carry_on_reviewing(self, link: Link, phone: _Phone) -> None:
        if (review := phone.review) is None:
            return
        if review.seat != self._seat_of(phone) or not self._results.kept(
            review.seat, review.number
        ):
            phone.review = None
        elif packet := review.advance(self._thinker):
            self._send(link, packet)

    def _handle(self, link: Link, text: str | None) -> None:
        if text is None:
            self._phones.pop(link, None)
            self.changes += 1
            return
        phone, packet = self._phones.setdefault(link, _Phone()), from_phone.decode(text)
        seat = self._seat_of(phone)
        match packet:
            case from_phone.Ping():
                self._send(link, to_phone.Pong())
            case from_phone.Painted(chance):
                phone.lag.painted(chance, self._clock())
            case from_phone.Miss(place):
                if seat is not None:
                    self._acts.miss(seat, place)
            case from_phone.Hello(token, tab):
                phone.tab, phone.language = tab, language_for(packet.language)
                self._greet(link, phone, token or "")
            case from_phone.Sit() if seat is None:
                issued = self._seats.sit(packet.seat, packet.name)
                if isinstance(issued, Refusal):
                    self._send(link, to_phone.Refused(None, issued.words))
                else:
                    self._greet(link, phone, issued)
            case from_phone.Claim() if seat is None:
                self._claim(link, phone, packet.seat)
            case from_phone.Leave() if seat is not None:
                if refusal := self._seats.leave(seat):
                    self._send(link, to_phone.Refused(None, refusal.words))
                else:
                    phone.note = ""
                    self._greet(link, phone, "")
            case from_phone.History() if seat is not None:
                self._send(link, self._histories.whole(seat))
            case from_phone.Read(number) if seat is not None:
                self._results.mark_read(seat, number)
                self._show(link, phone)
            case from_phone.Review(number) if seat is not None:
                self._start_reviewing(link, phone, seat, number)
            case from_phone.Try() if seat is not None:
                if phone.review and phone.review.number == packet.result:
                    phone.review.take(packet)
            case from_phone.Act() if seat is not None:
                self._act(link, phone, seat, packet)
            case _:
                phone.malformed += 1
                self._send(link, to_phone.Refused(None, _MALFORMED))
                if phone.malformed >= MOST_MALFORMED:
                    link.close()

    def _act(self, link: Link, phone: _Phone, seat: int, act: from_phone.Act) -> None:
        taken = len(self._steps)
        reply = self._acts.reply_to(act, seat, phone.tab, self.coaches)
        moves = (step for step in self._steps[taken:] if not step.quiet and step.caller is None)
        if any(moves) and not isinstance(act, PRIVATE):
            self._histories.mark(seat)
        self.publish()
        if phone.hint:  # Whatever a phone does next ends its wait.
            self._send(link, to_phone.Done(phone.hint[0]))
        phone.hint = None if reply else (act.seq, self._session.decision(seat))
        if reply:
            self._send(link, reply)

    def _send_the_hint(self, link: Link, phone: _Phone) -> None:
        seat = self._seat_of(phone)
        if phone.hint and seat is not None and (reply := self._acts.hint_for(seat, *phone.hint)):
            phone.hint = None
            self._send(link, reply)

    def _greet(self, link: Link, phone: _Phone, token: str) -> None:
        phone.token, phone.shown, phone.greeted, phone.claim = token, "", True, None
        phone.result = phone.review = phone.hint = None
        self.changes += 1
        if (seat := self._seat_of(phone)) is not None:
            self._seats.name_everybody()
            self._histories.follow()
            self._send(link, to_phone.Seated(token, self._acts.heard(seat, phone.tab)))
        self._show(link, phone)

    def _claim(self, link: Link, phone: _Phone, seat: int | None) -> None:
        if seat is None:
            phone.claim = None
        elif seat in self._seats.to_ask_for(self.connected):
            unused = set(_CODES) - {claim.code for claim in self.claims}
            phone.claim, phone.note = Claim(seat, secrets.choice(list(unused))), ""
        else:
            self._send(link, to_phone.Refused(None, _NOT_WAITING))
        self.changes += 1

    def _drop_stale_claims(self) -> None:
        """A claim ends when the seat's own phone comes back, or the seat is open to all or gone."""
        for phone in self._phones.values():
            if phone.claim and phone.claim.seat not in self._seats.to_ask_for(self.connected):
                phone.claim = None
                self.changes += 1

    def _keep_step(self, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Step):
            self._steps.append(outcome)
        return outcome
