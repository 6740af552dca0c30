"""Blackjack's bets, plays and payments."""

import pytest

from cardtable import load_game
from tests.games.blackjack.tables import dealt, played


@pytest.mark.parametrize(
    ("hand", "house", "draws", "moves", "rules", "won"),
    [
        ("10H 9S", "10D 8C", "", "stand", {}, 10),
        ("10H 8S", "10D 8C", "", "stand", {}, 0),
        ("10H 7S", "10D 8C", "", "stand", {}, -10),
        ("10H 2S", "10D 6C", "6H", "stand", {}, 10),
        ("10H 6S", "10D 6C", "6H KS", "hit", {}, -10),
        ("5H 6S", "10D 8C", "9H", "double", {}, 20),
        ("5H 6S", "10D 8C", "2H", "double", {}, -20),
        ("10H 8S", "AD 6C", "3H", "stand", {}, 10),
        ("10H 8S", "AD 6C", "3H", "stand", {"soft_17": "hit"}, -10),
        ("10H 8S", "10D 7C", "3H", "stand", {"soft_17": "hit"}, 10),
        ("10H 6S", "9D KC", "", "surrender", {"surrender": True}, -5),
        # A split ace that gets a king has 21, and is paid even money.
        ("AH AS", "10D 9C", "KH 8D", "split", {}, 10),
        # One split hand busts, and the other ties.
        ("9H 9S", "10D 9C", "5H KS 10C", "split, hit, stand", {}, -10),
        ("8H 8S", "10D 7C", "3H KS 10C", "split, double, stand", {}, 30),
    ],
)
def test_a_hand_is_paid(hand, house, draws, moves, rules, won):
    end = played(dealt(hand, house, draws, **rules), moves)
    assert end.over and end.scores == (won,) and end.stacks == (500 + won,) and end.bets == (0,)
    assert end.winners == ((0,) if won > 0 else ())


@pytest.mark.parametrize(
    ("hand", "house", "rules", "won"),
    [
        ("AH KS", "10D 6C", {}, 15),
        ("AH KS", "10D 6C", {"pays": "6-to-5"}, 12),
        ("AH KS", "AD QC", {}, 0),
        ("5H 6S", "QD AC", {"surrender": True}, -10),
    ],
)
def test_a_blackjack_settles_the_hand_before_anyone_plays(hand, house, rules, won):
    end = dealt(hand, house, **rules)
    assert end.over and end.scores == (won,) and len(end.cards("house")) == 2


@pytest.mark.parametrize(
    ("position", "before", "move", "reason"),
    [
        (dict(hand="8H 8S", stack=19), "", "split", "too few chips"),
        (dict(hand="5H 6S", stack=19), "", "double", "too few chips"),
        (dict(hand="2H 2S", draws="2D"), "hit", "split", "first two cards"),
        (dict(hand="2H 3S", draws="5D"), "hit", "double", "first two cards"),
        (dict(hand="8H 9S"), "", "split", "one value"),
        (dict(hand="8H 8S", draws="8D 8C 8H"), "split, split, split", "split", "four hands"),
        (dict(hand="AH 6S", double="9-to-11"), "", "double", "9, 10 or 11"),
        (dict(hand="8H 8S", draws="3D", double_after_split=False), "split", "double", "a split"),
        (dict(hand="8H 8S", draws="7D", surrender=True), "split", "surrender", "a split"),
        (dict(hand="10H 6S"), "", "surrender", "no surrender"),
        (dict(hand="10H 6S"), "", "bet 10", "before the deal"),
    ],
)
def test_a_refusal_names_the_rule(position, before, move, reason):
    now = dealt(house="10D 7C", **position)
    now = played(now, before) if before else now
    assert move not in now.legal_moves() and reason in now.refusal(move).reason


def test_aces_are_split_once_and_get_one_card():
    end = dealt("AH AS", "10D 7C", "AD 2C").play("split")
    assert end.over and end.cards("hands")[:3] == (("AH", "AD"), ("AS", "2C"), ())


def test_any_two_ten_point_cards_are_a_pair():
    assert "split" in dealt("KH 10S", "10D 7C").legal_moves()


def test_bets_are_even_numbers_from_10_to_100_and_come_before_the_cards():
    now = load_game("blackjack", 2).deal(1)
    assert now.legal_moves() == ("bet 10", "bet 100") and len(now.cards("deck")) == 312
    assert all(now.refusal(move) for move in ("bet 8", "bet 15", "bet 102", "hit"))
    now = now.play("bet 36")
    assert (now.actors, now.bets, now.stacks, now.cards("house")) == ((1,), (36, 0), (464, 500), ())


def test_a_seat_with_no_chips_is_dealt_out_and_a_short_one_bets_all():
    game = load_game("blackjack", 3)
    now = game.arrange(deck="2C 2D 2H 2S 10D 10H 9S 8C 9H 10S", stacks=[0, 5, 31])
    assert now.actors == (1,) and now.legal_moves() == ("bet 5",)
    assert now.play("bet 5").legal_moves() == ("bet 10", "bet 30")
    assert played(now, "bet 5, bet 30, stand, stand").scores == (0, 5, 30)


def test_the_hole_card_changes_nothing_that_a_seat_is_told():
    game = load_game("blackjack", 1)
    views = [dealt("10H 6S", f"{hole} 10D").view(0) for hole in ("2C", "KH")]
    assert views[0] == views[1] and views[0].cards("house") == (None, "10D")
    assert game.hint(views[0]) == game.hint(views[1])


def test_a_match_is_ten_rounds_and_carries_the_stacks():
    game = load_game("blackjack", 2)
    match = game.match(3)
    while not match.over:
        now = match.deal()
        while not now.over:
            now = now.play(game.choose("easy", now.view(now.actors[0])))
        match.record(now)
    assert len(match.sheet) == 10 and match.stacks == tuple(500 + n for n in match.totals)
