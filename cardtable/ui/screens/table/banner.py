"""The banner that says whose turn it is and what they can do, and the notice beside it."""

from functools import partial

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.scene.stations import FAN_ROOM
from cardtable.ui.screens.table import peeking
from cardtable.ui.screens.table.commands import TableCommands
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.sheet import Sheet
from cardtable.ui.widgets.basics import Column, Row, Text
from cardtable.ui.widgets.controls import Button

_INDENT = 24
# Words about a hand that is being peeked at are kept small enough to shield along with it.
_SHIELDED = 320


def place_banner(
    sheet: Sheet, controller: TableController, commands: TableCommands
) -> FRect | None:
    """Return where it went, as seen from its own edge."""
    layout, privacy = controller.layout, controller.privacy
    headline, prompt = _words(controller)
    if controller.covered or not headline:
        return None
    seat = privacy.open if privacy.open is not None else controller.acting
    zones, buttons = layout.zones(layout.edge_of(seat)), _buttons(controller, commands)
    shielded = privacy.open is None and privacy.visible(seat)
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
    if privacy.flat and privacy.open is None:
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
    guidance, privacy = controller.guidance, controller.privacy
    if guidance is None:
        owner = controller.view.seat(privacy.open)
        return owner.name if owner and privacy.flat else "", ""
    if controller.seeing:
        several = len(controller.selection.lifted(privacy.open)) > 1
        return "Your new cards." if several else "Your draw.", "Look before you pass the screen."
    if guidance.lesson:
        return guidance.headline, guidance.prompt
    if not controller.stage.settings.prompts:
        return guidance.headline, ""
    if controller.turn in controller.session.phone_seats:
        return guidance.headline, controller.phone_trouble or guidance.prompt
    unseen = privacy.flat and controller.acting in guidance.actors and controller.guided is None
    return guidance.headline, "Hold Peek, or tap your name." if unseen else guidance.prompt


def _buttons(controller: TableController, commands: TableCommands) -> list[Button]:
    guidance, privacy = controller.guidance, controller.privacy
    button = partial(Button, radius=theme.TOUCH / 2)
    if controller.seeing:
        return [button("Done", controller.close_hand, primary=True)]
    buttons: list[Button] = []
    if guidance:
        seat = controller.acting
        for offer in guidance.buttons:
            ready = len(controller.selection.lifted(seat)) == offer.count or not offer.chooses
            if not (ready and offer.chooses and _plate_is_the_button(controller, seat)):
                take = partial(commands.take, offer, seat)
                buttons.append(button(offer.label, take, primary=ready))
        choosing = guidance.offers and not (guidance.assisted or guidance.lesson or guidance.stuck)
        if choosing and controller.stage.settings.prompts:
            buttons.append(button("Hint", commands.hint))
    if privacy.open is not None and (privacy.flat or privacy.out_of_turn):
        buttons.append(button("Close hand", controller.close_hand))
    return buttons


def _plate_is_the_button(controller: TableController, seat: int | None) -> bool:
    return seat is not None and controller.layout.flat and controller.layout.has_plate(seat)


def place_side_buttons(sheet: Sheet, controller: TableController, commands: TableCommands) -> None:
    """The recap in its corner and, lying flat, a button on each plate whose cards are chosen."""
    layout, guidance = controller.layout, controller.guidance
    if guidance and guidance.recap:
        button = Button(guidance.recap.title, commands.recap, radius=22, fill=theme.PANEL)
        place = FRect(0, 0, button.width(sheet), theme.TOUCH)
        place.bottomright = layout.area.move(-theme.GAP, -theme.GAP).bottomright
        if not layout.flat:
            place.bottomright = layout.near.frame.to_screen(layout.near.right.bottomright)
        button.place(sheet, place)
    for seat in guidance.actors if guidance else ():
        own, station = controller.session.guidance(seat), layout.stations[seat]
        offer = own.choosing if own and _plate_is_the_button(controller, seat) else None
        if offer and len(controller.selection.lifted(seat)) == offer.count:
            take = partial(commands.take, offer, seat)
            with sheet.facing(station.frame):
                key, radius = (offer.id, seat), station.plate.h / 2
                Button(offer.label, take, True, key, radius=radius).place(sheet, station.plate)


def _before_the_seat(controller: TableController, seat: int | None) -> Point:
    layout = controller.layout
    if seat not in layout.stations:
        room = layout.zones(layout.edge_of(None)).frame.rect
        return room.centerx, room.bottom - theme.PLATE[1] - FAN_ROOM - theme.GAP
    station = layout.stations[seat]
    top = station.plate.top - FAN_ROOM + 6
    if seat in controller.privacy.peeks.values():
        top = peeking.extent(station, len(controller.view.by_id[seat].cards)).top
    return station.with_tab.centerx, top - 4


def _clear_of_the_sides(room: FRect) -> FRect:
    return room.inflate(-2 * (theme.PLATE[1] + theme.MARGIN), 0)


def place_notice(
    sheet: Sheet, controller: TableController, notice: Notice, banner: FRect | None
) -> None:
    """In the corner or, lying flat, where the corners are other people's, before its own seat."""
    layout, privacy = controller.layout, controller.privacy
    zones = layout.zones(layout.edge_of(notice.seat))
    rect = zones.right.copy()
    roomy = rect.w > 220 and not privacy.flat
    bold, style = (theme.LABEL, theme.BODY) if roomy else (theme.SMALL_BOLD, theme.SMALL)
    accent = theme.WARNING if notice.warning else theme.ACCENT
    content = Column([Text(notice.title, bold, accent), Text(notice.text, style, most=12)], 2)
    rect.w = _SHIELDED if privacy.flat else rect.w
    inner = rect.w - 2 * theme.MARGIN - 4
    rect.h = content.height(sheet, inner) + 2 * theme.MARGIN - 4
    rect.bottom = zones.right.bottom
    if controller.guidance and controller.guidance.recap:
        rect.bottom -= theme.TOUCH + 6
    if privacy.flat:
        rect.midbottom = _before_the_seat(controller, notice.seat)
        if banner and zones.frame.edge == layout.edge_of(controller.acting):
            rect.bottom = min(rect.bottom, banner.top - 4)
        rect.clamp_ip(_clear_of_the_sides(zones.frame.rect))
    with sheet.facing(zones.frame):
        sheet.panel(rect, 14, solid=False)
        if notice.warning:
            sheet.box(FRect(rect.x, rect.y + 14, 4, rect.h - 28), accent, 2)
        content.place(sheet, FRect(rect.x + theme.MARGIN + 4, rect.y, inner, rect.h))
