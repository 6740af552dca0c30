"""A second opinion on the rules."""

import os
from importlib.util import find_spec

import pytest


@pytest.mark.long
@pytest.mark.skipif(
    not (os.environ.get("CI") or find_spec("pokerkit")), reason="install the pokerkit extra"
)
def test_both_games_agree_on_acts_limits_and_payouts():
    from tests.games.poker.pokerkit_hands import compare

    seen = compare(300)
    assert seen["hands with a side pot"] > 100 and seen["hands with a shared pot"] > 10
