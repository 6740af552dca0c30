"""Buttons that show whether they are chosen, and the rows that hold them."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.access_tree import Role
from cardtable.ui.geometry import Point, around
from cardtable.ui.paint.emblems import emblem
from cardtable.ui.sheet import Align, Control, Sheet
from cardtable.ui.widgets.basics import Column, Row, Widget
from cardtable.ui.widgets.controls import Button

CLOSE_GAP = 6
MARK = 22


def place_mark(sheet: Sheet, mark: str, centre: Point, size: float = MARK) -> None:
    sheet.picture(emblem(mark, sheet.pixels(size)), centre)


class Choice(Button):
    """It is outlined while it is `on`. A card's `mark`, or a `leading` icon, precedes the label."""

    on: bool = False
    mark: str = ""
    leading: str = ""

    def width(self, sheet: Sheet) -> float:
        return max(theme.TOUCH, sheet.text_width(self.label, theme.LABEL) + self._beside + 16)

    def describe(self, control: Control) -> None:
        control.on = self.on

    @property
    def _beside(self) -> float:
        return (MARK + 4) * bool(self.mark or self.leading) + MARK * bool(self.trailing)

    def _outline(self, sheet: Sheet, rect: FRect) -> None:
        if self.on:
            sheet.box(rect, theme.SELECTION, self.radius, theme.ACCENT, 2)

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        self._outline(sheet, rect)
        ink = theme.ACCENT if self.on else ink
        wide = min(sheet.text_width(self.label, theme.LABEL), rect.w - self._beside - 8)
        x = rect.centerx - (wide + self._beside) / 2
        if self.mark:
            place_mark(sheet, self.mark, (x + MARK / 2, rect.centery))
        elif self.leading:
            sheet.icon(self.leading, (x + MARK / 2, rect.centery), ink)
        x += (MARK + 4) * bool(self.mark or self.leading)
        sheet.text(self.label, FRect(x, rect.y, wide, rect.h), theme.LABEL, ink)
        if self.trailing:
            sheet.icon(self.trailing, (x + wide + MARK / 2 + 2, rect.centery), ink)


class Tab(Button):
    """It is underlined while its page shows, and dotted if something there is `at_fault`."""

    on: bool = False
    at_fault: bool = False
    fill: str = theme.PANEL

    def width(self, sheet: Sheet) -> float:
        return max(theme.TOUCH, sheet.text_width(self.label, theme.LABEL) + 8)

    def describe(self, control: Control) -> None:
        control.role, control.on = Role.TAB, self.on

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        ink = theme.WARNING if self.at_fault else theme.ACCENT if self.on else theme.INK_SOFT
        sheet.text(self.label, rect.inflate(-6, 0), theme.LABEL, ink, Align.CENTRE)
        thick = 3 if self.on else 1
        line = FRect(rect.x, rect.bottom - thick, rect.w, thick)
        sheet.box(line, theme.ACCENT if self.on else theme.PANEL_EDGE, 0)
        if self.at_fault:
            sheet.box(around((rect.centerx, rect.y + 6), 6, 6), theme.WARNING, 3)


class Spread(Widget):
    """Buttons that fill the width, in as few rows of about equal length as they fit."""

    buttons: Sequence[Button]
    gap: float = CLOSE_GAP

    def width(self, sheet: Sheet) -> float:
        """The least that one row needs."""
        return sum(button.width(sheet) + self.gap for button in self.buttons) - self.gap

    def height(self, sheet: Sheet, width: float) -> float:
        return self._rows(sheet, width).height(sheet, width)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        self._rows(sheet, rect.w).place(sheet, rect)

    def _rows(self, sheet: Sheet, width: float) -> Column:
        count, rows = len(self.buttons), list[Spread]()
        for lines in range(1, count + 1):
            across = ceil(count / lines)
            rows = [Spread(self.buttons[n : n + across], self.gap) for n in range(0, count, across)]
            if all(row.width(sheet) <= width + 0.5 for row in rows):
                break
        return Column([row._stretched(sheet, width) for row in rows], self.gap)

    def _stretched(self, sheet: Sheet, width: float) -> Row:
        spare = (width - self.width(sheet)) / len(self.buttons)
        return Row(self.buttons, [button.width(sheet) + spare for button in self.buttons], self.gap)
