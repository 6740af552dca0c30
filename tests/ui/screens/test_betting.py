"""Betting under the referee, by mouse, finger and keys."""

from itertools import combinations

import pytest

from cardtable.session.session import TableOptions
from cardtable.table.chips.bet_actions import AllIn, CallBet
from cardtable.ui.table.pieces.places import Kind, Token
from tests import tables
from tests.referee.test_chips import carry_on, holdem
from tests.waiting import until

long = pytest.mark.long


def wait_for_a_person(window):
    while not (now := window.session.round).over and not any(
        window.table.seat(seat).person for seat in now.actors
    ):
        window.step(0.5)
    window.settle()


@pytest.fixture
def sit(launch):
    """In Hold'em for two, the second seat acts first. Here it is the person's."""

    def sit(game="texas-holdem", players=2, computers=(0,), flat=False, **how):
        session = tables.dealt(game, players, computers, options=TableOptions(flat=flat))
        window = launch(session, **how)
        wait_for_a_person(window)
        return window

    return sit


def chips_of(window, name):
    cells = window.stage.screen.pointers.pieces.places.cells
    return cells[Token(Kind.STACK, window.pile(name).id)].on_screen.center


def moves(window):
    return [turn.move for turn in window.session.snapshot.referee.record.turns]


def test_only_the_legal_acts_are_offered_and_any_amount_can_be_typed(sit):
    window = sit()
    assert window.labels[:3] == ["Fold", "Call 5", "Raise"] and "Check" not in window.labels
    window.choose("Raise")
    window.type("19")
    window.key("return")
    assert "Raise to 20–1,000" in window.words and not moves(window)
    window.key("backspace", "backspace")
    window.type("73")
    window.choose("Raise to 73")
    assert moves(window)[0] == "raise 73"


@long
@pytest.mark.parametrize("size", [(800, 600), (800, 1280)])
def test_a_finger_raises_by_a_usual_amount_from_its_own_chips(sit, size):
    window = sit(by="finger", size=size)
    window.tap(chips_of(window, "North"))
    assert "Those are not your chips" in window.words
    window.tap(chips_of(window, "East"))
    window.choose("Pot")
    assert moves(window)[0] == "raise 30"


@long
@pytest.mark.parametrize(("key", "move"), [("c", "call"), ("a", "raise 1000"), ("x", "fold")])
def test_the_free_tables_keys_bet(sit, key, move):
    window = sit()
    window.key(key)
    assert moves(window) == [move]


@long
def test_a_pot_cannot_be_dragged_to_a_seat(sit):
    window = sit()
    pot = Token(Kind.PIECE, window.table.pieces.pots[0].id)
    window.drag(window.stage.screen.pointers.pieces.places.cells[pot].on_screen.center, "East")
    assert "The referee handles the chips" in window.words


@long
def test_a_folded_hand_needs_no_panel_and_enter_deals_the_next(sit):
    window = sit()
    window.choose("Fold")
    wait_for_a_person(window)
    window.wait(3)
    assert not window.stage.panels and window.focus == "Next hand"
    window.key("return")
    assert window.session.round.state.number == 1 and not window.session.round.over


@long
def test_lying_flat_a_seat_bets_without_peeking(sit):
    window = sit(computers=(), flat=True, by="finger")
    window.choose("Raise")
    window.choose("All in")
    window.choose("Call 990")
    wait_for_a_person(window)
    assert moves(window) == ["raise 1000", "call"] and window.session.round.over


@long
def test_against_the_house_one_tap_bets_and_enter_bets_the_same_again(sit):
    window = sit("blackjack", 1, ())
    window.choose("50")
    while wait_for_a_person(window) or not window.session.round.over:
        window.choose("Stand")
    window.choose("Next round")
    window.key("return")
    assert moves(window) == ["bet 50"]


@long
def test_a_hint_fills_in_its_amount(launch):
    window = launch(tables.arranged("texas-holdem", computers=(0,), hands=["7C 2D", "AS AH"]))
    wait_for_a_person(window)
    window.key("h")
    window.wait(0.5)
    advised = window.controller.selection.hinted.answer
    window.key("return", "return")
    assert moves(window) == [f"raise {advised}"]


@long
def test_a_second_press_does_not_bet_for_the_next_person(sit):
    window = sit(computers=())
    window.lift_cover()
    window.key("c", "c")
    assert moves(window) == ["call"] and "That hand is covered" in window.words


@long
@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_six_pots_cover_neither_each_other_nor_the_board(launch, size):
    session = holdem(8, 100, 200, 300, 400, 500, 600, 3000, 3000)
    while not carry_on(session).round.state.notes.street:
        seat = session.round.actors[0]
        short = session.snapshot.table.pieces.stack(seat).chips < 2000
        session.act((AllIn if short else CallBet)(seat), seat)
    window = launch(session, size)
    cells, layout = window.stage.screen.pointers.pieces.places.cells, window.controller.layout
    rects = [cells[Token(Kind.PIECE, pot.id)].on_screen for pot in window.table.pieces.pots]
    assert len(rects) == 6 and "Side pot 5" in window.words
    rects.append(layout.room_of(window.places("Board")[0].id))
    assert not any(one.inflate(-1, -1).colliderect(other) for one, other in combinations(rects, 2))


@long
def test_the_statistics_add_up_the_chips(sit):
    window = sit(keeps=True)
    window.choose("Fold")
    wait_for_a_person(window)
    window.choose("Menu")
    window.choose("Statistics…")
    until(lambda: window.step() or "Down 5 chips in all." in window.words)
