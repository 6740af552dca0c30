"""Saying no."""

from dataclasses import dataclass

MOVED = "Those cards have just been moved."


@dataclass(frozen=True, slots=True)
class Refusal:
    """An action that was not taken, with a sentence for the player. It changes nothing."""

    reason: str


class Refused(Exception):
    """Abandons an action from deep inside. Callers outside get a `Refusal` instead."""
