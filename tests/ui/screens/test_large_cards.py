"""On a computer too slow to draw a frame's pictures of large cards, they catch up unnoticed."""

import math
import zlib

import pytest

from cardtable.ui.paint import cards
from cardtable.ui.scene import painter
from tests import tables
from tests.driver import DECK, PLAY_POINT

NO_TIME, ALL_THE_TIME = -math.inf, math.inf


@pytest.fixture
def film(launch, monkeypatch):
    """Every frame of a story, in a small window whose cards count as large."""
    monkeypatch.setattr(cards, "LARGE_FROM", 50)

    def frames(session, story, time_for_pictures):
        monkeypatch.setattr(painter, "TIME_FOR_PICTURES", time_for_pictures)
        window, seen = launch(session, size=(800, 600)), []
        window.on_frame = lambda: seen.append(zlib.crc32(window.app.window.surface.get_buffer()))
        story(window)
        return seen

    return frames


def deal_and_play(window):
    window.drag("KH", to=PLAY_POINT)
    window.choose("Deal")
    window.choose("deal")
    window.drag(DECK, to=(200, 200))
    window.choose("Undo")
    window.wait(8)


def test_late_pictures_end_as_the_same_table(film):
    slow, fast = (
        film(tables.free(["KH 2C 3C"], "7H"), deal_and_play, time)
        for time in (NO_TIME, ALL_THE_TIME)
    )
    assert slow != fast and slow[-1] == fast[-1]


def test_no_face_lingers_when_its_hand_closes(film):
    def close_a_hand(window):
        record, window.on_frame = window.on_frame, lambda: None
        window.lift_cover()
        place = window.control("Next player")
        window.down(place)
        window.on_frame = record
        window.up(place)
        window.settle()

    one, other = (
        film(tables.free([hand, "2C"]), close_a_hand, NO_TIME) for hand in ("4S 5S KS", "9D JD AH")
    )
    assert one == other and len(set(one)) > 1
