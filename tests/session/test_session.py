import os
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pytest

from cardtable.referee.moves import chores
from cardtable.session import starts
from cardtable.session.background.scheduler import Scheduler
from cardtable.session.background.thinker import ProcessThinker
from cardtable.session.session import Session, TableOptions
from cardtable.session.settings import Settings
from cardtable.session.snapshot import SwitchReferee
from cardtable.shuffler import Shuffler
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick, Slide, Spot
from cardtable.table.actions.pile_actions import Shuffle
from cardtable.table.actions.seat_actions import SetPlayer
from cardtable.table.model.seats import Player
from tests import tables
from tests.devices import InstantThinker

DIES_IN_A_WORKER = (
    f"'here' if __import__('os').getpid() == {os.getpid()} else __import__('os')._exit(1)"
)


def play_first_offer(session):
    seat = session.guidance(None).actors[0]
    return session.act(session.guidance(seat).offers[0].request, seat)


def test_a_thousand_steps_can_be_undone_and_the_log_keeps_its_last_500_lines():
    session = starts.free_play(seed=1)
    first = session.snapshot
    for _ in range(1200):
        session.act(Shuffle(0))
    for _ in range(1200):
        session.undo()
    assert session.snapshot == first and not session.can_undo
    assert len(session.log) == 500


def test_the_undo_history_keeps_no_views_of_piles_that_have_changed():
    session = starts.free_play(seed=1)
    table = session.snapshot.table
    deck, hand = table.deck.public_view, table.pile(1).owner_view
    session.act(Shuffle(0))
    assert session.snapshot.table.pile(1).owner_view is hand
    session.undo()
    again = session.snapshot.table.deck.public_view
    assert again == deck and again is not deck


def test_a_new_move_after_an_undo_leaves_nothing_to_redo():
    session = tables.free()
    session.act(Shuffle(0))
    session.undo()
    assert session.can_redo
    drawn = session.act(MoveCards((Pick(0),), Onto(1))).snapshot
    assert not session.can_redo
    assert session.redo().reason == "There is nothing to redo."
    assert session.snapshot == drawn


def test_a_lifted_cover_is_logged_once_and_is_not_news():
    session = tables.free(["AS", "KD"])
    shuffled = session.act(Shuffle(0)).words
    for seat in (1, 1, 2):
        session.record_cover(seat)
    assert [line.cover for line in session.log.lines] == [None, 1, 2]
    assert session.log.news == shuffled


def test_undoing_a_shuffle_cannot_buy_another_order():
    session = starts.free_play()
    before = session.snapshot.table.deck
    shuffled = session.act(Shuffle(0)).snapshot.table.deck
    session.undo()
    assert session.act(Shuffle(0)).snapshot.table.deck == shuffled != before


def test_unseeded_tables_differ_and_seeded_ones_do_not():
    assert starts.free_play().snapshot.table.deck != starts.free_play().snapshot.table.deck
    assert starts.free_play(seed=3).snapshot == starts.free_play(seed=3).snapshot


def test_the_log_notes_when_an_undone_card_had_been_seen():
    session = tables.free()
    session.act(Slide(((0, Spot(0.1, 0.1)),)))
    session.act(MoveCards((Pick(0),), Onto(1)))
    session.undo()
    assert str(session.log[-1]) == "Undid: North drew a card. A card had been seen."
    session.undo()
    assert str(session.log[-1]) == "Undid: Moved the main deck."


def test_undo_crosses_the_computers_moves():
    session = tables.refereed(["KH 2C", "4H 9C", "5H 9D"], "7H", computers=(1, 2))
    start, computers = session.snapshot, Scheduler(session, InstantThinker())
    play_first_offer(session)
    assert sum(bool(computers.tick(now, Settings())) for now in range(9)) == 2
    end = session.snapshot
    session.undo()
    assert session.snapshot == start
    assert "North played the king of hearts. Also the 2 moves that followed." in str(
        session.log[-1]
    )
    session.redo()
    assert session.snapshot == end


def test_with_undo_off_even_the_referee_switch_is_no_way_back():
    session = tables.refereed(["KH 2C", "4H 9C"], "7H", options=TableOptions(undo=False))
    play_first_offer(session)
    assert session.undo().reason == "Undo is off in this match."
    session.act(SwitchReferee(False))
    assert not session.can_undo


def test_an_answer_overtaken_by_undo_is_dropped():
    class SlowThinker:
        def submit(self, bot_task):
            self.answer, self.bot_task = Future(), bot_task
            self.answer.set_running_or_notify_cancel()
            return self.answer

    session = tables.refereed(["KH 2C", "4H 9C"], "7H", computers=(1,))
    start, thinker = session.snapshot, SlowThinker()
    computers = Scheduler(session, thinker)
    play_first_offer(session)
    computers.tick(0, Settings())
    session.undo()
    thinker.answer.set_result(thinker.bot_task())
    assert computers.tick(5, Settings()) is None
    assert session.snapshot == start


def test_a_task_gives_the_same_move_in_another_process():
    session = tables.refereed(["4H 5H 8C KH", "2C 9C"], "7H", computers=(0,))
    thinker, task = ProcessThinker(), chores.bot_task(session.round, 1)
    try:
        assert thinker.submit(task).result(timeout=60) == task()
    finally:
        thinker.shutdown()


def test_the_computers_hand_opens_only_when_the_referee_is_off():
    session = tables.refereed(["KH", "4H"], "7H", computers=(1,))
    assert session.view([2]).by_id[2].cards == (None,)
    session.act(SwitchReferee(False))
    assert session.view([2]).by_id[2].cards == ("4H",)


class CountingThinker(InstantThinker):
    tasks = 0

    def submit(self, bot_task):
        self.tasks += 1
        return super().submit(bot_task)


def test_one_seats_move_does_not_make_another_think_again():
    session, thinker = tables.dealt("hearts"), CountingThinker()
    scheduler, yours = Scheduler(session, thinker), session.decision(1)
    assert sum(bool(scheduler.tick(now, Settings())) for now in range(9)) == thinker.tasks == 3
    assert session.guidance(None).actors == (1,) and session.decision(1) == yours


def test_a_worker_that_dies_costs_no_move():
    thinker = ProcessThinker()
    try:
        assert thinker.submit(partial(eval, DIES_IN_A_WORKER)).result(timeout=60) == "here"
        assert thinker.submit(os.getpid).result(timeout=60) != os.getpid()
    finally:
        thinker.shutdown()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_each_computer_plays_at_its_own_level(level):
    """An eight is four of its five legal moves, so a player at random soon wastes it."""
    for seed in range(6):
        session = tables.refereed(["8S KH 4H", "2C 9C 9D 3D"], "7H", computers=(0,))
        session.act(SetPlayer(1, Player(level)))
        table = replace(session.snapshot.table, shuffler=Shuffler.new(seed))
        session = Session(replace(session.snapshot, table=table))
        task = chores.bot_task(session.round, 1)
        assert level in task.args and task().word in ("KH", "4H")
