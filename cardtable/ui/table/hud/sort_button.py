"""The Sort button beside the open hand."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.hud.aid_buttons import above_the_plate
from cardtable.ui.table.hud.figures import fixed
from cardtable.ui.widgets.controls import Button

_WIDE, _NARROW = (132, theme.TOUCH), (58, theme.TOUCH)
_FEWEST_CARDS = 3
_SORT = "M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5"


class _SortButton(Button):
    """Where it is narrow, its label runs on to a second line, or gives way to a sign."""

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        if rect.w > _NARROW[0] + 1:
            super()._content(sheet, rect.inflate(-10, 0), ink)
            return
        style, line = fixed(sheet, theme.SMALL.size), rect.inflate(-4, -24)
        first, _, rest = sheet.rendered(self.label).partition(" ")
        if all(sheet.fits(words, style, line.w) for words in (first, rest)):
            sheet.text(first, line.move(0, -8 * bool(rest)), style, ink, Align.CENTRE)
            sheet.text(rest, line.move(0, 8), style, ink, Align.CENTRE)
        else:
            sheet.icon(_SORT, rect.center, ink, 24)


def place_sort_button(sheet: Sheet, controller: TableController) -> None:
    """It takes the first place that is clear of the seats, the cards and other controls."""
    layout, guidance, seat = controller.layout, controller.guidance, controller.layout.open
    if seat is None or len(controller.view.by_id[seat].cards) < _FEWEST_CARDS:
        return
    if guidance and guidance.result:
        return
    frame = layout.near.frame
    taken = [layout.taken_by(each) for each in layout.seats if layout.has_plate(each)]
    taken += (control.rect for control in sheet.controls)
    taken += layout.folded_bar
    if guidance and guidance.pegs:
        taken.append(layout.peg_board)
    taken += map(frame.rect_to_screen, filter(None, [layout.near.hand, layout.rail]))
    piles = (p for p in controller.view.heaps if p.cards or p.place)
    taken += (hit_tests.extent(controller.scene, pile) for pile in piles)
    for place in _places(layout):
        if frame.rect.contains(place) and frame.rect_to_screen(place).collidelist(taken) < 0:
            sort = controller.session.next_sort(seat)
            label = Message("Sort by {order}", order=sort.order.word(controller.view.pack))
            radius = 22 if place.w > _NARROW[0] else 14
            press = partial(controller.act, sort, seat)
            button = _SortButton(label, press, key="sort", radius=radius, fill=theme.PANEL)
            with sheet.facing(frame):
                button.place(sheet, place)
            return


def _places(layout: Layout) -> Iterator[FRect]:
    """First the twin of "What do I know?", across the hand from it."""
    near = layout.near
    if layout.refereed and not layout.flat and near.left.bottom > near.banner.top:
        twin = above_the_plate(layout).move(0, -layout.area.y)
        yield twin.move_to(right=near.right.right)
    for size in _WIDE, _NARROW:
        low = near.hand.bottom - theme.MARGIN - size[1]
        yield FRect((near.hand.right + 4, low), size)
        yield FRect((near.hand.left - 4 - size[0], low), size)
    corner = FRect((0, 0), _NARROW).move_to(bottomright=near.right.bottomright)
    yield from (corner.move(0, -row * (corner.h + 6)) for row in range(4))
