import pytest

from tests.monkey import rampage


@pytest.mark.parametrize("seed", range(8))
def test_random_input_breaks_nothing(launch, seed):
    assert rampage(launch, seed, events=700) >= 700
