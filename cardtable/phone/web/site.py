"""What each request is answered with: the page and its files, a link, or a refusal."""

# verbatim: the strings here are HTTP, and errors that the page never shows.

import asyncio
import re
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from urllib.parse import parse_qsl

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from cardtable.assets import FONTS
from cardtable.phone.web import faces
from cardtable.phone.web.browser_language import language_for
from cardtable.phone.web.deck import deck_json
from cardtable.phone.web.guards import Gate
from cardtable.phone.web.page_text import PAGE, translated
from cardtable.phone.web.polled_link import HEADERS, LINK_HEADER, Polling
from cardtable.storage.files import encode
from cardtable.text.language import Language, with_english_corners

# Given a token and a card, the JPEG that this phone may have.
Pictures = Callable[[str, str], bytes | None]
# Everything that can be fetched, in a language. A requested name is only a key, never a path.
Files = dict[str, Callable[[Language | None], bytes]]

# Not `mimetypes`: it reads the Windows registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
# Browsers ask for these unbidden, so they are not guesses at the secret.
_ICON = re.compile(r"/(favicon\.ico|apple-touch-icon[-\w]*\.png)")
# The host is repeated in the security policy, so it must be a host and no more.
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class Site:
    def __init__(self, secret: str, files: Files, pictures: Pictures, polling: Polling) -> None:
        self._pictures, self._polling = pictures, polling
        self._home = f"/{secret}/"
        self._gate = Gate(secret)
        self._files = files

    async def answer(
        self, connection: ServerConnection, address: str, request: Request
    ) -> Response | None:
        """The response to a request, or None if it may become a socket."""
        hosts = request.headers.get_all("Host")
        if len(hosts) != 1 or not _HOST.fullmatch(hosts[0]):
            return _line(HTTPStatus.BAD_REQUEST, "The request names no host.")
        [host] = hosts
        path, _, query = request.path.partition("?")
        asked = dict(parse_qsl(query))
        wishes = asked.get("language") or ",".join(request.headers.get_all("Accept-Language"))
        if _ICON.fullmatch(path):
            return _line(HTTPStatus.NOT_FOUND, "No such file.")

        guess, slash, name = path.removeprefix("/").partition("/")
        if not await self._gate.admits(address, guess):
            return await self._file("no_table.html", wishes, None, HTTPStatus.FORBIDDEN)
        if not slash:
            # The page names its files relative to itself, which needs the closing slash.
            moved = _line(HTTPStatus.FOUND, "The table is this way.")
            moved.headers["Location"] = self._home
            return moved
        if name == "picture":
            return await self._picture(asked)
        if name.startswith("face/"):
            return await self._face(name)
        if name not in ("socket", "link"):
            return await self._file(name or "index.html", wishes, host)
        if request.headers.get_all("Origin") not in ([], [f"http://{host}"]):
            return _line(HTTPStatus.FORBIDDEN, "Only the table's own page may connect.")
        return await self._link(connection, request) if name == "link" else None

    async def _link(self, connection: ServerConnection, request: Request) -> Response:
        headers = {name: value for name in HEADERS for value in request.headers.get_all(name)}
        if LINK_HEADER not in headers:
            return _line(HTTPStatus.BAD_REQUEST, f"The request has no {LINK_HEADER} header.")
        reply = await self._polling.answer(connection, headers)
        return _cached(_response(HTTPStatus.OK, _TYPES[".json"], encode(reply)), "no-store")

    async def _picture(self, asked: dict[str, str]) -> Response:
        token, card = asked.get("token", ""), asked.get("card", "")
        body = await asyncio.to_thread(self._pictures, token, card)
        if body is None:
            return _line(HTTPStatus.NOT_FOUND, "No such file.")
        # A card's notation changes with its picture, so the phone that was given it may keep it.
        return _cached(_response(HTTPStatus.OK, "image/jpeg", body), "private, max-age=86400")

    async def _face(self, name: str) -> Response:
        body = await asyncio.to_thread(faces.face_at, name)
        if body is None:
            return _line(HTTPStatus.NOT_FOUND, "No such file.")
        return _cached(_response(HTTPStatus.OK, _TYPES[".svg"], body), "private, max-age=86400")

    async def _file(
        self, name: str, wishes: str, host: str | None, status: HTTPStatus = HTTPStatus.OK
    ) -> Response:
        if name not in self._files:
            return _line(HTTPStatus.NOT_FOUND, "No such file.")
        body = await asyncio.to_thread(lambda: self._files[name](language_for(wishes)))
        return _response(status, _TYPES[PurePosixPath(name).suffix], body, host)


def files_in(folder: Path, prefix: str = "") -> Files:
    return {
        prefix + file.relative_to(folder).as_posix(): partial(_page_file, file)
        for file in folder.rglob("*")
        if file.suffix in _TYPES and not file.name.startswith(".")
    }


def phone_files(english_corners: Callable[[], bool] = lambda: False) -> Files:
    def deck(language: Language | None) -> bytes:
        return deck_json(with_english_corners(language) if english_corners() else language)

    files = files_in(PAGE)
    files["regular.ttf"] = partial(_page_file, FONTS / "SourceSansPro-Regular.ttf")
    files["serif.ttf"] = partial(_page_file, FONTS / "SourceSerifPro-Semibold.ttf")
    files["bold.ttf"] = partial(_page_file, FONTS / "SourceSansPro-Semibold.ttf")
    files["deck.json"] = deck
    files["features.json"] = lambda _language: faces.features_json()
    return files


def _page_file(file: Path, language: Language | None) -> bytes:
    content = file.read_bytes()
    return translated(content.decode(), language).encode() if file.suffix == ".html" else content


def _cached(response: Response, how: str) -> Response:
    del response.headers["Cache-Control"]
    response.headers["Cache-Control"] = how
    return response


def _line(status: HTTPStatus, text: str) -> Response:
    return _response(status, _TYPES[".txt"], f"{text}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes, host: str | None = None) -> Response:
    # Older Safari does not count the page's own socket as 'self'.
    connect = f"'self' ws://{host}" if host else "'self'"
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Content-Security-Policy": (
            "default-src 'self'; img-src 'self' data:; "
            f"connect-src {connect}; frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
