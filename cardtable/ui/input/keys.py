"""A key press, with the differences between systems and keyboards taken out."""

from __future__ import annotations

from string import ascii_lowercase
from typing import NamedTuple

import pygame

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_BEYOND_LATIN = "\u0370"
_BRACKETS = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}


class Key(NamedTuple):
    """`command` is Ctrl, or Cmd on a Mac. `typed` finds "?" wherever a layout keeps it."""

    code: int
    shift: bool = False
    command: bool = False
    typed: str = ""

    @property
    def digit(self) -> str:
        return self.typed if self.typed.isascii() and self.typed.isdigit() else ""

    @classmethod
    def of(cls, event: pygame.Event) -> Key:
        code = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
        # On a layout with no Latin letters, a shortcut goes by where its key lies.
        scancode = getattr(event, "scancode", 0)
        place = scancode - pygame.KSCAN_A
        if 0 <= place < len(ascii_lowercase) and not pygame.K_a <= code <= pygame.K_z:
            code = pygame.K_a + place
        shift, command = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & COMMAND)
        typed = getattr(event, "unicode", "")
        if typed >= _BEYOND_LATIN:
            typed = _BRACKETS.get(scancode, typed)
        elif shift and typed == "/" and scancode == pygame.KSCAN_SLASH:
            typed = "?"  # With text input stopped, pygame shifts only letters.
        return cls(code, shift, command, typed)
