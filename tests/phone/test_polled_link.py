"""A link of plain requests has the socket's secret, limits and privacy. Real ones, on loopback."""

import base64
import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.frames import CloseCode

from cardtable.phone.web import guards
from tests.phone.echo import SECRET, Echo, farewell, is_heard
from tests.waiting import until

PATH = f"/{SECRET}/link"


class Poller:
    """A phone that follows docs/develop/phone-protocol.md without a socket."""

    def __init__(self, table):
        self.table, self.key, self.received = table, "new", 0
        self.opening = self.ask()
        self.key = self.opening.get("link")

    def ask(self, **headers):
        headers = {f"Table-{name}": value for name, value in {"Link": self.key, **headers}.items()}
        return json.loads(self.table.get(PATH, **headers)[2])

    def send(self, message):
        message = message.encode() if isinstance(message, str) else message
        return self.ask(Message=base64.b64encode(message))

    def poll(self):
        reply = self.ask(Received=self.received)
        self.received += len(reply.get("messages", ()))
        return reply

    def is_heard(self):
        self.send("hello")
        return self.poll() == {"messages": ["hello"]}

    def start_waiting(self):
        """Returns a connection on which the table is holding a request."""
        assert self.is_heard()
        link, waiting = (
            self.table.links[-1],
            http.client.HTTPConnection(self.table.host, timeout=20),
        )
        headers = {"Table-Link": self.key, "Table-Received": self.received}
        waiting.request("GET", PATH, headers=headers)
        until(lambda: link._waiting)
        return waiting


@pytest.fixture
def table():
    echo = Echo()
    yield echo
    echo.server.close()


def answer(waiting):
    return json.loads(waiting.getresponse().read())


def test_messages_come_in_order_to_their_own_phone_and_again_until_they_are_received(table):
    phone, other = Poller(table), Poller(table)
    waiting = other.start_waiting()
    for text in ("one", "zwölf ♥"):
        phone.send(text)
    assert phone.ask(Received=0) == phone.poll() == {"messages": ["one", "zwölf ♥"]}
    assert phone.is_heard()
    other.send("mine")
    assert answer(waiting) == {"messages": ["mine"]}


def test_it_needs_the_secret_the_pages_own_origin_and_its_own_key(table):
    new = {"Table-Link": "new"}
    assert table.get(f"/{'x' * 12}/link", **new)[0] == 403
    assert table.get(PATH, Origin="http://127.0.0.1:1", **new)[0] == 403
    assert table.get(PATH)[0] == 400
    status, headers, _ = table.get(PATH, Origin=f"http://{table.host}", **new)
    assert (status, headers["Cache-Control"]) == (200, "no-store")
    assert "Access-Control-Allow-Origin" not in headers
    stranger = Poller(table)
    stranger.key = "x" * 24
    assert stranger.send("hello") == stranger.poll() == {"closed": CloseCode.ABNORMAL_CLOSURE}
    assert table.links == []


@pytest.mark.parametrize(
    ("messages", "heard", "code"),
    [
        (["é" * 2048, "x" * (guards.MESSAGE_BYTES + 1)], 1, CloseCode.MESSAGE_TOO_BIG),
        ([b"\xff"], 0, CloseCode.UNSUPPORTED_DATA),
        (["x"] * (guards.PHONES.burst + 5), guards.PHONES.burst, CloseCode.POLICY_VIOLATION),
    ],
)
def test_a_phone_past_a_limit_is_cut_off_and_the_others_play_on(
    table, monkeypatch, messages, heard, code
):
    monkeypatch.setattr(guards.PHONES, "per_second", 0.01)
    monkeypatch.setattr(guards, "FAREWELL_SECONDS", 60)
    unruly, other = Poller(table), Poller(table)
    for message in messages:
        unruly.send(message)
    assert unruly.poll()["closed"] == code and len(table.links) == heard
    assert len(table.ended) == 1 and other.is_heard()


@pytest.mark.parametrize("received", ["1", "-1", "many", ""])
def test_a_phone_cannot_have_received_what_was_never_sent(table, received):
    assert Poller(table).ask(Received=received) == {"closed": CloseCode.PROTOCOL_ERROR}


def test_asking_for_the_same_messages_without_end_is_cut_off(table, monkeypatch):
    monkeypatch.setattr(guards.PHONES, "per_second", 0.01)
    phone = Poller(table)
    phone.send("hello")
    codes = [phone.ask(Received=0).get("closed") for _ in range(guards.PHONES.burst + 1)]
    assert codes == [None] * guards.PHONES.burst + [CloseCode.POLICY_VIOLATION]


def test_only_what_a_phone_has_not_received_counts_against_it(table, monkeypatch):
    monkeypatch.setattr(guards.PHONES, "backlog_bytes", 12)
    phone = Poller(table)
    assert all(phone.is_heard() for _ in range(5))
    phone.send("hello")
    phone.send("hello")
    until(lambda: table.links[0].farewell)
    assert table.links[0].farewell.reason == "Too far behind."


def test_both_kinds_of_link_share_one_limit_of_number(table):
    with ExitStack() as stack:
        assert is_heard(stack.enter_context(table.connect()))
        assert all(Poller(table).key for _ in range(guards.PHONES.links - 1))
        assert Poller(table).opening == {"closed": CloseCode.TRY_AGAIN_LATER}
        assert farewell(stack.enter_context(table.connect())) == CloseCode.TRY_AGAIN_LATER


def test_a_crowd_of_silent_connections_does_not_push_out_a_waiting_phone(table):
    phone = Poller(table)
    waiting = phone.start_waiting()
    with ExitStack() as stack:
        for _ in range(guards.VISITORS):
            stack.enter_context(table.silent_visitor())
        phone.send("still here")
        assert answer(waiting) == {"messages": ["still here"]}


def test_a_newer_request_relieves_the_one_that_waits(table):
    phone = Poller(table)
    older = phone.start_waiting()
    with ThreadPoolExecutor() as threads:
        newer = threads.submit(phone.poll)
        assert answer(older) == {}
        phone.send("hello")
        assert newer.result(20) == {"messages": ["hello"]}


def test_a_phone_that_hangs_up_is_let_go_at_once(table, monkeypatch):
    monkeypatch.setattr(guards, "HEARTBEAT_SECONDS", 600)
    Poller(table).start_waiting().close()
    until(lambda: table.ended)


def test_a_quiet_table_answers_with_nothing_and_lets_go_a_phone_that_stops_asking(
    table, monkeypatch
):
    phone = Poller(table)
    monkeypatch.setattr(guards, "HEARTBEAT_SECONDS", 0.01)
    assert phone.poll() == {} and table.ended == []
    monkeypatch.setattr(guards, "HEARTBEAT_REPLY_SECONDS", 0.01)
    phone.poll()
    until(lambda: table.ended, patience=10)


def test_a_phone_between_two_requests_still_hears_the_last_words_of_a_closing_table(
    table, monkeypatch
):
    monkeypatch.setattr(guards, "SHUTDOWN_SECONDS", 20)
    monkeypatch.setattr(guards, "FAREWELL_SECONDS", 20)
    phone = Poller(table)
    phone.send("goodbye")
    with ThreadPoolExecutor() as threads:
        threads.submit(table.server.close)
        until(lambda: table.links[0].farewell)
        assert Poller(table).opening == {"closed": CloseCode.GOING_AWAY}
        assert phone.poll() == {"messages": ["goodbye"], "closed": CloseCode.GOING_AWAY}
