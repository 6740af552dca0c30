"""Opens windows for tests and benchmarks, with or without a real X server."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pygame

from cardtable.phone.web import addresses
from cardtable.ui.app import App
from cardtable.ui.window import Window
from tests.devices import Fingers, InstantThinker, Mouse, Xdotool
from tests.driver import Driver


class Launcher:
    def __init__(self, home):
        self.home, self.app = home, None

    def __call__(
        self, session=None, size=(1280, 800), by="mouse", keeps=False, thinker=None, dealing=False
    ):
        """The cards are dealt already, unless the test is to watch them `dealing`."""
        self.close()
        # Whatever is pressed, a test's server listens on loopback and nowhere else. This is done
        # without `unittest.mock`, which would add 3 MB to the benchmark of memory.
        self._local_addresses = addresses.local_addresses
        addresses.local_addresses = lambda: ["127.0.0.1"]
        window = Window(size)
        pygame.event.clear()
        pygame.key.set_mods(0)
        self.app = App(window, self.home, thinker or InstantThinker(), keeps=keeps)
        self.app.open_table(session) if session else self.app.open_start()
        if session and not dealing:
            self.app.table_shown.controller.settle()
        device = {"mouse": Mouse(), "finger": Fingers(size), "xdotool": Xdotool(window)}[by]
        return Driver(self.app, device)

    def close(self):
        if self.app:
            self.app.close()
            self.app.window.close()
            self.app = None
            addresses.local_addresses = self._local_addresses


def lacking():
    return [tool for tool in ("Xvfb", "xdotool") if shutil.which(tool) is None]


@contextmanager
def xvfb(size="1400x900", folder=None):
    """A private X server. Yields the environment that sends a program to it.

    Given a folder, it keeps its screen in a file there.
    """
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24"]
    command += ["-nolisten", "tcp", "-noreset", *(["-fbdir", str(folder)] if folder else [])]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as pipe:
                display = f":{int(pipe.readline())}"
            yield {
                "DISPLAY": display,
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()
