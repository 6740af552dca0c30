"""Packs one block of piles at a given size of card. It knows nothing of seats or windows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from cardtable.art import ASPECT
from cardtable.engine.rules.zones import Shape
from cardtable.referee.layout.arrangement import Block
from cardtable.ui.geometry import Frame, Point, Pose, clamp

# What shows of a covered card, as shares of its width: just its index, at ease, and all of it.
INDEX, _AT_EASE, _APART = 0.25, 0.42, 1.07
_IN_A_MELD = 0.3
# A card on another in a seat's place, and the room that loose discards scatter into.
_LAPPED, _SCATTER = 0.14, 0.3
# How far they stray below their bed, as a share of their height.
_SPILL = 0.14
# Room is kept for so many cards, so that the first few move nothing else.
_IN_A_FAN, _IN_A_SPREAD = 4, 10
# How far a pile of a cross is fanned. Only its lowest card and its top one need to be read.
_ARM = 0.6
# The least width of a shown hand that has a name.
_NAMED = 96
SMALLEST = 30


class Bed(NamedTuple):
    """Where a pile lies. Its cards are `step` apart, or closer if they would exceed its `span`.

    `middle` is that of its room. The cards keep to the end that `leans`: -1, 0 or 1. If it is
    `tucked` behind a plate, only the tops of its cards show.
    """

    middle: Pose
    span: float = 0
    step: float = 0
    leans: int = 0
    tucked: bool = False

    @property
    def room(self) -> FRect:
        ends = self.middle.along(-self.span / 2, 0), self.middle.along(self.span / 2, 0)
        return ends[0].bounds().union(ends[1].bounds())

    def poses(self, count: int) -> list[Pose]:
        """Where there is too little room to read them all, the lowest card can still be read."""
        step = min(self.step, self.span / max(1, count - 1))
        length = step * (count - 1)
        first = max(step, min(self.step, self.span, self.middle.width * INDEX))
        rest = (length - first) / max(1, count - 2)
        start = self.leans * (self.span - length) / 2 - length / 2
        along = [0, *(first + n * rest for n in range(count - 1))]
        return [self.middle.along(start + each, 0) for each in along[:count]]


class Packed(NamedTuple):
    """Beds within a size, measured from its middle."""

    size: Point
    beds: Mapping[int, Bed]

    def at(self, frame: Frame, centre: Point) -> dict[int, Bed]:
        return {
            pile: bed._replace(middle=frame.pose_to_screen(bed.middle.shifted(*centre)))
            for pile, bed in self.beds.items()
        }


def gap_for(card: float) -> float:
    return clamp(card * 0.09, 4, 14)


def one(pile: int, card: float, span: float = 0, step: float = 0, leans: int = 0) -> Packed:
    """`span` and `step` are in widths of a card."""
    width = card * ASPECT
    bed = Bed(Pose(0, 0, 0, card), span * width, step * width, leans)
    return Packed((width + bed.span, card), {pile: bed})


def padded(packed: Packed, across: float = 0, below: float = 0, right: float = 0) -> Packed:
    width, height = packed.size
    return Packed((width + across + right, height + below), _moved(packed, -right / 2, -below / 2))


def in_lines(lines: Sequence[Sequence[Packed]], across: float, down: float) -> Packed:
    """Each line is centred, and its members hang from its top."""
    widths = [sum(each.size[0] + across for each in line) - across for line in lines]
    heights = [max(each.size[1] for each in line) for line in lines]
    tall = sum(heights) + down * (len(lines) - 1)
    beds: dict[int, Bed] = {}
    y = -tall / 2
    for line, wide, height in zip(lines, widths, heights, strict=True):
        x = -wide / 2
        for each in line:
            beds |= _moved(each, x + each.size[0] / 2, y + each.size[1] / 2)
            x += each.size[0] + across
        y += height + down
    return Packed((max(widths), tall), beds)


def settled(packed: Packed, way: int) -> Packed:
    """With its cards moved up or down as far as its size lets them go."""
    rooms = [bed.room for bed in packed.beds.values()]
    spare = packed.size[1] - rooms[0].unionall(rooms).h
    return packed._replace(beds=_moved(packed, 0, way * spare / 2))


def _moved(packed: Packed, dx: float, dy: float) -> dict[int, Bed]:
    return {p: bed._replace(middle=bed.middle.shifted(dx, dy)) for p, bed in packed.beds.items()}


def fits(packed: Packed, size: Point) -> bool:
    return packed.size[0] <= size[0] and packed.size[1] <= size[1]


def sizes_from(card: float) -> Iterator[int]:
    """Ever smaller cards, in steps, so that not every change needs new pictures."""
    while card > SMALLEST:
        yield int(card)
        card *= 0.95
    yield SMALLEST


def as_sized(block: Block) -> Block:
    """Without its counts, unless the room that it takes depends on them."""
    if block.shape in (Shape.FAN, Shape.SPREAD, Shape.MELDS):
        return block
    return replace(block, counts=(0,) * len(block.counts))


def shared(block: Block, card: float, widest: float) -> Packed:
    """A block that is nobody's, other than melds. It closes up towards the `widest`."""
    pile, count, room = block.piles[0], block.counts[0], widest / (card * ASPECT) - 1
    if block.shape is Shape.CROSS:
        return _cross(block, card)
    if block.shape is Shape.SPREAD:
        least = INDEX * (max(count, _IN_A_SPREAD) - 1)
        return one(pile, card, max(least, room), _AT_EASE, -1)
    if block.shape is Shape.FAN and block.shows > 1:
        return one(pile, card, _APART * (block.shows - 1), _APART, -1)
    if block.shape is Shape.FAN:
        return one(pile, card, max(_AT_EASE * (_IN_A_FAN - 1), INDEX * (count - 1)), _APART)
    if block.shows > 1:
        return one(pile, card, _IN_A_MELD * (block.shows - 1), _IN_A_MELD, -1)
    return padded(one(pile, card), card * ASPECT * _SCATTER * (block.shape is Shape.DISCARDS))


def spill(block: Block | None, card: float) -> float:
    """How far below its bed a block's cards may come, and so where its words begin."""
    return card * _SPILL if block and block.shape is Shape.DISCARDS and block.shows == 1 else 0


def _cross(block: Block, card: float) -> Packed:
    width, gap = card * ASPECT, max(8, 1.3 * gap_for(card))
    across, down = width * (1 + _ARM) + gap, card + gap
    beds = {}
    for pile, (x, y) in zip(block.piles, block.steps, strict=True):
        span = _ARM * width * bool(x or y)
        beds[pile] = Bed(Pose(x * across, y * down, 0, card), span, _IN_A_MELD * width)
    return Packed((3 * across, 3 * down), beds)


def melds(block: Block, largest: float, size: Point) -> Packed:
    """In reading order, with the largest cards at which they all fit."""
    for card in sizes_from(largest):
        step = _IN_A_MELD if card > largest * 0.7 else INDEX
        gap, lines, used = 2 * gap_for(card), list[list[Packed]](), math.inf
        for pile, count in zip(block.piles, block.counts, strict=True):
            meld = one(pile, card, step * max(0, count - 1), step)
            if (used := used + gap + meld.size[0]) > size[0]:
                lines.append([])
                used = meld.size[0]
            lines[-1].append(meld)
        if fits(packed := in_lines(lines, gap, gap * 0.5), size):
            break
    return packed


def own(block: Block, card: float, widest: float, *, named: bool, snug: bool) -> Packed | None:
    """A seat's block, with cards no taller than `card`. A shown hand has none while it is empty.

    One that is `snug` keeps no room for hands that it does not have yet.
    """
    if block.shape is not Shape.FAN:
        return _places(block, card, widest)
    if block.piles[1:]:
        return _fans(block, card, widest, snug=snug)
    if not (count := block.counts[0]):
        return None
    step = clamp((widest / (card * ASPECT) - 1) / max(1, count - 1), INDEX, 1.2 / count)
    hand = one(block.piles[0], card, step * (count - 1), step)
    return padded(hand, max(0, min(_NAMED, 1.6 * card) - hand.size[0]) * named)


def _places(block: Block, card: float, widest: float) -> Packed:
    abreast = math.ceil(len(block.piles) / block.rows)
    lap, gap = _LAPPED * (block.rows == 1), gap_for(card) * 0.75
    card = min(card, int((widest + gap) / abreast - gap) / (1 + lap) // ASPECT)
    places = [one(pile, card, lap, lap, -1) for pile in block.piles]
    return in_lines([places[n : n + abreast] for n in range(0, len(places), abreast)], gap, gap)


def _fans(block: Block, card: float, widest: float, *, snug: bool) -> Packed:
    """They shrink to share their room, so that a split seldom moves another seat's cards."""
    gap, width = gap_for(card), card * ASPECT
    held = [each for each in zip(block.piles, block.counts, strict=True) if each[1]]
    held = held or [(block.piles[0], 0)]
    longest = max(2, *block.counts) - 1
    wide = (1 + len(held)) if snug else 5
    size = min(widest, wide * width), card * (1.5 if widest < 2.2 * width and not snug else 1)

    def card_for(abreast: int) -> float:
        down = math.ceil(len(held) / abreast)
        across = ((size[0] + gap) / abreast - gap) / (1 + INDEX * longest) / ASPECT
        return min(card, across, (size[1] + gap) / down - gap)

    abreast = max(range(len(held), 0, -1), key=card_for)
    small = int(card_for(abreast))
    room = ((size[0] + gap) / abreast - gap) / (small * ASPECT) - 1
    fans = [one(p, small, min(room, _AT_EASE * max(0, n - 1)), _AT_EASE) for p, n in held]
    lines = [fans[n : n + abreast] for n in range(0, len(fans), abreast)]
    return Packed(size, in_lines(lines, gap, gap).beds)
