"""What the seats take of the window, and the middle that they leave for the cards."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from cardtable.art import ASPECT
from cardtable.cards import Card
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, Pose, around, clamp
from cardtable.ui.scene.free_spots import clear_of
from cardtable.ui.scene.seats import grid, stations
from cardtable.ui.scene.seats.stations import FAN_ROOM, Station
from cardtable.ui.scene.seats.strips import CUPPED_HAND, Strip, strip
from cardtable.ui.scene.seats.zones import BANNERS, PLATES, TRAYS, Zones, flat_banner, zones

# Lying flat, how far in a Peek strip may come: on a table this far across, and on a smaller one.
ROOMY, _DEEP, SHALLOW = 700, 248, 189
# The least room that holds a hand, a prompt and its buttons, in square points.
_FOR_A_TURN = 38_000
_LEAST_SHOWN = 64
# The felt above and below a shown hand, together.
_AROUND_SHOWN = 8


class Corners(NamedTuple):
    """What each corner of a flat table is for: the top two from the left, then the bottom two."""

    menu: FRect
    more: FRect
    undo: FRect
    scores: FRect


@dataclass(frozen=True)
class SeatLayout:
    """The seats' part of the layout.

    hands: false in patience, where the felt reaches to the bottom of the window.
    attended: false if every hand is on a phone or is the computer's.
    controls: how many buttons stand above the front seat's plate.
    covers: whether several people share the screen, so that the hand needs a cover.
    held: lying flat, whether a hand or its cover takes up the front seat's edge.
    """

    area: FRect
    seats: tuple[int, ...]
    front: int
    open: int | None
    flat: bool
    hands: bool = True
    attended: bool = True
    controls: int = 0
    covers: bool = False
    showing_all: frozenset[int] = frozenset()
    held: bool = False
    refereed: bool = False
    chips: bool = False
    arrangement: Arrangement = Arrangement()  # noqa: RUF009 - it is frozen

    @cached_property
    def hand_card(self) -> float:
        return round(max(126, self._natural * 1.14))

    @property
    def _natural(self) -> float:
        return min(self.area.h * 0.212, self.area.w * 0.165)

    @cached_property
    def stations(self) -> dict[int, Station]:
        if self.arrangement.grid:
            return (grid.round_the_edges if self.flat else grid.along_the_top)(
                self.seats, self.area
            )
        if self.flat:
            return stations.lying_flat(self.seats, self.area)
        return {
            seat: replace(station, plate=station.plate.move(0, self._drop(seat)))
            for seat, station in self._passed_around.items()
        }

    @cached_property
    def _passed_around(self) -> dict[int, Station]:
        ring, near = self.arrangement.trick is not None, self.zones(Edge.BOTTOM)
        low = any(extent.each_seat and extent.y > 0.5 for extent in self.arrangement.fitted)
        in_a_row = low and not self.hands and len(self.seats) > 1
        if in_a_row and (row := stations.under_their_places(self.seats, near)):
            return row
        return stations.passed_around(
            self.seats, self.front, near, in_a_ring=ring, with_trays=bool(self.arrangement.sets)
        )

    def _drop(self, seat: int) -> float:
        """How far a plate moves down, to leave room for the hands shown above it."""
        if self.flat or not self.hands or seat == self.front or not self.showing_all - {self.front}:
            return 0
        top, rows = self._passed_around[seat].plate.top, self._rows
        if seat not in self.showing_all and not rows[1:]:
            return 0
        first = self.shown_height + _AROUND_SHOWN
        # Any room to spare goes between the rows, so that a hand is plainly its own plate's.
        pitch = clamp(self._row_room, first + theme.PLATE[1], first + 1.5 * theme.PLATE[1])
        return max(0, first + rows.index(top) * pitch - top)

    @property
    def _row_room(self) -> float:
        floor = self.zones(Edge.BOTTOM).left.top - (0 if self.attended else 2 * _AROUND_SHOWN)
        return floor / max(1, len(self._rows))

    @cached_property
    def _rows(self) -> list[float]:
        """The top edges of the plates, but for the front seat's."""
        others = (each for seat, each in self._passed_around.items() if seat != self.front)
        return sorted({station.plate.top for station in others})

    @cached_property
    def shown_height(self) -> float:
        """The height of the cards of a whole hand that is shown above its plate."""
        if self.flat:
            return round(clamp(self._natural * 0.55, _LEAST_SHOWN, 90))
        height = clamp(self._natural * 0.7, 72, 110)
        room = self._row_room - theme.PLATE[1] - _AROUND_SHOWN
        return int(min(height, max(room, FAN_ROOM)))

    def _above(self, seat: int) -> float:
        """What a seat's backs, chips or shown hand take above its plate."""
        if self.hands and seat in self.showing_all:
            return self.shown_height + _AROUND_SHOWN / 2
        return FAN_ROOM * (self.hands or self.flat or self.chips)

    def before_shown_hands(self, seat: int) -> float:
        """Lying flat, how near to a seat's edge a banner may come, in that edge's coordinates."""
        edge, plate = self.edge_of(seat), self.stations[seat].plate
        shown = [self._above(each) for each in self.showing_all if self.edge_of(each) == edge]
        return plate.top - max(shown, default=0)

    def banner_at(self, frame: Frame) -> FRect:
        """Lying flat, the referee's banner at an edge, in that edge's coordinates."""
        return flat_banner(frame)

    def edge_of(self, seat: int | None) -> Edge:
        return self.stations[seat].frame.edge if seat in self.stations else Edge.BOTTOM

    def zones(self, edge: Edge) -> Zones:
        frame, flat = Frame(self.area, edge), self.flat
        hemmed = flat and any((each.side - edge) % 180 for each in self.stations.values())
        return zones(frame, self.hand_card, flat=flat, hands=self.hands, hemmed=hemmed)

    @cached_property
    def near(self) -> Zones:
        """The zones at the edge where a hand is, or would be, open."""
        return self.zones(self.edge_of(self.front))

    def has_plate(self, seat: int) -> bool:
        """Lying flat, an open hand takes up the whole of its edge."""
        if self.arrangement.grid:
            return True
        if not self.hands and len(self.seats) == 1:
            return False
        return not (self.flat and self.held) or self.edge_of(seat) != self.edge_of(self.front)

    @cached_property
    def middle(self) -> FRect:
        """The felt that no plate, banner or Peek strip covers."""
        area = self.area.inflate(-2 * theme.GAP, -2 * theme.GAP)
        if self.arrangement.grid:
            return grid.room(self.area, self.stations, None if self.flat else self.near.banner)
        insets = dict.fromkeys(Edge, 0.0)
        for seat, station in self.stations.items():
            side = station.side
            if self.flat:
                insets[side] = self.reach(side) - theme.GAP
            elif side is not Edge.BOTTOM:
                taken = self.taken_by(seat)
                insets[side] = max(insets[side], _inset(area, side, taken))
        if not self.flat:
            insets[Edge.BOTTOM] = area.bottom - self.area.y - self.near.banner.top
            if self.near.left.bottom < self.near.banner.top:
                corner = self.taken_by(self.front)
                side = Edge.LEFT if insets[Edge.LEFT] else Edge.BOTTOM
                if self.arrangement.trick and not self.hands and area.w > area.h:
                    side, insets[Edge.RIGHT] = Edge.LEFT, _inset(area, Edge.LEFT, corner)
                insets[side] = max(insets[side], _inset(area, side, corner))
        left, top = area.left + insets[Edge.LEFT], area.top + insets[Edge.TOP]
        right, bottom = area.right - insets[Edge.RIGHT], area.bottom - insets[Edge.BOTTOM]
        return FRect(left, top, right - left, bottom - top).inflate(-8, -8 * (not self.flat))

    def within(self, busy: Collection[Edge]) -> FRect:
        """Lying flat, the felt inside the seats, and inside the strips of the `busy` edges."""
        left, top, right, bottom = (
            self.reach(edge) if edge in busy else TRAYS + 4
            for edge in (Edge.LEFT, Edge.TOP, Edge.RIGHT, Edge.BOTTOM)
        )
        area = self.area
        return FRect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)

    def reach(self, edge: Edge) -> float:
        """Lying flat, how far in from an edge its strips come, and its banner over an open hand."""
        zones = self.zones(edge)
        across = zones.frame.rect.h
        return max(_DEEP if across >= ROOMY else SHALLOW, across - zones.banner.top)

    def own_reach(self, card: float) -> float:
        """Lying flat, how far in a seat's own places come. A banner leaves their indices clear."""
        return max(TRAYS + theme.GAP + card, (BANNERS + 4 + card / 4) * self.chips)

    def strips(
        self,
        hands: Mapping[int, Sequence[Card | None]],
        actors: Collection[int],
        cm: float,
        *,
        named: bool,
    ) -> dict[int, Strip]:
        """A strip for each peeking seat and its cards, unless it would overlap one."""
        placed: dict[int, Strip] = {}
        for seat in sorted(filter(self.has_plate, hands), key=lambda seat: seat not in actors):
            station, room = self.stations[seat], self._room_to_peek(seat)
            cramped = room.w * room.h < _FOR_A_TURN
            worded = self.refereed and (seat in actors or not cramped)
            if worded and cramped:
                edge = station.frame.rect.inflate(-2 * PLATES, 0)
                room = room.inflate(max(0, min(CUPPED_HAND * cm, edge.w) - room.w), 0).clamp(edge)
            new = strip(station, room, hands[seat], cm, worded=worded, named=named)
            if worded and seat not in actors and new.panel.h > room.h + 1:
                new = strip(station, room, hands[seat], cm, worded=False, named=named)
            if new.on_screen.collidelist([other.on_screen for other in placed.values()]) < 0:
                placed[seat] = new
        return placed

    def _room_to_peek(self, seat: int) -> FRect:
        """A seat's share of its edge, which meets no other's. The corners go to the short edges."""
        station = self.stations[seat]
        side, (width, height) = station.side, station.frame.rect.size
        sides = [each.side for each in self.stations.values()]
        is_long = (width, side % 180 == 0) > (height, False)
        left, right = (
            self.reach(beside) if is_long and beside in sides else PLATES
            for beside in (Edge((side + 90) % 360), Edge((side - 90) % 360))
        )
        share = (width - left - right) / sides.count(side)
        before = sum(s.side is side and s.plate.x < station.plate.x for s in self.stations.values())
        top = height - self.reach(side)
        return FRect(left + before * share + 1, top, share - 2, height - PLATES + 2 - top)

    @cached_property
    def corners(self) -> Corners:
        room, side = self.area.inflate(-2 * theme.GAP, -2 * theme.GAP), theme.PLATE[1]
        first = FRect(room.topleft, (side, side))
        second = first.move_to(right=room.right)
        return Corners(first, second, *(top.move_to(bottom=room.bottom) for top in (first, second)))

    @cached_property
    def folded_bar(self) -> tuple[FRect, ...]:
        """The corners that have the toolbar's buttons, if a seat has its edge."""
        return self.corners[:3] if self.flat and stations.sits_at_the_top(len(self.seats)) else ()

    @cached_property
    def furniture(self) -> list[FRect]:
        """What no card should rest under: plates, their buttons, and the hand or its cover."""
        if not (self.hands or self.seats[1:]):
            return []
        taken = [*map(self.taken_by, self.seats), *self.folded_bar]
        if self.hands and not self.flat and self.attended:
            zones = (self.near.hand, self.near.cover)[: 1 + self.covers]
            taken += map(self.near.frame.rect_to_screen, zones)
        if self.rail and not self.flat:
            taken.append(self.near.frame.rect_to_screen(self.rail))
        return taken

    def clear_of_the_seats(self, rect: FRect) -> FRect:
        return clear_of(rect, self.furniture, self.area) or rect

    def before(self, seat: int, size: Point) -> Pose:
        """Where something of this size lies in front of a seat, facing as its plate does."""
        station, (width, height) = self.stations[seat], size
        taken, frame = self.taken_by(seat), station.frame
        x, y = station.with_tab.centerx, frame.rect.bottom - TRAYS - theme.GAP - height / 2
        if seat in self.showing_all and self.hands:
            # A whole hand takes the place of its backs, where it covers nothing.
            x, y = station.with_tab.centerx, station.plate.top - self._above(seat) + height / 2
            if seat == self.front and self.attended and not self.flat:
                x, y = self.near.hand.centerx, self.near.hand.bottom - theme.GAP - height / 2
            return frame.pose_to_screen(Pose(x, y, 0, height))
        if self.flat:
            return frame.pose_to_screen(Pose(x, y, 0, height))
        rect, gap = around(taken.center, width, height), theme.GAP
        if station.side is Edge.TOP:
            rect.top = taken.bottom + gap
        elif station.side is Edge.LEFT:
            rect.bottomleft = taken.right + gap, taken.bottom
        elif station.side is Edge.RIGHT:
            rect.bottomright = taken.left - gap, taken.bottom
        else:
            rect.bottomleft = taken.left, taken.top - gap
        return Pose(*self.clear_of_the_seats(rect.clamp(self.area)).center, 0, height)

    def taken_by(self, seat: int) -> FRect:
        """A seat's plate with all that stands by it, on the screen."""
        station = self.stations[seat]
        if self.arrangement.grid:
            return station.frame.rect_to_screen(station.plate.union(self.tray(seat)))
        taken = station.with_tab
        controlled = self.attended and (self.hands or not self.chips)
        if self.flat or seat != self.front or not controlled:
            taken = taken.union(taken.move(0, -self._above(seat)))
        else:
            taken = taken.union(taken.move(0, -self.controls * (theme.TOUCH + 6)))
        if self.arrangement.beside:
            taken = taken.union(self.tray(seat))
        return station.frame.rect_to_screen(taken)

    @cached_property
    def rail(self) -> FRect | None:
        """In the near corner, where the front seat bets if its chips cannot go behind its plate."""
        in_use = self.hands and self.attended and not self.flat
        if not self.chips or (self.has_plate(self.front) and not in_use):
            return None
        rail = FRect(0, 0, min(self.near.right.w, theme.RAIL[0]), theme.RAIL[1])
        rail.bottomright = self.near.right.bottomright
        return rail

    def chips_behind(self, seat: int) -> bool:
        """Whether its chips are behind its plate, and not on the rail or hidden by a shown hand."""
        shown = self.hands and seat in self.showing_all
        return self.chips and not shown and not (self.rail and seat == self.front)

    def behind(self, seat: int) -> FRect:
        """The room behind a plate, which a closed hand shares with the seat's chips."""
        station = self.stations[seat]
        room, (width, height) = station.with_tab, station.frame.rect.size
        room = FRect(room.x, room.y - FAN_ROOM - 1, room.w, FAN_ROOM)
        if self.flat and (width, station.side % 180 == 0) > (height, False):
            return room.clip(station.frame.rect.inflate(-2 * TRAYS, 0))
        return room

    def tray(self, seat: int) -> FRect:
        """Where a seat keeps what it has won, in its station's coordinates."""
        if self.arrangement.grid:
            return grid.tray(self.stations[seat])
        station, height = self.stations[seat], round(clamp(self._natural / 2, 56, 80))
        plate, sets = station.plate, bool(self.arrangement.sets)
        tray = FRect(plate.x, plate.bottom + 6, plate.w if sets else height * ASPECT, height)
        if station.peek:
            tray = (plate if sets else station.peek).move(0, -plate.h - 2)
            tray.y += 0 if self.has_plate(seat) else 2 * TRAYS
        elif seat == self.front:
            raised = self.controls * (theme.TOUCH + 6) + (0 if self.attended else FAN_ROOM)
            tray.bottomleft = plate.x + 4, plate.top - 8 - raised
        elif station.side is Edge.TOP and not sets:
            tray.bottomleft = plate.right + 10, plate.bottom
            if tray.right > station.frame.rect.right - 4:
                tray.right = plate.left - 10
        elif not sets:
            tray.centerx = plate.centerx
        return tray


def _inset(area: FRect, side: Edge, rect: FRect) -> float:
    """How far something reaches in from one side of an area."""
    return {
        Edge.LEFT: rect.right - area.left,
        Edge.TOP: rect.bottom - area.top,
        Edge.RIGHT: area.right - rect.left,
        Edge.BOTTOM: area.bottom - rect.top,
    }[side]
