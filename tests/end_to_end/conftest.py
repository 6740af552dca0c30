import os

import pygame
import pytest

from tests import windows


def need(lacking):
    if lacking and os.environ.get("CI"):
        pytest.fail(f"CI must install {lacking}")
    if lacking:
        pytest.skip(f"this test needs {' and '.join(lacking)}")


@pytest.fixture
def display(tmp_path):
    need(windows.lacking())
    with windows.xvfb(folder=tmp_path) as environment:
        yield environment


@pytest.fixture
def on_a_real_screen(display, launch, monkeypatch):
    pygame.display.quit()
    for name, value in display.items():
        monkeypatch.setenv(name, value)
    yield launch
    launch.close()
    pygame.display.quit()
