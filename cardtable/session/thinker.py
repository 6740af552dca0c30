"""Thinking is done in another process, so that the window never waits for it."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import Protocol, TypeVar

T = TypeVar("T")


class Thinker(Protocol):
    def submit(self, task: Callable[[], T], /) -> Future[T]: ...

    def shutdown(self) -> None: ...


class ProcessThinker:
    """One worker, started when first needed and again if it dies.

    Starting it takes several frames, so a thread does that and hands each task over. If the worker
    dies over a task, the thread does the thinking itself.
    """

    def __init__(self) -> None:
        self._errands: Executor | None = None
        self._pool: Executor | None = None

    def submit(self, task: Callable[[], T], /) -> Future[T]:
        from concurrent.futures import ThreadPoolExecutor

        self._errands = self._errands or ThreadPoolExecutor(1, "thinker")
        return self._errands.submit(self._answer, task)

    def shutdown(self) -> None:
        if self._errands:
            self._errands.shutdown(cancel_futures=True)
        if self._pool:
            self._pool.shutdown()
        self._errands = self._pool = None

    def _answer(self, task: Callable[[], T]) -> T:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        try:
            if self._pool is None:
                # A forked worker would inherit the whole table, hidden cards and all.
                context = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, context, initializer=_settle_in)
            return self._pool.submit(task).result()
        except (BrokenExecutor, OSError):
            self._pool = None
            return task()


def _settle_in() -> None:
    """Leave Ctrl+C to the window, and go when it goes, even if it is killed."""
    import multiprocessing

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
