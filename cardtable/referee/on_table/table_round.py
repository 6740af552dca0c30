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
from cardtable.referee.on_table import hand_order, table_chips
from cardtable.referee.on_table.zone_piles import ZonePiles
from cardtable.referee.referee import Referee
from cardtable.table.actions.card_moves import Pick
from cardtable.table.model.piles import Sorting
from cardtable.table.model.table import Table

_HURRIED = 0.25


class TableRound:
    """The game counts seats from 0, and the table knows them by id: `seats` has the ids in order.

    Raises `Refused` if the table shows no round of the referee's game.
    """

    def __init__(self, referee: Referee, table: Table) -> None:
        self.referee, self.table, self.seats = referee, table, referee.seats
        self.game = game = referee.game_for(len(self.seats))
        self.names = Names(table.seat(seat).name for seat in self.seats)
        goal = game.rules.goal.for_one_round if referee.single else referee.goal_for(game.players)
        self.match = Match(goal, game.players, referee.sheet)
        self.binding = ZonePiles(game, table, self.seats)
        self.state = self.binding.read(self.empty_state(table.shuffler.seed()))
        self.state.notes = referee.notes or self.state.notes
        self._read_chips()
        if referee.notes and referee.sheet and not referee.single and self.over:
            # It is on the sheet already, and so must not count among the rounds before it.
            earlier = replace(self.match, sheet=referee.sheet[:-1])
            before = rounds.next_in(game.rules, earlier, self.state.seed)
            self.state = replace(
                before, piles=self.state.piles, down=self.state.down, notes=self.state.notes
            )
            self._read_chips()
            self.match = match_with(self.match, tuple(self.state.stacks), table, self.seats)

    def _read_chips(self) -> None:
        if self.game.rules.chips:
            table_chips.read(self.game.rules, self.state, self.referee, self.table)

    def empty_state(self, seed: int) -> State[Any]:
        if self.referee.single and (record := self.referee.record):
            return record.empty(self.game.rules, seed)
        return rounds.next_in(self.game.rules, self.match, seed)

    @property
    def over(self) -> bool:
        return self.game.rules.over(self.state)

    @property
    def actors(self) -> tuple[int, ...]:
        if self.referee.finishing or (self.referee.lesson and self.referee.lesson.stopped):
            return ()
        return tuple(self.seats[seat] for seat in rounds.actors(self.game.rules, self.state))

    @property
    def haste(self) -> float:
        """Multiplies every wait. The computers hurry once no person has a part in the round."""
        people = [n for n, seat in enumerate(self.seats) if self.table.seat(seat).person]
        watched = not people or any(self.game.rules.takes_part(self.state, n) for n in people)
        return 1 if watched else _HURRIED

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
        if self.game.rules.chips:
            table = table_chips.lay(self.game.rules, state, table, self.seats)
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
            brought=state.brought,
        )


def match_with(match: Match, stacks: tuple[int, ...], table: Table, seats: Sequence[int]) -> Match:
    """The match between two rounds, when these seats have these chips."""
    people = tuple(number for number, seat in enumerate(seats) if table.seat(seat).person)
    return replace(match, stacks=stacks, people=people) if stacks else match
