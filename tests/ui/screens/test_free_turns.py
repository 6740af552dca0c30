"""With no referee, a library game that has a dealer's button passes the turn by itself."""

import pytest

from cardtable.session import starts
from cardtable.table.actions.deals import NextDeal
from cardtable.table.chips.bet_actions import Bet, CollectBets
from tests import tables
from tests.driver import DECK, HOLD, PLAY_POINT


def sit(launch, game, options=tables.OPEN_HANDS, **how):
    """North has the button, so East plays first, or in Hold'em for four, West."""
    book = tables.book(game)
    return launch(
        starts.from_book(book, tables.guests(4), seed=1, refereed=False, options=options), **how
    )


def last_card(window):
    return window.cards(window.open_hand).split()[-1]


def test_a_discard_brings_up_the_next_players_cover_and_undo_brings_the_turn_back(launch):
    window = sit(launch, "rummy", None)
    window.lift_cover()
    window.tap(DECK)
    window.drag(last_card(window), to=(850, 420))
    assert window.open_hand == "East"
    window.drag(last_card(window), to=PLAY_POINT)
    assert window.open_hand is None and HOLD in window.labels
    for button, seat in (None, "South"), ("Undo", "East"), ("Redo", "South"):
        if button:
            window.choose(button)
        assert window.open_hand is None
        window.lift_cover()
        assert window.open_hand == seat


def test_a_round_of_betting_goes_round_by_itself_and_back(launch):
    window, order = sit(launch, "texas-holdem"), []
    for button in ("Call", "Fold", "Call", "Check", DECK, "Check", "All in", "Call"):
        order.append(window.open_hand)
        if button == "Call":
            button = ("call", window.pile(window.open_hand).id)
        window.tap(DECK) if button == DECK else window.choose(button)
    assert order == ["West", "North", "East", "South", "West", "East", "South", "West"]
    assert window.open_hand == "East" and "South checked." in map(str, window.session.log)
    for seat in reversed(order):
        window.choose("Undo")
        assert window.open_hand == seat


def test_lying_flat_only_the_seat_whose_turn_it_is_may_check(launch):
    window = sit(launch, "five-card-draw", tables.FLAT)
    for name in ("East", "South"):
        assert window.labels.count("Check") == 1
        window.choose("Check")
        assert str(window.session.log[-1]) == f"{name} checked." and HOLD not in window.labels


def test_a_double_click_on_call_does_not_call_for_the_next_player_too(launch):
    window = sit(launch, "texas-holdem")
    window.tap(window.control(("call", window.pile("West").id)), times=2)
    assert [stack.bet for stack in window.table.pieces.stacks] == [0, 5, 10, 10]


def test_a_bet_that_is_short_of_a_call_keeps_the_turn(launch):
    window = sit(launch, "texas-holdem")
    window.controller.act(Bet(window.pile("West").id, 5))
    assert window.open_hand == "West"


def test_the_key_that_calls_checks_when_there_is_nothing_to_call(launch):
    window = sit(launch, "five-card-draw")
    window.key("c")
    assert str(window.session.log[-1]) == "East checked." and window.open_hand == "South"


def test_collecting_the_bets_starts_again_from_the_buttons_left(launch):
    window = sit(launch, "five-card-draw")
    for action in Bet(window.pile("East").id, 10), CollectBets(window.table.pieces.pots[0].id):
        window.controller.act(action)
    assert window.open_hand == "East"


def test_undo_brings_the_turn_back_at_a_table_that_was_closed(launch):
    window = sit(launch, "rummy", keeps=True)
    window.drag(last_card(window), to=PLAY_POINT)
    window = launch(keeps=True)
    window.choose("Continue")
    window.choose("Undo")
    window.lift_cover()
    assert window.open_hand == "East"


@pytest.mark.parametrize("game", ["plain", "five-card-draw", "crazy-eights"])
def test_no_other_card_laid_down_passes_the_turn(launch, game):
    if game == "plain":
        window = launch(tables.free(["AS 2S", "KS"], "7H", options=tables.OPEN_HANDS))
    elif game == "crazy-eights":
        window = launch(tables.laid_out(game, open_hands=True))
    else:
        window = sit(launch, game)
    seat, held = window.open_hand, window.count(window.open_hand)
    muck = window.places("Muck")
    window.drag(last_card(window), to=window.middle(muck[0]) if muck else PLAY_POINT)
    assert window.open_hand == seat and window.count(seat) == held - 1


def test_a_new_deal_starts_afresh_and_undo_brings_back_the_turn_before_it(launch):
    window = sit(launch, "five-card-draw")
    for _ in range(2):
        window.key("c")
    window.controller.act(NextDeal())
    assert window.open_hand == "South"
    window.choose("Undo")
    assert window.open_hand == "West"
