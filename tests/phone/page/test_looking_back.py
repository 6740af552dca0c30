"""The result, the review, the history and the coach, by touch in a real browser."""

import pytest

from cardtable.referee.guidance import Call
from cardtable.session.settings import Coach
from tests import tables
from tests.browsers import SMALL, SMALL_SIDEWAYS
from tests.phone.links import with_an_eight_to_waste
from tests.phone.test_calls import eights
from tests.ui.screens.test_review import with_the_wrong_suit_named

pytestmark = pytest.mark.long


def open_sheet(phone):
    phone.catch_up()
    return phone.page.evaluate("sheet.open ? sheet.dataset.topic : null")


def test_each_phone_keeps_its_result_until_it_closes_it_and_can_open_it_again(sit, join):
    north = sit(tables.refereed(["KH", "9C 4D"], "7H"), SMALL)
    east = join(north.window, north.page.url).sit("East")
    north.tap("KH", times=2)
    north.expect("You won the round!")
    east.expect("North won the round!")
    looks = [phone.page.get_attribute("#sheet", "class").split() for phone in (north, east)]
    assert looks == [["round_won"], ["round_lost"]]
    north.choose("Next round")
    east.expect("Play on")
    assert (open_sheet(north), open_sheet(east)) == (None, "result")
    east.page.reload()
    east.choose("Play on")
    east.until(lambda: not north.window.stage.screen.phones.hub._results.latest(2).unread)
    east.page.reload()
    east.expect_hand(north.window.cards("East"))
    assert open_sheet(east) is None
    east.press("#latest")
    east.choose("Last result")
    east.expect("North won the round!")


def test_a_match_is_celebrated_by_name_and_the_points_count_up_unless_motion_is_reduced(sit):
    north = sit(tables.refereed(["KH", "9C 4D"], "7H", rules={"scoring": "winner", "target": 5}))
    page, session = north.page, north.window.session
    page.evaluate(
        """totals = new Set(); new MutationObserver(() =>
            totals.add(document.querySelector(".winning .total b")?.textContent)
        ).observe(sheet, {childList: true, subtree: true})"""
    )
    north.tap("KH", times=2)
    north.expect("You won the match!")
    assert "North" in page.inner_text(".podium") and page.evaluate("[...totals]") == ["13"]
    assert not page.evaluate("sheet.getAnimations({subtree: true}).length")
    session.undo()
    north.until(lambda: open_sheet(north) is None)
    page.emulate_media(reduced_motion="no-preference")
    try:
        session.redo()
        north.until(lambda: page.evaluate("totals.has('0')"))
        north.until(lambda: page.inner_text(".winning .total b") == "13")
        assert page.locator(".celebrating .fleck").count()
    finally:
        page.emulate_media(reduced_motion="reduce")


def test_eight_seats_all_show_in_the_result_and_the_scores(sit):
    north = sit(tables.play_on(tables.dealt("crazy-eights", 8)), SMALL)

    def in_sight(selector):
        left, top, right, bottom = north.box("#sheet .body")
        boxes = north.boxes(selector)
        return sum(
            left <= a and top <= b and c <= right + 1 and d <= bottom + 1 for a, b, c, d in boxes
        )

    north.expect("won the round")
    for size in (SMALL_SIDEWAYS, SMALL):
        north.resize(size)
        assert in_sight(".total") == 8
    north.choose("Scores")
    assert in_sight("tbody td:last-child") == 8
    north.resize(SMALL_SIDEWAYS)
    assert in_sight("tfoot td") == 8


def test_a_blunder_is_queried_played_anyway_and_then_reviewed(sit, axe):
    north = sit(with_an_eight_to_waste("3S 6S", computers=(1,), deck="2S"), SMALL)
    north.window.stage.change_settings(coach=Coach.WARNS)
    for answer in ("Think again", "Play it anyway"):
        assert "8S" in north.hand
        north.flick("8S")
        north.choose("Spades")
        north.expect("likely to cost you")
        assert north.findings() == []
        north.choose(answer)
    north.until(lambda: "8S" not in north.hand)
    tables.play_on(north.window.session)
    north.choose("Review")
    north.expect("You chose to play the 8 of spades")
    assert "Better" not in north.words and " of hearts" not in north.words
    assert "Hearts are in play" in north.words and north.findings() == []
    north.press(".to-try button[aria-label*='8']")
    north.expect("Which suit do you name?")
    north.choose("Clubs")
    north.expect("Not that one")
    assert "Better" not in north.words and north.findings() == []
    north.press(".to-try button[aria-label*='9']")
    north.expect("Better: play the")
    tags = north.page.eval_on_selector_all(".meant", "all => all.map(e => e.dataset.tag)")
    assert sorted(tags) == ["Better", "You"] and north.findings() == []
    north.choose("Result")
    assert open_sheet(north) == "result" and north.findings() == []


def test_a_wild_card_is_tagged_with_the_better_suit_once_that_is_shown(sit):
    north = sit(with_the_wrong_suit_named(), SMALL)
    tables.play_on(north.window.session)
    north.choose("Review")
    north.expect("A mistake")
    assert not north.page.locator("[data-tag^=Better]").count()
    north.choose("Show me")
    assert north.page.get_attribute(".meant", "data-tag") == "Better: Clubs"


def test_a_skipped_player_sees_every_move_whole_and_the_history_follows_play(sit, axe):
    hands = ["5H 9C 4D", "6H 4H 5S", "JH 3H 2D"]
    north = sit(eights(hands, skip="J"), SMALL)
    north.tap("5H", times=2)
    north.until(lambda: "5H" not in north.hand)
    north.press("#latest")
    north.expect("History")
    for seat, card in ((2, "6H"), (3, "JH"), (2, "4H"), (3, "3H")):
        north.window.session.act(Call(card), seat)
    north.until(lambda: "the 3 of hearts" in north.page.text_content("#sheet"))
    assert north.findings() == []
    north.choose("Close")
    _, top, _, bottom = north.box("#latest")
    moves = north.boxes("#latest .move")
    assert len(moves) == 4 and all(top - 2 <= box[1] and box[3] <= bottom + 2 for box in moves)
    assert "North missed a turn" in north.page.inner_text("#latest .yours")


def test_a_tap_on_the_deck_says_why_there_is_no_drawing(sit):
    north = sit(tables.refereed(["5H 9C", "KD 9D"], "7H", rules={"must_play": "true"}))
    north.press("#deck")
    north.until(lambda: north.page.inner_text("#notice"))
    assert "play" in north.page.inner_text("#notice") and len(north.hand.split()) == 2
