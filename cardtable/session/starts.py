"""New tables."""

from collections.abc import Sequence

from cardtable.cards import Pack
from cardtable.referee.guidance import LESSON, NEW_MATCH
from cardtable.referee.lessons import FIRST_LESSON
from cardtable.referee.referee import HOUSE_REFEREE, Progress, Referee
from cardtable.refusal import Refusal
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session.session import Session, TableOptions
from cardtable.session.snapshot import Command, DealFreely, Snapshot, Step, step_from
from cardtable.table.actions.plans import SetOut
from cardtable.table.model.seats import Guest, Player, with_characters
from cardtable.table.model.table import Table
from cardtable.text import YOU, Message

TWO_PEOPLE = (Guest(), Guest())
AGAINST_THE_COMPUTER = (Guest(YOU), Guest(player=Player.NORMAL))


def free_play(
    guests: Sequence[Guest] = TWO_PEOPLE,
    referee: Referee = HOUSE_REFEREE,
    *,
    decks: int = 1,
    seed: int | None = None,
    options: TableOptions | None = None,
) -> Session:
    return Session(Snapshot(Table.new(guests, Pack(decks), seed), referee), options=options)


def dealt_game(
    guests: Sequence[Guest] = AGAINST_THE_COMPUTER,
    referee: Referee = HOUSE_REFEREE,
    *,
    seed: int | None = None,
    options: TableOptions | None = None,
    opening: Command = NEW_MATCH,
    book: Rulebook | None = None,
) -> Session:
    """Raises ValueError if the house rules cannot deal to so many."""
    step = step_from(free_play(guests, referee, seed=seed).snapshot, opening, None, ())
    if isinstance(step, Refusal):
        raise ValueError(step.words)
    assert isinstance(step, Step), "a deal asks no questions"
    return Session(step.snapshot, [step.words], options, book)


def you_and_the_computer(players: int) -> tuple[Guest, ...]:
    you, computer = AGAINST_THE_COMPUTER
    return (you, *[computer] * (players - 1))


def from_book(
    book: Rulebook,
    guests: Sequence[Guest] | None,
    *,
    referee: Referee | None = None,
    seed: int | None = None,
    refereed: bool = True,
    options: TableOptions | None = None,
) -> Session:
    """With no guests, the usual number play. Raises ValueError if there are too many or few."""
    if not refereed:
        from cardtable.rulebooks.parser import without_referee  # Most tables open without it.

        book = without_referee(book)
    by_people = book.referee is None or (not refereed and bool(book.arrangement.homes))
    count = book.usual_players
    guests = guests or ([Guest()] * count if by_people else you_and_the_computer(count))
    if len(guests) not in book.players:
        raise ValueError(
            Message(
                "{game} is for {players}, not {seats}: name each player.",
                game=book.shown_name,
                players=book.for_whom,
                seats=len(guests),
            )
        )
    guests = with_characters(guests, str(book.shown_name))
    opening: Command = NEW_MATCH if refereed else DealFreely()
    if book.referee is None:
        opening = SetOut(book.plans[len(guests)], book.name, book.glossary)
    referee = referee or book.referee or HOUSE_REFEREE
    return dealt_game(guests, referee, seed=seed, options=options, opening=opening, book=book)


def lesson(
    name: str = FIRST_LESSON, book: Rulebook | None = None, house: Referee | None = None
) -> Session:
    """One of a rulebook's lessons, for a family with these rules. Raises ValueError if damaged."""
    standard = (book and book.referee) or HOUSE_REFEREE
    progress = Progress(name, standard.chosen, (house or standard).chosen)
    referee = Referee(standard.game, lesson=progress)
    return dealt_game([Guest(YOU)], referee, opening=LESSON, book=book)
