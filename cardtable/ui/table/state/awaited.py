"""Advice that was asked for before it was ready, and is given as soon as it is."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
# A wait shorter than this needs no word.
_PATIENCE = 0.3


class Awaited:
    """Only the latest request is kept, and only while it `stands`."""

    def __init__(self) -> None:
        self._poll: Callable[[float], bool] | None = None

    def ask(
        self,
        now: float,
        answer: Callable[[], T | None],
        give: Callable[[T], object],
        stands: Callable[[], bool],
        slow: Callable[[], object] = lambda: None,
    ) -> None:
        """If the `answer` is long in coming, `slow` is called once."""
        told = False

        def poll(time: float) -> bool:
            nonlocal told
            if not stands():
                return False
            if (found := answer()) is not None:
                give(found)
            elif not told and time >= now + _PATIENCE:
                told = True
                slow()
            return found is None

        self._poll = poll
        self.tick(now)

    def tick(self, now: float) -> None:
        if self._poll and not self._poll(now):
            self._poll = None
