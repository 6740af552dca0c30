"""Each face and back, laid out from pieces and glyphs."""

from msgspec import Struct

from cardtable.art.design import BLANK, HEIGHT, WIDTH, Design, Glyph, Piece
from cardtable.art.pips import PIP_SPOTS
from cardtable.art.style import DeckStyle, suit_colour
from cardtable.cards import Card, Rank, Suit
from cardtable.text import Language, corner, render_in


class _IndexSize(Struct, frozen=True):
    """Either size fits what a tight fan shows: the left 21% and the top 30% of a card."""

    font: float
    width: float
    baseline: float
    suit: float
    suit_y: float
    art_scale: float


_REGULAR = _IndexSize(font=58, width=39, baseline=52, suit=33, suit_y=77, art_scale=1)
_LARGE = _IndexSize(font=72, width=44, baseline=57, suit=42, suit_y=83, art_scale=0.92)
_INDEX_X = 29
# These are set smaller and higher, or their tails would reach the suit.
_WITH_TAILS = ("Q", "Д")
_TAILED_SCALE, _TAILED_LIFT = 0.86, 0.105
_JOKER_FONT, _JOKER_LEADING = 0.52, 0.44

_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)
_PIP = 48
_ACE_PIP = 112
_COURT_PIP = 27
_SHIELD = Piece("courts/shield", x=49, y=149, width=52)


def face_design(card: Card, style: DeckStyle, language: Language | None = None) -> Design:
    """The corners have the letters of the `language`."""
    size = _LARGE if style.large_indices else _REGULAR
    colour = suit_colour(card.suit, style)
    art = (piece.scaled(size.art_scale) for piece in _art(card, colour))
    mark, glyphs = _index(card, render_in(language, corner(card.rank)), size, colour)
    return Design(
        pieces=(BLANK, *art, mark, mark.opposite()),
        glyphs=(*glyphs, *(glyph.opposite() for glyph in glyphs)),
        two_headed=card.rank in _COURTS,
    )


def mark_spot(
    card: Card, style: DeckStyle, language: Language | None = None
) -> tuple[float, float, float]:
    """The centre and width of a house rule's mark: on a court's shield, or else under the index."""
    size = _LARGE if style.large_indices else _REGULAR
    if card.rank is Rank.JOKER:
        letters = len(render_in(language, corner(card.rank))) * size.font * _JOKER_LEADING
        return _INDEX_X - 1, size.baseline + letters + 28, 44
    if card.rank not in _COURTS:
        return _INDEX_X - 1, 134, 44
    shield = _SHIELD.scaled(size.art_scale)
    return shield.x, shield.y - 2, shield.width * 0.8


def back_design(style: DeckStyle) -> Design:
    return Design((BLANK, Piece(f"backs/{style.back}")), two_headed=True)


def suit_piece(suit: Suit, x: float, y: float, width: float, colour: str) -> Piece:
    """A pip, which stands on its head in the lower half of a card."""
    return Piece(f"suits/{suit.name.lower()}", x, y, width, colour, inverted=y > HEIGHT / 2)


def _index(card: Card, letters: str, size: _IndexSize, colour: str) -> tuple[Piece, list[Glyph]]:
    if card.rank is Rank.JOKER:
        return _joker_index(letters, size, colour)
    font, baseline = size.font, size.baseline
    if letters in _WITH_TAILS:
        font, baseline = font * _TAILED_SCALE, baseline - font * _TAILED_LIFT
    rank = Glyph(letters, _INDEX_X, baseline, font, size.width, colour)
    return suit_piece(card.suit, _INDEX_X, size.suit_y, size.suit, colour), [rank]


def _joker_index(letters: str, size: _IndexSize, colour: str) -> tuple[Piece, list[Glyph]]:
    """A star comes first, so that a joker in a fan is not taken for a jack."""
    star = Piece("star", _INDEX_X, size.baseline - size.width / 2, size.width, colour)
    font, leading = size.font * _JOKER_FONT, size.font * _JOKER_LEADING
    return star, [
        Glyph(letter, _INDEX_X, size.baseline + row * leading, font, size.width, colour)
        for row, letter in enumerate(letters, start=1)
    ]


def _art(card: Card, colour: str) -> list[Piece]:
    match card.rank:
        case Rank.JOKER:
            return [Piece("joker", colour=colour)]
        case Rank.ACE if card.suit is Suit.SPADES:
            return [Piece("ace-of-spades", colour=colour)]
        case Rank.ACE:
            return [suit_piece(card.suit, WIDTH / 2, HEIGHT / 2, _ACE_PIP, colour)]
        case rank if rank in _COURTS:
            half = Piece(f"courts/{rank.name}-of-{card.suit.name}".lower())
            pip = suit_piece(card.suit, _SHIELD.x, _SHIELD.y, _COURT_PIP, colour)
            return [half, half.opposite(), _SHIELD, _SHIELD.opposite(), pip, pip.opposite()]
        case _:
            return [suit_piece(card.suit, x, y, _PIP, colour) for x, y in PIP_SPOTS[card.rank]]
