"""What a file or a folder says about its cards, before any picture has been opened."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from cardtable.cards import Face

MOST_MISTAKES = 50


class CardsError(ValueError):
    """Each mistake is a sentence, which names its row or its file."""

    def __init__(self, *mistakes: str) -> None:
        self.mistakes = mistakes[:MOST_MISTAKES]
        super().__init__(mistakes[0])


class Entry(Struct, frozen=True):
    """`where` is how a mistake names it: "Row 7". Its face has no picture yet."""

    where: str
    face: Face
    count: int = 1
    image: Path | None = None


class Listing(Struct, frozen=True):
    """`remarks` say what was passed over or assumed. If one of the `files` changes, so may this."""

    entries: Sequence[Entry]
    files: Sequence[Path]
    remarks: Sequence[str] = ()


def plain(text: str) -> str:
    """One line, with no control characters and no stray spaces."""
    spaced = " ".join(text.split())
    kept = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", kept.strip(" \ufeff\u200b"))


def brief(text: str) -> str:
    text = plain(text[:200])
    return text if len(text) <= 40 else f"{text[:39]}…"


def quoted(text: str) -> str:
    return f"“{brief(text)}”"


def is_inside(path: Path, folder: Path) -> bool:
    """Whether it is still in this resolved folder once every link has been followed."""
    try:
        return path.resolve().is_relative_to(folder)
    except (OSError, RuntimeError, ValueError):
        return False
