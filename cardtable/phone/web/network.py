"""Where a server for phones or a tablet can listen, as networks come and go."""

from cardtable.phone.web.addresses import AddressWatch, belongs_to_a_network

Place = tuple[str, int]

_EVERY_ADDRESS = "0.0.0.0"


class Network:
    """`addresses` are this computer's, as of the last call of `changed`."""

    def __init__(self, now: float) -> None:
        self._watch = AddressWatch(now)
        self.addresses = self._watch.addresses

    def changed(self, now: float) -> bool:
        self._watch.tick(now)
        before, self.addresses = self.addresses, self._watch.addresses
        return self.addresses != before

    def has(self, host: str) -> bool:
        return host in self.addresses or not belongs_to_a_network(host)

    def places(self, known: Place | None, *, fixed: bool = False) -> list[Place]:
        """Those to try, starting where devices will look. A `fixed` one is tried regardless."""
        first = [known, (known[0], 0)] if known and (fixed or self.has(known[0])) else []
        return [*first, *((address, 0) for address in self.addresses)]

    def cut_off(self, host: str) -> bool:
        """Whether a server there listens on every address, and there is none."""
        return host == _EVERY_ADDRESS and not self.addresses

    def address(self, host: str) -> str:
        """What to tell a device, of a server that listens at this host."""
        return next(iter(self.addresses), "127.0.0.1") if host == _EVERY_ADDRESS else host

    def url(self, host: str, port: int, secret: str) -> str:
        return f"http://{self.address(host)}:{port}/{secret}/"
