"""A round as it stands at a table: the one place where the table and the game meet."""

from collections.abc import Sequence
from dataclasses import replace as replace_table
from typing import Any

from msgspec.structs import replace

from cardtable.engine.presentation import Names
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import HANDS
from cardtable.referee import hand_order
from cardtable.referee.referee import Referee
from cardtable.referee.zone_piles import ZonePiles
from cardtable.table.actions.card_moves import Pick
from cardtable.table.model.piles import Sorting
from cardtable.table.model.table import Table


class TableRound:
    """The game counts seats from 0, and the table knows them by id: `seats` has the ids in order.

    Raises `Refused` if the table shows no round of the referee's game.
    """

    def __init__(self, referee: Referee, table: Table) -> None:
        self.referee, self.table, self.seats = referee, table, referee.seats
        self.game = game = referee.game_for(len(self.seats))
        self.names = Names(table.seat(seat).name for seat in self.seats)
        goal = (
            replace(game.rules.goal, target=None)
            if referee.single
            else referee.goal_for(game.players)
        )
        self.match = Match(goal, game.players, referee.sheet)
        self.binding = ZonePiles(game, table, self.seats)
        self.state = self.binding.read(self.empty_state(table.shuffler.seed()))
        self.state.notes = referee.notes or self.state.notes
        if referee.notes and referee.sheet and not referee.single and self.over:
            # It is on the sheet already, and so must not count among the rounds before it.
            before = self._next_in(replace(self.match, sheet=referee.sheet[:-1]), self.state.seed)
            self.state = replace(
                before, piles=self.state.piles, down=self.state.down, notes=self.state.notes
            )

    def empty_state(self, seed: int) -> State[Any]:
        if self.referee.single and (record := self.referee.record):
            place = record.dealer, record.number, record.totals, record.previous
            return rounds.empty(self.game.rules, seed, *place)
        return self._next_in(self.match, seed)

    def _next_in(self, match: Match, seed: int) -> State[Any]:
        previous = match.sheet[-1] if match.sheet else ()
        return rounds.empty(
            self.game.rules, seed, match.dealer, len(match.sheet), match.totals, previous
        )

    @property
    def over(self) -> bool:
        return self.game.rules.over(self.state)

    @property
    def actors(self) -> tuple[int, ...]:
        if self.referee.finishing or (self.referee.lesson and self.referee.lesson.stopped):
            return ()
        return tuple(self.seats[seat] for seat in rounds.actors(self.game.rules, self.state))

    def index(self, seat_id: int | None) -> int | None:
        return self.seats.index(seat_id) if seat_id in self.seats else None

    def known_to(self, seat_id: int | None) -> State[Any]:
        return rounds.known_to(self.game.rules, self.state, self.index(seat_id))

    def with_hand_sorted(self, seat_id: int, sorting: Sorting) -> Table:
        """The table with a hand that is kept sorted from now on."""
        hand, zone = self.table.pile(seat_id), self.binding.zones[HANDS]
        cards = hand_order.for_the_game(hand)
        return self.table.with_pile(hand_order.kept_sorted(hand, cards, sorting, zone, self.state))

    def laid(self, state: State[Any], handled: Sequence[Pick] = ()) -> tuple[Table, Referee]:
        """The table and the referee for another state. If that ends the round, it is scored."""
        table, sheet = self.binding.lay(state, handled), self.referee.sheet
        if state.shuffles:
            table = replace_table(table, shuffler=table.shuffler.advanced())
        finishing = self.referee.finishing
        if self.game.rules.over(state):
            sheet, finishing = (*sheet, self.game.rules.scores(state)), False
        return table, replace(
            self.referee,
            notes=state.notes,
            sheet=sheet,
            left_at="",
            scored=False,
            finishing=finishing,
        )
