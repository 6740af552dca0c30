import pytest

from tests import stories, tables
from tests.driver import DECK

HANDS = ["KH KS KC 4D", "KD 9C", "5H 9D"]


def three_at_the_table(computers=(1, 2), options=None):
    return tables.arranged("go-fish", computers, options=options, hands=HANDS, deck="2C")


def on_the_table(window):
    """The rules page beside it has a question of its own."""
    return window.stage.screen.sheet.texts


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_tap_a_card_tap_a_player_and_the_book_lays_itself_down(launch, by):
    window = launch(three_at_the_table(), by=by)
    window.tap("East")
    assert "Choose a card first" in window.words
    window.tap("KS")
    window.tap("East")
    assert "Any kings?" in on_the_table(window) and "Yes, one!" not in on_the_table(window)
    window.wait(5)
    assert "Yes, one!" in on_the_table(window) and window.cards("North") == "4D"
    assert window.faces("KD") == [True] * 4 and "1 book" in window.words


def test_a_miss_fishes_by_itself(launch):
    window = launch(three_at_the_table())
    window.tap(DECK)
    assert window.count("North") == 4
    window.drag("4D", to="South")
    window.wait(1.5)
    assert "Go fish!" in on_the_table(window) and window.count("North") == 4
    window.wait(2)
    assert "2C" in window.cards("North")


def test_a_second_tap_on_a_card_points_to_the_players_and_opens_nothing_to_read(launch):
    window = launch(three_at_the_table(), by="finger")
    window.tap("KS", times=2)
    assert not window.stage.panels and "Now choose a player" in window.words
    window.tap("South")
    assert "Any kings?" in on_the_table(window)


def test_the_last_question_goes_once_the_next_card_is_chosen(launch):
    window = launch(three_at_the_table())
    window.drag("KS", to="East")
    window.wait(5)
    assert "Any kings?" in on_the_table(window)
    window.tap("4D")
    assert "Any kings?" not in on_the_table(window)


@pytest.mark.parametrize("rest", ["deck", "hands"])
def test_a_hand_closes_when_everyone_is_to_watch_the_computer_ask(launch, rest):
    hands = ["4D 4C 4H KS", "KD 9C 4S", "5H 9D"]
    window = launch(tables.arranged("go-fish", (1,), rest=rest, hands=hands))
    window.lift_cover()
    window.drag("4D", to="South")
    while not str(window.session.log[-1]).startswith("East asked"):
        window.wait(0.2)
    window.wait(1.5)
    assert window.open_hand is None


def test_by_keys_the_player_is_asked_for(launch):
    window = launch(three_at_the_table())
    window.key("tab", "return")
    assert window.labels[:2] == ["East", "South"]
    window.key("right", "return")
    assert "North asked South" in str(window.session.log[-1])


def test_lying_flat_a_card_in_the_strip_and_then_a_player(launch):
    window = launch(three_at_the_table((), tables.FLAT), by="finger")
    window.peek("North")
    window.tap(stories.index_of(window, 1, 0))
    window.up(window.peek_tab("North"), finger=1)
    window.tap("East")
    assert "Any fours?" in on_the_table(window)


@pytest.mark.long
def test_a_whole_game_of_pairs(launch):
    window = launch(tables.dealt("go-fish", 2, (1,), {"book": 2}), size=(800, 600))
    stories.play_until(window, "Play again", stories.follow_a_hint)
    assert sum(window.controller.guidance.sheet.totals) == 26
    assert f"{window.controller.guidance.sheet.totals[1]} books" in " ".join(on_the_table(window))
