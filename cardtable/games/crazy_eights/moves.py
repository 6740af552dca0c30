"""What a player can do on a turn, and how it is written."""

from __future__ import annotations

from functools import cache
from typing import Self

from cardtable.cards import Card, Suit


class Move(str):
    """A card, a wild with its named suit, `draw` or `pass`.

    Like a card, a move is its own notation: `Move("8♠=d") == "8S=D"`.
    """

    card: Card | None
    suit: Suit | None

    def __new__(cls, text: str) -> Self:
        notation, card, suit = text.strip().lower(), None, None
        if notation not in ("draw", "pass"):
            played, equals, named = notation.partition("=")
            try:
                card, suit = Card(played), Suit.parse(named) if equals else None
            except ValueError:
                raise ValueError(
                    f"{text[:20]!r} is not a move: write a card such as 10H, "
                    "a wild card with = and a suit, draw or pass."
                ) from None
            notation = f"{card}={suit}" if suit else card
        move = super().__new__(cls, notation)
        vars(move).update(card=card, suit=suit)
        return move

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")

    @classmethod
    def parse(cls, text: str) -> Move:
        return text if isinstance(text, Move) else cls(text)


@cache
def playing(card: Card, suit: Suit | None = None) -> Move:
    """The move that plays `card`, naming `suit` if one is given."""
    return Move(f"{card}={suit}" if suit else card)


DRAW = Move("draw")
PASS = Move("pass")
