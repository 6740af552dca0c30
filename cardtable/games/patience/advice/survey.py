"""Lists where the face-up cards can go, on the solver's compact positions.

Every card that the player has not seen is a `BLANK`, which takes no card and never moves.
"""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from typing import Any, NamedTuple

from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import At
from cardtable.games.patience.advice.known_game import as_state
from cardtable.games.patience.analysis.lookahead import digest
from cardtable.games.patience.board import Board, Transfer, Transfers
from cardtable.games.patience.notes import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    THE_WASTE,
)
from cardtable.games.patience.solver.building_games import Building, PackedMoves, Position
from cardtable.games.patience.solver.card_bytes import (
    BLANK,
    CARD,
    DOWN,
    NO_LIMIT,
    Memo,
    packed,
    packed_columns,
    packed_wanted,
)
from cardtable.games.patience.solver.moves import CELL, HOME, STOCK, PackedMove
from cardtable.games.patience.stock import Stock

FACE_DOWN = BLANK + DOWN
_NO_STOCK = Stock((), 0, 1, 0)
# What a position costs, given it and its key. Lower is better.
Cost = Callable[[Position, bytes], float]


class Reached(NamedTuple):
    """A position, and the way to it: the last moves, and the way before those."""

    cost: float
    position: Position
    hidden: int
    way: Any


class Survey:
    """The positions that can be reached without drawing a card that has not been seen.

    start: the player's position.
    safe: the moves home from there that cannot lose the game.
    tried: how many moves have been made so far.
    """

    def __init__(self, board: Board, stock: Stock) -> None:
        self._board = board
        state = as_state(board, _NO_STOCK)
        self.game = Building(board.options, state)
        self._parts = Memo(_part_of_key)
        cells = packed(card for cell in board.cells for card in cell)
        wanted = packed_wanted(board.options, state)
        self.start: Position = packed_columns(state), cells, wanted, *_known_part(stock)
        self.safe = self.game.start[0]
        self.tried = 0

    def around(
        self,
        start: Position,
        cost: Cost,
        *,
        step: float,
        reluctance: float,
        trail: tuple[int, ...] | None = None,
    ) -> Iterator[Reached]:
        """Each position once, starting with `start`, and going on from the cheapest so far.

        Each move costs a `step`. Given the player's `trail`, it keeps off those positions and
        goes no further where a card is turned up. Otherwise it plays on round that card.
        """
        successors, key_of, avoided = self.game.successors, self.game.key, set((trail or ())[:-1])
        seen: set[Hashable] = {key := key_of(start)}
        first = Reached(cost(start, key), start, hidden_in(start), None)
        frontier = [(first.cost, 0, False, 0, first)]
        yield first
        while frontier:
            priority, order, unlikely, steps, here = heappop(frontier)
            found, more = successors(here.position, unlikely)
            if more:
                heappush(frontier, (priority + reluctance, order, True, steps, here))
            steps += 1
            for moves, position in found:
                self.tried += 1
                if (key := key_of(position)) in seen:
                    continue
                seen.add(key)
                if avoided and self._trail_key(position) in avoided:
                    continue
                total, hidden = cost(position, key) + step * steps, hidden_in(position)
                yield (there := Reached(total, position, hidden, (moves, here.way)))
                if trail is None or hidden == first.hidden:
                    heappush(frontier, (total, len(seen), False, steps, there))

    def line(self, way: Any) -> Transfers:
        """The transfers along a way."""
        moves: PackedMoves = ()
        while way:
            last, way = way
            moves = last + moves
        board, transfers = self._board, []
        for move in moves:
            transfers.append(_transfer(board, move))
            board = board.settled_after(transfers[-1])
        return tuple(transfers)

    def _trail_key(self, position: Position) -> int:
        """As `lookahead` makes them. No position with a shorter stock is on the trail."""
        if len(position[3]) < len(self.start[3]):
            return 0
        in_cells = sum(digest((CELLS, CARD[card])) for card in position[1])
        return in_cells + sum(map(self._parts.__getitem__, position[0]))


def hidden_in(position: Position) -> int:
    return b"".join(position[0]).count(FACE_DOWN)


def _known_part(stock: Stock) -> tuple[bytes, int, int]:
    if stock.unseen:
        return packed(stock.waste), stock.turned, 0
    return packed(stock.cards), stock.turned, NO_LIMIT if stock.redeals is None else stock.redeals


def _part_of_key(column: bytes) -> int:
    return digest(tuple(CARD.get(card, UNSEEN) for card in column))


def _transfer(board: Board, move: PackedMove) -> Transfer:
    source, target, code, count = move
    card = CARD[code]
    cards = board.columns[source][-count:] if source >= 0 else (card,)
    if source == STOCK:
        origin = THE_WASTE
    elif source == CELL:
        origin = At(CELLS, board.cells.index(cards))
    elif source == HOME:
        origin = At(FOUNDATIONS, [pile[-1:] for pile in board.foundations].index(cards))
    else:
        origin = At(COLUMNS, source)
    if target == HOME:
        return Transfer(origin, cards, board.homes[card])
    return Transfer(origin, cards, board.free_cells[0] if target == CELL else At(COLUMNS, target))
