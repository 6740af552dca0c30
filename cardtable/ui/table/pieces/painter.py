"""Draws one stack, bet, button or piece in the room that it is given."""

from pygame import FRect

from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pieces, Pot
from cardtable.text import Message, Words, joined, numeral
from cardtable.ui import theme
from cardtable.ui.geometry import Point, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.pieces import art
from cardtable.ui.table.pieces.places import NOTE_RIM, POT_TAG, Kind, Token
from cardtable.ui.widgets.basics import Label
from cardtable.ui.widgets.controls import MINUS, PLUS

_TAG = 18
_BUTTON = 30
_SHADE = "#00000040"


def token(sheet: Sheet, pieces: Pieces, which: Token, rect: FRect) -> None:
    stack = pieces.stack(which.id)
    if which.kind is Kind.BUTTON:
        _button(sheet, rect.center)
    elif which.kind is Kind.STACK:
        nothing = (
            Message("All in")
            if pieces.is_all_in(which.id)
            else "0"
            if stack.bought
            else Message("Buy in")
        )
        _chips(sheet, stack.chips, rect, nothing, (theme.PANEL, theme.INK), with_change=True)
    elif which.kind is Kind.BET and stack.bet:
        _chips(sheet, stack.bet, rect, "", (theme.ACCENT, theme.INK_ON_ACCENT))
    elif which.kind is Kind.PIECE and (found := pieces.find(which.id)):
        _piece(sheet, found, rect)


def heap(sheet: Sheet, amount: int, rect: FRect, *, with_change: bool = False) -> None:
    columns = 4 if rect.w > 2 * rect.h else 3
    picture = art.heap(amount, sheet.pixels(rect.w), sheet.pixels(rect.h), with_change, columns)
    sheet.picture(picture, rect.center)


def figure(sheet: Sheet, amount: int, width: float) -> Words:
    """In full if there is room, and otherwise rounded down to thousands or millions."""
    if sheet.fits(whole := numeral(amount), theme.SMALL_BOLD, width):
        return whole
    if amount < 10**6:
        return Message("{thousands}k", thousands=amount // 1000)
    return Message("{millions:g}M", millions=amount // 10**5 / 10)


def _chips(
    sheet: Sheet,
    amount: int,
    rect: FRect,
    nothing: Words,
    colours: tuple[str, str],
    *,
    with_change: bool = False,
) -> None:
    """Draw chips above their total or, where there is room, beside it."""
    beside = rect.w > 2 * rect.h
    room = rect.w / 2 if beside else rect.w
    words = figure(sheet, amount, room - 4) if amount else nothing
    style, tall = (theme.LABEL, 26) if beside else (theme.SMALL_BOLD, _TAG)
    tag = FRect(0, 0, min(room - 1, sheet.text_width(words, style) + 12), tall)
    tag.midbottom = rect.centerx, rect.bottom - 1
    pile = FRect(rect.x, rect.y, rect.w, rect.h - _TAG + 1)
    if beside:
        tag.bottomleft, pile = (
            (rect.centerx, rect.bottom - 6),
            FRect(rect.topleft, (room, rect.h - 4)),
        )
    if beside and not amount:
        tag.centerx = rect.centerx
    if amount:
        heap(sheet, amount, pile.inflate(-2, 0), with_change=with_change)
    sheet.box(tag, colours[0], tall)
    sheet.text(words, tag.inflate(-3, 0), style, colours[1], Align.CENTRE)


def _button(sheet: Sheet, centre: Point) -> None:
    disc = around(centre, _BUTTON, _BUTTON)
    sheet.box(disc, theme.PAPER, _BUTTON)
    sheet.box(disc.inflate(-4, -4), None, _BUTTON, theme.ACCENT_DEEP, 1.2)
    style = theme.Type(theme.Typeface.SERIF, 16 / sheet.settings.text_size)
    sheet.text(
        Message("D", context="on the dealer’s button"),
        disc,
        style,
        theme.INK_ON_ACCENT,
        Align.CENTRE,
    )


def _piece(sheet: Sheet, piece: Piece, rect: FRect) -> None:
    match piece:
        case Pot():
            _pot(sheet, piece, rect)
        case Die():
            with sheet.read_as(joined([Message("Die"), str(piece.value)]), rect):
                die(sheet, piece.sides, piece.value, rect)
        case Counter():
            _counter(sheet, piece, rect)
        case Note():
            sheet.box(rect.move(1, 3), _SHADE, 4)
            sheet.box(rect, theme.NOTE, 3)
            words = Label(piece.words, colour=theme.INK_ON_ACCENT)
            words.place(sheet, rect.inflate(-2 * NOTE_RIM, 0))


def _pot(sheet: Sheet, pot: Pot, rect: FRect) -> None:
    dish = FRect(rect.x, rect.y + 6, rect.w, rect.h - 18)
    if roomy := rect.h > 1.5 * POT_TAG:
        sheet.box(dish, "#00000030", dish.h / 2, theme.FELT_LINE, 1.5)
    if pot.chips and roomy:
        heap(
            sheet, pot.chips, FRect(rect.x + 8, rect.y, rect.w - 16, rect.h - 27), with_change=True
        )
    total = numeral(pot.chips)
    number = sheet.text_width(total, theme.SMALL_BOLD)
    name = min(sheet.text_width(pot.title, theme.SMALL), rect.w - number - 24)
    tag = around((rect.centerx, rect.bottom - 12), name + number + 24, 24)
    sheet.box(tag, theme.PANEL, 12)
    sheet.text(pot.title, FRect(tag.x + 9, tag.y, name, tag.h), theme.SMALL, theme.INK_SOFT)
    sheet.text(total, tag.inflate(-18, 0), theme.SMALL_BOLD, theme.ACCENT, Align.RIGHT)


def die(sheet: Sheet, sides: int, value: int, rect: FRect, angle: int = 0) -> None:
    size = rect.w * 0.92
    sheet.picture(art.die(sheet.pixels(size), sides, value * (sides == 6), angle), rect.center)
    if sides != 6:
        # From across the table a 6 would pass for a 9.
        words = f"{value}." if sides > 8 and value in (6, 9) else str(value)
        style = theme.Type(theme.Typeface.BOLD, min(26, size * 0.38) / sheet.settings.text_size)
        sheet.text(words, rect, style, theme.PAPER, Align.CENTRE)


def _counter(sheet: Sheet, counter: Counter, rect: FRect) -> None:
    sheet.box(rect.move(0, 3), _SHADE, rect.h / 2)
    sheet.box(rect, theme.PANEL, rect.h / 2, theme.PANEL_EDGE)
    for path, x in ((MINUS, rect.left + 26), (PLUS, rect.right - 26)):
        sheet.box(around((x, rect.centery), 32, 32), theme.RAISED, 16)
        sheet.icon(path, (x, rect.centery), theme.INK, 18)
    middle = rect.inflate(-2 * theme.TOUCH, 0)
    if counter.label:
        sheet.text(counter.title, middle.move(0, -16), theme.SMALL, theme.INK_SOFT, Align.CENTRE)
    middle.y += 8 * bool(counter.label)
    sheet.text(numeral(counter.value), middle, theme.FIGURE, theme.INK, Align.CENTRE)
