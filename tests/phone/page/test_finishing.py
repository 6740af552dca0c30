"""Finish it, on a phone in a real browser."""

import pytest

from tests.browsers import SMALL
from tests.ui.screens.test_finishing import ending

pytestmark = pytest.mark.long


def test_only_the_seat_that_can_tell_is_offered_it(sit, join, axe):
    north = sit(ending(computers=(2, 3)), SMALL)
    east = join(north.window, north.page.url).sit("East")
    north.expect("The rest cannot change the result.")
    assert "Finish it" not in east.words + north.window.words and north.findings() == []
    north.choose("Hint")
    north.expect("The rest cannot change the result. Choose Finish it.")
    north.choose("Finish it")
    north.until(lambda: north.window.session.round.over)
