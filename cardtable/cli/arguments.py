"""Reads the command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from cardtable.cards import MAX_DECKS
from cardtable.table.model.names import clean_name
from cardtable.table.model.seats import MAX_SEATS, Guest, Player
from cardtable.text.language import known
from cardtable.version import __version__

SIDES = range(600, 7681)
MOST_ROUNDS = 10_000_000
MOST_JOBS = 61  # All that a process pool can have on Windows.
_LEVELS = {f"@{player}": player for player in Player if player is not Player.PERSON}


class UsageError(Exception):
    """One line that names the cause and the way out."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.startswith("argument COMMAND"):
            message += ". A game and its options go after `play`"
        raise UsageError(f"{message.rstrip('.')}. See `{self.prog} --help`.")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    # Window options may come before or after the command, so neither place gives them a default.
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    window.add_argument("--fullscreen", action="store_true", help="fill the screen")
    window.add_argument(
        "--screenshot", type=_picture, metavar="FILE", help="write the settled screen and exit"
    )
    window.add_argument(
        "--language", type=_language, metavar="CODE", help="the window's, for this run, such as de"
    )
    window.add_argument("--tablet", action="store_true", help="let a tablet be the table")
    window.add_argument(
        "--listen",
        type=_address,
        metavar="HOST:PORT",
        help="where phones or a tablet connect; port 0 for any",
    )
    phones = _Parser(add_help=False)
    phones.add_argument("--phones", action="store_true", help="let phones hold the hands")
    game = _Parser(add_help=False)
    game.add_argument(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule; repeatable",
    )
    game.add_argument("--seed", type=_seed, metavar="N", help="shuffle the same way every time")

    parser = _Parser(
        prog="cardtable",
        description="A card table. With no command, the start screen.",
        parents=[window],
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    named = "a name from `cardtable games list`"

    play = commands.add_parser(
        "play", parents=[game, phones, window], help="go straight to a table"
    )
    play.add_argument("game", nargs="?", metavar="GAME", help=f"{named}; free play without")
    play.add_argument(
        "--players", type=_players, metavar="A,B,@hard", help="names, or @easy, @normal, @hard"
    )
    play.add_argument("--no-referee", action="store_true", help="deal the game, then play freely")
    play.add_argument("--decks", type=_between(1, MAX_DECKS), metavar="N", help="how many decks")
    play.add_argument(
        "--cards", type=Path, metavar="PATH", help="your own cards: a spreadsheet or a folder"
    )
    play.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="that of --cards, such as windows-1250"
    )
    play.add_argument(
        "--deal", nargs="+", metavar="CODE", help="play the deal that has this code, by its rules"
    )

    reopen = commands.add_parser("open", parents=[phones, window], help="open a saved table")
    reopen.add_argument("file", nargs="?", type=Path, metavar="FILE", help="the latest without")

    simulate = commands.add_parser("simulate", parents=[game], help="play rounds with no window")
    simulate.add_argument("game", metavar="GAME", help=f"{named}, with a referee")
    simulate.add_argument("--players", type=_listed, required=True, metavar="@hard,@normal")
    simulate.add_argument("--rounds", type=_between(1, MOST_ROUNDS), default=1000, metavar="N")
    simulate.add_argument(
        "--jobs", type=_between(1, MOST_JOBS), metavar="N", help="processes to use"
    )
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.add_argument(
        "--records", type=Path, metavar="DIR", help="write a record of each round there"
    )

    review = commands.add_parser("review", parents=[window], help="review a round's record")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", metavar="SEAT", help="whose round: a name, or a number from 0")
    review.add_argument("--json", action="store_true", help="print each judgement, with no window")

    stats = commands.add_parser("stats", help="print the leaderboard")
    stats.add_argument("--csv", action="store_true", help="print a row for each round instead")

    _add_errands(commands.add_parser("games", help="list, add, remove and check rulebooks"))

    return parser.parse_args(
        argv,
        argparse.Namespace(
            size=None,
            fullscreen=False,
            screenshot=None,
            phones=False,
            tablet=False,
            listen=None,
            language="",
        ),
    )


def _add_errands(games: argparse.ArgumentParser) -> None:
    errands = games.add_subparsers(dest="errand")
    errands.add_parser("list", help="show every game")
    add = errands.add_parser("add", help="install a rulebook")
    add.add_argument("subject", metavar="FILE_OR_URL", help="a file, or an http(s) address")
    remove = errands.add_parser("remove", help="remove a game that was added")
    remove.add_argument("subject", metavar="NAME")
    check = errands.add_parser("check", help="say what a rulebook means, or name its mistakes")
    check.add_argument("subject", metavar="FILE")
    for errand in (add, check):
        errand.add_argument(
            "--encoding", type=_encoding, metavar="NAME", help="of a rulebook that is not Unicode"
        )


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"{name[:40]!r} is not an encoding: use one such as utf-8, windows-1252 (Western "
            "European), windows-1250 (Central European), windows-1251 (Cyrillic) or mac-roman"
        ) from None
    return name


def _language(code: str) -> str:
    try:
        return known(code)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match or not all(int(side) in SIDES for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size: write it like 1280x800, each side {SIDES[0]} to {SIDES[-1]}"
        )
    return int(match[1]), int(match[2])


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not re.fullmatch(r"\s*[0-9]{1,9}\s*", text) or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {low} to {high:,}")
        return int(text)

    return number


def _address(text: str) -> tuple[str, int]:
    match = re.fullmatch(r"\s*\[?([\w.:-]{1,255}?)\]?:([0-9]{1,5})\s*", text, re.ASCII)
    if not match or int(match[2]) > 65535:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address: write it like 192.168.1.20:8080"
        )
    return match[1], int(match[2])


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in ("", ".png", ".jpg", ".jpeg", ".bmp"):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a picture's name: end it in .png or .jpg"
        )
    return Path(text)


def _rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not a rule: write it like skip=Q")
    return key.strip().lower().replace("-", "_"), value


def _listed(text: str) -> list[str]:
    names = [clean_name(name) for name in text.split(",")]
    if not all(names):
        raise argparse.ArgumentTypeError("a name is blank: separate names with single commas")
    if len(names) > MAX_SEATS:
        raise argparse.ArgumentTypeError(f"the table seats {MAX_SEATS}, not {len(names)}")
    return names


def _players(text: str) -> list[Guest]:
    for name in (names := _listed(text)):
        if name.startswith("@") and name.lower() not in _LEVELS:
            raise argparse.ArgumentTypeError(
                f"{name} is no computer player: use {', '.join(_LEVELS)}"
            )
    return [Guest(player=_LEVELS[n.lower()]) if n.startswith("@") else Guest(n) for n in names]
