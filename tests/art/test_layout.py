from xml.etree import ElementTree

import pytest

from cardtable.art import HEIGHT, DeckStyle, face_design, suit_colour
from cardtable.assets import ASSETS
from cardtable.cards import DECK, Suit

CORNER_SUITS = 2


@pytest.mark.parametrize("card", [card for card in DECK if card.rank.isdigit()])
def test_a_number_card_has_that_many_pips_and_the_lower_ones_are_inverted(card):
    pieces = face_design(card, DeckStyle()).pieces
    pips = [piece for piece in pieces if piece.name == f"suits/{card.suit.plural}"]
    assert len({(pip.x, pip.y) for pip in pips}) == int(card.rank) + CORNER_SUITS
    assert all(pip.inverted == (pip.y > HEIGHT / 2) for pip in pips)


def test_a_deck_has_two_colours_or_four():
    assert len({suit_colour(suit, DeckStyle()) for suit in Suit}) == 2
    assert len({suit_colour(suit, DeckStyle(four_colour=True)) for suit in Suit}) == 4


def test_the_art_uses_only_shapes_that_pygame_draws():
    files = [ASSETS / "icon.svg", *(ASSETS / "cards").rglob("*.svg")]
    tags = {node.tag.rpartition("}")[2] for f in files for node in ElementTree.parse(f).iter()}
    assert tags <= {"svg", "g", "path", "rect", "circle", "ellipse"}
