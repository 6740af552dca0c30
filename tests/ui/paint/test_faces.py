from dataclasses import replace

import pygame
import pytest

from cardtable.art import ASPECT, Back, DeckStyle, Design, back_design, face_design
from cardtable.cards import DECK, JOKERS, Card, Rank, Suit, parse_cards
from cardtable.ui.paint.faces import (
    render_back,
    render_design,
    render_face,
    render_icon,
    render_suit,
)

PLAIN = DeckStyle()
SIZES_OF_INDEX = pytest.mark.parametrize("style", [PLAIN, replace(PLAIN, large_indices=True)])
COURTS = [card for card in DECK if card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def share_changed_by_a_half_turn(surface):
    turned = pygame.transform.rotate(surface, 180)
    same = pygame.mask.from_threshold(surface, 0, (80, 80, 80, 255), turned)
    return 1 - same.count() / (surface.width * surface.height)


def drawn(pieces, glyphs=()):
    return render_design(Design(tuple(pieces), glyphs), 350)


def art_and_index(card, style):
    """Masks of the middle of a card and of its corners."""
    design = face_design(card, style)
    _blank, *art, mark, opposite_mark = design.pieces
    layers = drawn(art), drawn([mark, opposite_mark], design.glyphs)
    return [pygame.mask.from_surface(layer, 8) for layer in layers]


@pytest.mark.parametrize("height", [1, 55, 116, 221, 900])
def test_a_card_is_exactly_the_size_asked_for(height):
    size = (round(height * ASPECT), height)
    assert render_face(Card("10H"), height, PLAIN).size == render_back(height, PLAIN).size == size


def test_corners_are_smooth_and_premultiplied():
    face = render_face(Card("2C"), 200, PLAIN)
    corner = [face.get_at((x, y)) for x in range(12) for y in range(12)]
    assert corner[0].a == 0
    assert any(0 < pixel.a < 255 for pixel in corner)
    assert all(max(pixel[:3]) <= pixel.a for pixel in corner)


def test_every_card_can_be_told_from_the_rest_in_a_tight_fan():
    corners = {pixels(render_face(c, 140, PLAIN).subsurface(0, 0, 21, 42)) for c in DECK + JOKERS}
    assert len(corners) == 54


@SIZES_OF_INDEX
def test_an_index_fits_what_a_tight_fan_shows(style):
    showing = pygame.Rect(0, 0, 53, 105)
    for card in DECK:
        _, index = art_and_index(card, style)
        upper = [mark for mark in index.get_bounding_rects() if mark.top < 175]
        assert len(upper) >= 2, f"the rank and suit of {card} run together"
        assert showing.contains(upper[0].unionall(upper)), card


@SIZES_OF_INDEX
def test_an_index_keeps_clear_of_the_art(style):
    margin = [(x, y) for x in (-4, 0, 4) for y in (-4, 0, 4)]
    for card in DECK + JOKERS:
        art, index = art_and_index(card, style)
        assert not any(art.overlap(index, offset) for offset in margin), card


def test_courts_and_backs_look_the_same_either_way_up():
    designs = [face_design(card, PLAIN) for card in COURTS]
    designs += [back_design(DeckStyle(back=back)) for back in Back]
    assert max(share_changed_by_a_half_turn(drawn(design.pieces)) for design in designs) < 0.002


@pytest.mark.parametrize("height", [55, 116, 221])
def test_the_halves_of_a_court_meet_without_a_gap(height):
    jack = render_face(Card("JS"), height, PLAIN)
    doublet = [jack.get_at((jack.width // 2, height // 2 + row)) for row in (-1, 0, 1)]
    assert all(pixel.a == 255 and pixel.r < 70 for pixel in doublet)


def test_cards_with_an_odd_pip_have_a_right_way_up():
    for card in parse_cards("7H AS"):
        assert share_changed_by_a_half_turn(render_face(card, 350, PLAIN)) > 0.01


def test_the_backs_differ():
    assert len({pixels(render_back(55, DeckStyle(back=back))) for back in Back}) == len(Back)


@pytest.mark.parametrize("suit", Suit)
def test_a_suit_fills_its_square_in_the_colour_asked_for(suit):
    symbol = render_suit(suit, 40, "#123456")
    assert symbol.size == (40, 40)
    assert symbol.get_bounding_rect().height >= 36
    assert symbol.get_at((20, 20)) == pygame.Color("#123456")


def test_the_icon_is_a_rounded_square():
    icon = render_icon(32)
    assert (icon.size, icon.get_at((0, 0)).a, icon.get_at((16, 16)).a) == ((32, 32), 0, 255)
