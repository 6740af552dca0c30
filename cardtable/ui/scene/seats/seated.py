"""Cards that lie by a seat: those of a trick, and what each player has won."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.cards import Card
from cardtable.ui.geometry import Edge, Frame, Point, Pose
from cardtable.ui.scene.seats.stations import Station

# Between the middles of a trick's cards, as shares of a card's height.
_ACROSS, _DOWN = 0.8, 0.54
_STAGGER = 0.3
_IN_A_SET = 2


def trick_offsets(stations: Mapping[int, Station]) -> dict[int, Point]:
    """Where each seat's card lies from the middle, in card heights. No two overlap."""
    sides = {
        edge: sorted(
            (seat for seat in stations if stations[seat].side is edge),
            key=lambda seat: stations[seat].on_screen.center[bool(edge % 180)],
        )
        for edge in Edge
    }
    reach = (max(len(sides[Edge.TOP]), len(sides[Edge.BOTTOM])) + 1) / 2 * _ACROSS
    offsets = {}
    for edge, seats in sides.items():
        for place, seat in enumerate(seats):
            along = place - (len(seats) - 1) / 2
            sign = 1 if edge in (Edge.BOTTOM, Edge.RIGHT) else -1
            beside = sign * reach, along * 2 * _DOWN - (0 if sides[Edge.TOP] else _DOWN / 2)
            offsets[seat] = beside if edge % 180 else (along * _ACROSS, sign * _DOWN)
    return offsets


def staggered(offsets: Mapping[int, Point]) -> dict[int, Point]:
    """For a low table: the near and far cards pass each other, each still towards its seat."""
    if sum(x == 0 for x, _ in offsets.values()) != 2 or len(offsets) > 4:
        return dict(offsets)
    return {
        seat: (x * 1.5, y) if x else (-y / _DOWN * _ACROSS / 2, y / _DOWN * _STAGGER)
        for seat, (x, y) in offsets.items()
    }


def largest_card(offsets: Mapping[int, Point], room: FRect) -> float:
    width, height = trick_size(offsets)
    return min(room.w / width, room.h / height)


def trick_size(offsets: Mapping[int, Point]) -> Point:
    """The width and height of a whole trick, in card heights."""
    xs, ys = ([abs(offset[axis]) for offset in offsets.values()] for axis in (0, 1))
    return 2 * max(xs) + ASPECT, 2 * max(ys) + 1


def in_a_row(frame: Frame, tray: FRect, cards: Sequence[Card | None]) -> list[Pose]:
    """Each run of one rank as a little stack, so that its rank can be read."""
    kinds = (card and (card.face or card.rank) for card in cards)
    sets = [len(list(same)) for _, same in groupby(kinds)]
    width = tray.h * ASPECT
    room = tray.w - width - _IN_A_SET * (max(sets, default=1) - 1)
    step = min(width + 10, room / max(1, len(sets) - 1))
    return [
        frame.pose_to_screen(
            Pose(tray.x + width / 2 + place * step + n * _IN_A_SET, tray.centery, 0, tray.h)
        )
        for place, size in enumerate(sets)
        for n in range(size)
    ]
