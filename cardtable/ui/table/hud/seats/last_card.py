"""A hand that is down to one card, is caught or counts down: a bubble and rings by its plate."""

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Point, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.clear_felt import ClearFelt
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.state.shouts import Shout

_TALL, _WIDEST, _ENDS, _FROM_THE_PLATE = 70, 300, 44, 14
_REACHES = (70, 240)
_RINGS, _RING_STEPS, _RING_REACH = 2, 12, 84


def one_card(sheet: Sheet, centre: Point, height: float) -> None:
    """The sign for a last card, which needs no reading."""
    card = around(centre, height * 0.74, height)
    sheet.box(card, theme.ACCENT, height / 7, theme.INK_ON_ACCENT, 1.5)
    style = theme.Type(theme.Typeface.BOLD, height * 0.66 / sheet.settings.text_size)
    sheet.text("1", card, style, theme.INK_ON_ACCENT, Align.CENTRE)


def place_bubbles(sheet: Sheet, display: TableDisplay, felt: ClearFelt) -> dict[int, FRect]:
    """Return where each seat's is. A seat with no room near it has none."""
    layout, placed = display.layout, {}
    if display.shouts.by_seat and not layout.flat:
        felt.take(layout.near.frame.rect_to_screen(layout.near.left))  # It is for the aids.
    for seat, shout in display.shouts.by_seat.items():
        widths = (
            sheet.text_width(shout.words, theme.TITLE),
            min(_WIDEST, sheet.text_width(shout.caption, theme.LABEL)),
        )
        size = max(widths) + _ENDS + 2, _TALL
        homes = _homes(display, seat, size) if seat in layout.stations else ()
        places = (felt.find(home, reach) for reach in _REACHES for home in homes)
        if rect := next(filter(None, places), None):
            felt.take(rect)
            placed[seat] = rect
            _bubble(sheet, display, seat, shout, rect)
    return placed


def _homes(display: TableDisplay, seat: int, size: Point) -> list[FRect]:
    """Below the plate or beside it. The front seat's is above the controls in its corner."""
    layout = display.layout
    station, rect = layout.stations[seat], FRect((0, 0), size)
    plate = station.with_tab.inflate(2 * _FROM_THE_PLATE, 2 * _FROM_THE_PLATE)
    beside = [rect.move_to(midleft=plate.midright), rect.move_to(midright=plate.midleft)]
    if layout.flat:
        homes = beside
    elif station.side is Edge.BOTTOM:
        homes = [rect.move_to(bottomleft=layout.near.left.move(0, -_FROM_THE_PLATE).topleft)]
    else:
        homes = [*beside, rect.move_to(midtop=plate.midbottom)]
    room = station.frame.rect
    return [station.frame.rect_to_screen(home) for home in homes if room.collidepoint(home.center)]


def _bubble(sheet: Sheet, display: TableDisplay, seat: int, shout: Shout, place: FRect) -> None:
    frame, ink = display.layout.stations[seat].frame, theme.INK_ON_ACCENT
    rect = around(
        frame.to_local(place.center), *(place.size[::-1] if frame.edge % 180 else place.size)
    )
    with sheet.facing(frame):
        sheet.box(rect, theme.PAPER, _TALL / 2, theme.WARNING if shout.caught else theme.ACCENT, 5)
        line = FRect(rect.x + _ENDS / 2, rect.y + 6, rect.w - _ENDS, 34)
        sheet.text(shout.words, line, theme.TITLE, ink, Align.CENTRE)
        line.y, line.h = line.bottom, 22
        sheet.text(shout.caption, line, theme.LABEL, ink, Align.CENTRE, ending=3)


def show_rings(sheet: Sheet, display: TableDisplay) -> None:
    layout, now = display.layout, display.stage.now
    for seat, shout in display.shouts.by_seat.items():
        if seat not in layout.stations or not layout.has_plate(seat):
            continue
        colour = theme.WARNING if shout.caught else theme.ACCENT
        for ring in range(_RINGS):
            share = (now - shout.since) / theme.SHOUT_RINGS * (1 + _RINGS) / 2 - ring / 2
            # In steps, so that few pictures have to be made.
            if 0 < (share := round(share * _RING_STEPS) / _RING_STEPS) < 1:
                rect = layout.stations[seat].on_screen.inflate((_RING_REACH * share,) * 2)
                sheet.box(rect, None, min(rect.size) / 2, colour, 7 * (1 - share))
