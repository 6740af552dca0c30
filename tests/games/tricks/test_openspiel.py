"""A second opinion on the rules."""

import os

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("pyspiel", reason="install the openspiel extra to compare rules")

from tests.games.tricks import openspiel_bidding as bidding
from tests.games.tricks.openspiel import compare


def test_both_games_agree_on_every_legal_move_and_score():
    endings = compare(200)
    assert endings["moon"] and endings["plain"]


@pytest.mark.parametrize("game", [bidding.spades, bidding.euchre, bidding.oh_hell])
def test_the_games_with_bidding_agree_too(game):
    assert len(bidding.compare(game, 30)) > 1
