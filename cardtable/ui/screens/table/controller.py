"""One window's place at a session: it sends commands in, and keeps the scene on the latest view."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardtable.referee.guidance import Guidance, Offer, Question
from cardtable.refusal import Refusal
from cardtable.session.session import Session
from cardtable.session.snapshot import Command, Step
from cardtable.table.moving import MoveCards, Onto, Pick
from cardtable.table.piles import PileKind, PileView
from cardtable.table.views import View
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.scene.layout import Layout
from cardtable.ui.scene.scene import Highlights, Scene
from cardtable.ui.screens.table.notices import Notice, Notices
from cardtable.ui.screens.table.privacy import HandPrivacy
from cardtable.ui.screens.table.question import QuestionPanel
from cardtable.ui.sound import Sound
from cardtable.ui.stage import Stage

# Cards are smaller when a row of places has to fit between the play point and the hand.
_CROWDED = 0.8


class TableController:
    """`lifted` holds positions in the open hand, and `selected` piles on the felt.

    `going_under` are piles that wait for a tap on the pile they are to go under.
    """

    def __init__(self, stage: Stage, session: Session) -> None:
        self.stage, self.session = stage, session
        self.hands = HandPrivacy(session)
        self.notices = Notices()
        self.connected: frozenset[int] = frozenset()
        self.guidance: Guidance | None = None
        self.lifted: frozenset[int] = frozenset()
        self.selected: frozenset[int] = frozenset()
        self.selecting = False
        self.going_under: tuple[int, ...] = ()
        self.hinted: Offer | None = None
        self.previewed: frozenset[int] = frozenset()
        self.gap: int | None = None
        self.before_rewind: Callable[[], None] = lambda: None
        self._question: QuestionPanel | None = None
        self._asked_at: object = None
        self._seeing_until: float | None = None
        self.scene = Scene(*self._look())
        self.sync()
        self.scene.settle()

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @property
    def acting(self) -> int | None:
        """The seat that a touch on the table speaks for, if that can be known."""
        hands, turn = self.hands, self.guidance.turn if self.guidance else None
        if hands.flat and turn is not None:
            return turn if hands.may_open(turn) else None
        peeking = set(hands.peeks.values())
        return peeking.pop() if len(peeking) == 1 else hands.open

    @property
    def edge(self) -> Edge:
        return self.layout.edge_of(self.acting)

    @property
    def covered(self) -> bool:
        over = bool(self.guidance and self.guidance.result)
        return not over and self.hands.covered(bool(self.view.by_id[self.hands.front].cards))

    @property
    def seeing(self) -> bool:
        """Whether the open hand is staying open only to show what it has just drawn."""
        return self._seeing_until is not None and self.hands.open is not None

    def peeked(self, seat: int) -> PileView:
        return self.session.view(self.hands.peeks.values()).by_id[seat]

    def act(
        self,
        command: Command,
        seat: int | None = None,
        answers: Sequence[str] = (),
        *,
        automatic: bool = False,
    ) -> bool:
        """Send a command, and show whatever comes of it. Return whether it was carried out."""
        seat = self.acting if seat is None else seat
        outcome = self.session.act(command, seat, answers, automatic=automatic)
        match outcome:
            case Refusal(reason):
                self.stage.play(Sound.REFUSE)
                title, colon, rest = reason.partition(": ")
                told = (title, rest[:1].upper() + rest[1:]) if colon else ("", reason)
                self.say(*told, warning=True, seat=seat)
            case Question():
                self.notices.notice = None
                reply = partial(self._reply, command, seat, answers)
                panel = QuestionPanel(self.stage, self.layout, self.view, outcome, reply, seat)
                self._question, self._asked_at = panel, self.session.position
                self.stage.open(panel)
            case Step():
                self.notices.notice = None
                self.witness(outcome)
        return isinstance(outcome, Step)

    def _reply(self, command: Command, seat: int | None, given: Sequence[str], key: str) -> None:
        self.act(command, seat, (*given, key))

    def witness(self, step: Step) -> None:
        """Show a step that has been taken, by anybody."""
        hands, now = self.hands, self.stage.now
        drawn: frozenset[int] = frozenset()
        if self._question and (step.dealt or self.session.position is not self._asked_at):
            self.stage.close(self._question)
        if step.dealt and hands.several:
            self._seeing_until = None
            hands.deal()
        elif hands.open is not None and self.guidance and hands.several:
            hand = self.session.view().by_id.get(hands.open)
            held = len(self.view.by_id[hands.open].cards)
            drawn = frozenset(range(held, len(hand.cards) if hand else 0))
            guidance = self.session.guidance(None)
            if drawn and guidance and guidance.turn != hands.open:
                self._seeing_until = now + theme.SEE_THE_DRAW
        self.notices.announce(step.announcements, now)
        self.hinted = None
        self.sync(step.shuffled)
        if drawn and self.seeing:
            self.lifted = drawn
            self.dress()
        if not step.quiet:
            dealt = Sound.DEAL if step.dealt else Sound.PLAY
            self.stage.play(Sound.SHUFFLE if step.shuffled is not None else dealt)

    def undo(self) -> None:
        self._rewind("Undone", self.session.undo)

    def redo(self) -> None:
        self._rewind("Redone", self.session.redo)

    def _rewind(self, title: str, go: Callable[[], str | Refusal]) -> None:
        self.before_rewind()
        if self._question:
            self.stage.close(self._question)
        outcome = go()
        self._seeing_until = self.hinted = None
        self.notices.announcements.clear()
        self.sync()
        self.say(*(("", outcome.reason) if isinstance(outcome, Refusal) else (title, outcome)))

    def say(self, title: str, text: str, *, warning: bool = False, seat: int | None = None) -> None:
        self.notices.post(
            Notice(title, text, warning, self.acting if seat is None else seat), self.stage.now
        )
        self.stage.refresh()

    def learn(self, tip: str) -> None:
        if tip not in self.stage.settings.learned:
            self.stage.change_settings(learned=self.stage.settings.learned | {tip})

    def agree(self, **customs: bool) -> None:
        self.session.agree(replace(self.session.customs, **customs))
        self.sync()

    def open_hand(self, seat: int) -> None:
        if self.hands.may_open(seat):
            self._seeing_until = None
            self.hands.ask_for(seat)
            self.sync()
        else:
            phone = seat in self.session.phone_seats
            reason = (
                "That hand is on a phone. Menu › Phones can take it back."
                if phone
                else "The computer keeps its cards hidden during a round."
            )
            self.say("No peeking", reason, warning=True)

    def lift_cover(self) -> None:
        self.notices.notice = None
        self.hands.lift_cover()
        self.sync()

    def close_hand(self) -> None:
        self._seeing_until = None
        self.hands.close()
        self.sync()

    def hint(self) -> None:
        seat = self.acting
        hint = self.session.hint(seat) if seat is not None and self.hands.visible(seat) else None
        if hint is None:
            self.say("", "Hints come from the referee, on your turn and with your hand open.")
            return
        self.hinted = hint.offer
        self.lifted = (
            frozenset(self.positions([hint.offer])) if seat == self.hands.open else frozenset()
        )
        self.say("Hint", hint.text)
        self.dress()

    def tick(self) -> None:
        if self._seeing_until is not None and self.stage.now >= self._seeing_until:
            self._seeing_until = None
            self.sync()
        if self.notices.expire(self.stage.now):
            self.stage.refresh()

    def sync(self, shuffled: int | None = None) -> None:
        """Bring the open hand, the guidance and the scene up to date with the session."""
        session, hands, before = self.session, self.hands, self.scene.view
        was_open, guided = self.layout.open, self.guidance
        public = session.guidance(None)
        turn = public.turn if public else None
        hands.follow(None if self.seeing else turn)
        session.agree(replace(session.customs, front_seat=hands.front))
        self.guidance = session.guidance(turn) if hands.visible(turn) else public
        view, layout = self._look()
        if layout == self.layout:
            layout = self.layout  # It has already worked out its zones and stations.
        if guided and guided.offers and not (self.guidance and self.guidance.offers):
            # A hint or a reason can name a card, so it goes when its hand does.
            self.hinted = None
            self.notices.be_discreet()
        came_round = self.guidance and guided and self.guidance.turn != guided.turn
        if layout.open != was_open or came_round:
            self.notices.notice = None
        if layout.open != was_open or before.by_id.get(hands.front) != view.by_id[hands.front]:
            self.lifted, self.selecting = frozenset(), False
        self.selected = frozenset(
            pile
            for pile in self.selected
            if pile in view.by_id and view.by_id[pile].kind is PileKind.PILE
        )
        self.scene.animated = not self.stage.settings.reduced_motion
        self.scene.show(view, layout, self.stage.now, shuffled)
        self.dress()
        self.stage.refresh()

    def dress(self) -> None:
        playable = None
        if self.guidance and self.guidance.offers and self.stage.settings.highlights:
            own_turn = self.guidance.turn == self.hands.open
            playable = frozenset(self.positions(self.guidance.offers)) if own_turn else None
        highlights = Highlights(
            self.lifted, playable, self.gap, self.selected.union(self.previewed, self.going_under)
        )
        self.scene.dress(highlights, self.stage.now)

    def suggested_piles(self) -> set[int]:
        """The pile that a hint says to take from, or that the only move does."""
        offers = self.guidance.offers if self.guidance else ()
        # Lying flat, a light in the middle of the table would tell everybody.
        if self.hands.open is None:
            return set()
        only = offers[0] if len(offers) == 1 and self.stage.settings.highlights else None
        offer = self.hinted or only
        return {pick.pile for pick in offer.picks} if offer else set()

    def positions(self, offers: Sequence[Offer]) -> list[int]:
        """The cards of a hand that these offers would move."""
        return [position for offer in offers for position in offer.positions]

    def whereabouts(self, seat: int) -> str:
        """How things stand with a hand that is on a phone."""
        phones = self.session.phones
        if phones is None or seat not in phones.seats:
            return ""
        return (
            "connected"
            if seat in self.connected
            else "waiting for a phone"
            if phones.is_free(seat)
            else "not connected"
        )

    @property
    def phone_trouble(self) -> str:
        """Why the turn is not being taken, if that is for want of a phone."""
        turn = self.guidance.turn if self.guidance else None
        missing = turn in self.session.phone_seats - self.connected
        return "Their phone is not connected." if missing else ""

    def picks(self, pile: int, positions: Sequence[int]) -> tuple[Pick, ...]:
        view = self.view.by_id[pile]
        return tuple(Pick.seen(view, n) for n in sorted(positions) if n < len(view.cards))

    def play(self, hand: int, positions: Sequence[int]) -> None:
        """Play cards from a hand to the play point, or say how to make one."""
        point = self.view.play_point
        if point is None:
            tap = "tap" if self.stage.attention.by_touch else "click"
            self.say(
                "No play point yet", f"Triple-{tap} the felt to make one, or drag the card out."
            )
            self.lifted = frozenset(positions) if hand == self.hands.open else frozenset()
            self.dress()
        else:
            self.act(MoveCards(self.picks(hand, positions), Onto(point)), hand)

    def _look(self) -> tuple[View, Layout]:
        hands = self.hands
        view = self.session.view(() if hands.open is None else (hands.open,))
        area = self.stage.area.copy()
        area.y, area.h = theme.TOOLBAR, area.h - theme.TOOLBAR
        area.w -= self.stage.side_width
        seats = tuple(seat.id for seat in view.seats)
        holding = self.session.uses_hands or any(view.by_id[seat].cards for seat in seats)
        crowded = any(pile.owner is not None for pile in view.heaps)
        size = self.stage.settings.card_size * (_CROWDED if crowded and holding else 1)
        attended = hands.may_open(hands.front)
        return view, Layout(
            area, size, seats, hands.front, hands.open, hands.flat, holding, attended
        )
