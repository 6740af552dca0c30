"""A lesson, as plain data."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class LessonStep(Struct, frozen=True):
    """With a `move`, any other is refused with `otherwise`, and `advice` goes with its question."""

    title: str
    text: str
    move: str = ""
    advice: str = ""
    otherwise: tuple[str, str] = ("", "")


class Lesson(Struct, frozen=True):
    """A round arranged for seat 0 to learn on, with a step for each of its moves.

    The cards that `zones` leave out go under the deck. The steps are counted from the game's
    `history`, so each of its entries needs a `seat`.
    """

    players: int
    zones: Mapping[str, str | Sequence[str]]
    steps: tuple[LessonStep, ...]
    moral: str
