"""What each family of games asks of the page."""

import pytest
from msgspec.structs import replace

from cardtable.session.session import Session
from tests import tables
from tests.browsers import SMALL
from tests.phone.page.playing import NORTH, follow_a_hint, north_is_due

pytestmark = pytest.mark.long


def named(phone, name):
    return phone.page.get_by_role("img", name=name).first


def test_the_suit_question_counts_the_hand_and_has_a_hint(sit):
    north = sit(tables.refereed(["8S 3D 5D 2C", "KD 9D"], "7H"), SMALL)
    north.tap("8S", times=2)
    north.until(north.button("Diamonds, you hold 2").is_visible)
    north.choose("Hint")
    north.expect("Name diamonds.")
    north.press("#question .primary")
    north.expect("Diamonds")
    assert north.window.session.guidance(NORTH).marker.suit.value == "D"


def test_a_bid_is_made_with_the_hand_in_view_and_a_hint_points_at_one(sit):
    north = sit(tables.dealt("spades", 4, computers=(1, 2, 3)), SMALL)
    bids = north.boxes("#choices button")
    assert len(bids) == 14 and min(min(r - x, b - y) for x, y, r, b in bids) >= 44
    assert all(north.at(card) for card in north.hand.split())
    assert "Partner" in north.page.inner_text("#others li >> nth=1")
    assert north.page.locator("#others li:nth-child(3) .deals").is_visible()
    north.choose("Hint")
    advised = north.window.session.hint(NORTH).offer.answer
    north.until(north.page.locator(f'#choices .primary[data-answer="{advised}"]').is_visible)
    north.press("#choices button", "9")
    north.until(lambda: "9" in north.page.inner_text("#you"))


def test_the_turned_card_is_seen_while_trumps_are_called(sit):
    north = sit(tables.dealt("euchre", 4, computers=(1, 2, 3)), SMALL)
    assert named(north, north.window.session.guidance(NORTH).marker.card.name).is_visible()


def test_cards_join_a_set_only_if_they_can_go_with_it(sit):
    hands = ["7H 7S 9C 9D KD", "8C 8D 3H", "4C 5C", "4D 5D"]
    north = sit(tables.arranged("president", hands=hands, rest="discards"), SMALL)
    for card in ("9C", "7H", "7S"):
        north.tap(card)
    assert sorted(north.lifted) == ["7H", "7S"]
    north.choose("Play 2")
    north.until(named(north, "7 of hearts").is_visible)
    session = north.window.session
    for seat in (2, 3):
        session.act(session.guidance(seat).buttons[0].request, seat)
    session.act(session.guidance(4).buttons[0].request, 4)
    north_is_due(north)
    north.tap("KD", times=2)
    north.expect_hand("9C 9D")


def test_melds_lie_apart_and_bonuses_are_on_the_sheet(sit):
    hands = ["AH 2H 3H 7C 7D 7S 9S 10S JS QS", "2C 4C 6C 8C 10C QC 4D 6D 8D 10D"]
    session = tables.arranged("gin-rummy", (1,), hands=hands, discards="KS")
    referee = replace(session.snapshot.referee, sheet=((99, 0), (0, 1)))
    snapshot = session.snapshot
    north = sit(Session(type(snapshot)(snapshot.table, referee, True), book=session.book), SMALL)
    assert north.button("7 of clubs, group").is_visible()
    while north_is_due(north):
        follow_a_hint(north)
    north.expect("went gin")
    assert north.page.locator(".shown.won .groups .row-of-cards").count() == 3
    north.choose("Scores")
    north.expect("Bonus")


def test_the_pegs_follow_the_score(sit):
    north = sit(tables.dealt("cribbage", 2, computers=(1,)), SMALL)
    while north_is_due(north) and not north.window.session.guidance(NORTH).pegs.tracks[0][2]:
        follow_a_hint(north)
    front = north.window.session.guidance(NORTH).pegs.tracks[0][2]
    assert front and named(north, f"North: {front} of 121").is_visible()


def test_a_blind_nil_is_bid_before_the_phone_has_a_card(sit):
    rules = {"blind_nil": "always", "nil_passing": "blind", "jokers": 2}
    north = sit(tables.dealt("spades", 4, computers=(1, 2, 3), rules=rules, seed=2), SMALL)
    north.until(north.button("Blind nil").is_visible)
    assert not north.hand
    north.press("#choices button", "Blind nil")
    north.until(lambda: north_is_due(north) and len(north.hand.split()) == 13)
    follow_a_hint(north)
    north.until(lambda: north.window.session.round.state.notes.passes)
