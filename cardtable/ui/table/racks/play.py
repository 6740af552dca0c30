"""What fingers, the mouse and keys do to the racks. Each finger has a card to itself."""

import math
from collections.abc import Hashable

import pygame
from msgspec import Struct

from cardtable.ui.geometry import Point
from cardtable.ui.input.gestures import Act, Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.scene.actors import Actor
from cardtable.ui.scene.layouts.rack_layout import RIM, RackLayout
from cardtable.ui.sound import Sound
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.racks.tries import Tries, Try

KEYS = "12345", "67890"
# In seconds: a touch that ends so soon is a tap, however far it slid,
_QUICK = 0.25
# and how long somebody may overlook a card before it is pointed out.
_OVERLOOKED = 4.0


class Grip(Struct):
    """A finger on a card. One that has carried it `over` a pile will drop it there."""

    seat: int
    actor: Actor
    since: float
    over: int | None = None


class RackPlay:
    """`prompted` has the seats whose cards that fit are lit."""

    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self.tries = Tries(controller)
        self.grips: dict[Hashable, Grip] = {}
        self.prompted: set[int] = set()
        self._counted = 0
        self._resting: frozenset[int] = frozenset()
        self._looking: dict[int, tuple[object, float]] = {}

    @property
    def layout(self) -> RackLayout:
        layout = self._controller.layout
        assert isinstance(layout, RackLayout), "only a table with racks has this"
        return layout

    def keys(self) -> dict[str, tuple[int, int]]:
        """Each key's seat and place."""
        racks = (rack for rack in self.layout.racks if rack.seat in self.layout.here)
        return {
            key: (rack.seat, place)
            for keys, rack in zip(KEYS, racks, strict=False)
            for key, place in zip(keys, rack.places, strict=False)
        }

    def key(self, key: Key) -> bool:
        """Return whether it is a card's key."""
        digit = chr(key.code) if pygame.K_0 <= key.code <= pygame.K_9 else key.digit
        if key.command or digit not in self.keys():
            return False
        (seat, place), stage = self.keys()[digit], self._controller.stage
        stage.attention.by_touch = False
        if actor := self._free(place):
            self.tries.add(Try(seat, actor, stage.input_now))
        return True

    def gesture(self, gesture: Gesture) -> None:
        if gesture.act is Act.PRESS:
            self._press(gesture.pointer, gesture.at)
        elif (grip := self.grips.get(gesture.pointer)) is None:
            return
        elif gesture.act is Act.DRAG:
            self._carry(grip, gesture)
        elif gesture.act is Act.CANCEL:
            self._let_go(gesture.pointer)
        elif gesture.act is Act.RELEASE:
            self._release(gesture.pointer, grip)

    def let_go(self) -> None:
        for pointer in list(self.grips):
            self._let_go(pointer)

    def enter(self) -> None:
        """Before the session's turn in each frame."""
        now = self._controller.stage.input_now
        for pointer, grip in list(self.grips.items()):
            if not self._is_racked(grip):
                self._let_go(pointer)
        touching = {
            Try(grip.seat, grip.actor, grip.since): pointer
            for pointer, grip in self.grips.items()
            if grip.actor.carried is None and now - grip.since <= _QUICK
        }
        for joined in self.tries.enter(touching):
            del self.grips[touching[joined]]

    def follow(self) -> None:
        """After the session's turn in each frame."""
        stage, here = self._controller.stage, self.layout.here
        self.tries.follow()
        self._count_aloud()
        prompted = set()
        for seat in here:
            offers = self.tries.offers(seat)
            if seat not in self._looking or self._looking[seat][0] != offers or stage.panels:
                self._looking[seat] = offers, stage.now
            if stage.settings.highlights and stage.now - self._looking[seat][1] >= _OVERLOOKED:
                prompted.add(seat)
        resting = self._controller.session.races.resting
        if (prompted, resting) != (self.prompted, self._resting):
            self.prompted, self._resting = prompted, resting
            stage.refresh()

    def _count_aloud(self) -> None:
        guidance = self._controller.guidance
        count = guidance.countdown if guidance else 0
        if count not in (0, self._counted):
            self._controller.stage.play(Sound.CHIPS)
        self._counted = count

    def _free(self, place: int) -> Actor | None:
        """A place's card, unless it is in use or has yet to turn over, as after a double tap."""
        actor = next(iter(self._controller.scene.actors[place]), None)
        if actor is None or self.tries.is_waiting(actor):
            return None
        flight, now = actor.flight, self._controller.stage.now
        unseen = flight is not None and flight.was != actor.card and flight.share(now) < 1
        return None if unseen or any(g.actor is actor for g in self.grips.values()) else actor

    def _press(self, pointer: Hashable, at: Point) -> None:
        controller, layout = self._controller, self.layout
        for rack in (rack for rack in layout.racks if rack.seat in layout.here):
            poses = {place: layout.base(controller.view.by_id[place]) for place in rack.places}
            place = min(poses, key=lambda place: math.dist(poses[place].centre, at))
            if poses[place].contains(at, RIM) and (actor := self._free(place)):
                self.grips[pointer] = Grip(rack.seat, actor, controller.stage.input_now)
                return

    def _is_racked(self, grip: Grip) -> bool:
        """An undo or a new deal may take a card from under a finger."""
        rack = next((rack for rack in self.layout.racks if rack.seat == grip.seat), None)
        there = self._controller.scene.slot_of(grip.actor) is not None
        return there and rack is not None and grip.actor.pile in rack.places

    def _carry(self, grip: Grip, gesture: Gesture) -> None:
        controller, actor = self._controller, grip.actor
        if actor.carried is None:
            controller.scene.touch(actor.pile)
        (x, y), (from_x, from_y) = gesture.at, gesture.origin
        actor.carried, actor.flight = actor.pose.shifted(x - from_x, y - from_y), None
        if (over := self._pile_under(grip, actor.carried.centre)) != grip.over:
            grip.over = over
            controller.stage.refresh()

    def _pile_under(self, grip: Grip, card: Point) -> int | None:
        """Of the piles that the card covers some of, the nearest that it fits, or the nearest."""
        controller, layout = self._controller, self.layout
        fits = {offer.target for offer in self.tries.offers(grip.seat, grip.actor.pile)}
        poses = {
            pile: layout.base(controller.view.by_id[pile]) for pile in layout.arrangement.played_to
        }
        near = (pile for pile, pose in poses.items() if pose.contains(card, pose.width * 0.45))
        return min(
            near, key=lambda p: (p not in fits, math.dist(poses[p].centre, card)), default=None
        )

    def _release(self, pointer: Hashable, grip: Grip) -> None:
        now, carried = self._controller.stage.input_now, grip.actor.carried
        self._let_go(pointer)
        if not self._is_racked(grip):
            return
        quick = now - grip.since <= _QUICK
        if carried and (onto := self._pile_under(grip, carried.centre)) is not None:
            self.tries.add(Try(grip.seat, grip.actor, now, onto))
        elif quick or not carried:
            # A finger that has been resting on a card holds no place in a race.
            self.tries.add(Try(grip.seat, grip.actor, grip.since if quick else now))

    def _let_go(self, pointer: Hashable) -> None:
        controller = self._controller
        controller.scene.put_down([self.grips.pop(pointer).actor], controller.stage.now)
        controller.scene.forget_drop()
        controller.stage.refresh()
