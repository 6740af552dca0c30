"""How large the cards may be, for a game's layout to fit the window."""

from itertools import combinations

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.referee.layout.arrangement import Arrangement

RIM = 8
# What shows of a card in a column, as shares of its height: at ease, and at the least.
FACE, TIGHT_FACE = 0.28, 0.18
BACK, TIGHT_BACK = 0.12, 0.05
_BETWEEN = 6
# The most from one pile of a patience to the next, in cards.
_PITCH = 1.14
# Piles that would touch even at this size are meant to.
_SMALLEST = 56


def largest_card(arrangement: Arrangement, area: FRect, floor: float) -> float:
    """The height at which no two piles touch, and the longest column ends above `floor`."""
    across, down = area.w - 2 * RIM, area.h - 2 * RIM
    limits = [area.h]
    for (x, y), (other_x, other_y) in combinations(arrangement.homes, 2):
        dx, dy = abs(x - other_x), abs(y - other_y)
        side_by_side = (dx * across - _BETWEEN) / (1 + dx) / ASPECT
        limits.append(max(side_by_side, (dy * down - _BETWEEN) / (1 + dy)))
    if arrangement.column:
        y, backs, faces = arrangement.column
        length = 1 + backs * TIGHT_BACK + (faces - 1) * TIGHT_FACE
        limits.append((floor - area.y - RIM - y * down) / (length - y))
    return min(limit for limit in limits if limit >= _SMALLEST)


def drawn_together(arrangement: Arrangement, felt: FRect, card: float) -> FRect:
    """The top middle of the felt, where all of it would leave wide gaps between the columns."""
    pairs = list(combinations(arrangement.homes, 2))
    across = min((abs(a[0] - b[0]) for a, b in pairs if a[1] == b[1]), default=0)
    down = min((abs(a[1] - b[1]) for a, b in pairs if a[1] != b[1]), default=0)
    width = min(felt.w, (card * ASPECT * _PITCH + _BETWEEN) / across) if across else felt.w
    height = min(felt.h, (card * _PITCH + _BETWEEN) / down) if down else felt.h
    return FRect(felt.centerx - width / 2, felt.y, width, height)


def column_steps(faces: list[bool], height: float, room: float) -> list[float]:
    """What shows of each covered card. Backs close up first, since there is nothing to read."""
    up, down = sum(faces), len(faces) - sum(faces)
    room = max(0, room) / height
    back = min(BACK, max(TIGHT_BACK, (room - up * FACE) / max(1, down)))
    face = min(FACE, max(TIGHT_FACE, (room - down * back) / max(1, up)))
    squeeze = min(1, room / (up * face + down * back or 1))
    return [height * squeeze * (face if is_up else back) for is_up in faces]
