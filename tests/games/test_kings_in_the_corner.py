"""Kings in the Corner: building, corners, whole piles, and the two ways that a round ends."""

import pytest

from cardtable import load_game
from cardtable.engine.rules import Asker, rounds

SIDES = ["9S", "8D 7C", "KH", "AD"]


def arranged(hands=("KS 8H 3C", "2D 4S"), rules=None, sides=SIDES, **more):
    game = load_game("kings-in-the-corner", players=len(hands), rules=rules)
    return game.arrange(hands=hands, sides=sides, **more)


def test_a_turn_starts_with_a_draw_that_only_its_player_sees():
    now = arranged(deck="5H 6H")
    assert "6H" in now.cards("hands", 0) and now.view(1).notes.drawn is None
    assert now.play("8H>s0").actors == (0,)
    assert "5H" in now.play("done").cards("hands", 1)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (
            "3C>s0",
            "does not go on the 9 of spades: that takes the 8 of diamonds or the 8 of hearts",
        ),
        ("3C>s3", "Nothing goes on an ace"),
        ("8H>c0", "Only a king can start a corner"),
        ("s1>c0", "Only a king can start a corner"),
        ("s0>s1", "The 9 of spades does not go on the 7 of clubs"),
        ("2D>s0", "That is not your card"),
        ("8H>s4", "There is no such pile"),
    ],
)
def test_refusals_name_the_rule(move, why):
    assert why in arranged().refusal(move).reason


def test_a_side_moves_whole_and_only_a_hand_fills_the_gap():
    now = arranged().play("s1>s0")
    assert now.cards("sides")[:2] == (("9S", "8D", "7C"), ())
    assert now.refusal("s3>s1").reason.startswith("An empty side is filled from your hand")
    assert now.refusal("s1>s0").reason.startswith("That side is empty")
    assert now.play("3C>s1").play("s2>c3").cards("corners", 3) == ("KH",)


def test_going_out_ends_the_round_and_a_king_costs_ten():
    now = arranged(["8H", "KD 9C 2H"]).play("8H>s0")
    assert (now.over, now.scores, now.winners) == (True, (0, 12), (0,))


def test_with_no_deck_the_round_ends_once_everybody_has_passed_without_playing():
    now = arranged().play("done").play("s1>s0").play("done").play("done")
    assert not now.over
    assert now.play("done").over and now.play("done").scores == (12, 2)


def test_a_house_rule_has_kings_played_at_once():
    now = arranged(rules={"kings_at_once": True})
    assert now.refusal("done").reason.startswith("A king must be played")
    assert now.play("KS>c0").refusal("done") is None


@pytest.mark.parametrize("piles", [{"sides": ["9S 8C"]}, {"corners": ["QH"]}])
def test_the_referee_takes_up_only_piles_that_were_built_by_the_rules(piles):
    now = arranged(**piles)
    with pytest.raises(ValueError, match=r"out of order|Only a king"):
        rounds.resume(now._game.rules, now._state, Asker(lambda question: "0"))


def test_a_hint_fills_a_gap_with_the_card_that_others_can_follow(full_effort):
    now = arranged(["JC 5H 4S 3D", "2C 4D"], sides=["", "AS", "AH", "QH"], deck="9S 9H 10S 10H 2S")
    move, why = load_game("kings-in-the-corner").hint(now.play("JC>s3").view(0))
    assert move == "5H>s0" and "the 4 of spades can go on it" in why
