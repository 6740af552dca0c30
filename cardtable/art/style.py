"""The choices a player has about the deck's look, and the colours of the suits."""

from dataclasses import dataclass

from cardtable.cards import Suit
from cardtable.keywords import Keyword

BLACK = "#1b1e2b"
RED = "#c4202f"
_FOUR_COLOUR = {Suit.CLUBS: "#15733b", Suit.DIAMONDS: "#1759c0"}


class Back(Keyword):
    CRIMSON = "crimson"
    NAVY = "navy"
    SLATE = "slate"


@dataclass(frozen=True, slots=True)
class DeckStyle:
    four_colour: bool = False
    large_indices: bool = False
    back: Back = Back.CRIMSON


def suit_colour(suit: Suit, style: DeckStyle) -> str:
    """The suit's ink, as "#rrggbb"."""
    if style.four_colour and suit in _FOUR_COLOUR:
        return _FOUR_COLOUR[suit]
    return RED if suit.red else BLACK
