from concurrent.futures import Future

from cardtable.session import starts
from cardtable.session.pacing import ComputerSeats
from cardtable.session.session import TableOptions
from cardtable.session.snapshot import SwitchReferee
from cardtable.session.thinker import ProcessThinker
from cardtable.table.handling import Shuffle
from cardtable.table.moving import MoveCards, Onto, Pick, Slide, Spot
from tests import tables
from tests.devices import InstantThinker


def play_first_offer(session):
    seat = session.guidance(None).turn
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
    assert session.log[-1] == "Undid: North drew a card. A card had been seen."
    session.undo()
    assert session.log[-1] == "Undid: Moved the main deck."


def test_undo_crosses_the_computers_moves():
    session = tables.refereed(["KH 2C", "4H 9C", "5H 9D"], "7H", computers=(1, 2))
    start, computers = session.snapshot, ComputerSeats(session, InstantThinker())
    play_first_offer(session)
    assert computers.tick(0, pause=0) and computers.tick(0, pause=0)
    end = session.snapshot
    session.undo()
    assert session.snapshot == start
    assert "North played the king of hearts. Also the 2 moves that followed." in session.log[-1]
    session.redo()
    assert session.snapshot == end


def test_with_undo_off_even_the_referee_switch_is_no_way_back():
    session = tables.refereed(["KH 2C", "4H 9C"], "7H", customs=TableOptions(undo=False))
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
    computers = ComputerSeats(session, thinker)
    play_first_offer(session)
    computers.tick(0, pause=1)
    session.undo()
    thinker.answer.set_result(thinker.bot_task())
    assert computers.tick(5, pause=1) is None
    assert session.snapshot == start


def test_a_thought_gives_the_same_move_in_another_process():
    session = tables.refereed(["4H 5H 8C KH", "2C 9C"], "7H", computers=(0,))
    thinker = ProcessThinker()
    try:
        assert thinker.submit(session.bot_task()).result(timeout=60) == session.bot_task()()
    finally:
        thinker.shutdown()


def test_the_computers_hand_opens_only_when_the_referee_is_off():
    session = tables.refereed(["KH", "4H"], "7H", computers=(1,))
    assert session.view([2]).by_id[2].cards == (None,)
    session.act(SwitchReferee(False))
    assert session.view([2]).by_id[2].cards == ("4H",)
