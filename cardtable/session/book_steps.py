"""What a table's rulebook adds to a command, and what it refuses."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from cardtable.engine.rules.moves import Question
from cardtable.refusal import Refusal
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session.snapshot import Command, DealFreely, Snapshot, Step, SwitchReferee, step_from
from cardtable.table.actions.deals import NextDeal
from cardtable.table.actions.plans import SetOut
from cardtable.table.actions.seat_actions import AddSeat
from cardtable.table.model.action import Action
from cardtable.table.model.places import with_places_for
from cardtable.table.turns import with_turn_passed


def step_by_the_book(
    book: Rulebook | None, now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
) -> Step | Question | Refusal:
    if book and book.referee is None and isinstance(command, NextDeal):
        command = structs.replace(command, plain_piles=book.plain_piles)
    if book and book.referee and isinstance(command, SwitchReferee):
        command = SwitchReferee(command.on, book.name)
    step = step_from(now, command, seat, answers)
    if not isinstance(step, Step):
        return step
    table = step.snapshot.table
    seats, had = len(table.seats), len(now.table.seats)
    # A rulebook may be for fewer numbers of players than its referee is.
    if book and seats != had:
        most = max(had, book.players[-1])
        if seats not in book.players if now.refereed else seats > most:
            return Refusal("{game} is for {players}.", game=book.shown_name, players=book.for_whom)
    if isinstance(command, AddSeat) and not now.refereed:
        table = with_places_for(table, table.seats[-1].id)
        return replace(step, snapshot=replace(step.snapshot, table=table))
    if book and book.referee is None and isinstance(command, Action):
        table = with_turn_passed(now.table, command, table)
        return replace(step, snapshot=replace(step.snapshot, table=table))
    return step


def fresh_layout(book: Rulebook, players: int) -> SetOut | DealFreely | Refusal:
    """The command that sets the game out again, to be played without a referee."""
    if players not in book.players:
        return Refusal(
            "{game} is for {players}, and the table has {seats}.",
            game=book.shown_name,
            players=book.for_whom,
            seats=players,
        )
    return DealFreely() if book.referee else SetOut(book.plans[players], book.name, book.glossary)
