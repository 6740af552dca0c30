import os

import pygame
import pytest

from tests.windows import lacking, xvfb


@pytest.fixture
def display():
    if lacking():
        if os.environ.get("CI"):
            pytest.fail(f"CI must install {lacking()}")
        pytest.skip(f"a real window needs {' and '.join(lacking())}")
    with xvfb() as environment:
        yield environment


@pytest.fixture
def on_a_real_screen(display, launch, monkeypatch):
    pygame.display.quit()
    for name, value in display.items():
        monkeypatch.setenv(name, value)
    yield launch
    launch.close()
    pygame.display.quit()
