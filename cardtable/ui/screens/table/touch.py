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
from cardtable.table.piles import Kind, Lie, PileView
from cardtable.table.setting import RemovePlayPoint
from cardtable.ui import theme
from cardtable.ui.geometry import Point, clamp
from cardtable.ui.input.gestures import TOGETHER, Act, Gesture
from cardtable.ui.scene import finding
from cardtable.ui.scene.finding import Part, Thing
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.carrying import Carrying
from cardtable.ui.screens.table.deeds import Deeds
from cardtable.ui.screens.table.menus import Menus
from cardtable.ui.screens.table.sitting import Sitting

_SIZE_STEP = 0.05


class Touch(Struct):
    """One pointer on the table. `waiting` is True while it may still become a long press.

    `seen` is the pile as it was when touched. `picked` is the index a peeking finger is on.
    """

    thing: Thing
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
    def __init__(self, sitting: Sitting, carrying: Carrying, deeds: Deeds, menus: Menus) -> None:
        self._sitting, self._carrying, self._deeds, self._menus = sitting, carrying, deeds, menus
        self.touches: dict[Hashable, Touch] = {}

    def thing_at(self, at: Point) -> Thing:
        sitting = self._sitting
        for seat in sitting.hands.peeks.values():
            count = len(sitting.view.by_id[seat].cards)
            if (position := peeking.chip_at(sitting.layout.stations[seat], count, at)) is not None:
                return Thing(Part.INDEX, seat, position)
        return finding.thing_at(sitting.scene, at)

    def subject_at(self, at: Point) -> Hashable:
        """A pile's cards are one subject and its badge another. Hands are nobody's to twist."""
        thing = self.thing_at(at)
        pile = self._sitting.view.by_id.get(thing.pile)
        return None if pile and pile.kind is Kind.HAND else (thing.part is Part.BADGE, thing.pile)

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
        sitting = self._sitting
        for pointer, touch in self.touches.items():
            # Only once it is too late for this finger to turn out to be part of a palm.
            if (
                touch.thing.part is Part.PEEK
                and not touch.peeked
                and sitting.stage.now - touch.since > TOGETHER
            ):
                touch.peeked = True
                self._deeds.peek(pointer, touch.thing.pile)
            if (
                touch.waiting
                and sitting.stage.now - touch.since >= theme.RING_AFTER
                and touch.heap is None
            ):
                pile = sitting.view.by_id.get(touch.thing.pile)
                touch.heap = finding.heap(sitting.scene, pile) if pile else ()
                self._preview()

    def cancel_all(self) -> None:
        for pointer in list(self.touches):
            self._finish(pointer)
        self._carrying.cancel_all()

    def resize_cards(self, size: float) -> None:
        size = round(round(clamp(size, MIN_CARD_SIZE, MAX_CARD_SIZE) / _SIZE_STEP) * _SIZE_STEP, 2)
        if size != self._sitting.stage.settings.card_size:
            self._sitting.stage.change_settings(card_size=size)

    def _press(self, gesture: Gesture) -> None:
        sitting, stage = self._sitting, self._sitting.stage
        thing = self.thing_at(gesture.at)
        pile = sitting.view.by_id.get(thing.pile)
        touch = Touch(thing, pile, gesture.at, stage.now, stage.settings.card_size)
        self.touches[gesture.pointer] = touch
        touch.waiting = thing.part is not Part.PEEK

    def _finish(self, pointer: Hashable) -> None:
        touch = self.touches.pop(pointer)
        self._carrying.cancel(pointer)
        self._sitting.scene.twist(touch.thing.pile, 0)
        if touch.heap:
            self._preview()
        self._deeds.stop_peeking(pointer)

    def _preview(self) -> None:
        heaps = (touch.heap or () for touch in self.touches.values() if touch.waiting)
        self._sitting.previewed = frozenset().union(*heaps)
        self._sitting.dress()

    def _still_there(self, touch: Touch) -> bool:
        """Somebody else may have moved it since. A heap that only grew or shrank is still there."""
        seen, sitting = touch.seen, self._sitting
        if seen is None:
            return True
        pile = sitting.view.by_id.get(seen.id)
        if pile is None or seen.id in sitting.scene.slid:
            return False
        if touch.thing.part is Part.INDEX and not sitting.hands.visible(pile.id):
            return False
        if pile.kind is Kind.HAND or pile.lie.spread:
            return pile == seen or touch.thing.position < 0
        if touch.thing.part is Part.CARD:
            free = [n for n, actor in enumerate(sitting.scene.actors[pile.id]) if not actor.carried]
            if not free:
                return False
            touch.thing = touch.thing._replace(position=free[-1])
        return replace(pile, cards=seen.cards, lie=seen.lie) == seen

    def _tap(self, touch: Touch, gesture: Gesture) -> None:
        sitting, deeds, thing = self._sitting, self._deeds, touch.thing
        pile = sitting.view.by_id.get(thing.pile)
        if deeds.finish_putting_under(pile):
            return
        if pile is None:
            deeds.clear_selection()
            if gesture.taps == 3:
                deeds.make_play_point(gesture.at)
        elif thing.part is Part.PLATE:
            deeds.tap_plate(pile.id)
        elif thing.part is Part.INDEX:
            deeds.tap_index(pile.id, thing.position)
        elif pile.kind is Kind.HAND and thing.part is Part.CARD:
            deeds.tap_in_hand(
                thing.position, adding=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            )
        elif pile.draws_to_a_place:
            sitting.act(DrawToPlace(pile.id))
        elif pile.kind is Kind.DECK:
            if gesture.taps == 1 or not sitting.session.refereed:
                deeds.draw()
        elif thing.part is Part.CARD and gesture.taps == 2 and not self._carrying.busy(pile.id):
            if pile.id in sitting.selected:
                deeds.turn_over(pile)
            else:
                sitting.act(Flip(Pick.seen(pile, thing.position)))
        elif pile.kind is Kind.PLAY_POINT and not pile.cards and gesture.taps == 3:
            sitting.act(RemovePlayPoint(pile.id))

    def _long_press(self, touch: Touch, gesture: Gesture) -> None:
        pile = self._sitting.view.by_id.get(touch.thing.pile)
        if touch.thing.part is Part.PEEK or (pile and self._carrying.busy(pile.id)):
            return
        if not (pile and self._deeds.combine(pile)):
            self._menus.open(touch.thing, gesture.at)
        # The press is spent: moving on from it drags nothing.
        del self.touches[gesture.pointer]

    def _start_drag(self, touch: Touch, gesture: Gesture) -> None:
        if touch.thing.part is Part.FELT:
            touch.box = FRect(gesture.origin, (0, 0))
        else:
            pick_up(self._sitting, self._carrying, gesture.pointer, touch.thing, gesture.origin)

    def _drag(self, touch: Touch, gesture: Gesture) -> None:
        sitting = self._sitting
        if touch.box is not None:
            (x, y), (to_x, to_y) = gesture.origin, gesture.at
            touch.box = FRect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
            sitting.selected = finding.boxed(sitting.scene, touch.box)
            sitting.dress()
            sitting.stage.refresh()
        elif (
            gesture.pointer in sitting.hands.peeks and gesture.pointer not in self._carrying.carries
        ):
            self._slide_along_strip(touch, gesture)
        self._carrying.drag(gesture.pointer, gesture.at)

    def _slide_along_strip(self, touch: Touch, gesture: Gesture) -> None:
        sitting, seat = self._sitting, touch.thing.pile
        station, count = sitting.layout.stations[seat], len(sitting.view.by_id[seat].cards)
        position = peeking.chip_at(station, count, gesture.at)
        depth, strip = station.frame.to_local(gesture.at)[1], peeking.extent(station, count)
        if position is not None or depth > strip.bottom:
            touch.picked = position
        elif touch.picked is not None and depth < strip.top:
            self._carrying.pick_up(gesture.pointer, seat, [touch.picked], gesture.at)
            touch.picked = None
        sitting.stage.refresh()

    def _spread(self, touch: Touch, gesture: Gesture) -> None:
        sitting, pointer = self._sitting, gesture.pointer
        self._carrying.cancel(pointer)
        touch.box = None
        pile = sitting.view.by_id.get(touch.thing.pile)
        if pile is None:
            self.resize_cards(touch.card_size * gesture.scale)
        elif gesture.act is Act.SPREAD:
            sitting.scene.twist(pile.id, gesture.turn)
        else:
            sitting.scene.twist(pile.id, 0)
            self._deeds.turn(pile, gesture.turn)
            sitting.scene.settle_pile(pile.id)


def pick_up(
    sitting: Sitting, carrying: Carrying, pointer: Hashable, thing: Thing, at: Point
) -> None:
    """Take hold of a thing: a card, with any lifted or selected beside it, or a whole pile."""
    if thing.pile in sitting.selected:
        carrying.pick_up_piles(pointer, (thing.pile, *sorted(sitting.selected - {thing.pile})), at)
    elif thing.part in (Part.BADGE, Part.OUTLINE):
        carrying.pick_up_piles(pointer, (thing.pile,), at)
    elif thing.part is Part.CARD and (pile := sitting.view.by_id[thing.pile]).lie is Lie.COLUMN:
        carrying.pick_up(pointer, pile.id, range(thing.position, len(pile.cards)), at)
    elif thing.part in (Part.CARD, Part.INDEX):
        together = thing.pile == sitting.layout.open and thing.position in sitting.lifted
        carrying.pick_up(
            pointer, thing.pile, list(sitting.lifted) if together else [thing.position], at
        )
