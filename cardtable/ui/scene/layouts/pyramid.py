"""Rows of cards that lie over each other. They keep their shape whatever the window's."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from cardtable.art import ASPECT
from cardtable.ui.geometry import Point
from cardtable.ui.scene.layouts.card_fit import RIM

# From one card to the next, as shares of a card's width and height.
_ACROSS, _DOWN = 1.08, 0.5


def largest_card(places: Sequence[Point], area: FRect, floor: float) -> float:
    rows = Counter(y for _, y in places)
    tall = (floor - area.y - 2 * RIM) / (1 + _DOWN * (len(rows) - 1))
    return min(tall, (area.w - 2 * RIM) / (_ACROSS * ASPECT * max(rows.values())))


def centres(places: Sequence[Point], area: FRect, card: float) -> dict[Point, Point]:
    """Where in the window each of these places on the felt is."""
    found = {}
    for row, y in enumerate(sorted({y for _, y in places})):
        across = sorted(x for x, other in places if other == y)
        for n, x in enumerate(across):
            right = (n - (len(across) - 1) / 2) * _ACROSS * ASPECT * card
            found[x, y] = area.centerx + right, area.y + RIM + card * (0.5 + _DOWN * row)
    return found
