"""The deck's art as surfaces. Cards and suits have premultiplied alpha; none needs a display."""

import math
from functools import lru_cache
from io import BytesIO

import pygame
from msgspec.structs import replace
from pygame import Surface

from cardtable import art
from cardtable.assets import ASSETS
from cardtable.cards import Card, Suit
from cardtable.text import Language
from cardtable.ui.paint import fonts
from cardtable.ui.paint.cache import cached
from cardtable.ui.paint.shapes import OVER, blank
from cardtable.ui.theme import Typeface

# Glyphs are set large and scaled down, because hinting distorts them at small sizes.
_GLYPH_OVERSAMPLING = 3
# Of the font size. It closes up the "10", so that it needs less squeezing.
_LETTER_GAP = 0.05


def render_face(
    card: Card, height: int, style: art.DeckStyle, language: Language | None = None
) -> Surface:
    return render_design(art.face_design(card, style, language), height)


def render_back(height: int, style: art.DeckStyle) -> Surface:
    return render_design(art.back_design(style), height)


def render_suit(suit: Suit, size: int, colour: str) -> Surface:
    """A suit's symbol, filling a square."""
    pip = art.suit_piece(suit, 0.5, 0.5, 1, colour)
    return _rasterise(art.to_svg([pip], (size, size), view=(1, 1)))


def render_icon(size: int) -> Surface:
    """The program's icon, with straight alpha as window systems expect."""
    return pygame.image.load_sized_svg(ASSETS / "icon.svg", (size, size)).convert(blank(1, 1))


def render_design(design: art.Design, height: int) -> Surface:
    """An SVG costs what its area costs, so each piece is drawn alone, and the blank card once."""
    card = blank(round(height * art.ASPECT), height)
    # Courts and backs are the slowest to rasterise, and half of that work can be spared.
    rows = (height + 1) // 2 if design.two_headed else height
    for piece in design.pieces:
        if piece == art.BLANK:
            card.blit(_paper(*card.size), special_flags=OVER)
        elif not (design.two_headed and piece.inverted):
            _lay(piece, card, rows)
    if design.two_headed:
        turned = pygame.transform.flip(card.subsurface(0, 0, card.width, height - rows), True, True)
        card.fill(0, (0, rows, *turned.size))
        card.blit(turned, (0, rows), special_flags=OVER)
    for glyph in design.glyphs:
        _stamp(glyph, card)
    return card


@cached
def _paper(width: int, height: int) -> Surface:
    return _rasterise(art.to_svg([art.BLANK], (width, height)))


def _lay(piece: art.Piece, card: Surface, rows: int) -> None:
    across, down = card.width / art.WIDTH, card.height / art.HEIGHT
    reach = pygame.FRect(0, 0, piece.width * across, art.height_of(piece) * down)
    reach.center = piece.x * across, piece.y * down
    left, top = max(0, math.floor(reach.left)), max(0, math.floor(reach.top))
    size = math.ceil(reach.right) - left, min(rows, math.ceil(reach.bottom)) - top
    if min(size) > 0:
        within = replace(piece, x=piece.x - left / across, y=piece.y - top / down)
        picture = _rasterise(art.to_svg([within], size, (size[0] / across, size[1] / down)))
        card.blit(picture, (left, top), special_flags=OVER)


def _rasterise(svg: str) -> Surface:
    # SVGs load with red and blue the other way round from other surfaces, which slows every blit.
    return (
        pygame.image.load(BytesIO(svg.encode()), "art.svg").convert(blank(1, 1)).premul_alpha_ip()
    )


def _stamp(glyph: art.Glyph, card: Surface) -> None:
    upright = glyph.opposite() if glyph.inverted else glyph
    scale = card.height / art.HEIGHT
    ink, ascent = _lettering(glyph.text, glyph.size * scale, glyph.max_width * scale, glyph.colour)
    place = ink.get_rect(
        left=round(upright.x * scale - ink.width / 2), top=round(upright.baseline * scale) - ascent
    )
    if glyph.inverted:
        ink = pygame.transform.flip(ink, True, True)
        place.bottomright = (card.width - place.left, card.height - place.top)
    card.blit(ink, place, special_flags=OVER)


@lru_cache(maxsize=2)
def _font(points: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(fonts.own_path(Typeface.BOLD), points)


@lru_cache(maxsize=128)
def _lettering(text: str, size: float, max_width: float, colour: str) -> tuple[Surface, int]:
    """The text cropped to its ink, and how many of its rows lie above the baseline."""
    points = max(24, round(size * _GLYPH_OVERSAMPLING))
    font = _font(points)
    letters = [font.render(letter, True, colour) for letter in text]
    line = blank(sum(letter.width for letter in letters) + points, letters[0].height)
    # Clear pixels carry the ink's colour too, or scaling would darken the edges.
    line.fill((*pygame.Color(colour)[:3], 0))
    x = 0
    for letter in letters:
        ink = letter.get_bounding_rect()
        line.blit(letter, (x, ink.top), ink)
        x += ink.width + round(points * _LETTER_GAP)
    ink = line.get_bounding_rect()
    shrink = size / points
    fitted = (max(1, round(min(ink.width * shrink, max_width))), max(1, round(ink.height * shrink)))
    ascent = round((font.get_ascent() - ink.top) * shrink)
    return pygame.transform.smoothscale(line.subsurface(ink), fitted).premul_alpha(), ascent
