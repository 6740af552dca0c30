import pytest

from cardtable.session.session import TableOptions
from cardtable.ui.access_tree import Deed, Role
from cardtable.ui.reader import reader
from cardtable.ui.table.state.notices import Notice
from tests import tables
from tests.driver import DECK, HOLD, PLAY_POINT
from tests.listening import BlindPlayer, listen
from tests.monkey import rampage

SMALL = (800, 600)


@pytest.fixture
def sit(launch):
    def sit(session=None):
        window = launch(session, size=SMALL)
        ear = listen(window)
        return window, ear, BlindPlayer(window, ear)

    return sit


def ask(window, ear, name, deed=Deed.CLICK):
    ear.asked.append((ear.find(name)[0], deed))
    window.step()


def against_the_computer(*hands):
    return tables.refereed(hands, "7H", computers=range(1, len(hands)))


def test_from_the_start_screen_to_the_first_turn(sit):
    _, ear, player = sit()
    assert "F2" in ear.heard[0] and ear.focus == ("Free play", "A deck and no rules")
    said = player.choose("Crazy Eights")
    assert said.startswith("Dealt round 1") and "Your hand: " in said


def test_a_round_of_crazy_eights_and_its_result(sit):
    _, ear, player = sit(against_the_computer("2S 8C KH", "4H 9C 5D"))
    assert ear.focus == ("8 of clubs, playable", "Eights are wild.")
    assert "Which suit do you name?" in player.press("return")
    player.tab_to("Spades")
    assert ear.focus == ("Spades", "you hold 1")
    assert "8 of clubs and named spades" in player.press("return")
    result = player.play_crazy_eights()
    assert "won the round!" in result and "Total: 1" in result


def test_a_refusal_is_announced_each_time(sit):
    _, _, player = sit(against_the_computer("2S KH", "4H 9C"))
    player.tab_to("2 of spades")
    assert all("does not match" in player.press("return") for _ in range(2))


def test_a_move_is_told_once_though_a_notice_repeats_it(sit):
    _, _, player = sit(tables.refereed(["KH 2S", "4H 9C"], "7H", computers=[1]))
    player.press("return")
    assert player.press("ctrl+z").count("played the king of hearts") == 1


def test_rummy_is_read_as_it_is_shown(sit):
    hands = ["6S 6H 6D KC", "2D 9S"]
    _, _, player = sit(tables.arranged("rummy", [1], hands=hands, discards="3C 4S 5C"))
    player.press("d", wait=1)
    player.tab_to("6 of spades")
    assert player.press("return") == "1 card chosen"
    said = player.press("f2")
    assert "Discards, 3 cards: 5 of clubs." in said and "3 of clubs" not in said
    assert "New meld" in said


def test_poker_names_the_dealer_and_no_empty_places(sit):
    window, _, player = sit(tables.dealt("texas-holdem"))
    said, dealer = player.press("f2"), window.table.seat(window.table.pieces.button)
    assert f"Dealer, {dealer.name}." in said and "Shown" not in said


def test_no_move_is_lost_when_many_are_made_in_one_frame(sit):
    window, ear, _ = sit(tables.free())
    for _ in range(30):
        window.device.key("d")
    window.step()
    assert window.count("North") == 30 and ear.heard[-1].count("drew a card") == 30


def test_cards_are_carried_to_a_place_that_is_named(sit):
    _, _, player = sit(tables.arranged("klondike", columns=["[7H] 9S 8H", "10D", "10H"]))
    player.tab_to("9 of spades")
    assert player.press("space").startswith("Picked up: 9 of spades, 8 of hearts.")
    assert player.press("tab") == "Move to Column 2: 10 of diamonds"
    assert player.press("tab") == "Move to Column 3: 10 of hearts"
    assert "Column 1: 7 of hearts" in player.press("return")
    assert "Column 3: 10 of hearts, 9 of spades, 8 of hearts" in player.press("f2")


def test_enter_makes_the_hinted_move_and_no_other(sit):
    columns = ["[7H] 9S", "10D", "10H", "[2D] QC"]
    window, _, player = sit(tables.arranged("klondike", columns=columns))
    player.press("h")
    hinted, other = window.controller.selection.hinted, window.pile("10H").id
    window.controller.selection.hint(type(hinted)("", "", hinted.pile, hinted.positions, 1, other))
    player.press("return")
    assert window.cards("10H") == "10H 9S"


def test_a_reader_presses_focuses_and_opens_menus(sit):
    window, ear, _ = sit(tables.free(["AS 2S"], "5H"))
    ask(window, ear, "2 of spades")
    assert window.cards(PLAY_POINT) == "5H 2S"
    ask(window, ear, "Rules", Deed.FOCUS)
    assert window.focus == "Rules"
    undo = ear.find("Undo")[0]
    ask(window, ear, "Deck", Deed.SHOW_CONTEXT_MENU)
    assert ear.tree.nodes[ear.tree.focus].role is Role.MENU_ITEM
    ear.asked.append((undo, Deed.CLICK))
    window.step()
    assert window.cards(PLAY_POINT) == "5H 2S", "what lies under a menu cannot be pressed"


def test_a_late_press_does_not_play_the_card_that_took_its_place(sit):
    window, ear, _ = sit(tables.free(["AS 2S"], "5H"))
    ear.asked += [(ear.find("ace of spades")[0], Deed.CLICK)] * 2
    window.step()
    assert window.cards("North") == "2S"


def test_controls_tell_their_states_and_a_panel_its_changes(sit):
    _, ear, player = sit(tables.free())
    assert (ear.find("Referee")[1].role, ear.find("Referee")[1].on) == (Role.SWITCH, False)
    assert not ear.find("Undo")[1].deeds
    player.choose("Deal")
    player.tab_to("Players: more")
    assert player.press("return", wait=0.5) == "Player 2 joined the table. 2"


def test_text_that_the_system_would_refuse_is_mended(sit):
    window, ear, _ = sit(tables.free())
    window.controller.notices.post(Notice("", "caf\udce9\0.csv"), window.stage.now)
    window.stage.refresh()
    window.step()
    assert ear.heard[-1] == "caf? .csv"


def tables_that_differ(kind):
    """North's cards and the discard are the same in both."""
    for others, deck in ((["4H 9C", "QS 3D"], "5C 6C"), (["JD 2C", "8H AD"], "6D 5D")):
        hands, options = ["KH 2S 3S", *others], TableOptions(flat=kind == "flat")
        if kind == "free":
            yield tables.free(hands, "7H", [tables.pile(deck, up=False)])
        else:
            yield tables.refereed(hands, "7H", deck_top=deck, options=options)


@pytest.mark.parametrize("kind", ["free", "refereed", "flat"])
def test_hidden_cards_change_nothing_that_is_said(sit, kind):
    told = []
    for session in tables_that_differ(kind):
        window, ear, player = sit(session)
        player.press("f2", "tab", "f2")
        assert "king of hearts" not in repr(ear.trees)
        if kind != "flat":
            ask(window, ear, HOLD)
            assert "king of hearts" in player.press("f2")
            ask(window, ear, "king of hearts")
            ask(window, ear, "East")
            player.press("f2", wait=1)
            assert "3 of spades" not in repr(ear.tree), "not even in an old announcement"
        told.append(ear.trees)
    assert told[0] == told[1]


def test_the_face_down_cards_of_a_patience_change_nothing(sit):
    told = []
    for columns in (["[7H 2C] 9S", "[KD] 4D"], ["[AS QC] 9S", "[5C] 4D"]):
        _, ear, player = sit(tables.arranged("klondike", columns=columns))
        assert "Column 1, 2 face-down cards: 9 of spades" in player.press("tab", "f2")
        told.append(ear.trees)
    assert told[0] == told[1]


def test_with_no_reader_nothing_is_built_and_with_one_an_idle_table_is_idle(launch, monkeypatch):
    window = launch(tables.free(), size=SMALL)
    with monkeypatch.context() as patch:
        patch.setattr(reader, "ScreenReader", None)
        ear = listen(window, wanted=False)
        window.tap(DECK)
        assert not ear.trees and not window.stage.screen.sheet.phrases
    ear.wanted = True
    window.wait(10)
    before = len(ear.trees), window.app.frames_drawn, window.stage.screen.sheet
    window.wait(3)
    assert ear.trees and before == (
        len(ear.trees),
        window.app.frames_drawn,
        window.stage.screen.sheet,
    )


@pytest.mark.long
@pytest.mark.parametrize("game", tables.REFEREED)
def test_wherever_the_focus_stops_there_is_a_name(sit, game):
    window, ear, player = sit(tables.dealt(game))
    named = [node for node in ear.tree.nodes.values() if node.deeds and node.name]
    assert len(named) == len(window.stage.screen.stops())
    assert player.press("f2")


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_random_input_always_leaves_a_tree_that_accesskit_would_take(launch, seed):
    ears = []

    def launch_and_listen(*args, **how):
        window = launch(*args, **how)
        ears.append(listen(window))
        return window

    rampage(launch_and_listen, seed, events=500)
    trees = [tree for ear in ears for tree in ear.trees]
    assert len(trees) > 10
    for tree in trees:
        children = [child for node in tree.nodes.values() for child in node.children]
        assert sorted([tree.root, *children]) == sorted(tree.nodes) and tree.focus in tree.nodes
        assert all(node.name for node in tree.nodes.values() if node.deeds)
