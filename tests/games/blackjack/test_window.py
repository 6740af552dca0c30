"""Blackjack through real input."""

import pytest

from tests import stories, survey, tables
from tests.driver import DECK

pytestmark = pytest.mark.long
# From the last card drawn to the first dealt: eights against a five, and then a 3, a king, a 2.
SHOE = "3C 9D 2C KH 3D QD 8S 5C 8H"


def wait_for_a_choice(window):
    while not (window.session.round.over or window.session.round.actors):
        window.step(0.5)
    window.settle()


def by_keys(window, label):
    for _ in range(30):
        if window.focus == label:
            return window.key("return")
        window.key("right")
    raise AssertionError(f"The arrow keys never reached {label}.")


@pytest.mark.parametrize("by", ["mouse", "finger", "keys"])
def test_a_round_is_bet_split_doubled_and_paid(launch, by):
    session = tables.arranged("blackjack", deck=SHOE)
    window = launch(session, size=(800, 600), by="mouse" if by == "keys" else by)
    for label in ("20", "Split", "Double", "Hit", "Stand"):
        wait_for_a_choice(window)
        assert not survey.faults(window.stage)
        if by == "keys":
            by_keys(window, label)
        elif label == "Hit":
            window.tap(DECK)
        else:
            window.choose(label)
    wait_for_a_choice(window)
    window.wait(3)
    assert session.round.state.stacks == [560] and "won 60 chips." in window.words


@pytest.mark.parametrize("lesson", ["Your first hand", "Split and double"])
def test_the_lessons_can_be_taken_by_finger(launch, lesson):
    window, faults = launch(size=(800, 600), by="finger"), set()
    window.stage.change_settings(reduced_motion=True)
    for label in ("Game library", "Blackjack", "Learn to play", lesson):
        window.choose(label)
    stories.take_a_lesson(window, lambda: faults.update(survey.faults(window.stage)))
    assert window.session.round.over and not faults
