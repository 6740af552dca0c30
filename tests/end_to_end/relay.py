"""Stands in for the Wi-Fi between a phone and the table, on loopback."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class Relay(ThreadingTCPServer):
    """While it is not `up` it swallows everything, and neither end is told."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.table_port, self.up = urlsplit(url).port, True
        self.url = url.replace(f":{self.table_port}/", f":{self.server_address[1]}/")
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self):
        self.shutdown()
        super().server_close()


class _Carrier(BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.socket() as table:
            table.connect(("127.0.0.1", self.server.table_port))
            threading.Thread(target=self._carry, args=(self.request, table), daemon=True).start()
            self._carry(table, self.request)

    def _carry(self, source, to):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.server.up:
                    to.sendall(data)
