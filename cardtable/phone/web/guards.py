"""The limits on what anyone on the network may ask of the table, and their guards."""

import asyncio
import hmac
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

MESSAGE_BYTES = 4096

# Connections that carry no link: still asking, or being answered.
VISITORS = 64
REQUEST_SECONDS = 5.0
RESPONSE_SECONDS = 30.0

GUESS_BURST = 5
GUESSES_PER_SECOND = 1.0
ADDRESSES_REMEMBERED = 1024

HEARTBEAT_SECONDS = 8.0
HEARTBEAT_REPLY_SECONDS = 12.0
FAREWELL_SECONDS = 1.0
SHUTDOWN_SECONDS = 0.25


class Allowance:
    """A token bucket: a burst at once, and then so many a second."""

    def __init__(
        self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._left = float(burst)
        self._counted = clock()

    def wait(self) -> float:
        """Seconds until there is one to spend."""
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        return max(0.0, (1 - self._left) / self._per_second)

    def spend(self) -> bool:
        if self.wait():
            return False
        self._left -= 1
        return True


class Limits(Struct):
    """Those that differ between a phone and a tablet. The first three are for each link."""

    burst: int
    per_second: float
    backlog_bytes: int
    links: int

    def allowance(self) -> Allowance:
        return Allowance(self.burst, self.per_second)


# A search of the largest deck of one's own makes a view of over 1 MB.
PHONES = Limits(burst=40, per_second=15, backlog_bytes=4 * 1024 * 1024, links=24)


class Gate:
    """Checks the secret, and makes an address that keeps getting it wrong wait its turn."""

    def __init__(self, secret: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._secret, self._clock = secret.encode(), clock
        self._queues: dict[str, tuple[asyncio.Lock, Allowance]] = {}

    async def admits(self, address: str, guess: str) -> bool:
        turn, guesses = self._queue(address)
        # The wait comes before the comparison. Were only wrong answers late, a guesser could
        # ask many at once and listen for the quick one.
        async with turn:
            while seconds := guesses.wait():
                await asyncio.sleep(seconds)
            right = hmac.compare_digest(guess.encode(errors="replace").lower(), self._secret)
            if not right:
                guesses.spend()
            return right

    def _queue(self, address: str) -> tuple[asyncio.Lock, Allowance]:
        queue = self._queues.pop(address, None)
        if queue is None:
            queue = asyncio.Lock(), Allowance(GUESS_BURST, GUESSES_PER_SECOND, self._clock)
        self._queues[address] = queue
        if len(self._queues) > ADDRESSES_REMEMBERED:
            longest_quiet = next(iter(self._queues))
            del self._queues[longest_quiet]
        return queue


class Visitors:
    """The connections that carry no link, limited in number and in time."""

    def __init__(self) -> None:
        self._addresses: dict[asyncio.Transport, str] = {}
        self._deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def enter(self, visitor: asyncio.Transport, address: str) -> None:
        self._addresses[visitor] = address
        self.allow(visitor, REQUEST_SECONDS)
        if len(self._addresses) > VISITORS:
            # Turning the newcomer away would let one address keep everybody else out.
            [(busiest, _)] = Counter(self._addresses.values()).most_common(1)
            self._drop(next(each for each, at in self._addresses.items() if at == busiest))

    def allow(self, visitor: asyncio.Transport, seconds: float) -> None:
        """Gives a visitor that is still here this long from now."""
        if visitor in self._deadlines:
            self._deadlines[visitor].cancel()
        if visitor in self._addresses:
            loop = asyncio.get_running_loop()
            self._deadlines[visitor] = loop.call_later(seconds, self._drop, visitor)

    def leave(self, visitor: asyncio.Transport) -> None:
        if visitor in self._addresses:
            del self._addresses[visitor]
            self._deadlines.pop(visitor).cancel()

    @contextmanager
    def excusing(self, visitor: asyncio.Transport) -> Iterator[None]:
        """For this long, a visitor is neither counted nor timed."""
        address = self._addresses.get(visitor, "")
        self.leave(visitor)
        yield
        if not visitor.is_closing():
            self.enter(visitor, address)

    def clear(self) -> None:
        for visitor in list(self._addresses):
            self._drop(visitor)

    def _drop(self, visitor: asyncio.Transport) -> None:
        self.leave(visitor)
        visitor.abort()
