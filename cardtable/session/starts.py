"""New tables."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.cards import Pack
from cardtable.referee.guidance import Call
from cardtable.referee.protocol import LESSON, NEW_MATCH, Referee
from cardtable.referee.roster import DEFAULT_REFEREE
from cardtable.session.session import Customs, Session
from cardtable.session.snapshot import Snapshot, Step, step_from
from cardtable.table.refusal import Refusal
from cardtable.table.seats import Guest, Player
from cardtable.table.table import Table

TWO_PEOPLE = (Guest(), Guest())
AGAINST_THE_COMPUTER = (Guest("You"), Guest(player=Player.NORMAL))


def free_play(
    guests: Sequence[Guest] = TWO_PEOPLE,
    referee: Referee = DEFAULT_REFEREE,
    *,
    decks: int = 1,
    seed: int | None = None,
) -> Session:
    return Session(Snapshot(Table.new(guests, Pack(decks), seed), referee))


def dealt_game(
    guests: Sequence[Guest] = AGAINST_THE_COMPUTER,
    referee: Referee = DEFAULT_REFEREE,
    *,
    seed: int | None = None,
    refereed: bool = True,
    customs: Customs | None = None,
    opening: Call = NEW_MATCH,
) -> Session:
    """Raises ValueError if the house rules cannot deal to so many."""
    step = step_from(free_play(guests, referee, seed=seed).snapshot, opening, None, ())
    if isinstance(step, Refusal):
        raise ValueError(step.reason)
    assert isinstance(step, Step), "a deal asks no questions"
    return Session(replace(step.snapshot, refereed=refereed), [step.words], customs)


def lesson() -> Session:
    return dealt_game((Guest("You"), Guest("Tutor", Player.EASY)), opening=LESSON)
