"""The operating system's window."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from cardtable.text import Message, render
from cardtable.ui import theme
from cardtable.ui.paint.faces import render_icon
from cardtable.ui.sdl import loaded_sdl
from cardtable.ui.stderr import silenced

if TYPE_CHECKING:
    from cardtable.ui.access_bridge import Bridge

# Whatever needs `ctypes` is imported where it is used, since some builds of Python lack it.

TITLE = Message("Card Table")
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_TOUCH_MOUSE_EVENTS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
_BLIND_DRIVERS = ("dummy", "offscreen", "evdev")
_LINKED_BEFORE_SHOWING = ("windows", "cocoa")
_DESKTOP_SHARE = 0.9
# On a Mac the window's icon replaces the app's in the Dock, where it is shown large.
_ICON, _DOCK_ICON = 64, 512
# What a title bar and borders may add to a window's width and height.
_DECORATIONS = (0, 64)


class NoDisplayError(Exception):
    def __init__(self) -> None:
        super().__init__(  # verbatim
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
            linked_first = pygame.display.get_driver() in _LINKED_BEFORE_SHOWING
            self.native = pygame.Window(
                render(TITLE), size, resizable=True, allow_high_dpi=True, hidden=linked_first
            )
        except pygame.error:
            raise NoDisplayError from None
        self.bridge: Bridge | None = None
        if linked_first:
            self.welcome_screen_readers()
            self.native.show()
        self.native.minimum_size = theme.SMALLEST_WINDOW
        self._on_a_mac = pygame.display.get_driver() == "cocoa"
        self.native.set_icon(render_icon(_DOCK_ICON if self._on_a_mac else _ICON))
        self._may_sleep = pygame.display.get_allow_screensaver()
        self._fullscreen = False
        self._show_patches = _patch_updater(self.native.id)
        if fullscreen:
            self.toggle_fullscreen()

    def welcome_screen_readers(self) -> None:
        if self.bridge is None and pygame.display.get_driver() not in _BLIND_DRIVERS:
            from cardtable.ui.access_bridge import Bridge  # Kept out of launch, where it can be.

            self.bridge = Bridge(self.native)

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the system's own units: 2 on a typical high-DPI screen."""
        return self.surface.get_width() / self.native.size[0]

    def translate_title(self) -> None:
        self.native.title = render(TITLE)

    def toggle_fullscreen(self) -> None:
        if self._on_a_mac:
            from cardtable.ui import cocoa

            cocoa.toggle_fullscreen(self.native.handle)
            return
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screensaver and sleep, or let them come again."""
        pygame.display.set_allow_screensaver(self._may_sleep and not awake)

    def show(self, patches: Sequence[Rect]) -> None:
        if not (self._show_patches and self._show_patches(patches)):
            self.native.flip()

    def close(self) -> None:
        self.keep_awake(False)
        if self.bridge:
            self.bridge.close()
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
    if sdl := loaded_sdl():
        from ctypes import c_int

        bounds = (c_int * 4)()
        if sdl.SDL_GetDisplayUsableBounds(0, bounds) == 0:
            return bounds[2], bounds[3]
    return pygame.display.get_desktop_sizes()[0]


def _patch_updater(window_id: int) -> Callable[[Sequence[Rect]], bool] | None:
    """SDL can send just the changed patches to the screen, but `pygame.Window` sends it all.

    That is most of a frame's cost while dragging.
    """
    if not (sdl := loaded_sdl()):
        return None
    import ctypes

    window = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window_id))
    update = sdl.SDL_UpdateWindowSurfaceRects

    def show(patches: Sequence[Rect]) -> bool:
        numbers = (ctypes.c_int * (4 * len(patches)))(*(n for patch in patches for n in patch))
        return bool(update(window, numbers, len(patches)) == 0)

    return show if window.value else None
