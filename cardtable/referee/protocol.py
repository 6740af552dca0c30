"""What the session asks of any referee."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Protocol

from msgspec import Struct

from cardtable.referee.guidance import (
    Announcement,
    Call,
    Conflict,
    Guidance,
    Hint,
    HouseRule,
    Passage,
    Question,
    Request,
)
from cardtable.refusal import Refusal
from cardtable.table.action import Change
from cardtable.table.table import Table

NEW_MATCH = Call("new-match")
LESSON = Call("lesson")


class Ruling(Struct, frozen=True):
    """An accepted request: the table as laid, and the referee with its notes brought up to date."""

    change: Change
    referee: Referee
    announcements: tuple[Announcement, ...] = ()


Verdict = Ruling | Question | Refusal


class Referee(Protocol):
    """An immutable dataclass of notes on what cards cannot show. It is saved field by field."""

    game: ClassVar[str]
    title: ClassVar[str]

    @property
    def options(self) -> Mapping[str, str]:
        """Every house rule in force."""

    def with_options(self, options: Mapping[str, str]) -> Referee:
        """A fresh referee under other house rules. Raises ValueError if they make no sense."""

    def house_rules(self, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        """The options that matter, given those chosen so far."""

    def conflict(self, chosen: Mapping[str, str], players: int) -> Conflict | None:
        """Why these players cannot play by these options."""

    def passages(self, players: int) -> Sequence[Passage]:
        """The rules page, under the options in force."""

    def resume(self, table: Table, answers: Sequence[str]) -> Verdict:
        """Start refereeing from the cards as they lie."""

    def suspend(self, table: Table) -> Referee:
        """Stop refereeing."""

    def judge(
        self, table: Table, request: Request, seat: int | None, answers: Sequence[str]
    ) -> Verdict:
        """Rule on a request from a seat, or from the room. `NEW_MATCH` suits any table."""

    def guide(self, table: Table, seat: int | None) -> Guidance:
        """The state of play, as far as this seat may know it."""

    def hint(self, table: Table, seat: int) -> Hint | None:
        """A good move, if it is this seat's turn."""

    def bot_task(self, table: Table) -> Callable[[], Call] | None:
        """On a computer's turn, its choice as work that can be sent to another process."""

    def fault(self, table: Table, active: bool) -> str | None:
        """Why saved notes are unusable: in themselves or, if `active`, with this table."""
