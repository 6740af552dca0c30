"""Hints and their reasons, and what Hard works from."""

from random import Random

import pytest

from cardtable.engine.position import LoadedGame
from tests.games.tricks.tables import NAMES, after, arranged, dealt, inside, played_at_random, seen

A_TRICK = ["10C JC QC KC"]
NEARLY_A_MOON = ["", "QS 2H 3H 4H 5H 6H 7H 8H"]
JACK = {"jack_of_diamonds": True}


def normal(now, totals=None):
    """Normal's move, and the reason for it."""
    game, known = seen(now, seat := now.actors[0])
    known.totals = totals or known.totals
    move, why = game.advice.suggest(known, seat)
    return move, str(game.advice.reason(known, seat, move, why, NAMES))


def holding(hand, trick, won=A_TRICK, **rules):
    """The seat to play holds this hand. The others hold twos, which no case here uses."""
    hands = ["2C", "2D", "2S"]
    hands.insert(len(trick.split()), hand)
    return arranged(*hands, trick=trick, won=won, **rules)


def guesses(now, seat):
    game, known = seen(now, seat)
    guess = game.bot.guesser(known, seat, Random(1))
    return [guess() for _ in range(20)]


@pytest.mark.parametrize(
    ("hand", "trick", "rules", "card", "reason"),
    [
        ("3S JS 3D", "", {}, "JS", "forces out the queen"),
        ("3S QS 4D KD 5D", "", {}, "KD", "good time to get rid of a high one"),
        ("3S QS", "KS", {}, "QS", "someone else takes the queen"),
        ("JS QS", "4S", {}, "JS", "good time to get rid of a high one"),
        ("3S AS", "4S", {}, "3S", "queen of spades could still fall"),
        ("3D 8D AD", "9D 9H", {}, "8D", "someone else takes the trick’s 1 point"),
        ("3D AD", "9D 4D 5D", {}, "AD", "You play last"),
        ("5H AH", "4H", {}, "5H", "a later player may beat this"),
        ("8H AH", "4H 5H 6H", {}, "AH", "get rid of your highest"),
        ("QS AS AH", "9D", {}, "QS", "gives 13 points"),
        ("AS 3H", "9D", {}, "AS", "could win you the queen"),
        ("3H KH 4C", "9D", {}, "KH", "gives 1 point"),
        ("3D AD", "JD", JACK, "AD", "jack of diamonds"),
        ("JD AC", "9S", JACK, "AC", "a card that could win a trick"),
        ("9H AH", "10H QH", {"won": NEARLY_A_MOON}, "AH", "stops them shooting the moon"),
        ("9H AH", "10H QH", {"won": NEARLY_A_MOON, "moon": "off"}, "9H", "It cannot win"),
        ("AH 4C KC", "3D AD", {"won": NEARLY_A_MOON}, "4C", "so give no more"),
    ],
)
def test_rules_of_thumb(hand, trick, rules, card, reason):
    move, words = normal(holding(hand, trick, **rules))
    assert move == card
    assert reason in words


GUARDED = "QS 3S 4S 5S 9C 3H"


@pytest.mark.parametrize(
    ("totals", "queen", "reason"),
    [
        ((0, 0, 0, 0), True, "gives 13 points"),
        ((90, 50, 40, 60), False, "close to 100: the queen of spades could end the match"),
        ((90, 30, 40, 60), True, "gives 13 points"),
        ((70, 50, 20, 60), False, "Bob is winning the match, so save the queen"),
        ((20, 50, 70, 60), True, "winning the match, and this trick so far: give them 13"),
    ],
)
def test_normal_gives_the_queen_by_the_match_score(totals, queen, reason):
    move, words = normal(holding(GUARDED, "AD"), totals)
    assert (move == "QS") == queen
    assert reason in words


def test_high_spades_are_passed_unless_well_guarded():
    others = ("2C 3C 4C", "5C 6C 7C")
    move, words = normal(arranged("QS AS 2S AH 2H 3H 4D 3D", *others, passing="left"))
    assert {"QS", "AS"} < set(move.cards) and "so few low spades" in words
    guarded = arranged("QS 2S 3S 4S 5S 6S KC KD QD", *others, passing="left")
    assert set(normal(guarded)[0].cards) == {"KC", "KD", "QD"}


def test_the_order_of_a_hand_changes_no_choice():
    for now in played_at_random(dealt(4), 4):
        seat = now.actors[0]
        game, known = seen(now, seat)
        before = (
            game.advice.suggest(known, seat),
            game.bot.candidates(known, seat),
            game.rules.moves(known, seat),
        )
        known.hands[seat].reverse()
        assert (game.advice.suggest(known, seat), game.bot.candidates(known, seat)) == before[:2]
        assert game.rules.moves(known, seat) == before[2]


@pytest.mark.long
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
def test_each_level_takes_fewer_points_than_the_one_below(better, worse):
    game, lead = LoadedGame(inside(dealt())[0]), 0
    for seed in range(40):
        now = dealt(seed // 2, number=seed // 2)
        while not now.over:
            level = worse if (now.actors[0] + seed) % 2 else better
            now = now.play(
                game.choose(level, now.view(now.actors[0]), seed + len(now.cards("trick")))
            )
        lead += sum(n if (seat + seed) % 2 else -n for seat, n in enumerate(now.scores)) / 80
    assert lead > 1.5


def test_normal_finishes_a_moon_that_is_nearly_shot():
    won = ["QS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH"]
    now = arranged("AH KH AC 2D", "2C 3C 4C 3D", "5C 6C 7C 4D", "8C 9C 10C 5D", won=won)
    while not now.over:
        now = now.play(normal(now)[0])
    assert now.scores == (0, 26, 26, 26)


@pytest.mark.parametrize(("won", "card"), [(NEARLY_A_MOON, "10H"), (["", "QS", "2H 3H 4H"], "KH")])
def test_normal_keeps_its_highest_heart_only_to_stop_a_moon(won, card):
    now = arranged("2D 3D 4D 2C", "AD AH 9H 3C", "5D 10H KH 4C", "6D 7D JH 5C", won=won)
    assert normal(after(now, "2D AD 5D 6D AH"))[0] == card


def test_normal_takes_the_queen_with_a_hand_that_can_shoot_the_moon():
    hands = "3C 2D 3D 4D 2H", "QS 5D 6D 7D 3H", "5C 8D 9D 10D 4H", "4C AC KC AH KH"
    assert normal(after(arranged(*hands, won=["2C 6C 7C 8C"]), "3C QS 5C"))[0] in ("AC", "KC")


def test_hard_tries_one_of_each_run_of_equal_cards():
    game, known = seen(holding("3S 4S 6S 8S JS QS", "", won=["5S 3C 4C 5C"]), 0)
    assert sorted(game.bot.candidates(known, 0)) == ["6S", "8S", "JS", "QS"]


def test_hard_tries_a_dozen_passes_with_normals_first():
    game, known = seen(dealt(), 0)
    passes = game.bot.candidates(known, 0)
    assert 10 <= len(passes) <= 16 and passes[0] == game.advice.suggest(known, 0)[0]


@pytest.mark.parametrize(
    ("hands", "won", "moves", "suits"),
    [
        (("2C 8D", "3D 4D", "3C 4C"), None, "2C 3D", "DHS"),
        (("2C 8D", "3H 4H", "3C 4C"), None, "2C 3H", "HS"),
        (("2C 8D", "QS 4H", "3C 4C"), None, "2C QS", "H"),
        (("2C 8D 2S", "AC 3H 4H", "3C 4C 5C"), ["7C 8C 9C"], "2C AC 3C 3H", "H"),
    ],
)
def test_guesses_keep_to_what_a_play_has_shown(hands, won, moves, suits):
    now = after(arranged(*hands, won=won), moves)
    assert {card.suit for state in guesses(now, 2) for card in state.hands[1]} == set(suits)


def test_guesses_put_passed_cards_where_they_went():
    now = list(played_at_random(dealt(), 1))[4]
    passed = set(inside(now)[1].notes.passes[0].cards)
    assert all(passed <= set(state.hands[1]) for state in guesses(now, 0))


def test_guesses_fill_in_the_choices_made_in_secret():
    now = dealt()
    for state in guesses(now.play(now.legal_moves()[0]), 1):
        (chosen,) = state.notes.passes
        assert len(set(chosen.cards) & set(state.hands[0])) == 3
