"""Turns fractions of the felt into poses: where every card of a view lies in this window."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.referee.guidance import Arrangement
from cardtable.table.moving import Spot
from cardtable.table.piles import Lie, PileKind, PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, Pose, around, clamp
from cardtable.ui.scene import fitting, seated, stations
from cardtable.ui.scene.stations import FAN_ROOM, Station
from cardtable.ui.scene.zones import HAND_LIFT, HAND_SHOWN, Zones, zones

RING = 0.73
_SMALL_CARD = 68
_MOST_IN_SMALL_FAN = 9
_TIGHTEST, _LOOSEST = 0.23, 0.6
_MOST_ROWS = 3
_THICKEST = 4
# Offsets, as shares of a card's height, and angles: how successive discards happen to land.
_ASKEW = (
    *((0.01, -0.01, -4), (-0.05, 0.02, -12), (0.05, 0.0, 9), (-0.02, -0.03, 3)),
    *((0.04, 0.03, 14), (-0.05, -0.01, -8), (0.02, 0.02, 6)),
)


@dataclass(frozen=True)
class Layout:
    """Without `hands`, as in patience, the felt reaches to the bottom of the window.

    The front seat is not `attended` when every hand is on a phone or the computer's. Above its
    plate stand so many `controls`.
    """

    area: FRect
    card_size: float
    seats: tuple[int, ...]
    front: int
    open: int | None
    flat: bool
    hands: bool = True
    attended: bool = True
    controls: int = 0
    arrangement: Arrangement = Arrangement()  # noqa: RUF009 - it is frozen

    @cached_property
    def card(self) -> float:
        """The height of a card on the felt."""
        return min(round(self._natural * self.card_size), self._largest_card)

    @property
    def filled(self) -> bool:
        """Whether the game's layout leaves no room for larger cards."""
        return self.card == self._largest_card

    @cached_property
    def _largest_card(self) -> int:
        limit = fitting.largest_card(self.arrangement, self.area, self._floor)
        if self.arrangement.trick:
            width, height = seated.trick_size(self._trick_offsets)
            limit = min(limit, self.middle.w / width, self.middle.h / height)
        return max(_SMALL_CARD, math.floor(limit))

    @property
    def _floor(self) -> float:
        """Where a column must end."""
        return self.area.y + self.near.banner.top - 4 if not self.hands else self.area.bottom

    @cached_property
    def middle(self) -> FRect:
        """The felt between the plates and the banner."""
        middle = self.area.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
        if self.flat:
            inset = theme.PLATE[1] + FAN_ROOM
            trays = self.tray(self.front).h if self.arrangement.sets else 0
            return middle.inflate(-2 * (inset + trays), -2 * (inset + trays))
        left, top, right = middle.left, middle.top, middle.right
        for seat, station in self.stations.items():
            taken = station.on_screen
            if self.arrangement.sets:
                taken = taken.union(station.frame.rect_to_screen(self.tray(seat)))
            if station.side is Edge.TOP:
                top = max(top, taken.bottom)
            elif station.side is Edge.LEFT:
                left = max(left, taken.right)
            elif station.side is Edge.RIGHT:
                right = min(right, taken.left)
        bottom = self.area.y + self.near.banner.top
        if self.arrangement.sets and self.near.left.bottom < self.near.banner.top:
            bottom = self.area.y + self.tray(self.front).top
        return FRect(left, top, right - left, bottom - top).inflate(-12, -12)

    def tray(self, seat: int) -> FRect:
        """Where a seat keeps what it has won, in its station's coordinates."""
        station, height = self.stations[seat], round(clamp(self._natural / 2, 56, 80))
        plate, sets = station.plate, bool(self.arrangement.sets)
        tray = FRect(plate.x, plate.bottom + 6, plate.w if sets else height * ASPECT, height)
        if station.peek:
            tray.midbottom = (
                (plate.centerx, plate.top - FAN_ROOM) if sets else station.peek.move(8, -8).midtop
            )
        elif seat == self.front:
            raised = self.controls * (theme.TOUCH + 6) + (0 if self.attended else FAN_ROOM)
            tray.bottomleft = plate.x + 4, plate.top - 8 - raised
        elif station.side is Edge.TOP and not sets:
            tray.bottomleft = plate.right + 10, plate.bottom
        elif not sets:
            tray.centerx = plate.centerx
        return tray

    @cached_property
    def _trick_offsets(self) -> dict[int, Point]:
        return seated.trick_offsets(self.stations)

    @cached_property
    def trick_places(self) -> dict[int, Pose]:
        """Where each seat's card of a trick lies."""
        (x, y), card = self.middle.center, self.card
        return {
            seat: Pose(x + dx * card, y + dy * card, 0, card)
            for seat, (dx, dy) in self._trick_offsets.items()
        }

    @cached_property
    def trick_area(self) -> FRect:
        width, height = seated.trick_size(self._trick_offsets)
        return around(self.middle.center, width * self.card, height * self.card)

    def is_trick(self, pile: PileView) -> bool:
        return self.arrangement.trick is not None and self.arrangement.trick[0] == pile.id

    @cached_property
    def hand_card(self) -> float:
        return round(max(126, self._natural * 1.14))

    @property
    def _natural(self) -> float:
        return min(self.area.h * 0.212, self.area.w * 0.165)

    @cached_property
    def stations(self) -> dict[int, Station]:
        if self.flat:
            return stations.lying_flat(self.seats, self.area)
        ring, near = self.arrangement.trick is not None, self.zones(Edge.BOTTOM)
        return stations.passed_around(
            self.seats, self.front, near, in_a_ring=ring, with_trays=bool(self.arrangement.sets)
        )

    def edge_of(self, seat: int | None) -> Edge:
        return self.stations[seat].frame.edge if seat in self.stations else Edge.BOTTOM

    def zones(self, edge: Edge) -> Zones:
        return zones(Frame(self.area, edge), self.hand_card, flat=self.flat, hands=self.hands)

    @cached_property
    def near(self) -> Zones:
        """The zones at the edge where a hand is, or would be, open."""
        return self.zones(self.edge_of(self.front))

    def has_plate(self, seat: int) -> bool:
        """Lying flat, an open hand takes up the whole of its edge."""
        if not self.hands and len(self.seats) == 1:
            return False
        return not self.flat or self.open is None or self.edge_of(seat) != self.edge_of(self.open)

    @cached_property
    def felt(self) -> FRect:
        """Where a card's centre can be, with all of the card in view."""
        return self.area.inflate(
            -self.card * ASPECT - 2 * fitting.RIM, -self.card - 2 * fitting.RIM
        )

    def spot(self, at: Point, angle: float = 0) -> Spot:
        felt = self.felt
        return Spot((at[0] - felt.x) / felt.w, (at[1] - felt.y) / felt.h, round(angle) % 360)

    def base(self, pile: PileView) -> Pose:
        """The middle of a pile on the felt."""
        if self.is_trick(pile):
            return Pose(*self.middle.center, 0, self.card)
        if pile.id in self.arrangement.beside and pile.owner is not None:
            tray = self.tray(pile.owner)
            return self.stations[pile.owner].frame.pose_to_screen(Pose(*tray.center, 0, tray.h))
        felt = self.felt
        at = felt.x + pile.x * felt.w, felt.y + pile.y * felt.h
        if self.arrangement.sets:
            at = max(at[0], self.middle.left + self.card * ASPECT / 2 + 10), self.middle.centery
        return self.in_reach(Pose(*at, round(pile.angle), self.card))

    def in_reach(self, pose: Pose) -> Pose:
        """Keep a card on the felt, and out from under the hand and the controls beside it."""
        felt, near = self.felt, self.near
        x, y = clamp(pose.x, felt.left, felt.right), clamp(pose.y, felt.top, felt.bottom)
        for zone in (
            () if self.flat or not self.hands else (near.hand, near.left)[: len(self.seats)]
        ):
            if zone.left < x < zone.right and y < self.area.y + zone.bottom:
                y = min(y, self.area.y + zone.top - self.card * 0.3)
        return pose if (x, y) == pose.centre else pose._replace(x=x, y=y)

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
        if pile.lie is Lie.FANNED:
            return self._fan(base, count)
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

    def _fan(self, base: Pose, count: int) -> list[Pose]:
        room = self.felt.w if abs(math.cos(math.radians(base.angle))) > 0.9 else self.felt.h
        step = min(base.width * 0.25, room / max(1, count - 1))
        half = step * (count - 1) / 2
        for end in (-half, half):
            tip = base.along(end, 0)
            held = FRect(tip.centre, (0, 0)).clamp(self.felt)
            base = base.shifted(held.x - tip.x, held.y - tip.y)
        return [self.in_reach(base.along(n * step - half, 0)) for n in range(count)]

    def _column(self, base: Pose, pile: PileView) -> list[Pose]:
        floor = self._floor - base.height / 2 if self.arrangement.fixed else self.felt.bottom - 1
        room = self.in_reach(base._replace(y=floor)).y - base.y
        steps = fitting.column_steps(
            [card is not None for card in pile.cards[:-1]], base.height, room
        )
        drops = list(accumulate(steps, initial=0.0))[: len(pile.cards)]
        return [self.in_reach(base.along(0, drop)) for drop in drops]

    def _closed(self, seat: int, count: int) -> list[Pose]:
        """A small fan of backs tucked behind the plate or, at the front, behind the cover."""
        station = self.stations[seat]
        plate, shown = station.plate, min(count, _MOST_IN_SMALL_FAN)
        middle = Pose(plate.centerx, plate.top - 7, 0, _SMALL_CARD)
        if not self.has_plate(seat):
            middle = middle.shifted(0, 2 * _SMALL_CARD)
        elif seat == self.front and self.attended and not self.flat:
            middle = Pose(self.near.hand.centerx, self.near.hand.bottom - 24, 0, _SMALL_CARD)
        fan = []
        for n in range(shown):
            offset = n - (shown - 1) / 2
            pose = middle.shifted(offset * 11, offset**2 * 0.6)._replace(angle=round(offset * 5))
            fan.append(station.frame.pose_to_screen(pose))
        return [fan[n * shown // count] for n in range(count)]

    def open_hand(self, count: int) -> list[Pose]:
        """An arc, or up to three rows when one would hide the indices."""
        zone, height = self.near.hand, self.hand_card
        width = height * ASPECT
        room = zone.w - width * 1.25
        rows = min(_MOST_ROWS, max(1, math.ceil(count / (1 + room // (width * _TIGHTEST)))))
        per_row = math.ceil(count / rows)
        step = min(width * _LOOSEST, room / max(1, per_row - 1))
        bend = min(10, (per_row - 1) * 2) if rows == 1 else 0
        poses = []
        for n in range(count):
            row, place = divmod(n, per_row)
            offset = place - (per_row - 1) / 2
            lean = offset / max(0.5, (per_row - 1) / 2)
            sag = lean**2 * math.radians(bend) * step * per_row / 4
            y = zone.top + height / 2 + row * height * HAND_SHOWN / rows + sag
            pose = Pose(zone.centerx + offset * step, y, round(lean * bend), height)
            poses.append(self.near.frame.pose_to_screen(pose))
        return poses

    def raised(self, pose: Pose, share: float = 1) -> Pose:
        return pose.along(0, -self.hand_card * HAND_LIFT * share)

    def badge(self, pile: PileView) -> Point | None:
        if pile.kind is PileKind.HAND or len(pile.cards) < (1 if pile.kind is PileKind.DECK else 2):
            return None
        if pile.lie is Lie.COLUMN or (self.arrangement.fixed and pile.kind is not PileKind.DECK):
            return None
        pose = self.poses(pile)[0] if pile.lie is Lie.FANNED else self.base(pile)
        clear_of_columns = 14 if self.arrangement.column else 0
        x, y = pose.along(-pose.width / 2 + 4, pose.height / 2 - 6 - clear_of_columns).centre
        inside = self.area.inflate(-40, -40)
        return clamp(x, inside.left, inside.right), clamp(y, inside.top, inside.bottom)
