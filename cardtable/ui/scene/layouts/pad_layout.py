"""The layout of a game in which everybody slaps one pile, each on a pad of their own.

Upright, the people sit along the bottom. Lying flat, each pad faces its own edge.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.referee.guidance import Slapping
from cardtable.table.model.piles import PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, Pose, around, clamp
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.seats import stations
from cardtable.ui.scene.seats.stations import Station

# Felt between two seats, so that a hand which spills over its pad lands on nobody else's.
_APART = 30
# Lying flat, the toolbar's buttons are in the corners, where no slap should land.
_CORNER = 66
_NARROWEST = 190
# A seat that nobody touches needs less room.
_UNTOUCHED = 0.66
# In cards: the height of what lies on each side of the pile, and the felt before it.
_ASIDE, _GAP = 0.46, 0.14
_GROWN = 1.9
_NEWS = 520, 48


class Place(NamedTuple):
    """One seat's pad and its own cards, in the frame that they face."""

    frame: Frame
    side: Edge
    pad: FRect
    cards: FRect

    @property
    def on_screen(self) -> FRect:
        return self.frame.rect_to_screen(self.pad.union(self.cards))


@dataclass(frozen=True)
class PadLayout(Layout):
    """`here` has the seats of the people who play at this screen."""

    here: tuple[int, ...] = ()

    @property
    def slapping(self) -> Slapping:
        assert self.arrangement.slapping, "only such a game has pads"
        return self.arrangement.slapping

    @cached_property
    def _room(self) -> FRect:
        room = self.area.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
        room.h -= 0 if self.flat else theme.BANNER + theme.GAP
        return room

    def _depth(self, seats: Sequence[int]) -> float:
        depth = clamp(min(self.area.size) * 0.21, 108, 200)
        touched = any(seat in self.here for seat in seats)
        return round(depth if touched else depth * _UNTOUCHED) * bool(seats)

    @cached_property
    def _along(self) -> dict[Edge, list[int]]:
        """Who sits along each edge, from its reader's left."""
        if self.flat:
            usual = stations.lying_flat(self.seats, self.area)
            return {e: [s for s in reversed(self.seats) if usual[s].side is e] for e in Edge}
        order = sorted(self.seats, key=lambda seat: seat not in self.here)
        most = max(math.ceil(len(order) / 2), int(self._room.w // _NARROWEST))
        wanted = len(self.here) if len(self.here) <= most else math.ceil(len(order) / 2)
        near = int(clamp(wanted or 1, len(order) - most, most))
        return {Edge.BOTTOM: order[:near], Edge.TOP: order[near:][::-1]}

    @cached_property
    def _depths(self) -> dict[Edge, float]:
        return {edge: self._depth(self._along.get(edge, ())) for edge in Edge}

    @cached_property
    def middle(self) -> FRect:
        left, top, right, bottom = (
            depth + theme.MARGIN * bool(depth)
            for depth in map(
                self._depths.__getitem__, (Edge.LEFT, Edge.TOP, Edge.RIGHT, Edge.BOTTOM)
            )
        )
        room = self._room
        return FRect(room.x + left, room.y + top, room.w - left - right, room.h - top - bottom)

    @cached_property
    def places(self) -> dict[int, Place]:
        """Everybody who plays here has a pad of one size."""
        places, lengths = {}, max(self._ways_to_share_the_corners(), key=self._width)
        for side, seats in self._along.items():
            frame = Frame(self.area, side if self.flat else Edge.BOTTOM)
            row = self._row(side, frame, lengths[side])
            pitch = (row.w + _APART) / max(1, len(seats))
            for n, seat in enumerate(seats):
                centre = row.x + pitch * (n + 0.5) - _APART / 2, row.centery
                depth = self._depth([seat])
                width = self._width(lengths) if seat in self.here else pitch - _APART
                whole = around(centre, min(width, depth * 3.1), depth)
                height = min(depth, whole.w * 0.32 / ASPECT)
                cards = FRect(0, 0, height * ASPECT, height).move_to(midright=whole.midright)
                pad = FRect(whole.topleft, (whole.w - cards.w - 10, depth))
                places[seat] = Place(frame, side, FRect(*map(round, pad)), cards)
        return places

    def _ways_to_share_the_corners(self) -> list[dict[Edge, float]]:
        """Each row's length, if the sides lie between the top and the bottom, or the other way."""
        room, middle, corners = self._room, self.middle, 2 * _CORNER * self.flat
        ways = [(room.w - corners, middle.h)]
        if all(self._along.get(side) for side in (Edge.LEFT, Edge.RIGHT)):
            ways.append((middle.w - _APART, room.h - corners))
        return [{edge: down if edge % 180 else across for edge in Edge} for across, down in ways]

    def _width(self, lengths: dict[Edge, float]) -> float:
        """The room that a seat has in the most crowded row, of those with a pad to touch."""
        touched = set(self.here or self.seats)
        rows = ((lengths[side], len(row)) for side, row in self._along.items() if touched & {*row})
        return min((length + _APART) / seats - _APART for length, seats in rows)

    def _row(self, side: Edge, frame: Frame, length: float) -> FRect:
        room, depth = self._room, self._depths[side]
        band = FRect(room.x, self.middle.y, room.w, self.middle.h) if side % 180 else room
        row = around(frame.to_local(band.center), length, band.w if side % 180 else band.h)
        top = row.top if side is Edge.TOP and not self.flat else row.bottom - depth
        return FRect(row.x, top, row.w, depth)

    @cached_property
    def stations(self) -> dict[int, Station]:
        return {seat: Station(p.frame, p.pad, p.side) for seat, p in self.places.items()}

    def taken_by(self, seat: int) -> FRect:
        return self.places[seat].on_screen

    @cached_property
    def _shown(self) -> int:
        """How many cards of the pile lie side by side."""
        return len(self.slapping.example)

    @cached_property
    def _largest_card(self) -> int:
        across = self._shown * ASPECT + 2 * (_GAP + _ASIDE * 1.1)
        clear = self.middle.h - 2 * self.news.h * self.flat
        return int(min(clear, self.middle.h * 0.86, self.middle.w / across))

    @cached_property
    def _unzoomed_card(self) -> float:
        return min(round(self._natural * _GROWN * self.card_size), self._largest_card)

    @cached_property
    def target(self) -> FRect:
        """Where the cards that may be slapped lie."""
        return around(self.middle.center, self.card * ASPECT * self._shown, self.card)

    @property
    def news(self) -> FRect:
        """Lying flat, where a notice hides no card and no pad."""
        news = FRect(0, 0, min(self.middle.w, _NEWS[0]), _NEWS[1])
        return news.move_to(midbottom=self.middle.move(0, 6).midbottom)

    def aside(self, way: int) -> Pose:
        """The place on the left of the pile, or with 1 on its right."""
        reach = self.target.w / 2 + self.card * (_GAP + _ASIDE * 0.55)
        return Pose(*self.middle.center, 0, round(self.card * _ASIDE)).shifted(way * reach, 0)

    def base(self, pile: PileView) -> Pose:
        if pile.id == self.slapping.pile:
            return Pose(*self.target.center, 0, self.card)
        if pile.id in self.arrangement.beside and pile.owner is not None:
            place = self.places[pile.owner]
            return place.frame.pose_to_screen(Pose(*place.cards.center, 0, round(place.cards.h)))
        return super().base(pile) if pile.id in self.arrangement.unused else self.aside(-1)

    def poses(self, pile: PileView) -> list[Pose]:
        if pile.id != self.slapping.pile:
            return super().poses(pile)
        base, count = self.base(pile), len(pile.cards)
        shown = min(count, self._shown)
        spread = [base.along((n - (shown - 1) / 2) * base.width * 1.03, 0) for n in range(shown)]
        return spread[:1] * (count - shown) + spread

    def badge(self, pile: PileView) -> Point | None:
        if pile.id != self.slapping.pile or len(pile.cards) <= self._shown:
            return None
        return self.target.left - 2 * theme.BADGE, self.target.bottom - theme.BADGE
