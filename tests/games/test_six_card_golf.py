"""The rules of Six-Card Golf, and what its hints know."""

import pytest

from cardtable import load_game
from cardtable.games.six_card_golf.rules import PATIENCE

OURS, THEIRS = "9C | QD | [3H] | [7S] | [AC] | [2D]", "5C | 8H | [9D] | [6H] | [JC] | [7D]"
NEARLY = "9C | KD | 3H | [7S] | AC | 2D"


def arranged(ours=OURS, discards="9S", deck="4S 6C 4C JH", rules=None):
    game = load_game("six-card-golf", rules=rules)
    return game.arrange(layouts=[ours, THEIRS], discards=discards, deck=deck)


@pytest.mark.parametrize(("players", "left"), [(2, 39), (4, 27), (5, 73), (6, 67)])
def test_each_player_turns_up_two_of_six_that_nobody_has_seen(players, left):
    now = load_game("six-card-golf", players=players).deal(seed=1)
    assert len(now.cards("deck")) == left and set(now.view(0).cards("layouts")) == {(None,)}
    assert "two cards face up" in now.refusal("draw").reason
    for seat in range(players):
        assert now.actors == (seat,) and now.play("turn 4").refusal("turn 4")
        now = now.play("turn 4").play("turn 0")
    assert now.actors == (0,) and "Only two" in now.refusal("turn 1").reason


def test_a_drawn_card_is_swapped_in_or_discarded():
    now = arranged().play("draw")
    swapped, discarded = now.play("swap 2"), now.play("discard")
    assert swapped.view(1).cards("layouts", 2) == ("JH",) and swapped.cards("discards")[-1] == "3H"
    assert discarded.cards("discards") == ("9S", "JH")
    assert swapped.actors == discarded.actors == (1,)


def test_a_discard_must_be_used_and_may_go_straight_in():
    now = arranged()
    assert "must be used" in now.play("take").refusal("discard").reason
    assert now.play("take").play("swap 3") == now.play("swap 3")
    assert "no such place" in now.refusal("swap 6").reason


@pytest.mark.parametrize(
    ("cards", "score"),
    [
        ("AC | 2C | KC | JD | QC | 10C", 29),
        ("9C | 5H | 5D | 9H | 3C | 4D", 17),
        ("2C | JD | KC | 2D | QC | KD", 20),
    ],
)
def test_scores(cards, score):
    assert arranged(cards).scores[0] == score


def test_the_others_have_a_last_turn_and_then_all_is_counted():
    now = arranged(NEARLY).play("swap 3")
    assert not now.over
    now = now.play("draw").play("discard")
    assert now.over and now.scores == (2, 45) and now.winners == (0,)
    assert arranged(NEARLY, rules={"last_turn": False}).play("swap 3").over


def test_the_discards_but_the_top_one_become_the_deck():
    now = arranged(discards="4S 6C", deck="JH").play("draw").play("discard")
    assert set(now.cards("deck")) == {"4S", "6C"} and now.cards("discards") == ("JH",)


def test_a_round_ends_though_nobody_uncovers_a_card():
    now = arranged()
    for _ in range(2 * PATIENCE):
        now = now.play("swap 0")
    assert now.over


def test_the_lowest_total_after_nine_rounds_wins():
    game = load_game("six-card-golf")
    match = game.match(seed=2)
    while not match.over:
        now = match.deal()
        while not now.over:
            now = now.play(game.choose("normal", now.view(now.actors[0])))
        match.record(now)
    assert len(match.sheet) == 9 and match.totals[match.winners[0]] == min(match.totals)


def test_a_hint_makes_a_pair_whatever_lies_face_down():
    game = load_game("six-card-golf")
    hints = {game.hint(arranged(NEARLY.replace("7S", card)).view(0)) for card in ("7S", "9H", "KS")}
    ((move, reason),) = hints
    assert move == "swap 3" and reason.endswith("Two nines in a column score 0.")
