"""The layout of a game whose piles come in blocks: melds, fans, a cross, or seats' own places."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace
from pygame import FRect

from cardtable.art import ASPECT
from cardtable.cards import Card
from cardtable.engine.rules.zones import Shape
from cardtable.referee.layout.arrangement import Block
from cardtable.table.model.piles import PileKind, PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, Pose, clamp
from cardtable.ui.scene.layouts.beds import INDEX, Bed
from cardtable.ui.scene.layouts.block_plan import BETWEEN_GRIDS, Berth, Plan, Planner
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.seats import stations
from cardtable.ui.scene.seats.fans import SMALL_CARD
from cardtable.ui.scene.seats.seat_layout import ROOMY, SHALLOW
from cardtable.ui.scene.seats.stations import FAN_ROOM, Station
from cardtable.ui.scene.seats.strips import Strip
from cardtable.ui.scene.seats.zones import BANNERS, PLATES, TRAYS, Zones

# The size of the others' cards beside the front seat's, and of shown hands beside the board.
_OTHERS, _SHOWN = 0.72, 0.8
# With this much width each, seats that hold no hands sit side by side.
_SIDE_BY_SIDE = 260
# Sooner than be smaller than this, shown hands of so few cards go behind their plates.
_LEAST_SHOWN, _TUCKED = 54, 2
_SLIDE = 150
# In a lower room than this the pots find a place of their own.
_FOR_POTS = 190
# With no hand under it, the banner has room for more buttons.
_WIDEST_BANNER = 820
# With less height than this, the shared piles do not fit between the seats' places.
_FOR_THREE_LINES = 420
_WIDEST_FOR_MELDS = 1240


@dataclass(frozen=True)
class BlockLayout(Layout):
    """Piles that are in no block, as there may be with the referee off, lie where they are put.

    `here` are the seats that play at this screen.
    """

    here: tuple[int, ...] = ()

    @cached_property
    def _own(self) -> dict[int, Block]:
        return {block.seat: block for block in self.arrangement.blocks if block.seat is not None}

    @property
    def _has_places(self) -> bool:
        return any(block.piles[1:] for block in self._own.values())

    def _has(self, shape: Shape) -> bool:
        return any(block.shape is shape for block in self.arrangement.blocks)

    @cached_property
    def _passed_around(self) -> dict[int, Station]:
        near = self.zones(Edge.BOTTOM)
        start = self.seats.index(self.front)
        others = [*self.seats[start + 1 :], *self.seats[:start]]
        around = stations.passed_around(
            self.seats, self.front, near, in_a_ring=False, with_trays=not self.chips
        )
        top = theme.GAP + FAN_ROOM * (self.hands or self.chips)
        bottom = near.banner.top - theme.GAP - theme.PLATE[1]
        if self._has(Shape.CROSS) and self.area.w > self.area.h * 1.2:
            return around | stations.down_the_sides(others, near)
        if not self._has_places:
            return around
        if self.hands:
            return around | stations.abreast(others, near.frame, Edge.TOP, top)
        below = [self.front]
        fanned = all(block.shape is Shape.FAN for block in self._own.values())
        if fanned or self.area.w / len(self.seats) >= _SIDE_BY_SIDE:
            # Nobody comes to the front, so nothing moves as the turn passes.
            count = len(self.seats)
            count = count if stations.fit_abreast(count, near.frame) else (count + 1) // 2
            below, others = list(self.seats[:count]), list(self.seats[count:])
        elif not stations.fit_abreast(len(others), near.frame):
            below, others = [others[0], self.front, others[-1]], others[1:-1]
        return {
            **stations.abreast(below, near.frame, Edge.BOTTOM, bottom),
            **stations.abreast(others, near.frame, Edge.TOP, top),
        }

    def zones(self, edge: Edge) -> Zones:
        zones = super().zones(edge)
        if self.hands or (self.flat and not self._has_places):
            return zones
        if self.flat:  # No hand takes the place of the plates, so the banner stands before them.
            banner = self.banner_at(zones.frame)
            beside = any((each.side - edge) % 180 for each in self.stations.values())
            widest = zones.frame.rect.w - 2 * (TRAYS + 4) * beside
            return replace(zones, banner=banner.inflate(min(zones.banner.w, widest) - banner.w, 0))
        wider = min(_WIDEST_BANNER, self.area.w - 2 * theme.MARGIN) - zones.banner.w
        return replace(zones, banner=zones.banner.inflate(wider, 0))

    def has_plate(self, seat: int) -> bool:
        return (self._has_places and not self.hands) or super().has_plate(seat)

    def taken_by(self, seat: int) -> FRect:
        if self.hands or not self._has_places:
            return super().taken_by(seat)
        station = self.stations[seat]
        plate = station.with_tab
        return station.frame.rect_to_screen(plate.union(plate.move(0, -FAN_ROOM * self.chips)))

    def strips(
        self,
        hands: Mapping[int, Sequence[Card | None]],
        actors: Collection[int],
        cm: float,
        *,
        named: bool,
    ) -> dict[int, Strip]:
        return super().strips(hands, actors, cm, named=named) if self.hands else {}

    def banner_at(self, frame: Frame) -> FRect:
        return super().banner_at(frame).move(0, self._nearer)

    @property
    def _nearer(self) -> float:
        """Lying flat, how much nearer a banner comes when nothing lies behind the plates."""
        return 0 if self.hands or self.chips else TRAYS - PLATES

    def reach(self, edge: Edge) -> float:
        """A hand opens only where somebody plays at this screen, and not once hands are shown.

        On a small table the seats' places need the felt, so none is kept for a hand until it opens.
        """
        shown = not self._has_places and any(block.counts[0] for block in self._own.values())
        opens = self.hands and not shown and any(self.edge_of(seat) is edge for seat in self.here)
        if opens and self._has_places and min(self.area.size) < ROOMY:
            held = self.held and edge is self.edge_of(self.front)
            zones = self.zones(edge)
            return max(SHALLOW, (zones.frame.rect.h - zones.banner.top) * held)
        return super().reach(edge) if opens else BANNERS - self._nearer + 4

    @cached_property
    def middle(self) -> FRect:
        room = super().middle
        if not (self.flat or self.hands) and self._has_places:
            below = (seat for seat, each in self.stations.items() if each.side is Edge.BOTTOM)
            room = self.area.inflate(-theme.GAP, 0).clip(self.area.x, room.y, self.area.w, 1e4)
            room.h = min(self.taken_by(seat).top for seat in below) - 2 - room.y
        elif self._has(Shape.CROSS) and not self.flat:
            inset = max(room.left - self.area.left, self.area.right - room.right)
            room = FRect(self.area.x + inset, room.y, self.area.w - 2 * inset, room.h)
        return room.inflate(min(0, _WIDEST_FOR_MELDS - room.w) * self._has(Shape.MELDS), 0)

    @cached_property
    def _unzoomed_card(self) -> float:
        """It is only that of a carried card, so it need not change as the blocks do."""
        return round(min(self._natural * self.card_size, max(72, self.middle.h * 0.45)))

    @property
    def filled(self) -> bool:
        return all(bed.middle.height < self._largest - 1 for bed in self.plan.beds.values())

    @property
    def _largest(self) -> float:
        return self._natural * self.card_size * (1 if self.hands else 1.15)

    @cached_property
    def berths(self) -> dict[int, Berth]:
        return {seat: self._berth(seat) for seat in self._own if not self._in_the_hand(seat)}

    def _in_the_hand(self, seat: int) -> bool:
        """Whether its shown hand lies where that hand was held."""
        held = seat == self.front and self.hands and self.attended and not self.flat
        return held and not self._own[seat].piles[1:]

    def _berth(self, seat: int) -> Berth:
        station, room, places = self.stations[seat], self.middle, self._has_places
        side, near = station.side, station.frame.rect_to_screen(station.with_tab).center
        sides = [each.side for each in self.stations.values()]
        widest = (room.h if side % 180 and self.flat else room.w) / sides.count(side) - 6
        if places and not self.flat and sides.count(side) > 1:
            widest = min(widest, stations.WIDEST_SHARE - 2 * theme.MARGIN)
            if self._own[seat].rows > 1:
                widest -= clamp(widest - theme.PLATE[0], 0, BETWEEN_GRIDS)
        apart = self.flat or (seat == self.front and self.hands)
        # In a low room the shared piles lie beside a lone seat's places, which make way for them.
        low = room.h < _FOR_THREE_LINES and room.w > 2 * room.h
        if apart and not self.flat:
            near = room.centerx - room.w / 5 * low, room.centery
        elif self.flat and places and low and side is Edge.TOP:
            outnumbered = sides.count(side) == 1 < sides.count(Edge.BOTTOM)
            near = near[0] - room.w / 5 * outnumbered, near[1]
        alone = not self.flat and sides.count(Edge.BOTTOM) == 1
        behind = alone and side is Edge.TOP and self._own[seat].shape is not Shape.FAN
        board = any(
            block.seat is None and block.shape is Shape.FAN for block in self.arrangement.blocks
        )
        share = (_SHOWN if board else 1 / _SHOWN) if not places else _OTHERS if behind else 1
        slide = _SLIDE if self.flat or not places else 0
        return Berth(side, near, widest, share, station.frame.edge, apart and places, slide)

    @cached_property
    def plan(self) -> Plan:
        arrangement = self.arrangement
        planner = Planner(
            arrangement.blocks,
            self.middle,
            self.berths,
            dict(arrangement.captions),
            arrangement.marked,
            self.chips and self.hands and self.middle.h >= _FOR_POTS,
        )
        plan = planner.plan(self._largest)
        shown = [self._own[seat] for seat in self.berths if any(self._own[seat].counts)]
        cramped = min(bed.middle.height for bed in plan.beds.values()) < _LEAST_SHOWN
        if cramped and not self._has_places and all(b.counts[0] <= _TUCKED for b in shown):
            plan = planner._replace(berths={}).plan(self._largest)
            plan = plan._replace(beds={**plan.beds, **dict(map(self._tucked, shown))})
        if self.front in self._own and self._in_the_hand(self.front):
            return plan._replace(beds={**plan.beds, **self._held_up(self._own[self.front])})
        return plan

    def _tucked(self, block: Block) -> tuple[int, Bed]:
        """A shown hand where its backs were, behind the plate, so that the board stays large."""
        seat = block.seat or 0
        room, step = self.behind(seat), SMALL_CARD * ASPECT * INDEX
        middle = Pose(
            room.x + (SMALL_CARD * ASPECT + step) / 2 - 4, room.top + SMALL_CARD / 2, 0, SMALL_CARD
        )
        return block.piles[0], Bed(
            self.stations[seat].frame.pose_to_screen(middle), step, step, tucked=True
        )

    def _held_up(self, block: Block) -> dict[int, Bed]:
        hand, card = self.near.hand, self.near.hand.h - theme.GAP
        middle = self.near.frame.pose_to_screen(Pose(hand.centerx, hand.top + card / 2, 0, card))
        step = card * ASPECT * 0.6
        span = clamp(step * (block.counts[0] - 1), 0, hand.w - card)
        return {block.piles[0]: Bed(middle, span, step)} if block.counts[0] else {}

    @property
    def pots(self) -> FRect | None:
        return self.plan.pots

    def bed_of(self, pile: int) -> Bed | None:
        return self.plan.beds.get(pile)

    def room_of(self, pile: int) -> FRect:
        return self.plan.beds[pile].room

    def pinned(self, pile: PileView) -> bool:
        return self.arrangement.block_of(pile.id) is not None

    def base(self, pile: PileView) -> Pose:
        if bed := self.bed_of(pile.id):
            return bed.poses(1)[0] if bed.leans and len(pile.cards) < 2 else bed.middle
        return self._out_of_sight if self.pinned(pile) else super().base(pile)

    @cached_property
    def _moved(self) -> dict[int, Pose]:
        return {}

    def poses(self, pile: PileView) -> list[Pose]:
        bed, block = self.bed_of(pile.id), self.arrangement.block_of(pile.id)
        if bed is None or block is None or (not bed.span and not pile.lie.spread):
            return super().poses(pile)
        count = len(pile.cards)
        shown = count if pile.lie.spread or block.seat is not None else min(count, block.shows)
        poses = bed.poses(shown)
        return poses[:1] * (count - shown) + poses

    def badge(self, pile: PileView) -> Point | None:
        """A deck has its count, and so has a heap that somebody may have to pick up."""
        if (block := self.arrangement.block_of(pile.id)) is None:
            return super().badge(pile)
        heaped = block.shape is Shape.DISCARDS and (block.shows > 1 or pile.cards[-1:] == (None,))
        if not pile.cards or not (heaped or pile.kind is PileKind.DECK):
            return None
        if self.base(pile).height < (3.5 if block.shows > 1 else 3) * theme.BADGE:
            return None  # It would hide too much, and more so of cards that are spread to be read.
        pose = self.poses(pile)[0] if block.shows > 1 else self.base(pile)
        inset = theme.BADGE * (0.9 if block.shape is Shape.CROSS else 0.55)
        return pose.x - pose.width / 2 + inset, pose.y + pose.height / 2 - theme.BADGE * 0.9
