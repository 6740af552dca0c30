"""Tells our games from a user's, whose words no catalogue may translate."""

import re
import tomllib
from functools import cache
from pathlib import Path

from cardtable.assets import BUILT_IN
from cardtable.text import Message, Words, count_cards, looked_up

# It follows the name of a built-in game when a user's has that name too. Statistics store it.
MARK = " (built in)"  # verbatim
_SIZED = re.compile(r"(.+) \(([1-9][0-9]?) cards\)")  # verbatim


def is_built_in(stem: str, name: str, summary: str) -> bool:
    """The rest may differ, as it does in the copy that an earlier release put in a save."""
    if not stem.isascii():
        return False
    paths = (folder / f"{stem}.toml" for folder in (BUILT_IN, BUILT_IN / "no-referee"))
    return any(path.is_file() and _heading(path) == (name, summary) for path in paths)


def game_called(name: str) -> Words:
    """For a name that is stored without its rulebook. The statistics' may end in a size."""
    if name and name.removesuffix(MARK) in _names():
        return with_built_in_marked(name)
    if sized := _SIZED.fullmatch(name):
        return Message(
            "{game} ({size})", game=game_called(sized[1]), size=count_cards(int(sized[2]))
        )
    return name


def with_built_in_marked(name: str) -> Words:
    game = looked_up(name.removesuffix(MARK))
    return Message("{game} (built in)", game=game) if name.endswith(MARK) else game


@cache
def _names() -> frozenset[str]:
    return frozenset(_heading(path)[0] for path in BUILT_IN.glob("*.toml"))


@cache
def _heading(path: Path) -> tuple[str, str]:
    top, *_ = re.split(r"\n\[", path.read_text("utf-8"), maxsplit=1)
    keys = tomllib.loads(top)
    return keys["name"], keys.get("summary", "")
