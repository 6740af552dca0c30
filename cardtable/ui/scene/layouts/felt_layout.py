"""How large the cards are in this window, and where on its felt each pile lies."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.table.actions.card_moves import Spot
from cardtable.table.model.piles import PileKind, PileView
from cardtable.table.model.views import View
from cardtable.ui import theme
from cardtable.ui.geometry import Point, Pose, around, clamp
from cardtable.ui.scene import camera, free_spots
from cardtable.ui.scene.camera import HOME, Camera
from cardtable.ui.scene.free_spots import LABEL, RING, Marked
from cardtable.ui.scene.layouts import card_fit, middle, pyramid
from cardtable.ui.scene.seats import fans, grid, seated
from cardtable.ui.scene.seats.seat_layout import SeatLayout
from cardtable.ui.scene.seats.zones import BANNERS, TRAYS

if TYPE_CHECKING:
    from cardtable.ui.scene.layouts.beds import Bed
    from cardtable.ui.scene.layouts.play_area import Clearing

_COUNT = 13
_LEAST_IN_A_ROW = 48
# Felt between the toolbar and a patience, as a share of the table's height.
_HEADROOM = 0.02
# A patience and a trick have the felt to themselves, so their cards may be larger.
_GROWN = 1.2


@dataclass(frozen=True)
class FeltLayout(SeatLayout):
    card_size: float = 1
    marked: tuple[Marked, ...] = ()
    camera: Camera = HOME
    # How many columns a grid must keep. With 0 it takes those that suit the window.
    columns: int = 0

    @cached_property
    def grid(self) -> grid.Grid:
        return grid.fitted(self.arrangement.grid, self.middle, self.columns)

    @cached_property
    def card(self) -> float:
        """The height of a card on the felt."""
        return round(self._unzoomed_card * self.camera.zoom)

    @cached_property
    def _unzoomed_card(self) -> float:
        if self.arrangement.grid:
            return self.grid.card
        usual = self._natural
        if self.patience or self.arrangement.trick:
            usual = clamp(self._largest_card, usual, usual * _GROWN)
        return min(round(usual * self.card_size), self._largest_card)

    @property
    def patience(self) -> bool:
        """Whether the referee keeps columns or a pyramid in their places."""
        arrangement = self.arrangement
        return arrangement.fixed and bool(arrangement.column or arrangement.overlapping)

    @cached_property
    def _board(self) -> FRect:
        """The part of the table that a game's own layout may fill."""
        area, above = self.area, round(self.area.h * _HEADROOM) * self.patience
        return FRect(area.x, area.y + above, area.w, area.h - above)

    @property
    def filled(self) -> bool:
        """Whether the game's layout leaves no room for larger cards."""
        return self._unzoomed_card == self._largest_card

    @cached_property
    def _clearing(self) -> "Clearing":
        from cardtable.ui.scene.layouts.play_area import clearing_for  # Few games need it.

        crowded = self.flat and self._owned
        return clearing_for(self, self._between_places if crowded else 2 * self._natural)

    @property
    def _between_places(self) -> float:
        """Lying flat, the card that leaves room for a play point between the seats' places."""
        return (min(self.area.size) - 2 * (TRAYS + LABEL)) / (2 + 2 * RING)

    @cached_property
    def _largest_card(self) -> int:
        if self.arrangement.grid:
            return self.grid.card
        if self.arrangement.fitted:
            return int(self._clearing.card)
        limit = card_fit.largest_card(self.arrangement, self._board, self._floor)
        if self.arrangement.row:
            limit = self._lines.largest_card(self._below_the_pegs)
        elif places := self.arrangement.overlapping:
            limit = min(limit, pyramid.largest_card(places, self._board, self._floor))
        elif self.arrangement.trick:
            limit = min(limit, seated.largest_card(self._trick_offsets, self.middle))
        elif self.refereed and self.hands:
            labelled = self.middle.h - 2 * LABEL * (not self.flat and not self.arrangement.sets)
            limit = min(limit, free_spots.largest_pair(self.middle), labelled)
        elif self.flat and self._owned:
            limit = min(limit, self._between_places)
        return max(_LEAST_IN_A_ROW if self.arrangement.row else fans.SMALL_CARD, math.floor(limit))

    @property
    def _floor(self) -> float:
        """Where a column must end."""
        return self.area.y + self.near.banner.top - 4 if not self.hands else self.area.bottom

    @cached_property
    def peg_board(self) -> FRect:
        return middle.peg_board(self.middle, self.arrangement.tracks)

    @property
    def _below_the_pegs(self) -> FRect:
        room = self.middle
        taken = self.peg_board.bottom + 4 - room.y if self.arrangement.tracks else 0
        return FRect(room.x, room.y + taken, room.w, room.h - taken)

    @cached_property
    def _lines(self) -> middle.Lines:
        arrangement = self.arrangement
        sizes: dict[int, Point] = dict.fromkeys(arrangement.row, (ASPECT, 1.0))
        if arrangement.trick:
            sizes[arrangement.trick[0]] = seated.trick_size(self._trick_offsets)
        if arrangement.spread is not None:
            sizes[arrangement.spread] = ASPECT * (1 + middle.SPREAD * middle.SPREAD_CARDS), 1
        return middle.lines_for(sizes, self._below_the_pegs)

    @cached_property
    def _in_the_row(self) -> dict[int, Point]:
        return self._lines.centres(self._below_the_pegs, self.card) if self.arrangement.row else {}

    def room_of(self, pile: int) -> FRect:
        """What a pile of the row may fill."""
        width, height = self._lines.sizes[pile]
        return around(self._in_the_row[pile], width * self.card, height * self.card)

    def bed_of(self, pile: int) -> "Bed | None":
        """Where a pile of a block lies, if it is shown."""
        return None

    @property
    def pots(self) -> FRect | None:
        """The room that is kept for pots, if any is."""
        return None

    @property
    def _trick_centre(self) -> Point:
        trick = self.arrangement.trick
        return self._in_the_row.get(trick[0], self.middle.center) if trick else self.middle.center

    @cached_property
    def _trick_offsets(self) -> dict[int, Point]:
        cross = seated.trick_offsets(self.stations)
        low, fits = seated.staggered(cross), seated.largest_card(cross, self.middle)
        cramped = fits < self._natural * 0.85 and not (self.flat or self.arrangement.row)
        return low if cramped and seated.largest_card(low, self.middle) > fits * 1.15 else cross

    @cached_property
    def trick_places(self) -> dict[int, Pose]:
        """Where each seat's card of a trick lies."""
        (x, y), card = self._trick_centre, self.card
        return {
            seat: Pose(x + dx * card, y + dy * card, 0, card)
            for seat, (dx, dy) in self._trick_offsets.items()
        }

    @cached_property
    def trick_area(self) -> FRect:
        width, height = seated.trick_size(self._trick_offsets)
        return around(self._trick_centre, width * self.card, height * self.card)

    def is_trick(self, pile: PileView) -> bool:
        return self.arrangement.trick is not None and self.arrangement.trick[0] == pile.id

    @cached_property
    def _in_view(self) -> FRect:
        """Where a card's centre can be, with all of the card in view."""
        card, rim = self._unzoomed_card, 2 * card_fit.RIM
        if self.arrangement.fitted:
            return self._clearing.felt(card)
        felt = self._board.inflate(-card * ASPECT - rim, -card - rim)
        if self.patience and not self.arrangement.overlapping:
            return card_fit.drawn_together(self.arrangement, felt, card)
        return felt

    @cached_property
    def felt(self) -> FRect:
        """The felt from 0 to 1."""
        return self.camera.felt(self._in_view)

    def fitting(self, view: View) -> Camera:
        """The camera that shows everything on the table."""
        places = [(pile.x, pile.y) for pile in view.piles if pile.kind is not PileKind.HAND]
        places += ((piece.x, piece.y) for piece in view.pieces.felt)
        return camera.fitting(places, self._in_view, self.middle, 2 * RING * self._unzoomed_card)

    def spot(self, at: Point, angle: float = 0) -> Spot:
        felt = self.felt
        seen = felt if self.camera == HOME else self.area
        x, y = clamp(at[0], seen.left, seen.right), clamp(at[1], seen.top, seen.bottom)
        across, down = (x - felt.x) / felt.w, (y - felt.y) / felt.h
        return Spot(round(across, 6), round(down, 6), round(angle) % 360)

    def point_of(self, x: float, y: float) -> Point:
        """Where a place on the felt is in the window."""
        felt = self.felt
        return felt.x + x * felt.w, felt.y + y * felt.h

    def base(self, pile: PileView) -> Pose:
        """The middle of a pile on the felt."""
        if self.is_trick(pile):
            return Pose(*self._trick_centre, 0, self.card)
        if self.refereed and pile.id in self.arrangement.unused:
            return self._out_of_sight
        if pile.id in self.arrangement.grid:
            return Pose(*self.grid.centres[pile.id], 0, self.card)
        if pile.id in self._in_the_row:
            return Pose(*self._in_the_row[pile.id], 0, self.card)
        if pile.id in self.arrangement.beside and pile.owner is not None:
            tray = self.tray(pile.owner)
            return self.stations[pile.owner].frame.pose_to_screen(Pose(*tray.center, 0, tray.h))
        if pile.shown_by is not None and pile.shown_by in self.stations:
            height, more = (
                min(self._unzoomed_card, clamp(self._natural * 0.7, 72, 110)),
                len(pile.cards) - 1,
            )
            if pile.shown_by in self.showing_all:
                own = pile.shown_by == self.front and self.attended and not self.flat
                height = self.near.hand.h - theme.GAP if own else self.shown_height
            width = height * ASPECT + self._shown_step(height, more + 1) * more
            return self.before(pile.shown_by, (width, height))
        if moved := self._moved.get(pile.id):
            return moved._replace(angle=moved.angle + round(pile.angle))
        return self._as_put(pile, round(pile.angle))

    @property
    def _out_of_sight(self) -> Pose:
        return Pose(self.area.centerx, self.area.top - theme.TOOLBAR - self.card, 0, self.card)

    def _as_put(self, pile: PileView | Marked, angle: float = 0) -> Pose:
        place = x, y, _ = pile.x, pile.y, angle
        if place not in self._put:
            pose = Pose(*self.point_of(x, y), angle, self.card)
            self._put[place] = self.in_reach(pose) if 0 <= x <= 1 and 0 <= y <= 1 else pose
        return self._put[place]

    @cached_property
    def _put(self) -> dict[tuple[float, float, float], Pose]:
        """Poses already worked out, since each frame of a drag asks where every pile is."""
        places = self.arrangement.overlapping if self.camera == HOME else ()
        centres = pyramid.centres(places, self._board, self.card)
        return {(x, y, 0): Pose(*centre, 0, self.card) for (x, y), centre in centres.items()}

    def _shown_step(self, height: float, count: int) -> float:
        """A shown hand keeps to its plate's width for as long as it can be read."""
        width = height * ASPECT
        return clamp(
            (theme.PLATE[0] - theme.PLATE[1] - width) / max(1, count - 1), width * 0.23, width * 0.7
        )

    def pinned(self, pile: PileView) -> bool:
        """Whether it follows the seats, wherever it is put."""
        return self.flat and pile.id in self._moved and (self.refereed or pile.owner is not None)

    @cached_property
    def _owned(self) -> list[Marked]:
        return [pile for pile in self.marked if pile.owner in self.seats]

    @cached_property
    def _moved(self) -> dict[int, Pose]:
        """The marked piles that cannot lie just where they were put."""
        if self.arrangement.grid:
            return {}
        if self.arrangement.trick or self.arrangement.row or not (self.hands or self._owned):
            return {}
        if self.camera != HOME or self.arrangement.fitted:
            return self._before_their_seats() if self.flat else {}
        return self._in_the_middle() if self.refereed else self._clear_of_the_seats()

    def _in_the_middle(self) -> dict[int, Pose]:
        """The referee's deck and, beside it, its play point or the room for an exchange."""
        piles = sorted(
            (p for p in self.marked if p.owner is None and p.id not in self.arrangement.unused),
            key=lambda pile: pile.kind is not PileKind.DECK,
        )
        card, middle = self.card, self.middle
        places = [p.footprint(self._as_put(p).centre, card).clamp(middle) for p in piles]
        centres = [place.center for place in places]
        if self.arrangement.sets:
            wide = middle.w >= middle.h
            x, y = middle.center
            centres[0] = (middle.x + places[0].w / 2, y) if wide else (x, middle.y + card / 2)
        elif self.flat or any(a.colliderect(b) for a, b in pairwise(places[:2])):
            centres[:2] = free_spots.pair(middle, card)
        return {pile.id: Pose(*at, 0, card) for pile, at in zip(piles, centres, strict=False)}

    def _clear_of_the_seats(self) -> dict[int, Pose]:
        card, moved = self.card, self._before_their_seats() if self.flat else {}
        taken = [self.taken_by(seat) for seat in self.seats if self.hands or self.seats[1:]]
        if self.rail and not self.flat:
            taken.append(self.near.frame.rect_to_screen(self.rail))
        taken += (pose.bounds().inflate(LABEL, LABEL) for pose in moved.values())
        places = {p.id: p.footprint(self._as_put(p).centre, card) for p in self.marked}
        places = {pile: at for pile, at in places.items() if self.area.collidepoint(at.center)}
        # One that has nowhere clear to go may land on another, which must then move in its turn.
        unsettled = [pile for pile in places if pile not in moved]
        while crowded := [pile for pile in unsettled if places[pile].collidelistall(taken)]:
            unsettled.remove(pile := crowded[0])
            others = [at for other, at in places.items() if other != pile and other not in moved]
            clear = free_spots.clear_of(places[pile], [*taken, *others, *self.furniture], self.area)
            clear = clear or free_spots.clear_of(places[pile], [*taken, *self.furniture], self.area)
            if clear:
                moved[pile] = Pose(*clear.center, 0, card)
                taken.append(clear)
        return moved

    def _before_their_seats(self) -> dict[int, Pose]:
        moved, step = {}, self.card * ASPECT + LABEL
        for seat, station in self.stations.items():
            own = [pile.id for pile in self._owned if pile.owner == seat]
            y = station.frame.rect.bottom - self.own_reach(self.card) + self.card / 2
            for n, pile in enumerate(own):
                x = station.with_tab.centerx + (n - (len(own) - 1) / 2) * step
                if self.chips and len(own) == 1:
                    corner = BANNERS + self.card / 2
                    x = clamp(x, corner, station.frame.rect.w - corner)
                moved[pile] = station.frame.pose_to_screen(Pose(x, y, 0, self.card))
        return moved

    def in_reach(self, pose: Pose, length: float = 0) -> Pose:
        """Keep a card, or a fan of this length, and its count in view and under nothing."""
        if self.camera != HOME:
            return pose
        whole = pose.along(-length / 2, 0).bounds().union(pose.along(length / 2, 0).bounds())
        rect = whole.clamp(self.area.inflate(-2 * card_fit.RIM, -2 * card_fit.RIM))
        counted = FRect(rect.x - _COUNT, rect.y, rect.w + _COUNT, rect.h + _COUNT)
        clear = self.clear_of_the_seats(counted)
        dx, dy = rect.x - whole.x + clear.x - counted.x, rect.y - whole.y + clear.y - counted.y
        return pose.shifted(dx, dy) if abs(dx) + abs(dy) > 0.01 else pose
