"""Tiles of figures, and the plot of mistakes."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect, Surface

from cardtable.storage.statistics.tally import PLOTTED_ROUNDS, Reviewed, trend
from cardtable.text import Words
from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.paint import shapes
from cardtable.ui.paint.cache import cached
from cardtable.ui.screens import dates
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.basics import Widget

_FIGURE = theme.Type(theme.Typeface.SERIF, 32)
_AXIS, _INSET, _DOT = 38, 16, 3.5


class Tile(Widget):
    figure: Words
    caption: Words

    def height(self, sheet: Sheet, width: float) -> float:
        return 56 + sheet.line_height(theme.SMALL)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        sheet.box(rect, theme.RAISED)
        line = FRect(rect.x + 4, rect.y + 6, rect.w - 8, 42)
        sheet.text(self.figure, line, _FIGURE, theme.ACCENT, Align.CENTRE)
        line.update(line.x, line.bottom - 2, line.w, sheet.line_height(theme.SMALL))
        sheet.text(self.caption, line, theme.SMALL, theme.INK_SOFT, Align.CENTRE)


class MistakesPlot(Widget):
    """A dot for each of the latest reviewed rounds, and a line for their running average."""

    rounds: Sequence[Reviewed]

    def height(self, sheet: Sheet, width: float) -> float:
        return 176

    def place(self, sheet: Sheet, rect: FRect) -> None:
        shown = self.rounds[-PLOTTED_ROUNDS:]
        averages = trend([each.mistakes for each in self.rounds])[-PLOTTED_ROUNDS:]
        most = max(*(each.mistakes for each in shown), *averages)
        step = max(1, ceil(most / 4))
        top = step * max(2, ceil(most / step))
        area = FRect(rect.x + _AXIS, rect.y + _INSET, rect.w - _AXIS - _INSET, rect.h - 50)
        sheet.box(rect, theme.SUNKEN)
        for value in range(0, top + 1, step):
            y = area.bottom - area.h * value / top
            sheet.box(FRect(area.x - 4, y - 0.5, area.w + 8, 1), theme.PANEL_EDGE, 0)
            label = FRect(rect.x + 2, y - 10, _AXIS - 13, 20)
            sheet.text(str(value), label, theme.SMALL, theme.INK_OFF, Align.RIGHT)
        axis = FRect(area.x - 4, area.bottom + 8, area.w + 8, 22)
        ends = [(shown[0], Align.LEFT), (shown[-1], Align.RIGHT)]
        for each, align in ends if shown[1:] else [(shown[0], Align.CENTRE)]:
            sheet.text(dates.short_day(each.finished), axis, theme.SMALL, theme.INK_OFF, align)

        def point(n: int, value: float) -> Point:
            across = n / (len(shown) - 1) if shown[1:] else 0.5
            x, y = area.x + area.w * across, area.bottom - area.h * value / top
            return round((x - rect.x) * sheet.scale, 1), round((y - rect.y) * sheet.scale, 1)

        dots = tuple((point(n, r.mistakes), r.marked) for n, r in enumerate(shown))
        line = tuple(point(n, value) for n, value in enumerate(averages))
        size = sheet.pixels(rect.w), sheet.pixels(rect.h)
        sheet.picture(_drawn(size, dots, line, point(0, 0)[1], sheet.scale), rect.center)


@cached
def _drawn(
    size: tuple[int, int],
    dots: tuple[tuple[Point, bool], ...],
    line: tuple[Point, ...],
    floor: float,
    scale: float,
) -> Surface:
    path = "M" + "L".join(f"{x} {y}" for x, y in line)
    parts = [  # verbatim
        f'<path d="{path}V{floor}H{line[0][0]}z" {shapes.ink("fill", theme.SELECTION)}/>',
        f'<path d="{path}" fill="none" {shapes.ink("stroke", theme.ACCENT)} '
        f'stroke-width="{2.5 * scale}" stroke-linejoin="round" stroke-linecap="round"/>',
    ]
    parts += (  # verbatim
        f'<circle cx="{x}" cy="{y}" r="{(_DOT if marked else _DOT - 1) * scale}" '
        f"{shapes.ink('fill', theme.SUNKEN if marked else theme.INK)} "
        f'{shapes.ink("stroke", theme.INK)} stroke-width="{1.4 * scale}"/>'
        for (x, y), marked in dots
    )
    return shapes.from_svg(*size, "".join(parts))
