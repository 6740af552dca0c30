"""A volume control: a speaker that mutes, and a row of rising bars."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from cardtable.session.settings import LOUDEST
from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.sheet import Sheet
from cardtable.ui.widgets.basics import Widget
from cardtable.ui.widgets.controls import Button

WIDTH = theme.TOUCH * (LOUDEST + 1)
_SPEAKER = "M3 9.5h3.5L11 5.5v13l-4.5-4H3z"
_WAVES, _CROSS = "M15 9q2.5 3 0 6M18 6q5 6 0 12", "M15.5 9.5l5 5M20.5 9.5l-5 5"


class Volume(Widget):
    """`change` is given whether the sound is to be on, and its level."""

    on: bool
    level: int
    change: Callable[[bool, int], object]

    def place(self, sheet: Sheet, rect: FRect) -> None:
        cell = FRect(rect.x, rect.y, theme.TOUCH, rect.h)
        switch = partial(self.change, not self.on, self.level)
        icon = _SPEAKER + (_WAVES if self.on else _CROSS)
        Button(Message("Sound"), switch, icon=icon).place(sheet, cell)
        for level in range(1, LOUDEST + 1):
            cell = cell.move(theme.TOUCH, 0)
            label, tall = Message("Volume {level}", level=level), 4 + 6 * level
            sheet.control(label, label, cell, partial(self.change, True, level)).on = (
                self.on and level == self.level
            )
            lit, hot = self.on and level <= self.level, sheet.hot(label)
            gold = theme.ACCENT_HOT if hot else theme.ACCENT
            grey = theme.INK_GONE if hot else theme.RAISED_HOT
            bar = FRect(cell.x + 10, cell.bottom - 5 - tall, cell.w - 10, tall)
            sheet.box(bar, gold if lit else grey, 4)
            sheet.focus_ring(label, bar, 4)
