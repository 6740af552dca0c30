"""The solver's moves in a game of building, and how they are written in the game's notation."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from cardtable.games.patience.notes import CELLS, FOUNDATIONS, Round
from cardtable.games.patience.options import Lift, PatienceOptions, Spaces
from cardtable.games.patience.rules.notation import DRAW
from cardtable.games.patience.solver.card_bytes import (
    ACE,
    CODE,
    NO_LIMIT,
    RANK,
    packed_stock,
    stops,
)

# From where, to where, the lowest card moved, and how many or, from the stock, which of its
# `stops`. A column is its number, and the other places are these.
PackedMove = tuple[int, int, int, int]
CELL, HOME, STOCK, DEAL = -1, -2, -3, -4


@cache
def rooms(options: PatienceOptions) -> list[list[int]]:
    """How many cards can move together, by the number of free cells and then of spare columns."""
    limited = options.lift is Lift.AS_ROOM_ALLOWS
    return [
        [
            (free + 1) << spare * (options.spaces is Spaces.ANY) if limited else NO_LIMIT
            for spare in range(options.columns + 1)
        ]
        for free in range(options.cells + 1)
    ]


def unwound(path: Any) -> list[Any]:
    """The moves of a path, which is its last move and the path before that."""
    moves = []
    while path:
        move, path = path
        moves.append(move)
    return moves[::-1]


def write(options: PatienceOptions, state: Round, moves: Iterable[PackedMove]) -> Iterator[str]:
    """The search does not tell one cell or foundation from another, so that is followed here."""
    cells, homes = (
        [CODE[pile[-1]] if pile else 0 for pile in state.piles.get(zone, ())]
        for zone in (CELLS, FOUNDATIONS)
    )
    stock, turned, redeals = packed_stock(options, state)
    size = len(stock)
    for source, target, card, number in moves:
        below = card - RANK if card >= ACE + RANK else 0
        if source == DEAL:
            yield DRAW
            continue
        if source == STOCK:
            turned, draws, redeals = stops(size, turned, redeals, options.draw)[number]
            yield from [DRAW] * draws
            origin, size = "w", size - 1
        elif source == CELL:
            origin = f"e{_swap(cells, card, 0)}"
        elif source == HOME:
            origin = f"f{_swap(homes, card, below)}"
        else:
            origin = f"c{source + 1}"
        if target == CELL:
            _swap(cells, 0, card)
            yield f"{origin}>e"
        elif target == HOME:
            _swap(homes, below, card)
            yield f"{origin}>f"
        else:
            yield f"{origin}>c{target + 1}{f':{number}' if source >= 0 and number > 1 else ''}"


def _swap(tops: list[int], old: int, new: int) -> int:
    """Change the first pile that has that top card, and return its number."""
    index = tops.index(old)
    tops[index] = new
    return index + 1
