"""Numbers each seat's decisions, so that an answer to an earlier one can be dropped."""

from collections.abc import Collection

from cardtable.referee.moves.offers import legal_moves
from cardtable.referee.on_table.table_round import TableRound


class Decisions:
    def __init__(self) -> None:
        self._moves = 0
        self._undecided: dict[int | None, int] = {}

    def of(self, seat: int | None) -> int:
        """A number that changes when a seat has something new to decide.

        Tidying leaves it alone, and so does a move by another seat that was to act as well, or a
        call that does not touch it. The room's number changes with every move but a call.
        """
        return self._undecided.get(seat, self._moves)

    def count_move(self, still_deciding: Collection[int | None] = ()) -> None:
        self._undecided = {seat: self.of(seat) for seat in still_deciding}
        self._moves += 1

    def count_call(self, before: TableRound, after: TableRound) -> None:
        """A seat decides afresh only if its cards or its moves changed, or a lesson went on."""

        def choice(now: TableRound, seat: int) -> object:
            return now.table.pile(seat).cards, list(legal_moves(now, seat)), now.referee.lesson

        untouched = [s for s in after.seats if choice(before, s) == choice(after, s)]
        self.count_move([None, *untouched] if after.actors else ())
