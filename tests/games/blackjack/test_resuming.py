"""Switching the referee on after cards and chips were moved by hand."""

import pytest

from cardtable import load_game
from cardtable.engine.position import Position
from cardtable.engine.rules import rounds
from cardtable.engine.rules.asker import Asker
from tests.games.blackjack.tables import dealt, played


def resumed(position, by_hand):
    game, state = position._game, position._state.copy()
    by_hand(state, state.piles["spots"], state.piles["house"][0])
    rounds.resume(game.rules, state, Asker(lambda question: question.answers[-1].key))
    return Position(game, state)


def test_a_split_made_by_hand_shares_the_bet():
    def split(state, spots, house):
        spots[1].append(spots[0].pop())
        state.stake(0, 10)

    now = resumed(dealt("8H 8S", "10D 7C", "10C 9C"), split)
    assert played(now, "stand, stand").stacks == (510,)


def test_a_double_is_remembered():
    now = played(dealt("8H 8S", "10D 7C", "3H KS 2C 7D"), "split, double")
    now = resumed(now, lambda state, spots, house: spots[1].append(state.deck.pop()))
    assert now.cards("hands", 1) == ("8S", "2C", "7D") and now.play("stand").stacks == (520,)


def test_once_the_hole_card_is_turned_the_dealer_finishes():
    now = resumed(dealt("10H 2S", "10D 6C", "KH"), lambda state, *_: state.down.clear())
    assert now.over and now.scores == (10,)


def test_seats_before_the_one_named_have_stood():
    now = load_game("blackjack", 2).arrange(hands=["5H 6S", "9H 4S"], house="10D 7C", deck="2C")
    assert resumed(now, lambda *_: None).actors == (1,)


@pytest.mark.parametrize(
    ("by_hand", "reason"),
    [
        (lambda state, spots, house: house.pop(), "starts with two cards"),
        (lambda state, spots, house: spots[0].clear(), "Nobody has a hand"),
        (lambda state, spots, house: spots[2].append(spots[0].pop()), "no gap"),
        (lambda state, spots, house: state.stake(0, -10), "needs a bet"),
    ],
)
def test_cards_that_are_no_round_are_refused(by_hand, reason):
    with pytest.raises(ValueError, match=reason):
        resumed(dealt("8H 8S", "10D 7C"), by_hand)
