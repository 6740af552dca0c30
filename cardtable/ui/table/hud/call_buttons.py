"""The buttons with which the people at this screen call and catch. They need no open hand."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from cardtable.referee.guidance import Offer
from cardtable.ui import theme
from cardtable.ui.geometry import Point, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.clear_felt import ClearFelt
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay

_MEGAPHONE = "M3.5 9.5v5h4l8 5v-15l-8 5zM19 9a4.5 4.5 0 0 1 0 6"
HAND = (
    "M8 13.5v-7a1.5 1.5 0 0 1 3 0V11V4.5a1.5 1.5 0 0 1 3 0V11V6a1.5 1.5 0 0 1 3 0v6V9"
    "a1.5 1.5 0 0 1 3 0v6a7 7 0 0 1-12.5 4.3L4 14.5a1.6 1.6 0 0 1 2.5-2z"
)
_WORDED, _WORDLESS, _SMALL = theme.PLATE, (76, theme.PLATE[1]), (60, theme.TOUCH)
_TERSE = (108, theme.TOUCH)
_APART, _NEAR = 12, 70
_MOST_IN_WORDS = 3
_CATCH = theme.Type(theme.Typeface.BOLD, 26)


class SeatCall(NamedTuple):
    """A button's key."""

    seat: int
    call: Offer

    @property
    def catches(self) -> bool:
        return self.call.target is not None


def _open_calls(display: TableDisplay) -> dict[int, tuple[Offer, ...]]:
    """With the answers that are given aloud. Where there is a banner, it has the first of them."""
    if not (guidance := display.guidance):
        return {}
    calls = dict(guidance.calls)
    for seat in display.asked_aloud:
        no_banner = display.layout.flat or (display.covered and seat == display.privacy.front)
        calls[seat] = calls.get(seat, ()) + guidance.aloud[seat][0 if no_banner else 1 :]
    return calls


def _at_this_screen(display: TableDisplay) -> list[SeatCall]:
    """In the order of the seats, so that a button stays put while others come and go."""
    found = [SeatCall(seat, call) for seat, own in _open_calls(display).items() for call in own]
    found += (SeatCall(*each) for each in display.shouts.missed if each not in found)
    seats = display.layout.seats
    here = (each for each in found if display.privacy.has_tab(each.seat))
    return sorted(here, key=lambda each: (each.catches, seats.index(each.seat)))


def place_calls(sheet: Sheet, controller: TableController, felt: ClearFelt) -> list[FRect]:
    """Return what the buttons cover."""
    layout, calls, placed = controller.layout, _at_this_screen(controller), []
    for each in calls:
        frame = layout.stations[each.seat].frame
        places = (
            felt.find(home, reach)
            for size, reach in _sizes(controller, calls, each)
            for home in _homes(controller, each, size)
        )
        rect = next(filter(None, places), _homes(controller, each, _SMALL)[0])
        felt.take(rect)
        placed.append(rect)
        size = rect.size[::-1] if frame.edge % 180 else rect.size
        keyed = each == _for_the_key(controller, calls, each.catches)
        with sheet.facing(frame):
            _button(sheet, controller, each, around(frame.to_local(rect.center), *size), keyed)
    return placed


def _sizes(
    display: TableDisplay, calls: list[SeatCall], each: SeatCall
) -> Sequence[tuple[Point, float]]:
    """Each size to try, and how far from its place that may be. Buttons in a group are alike."""
    group = 1 if display.layout.flat else sum(other.catches == each.catches for other in calls)
    anywhere = sum(display.layout.area.size)
    small = (_SMALL, 2 * _NEAR), (_SMALL, anywhere)
    if group > _MOST_IN_WORDS:
        return small
    reach = _NEAR * max(1, group - 1)
    if each.catches:
        # Its word matters more than its place, unless the table is crowded.
        further = anywhere if len(display.layout.seats) <= _MOST_IN_WORDS + 1 else reach
        terse = ((_TERSE, far) for far in (reach, min(2 * reach, further), further))
        return (_WORDED, _APART), (_WORDED, reach), *terse, *small
    return (_WORDED, reach), (_WORDLESS, reach), *small


def _homes(display: TableDisplay, each: SeatCall, size: Point) -> list[FRect]:
    """A call and a catch are far apart, and keep their places as the screen is passed on.

    Lying flat they are on each side of the seat's plate. Otherwise a call is in the corner, and
    a catch is by whoever can be caught. Answers are asked for often, so they stay in the corner.
    """
    layout, rect = display.layout, FRect((0, 0), size)
    station = layout.stations[each.seat]
    if layout.flat and each.catches:
        rect.midleft = station.with_tab.move(_APART, 0).midright
    elif layout.flat:
        rect.midright = station.plate.move(-_APART, 0).midleft
    elif each.call.target in layout.stations and each.seat not in display.asked_aloud:
        plate = layout.stations[each.call.target].with_tab.inflate(2 * _APART, 2 * _APART)
        below = rect.move_to(midtop=plate.midbottom)
        beside = rect.move_to(midleft=plate.midright), rect.move_to(midright=plate.midleft)
        homes = [home for home in (*beside, below) if station.frame.rect.contains(home)]
        return [station.frame.rect_to_screen(home) for home in homes or [below]]
    else:
        rect.bottomright = layout.near.right.bottomright
    return [station.frame.rect_to_screen(rect)]


def _for_the_key(display: TableDisplay, calls: list[SeatCall], catches: bool) -> SeatCall:
    """One keyboard serves everybody: first whoever could be caught, and then the front seat."""
    guidance = display.guidance

    def claim(each: SeatCall) -> tuple[bool, bool]:
        exposed = guidance is not None and guidance.may_be_caught(each.seat)
        missed = each in display.shouts.missed
        return exposed or (missed and not catches), each.seat == display.privacy.front

    return max((each for each in calls if each.catches == catches), key=claim)


def _colours(display: TableDisplay, each: SeatCall, hot: bool) -> tuple[str, str, str]:
    """The fill, the edge and the ink. A call that can wait is quiet while its seat can catch."""
    own = _open_calls(display).get(each.seat, ())
    if each.call not in own:
        return theme.RAISED, theme.PANEL_EDGE, theme.INK_OFF
    if each.catches:
        return theme.SETBACK_HOT if hot else theme.SETBACK, theme.PAPER, theme.PAPER
    if any(call.target is not None for call in own):
        return theme.RAISED_HOT if hot else theme.PANEL, theme.ACCENT, theme.ACCENT
    return theme.ACCENT_HOT if hot else theme.ACCENT, theme.PAPER, theme.INK_ON_ACCENT


def _button(
    sheet: Sheet, controller: TableController, each: SeatCall, rect: FRect, keyed: bool
) -> None:
    seat, call = each
    control = sheet.control(each, call.label, rect, partial(controller.act, call.request, seat))
    control.urgent = True
    if keyed:
        control.shortcut = pygame.K_x if each.catches else pygame.K_c
    fill, edge, ink = _colours(controller, each, sheet.hot(each))
    if each.catches and edge == theme.PAPER:
        sheet.box(rect.inflate(8, 8), theme.WARNING, 20)
    sheet.box(rect, fill, 16, edge, 2.5)
    worded, sign = rect.w > _WORDLESS[0] + 1, min(30, rect.w * 0.4)
    inside = rect.inflate(-sign * 0.5, 0)
    if controller.privacy.several and (owner := controller.view.seat(seat)):
        disc = inside.x + sign / 2 - 1, rect.centery
        sheet.box(around(disc, sign, sign), theme.PANEL, sign)
        sheet.portrait(owner.portrait, disc, sign - 3)
        inside.x, inside.w = inside.x + sign, inside.w - sign
    if not worded:
        sheet.icon(HAND if each.catches else _MEGAPHONE, inside.center, ink, sign - 2)
    elif inside.w < _TERSE[0]:
        sheet.text(call.label, inside, theme.LARGE_BOLD, ink, Align.CENTRE)
    else:
        icon = inside.x + 16, rect.centery
        sheet.icon(HAND if each.catches else _MEGAPHONE, icon, ink, sign - 2)
        words = FRect(inside.x + 32, rect.y, inside.w - 32, rect.h)
        style = _CATCH if each.catches else theme.LARGE_BOLD
        sheet.text(call.label, words, style, ink, Align.CENTRE)
    if control.shortcut and sheet.attention.by_keys:
        cap = around((rect.right - 10, rect.top + 2), 20, 20)
        sheet.box(cap, theme.PANEL, 5, theme.FOCUS)
        sheet.text(chr(control.shortcut).upper(), cap, theme.SMALL_BOLD, align=Align.CENTRE)
    sheet.focus_ring(each, rect, 16)
