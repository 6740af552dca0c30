"""Cheat on a phone: any number of cards, and an answer to another's claim."""

import pytest

from tests import tables
from tests.browsers import SMALL

pytestmark = pytest.mark.long


def test_cards_are_laid_and_a_bluff_is_challenged(sit):
    hands = ["AH AS 4C 9D KS", "5H 6H 7H", "3C 8S 9S"]
    north = sit(tables.arranged("cheat", (1, 2), hands=hands, rest="discards"), SMALL)
    assert north.button("Play").is_disabled()
    north.tap("AH")
    north.until(north.button("Play").is_enabled)
    north.tap("AS")
    north.choose("Play")
    north.wait_for(lambda: "Cheat!" in north.buttons)
    assert north.hand.split() == ["4C", "9D", "KS"] and "claimed a two" in north.words
    north.choose("Cheat!")
    north.wait_for(lambda: "caught bluffing" in north.words)
    assert north.errors == []
