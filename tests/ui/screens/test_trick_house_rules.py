"""The house rules of Spades and Euchre, played in the window."""

import pytest

from cardtable.session.snapshot import SwitchReferee
from tests import stories, tables
from tests.games.tricks.test_house_rules import ALL_OF_THEM

BLIND = {"blind_nil": "always", "nil_passing": "blind"}


def blind_table(seed=1):
    return tables.dealt("spades", 4, computers=(1, 2, 3), rules=BLIND, seed=seed)


def test_a_blind_nil_is_bid_with_no_card_in_sight_and_then_two_are_passed(launch):
    window = launch(blind_table(), size=(800, 600))
    window.settle()
    assert window.count("North") == 0
    window.choose("Blind nil")
    window.wait(8)
    window.settle()
    passed = window.cards("North").split()[:2]
    for position in range(2):
        window.tap(window.slot(window.controller.acting, position))
    window.choose("Pass", settle=False)
    assert set(window.session.round.state.notes.passes[0].cards) == set(passed)


def test_the_referee_can_be_switched_off_and_on_before_the_cards_are_picked_up():
    session = blind_table()
    before = session.round.state
    session.act(SwitchReferee(False))
    session.act(SwitchReferee(True))
    assert (session.round.state.piles, session.round.state.notes) == (before.piles, before.notes)


@pytest.mark.long
@pytest.mark.parametrize("game", ALL_OF_THEM)
def test_a_round_with_every_rule_is_played_to_its_result(launch, game):
    window = launch(tables.dealt(game, rules=ALL_OF_THEM[game]), size=(800, 600))
    for _ in range(400):
        if window.session.guidance(None).result:
            break
        stories.follow_a_hint(window)
    assert len(window.session.snapshot.referee.sheet) == 1


@pytest.mark.long
def test_lying_flat_a_seat_with_no_cards_yet_is_not_told_to_peek(launch):
    session = tables.dealt("spades", 4, (1, 3), BLIND, options=tables.FLAT)
    window = launch(session, by="finger")
    assert "Look first, or bid blind nil." in window.words and "hold Peek" not in window.words
    window.choose("Blind nil")
    window.wait(8)
    assert "hold Peek" in window.words


def row_of(window, card):
    """The cards that lie beside this one in North's Peek strip."""
    window.peek("North")
    seat, hand = window.pile("North").id, window.cards("North").split()
    heights = {each: stories.index_of(window, seat, n)[1] for n, each in enumerate(hand)}
    return {each for each in hand if heights[each] == heights[card]}


@pytest.mark.long
def test_a_peek_has_jokers_and_high_deuces_among_the_spades(launch):
    hands = ["5S 2D JOKER-R 9D 4H", "AD KD QD JD AH", "AC KC QC 10C QH", "AS KS QS 10S JH"]
    rules = {"jokers": 2, "high_deuces": 2}
    session = tables.arranged("spades", (), rules, tables.FLAT, rest="won", hands=hands)
    assert row_of(launch(session, by="finger"), "5S") == {"5S", "2D", "JOKER-R"}


@pytest.mark.long
def test_a_peek_has_the_left_bower_among_the_trumps(launch):
    hands = ["9S JC 9C 10D KH", "AD KD QD JD AH", "AC KC QC 10C QH", "AS KS QS 10H JH"]
    session = tables.arranged("euchre", options=tables.FLAT, hands=hands, deck="10S")
    window = launch(session, by="finger")
    window.choose(next(a for a in session.guidance(1).offers[0].choices if a.suit))
    assert row_of(window, "9S") == {"9S", "JC"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "said"), [("en", "Bid 3"), ("de", "Ich sage 3"), ("ru", "Беру 3")]
)
def test_a_plate_gives_a_bid_as_a_player_would_say_it(launch, language, said):
    window = launch(tables.dealt("spades", 4, (1, 2, 3)))
    window.stage.change_settings(language=language)
    window.settle()
    window.choose("3", settle=False)
    assert said in window.words
