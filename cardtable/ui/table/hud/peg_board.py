"""A peg board: a track for each side, with two pegs on it and the score at its end.

Holes are numbered along its foot, and the skunk line crosses it.
"""

from pygame import FRect, Surface

from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.paint import shapes
from cardtable.ui.paint.cache import cached
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud.figures import fixed

_WOOD, _EDGE, _LANE, _HOLE = "#b9854c", "#3d2613", "#38220f", "#ecd3a4"
_WITH_A_FACE = 22
_GROUP = 5
_FOOT, _SKUNK = 15, "#d9483b"


def place_pegs(sheet: Sheet, display: TableDisplay) -> None:
    pegs = display.guidance.pegs if display.guidance else None
    if pegs is None or display.layout.arrangement.cleared:
        return
    board = display.layout.peg_board
    sheet.box(board, _WOOD, 10, _EDGE, 1.5)
    height = (board.h - 6 - _FOOT) / len(pegs.tracks)
    for row, (seats, back, front) in enumerate(pegs.tracks):
        lane = FRect(board.x + 6, board.y + 6 + row * height, board.w - 12, height).inflate(0, -2)
        figures = FRect(lane.right - 2 * height - 8, lane.y, 2 * height, lane.h)
        track = FRect(lane.x + height / 2, lane.y, figures.x - lane.x - height, lane.h)
        seat = display.view.seat(seats[0])
        colour = theme.SEAT_COLOURS[seat.number - 1] if seat else theme.INK
        behind, ahead = (
            track.x + track.w * _along(min(score, pegs.target), pegs.target)
            for score in (back, front)
        )
        sheet.box(lane, _LANE, lane.h / 2)
        holes = _holes(sheet.pixels(track.w), sheet.pixels(8), pegs.target)
        sheet.picture(holes, track.center)
        trail = FRect(track.x, lane.centery - height / 6, ahead - track.x, height / 3)
        if front:
            sheet.box(trail, colour, trail.h / 2)
        line = track.x + track.w * (_along(pegs.skunk, pegs.target) - _hole(pegs.target))
        sheet.box(around((line, lane.centery), 2, lane.h), _SKUNK, 0)
        sheet.box(around((behind, lane.centery), height * 0.6, height * 0.6), colour, height, _LANE)
        peg = around((ahead, lane.centery), height, height)
        sheet.box(peg, colour, height, theme.PAPER, 2)
        if seat and height >= _WITH_A_FACE:
            sheet.portrait(seat.portrait, peg.center, height - 4)
        sheet.text(str(front), figures, fixed(sheet, height * 0.85), theme.INK, Align.RIGHT)
    _number(sheet, FRect(track.x, board.bottom - _FOOT - 1, track.w, _FOOT), pegs.target)


def _number(sheet: Sheet, foot: FRect, target: int) -> None:
    every = 10 if foot.w / target > 3 else 30
    for hole in range(every, target, every):
        place = around((foot.x + foot.w * _along(hole, target), foot.centery), 26, foot.h)
        sheet.text(str(hole), place, fixed(sheet, 12), _EDGE, Align.CENTRE)


def _hole(target: int) -> float:
    return 1 / (target + target // _GROUP + 2)


def _along(score: int, target: int) -> float:
    """Holes come in fives, with a hole's width between them."""
    return (score + (score + _GROUP - 1) // _GROUP + 0.5) * _hole(target)


@cached
def _holes(width: int, height: int, target: int) -> Surface:
    """Where there is no room for every hole, every fifth."""
    every = 1 if width / target >= height * 0.45 else _GROUP
    radius = min(height * 0.26, width / target * every * 0.3)
    holes = (
        f'<circle cx="{width * _along(score, target)}" cy="{height / 2}" r="{radius}" '  # verbatim
        f"{shapes.ink('fill', _HOLE)}/>"
        for score in range(0, target + 1, every)
    )
    return shapes.from_svg(width, height, "".join(holes))
