"""The hint, the coach and the review give one answer, in every game."""

import pytest

from tests import tables
from tests.benchmarks.advising import at_effort, followed, has_choices

GAMES = list(filter(has_choices, tables.REFEREED))


@pytest.mark.parametrize("name", tables.every_game(("crazy-eights", "cribbage"), GAMES))
def test_following_hints_is_never_warned_of_or_marked(name):
    with at_effort(name, 0.01):
        faults, hinted = followed(name, decisions=5, seed=3)
    assert len(hinted) >= 5 and not faults.total(), faults
