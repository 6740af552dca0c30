"""Thinking is done in another process, so that the window never waits for it."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:  # `concurrent.futures` would bring `logging` into launch.
    from concurrent.futures import Executor, Future

    from cardtable.engine.workers import Worker

T = TypeVar("T")
_NICENESS = 5


class Thinker(Protocol):
    @property
    def aside(self) -> Thinker:
        """A second thinker, whose tasks neither wait for this one's nor hold them up."""

    def submit(self, task: Callable[[], T], /) -> Future[T]: ...

    def shutdown(self) -> None: ...


class ProcessThinker:
    """One worker, started when first needed and again if it dies.

    Starting it takes several frames, so a thread does that and hands each task over. If the worker
    dies over a task, the thread does the thinking itself.
    """

    def __init__(self) -> None:
        self._errands: Executor | None = None
        self._worker: Worker | None = None
        self._aside: ProcessThinker | None = None

    @property
    def aside(self) -> ProcessThinker:
        self._aside = self._aside or ProcessThinker()
        return self._aside

    def submit(self, task: Callable[[], T], /) -> Future[T]:
        from concurrent.futures import ThreadPoolExecutor  # Kept out of launch.

        self._errands = self._errands or ThreadPoolExecutor(1, "thinker")
        return self._errands.submit(self._answer, task)

    def shutdown(self) -> None:
        if self._aside:
            self._aside.shutdown()
        if self._errands:
            self._errands.shutdown(cancel_futures=True)
        if self._worker:
            self._worker.stop()
        self._errands = self._worker = None

    def _answer(self, task: Callable[[], T]) -> T:
        from cardtable.engine.workers import Worker, WorkerLost  # Kept out of launch.

        try:
            if self._worker is None:
                self._worker = Worker()
                self._worker.begin(_give_way)
                self._worker.answer()
            self._worker.begin(task)
            answer: T = self._worker.answer()
        except WorkerLost:
            self._worker = None
            return task()
        return answer


def _give_way() -> None:
    """With both thinkers busy on two cores, a frame would otherwise queue behind one of them."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
