"""Counts the puzzles that are due, without loading any game, so that the start screen can ask."""

from datetime import date
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from cardtable.storage.files import Stamp, stamp_of

MAX_MEGABYTES = 4


class _Puzzle(Struct):
    due: date


class _File(Struct):
    puzzles: list[_Puzzle]


def puzzle_file(home: Path) -> Path:
    return home / "puzzles.json"


def count_due(home: Path, today: date) -> int:
    """Everybody's. A damaged file has none, and is dealt with when the puzzles are opened."""
    path = puzzle_file(home)
    return sum(day <= today for day in _days(path, stamp_of(path)))


@lru_cache(1)
def _days(path: Path, stamp: Stamp) -> tuple[date, ...]:
    if not 0 < stamp.size <= MAX_MEGABYTES * 1024 * 1024:
        return ()
    try:
        return tuple(
            each.due for each in msgspec.json.decode(path.read_bytes(), type=_File).puzzles
        )
    except (OSError, ValueError, RecursionError):
        return ()
