"""Poker: a story for each rule."""

from random import Random

import pytest

from cardtable import load_game
from cardtable.engine.rules import rounds
from tests.conformance.rounds import NAMES

HANDS = ["AS AH", "KS KH", "QS QH", "7C 2D"]
BOARD = "3C 8D 9S JD 4H"
FIVES = ["AS AH 2C 5D 9D", "KS KH KD 3C 4C"]


def after(*moves, hands=HANDS[:3], board=BOARD, rules=None, game="texas-holdem", **more):
    deck = board.split()[::-1]
    now = load_game(game, len(hands), rules).arrange(hands=hands, deck=deck, **more)
    for move in moves:
        now = now.play(move)
    return now


def checked_down(now):
    while not now.over:
        now = now.play("check" if "check" in now.legal_moves() else "call")
    return now


def outcome(now):
    return now._game.text.outcome(now._state, NAMES)


def test_between_two_the_button_posts_the_small_blind_and_acts_first_then_last():
    now = after(hands=HANDS[:2])
    assert (now.bets, now.actors) == ((10, 5), (1,))
    flop = now.play("call").play("check")
    assert (flop.cards("board"), flop.actors, flop.pots) == (("3C", "8D", "9S"), (0,), (20,))


def test_the_big_blind_may_still_raise():
    assert after("fold", "call").legal_moves() == ("check", "raise 20", "raise 1000")


def test_a_raise_is_at_least_the_last_whatever_the_raiser_has_left():
    now = after("raise 100", "raise 180", stacks=[190, 1000, 1000], rules={"big_blind": 20})
    assert now.legal_moves() == ("fold", "call", "raise 260", "raise 1000")
    assert now.refusal("raise 261") is None


def test_a_short_all_in_reopens_the_betting_only_once_they_add_up_to_a_raise():
    short = after("raise 100", "raise 150", "call", stacks=[150, 1000, 1000])
    assert short.legal_moves() == ("fold", "call")
    assert "less than a full raise" in short.refusal("raise 400").reason
    twice = ("raise 100", "call", "raise 150", "raise 200")
    assert "raise 290" in after(*twice, hands=HANDS, stacks=[150, 200, 1000, 1000]).legal_moves()


def test_pot_limit():
    assert after(rules={"limit": "pot"}).legal_moves()[2:] == ("raise 20", "raise 35")


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "check", "You cannot check when there is a bet to match: call 10, or fold."),
        ((), "raise 19", "A raise must add at least 10: choose from 20 to 1,000."),
        ((), "raise 1001", "You do not have that many chips"),
        ((), "raise -5", "That is not a move"),
        ((), "stand", "That is not a move"),
        (("call", "call"), "fold", "There is no bet to match"),
        (("call", "call"), "call", "There is no bet to match"),
        (("call", "call", "check"), "raise 9", "A bet must be at least 10"),
        (("raise 1000",), "raise 2000", "You have too few chips to raise"),
    ],
)
def test_refusals_name_the_rule(before, move, reason):
    assert after(*before).refusal(move).reason.startswith(reason)


def test_a_low_straight_flush_beats_a_higher_straight():
    now = checked_down(after(hands=["AD 2D", "6C 2S"], board="3D 4D 5D KC QS"))
    assert now.scores == (10, -10)
    assert checked_down(after(hands=["AC 2D", "6C 2S"], board="3D 4D 5H KC QS")).winners == (1,)


def test_all_share_a_pot_when_the_board_plays():
    now = checked_down(after(hands=["2C 3D", "4C 5D", "KH KS"], board="9H 10C JD QS KC"))
    assert (now.winners, now.scores) == ((0, 1, 2), (0, 0, 0))
    assert "each with a straight to the king" in str(outcome(now).detail)


def test_an_odd_chip_goes_to_the_first_winner_after_the_button():
    hands = ["2C 3D", "AS 4D", "AH 5C"]
    assert checked_down(after("call", "fold", hands=hands, board="KH KC QD QS 9C")).scores == (
        -5,
        3,
        2,
    )


def test_once_one_of_two_is_all_in_and_called_the_board_is_dealt_with_no_more_betting():
    now = after("raise 1000", "call", hands=HANDS[:2], stacks=[300, 1000])
    assert now.over and len(now.cards("board")) == 5 and now.stacks == (600, 700)


def test_each_side_pot_goes_to_the_best_of_those_in_it():
    moves = ("raise 300", "call", "call", "call")
    now = after(*moves, hands=HANDS, stacks=[50, 200, 300, 1000])
    assert now.stacks == (200, 450, 200, 700) and now.winners == (0,)
    told = outcome(now)
    assert [(row.seat, len(row.cards), row.won) for row in told.hands] == [
        (0, 5, True),
        (1, 5, True),
        (2, 5, True),
        (3, 5, False),
    ]
    assert str(told.detail).startswith("North won the main pot of 200 with a pair of aces. East")


def test_a_side_pot_is_never_paid_to_a_seat_that_is_not_in_it():
    now = after("raise 200", "call", "call", "raise 100", "fold", stacks=[50, 1000, 1000])
    assert now.stacks == (150, 1100, 800)


def test_a_folded_hand_is_never_shown_and_nor_is_one_that_nobody_called():
    now = checked_down(after("fold"))
    assert [row.seat for row in outcome(now).hands] == [0, 1]
    assert "QS" not in repr(now.view(0)) + repr(outcome(now))
    now = after("raise 30", "fold", "fold")
    assert now.scores == (-5, -10, 15) and not outcome(now).hands
    assert "QS" not in repr(now.view(0))


def test_a_seat_with_no_chips_is_passed_over_and_nobody_has_the_big_blind_twice():
    chance = Random(1)
    for seed in range(12):
        match, last = load_game("texas-holdem", 4, {"chips": 200}).match(seed), None
        while not match.over:
            stacks, now = match.stacks, match.deal()
            state, rules = now._state, now._game.rules
            seats = [(state.dealer + n) % 4 for n in range(1, 5) if stacks[(state.dealer + n) % 4]]
            assert stacks[state.dealer] and last != (last := rules.blinds(state, seats)[1][0])
            dealt = zip(now.cards("hands"), now.cards("shown"), strict=True)
            assert [bool(hand or shown) for hand, shown in dealt] == list(map(bool, stacks))
            while not now.over:
                now = now.play(chance.choice(now.legal_moves()))
            match.record(now)
        assert sorted(match.stacks) == [0, 0, 0, 800] and len(match.winners) == 1


def test_the_stakes_rise_and_say_so():
    game = load_game("texas-holdem", 3, {"rise": 5, "ante": 1})._game
    assert [game.rules.stakes(n) for n in (4, 5, 10, 500)] == [(10, 1), (20, 2), (40, 4), (640, 64)]
    state = rounds.deal(game.rules, rounds.empty(game.rules, number=5))
    assert "risen. The blinds are 10 and 20." in str(game.text.opening(state, NAMES))
    assert rounds.settle(game.rules, state).bets == [10, 20, 0]


@pytest.mark.parametrize("buy_in", [False, True])
def test_a_player_who_is_out_buys_in_if_the_table_allows(buy_in):
    rules = {"buy_in": buy_in}
    match = load_game("texas-holdem", 2, rules).match(1)
    match.record(after("raise 1000", "call", hands=HANDS[:2], rules=rules))
    assert match.over != buy_in
    if buy_in:
        assert match.deal()._state.brought == (2000, 1000)


def draw(*moves, board="AD AC 6H 7H", **more):
    return after(*moves, hands=FIVES, board=board, game="five-card-draw", **more)


def test_five_card_draw_has_an_ante_a_draw_and_two_rounds_of_betting():
    now = draw()
    assert (now.pots, now.legal_moves()) == ((10,), ("check", "raise 10", "raise 995"))
    assert now.refusal("stand").reason.startswith("Cards are changed between")
    now = draw("check", "check")
    assert len(now.legal_moves()) == 1 + 5 + 10 + 10
    assert now.refusal("change 2C 5D 9D AS").reason.startswith("You may change three cards at")
    assert now.refusal("change KS").reason.startswith("That is not your card")
    assert now.refusal("check").reason.startswith("There is no betting during the draw")
    now = now.play("change 2C 9D").play("stand")
    assert "AD" not in repr(now.view(1)) and "2C" not in repr(now.view(1))
    assert now.play("raise 20").play("call").scores == (25, -25)


def test_a_seat_that_is_all_in_still_draws():
    now = draw("raise 995", "call")
    assert now.actors == (0,) and now.play("change 2C 9D").play("stand").stacks == (2000, 0)


def test_a_short_deck_is_made_up_from_the_muck_but_not_from_ones_own_cards():
    now = draw("check", "check", "change 2C 5D 9D", "change 3C 4C", board="AD AC 6H")
    assert len(set(now.cards("hands", 1)) & {"2C", "5D", "9D"}) == 2
