"""A pop-up menu, and the control that picks a value from one."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect

from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.access_tree import Role
from cardtable.ui.geometry import Edge, Point
from cardtable.ui.input import focus
from cardtable.ui.input.gestures import HAND_SPAN
from cardtable.ui.input.keys import Key
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.stage import Layer, Stage
from cardtable.ui.widgets.basics import Widget
from cardtable.ui.widgets.controls import CHEVRON, TICK, Button

T = TypeVar("T")

_INSET = 6
_OFFSET = 12
_CHOICE_PADDING = 22
# So long after a group opens, a press is the second half of a double-click.
DOUBLE_CLICK = 0.25
_BACK = Message("Back")
_INTO, _OUT_OF = "M9.5 6.5l5.5 5.5-5.5 5.5", "M14.5 6.5L9 12l5.5 5.5"


class Item(NamedTuple):
    """`group` is where it is put away if its menu is too long: see `menu_groups.py`."""

    label: Words
    choose: Callable[[], object]
    ticked: bool = False
    group: Words = ""


class Group(NamedTuple):
    """An entry that opens more entries in the menu's place."""

    label: Words
    entries: "Sequence[Entry]"


class Choices(NamedTuple):
    """An entry with a few short items side by side, of which one is ticked."""

    label: Words
    items: Sequence[Item]


Entry = Item | Group | Choices


class Menu(Layer):
    """Opens beside a point, never under it, so that a stray second tap chooses nothing.

    One that is `shared` leaves the far side of the table to other people's fingers. One that is
    `private` closes with the open hand. If it `leads`, its first entry stays level with the
    point, and the rest go above that when there is no room below.
    """

    focus_follows_mouse = True

    def __init__(
        self,
        stage: Stage,
        entries: Sequence[Entry],
        at: Point,
        edge: Edge = Edge.BOTTOM,
        *,
        needs_the_hand: bool = False,
        private: bool = False,
        shared: bool = False,
        leads: bool = False,
        narrowest: float = 0,
    ) -> None:
        super().__init__(stage)
        self.needs_the_hand, self.private, self._shared = needs_the_hand, private, shared
        self.outshines = not shared
        self._at, self._edge, self._leads, self._narrowest = at, edge, leads, narrowest
        # The whole menu, and then each group that has been opened in it.
        self._pages = [Group("", entries)]
        self._turned_at = -math.inf
        self._first_page = FRect()
        self._upward = False
        ticked = (n for n, each in enumerate(entries) if isinstance(each, Item) and each.ticked)
        plain = (n for n, each in enumerate(entries) if not isinstance(each, Choices))
        self.focus = ("item", next(ticked, next(plain, 0)))

    @property
    def entries(self) -> Sequence[Entry]:
        """Those on show."""
        return self._pages[-1].entries

    def build(self, sheet: Sheet) -> None:
        entries, headed = self.entries, len(self._pages) > 1
        with sheet.facing(self.stage.frame(self._edge)):
            room = sheet.frame.rect.inflate(-2 * theme.GAP, -2 * theme.GAP)
            count = len(entries) + headed
            columns = math.ceil(count / ((room.h - 2 * _INSET) // theme.TOUCH))
            rows = math.ceil(count / columns)
            widest = max(_width(sheet, each) for each in (*entries, self._pages[-1]))
            least = self._first_page.w - 2 * _INSET if headed else self._narrowest
            width = min(max(150, least, widest), 380, (room.w - 2 * _INSET) / columns)
            rect = FRect(0, 0, columns * width + 2 * _INSET, rows * theme.TOUCH + 2 * _INSET)
            self._position(rect, room, sheet.frame.to_local(self._at))
            sheet.panel(rect, 14)
            for index, entry in enumerate(entries):
                column, row = divmod(count - 1 - index if self._reversed else index + headed, rows)
                corner = rect.x + _INSET + column * width, rect.y + _INSET + row * theme.TOUCH
                cell = FRect(corner, (width, theme.TOUCH))
                new_kind = type(entry) is not type(entries[index - 1]) if index else headed
                if new_kind:
                    _rule(sheet, cell, cell.bottom if self._reversed else cell.top)
                self._place(sheet, index, entry, cell)
            if headed:
                self._place_heading(sheet, FRect(rect.move(_INSET, _INSET).topleft, cell.size))

    @property
    def _reversed(self) -> bool:
        return self._upward and len(self._pages) == 1

    def _position(self, rect: FRect, room: FRect, at: Point) -> None:
        x, y = at
        rect.topleft = x + _OFFSET, y - _INSET - self._leads * theme.TOUCH / 2
        if rect.right > room.right:
            rect.right = x - _OFFSET
        if len(self._pages) > 1:
            rect.x, rect.y = self._first_page.topleft
            if self._upward:
                rect.bottom = self._first_page.bottom
        else:
            above = y + theme.TOUCH / 2 + _INSET - rect.h
            self._upward = self._leads and rect.bottom - room.bottom > max(
                theme.TOUCH / 2, room.top - above
            )
            rect.y = above if self._upward else rect.y
            self._first_page = rect
        rect.clamp_ip(room)

    def _place(self, sheet: Sheet, index: int, entry: Entry, cell: FRect) -> None:
        if isinstance(entry, Choices):
            self._place_choices(sheet, entry, cell)
            return
        opens = isinstance(entry, Group)
        press = partial(self._open, entry) if isinstance(entry, Group) else self._chooser(entry)
        ticked = isinstance(entry, Item) and entry.ticked
        lit = self._control(sheet, ("item", index), entry.label, cell, press, on=ticked or None)
        style, ink = (theme.LABEL, theme.INK_ON_ACCENT) if lit else (theme.BODY, theme.INK)
        sign = _INTO if opens else TICK * ticked
        room = cell.w - (52 if sign else 24)
        sheet.text(entry.label, FRect(cell.x + 16, cell.y, room, cell.h), style, ink)
        if sign:
            faint = opens and not lit
            sheet.icon(sign, (cell.right - 20, cell.centery), theme.INK_OFF if faint else ink)

    def _place_choices(self, sheet: Sheet, choices: Choices, cell: FRect) -> None:
        widths = _choice_widths(sheet, choices)
        squeeze = min(1, cell.w * 0.78 / sum(widths))
        x = cell.right - sum(widths) * squeeze
        sheet.text(choices.label, FRect(cell.x + 16, cell.y, x - cell.x - 18, cell.h))
        sheet.box(FRect(x, cell.y + 4, cell.right - x, cell.h - 8), theme.SUNKEN, 9)
        for item, width in zip(choices.items, widths, strict=True):
            part = FRect(x, cell.y, width * squeeze, cell.h)
            if item.ticked:
                sheet.box(part.inflate(0, -8), theme.RAISED_HOT, 9)
            key = choices.label, item.label
            lit = self._control(sheet, key, item.label, part, self._chooser(item), 4, item.ticked)
            ink = theme.INK_ON_ACCENT if lit else theme.INK if item.ticked else theme.INK_SOFT
            style = theme.SMALL_BOLD if item.ticked else theme.SMALL
            sheet.text(item.label, part, style, ink, Align.CENTRE)
            x = part.right

    def _place_heading(self, sheet: Sheet, cell: FRect) -> None:
        """The open group's name, which leads back out of it."""
        lit = self._control(sheet, _BACK, _BACK, cell, self._go_back)
        ink = theme.INK_ON_ACCENT if lit else theme.INK_SOFT
        sheet.icon(_OUT_OF, (cell.x + 20, cell.centery), ink)
        words = FRect(cell.x + 36, cell.y, cell.w - 44, cell.h)
        sheet.text(self._pages[-1].label, words, theme.LABEL, ink)

    def _control(
        self,
        sheet: Sheet,
        key: Hashable,
        label: Words,
        cell: FRect,
        press: Callable[[], object],
        inset: float = 0,
        on: bool | None = None,
    ) -> bool:
        """Return whether it is lit."""
        control = sheet.control(key, label, cell, partial(self._unless_doubled, press))
        control.role, control.on = Role.MENU_ITEM if on is None else Role.MENU_ITEM_RADIO, on
        pressed = sheet.attention.pressed
        lit = key in pressed if pressed else key == self.focus
        if lit:
            sheet.box(cell.inflate(0, -2 * inset), theme.ACCENT, 9)
        return lit

    def _unless_doubled(self, press: Callable[[], object]) -> None:
        if self.stage.attention.by_keys or self.stage.now - self._turned_at > DOUBLE_CLICK:
            press()

    def _chooser(self, item: Item) -> Callable[[], None]:
        def choose() -> None:
            self.stage.close(self)
            item.choose()

        return choose

    def _open(self, group: Group) -> None:
        self._pages.append(group)
        self._turn_the_page(0)

    def _go_back(self) -> None:
        left = self._pages.pop()
        self._turn_the_page(next(n for n, each in enumerate(self.entries) if each is left))

    def _turn_the_page(self, focus: int) -> None:
        self.focus = ("item", focus)
        self._turned_at = self.stage.opened_at = self.stage.now
        self.stage.attention.hot = None
        self.stage.refresh()

    def key(self, key: Key) -> bool:
        inside = len(self._pages) > 1
        focused = next((e for n, e in enumerate(self.entries) if self.focus == ("item", n)), None)
        if key.code in (pygame.K_UP, pygame.K_DOWN) and not key.command:
            step = 1 if (key.code == pygame.K_DOWN) != self._reversed else -1
            self.focus = focus.in_order(self.stops(), self.focus, step)
        elif key.code == pygame.K_RIGHT and isinstance(focused, Group):
            self._open(focused)
        elif inside and key.code in (pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_ESCAPE):
            self._go_back()
        elif key.code == pygame.K_ESCAPE or key.command:
            self.stage.close(self)
            return not key.command or self.stage.top.key(key)
        else:
            return False
        return True

    def leaves_free(self, at: Point) -> bool:
        near = self.sheet.solids[0].inflate(HAND_SPAN, HAND_SPAN)
        return self._shared and not near.collidepoint(at)

    def pressed_outside(self) -> None:
        self.stage.close(self)


def _width(sheet: Sheet, entry: Entry) -> float:
    if isinstance(entry, Choices):
        return sheet.text_width(entry.label, theme.BODY) + 30 + sum(_choice_widths(sheet, entry))
    return sheet.text_width(entry.label, theme.LABEL) + 60


def _choice_widths(sheet: Sheet, choices: Choices) -> list[float]:
    return [
        max(theme.TOUCH, sheet.text_width(item.label, theme.SMALL_BOLD) + _CHOICE_PADDING)
        for item in choices.items
    ]


def _rule(sheet: Sheet, cell: FRect, y: float) -> None:
    sheet.box(FRect(cell.x + 10, y - 0.5, cell.w - 20, 1), theme.PANEL_EDGE, 0)


def open_menu_under(stage: Stage, key: Hashable, items: Sequence[Item]) -> None:
    """Under the top layer's control with this key. That layer must face the bottom edge."""
    if control := stage.top.control(key):
        rect = control.rect
        stage.open(Menu(stage, items, (rect.x - _OFFSET, rect.bottom + 2 * _INSET)))


class Picker(Widget, Generic[T]):
    """Shows the chosen value, and opens a menu of the others. `name` is only its key."""

    stage: Stage
    name: Hashable
    value: T
    values: Sequence[tuple[T, Words]]
    change: Callable[[T], object]

    def place(self, sheet: Sheet, rect: FRect) -> None:
        items = [
            Item(label, partial(self.change, value), value == self.value)
            for value, label in self.values
        ]
        at = sheet.frame.to_screen((rect.x - _OFFSET, rect.bottom + 2 * _INSET))
        narrowest = rect.w - 2 * _INSET
        menu = partial(Menu, self.stage, items, at, sheet.frame.edge, narrowest=narrowest)
        label = next((item.label for item in items if item.ticked), str(self.value))
        Button(
            label,
            lambda: self.stage.open(menu()),
            key=self.name,
            trailing=CHEVRON,
            align=Align.LEFT,
        ).place(sheet, rect)
