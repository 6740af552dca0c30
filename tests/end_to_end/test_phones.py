"""Real browsers with a phone's screen and touch, at a running window."""

import pytest

from cardtable.session import starts
from cardtable.table.seats import Guest
from tests import stories, tables
from tests.browsers import SIDEWAYS, UPRIGHT
from tests.driver import DECK, HOLD, PLAY_POINT
from tests.end_to_end.relay import Relay


def take_a_turn(phone, name):
    window = phone.window
    phone.expect_hand(window.cards(name))
    phone.expect("Your turn")
    before = window.session.snapshot
    if cards := phone.playable:
        phone.flick(cards[0])
        phone.until(lambda: window.session.snapshot is not before or "Which suit" in phone.words)
        if window.session.snapshot is before:
            phone.choose("Diamonds")
    elif phone.button("Draw").is_enabled():
        phone.choose("Draw")
    phone.until(lambda: window.session.snapshot is not before)


def test_three_phones_and_the_window_play_a_round_and_one_reconnects(launch, join):
    window = launch(starts.dealt_game([Guest(name) for name in tables.NAMES[:4]], seed=3))
    url = window.use_phones()
    sizes = {"East": UPRIGHT, "South": SIDEWAYS, "West": (320, 568)}
    phones = {name: join(window, url, size).sit(name) for name, size in sizes.items()}
    opened, moves = set(), 0
    window.on_frame = lambda: opened.add(window.open_hand)
    while not window.session.guidance(None).result:
        name = window.controller.view.seat(window.session.guidance(None).actors[0]).name
        take_a_turn(phones[name], name) if name in phones else stories.take_a_turn(window)
        moves += 1
        if moves == 8:
            phones["East"].page.reload()
            phones["East"].expect_hand(window.cards("East"))
    assert moves > 8 and opened == {None, "North"}

    for phone in phones.values():
        phone.expect("won the round!")
    phones["South"].choose("Next round")
    for name, phone in phones.items():
        phone.until(lambda: not window.session.guidance(None).result)
        phone.expect_hand(window.cards(name))
        assert phone.errors == [] and all(asked.startswith(url) for asked in phone.requests)


def test_free_play(launch, join):
    window = launch(tables.free(["AS 2C 3D 4H 5S", "KD"], "7H", deck_top="QH"))
    north = join(window, window.use_phones()).sit("North")
    north.tap("AS", times=2)
    north.expect_hand("2C 3D 4H 5S")
    assert window.cards(PLAY_POINT) == "7H AS" and window.stage.screen.moving
    for card, choices, left in [
        ("2C", ["Lay face up"], "3D 4H 5S"),
        ("3D", ["Lay face down"], "4H 5S"),
        ("4H", ["Give to…", "East"], "5S"),
        (None, ["Draw"], "5S QH"),
        (None, ["Take the discard"], "5S QH AS"),
    ]:
        if card:
            north.tap(card)
        for label in choices:
            north.choose(label)
        north.expect_hand(left)
    assert (window.faces("2C"), window.faces("3D"), window.cards("East")) == ([1], [0], "KD 4H")
    north.swipe("5S", 170, 0)
    north.until(lambda: window.cards("North") == "QH AS 5S")
    north.choose("Sort")
    north.choose("By rank")
    north.expect_hand("5S QH AS")


def test_the_referee_refuses_hints_and_asks_by_labelled_buttons_alone(launch, join):
    window = launch(tables.refereed(["2C 8S 3D", "KD 9D"], "7H", rules={"must_play": "no"}))
    north = join(window, window.use_phones()).sit("North")
    for _ in range(2):
        north.button("2 of clubs").press("Enter")
    north.expect("The 2 of clubs does not match")
    north.choose("Hint")
    north.until(
        lambda: north.button("8 of spades, playable").get_attribute("aria-pressed") == "true"
    )
    north.choose("Play")
    north.choose("Cancel")
    north.tap("8S", times=2)
    north.choose("Clubs")
    north.expect("East’s turn")
    assert north.hand == "2C 3D" and HOLD in window.labels


def test_a_connection_lost_with_no_close_is_noticed_and_caught_up(launch, join):
    window = launch(tables.free(["AS 2C", "KD"], "7H", deck_top="QH"))
    with Relay(window.use_phones()) as wifi:
        north = join(window, wifi.url).sit("North")
        wifi.up = False
        window.drag(DECK, to="North")
        north.expect("Connection lost")
        assert north.hand == "AS 2C"
        wifi.up = True
        north.expect_hand("AS 2C QH")
        assert "Connection lost" not in north.words


def test_a_phone_finds_its_seat_again_when_the_table_is_continued(launch, join):
    window = launch(tables.free(["AS 2C", "KD"], "7H"), keeps=True)
    east = join(window, window.use_phones()).sit("East")
    east.window = window = launch(keeps=True)
    east.expect("Waiting for the table")
    window.choose("Continue")
    east.until(lambda: "Waiting for the table" not in east.words)
    east.flick("KD")
    east.until(lambda: window.cards(PLAY_POINT) == "7H KD")


def test_phones_follow_to_the_next_game_until_they_are_dismissed(launch, join):
    window = launch(tables.free(["AS", "KD", ""]))
    phone = join(window, window.use_phones()).sit("North")
    phone.choose("North")
    phone.choose("Leave this seat")
    phone.sit("East", "Zoë")
    for label in ("Menu", "Game library", "Go Fish", "Deal"):
        window.choose(label)
    assert [seat.name for seat in window.table.seats] == ["North", "Zoë", "South"]
    phone.expect_hand(window.cards("Zoë"))
    phone.expect("0 books")
    for label in ("Menu", "Phones…", "Stop using phones"):
        window.choose(label)
    phone.expect("Your hand is back on its screen")


def test_holding_a_card_raises_no_menu_and_selects_nothing(launch, join):
    window = launch(tables.free(["AS 2C"], "7H"))
    north = join(window, window.use_phones()).sit("North")
    north.page.evaluate("addEventListener('contextmenu', e => menu = !e.defaultPrevented)")
    north.touch("touchStart", north.corner("AS"))
    north.page.wait_for_timeout(1200)
    north.touch("touchEnd")
    # Not every browser makes a menu of a long touch, so ask for one as well.
    north.page.mouse.click(*north.corner("AS"), button="right")
    north.page.dblclick("#title")
    assert north.page.evaluate("[menu, String(getSelection())]") == [False, ""]


@pytest.mark.parametrize("size", [(320, 568), SIDEWAYS])
def test_a_name_stays_text_and_a_big_hand_stays_on_the_screen(launch, join, size):
    cards = " ".join(rank + suit for rank in "23456" for suit in "CDHS")
    window = launch(tables.free([cards], "7H"))
    url, name = window.use_phones(), "<img src=x><b>Zoë"
    north = join(window, url, size).sit("North")
    join(window, url).sit("Add a seat", name)
    north.expect(name)
    assert name in [seat.name for seat in window.table.seats]
    assert north.page.locator("img").count() == 0
    for button in north.page.get_by_role("button").all():
        box = button.bounding_box()
        assert 0 <= box["x"] <= size[0] - box["width"] and 0 <= box["y"] <= size[1] - box["height"]
