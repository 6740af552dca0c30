"""Fits a game's layout into the clearing that the seats leave, however many there are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import NamedTuple

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.referee.layout.arrangement import Extent
from cardtable.table.model.places import row
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.scene.seats.seat_layout import SeatLayout
from cardtable.ui.scene.seats.zones import BANNERS, PLATES, TRAYS

_GAP = 14
_NAME = 22
_SMALLEST = 44
_TALLEST = 0.6
# Sooner than have cards smaller than this, long fans may touch.
_READABLE = 76


class Clearing(NamedTuple):
    room: FRect
    card: float

    def felt(self, card: float) -> FRect:
        return self.room.inflate(-card * ASPECT, -card)


def clearing_for(layout: SeatLayout, largest: float) -> Clearing:
    """The free rectangle in which the cards can be largest, and then the roomiest."""
    extents = list(_extents(layout))
    rooms = (room.inflate(-2 * _GAP, -_GAP) for room in _rooms(layout, largest))
    found = (Clearing(room, _card_for(extents, room, largest)) for room in rooms)
    whole = Clearing(layout.area.inflate(-2 * _GAP, -_GAP), _SMALLEST)
    return max(found, key=lambda each: (each.card, each.room.w * each.room.h), default=whole)


def _extents(layout: SeatLayout) -> Iterator[Extent]:
    for extent in layout.arrangement.fitted:
        if not extent.each_seat:
            yield extent
        elif not layout.flat:
            xs = row(len(layout.seats)) if layout.seats[1:] else [extent.x]
            yield from (extent._replace(x=x) for x in xs)


def _rooms(layout: SeatLayout, card: float) -> Iterator[FRect]:
    area = layout.area
    if layout.flat:
        owned = any(extent.each_seat for extent in layout.arrangement.fitted)
        sides = {station.side for station in layout.stations.values()}
        inset = layout.own_reach(card) if owned else BANNERS if layout.chips else TRAYS + theme.GAP
        if layout.showing_all:
            inset = max(inset, PLATES + layout.shown_height)
        order = Edge.LEFT, Edge.TOP, Edge.RIGHT, Edge.BOTTOM
        left, top, right, bottom = (inset * (side in sides) for side in order)
        yield FRect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
        return
    near = layout.near
    if layout.showing_all and not layout.chips:
        # A smaller felt would push together the rows that have been laid on it.
        layout = replace(layout, showing_all=frozenset())
    taken = [layout.taken_by(seat) for seat in layout.seats if layout.has_plate(seat)]
    zones = (near.hand, near.cover) if layout.hands else (near.banner,)
    taken += (near.frame.rect_to_screen(zone) for zone in (*zones, layout.rail) if zone)
    lefts, rights = {area.left, *(r.right for r in taken)}, {area.right, *(r.left for r in taken)}
    for left, right in product(sorted(lefts), sorted(rights)):
        top = area.top
        across = sorted((r.top, r.bottom) for r in taken if r.left < right and r.right > left)
        for start, end in (*across, (area.bottom, area.bottom)):
            if min(right - left, start - top) > 3 * _SMALLEST:
                yield FRect(left, top, right - left, start - top)
            top = max(top, end)


def _card_for(extents: Sequence[Extent], room: FRect, largest: float) -> float:
    at_ease = _limit(extents, [extent.at_ease for extent in extents], room)
    tight = _limit(extents, [extent.least for extent in extents], room)
    return max(_SMALLEST, int(min(largest, max(at_ease, min(_READABLE, tight)))))


def _limit(extents: Sequence[Extent], widths: Sequence[float], room: FRect) -> float:
    """The height of card at which each is inside the room, and beside or above each other one."""
    limits = [room.h * _TALLEST]
    for extent, width in zip(extents, widths, strict=True):
        edge = max(0, min(extent.x, 1 - extent.x))
        if width > 1:
            limits.append(edge * room.w / (edge + (width - 1) / 2) / ASPECT)
    for (one, wide), (other, other_wide) in combinations(zip(extents, widths, strict=True), 2):
        dx, dy = abs(one.x - other.x), abs(one.y - other.y)
        upper, lower = sorted((one, other), key=lambda extent: extent.y)
        names = _NAME * (upper.named_below + lower.each_seat)
        beside = (dx * room.w - _GAP) / (dx + (wide + other_wide) / 2) / ASPECT
        limits.append(max(beside, (dy * room.h - _GAP - names) / (1 + dy)))
    return min(limits)
