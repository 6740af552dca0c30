"""One phone's connection to the table, with the limits that hold however it is carried."""

# verbatim: the page goes by the code that a link closes with, and never shows the reason.

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from websockets.frames import Close, CloseCode

from cardtable.phone.web import guards

# Called with each message that passes the guards, and once with None when the link has ended.
Receive = Callable[["Link", str | None], None]
_TOO_MANY = Close(CloseCode.TRY_AGAIN_LATER, "Too many phones.")
_TABLE_CLOSED = Close(CloseCode.GOING_AWAY, "The table has closed.")


class Link(ABC):
    """`send` and `close` keep their order, never block, suit any thread, and do nothing once the
    link has ended. Everything else belongs to the server's thread."""

    def __init__(self, links: "Links") -> None:
        self._links = links
        self._loop = asyncio.get_running_loop()
        self._allowance = links.limits.allowance()
        self._backlog = 0
        self.farewell: Close | None = None

    def send(self, text: str) -> None:
        call_on(self._loop, partial(self._post, text.encode(errors="replace")))

    def close(self) -> None:
        call_on(self._loop, partial(self.end, CloseCode.NORMAL_CLOSURE, ""))

    def hear(self, message: str | bytes) -> None:
        if not isinstance(message, str):
            self.end(CloseCode.UNSUPPORTED_DATA, "Text only.")
        elif not self._allowance.spend():
            self.end(CloseCode.POLICY_VIOLATION, "Too many messages.")
        elif not self.farewell:
            self._links.receive(self, message)

    def end(self, code: int, reason: str) -> None:
        """Say goodbye, after the messages that are still waiting."""
        if not self.farewell:
            self.farewell = Close(code, reason)
            self._deliver(self.farewell)
            # A stalled phone would never take the farewell.
            self._loop.call_later(guards.FAREWELL_SECONDS, self.cut)

    def cut(self) -> None:
        """Let the phone go at once."""
        self.farewell = self.farewell or Close(CloseCode.ABNORMAL_CLOSURE, "")
        self._links.remove(self)

    def _post(self, message: bytes) -> None:
        if self.farewell:
            return
        self._backlog += len(message)
        if self._backlog > self._links.limits.backlog_bytes:
            self.end(CloseCode.POLICY_VIOLATION, "Too far behind.")
        else:
            self._deliver(message)

    @abstractmethod
    def _deliver(self, item: bytes | Close) -> None:
        """Start this on its way. A message comes off the backlog once the phone has taken it."""


class Links:
    """All that are open, of both kinds."""

    def __init__(self, receive: Receive, limits: guards.Limits) -> None:
        self.receive, self.limits = receive, limits
        self._open: set[Link] = set()
        self._closing = False
        self._all_gone = asyncio.Event()

    def __contains__(self, link: Link) -> bool:
        return link in self._open

    def refusal(self) -> Close | None:
        """Why there cannot be another now."""
        if self._closing:
            return _TABLE_CLOSED
        return _TOO_MANY if len(self._open) >= self.limits.links else None

    def add(self, link: Link) -> None:
        self._open.add(link)
        self._all_gone.clear()

    def remove(self, link: Link) -> None:
        if link in self._open:
            self._open.remove(link)
            self.receive(link, None)
        if not self._open:
            self._all_gone.set()

    async def close(self) -> None:
        """End every link, after a moment for its last messages."""
        self._closing = True
        for link in self._open:
            link.end(_TABLE_CLOSED.code, _TABLE_CLOSED.reason)
        if self._open:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._all_gone.wait(), guards.SHUTDOWN_SECONDS)
        for link in list(self._open):
            link.cut()


def call_on(loop: asyncio.AbstractEventLoop, call: Callable[[], None]) -> None:
    with suppress(RuntimeError):  # The loop has closed, so there is nobody left to tell.
        loop.call_soon_threadsafe(call)
