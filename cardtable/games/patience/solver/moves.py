"""The solver's moves in a game of building, and how they are written in the game's notation."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from cardtable.games.patience.notes import CELLS, FOUNDATIONS, Round
from cardtable.games.patience.options import MOST_COLUMNS, Lift, PatienceOptions, Spaces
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
_COLUMNS = [f"c{number + 1}" for number in range(MOST_COLUMNS)]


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
    size, comes_down = len(stock), options.comes_down
    for source, target, card, number in moves:
        if source >= 0:
            origin = _COLUMNS[source]
        elif source == CELL:
            origin = f"e{_swap(cells, card, 0)}"
        elif source == STOCK:
            turned, draws, redeals = stops(size, turned, redeals, options.draw)[number]
            yield from [DRAW] * draws
            origin, size = "w", size - 1
        elif source == HOME:
            origin = f"f{_swap(homes, card, _below(card))}"
        else:
            yield DRAW
            continue
        if target == HOME:
            if comes_down:
                _swap(homes, _below(card), card)
            yield origin + ">f"
        elif target == CELL:
            _swap(cells, 0, card)
            yield origin + ">e"
        else:
            yield f"{origin}>{_COLUMNS[target]}{f':{number}' if source >= 0 and number > 1 else ''}"


def _below(card: int) -> int:
    return card - RANK if card >= ACE + RANK else 0


def _swap(tops: list[int], old: int, new: int) -> int:
    """Change the first pile that has that top card, and return its number."""
    index = tops.index(old)
    tops[index] = new
    return index + 1
