"""The server and its guards, over real sockets on loopback."""

import asyncio
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import CloseCode

from cardtable.phone.web import guards
from cardtable.phone.web.server import ServerError
from tests.phone.echo import SECRET, Echo, farewell, is_heard
from tests.waiting import until


@pytest.fixture
def table():
    echo = Echo()
    yield echo
    echo.server.close()


def test_the_page_and_its_art_are_served_under_the_secret(table):
    status, headers, page = table.get(f"/{SECRET}/")
    assert status == 200 and b"<title>Card Table" in page
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert table.get(f"/{SECRET}/main.js")[1]["Content-Type"].startswith("text/javascript")
    assert b'"QH"' in table.get(f"/{SECRET}/deck.json")[2]


def test_a_face_is_served_in_each_mood_and_a_face_that_is_none_is_not(table):
    calm, sad = (table.get(f"/{SECRET}/face/fox/2/1/{mood}.svg") for mood in ("calm", "sad"))
    assert calm[1]["Content-Type"] == "image/svg+xml" and calm[2] != sad[2]
    for wrong in ("features/2/1/calm", "fox/9/1/calm", "fox/2/0/calm", "fox/2/1/cross"):
        assert table.get(f"/{SECRET}/face/{wrong}.svg")[0] == 404


def test_an_address_typed_in_capitals_and_without_its_slash_leads_there(table):
    status, headers, _ = table.get(f"/{SECRET.upper()}")
    assert (status, headers["Location"]) == (302, f"/{SECRET}/")


@pytest.mark.parametrize("path", ["/", "/main.js", f"/{SECRET[:-1]}/", f"/{SECRET}x/deck.json"])
def test_without_the_secret_nothing_is_served(table, path):
    status, _, body = table.get(path)
    assert status == 403 and SECRET.encode() not in body


@pytest.mark.parametrize("name", ["../icon.svg", "%2e%2e/icon.svg", "/icon.svg", "missing.js"])
def test_only_the_pages_own_files_are_served(table, name):
    assert table.get(f"/{SECRET}/{name}")[0] == 404


def test_a_host_that_is_more_than_a_host_is_refused(table):
    assert table.get(f"/{SECRET}/", Host="127.0.0.1; script-src *")[0] == 400


def test_a_socket_needs_the_secret_and_the_pages_own_origin(table):
    for wrong in ({"secret": "x" * 12}, {"origin": "http://127.0.0.1:1"}, {"origin": "null"}):
        with pytest.raises(InvalidStatus, match="403"):
            table.connect(**wrong)
    with table.connect(origin=f"http://{table.host}") as phone:
        assert is_heard(phone)


def test_an_address_that_keeps_guessing_waits_even_when_it_is_right(monkeypatch):
    waits, now = [], [0.0]

    async def sleep(seconds):
        waits.append(seconds)
        now[0] += seconds

    monkeypatch.setattr(guards.asyncio, "sleep", sleep)
    gate = guards.Gate(SECRET, clock=lambda: now[0])

    async def guess():
        for _ in range(guards.GUESS_BURST):
            assert not await gate.admits("guesser", "wrong")
        assert await gate.admits("guest", SECRET) and waits == []
        assert not await gate.admits("guesser", "wrong")
        assert await gate.admits("guesser", SECRET) and waits == [1, 1]

    asyncio.run(guess())


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * (guards.MESSAGE_BYTES + 1)], CloseCode.MESSAGE_TOO_BIG),
        ([b"bytes"], CloseCode.UNSUPPORTED_DATA),
        (["x"] * (guards.PHONES.burst + 5), CloseCode.POLICY_VIOLATION),
    ],
)
def test_a_phone_past_a_limit_is_cut_off_and_the_others_play_on(table, monkeypatch, messages, code):
    monkeypatch.setattr(guards.PHONES, "per_second", 0.01)
    with table.connect() as unruly, table.connect() as other:
        with pytest.raises(ConnectionClosed) as closed:
            for message in messages:
                unruly.send(message)
            while True:
                unruly.recv(20)
        assert closed.value.rcvd.code == code and is_heard(other)


def test_one_socket_too_many_is_told_to_try_later(table):
    with ExitStack() as stack:
        phones = [stack.enter_context(table.connect()) for _ in range(guards.PHONES.links)]
        assert all(map(is_heard, phones))
        assert farewell(stack.enter_context(table.connect())) == CloseCode.TRY_AGAIN_LATER
        phones[0].close()
        until(lambda: table.ended)
        assert is_heard(stack.enter_context(table.connect()))


def test_a_crowd_of_silent_connections_does_not_keep_a_phone_out(table, monkeypatch):
    monkeypatch.setattr(guards, "REQUEST_SECONDS", 60)
    with ExitStack() as stack:
        crowd = [stack.enter_context(table.silent_visitor()) for _ in range(guards.VISITORS)]
        assert is_heard(stack.enter_context(table.connect()))
        assert crowd[0].recv(1) == b""


def test_a_connection_that_asks_nothing_is_dropped(table, monkeypatch):
    monkeypatch.setattr(guards, "REQUEST_SECONDS", 0.05)
    with table.silent_visitor() as visitor:
        assert visitor.recv(1) == b""


def test_a_stalled_phone_holds_nobody_up_and_is_let_go(table):
    with table.connect(max_queue=1, close_timeout=0) as stalled, table.connect() as other:
        assert is_heard(stalled)
        [link] = table.links
        while not table.ended:
            link.send("x" * 500_000)
            assert is_heard(other)
            time.sleep(1 / guards.PHONES.per_second)
        assert table.ended == [link]


def test_a_phone_that_stops_answering_is_let_go(table, monkeypatch):
    monkeypatch.setattr(guards, "HEARTBEAT_SECONDS", 0.05)
    monkeypatch.setattr(guards, "HEARTBEAT_REPLY_SECONDS", 0.05)
    with table.silent_visitor() as phone:
        phone.sendall(
            f"GET /{SECRET}/socket HTTP/1.1\r\nHost: {table.host}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert b" 101 " in phone.recv(100)
        until(lambda: table.ended)


def test_a_port_in_use_is_named_and_is_free_again_once_the_table_closes(table):
    port = table.server.port
    with pytest.raises(ServerError, match=f"Port {port} is already in use"):
        Echo(port)
    with table.connect() as phone:
        assert is_heard(phone)
        table.server.close()
        assert farewell(phone) == CloseCode.GOING_AWAY
    Echo(port).server.close()


def test_none_of_it_is_imported_until_asked_for(tmp_path):
    script = (
        "import sys; from cardtable.cli import main; main(['play', '--screenshot', sys.argv[1]]);"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path / "table.png"]
    modules = set(subprocess.check_output(command, text=True).split())
    assert "cardtable.ui.app" in modules
    assert not modules & {"cardtable.phone", "websockets", "segno", "ifaddr"}
