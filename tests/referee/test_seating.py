"""Matches survive people coming and going, with the referee on or by way of switching it off."""

from dataclasses import replace

import msgspec
import pytest

from cardtable.engine.moves import Question
from cardtable.referee.guidance import DEAL, Call
from cardtable.session.session import Session
from cardtable.session.snapshot import Step, SwitchReferee
from cardtable.table.moving import Deal, Gather, MoveCards, Onto, Pick, Spot
from cardtable.table.seats import Guest, Player
from cardtable.table.setting import AddSeat, RemoveSeat, SetPlayer
from tests import tables

NORTH, EAST, SOUTH, WEST = 1, 2, 3, 4
HANDS = ["AH 2H 5C", "9H 9C", "4H 4D", "6H 6D"]


def with_scores(session, *row):
    referee = msgspec.structs.replace(session.snapshot.referee, sheet=(row,))
    return Session(replace(session.snapshot, referee=referee), book=session.book)


def switch_on(session, turn):
    answers = []
    while isinstance(outcome := session.act(SwitchReferee(True), answers=answers), Question):
        answers.append(next(a.key for a in outcome.answers if a.key in (str(turn), "yes")))
    assert isinstance(outcome, Step)


@pytest.fixture(params=["referee on", "referee off"])
def leave(request):
    def leave(session, seat):
        (turn,), off = session.guidance(None).actors, request.param == "referee off"
        if off:
            session.act(SwitchReferee(False))
        assert isinstance(session.act(RemoveSeat(seat, Spot(0.2, 0.2))), Step)
        if off:
            switch_on(session, turn)
        return session.guidance(None)

    return leave


def test_the_others_keep_their_totals_and_their_cards(leave):
    session = with_scores(tables.refereed(HANDS[:3], "7H"), 1, 0, 2)
    assert leave(session, EAST).sheet.totals == (1, 2)
    assert session.view([SOUTH]).by_id[SOUTH].cards == ("4H", "4D")
    assert [placed.card for placed in session.snapshot.table.deck.cards[:2]] == ["9H", "9C"]


def test_the_direction_is_kept(leave):
    session = tables.refereed(HANDS, "7H", rules={"reverse": "A"})
    session.act(Call("AH"), NORTH)
    assert leave(session, EAST).clockwise is False
    session.act(Call("6H"), WEST)
    assert session.guidance(None).actors == (SOUTH,)


def test_a_debt_is_still_owed(leave):
    session = tables.refereed(HANDS, "7H", rules={"penalty": "draw"})
    session.act(Call("2H"), NORTH)
    assert leave(session, WEST).marker.caption == "by East"


def test_when_the_seat_to_move_leaves_the_next_moves_and_owes_nothing():
    session = tables.refereed(HANDS, "7H", rules={"penalty": "draw"})
    session.act(Call("2H"), NORTH)
    session.act(RemoveSeat(EAST, Spot(0, 0)))
    assert (session.guidance(None).actors, session.guidance(None).marker.figure) == ((SOUTH,), "")


def test_hearts_is_dealt_again_for_those_who_stay_with_their_scores():
    session = with_scores(tables.dealt("hearts", 4), 20, 1, 2, 3)
    session.act(RemoveSeat(NORTH, Spot(0, 0)))
    assert session.guidance(None).sheet.totals == (1, 2, 3)
    assert [len(session.view().by_id[seat].cards) for seat in (EAST, SOUTH, WEST)] == [17] * 3
    assert "3 to 5 players" in session.act(RemoveSeat(EAST, Spot(0, 0))).reason


def test_a_newcomer_plays_from_the_next_deal_level_with_last_place():
    session = with_scores(tables.dealt("hearts", 4), 20, 1, 2, 3)
    before = session.round.state
    session.act(AddSeat(Guest("Zoë")))
    assert session.round.state == before and session.guidance(None).sheet.totals[-1] is None
    session.act(DEAL)
    assert session.guidance(None).sheet.totals == (20, 1, 2, 3, 20)
    assert "3 to 5 players" in session.act(AddSeat()).reason


def test_where_the_highest_total_wins_a_newcomer_starts_from_nothing():
    session = with_scores(tables.refereed(HANDS[:2], "7H"), 2, 1)
    session.act(AddSeat())
    session.act(DEAL)
    assert session.guidance(None).sheet.totals == (2, 1, 0)


def test_a_rulebooks_own_limit_on_players_holds():
    assert tables.dealt("mau-mau", 5).act(AddSeat()).reason == "Mau-Mau is for 2 to 5 players."


def test_a_seat_changes_hands_with_its_cards_and_only_an_unchosen_name():
    session = tables.dealt("go-fish")
    before = session.round.state
    session.act(SetPlayer(NORTH, Player.HARD))
    session.act(SetPlayer(EAST, Player.PERSON))
    assert [seat.name for seat in session.view().seats] == ["Computer 1", "Player 2", "Computer 3"]
    assert session.round.state == before and session.may_show(EAST) and not session.may_show(NORTH)


@pytest.fixture
def won_and_switched_off():
    session = tables.refereed(["KH", "9H"], "7H")
    session.act(Call("KH"), NORTH)
    assert session.guidance(None).sheet.rows == ((1, 0),)
    session.act(SwitchReferee(False))
    return session


@pytest.mark.parametrize(("seat", "card", "row"), [(NORTH, "KH", (1, 0)), (EAST, "9H", (0, 1))])
def test_a_round_that_is_played_out_twice_scores_once(won_and_switched_off, seat, card, row):
    session = won_and_switched_off
    session.act(MoveCards((Pick(session.view().play_point),), Onto(NORTH)))
    switch_on(session, seat)
    session.act(Call(card), seat)
    assert session.guidance(None).sheet.rows == (row,)


def test_a_round_dealt_by_hand_is_a_new_one(won_and_switched_off):
    session = won_and_switched_off
    session.act(Gather())
    session.act(Deal(0, 3, (NORTH, EAST)))
    session.act(MoveCards((Pick(0),), Onto(session.view().play_point)))
    session.act(SwitchReferee(True), answers=[str(EAST), "H"])
    assert (session.guidance(None).sheet.rows, session.guidance(None).stage) == (
        ((1, 0),),
        "round 2",
    )
