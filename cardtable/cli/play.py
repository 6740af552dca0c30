"""The commands that open a window: `cardtable`, `play`, `open` and `review`."""

import os
from argparse import Namespace
from pathlib import Path

from cardtable.cli.arguments import UsageError
from cardtable.cli.find_game import book_named
from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.parser import without_referee
from cardtable.session import starts
from cardtable.session.session import Session
from cardtable.storage import saves
from cardtable.storage.files import data_folder
from cardtable.storage.settings_file import SettingsFile
from cardtable.table.model.seats import Player

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def play(arguments: Namespace) -> None:
    session = opened = review = None
    if arguments.command == "play":
        session = _new_table(arguments)
    elif arguments.command == "open":
        opened = arguments.file or _latest()
        session = _saved_table(opened)
    elif arguments.command == "review":
        from cardtable.cli.review import round_named

        review = round_named(arguments)

    phones = arguments.phones or (arguments.listen is not None and not arguments.tablet)
    if phones and session is None:
        raise UsageError("--listen needs something to connect: add --tablet, or use `play`.")

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from cardtable.ui.pygame_check import check_pygame

    if fault := check_pygame():
        raise UsageError(fault, status=1)
    from cardtable.ui import launch

    try:
        if arguments.screenshot:
            launch.screenshot(
                session, arguments.size, arguments.screenshot, review, arguments.language
            )
        else:
            launch.run(
                session,
                opened,
                arguments.size,
                arguments.fullscreen,
                phones=phones,
                tablet=arguments.tablet,
                listen=arguments.listen,
                review=review,
                language=arguments.language,
            )
    except launch.LaunchError as error:
        raise UsageError(str(error), status=1) from None


def _new_table(arguments: Namespace) -> Session:
    if arguments.encoding and not arguments.cards:
        raise UsageError("--encoding is for a list of cards: add --cards, or leave it out.")
    if arguments.players:
        household = SettingsFile(data_folder(), keeps=False).current.household
        arguments.players = household.in_their_colours(arguments.players)
    try:
        if arguments.deal:
            return _coded_deal(arguments)
        if arguments.cards:
            return _own_cards(arguments)
        return _free_play(arguments) if arguments.game is None else _game(arguments)
    except ValueError as error:
        raise UsageError(str(error)) from None


def _free_play(arguments: Namespace) -> Session:
    return starts.free_play(
        arguments.players or starts.TWO_PEOPLE,
        HOUSE_REFEREE.with_options(dict(arguments.rule)),
        decks=arguments.decks or 1,
        seed=arguments.seed,
    )


def _coded_deal(arguments: Namespace) -> Session:
    from cardtable.session.codes import deal_codes

    others = {
        "the game": arguments.game,
        "--rule": arguments.rule,
        "--seed": arguments.seed is not None,
        "--decks": arguments.decks,
        "--cards": arguments.cards,
        "--no-referee": arguments.no_referee,
    }
    if other := next((name for name, given in others.items() if given), None):
        raise UsageError(f"A deal’s code chooses the game, rules and cards: leave out {other}.")
    deal, guests = deal_codes.read(" ".join(arguments.deal)), arguments.players or ()
    if len(guests) not in (0, 1, deal.players):
        everybody = f", or all {_NUMBERS[deal.players - 1]}" * (deal.players > 1)
        raise UsageError(f"Give --players one name for this deal{everybody}.")
    if deal.players == 1 and guests and guests[0].player is not Player.PERSON:
        raise UsageError(f"{deal.book.name} has no computer player: give a name.")
    return deal.table(guests)


def _own_cards(arguments: Namespace) -> Session:
    if arguments.game or arguments.decks or arguments.rule:
        other = "the game" if arguments.game else "--decks" if arguments.decks else "--rule"
        raise UsageError(f"--cards is for free play with just those cards: leave out {other}.")
    from cardtable.cli.own_cards import opening_with

    opening = opening_with(arguments.cards, arguments.encoding, keeps=not arguments.screenshot)
    guests = arguments.players or starts.TWO_PEOPLE
    return starts.dealt_game(guests, seed=arguments.seed, opening=opening)


def _game(arguments: Namespace) -> Session:
    book, options, guests = book_named(arguments.game), dict(arguments.rule), arguments.players
    if arguments.no_referee:
        book = without_referee(book)
    if arguments.decks:
        options["decks"] = str(arguments.decks)
    if book.referee is None:
        if options:
            raise UsageError(
                f"{book.name} has no referee, and its rulebook chooses the cards: "
                f"leave out {'--rule' if arguments.rule else '--decks'}."
            )
        return starts.from_book(book, guests, seed=arguments.seed, refereed=False)
    if guests and len(guests) < book.players[0]:
        counts = " to ".join(dict.fromkeys(_NUMBERS[book.players[end] - 1] for end in (0, -1)))
        raise UsageError(f"{book.name} takes {counts} players: add a name, or @normal.")
    if arguments.decks and "decks" not in book.referee.options:
        raise UsageError(f"{book.name} chooses its own cards: leave out --decks.")
    if guests and book.players[-1] == 1 and guests[0].player is not Player.PERSON:
        raise UsageError(f"{book.name} has no computer player: give a name.")
    referee = book.referee.with_options({**book.referee.chosen, **options})
    return starts.from_book(
        book, guests, referee=referee, seed=arguments.seed, refereed=not arguments.no_referee
    )


def _latest() -> Path:
    tables = saves.recent_tables(data_folder())
    if not tables:
        raise UsageError("There is no saved table yet: start one with `cardtable play`.", status=1)
    return tables[0].path


def _saved_table(path: Path) -> Session:
    try:
        return saves.load(path)
    except saves.SaveError as error:
        way_out = "Start a new table with `cardtable play`."
        if error.backup:
            way_out = f'Its previous good copy opens with: cardtable open "{error.backup}"'
        raise UsageError(f"{error} {way_out}", status=1) from None
