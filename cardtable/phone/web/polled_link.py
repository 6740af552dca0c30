"""A link over plain HTTP requests, for a phone whose WebSocket is refused or hangs.

The phone keeps one request waiting for the table's messages, and sends each of its own in another.
The server's library reads no request body, so a message travels in a header.
"""

# verbatim: the page goes by the code that a link closes with, and never shows the reason.

import asyncio
import base64
import secrets
from collections.abc import Mapping

from msgspec import Struct
from websockets.asyncio.server import ServerConnection
from websockets.frames import Close, CloseCode

from cardtable.phone.web import guards
from cardtable.phone.web.links import Link, Links

# A page from another origin cannot set a header without asking first, and is never given leave.
LINK_HEADER = "Table-Link"
MESSAGE_HEADER = "Table-Message"
RECEIVED_HEADER = "Table-Received"
HEADERS = LINK_HEADER, MESSAGE_HEADER, RECEIVED_HEADER
_NEW = "new"


class Reply(Struct, omit_defaults=True):
    """`closed` is the code that a WebSocket would have closed with."""

    link: str = ""
    messages: tuple[str, ...] = ()
    closed: int | None = None


class Polling:
    """Answers the requests of all such links."""

    def __init__(self, links: Links, visitors: guards.Visitors) -> None:
        self._links, self._visitors = links, visitors
        self._by_key: dict[str, PolledLink] = {}

    async def answer(self, connection: ServerConnection, headers: Mapping[str, str]) -> Reply:
        if headers[LINK_HEADER] == _NEW:
            return self._open()
        link = self._by_key.get(headers[LINK_HEADER])
        if link is None:
            return Reply(closed=CloseCode.ABNORMAL_CLOSURE)
        if MESSAGE_HEADER in headers:
            link.hear_encoded(headers[MESSAGE_HEADER])
            return Reply()
        # Each link has only one request waiting, so these are limited already.
        with self._visitors.excusing(connection.transport):
            return await link.poll(connection, headers.get(RECEIVED_HEADER, ""))

    def _open(self) -> Reply:
        if refusal := self._links.refusal():
            return Reply(closed=refusal.code)
        self._by_key = {key: link for key, link in self._by_key.items() if link in self._links}
        key = secrets.token_urlsafe(18)
        self._by_key[key] = link = PolledLink(self._links)
        self._links.add(link)
        return Reply(link=key)


class PolledLink(Link):
    """It keeps each message until the phone says that it has it, so a repeated request is safe."""

    def __init__(self, links: Links) -> None:
        super().__init__(links)
        self._outbox: list[bytes] = []
        self._received = 0
        self._waiting: asyncio.Future[None] | None = None
        self._repeats = links.limits.allowance()
        self._deadline = self._loop.call_later(guards.HEARTBEAT_REPLY_SECONDS, self.cut)

    def hear_encoded(self, encoded: str) -> None:
        try:
            message = base64.b64decode(encoded, validate=True)
            text = message.decode()
        except ValueError:
            self.end(CloseCode.UNSUPPORTED_DATA, "Text only.")
            return
        if len(message) > guards.MESSAGE_BYTES:
            self.end(CloseCode.MESSAGE_TOO_BIG, "Too long a message.")
        else:
            self.hear(text)

    async def poll(self, connection: ServerConnection, received: str) -> Reply:
        """The messages after those `received`, as soon as there are any or a heartbeat is due."""
        self._forget(received)
        self._wake()
        self._expect_a_poll_within(guards.HEARTBEAT_SECONDS + guards.HEARTBEAT_REPLY_SECONDS)
        if not (self._outbox or self.farewell):
            await self._wait(connection)
        messages = tuple(message.decode() for message in self._outbox)
        if self.farewell:
            self.cut()
        return Reply(messages=messages, closed=self.farewell.code if self.farewell else None)

    def cut(self) -> None:
        super().cut()
        self._deadline.cancel()
        self._outbox.clear()
        self._wake()

    def _deliver(self, item: bytes | Close) -> None:
        if isinstance(item, bytes):
            self._outbox.append(item)
        self._wake()

    def _forget(self, received: str) -> None:
        possible = [str(self._received + more) for more in range(len(self._outbox) + 1)]
        if received not in possible:
            self.end(CloseCode.PROTOCOL_ERROR, "No such message.")
        elif taken := possible.index(received):
            self._backlog -= sum(map(len, self._outbox[:taken]))
            self._received += taken
            del self._outbox[:taken]
        elif not self._repeats.spend():
            self.end(CloseCode.POLICY_VIOLATION, "Too many requests.")

    async def _wait(self, connection: ServerConnection) -> None:
        self._waiting = woken = self._loop.create_future()
        hung_up = asyncio.ensure_future(connection.wait_closed())
        done, _ = await asyncio.wait(
            [woken, hung_up], timeout=guards.HEARTBEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        hung_up.cancel()
        if done == {hung_up}:
            self.cut()

    def _wake(self) -> None:
        if self._waiting:
            self._waiting.set_result(None)
            self._waiting = None

    def _expect_a_poll_within(self, seconds: float) -> None:
        self._deadline.cancel()
        self._deadline = self._loop.call_later(seconds, self.cut)
