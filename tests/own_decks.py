"""Files of cards for tests, and a way to drop them on the window."""

import io
import time
from pathlib import Path

import pygame
from PIL import Image

from tests.devices import post

LANTERN_MARKET = Path(__file__).parent / "samples" / "lantern-market.csv"


def picture(colour="red", size=(50, 70), kind="PNG", **options):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, kind, **options)
    return content.getvalue()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def drop(window, path):
    post(pygame.DROPFILE, file=str(path))
    window.step()
    finish_reading(window)


def finish_reading(window):
    deadline = time.monotonic() + 30
    while window.app.cards.reading:
        assert time.monotonic() < deadline
        time.sleep(0.005)
        window.step()
