"""The scoreboard: each side's faces and score, and the figures that are nobody's."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from cardtable.engine.presentation import Figure
from cardtable.referee.guidance import Guidance, Scoreboard, Side
from cardtable.text import Message, joined, numeral, seat_name
from cardtable.ui import theme
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import figures
from cardtable.ui.table.hud.figures import fixed

_HEIGHT = 48
_GAP, _AIR = 4, 14
_SCORE, _SMALL_SCORE, _FIGURE = 26, 20, 21
_FACE, _SMALL_FACE = 34, 24
# How much of a partner's face shows from behind the other's.
_SHOWN = 0.62


class Cell(NamedTuple):
    width: float
    place: Callable[[FRect], None]


def team_colours(board: Scoreboard, seat: int) -> tuple[str, str] | None:
    """The ground and the rim that a seat shares with its partner."""
    team = next((n for n, seats in enumerate(board.teams) if seat in seats), None)
    return None if team is None else theme.team_colours(team)


def width_of(cells: Sequence[Cell]) -> float:
    return sum(cell.width for cell in cells) + _GAP * max(0, len(cells) - 1)


def place_cells(cells: Sequence[Cell], left: float, middle: float) -> None:
    for cell in cells:
        cell.place(FRect(left, middle - _HEIGHT / 2, cell.width, _HEIGHT))
        left += cell.width + _GAP


def arrangements(sheet: Sheet, display: TableDisplay, guidance: Guidance) -> Iterator[list[Cell]]:
    """Ways to show it, from the widest to one that leaves the scores to the plates."""
    board = guidance.scoreboard
    if guidance.timed:
        shown = *board.figures, Figure(str(display.session.clock), Message("time"))
        yield from ([_figure(sheet, each, least) for each in shown] for least in (72, 52, 0))
        return
    rest = [_figure(sheet, each, 0) for each in (*board.figures, board.target) if each]
    sides = [side for side in board.sides if all(map(display.view.seat, side.seats))]
    bare = [Side(side.seats, side.score) for side in sides]
    terse = [Side(side.seats, side.score, _terse(side.figures)) for side in sides]
    for row in (
        (_wide(sheet, display, board, side, _AIR) for side in sides),
        (_wide(sheet, display, board, side, 0) for side in sides),
        *([_narrow(sheet, display, board, side) for side in each] for each in (sides, terse, bare)),
    ):
        cells = list(row)
        yield [cells[0], *rest, cells[1]] if len(cells) == 2 else cells + rest
    yield rest


def _terse(shown: Sequence[Figure]) -> tuple[Figure, ...]:
    """Only the last keeps its label."""
    return (*(Figure(each.value, "", each.tone) for each in shown[:-1]), *shown[-1:])


def _figure(sheet: Sheet, figure: Figure, least: float) -> Cell:
    width = max(least, figures.stack_width(sheet, figure, _SCORE - 2) + 10)
    return Cell(width, partial(figures.place_stack, sheet, figure, size=_SCORE - 2))


def _wide(sheet: Sheet, display: TableDisplay, board: Scoreboard, side: Side, air: float) -> Cell:
    """The faces, the score and the figures, side by side, with more `air` between the last."""
    size = _FACE - 4 * bool(side.seats[1:])
    faces, style = _faces_width(side, size), fixed(sheet, _SCORE)
    score = max(28, sheet.text_width(numeral(side.score), style) + 6) + air * bool(side.figures)
    widths = [figures.stack_width(sheet, each, _FIGURE) + 8 + air for each in side.figures]

    def place(cell: FRect) -> None:
        _ground(sheet, board, side, cell, _HEIGHT / 2)
        _place_faces(sheet, display, side, (cell.x + 7, cell.centery), size)
        rect = FRect(cell.x + 9 + faces, cell.y, score, cell.h)
        sheet.text(numeral(side.score), rect, style, align=Align.CENTRE)
        if side.figures:
            sheet.box(FRect(rect.right + 1, cell.y + 9, 1, cell.h - 18), theme.FELT_LINE, 0)
        for figure, width in zip(side.figures, widths, strict=True):
            rect = FRect(rect.right + 3 * (rect.w == score), cell.y, width, cell.h)
            figures.place_stack(sheet, figure, rect, _FIGURE)

    return Cell(9 + faces + score + sum(widths) + (11 if widths else 7), place)


def _narrow(sheet: Sheet, display: TableDisplay, board: Scoreboard, side: Side) -> Cell:
    """On two lines: the faces over the score, or both over the figures."""
    faces, style = _faces_width(side, _SMALL_FACE), fixed(sheet, _SMALL_SCORE)
    score = sheet.text_width(numeral(side.score), style)
    top = faces + 4 + score if side.figures else faces
    below = figures.run_width(sheet, side.figures) if side.figures else score

    def place(cell: FRect) -> None:
        _ground(sheet, board, side, cell, theme.RADIUS)
        left, line = cell.centerx - top / 2, FRect(cell.x, cell.y + 26, cell.w, 21)
        _place_faces(sheet, display, side, (left, cell.y + 14), _SMALL_FACE)
        if side.figures:
            sheet.text(numeral(side.score), FRect(left + faces + 4, cell.y + 2, score, 24), style)
            figures.place_run(sheet, side.figures, line)
        else:
            sheet.text(numeral(side.score), line, style, align=Align.CENTRE)

    return Cell(max(top + 10, below + 6), place)


def _ground(sheet: Sheet, board: Scoreboard, side: Side, cell: FRect, radius: float) -> None:
    colours = team_colours(board, side.seats[0])
    sheet.box(cell, colours[0] if colours else theme.RAISED, radius)


def _faces_width(side: Side, size: float) -> float:
    return size * (1 + _SHOWN * (len(side.seats) - 1))


def _place_faces(
    sheet: Sheet, display: TableDisplay, side: Side, midleft: tuple[float, float], size: float
) -> None:
    names = (seat_name(seat.name) for seat in display.view.seats if seat.id in side.seats)
    sheet.tell(joined(names), FRect(midleft[0], midleft[1] - size / 2, size, size))
    for index, each in reversed(list(enumerate(side.seats))):
        if seat := display.view.seat(each):
            centre = midleft[0] + size * (0.5 + _SHOWN * index), midleft[1]
            sheet.portrait(seat.portrait, centre, size)
