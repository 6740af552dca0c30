"""Carries out a seated phone's acts, each of them once."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from cardtable.engine.rules.moves import Question
from cardtable.phone import from_phone, to_phone
from cardtable.phone.commands import (
    MOVED_ON,
    command_for,
    first_play_point,
    needs_a_play_point,
    offered_call,
    offered_race,
)
from cardtable.phone.seat_claims import Outcome
from cardtable.phone.sheets import rules_page
from cardtable.phone.sheets.results import Results
from cardtable.phone.view import presentation
from cardtable.refusal import Refusal
from cardtable.session.background.adviser import Adviser, Misgiving
from cardtable.session.background.thinker import Thinker
from cardtable.session.phones import Phones, PhoneSeat
from cardtable.session.races import Entry
from cardtable.session.session import Session
from cardtable.table.model.action import Action
from cardtable.text import Message

_MOST_TABS = 256
_COACH_OFF = Message("The coach is off, in the table’s settings.")
_NO_HINT = Message("Hints come from the referee, on your turn.")
_TOO_LATE = Message("Nearly! Somebody was just a little quicker.")
_AT_THE_TABLE = Refusal("The table is locked, so that is done on its screen.")
_NO_TURNS = Refusal("A check only passes the turn, and this table does not pass turns.")
# Undo at the table passes over these, and takes back the last move that everybody saw.
PRIVATE = (from_phone.Sort, from_phone.Reorder, from_phone.Rename, from_phone.StopLooking)
_MOVES = (from_phone.Play, from_phone.Offer, from_phone.Draw)


class Acts:
    """Each command's outcome is passed through `witness`, so that the window can show it."""

    def __init__(
        self,
        session: Session,
        witness: Callable[[Outcome], Outcome],
        thinker: Thinker,
        results: Results,
    ) -> None:
        self._session, self._witness = session, witness
        self._adviser, self._results, self._warns = Adviser(session, thinker), results, False
        self._tabs: dict[tuple[str, str], int] = {}

    @property
    def _phones(self) -> Phones:
        assert self._session.phones, "a hub lives only while phones are in use"
        return self._session.phones

    def look_ahead(self, seats: Collection[int], warns: bool) -> None:
        """Search these seats' positions while they think. The coach `warns` them, or nobody."""
        self._warns = warns
        self._adviser.look_ahead(sorted(seats), warns)

    def hint_for(self, seat: int, seq: int, decision: int) -> to_phone.Reply | None:
        """None until it is ready. If the decision passes first, there is nothing to say."""
        now = self._session.round
        if not (now and seat in now.actors and decision == self._session.decision(seat)):
            return to_phone.Done(seq)
        if (hint := self._adviser.hint(seat)) is None:
            return None
        offer = hint.offer
        return to_phone.Hint(
            seq, hint.text, offer.pile, offer.positions, offer.target, offer.answer, offer.id
        )

    def heard(self, seat: int, tab: str) -> int:
        """The `seq` of a tab's last act. A new or nameless tab carries on from its seat's."""
        held = self._phones.seats[seat]
        if not tab:
            return held.seq
        if len(self._tabs) > _MOST_TABS:
            del self._tabs[next(iter(self._tabs))]
        return self._tabs.setdefault((held.token, tab), held.seq)

    def reply_to(
        self, act: from_phone.Act, seat: int, tab: str, coaches: bool
    ) -> to_phone.Reply | None:
        """None for a hint that is not ready: ask `hint_for` until it is."""
        session, held, seq = self._session, self._phones.seats[seat], act.seq
        if seq <= self.heard(seat, tab):
            return to_phone.Done(seq)
        self._tabs[held.token, tab] = seq
        session.use_phones(self._phones.with_seat(seat, PhoneSeat(held.token, max(seq, held.seq))))
        if isinstance(act, from_phone.Rules):
            return rules_page.rules(session, seat, seq)
        if isinstance(act, from_phone.Hint):
            if not coaches:
                return to_phone.Refused(seq, _COACH_OFF)
            if session.round is None or seat not in session.round.actors:
                return to_phone.Refused(seq, _NO_HINT)
            return self.hint_for(seat, seq, session.decision(seat))
        if isinstance(act, from_phone.CallOut) and not offered_call(
            act, seat, session.guidance(seat)
        ):
            return to_phone.Late(seq, _TOO_LATE)
        if isinstance(act, from_phone.Enter):
            return self._enter(act, seat)
        if isinstance(act, from_phone.Offer) and self._results.already_went_on(seat, act):
            return to_phone.Done(seq)
        match self._carry_out(act, seat):
            case Misgiving(move, why):
                return to_phone.Misgiving(seq, move, why)
            case Refusal(words=words):
                return to_phone.Refused(seq, words)
            case Question(text, answers, detail):
                hinted = coaches and any(answer.hint for answer in answers)
                advised = self._adviser.advised(seat, answers) if hinted else None
                return to_phone.Question(
                    seq, text, advised or presentation.unadvised(answers), detail
                )
        return to_phone.Done(seq)

    def miss(self, seat: int, place: int) -> None:
        """One for a place that is not in the seat's rack is dropped."""
        session = self._session
        if any(rack.seat == seat and place in rack.places for rack in session.arrangement.racks):
            for card in session.view().by_id[place].cards:
                session.races.miss(seat, card, session.races.phone_lag)

    def _enter(self, act: from_phone.Enter, seat: int) -> to_phone.Reply:
        """One for a card that has gone is dropped, and costs nothing."""
        session, offer = self._session, offered_race(act, seat, self._session.guidance(seat))
        if offer is None:
            return to_phone.Late(act.seq, _TOO_LATE)
        entry = session.enter(offer.request, seat, seen=act.chance, reaction=act.reaction / 1000)
        if isinstance(entry, Refusal):
            return to_phone.Late(act.seq, entry.words)
        # If it is on offer and yet no entry, a lesson has something to say to it.
        outcome = entry or self._witness(session.act(offer.request, seat))
        if isinstance(outcome, Refusal):
            return to_phone.Refused(act.seq, outcome.words)
        return to_phone.Done(act.seq)

    def _carry_out(self, act: from_phone.Act, seat: int) -> Outcome | Misgiving | Entry:
        session = self._session
        if isinstance(act, from_phone.Offer) and act.decision != session.decision(seat):
            return Refusal(MOVED_ON)
        if isinstance(act, from_phone.Check) and not session.passes_turns:
            return _NO_TURNS
        if isinstance(act, from_phone.Sort) and act.by is None:
            act = replace(act, by=session.next_sort(seat).order)
        to_the_point = isinstance(act, from_phone.Play) and act.pile is None and act.onto is None
        if to_the_point and not session.refereed and needs_a_play_point(session.view(), seat):
            self._witness(session.act(first_play_point(session.view())))
        command = command_for(act, seat, session.phone_view(seat), session.guidance(seat))
        if isinstance(command, Refusal):
            return command
        if session.options.locked and isinstance(command, Action) and command.sweeping:
            return _AT_THE_TABLE
        answers = act.answers if isinstance(act, from_phone.Play | from_phone.Offer) else ()
        # No act goes round a race. One that gives no time is timed as it arrives.
        if entry := session.enter(command, seat, answers):
            return entry
        warned = self._warns and isinstance(act, _MOVES) and not act.sure
        if warned and (misgiving := self._adviser.misgiving(command, seat, answers)):
            return misgiving
        private = isinstance(act, PRIVATE)
        return self._witness(session.act(command, seat, answers, automatic=private))
