"""Saying no."""

from msgspec import Struct

MOVED = "Those cards have just been moved."


class Refusal(Struct, frozen=True):
    """An action that was not taken, with a sentence for the player. It changes nothing."""

    reason: str


class Refused(Exception):
    """Abandons an action from deep inside. Callers outside get a `Refusal` instead."""
