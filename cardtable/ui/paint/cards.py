"""Pictures of cards as they lie: turned, lit or dimmed, and with their shadows."""

from enum import Flag, auto
from typing import NamedTuple
from weakref import WeakSet

import pygame
from pygame import Surface

from cardtable.art import ASPECT, CORNER, HEIGHT, DeckBack, DeckStyle, suit_colour
from cardtable.art.layout import mark_spot
from cardtable.cards import Card, Suit
from cardtable.text import Language
from cardtable.ui import theme
from cardtable.ui.paint import faces, shapes
from cardtable.ui.paint.cache import cached
from cardtable.ui.paint.emblems import emblem

_LIFTED = 1.05
_SHADOW_DROP = 0.06
_OVERSAMPLING = 1.5
# Heights in pixels: from these, a card needs no oversampling at rest and no smoothing in flight.
_SHARP_FROM = 300
LARGE_FROM = 260

# The pictures made by `in_flight`, which nobody sees for long enough to need them sharp.
fleeting: WeakSet[Surface] = WeakSet()


class Look(Flag):
    """A `TIGHT` card shows only its top edge, so its suit is repeated beside its rank."""

    PLAIN = 0
    LIT = auto()
    DIMMED = auto()
    MARKED = auto()
    TIGHT = auto()


class Showing(NamedTuple):
    """What a card's picture shows. With no `card` it is a back: `back`, or else the main deck's."""

    card: Card | None
    style: DeckStyle
    back: DeckBack | None = None
    marks: tuple[str, ...] = ()
    language: Language | None = None


@cached
def at_rest(showing: Showing, height: int, angle: int) -> Surface:
    """Turning blurs a small card, so one that lies askew is drawn larger and shrunk as it turns."""
    if angle % 90 == 0:
        upright = _upright(showing, height)
        return pygame.transform.rotate(upright, -angle) if angle else upright
    if height >= _SHARP_FROM:
        picture = pygame.transform.rotozoom(at_rest(showing, height, 0), -angle, 1)
    else:
        large = round(height * _OVERSAMPLING)
        picture = pygame.transform.rotozoom(_upright(showing, large), -angle, height / large)
    spare = picture.get_bounding_rect()
    x = min(spare.left, picture.get_width() - spare.right)
    y = min(spare.top, picture.get_height() - spare.bottom)
    return picture.subsurface(picture.get_rect().inflate(-2 * x, -2 * y)).copy()


def in_flight(upright: Surface, size: float, angle: int, width: float, *, rough: bool) -> Surface:
    """A quicker, softer picture for a card that will be elsewhere by the next frame.

    `size` is a share of the picture's, and `width` what is left of that as the card turns over.
    """
    fleeting.add(picture := _squeezed_and_turned(upright, size, angle, width, rough))
    return picture


def _squeezed_and_turned(
    upright: Surface, size: float, angle: int, width: float, rough: bool
) -> Surface:
    across, down = upright.get_size()
    narrowed = max(2, round(across * size * width)), round(down * size)
    if rough:
        picture = pygame.transform.scale(upright, narrowed)
        return pygame.transform.rotate(picture, -angle) if angle else picture
    if width == 1:
        return pygame.transform.rotozoom(upright, -angle, size)
    picture = pygame.transform.smoothscale(upright, narrowed)
    return pygame.transform.rotozoom(picture, -angle, 1) if angle else picture


@cached
def riffled(showing: Showing, height: int, angle: int) -> Surface:
    return in_flight(at_rest(showing, height, 0), 1, angle, 1, rough=height >= LARGE_FROM)


def lifted(still: Surface, height: int, angle: int) -> Surface:
    """Card and shadow as one picture, since it will be drawn on every frame of a drag."""
    card = pygame.transform.smoothscale_by(still, _LIFTED)
    picture = shapes.blank(card.get_width(), card.get_height() + 2 * round(height * _SHADOW_DROP))
    middle, shade = picture.get_rect().center, lifted_shadow(height, angle // 5 * 5)
    picture.blit(
        shade,
        shade.get_rect(center=middle).move(0, height * _SHADOW_DROP),
        special_flags=shapes.OVER,
    )
    picture.blit(card, card.get_rect(center=middle), special_flags=shapes.OVER)
    return picture


@cached
def lifted_shadow(height: int, angle: int) -> Surface:
    """So soft that it can be turned small and enlarged."""
    small = 40
    soft = shapes.shadow(round(small * ASPECT) - 1, small - 1, 2, 130)
    turned = pygame.transform.rotozoom(soft, -angle, 1)
    return pygame.transform.smoothscale_by(
        turned.subsurface(turned.get_bounding_rect()), height / small
    )


@cached
def outline(height: int, angle: int, colour: str, reach: int) -> Surface:
    """A line around a card, ending `reach` beyond its edge."""
    size = round(height * ASPECT) + 2 * reach, height + 2 * reach
    line = shapes.box(*size, height * CORNER + reach, None, colour, max(4, height / 38))
    return pygame.transform.rotozoom(_padded(line, 2), -angle, 1) if angle else line


@cached
def suit(which: Suit, size: int, colour: str) -> Surface:
    return faces.render_suit(which, size, colour)


def _upright(showing: Showing, height: int) -> Surface:
    card, style, back, marks, language = showing
    face = _face(card, height, style, language) if card else _back(height, style, back)
    blur = max(1, round(height / 55))
    margin = 2 * blur + 2
    picture = shapes.blank(face.get_width() + 2 * margin, height + 2 * margin)
    shade = shapes.shadow(face.get_width(), height - blur // 2, blur, 95)
    picture.blit(shade, (2, 3 + blur // 2), special_flags=shapes.OVER)
    picture.blit(face, (margin, margin), special_flags=shapes.OVER)
    if card and marks:
        x, y, size = (length * height / HEIGHT for length in mark_spot(card, style, language))
        for row, mark in enumerate(marks):
            disc, centre = emblem(mark, round(size)), (margin + x, margin + y + row * size * 1.04)
            picture.blit(disc, disc.get_rect(center=centre), special_flags=shapes.OVER)
    return picture


def dressed(plain: Surface, showing: Showing, look: Look, height: int, angle: int) -> Surface:
    """Only an upright card is cached, since one that lies askew is seldom wanted again."""
    draw = _dress if angle else _dress_upright
    return draw(plain, showing, look, height, angle) if look else plain


def _dress(plain: Surface, showing: Showing, look: Look, height: int, angle: int) -> Surface:
    picture = plain.copy()
    if Look.TIGHT in look and showing.card and not showing.card.face and angle % 360 == 0:
        _repeat_suit(picture, showing.card.suit, showing.style, height)
    for tint, colour in ((Look.DIMMED, theme.CARD_DIMMED), (Look.MARKED, theme.CARD_MARKED)):
        if tint in look:
            picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
            break  # Two tints make mud, and a marked card still has its rim.
    if look & (Look.LIT | Look.MARKED):
        colour = theme.ACCENT if Look.LIT in look else theme.FOCUS
        rim = outline(height, angle, colour, round(height / 60))
        place = rim.get_rect(center=picture.get_rect().center)
        picture.blit(rim, place, special_flags=shapes.OVER)
    return picture


_dress_upright = cached(_dress)


def _repeat_suit(picture: Surface, which: Suit, style: DeckStyle, height: int) -> None:
    card = pygame.FRect(0, 0, height * ASPECT, height)
    card.center = picture.get_rect().center
    strip = pygame.FRect(
        card.x + card.w * 0.215, card.y + height * 0.02, card.w * 0.74, height * 0.3
    )
    picture.fill(theme.PAPER, strip)
    pip = suit(which, round(height * 0.14), suit_colour(which, style))
    place = pip.get_rect(midleft=(strip.x + card.w * 0.02, card.y + height * 0.098))
    picture.blit(pip, place, special_flags=shapes.OVER)


def _face(card: Card, height: int, style: DeckStyle, language: Language | None) -> Surface:
    if card.face is None:
        return faces.render_face(card, height, style, language)
    from cardtable.ui.paint import own_faces  # Kept out of launch.

    return own_faces.render_face(card.face, height, cached.home)


@cached
def _back(height: int, style: DeckStyle, back: DeckBack | None) -> Surface:
    if back is None:
        return faces.render_back(height, style)
    from cardtable.ui.paint import own_faces  # Kept out of launch.

    return own_faces.render_back(back, height)


def _padded(picture: Surface, margin: int) -> Surface:
    """Room for a turned edge to fade into; without it the edge is ragged."""
    padded = shapes.blank(picture.get_width() + 2 * margin, picture.get_height() + 2 * margin)
    padded.blit(picture, (margin, margin), special_flags=shapes.OVER)
    return padded
