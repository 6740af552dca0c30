"""The toolbar's buttons: a line drawing over a small caption, with a box only when pointed at."""

from msgspec import Struct
from pygame import FRect

from cardtable.text import Words
from cardtable.ui import theme
from cardtable.ui.access_tree import Role
from cardtable.ui.geometry import Point, around, clamp
from cardtable.ui.sheet import Align, Control, Sheet
from cardtable.ui.widgets.controls import Press

MENU = "M4 6.5h16M4 12h16M4 17.5h16"
MORE = "M5 11.5v1M12 11.5v1M19 11.5v1"
UNDO = "M9 4L4 9l5 5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H11"
REDO = "M15 4l5 5-5 5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H13"
DEAL = "M10 3.5h10v15H10zM6.5 6.5l-3.5 1L6.5 21"
NEXT_DEAL = "M5 6l6 6-6 6M13 6l6 6-6 6"
RULES = "M12 6.5C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5zv13"
SCORES = "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8"
HISTORY = "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2"
PADLOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3"
OPEN_PADLOCK = "M4 11h12v9H4zM13 11V7.5a3.5 3.5 0 0 1 7 0V9"

_CAPTION = theme.Type(theme.Typeface.REGULAR, 13)
_WIDEST = 84
_TRACK = (32, 18)


class BarButton(Struct):
    """Without a `press` it is greyed out. Its caption is the label, unless one is given."""

    label: Words
    press: Press | None
    icon: str = ""
    caption: Words = ""
    gold: bool = False

    def width(self, sheet: Sheet, padding: float) -> float:
        wanted = sheet.text_width(self.caption or self.label, _CAPTION) + padding
        return round(clamp(wanted, theme.TOUCH + max(0, padding - 12), _WIDEST))

    def place(self, sheet: Sheet, rect: FRect) -> None:
        ink = theme.INK_GONE
        if self.press:
            ink = (
                theme.INK if place_control(sheet, self.label, rect, self.press) else theme.INK_SOFT
            )
        ink = theme.ACCENT if self.gold else ink
        caption = self.caption or self.label
        captioned = sheet.fits(caption, _CAPTION, rect.w)
        self._draw(sheet, (rect.centerx, rect.centery - 8 * captioned), ink)
        if captioned:
            line = around((rect.centerx, rect.centery + 14), rect.w, 18)
            with sheet.read_as("" if self.press else self.label, rect, Role.BUTTON):
                sheet.text(caption, line, _CAPTION, ink, Align.CENTRE)

    def _draw(self, sheet: Sheet, centre: Point, ink: str) -> None:
        sheet.icon(self.icon, centre, ink, 22)


class BarSwitch(BarButton):
    """If `released_early` is given, it has to be held."""

    on: bool = False
    released_early: Press | None = None

    def place(self, sheet: Sheet, rect: FRect) -> None:
        super().place(sheet, rect)
        if self.press:
            sheet.controls[-1].role, sheet.controls[-1].on = Role.SWITCH, self.on
        if self.released_early:
            needs_a_hold(sheet, sheet.controls[-1], self.released_early)

    def _draw(self, sheet: Sheet, centre: Point, ink: str) -> None:
        track = around(centre, *_TRACK)
        sheet.box(track, ink if self.on else theme.RAISED_HOT, track.h)
        knob = (track.right - 9 if self.on else track.x + 9), track.centery
        sheet.box(around(knob, 13, 13), theme.PANEL if self.on else ink, 7)


def needs_a_hold(sheet: Sheet, control: Control, released_early: Press) -> None:
    """A line under it grows while it is held."""
    control.hold, control.released_early = theme.COVER_HOLD, released_early
    if share := sheet.attention.pressed.get(control.key):
        rect = control.rect
        sheet.wash(FRect(rect.x, rect.bottom - 3, rect.w * share, 3), theme.ACCENT)


def place_control(sheet: Sheet, label: Words, rect: FRect, press: Press) -> bool:
    """Make a part of the bar pressable, and return whether it is being pointed at."""
    sheet.control(label, label, rect, press)
    if hot := sheet.hot(label):
        sheet.box(rect, theme.RAISED)
    sheet.focus_ring(label, rect.inflate(-4, -4))
    return hot
