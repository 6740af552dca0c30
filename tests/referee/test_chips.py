"""A refereed game's chips are the table's own."""

import pytest

from cardtable import load_game
from cardtable.engine.record import replay
from cardtable.referee.guidance import CARRY_ON, DEAL, NEW_MATCH, Amounts, Call
from cardtable.referee.moves import wagers
from cardtable.refusal import Refusal
from cardtable.session.codes import deal_codes
from cardtable.session.recorded_round import RecordedRound
from cardtable.session.session import Session
from cardtable.session.snapshot import ChangeRules, Snapshot, Step, SwitchReferee
from cardtable.storage import records
from cardtable.table.actions.card_moves import Spot
from cardtable.table.actions.piece_actions import AddPiece, MovePiece, PassButton, RemovePiece
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat
from cardtable.table.actions.shows_and_looks import Fold
from cardtable.table.chips import chip_moves
from cardtable.table.chips.bet_actions import (
    AllIn,
    Bet,
    BuyIn,
    CallBet,
    Check,
    CollectBets,
    GivePot,
    PayChips,
    PutChipsAway,
    ReturnBet,
)
from cardtable.table.model.pieces import Die, Stack
from tests import tables


def carry_on(session):
    while not (session.round.over or session.round.actors):
        session.act(CARRY_ON)
    return session


def play(session, *moves):
    for move in moves:
        step = session.act(Call(move), carry_on(session).round.actors[0])
        assert isinstance(step, Step), step
    return carry_on(session)


def holdem(players=3, *chips, computers=(), **rules):
    """With `chips`, it is the second hand, and the first seat has the button."""
    session = carry_on(tables.dealt("texas-holdem", players, computers, rules))
    if not chips:
        return session
    now = play(session, *["fold"] * (players - 1)).snapshot
    table = now.table
    for seat, stack in zip(table.seats, chips, strict=True):
        table = chip_moves.with_stack(table, Stack(seat.id, stack))
    session = Session(Snapshot(table, now.referee, True), book=session.book)
    session.act(DEAL)
    return carry_on(session)


def held(session):
    table = session.snapshot.table
    stacks = [table.pieces.stack(seat.id) for seat in table.seats]
    return [stack.chips + stack.bet for stack in stacks]


def pots(session):
    return [pot.chips for pot in session.snapshot.table.pieces.pots]


def button(session):
    return session.round.index(session.snapshot.table.pieces.button)


def test_the_table_has_the_blinds_and_the_offer_has_the_range():
    session = holdem()
    assert [stack.bet for stack in session.snapshot.table.pieces.stacks] == [5, 10, 0]
    assert button(session) == 2
    wager = session.guidance(session.round.seats[2]).wager
    assert wager.amounts == Amounts(20, 1000, 1, wager.amounts.usual, all_in=True)
    assert [(n, str(word)) for n, word in wager.amounts.choices][-2:] == [
        (35, "Pot"),
        (1000, "All in"),
    ]
    assert session.act(wager.staking(73), session.round.seats[2]).move == "raise 73"


@pytest.mark.parametrize(
    ("action", "move"),
    [
        (CallBet, "call"),
        (AllIn, "raise 1000"),
        (Fold, "fold"),
        (lambda seat: Bet(seat, 5), "call"),
        (lambda seat: Bet(seat, 55), "raise 60"),
    ],
)
def test_chips_pushed_by_hand_are_the_move_that_they_mean(action, move):
    session = play(holdem(), "call")
    seat = session.round.seats[0]
    assert session.act(action(seat), seat).move == move


def test_all_other_handling_of_chips_is_refused_and_changes_nothing():
    session = play(holdem(), "call", "call", "check", "raise 20")
    before, (first, due, last) = session.snapshot, session.round.seats
    pot = before.table.pieces.pots[0].id
    for action in (
        *(BuyIn((due,), 5), PutChipsAway(), ReturnBet(first), CollectBets(pot), PassButton()),
        *(GivePot(pot, (due,)), PayChips(first, due, 5), PayChips(pot, due, 1)),
    ):
        assert session.act(action, due) == wagers.HANDS_OFF
    assert session.act(Bet(last, 20), due) == wagers.NOT_YOUR_CHIPS
    assert "turn" in session.act(Bet(last, 20), last).reason
    assert "40" in session.act(Bet(due, 25), due).reason
    assert "20 to call" in session.act(Check(due), due).reason
    assert isinstance(session.act(RemovePiece(pot), due), Refusal) and session.snapshot is before
    for harmless in (MovePiece(pot, 0.3, 0.3), AddPiece(Die(0, 0.1, 0.1))):
        assert isinstance(session.act(harmless, due), Step)


def test_side_pots_lie_on_the_table_and_go_when_they_are_paid():
    session = play(holdem(3, 100, 300, 2600), "raise 100", "raise 300")
    session.act(Call("call"), session.round.actors[0])
    session.act(CARRY_ON)
    assert pots(session) == [300, 400] and held(session) == [0, 0, 2300]
    assert pots(carry_on(session)) == [0] and sum(held(session)) == 3000


def test_stacks_carry_over_and_the_button_passes_a_seat_with_none():
    session, buttons = holdem(4, 1000, 0, 1500, 1500), []
    for _ in range(4):
        buttons.append(button(session))
        assert not session.round.state.hands[1]
        after = held(play(session, "fold", "fold"))
        session.act(DEAL)
        assert held(session) == after
    assert buttons == [0, 2, 3, 0]


def test_a_hand_that_is_dealt_again_costs_nothing_and_keeps_the_button():
    session = play(holdem(3, 500, 1000, 1500), "raise 90", "call", "call", "raise 50")
    session.act(DEAL)
    assert (held(session), pots(session), button(session)) == ([500, 1000, 1500], [0], 0)


@pytest.mark.parametrize(
    ("command", "each"), [(NEW_MATCH, 1000), (ChangeRules({"chips": "500"}), 500)]
)
def test_a_new_match_starts_everybody_level(command, each):
    session = holdem(3, 500, 1000, 1500)
    session.act(command)
    assert held(session) == [each] * 3 and not session.snapshot.referee.sheet


def all_in_until_one_is_out(session):
    while True:
        while not carry_on(session).round.over:
            seat = session.round.actors[0]
            session.act(AllIn(seat), seat)
        if 0 in held(session):
            return session
        session.act(DEAL)


def test_the_match_ends_when_one_seat_has_all():
    session = all_in_until_one_is_out(holdem(2))
    result = session.guidance(None).result
    assert result.standings.final and not result.brief and result.onward.request == NEW_MATCH
    assert [tally.after for tally in result.standings.tallies] == held(session)
    assert result.standings.winners == (session.round.seats[held(session).index(2000)],)


def test_the_computers_do_not_play_on_once_every_person_is_out():
    lost = play(
        holdem(3, 10, 1490, 1500, computers=(1, 2)), "call", "call", "check", *["check"] * 6
    )
    result = lost.guidance(None).result
    assert held(lost)[0] == 0 and result.standings.final and "largest stack" in str(result.detail)
    assert holdem(3, 0, 1500, 1500, computers=(1,)).snapshot.referee.sheet
    session = holdem(3, 0, 1500, 1500, computers=(1, 2))
    assert held(session) == [1000] * 3 and not session.snapshot.referee.sheet


def test_a_seat_that_is_out_buys_in_if_the_table_allows():
    session = all_in_until_one_is_out(holdem(2, buy_in="true"))
    assert not session.round.match.over
    session.act(DEAL)
    assert sorted(held(session)) == [1000, 2000] and "bought in for 1,000" in str(session.log[-1])


def test_a_newcomer_gets_a_stack_and_a_leaver_takes_theirs():
    session = play(holdem(3, 500, 1000, 1500), "raise 90", "call", "call", "raise 50")
    session.act(AddSeat())
    assert pots(session) == [270]
    session.act(RemoveSeat(session.round.seats[1], Spot(0.5, 0.5)))
    assert held(session) == [500, 1500, 1000] and pots(session) == [0]


def test_the_referee_takes_up_chips_that_were_moved_without_it():
    session = play(holdem(), "call", "call", "check")
    first, second, _ = session.round.seats
    for command in (SwitchReferee(False), Bet(first, 40)):
        session.act(command)
    session.act(SwitchReferee(True), answers=[str(second)])
    assert "Call 40" in [str(offer.label) for offer in session.guidance(second).offers]
    assert play(session, "fold", "fold").snapshot.referee.sheet == ((20, -10, -10),)


def test_a_record_keeps_the_stacks_and_a_code_deals_the_same_cards():
    session = play(holdem(3, 500, 1000, 1500), "raise 500", "call", "fold")
    now, record = session.round, session.snapshot.referee.record
    players = tuple(seat.player for seat in now.table.seats)
    text = records.text_of(RecordedRound("Poker", now.referee, record, now.names, players, 0))
    *_, last = replay(now.game, records.parse(text).record)
    assert last.state.stacks == held(session)
    with pytest.raises(ValueError, match="needs a stack"):
        records.parse(text.replace("1500", "-1"))
    assert deal_codes.read(deal_codes.code_for(now.referee, record, 0)).record.piles == record.piles


def test_the_house_pays_from_its_bank_and_bets_may_be_made_by_hand():
    session = tables.dealt("blackjack", 1)
    seat, total = session.round.seats[0], session.snapshot.table.pieces.total
    assert session.act(Bet(seat, 40), seat).move == "bet 40"
    while not carry_on(session).round.over:
        play(session, "stand")
    assert held(session) == [500 + session.snapshot.referee.sheet[0][0]]
    assert session.snapshot.table.pieces.total == total and session.guidance(seat).result.brief


@pytest.mark.parametrize("stacks", [[5], [5, -1], [5, 1.5], [5, 0], [5, 10**9]])
def test_python_refuses_stacks_that_start_no_round(stacks):
    with pytest.raises(ValueError, match=r"stack|Too few"):
        load_game("texas-holdem", players=2).arrange(hands=["AS AD", "KS KD"], stacks=stacks)


def test_a_match_in_python_carries_the_stacks_until_one_seat_has_all():
    match = load_game("texas-holdem", players=3).match(seed=1)
    while not match.over:
        now = match.deal()
        assert tuple(map(sum, zip(now.stacks, now.bets, strict=True))) == match.stacks
        while not now.over:
            now = now.play(now.legal_moves()[-1])
        match.record(now)
    assert sorted(match.stacks) == [0, 0, 3000] and match.stacks[match.winners[0]]
