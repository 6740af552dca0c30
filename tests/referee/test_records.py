"""The referee writes each round down, and can take one up again."""

import pytest
from msgspec.structs import replace

from cardtable.engine.record import RecordError, Turn, replay
from cardtable.referee.guidance import AGAIN, DEAL, NEW_MATCH
from cardtable.referee.referee import PRACTICE
from cardtable.session import starts
from cardtable.session.snapshot import PlaySingle, SwitchReferee
from cardtable.shuffler import DEAL_BITS
from cardtable.storage import saves
from cardtable.storage.files import encode
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from tests import tables


def cards_of(state):
    return [sorted(pile) if at.zone == "hands" else pile for at, pile in state.every_pile()]


def record_of(session):
    return session.snapshot.referee.record


@pytest.mark.parametrize("game", tables.every_game())
def test_a_record_leads_to_the_cards_on_the_table_and_is_saved(game, tmp_path):
    session = tables.play_on(tables.dealt(game), 120)
    while not (session.round.actors or session.round.over):
        tables.play_on(session, 1)
    (path := tmp_path / "table.json").write_bytes(encode(saves.save_of(session)))
    *_, last = replay(session.round.game, record := record_of(saves.load(path)))
    assert last.record == record and record.turns
    assert cards_of(last.state) == cards_of(session.round.state)


def test_a_record_repeats_each_reshuffle():
    deals = (tables.dealt("crazy-eights", 5, (), {"draw": "until-playable"}, n) for n in range(20))
    session = next(each for each in map(tables.play_on, deals) if record_of(each).shuffles)
    *_, last = replay(session.round.game, record_of(session))
    assert last.record.shuffles and cards_of(last.state) == cards_of(session.round.state)


def test_an_illegal_move_is_named():
    session = tables.play_on(tables.dealt("crazy-eights"), 2)
    record = record_of(session)
    with pytest.raises(RecordError, match=r"Move 3, 'pass', is refused\. "):
        list(replay(session.round.game, replace(record, turns=(*record.turns, Turn(0, "pass")))))


def test_a_round_played_partly_by_hand_has_no_record():
    session = tables.dealt("crazy-eights")
    table = session.snapshot.table
    session.act(SwitchReferee(False))
    session.act(MoveCards((Pick(table.deck.id),), Onto(table.seats[0].id)))
    session.act(SwitchReferee(True), answers=[str(table.seats[0].id), "H"])
    assert session.refereed and record_of(session) is None


def test_a_secret_tables_deal_is_the_first_deal_of_a_seed():
    secret = tables.dealt("hearts", seed=None)
    seed = int(record_of(secret).deal.seed)
    assert seed < 2**DEAL_BITS
    assert record_of(tables.dealt("hearts", seed=seed)) == record_of(secret)


def test_a_single_round_keeps_its_place_in_the_match_and_no_score():
    match = tables.play_on(tables.dealt("hearts"))
    match.act(DEAL)
    record = record_of(tables.play_on(match, 20))
    guests, referee = starts.you_and_the_computer(4), match.snapshot.referee
    single = starts.dealt_game(guests, referee, opening=PlaySingle(record, PRACTICE))
    assert single.round.state.number == 1 and single.round.state.totals == match.round.state.totals
    assert cards_of(single.round.state)[:4] == cards_of(match.round.state)[:4]
    assert not tables.play_on(single).guidance(None).result.scored
    single.act(AGAIN)
    assert record_of(single) == replace(record, turns=())
    single.act(NEW_MATCH)
    assert str(single.guidance(None).stage) == "round 1"
