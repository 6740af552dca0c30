"""Shares a room between blocks: each seat's before that seat, and the rest in the middle."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.engine.rules.zones import Shape
from cardtable.referee.layout.arrangement import Block
from cardtable.ui.geometry import Edge, Frame, Point, around, clamp
from cardtable.ui.scene.free_spots import clear_of
from cardtable.ui.scene.layouts import beds
from cardtable.ui.scene.layouts.beds import Bed, Packed
from cardtable.ui.scene.layouts.middle import MARKER, NAME

# The felt around the cards of a mat, and between one block and the next.
RIM, _APART = 7, 6
# Seats' places that lie in several rows keep this much further apart, or they would read as one.
BETWEEN_GRIDS = 18
# What a mat keeps for its owner's name, if its cards are at least so tall.
OWNER, _NAMED_FROM = 18, 56
# The pots lie among the shared piles, as if they were one.
POTS = -1
_POTS = 230, 84
_LEAST_FOR_POTS = 112
# For the sake of symmetry cards may be slightly smaller, or somewhat so while they stay ample.
_SLIGHTLY, _SOMEWHAT, _AMPLE = 0.85, 0.64, 76
# The merit of a plan that cannot be bettered, and the felt beside piles that are off centre.
_BEST, _EASE = 2, 40
_SCREEN = Frame(FRect())


class Berth(NamedTuple):
    """Where a seat's block goes: against a `side` of the room, as near to a point as it can be.

    Its cards are this `share` of the full size, and face the `frame`'s edge. It is `apart` if
    its plate is too far away to say whose it is. It may `slide` so far, to make way for another.
    """

    side: Edge
    near: Point
    widest: float
    share: float
    faces: Edge
    apart: bool
    slide: float


class Plan(NamedTuple):
    """`mats` has the felt that each seat's block takes, and with None that of the melds."""

    beds: Mapping[int, Bed]
    mats: Mapping[int | None, FRect]
    pots: FRect | None = None


class _Try(NamedTuple):
    plan: Plan
    card: float
    clear: bool
    # For lying in the very middle, and for lying in the way that is preferred.
    merit: int

    def rank(self) -> tuple[bool, int]:
        return self.clear, self.merit


class Planner(NamedTuple):
    """`captioned` piles have words to show, and the `marked` one has a marker at its side."""

    blocks: Sequence[Block]
    room: FRect
    berths: Mapping[int, Berth]
    captioned: Collection[int]
    marked: int | None
    pots: bool

    def plan(self, largest: float) -> Plan:
        """Most moves change no block's size, so they find their plan made already."""
        blocks, berths = tuple(map(beds.as_sized, self.blocks)), tuple(self.berths.items())
        captioned = frozenset(self.captioned)
        return _plan(blocks, tuple(self.room), berths, captioned, self.marked, self.pots, largest)

    def search(self, largest: float) -> Plan:
        if any(block.shape is Shape.MELDS for block in self.blocks):
            return self._with_melds(largest)
        sizes, at = list(beds.sizes_from(largest)), cache(self._at)
        first = bisect_left(sizes[:-1], True, key=lambda card: at(card).clear)
        tries = map(at, sizes[first:])
        best = next(tries)
        # Slightly smaller cards are worth it, if the shared piles can then lie better.
        least = min(best.card * _SLIGHTLY, max(best.card * _SOMEWHAT, _AMPLE))
        while best.merit < _BEST and (smaller := next(tries, None)) and smaller.card >= least:
            best = max(best, smaller, key=_Try.rank)
        return best.plan

    def _at(self, card: float) -> _Try:
        """The seats at the sides give way to the others, or else the others to them."""
        both = any(berth.side % 180 for berth in self.berths.values())
        tries = (each for last in (90, 0)[: 1 + both] for each in self._tries(card, last))
        best = next(tries)
        while best.rank() < (True, _BEST) and (other := next(tries, None)):
            best = max(best, other, key=_Try.rank)
        return best

    def _tries(self, card: float, last: int) -> Iterator[_Try]:
        laid, mats, clear = self._at_the_seats(card, last)
        taken = self._taken(mats, 2 * _APART)
        heart = self._heart(mats)
        for preference, lines in enumerate(self._ways(card)):
            wanted = around(heart, *lines.size).clamp(self.room)
            fitting = clear and beds.fits(lines, self.room.size)
            place = _in_the_clear(wanted, taken, self.room) if fitting else None
            centred = place is not None and abs(place.centerx - heart[0]) < 1
            shared = lines.at(_SCREEN, (place or wanted).center)
            pots = shared.pop(POTS, None)
            plan = Plan(laid | shared, mats, pots and around(pots.middle.centre, *_pots(card)))
            yield _Try(plan, card, place is not None, centred + (preference == 0))

    def _at_the_seats(
        self, card: float, last: int
    ) -> tuple[dict[int, Bed], dict[int | None, FRect], bool]:
        """The seats' beds and mats, and whether they all have room."""
        laid: dict[int, Bed] = {}
        mats: dict[int | None, FRect] = {}
        clear, own = True, {block.seat: block for block in self.blocks}

        def turn(each: tuple[int, Berth]) -> tuple[bool, bool]:
            return each[1].side % 180 == last, each[1].side is Edge.BOTTOM

        for seat, berth in sorted(self.berths.items(), key=turn):
            block, small = own[seat], max(beds.SMALLEST, round(card * berth.share))
            named = block.piles[0] in self.captioned
            widest = berth.widest - 2 * RIM
            if packed := beds.own(block, small, widest, named=named, snug=berth.slide > 0):
                packed = beds.settled(packed, 1 if berth.side is berth.faces else -1)
                packed = beds.padded(packed, below=OWNER * (berth.apart and small >= _NAMED_FROM))
                wanted = self._against_its_side(berth, packed.size)
                grid = block.rows > 1 and small >= _NAMED_FROM
                taken = self._taken(mats, _APART + 2 * BETWEEN_GRIDS * grid, berth.side)
                mat = clear_of(wanted, taken, self._along(berth, wanted))
                clear &= mat is not None and self.room.inflate(1, 1).contains(mat)
                mats[seat] = mat = mat or wanted
                laid |= packed.at(Frame(around(mat.center, 0, 0), berth.faces), (0, 0))
        return laid, mats, clear

    def _taken(
        self, mats: Mapping[int | None, FRect], apart: float, side: Edge | None = None
    ) -> list[FRect]:
        """A line of fixed places along the top keeps its whole width from every other `side`."""
        line = {s for s, berth in self.berths.items() if berth.side is Edge.TOP and not berth.slide}
        across = 2 * self.room.w * (side is not Edge.TOP)
        return [mat.inflate(apart + across * (s in line), apart) for s, mat in mats.items()]

    def _against_its_side(self, berth: Berth, size: Point) -> FRect:
        width, height = size[::-1] if berth.faces % 180 else size
        mat = around(berth.near, width + 2 * RIM, height + 2 * RIM)
        far = 2 * max(self.room.size)
        dx, dy = {Edge.LEFT: (-1, 0), Edge.TOP: (0, -1), Edge.RIGHT: (1, 0)}.get(berth.side, (0, 1))
        return mat.move(dx * far, dy * far).clamp(self.room)

    def _along(self, berth: Berth, mat: FRect) -> FRect:
        """Where a mat may slide to, without leaving its side."""
        way = (0, 2 * berth.slide) if berth.side % 180 else (2 * berth.slide, 0)
        return mat.inflate(way).clip(self.room).union(mat)

    def _heart(self, mats: Mapping[int | None, FRect]) -> Point:
        """Midway between the seats' places above and below. Shown hands do not move it."""
        room = self.room
        sides = [
            (self.berths[block.seat].side, mats[block.seat])
            for block in self.blocks
            if block.seat is not None and block.piles[1:]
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
                below=(NAME + beds.spill(block, card))
                * bool(block.label or self.marked in block.piles),
                right=card * MARKER * 1.35 * (self.marked in block.piles),
            )
            for block in shared
            if not (passing and block.shape is Shape.FAN and not block.counts[0])
        ]

    def _ways(self, card: float) -> list[Packed]:
        """The ways to put the shared piles and the pots in lines, with the best first."""
        piles, gap = self._shared(card, self.room.w), 2.5 * beds.gap_for(card)
        widest = max(piles, key=lambda each: each.size[0])
        rest = [each for each in piles if each is not widest]
        ways = [[piles], *[[rest, [widest]]] * bool(rest)]
        if self.pots:
            pots = Packed(_pots(card), beds.one(POTS, card).beds)
            beside = pots._replace(size=(pots.size[0], max(card, pots.size[1])))
            ways = [[piles, [pots]], [[*piles, beside]], [[widest], [*rest, beside]]]
        return [beds.in_lines(way, gap, 4) for way in ways]

    def _with_melds(self, largest: float) -> Plan:
        """The other piles keep their size and place, beside the melds or above them."""
        room = self.room
        spread = any(block.shape is Shape.SPREAD for block in self.blocks)
        above = spread or room.w < room.h * 1.3
        most = (room.w, room.h * 0.4) if above else (room.w * 0.28, room.h)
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
        rim = 2 * clamp(mat.h / 24, RIM / 2, 2 * RIM)
        melds = beds.melds(block, card, (mat.w - rim, mat.h - rim))
        return Plan(head.at(_SCREEN, centre) | melds.at(_SCREEN, mat.center), {None: mat})


@lru_cache(maxsize=32)
def _plan(
    blocks: tuple[Block, ...],
    room: tuple[float, ...],
    berths: tuple[tuple[int, Berth], ...],
    captioned: frozenset[int],
    marked: int | None,
    pots: bool,
    largest: float,
) -> Plan:
    return Planner(blocks, FRect(room), dict(berths), captioned, marked, pots).search(largest)


def _pots(card: float) -> Point:
    return clamp(card * 1.7, _LEAST_FOR_POTS, _POTS[0]), _POTS[1]


def _in_the_clear(wanted: FRect, taken: Sequence[FRect], room: FRect) -> FRect | None:
    """If it must move, it goes sideways for choice, and keeps off whatever pushed it."""
    band = FRect(room.x, wanted.y, room.w, wanted.h)
    place = clear_of(wanted, taken, band) or clear_of(wanted, taken, room)
    if place is None or place == wanted:
        return place
    column = [rect for rect in taken if rect.left < place.right and rect.right > place.left]
    top = max((r.bottom for r in column if r.centery < place.centery), default=room.top)
    bottom = min((r.top for r in column if r.centery > place.centery), default=room.bottom)
    place = place.move_to(centery=(top + bottom) / 2)
    line = [rect for rect in taken if rect.top < place.bottom and rect.bottom > place.top]
    left = max((r.right for r in line if r.centerx < place.centerx), default=room.left)
    right = min((r.left for r in line if r.centerx > place.centerx), default=room.right)
    ease = min(_EASE, (right - left - place.w) / 2)
    return place.move_to(x=clamp(place.x, left + ease, right - ease - place.w))
