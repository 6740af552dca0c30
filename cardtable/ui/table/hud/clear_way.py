"""Finds a way across the felt, in straight lines, that passes under nothing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from pygame import FRect

from cardtable.ui.geometry import Point

# How far a way may keep from things, and what its length then counts for. The least clearance
# fits between two columns of cards.
_CLEARANCES = {18: 1.0, 6: 1.5, 3: 2.2}
# A bend costs as much as this length of line.
_BEND = 50
# How much of its own pile a way may cross as it leaves a card, as it must for a loose discard.
_OWN_PILE = 22
_HEADINGS = ((0, -1), (1, 0), (-1, 0), (0, 1))

_Box = tuple[float, ...]


def clear_way(start: FRect, goal: FRect, taken: Sequence[FRect], room: FRect) -> tuple[Point, ...]:
    """Its corners, from the middle of a side of `start` into `goal`. If there is no way, none."""
    return _best(tuple(start), tuple(goal), tuple(map(tuple, taken)), tuple(room))


@lru_cache(maxsize=4)
def _best(start: _Box, goal: _Box, taken: tuple[_Box, ...], room: _Box) -> tuple[Point, ...]:
    found = []
    for clearance, weight in _CLEARANCES.items():
        if way := _search(FRect(start), FRect(goal), [*map(FRect, taken)], FRect(room), clearance):
            found.append((way[0] * weight, way[1]))
    return min(found)[1] if found else ()


def _search(
    start: FRect, goal: FRect, taken: list[FRect], room: FRect, clearance: float
) -> tuple[float, tuple[Point, ...]] | None:
    """The cheapest way along the lines that run beside what is taken, and its cost."""
    walls = [rect.inflate(2 * clearance, 2 * clearance) for rect in (start, *taken)]
    exits = list(_exits(start, taken, clearance))
    marks = [goal.center, *(way[1] for way, _ in exits)]
    marks += (at for wall in walls for at in _beyond(wall) if room.collidepoint(at))
    xs, ys = (sorted({at[axis] for at in marks}) for axis in (0, 1))
    queue = sorted((0.0, 0.0, xs.index(w[1][0]), ys.index(w[1][1]), to, w) for w, to in exits)
    seen = set()
    while queue:
        _, cost, column, row, heading, way = heappop(queue)
        if (column, row, heading) in seen:
            continue
        seen.add((column, row, heading))
        x, y = way[-1]
        if goal.collidepoint(x, y):
            return cost, way
        for turn in _HEADINGS:
            across, down = column + turn[0], row + turn[1]
            if not (0 <= across < len(xs) and 0 <= down < len(ys)):
                continue
            to = xs[across], ys[down]
            leg = FRect(x, y, to[0] - x, to[1] - y)
            leg.normalize()
            if leg.inflate(0.1, 0.1).collidelist(walls) < 0:
                spent = cost + leg.w + leg.h + _BEND * (turn != heading)
                left = abs(to[0] - goal.centerx) + abs(to[1] - goal.centery)
                onward = *(way[:-1] if turn == heading else way), to
                heappush(queue, (spent + left, spent, across, down, turn, onward))
    return None


def _beyond(wall: FRect) -> tuple[Point, Point]:
    outside = wall.inflate(0.5, 0.5)
    return outside.topleft, outside.bottomright


def _exits(
    start: FRect, taken: Sequence[FRect], clearance: float
) -> Iterator[tuple[tuple[Point, ...], tuple[int, int]]]:
    """The first leg from each side that has felt beside it, and its heading."""
    pile = start.unionall([rect for rect in taken if rect.inflate(1, 1).contains(start)])
    wall = pile.inflate(2 * clearance, 2 * clearance)
    for dx, dy in _HEADINGS:
        x, y = start.centerx + dx * start.w / 2, start.centery + dy * start.h / 2
        edge = _beyond(wall)[dx + dy > 0]
        out = (edge[0] - x) * dx + (edge[1] - y) * dy
        if out <= clearance + _OWN_PILE:
            yield ((x, y), (x + dx * out, y + dy * out)), (dx, dy)
