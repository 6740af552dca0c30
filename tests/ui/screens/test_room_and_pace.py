"""What must stay put, stay in view or be said, in the games that are laid out in blocks."""

import pytest

from cardtable.session.session import TableOptions
from tests import tables
from tests.driver import DECK
from tests.games.blackjack.test_window import wait_for_a_choice
from tests.ui.screens.test_betting import wait_for_a_person
from tests.ui.screens.test_cheat_and_kings import cheat
from tests.ui.screens.test_rummy import sit

pytestmark = pytest.mark.long
FLAT = TableOptions(flat=True)


def holdem():
    return tables.arranged("texas-holdem", (0,), hands=["QS JD", "AH 9H"], deck="5H 2C 2H 7H QD")


def press(window, *starts):
    window.choose(next(label for label in window.labels if label.startswith(starts)))


def place_of(window, *starts):
    controls = window.stage.top.sheet.controls
    return next(c.rect for c in controls if str(c.label).startswith(starts))


def cards_on_the_felt(window):
    layout, piles = window.controller.layout, window.controller.view.heaps
    return [pose.bounds() for pile in piles for pose in layout.poses(pile)]


@pytest.mark.parametrize(("size", "flat"), [((800, 600), 0), ((600, 900), 0), ((1280, 800), 1)])
def test_hit_stays_put_as_split_and_double_go(launch, size, flat):
    session = tables.arranged(
        "blackjack", deck="3C 9D 2C 2H 3D QD 8S 5C 8H", options=FLAT if flat else None
    )
    window, places = launch(session, size=size), []
    for label in ("20", "Split", "Hit"):
        press(window, label)
        wait_for_a_choice(window)
        places.append(place_of(window, "Hit"))
    assert places == places[:1] * 3 and "Double" not in window.labels


def test_check_is_where_call_was(launch):
    window = launch(tables.dealt("texas-holdem", 2, options=TableOptions(open_hands=True)))
    wait_for_a_person(window)
    call = place_of(window, "Call")
    press(window, "Call")
    wait_for_a_person(window)
    assert place_of(window, "Check") == call and "Fold" not in window.labels


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_the_amount_panel_leaves_the_river_in_view(launch, size):
    window = launch(holdem(), size=size)
    wait_for_a_person(window)
    while len(window.session.round.state.piles["board"][0]) < 5:
        press(window, "Call", "Check")
        wait_for_a_person(window)
    press(window, "Raise", "Bet")
    assert window.stage.top.sheet.solids[0].collidelist(cards_on_the_felt(window)) < 0
    window.choose("123")
    assert "7" in window.labels


def test_loose_cards_keep_off_their_caption(launch, monkeypatch):
    from cardtable.ui.table.hud import marker

    covered, place = [], marker._place_beside
    monkeypatch.setattr(
        marker, "_place_beside", lambda *a: covered.append(place(*a)) or covered[-1]
    )
    window = launch(cheat(computers=(1, 2)))
    assert covered[-1][1].collidelist(cards_on_the_felt(window)) < 0


@pytest.mark.parametrize(("hand", "hurried"), [("KS", True), ("KS KD", False)])
def test_the_computers_hurry_once_the_only_person_is_safe(launch, hand, hurried):
    hands = [hand, "3D 4D 6D 7D 9D", "3C 4C 6C 7C 9C"]
    window = launch(tables.arranged("palace", (1, 2), hands=hands, rest="burnt"))
    before = len(window.session.log)
    window.drag("KS", window.middle(window.table.pile(window.controller.view.play_point)))
    window.wait(1.5)
    assert (len(window.session.log) - before > 4) == hurried


def test_a_card_lifted_for_a_meld_says_that_another_click_discards_it(launch):
    window = sit(launch, "9C 5H 9D 6H 9S 8H")
    window.tap(DECK)
    window.tap("9C")
    assert "Click again: Discard" in window.words


def test_five_palaces_on_a_flat_table_have_cards_that_can_be_read(launch):
    window = launch(tables.dealt("palace", 5, options=FLAT), size=(1280, 800))
    assert min(bed.middle.height for bed in window.controller.layout.plan.beds.values()) >= 72
