"""One seat's question to another and its answer, large, with a picture for every word of it."""

from pygame import FRect

from cardtable.art import ASPECT, CORNER
from cardtable.engine.presentation import Exchange
from cardtable.text import corner, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.widgets.controls import TICK

_ARROW = "M4 12h15M13 6l6 6-6 6"
_FISH = "M2 12c3.5-6 10.5-6 15 0c-4.5 6-11.5 6-15 0zM17 12l5-4.5v9zM7 11h.1"
_LARGEST = (420, 176)


def place_exchange(sheet: Sheet, display: TableDisplay) -> None:
    exchange = display.guidance.exchange if display.guidance else None
    # Once the next card is being chosen, the last question would be taken for the new one.
    if exchange is None or (display.selection.lifted(display.guided) and not display.seeing):
        return
    layout = display.layout
    deck, room = layout.base(display.view.deck).bounds(), layout.middle.copy()
    if room.w >= room.h:
        room.x, room.w = deck.right + 14, room.right - deck.right - 14
    else:
        room.y, room.h = deck.bottom + 14, room.bottom - deck.bottom - 14
    width = min(_LARGEST[0], room.w)
    rect = around(room.center, width, min(_LARGEST[1], room.h, width * 0.48))
    rect.x = room.x if layout.middle.w >= layout.middle.h else rect.x
    # It is for whoever must answer. Lying flat, each side's banner says the same in words.
    across = layout.edge_of(exchange.asked) is Edge.TOP
    with sheet.facing(frame := Frame(rect, Edge.TOP if across else Edge.BOTTOM)):
        _draw(sheet, display, exchange, frame.rect)


def _draw(sheet: Sheet, display: TableDisplay, exchange: Exchange, rect: FRect) -> None:
    sheet.panel(rect, 20, solid=False)
    inside = rect.inflate(-rect.h * 0.2, -rect.h * 0.2)
    card = FRect(inside.topleft, (inside.h * ASPECT, inside.h))
    sheet.box(card, theme.PAPER, card.h * CORNER)
    figure = theme.Type(theme.Typeface.BOLD, round(card.h * 0.56))
    sheet.text(corner(exchange.rank), card, figure, theme.INK_ON_ACCENT, Align.CENTRE)

    line = FRect(card.right + 14, inside.y, inside.right - card.right - 14, inside.h / 3)
    size, (x, y) = line.h * 0.86, line.midleft
    asker, asked = map(display.view.seat, (exchange.asker, exchange.asked))
    assert asker and asked, "a question ends when either of its seats leaves"
    sheet.portrait(asker.portrait, (x + size / 2, y), size)
    sheet.icon(_ARROW, (x + size * 1.5, y), theme.INK_SOFT, size * 0.7)
    sheet.portrait(asked.portrait, (x + size * 2.5, y), size)
    name = FRect(x + size * 3.2, line.y, line.w - size * 3.2, line.h)
    if sheet.fits(words := seat_name(asked.name), theme.BODY, name.w):
        sheet.text(words, name, theme.BODY, theme.INK_SOFT)

    style = theme.Type(theme.Typeface.BOLD, round(line.h * 0.62))
    sheet.text(exchange.question, line.move(0, line.h), style)
    if exchange.answer:
        line.y += 2 * line.h
        colour = theme.GRANTED if exchange.granted else theme.FOCUS
        disc = around((x + size / 2, line.centery), size, size)
        sheet.box(disc, colour, size)
        sheet.icon(TICK if exchange.granted else _FISH, disc.center, theme.PANEL, size * 0.74)
        room = FRect(disc.right + 8, line.y, line.right - disc.right - 8, line.h)
        sheet.text(exchange.answer, room, style, colour)
