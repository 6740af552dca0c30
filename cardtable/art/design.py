"""What one side of a card is made of, in units that run from its top left corner."""

from __future__ import annotations

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardtable.art.style import BLACK

WIDTH = 250
HEIGHT = 350
ASPECT = WIDTH / HEIGHT
# The radius in assets/cards/blank.svg, as a share of the height.
CORNER = 18 / HEIGHT


class Piece(Struct, frozen=True):
    """A file in assets/cards, centred on (x, y). `colour` stands for its `currentColor`."""

    name: str
    x: float = WIDTH / 2
    y: float = HEIGHT / 2
    width: float = WIDTH
    colour: str = BLACK
    inverted: bool = False

    def opposite(self) -> Self:
        """Its twin at the other end of the card."""
        return replace(self, x=WIDTH - self.x, y=HEIGHT - self.y, inverted=not self.inverted)

    def scaled(self, factor: float) -> Self:
        """Grown or shrunk about the middle of the card."""
        x = WIDTH / 2 + (self.x - WIDTH / 2) * factor
        y = HEIGHT / 2 + (self.y - HEIGHT / 2) * factor
        return replace(self, x=x, y=y, width=self.width * factor)


BLANK = Piece("blank")


class Glyph(Struct, frozen=True):
    """Text in Source Sans Pro Semibold, centred on x and squeezed if wider than `max_width`."""

    text: str
    x: float
    baseline: float
    size: float
    max_width: float
    colour: str
    inverted: bool = False

    def opposite(self) -> Self:
        """Its twin at the other end of the card."""
        return replace(
            self, x=WIDTH - self.x, baseline=HEIGHT - self.baseline, inverted=not self.inverted
        )


class Design(Struct, frozen=True):
    """Pieces, from the bottom up, and the glyphs that go over them.

    A two-headed design's upright pieces make its whole top half, and the rest is that half turned.
    """

    pieces: tuple[Piece, ...]
    glyphs: tuple[Glyph, ...] = ()
    two_headed: bool = False
