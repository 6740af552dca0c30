"""Normal, Hard, the hints and the review, with special cards."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from cardtable.engine.presentation import Names
from cardtable.engine.review.move_evaluation import Verdict, judge
from cardtable.engine.whereabouts import whereabouts
from cardtable.games.crazy_eights.bot.candidates import MOST
from cardtable.games.crazy_eights.notes import Glimpse
from tests.games.crazy_eights import tables
from tests.games.crazy_eights.members import positions
from tests.games.crazy_eights.tables import (
    after,
    loaded,
    noted,
    parts,
    to_move,
    with_hidden_cards_exchanged,
)

FIVE, FOUR = "3S 4S 5S 6S 9S", "3D 4D 5D 6D"
STACK, SETS = dict(penalty="stack"), dict(several="same-rank")
holding = partial(tables.holding, deck="10C 10D 10S")


def choices(now):
    """What Normal and Hard play."""
    return {loaded(now).choose(level, to_move(now), seed=1) for level in ("normal", "hard")}


def hint(now):
    return loaded(now).hint(to_move(now))


def test_an_answer_to_a_penalty_is_kept_while_another_card_fits():
    now = holding("2H 4H 9C JC", on="KH", others=[FIVE, FOUR], **STACK)
    assert hint(now)[0] == "4H"
    assert "Keep the 2 of hearts to answer a penalty." in hint(now)[1]


def test_hard_keeps_its_answer_from_a_player_known_to_hold_a_penalty():
    now = holding("JH 4H 9H", on="KH", others=["2H 3D 5D"], cancel="JH", **STACK)
    assert "JH" not in choices(noted(now, glimpses=(Glimpse(0, 1, now.cards("hands", 1)),)))


def test_an_answer_is_not_kept_once_no_penalty_can_come():
    now = holding("2H 4H 9C JC", on="2C 2D 2S KH", others=[FIVE, FOUR], **STACK)
    assert hint(now)[0] == "2H"


@pytest.mark.parametrize(
    ("hand", "rules", "words"),
    [
        ("4H 9C JC 2H", STACK, "This makes seat 1 draw 2 cards"),
        ("4H QH", dict(skip="Q"), "This makes seat 1 miss a turn"),
        ("4H AH", dict(reverse="A"), "This turns play the other way"),
    ],
)
def test_a_player_about_to_go_out_is_attacked_and_the_hint_says_so(hand, rules, words):
    now = holding(hand, on="KH", others=["3S", FOUR], **rules)
    assert choices(now) == {hand.split()[-1]}
    assert f"Seat 1 is about to go out. {words}." in hint(now)[1]


def test_even_a_joker_is_spent_on_an_attack():
    rules = dict(jokers=True, penalty_cards="joker=5", **STACK)
    assert hint(holding("4H JOKER-R 9C", on="KH", others=[FIVE], **rules))[0] == "4H"
    assert "JOKER-R=" in hint(holding("4H JOKER-R 9C", on="KH", others=["3S"], **rules))[0]


def test_play_is_not_turned_towards_a_player_about_to_go_out():
    now = holding("AH 4H 9C", on="KH", others=[FOUR, "3S"], reverse="A")
    assert loaded(now).choose("normal", to_move(now)) == "4H"


@pytest.mark.parametrize(("hand", "move"), [("4H 8C", "8C=H"), ("4H QH", "QH"), ("QH 4H", "QH")])
def test_nobody_is_stranded_on_a_forbidden_last_card(hand, move):
    now = holding(hand, on="KH", others=[FOUR], not_last="8 Q")
    assert choices(now) == {move}
    assert "the 4 of hearts, which you are allowed to go out on" in hint(now)[1]


def test_the_review_finds_that_being_stranded_was_a_mistake():
    now = holding("4H QH", on="KH", others=[FOUR], not_last="Q")
    stranding, _ = now.legal_moves()
    found = judge(parts(now), to_move(now), stranding)
    assert (found.verdict, found.best) == (Verdict.MISTAKE, "QH")


@pytest.mark.parametrize("suit", "CDHS")
def test_a_win_that_needs_a_lucky_new_hand_is_not_called_certain(suit):
    now = holding(f"J{suit}", on=f"K{suit}", others=[FOUR], deck="10C", countdown=True, skip="J")
    view = to_move(noted(now, counts=(2, 8)))
    assert not parts(now).bot.proved(view.state(), 0, view.legal_moves)


def test_a_set_ends_on_the_suit_that_can_be_followed():
    now = holding("7H 7S 7D 9S JS", on="KH", others=[FOUR], **SETS)
    assert hint(now)[0] == "7H 7D 7S"
    assert "You get rid of 3 cards at once." in hint(now)[1]


def test_normal_does_not_lengthen_a_run_with_a_wild():
    now = holding("6H 7H 8H 2C JS", on="KH", others=[FIVE], several="runs")
    assert set(loaded(now).choose("normal", to_move(now)).cards) == {"6H", "7H"}


def test_a_player_at_match_point_is_named_as_such():
    now = holding("4H 9C 2H", on="KH", others=["3S"], **STACK)
    known = replace(to_move(now).state(), totals=(0, 2))
    move, _ = parts(now).advice.suggest(known, 0)
    reason = parts(now).advice.reason_for(known, 0, move, None, Names(("Ann", "Bob")))
    assert str(reason) == "Bob is about to go out and win the match. This makes Bob draw 2 cards."


def test_a_set_that_goes_out_is_played_though_it_is_wild():
    assert {len(move.cards) for move in choices(holding("8C 8D", on="KH", **SETS))} == {2}


def test_hard_tries_few_of_the_many_orders_of_a_set():
    now = holding("7H 7S 7D 7C 6H 5H 8S 8D 9C", on="7H", decks=2, several="runs")
    assert len(now.legal_moves()) > 80
    assert 2 < len(parts(now).bot.candidates(to_move(now).state(), 0)) <= MOST


def test_a_swap_is_made_with_the_shortest_hand_and_not_for_a_longer_one():
    assert choices(holding("7H 4H 9C JC QC", on="KH", others=[FIVE, "3D"], swap="7")) == {"7H=2"}
    assert choices(holding("7H 4H", on="KH", others=[FIVE], swap="7")) == {"4H"}
    assert choices(holding("7H 4C", on="KH", others=[FIVE], swap="7", must_play=False)) == {"draw"}


@pytest.mark.parametrize(("given", "move"), [("3C 4C 5H", "5S"), ("3S 4S 5H", "5C")])
def test_the_cards_given_away_in_a_swap_are_remembered(given, move):
    now = holding(f"7H {given}", on="KH", others=["5C 5S 9C 9S"], swap="7", deck="JD")
    now = after(now, "7H=1", "5H")
    assert choices(now) == {move}
    assert "None of the cards that you know" in hint(now)[1]
    assert sorted(whereabouts(parts(now), to_move(now).state(), 0).hands[1]) == given.split()[:2]


@pytest.mark.parametrize("seeds", [range(10), pytest.param(range(10, 80), marks=pytest.mark.long)])
def test_in_any_member_moves_are_legal_and_owe_nothing_to_hidden_cards(seeds):
    for now in positions(seeds, each=3):
        game, seat = parts(now), now.actors[0]
        known = to_move(now).state()
        assert game.advice.suggest(known, seat)[0] in now.legal_moves()
        assert game.bot.best(known, seat, Random(1), share=0.02) in now.legal_moves()
        assert hint(with_hidden_cards_exchanged(now, seat, Random(1))) == hint(now)
