"""The layout of a game in which two play at once, each from a rack of open cards.

Two people at an upright screen sit side by side. Otherwise the racks face each other.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.referee.layout.arrangement import Rack
from cardtable.table.model.piles import PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, Pose, around
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.seats.stations import Station

# From one card of a rack to the next, in cards, and the rim of its tray.
_PITCH, RIM = 1.08, 10
_BETWEEN = 22
_RESERVE = 60
# What a plate and its reserve take, behind a rack or at its end.
_BEHIND, _AT_THE_END = _RESERVE + theme.GAP, theme.PLATE[0] + theme.GAP
# Lying flat, what the buttons in the corners keep clear.
_CORNER = 64
# In card widths from the middle: the piles that are played to, the ranks that go on them, the
# piles that wait, and the end of the row.
_INNER, _RANKS, _OUTER, _END = 0.85, 1.64, 2.35, 2.7
# A pile that waits lies small and sideways, so that it is taken for nobody's own.
_WAITING = 0.5
_GROWN = 1.4
# A second row is harder to read, so it must earn its place.
_FOR_TWO_ROWS = 1.4


class _Plan(NamedTuple):
    card: float
    columns: int
    plate_behind: bool


class _Place(NamedTuple):
    """One seat's things, in its own frame."""

    frame: Frame
    side: Edge
    tray: FRect
    plate: FRect
    reserve: Pose
    cards: list[Pose]


@dataclass(frozen=True)
class RackLayout(Layout):
    """`here` has the seats of the people who play at this screen."""

    here: tuple[int, ...] = ()

    @property
    def side_by_side(self) -> bool:
        return len(self.here) > 1 and not self.flat

    @cached_property
    def racks(self) -> list[Rack]:
        """From the near one, or from the left."""
        return sorted(self.arrangement.racks, key=lambda rack: rack.seat not in self.here)

    @cached_property
    def _room(self) -> FRect:
        room = self.area.inflate(-2 * theme.GAP, -2 * theme.GAP)
        room.h -= 0 if self.flat else theme.BANNER + theme.GAP
        return room

    def _fitted(self, columns: int, plate_behind: bool) -> _Plan:
        room, rows = self._room, math.ceil(len(self.racks[0].places) / columns)
        across, deep = (2, 1) if self.side_by_side else (1, 2)
        width = (room.w - _BETWEEN * (across - 1)) / across - 2 * RIM
        width -= 0 if plate_behind else _AT_THE_END + 2 * _CORNER * self.flat
        height = room.h - deep * (2 * RIM + _BETWEEN + _BEHIND * plate_behind)
        card = min(
            width / _span(columns) / ASPECT,
            height / (1 + deep * _span(rows)),
            room.w / (2 * _END) / ASPECT,
        )
        return _Plan(card, columns, plate_behind)

    @cached_property
    def _plan(self) -> _Plan:
        count = len(self.racks[0].places)
        one_row = max(self._fitted(count, True), self._fitted(count, False))
        two_rows = self._fitted(math.ceil(count / 2), True)
        return two_rows if two_rows.card > one_row.card * _FOR_TWO_ROWS else one_row

    @cached_property
    def _largest_card(self) -> int:
        return int(self._plan.card)

    @cached_property
    def _unzoomed_card(self) -> float:
        return min(round(self._natural * _GROWN * self.card_size), self._largest_card)

    @cached_property
    def _places(self) -> dict[int, _Place]:
        return {rack.seat: self._place(rack, n == 1) for n, rack in enumerate(self.racks)}

    def _place(self, rack: Rack, second: bool) -> _Place:
        card, (_, columns, plate_behind) = self.card, self._plan
        far = second and not self.side_by_side
        frame = Frame(self.area, Edge.TOP if far and self.flat else Edge.BOTTOM)
        room = self._room.move(-self.area.x, -self.area.y)
        if self.side_by_side:
            room.w = (room.w - _BETWEEN) / 2
            room.x += second * (room.w + _BETWEEN)
        rows = math.ceil(len(rack.places) / columns)
        tray = around(room.center, card * ASPECT * _span(columns), card * _span(rows))
        tray.inflate_ip(2 * RIM, 2 * RIM)
        tray.bottom = room.bottom - _BEHIND * plate_behind
        plate = FRect(0, 0, *theme.PLATE)
        if plate_behind:
            plate.center = tray.centerx - _RESERVE / 2, room.bottom - _RESERVE / 2
            reserve = Pose(plate.right + _RESERVE * 0.6, plate.centery, 0, _RESERVE)
        else:
            tray.left = max(tray.left, room.left + _AT_THE_END + _CORNER * self.flat)
            plate.bottomright = tray.left - theme.GAP, tray.bottom
            height = min(card, tray.h - plate.h - theme.MARGIN)
            reserve = Pose(plate.centerx, tray.top + height / 2, 0, height)
        first = Pose(tray.x + RIM + card * ASPECT / 2, tray.y + RIM + card / 2, 0, card)
        cards = [
            first.shifted(n % columns * first.width * _PITCH, n // columns * card * _PITCH)
            for n in range(len(rack.places))
        ]
        if far and not self.flat:  # Across the table, but the right way up.
            for rect in (tray, plate):
                rect.centery = 2 * room.centery - rect.centery
            reserve, *cards = (p._replace(y=2 * room.centery - p.y) for p in (reserve, *cards))
        return _Place(frame, Edge.TOP if far else Edge.BOTTOM, tray, plate, reserve, cards)

    def rack_tray(self, seat: int) -> FRect:
        """On the screen."""
        place = self._places[seat]
        return place.frame.rect_to_screen(place.tray)

    @cached_property
    def stations(self) -> dict[int, Station]:
        return {seat: Station(p.frame, p.plate, p.side) for seat, p in self._places.items()}

    @cached_property
    def middle(self) -> FRect:
        near, other = (self.rack_tray(rack.seat) for rack in self.racks)
        top = self._room.top if self.side_by_side else other.bottom
        centre = (near.centerx + other.centerx) / 2, (top + near.top) / 2
        return around(centre, self._room.w, near.top - top).clip(self._room)

    @cached_property
    def _bases(self) -> dict[int, Pose]:
        bases: dict[int, Pose] = {}
        for rack in self.racks:
            place = self._places[rack.seat]
            poses = map(place.frame.pose_to_screen, (place.reserve, *place.cards))
            bases |= dict(zip((rack.reserve, *rack.places), poses, strict=True))
        centre, piles = Pose(*self.middle.center, 0, self.card), self.arrangement.row
        for n, pile in enumerate(piles):
            out = n - (len(piles) - 1) / 2
            if pile in self.arrangement.played_to:
                bases[pile] = centre.shifted(math.copysign(_INNER, out) * centre.width, 0)
            else:
                aside = centre.shifted(math.copysign(_OUTER, out) * centre.width, 0)
                bases[pile] = aside._replace(angle=90, height=self.card * _WAITING)
        return bases

    def beside(self, pile: int) -> FRect:
        """The room for the ranks that go on a pile."""
        pose, x = self._bases[pile], self.middle.centerx
        x += math.copysign(_RANKS, pose.x - x) * pose.width
        return around((x, pose.y), pose.width * 0.44, pose.height)

    def base(self, pile: PileView) -> Pose:
        return self._bases.get(pile.id) or super().base(pile)

    def room_of(self, pile: int) -> FRect:
        return self._bases[pile].bounds()

    def badge(self, pile: PileView) -> Point | None:
        return None


def _span(cards: int) -> float:
    """The length of so many cards in a line, in cards."""
    return 1 + (cards - 1) * _PITCH
