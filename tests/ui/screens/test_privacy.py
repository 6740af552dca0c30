"""Two tables that differ only in hidden cards must give the same frames, pixel for pixel."""

import random
import zlib
from dataclasses import replace

import pytest

from cardtable.session.session import Session
from tests import stories, tables
from tests.driver import DECK, HOLD, PLAY_POINT

# North sees the same in both. East can play in one, and cannot in the other.
WORLDS = (
    dict(hands=["KH 2C 3C", "4H 9C 8S", "JD QD 5S"], deck_top="AS 6D"),
    dict(hands=["KH 2C 3C", "JD 5S AS", "4H 8S 9C"], deck_top="QD 6D"),
)


def frames(launch, session, story):
    window = launch(session, size=(800, 600), by="finger")
    seen = []
    window.on_frame = lambda: seen.append(zlib.crc32(window.app.window.surface.get_buffer()))
    story(window)
    return seen, list(window.session.log)


def same_until_it_opens(launch, make, story, opening):
    def whole(window):
        story(window)
        window.on_frame, record = (lambda: None), window.on_frame
        opening(window)
        record()

    (one, log), (other, other_log) = (frames(launch, make(world), whole) for world in WORLDS)
    assert one[:-1] == other[:-1] and log == other_log
    assert one[-1] != other[-1], "the hand that opened should differ, or this proves nothing"


def open_east(window):
    window.tap("East")
    window.lift_cover()


def test_handing_over_under_the_referee(launch):
    def story(window):
        window.lift_cover()
        window.choose("Hint")
        window.drag("KH", to=PLAY_POINT)
        assert "North played the king of hearts." in window.words
        window.tap(window.control(HOLD))
        window.tap(DECK)
        window.key("h")
        window.choose("Undo")
        assert window.open_hand is None
        window.choose("Redo")
        window.choose("Referee")
        window.choose("Referee")
        window.choose("East")
        window.wait(3)

    same_until_it_opens(launch, lambda w: tables.refereed(discards="7H", **w), story, open_east)


def test_lying_flat(launch):
    def story(window):
        stories.take_a_turn(window)
        window.settle()
        window.peek("North", finger=1)
        window.key("h")
        window.up(window.peek_tab("North"), finger=1)
        window.choose("Undo")
        window.choose("Redo")
        window.wait(3)

    def make(world):
        return tables.refereed(discards="7H", options=tables.FLAT, **world)

    same_until_it_opens(launch, make, story, lambda w: w.peek("East"))


@pytest.mark.parametrize("options", [None, tables.FLAT], ids=["passed around", "lying flat"])
@pytest.mark.parametrize("game", ["hearts", "go-fish"])
def test_a_turn_of_another_game(launch, game, options):
    def make(world):
        session = tables.dealt(game, 4, options=options)
        now, chance = session.round, random.Random(WORLDS.index(world))
        # East is asked for a rank, and the deck is drawn from, so those cards stay as they are.
        state = now.state.copy()
        cards = chance.sample(state.hands[2] + state.hands[3], 2 * len(state.hands[2]))
        state.hands[2][:], state.hands[3][:] = cards[::2], cards[1::2]
        table = now.binding.lay(state)
        return Session(replace(session.snapshot, table=table), options=options, book=session.book)

    def story(window):
        if options:
            window.tap("North")
        window.lift_cover()
        window.choose("Hint")
        if game == "hearts":
            window.choose("Pass")
        else:
            window.tap("East")
        window.wait(4)
        assert window.session.log[0].startswith("North")
        window.choose("Undo")

    def open_south(window):
        if options:
            return window.peek("South")
        window.long_press("South")
        window.choose("Open this hand")
        return window.lift_cover()

    same_until_it_opens(launch, make, story, open_south)


def test_dealing_and_leaving_in_free_play(launch):
    def story(window):
        window.lift_cover()
        window.choose("Deal")
        for _ in range(4):
            window.choose("Cards each: fewer")
        window.choose("deal")
        assert window.open_hand is None
        window.choose("Next player")
        window.long_press("South")
        window.choose("Leave the table")
        window.choose("Undo")

    same_until_it_opens(launch, lambda w: tables.free(discards="7H", **w), story, open_east)


@pytest.mark.parametrize("how", ["Next player", "Undo"])
def test_a_hand_is_gone_in_the_very_frame_that_it_closes(launch, how):
    def closed(hand):
        if how == "Undo":
            window = launch(tables.refereed(["KH 2C", hand], "7H"))
            window.lift_cover()
            window.tap("KH", times=2)
        else:
            window = launch(tables.free([hand, "2C"]))
        window.lift_cover()
        window.choose(how, settle=False)
        return window.pixels()

    assert closed("4S 5S") == closed("9D JD")


def test_a_drawn_card_is_shown_before_the_hand_closes(launch):
    window = launch(tables.refereed(["2C", "3C"], "7H", deck_top="4C"))
    window.lift_cover()
    window.tap(DECK)
    window.wait(1)
    assert window.open_hand == "North"
    window.wait(2)
    assert window.open_hand is None and "East, it’s your turn" in window.words


def test_a_resumed_table_opens_no_hand_and_keeps_each_in_order(launch):
    hands = ["KH 2C", "9D 3S", "AS 4H", "JD 5C"]
    launch(tables.free(hands), keeps=True).lift_cover()
    window = launch(keeps=True)
    window.choose("Continue")
    assert window.open_hand is None
    assert [window.cards(name) for name in tables.NAMES[:4]] == hands


def test_the_last_player_left_still_has_a_cover(launch):
    window = launch(tables.free(["KH", "2C"]))
    window.lift_cover()
    window.right_click("North")
    window.choose("Leave the table")
    assert window.open_hand is None and HOLD in window.labels


def test_lying_flat_a_refusal_stops_naming_its_card_when_the_peek_ends(launch):
    window = launch(tables.refereed(["KS 2H", "3C"], "7H", options=tables.FLAT), by="finger")
    window.peek("North")
    stories.push_from_the_strip(window, 1, 0, finger=1)
    assert "That card does not match" in window.words and "king" not in window.words


def test_lying_flat_a_stray_touch_on_the_deck_tells_nothing(launch):
    def after_a_touch(hand):
        window = launch(tables.refereed([hand, "3C"], "7H", options=tables.FLAT), by="finger")
        window.tap(DECK)
        return window.pixels()

    assert after_a_touch("2H") == after_a_touch("2S")


def test_a_stray_touch_does_not_switch_to_open_hands(launch):
    window = launch(tables.free(["KH", "2C"]), by="finger")
    window.choose("Open hands")
    assert window.open_hand is None
    window.long_press(window.control("Open hands"))
    assert window.open_hand == "North"
    window.choose("Open hands")
    assert window.open_hand is None
