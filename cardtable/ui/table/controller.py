"""Sends the window's commands to the session, and shows what comes of each.

A tap travels from `input/pointers.py` through `input/touch.py` and `input/taps.py` to a function
in `commands/`, which calls `TableController.act`.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardtable.engine.rules.moves import Answer, Question
from cardtable.referee.guidance import Call, Send
from cardtable.refusal import Refusal
from cardtable.session.background.thinker import Thinker
from cardtable.session.lock import LOCKED
from cardtable.session.session import Session
from cardtable.session.settings import Coach
from cardtable.session.snapshot import Command, DealFreely, Step
from cardtable.table.actions.card_moves import MoveCards
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat
from cardtable.table.actions.shows_and_looks import LookAt
from cardtable.table.model.action import Action
from cardtable.table.model.table import DealOrder
from cardtable.text import Message, Words
from cardtable.ui.stage import Layer, Stage
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.help.winnable_deals import WinnableDeals
from cardtable.ui.table.state.confirmation import confirm
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.table.state.questions import PromptArea, QuestionPanel, RowQuestion, which_seat

if TYPE_CHECKING:
    from cardtable.ui.table.help.coach import CoachCheck

_MOST_IN_A_ROW = 4


class TableController(TableDisplay):
    """A display that can also send commands, and ask the questions that they need answered."""

    def __init__(
        self, stage: Stage, session: Session, thinker: Thinker, *, resumed: bool, just_dealt: bool
    ) -> None:
        super().__init__(stage, session, thinker, resumed)
        self._coach: CoachCheck | None = None
        self.winnable_deals = WinnableDeals(self, thinker, just_dealt)
        # What was last chosen on the Take and Deal panels, which they offer again.
        self.last_take: Words = ""
        self.last_deal: DealOrder | None = None

    @property
    def coach(self) -> "CoachCheck | None":
        """There is one only while it is set to warn of blunders, under the referee."""
        if self.stage.settings.coach is not Coach.WARNS or not self.session.refereed:
            return None
        if self._coach is None:
            from cardtable.ui.table.help.coach import CoachCheck  # Kept out of launch.

            self._coach = CoachCheck(self)
        return self._coach

    def look_ahead(self) -> None:
        """Search the position of each person who is to act here, if they may ask for advice."""
        self.awaited.tick(self.stage.now)
        public = self.session.guidance(None)
        if public and self.coaches and not self.stage.hidden:
            seats = sorted(
                filter(self.privacy.may_open, public.actors), key=lambda seat: seat != self.acting
            )
            self.adviser.look_ahead(seats, warns=self.coach is not None)

    def act(self, command: Command, seat: int | None = None, answers: Sequence[str] = ()) -> bool:
        """Send a command, unless it must wait for something. Return whether it was carried out."""
        send = partial(self._send, command, seat, answers)
        if self.winnable_deals.takes_over(command):
            return False
        if self._ends_a_locked_hand(command):
            loss = Message("Everybody’s cards will leave their hands.")
            confirm(self.stage, self.session.options, Message("End this hand"), loss, send)
            return False
        if self.coach and self.coach.holds_back(command, seat, answers, send):
            return False
        return send()

    def _ends_a_locked_hand(self, command: Command) -> bool:
        sweeps = (
            command.sweeping if isinstance(command, Action) else isinstance(command, DealFreely)
        )
        return sweeps and self.session.options.locked and not self.session.refereed

    def _send(self, command: Command, seat: int | None, answers: Sequence[str]) -> bool:
        seat = self.acting if seat is None else seat
        if isinstance(command, Call | Send | MoveCards) and (
            entry := self.session.enter(command, seat, answers)
        ):
            # A refusal needs no words here: the pile, or the cover over it, shows the reason.
            return not isinstance(entry, Refusal)
        decision = self.session.decision(seat)
        match outcome := self.session.act(command, seat, answers):
            case Refusal():
                move = isinstance(command, Call | Send | MoveCards) and outcome is not LOCKED
                self.refuse(outcome, seat, secret=move and seat is not None and self.in_strips)
            case Question():
                self.notices.dismiss()
                self._ask(
                    outcome,
                    lambda key: self.act(command, seat, (*answers, key)),
                    seat,
                    lambda: self.session.decision(seat) == decision,
                    self._hinted_answer(command, outcome),
                )
            case Step() if outcome.caller is not None:
                self.witness(outcome)
            case Step():
                self.notices.dismiss()
                if isinstance(command, Call | Send) or self.session.decision(seat) != decision:
                    self.selection.lower(seat)
                self.witness(outcome)
                if isinstance(command, AddSeat | RemoveSeat) and self.guidance:
                    self.say("", outcome.words)
        return isinstance(outcome, Step)

    def _hinted_answer(self, command: Command, question: Question) -> str | None:
        """The key of the hint's answer, if the question is about the cards that it pointed at."""
        hinted = None if self.in_strips else self.selection.hinted
        if hinted is None or hinted.pile is None or not isinstance(command, Send | MoveCards):
            return None
        same = set(command.picks) == set(self.picks(hinted.pile, hinted.positions))
        return next((a.key for a in question.answers if same and a.key == hinted.answer), None)

    def for_a_seat(self, question: Words, then: Callable[[int], object]) -> None:
        """Call `then` with the acting seat. If there is none, ask which seat is meant."""
        if (seat := self.acting) is None:
            self.ask_whose(question, then)
        else:
            then(seat)

    def ask_whose(
        self,
        text: Words,
        then: Callable[[int], object],
        but: int | None = None,
        among: Collection[int] = (),
        about: Collection[int] = (),
    ) -> None:
        """Ask for a seat. The question goes if the seats change, or a pile that it is `about`."""
        seats = [s for s in self.view.seats if s.id != but and (not among or s.id in among)]
        if len(seats) == 1:
            then(seats[0].id)
            return

        def subject() -> object:
            view = self.session.view()
            return view.seats, [view.by_id.get(pile) for pile in about]

        question = which_seat(text, seats)
        facing, asked = self.acting if but is None else but, subject()
        self._ask(question, lambda key: then(int(key)), facing, lambda: subject() == asked)

    def _ask(
        self,
        question: Question,
        reply: Callable[[str], object],
        seat: int | None,
        stands: Callable[[], bool],
        chosen: str | None = None,
    ) -> None:
        moving = self.session.refereed and question.answers[0].seat is None
        few = moving and len(question.answers) <= _MOST_IN_A_ROW
        if question.answers[0].suit or few or self._goes_with_a_card(question, seat):
            area = partial(self._prompt_area, seat)
            hinted = self.coaches and any(answer.hint for answer in question.answers)
            advise = partial(self._advise, question, seat, stands) if hinted else None
            layer: Layer = RowQuestion(self.stage, self.view, question, reply, area, advise, chosen)
            if self.in_strips:  # To the others, it looks the same as a card that was refused.
                kept = Message("Nothing has been played.")
                self.notices.post(Notice("", kept, True, seat, secret=True), self.stage.now)
        elif self.in_strips and self._is_about_a_card(question, seat):
            # The answers would not fit a strip, and a panel would tell everybody the card.
            many = Refusal("That card fits several piles", "push it out to the one that you want")
            self.refuse(many, seat, secret=True)
            return
        else:
            edge = self.layout.edge_of(seat)
            layer = QuestionPanel(self.stage, self.view, question, reply, edge, chosen)
        self.questions.ask(layer, seat, stands)

    def _advise(
        self,
        question: Question,
        seat: int | None,
        stands: Callable[[], bool],
        show: Callable[[tuple[Answer, ...]], None],
    ) -> None:
        if seat is not None:
            answers = partial(self.adviser.advised, seat, question.answers)
            self.awaited.ask(self.stage.now, answers, show, stands)

    def _goes_with_a_card(self, question: Question, seat: int | None) -> bool:
        """Such a question tells what the card is, so it belongs beside the hand."""
        guidance = self.session.guidance(seat)
        offers = guidance.offers if guidance else ()
        return any(offer.positions and offer.choices == question.answers for offer in offers)

    def _is_about_a_card(self, question: Question, seat: int | None) -> bool:
        guidance, keys = self.session.guidance(seat), {answer.key for answer in question.answers}
        offers = (offer for offer in (guidance.offers if guidance else ()) if offer.positions)
        return any(keys & {o.answer, *(answer.key for answer in o.choices)} for o in offers)

    def _prompt_area(self, seat: int | None) -> PromptArea:
        """A seat is asked in its Peek strip if its hand is seen there, or else in the banner."""
        layout = self.layout
        if seat in self.strips:
            return PromptArea(self.strips[seat].frame, self.strips[seat].words, layout.flat, False)
        zones = layout.zones(layout.edge_of(seat))
        away = layout.flat and layout.open is None
        rect = layout.banner_at(zones.frame) if away else zones.banner
        return PromptArea(zones.frame, rect, layout.flat, hidden=self.in_strips)

    def look(self, seat: int, pile: int, positions: tuple[int, ...] = ()) -> None:
        """Let a seat look at cards of a pile. They are shown behind its cover, like its hand."""
        if self.act(LookAt(seat, pile, positions), seat):
            self.open_hand(seat)
