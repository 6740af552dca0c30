"""One port for the page and its sockets, served from a thread so the window never waits."""

import asyncio
import errno
import logging
import os
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import Close, CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event

from cardtable.phone import guards
from cardtable.phone.site import Pictures, Site

_SILENT = logging.Logger(__name__)
_SILENT.disabled = True


class ServerError(Exception):
    """Why the server could not start, in a sentence for the player."""


class Link:
    """One phone's socket. `send` and `close` keep their order, never block, suit any thread,
    and do nothing once the link has ended."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[bytes | Close] = asyncio.Queue()
        self._backlog = 0
        self._ending = False

    def send(self, text: str) -> None:
        _call_on(self._connection.loop, partial(self._post, text.encode(errors="replace")))

    def close(self) -> None:
        _call_on(self._connection.loop, partial(self._end, CloseCode.NORMAL_CLOSURE, ""))

    def _post(self, message: bytes) -> None:
        if self._ending:
            return
        self._backlog += len(message)
        if self._backlog > guards.BACKLOG_BYTES:
            self._end(CloseCode.POLICY_VIOLATION, "Too far behind.")
        else:
            self._outbox.put_nowait(message)

    def _end(self, code: CloseCode, reason: str) -> None:
        if not self._ending:
            self._ending = True
            self._outbox.put_nowait(Close(code, reason))
            # A stalled phone would never take the farewell.
            self._connection.loop.call_later(guards.FAREWELL_SECONDS, self._cut)

    def _cut(self) -> None:
        self._connection.transport.abort()

    async def _run(self, receive: "Receive") -> None:
        chores = [asyncio.create_task(self._write()), asyncio.create_task(self._beat())]
        try:
            await self._read(receive)
        finally:
            self._ending = True
            for chore in chores:
                chore.cancel()
            receive(self, None)

    async def _read(self, receive: "Receive") -> None:
        allowance = guards.Allowance(guards.MESSAGE_BURST, guards.MESSAGES_PER_SECOND)
        with suppress(ConnectionClosed):
            async for message in self._connection:
                if not isinstance(message, str):
                    self._end(CloseCode.UNSUPPORTED_DATA, "Text only.")
                elif not allowance.spend():
                    self._end(CloseCode.POLICY_VIOLATION, "Too many messages.")
                elif not self._ending:
                    receive(self, message)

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
        self._end(CloseCode.POLICY_VIOLATION, "No heartbeat.")


Receive = Callable[[Link, str | None], None]


class Server:
    """Listens from the moment it is made. On its own thread it calls `receive` with each
    message that passes the guards, and once with None when a link ends."""

    def __init__(
        self,
        host: str,
        port: int,
        secret: str,
        receive: Receive,
        pictures: Pictures = lambda _token, _card: None,
    ) -> None:
        self._site = Site(secret, pictures)
        self._receive = receive
        self._lobby = guards.Lobby()
        self._links: set[Link] = set()
        self._closing = asyncio.Event()
        listener = _listen(host, port)
        self.port: int = listener.getsockname()[1]

        started: Future[asyncio.AbstractEventLoop] = Future()
        self._thread = threading.Thread(
            target=self._run, args=(listener, started), name="phones", daemon=True
        )
        self._thread.start()
        self._loop = started.result()

    def close(self) -> None:
        """Ends every link, after a moment for its last messages, and frees the port."""
        _call_on(self._loop, self._closing.set)
        if threading.current_thread() is not self._thread:
            self._thread.join(guards.SHUTDOWN_SECONDS + guards.FAREWELL_SECONDS)

    def _run(self, listener: socket.socket, started: Future[asyncio.AbstractEventLoop]) -> None:
        with listener:
            try:
                # Windows' default loop closes the listener for good after one failed accept.
                with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                    runner.run(self._serve(listener, started))
            except Exception as error:
                if not started.done():
                    started.set_exception(error)

    async def _serve(
        self, listener: socket.socket, started: Future[asyncio.AbstractEventLoop]
    ) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _loop, _context: None)
        server = await serve(
            self._attend,
            sock=listener,
            create_connection=cast(type[ServerConnection], partial(_Connection, self._lobby)),
            process_request=self._answer,
            max_size=guards.MESSAGE_BYTES,
            # Otherwise the library may hang up with the end of a large file still unsent.
            write_limit=0,
            # The lobby and the links keep these times themselves.
            open_timeout=None,
            ping_interval=None,
            close_timeout=guards.FAREWELL_SECONDS,
            compression=None,
            server_header=None,
            logger=_SILENT,
        )
        started.set_result(loop)
        await self._closing.wait()

        server.close(close_connections=False)
        self._lobby.clear()
        for link in self._links:
            link._end(CloseCode.GOING_AWAY, "The table has closed.")
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), guards.SHUTDOWN_SECONDS)
        self._lobby.clear()
        for link in self._links:
            link._cut()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        response = await self._site.answer(_address(connection), request)
        self._lobby.allow(connection.transport, guards.RESPONSE_SECONDS)
        return response

    async def _attend(self, connection: ServerConnection) -> None:
        if len(self._links) >= guards.SOCKETS:
            # Closed rather than refused, because a browser hides a refusal's reason from the page.
            await connection.close(CloseCode.TRY_AGAIN_LATER, "Too many phones.")
            return
        self._lobby.leave(connection.transport)
        link = Link(connection)
        self._links.add(link)
        try:
            await link._run(self._receive)
        finally:
            self._links.remove(link)


class _Connection(ServerConnection):
    """Guards what the library does not show: silent connections, and frames that are no message."""

    def __init__(self, lobby: guards.Lobby, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lobby = lobby
        self._frames = guards.Allowance(guards.MESSAGE_BURST, guards.MESSAGES_PER_SECOND)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._lobby.enter(self.transport, _address(self))
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lobby.leave(self.transport)
        super().connection_lost(exc)

    def process_event(self, event: Event) -> None:
        # Unread replies to pings, or the empty pieces of an endless message, would fill memory.
        extra = isinstance(event, Frame) and event.opcode in (Opcode.PING, Opcode.PONG, Opcode.CONT)
        if extra and not self._frames.spend():
            self.transport.abort()
        else:
            super().process_event(event)


def _address(connection: ServerConnection) -> str:
    peer = connection.remote_address
    return str(peer[0]) if peer else ""


def _call_on(loop: asyncio.AbstractEventLoop, call: Callable[[], None]) -> None:
    with suppress(RuntimeError):  # The loop has closed, so there is nobody left to tell.
        loop.call_soon_threadsafe(call)


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.socket()
    try:
        # This lets a restarted table have its port back. Windows does that anyway, and takes
        # the option as leave to share a port that is in use.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except (OSError, OverflowError, TypeError) as error:
        listener.close()
        raise ServerError(_explain(error, host, port)) from error
    return listener


def _explain(error: Exception, host: str, port: int) -> str:
    if isinstance(error, OverflowError):
        return f"There is no port {port}."
    if isinstance(error, PermissionError):
        return f"This program is not permitted to use port {port}."
    if (
        not isinstance(error, OSError)
        or isinstance(error, socket.gaierror)
        or error.errno == errno.EADDRNOTAVAIL
    ):
        return f"{host} is not an address of this machine."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is already in use."
    return f"Cannot listen on {host}:{port} ({error.strerror})."
