"""One port for the page and its links, served from a thread so the window never waits."""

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
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event

from cardtable.phone.web import guards
from cardtable.phone.web.links import Links, Receive, call_on
from cardtable.phone.web.polled_link import Polling
from cardtable.phone.web.site import Files, Pictures, Site, phone_files
from cardtable.phone.web.socket_link import SocketLink
from cardtable.text import Message

_SILENT = logging.Logger(__name__)
_SILENT.disabled = True


class ServerError(Exception):
    """Why the server could not start, in a `Message` for the player."""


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
        *,
        page: Callable[[], Files] = phone_files,
        limits: guards.Limits = guards.PHONES,
    ) -> None:
        self._visitors, self._links = guards.Visitors(), Links(receive, limits)
        self._site = Site(secret, page(), pictures, Polling(self._links, self._visitors))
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
        call_on(self._loop, self._closing.set)
        if threading.current_thread() is not self._thread:
            self._thread.join(2 * guards.SHUTDOWN_SECONDS + guards.FAREWELL_SECONDS)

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
        connection = partial(_Connection, self._visitors, self._links.limits)
        server = await serve(
            self._attend,
            sock=listener,
            create_connection=cast(type[ServerConnection], connection),
            process_request=self._answer,
            max_size=guards.MESSAGE_BYTES,
            # Otherwise the library may hang up with the end of a large file still unsent.
            write_limit=0,
            # `Visitors` and the links keep these times themselves.
            open_timeout=None,
            ping_interval=None,
            close_timeout=guards.FAREWELL_SECONDS,
            compression=None,
            server_header=None,
            logger=_SILENT,
        )
        started.set_result(loop)
        await self._closing.wait()

        # The port stays open meanwhile, since a phone that polls has to come for its farewell.
        await self._links.close()
        server.close(close_connections=False)
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), guards.SHUTDOWN_SECONDS)
        self._visitors.clear()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        response = await self._site.answer(connection, _address(connection), request)
        self._visitors.allow(connection.transport, guards.RESPONSE_SECONDS)
        return response

    async def _attend(self, connection: ServerConnection) -> None:
        if refusal := self._links.refusal():
            # Closed rather than refused, because a browser hides a refusal's reason from the page.
            await connection.close(refusal.code, refusal.reason)
            return
        self._visitors.leave(connection.transport)
        await SocketLink(self._links, connection).run()


class _Connection(ServerConnection):
    """Guards what the library does not show: silent connections, and frames that are no message."""

    def __init__(
        self, visitors: guards.Visitors, limits: guards.Limits, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._visitors = visitors
        self._frames = limits.allowance()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._visitors.enter(self.transport, _address(self))
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def connection_lost(self, exc: Exception | None) -> None:
        self._visitors.leave(self.transport)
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


def _explain(error: Exception, host: str, port: int) -> Message:
    if isinstance(error, OverflowError):
        return Message("There is no port {port}.", port=port)
    if isinstance(error, PermissionError):
        return Message("This program is not permitted to use port {port}.", port=port)
    if (
        not isinstance(error, OSError)
        or isinstance(error, socket.gaierror)
        or error.errno == errno.EADDRNOTAVAIL
    ):
        return Message("{host} is not an address of this machine.", host=host)
    if error.errno == errno.EADDRINUSE:
        return Message("Port {port} is already in use.", port=port)
    cause = error.strerror
    return Message("Cannot listen on {host}:{port} ({cause}).", host=host, port=port, cause=cause)
