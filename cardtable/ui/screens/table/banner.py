"""The banner that says whose turn it is and what they can do, and the notice beside it."""

from functools import partial

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.scene.stations import FAN_ROOM
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.widgets.basics import Column, Row, Text
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.sheet import Sheet

_INDENT = 24
# Words about a hand that is being peeked at are kept small enough to shield along with it.
_SHIELDED = 320


def place_banner(sheet: Sheet, controller: TableController) -> FRect | None:
    """Return where it went, as seen from its own edge."""
    layout, hands = controller.layout, controller.hands
    headline, prompt = _words(controller)
    if controller.covered or not headline:
        return None
    seat = hands.open if hands.open is not None else controller.acting
    zones, buttons = layout.zones(layout.edge_of(seat)), _buttons(controller)
    shielded = hands.open is None and hands.visible(seat)
    widths = [button.width(sheet) for button in buttons]
    tail = sum(widths) + 6 * len(widths) + (8 if widths else _INDENT)
    lead = sheet.text_width(headline, theme.LARGE_BOLD) + (8 if prompt else 0)
    in_one_line = _INDENT + lead + sheet.text_width(prompt, theme.LARGE) + tail
    rect, stacked = zones.banner.copy(), None
    if in_one_line <= rect.w and not shielded:
        rect.w = in_one_line
    else:
        style = theme.SMALL if shielded else theme.BODY
        stacked = Column(
            [Text(headline, theme.LABEL, theme.ACCENT, most=1), Text(prompt, style, most=3)], 0
        )
        rect.w = min(rect.w, _SHIELDED + tail - 90) if shielded else rect.w
        rect.h = max(rect.h, stacked.height(sheet, rect.w - _INDENT - tail) + 16)
    rect.midbottom = zones.banner.midbottom
    if hands.flat and hands.open is None:
        rect.midbottom = _before_the_seat(controller, seat)
        rect.clamp_ip(_clear_of_the_sides(zones.frame.rect))

    with sheet.facing(zones.frame):
        sheet.panel(rect, theme.BANNER / 2, solid=False)
        words = FRect(rect.x + _INDENT, rect.y, rect.w - _INDENT - tail, rect.h)
        if stacked:
            stacked.place(sheet, words)
        else:
            sheet.text(headline, words, theme.LARGE_BOLD, theme.ACCENT)
            sheet.text(prompt, words.move(lead, 0), theme.LARGE)
        Row(buttons, widths, 6).place(sheet, FRect(words.right + 8, rect.y, tail - 14, rect.h))
    return rect


def _words(controller: TableController) -> tuple[str, str]:
    guidance, hands = controller.guidance, controller.hands
    if guidance is None:
        owner = controller.view.seat(hands.open)
        return owner.name if owner and hands.flat else "", ""
    if controller.seeing:
        return "Your draw.", "Look before you pass the screen."
    if guidance.lesson:
        return guidance.lesson.title, guidance.lesson.text
    if not controller.stage.settings.prompts:
        return guidance.headline, ""
    if guidance.turn in controller.session.phone_seats:
        return guidance.headline, controller.phone_trouble
    unseen = hands.flat and controller.acting is not None and not hands.visible(controller.acting)
    return guidance.headline, "Hold Peek, or tap your name." if unseen else guidance.prompt


def _buttons(controller: TableController) -> list[Button]:
    guidance, hands = controller.guidance, controller.hands
    button = partial(Button, radius=theme.TOUCH / 2)
    if controller.seeing:
        return [button("Done", controller.close_hand, primary=True)]
    buttons: list[Button] = []
    if guidance:
        buttons += (
            button(o.label, partial(controller.act, o.request), primary=True)
            for o in guidance.buttons
        )
        choosing = guidance.offers and not (guidance.forced or guidance.lesson)
        if choosing and controller.stage.settings.prompts:
            buttons.append(button("Hint", controller.hint))
    if hands.open is not None and (hands.flat or hands.out_of_turn):
        buttons.append(button("Close hand", controller.close_hand))
    return buttons


def _before_the_seat(controller: TableController, seat: int | None) -> Point:
    layout = controller.layout
    if seat not in layout.stations:
        room = layout.zones(layout.edge_of(None)).frame.rect
        return room.centerx, room.bottom - theme.PLATE[1] - FAN_ROOM - theme.GAP
    station = layout.stations[seat]
    top = station.plate.top - FAN_ROOM + 6
    if seat in controller.hands.peeks.values():
        top = peeking.extent(station, len(controller.view.by_id[seat].cards)).top
    return station.with_tab.centerx, top - 4


def _clear_of_the_sides(room: FRect) -> FRect:
    return room.inflate(-2 * (theme.PLATE[1] + theme.MARGIN), 0)


def place_notice(
    sheet: Sheet, controller: TableController, notice: Notice, banner: FRect | None
) -> None:
    """In the corner or, lying flat, where the corners are other people's, before its own seat."""
    layout, hands = controller.layout, controller.hands
    zones = layout.zones(layout.edge_of(notice.seat))
    rect = zones.right.copy()
    roomy = rect.w > 220 and not hands.flat
    bold, style = (theme.LABEL, theme.BODY) if roomy else (theme.SMALL_BOLD, theme.SMALL)
    accent = theme.WARNING if notice.warning else theme.ACCENT
    content = Column([Text(notice.title, bold, accent), Text(notice.text, style, most=12)], 2)
    rect.w = _SHIELDED if hands.flat else rect.w
    inner = rect.w - 2 * theme.MARGIN - 4
    rect.h = content.height(sheet, inner) + 2 * theme.MARGIN - 4
    rect.bottom = zones.right.bottom
    if hands.flat:
        rect.midbottom = _before_the_seat(controller, notice.seat)
        if banner and zones.frame.edge == layout.edge_of(controller.acting):
            rect.bottom = min(rect.bottom, banner.top - 4)
        rect.clamp_ip(_clear_of_the_sides(zones.frame.rect))
    with sheet.facing(zones.frame):
        sheet.panel(rect, 14, solid=False)
        if notice.warning:
            sheet.box(FRect(rect.x, rect.y + 14, 4, rect.h - 28), accent, 2)
        content.place(sheet, FRect(rect.x + theme.MARGIN + 4, rect.y, inner, rect.h))
