"""A grid of single cards that fills the table, and the seats that make room for it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, around
from cardtable.ui.scene.seats.stations import Station, lying_flat

# The felt between cards, as a share of their height, and between the cards and their rim.
_GAP = 0.06
RIM = 9
# A short last row is worth having only for cards that are larger by this share.
_RAGGED = 0.1
# Won cards stand behind a plate, and so much of them shows.
_WON, _WON_SHOWS = 76, 34
_NARROWEST_PLATE, _WIDEST_PLATE = 118, 220


class Grid(NamedTuple):
    card: int
    columns: int
    centres: Mapping[int, Point]
    bounds: FRect


def fitted(piles: Sequence[int], room: FRect, columns: int = 0) -> Grid:
    """The largest cards that fit. Unless `columns` is given, that chooses how many there are."""
    count = len(piles)

    def card_for(across: int) -> float:
        wide, tall = across * (ASPECT + _GAP) - _GAP, math.ceil(count / across) * (1 + _GAP) - _GAP
        return min(room.w / wide, room.h / tall)

    def merit(across: int) -> tuple[float, int]:
        spare = -count % across
        return card_for(across) / (1 + _RAGGED * bool(spare)), -spare

    columns = columns or max(range(1, count + 1), key=merit)
    card, rows = max(1, int(card_for(columns))), math.ceil(count / columns)
    across, down = card * (ASPECT + _GAP), card * (1 + _GAP)
    centres = {}
    for place, pile in enumerate(piles):
        row, column = divmod(place, columns)
        indent = (columns - min(columns, count - row * columns)) // 2
        x = room.centerx + (column + indent - (columns - 1) / 2) * across
        centres[pile] = x, room.centery + (row - (rows - 1) / 2) * down
    size = columns * across - card * _GAP, rows * down - card * _GAP
    return Grid(card, columns, centres, around(room.center, *size))


def round_the_edges(seats: Sequence[int], area: FRect) -> dict[int, Station]:
    """As on any flat table, but each plate takes the room of its Peek tab too."""
    return {
        seat: Station(each.frame, each.with_tab, each.side)
        for seat, each in lying_flat(seats, area).items()
    }


def along_the_top(seats: Sequence[int], area: FRect) -> dict[int, Station]:
    """In the order of play. No seat comes to the front, so nothing moves as the turn passes."""
    frame = Frame(area, Edge.BOTTOM)
    span, height = frame.rect.w - theme.GAP, theme.PLATE[1]
    lines = math.ceil(len(seats) / max(1, span // (_NARROWEST_PLATE + theme.GAP)))
    abreast = math.ceil(len(seats) / lines)
    pitch = min(span / abreast, _WIDEST_PLATE + 2 * theme.MARGIN)
    stations = {}
    for place, seat in enumerate(seats):
        line, along = divmod(place, abreast)
        x = (
            frame.rect.centerx
            + (along - (min(abreast, len(seats) - line * abreast) - 1) / 2) * pitch
        )
        y = (line + 1) * (_WON_SHOWS + height + 6) - height / 2
        plate = around((x, y), min(_WIDEST_PLATE, pitch - theme.GAP), height)
        stations[seat] = Station(frame, plate, Edge.TOP)
    return stations


def tray(station: Station) -> FRect:
    plate = station.plate
    return FRect(plate.x + 18, plate.y - _WON_SHOWS, plate.w - 36, _WON)


def room(area: FRect, stations: Mapping[int, Station], banner: FRect | None) -> FRect:
    """What the seats, the banner and the rim leave."""
    left, top, right, bottom = area.left, area.top, area.right, area.bottom
    for station in stations.values():
        taken = station.frame.rect_to_screen(station.plate.union(tray(station)))
        left = max(left, taken.right) if station.side is Edge.LEFT else left
        top = max(top, taken.bottom) if station.side is Edge.TOP else top
        right = min(right, taken.left) if station.side is Edge.RIGHT else right
        bottom = min(bottom, taken.top) if station.side is Edge.BOTTOM else bottom
    if banner:
        bottom = area.y + banner.top
    margin = 2 * (RIM + theme.GAP)
    return FRect(left, top, right - left, bottom - top).inflate(-margin, -margin)
