"""Games in which cards move between columns, on their way to foundations or into whole runs."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial

from cardtable.games.patience.board import WHOLE_RUNS
from cardtable.games.patience.notes import LONGEST_RUN, Round
from cardtable.games.patience.options import Build, Home, Lift, PatienceOptions, StockTo
from cardtable.games.patience.solver.card_bytes import (
    ACE,
    ALONE,
    BLANK,
    DOWN,
    NO_LIMIT,
    RANK,
    Memo,
    packed,
    packed_cells,
    packed_columns,
    packed_floors,
    packed_followers,
    packed_stock,
    packed_wanted,
    place_in_stock,
    space_fillers,
    stops,
)
from cardtable.games.patience.solver.moves import CELL, DEAL, HOME, STOCK, PackedMove, rooms, write
from cardtable.games.patience.solver.safety import Safety
from cardtable.games.patience.solver.weights import weights_for

# The columns; the cards in cells; the card that each foundation takes next, sorted; the stock,
# how much of it is turned, and the redeals that are left.
Position = tuple[tuple[bytes, ...], bytes, bytes, bytes, int, int]
PackedMoves = tuple[PackedMove, ...]
# How many cards, the lowest of them, the card under it or 0, and whether those two are of one run.
Lifted = tuple[int, int, int, bool]

_FACE_UP = bytes(range(DOWN))
_WHOLE_RUNS = tuple(map(packed, WHOLE_RUNS))


class Building:
    def __init__(self, options: PatienceOptions, state: Round) -> None:
        self._options, self._state = options, state
        self._weights = weights = weights_for(options)
        self.crowding, self.reluctance = weights.crowding, weights.reluctance
        self._followers = packed_followers(options.build)
        self._carried = packed_followers(
            Build.SAME_SUIT if options.lift is Lift.SUIT_RUN else options.build
        )
        self._fillers = space_fillers(options)
        self._rooms = rooms(options)
        self._deals = options.has_deck and not options.has_waste
        self._to_runs = options.home is Home.RUNS
        self._any_of_the_stock = (
            options.has_waste and options.draw == 1 and options.most_redeals is None
        )
        self._safe = Memo(Safety(options, self._followers).cards)
        self._costs = Memo(partial(weights.of_column, self._followers))
        self._lifts = Memo(self._liftable)
        self._coming_down = Memo(self._tops)
        self._foresight = NO_LIMIT if options.most_redeals is None else weights.foresight
        columns = packed_columns(state)
        cells = packed_cells(state)
        self._floors = packed_floors(state)
        start = columns, cells, packed_wanted(options, state), *packed_stock(options, state)
        self.start = self._with_safe_moves((), start)

    def key(self, position: Position) -> bytes:
        """The order of the columns matters only while the deck has yet to be dealt onto them.

        The cells hold whatever is nowhere else, unless whole runs have left the game.
        """
        columns, cells, wanted, stock, turned, redeals = position
        if self._to_runs:
            wanted = bytes(sorted(cells))
        if not stock:
            return b"\0".join((*sorted(columns), wanted))
        if self._deals:
            return b"\0".join((*columns, wanted, stock))
        place = place_in_stock(len(stock), turned, redeals, self._options.draw)
        return b"\0".join((*sorted(columns), wanted, stock, bytes((place, redeals))))

    def appraise(self, position: Position, key: bytes) -> tuple[float, Hashable] | None:
        columns, cells, wanted, stock, turned, redeals = position
        if not (cells or stock or any(columns)):
            return None
        weights = self._weights
        cost = sum(map(self._costs.__getitem__, columns)) + weights.cell * len(cells)
        if stock:
            cost += weights.stock * len(stock)
            if redeals != NO_LIMIT:
                cost += weights.turned * turned - weights.redeal * redeals
        if weights.buried:
            end = sum(map(len, columns)) + len(columns)
            for card in wanted:
                if (at := key.find(card, 0, end)) >= 0:
                    cost += weights.buried * (key.find(0, at) - at - 1)
        return cost, (wanted, len(stock), len(key.translate(None, _FACE_UP)))

    def written(self, moves: Sequence[PackedMoves]) -> Iterable[str]:
        return write(self._options, self._state, (move for moves in moves for move in moves))

    def successors(
        self, position: Position, unlikely: bool
    ) -> tuple[Iterator[tuple[PackedMoves, Position]], bool]:
        likely, rest = self._moves(position)
        return self._made(position, rest if unlikely else likely), bool(rest) and not unlikely

    def _made(
        self, position: Position, moves: list[PackedMove]
    ) -> Iterator[tuple[PackedMoves, Position]]:
        safe = self._safe[position[2]]
        for move in moves:
            after, (source, target, _, _) = self._after(position, move), move
            bared = after[0][source][-1:] if source >= 0 else b""
            if target == HOME or source in (DEAL, STOCK) or (bared and bared in safe):
                yield self._with_safe_moves((move,), after)
            else:
                yield (move,), after

    def _moves(self, position: Position) -> tuple[list[PackedMove], list[PackedMove]]:
        """The likely moves and the rest: all that are legal, but for those a symmetry repeats."""
        columns, cells, wanted, stock, turned, redeals = position
        options, followers, fillers = self._options, self._followers, self._fillers
        openings: dict[int, list[int]] = {}
        spaces = []
        for number, column in enumerate(columns):
            if column:
                for card in followers[column[-1]]:
                    openings.setdefault(card, []).append(number)
            else:
                spaces.append(number)
        free = options.cells - len(cells)
        room, room_in_a_space = self._rooms[free][len(spaces)], self._rooms[free][len(spaces) - 1]
        likely: list[PackedMove] = []
        unlikely: list[PackedMove] = []
        to_be_dealt = self._deals and stock
        if not to_be_dealt:
            del spaces[1:]
        elif not (spaces and options.stock is StockTo.FILLED_COLUMNS):
            likely.append((DEAL, DEAL, 0, 1))

        singles = [(CELL, card, 0) for card in cells]
        if stock and not to_be_dealt:
            reached = stops(len(stock), turned, redeals, options.draw)
            singles += [(STOCK, stock[at], stop) for stop, (at, _, _) in enumerate(reached)]
        if options.comes_down:
            singles += [(HOME, card, 0) for card in self._coming_down[wanted]]
        for source, card, stop in singles:
            moves = unlikely if source == HOME or stop > self._foresight else likely
            if card in wanted and source != HOME:
                moves.append((source, HOME, card, stop))
            if card in openings:
                moves += [(source, target, card, stop) for target in openings[card]]
            if spaces and card in fillers:
                moves += [(source, target, card, stop) for target in spaces]
            if free and source == STOCK:
                moves.append((source, CELL, card, stop))

        for source, column in enumerate(columns):
            if not column:
                continue
            if (card := column[-1]) in wanted:
                likely.append((source, HOME, card, 1))
            if free and card != BLANK:
                likely.append((source, CELL, card, 1))
            for count, card, under, splits in self._lifts[column]:
                if count > room:
                    break
                # Splitting a run gains little, unless the card that it bares can go home.
                moves = unlikely if splits and under not in wanted else likely
                if card in openings:
                    moves += [(source, to, card, count) for to in openings[card] if to != source]
                if spaces and card in fillers and count <= room_in_a_space:
                    if under:
                        moves += [(source, to, card, count) for to in spaces]
                    elif to_be_dealt:
                        unlikely += [(source, to, card, count) for to in spaces]
        return likely, unlikely

    def _tops(self, wanted: bytes) -> bytes:
        """The cards that can come down. One that began a foundation above the ace cannot return."""
        tops = (card - RANK for card in wanted if card >= ACE + RANK)
        return bytes(card for card in tops if card < ACE + RANK or card not in self._floors)

    def _liftable(self, column: bytes) -> list[Lifted]:
        lift, found = self._options.lift, []
        for count in range(1, len(column) + 1):
            card, under = column[-count], column[-count - 1] if count < len(column) else 0
            joined = lift is not Lift.ONE_CARD and card in self._carried.get(under, b"")
            found.append((count, card, under, joined))
            if under >= DOWN or not (joined or lift is Lift.ANY_CARDS):
                break
        return found

    def _after(self, position: Position, move: PackedMove) -> Position:
        old, cells, wanted, stock, turned, redeals = position
        source, target, card, number = move
        columns, cards = list(old), ALONE[card]
        if source >= 0:
            cards, rest = old[source][-number:], old[source][:-number]
            columns[source] = (
                rest[:-1] + ALONE[rest[-1] - DOWN] if rest and rest[-1] >= DOWN else rest
            )
        elif source == CELL:
            cells = cells.replace(cards, b"", 1)
        elif source == STOCK:
            turned, _, redeals = stops(len(stock), turned, redeals, self._options.draw)[number]
            stock = stock[:turned] + stock[turned + 1 :]
        elif source == HOME:
            wanted = bytes(sorted(wanted.replace(ALONE[card + RANK], cards, 1)))
        else:
            for column, dealt in enumerate(stock[: len(old)]):
                columns[column] += ALONE[dealt]
            stock = stock[len(old) :]
        if target >= 0:
            columns[target] += cards
        elif target == CELL:
            cells += cards
        elif target == HOME:
            wanted = bytes(sorted(wanted.replace(cards, ALONE[card + RANK], 1)))
        if self._to_runs:
            for column in range(len(old)) if source == DEAL else (source, target):
                while column >= 0 and columns[column].endswith(_WHOLE_RUNS):
                    rest = columns[column][:-LONGEST_RUN]
                    columns[column] = rest and rest[:-1] + ALONE[rest[-1] % DOWN]
        return tuple(columns), cells, wanted, stock, turned, redeals

    def _with_safe_moves(
        self, moves: PackedMoves, position: Position
    ) -> tuple[PackedMoves, Position]:
        while move := self._safe_move(position):
            moves, position = (*moves, move), self._after(position, move)
        return moves, position

    def _safe_move(self, position: Position) -> PackedMove | None:
        """A deal to come may need any card as a base, and one from the waste shifts the rest."""
        columns, cells, wanted, stock, turned, redeals = position
        if stock and self._deals:
            return None
        safe = self._safe[wanted]
        for number, column in enumerate(columns):
            if column and column[-1] in safe:
                return number, HOME, column[-1], 1
        for card in cells:
            if card in safe:
                return CELL, HOME, card, 0
        if self._any_of_the_stock:
            for stop, (at, _, _) in enumerate(stops(len(stock), turned, redeals, 1)):
                if stock[at] in safe:
                    return STOCK, HOME, stock[at], stop
        return None
