"""A quick first try at games like FreeCell. It leaves most moves out, so it proves no loss.

Its one move is a *dig*: runs are taken off a column, each to another column, the cells or a space,
until something useful is bare. Then every card goes home that can, and cards leave the cells if
they can be built. A dig is judged without being made, and few are ever made.
"""

from heapq import heappop, heappush
from typing import Any

from cardtable.engine.bots.solution import Solution, Solvability
from cardtable.games.patience.notes import Round
from cardtable.games.patience.options import Home, Lift, PatienceOptions
from cardtable.games.patience.solver.card_bytes import (
    ALONE,
    KING,
    RANK,
    has_kinds,
    kinds,
    packed_cells,
    packed_columns,
    packed_wanted,
    space_fillers,
)
from cardtable.games.patience.solver.moves import CELL, HOME, PackedMove, rooms, unwound, write

# A column: its top run, the last card of that, the column under the run, the whole column's cost,
# and what each card of a run laid over it would cost.
Column = tuple[bytes, int, Any, float, float]
# The columns, the last card of each, the cards in cells, and the card that each suit wants.
Position = tuple[list[Column], bytearray, bytes, bytearray]
# What it seems to lead to, a tie-breaker, the position that it starts from with the path there and
# that path's length, the column or `CELL`, and where each run goes or else which card is moved.
Dig = tuple[float, int, tuple[Position, Any, int], int, tuple[int, ...]]

# Costs, by the height of the card: a run that it heads over another, or in a space; each card
# that lies over a run that it ends; and the card itself in a cell.
_HEIGHTS = [card // RANK for card in range(KING + RANK)]
_STRAY = [2 + 0.9 * height for height in _HEIGHTS]
_FOUNDING = [21 + 1.7 * (13 - height) for height in _HEIGHTS]
_COVERING = [8.3 * 0.4 ** (height - 1) for height in _HEIGHTS]
_IN_A_CELL = [13.5 + 1.6 * height for height in _HEIGHTS]
# A card in a column, a dig, and each position already found with the same foundations.
_CARD, _DIG, _CROWDING = 3.4, 8.0, 3.0
# By how many cells and spaces are free.
_CRAMPED = (18.4, 16.2, 2.2, *[0.0] * 20)
# What a dig earns for each run built, and each card put in a cell, where it seldom stays long.
_BUILT, _PASSING = 11.2, 3.1
# And for what it bares: a card that goes home, with the next of its suit free as well; a space;
# and a place for a card in a cell, or for a run.
_HOME, _NEXT, _SPACE, _FOR_A_CELL, _FOR_A_RUN = 29.3, 41.7, 20.0, 50.9, 20.0
_EMPTY: Column = (b"", 0, None, 0.0, _CARD)


def can_dig(options: PatienceOptions, state: Round) -> bool:
    return (
        options.lift is Lift.AS_ROOM_ALLOWS
        and options.home is Home.FOUNDATIONS
        and options.cells > 0
        and not (options.has_deck or any(state.down.values()))
        and has_kinds(options, state)
    )


def _on(under: Column, run: bytes) -> Column:
    last = run[-1]
    cost = under[3] + len(run) * under[4] + (_STRAY if under[1] else _FOUNDING)[run[0]]
    return run, last, under, cost, under[4] + _COVERING[last]


class Digging:
    def __init__(self, options: PatienceOptions, state: Round) -> None:
        self._options, self._state = options, state
        self._kind, self._base = kinds(options.build)
        self._fillers, self._rooms = space_fillers(options), rooms(options)
        self._digs: list[Dig] = []
        self._order = 0

    def search(self, budget: int) -> Solution:
        position, digs = self._start(), self._digs
        seen: set[bytes] = set()
        crowds: dict[bytes, int] = {}
        moves: list[PackedMove] = []
        path: Any = None
        depth = 0
        while True:
            _, tops, cells, wanted = position = self._settled(position, moves)
            path, phase = (moves, path), bytes(wanted)
            # Positions that look alike from above are taken to be the same.
            if (key := phase + tops + cells) not in seen:
                seen.add(key)
                if not (cells or any(tops)):
                    made = [move for moves in unwound(path) for move in moves]
                    written = tuple(write(self._options, self._state, made))
                    return Solution(Solvability.WON, written, len(seen))
                crowds[phase] = crowd = crowds.get(phase, 0) + 1
                self._offer_digs((position, path, depth + 1), _DIG * depth + _CROWDING * crowd)
            if not digs or len(seen) == budget:
                return Solution(Solvability.UNKNOWN, (), len(seen))
            _, _, (position, path, depth), source, targets = heappop(digs)
            position, moves = self._dug(position, source, targets)

    def _start(self) -> Position:
        kind, base, columns = self._kind, self._base, []
        for cards in packed_columns(self._state):
            column = _EMPTY
            for card in cards:
                if base[card] == kind[column[1]]:
                    column = _on(column[2], column[0] + ALONE[card])
                else:
                    column = _on(column, ALONE[card])
            columns.append(column)
        wanted = sorted(packed_wanted(self._options, self._state), key=lambda card: card % RANK)
        tops = bytearray(column[1] for column in columns)
        return columns, tops, packed_cells(self._state), bytearray(wanted)

    def _dug(
        self, position: Position, source: int, targets: tuple[int, ...]
    ) -> tuple[Position, list[PackedMove]]:
        columns, tops, cells, wanted = position
        columns, tops = columns[:], tops[:]
        moves: list[PackedMove] = []
        if source == CELL:
            card, space = targets[0], tops.find(0)
            columns[space], tops[space] = _on(_EMPTY, ALONE[card]), card
            cells = cells.replace(ALONE[card], b"")
            return (columns, tops, cells, wanted[:]), [(CELL, space, card, 0)]
        column = columns[source]
        for target in targets:
            run, last, column, _, _ = column
            if target == CELL:
                cells += run
                for card in run[::-1]:
                    moves.append((source, CELL, card, 1))
            else:
                onto = columns[target]
                columns[target], tops[target] = _on(onto[2] or _EMPTY, onto[0] + run), last
                moves.append((source, target, run[0], len(run)))
        columns[source], tops[source] = column, column[1]
        return (columns, tops, cells, wanted[:]), moves

    def _settled(self, position: Position, moves: list[PackedMove]) -> Position:
        """Send home all that can go, and build all that can from the cells, noting each move."""
        columns, tops, cells, wanted = position
        while True:
            before = len(moves)
            for card in wanted:
                while True:
                    if card in tops:
                        run, _, column, _, _ = columns[number := tops.find(card)]
                        if run[0] != card:
                            column = _on(column, run[:-1])
                        columns[number], tops[number] = column, column[1]
                        moves.append((number, HOME, card, 1))
                    elif card in cells:
                        cells = cells.replace(ALONE[card], b"")
                        moves.append((CELL, HOME, card, 0))
                    else:
                        break
                    wanted[card % RANK] = card = card + RANK
            if len(moves) > before:
                continue
            bare = tops.translate(self._kind)
            for card in cells:
                if (base := self._base[card]) in bare:
                    run, _, under, _, _ = columns[number := bare.find(base)]
                    columns[number], tops[number] = _on(under, run + ALONE[card]), card
                    cells = cells.replace(ALONE[card], b"")
                    moves.append((CELL, number, card, 0))
                    break
            else:
                return columns, tops, cells, wanted

    def _offer_digs(self, start: tuple[Position, Any, int], cost: float) -> None:
        """Every useful dig, at the cost that it seems to lead to. Most time is spent here."""
        columns, tops, cells, wanted = start[0]
        kind, base, rooms, fillers = self._kind, self._base, self._rooms, self._fillers
        digs, order = self._digs, self._order
        bare, free_cells, all_spaces = tops.translate(kind), self._options.cells - len(cells), 0
        sought, all_sought_by_cells = bytearray(), cells.translate(base)
        for run, last, _, of_column, _ in columns:
            if last:
                cost += of_column
                sought.append(base[run[0]])
            else:
                all_spaces += 1
        for card in cells:
            cost += _IN_A_CELL[card]
        space = tops.find(0)
        for card in cells if all_spaces else ():
            if card in fillers:
                seems = cost - _IN_A_CELL[card] + _CARD + _FOUNDING[card]
                if kind[card] in all_sought_by_cells:
                    seems -= _FOR_A_CELL
                elif kind[card] in sought:
                    seems -= _FOR_A_RUN
                seems += _CRAMPED[free_cells + all_spaces]
                heappush(digs, (seems, order := order + 1, start, CELL, (card,)))

        for source, (run, _, under, of_column, _) in enumerate(columns):
            free, spaces, held, sought_by_cells = free_cells, all_spaces, cells, all_sought_by_cells
            spent = cost - of_column
            targets: tuple[int, ...] = ()
            while run:
                head, count = run[0], len(run)
                if (
                    base[head] in bare
                    and (target := bare.find(base[head])) != source
                    and target not in targets
                    and count <= rooms[free][spaces]
                ):
                    spent += count * columns[target][2][4] - _BUILT
                elif count <= free:
                    target, free, held = CELL, free - count, held + run
                    sought_by_cells = held.translate(base)
                    spent += count * (_IN_A_CELL[head] - _PASSING)
                elif (
                    spaces
                    and under[1]
                    and head in fillers
                    and space not in targets
                    and count <= rooms[free][spaces - 1]
                ):
                    target, spaces = space, spaces - 1
                    spent += count * _CARD + _FOUNDING[head]
                else:
                    break
                run, last, under, left, _ = bared = under
                spare, earned = free + spaces, 0.0
                if goes_home := last in wanted:
                    while last in wanted:
                        earned += _HOME
                        if last + RANK in tops or last + RANK in held:
                            earned += _NEXT
                        if bared[0][0] != last:
                            break
                        _, last, _, left, _ = bared = bared[2]
                if not last:
                    earned, spare = earned + _SPACE, spare + 1
                elif kind[last] in sought_by_cells:
                    earned += _FOR_A_CELL
                elif kind[last] in sought:
                    earned += _FOR_A_RUN
                targets += (target,)
                if earned or target != CELL:
                    seems = spent + left - earned + _CRAMPED[spare]
                    heappush(digs, (seems, order := order + 1, start, source, targets))
                    if goes_home:
                        break
        self._order = order
