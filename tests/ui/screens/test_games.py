"""The opening moves of every built-in game, and the library they come from."""

import pygame
import pytest

from cardtable.session import starts
from cardtable.storage.library import Library
from cardtable.table.model.piles import Lie, PileKind
from tests import stories, tables
from tests.devices import post
from tests.driver import DECK, PLAY_POINT
from tests.tables import laid_out

SNAP = """
format = 1
name = "Snap"
players = 2
deal = { hand = 3 }
section = [{ heading = "Shout", text = "<b>Loudly</b>" }]
"""


def held(pile):
    return [placed.card for placed in pile.cards]


@pytest.mark.parametrize(
    ("name", "each", "pack"),
    [
        ("Crazy Eights", 7, 52),
        pytest.param("Crazy Eights with action cards", 7, 52, marks=pytest.mark.long),
        pytest.param("Mau-Mau", 5, 32, marks=pytest.mark.long),
        pytest.param("Switch", 7, 52, marks=pytest.mark.long),
    ],
)
def test_a_refereed_game_is_dealt_from_the_library_and_played(launch, name, each, pack):
    window = launch()
    for label in ("Game library", "-".join(name.lower().split()), "Deal"):
        window.choose(label)
    assert (window.count("You"), len(window.table.pack.cards)) == (each, pack)
    assert str(window.session.title).lower() == name.lower()
    while len(window.session.log) < 4:
        stories.take_a_turn(window)
    assert any(line.startswith("You") for line in map(str, window.session.log))


def test_klondike(launch):
    window = launch(laid_out("klondike"))
    columns = sorted((p for p in window.table.piles if p.lie is Lie.COLUMN), key=lambda p: p.x)
    assert [[c.up for c in p.cards] for p in columns] == [[False] * n + [True] for n in range(7)]
    stock = window.cards(DECK)
    window.tap(DECK, times=24)
    assert held(window.places("Waste")[0]) == stock.split()[::-1]
    window.tap(DECK)
    assert window.cards(DECK) == stock

    def onto(card, there):
        (x, y), (to_x, to_y) = window.at(card), window.at(there)
        window.drag((x + 30, y), to=(to_x + 30, to_y + 30))

    first, second, third = (held(column)[-1] for column in columns[:3])
    onto(first, second)
    onto(second, third)
    assert window.cards(third).split()[-3:] == [third, second, first]
    assert window.table.pile(columns[0].id).cards == ()
    uncovered = held(columns[1])[0]
    window.tap(uncovered, times=2)
    window.drag(window.middle(columns[1]), to=window.middle(window.places("Foundation")[0]))
    assert held(window.places("Foundation")[0]) == [uncovered]

    window.choose("Deal")
    window.choose("Deal again")
    assert window.count(DECK) == 24 and window.cards(DECK) != stock


def test_war(launch):
    window = launch(laid_out("free-war"))
    piles = window.places("pile")
    assert [len(pile.cards) for pile in piles] == [26, 26]
    for pile in piles:
        window.tap(window.middle(pile))
    battle = [held(pile)[-1] for pile in piles]
    assert held(window.pile(PLAY_POINT)) == battle and window.faces(PLAY_POINT) == [True] * 2
    window.long_press(PLAY_POINT)
    window.choose("Sweep to…")
    window.choose("Player 2")
    won = window.places("pile")[1]
    assert held(won)[:2] == battle and len(won.cards) == 27 and not any(c.up for c in won.cards)


@pytest.mark.parametrize("game", ["hearts", "spades"])
def test_a_trick_is_played_and_swept(launch, game):
    window = launch(laid_out(game))
    for seat in window.table.seats:
        assert window.count(seat.name) == 13
        window.lift_cover()
        window.tap(window.slot(seat.id, 0), times=2)
        window.choose("Next player")
    assert window.pile(PLAY_POINT).lie is Lie.FANNED
    window.long_press(PLAY_POINT)
    window.choose("Sweep to…")
    window.choose("Player 3")
    assert [[c.up for c in pile.cards] for pile in window.places("tricks")] == [
        [],
        [],
        [False] * 4,
        [],
    ]


def test_go_fish(launch):
    window = launch(laid_out("go-fish"))
    dealt = window.count("Player 1")
    window.lift_cover()
    window.drag(window.slot(1, 0), to="Player 2")
    window.tap(DECK)
    window.drag(window.slot(1, 0), to=window.middle(window.places("books")[0]))
    assert (window.count("Player 1"), window.count("Player 2")) == (dealt - 1, dealt + 1)
    assert [[c.up for c in pile.cards] for pile in window.places("books")] == [[True], [], []]


@pytest.mark.long
def test_a_game_with_no_referee_asks_only_who_is_playing(launch, home):
    grab = 'format = 1\nname = "Grab"\nplayers = "2-4"\ndeal = { hand = 7 }\n'
    (home / "games").mkdir(parents=True)
    (home / "games" / "grab.toml").write_text(grab)
    window = launch()
    for label in (
        "Game library",
        "Grab",
        "Add a person",
        "As a guest, with no name",
        "Deal",
    ):
        window.choose(label)
    assert [window.count(seat.name) for seat in window.table.seats] == [7] * 3


def test_old_maid(launch):
    window = launch(laid_out("free-old-maid", open_hands=True))
    hands = [window.cards(seat.name).split() for seat in window.table.seats]
    assert sum(card.startswith("Q") for hand in hands for card in hand) == 3
    pair = next((a, b) for a in hands[0] for b in hands[0] if a < b and a[:-1] == b[:-1])
    for card in pair:
        window.tap(card, times=2)
    window.long_press("Player 2")
    window.choose("Take a card unseen")
    assert tuple(held(window.pile(PLAY_POINT))) == pair
    assert window.count("Player 1") == len(hands[0]) - 1


def test_gin_rummy(launch):
    window = launch(laid_out("gin-rummy"))
    window.lift_cover()
    upcard, first = window.cards(PLAY_POINT), window.cards("Player 1").split()[0]
    window.drag(PLAY_POINT, to="Player 1")
    window.tap(first, times=2)
    assert window.cards("Player 1").endswith(upcard) and window.count("Player 1") == 10
    assert window.cards(PLAY_POINT) == first


def test_cards_go_under_any_pile_facing_as_it_does(launch):
    window = launch(tables.free(piles=[tables.pile("2C 3C"), tables.pile("KD QD", 0.8, up=False)]))
    window.long_press("3C")
    window.choose("Put under…")
    window.tap("QD")
    assert (window.cards("KD"), window.faces("KD")) == ("2C 3C KD QD", [False] * 4)


@pytest.mark.parametrize("size", [(1280, 800), (800, 600)])
def test_the_instructions_are_read_beside_the_table_while_play_goes_on(launch, size):
    window = launch(laid_out("klondike"), size)
    assert window.stage.side is None
    window.choose("Rules")
    page = window.stage.side.sheet.solids[0]
    piles = [pile for pile in window.table.piles if pile.kind is not PileKind.HAND]
    assert max(window.middle(pile)[0] for pile in piles) < page.left
    window.drag(page.center, to=(page.centerx, page.centery - 100))
    window.tap(DECK)
    assert window.stage.side.scroll == pytest.approx(100, abs=1) and window.count(DECK) == 23


def test_the_instructions_follow_the_text_size_and_the_window(launch):
    window = launch(laid_out("klondike"))
    window.choose("Rules")
    before = [sprite.box for sprite in window.stage.side.sheet.sprites]
    for label in ("Menu", "Settings…", "text_size", "Largest", "Close"):
        window.choose(label)
    assert [sprite.box for sprite in window.stage.side.sheet.sprites] != before
    window.app.window.native.size = (1400, 800)
    window.settle()
    assert window.stage.side.sheet.solids[0].right > window.stage.area.right - 20


def drop(window, path, text):
    path.write_text(text, "utf-8")
    post(pygame.DROPFILE, file=str(path))
    window.settle()


def test_a_dropped_rulebook_is_installed_and_its_table_outlives_it(launch, home, tmp_path):
    window = launch(keeps=True)
    drop(window, tmp_path / "snap.toml", SNAP)
    window.choose("Play it")
    Library(home).remove("snap")
    window = launch(keeps=True)
    window.choose("Continue")
    window.choose("Rules")
    assert "<b>Loudly</b>" in window.words
    window.choose("Deal")
    window.choose("Deal again")
    assert window.count("Player 2") == 3 and str(window.session.log[-1]) == "Set out Snap."


def test_a_broken_rulebook_is_explained_and_keeps_nothing_else_from_opening(launch, home, tmp_path):
    window = launch()
    drop(window, tmp_path / "snap.toml", SNAP.replace("players", "playres"))
    assert "was not added" in window.words and "playres" in window.words
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / "torn.toml").write_text("name = ")
    window.choose("OK")
    window.choose("Game library")
    assert "torn.toml" in window.words and "Hearts" in window.labels


def test_house_rules_are_saved_as_a_game(launch, home):
    window = launch()
    for label in (
        "Set up Crazy Eights",
        "Special cards",
        "Nothing",
        "Jacks",
        "Wild",
        "Save as a game",
    ):
        window.choose(label)
    window.type("Kitchen Eights")
    window.key("return")
    assert "Saved Kitchen Eights" in window.words
    session = starts.from_book(Library(home).find("kitchen-eights"), None)
    assert session.snapshot.referee.options["wild"] == "J"


@pytest.mark.long
def test_standard_rules_are_the_chosen_games_own(launch):
    window = launch()
    changes = "Special cards", "Kings", "Wild"
    for label in ("Game library", "Mau-Mau", *changes, "Standard rules", "Deal"):
        window.choose(label)
    assert window.session.snapshot.referee.options["wild"] == "J"
