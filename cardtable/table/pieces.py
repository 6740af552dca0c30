"""What is on the table besides cards. None of it is secret."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace


class _OnTheFelt(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """Its `id` comes from the same count as the piles', and it is placed as they are."""

    id: int
    x: float
    y: float


class Pot(_OnTheFelt, frozen=True):
    label: str = "Pot"
    chips: int = 0


class Die(_OnTheFelt, frozen=True):
    sides: int = 6
    value: int = 1
    rolls: int = 0


class Counter(_OnTheFelt, frozen=True):
    label: str = ""
    value: int = 0


class Note(_OnTheFelt, frozen=True):
    text: str = ""


Piece = Pot | Die | Counter | Note


class Stack(Struct, frozen=True):
    """A seat's chips: those it has, those it has `bet` in this round, and all that it `bought`."""

    seat: int
    chips: int = 0
    bet: int = 0
    bought: int = 0


class Pieces(Struct, frozen=True):
    """`button` is the seat that has the dealer's button, if the table uses one."""

    felt: tuple[Piece, ...] = ()
    stacks: tuple[Stack, ...] = ()
    button: int | None = None

    def with_button_moved(self, seats: Sequence[int]) -> Pieces:
        if self.button not in seats:
            return self
        return replace(self, button=seats[(seats.index(self.button) + 1) % len(seats)])


NO_PIECES = Pieces()
