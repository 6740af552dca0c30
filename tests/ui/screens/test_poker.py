"""Poker in the window, from the deal to the result."""

import pytest

from tests import tables
from tests.ui.screens.test_betting import moves, wait_for_a_person

pytestmark = pytest.mark.long


def turns(window):
    for _ in range(8):
        wait_for_a_person(window)
        if not window.session.round.over:
            yield


def press(window, by, label):
    if by != "keys":
        return window.choose(label)
    for _ in range(30):
        if window.focus == label:
            return window.key("return")
        window.key("tab")
    raise AssertionError(f"{label} is not among {window.labels}")


@pytest.mark.parametrize("by", ["mouse", "finger", "keys"])
def test_a_hand_of_holdem_ends_with_each_hand_named(launch, by):
    session = tables.arranged("texas-holdem", (0,), hands=["QS JD", "AH 9H"], deck="5H 2C 2H 7H QD")
    window = launch(session, by="finger" if by == "finger" else "mouse")
    for _ in turns(window):
        assert "You have" in window.words
        press(window, by, next(e for e in window.labels if e.startswith(("Call", "Check"))))
    window.wait(3)
    assert "A flush, ace high" in window.words and "Two pairs, queens and twos" in window.words
    assert session.round.game.rules.winners(session.round.state) == (1,)


@pytest.mark.parametrize("by", ["mouse", "finger", "keys"])
def test_cards_are_chosen_and_changed_in_five_card_draw(launch, by):
    hands = ["JS JD 8H 7C 4C", "2C 5D QS QH AS"]
    session = tables.arranged("five-card-draw", (0,), hands=hands, deck="6H QD QC 3H 6S 9D")
    window = launch(session, by="finger" if by == "finger" else "mouse")
    for _ in turns(window):
        if "Keep all" not in window.labels:
            press(window, by, next(e for e in window.labels if e.startswith(("Call", "Check"))))
        elif by == "keys":
            window.key("h", "return")
        else:
            window.tap("2C")
            window.tap("5D")
            window.choose(next(label for label in window.labels if label.startswith("Change")))
    window.wait(3)
    changed = "change AS 2C 5D" if by == "keys" else "change 2C 5D"
    assert changed in moves(window) and "Four queens" in window.words
