from collections import Counter
from random import Random

import pytest
from hypothesis import given

from cardtable.cards import DECK, Card, Suit
from cardtable.games.crazy_eights import Round
from cardtable.games.crazy_eights.history import Entry, Kind
from cardtable.games.crazy_eights.players import LEVELS, choose, hint
from tests.games.crazy_eights.tables import (
    any_position,
    holding,
    seeded,
    with_hidden_cards_exchanged,
)


@seeded(15)
@given(any_position().filter(lambda round: len(round.legal_moves()) > 1))
def test_every_level_moves_legally_and_alike_whatever_the_hidden_cards(round):
    exchanged = with_hidden_cards_exchanged(round, round.turn, Random(1))
    for level in LEVELS:
        move = choose(level, round.view(round.turn), seed=5)
        assert move in round.legal_moves()
        assert choose(level, exchanged.view(round.turn), seed=5) == move


def test_easy_plays_any_legal_move():
    view = holding("KC 4H 8D", on="KH").view(0)
    chosen = Counter(choose("easy", view, seed) for seed in range(100))
    assert set(chosen) == set(view.legal_moves)


@pytest.mark.parametrize(
    ("round", "move"),
    [
        (holding("8C KD 9S", on="KH"), "KD"),
        (holding("8C 9S JS 2D", on="KH"), "8C=S"),
        (holding("KD 4H 9S", on="KH", must_play=False), "4H"),
        (holding("KD KS 9S", on="KH"), "KS"),
    ],
)
def test_normal_follows_its_rules_of_thumb(round, move):
    assert {choose("normal", round.view(0), seed) for seed in range(10)} == {move}


def test_hard_finds_the_run_of_skips_that_goes_out():
    round = holding("QH QC 4C", on="QD", others=["3S"], skip="Q")
    assert choose("hard", round.view(0), seed=1) == "QH"


@pytest.mark.parametrize(("lacked", "move"), [("H", "KH"), ("S", "KS")])
def test_hard_turns_to_the_suit_that_its_opponent_could_not_follow(lacked, move):
    drew = Entry(1, Kind.DREW, count=1, top=Card(f"9{lacked}"), in_force=Suit(lacked))
    history = [drew, Entry(1, Kind.PLAYED, Card("KD"))]
    round = holding("KH KS 4H 4S", on="KD", others=["3C 5C 6C"], history=history)
    assert choose("hard", round.view(0), seed=1) == move


@pytest.mark.parametrize("hand", ["4H QH 9C", "QH 4H 9C"])
def test_hard_sheds_its_dearest_card_when_it_cannot_win(hand):
    """Every card that the other could hold goes on a heart, so they go out whatever is played."""
    seen = [card for card in DECK if card not in ("4H", "QH", "9C", "2H", "KH")]
    round = holding(hand, on=[*seen, "KH"], others=["2H"], deck="", scoring="values")
    assert choose("hard", round.view(0), seed=1) == "QH"


def test_a_seat_that_is_not_to_move_and_an_unknown_level_are_refused():
    round = Round.deal(2, seed=1)
    with pytest.raises(ValueError, match="no move to make"):
        choose("easy", round.view(1), seed=1)
    with pytest.raises(ValueError, match="easy, normal or hard"):
        choose("expert", round.view(0), seed=1)


@pytest.mark.parametrize(
    ("round", "sentences"),
    [
        (holding("8C", on="KH"), "Play the 8 of clubs. It is your last card, so you go out."),
        (holding("4H 9S", on="KH"), "Play the 4 of hearts. It is the only card you can play."),
        (holding("8C 4H 9S", on="KH"), "It saves an eight for when you are stuck."),
        (holding("JC 4H 9S", on="KH", wild="J"), "It saves a jack for when you are stuck."),
        (holding("8C 9S JS 2D", on="KH"), "puts spades in force, where you hold 2 more."),
        (holding("4H 5H 4S", on="KH"), "Play the 5 of hearts. It keeps a pair together"),
        (holding("4H 5H", on="KH"), "It keeps hearts in force, where you hold 1 more."),
        (holding("4H QH", on="KH", skip="Q"), "It makes the next player miss a turn."),
        (holding("4H 8C 9S", on="KH", others=["3S"], scoring="values"), "sheds a card worth 50"),
        (holding("2C 4H", on="2H", owed=2, penalty="stack"), "passes the penalty on, now 4"),
        (holding("4H", on="2H", owed=2, penalty="stack"), "Draw 2. You have no two"),
        (holding("4C", on="KH"), "Draw a card. Nothing in your hand can be played."),
        (holding("4C", on="KH", deck=""), "Pass."),
    ],
)
def test_a_hint_gives_the_reason_that_decided(round, sentences):
    assert sentences in hint(round.view(0))[1]


@seeded(50)
@given(any_position())
def test_a_hint_names_a_legal_move(round):
    move, sentences = hint(round.view(round.turn))
    assert move in round.legal_moves()
    assert (move.card.name if move.card else move.capitalize()) in sentences
