import ctypes
import sys

import pygame
import pytest

from tests import tables
from tests.listening import BlindPlayer, Ear

# Wine 8 faults while it hands over the root of UI Automation, so the older object is asked for.
WM_GETOBJECT, OBJID_CLIENT = 0x3D, -4


@pytest.mark.skipif(sys.platform != "win32", reason="UI Automation is part of Windows")
def test_the_window_answers_when_windows_asks_what_is_in_it(launch, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "windows")
    try:
        window = launch(tables.dealt("klondike"), size=(800, 600))
        bridge, ear = window.app.window.bridge, Ear()
        handle = ctypes.c_void_p(window.app.window.native.handle)
        assert ctypes.windll.user32.IsWindowVisible(handle)
        show = bridge.show
        bridge.show = lambda tree: (show(tree), ear.show(tree))
        ctypes.windll.user32.SendMessageW(handle, WM_GETOBJECT, 0, ctypes.c_ssize_t(OBJID_CLIENT))
        assert bridge.wanted
        assert "You drew" in BlindPlayer(window, ear).press("tab", "d")
    finally:
        launch.close()
        pygame.display.quit()
