"""Rounds of chips, melds and seats' own places, played by touch on the tablet page."""

import pytest

from tests import tables
from tests.tablet.test_fingers import sit  # noqa: F401
from tests.ui.screens.test_betting import moves, wait_for_a_person
from tests.ui.screens.test_palace_and_golf import by_pointing
from tests.ui.screens.test_rummy import melds

pytestmark = pytest.mark.long


def test_a_raise_is_typed_and_the_hand_goes_to_its_showdown(sit):  # noqa: F811
    zones = dict(hands=["QS JD", "AH 9H"], deck="5H 2C 2H 7H QD")
    window, _ = sit(tables.arranged("texas-holdem", (0,), **zones), (1024, 768))
    wait_for_a_person(window)
    for label in ("Raise", "3", "5", "Raise to 35"):
        window.choose(label)
    assert "raise 35" in moves(window)
    while wait_for_a_person(window) or not window.session.round.over:
        window.choose(next(each for each in window.labels if each.startswith(("Call", "Check"))))
    window.wait(3)
    assert "A flush, ace high" in window.words and "Next hand" in window.labels


def test_discards_are_dug_for_melded_and_laid_off_on_an_upright_tablet(sit):  # noqa: F811
    zones = dict(hands=["9C 9H 8H", "2D KS"], discards="5C 9D KH", melds=["5H 6H 7H"])
    window, _ = sit(tables.arranged("rummy-500", (1,), **zones), (768, 1024))
    window.drag("9D", to="North")
    window.tap("9D")
    window.choose("Play")
    window.drag("8H", to="6H")
    window.drag("KH", to="5C")
    window.wait(3)
    assert [len(meld.split()) for meld in melds(window)] == [4, 3]
    assert "North went out" in window.words


def test_a_round_of_golf(sit):  # noqa: F811
    window, _ = sit(tables.dealt("six-card-golf", 2, (1,), seed=3), (1024, 768))
    for _ in range(250):
        if window.session.round.over:
            break
        by_pointing(window)
    window.wait(4)
    assert "the round!" in window.words
