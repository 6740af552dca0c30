"""The operating system's window."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from cardtable.ui import theme
from cardtable.ui.paint.faces import render_icon
from cardtable.ui.stderr import silenced

if TYPE_CHECKING:
    from ctypes import CDLL

TITLE = "Card Table"
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
_BLIND_DRIVERS = ("dummy", "offscreen", "evdev")
_DESKTOP_SHARE = 0.9
# What a title bar and borders may add to a window's width and height.
_DECORATIONS = (0, 64)


class NoDisplayError(Exception):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on; --screenshot FILE works without one."
        )


class Window:
    def __init__(self, size: tuple[int, int] | None = None, *, fullscreen: bool = False) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            with silenced():
                pygame.display.init()
            blind = pygame.display.get_driver() in _BLIND_DRIVERS
            if blind and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError
            size = size or (theme.WINDOW if blind else _fitting_the_desktop())
            self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        except pygame.error:
            raise NoDisplayError from None
        self.native.minimum_size = theme.SMALLEST_WINDOW
        self.native.set_icon(render_icon(64))
        self._fullscreen = False
        self._show_patches = _patch_updater(self.native.id)
        if fullscreen:
            self.toggle_fullscreen()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the system's own units: 2 on a typical high-DPI screen."""
        return self.surface.get_width() / self.native.size[0]

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def show(self, patches: Sequence[Rect]) -> None:
        if not (self._show_patches and self._show_patches(patches)):
            self.native.flip()

    def close(self) -> None:
        self.native.destroy()


def _fitting_the_desktop() -> tuple[int, int]:
    sizes = zip(theme.WINDOW, _DECORATIONS, theme.SMALLEST_WINDOW, _desktop(), strict=True)
    width, height = (
        wanted if wanted + extra <= room else max(least, int(room * _DESKTOP_SHARE))
        for wanted, extra, least, room in sizes
    )
    return width, height


def _desktop() -> tuple[int, int]:
    """Less any taskbar or dock, in a window's own units. On Windows, pygame's answer is pixels."""
    if sdl := _sdl():
        from ctypes import c_int

        bounds = (c_int * 4)()
        if sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0:
            return bounds[2], bounds[3]
    return pygame.display.get_desktop_sizes()[0]


@cache
def _sdl() -> "CDLL | None":
    """The SDL that pygame has already loaded, if it can be reached, for what pygame leaves out."""
    try:
        import ctypes

        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (ImportError, OSError, AttributeError):
        return None
    return sdl


def _patch_updater(window_id: int) -> Callable[[Sequence[Rect]], bool] | None:
    """SDL can send just the changed patches to the screen, but `pygame.Window` sends it all.

    That is most of a frame's cost while dragging.
    """
    if not (sdl := _sdl()):
        return None
    import ctypes

    window = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window_id))
    update = sdl.SDL_UpdateWindowSurfaceRects

    def show(patches: Sequence[Rect]) -> bool:
        numbers = (ctypes.c_int * (4 * len(patches)))(*(n for patch in patches for n in patch))
        return bool(update(window, numbers, len(patches)) == 0)

    return show if window.value else None
