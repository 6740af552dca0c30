"""What the table says of a match's course: a losing floor, rising stakes and buying in."""

import pytest
from msgspec.structs import replace

from cardtable.session.session import Session
from cardtable.session.snapshot import Snapshot
from cardtable.text import Message, render
from tests import stories, survey, tables
from tests.ui.screens.test_betting import wait_for_a_person

pytestmark = pytest.mark.long

SMALL = (800, 600)
BOARD = "5H 2C 9D 7H QD"


def until_the_result(window, turn):
    for _ in range(200):
        if window.session.round.over:
            return window.wait(6)
        turn(window)
    raise AssertionError(window.words)


def all_in(window):
    window.key("a")
    window.wait(1)


def call(window):
    window.key("c")
    window.wait(1)


def test_a_match_that_ends_at_the_floor_says_who_fell_to_it(launch):
    window = launch(tables.dealt("spades", 4, (1, 2, 3), {"floor": 100}, seed=3), SMALL)
    wait_for_a_person(window)
    window.choose("9")
    until_the_result(window, stories.follow_a_hint)
    assert "East and West won the match!" in window.words
    assert "first to 500 points, or down to −100" in window.words
    assert "North and South fell to −100 or below, which ends the match." in window.words
    assert not survey.faults(window.stage)


def short_stacks(launch, **rules):
    """North's aces take all of East's chips."""
    rules = {"chips": 200, "buy_in": True, **rules}
    zones = dict(hands=["AS AH", "KS KH"], deck=BOARD)
    session = tables.arranged("texas-holdem", rules=rules, options=tables.OPEN_HANDS, **zones)
    window = launch(session, SMALL)
    until_the_result(window, all_in)
    return window


def test_a_seat_that_ran_out_is_said_to_buy_in_again(launch):
    window = short_stacks(launch)
    assert "East will buy in again." in window.words and not survey.faults(window.stage)
    window.choose("Next hand")
    until_the_result(window, call)
    assert "buy in" not in window.words


def test_a_match_of_poker_is_counted_in_hands(launch):
    window = short_stacks(launch, hands=10)
    window.choose("Score sheet")
    assert "1/10 hands" in window.words and "This hand" in window.labels
    assert "round" not in window.words.lower()


def test_a_winner_with_the_smaller_stack_is_explained(launch):
    rules = {"chips": 200, "buy_in": True, "hands": 10}
    zones = dict(hands=["AS AH", "KS KH"], deck=BOARD)
    session = tables.arranged("texas-holdem", rules=rules, options=tables.OPEN_HANDS, **zones)
    window = launch(after(session, [(-100, 100)] * 9), SMALL)
    until_the_result(window, call)
    assert "East won the match!" in window.words
    assert "Chips that were bought do not count as winnings." in window.words


def after(session, sheet):
    """The same round, as if these had been scored before it."""
    snapshot = session.snapshot
    referee = replace(snapshot.referee, sheet=tuple(sheet))
    return Session(
        Snapshot(snapshot.table, referee, True), options=session.options, book=session.book
    )


@pytest.mark.parametrize(
    ("game", "first", "risen"),
    [("texas-holdem", "5/10 blinds", "10/20 blinds"), ("five-card-draw", "5 ante", "10 ante")],
)
def test_rising_stakes_are_kept_in_view_and_a_rise_is_announced(launch, game, first, risen):
    session = tables.dealt(game, 2, rules={"rise": 5}, options=tables.OPEN_HANDS)
    window, said = launch(session, SMALL), set()
    for _ in range(5):
        wait_for_a_person(window)
        assert first in window.words and not any("risen" in words for words in said)
        window.key("a")
        window.wait(1)
        window.key("x")
        window.wait(5)
        window.on_frame = lambda: said.add(window.words)
        window.choose("Next hand")
    wait_for_a_person(window)
    assert risen in window.words and not survey.faults(window.stage)
    assert any("The stakes have risen." in words for words in said)


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_a_plate_keeps_the_number_of_cards_changed_after_the_seat_has_bet(launch, language):
    hands = ["JS JD 8H 7C 4C", "2C 5D QS QH AS"]
    session = tables.arranged("five-card-draw", (0,), hands=hands, deck="6H 3D KC 3H 6S 9D")
    window = launch(session, SMALL)
    window.stage.change_settings(language=language)
    wait_for_a_person(window)
    window.key("c")
    wait_for_a_person(window)
    window.choose(Message("Keep all"))
    wait_for_a_person(window)
    assert render(Message("Drew {count}", count=3)) in window.words
