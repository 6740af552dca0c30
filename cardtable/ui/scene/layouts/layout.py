"""Where every card of a view lies in this window, within its pile or its hand."""

import math
from dataclasses import dataclass
from itertools import accumulate

from pygame import FRect

from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.ui.geometry import Point, Pose, clamp
from cardtable.ui.scene.camera import HOME
from cardtable.ui.scene.layouts import card_fit, middle
from cardtable.ui.scene.layouts.felt_layout import FeltLayout
from cardtable.ui.scene.seats import fans, seated
from cardtable.ui.scene.seats.zones import HAND_LIFT, NARROW

_THICKEST = 4
# How many cards lie side by side in a row before they start to overlap.
_IN_A_ROW = 5
# Offsets, as shares of a card's height, and angles: how successive discards happen to land.
_ASKEW = (
    *((0.01, -0.01, -4), (-0.05, 0.02, -12), (0.05, 0.0, 9), (-0.02, -0.03, 3)),
    *((0.04, 0.03, 14), (-0.05, -0.01, -8), (0.02, 0.02, 6)),
)


@dataclass(frozen=True)
class Layout(FeltLayout):
    """`groups` gives the sizes of the groups that lie apart in the open hand."""

    groups: tuple[int, ...] = ()

    def poses(self, pile: PileView) -> list[Pose]:
        count = len(pile.cards)
        if pile.kind is PileKind.HAND:
            return self.open_hand(count) if pile.id == self.open else self._closed(pile.id, count)
        base = self.base(pile)
        if pile.lone:
            return [base]
        if (trick := self.arrangement.trick) and self.is_trick(pile):
            places = [self.trick_places[seat] for seat in trick[1]]
            return (places + [base] * count)[:count]
        if pile.id in self.arrangement.sets and pile.owner is not None:
            frame = self.stations[pile.owner].frame
            return seated.in_a_row(frame, self.tray(pile.owner), pile.cards)
        if shown := min(count, dict(self.arrangement.shows).get(pile.id, 0)):
            spread = [base.along(n * base.width * 0.25, 0) for n in range(shown)]
            return [base] * (count - shown) + spread
        if pile.id == self.arrangement.spread:
            room, marker = self.room_of(pile.id).w, base.height * middle.MARKER
            step = min(base.width * 0.6, (room - base.width - marker - 4) / max(1, count - 1))
            length = step * (count - 1)
            first = min(-length / 2, (room - base.width) / 2 - marker - length)
            return [base.along(first + n * step, 0) for n in range(count)]
        if self.refereed and pile.id in self.arrangement.unused:
            return [base] * count
        if pile.lie.sideways:
            return self._fan(base, pile)
        if pile.lie is Lie.COLUMN:
            return self._column(base, pile)
        if pile.lie is Lie.LOOSE:
            landings = [
                Pose(
                    base.x + x * base.height,
                    base.y + y * base.height,
                    base.angle + turn,
                    base.height,
                )
                for x, y, turn in _ASKEW
            ]
            return [landings[n % len(landings)] for n in range(count)]
        layers = min(_THICKEST, (count + 5) // 7)
        edges = [base.shifted(1.5 * depth, 1.5 * depth) for depth in range(layers + 1)]
        return [
            edges[math.ceil((count - 1 - n) * layers / max(1, count - 1))] for n in range(count)
        ]

    def _fan(self, base: Pose, pile: PileView) -> list[Pose]:
        count, width = len(pile.cards), base.width
        room = self.felt.w if abs(math.cos(math.radians(base.angle))) > 0.9 else self.felt.h
        step = width * (0.25 if count > 7 or pile.kind is PileKind.PLAY_POINT else 0.36)
        if pile.lie is Lie.ROW:
            step = max(width * 0.25, width * 1.06 * min(1, (_IN_A_ROW - 1) / max(1, count - 1)))
        step = min(step, room / max(1, count - 1))
        if pile.shown_by is not None:
            step = self._shown_step(base.height, count)
        elif self.area.collidepoint(base.centre) and not self.pinned(pile):
            base = self.in_reach(base, step * (count - 1))
        return [base.along((n - (count - 1) / 2) * step, 0) for n in range(count)]

    def _column(self, base: Pose, pile: PileView) -> list[Pose]:
        floor = self._floor if self.arrangement.fixed else self.area.bottom - card_fit.RIM - 1
        below = FRect(base.x - base.width / 2, base.y, base.width, self.area.h)
        floor = min([floor, *(rect.top for rect in self.furniture if rect.colliderect(below))])
        room = floor - base.height / 2 - base.y if self.camera == HOME else 8 * base.height
        faces = [card is not None for card in pile.cards[:-1]]
        drops = accumulate(card_fit.column_steps(faces, base.height, room), initial=0.0)
        return [base.along(0, drop) for drop in drops][: len(pile.cards)]

    def _closed(self, seat: int, count: int) -> list[Pose]:
        """Tucked behind the plate or, at the front, behind the cover."""
        station = self.stations[seat]
        x, y, spread = station.plate.centerx, station.plate.top - 7, 1.0
        if station.peek and self.arrangement.sets:
            x, spread = station.peek.centerx + 2, 0.15
        if not self.has_plate(seat):
            y += 2 * fans.SMALL_CARD
        elif seat == self.front and self.attended and not self.flat:
            x, y = self.near.hand.centerx, self.near.hand.bottom - 24
        elif self.chips and not (station.peek and self.arrangement.sets):
            x, spread = self.behind(seat).x + 29, min(0.5, 0.8 / max(1, min(count, 9) - 1))
        return fans.closed(station.frame, (x, y), count, spread)

    @property
    def button_on_plate(self) -> bool:
        """A narrow plate needs its room for the name, so the referee's button hangs below it."""
        return self.flat or not self.refereed or self.area.w >= NARROW

    def open_hand(self, count: int) -> list[Pose]:
        return fans.opened(self.near, self.hand_card, count, self.groups)

    def raised(self, pose: Pose, share: float = 1) -> Pose:
        return pose.along(0, -self.hand_card * HAND_LIFT * share)

    def badge(self, pile: PileView) -> Point | None:
        if pile.kind is PileKind.HAND or len(pile.cards) < (1 if pile.kind is PileKind.DECK else 2):
            return None
        if self.refereed and pile.id in self.arrangement.unused:
            return None
        if pile.shown_by is not None or (pile.lie is Lie.ROW and len(pile.cards) <= _IN_A_ROW):
            return None
        if pile.owner is not None and pile.lie is Lie.FANNED and len(pile.cards) <= _IN_A_ROW:
            return None
        if pile.lie is Lie.COLUMN or (self.arrangement.fixed and pile.kind is not PileKind.DECK):
            return None
        pose = self.poses(pile)[0] if pile.lie.sideways else self.base(pile)
        clear_of_columns = 14 if self.arrangement.column else 0
        x, y = pose.along(-pose.width / 2 + 4, pose.height / 2 - 6 - clear_of_columns).centre
        if self.camera != HOME or not self.area.collidepoint(pose.centre):
            return x, y
        inside = self.area.inflate(-40, -40)
        return clamp(x, inside.left, inside.right), clamp(y, inside.top, inside.bottom)
