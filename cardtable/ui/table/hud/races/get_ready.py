"""Covers the middle of a game of speed while its clock is stopped, and counts down to play."""

from pygame import FRect

from cardtable.session.background.race_timing import COUNT_FROM
from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.geometry import around, clamp
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud.figures import fixed


def place_get_ready(sheet: Sheet, display: TableDisplay) -> None:
    """Nobody can study the cards meanwhile. Its lights come on one by one, as at a start line."""
    layout, left = display.layout, display.session.races.countdown
    piles = (p for p in display.view.heaps if layout.middle.collidepoint(layout.base(p).centre))
    faces = [layout.poses(pile) for pile in piles if pile.cards and pile.cards[-1]]
    least = around(layout.middle.center, 170, 110)
    cover = least.unionall([pose.bounds().inflate(16, 16) for poses in faces for pose in poses])
    sheet.panel(cover, solid=False)
    size = clamp(cover.w / 5, 30, 56)
    for n in range(COUNT_FROM):
        light = around((cover.centerx + (n - 1) * size * 1.3, cover.centery - 14), size, size)
        fill = theme.ACCENT if n <= COUNT_FROM - left else theme.SUNKEN
        sheet.box(light, fill, size, theme.INK_OFF, 2)
    line = FRect(cover.x, cover.centery + size / 2 - 8, cover.w, 28)
    sheet.text(Message("Get ready"), line, fixed(sheet, 19), align=Align.CENTRE)
