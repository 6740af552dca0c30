"""The table's own card art, as SVG for a phone's page to draw."""

# verbatim: the strings here are SVG.

import html
import re
from functools import cache

import msgspec

from cardtable import art
from cardtable.cards import DECK, JOKERS, Rank, Suit
from cardtable.text import Language, corner, render_in

# Large indices are what still reads in a tight fan on a small screen.
_STYLE = art.DeckStyle(large_indices=True)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_ID_OR_REFERENCE = re.compile(r'(\bid="|href="#|url\(#)')
_SIZE = re.compile(r'width="(\d+)" height="(\d+)"')
_PIP = 100
# The ranks whose letters differ between languages, by their notation.
CORNERS = {rank.value: corner(rank) for rank in (Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)}
_OTHER_BACK = art.Design((art.Piece("blank"), art.Piece("deck-back", colour="currentColor")))


@cache
def deck_json(language: Language | None) -> bytes:
    """`faces` by notation, the `back`, and `suits` by letter, each a whole SVG document.

    `other_back` is for any further deck, and takes the colour of the text around it. `corners` has
    the letters that these faces were drawn with.
    """
    designs = {card: art.face_design(card, _STYLE, language) for card in DECK + JOKERS}
    return msgspec.json.encode(
        {
            "faces": {card: _side(card, design) for card, design in designs.items()},
            "corners": {rank: render_in(language, words) for rank, words in CORNERS.items()},
            "back": _side("back", art.back_design(_STYLE)),
            "other_back": _side("other-back", _OTHER_BACK),
            "suits": {suit.value: _pip(suit) for suit in Suit},
        }
    )


def _side(name: str, design: art.Design) -> str:
    picture = art.to_svg(design.pieces, (art.WIDTH, art.HEIGHT)).removesuffix("</svg>")
    return _for_a_page(name, f"{picture}{''.join(map(_text, design.glyphs))}</svg>")


def _pip(suit: Suit) -> str:
    piece = art.suit_piece(suit, _PIP / 2, _PIP / 2, _PIP, art.suit_colour(suit, _STYLE))
    return _for_a_page(suit.value, art.to_svg([piece], (_PIP, _PIP), (_PIP, _PIP)))


def _text(glyph: art.Glyph) -> str:
    # SVG can set a width but not a greatest one, and only "10" is too wide.
    squeeze = f' textLength="{glyph.max_width:g}" lengthAdjust="spacingAndGlyphs"'
    turn = " rotate(180)" if glyph.inverted else ""
    return (
        f'<text transform="translate({glyph.x:g} {glyph.baseline:g}){turn}" text-anchor="middle"'
        f' font-size="{glyph.size:g}" fill="{glyph.colour}"{squeeze if glyph.text[1:] else ""}>'
        f"{html.escape(glyph.text)}</text>"
    )


def _for_a_page(name: str, svg: str) -> str:
    """Make a picture scale to fit, and prefix its ids, since all pictures share one document."""
    svg = _SIZE.sub(r'viewBox="0 0 \1 \2" xmlns:xlink="http://www.w3.org/1999/xlink"', svg, count=1)
    svg = _ID_OR_REFERENCE.sub(rf"\g<1>art-{name}-", _COMMENT.sub("", svg))
    return " ".join(svg.split())
