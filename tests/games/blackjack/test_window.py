"""Blackjack through real input."""

import pytest

from cardtable.referee.guidance import DEAL
from cardtable.session.settings import Coach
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


def with_16_against_a_six(launch):
    window = launch(tables.arranged("blackjack", deck="9D KD 6S 6C 10H"), size=(1280, 800))
    window.choose("10")
    wait_for_a_choice(window)
    return window


def test_why_not_is_asked_of_a_button_from_a_hint_or_a_card(launch):
    window = with_16_against_a_six(launch)
    for label in ("Hint", "Why not?", "Why not “Hit”?"):
        window.choose(label)
    assert "Stand instead. Showing 2 to 6, the dealer often busts" in window.words
    window.right_click("10H")
    window.choose("Why not “Stand”?")
    assert "That is a fine choice." in window.words and not survey.faults(window.stage)


def test_the_coach_holds_back_a_play_that_is_off_the_chart(launch, full_effort):
    window = with_16_against_a_six(launch)
    window.stage.change_settings(coach=Coach.WARNS)
    window.wait(2)
    window.choose("Hit")
    assert "the dealer often busts" in window.words and window.session.round.actors


def test_alone_a_match_is_won_only_by_ending_ahead():
    for seed in range(6):
        session = tables.dealt("blackjack", 1, rules={"rounds": 5}, seed=seed)
        while not tables.play_on(session, 50).round.match.over:
            session.act(DEAL)
        won = "North won the match!" in str(session.guidance(None).result.title)
        assert won == (session.round.match.totals[0] > 0)
