"""Where each seat's name plate goes, in either seating."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import FRect

from cardtable.table.model.places import row
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, around
from cardtable.ui.scene.seats.zones import Zones

FAN_ROOM = 50
_PEEK_WIDTH = 64
_NARROWEST_PLATE = 130
_PLACE = 110
_PLATE_SHARE = 0.23
# The most width that a seat has in a line of them.
WIDEST_SHARE = 520
_LONG_SIDES = {
    1: (1, 0),
    2: (1, 1),
    3: (1, 0),
    4: (1, 1),
    5: (2, 1),
    6: (2, 2),
    7: (2, 2),
    8: (2, 2),
}


class Station(Struct, frozen=True):
    """A plate and, lying flat, its Peek tab, in the coordinates of the edge they face.

    `side` is the edge that the plate lies by.
    """

    frame: Frame
    plate: FRect
    side: Edge
    peek: FRect | None = None

    @property
    def with_tab(self) -> FRect:
        return self.plate.union(self.peek or self.plate)

    @property
    def on_screen(self) -> FRect:
        return self.frame.rect_to_screen(self.plate)


def passed_around(
    seats: Sequence[int], front: int, near: Zones, *, in_a_ring: bool, with_trays: bool
) -> dict[int, Station]:
    """The front seat at the bottom, and the others clockwise: along the top, unless `in_a_ring`.

    If there are trays below them, plates are narrowed before any is put down the sides.
    """
    frame, height = near.frame, theme.PLATE[1]
    width = min(theme.PLATE[0], frame.rect.w * _PLATE_SHARE)
    start = seats.index(front)
    others = [*seats[start + 1 :], *seats[:start]]
    room = frame.rect
    most_on_top = max(2, int(room.w // (width + 24)))
    narrowed = (room.w - 2 * theme.MARGIN + theme.GAP) / max(1, len(others)) - theme.GAP
    if with_trays and narrowed >= _NARROWEST_PLATE:
        width, most_on_top = min(width, narrowed), len(others)
    each_side = max(in_a_ring and len(others) > 1, -((most_on_top - len(others)) // 2))
    on_top = len(others) - 2 * each_side
    top = FAN_ROOM + 16 + height / 2
    room_below = near.left.top - theme.GAP - height / 2 - top
    # The front seat's tray stands above its plate, so those at the sides keep higher.
    longest = room.h * (0.215 if with_trays and room.h > room.w else 0.24)
    step = max(height + 6, min(room_below / max(1, each_side), longest))
    side = [top + step * (row + 1) for row in range(each_side)]
    if in_a_ring and each_side == 1:
        side = [(top + height / 2 + min(near.banner.top, near.left.top)) / 2]
    inset = theme.MARGIN + width / 2
    centres = [
        *((inset, y, Edge.LEFT) for y in reversed(side)),
        *((x, top, Edge.TOP) for x in _spaced(room.w, on_top, inset)),
        *((room.w - inset, y, Edge.RIGHT) for y in side),
    ]
    stations = {
        seat: Station(frame, around((x, y), width, height), edge)
        for seat, (x, y, edge) in zip(others, centres, strict=True)
    }
    own = FRect(near.left.x, near.left.bottom - height, *theme.PLATE)
    return {front: Station(frame, own, Edge.BOTTOM), **stations}


def under_their_places(seats: Sequence[int], near: Zones) -> dict[int, Station] | None:
    """With no hands, a row along the bottom like that of the seats' places, if there is room."""
    room = near.frame.rect.inflate(-_PLACE, 0)
    xs = [room.x + x * room.w for x in row(len(seats))]
    width = min(theme.PLATE[0], xs[1] - xs[0] - theme.GAP, 2 * (xs[0] - theme.GAP))
    if width < _NARROWEST_PLATE:
        return None
    y = near.banner.top - theme.GAP - theme.PLATE[1] / 2
    plates = (around((x, y), width, theme.PLATE[1]) for x in xs)
    return {s: Station(near.frame, p, Edge.BOTTOM) for s, p in zip(seats, plates, strict=True)}


def fit_abreast(count: int, frame: Frame) -> bool:
    return (frame.rect.w - theme.GAP) / count >= _NARROWEST_PLATE


def abreast(seats: Sequence[int], frame: Frame, side: Edge, top: float) -> dict[int, Station]:
    """A line of plates, each in the middle of an equal share of the width."""
    pitch = min((frame.rect.w - 2 * theme.GAP) / max(1, len(seats)), WIDEST_SHARE)
    width, height = min(theme.PLATE[0], pitch - theme.MARGIN), theme.PLATE[1]
    xs = (frame.rect.centerx + (n - (len(seats) - 1) / 2) * pitch for n in range(len(seats)))
    plates = (around((x, top + height / 2), width, height) for x in xs)
    return {seat: Station(frame, plate, side) for seat, plate in zip(seats, plates, strict=True)}


def down_the_sides(seats: Sequence[int], near: Zones) -> dict[int, Station]:
    """Up the left and down the right, so that the middle has the table's whole height."""
    room, (width, height) = near.frame.rect, theme.PLATE
    left = (len(seats) + 1) // 2
    pitch = FAN_ROOM + height + 2 * theme.GAP
    places = [(float(theme.MARGIN), n, Edge.LEFT) for n in reversed(range(left))]
    places += [(room.w - theme.MARGIN - width, n, Edge.RIGHT) for n in range(len(seats) - left)]
    return {
        seat: Station(near.frame, FRect(x, (n + 1) * pitch - height, width, height), side)
        for seat, (x, n, side) in zip(seats, places, strict=True)
    }


def sits_at_the_top(seats: int) -> bool:
    """Lying flat, whether one of so many seats has the edge where the toolbar would be."""
    return _LONG_SIDES[seats][1] > 0


def lying_flat(seats: Sequence[int], area: FRect) -> dict[int, Station]:
    bottom, top = _LONG_SIDES[len(seats)]
    sides = len(seats) - bottom - top
    counts = {
        Edge.BOTTOM: bottom,
        Edge.LEFT: (sides + 1) // 2,
        Edge.TOP: top,
        Edge.RIGHT: sides // 2,
    }
    stations = []
    for edge, count in counts.items():
        frame = Frame(area, edge)
        # The corners are left clear for the plates of the next edge.
        room = frame.rect.inflate(-2 * (theme.PLATE[1] + theme.MARGIN), 0)
        width = min(theme.PLATE[0], room.w / max(1, count) - _PEEK_WIDTH - 2 * theme.GAP)
        for place in reversed(range(count)):
            middle = room.x + room.w * (place + 0.5) / count
            plate = FRect(0, room.bottom - theme.GAP - theme.PLATE[1], width, theme.PLATE[1])
            plate.centerx = middle - (_PEEK_WIDTH + 4) / 2
            stations.append(
                Station(frame, plate, edge, FRect(plate.right + 4, plate.y, _PEEK_WIDTH, plate.h))
            )
    return dict(zip(seats, stations, strict=True))


def _spaced(width: float, count: int, inset: float) -> list[float]:
    inset = max(inset, width * 0.4 / count) if count else 0
    return [
        width / 2 if count == 1 else inset + (width - 2 * inset) * n / (count - 1)
        for n in range(count)
    ]
