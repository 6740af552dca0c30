"""A turn of a mouse's wheel, or a stroke on a trackpad."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from cardtable.ui.input.keys import COMMAND

_POINTS_A_NOTCH = 60


class Wheel(NamedTuple):
    """Right and down are positive, in points.

    What can only move in steps goes by `notches`, which a trackpad's small strokes add up to.
    """

    right: float
    down: float
    notches: int
    shift: bool
    command: bool

    @classmethod
    def of(cls, event: pygame.Event) -> Wheel:
        held = pygame.key.get_mods()
        shift = bool(held & pygame.KMOD_SHIFT)
        right = getattr(event, "precise_x", event.x) * _POINTS_A_NOTCH
        down = -getattr(event, "precise_y", event.y) * _POINTS_A_NOTCH
        # With Shift held, a Mac turns a wheel sideways.
        notches = -event.y or event.x * shift
        return cls(right, down, notches, shift, bool(held & COMMAND))
