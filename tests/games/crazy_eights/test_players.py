from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from cardtable.cards import DECK, Card, Suit
from cardtable.engine.levels import LEVELS
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.worth import worth_to
from cardtable.games.crazy_eights.notes import Entry, Kind
from tests.games.crazy_eights.tables import (
    any_position,
    eights,
    holding,
    loaded,
    parts,
    seeded,
    to_move,
    with_hidden_cards_exchanged,
)

DREW_ON_SPADES = Entry(1, Kind.DREW, count=1, top=Card("9S"), in_force=Suit.SPADES)


def choose(level, now, seed):
    return loaded(now).choose(level, to_move(now), seed)


def hint(now):
    return loaded(now).hint(to_move(now))


@seeded(15)
@given(any_position().filter(lambda now: len(now.legal_moves()) > 1))
def test_every_level_moves_legally_and_alike_whatever_the_hidden_cards(now):
    exchanged = with_hidden_cards_exchanged(now, now.actors[0], Random(1))
    for level in LEVELS:
        move = choose(level, now, seed=5)
        assert move in now.legal_moves()
        assert choose(level, exchanged, seed=5) == move


def easy(now):
    return {choose("easy", now, seed) for seed in range(40)}


def test_easy_plays_any_card_that_fits_but_names_a_suit_that_it_holds():
    assert easy(holding("KC 4H 8D 2C", on="KH", must_play=False)) == {"KC", "4H", "8D=C"}


def test_easy_sometimes_overlooks_an_answer_but_never_going_out():
    assert easy(holding("2C 4H", on="2H", owed=2, penalty="stack")) == {"2C", "draw"}
    assert easy(holding("2C", on="2H", owed=2, penalty="stack")) == {"2C"}


@pytest.mark.parametrize(
    ("now", "move"),
    [
        (holding("8C KD 9S", on="KH"), "KD"),
        (holding("8C 9S JS 2D", on="KH"), "8C=S"),
        (holding("KD 4H 9S", on="KH", must_play=False), "4H"),
        (holding("KD KS 9S", on="KH"), "KS"),
        (holding("KD KS 9S 9D", on="2D 3D 4D KH"), "KD"),
        (holding("8C 9S 2D", on="3D 4D 5D KH"), "8C=D"),
        (holding("4H 5H 4C", on="KH"), "5H"),
        (holding("4H 5H", on="5C KH"), "5H"),
        (holding("5H 4H", on="KH"), "5H"),
        (holding("4H KS", on="KH", others=["3C 5C"], history=(DREW_ON_SPADES,)), "KS"),
    ],
)
def test_normal_follows_its_rules_of_thumb(now, move):
    assert {choose("normal", now, seed) for seed in range(10)} == {move}


def test_hard_finds_the_run_of_skips_that_goes_out():
    now = holding("QH QC 4C", on="QD", others=["3S"], skip="Q")
    assert choose("hard", now, seed=1) == "QH"


@pytest.mark.parametrize(("lacked", "move"), [("H", "KH"), ("S", "KS")])
def test_hard_turns_to_the_suit_that_its_opponent_could_not_follow(lacked, move):
    drew = Entry(1, Kind.DREW, count=1, top=Card(f"9{lacked}"), in_force=Suit(lacked))
    history = (drew, Entry(1, Kind.PLAYED, Card("KD")))
    now = holding("KH KS 4H 4S", on="KD", others=["3C 5C 6C"], history=history)
    assert choose("hard", now, seed=1) == move


@pytest.mark.parametrize("hand", ["4H QH 9C", "QH 4H 9C"])
def test_hard_sheds_its_dearest_card_when_it_cannot_win(hand):
    """Every card that the other could hold goes on a heart, so they go out whatever is played."""
    seen = [card for card in DECK if card not in ("4H", "QH", "9C", "2H", "KH")]
    now = holding(hand, on=[*seen, "KH"], others=["2H"], deck="", scoring="values")
    assert choose("hard", now, seed=1) == "QH"


def worths(now, totals):
    """What it is worth to seat 0 that each seat goes out."""
    rules, known = parts(now).rules, replace(to_move(now).state(), totals=totals)
    worth = worth_to(rules, known, 0, Masks(1))
    return [worth([int(seat != out) for seat in range(3)], []) for out in range(3)]


def test_a_round_lost_to_the_leader_of_the_match_is_the_worst():
    now = holding("4H", on="KH")
    assert worths(now, (0, 0, 0)) == pytest.approx([1, 0, 0])
    win, to_leader, to_other = worths(now, (1, 2, 0))
    assert win == 1 > to_other > 0 > to_leader


@pytest.mark.parametrize("scoring", ["cards", "values", "winner"])
def test_so_it_is_when_points_are_scored(scoring):
    now = holding("4H", on="KH", scoring=scoring, target=20)
    win, to_leader, to_other = worths(now, (9, 17, 0) if scoring == "winner" else (9, 7, 15))
    assert win > to_other > to_leader


def test_a_seat_that_is_not_to_move_and_an_unknown_level_are_refused():
    now = eights().deal(seed=1)
    with pytest.raises(ValueError, match="no move to make"):
        eights().choose("easy", now.view(1), seed=1)
    with pytest.raises(ValueError, match="easy, normal, hard or random"):
        choose("expert", now, seed=1)


@pytest.mark.parametrize(
    ("now", "sentences"),
    [
        (holding("8C", on="KH"), "Play the 8 of clubs. It is your last card, so you go out."),
        (holding("4H 9S", on="KH"), "Play the 4 of hearts. It is the only card you can play."),
        (holding("8C 4H 9S", on="KH"), "This saves an eight for when you are stuck"),
        (holding("JS 4H 9S", on="KH", wild="J"), "This saves a jack for when you are stuck"),
        (holding("8C 9S JS 2D", on="KH"), "You have 2 spades to play next."),
        (holding("4H 5H 4C", on="KH"), "Play the 5 of hearts. This saves your fours"),
        (holding("4H 5H", on="KH"), "Stay in hearts: you have another to play next turn."),
        (holding("4H 5H QC", on="5C KH"), "The 5 of hearts is harder to follow than the 4"),
        (
            holding("4H KS", on="KH", others=["3C 5C"], history=(DREW_ON_SPADES,)),
            "Seat 1 drew when spades were wanted, so probably has none.",
        ),
        (holding("4H QH", on="KH", others=["3S 4S 5S"], skip="Q"), "go on to empty your hand"),
        (
            holding("4H 8C 9S", on="KH", others=["3S"], scoring="values"),
            "is about to go out. Left in your hand, the 8 of clubs would count 50 points",
        ),
        (holding("2C 4H", on="2H", owed=2, penalty="stack"), "must draw 4 cards instead of you"),
        (holding("4H", on="2H", owed=2, penalty="stack"), "Draw 2. You have no two"),
        (holding("4C", on="KH"), "Draw a card. Nothing in your hand can be played."),
        (holding("4C", on="KH", deck=""), "Pass."),
    ],
)
def test_a_hint_gives_the_reason_that_decided(now, sentences):
    assert sentences in hint(now)[1]


@seeded(50)
@given(any_position())
def test_a_hint_names_a_legal_move_and_gives_a_fact(now):
    move, sentences = hint(now)
    assert move in now.legal_moves()
    assert (move.cards[0].name if move.cards else move.capitalize()) in sentences
    assert "guesses" not in sentences
