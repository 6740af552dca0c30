"""Who sits at the table."""

import unicodedata
from dataclasses import dataclass

from cardtable.engine.presentation import YOU
from cardtable.keywords import Keyword

MAX_SEATS = 8
MAX_NAME = 40
MAX_SCORE = 999_999
MAX_SCORE_ROWS = 200


class Player(Keyword):
    PERSON = "person"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table. Its `id` is that of its hand, and its `number` picks its colour."""

    id: int
    number: int
    name: str
    player: Player = Player.PERSON
    scores: tuple[int | None, ...] = ()

    @property
    def person(self) -> bool:
        return self.player is Player.PERSON

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))

    @property
    def possessive(self) -> str:
        return "your" if self.name == YOU else f"{self.name}’s"


@dataclass(frozen=True, slots=True)
class Guest:
    """Somebody about to sit down. With no name, they are given one."""

    name: str = ""
    player: Player = Player.PERSON

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))


def clean_name(text: str) -> str:
    """One line that can be shown and saved: no control characters, no stray spaces."""
    kept = (
        " " if char.isspace() else char
        for char in text[: MAX_NAME * 10]
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs")
    )
    return " ".join("".join(kept).split())[:MAX_NAME].strip()


def name_key(name: str) -> str:
    """Equal for names that look the same."""
    shown = (
        char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf"
    )
    return "".join(shown).casefold()
