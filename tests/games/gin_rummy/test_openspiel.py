"""A second opinion on the rules."""

import os

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("pyspiel", reason="install the openspiel extra to compare rules")

from tests.games.gin_rummy.against_bot import measure
from tests.games.gin_rummy.openspiel import compare


def test_both_games_agree_on_every_legal_move_and_score():
    assert {"knock", "gin", "draw"} <= compare(30).keys()


def test_easy_loses_to_their_bot():
    assert "gained -" in measure("easy", 8, 1)
