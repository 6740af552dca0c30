"""Fingers choose and play only on purpose, and a hand on the glass does nothing."""

import pytest

from cardtable.assets import ASSETS
from tests import stories, tables
from tests.driver import HOLD, PLAY_POINT

HAND = "2S 3S 4S KD"
SPREAD_HAND = [(0, 0), (-140, 60), (140, 60), (-70, -140), (70, -140), (0, -120)]


@pytest.fixture(params=["an open hand", "a strip"])
def hand(request, launch):
    """A window, and where each of North's cards is."""
    flat = request.param == "a strip"
    window = launch(
        tables.free([HAND, "2C"], "5H", options=tables.FLAT if flat else None), by="finger"
    )
    window.peek("North", finger=9) if flat else window.lift_cover()
    return window, lambda n: stories.index_of(window, 1, n) if flat else window.slot(1, n)


def play_button(window):
    return next(label for label in window.labels if label.startswith("Play"))


def test_several_cards_are_chosen_by_tapping_and_played_by_a_button(hand):
    window, card = hand
    for n in (0, 1, 2, 1):
        window.tap(card(n))
    assert window.cards(PLAY_POINT) == "5H"
    window.choose(play_button(window))
    assert window.cards(PLAY_POINT) == "5H 2S 4S"


def test_putting_every_chosen_card_back_plays_none(hand):
    window, card = hand
    for n in (0, 1, 2, 0, 1, 2):
        window.tap(card(n))
    assert window.cards("North") == HAND and not window.controller.selection.lifted(1)
    window.tap(card(3), times=2)
    assert window.cards(PLAY_POINT) == "5H KD"


@pytest.mark.parametrize("seconds", [0.05, 1])
def test_two_fingers_resting_on_a_card_do_nothing(hand, seconds):
    window, card = hand
    window.tap(card(3))
    x, y = card(3)
    for act in (window.down, window.up):
        act((x, y), finger=0)
        act((x + 6, y + 14), finger=1)
        window.wait(seconds)
    assert window.cards("North") == HAND and not window.stage.panels


def test_a_double_tap_plays_that_card_alone(hand):
    window, card = hand
    window.tap(card(0))
    window.tap(card(1), times=2)
    assert window.cards(PLAY_POINT) == "5H 3S"


def test_the_finger_that_played_does_not_open_the_next_hand(launch):
    window = launch(tables.refereed(["2C 9D KH 4S 5C", "3C"], "7H"), by="finger")
    button = window.control(HOLD)
    window.lift_cover()
    window.tap("KH", times=2, settle=False)
    window.down(button)
    window.wait(3)
    assert window.open_hand is None and HOLD in window.labels


def lay_a_hand(window, at, contacts=SPREAD_HAND, slide=0, apart=0.02):
    places = [(at[0] + dx, min(at[1] + dy, window.stage.area.h - 1)) for dx, dy in contacts]
    for finger, place in enumerate(places):
        window.device.down(place, finger)
        window.step(apart)
    window.wait(2.5)
    for finger, (x, y) in enumerate(places):
        window.up((x + slide, y), finger)
    window.settle()


@pytest.mark.parametrize("order", [1, -1], ids=["first", "last"])
@pytest.mark.parametrize(("contacts", "apart"), [(3, 0.02), (6, 0.02), (5, 0.2)])
def test_a_hand_laid_on_the_cover_does_not_open_it(launch, contacts, apart, order):
    window = launch(tables.refereed([HAND, "2C"], "5H"), by="finger")
    lay_a_hand(window, window.control(HOLD), SPREAD_HAND[:contacts][::order], apart=apart)
    assert window.open_hand is None and not window.stage.panels


@pytest.mark.parametrize("options", [None, tables.FLAT], ids=["passed around", "lying flat"])
def test_a_hand_laid_anywhere_and_dragged_changes_nothing(launch, options):
    window = launch(tables.free([HAND, "2C"], "5H", options=options), by="finger")
    before = window.table, window.stage.settings
    window.on_frame = lambda: window.controller.strips and pytest.fail("a strip opened")
    for at in (window.at(PLAY_POINT), (700, 760), (300, 300), (640, 170)):
        lay_a_hand(window, at, slide=50)
    assert (window.table, window.stage.settings) == before and not window.stage.panels


def test_a_hand_laid_beside_a_panel_leaves_it_open(launch):
    window = launch(tables.free([HAND]), by="finger")
    window.choose("History")
    lay_a_hand(window, (170, 400))
    assert window.stage.panels
    window.tap((170, 400))
    assert not window.stage.panels


@pytest.mark.parametrize("make", [tables.free, tables.refereed])
@pytest.mark.parametrize("shield_first", [False, True])
def test_a_finger_shielding_a_strip_does_nothing(launch, make, shield_first):
    window = launch(make([HAND, "2C"], "5S", options=tables.FLAT), by="finger")
    if shield_first:
        window.down((480, 560), finger=2)
    window.peek("North")
    window.wait(0.2)
    window.tap(stories.index_of(window, 1, 0))
    window.down((860, 560), finger=3)
    window.wait(1)
    window.up((860, 560), finger=3)
    window.tap((860, 600), times=3)
    assert not window.stage.panels and len(window.table.piles) == 4
    assert window.controller.selection.lifted(1) == {0}


def test_no_instruction_tells_a_finger_to_press_shift(launch):
    window = launch(tables.free([HAND]), by="finger")
    window.choose("Menu")
    window.choose("Gestures and keys")
    assert "Shift" not in window.words.partition("Keys Tab")[0]
    assert not [
        p for p in (ASSETS / "rulebooks").rglob("*.toml") if "Shift" in p.read_text("utf-8")
    ]
