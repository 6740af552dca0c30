"""Widgets that can be pressed."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import partial

from pygame import FRect

from cardtable.cards import Suit
from cardtable.portraits import NOBODY, Portrait
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.access_tree import Role
from cardtable.ui.geometry import around
from cardtable.ui.sheet import Align, Control, Sheet
from cardtable.ui.widgets.basics import Label, Name, Row, Widget

TICK = "M5 12.5l4.5 4.5L19 7.5"
CHEVRON = "M6.5 9.5l5.5 5.5 5.5-5.5"
CROSS = "M6 6l12 12M18 6L6 18"
PLUS = "M12 5v14M5 12h14"
MINUS = "M5 12h14"
_TRACK = (46, 26)

CANCEL, CLOSE, DONE, OK = Message("Cancel"), Message("Close"), Message("Done"), Message("OK")
_HELD = Message("held", context="under a number of cards")

Press = Callable[[], object]


class Button(Widget):
    """Without a `press` it is greyed out. With an `icon`, the label is not drawn.

    Its `key`, by which a layer's `focus` names it, is the label unless one is given.
    """

    label: Words
    press: Press | None
    primary: bool = False
    key: Hashable = None
    icon: str = ""
    trailing: str = ""
    align: Align = Align.CENTRE
    radius: float = theme.RADIUS
    tall: float = theme.TOUCH
    fill: str = theme.RAISED

    def height(self, sheet: Sheet, width: float) -> float:
        return self.tall

    def width(self, sheet: Sheet) -> float:
        return theme.TOUCH if self.icon else max(72, sheet.text_width(self.label, theme.LABEL) + 32)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        key = self.label if self.key is None else self.key
        fill, ink = self.fill, theme.INK_OFF
        if self.press:
            self.describe(sheet.control(key, self.label, rect, self.press))
            fill, ink = theme.RAISED_HOT if sheet.hot(key) else self.fill, theme.INK
            if self.primary and sheet.outshone:
                fill = theme.RAISED_HOT
            elif self.primary:
                fill = theme.ACCENT_HOT if sheet.hot(key) else theme.ACCENT
                ink = theme.INK_ON_ACCENT
        sheet.box(rect, fill, self.radius)
        with nullcontext() if self.press else sheet.read_as(self.label, rect, Role.BUTTON):
            self._content(sheet, rect, ink)
        sheet.focus_ring(key, rect, self.radius)

    def describe(self, control: Control) -> None:
        """Give it the role and state that a screen reader is told."""
        if self.trailing == CHEVRON:
            control.role = Role.COMBO_BOX

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        if self.icon:
            sheet.icon(self.icon, rect.center, ink)
            return
        inside = rect.inflate(-8 if self.align is Align.CENTRE else -28, 0)
        if self.trailing:
            sheet.icon(self.trailing, (rect.right - 20, rect.centery), ink)
            inside.w -= 20
        elif self.align is Align.CENTRE and not sheet.fits(self.label, theme.LABEL, inside.w):
            inside = rect.inflate(-4, 0)
        sheet.text(self.label, inside, theme.LABEL, ink, self.align)


class TwoLineButton(Button):
    """Small and square, with a word on each line."""

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        style, line = theme.SMALL_BOLD, around(rect.center, rect.w - 4, 18)
        words = sheet.rendered(self.label).split(" ", 1)
        if words[1:] and all(sheet.fits(word, style, line.w - 2) for word in words):
            for word, shift in zip(words, (-9, 9), strict=True):
                sheet.text(word, line.inflate(-2, 0).move(0, shift), style, ink, Align.CENTRE)
        else:
            sheet.text(self.label, rect.inflate(-4, 0), style, ink, Align.CENTRE)


class SuitButton(Button):
    """Its name goes beside the suit, where there is room, and so does how many are `held`."""

    suit: Suit = Suit.SPADES
    held: int | None = None

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        named, counted = rect.w >= 116, self.held is not None
        size = 38 if named or not counted else min(34, rect.w * 0.54)
        middle = (rect.x + 4 + size / 2, rect.centery) if named or counted else rect.center
        sheet.box(around(middle, size, size), theme.PAPER, size / 2)
        sheet.suit(self.suit, middle, size * 0.66)
        words, larger = (
            FRect(rect.x + size + 9, rect.y, rect.w - size - 13, rect.h),
            sheet.settings.text_size,
        )
        held = Message("you hold {count}", count=self.held or 0)
        if named and counted:
            bold, small = (theme.Type(s.face, s.size / larger) for s in (theme.LABEL, theme.SMALL))
            sheet.text(self.label, words.inflate(0, -24).move(0, -9), bold, ink)
            sheet.text(
                held,
                words.inflate(0, -26).move(0, 10),
                small,
                ink if self.primary else theme.INK_SOFT,
            )
        elif named:
            sheet.text(self.label, words, theme.LABEL, ink)
        elif counted:
            figure = theme.Type(theme.LABEL.face, theme.LABEL.size / larger)
            line, tiny = (
                words.inflate(8, -26),
                theme.Type(theme.TINY.face, theme.TINY.size / larger),
            )
            with sheet.read_as(held, line):
                sheet.text(str(self.held), line.move(0, -7), figure, ink, Align.CENTRE)
                if sheet.fits(_HELD, tiny, line.w):
                    sheet.text(_HELD, line.move(0, 10), tiny, ink, Align.CENTRE)


class SeatButton(Button):
    """If it is narrow, the name goes under the seat's face, or is left out."""

    portrait: Portrait = NOBODY

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        if rect.w < 96:
            style = theme.Type(theme.Typeface.BOLD, 13 / sheet.settings.text_size)
            named = sheet.fits(self.label, style, rect.w - 4)
            sheet.portrait(self.portrait, rect.move(0, -8 * named).center, 24 if named else 30)
            if named:
                line = FRect(rect.x + 2, rect.centery + 5, rect.w - 4, 16)
                sheet.text(self.label, line, style, ink, Align.CENTRE)
            return
        sheet.portrait(self.portrait, (rect.x + 23, rect.centery), 30)
        room = rect.w - 52 - (26 if self.trailing else 0)
        Name(self.label, theme.LABEL, ink).place(sheet, FRect(rect.x + 46, rect.y, room, rect.h))
        if self.trailing:
            sheet.icon(self.trailing, (rect.right - 20, rect.centery), theme.ACCENT)


class CaptionedButton(Button):
    caption: Words = ""
    tall: float = 64

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        line = FRect(rect.x + 18, rect.centery - 23, rect.w - 36, 26)
        fits = sheet.text_width(self.label, theme.LARGE_BOLD) <= line.w
        sheet.text(self.label, line, theme.LARGE_BOLD if fits else theme.LABEL, ink)
        soft = ink if self.primary else theme.INK_SOFT
        sheet.text(self.caption, line.move(0, 22), theme.SMALL, soft)


class HoldButton(Widget):
    """Fills while a pointer or a key holds it, and acts when full."""

    label: Words
    press: Press
    released_early: Press
    key: Hashable
    seconds: float = theme.COVER_HOLD

    def height(self, sheet: Sheet, width: float) -> float:
        return 52

    def place(self, sheet: Sheet, rect: FRect) -> None:
        control = sheet.control(self.key, self.label, rect, self.press)
        control.hold, control.released_early = self.seconds, self.released_early
        share = sheet.attention.pressed.get(self.key)
        sheet.box(rect, theme.ACCENT if share is None else theme.ACCENT_DEEP, rect.h)
        if share:
            with sheet.clipped(FRect(rect.x, rect.y, rect.w * share, rect.h)):
                sheet.box(rect, theme.ACCENT_HOT, rect.h)
        inside = rect.inflate(-24, 0)
        sheet.text(self.label, inside, theme.LARGE_BOLD, theme.INK_ON_ACCENT, Align.CENTRE)
        sheet.focus_ring(self.key, rect, rect.h)


class Switch(Widget):
    """If `released_early` is given, the switch has to be held."""

    label: Words
    on: bool
    change: Callable[[bool], object]
    style: theme.Type = theme.BODY
    inset: float = 0
    released_early: Press | None = None

    def place(self, sheet: Sheet, rect: FRect) -> None:
        control = sheet.control(self.label, self.label, rect, partial(self.change, not self.on))
        control.role, control.on = Role.SWITCH, self.on
        if self.released_early:
            control.hold, control.released_early = theme.COVER_HOLD, self.released_early
        inside = rect.inflate(-2 * self.inset, 0)
        track = FRect(inside.right - _TRACK[0], rect.centery - _TRACK[1] / 2, *_TRACK)
        sheet.text(self.label, FRect(inside.x, rect.y, inside.w - track.w - 8, rect.h), self.style)
        sheet.box(track, theme.ACCENT if self.on else theme.RAISED_HOT, track.h)
        knob = (track.right - 13 if self.on else track.x + 13), track.centery
        sheet.box(around(knob, 20, 20), theme.PANEL if self.on else theme.INK, 10)
        sheet.focus_ring(self.label, rect)


def stepper(
    label: Words, value: int, allowed: range, change: Callable[[int], object], shown: Words = ""
) -> Widget:
    def button(name: Words, icon: str, to: int) -> Button:
        return Button(name, partial(change, to) if to in allowed else None, icon=icon)

    number = Label(shown or str(value), theme.LARGE_BOLD, align=Align.CENTRE, most=1)
    cells = (
        Label(label),
        button(Message("{label}: fewer", label=label), MINUS, value - 1),
        number,
        button(Message("{label}: more", label=label), PLUS, value + 1),
    )
    return Row(cells, (0, theme.TOUCH, 52, theme.TOUCH))
