"""Joins a game's chips to the table's stacks, bets, pots and button: reads them, and lays them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.state import State
from cardtable.referee.referee import Referee
from cardtable.table.chips import chip_moves
from cardtable.table.model.pieces import Pot, Stack
from cardtable.table.model.table import Table


def pots_in_play(rules: Rules[Any, Any], table: Table) -> list[Pot]:
    """The pieces that stand for `State.pots`. Any other pot is no part of the game."""
    if rules.house:
        return [table.pieces.bank] if table.pieces.bank else []
    return chip_moves.main_pots(table)


def read(rules: Rules[Any, Any], state: State[Any], referee: Referee, table: Table) -> None:
    """Put the table's chips into a state."""
    pieces, seats = table.pieces, referee.seats
    state.stacks = [pieces.stack(seat).chips for seat in seats]
    state.bets = [pieces.stack(seat).bet for seat in seats]
    state.pots = [pot.chips for pot in pots_in_play(rules, table)] or [0]
    if pieces.button in seats and not rules.house:
        state.dealer = seats.index(pieces.button)
    known = len(referee.brought) == len(seats)
    state.brought = referee.brought if known else _shared_back(rules, table, seats)


def lay(rules: Rules[Any, Any], state: State[Any], table: Table, seats: Sequence[int]) -> Table:
    """The table with a state's chips on it, marked so that play could go on without the referee."""
    chips, pots = [max(0, each) for each in state.pots] or [0], pots_in_play(rules, table)
    for pot in pots[len(chips) :]:
        table = chip_moves.without(table, pot.id)
    for _ in chips[len(pots) :]:
        table = chip_moves.adding(table, _next_pot(rules, table))
    at_stake = any(chips) and not rules.house
    spent = [
        at_stake and bool(brought) and not (stack or bet)
        for brought, stack, bet in zip(state.brought, state.stacks, state.bets, strict=True)
    ]
    for number, pot in enumerate(pots_in_play(rules, table)):
        capped = number + 1 < len(chips) or (any(spent) and len(chips) == 1)
        table = chip_moves.with_piece(table, replace(pot, chips=chips[number], capped=capped))
    for n, seat in enumerate(seats):
        bought = max(0, state.brought[n] - state.totals[n])
        stack = Stack(seat, state.stacks[n], state.bets[n], bought, spent[n])
        table = chip_moves.with_stack(table, stack)
    button = None if rules.house else seats[state.dealer]
    return chip_moves.with_pieces(table, replace(table.pieces, button=button, shut_out=()))


def _next_pot(rules: Rules[Any, Any], table: Table) -> Pot:
    if rules.house:
        return Pot(0, *chip_moves.POT_HOME, role="bank")
    return chip_moves.pot_after(chip_moves.main_pots(table))


def are_at_stake(rules: Rules[Any, Any], table: Table) -> bool:
    in_pots = not rules.house and any(pot.chips for pot in chip_moves.main_pots(table))
    return in_pots or any(stack.bet for stack in table.pieces.stacks)


def for_the_next_deal(rules: Rules[Any, Any], referee: Referee, table: Table) -> tuple[int, ...]:
    """What each seat at the table has. A round that is given up costs nobody anything.

    A newcomer gets the starting stack.
    """
    seats = [seat.id for seat in table.seats]
    stacks: Mapping[int, int] = dict(zip(seats, _shared_back(rules, table, seats), strict=True))
    if are_at_stake(rules, table) and not referee.left_at:
        stacks = {**stacks, **dict(zip(referee.seats, referee.brought, strict=False))}
    known = {stack.seat for stack in table.pieces.stacks}
    return tuple(stacks[seat] if seat in known else rules.chips for seat in seats)


def _shared_back(rules: Rules[Any, Any], table: Table, seats: Sequence[int]) -> tuple[int, ...]:
    """Each stack with its bet and, since nobody knows who paid what, an equal share of the pots."""
    stacks = [table.pieces.stack(seat) for seat in seats]
    pooled = 0 if rules.house else sum(pot.chips for pot in chip_moves.main_pots(table))
    playing = [stack.seat for stack in stacks if stack.chips or stack.bet or stack.spent]
    shares = chip_moves.shares(table, pooled, playing or seats) if pooled else {}
    return tuple(stack.chips + stack.bet + shares.get(stack.seat, 0) for stack in stacks)


def moved(rules: Rules[Any, Any], before: Table, after: Table) -> bool:
    """Whether the game's chips or its button differ. Sliding a pot about changes nothing."""

    def held(table: Table) -> object:
        pots = [(pot.id, pot.chips) for pot in pots_in_play(rules, table)]
        return table.pieces.stacks, table.pieces.button, pots

    return bool(rules.chips) and held(before) != held(after)


def cashed_out(before: Table, after: Table) -> Table:
    """Somebody who leaves takes their chips, where a free table would have them left behind."""
    for pot in after.pieces.pots:
        if pot.role == "left" and not before.pieces.find(pot.id):
            after = chip_moves.without(after, pot.id)
    return after
