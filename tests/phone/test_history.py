"""What a phone is told of the moves since its own, and of all that went before."""

from cardtable.phone.sheets.history import MOST_SINCE
from cardtable.text import Message
from tests import tables
from tests.phone.links import seated
from tests.phone.test_calls import eights


def with_north_skipped():
    phones = seated(eights(["5H 9C 4D", "6H 4H 5S", "JH 3S 2D"], skip="J"))
    north, east, south = phones
    north.play("5H")
    east.play("6H")
    south.play("JH")
    north.act("sort", by="rank")
    east.play("4H")
    return phones


def test_a_skipped_player_is_told_every_move_since_their_own():
    north, east, _ = with_north_skipped()
    assert north.since == [
        "East played the 6 of hearts.",
        "South played the jack of hearts. North missed a turn.",
        "East played the 4 of hearts.",
    ]
    told = [(line["cards"][0]["card"], line["yours"]) for line in north.view["since"]]
    assert told == [("6H", False), ("JH", True), ("4H", False)]
    assert east.since == ["East played the 4 of hearts."]


def test_the_whole_history_is_sent_only_when_asked_for_and_is_up_to_date():
    north, _, south = with_north_skipped()

    def history():
        story = north.say(type="history")
        return [line["words"] for line in story["recent"] + story["earlier"]]

    assert "North played the 5 of hearts." in history() and "4 of hearts" in history()[0]
    south.act("draw")
    assert history()[0].startswith("South drew") and '"story"' not in "".join(south.wire)


def test_a_new_round_starts_afresh_and_a_long_wait_is_cut_short():
    session = tables.refereed(["KH", "9C 4D"], "7H")
    north, east = seated(session)
    north.play("KH")
    north.take(north.view["buttons"][0])
    assert [line.split()[0] for line in east.since] == ["Dealt"]
    for count in range(2 * MOST_SINCE):
        session.record(Message("{count} card", "{count} cards", count=count))
    north.hub.tick()
    assert len(east.since) == MOST_SINCE and east.since[-1] == "79 cards"
