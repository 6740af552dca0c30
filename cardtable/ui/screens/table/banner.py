"""The banner that says whose turn it is and what they can do, and the notice beside it."""

from functools import partial

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.scene.stations import FAN_ROOM
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.screens.table.sitting import Sitting
from cardtable.ui.widgets.basics import Column, Row, Text
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.sheet import Sheet

_INDENT = 24
# Words about a hand that is being peeked at are kept small enough to shield along with it.
_SHIELDED = 320


def place_banner(sheet: Sheet, sitting: Sitting) -> FRect | None:
    """Return where it went, as seen from its own edge."""
    layout, hands = sitting.layout, sitting.hands
    headline, prompt = _words(sitting)
    if sitting.covered or not headline:
        return None
    seat = hands.open if hands.open is not None else sitting.acting
    zones, buttons = layout.zones(layout.edge_of(seat)), _buttons(sitting)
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
        rect.midbottom = _before_the_seat(sitting, seat)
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


def _words(sitting: Sitting) -> tuple[str, str]:
    guidance, hands = sitting.guidance, sitting.hands
    if guidance is None:
        owner = sitting.view.seat(hands.open)
        return owner.name if owner and hands.flat else "", ""
    if sitting.seeing:
        return "Your draw.", "Look before you pass the screen."
    if guidance.lesson:
        return guidance.lesson.title, guidance.lesson.text
    if not sitting.stage.settings.prompts:
        return guidance.headline, ""
    if guidance.turn in sitting.session.phone_seats:
        return guidance.headline, sitting.phone_trouble
    unseen = hands.flat and sitting.acting is not None and not hands.visible(sitting.acting)
    return guidance.headline, "Hold Peek, or tap your name." if unseen else guidance.prompt


def _buttons(sitting: Sitting) -> list[Button]:
    guidance, hands = sitting.guidance, sitting.hands
    button = partial(Button, radius=theme.TOUCH / 2)
    if sitting.seeing:
        return [button("Done", sitting.close_hand, primary=True)]
    buttons: list[Button] = []
    if guidance:
        buttons += (
            button(o.label, partial(sitting.act, o.request), primary=True) for o in guidance.buttons
        )
        choosing = guidance.offers and not (guidance.forced or guidance.lesson)
        if choosing and sitting.stage.settings.prompts:
            buttons.append(button("Hint", sitting.hint))
    if hands.open is not None and (hands.flat or hands.out_of_turn):
        buttons.append(button("Close hand", sitting.close_hand))
    return buttons


def _before_the_seat(sitting: Sitting, seat: int | None) -> Point:
    layout = sitting.layout
    if seat not in layout.stations:
        room = layout.zones(layout.edge_of(None)).frame.rect
        return room.centerx, room.bottom - theme.PLATE[1] - FAN_ROOM - theme.GAP
    station = layout.stations[seat]
    top = station.plate.top - FAN_ROOM + 6
    if seat in sitting.hands.peeks.values():
        top = peeking.extent(station, len(sitting.view.by_id[seat].cards)).top
    return station.with_tab.centerx, top - 4


def _clear_of_the_sides(room: FRect) -> FRect:
    return room.inflate(-2 * (theme.PLATE[1] + theme.MARGIN), 0)


def place_notice(sheet: Sheet, sitting: Sitting, notice: Notice, banner: FRect | None) -> None:
    """In the corner or, lying flat, where the corners are other people's, before its own seat."""
    layout, hands = sitting.layout, sitting.hands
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
        rect.midbottom = _before_the_seat(sitting, notice.seat)
        if banner and zones.frame.edge == layout.edge_of(sitting.acting):
            rect.bottom = min(rect.bottom, banner.top - 4)
        rect.clamp_ip(_clear_of_the_sides(zones.frame.rect))
    with sheet.facing(zones.frame):
        sheet.panel(rect, 14, solid=False)
        if notice.warning:
            sheet.box(FRect(rect.x, rect.y + 14, 4, rect.h - 28), accent, 2)
        content.place(sheet, FRect(rect.x + theme.MARGIN + 4, rect.y, inner, rect.h))
