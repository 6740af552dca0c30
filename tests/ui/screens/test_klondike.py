from itertools import combinations, pairwise
from pathlib import Path

import pytest

from cardtable.cards import RANKS
from cardtable.rulebooks.parser import read
from cardtable.session import starts
from cardtable.storage.settings_file import SettingsFile
from cardtable.table.model.piles import PileKind
from cardtable.ui.paint.cards import Look
from cardtable.ui.scene.hit_tests import Hit, Part
from tests import stories, tables
from tests.driver import DECK

LONGEST = "[2D 3D 5D 6D 7D 9D] KS QH JC 10H 9S 8D 7C 6H 5S 4H 3C 2H AS"
COLUMNS = ["[7H] 9S 8H", "10D", "[4C] 5C", "[2D] AH", "KD"]


@pytest.fixture
def sit(launch):
    def sit(size=(1280, 800), by="mouse", auto_home=False, **zones):
        window = launch(tables.arranged("klondike", **(zones or {"columns": COLUMNS})), size, by)
        window.stage.change_settings(auto_home=auto_home)
        window.settle()
        return window

    return sit


def built(suit, up_to):
    ranks = ["A", *RANKS[:-1]]
    return " ".join(rank + suit for rank in ranks[: ranks.index(up_to) + 1])


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_tap_sends_a_run_to_its_place_and_undo_turns_the_card_back_down(sit, by):
    window = sit(by=by)
    window.tap("9S")
    assert (window.cards("10D"), window.faces("7H")) == ("10D 9S 8H", [True])
    window.choose("Undo")
    assert window.faces("7H") == [False, True, True]


def test_a_hint_goes_when_its_card_has_gone_home_by_itself(sit):
    window = sit()
    window.key("h")
    assert "ace of hearts" in window.words
    window.stage.change_settings(auto_home=True)
    window.wait(1.5)
    assert window.cards("2D") == "2D" and "ace of hearts" not in window.words


def test_a_double_click_sends_one_card_and_flips_none(sit):
    window = sit(columns=["2H AH", "[5C] KD"])
    x, y = window.at("AH")
    window.tap((x + 30, y + 30), times=2)
    assert window.cards("AH") == "AH" and window.faces("2H") == [True]


def test_a_slow_press_still_taps_or_drags(sit):
    window = sit()
    window.long_press("AH")
    assert window.pile("AH").place.label == "Foundation" and not window.stage.panels


def test_a_drag_carries_a_run_and_a_wrong_drop_teaches_the_rule(sit):
    window = sit()
    (x, y), (to_x, to_y) = window.at("9S"), window.at("10D")
    window.drag("5C", to=(to_x, to_y + 30))
    assert window.cards("5C") == "4C 5C" and "a red six" in window.words
    window.drag((x, y), to=(to_x, to_y + 30))
    assert window.cards("10D") == "10D 9S 8H"
    before = window.table
    window.drag("4C", to=(600, 600))
    window.drag(window.middle(window.places("Foundation")[0]), to=(600, 600))
    assert window.table == before


def test_safe_cards_go_home_unless_that_is_switched_off(sit):
    window = sit()
    window.wait(2)
    assert window.cards("AH") == "2D AH"
    for label in ("Menu", "Settings…", "Send safe cards home in patience", "Close"):
        window.choose(label)
    window.wait(1)
    assert window.pile("AH").place.label == "Foundation"


def test_it_finishes_itself_celebrates_and_deals_again(sit):
    foundations = [built(suit, "J") for suit in "CDHS"]
    window = sit(columns=["KS QH", "KH QS", "KC QD", "[KD] QC"], foundations=foundations)
    window.tap("QC", settle=False)
    stories.play_until(window, "You won", lambda window: window.step())
    window.wait(1.5)
    before = window.pixels()
    window.step()
    assert window.pixels() != before and not window.stage.panels
    window.wait(3)
    window.choose("onward")
    assert window.count(DECK) == 24


@pytest.mark.long
def test_it_says_when_no_move_is_left(launch):
    window = launch(tables.dealt("klondike", rules={"draw": 3}, seed=3), size=(800, 600))
    stories.play_until(window, "No useful move is left", stories.follow_a_hint)
    window.choose("New deal")
    assert window.count(DECK) == 24


def test_keys_alone_send_a_card_and_carry_a_run(sit):
    window = sit(columns=["[7H] 9S 8H", "10D", "10H", "[2D] AH"])
    window.key("tab", "return")
    assert window.pile("AH").place.label == "Foundation"
    window.settle()
    assert window.stage.top.focus == Hit(Part.CARD, window.pile("9S").id, 1)
    window.key("space", "tab", "tab", "space")
    assert window.cards("10H") == "10H 9S 8H"


def test_every_rank_and_suit_of_the_longest_column_can_be_read(sit):
    window = sit(size=(800, 600), columns=[LONGEST])
    window.stage.change_settings(card_size=1.6)
    window.settle()
    faces = window.controller.scene.actors[window.pile("KS").id][6:]
    for actor, below in pairwise(faces):
        assert below.pose.y - actor.pose.y >= 0.175 * actor.pose.height >= 17
        assert Look.TIGHT in actor.look
    assert faces[-1].pose.bounds().bottom < window.control("Hint")[1] - 22

    def strip(column):
        window = sit(size=(800, 600), columns=[column])
        top = window.controller.scene.actors[window.pile("KS").id][10].pose.bounds()
        box = top.x + 8, top.y + 3, top.w - 16, 13
        return bytes(window.app.window.surface.subsurface(box).copy().get_buffer())

    assert strip(LONGEST) != strip(LONGEST.replace("9S", "9C"))


@pytest.mark.parametrize("size", [(800, 600), (600, 800), (1280, 800)])
@pytest.mark.parametrize("refereed", [True, False])
def test_no_card_size_makes_piles_overlap(launch, size, refereed):
    laid_out = read(Path(__file__).parents[2] / "samples" / "rulebook-format-1-columns.toml")
    window = launch(
        tables.dealt("klondike") if refereed else starts.from_book(laid_out, None), size
    )
    for card_size in (0.5, 1.25, 1.6):
        window.stage.change_settings(card_size=card_size)
        window.step()
        layout = window.controller.layout
        piles = [pile for pile in window.controller.view.piles if pile.kind is not PileKind.HAND]
        rects = [layout.base(pile).bounds() for pile in piles]
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2))
    assert layout.card > 85 and "You" not in window.stage.screen.sheet.texts


def test_cards_that_fill_the_window_grow_no_more_and_shrink_at_once(launch):
    window = launch(tables.dealt("klondike"))
    window.key(*["="] * 12)
    largest = window.controller.layout.card
    assert "as large as will fit" in window.words
    window.key("-")
    assert window.controller.layout.card < largest


def test_setting_up_a_game_for_one_leaves_the_settings_sound(launch, home):
    window = launch(keeps=True)
    for label in ("Game library", "Klondike", "Deal"):
        window.choose(label)
    assert window.session.refereed and "Players…" not in window.labels
    file = SettingsFile(home)
    assert file.notice is None and "klondike" in file.current.last_match


def test_the_referee_takes_up_a_game_that_was_played_by_hand(launch):
    window = launch(tables.laid_out("klondike"))
    window.tap(DECK, times=3)
    window.choose("Referee")
    assert window.session.refereed and window.count(DECK) == 21
