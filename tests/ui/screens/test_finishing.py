"""Finish it, through real input."""

import pytest
from msgspec.structs import replace

from cardtable.engine.record import Record, replay
from cardtable.referee.guidance import FINISH, Call
from cardtable.refusal import Refusal
from cardtable.session.session import Session
from cardtable.session.snapshot import Snapshot
from tests import survey, tables

WINNERS = ["AC KC AD", "3C 4C TD", "5C 6C JD", "7C QS 2H"]


def ending(hands=WINNERS, computers=(1, 2, 3), options=None):
    """Hearts, with North to lead and every other card taken by West."""
    now = tables.arranged("hearts", computers, {"passing": "none"}, rest="won", hands=hands).round
    now.state.notes.leader, now.state.notes.takers = 0, (3,) * (13 - len(now.state.hands[0]))
    return Session(Snapshot(now.table, now.referee, True), options=options)


@pytest.mark.parametrize("by", ["button", pytest.param("key", marks=pytest.mark.long)])
def test_the_rest_is_played_out_quickly_and_one_undo_takes_it_back(launch, by):
    window = launch(ending(), size=(800, 600))
    before = window.session.snapshot
    assert "The rest cannot change the result." in window.words and "Hint" not in window.labels
    assert not survey.faults(window.stage)
    window.choose("Finish it", settle=False) if by == "button" else window.key("f")
    window.wait(0.3)
    assert "Playing out the rest" in window.words and "Finish it" not in window.labels
    window.wait(6)
    assert window.session.round.over and window.session.snapshot.referee.sheet == ((14, 0, 0, 12),)
    assert not window.session.snapshot.referee.finishing
    window.wait(2)
    window.key("escape", "ctrl+z")
    window.wait(1)
    assert window.session.snapshot == before and "Finish it" in window.labels


def test_a_hint_says_that_the_round_is_settled_and_enter_then_finishes_it(launch):
    window = launch(ending(), size=(800, 600))
    window.key("h")
    assert "The rest cannot change the result. Choose Finish it." in window.words
    assert window.focus == "Finish it" and not survey.faults(window.stage)
    window.key("return")
    assert window.session.snapshot.referee.finishing or window.session.round.over


def test_it_is_not_offered_while_a_score_could_change(launch):
    window = launch(ending(["2C KC AD", *WINNERS[1:]]))
    window.key("f")
    assert "Finish it" not in window.labels and not window.session.can_undo
    assert isinstance(window.session.act(FINISH, window.session.round.seats[0]), Refusal)


def test_nobody_else_may_finish_or_play_meanwhile():
    session = ending(computers=())
    north, east, *_ = session.round.seats
    assert not session.guidance(east).asides and not session.guidance(None).asides
    assert isinstance(session.act(FINISH, east), Refusal)
    session.act(FINISH, north)
    assert "being played out" in str(session.act(Call("AC"), north).words)


@pytest.mark.long
def test_a_covered_hand_tells_nothing_of_it_and_other_people_need_not_play(launch):
    window = launch(ending(computers=()))
    window.key("f")
    assert "Finish it" not in window.labels and "The rest cannot" not in window.words
    assert not window.session.can_undo
    window.lift_cover()
    window.choose("Finish it")
    window.wait(6)
    assert window.session.round.over


@pytest.mark.long
def test_lying_flat_it_is_only_in_the_peek(launch):
    window = launch(ending(computers=(), options=tables.FLAT), by="finger")
    assert "Finish it" not in window.labels and "The rest cannot" not in window.words
    window.peek("North")
    assert not survey.faults(window.stage)
    window.choose("Finish it")
    window.wait(6)
    assert window.session.round.over


@pytest.mark.long
def test_the_moves_are_recorded_like_any_others(launch):
    zones = dict(hands=["2C 2D 3S", "2H 2S 3C 3D 3H"])
    books = " ".join(rank + suit for rank in "456789TJQKA" for suit in "CDHS")
    now = tables.arranged("go-fish", (1,), won=[books, ""], **zones).round
    referee = replace(now.referee, record=Record.of(now.state))
    window = launch(Session(Snapshot(now.table, referee, True)))
    window.choose("Finish it")
    window.wait(6)
    now = window.session.round
    *_, last = replay(now.game, now.referee.record)
    assert len(now.referee.record.turns) == 2 and now.game.rules.scores(last.state) == (13, 0)
