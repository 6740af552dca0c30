"""A real server on loopback, with no table behind it."""

import http.client
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from cardtable.phone.web.server import Server

SECRET = "abcdefghjkmn"


class Echo:
    """A server that sends each message back."""

    def __init__(self, port=0):
        self.links, self.ended = [], []
        self.server = Server("127.0.0.1", port, SECRET, self._receive)
        self.host = f"127.0.0.1:{self.server.port}"

    def _receive(self, link, text):
        if text is None:
            self.ended.append(link)
        else:
            self.links.append(link)
            link.send(text)

    def get(self, path, **headers):
        connection = http.client.HTTPConnection(self.host, timeout=20)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()

    def connect(self, secret=SECRET, **options):
        return connect(f"ws://{self.host}/{secret}/socket", proxy=None, **options)

    def silent_visitor(self):
        return socket.create_connection(("127.0.0.1", self.server.port), timeout=20)


def is_heard(phone):
    phone.send("hello")
    return phone.recv(20) == "hello"


def farewell(phone):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            phone.recv(20)
    return closed.value.rcvd.code
