"""The game as it stands, and the one function that works out what follows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from msgspec import Struct, structs

from cardtable.engine.presentation import Effect
from cardtable.engine.record import Record, RecordError
from cardtable.engine.rules.moves import Question
from cardtable.engine.rules.options import RulesError
from cardtable.referee.guidance import (
    AGAIN,
    DEAL,
    LESSON,
    NEW_MATCH,
    NEXT_LESSON,
    RESTART,
    Announcement,
    Request,
)
from cardtable.referee.match import next_round, round_start, switch
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Referee, Ruling, Waiting
from cardtable.referee.rulings import judge
from cardtable.refusal import Refusal, Refused
from cardtable.shuffler import DealNumber
from cardtable.table.model.action import Action, Change
from cardtable.table.model.seats import Player
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, words_of


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The referee keeps its options and score sheet while it is switched off."""

    table: Table
    referee: Referee
    refereed: bool = False


class SwitchReferee(Struct, frozen=True):
    on: bool
    title: str = ""


class ChangeRules(Struct, frozen=True):
    """Adopt other house rules. Under the referee that starts a new match."""

    options: Mapping[str, str]


class ChangeRulesLater(Struct, frozen=True):
    """Adopt other house rules from the next round or, if the score cannot go on, the next match."""

    options: Mapping[str, str]


class ChangeLevelLater(Struct, frozen=True):
    """Have a computer play at another level from the next round."""

    seat: int
    level: Player


class DealFreely(Struct, frozen=True):
    """Have the referee deal its game, and leave it to be played without."""


class DealNumbered(Struct, frozen=True):
    """Deal the next round from this number, and not from the table's shuffler."""

    number: DealNumber


class PlaySingle(Struct, frozen=True):
    """Play a round by itself, from where its record ends."""

    record: Record
    title: str


Command = (
    Request
    | SwitchReferee
    | ChangeRules
    | ChangeRulesLater
    | ChangeLevelLater
    | DealFreely
    | DealNumbered
    | PlaySingle
)


@dataclass(frozen=True, slots=True)
class Step:
    """A snapshot and how it came about. An `automatic` step was not a person's choice."""

    snapshot: Snapshot
    words: Words = ""
    quiet: bool = False
    shuffled: int | None = None
    dealt: bool = False
    announcements: tuple[Announcement, ...] = ()
    automatic: bool = False
    afresh: bool = False
    # What became of the chips before a deal, as in `Change`.
    settlement: Words = ""
    # In the game's notation, which may name hidden cards.
    move: str = field(default="", repr=False)
    # Their seats are the table's ids.
    effects: tuple[Effect, ...] = ()
    # The seat that made the move, if it was a call.
    caller: int | None = None
    # The seat that made the move, if it won a race only by its head start.
    helped: int | None = None


def step_from(
    now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
) -> Step | Question | Refusal:
    try:
        ruling, refereed = _ruling(now, command, seat, answers)
    except Refused as refused:
        return refused.refusal
    except (RulesError, RecordError) as error:
        return Refusal(words_of(error))
    if isinstance(ruling, Question):
        return ruling
    change = ruling.change
    table = change.table.forgetting_looks(now.table)
    if refereed and table.looks:
        if now.refereed:
            return Refusal("No peeking while the referee is on.")
        table = replace(table, looks=())
    snapshot = Snapshot(table, ruling.referee, refereed)
    told = change.words, change.quiet, change.shuffled, change.dealt, ruling.announcements
    return Step(
        snapshot,
        *told,
        afresh=change.afresh,
        settlement=change.settlement,
        move=str(ruling.move),
        effects=ruling.effects,
        caller=ruling.caller,
    )


def _ruling(
    now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
) -> tuple[Ruling | Question, bool]:
    table, referee = now.table, now.referee
    match command:
        case SwitchReferee(on) if on == now.refereed:
            if on:
                raise Refused("The referee is already on.")
            raise Refused("The referee is already off.")
        case SwitchReferee(on, title):
            if on:
                return switch.resume(referee, table, answers, title or referee.title), True
            suspended = switch.suspend(TableRound(referee, table))
            return Ruling(Change(table, Message("The referee stood down.")), suspended), False
        case ChangeRules(options):
            waiting = Waiting(levels=referee.waiting.levels)
            referee = structs.replace(referee.with_options(options), waiting=waiting)
            if now.refereed:
                return round_start.deal(referee, table, new_match=True), True
            return Ruling(Change(table, Message("Changed the house rules.")), referee), False
        case ChangeRulesLater(options) if now.refereed:
            return next_round.change_rules(TableRound(referee, table), options), True
        case ChangeLevelLater(seat_id, level) if now.refereed:
            return next_round.change_level(TableRound(referee, table), seat_id, level), True
        case ChangeRulesLater() | ChangeLevelLater():
            pass
        case DealFreely():
            dealt = round_start.deal(referee, table)
            suspended = switch.suspend(TableRound(dealt.referee, dealt.change.table))
            return Ruling(dealt.change, suspended), False
        case _ if command in (DEAL, NEW_MATCH):
            return round_start.deal(referee, table, new_match=command == NEW_MATCH), True
        case DealNumbered(number):
            return round_start.deal(referee, table, number=number), True
        case PlaySingle(record, title):
            return round_start.single(referee, table, record, title), True
        case _ if command == RESTART and now.refereed:
            return round_start.restart(referee, table), True
        case _ if command == AGAIN:
            return round_start.again(referee, table), True
        case _ if command in (LESSON, NEXT_LESSON):
            from cardtable.referee import lesson_start  # Keeps lessons out of launch.

            begin = lesson_start.again if command == LESSON else lesson_start.onward
            return begin(referee, table), True
        case _ if now.refereed:
            return judge(TableRound(referee, table), command, seat, answers), True
        case Action():
            change = command.apply(table)
            return Ruling(change, switch.after_free_play(referee, change)), False
    raise Refused("The referee is off.")
