"""Serves the tablet's page, at an address that follows the network."""

from cardtable.phone.web.guards import Limits
from cardtable.phone.web.links import Receive
from cardtable.phone.web.network import Network, Place
from cardtable.phone.web.server import Server, ServerError
from cardtable.tablet.page import tablet_files
from cardtable.text import Message, Words, words_of

LIMITS = Limits(burst=600, per_second=300, backlog_bytes=32 * 1024 * 1024, links=8)
_NO_NETWORK = Message(
    "This computer is on no network that a tablet can reach. Join the tablet’s Wi-Fi."
)


class Listener:
    """`trouble` says why no tablet can join. `known` is where a tablet will look for the table."""

    def __init__(self, secret: str, receive: Receive, now: float) -> None:
        self.secret, self._receive = secret, receive
        self.known: Place | None = None
        self._server: Server | None = None
        self.place: Place | None = None
        self.trouble: Words = ""
        self.look_again(now)

    def look_again(self, now: float) -> None:
        self.network = Network(now)

    @property
    def address(self) -> str:
        return self.network.address(self.place[0]) if self.place else ""

    @property
    def url(self) -> str | None:
        return self.network.url(*self.place, self.secret) if self.place else None

    def start(self, only: Place | None = None) -> None:
        """Listen at the `only` place given, or else at the known one, or wherever it can."""
        self.close()
        self.trouble = _NO_NETWORK
        for host, port in [only] if only else self.network.places(self.known):
            try:
                self._server = Server(
                    host, port, self.secret, self._receive, page=tablet_files, limits=LIMITS
                )
            except ServerError as error:
                self.trouble = words_of(error)
            else:
                self.place, self.trouble = (host, self._server.port), ""
                return

    def follow_the_network(self, now: float) -> None:
        """After a break in the Wi-Fi the tablet is still trying the old address, so go back."""
        network, before = self.network, self.network.addresses
        if not network.changed(now):
            return
        returned = self.known and self.known[0] in set(network.addresses) - set(before)
        if (
            self.place
            and network.has(self.place[0])
            and not (returned and self.place != self.known)
        ):
            self.trouble = ""
        elif network.addresses:
            self.start()
        else:
            self.trouble = _NO_NETWORK

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = self.place = None
