import zlib
from dataclasses import replace

import pytest

from cardtable.referee.moves import chores
from cardtable.refusal import Refusal
from cardtable.session import starts
from cardtable.storage import saves, table_folder, undo_file
from cardtable.storage.autosave import Autosave
from cardtable.storage.files import encode
from cardtable.table.actions.pile_actions import Shuffle
from cardtable.table.actions.seat_actions import UsePack
from tests import tables
from tests.waiting import until


@pytest.fixture
def path(home):
    return saves.new_path(home)


def reopened(session, home, path):
    Autosave(session, home, path).close()
    return saves.load(path)


def shuffled(session, times):
    """Each snapshot that Undo should come back to, earliest first."""
    before = []
    for _ in range(times):
        before.append(session.snapshot)
        session.act(Shuffle(0))
    return before


def undone(session):
    found = []
    while not isinstance(session.undo(), Refusal):
        found.insert(0, session.snapshot)
    return found


def test_undo_goes_back_across_several_closings_and_a_renaming(home, path):
    session = starts.free_play()
    before = [*shuffled(session, 2), session.snapshot]
    session.act(UsePack(replace(session.view().pack, decks=2)))
    session = reopened(reopened(session, home, path), home, path)
    before += shuffled(session, 2)
    Autosave(session, home, path).close()
    table_folder.rename(home, path, "Ours")
    session = saves.load(path)
    assert str(session.undo()) == "Shuffled the main deck."
    session.redo()
    assert undone(session) == before and not session.can_undo
    assert not reopened(session, home, path).can_undo


def test_the_computers_moves_go_back_with_the_persons(home, path):
    session = tables.dealt("crazy-eights")
    while len(session.log) < 6 or not session.history.current.automatic:
        (seat,) = session.round.actors
        person = session.snapshot.table.seat(seat).person
        move = chores.bot_task(as_easy(session, seat), seat)()
        session.act(move, seat, automatic=not person)
    again = reopened(session, home, path)
    assert again.undo() == session.undo() and again.snapshot == session.snapshot


def as_easy(session, seat):
    now = session.round
    easy = replace(now.table.seat(seat), player=tables.Player.EASY)
    return type(now)(now.referee, now.table.with_seat(easy))


def test_only_the_latest_steps_are_kept(home, path):
    session = starts.free_play()
    before = shuffled(session, undo_file.KEPT_STEPS + 5)
    assert undone(reopened(session, home, path)) == before[5:]


def with_a_card_doubled(content):
    return content[:64] + zlib.compress(zlib.decompress(content[64:]).replace(b'"AS"', b'"KS"'))


@pytest.mark.parametrize("damage", [lambda c: c[:90], lambda c: c[:64] + b"x", with_a_card_doubled])
def test_a_damaged_history_costs_only_itself(home, path, damage):
    session = starts.free_play()
    shuffled(session, 3)
    reopened(session, home, path)
    saves.history_of(path).write_bytes(damage(saves.history_of(path).read_bytes()))
    again = saves.load(path)
    assert undone(again) == [] and again.snapshot == session.snapshot and not again.can_undo


def test_a_history_that_leads_to_another_table_is_dropped(home, path):
    session = starts.free_play()
    shuffled(session, 3)
    assert reopened(session, home, path).can_undo
    shuffled(session, 1)
    path.write_bytes(encode(saves.save_of(session)))
    assert not saves.load(path).can_undo


def test_a_match_with_undo_off_keeps_none(home, path):
    session = starts.free_play()
    shuffled(session, 2)
    session = reopened(session, home, path)
    session.agree(replace(session.options, undo=False))
    assert not reopened(session, home, path).can_undo and not saves.history_of(path).exists()


def test_a_table_that_is_open_is_neither_renamed_nor_deleted(home, path):
    autosave = Autosave(starts.free_play(), home, path)
    until(path.exists)
    with pytest.raises(table_folder.FilingError, match="open in another window"):
        table_folder.delete(home, path)
    autosave.close()
    assert path.exists()
