"""What the window displays of a session, and how that is brought up to date after each step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardtable.engine.presentation import EffectKind
from cardtable.referee.guidance import Guidance
from cardtable.refusal import Refusal
from cardtable.session.background.scheduler import DEALING, Scheduler
from cardtable.session.background.thinker import Thinker
from cardtable.session.session import Session
from cardtable.session.settings import Coach
from cardtable.session.snapshot import Step
from cardtable.table.actions.card_moves import Pick
from cardtable.table.actions.draws import players_draw_first
from cardtable.table.model.piles import PileView
from cardtable.table.model.views import View
from cardtable.text import Words
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point
from cardtable.ui.scene.camera import HOME
from cardtable.ui.scene.crossing import cross_hands
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.scene import Scene
from cardtable.ui.scene.seats.strips import Strip, centimetre
from cardtable.ui.sound import Sound
from cardtable.ui.stage import Stage
from cardtable.ui.table.privacy.fair_play import FairPlay
from cardtable.ui.table.privacy.hand_privacy import HandPrivacy
from cardtable.ui.table.state.awaited import Awaited
from cardtable.ui.table.state.effects import Effects
from cardtable.ui.table.state.expressions import Expressions
from cardtable.ui.table.state.held_scores import HeldScores
from cardtable.ui.table.state.new_cards import NewCards, positions_of
from cardtable.ui.table.state.notices import Notice, Notices
from cardtable.ui.table.state.peek_lesson import PeekLesson
from cardtable.ui.table.state.questions import Questions
from cardtable.ui.table.state.selection import Selection
from cardtable.ui.table.state.shouts import Shouts
from cardtable.ui.table.step_sounds import sounds_of
from cardtable.ui.table.table_layout import lay_out

if TYPE_CHECKING:
    from cardtable.session.background.adviser import Adviser

# The names of timers.
_SEEING = "seeing"
_HANDING_OVER = "handing-over"


class TableDisplay:
    """It sends no command, so it is all that is given to code that draws or explains the table.

    `guidance` is for the `guided` seat or, if that is None, for the whole room. `connected` has
    the seats whose phones are connected.
    """

    def __init__(self, stage: Stage, session: Session, thinker: Thinker, resumed: bool) -> None:
        self.stage, self.session, self._thinker = stage, session, thinker
        self.scheduler = Scheduler(session, thinker)
        self.privacy = HandPrivacy(session, resumed=resumed)
        self.fair_play = FairPlay(session, self.privacy)
        self.strips: dict[int, Strip] = {}
        self.peek_lesson = PeekLesson(stage)
        self.selection = Selection(lambda seat: session.view([seat]).by_id.get(seat))
        self.questions = Questions(stage)
        self.notices = Notices()
        self.awaited = Awaited()
        self.effects = Effects()
        self.expressions = Expressions()
        self.new_cards = NewCards()
        self.shouts = Shouts()
        self.held_scores = HeldScores()
        self.connected: frozenset[int] = frozenset()
        self.guided: int | None = None
        self.guidance: Guidance | None = None
        self._last_turn: int | None = None
        self.camera = HOME
        self.scene = Scene(*lay_out(stage, session, self.privacy, self.camera))
        self.camera = self.layout.fitting(self.view)
        self.sync()

    @cached_property
    def adviser(self) -> "Adviser":
        from cardtable.session.background.adviser import Adviser  # Kept out of launch.

        return Adviser(self.session, self._thinker)

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @property
    def turn(self) -> int | None:
        """The seat that this screen is waiting for. Several seats may be due to act."""
        guidance, privacy = self.session.guidance(None), self.privacy

        def claim(seat: int) -> tuple[bool, bool]:
            return privacy.may_open(seat), seat == privacy.front

        return max(guidance.actors if guidance else (), key=claim, default=None)

    @property
    def acting(self) -> int | None:
        """The seat that a touch on the table acts for, if that can be known."""
        privacy, guidance = self.privacy, self.session.guidance(None)
        peeking = set(privacy.peeks.values())
        if guidance and not self.session.uses_hands:
            return self.turn if self.turn is not None and privacy.may_open(self.turn) else None
        if privacy.flat and guidance and guidance.actors:
            looking = [seat for seat in guidance.actors if privacy.visible(seat)]
            seat = privacy.open if privacy.open in looking else next(iter(looking), self.turn)
            return seat if seat is not None and privacy.may_open(seat) else None
        return peeking.pop() if len(peeking) == 1 else privacy.open

    @property
    def edge(self) -> Edge:
        return self.layout.edge_of(self.acting)

    def edge_facing(self, at: Point) -> Edge:
        """Lying flat, a menu faces whoever is to move, or else whoever sits nearest to it."""
        if self.acting is not None:
            return self.edge

        def distance(edge: Edge) -> float:
            frame = Frame(self.layout.area, edge)
            return 1 - frame.to_local(at)[1] / frame.rect.h

        return min(map(self.layout.edge_of, self.layout.seats), key=distance)

    @property
    def asked_aloud(self) -> list[int]:
        """The people at this screen who may answer now, and whose hands are not in view."""
        asked, privacy = self.guidance.aloud if self.guidance else {}, self.privacy
        return [seat for seat in asked if privacy.has_tab(seat) and not privacy.visible(seat)]

    @property
    def covered(self) -> bool:
        in_the_open = bool(self.guidance and (self.guidance.result or self.guidance.races))
        if self.asked_aloud[1:] and not (self.privacy.called_for or self.privacy.flat):
            return False  # They answer together, and anybody who wants to look taps their name.
        return not in_the_open and self.privacy.covered(
            bool(self.view.by_id[self.privacy.front].cards)
        )

    @property
    def coaches(self) -> bool:
        """Whether hints are given. A lesson has them even with the coach off."""
        lesson = self.session.snapshot.referee.lesson
        return bool(lesson) or self.stage.settings.coach is not Coach.OFF

    @property
    def next_card_for(self) -> int | None:
        """The seat that a tap on the deck deals to, in a game played with no hands."""
        return self.privacy.front if players_draw_first(self.view) else None

    @property
    def handing_over(self) -> bool:
        """Whether a cover has only just come up, under the finger that was playing."""
        return self.scheduler.waiting(_HANDING_OVER)

    @property
    def dealing(self) -> bool:
        """Whether a fresh deal is still being shown. A person need not wait for it."""
        return self.scheduler.waiting(DEALING)

    @property
    def _plays_from_the_felt(self) -> bool:
        """Whether the seat to move has only its own places left, and so nothing to hide."""
        seat, session = self.acting, self.session
        if seat is None or not any(block.seat == seat for block in session.arrangement.blocks):
            return False
        return self.privacy.may_open(seat) and not session.view().by_id[seat].cards

    @property
    def in_strips(self) -> bool:
        """Whether the hands of a refereed round can be seen only in Peek strips, lying flat."""
        return (
            self.layout.flat
            and self.layout.hands
            and self.layout.refereed
            and self.layout.open is None
        )

    @property
    def seeing(self) -> bool:
        """Whether the open hand is staying open only to show what it has just been given."""
        return self._moved_on and self.scheduler.waiting(_SEEING)

    @property
    def _moved_on(self) -> bool:
        return self.privacy.open is not None and self.latest_turn not in (None, self.privacy.open)

    @property
    def latest_turn(self) -> int | None:
        """While something happens by itself, it is still the turn of whoever moved last."""
        public = self.session.guidance(None)
        between = public and not (public.actors or public.result)
        return self._last_turn if between else self.turn

    def peeked(self, seat: int) -> PileView:
        return self.session.view(self.privacy.peeks.values()).by_id[seat]

    def teaches_peeking(self, seat: int) -> bool:
        """Whether a seat is being shown how to play from its strip. Everybody can see that."""
        if not (seat in self.strips and self.strips[seat].chips and self.peek_lesson.is_for(seat)):
            return False
        if (own := self.session.guidance(seat)) is None:
            return True
        betting = own.for_chips and own.weighs_the_hand
        return seat in own.actors and not (betting or any(offer.asks for offer in own.offers))

    def marked(self, seat: int | None) -> frozenset[int]:
        """The tinted cards of a hand in view: the game's own or, if it has none, the new ones."""
        guidance = None if seat is None else self.session.guidance(seat)
        if guidance is None or guidance.marked or guidance.groups:
            return guidance.marked if guidance else frozenset()
        return self.new_cards.positions(seat)

    def picks(self, pile: int, positions: Sequence[int]) -> tuple[Pick, ...]:
        """From left to right, unless these are the cards that have been chosen in order."""
        view, chosen = self.view.by_id[pile], self.chosen_in_order(pile)
        order = chosen if set(chosen) == set(positions) else sorted(positions)
        return tuple(Pick.seen(view, n) for n in order if n < len(view.cards))

    def chosen_in_order(self, seat: int | None) -> tuple[int, ...]:
        """A hand's lifted cards, if there are several and a play begins with them in that order."""
        order = self.selection.order(seat)
        guidance = self.session.guidance(seat) if order[1:] else None
        if guidance is None or seat is None:
            return ()
        return order if any(offer.begins_with(seat, order) for offer in guidance.offers) else ()

    def witness(self, step: Step) -> None:
        """Show a step that has been taken, by anybody."""
        privacy, now, gained = self.privacy, self.stage.now, []
        if step.dealt and privacy.several:
            self.scheduler.cancel(_SEEING)
            privacy.deal()
        elif privacy.open is not None and self.guidance and privacy.several:
            gained = self._gained(privacy.open)
            if gained and self.turn != privacy.open:
                self.scheduler.call_at(_SEEING, now + theme.SEE_THE_DRAW, self._seen)
        elif not self.session.refereed:
            self._follow_an_emptied_hand()
        unpaid = step.dealt and not self.session.refereed and self.view.pieces.at_stake
        self.notices.withdraw(self.effects.relieved_by(step.effects))
        if step.dealt:
            self.new_cards.forget()
        self.effects.begin(step.effects, now, afresh=step.dealt)
        before, cards = self.guidance, self.view.piles
        self.sync(step.shuffled)
        self.notices.withdraw(self.shouts.outdate(self.view))
        self.notices.announce(step.announcements, now)
        if step.caller is None or self.view.piles != cards:
            self.selection.hint(None)
        for effect in step.effects:
            if effect.kind is EffectKind.SWAP and effect.other is not None:
                cross_hands(self.scene, effect.seat, effect.other, now)
        if step.afresh:
            self.show_the_deal()
        if unpaid:
            self.say("", step.settlement or step.words)
        if gained and self.seeing:
            self.selection.lift(privacy.front, gained)
        if (
            before
            and self.guidance
            and (sound := self.shouts.hear(step, before, self.guidance, self.view, now))
        ):
            self.stage.play(sound)
        for sound in sounds_of(step, before, self.guidance, cards, self.scene):
            self.stage.play(sound)

    def show_the_deal(self, after: float = 0) -> None:
        begins = self.stage.now + after
        if (done := self.scene.deal_out(begins)) > begins:
            self.scheduler.call_at(DEALING, done, self.stage.refresh)

    def hurry(self) -> bool:
        """Bring every animation to its end. Return whether the game itself was pausing."""
        now = self.stage.now
        self.scene.hurry(now)
        self.effects.hurry(now)
        self.scheduler.cancel(DEALING)
        return self.scheduler.hurry(now)

    def settle(self) -> None:
        """Put every card in its place at once, as a still picture needs."""
        self.scheduler.cancel(DEALING)
        self.scene.settle()
        self.stage.refresh()

    def _follow_an_emptied_hand(self) -> None:
        """The screen passes on from a seat that folds, and a hand that is shown needs no cover."""
        privacy, view = self.privacy, self.session.view()
        shown = any(pile.shown_by is not None for pile in view.piles)
        empty = {pile.id for pile in view.piles if not pile.cards}
        if privacy.front in set(view.folded) - set(self.view.folded):
            privacy.close()
            if not privacy.flat and (seat := privacy.next_in()) is not None:
                privacy.ask_for(seat)
        elif self.covered and shown and privacy.front in empty:
            privacy.close()

    def _seen(self) -> None:
        if self._moved_on:
            self.privacy.close()
        self.sync()

    def _gained(self, seat: int) -> list[int]:
        """The positions of the open hand's new cards, which the scene does not show yet."""
        hand = self.session.view([seat]).by_id.get(seat)
        cards = hand.cards if hand else ()
        return positions_of(Counter(cards) - Counter(self.view.by_id[seat].cards), cards)

    def show_rewind(self) -> None:
        """Show the table after an undo or a redo."""
        self.scheduler.cancel(_SEEING)
        self.selection.hint(None)
        self.notices.announcements.clear()
        self.effects.clear()
        self.new_cards.forget()
        self.shouts.clear()
        self.sync()

    def say(
        self, title: Words, text: Words, *, warning: bool = False, seat: int | None = None
    ) -> None:
        self.tell(Notice(title, text, warning, self.acting if seat is None else seat))

    def tell(self, notice: Notice) -> None:
        self.notices.post(notice, self.stage.now)
        self.stage.refresh()

    def refuse(self, refusal: Refusal, seat: int | None = None, *, secret: bool = False) -> None:
        if not secret:  # The sound would tell a refused card from one that awaits an answer.
            self.stage.play(Sound.REFUSE)
        self.tell(Notice.of(refusal, seat, secret=secret))

    def agree(self, **options: bool) -> None:
        self.session.agree(replace(self.session.options, **options))
        self.sync()

    def open_hand(self, seat: int, *, by_name: bool = False) -> None:
        self.scheduler.cancel(_SEEING)
        self.privacy.ask_for(seat, by_name=by_name)
        secret = self.session.uses_hands or self.view.by_id[seat].cards
        in_the_open = self.view.deck.draws_to_a_place or (self.guidance and self.layout.seats[1:])
        if not self.layout.hands and in_the_open:
            self.privacy.close()  # There is nothing to cover, and no card can be drawn.
        elif self.privacy.front == seat and not secret:
            self.privacy.lift_cover()  # The game has no secrets, and the hand has none yet.
        self.sync()

    def lift_cover(self) -> None:
        self.notices.dismiss()
        self.privacy.lift_cover()
        self.sync()

    def close_hand(self) -> None:
        self.scheduler.cancel(_SEEING)
        self.privacy.close()
        self.sync()

    def put_away(self) -> None:
        self.privacy.put_away()
        self.close_hand()

    def sync(self, shuffled: int | None = None) -> None:
        """Bring the open hand, the guidance and the scene up to date with the session."""
        session, privacy = self.session, self.privacy
        was_open, before = self.layout.open, self.guidance
        public, self._last_turn = session.guidance(None), self.latest_turn
        watched = bool(public and public.exchange)
        turnless = self.seeing or self.layout.arrangement.racks
        privacy.follow(None if turnless else self.turn, watched, watched and self.turn is None)
        session.agree(replace(session.options, front_seat=privacy.front))
        seen = privacy.visible(self.acting) or not session.uses_hands or self._plays_from_the_felt
        self.guided = self.acting if seen else None
        self.guidance = guidance = self.held_scores.shown(session.guidance(self.guided))
        view, layout = lay_out(self.stage, session, privacy, self.camera)
        if layout.arrangement.begun and layout.arrangement.grid == self.layout.arrangement.grid:
            layout = replace(layout, columns=self.layout.grid.columns)
        if layout == self.layout:
            layout = self.layout  # It has already worked out its zones and stations.
        came_round = guidance and before and (self.turn not in before.actors) and guidance.actors
        judged = guidance and before and guidance.verdict not in (None, before.verdict)
        if layout.open != was_open or came_round or judged:
            self.notices.dismiss()
        if layout.open != was_open:
            self.selection.lower(was_open)
            self.selection.hint(None)
        if (
            was_open not in (None, privacy.front)
            and self.session.refereed
            and self.stage.attention.by_touch
        ):
            self.scheduler.call_at(
                _HANDING_OVER, self.stage.now + theme.HAND_OVER, self.stage.refresh
            )
        if told := self.fair_play.follow():
            self.tell(Notice("", told))
        self.selection.follow(view)
        self.questions.follow()
        self.notices.follow(session.decision)
        self.scene.animated = not self.stage.settings.reduced_motion
        self.scene.show(view, layout, self.stage.now, shuffled)
        if not session.refereed:
            self.new_cards.forget()
        for seat in filter(privacy.visible, layout.seats) if session.refereed else ():
            self.new_cards.see(seat, session.view([seat]).by_id[seat].cards, self.stage.now)
        suited = layout.arrangement.as_suited
        hands = {seat: suited(self.peeked(seat).cards) for seat in privacy.peeks.values()}
        cm = centimetre(self.stage.area.size, self.stage.points_per_unit)
        actors = public.actors if public else ()
        self.strips = layout.strips(hands, actors, cm, named=bool(view.pack.own))
        self.peek_lesson.follow({seat: len(cards) for seat, cards in hands.items()})
        self.stage.refresh()
