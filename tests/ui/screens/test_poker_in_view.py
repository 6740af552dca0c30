"""What a hand of poker leaves to be read: names of hands, totals, the muck and the review."""

import pytest

from cardtable.engine.presentation import Names
from cardtable.referee.layout.diagram import diagram_of
from cardtable.session.session import TableOptions
from cardtable.ui.scene import marks
from tests import tables

long = pytest.mark.long
HANDS = ["QS JD", "AH 9H", "3C 4D", "8S 8C", "KS 6D", "10C 9D", "AS 3D", "KC JS"]


def holdem(players, **options):
    hands, options = HANDS[:players], TableOptions(**options)
    return tables.arranged("texas-holdem", options=options, hands=hands, deck="5H 2C 2H 7H QD")


def called_down(window):
    while not window.session.round.over:
        window.key("c")
        window.wait(1)
    window.wait(3)
    return window


def test_the_review_keeps_shown_hands_in_view_and_a_folded_one_hidden():
    now = holdem(3).round
    state = now.state.copy()
    state.piles["muck"][0] += state.hands[2]
    state.hands[2].clear()
    for seat in (0, 1):
        state.piles["shown"][seat] += state.hands[seat]
        state.hands[seat].clear()
    diagram = diagram_of(now.game, [state], 0, Names("ABC"), False, None)
    assert [hand.cards for hand in diagram.hands] == [*map(tuple, now.state.hands[:2]), ()]
    assert [str(heap.caption) for heap in diagram.heaps] == ["46 cards"]


@long
def test_totals_in_the_result_have_their_thousands_marked(launch):
    window = called_down(launch(holdem(2, open_hands=True)))
    assert "1,010" in window.words and "1010" not in window.words


@long
def test_a_shown_hand_behind_its_plate_is_named_on_the_plate(launch):
    window = called_down(launch(holdem(8, open_hands=True), size=(800, 600)))
    window.key("escape")
    assert any(bed.tucked for bed in window.controller.layout.plan.beds.values())
    assert "Flush" in window.words and window.words.count("Two pairs") == 2


@long
def test_with_the_referee_off_the_muck_lies_clear_of_the_board(launch):
    window = launch(holdem(3, open_hands=True))
    window.wait(2)
    window.choose("Fold")
    window.choose("Referee")
    layout = window.controller.layout
    muck, board = (
        next(
            pile
            for pile in window.controller.view.heaps
            if str(marks.label(window.controller.view, pile)) == label
        )
        for label in ("Muck", "Board")
    )
    assert len(muck.cards) == 2 and layout.area.contains(layout.base(muck).bounds())
    assert not layout.base(muck).bounds().colliderect(layout.room_of(board.id))


@long
def test_the_big_blind_raises_though_it_owes_nothing(launch):
    window = launch(holdem(2, open_hands=True))
    window.wait(2)
    window.choose("Call 5")
    window.wait(1)
    window.choose("Raise")
    assert "Raise to 20–1,000" in window.words
    window.type("30")
    assert "Raise to 30" in window.labels


@long
def test_a_peek_strip_names_the_hand_once(launch):
    window = launch(holdem(2, flat=True), by="finger")
    window.wait(2)
    window.peek(window.table.seat(window.controller.turn).name)
    assert "You have" in window.words and "High card" not in window.words
