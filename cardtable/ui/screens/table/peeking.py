"""Lying flat: the strip of indices that a seat sees while it holds its Peek tab."""

import math

from pygame import FRect

from cardtable.art import suit_colour
from cardtable.cards import Card, Rank
from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.scene.stations import Station
from cardtable.ui.sheet import Align, Sheet

_CHIP = (theme.TOUCH, 56)
_GAP = 3
_PER_ROW = 10
_MOST_ROWS = 4


def chips(station: Station, count: int) -> list[FRect]:
    """Close to the plate and no wider than it must be, so that a cupped hand can shield it."""
    room = station.frame.rect.inflate(-2 * theme.MARGIN, 0)
    rows = min(math.ceil(count / _PER_ROW), _MOST_ROWS)
    per_row = math.ceil(count / rows) if count else 1
    step = min(_CHIP[0] + _GAP, room.w / per_row)
    row = FRect(0, station.plate.top - 14 - _CHIP[1], per_row * step - _GAP, _CHIP[1])
    row.centerx = station.with_tab.centerx
    row.clamp_ip(room)
    return [
        FRect(row.x + n % per_row * step, row.y - n // per_row * (row.h + _GAP), step - _GAP, row.h)
        for n in range(count)
    ]


def extent(station: Station, count: int) -> FRect:
    first, *others = chips(station, max(1, count))
    return first.unionall(others).inflate(14, 14)


def chip_at(station: Station, count: int, at: Point) -> int | None:
    local = station.frame.to_local(at)
    cells = (chip.inflate(_GAP, _GAP) for chip in chips(station, count))
    return next((n for n, cell in enumerate(cells) if cell.collidepoint(local)), None)


def draw_chip(
    sheet: Sheet, rect: FRect, card: Card, *, dimmed: bool, picked: bool, marked: bool
) -> None:
    """A card that cannot be played is dimmed and also sits lower."""
    rect = rect.move(0, -5 if picked else 4 * dimmed)
    fill = theme.CARD_DIMMED if dimmed else theme.PAPER
    fill = theme.CARD_MARKED if marked and not dimmed else fill
    sheet.box(rect, fill, 6, theme.ACCENT if picked else theme.FOCUS if marked else None, 3)
    rank = "JKR" if card.rank is Rank.JOKER else card.rank
    colour = suit_colour(card.suit, sheet.settings.deck)
    style = theme.Type(theme.Typeface.BOLD, 20)
    sheet.text(rank, FRect(rect.x + 2, rect.y + 3, rect.w - 4, 26), style, colour, Align.CENTRE)
    if card.rank is not Rank.JOKER:
        sheet.suit(card.suit, (rect.centerx, rect.bottom - 16), min(20, rect.w - 2))
