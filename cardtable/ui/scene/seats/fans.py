"""How cards lie in a hand: open along an edge, or as a small fan of backs."""

import math
from collections.abc import Sequence
from itertools import accumulate

from cardtable.art import ASPECT
from cardtable.ui.geometry import Frame, Point, Pose
from cardtable.ui.scene.seats.zones import HAND_SHOWN, Zones

SMALL_CARD = 68
_MOST_IN_SMALL_FAN = 9
_TIGHTEST, _LOOSEST = 0.23, 0.6
_MOST_ROWS = 3
_BETWEEN_GROUPS = 1.1


def closed(frame: Frame, middle: Point, count: int, spread: float = 1) -> list[Pose]:
    shown, fan = min(count, _MOST_IN_SMALL_FAN), []
    for n in range(shown):
        offset = (n - (shown - 1) / 2) * spread
        pose = Pose(*middle, round(offset * 5), SMALL_CARD).shifted(offset * 11, offset**2 * 0.6)
        fan.append(frame.pose_to_screen(pose))
    return [fan[n * shown // count] for n in range(count)]


def opened(near: Zones, height: float, count: int, groups: Sequence[int] = ()) -> list[Pose]:
    """An arc, or up to three rows when one would hide the indices. One row parts its `groups`."""
    zone, width = near.hand, height * ASPECT
    room = zone.w - width * 1.25
    rows = min(_MOST_ROWS, max(1, math.ceil(count / (1 + room // (width * _TIGHTEST)))))
    per_row = math.ceil(count / rows)
    starts = list(accumulate(groups[:-1])) if rows == 1 and sum(groups) == count else []
    spare = room / (width * _TIGHTEST) - (per_row - 1)
    gap = min(_BETWEEN_GROUPS, spare / len(starts)) if starts else 0
    length = per_row - 1 + gap * len(starts)
    step = min(width * _LOOSEST, room / max(1, length))
    bend = min(10, (per_row - 1) * 2) if rows == 1 else 0
    poses = []
    for n in range(count):
        row, place = divmod(n, per_row)
        offset = place + gap * sum(n >= start for start in starts) - length / 2
        lean = offset / max(0.5, length / 2)
        sag = lean**2 * math.radians(bend) * step * per_row / 4
        y = zone.top + height / 2 + row * height * HAND_SHOWN / rows + sag
        pose = Pose(zone.centerx + offset * step, y, round(lean * bend), height)
        poses.append(near.frame.pose_to_screen(pose))
    return poses
