"""The commands that open a window: `cardtable`, `play` and `open`."""

import os
from argparse import Namespace
from pathlib import Path

from cardtable.cli.arguments import UsageError
from cardtable.referee.roster import DEFAULT_REFEREE
from cardtable.session import saves, starts
from cardtable.session.files import data_folder
from cardtable.session.session import Session


def play(arguments: Namespace) -> None:
    session, opened = None, None
    if arguments.command == "play":
        session = _new_table(arguments)
    elif arguments.command == "open":
        opened = arguments.file or _latest()
        session = _saved_table(opened)

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from cardtable.ui.edition import fault_in_pygame

    if fault := fault_in_pygame():
        raise UsageError(fault, status=1)
    from cardtable.ui import launch

    try:
        if arguments.screenshot:
            launch.screenshot(session, arguments.size, arguments.screenshot)
        else:
            launch.run(session, opened, arguments.size, arguments.fullscreen)
    except launch.LaunchError as error:
        raise UsageError(str(error), status=1) from None


def _new_table(arguments: Namespace) -> Session:
    options, guests = dict(arguments.rule), arguments.players
    try:
        if arguments.game is None:
            referee = DEFAULT_REFEREE.with_options(options)
            decks = arguments.decks or 1
            return starts.free_play(
                guests or starts.TWO_PEOPLE, referee, decks=decks, seed=arguments.seed
            )
        if guests and len(guests) < 2:
            raise ValueError(
                f"{arguments.game.title} takes two to eight players: add a name, or @normal."
            )
        if arguments.decks:
            options["decks"] = str(arguments.decks)
        return starts.dealt_game(
            guests or starts.AGAINST_THE_COMPUTER,
            arguments.game.with_options(options),
            seed=arguments.seed,
            refereed=not arguments.no_referee,
        )
    except ValueError as error:
        raise UsageError(str(error)) from None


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
