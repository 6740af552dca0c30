"""Faces react to what the whole room sees, and to nothing else."""

import random
from dataclasses import replace

import pytest

from cardtable.portraits import Mood
from cardtable.referee.guidance import CARRY_ON, Call
from cardtable.referee.moves import chores
from cardtable.referee.on_table.table_round import TableRound
from cardtable.session.session import Session
from cardtable.session.snapshot import Step
from cardtable.table.actions.pile_actions import Order, Sort
from cardtable.table.model.seats import Player
from tests import tables

CALM, THINKING, PLEASED, SLY, SHOCKED, PAINED, JOYFUL, SAD = Mood


def moods(session):
    return [session.moods.of(seat.id) for seat in session.snapshot.table.seats]


def play(session, *moves):
    for move in moves:
        seat = next(iter(session.round.actors), None)
        assert isinstance(session.act(CARRY_ON if seat is None else Call(move), seat), Step)
    return moods(session)


def test_a_penalty_shocks_then_smarts_and_is_then_forgotten():
    hands = ["2H 9C 9D", "4S 5S 6S", "3H 4H 5D"]
    session = tables.refereed(hands, "7H", rules={"penalty": "stack"})
    assert moods(session) == [THINKING, CALM, CALM]
    assert play(session, "2H") == [SLY, SHOCKED, CALM]
    session.act(Sort(session.round.seats[0], Order.BY_RANK), session.round.seats[0])
    assert moods(session) == [SLY, SHOCKED, CALM]
    assert play(session, "draw") == [SLY, PAINED, THINKING]
    assert play(session, "3H") == [THINKING, CALM, CALM]
    session.undo()
    assert moods(session) == [SLY, PAINED, THINKING]


def test_the_winner_is_glad_and_the_loser_sad():
    session = tables.refereed(["9H", "4S 5S"], "7H")
    assert play(session, "9H") == [PLEASED, SAD]
    session = tables.play_on(tables.dealt("old-maid", 2))
    while not session.guidance(None).result.standings.final:
        session.act(session.guidance(None).result.onward.request)
        tables.play_on(session)
    assert set(moods(session)) == {JOYFUL, SAD}


@pytest.mark.parametrize(("game", "felt"), [("whist", PLEASED), ("hearts", PAINED)])
def test_a_trick_is_welcome_unless_it_costs_points(game, felt):
    session, seen = tables.dealt(game, 4), set()
    while not tables.play_on(session, 1).round.over:
        swept = session.history.current.move and not session.arrangement.trick[1]
        if swept and session.round.actors:
            seen.add(session.moods.of(session.round.actors[0]))
    assert seen - {THINKING} == {felt}
    assert not session.take_effects(), "a phone has no scene for a trick"


def with_other_hands(session, mover, chance):
    """The same table, with the cards of all the other hands mixed up."""
    now = session.round
    state = now.state.copy()
    hands = [hand for seat, hand in zip(now.seats, state.hands, strict=True) if seat != mover]
    cards = [card for hand in hands for card in hand]
    chance.shuffle(cards)
    for hand in hands:
        hand[:] = [cards.pop() for _ in hand]
    return Session(replace(session.snapshot, table=now.binding.lay(state)))


@pytest.mark.parametrize("game", ["switch", "hearts", "spades"])
def test_hidden_cards_change_no_mood(game):
    session, chance, seen = tables.dealt(game, 4), random.Random(1), set()
    tables.play_on(session, 5)  # Past the passing, whose cards must stay in their hands.
    for _ in range(60):
        now = session.round
        seat = next(iter(now.actors), None)
        call = CARRY_ON if seat is None else chores.bot_task(easy(now, seat), seat)()
        same, other = Session(session.snapshot), with_other_hands(session, seat, chance)
        for each in (session, same, other):
            each.act(call, seat)
        if session.round.over:
            break
        if same.round.actors == other.round.actors:
            assert moods(same) == moods(other)
            seen.update(moods(same))
    assert seen - {CALM, THINKING}, "somebody should have reacted, or this proves nothing"


def easy(now, seat):
    table = now.table.with_seat(replace(now.table.seat(seat), player=Player.EASY))
    return TableRound(now.referee, table)
