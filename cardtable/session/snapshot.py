"""The game as it stands, and the one function that works out what follows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import Struct

from cardtable.referee.guidance import Announcement, Call, Question, Request
from cardtable.referee.protocol import LESSON, NEW_MATCH, Referee, Ruling, Verdict
from cardtable.refusal import Refusal
from cardtable.table.action import Change, perform
from cardtable.table.table import Table


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The referee keeps its options and score sheet while it is switched off."""

    table: Table
    referee: Referee
    refereed: bool = False


class SwitchReferee(Struct, frozen=True):
    on: bool


class ChangeRules(Struct, frozen=True):
    """Adopt other house rules. Under the referee that starts a new match."""

    options: Mapping[str, str]


Command = Request | SwitchReferee | ChangeRules


@dataclass(frozen=True, slots=True)
class Step:
    """A snapshot and how it came about. An `automatic` step was not a person's choice."""

    snapshot: Snapshot
    words: str = ""
    quiet: bool = False
    shuffled: int | None = None
    dealt: bool = False
    announcements: tuple[Announcement, ...] = ()
    automatic: bool = False


def step_from(
    now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
) -> Step | Question | Refusal:
    verdict, refereed = _verdict(now, command, seat, answers)
    if not isinstance(verdict, Ruling):
        return verdict
    change = verdict.change
    snapshot = replace(now, table=change.table, referee=verdict.referee, refereed=refereed)
    return Step(
        snapshot, change.words, change.quiet, change.shuffled, change.dealt, verdict.announcements
    )


def _verdict(
    now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
) -> tuple[Verdict, bool]:
    table, referee = now.table, now.referee
    match command:
        case SwitchReferee(on) if on == now.refereed:
            return Refusal(f"The referee is already {'on' if on else 'off'}."), on
        case SwitchReferee(on):
            if on:
                return referee.resume(table, answers), True
            return Ruling(Change(table, "The referee stood down."), referee.suspend(table)), False
        case ChangeRules(options):
            referee = referee.with_options(options)
            if now.refereed:
                return referee.judge(table, NEW_MATCH, seat, answers), True
            return Ruling(Change(table, "Changed the house rules."), referee), False
        case _ if now.refereed or command in (NEW_MATCH, LESSON):
            return referee.judge(table, command, seat, answers), True
        case Call():
            return Refusal("The referee is off."), False
    change = perform(table, command)
    return (Ruling(change, referee) if isinstance(change, Change) else change), False
