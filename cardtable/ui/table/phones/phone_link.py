"""The window's side of phone hands: starting the server, and showing what the phones do."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardtable.session.phones import Phones, PhoneSeat
from cardtable.session.settings import Coach
from cardtable.text import Message, Words, sentences, words_of
from cardtable.ui.screens.host import Host
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.phones.consent import ConsentPanel
from cardtable.ui.table.state.notices import Notice

if TYPE_CHECKING:
    from cardtable.phone.hub import Hub
    from cardtable.phone.to_phone import Claim
    from cardtable.phone.web.network import Network
    from cardtable.phone.web.server import Server

_MOST_NEWS = 2
_NO_NETWORK = Message(
    "This computer is on no network that a phone can reach. Join the phones’ Wi-Fi."
)


class PhoneLink:
    """`trouble` says why phones cannot join: the server could not start, or there is no network."""

    def __init__(self, display: TableDisplay, host: Host) -> None:
        self._display, self._session, self._host = display, display.session, host
        self._server: Server | None = None
        self._network: Network | None = None
        self._left_behind: tuple[str, int] | None = None
        self._seen: object = None
        self._asking: tuple[Claim, ConsentPanel] | None = None
        self.hub: Hub | None = None
        self.trouble: Words = ""

    @property
    def addresses(self) -> list[str]:
        return self._network.addresses if self._network else []

    @property
    def address(self) -> str:
        phones = self._session.phones
        return self._network.address(phones.host) if self._network and phones else ""

    @property
    def url(self) -> str | None:
        phones = self._session.phones
        if self._server and self._network and phones:
            return self._network.url(phones.host, phones.port, phones.secret)
        return None

    def start(self, listen: tuple[str, int] | None = None) -> None:
        """Start the server at `listen`, or else where this table last was, or wherever it can."""
        from cardtable.phone.hub import Hub  # Kept out of launch.
        from cardtable.phone.web.network import Network
        from cardtable.phone.web.server import Server, ServerError
        from cardtable.phone.web.site import phone_files

        self.close()
        session, app, stage = self._session, self._host, self._display.stage
        phones = session.phones or Phones.new()
        self._network, self.trouble = Network(stage.now), _NO_NETWORK
        page = partial(phone_files, lambda: stage.settings.english_corners)
        known = (phones.host, phones.port) if phones.host else None
        for host, port in [listen] if listen else self._network.places(known, fixed=phones.fixed):
            hub = Hub(session, app.wake, app.thinker, app.reviews, app.home, lambda: stage.now)
            try:
                self._server = Server(
                    host, port, phones.secret, hub.receive, hub.gallery.picture, page=page
                )
            except ServerError as error:
                self.trouble = words_of(error)
                continue
            fixed = host not in self.addresses
            session.use_phones(replace(phones, host=host, port=self._server.port, fixed=fixed))
            self.hub, self.trouble = hub, self._trouble_at(host)
            return

    def _trouble_at(self, host: str) -> Words:
        return _NO_NETWORK if self._network and self._network.cut_off(host) else ""

    def resume(self) -> None:
        """Start the server for a table that was saved with phones in use, or inherits them."""
        before = self._session.phones
        self.start()
        self._tell_of_the_address(before)

    def _tell_of_the_address(self, before: Phones | None) -> None:
        now = self._session.phones
        if self.trouble:
            self._display.say(Message("Phones cannot reach the table"), self.trouble, warning=True)
        elif before and now and (now.host, now.port) != (before.host, before.port):
            self._display.say(
                Message("The table has a new address"),
                Message("Menu › Phones has the code to scan."),
            )

    def follow_the_network(self) -> None:
        """Say when the table's network has gone, and move to one that phones can reach."""
        if not (self._network and self._network.changed(self._display.stage.now)):
            return
        before = self._session.phones
        if before and self._server and not _follows(before):
            self.trouble = self._trouble_at(before.host)
        elif not self.addresses:
            self.trouble = _NO_NETWORK
        else:
            self._move(before)
        self._tell_of_the_address(before)
        self._display.stage.refresh()

    def _move(self, before: Phones | None) -> None:
        """After a break in the Wi-Fi the phones are still trying the old address, so go back."""
        left = self._left_behind
        if before and left and left[0] in self.addresses:
            self._session.use_phones(replace(before, host=left[0], port=left[1]))
            self._left_behind = None
        elif before and before.host not in self.addresses:
            self._left_behind = left or (before.host, before.port)
        elif not self.trouble:
            return
        self.start()

    def stop(self) -> None:
        """Every hand comes back to the screen, and the secret is forgotten."""
        if self.hub:
            self.hub.dismiss()
        if self._session.phone_seats:
            self._session.record(
                Message("Phones were stopped, and every hand came back to the screen.")
            )
        self.close()
        self._session.use_phones(None)
        self._display.sync()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._server = self.hub = self._network = None
        self._ask_the_room()
        self._display.connected = frozenset()

    def free(self, seat: int) -> None:
        """Shut out the seat's phone. The hand stays hidden until another phone takes it."""
        if phones := self._session.phones:
            who = self._name_of(seat)
            self._session.record(Message("Freed {who:possessive} seat for another phone.", who=who))
            self._session.use_phones(phones.with_seat(seat, PhoneSeat()))

    def take_back(self, seat: int) -> None:
        if phones := self._session.phones:
            who = self._name_of(seat)
            self._session.record(
                Message("Brought {who:possessive} hand back to the screen.", who=who)
            )
            self._session.use_phones(phones.without(seat))
            self._display.sync()

    def _name_of(self, seat: int) -> str:
        owner = self._session.view().seat(seat)
        return owner.name if owner else "?"

    def tick(self) -> None:
        if self._session.phones:
            self.follow_the_network()
        display, hub, stage = self._display, self.hub, self._display.stage
        if hub is None:
            return
        if hub.reached:
            self._left_behind = None
        hub.guided = stage.settings.highlights, stage.settings.prompts
        hub.coaches, hub.warns = display.coaches, stage.settings.coach is Coach.WARNS
        hub.english_corners = stage.settings.english_corners
        for step in hub.tick():
            display.witness(step)
        seen = hub.changes, self._session.phone_seats
        if seen != self._seen:
            self._seen, display.connected = seen, hub.connected
            display.sync()
        self._ask_the_room()
        if news := hub.news():
            display.tell(Notice("", sentences(*news[-_MOST_NEWS:])))

    def _ask_the_room(self) -> None:
        """Ask about one phone's claim to a seat at a time. Closing its panel refuses it."""
        stage, hub = self._display.stage, self.hub
        if self._asking:
            claim, panel = self._asking
            if hub and claim in hub.claims and panel in stage.panels:
                return
            self._asking = None
            stage.close(panel)
            if hub:
                hub.answer(claim, granted=False)
        if hub and hub.claims:
            claim = hub.claims[0]
            panel = ConsentPanel(
                stage,
                Message("A phone asks for a seat"),
                Message(
                    "It would see {who:possessive} hand. Agree only if that player’s own "
                    "phone shows this number.",
                    who=self._name_of(claim.seat),
                ),
                Message("Hold to give it the seat"),
                partial(hub.answer, claim, granted=True),
                str(claim.code),
            )
            self._asking = claim, panel
            stage.open(panel)


def _follows(phones: Phones) -> bool:
    """Whether the table's address is to change when the network does."""
    from cardtable.phone.web.addresses import belongs_to_a_network  # Kept out of launch.

    return belongs_to_a_network(phones.host) and not phones.fixed
