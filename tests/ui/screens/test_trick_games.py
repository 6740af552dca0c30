import pytest

from tests import stories, tables


@pytest.mark.parametrize(
    "game",
    ["euchre", *(pytest.param(g, marks=pytest.mark.long) for g in ("spades", "oh-hell", "whist"))],
)
def test_a_round_is_played_to_its_result_by_following_hints(launch, game):
    window = launch(tables.dealt(game), size=(800, 600))
    for _ in range(400):
        if window.session.guidance(None).result:
            break
        stories.follow_a_hint(window)
    assert len(window.session.snapshot.referee.sheet) == 1


def test_the_left_bower_moves_in_among_the_trumps(launch):
    hands = ["9S AH 9C JD KD", "AS KS QS JS 10S", "AC KC QC JC 10C", "AD QD 10D 9D 10H"]
    window = launch(tables.arranged("euchre", (1, 2, 3), hands=hands, deck="JH QH KH 9H"))
    window.choose("Hearts")
    assert window.cards("North") == "9S AH JD 9C KD"


def test_enter_after_a_hint_makes_the_bid_that_it_named(launch):
    window = launch(tables.dealt("spades", 4, computers=(1, 2, 3), seed=3))
    window.settle()
    advised = window.session.hint(window.controller.acting).offer.answer
    window.key("h", "return")
    assert window.session.round.state.notes.bids[0] == int(advised.split()[-1]) > 0


@pytest.mark.parametrize(("typed", "bid"), [("3", 3), ("12", 12), ("14", 4), ("113", 3), ("0", 0)])
def test_a_number_and_enter_make_that_bid(launch, typed, bid):
    window = launch(tables.dealt("spades", 4, computers=(1, 2, 3), seed=3))
    window.settle()
    window.key(*typed, "return")
    assert window.session.round.state.notes.bids[0] == bid


def test_enter_makes_no_bid_before_the_focus_has_been_seen(launch):
    window = launch(tables.dealt("callbreak", 4, computers=(1, 2, 3), seed=3))
    window.settle()
    before = window.session.snapshot
    window.key("0", "return")
    assert "0 is not one of the choices" in window.words and window.session.snapshot is before
    window.key("return")
    assert window.session.round.state.notes.bids[0] == 1


def test_the_score_sheet_names_the_partners(launch):
    window = launch(tables.dealt("euchre", 4))
    window.choose("Scores")
    assert "North and South; East and West" in window.words
