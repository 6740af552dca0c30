"""The referee in a save: its own fields, and under `notes` those of its game."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from cardtable import games
from cardtable.engine.record import Record
from cardtable.engine.rules import rounds
from cardtable.referee import lessons, presentation
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Progress, Referee, Waiting
from cardtable.storage.conversion import convert
from cardtable.storage.files import UnreadableError, UnsoundPartError
from cardtable.storage.migrations.tables import with_todays_fingerprint
from cardtable.table.model.table import Table
from cardtable.text import Message, words_of


class SavedReferee(Struct, frozen=True, omit_defaults=True):
    game: str
    on: bool
    options: Mapping[str, str] = {}
    seats: tuple[int, ...] = ()
    sheet: tuple[tuple[int, ...], ...] = ()
    notes: dict[str, Any] | None = None
    lesson: Progress | None = None
    left_at: str = ""
    scored: bool = False
    record: Record | None = None
    single: str = ""
    waiting: Waiting | None = None
    brought: tuple[int, ...] = ()


def saved(referee: Referee, on: bool) -> SavedReferee:
    return SavedReferee(
        referee.game,
        on,
        referee.options if referee.notes else referee.chosen,
        referee.seats,
        referee.sheet,
        asdict(referee.notes) if referee.notes else None,
        referee.lesson,
        referee.left_at,
        referee.scored,
        referee.record,
        referee.single,
        None if referee.waiting == Waiting() else referee.waiting,
        referee.brought,
    )


def restored(save: SavedReferee, table: Table) -> Referee:
    """Raises `UnreadableError` if it makes no sense, in itself or with this table."""
    _check(save, table)
    notes = None
    if save.on or save.notes is not None:
        # Notes may still have fields that their game has given up.
        notes = convert(
            save.notes or {}, games.game_named(save.game).rules.notes_type, lenient=True
        )
    try:
        standard, waiting = Referee(save.game), save.waiting or Waiting()
        referee = Referee(
            save.game,
            standard.with_options(save.options).chosen,
            save.seats,
            save.sheet,
            notes,
            left_at=save.left_at,
            scored=save.scored,
            record=save.record,
            single=save.single,
            brought=save.brought,
            waiting=replace(waiting, options=standard.with_options(waiting.options).chosen),
        )
        if save.brought:
            rounds.check_stacks(referee.game_for(len(save.seats)).rules, save.brought)
        if save.on and save.lesson:
            referee = _in_its_lesson(referee, save.lesson)
        if save.on:
            now = TableRound(referee, table)
            rounds.check(now.game.rules, now.state)
            presentation.guide(now, None)
        elif save.seats:
            referee.game_for(len(save.seats))
            referee = with_todays_fingerprint(referee, table)
    except ValueError as error:
        raise UnsoundPartError(
            Message("its referee's notes do not fit its cards: {cause}", cause=words_of(error))
        ) from None
    return referee


def _check(save: SavedReferee, table: Table) -> None:
    seats = save.seats
    if save.game not in games.names():
        raise UnreadableError(
            Message("this version has no referee for {game}", game=repr(save.game[:40]))
        )
    if any(len(row) != len(seats) for row in save.sheet) or len(set(seats)) < len(seats):
        raise UnreadableError(Message("its score sheet does not match its seats"))
    if save.record and len(save.record.totals) != len(seats):
        raise UnreadableError(Message("its record of the round does not match its seats"))
    if save.on and seats != tuple(seat.id for seat in table.seats)[: len(seats)]:
        raise UnreadableError(Message("its referee has other seats than its table"))


def _in_its_lesson(referee: Referee, progress: Progress) -> Referee:
    """If this version has no such lesson, the round goes on without it."""
    learning = replace(referee, lesson=progress)
    try:
        players = lessons.lesson_of(learning).players
    except ValueError:
        return referee
    fits = players == len(progress.made) == len(referee.seats) and min(progress.made) >= 0
    return learning if fits else referee
