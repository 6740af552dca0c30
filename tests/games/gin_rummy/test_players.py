"""The three levels, and the review's playouts."""

from random import Random

import pytest

from cardtable.cards import DECK, parse_cards
from cardtable.engine.review import move_evaluation
from cardtable.engine.simulation.runs import simulate
from tests.games.gin_rummy.tables import JUNK, MELDS, after, arranged, gin

LEVELS = ("easy", "normal", "hard")


def choice(now, level, seed=0):
    return gin().choose(level, now.view(now.actors[0]), seed)


@pytest.mark.parametrize("level", LEVELS)
def test_everyone_takes_a_card_that_melds_leaves_one_that_does_not_and_goes_gin(level):
    hand = "7S 7H 7D KC KH 2C 4D 9S 5H QD"
    melding = arranged(hand, "AS", upcard="KS")
    takes = sum(choice(melding, level, seed) == "take" for seed in range(10))
    assert 6 <= takes < 10 if level == "easy" else takes == 10
    assert choice(arranged(hand, "AS", upcard="10C"), level) == "pass"
    assert choice(arranged(f"{MELDS} 8S KD"), level) == "knock KD"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_pair_is_kept_though_it_is_the_highest_deadwood(level):
    now = arranged("AC 2C 3C 7S 7H 7D KH KS 9D 4S 5H", "AS", upcard="8D")
    assert choice(now, level) in ("discard 9D", "discard 5H")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_card_like_one_that_they_took_is_held_back(level):
    mine, theirs = "4C 5C 6C 7S 7H 7D KH QS 9S 2H", "9C 2D 3S 5D 6D 8S 10D AH AC 4H"
    for taken, wanted in (("QC", "QS"), ("KD", "KH")):
        deck = [card for card in DECK if card not in f"{mine} {theirs} {taken} AD".split()]
        now = after(arranged(mine, theirs, taken, [*deck, "AD"]), "pass, take, discard 9C, draw")
        assert wanted not in choice(now, level).cards
        assert choice(now, level).cards[0] in ("KH", "QS", "9S")


def able_to_knock(hand, turns=0, totals=(0, 0)):
    """For so many turns, both players have let go whatever they drew."""
    drawn = [*parse_cards("KC QH QC JD JH 9C 10D 8D 9D 6D 5S 5C")[: 2 * turns], "KD"]
    deck = [card for card in DECK if card not in [*f"{hand} {JUNK} KS".split(), *drawn]]
    now = gin().arrange(hands=[hand, JUNK], discards="KS", deck=deck + drawn[::-1], totals=totals)
    moves = ["pass, pass", *(f"draw, discard {card}" for card in drawn[:-1]), "draw"]
    return after(now, ", ".join(moves))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_poor_ten_is_knocked_with_at_once(level):
    assert choice(able_to_knock("9S 10S JS 7S 7H 7D AC 2H 3D 4H"), level) == "knock KD"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_on_the_first_turn_even_a_safe_ace_knocks(level):
    assert choice(able_to_knock(f"{MELDS} AH"), level) == "knock KD"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_safe_ace_waits_for_gin_unless_a_knock_wins_the_match(level, full_effort):
    assert choice(able_to_knock(f"{MELDS} AH", 6), level) == "discard KD"
    assert choice(able_to_knock(f"{MELDS} AH", 6, (99, 90)), level) == "knock KD"


def test_a_hint_to_wait_counts_the_cards_that_make_gin(full_effort):
    words = gin().hint(able_to_knock(f"{MELDS} AH", 6).view(0))[1]
    assert words.endswith("You could knock, but 4 unseen cards would give you gin and its bonus.")


def test_easy_mostly_throws_high_cards_even_from_a_pair():
    now = arranged("AC 2C 3C 7S 7H 7D KH KS 6D 4S 2H", "AS", upcard="8D")
    thrown = [choice(now, "easy", seed).cards[0] for seed in range(40)]
    assert 28 <= sum(card.rank == "K" for card in thrown) < 40


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_draws_when_only_upcards_have_been_taken_for_a_while(level):
    now = arranged("7S 7H 7D KC KH 2C 4D 9S 5H QD", "KS KD AS", upcard="3D").play("pass")
    for card in ("AS", "2C", "3D", "AS", "2C", "3D", "AS", "2C"):
        now = after(now, f"take, discard {card}")
    assert choice(after(now, "take, discard KS"), level) == "draw"


def test_rounds_with_easy_are_short_and_it_loses_them():
    report = simulate(gin()._game, ["normal", "easy"], 40, seed=1)
    assert report.moves < 40 * 40 and report.leads_intervals[0][0] > 0


def test_the_review_calls_breaking_a_meld_instead_of_knocking_a_mistake():
    now = arranged(f"{MELDS} AH KD", JUNK, deck="4C 5C 9C JC QC 2S 3S 5S 6S 4D 6D 8D")
    blunder = next(move for move in now.legal_moves() if move == "discard 10S")
    found = move_evaluation.judge(now._game, now.view(0), blunder)
    assert (found.verdict, found.best.cards) == ("mistake", ("KD",))


def test_the_review_weighs_a_move_that_hard_would_never_try():
    now = arranged("AC 2C 3C 4C AS 2S 3S 4S AH 2H 3H", "KD QD", deck="5C 9C JC QC 5S 6S")
    appraise = now._game.bot.appraiser(now.view(0).state(), 0, Random(1))
    moves = now.legal_moves()
    worths = dict(zip(moves, appraise(moves), strict=True))
    assert len(moves) > 16 and worths["knock 4C"] > worths["discard 2H"]
