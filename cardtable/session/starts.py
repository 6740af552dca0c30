"""New tables."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.cards import Pack
from cardtable.referee.guidance import Request
from cardtable.referee.protocol import LESSON, NEW_MATCH, Referee
from cardtable.referee.roster import DEFAULT_REFEREE
from cardtable.refusal import Refusal
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session.session import Session, TableOptions
from cardtable.session.snapshot import Snapshot, Step, step_from
from cardtable.table.plans import SetOut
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
    customs: TableOptions | None = None,
    opening: Request = NEW_MATCH,
    book: Rulebook | None = None,
) -> Session:
    """Raises ValueError if the house rules cannot deal to so many."""
    step = step_from(free_play(guests, referee, seed=seed).snapshot, opening, None, ())
    if isinstance(step, Refusal):
        raise ValueError(step.reason)
    assert isinstance(step, Step), "a deal asks no questions"
    snapshot = replace(step.snapshot, refereed=refereed and step.snapshot.refereed)
    return Session(snapshot, [step.words], customs, book)


def from_book(
    book: Rulebook,
    guests: Sequence[Guest] | None,
    *,
    referee: Referee | None = None,
    seed: int | None = None,
    refereed: bool = True,
) -> Session:
    """With no guests, the fewest who can play. Raises ValueError if there are too many or few."""
    fewest = book.players[0]
    you, computer = AGAINST_THE_COMPUTER
    guests = guests or ([you, *[computer] * (fewest - 1)] if book.referee else [Guest()] * fewest)
    if len(guests) not in book.players:
        raise ValueError(
            f"{book.name} is for {book.for_whom}, not {len(guests)}: name each player."
        )
    opening = NEW_MATCH if book.referee else SetOut(book.plans[len(guests)], book.name)
    referee = referee or book.referee or DEFAULT_REFEREE
    return dealt_game(guests, referee, seed=seed, refereed=refereed, opening=opening, book=book)


def lesson() -> Session:
    return dealt_game((Guest("You"), Guest("Tutor", Player.EASY)), opening=LESSON)
