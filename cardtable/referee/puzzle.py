"""What a table can put to its game's solver. A puzzle holds every card, so no screen reads one."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from msgspec import Struct

from cardtable.engine.bots.solution import BUDGET, Solution
from cardtable.engine.game import Game
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import State
from cardtable.referee.match import round_start
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Referee
from cardtable.shuffler import DealNumber, Shuffler
from cardtable.table.model.table import Table


class Puzzle(Struct, frozen=True):
    """It can go to another process."""

    game: Game
    state: State[Any]
    budget: int

    @classmethod
    def at(cls, referee: Referee, table: Table, budget: int = BUDGET) -> "Puzzle":
        now = TableRound(referee, table)
        return cls(now.game, rounds.settle(now.game.rules, now.state.copy()), budget)

    def solving(self) -> Iterator[Solution]:
        return self.game.solve(self.state, self.budget)


def next_deals(referee: Referee, table: Table, budget: int) -> Iterator[tuple[DealNumber, Puzzle]]:
    """The table's own next deal, and then others that it would never come to."""
    game, shuffler = TableRound(referee, table).game, table.shuffler
    for attempt in count():
        number = game.rules.numbering.next(shuffler)
        dealt = round_start.deal(referee, table, number=number)
        yield number, Puzzle.at(dealt.referee, dealt.change.table, budget)
        shuffler = Shuffler(f"{table.shuffler.seed(f'winnable {attempt}'):x}")  # verbatim


def is_a_chance_deal(now: TableRound) -> bool:
    """Whether nobody has moved, and the cards were not asked for by a seed, a number or a code."""
    record, shuffler = now.referee.record, now.table.shuffler
    if record is None or record.turns or shuffler.given or now.referee.single:
        return False
    return record.deal == now.game.rules.numbering.next(
        Shuffler(shuffler.secret, shuffler.uses - 1)
    )
