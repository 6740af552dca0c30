"""Shares a room between blocks: each seat's before that seat, and the rest in the middle."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.engine.rules.zones import Shape
from cardtable.referee.guidance import Block
from cardtable.ui.geometry import Edge, Frame, Point, around, clamp
from cardtable.ui.scene import beds
from cardtable.ui.scene.beds import Bed, Packed
from cardtable.ui.scene.free_spots import clear_of
from cardtable.ui.scene.middle import MARKER, NAME

# The felt around the cards of a mat, and between one block and the next.
RIM, _APART = 7, 6
# What a mat keeps for its owner's name.
OWNER = 18
# The pots lie among the shared piles, as if they were one.
POTS = -1
_POTS = 230, 84
_LEAST_FOR_POTS = 112
# How many sizes smaller the cards may be for the sake of symmetry, and the felt that is left
# beside piles that cannot have it.
_WORTH_CENTRING, _EASE = 4, 40
_SCREEN = Frame(FRect())


class Berth(NamedTuple):
    """Where a seat's block goes: against a `side` of the room, as near to a point as it can be.

    Its cards are this `share` of the full size, and face the `frame`'s edge. It is `named` where
    its plate is too far away to say whose it is.
    """

    side: Edge
    near: Point
    widest: float
    share: float
    faces: Edge
    named: bool


class Plan(NamedTuple):
    """`mats` has the felt that each seat's block takes, and with None that of the melds."""

    beds: Mapping[int, Bed]
    mats: Mapping[int | None, FRect]
    pots: FRect | None = None


class _Try(NamedTuple):
    plan: Plan
    clear: bool
    centred: bool


class Planner(NamedTuple):
    """`captioned` piles have words to show, and the `marked` one has a marker at its side."""

    blocks: Sequence[Block]
    room: FRect
    berths: Mapping[int, Berth]
    captioned: Collection[int]
    marked: int | None
    pots: bool

    def plan(self, largest: float) -> Plan:
        if any(block.shape is Shape.MELDS for block in self.blocks):
            return self._with_melds(largest)
        tries = (self._at(card) for card in beds.sizes_from(largest))
        best = next(tries)
        while not best.clear and (smaller := next(tries, None)):
            best = smaller
        # Slightly smaller cards are worth it, if the shared piles can then lie in the very middle.
        near = (best, *islice(tries, _WORTH_CENTRING))
        return next((each for each in near if each.clear and each.centred), best).plan

    def _at(self, card: float) -> _Try:
        laid, mats, clear = self._at_the_seats(card)
        taken = [mat.inflate(2 * _APART, 2 * _APART) for mat in mats.values()]
        heart, tries = self._heart(mats), []
        for lines in self._ways(card):
            wanted = around(heart, *lines.size).clamp(self.room)
            place = clear_of(wanted, taken, self.room) if beds.fits(lines, self.room.size) else None
            if place and place != wanted:
                place = _in_the_clear(place, taken, self.room)
            centred = place is not None and abs(place.centerx - heart[0]) < 1
            shared = lines.at(_SCREEN, (place or wanted).center)
            pots = shared.pop(POTS, None)
            plan = Plan(laid | shared, mats, pots and around(pots.middle.centre, *_pots(card)))
            tries.append(_Try(plan, clear and place is not None, centred))
        return max(tries, key=lambda each: (each.clear, each.centred))

    def _at_the_seats(self, card: float) -> tuple[dict[int, Bed], dict[int | None, FRect], bool]:
        """The seats' beds and mats, and whether they all have room."""
        laid: dict[int, Bed] = {}
        mats: dict[int | None, FRect] = {}
        clear, own = True, {block.seat: block for block in self.blocks}
        # Those at the sides come last, since they have the most room to give way.
        for seat, berth in sorted(self.berths.items(), key=lambda each: each[1].side % 180):
            block, small = own[seat], max(beds.SMALLEST, round(card * berth.share))
            named = block.piles[0] in self.captioned
            if packed := beds.own(block, small, berth.widest - 2 * RIM, named=named):
                packed = beds.padded(packed, below=OWNER * berth.named)
                wanted = self._against_its_side(berth, packed.size)
                taken = [mat.inflate(_APART, _APART) for mat in mats.values()]
                mat = clear_of(wanted, taken, self._along(berth.side, wanted))
                clear &= mat is not None and self.room.inflate(1, 1).contains(mat)
                mats[seat] = mat = mat or wanted
                laid |= packed.at(Frame(around(mat.center, 0, 0), berth.faces), (0, 0))
        return laid, mats, clear

    def _against_its_side(self, berth: Berth, size: Point) -> FRect:
        width, height = size[::-1] if berth.faces % 180 else size
        mat = around(berth.near, width + 2 * RIM, height + 2 * RIM)
        far = 2 * max(self.room.size)
        dx, dy = {Edge.LEFT: (-1, 0), Edge.TOP: (0, -1), Edge.RIGHT: (1, 0)}.get(berth.side, (0, 1))
        return mat.move(dx * far, dy * far).clamp(self.room)

    def _along(self, side: Edge, mat: FRect) -> FRect:
        """Where a mat may slide to, without leaving its side."""
        room = self.room
        if side % 180:
            return FRect(mat.x, room.y, mat.w, room.h)
        return FRect(room.x, mat.y, room.w, mat.h)

    def _heart(self, mats: Mapping[int | None, FRect]) -> Point:
        """Midway between the seats' places above and below. Shown hands do not move it."""
        room = self.room
        sides = [
            (self.berths[block.seat].side, mats[block.seat])
            for block in self.blocks
            if block.seat in self.berths and block.piles[1:]
        ]
        top = max((mat.bottom for side, mat in sides if side is Edge.TOP), default=room.top)
        bottom = min((mat.top for side, mat in sides if side is Edge.BOTTOM), default=room.bottom)
        return room.centerx, (top + bottom) / 2

    def _shared(self, card: float, widest: float) -> list[Packed]:
        shared = [b for b in self.blocks if b.seat is None and b.shape is not Shape.MELDS]
        # Cards that are turned up beside a pile of discards are there only for a moment.
        passing = any(block.shape is Shape.DISCARDS for block in shared)
        return [
            beds.padded(
                beds.shared(block, card, widest),
                below=NAME * bool(block.label or self.marked in block.piles),
                right=card * MARKER * 1.35 * (self.marked in block.piles),
            )
            for block in shared
            if not (passing and block.shape is Shape.FAN and not block.counts[0])
        ]

    def _ways(self, card: float) -> list[Packed]:
        """The shared piles in a line or else, with the widest by itself, in two."""
        piles, gap = self._shared(card, self.room.w), 2.5 * beds.gap_for(card)
        if self.pots:
            width, height = _pots(card)
            pots = Packed((width, max(card, height)), beds.one(POTS, card).beds)
            under = pots._replace(size=(width, height))
            return [beds.in_lines(way, gap, 4) for way in ([piles, [under]], [[*piles, pots]])]
        widest = max(piles, key=lambda each: each.size[0])
        rest = [each for each in piles if each is not widest]
        return [beds.in_lines(way, gap, 4) for way in ([piles], *[[rest, [widest]]] * bool(rest))]

    def _with_melds(self, largest: float) -> Plan:
        """The other piles keep their size and place, beside the melds or above them."""
        room = self.room
        spread = any(block.shape is Shape.SPREAD for block in self.blocks)
        above = spread or room.w < room.h * 1.3
        most = (room.w, room.h * 0.42) if above else (room.w * 0.28, room.h)
        for card in beds.sizes_from(largest):
            gap = 2 * beds.gap_for(card)
            rest = room.w - card * ASPECT - gap - 2 * RIM - 1
            piles = self._shared(card, min(rest, 8 * card))
            ways = [[piles], *[[[each] for each in piles]] * (not above)]
            heads = (beds.in_lines(way, gap, gap) for way in ways)
            if head := next((each for each in heads if beds.fits(each, most)), None):
                break
        head = head or beds.in_lines([piles], gap, gap)
        (width, height), mat = head.size, room.copy()
        if above:
            centre = room.centerx, room.y + height / 2
            mat.y, mat.h = mat.y + height + _APART, mat.h - height - _APART
        else:
            centre = room.x + RIM + width / 2, room.centery
            mat.x, mat.w = mat.x + width + RIM + gap, mat.w - width - RIM - gap
        block = next(block for block in self.blocks if block.shape is Shape.MELDS)
        rim = 2 * clamp(mat.h / 20, RIM, 2 * RIM)
        melds = beds.melds(block, card, (mat.w - rim, mat.h - rim))
        return Plan(head.at(_SCREEN, centre) | melds.at(_SCREEN, mat.center), {None: mat})


def _pots(card: float) -> Point:
    return clamp(card * 1.7, _LEAST_FOR_POTS, _POTS[0]), _POTS[1]


def _in_the_clear(place: FRect, taken: Sequence[FRect], room: FRect) -> FRect:
    """Away from what it has been pushed against: midway down, and a little way across."""
    column = [rect for rect in taken if rect.left < place.right and rect.right > place.left]
    top = max((r.bottom for r in column if r.centery < place.centery), default=room.top)
    bottom = min((r.top for r in column if r.centery > place.centery), default=room.bottom)
    place = place.move_to(centery=(top + bottom) / 2)
    line = [rect for rect in taken if rect.top < place.bottom and rect.bottom > place.top]
    left = max((r.right for r in line if r.centerx < place.centerx), default=room.left)
    right = min((r.left for r in line if r.centerx > place.centerx), default=room.right)
    ease = min(_EASE, (right - left - place.w) / 2)
    return place.move_to(x=clamp(place.x, left + ease, right - ease - place.w))
