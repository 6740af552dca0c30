"""What each gesture means at the table."""

from collections.abc import Hashable
from dataclasses import replace

import pygame
from msgspec import Struct
from pygame import FRect

from cardtable.session.settings import MAX_CARD_SIZE, MIN_CARD_SIZE
from cardtable.table.drawing import DrawToPlace
from cardtable.table.handling import Flip
from cardtable.table.moving import Pick
from cardtable.table.piles import Lie, PileKind, PileView
from cardtable.table.setting import RemovePlayPoint
from cardtable.ui import theme
from cardtable.ui.geometry import Point, clamp
from cardtable.ui.input.gestures import TOGETHER, Act, Gesture
from cardtable.ui.scene import finding
from cardtable.ui.scene.finding import Hit, Part
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.carrying import Carrying
from cardtable.ui.screens.table.commands import TableCommands
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.menus import Menus

_SIZE_STEP = 0.05


class Touch(Struct):
    """One pointer on the table. `waiting` is True while it may still become a long press.

    `seen` is the pile as it was when touched. `picked` is the index a peeking finger is on.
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
    picked: int | None = None


class Touches:
    def __init__(
        self, controller: TableController, carrying: Carrying, commands: TableCommands, menus: Menus
    ) -> None:
        self._controller, self._carrying, self._commands, self._menus = (
            controller,
            carrying,
            commands,
            menus,
        )
        self.touches: dict[Hashable, Touch] = {}

    def hit_at(self, at: Point) -> Hit:
        controller = self._controller
        for seat in controller.hands.peeks.values():
            count = len(controller.view.by_id[seat].cards)
            if (
                position := peeking.chip_at(controller.layout.stations[seat], count, at)
            ) is not None:
                return Hit(Part.INDEX, seat, position)
        return finding.hit_at(controller.scene, at)

    def subject_at(self, at: Point) -> Hashable:
        """A pile's cards are one subject and its badge another. Hands are nobody's to twist."""
        hit = self.hit_at(at)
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
        if touch.heap:
            self._preview()
        if act in (Act.RELEASE, Act.CANCEL):
            self._finish(pointer)
        elif act is Act.DRAG:
            self._drag(touch, gesture)
        elif act is Act.DROP:
            self._carrying.drop(pointer, gesture.velocity)
        elif self._still_there(touch):
            match act:
                case Act.TAP:
                    self._tap(touch, gesture)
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
                self._commands.peek(pointer, touch.hit.pile)
            if (
                touch.waiting
                and controller.stage.now - touch.since >= theme.RING_AFTER
                and touch.heap is None
            ):
                pile = controller.view.by_id.get(touch.hit.pile)
                touch.heap = finding.heap(controller.scene, pile) if pile else ()
                self._preview()

    def cancel_all(self) -> None:
        for pointer in list(self.touches):
            self._finish(pointer)
        self._carrying.cancel_all()

    def resize_cards(self, size: float) -> None:
        size = round(round(clamp(size, MIN_CARD_SIZE, MAX_CARD_SIZE) / _SIZE_STEP) * _SIZE_STEP, 2)
        if size != self._controller.stage.settings.card_size:
            self._controller.stage.change_settings(card_size=size)

    def _press(self, gesture: Gesture) -> None:
        controller, stage = self._controller, self._controller.stage
        hit = self.hit_at(gesture.at)
        pile = controller.view.by_id.get(hit.pile)
        touch = Touch(hit, pile, gesture.at, stage.now, stage.settings.card_size)
        self.touches[gesture.pointer] = touch
        touch.waiting = hit.part is not Part.PEEK

    def _finish(self, pointer: Hashable) -> None:
        touch = self.touches.pop(pointer)
        self._carrying.cancel(pointer)
        self._controller.scene.twist(touch.hit.pile, 0)
        if touch.heap:
            self._preview()
        self._commands.stop_peeking(pointer)

    def _preview(self) -> None:
        heaps = (touch.heap or () for touch in self.touches.values() if touch.waiting)
        self._controller.previewed = frozenset().union(*heaps)
        self._controller.dress()

    def _still_there(self, touch: Touch) -> bool:
        """Somebody else may have moved it since. A heap that only grew or shrank is still there."""
        seen, controller = touch.seen, self._controller
        if seen is None:
            return True
        pile = controller.view.by_id.get(seen.id)
        if pile is None or seen.id in controller.scene.slid:
            return False
        if touch.hit.part is Part.INDEX and not controller.hands.visible(pile.id):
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

    def _tap(self, touch: Touch, gesture: Gesture) -> None:
        controller, commands, hit = self._controller, self._commands, touch.hit
        pile = controller.view.by_id.get(hit.pile)
        if commands.finish_putting_under(pile):
            return
        if pile is None:
            commands.clear_selection()
            if gesture.taps == 3:
                commands.make_play_point(gesture.at)
        elif hit.part is Part.PLATE:
            commands.tap_plate(pile.id)
        elif hit.part is Part.INDEX:
            commands.tap_index(pile.id, hit.position)
        elif pile.kind is PileKind.HAND and hit.part is Part.CARD:
            commands.tap_in_hand(
                hit.position, adding=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            )
        elif pile.draws_to_a_place:
            controller.act(DrawToPlace(pile.id))
        elif pile.kind is PileKind.DECK:
            if gesture.taps == 1 or not controller.session.refereed:
                commands.draw()
        elif hit.part is Part.CARD and gesture.taps == 2 and not self._carrying.busy(pile.id):
            if pile.id in controller.selected:
                commands.turn_over(pile)
            else:
                controller.act(Flip(Pick.seen(pile, hit.position)))
        elif pile.kind is PileKind.PLAY_POINT and not pile.cards and gesture.taps == 3:
            controller.act(RemovePlayPoint(pile.id))

    def _long_press(self, touch: Touch, gesture: Gesture) -> None:
        pile = self._controller.view.by_id.get(touch.hit.pile)
        if touch.hit.part is Part.PEEK or (pile and self._carrying.busy(pile.id)):
            return
        if not (pile and self._commands.combine(pile)):
            self._menus.open(touch.hit, gesture.at)
        # The press is spent: moving on from it drags nothing.
        del self.touches[gesture.pointer]

    def _start_drag(self, touch: Touch, gesture: Gesture) -> None:
        if touch.hit.part is Part.FELT:
            touch.box = FRect(gesture.origin, (0, 0))
        else:
            pick_up(self._controller, self._carrying, gesture.pointer, touch.hit, gesture.origin)

    def _drag(self, touch: Touch, gesture: Gesture) -> None:
        controller = self._controller
        if touch.box is not None:
            (x, y), (to_x, to_y) = gesture.origin, gesture.at
            touch.box = FRect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
            controller.selected = finding.boxed(controller.scene, touch.box)
            controller.dress()
            controller.stage.refresh()
        elif (
            gesture.pointer in controller.hands.peeks
            and gesture.pointer not in self._carrying.carries
        ):
            self._slide_along_strip(touch, gesture)
        self._carrying.drag(gesture.pointer, gesture.at)

    def _slide_along_strip(self, touch: Touch, gesture: Gesture) -> None:
        controller, seat = self._controller, touch.hit.pile
        station, count = controller.layout.stations[seat], len(controller.view.by_id[seat].cards)
        position = peeking.chip_at(station, count, gesture.at)
        depth, strip = station.frame.to_local(gesture.at)[1], peeking.extent(station, count)
        if position is not None or depth > strip.bottom:
            touch.picked = position
        elif touch.picked is not None and depth < strip.top:
            self._carrying.pick_up(gesture.pointer, seat, [touch.picked], gesture.at)
            touch.picked = None
        controller.stage.refresh()

    def _spread(self, touch: Touch, gesture: Gesture) -> None:
        controller, pointer = self._controller, gesture.pointer
        self._carrying.cancel(pointer)
        touch.box = None
        pile = controller.view.by_id.get(touch.hit.pile)
        if pile is None:
            self.resize_cards(touch.card_size * gesture.scale)
        elif gesture.act is Act.SPREAD:
            controller.scene.twist(pile.id, gesture.turn)
        else:
            controller.scene.twist(pile.id, 0)
            self._commands.turn(pile, gesture.turn)
            controller.scene.settle_pile(pile.id)


def pick_up(
    controller: TableController, carrying: Carrying, pointer: Hashable, hit: Hit, at: Point
) -> None:
    """Take hold of a thing: a card, with any lifted or selected beside it, or a whole pile."""
    if hit.pile in controller.selected:
        carrying.pick_up_piles(pointer, (hit.pile, *sorted(controller.selected - {hit.pile})), at)
    elif hit.part in (Part.BADGE, Part.OUTLINE):
        carrying.pick_up_piles(pointer, (hit.pile,), at)
    elif hit.part is Part.CARD and (pile := controller.view.by_id[hit.pile]).lie is Lie.COLUMN:
        carrying.pick_up(pointer, pile.id, range(hit.position, len(pile.cards)), at)
    elif hit.part in (Part.CARD, Part.INDEX):
        together = hit.pile == controller.layout.open and hit.position in controller.lifted
        carrying.pick_up(
            pointer, hit.pile, list(controller.lifted) if together else [hit.position], at
        )
