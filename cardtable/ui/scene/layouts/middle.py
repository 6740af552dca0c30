"""Shares the middle of the table between a refereed game's piles."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from cardtable.ui.geometry import Point, clamp

# What a spread pile's cards show of themselves, and how many it has room for at that.
SPREAD, SPREAD_CARDS = 0.3, 6
# What its marker takes at its right end, in card heights.
MARKER = 0.42
NAME = 22
_GAP = 20
_TRACK, _WIDEST_TRACK, _BOARD = 17, 36, 21
# The height that the cards keep before the tracks may widen.
_FOR_CARDS = 96


class Lines(NamedTuple):
    """Piles in lines. `sizes` are in card heights, and each line has its names under it."""

    piles: Sequence[Sequence[int]]
    sizes: Mapping[int, Point]

    def largest_card(self, room: FRect) -> float:
        across = (
            (room.w - _GAP * len(line)) / sum(self.sizes[pile][0] for pile in line)
            for line in self.piles
        )
        down = (room.h - (NAME + 4) * len(self.piles)) / sum(map(self._height, self.piles))
        return min(down, *across)

    def centres(self, room: FRect, card: float) -> dict[int, Point]:
        centres = {}
        y = room.centery - sum(card * self._height(line) + NAME + 4 for line in self.piles) / 2
        for line in self.piles:
            widths, height = [card * self.sizes[pile][0] for pile in line], self._height(line)
            gap = min(card * 0.45, (room.w - sum(widths)) / len(line))
            x = room.centerx - (sum(widths) + gap * (len(line) - 1)) / 2
            for pile, width in zip(line, widths, strict=True):
                centres[pile], x = (x + width / 2, y + 2 + card * height / 2), x + width + gap
            y += card * height + NAME + 4
        return centres

    def _height(self, line: Sequence[int]) -> float:
        return max(self.sizes[pile][1] for pile in line)


def lines_for(sizes: Mapping[int, Point], room: FRect) -> Lines:
    """One line or, if the cards can then be larger, the widest pile in a line of its own."""
    widest = max(sizes, key=lambda pile: sizes[pile][0])
    rest = [pile for pile in sizes if pile != widest]
    ways = [Lines([list(sizes)], sizes), *[Lines([rest, [widest]], sizes)] * bool(rest)]
    return max(ways, key=lambda lines: lines.largest_card(room))


def peg_board(middle: FRect, tracks: int) -> FRect:
    """Along the top, and no wider than looks right."""
    track = clamp((middle.h - _FOR_CARDS) / 2 / max(1, tracks), _TRACK, _WIDEST_TRACK)
    board = FRect(0, 0, min(middle.w, 1040), _BOARD + track * tracks if tracks else 0)
    board.midtop = middle.midtop
    return board
