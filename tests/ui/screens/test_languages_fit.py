"""In each real language nothing is cut short, covered or left in English, in any game."""

import pytest

from tests import driver
from tests.text.real import CODES, spoken_in
from tests.ui.screens.test_nothing_covered import (
    GAMES,
    SIZES,
    WINDOWS,
    faults,
    faults_in_menus,
    tables_of,
)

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
