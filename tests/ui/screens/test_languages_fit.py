"""In each real language nothing is cut short, covered or left in English, in any game."""

import pytest

from cardtable.session.people.household import Household
from tests import driver, stories, survey, tables
from tests.text.real import CODES, spoken_in
from tests.ui.screens.test_course import EVERY_RULE, the_course
from tests.ui.screens.test_nothing_covered import (
    GAMES,
    SIZES,
    WINDOWS,
    faults,
    faults_in_menus,
    tables_of,
)
from tests.ui.screens.test_progress import stock
from tests.ui.screens.test_review import review_faults

pytestmark = [pytest.mark.long, pytest.mark.parametrize("code", CODES)]


@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_tables_in_the_smallest_windows(launch, game, code):
    fullest = list(tables_of(game))[-2:]
    with spoken_in(code):
        for size in WINDOWS[:2]:
            assert faults(launch, fullest, size, SIZES[-1:]) == ""


@pytest.mark.parametrize("size", WINDOWS[:2], ids=str)
def test_every_menu_and_panel(launch, monkeypatch, size, code):
    monkeypatch.setattr(driver, "render", str)  # Controls are named in English.
    with spoken_in(code):
        assert faults_in_menus(launch, size, 1.3) == ""


KEYS = ("home", "end", "escape", "return", "pagedown")
DOWN_THE_SHELF = ("pagedown",) * 16
FROM_THE_START = (
    *("home", "end", "Game library", *DOWN_THE_SHELF, "Search", "escape", "escape"),
    *("Learn to play", *DOWN_THE_SHELF, "escape"),
    *("Statistics", "game", "escape", "end", "Leaderboard", "escape", "Reset…", "escape", "escape"),
    *("Deal of the day", "Play a deal’s code", "return", "escape", "How the shuffle works", "end"),
)


@pytest.mark.parametrize("size", WINDOWS[:2], ids=str)
def test_the_start_screen_the_library_and_the_statistics(launch, home, monkeypatch, size, code):
    monkeypatch.setattr(driver, "render", str)
    stock(home, ("You", "Maximilian"), 90)
    found = {}
    with spoken_in(code):
        launch(tables.free(), size, keeps=True)
        window = launch(size=size, keeps=True)
        window.stage.change_settings(text_size=1.3, household=Household().adding("Maximilian"))
        for step in FROM_THE_START:
            window.key(step) if step in KEYS else window.choose(step, settle=False)
            window.step(0.5)
            found |= dict.fromkeys(survey.faults(window.stage), step)
    assert not found


@pytest.mark.parametrize("size", WINDOWS[:2], ids=str)
def test_a_lesson(launch, monkeypatch, size, code):
    monkeypatch.setattr(driver, "render", str)
    with spoken_in(code):
        window = the_course(launch, EVERY_RULE, size=size)
        found = set(survey.faults(window.stage))
        window.choose(next(c.key for c in window.stage.top.sheet.controls if "/" in str(c.key)))
        stories.take_a_lesson(window, lambda: found.update(survey.faults(window.stage)))
    assert not found


@pytest.mark.parametrize("game", ["crazy-eights", "spades", "cribbage", "texas-holdem", "klondike"])
def test_the_review(launch, game, code):
    with spoken_in(code):
        for size in WINDOWS[:2]:
            assert not review_faults(launch, game, tables.book(game).players[-1], size, 1.3, 6)
