"""Decides which link is the table. The secret gets a tablet only as far as asking."""

# verbatim: the page never shows why a message was refused.

import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator

import msgspec
from msgspec import Struct

from cardtable.phone.web.links import Link
from cardtable.tablet import messages
from cardtable.tablet.input_messages import FromInput
from cardtable.tablet.messages import Batch, Hello, Ping, Pong, Refused, Size, Standing, State
from cardtable.tablet.packet import Packet
from cardtable.tablet.screen_messages import FromScreen

# The page pings every three seconds, and gives up on the table after as long as this.
SILENCE_SECONDS = 8.0
_LONGEST_REASON = 200


class Claim(Struct):
    """A tablet that waits for consent. It shows the `code`, so that the room knows which asks."""

    link: Link
    code: str
    size: Size


class Changed(Struct):
    """The table's link is another, or there is none."""


def send(link: Link, packet: Packet) -> None:
    link.send(msgspec.json.encode(packet).decode())


class Door:
    """`link` is the table's, while the tablet that has the `token` is there."""

    def __init__(self, wake: Callable[[], None], token: str = "") -> None:
        self._wake, self.token = wake, token
        self._inbox: deque[tuple[Link, Packet | None]] = deque()
        self._heard_at = 0.0
        self._reported: Link | None = None
        self.link: Link | None = None
        self.size: Size | None = None
        self.claims: list[Claim] = []
        self.reached = False
        # Word of a painted frame is worth waking for only if another is being held back.
        self.frame_waits = False

    def receive(self, link: Link, text: str | None) -> None:
        """On the server's thread."""
        if link is self.link:
            self._heard_at = time.monotonic()
        try:
            message = None if text is None else messages.decode(text)
        except (msgspec.DecodeError, RecursionError) as error:
            send(link, Refused(why=str(error)[:_LONGEST_REASON]))
            return
        if isinstance(message, Ping):
            send(link, Pong())
            return
        several = message.messages if isinstance(message, Batch) else [message]
        self._inbox.extend((link, each) for each in several)
        if self.frame_waits or not isinstance(message, FromScreen):
            self._wake()

    def news(self) -> Iterator[Changed | FromScreen | FromInput]:
        """What the table's tablet has sent, and each change of link, in order."""
        if self.link and time.monotonic() - self._heard_at > SILENCE_SECONDS:
            self.link.close()
            self.link = None
        yield from self._change()
        for _ in range(len(self._inbox)):
            link, message = self._inbox.popleft()
            if message is None:
                self._forget(link)
            elif isinstance(message, Hello):
                self._greet(link, message)
            elif isinstance(message, Size):
                self._resize(link, message)
            elif link is not self.link:
                send(link, Refused(why="This tablet is not the table."))
            elif isinstance(message, FromScreen | FromInput):
                yield message
            yield from self._change()

    def admit(self, claim: Claim) -> None:
        """Any tablet that was the table before has to ask again."""
        if claim in self.claims:
            self.token = secrets.token_urlsafe(18)
            self._let_in(claim.link, claim.size)

    def refuse(self, claim: Claim) -> None:
        if claim in self.claims:
            self._turn_away(claim.link, "refused")

    def shut(self) -> None:
        """No tablet is the table any longer, and none can be without asking."""
        self.token = ""
        for link in filter(None, [self.link, *(claim.link for claim in self.claims)]):
            self._turn_away(link, "ended")

    def _change(self) -> Iterator[Changed]:
        if self.link is not self._reported:
            self._reported = self.link
            yield Changed()

    def _greet(self, link: Link, hello: Hello) -> None:
        self.reached = True
        if link is self.link or any(claim.link is link for claim in self.claims):
            send(link, Refused(why="This link has said hello already."))
        elif self.token and secrets.compare_digest(hello.token.encode(), self.token.encode()):
            self._let_in(link, hello.size)
        elif self.link:
            self._turn_away(link, "taken")
        else:
            self.claims.append(claim := Claim(link, f"{secrets.randbelow(10_000):04}", hello.size))
            send(link, Standing("asking", code=claim.code))

    def _let_in(self, link: Link, size: Size) -> None:
        self._forget(link)
        if self.link:
            self._turn_away(self.link, "moved")
        for claim in list(self.claims):
            self._turn_away(claim.link, "taken")
        self.link, self.size, self._heard_at = link, size, time.monotonic()
        send(link, Standing("table", token=self.token))

    def _resize(self, link: Link, size: Size) -> None:
        if link is self.link:
            self.size = size
        for claim in self.claims:
            if claim.link is link:
                claim.size = size

    def _turn_away(self, link: Link, why: State) -> None:
        send(link, Standing(why))
        link.close()
        self._forget(link)

    def _forget(self, link: Link) -> None:
        self.claims = [claim for claim in self.claims if claim.link is not link]
        if link is self.link:
            self.link = None
