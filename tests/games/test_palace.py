"""The rules of Palace, and what its computer players know."""

from random import Random

import pytest

from cardtable import load_game
from cardtable.engine.presentation import Names
from cardtable.games.palace.rules import PATIENCE

NONE = "| |"


def arranged(hands, discards="", palaces=None, rules=None, **zones):
    game = load_game("palace", players=len(hands), rules=rules)
    palaces = palaces or [NONE] * len(hands)
    return game.arrange(hands=hands, discards=discards, palaces=palaces, **zones)


def test_everyone_swaps_at_once_and_play_begins_when_all_are_ready():
    now = load_game("palace", players=3).deal(seed=1)
    new, (under, old) = now.cards("hands", 1)[0], now.cards("palaces", 3)
    assert now.actors == (0, 1, 2) and len(now.cards("deck")) == 25
    assert "Play has not begun" in now.refusal(new, 1).reason
    now = now.play(f"swap {new} {old}", 1)
    assert now.cards("palaces", 3) == (under, new) and old in now.cards("hands", 1)
    now = now.play("ready", 1).play("ready", 0)
    assert now.actors == (2,)
    now = now.play("ready", 2)
    assert now.actors == (0,) and "only before play" in now.refusal("ready").reason


def test_one_rank_goes_on_an_equal_or_lower_and_the_hand_is_refilled():
    now = arranged(["5C 9H 9S", "KD"], "9C", deck="3C 4C 6C")
    assert set(now.legal_moves()) == {"9H", "9S", "9S 9H", "take"}
    assert now.refusal("5C").reason == (
        "A five does not go on a nine: play a nine or higher, or take the pile."
    )
    assert "twice" in now.refusal("9H 9H").reason and "one rank" in now.refusal("5C 9H").reason
    assert set(now.play("9H 9S").cards("hands", 0)) == {"5C", "6C", "4C"}


def test_whoever_takes_the_pile_leaves_the_next_player_to_start():
    now = arranged(["5C", "3D KD"], "4C 9C").play("take")
    assert set(now.cards("hands", 0)) == {"4C", "5C", "9C"} and now.actors == (1,)
    assert "no pile" in now.refusal("take").reason


def test_a_two_goes_on_anything_and_anything_on_it():
    assert "3D" in arranged(["2C 5C", "3D 4D"], "AC").play("2C").legal_moves()


@pytest.mark.parametrize(("pile", "move"), [("AC", "10H"), ("3C 6C 6D", "6H 6S")])
def test_a_ten_or_four_alike_burns_the_pile_and_the_player_goes_again(pile, move):
    now = arranged(["6H 6S 10H 4C", "KD"], pile).play(move)
    assert not now.cards("discards") and now.actors == (0,)
    assert set(now.cards("burnt")) == {*pile.split(), *move.split()}


def test_burning_with_a_last_card_passes_the_turn_on():
    now = arranged(["10H", "KD", "QD"], "AC").play("10H")
    assert now.actors == (1,) and not now.cards("discards")


def test_the_palace_waits_for_the_hand_and_face_down_cards_for_the_face_up():
    palaces = ["[3H] KS | [4H] KH | [5H] 6S", NONE]
    now = arranged(["7C", "8D 3D"], palaces=palaces)
    assert "must wait" in now.refusal("KS").reason
    now = now.play("7C").play("8D")
    assert set(now.legal_moves()) == {"KS", "KH", "KS KH", "KH KS", "take"}
    now = now.play("KH KS").play("take").play("6S")
    assert now.play("8D").legal_moves() == ("flip 0", "flip 1", "flip 2")


@pytest.mark.parametrize(("card", "wins"), [("9H", True), ("2H", True), ("8H", False)])
def test_a_last_card_played_blind_wins_only_if_it_goes(card, wins):
    now = arranged(["", "KD 3D"], "9C", [f"[{card}] | |", NONE])
    assert card not in repr(now.view(0))
    now = now.play("flip 0")
    assert now.over == wins
    assert now.winners == (0,) if wins else set(now.cards("hands", 0)) == {"9C", card}


def test_only_the_last_with_cards_loses():
    now = arranged(["5C", "6C", "3D 7D"]).play("5C")
    assert not now.over and now.play("6C").scores == (1, 1, 0)


def test_a_round_that_goes_nowhere_is_lost_by_the_most_cards():
    now = arranged(["5C 6C", "3D 4D 7D", "8H 9H"])
    for _ in range(PATIENCE):
        assert not now.over
        now = now.play(now.legal_moves()[0]).play("take")
    sizes = list(map(len, now.cards("hands")))
    assert now.over and now.scores == tuple(int(size < max(sizes)) for size in sizes) != (0, 0, 0)


def test_house_rules_for_sevens_and_eights():
    hands, rules = ["4C 8C 9C 10C", "5D 7D KD"], {"sevens": "lower", "eights": "invisible"}
    assert set(arranged(hands, "7H").legal_moves()) == {"8C", "9C", "10C", "take"}
    now = arranged(hands, "7H", rules=rules)
    assert set(now.legal_moves()) == {"4C", "8C", "10C", "take"}
    assert set(now.play("8C").legal_moves()) == {"5D", "7D", "take"}


def test_guesses_keep_the_cards_seen_to_be_picked_up_until_they_are_played():
    now = arranged(["5C 6C JH", "3D 4D"], "KC AC", turn=1).play("take").play("5C")
    for seen, position in ((("KC", "AC"), now), (("AC",), now.play("KC"))):
        game, known = position._game, position.view(0).state()
        guess = game.bot.guesser(known, 0, Random(1))
        assert set.intersection(*(set(guess().hands[1]) for _ in range(20))) == set(seen)
    (told,) = game.advice.revealed(known, 0, Names(("Ann", "Bo")))
    assert str(told.words) == "Bo picked up the ace of clubs."


def test_a_hint_plays_above_what_the_next_player_shows():
    now = arranged(["4C KH", ""], palaces=[NONE, "9D | |"])
    move, reason = load_game("palace", players=2).hint(now.view(0))
    assert move == "KH" and "nothing to play on it" in reason


def test_the_review_counts_being_safe_as_a_whole_win():
    now = arranged(["5C", "6C", "3D 7D"]).play("5C").play("6C")
    assert [now._game.bot.measure(now._state, seat) for seat in range(3)] == [1, 1, 0]
