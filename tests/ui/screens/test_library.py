import pytest

from cardtable.rulebooks.listing import Family
from cardtable.rulebooks.parser import parse
from cardtable.ui.screens.library.game_picture import picture_of
from cardtable.ui.screens.progress.leaderboard import game_picker
from tests import survey, tables

BOOKS = {slug: tables.book(slug) for slug in tables.LIBRARY}
SIZES = [(800, 600), (600, 800), (1920, 1080)]


def opened(launch, panel="Game library", **how):
    window = launch(**how)
    window.choose(panel)
    return window


def games(window):
    return [c.key for c in window.stage.top.sheet.controls if c.key in BOOKS]


def test_typing_finds_a_game_and_enter_opens_it(launch):
    window = opened(launch)
    assert sorted(games(window)) == tables.LIBRARY and games(window)[0] == "crazy-eights"
    window.type("go")
    window.key("space")
    window.type(" fx")
    window.key("backspace")
    assert games(window)[0] == "go-fish" and "hearts" not in games(window)
    window.key("return")
    window.choose("Deal")
    assert str(window.session.title) == "Go Fish"


def test_a_finger_gets_a_keyboard_and_escape_clears_before_it_closes(launch):
    window = opened(launch, by="finger", size=(800, 600))
    for label in ("Search", *"mau"):
        window.choose(label)
    assert games(window) == ["mau-mau"] and not survey.faults(window.stage)
    window.key("escape")
    assert len(games(window)) == len(BOOKS)
    window.key("escape")
    assert not window.stage.panels


@pytest.mark.long
def test_filters_narrow_the_games_until_none_is_left(launch):
    window = opened(launch)
    for label in ("players", "7 players", "age", "Age 5"):
        window.choose(label)
    wanted = [slug for slug, book in BOOKS.items() if 7 in book.players and book.age <= 5]
    assert sorted(games(window)) == wanted and "crazy-eights" in wanted
    for label in ("family", "Betting"):
        window.choose(label)
    assert not games(window) and "No game fits" in window.words
    window.choose("Show every game")
    assert len(games(window)) == len(BOOKS)


def test_the_games_played_last_come_first_even_after_a_restart(launch):
    for game in ("rummy", "hearts"):
        launch(tables.laid_out(game), keeps=True).step()
    window = opened(launch, keeps=True)
    assert games(window)[:3] == ["hearts", "rummy", "crazy-eights"]
    assert len(games(window)) == len(BOOKS)


def test_the_arrow_keys_go_down_the_list_and_back_before_they_reach_the_search(launch):
    window = opened(launch, size=(800, 600))
    window.key("down", "down", "down", "down", "up", "up", "up")
    assert window.focus == "crazy-eights"
    window.key("up")
    assert window.focus == "Search"


def test_deals_and_lessons_are_found_in_the_same_way(launch):
    for panel in ("Deal of the day", "Learn to play"):
        window = opened(launch, panel)
        window.type("hearts")
        window.key("return")
        assert str(window.session.title) == "Hearts"


def test_a_game_with_no_picture_borrows_one():
    top = 'format = 1\nname = "Ours"\nplayers = 2\n'
    assert picture_of(parse(f'{top}[[section]]\ncards = "2H 3H"')) == (("2H", "3H"),)
    assert picture_of(parse(f'{top}[[card]]\nname = "Moon"'))[0][0].face.name == "Moon"
    assert len({picture_of(parse(f'{top}family = "{f.value}"')) for f in Family}) == len(Family)


@pytest.mark.long
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("panel", ["Game library", "Deal of the day", "Learn to play"])
def test_every_game_can_be_read(launch, panel, size):
    window = opened(launch, panel, size=size, by="finger")
    window.stage.change_settings(text_size=1.3)
    for _ in range(16):
        assert not survey.faults(window.stage)
        window.key("pagedown")
    for label in ("Search", "alphabet", "alphabet"):
        window.choose(label)
        assert not survey.faults(window.stage)


@pytest.mark.parametrize("size", [(800, 600), (600, 600)], ids=str)
def test_the_statistics_can_pick_from_every_game(launch, size):
    every_game = [BOOKS[slug].name for slug in tables.REFEREED]
    window = launch(size=size)
    window.stage.change_settings(text_size=1.3)
    sheet = window.stage.new_sheet()
    game_picker(window.stage, every_game, None, print).place(sheet, window.stage.area)
    sheet.controls[0].press()
    assert not survey.faults(window.stage)
    assert set(every_game) < set(window.labels)


@pytest.mark.parametrize(("typed", "first"), [("solitaire", "klondike"), ("kids", "crazy-eights")])
def test_a_search_by_an_everyday_word_finds_the_expected_game_first(launch, typed, first):
    window = opened(launch)
    window.type(typed)
    assert games(window)[0] == first
