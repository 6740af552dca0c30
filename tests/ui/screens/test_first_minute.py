"""From the start screen to a first card played."""

import pytest

from cardtable.session import starts
from cardtable.session.people.household import Household
from cardtable.storage.library import Library
from cardtable.table.model.seats import Player
from tests import survey, tables
from tests.driver import DECK

GRAB = 'format = 1\nname = "Grab"\nplayers = 3\ndeal = { hand = 3 }\n'
SIZES = [(800, 600), (600, 800), (600, 600), (1920, 1080)]
EIGHTS_AIM = "Match suit or rank"


def press(window, *labels):
    for label in labels:
        window.choose(label, settle=False)


def with_people(window, names):
    household = Household()
    for name in names.split():
        household = household.adding(name)
    window.stage.change_settings(household=household)
    return window


def games(window):
    keys = (control.key for control in window.stage.top.sheet.controls)
    return [key[1] for key in keys if isinstance(key, tuple) and key[0] == "set-up"]


@pytest.mark.parametrize(
    ("tile", "game", "seats"),
    [("Crazy Eights", "crazy-eights", 2), ("Solitaire", "klondike", 1), ("Hearts", "hearts", 4)],
)
def test_one_tap_deals_even_before_the_pictures_have_arrived(launch, tile, game, seats):
    window = launch(size=(800, 600))
    assert window.stage.screen.moving
    press(window, tile)
    assert window.session.book.slug == game and window.session.refereed
    assert len(window.table.seats) == seats and not window.stage.panels and not window.stage.side


def test_the_pictures_arrive_and_then_nothing_is_drawn(launch):
    window = launch(size=(800, 600))
    bare = window.pixels()
    window.settle()
    drawn = window.app.frames_drawn
    window.wait(1)
    assert window.pixels() != bare and window.app.frames_drawn == drawn


def test_one_tap_deals_as_the_game_was_last_set_up(launch):
    window = launch()
    press(window, "Set up Crazy Eights", "Add a computer", "player 3", "Computer: hard")
    press(window, "Moves can be undone", "Sets of one rank", "Deal")
    window.app.open_start()
    window.settle()
    assert "House rules" in window.words
    press(window, "Crazy Eights")
    assert [s.player for s in window.table.seats] == [Player.PERSON, Player.NORMAL, Player.HARD]
    assert window.session.snapshot.referee.options["several"] == "same-rank"
    assert not window.session.options.undo


def test_a_tap_asks_who_sits_out_if_too_many_are_here_but_not_for_a_patience(launch):
    window = with_people(launch(), "A B C D E")
    press(window, "Spades")
    assert "Choose 1 to sit out." in window.words
    press(window, "Close", "Solitaire")
    assert len(window.table.seats) == 1


def tiles(window):
    window.settle()
    return {name: window.control(name) for name in ("Free play", *games(window), "Game library")}


def marked_to_resume(window):
    window.settle()
    return window.words.count("Resume")


def test_no_tile_moves_when_games_have_been_played(launch):
    before = tiles(launch(size=(800, 600), keeps=True))
    for game in ("spades", "golf"):
        launch(tables.dealt(game), keeps=True)
    assert tiles(launch(size=(800, 600), keeps=True)) == before


def test_the_last_place_is_for_the_latest_other_game_until_it_is_removed(launch, home):
    *known, _ = games(launch())
    grab = Library(home).add_text(GRAB)
    for session in (tables.dealt("golf"), starts.from_book(grab, None), tables.dealt("spades")):
        launch(session, keeps=True)
    window = launch(keeps=True)
    window.settle()
    assert games(window) == [*known, "grab"]
    press(window, "Grab")
    assert window.count("Player 3") == 3
    Library(home).remove("grab")
    window.app.open_start()
    window.settle()
    assert games(window) == [*known, "golf"]


def test_a_tile_resumes_its_unfinished_match_and_its_sliders_start_another(launch, home):
    left = launch(tables.dealt("hearts"), keeps=True).cards("You")
    launch(starts.lesson(book=tables.book("crazy-eights")), keeps=True)
    for n, damaged in enumerate(("{", "[]", '{"format": 1, "rulebook": "=", "referee": {}}')):
        (home / "tables" / f"damaged-{n}.json").write_text(damaged)
    window = launch(size=(800, 600), keeps=True)
    assert marked_to_resume(window) == 1
    window = launch(size=(800, 600), keeps=True)
    press(window, "Hearts")  # Before the mark has been drawn.
    assert window.cards("You") == left
    window.app.open_start()
    press(window, "Set up Hearts", "Deal")
    assert window.cards("You") != left


def test_a_match_is_resumed_between_rounds_but_not_once_it_is_won(launch):
    for target, marks in (("3", 1), ("1", 0)):
        played = tables.play_on(tables.dealt("crazy-eights", rules={"target": target}))
        launch(played, keeps=True)
        assert marked_to_resume(launch(size=(800, 600), keeps=True)) == marks


def test_a_match_is_not_resumed_for_other_people(launch):
    launch(tables.dealt("hearts"), keeps=True)
    window = with_people(launch(size=(800, 600), keeps=True), "Ann Ben")
    assert not marked_to_resume(window)
    press(window, "Hearts")
    assert [seat.name for seat in window.table.seats if seat.person] == ["Ann", "Ben"]


def test_a_game_with_no_referee_says_that_it_needs_people(launch, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "grab.toml").write_text(GRAB.replace("players = 3", 'players = "2-4"'))
    window = launch(size=(800, 600))
    press(window, "Game library")
    window.type("grab")
    assert "No referee: needs 2 or more people" in window.words
    press(window, "Grab")
    assert "each seat needs a person" in window.words


@pytest.mark.long
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_start_screen_can_be_read(launch, size):
    launch(tables.dealt("crazy-eights-with-action-cards"), keeps=True)
    window = with_people(launch(size=size, keeps=True), "Alexandra Bartholomew Cleopatra")
    for text_size in (1, 1.3):
        window.stage.change_settings(text_size=text_size)
        window.settle()
        assert not survey.faults(window.stage)


def test_no_two_patiences_look_alike_and_each_is_its_own_deal(launch):
    window, seen = launch(size=(800, 600)), set()
    press(window, "Game library")
    games = ("klondike", "freecell", "spider", "golf", "yukon")
    for game in games:
        window.type(game)
        tile = window.stage.top.control(game).rect
        picture = window.app.window.surface.subsurface(tile.x, tile.y, tile.w, 110)
        paper = [(x, y) for x in range(0, 160, 4) for y in range(0, 110, 4)]
        seen.add(frozenset(at for at in paper if min(picture.get_at(at)[:3]) > 230))
        window.key("escape")
    assert len(seen) == len(games) and all(seen)


@pytest.mark.parametrize(("by", "how"), [("mouse", "Click a card"), ("finger", "tap it twice")])
def test_a_first_game_says_its_aim_until_a_card_is_played(launch, by, how):
    window = launch(tables.dealt("crazy-eights", seed=3), (800, 600), by)
    window.tap((790, 300))
    window.wait(20)
    assert EIGHTS_AIM in window.words and how in window.words
    assert not survey.faults(window.stage)
    window.drag("9D", to=window.middle(window.table.play_point))
    assert EIGHTS_AIM not in window.words
    window.app.open_table(tables.dealt("crazy-eights"))
    window.settle()
    assert EIGHTS_AIM not in window.words


def test_a_patience_keeps_its_note_while_only_the_deck_is_turned(launch):
    window = launch(tables.dealt("klondike"), (800, 600))
    window.tap(DECK)
    assert "Click a card to move it" in window.words and not survey.faults(window.stage)


def test_the_target_is_named_for_the_way_of_scoring(launch):
    window = launch()
    press(window, "Set up Crazy Eights", "Scoring")
    assert "first to 3 (the usual)" in window.words
    press(window, "scoring", "cards left; lowest wins")
    assert "lowest score, at 15 (the usual)" in window.words
