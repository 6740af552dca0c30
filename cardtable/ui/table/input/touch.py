"""Follows each pointer on the cards from press to release: a tap, a hold, a drag or a pinch."""

import math
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

import pygame
from msgspec import Struct
from pygame import FRect

from cardtable.table.model.piles import PileKind, PileView
from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.input.gestures import HAND_SPAN, MOUSE, SHIELDED, TOGETHER, Act, Gesture
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.hit_tests import Hit, Part
from cardtable.ui.table.commands import hands, pan_zoom, piles
from cardtable.ui.table.commands.menus import open_menu
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.input.drag import Drags
from cardtable.ui.table.input.strip_slide import StripSlide
from cardtable.ui.table.input.taps import Taps

_PANS_FROM, _PINCHES_FROM = 40, 0.15


class StripButton(NamedTuple):
    """The key of a button in a seat's Peek strip."""

    seat: int
    name: str


class Touch(Struct):
    """One pointer on the table. `waiting` is True while it may still become a long press.

    `seen` is the pile as it was when touched. A peeking finger may `slide` into its strip.
    One that is `held` past a long press still counts as a tap when it lifts.
    """

    hit: Hit
    seen: PileView | None
    origin: Point
    since: float
    card_size: float
    waiting: bool = True
    heap: tuple[int, ...] | None = None
    box: FRect | None = None
    peeked: bool = False
    held: bool = False
    slide: StripSlide | None = None
    panned_to: Point | None = None

    @property
    def picked(self) -> int | None:
        return self.slide.picked if self.slide else None


class Touches:
    def __init__(self, controller: TableController, drags: Drags, taps: Taps) -> None:
        self._controller, self._drags, self._taps = controller, drags, taps
        self.touches: dict[Hashable, Touch] = {}

    def hit_at(self, at: Point) -> Hit:
        controller = self._controller
        for seat, strip in controller.strips.items():
            if (position := strip.chip_at(at)) is not None:
                return Hit(Part.INDEX, seat, position)
            if strip.on_screen.collidepoint(at):
                return hit_tests.FELT
        return hit_tests.hit_at(controller.scene, at)

    def subject_at(self, at: Point) -> Hashable:
        """Two fingers on one subject can twist it. A badge is a subject too, and a hand is none."""
        hit = self.hit_at(at)
        if hit.part in (Part.PEEK, Part.INDEX):
            return SHIELDED
        pile = self._controller.view.by_id.get(hit.pile)
        return None if pile and pile.kind is PileKind.HAND else (hit.part is Part.BADGE, hit.pile)

    def handle(self, gesture: Gesture) -> None:
        pointer, act = gesture.pointer, gesture.act
        if act is Act.PRESS:
            self._press(gesture)
        touch = self.touches.get(pointer)
        if touch is None or act is Act.PRESS:
            return
        touch.waiting = False
        if act not in (Act.RELEASE, Act.CANCEL) and self._is_shielding(pointer, touch, act):
            self._finish(pointer)
            return
        if act is Act.RELEASE and touch.held and self._still_there(touch):
            self._taps.activate(touch.hit, gesture.at)
        if act in (Act.RELEASE, Act.CANCEL):
            self._finish(pointer)
        elif act is Act.DRAG:
            touch.held = False
            self._drag(touch, gesture)
        elif act is Act.DROP:
            self._drop(touch, gesture)
        elif self._still_there(touch):
            match act:
                case Act.TAP:
                    adding = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                    self._taps.activate(touch.hit, gesture.at, taps=gesture.taps, adding=adding)
                case Act.LONG_PRESS:
                    self._long_press(touch, gesture)
                case Act.DRAG_START:
                    self._start_drag(touch, gesture)
                case Act.SPREAD | Act.SPREAD_END:
                    self._spread(touch, gesture)

    def tick(self) -> None:
        controller = self._controller
        for pointer, touch in self.touches.items():
            # Only once it is too late for this finger to turn out to be part of a palm.
            if (
                touch.hit.part is Part.PEEK
                and not touch.peeked
                and controller.stage.now - touch.since > TOGETHER
            ):
                touch.peeked = True
                hands.peek(self._controller, pointer, touch.hit.pile)
            if touch.slide and touch.slide.tick(controller.stage.input_now):
                controller.stage.refresh()
            if (
                touch.waiting
                and controller.stage.now - touch.since >= theme.RING_AFTER
                and touch.heap is None
            ):
                pile = controller.view.by_id.get(touch.hit.pile)
                touch.heap = hit_tests.heap(controller.scene, pile) if pile else ()
                controller.stage.refresh()

    def cancel_all(self) -> None:
        for pointer in list(self.touches):
            self._finish(pointer)
        self._drags.cancel_all()

    def _press(self, gesture: Gesture) -> None:
        controller, stage = self._controller, self._controller.stage
        hit = self.hit_at(gesture.at)
        pile = controller.view.by_id.get(hit.pile)
        if (gesture.crowded and hit.part is Part.PEEK) or self._joins_another_finger(hit):
            return
        touch = Touch(hit, pile, gesture.at, stage.now, stage.settings.card_size)
        self.touches[gesture.pointer] = touch
        # A game's own piles have no menu, so a slow tap on one is still a tap, or a drag.
        touch.waiting = hit.part is not Part.PEEK and not self._is_fixed(pile)
        touch.waiting &= not self._is_shielding(gesture.pointer, touch, Act.LONG_PRESS)

    def _joins_another_finger(self, hit: Hit) -> bool:
        """Two fingers resting on one hand mean nothing, though each would be a tap as it lifts."""
        on_cards = (Part.CARD, Part.INDEX)
        if hit.part not in on_cards or hit.pile not in self._controller.layout.seats:
            return False
        others = [
            pointer
            for pointer, touch in self.touches.items()
            if touch.hit.part in on_cards and touch.hit.pile == hit.pile
        ]
        for pointer in others:
            if pointer not in self._drags.active:
                del self.touches[pointer]
        return bool(others)

    def _is_shielding(self, pointer: Hashable, touch: Touch, act: Act) -> bool:
        """Whether this finger is only part of a hand that shields a Peek strip from view."""
        part, layout = touch.hit.part, self._controller.layout
        if pointer == MOUSE or part in (Part.PEEK, Part.INDEX):
            return False
        if part is not Part.FELT and act is not Act.LONG_PRESS:
            return False
        # A shielding hand often lands before Peek is held, and a refereed felt needs no menu.
        if part is Part.FELT and act is Act.LONG_PRESS and self._controller.in_strips:
            return True
        peeking = (t.hit.pile for t in self.touches.values() if t.hit.part is Part.PEEK)
        plates = (layout.stations[seat].on_screen for seat in peeking if seat in layout.stations)
        reach = (plate.inflate(2 * HAND_SPAN, 2 * HAND_SPAN) for plate in plates)
        return any(around.collidepoint(touch.origin) for around in reach)

    def _drop(self, touch: Touch, gesture: Gesture) -> None:
        """The finger on a Peek tab can also slide to a button, an answer or a choice, and lift."""
        controller, pointer, seat = self._controller, gesture.pointer, touch.hit.pile
        if pointer in controller.privacy.peeks and pointer not in self._drags.active:
            stage, asked = controller.stage, controller.questions.asks(seat)
            control = (stage.top if asked else stage.screen).control_at(gesture.at)
            key = control.key if control else None
            if control and (asked or (isinstance(key, StripButton) and key.seat == seat)):
                control.press()
            elif touch.slide and self._is_choosing(seat):
                self._choose(seat, touch.slide.resting_on, gesture.at)
        self._drags.drop(pointer, gesture.velocity)

    def _is_choosing(self, seat: int) -> bool:
        guidance = self._controller.session.guidance(seat)
        return bool(guidance and guidance.choosing)

    def _choose(self, seat: int, position: int | None, at: Point) -> None:
        """Choose a card of a strip, or put it back, as a tap on it would."""
        strip = self._controller.strips.get(seat)
        if strip and position is not None and position < len(strip.chips):
            self._controller.notices.dismiss()
            self._taps.activate(Hit(Part.INDEX, seat, position), at)

    def _is_fixed(self, pile: PileView | None) -> bool:
        on_the_felt = pile is not None and pile.kind is not PileKind.HAND
        return on_the_felt and self._controller.layout.arrangement.fixed

    def _finish(self, pointer: Hashable) -> None:
        touch = self.touches.pop(pointer)
        self._drags.cancel(pointer)
        self._controller.scene.twist(touch.hit.pile, 0)
        hands.stop_peeking(self._controller, pointer)

    def _still_there(self, touch: Touch) -> bool:
        """Whether nobody has moved what was touched. A heap may have grown or shrunk meanwhile."""
        seen, controller = touch.seen, self._controller
        if seen is None:
            return True
        pile = controller.view.by_id.get(seen.id)
        if pile is None or seen.id in controller.scene.slid:
            return False
        if touch.hit.part is Part.INDEX and pile.id not in controller.strips:
            return False
        if pile.kind is PileKind.HAND or pile.lie.spread:
            return pile == seen or touch.hit.position < 0
        if touch.hit.part is Part.CARD:
            free = [
                n for n, actor in enumerate(controller.scene.actors[pile.id]) if not actor.carried
            ]
            if not free:
                return False
            touch.hit = touch.hit._replace(position=free[-1])
        return replace(pile, cards=seen.cards, lie=seen.lie) == seen

    def _long_press(self, touch: Touch, gesture: Gesture) -> None:
        pile = self._controller.view.by_id.get(touch.hit.pile)
        if gesture.crowded:
            return
        if self._is_fixed(pile):
            touch.held = True
            return
        if touch.hit.part is Part.PEEK or (pile and self._drags.busy(pile.id)):
            return
        if not (pile and piles.combine(self._controller, pile)):
            open_menu(self._controller, touch.hit, gesture.at)
        # The press is spent: moving on from it drags nothing.
        del self.touches[gesture.pointer]

    def _start_drag(self, touch: Touch, gesture: Gesture) -> None:
        if touch.hit.pile in self._controller.layout.arrangement.grid:
            self._taps.activate(touch.hit, gesture.origin)  # A small child's tap often slides.
        elif touch.hit.part is not Part.FELT:
            self._drags.take_hold(gesture.pointer, touch.hit, gesture.origin)
        elif pygame.key.get_mods() & pygame.KMOD_SHIFT and not self._controller.guidance:
            touch.panned_to = gesture.origin
        elif not self._controller.layout.arrangement.fixed:
            touch.box = FRect(gesture.origin, (0, 0))

    def _drag(self, touch: Touch, gesture: Gesture) -> None:
        controller = self._controller
        if touch.panned_to:
            self._pan(touch, gesture.at)
        elif touch.box is not None:
            (x, y), (to_x, to_y) = gesture.origin, gesture.at
            touch.box = FRect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
            controller.selection.select(hit_tests.boxed(controller.scene, touch.box))
            controller.stage.refresh()
        elif (
            gesture.pointer in controller.privacy.peeks
            and gesture.pointer not in self._drags.active
        ):
            self._slide_along_strip(touch, gesture)
        self._drags.move(gesture.pointer, gesture.at)

    def _pan(self, touch: Touch, to: Point) -> None:
        x, y = touch.panned_to or to
        touch.panned_to = to
        pan_zoom.pan(self._controller, (to[0] - x, to[1] - y))

    def _slide_along_strip(self, touch: Touch, gesture: Gesture) -> None:
        controller, seat = self._controller, touch.hit.pile
        if (strip := controller.strips.get(seat)) is None:
            return
        depth, now = strip.frame.to_local(gesture.at)[1], controller.stage.input_now
        picked = touch.picked
        if depth > strip.panel.bottom:
            touch.slide = None
        elif depth >= strip.panel.top:
            touch.slide = touch.slide or StripSlide(gesture.at, now)
            touch.slide.move(gesture.at, strip.chip_at(gesture.at), now)
        else:
            slide, touch.slide = touch.slide, StripSlide(gesture.at, now)
            choosing = self._is_choosing(seat)
            if slide and slide.crossed and (slide.rested_on if choosing else picked) is None:
                how = Message("Rest on a card until it lights up, then push.")
                controller.say("", how, seat=seat)
            elif choosing:
                self._choose(seat, picked, gesture.at)
            elif picked is not None and picked < len(strip.chips):
                chosen = controller.chosen_in_order(seat)
                lifted = controller.selection.with_lifted(seat, picked)
                cards = chosen if picked in chosen else lifted if controller.guidance else [picked]
                self._drags.pick_up(gesture.pointer, seat, cards, gesture.at)
        if touch.picked != picked:
            controller.stage.refresh()

    def _spread(self, touch: Touch, gesture: Gesture) -> None:
        controller, pointer = self._controller, gesture.pointer
        self._drags.cancel(pointer)
        touch.box = None
        pile = controller.view.by_id.get(touch.hit.pile)
        if pile is None:
            # Fingers that travel together pull the felt, and those that part resize the cards.
            together = (
                math.dist(gesture.at, gesture.origin) > _PANS_FROM and not controller.guidance
            )
            if touch.panned_to or (together and abs(gesture.scale - 1) < _PINCHES_FROM):
                pan_zoom.resize_cards(controller, touch.card_size)
                self._pan(touch, gesture.at)
            else:
                pan_zoom.resize_cards(controller, touch.card_size * gesture.scale)
        elif self._is_fixed(pile):
            return
        elif gesture.act is Act.SPREAD:
            controller.scene.twist(pile.id, gesture.turn)
        else:
            controller.scene.twist(pile.id, 0)
            piles.rotate(controller, pile, gesture.turn)
            controller.scene.settle_pile(pile.id)
