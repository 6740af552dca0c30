"""A second opinion on the rules."""

import os

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("pyspiel", reason="install the openspiel extra to compare rules")

from tests.games.go_fish.openspiel import compare


def test_both_games_agree_on_every_legal_move_and_score():
    met = compare(25)
    assert met["questions"] > 1000 and met["early draws"] and met["draws alike"]
