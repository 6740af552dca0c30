"""How a refereed round starts: from a new deal, or from the record of an earlier one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from cardtable.engine.record import Record, replay
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.options import for_whom
from cardtable.engine.rules.state import State
from cardtable.referee.match import next_round
from cardtable.referee.on_table import table_chips
from cardtable.referee.on_table.table_round import TableRound, match_with
from cardtable.referee.on_table.zone_piles import set_out
from cardtable.referee.referee import PRACTICE, Referee, Ruling
from cardtable.refusal import Refused
from cardtable.shuffler import DealNumber
from cardtable.table.actions.card_moves import Spot
from cardtable.table.actions.seat_actions import RemoveSeat
from cardtable.table.model.action import Change
from cardtable.table.model.seats import Guest, Player, Seat
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, sentences


def deal(
    referee: Referee, table: Table, *, new_match: bool = False, number: DealNumber | None = None
) -> Ruling:
    """The computer fills the seats that a game cannot do without.

    After a lesson the family's own rules come back, and any extra tutors leave.
    """
    new_match = new_match or bool(referee.lesson)
    referee, table = _ready_to_deal(referee, table)
    referee, table, stacks, changes = _carried_over(referee, table, new_match)
    game = referee.game_for(len(table.seats))
    now = TableRound(referee, set_out(game, table))
    number = number or game.rules.numbering.next(table.shuffler)
    state = rounds.deal(game.rules, _next_round(now, stacks, game.rules.numbering.seed_of(number)))
    words = game.text.opening(rounds.known_to(game.rules, state, None), now.names)
    bought = (
        Message("{Who} bought in for {chips:,}.", who=now.names[seat], chips=state.brought[seat])
        for seat, chips in enumerate(stacks)
        if state.brought[seat] > chips
    )
    return dealt(now, state, sentences(*bought, words, changes), Record.of(state, number))


def _ready_to_deal(referee: Referee, table: Table) -> tuple[Referee, Table]:
    if referee.lesson:
        referee = referee.with_options(referee.lesson.house)
        for extra in table.seats[referee.kind.usual_players :]:
            table = RemoveSeat(extra.id, Spot(0.5, 0.5)).apply(table).table
    while len(table.seats) < referee.player_counts[0]:
        table = table.seating(Guest(player=Player.NORMAL))
    for home in [pile for pile in table.piles if pile.place and pile.place.deck]:
        table = table.unmarking(home)
    return referee, table


def _carried_over(
    referee: Referee, table: Table, new_match: bool
) -> tuple[Referee, Table, tuple[int, ...], Words]:
    """The score and the stacks that the next round starts from, and words for any new rules."""
    players = len(table.seats)
    rules = referee.game_for(players).rules
    stacks = table_chips.for_the_next_deal(rules, referee, table) if rules.chips else ()
    referee = reseated(_given_up(referee, table), table.seats)
    match = Match(referee.goal_for(players), players, referee.sheet)
    afresh = new_match or match_with(match, stacks, table, referee.seats).over or referee.single
    sheet, stacks = ((), ()) if afresh else (referee.sheet, stacks)
    referee, table, changes = next_round.adopted(referee, table, fresh_sheet=not sheet)
    goal = referee.game_for(players).rules.goal
    if (rules.goal.unit, rules.goal.running) != (goal.unit, goal.running):
        sheet = ()
    referee = Referee(referee.game, referee.options, referee.seats, sheet, waiting=referee.waiting)
    return referee, table, stacks, changes


def _next_round(now: TableRound, stacks: tuple[int, ...], seed: int) -> State[Any]:
    """With `stacks`, a match for chips goes on. The button stays if a round is dealt again."""
    if not stacks:
        return now.empty_state(seed)
    rules, button = now.game.rules, now.state.dealer
    state = rounds.next_in(rules, replace(now.match, stacks=stacks, button=button), seed)
    again = not now.match.sheet or table_chips.are_at_stake(rules, now.table)
    if again and state.stacks[button]:
        state.dealer = button
    return state


def _given_up(referee: Referee, table: Table) -> Referee:
    """With the round in play on the score sheet, if the score is a running one."""
    playing = referee.notes and not (referee.left_at or referee.single)
    if not (playing and referee.goal_for(len(referee.seats)).running):
        return referee
    now = TableRound(referee, table)
    rows = () if now.over else (now.game.rules.scores(now.state),)
    return replace(referee, sheet=referee.sheet + rows)


def single(referee: Referee, table: Table, record: Record, title: str) -> Ruling:
    """A round by itself, taken up where its record ends. Raises `RecordError`."""
    seats = tuple(seat.id for seat in table.seats)
    if len(seats) != (n := len(record.totals)):
        raise Refused("That deal is for {players}.", players=for_whom(range(n, n + 1)))
    referee = Referee(
        referee.game, referee.options, seats, record=record, single=title, waiting=referee.waiting
    )
    game = referee.game_for(len(seats))
    *_, last = replay(game, record)
    words = Message("Took up the round again.") if record.turns else Message("Dealt the cards.")
    return dealt(TableRound(referee, set_out(game, table)), last.state, words, last.record)


def again(referee: Referee, table: Table) -> Ruling:
    """A single round from its deal once more."""
    if not (referee.single and referee.record):
        raise Refused("This deal cannot be played again here.")
    return single(referee, table, replace(referee.record, turns=()), PRACTICE)


def restart(referee: Referee, table: Table) -> Ruling:
    """A game for one from its deal once more, under the same rules."""
    game = referee.game_for(len(referee.seats))
    if referee.record is None or not game.rules.solitary or referee.lesson:
        raise Refused("This deal cannot be restarted", "deal a new one")
    first = next(replay(game, referee.record))
    now = TableRound(replace(_given_up(referee, table), notes=None), set_out(game, table))
    return dealt(now, first.state, Message("Restarted the deal."), first.record)


def dealt(now: TableRound, state: State[Any], words: Words, record: Record | None = None) -> Ruling:
    state.shuffles = 0  # Setting out has moved the table's shuffler on already.
    table, referee = now.laid(state)
    return Ruling(Change(table, words, dealt=True, afresh=True), replace(referee, record=record))


def reseated(referee: Referee, seated: Sequence[Seat]) -> Referee:
    """The referee for these players. Whoever stayed keeps their score."""
    seats = tuple(seat.id for seat in seated)
    if seats == referee.seats:
        return referee
    if not referee.seats:
        return replace(referee, seats=seats)
    old, notes = list(referee.seats), referee.notes
    match = Match(referee.game_for(len(old)).rules.goal, len(old), referee.sheet)
    sheet = match.reseated([old.index(seat) if seat in old else None for seat in seats]).sheet
    for seat in (seat for seat in referee.seats if seat not in seats):
        playable = notes is not None and len(old) - 1 in referee.player_counts
        notes = (
            referee.game_for(len(old)).rules.without(notes, old.index(seat)) if playable else None
        )
        old.remove(seat)
    if len(old) < len(seats):
        notes = None
    had = zip(referee.seats, referee.brought, strict=False)
    brought = tuple(chips for seat, chips in had if seat in seats) if notes else ()
    referee = replace(referee, seats=seats, sheet=sheet, notes=notes, brought=brought)
    return replace(referee, left_at="", record=None)
