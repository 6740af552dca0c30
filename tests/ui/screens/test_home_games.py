"""The games with no referee, played as their instructions say."""

from dataclasses import replace

import pytest

from cardtable.session import starts
from cardtable.session.session import Session, TableOptions
from cardtable.table.chips.bet_actions import Bet
from cardtable.ui.table.pieces.places import Kind, Token
from tests import survey, tables
from tests.driver import DECK, HOLD, PLAY_POINT


def dealt(game, players, *bets, hand=None, flat=False):
    options = TableOptions(flat=flat, open_hands=hand is not None, front_seat=1 if hand else None)
    session = starts.from_book(
        tables.book(game), tables.guests(players), seed=2, refereed=False, options=options
    )
    for seat, amount in zip(session.view().seats, bets, strict=False):
        session.act(Bet(seat.id, amount))
    table = session.snapshot.table
    if hand:
        for pile in table.piles:
            table = table.with_pile(
                pile.holding(c for c in pile.cards if c.card not in hand.split())
            )
        table = table.with_pile(table.pile(1).holding(tables.placed(hand)))
    return Session(replace(session.snapshot, table=table), (), options, session.book)


def at(window, kind, which):
    return window.stage.screen.pointers.pieces.places.cells[Token(kind, which)].on_screen.center


def chips(window):
    return [stack.chips for stack in window.table.pieces.stacks]


@pytest.mark.parametrize(("size", "flat"), [((1280, 800), False), ((800, 600), True)])
def test_a_hand_of_holdem_is_three_taps_a_showdown_the_pot_and_the_next_deal(launch, size, flat):
    window = launch(dealt("texas-holdem", 4, 10, 5, 0, 10, flat=flat), size, by="finger")
    window.wait(8)
    for cards in (3, 4, 5):
        window.tap(DECK)
        assert [each.up for each in window.places("Board")[0].cards] == [True] * cards
    window.choose("Deal")
    window.choose("Show all hands")
    window.wait(8)
    assert len(window.places("Muck")[0].cards) == 3 and not survey.faults(window.stage)
    window.drag(at(window, Kind.PIECE, window.table.pieces.pots[0].id), "South")
    window.choose("Next deal")
    assert chips(window) == [990, 990, 1025, 980]
    assert (window.table.pieces.button, window.count(DECK)) == (2, 44)


def test_a_hand_of_blackjack(launch):
    window = launch(dealt("blackjack", 2, 20, 20), by="finger")
    window.choose("Next deal")
    window.tap("East")
    assert HOLD not in window.labels
    window.drag(DECK, window.middle(window.places("cards")[0]))
    assert [each.up for each in window.places("cards")[0].cards] == [True] * 3
    window.tap(window.slot(window.places("Dealer")[0].id, 0), times=2)
    window.tap(DECK)
    assert [each.up for each in window.places("Dealer")[0].cards] == [True] * 3
    for seat, outcome in ((1, "Pay 3 to 2"), (2, "Take for the bank")):
        window.tap(at(window, Kind.BET, seat))
        window.choose(outcome)
    assert chips(window) == [530, 480]


def test_a_turn_of_rummy(launch):
    window = launch(dealt("rummy", 2, hand="5S 6S 7S 4S KD"), by="finger")
    for card in ("5S", "6S", "7S"):
        window.tap(card)
    window.drag("6S", (720, 360))
    x, y = window.at("5S")
    window.drag("4S", (x - 10, y))
    assert window.pile("5S").lie.sideways and window.cards("5S") == "4S 5S 6S 7S"
    window.drag("KD", PLAY_POINT)
    assert (window.count("North"), window.count(PLAY_POINT)) == (0, 2)


def test_a_side_pile_moves_whole_in_kings_in_the_corner(launch):
    window = launch(dealt("kings-in-the-corner", 2, hand="KD QS"))
    side, corner = window.places("Side")[0], window.places("Corner")[0]
    window.drag("KD", window.middle(corner))
    window.drag("QS", window.middle(side))
    window.drag(window.badge("QS"), window.middle(corner))
    assert window.cards("KD") == f"KD {side.cards[0].card} QS"
    assert window.middle(window.places("Side")[0]) == window.middle(side)
    assert not window.table.pile(side.id).cards


@pytest.mark.parametrize(("by", "verb"), [("mouse", "Click"), ("finger", "Tap")])
def test_a_first_game_of_holdem_says_how_to_deal_the_flop(launch, by, verb):
    window = launch(tables.laid_out("texas-holdem"), by=by)
    window.choose("Next player")
    assert f"{verb} the deck to deal to “Board”." in window.words
    window.tap(DECK)
    assert len(window.places("Board")[0].cards) == 3
    assert "the deck to deal" not in window.words
