"""A link over a WebSocket."""

# verbatim: the page goes by the code that a link closes with, and never shows the reason.

import asyncio
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close, CloseCode

from cardtable.phone.web import guards
from cardtable.phone.web.links import Link, Links


class SocketLink(Link):
    def __init__(self, links: Links, connection: ServerConnection) -> None:
        super().__init__(links)
        self._connection = connection
        self._outbox: asyncio.Queue[bytes | Close] = asyncio.Queue()

    async def run(self) -> None:
        """Carry messages both ways until the socket closes."""
        self._links.add(self)
        chores = [asyncio.create_task(self._write()), asyncio.create_task(self._beat())]
        try:
            with suppress(ConnectionClosed):
                async for message in self._connection:
                    self.hear(message)
        finally:
            for chore in chores:
                chore.cancel()
            super().cut()

    def cut(self) -> None:
        super().cut()
        self._connection.transport.abort()

    def _deliver(self, item: bytes | Close) -> None:
        self._outbox.put_nowait(item)

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while isinstance(item := await self._outbox.get(), bytes):
                await self._connection.send(item, text=True)
                self._backlog -= len(item)
            await self._connection.close(item.code, item.reason)

    async def _beat(self) -> None:
        # The library's keepalive starts its clock once the ping is written, which for a
        # stalled phone is never.
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                await asyncio.sleep(guards.HEARTBEAT_SECONDS)
                async with asyncio.timeout(guards.HEARTBEAT_REPLY_SECONDS):
                    pong = await self._connection.ping()
                    await pong
        self.end(CloseCode.POLICY_VIOLATION, "No heartbeat.")
