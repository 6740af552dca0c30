"""Hands the table to a tablet, once the computer has agreed, and takes it back."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

import pygame
from pygame import Event

from cardtable.phone.web.network import Place
from cardtable.session.phones import new_secret
from cardtable.storage.tablet_keys import TabletKeys, TabletKeysFile
from cardtable.tablet.door import Changed, Claim, Door
from cardtable.tablet.listener import Listener
from cardtable.text import Message
from cardtable.ui.display import Display, WindowDisplay
from cardtable.ui.router import Router
from cardtable.ui.stage import Stage
from cardtable.ui.table.phones.consent import ConsentPanel
from cardtable.ui.tablet.panels import InUseScreen, InvitePanel
from cardtable.ui.tablet.side_window import SideWindow
from cardtable.ui.tablet.tablet_display import TabletDisplay
from cardtable.ui.window import Window


class Program(Protocol):
    home: Path
    keeps: bool

    def show_on(self, display: Display) -> None: ...

    def cover_hands(self) -> None: ...

    def wake(self) -> None: ...


class RemoteTable:
    """The server runs only while the code is shown, or a tablet is the table."""

    def __init__(self, program: Program, window: Window, router: Router, stage: Stage) -> None:
        self._program, self._window, self._router, self._stage = program, window, router, stage
        self._file = TabletKeysFile(program.home, stage.unsaved, keeps=program.keeps)
        self.door = Door(program.wake)
        self.listener = Listener(new_secret(), self.door.receive, stage.now)
        self.side: SideWindow | None = None
        self.display: TabletDisplay | None = None
        self._invitation: InvitePanel | None = None
        self._asking: tuple[Claim, ConsentPanel] | None = None
        self._shown: object = None
        self._wanted_back = False

    @property
    def in_use(self) -> bool:
        return self.side is not None

    def invite(self, listen: Place | None = None) -> None:
        self.listener.look_again(self._stage.now)
        self.listener.start(listen)
        self._invitation = InvitePanel(self._stage, self.listener, self.door)
        self._stage.open(self._invitation)

    def resume(self, listen: Place | None = None) -> None:
        """Wait for the tablet that was the table when the program last closed."""
        if (keys := self._file.read()) is None:
            return
        listener, known = self.listener, (keys.host, keys.port)
        fresh, listener.secret, listener.known = listener.secret, keys.secret, known
        if listen in (None, (keys.host, 0)):
            listen = known if listen or listener.network.has(keys.host) else None
        listener.start(listen)
        if listen and listener.url is None:
            # Most likely another window is using the tablet, and these keys are that window's.
            listener.secret, listener.known = fresh, None
        else:
            self.door.token = keys.token
            self._hand_over()
            self._keep_keys()

    def take_back(self) -> None:
        """Not at once, since the tablet's own touch may be what asked."""
        self._wanted_back = True

    def _return_to_the_window(self) -> None:
        self._wanted_back = False
        self._stop_listening()
        self._file.keep(None)
        if self.display:
            self.display.use(None)
        self.side = self.display = None
        self._break(away=False)
        self._program.show_on(WindowDisplay(self._window, self._router, self._stage))

    def events(self, from_the_window: Sequence[Event], exposed: bool) -> Iterator[Event]:
        """Do a frame's work, and give the events that the program is to act on."""
        if self.side:
            yield from filter(_is_for_the_window, from_the_window)
            self.side.handle(from_the_window)
        else:
            yield from from_the_window
        for news in self.door.news():
            if isinstance(news, Changed):
                self._follow_the_link()
            elif self.display:
                self.display.hear(news)
        if self.display:
            self.display.tick()
        if self._wanted_back:
            self._return_to_the_window()
        if self._invitation and self._invitation not in self._stage.panels:
            self._stop_listening()
        if self._invitation or self.side:
            self.listener.follow_the_network(self._stage.now)
        self._ask_the_room()
        self._refresh()
        if self.side:
            self.side.draw(exposed)

    def close(self) -> None:
        """The keys are kept, and the tablet goes on looking for the table."""
        if self.display:
            self.display.use(None)
        self.listener.close()
        self._file.close()

    @property
    def _at_the_computer(self) -> Stage:
        return self.side.stage if self.side else self._stage

    def _stop_listening(self) -> None:
        self._invitation = None
        self.door.shut()
        self.listener.known = self.listener.place or self.listener.known
        self.listener.close()

    def _follow_the_link(self) -> None:
        if self.door.link:
            self.listener.known = self.listener.place
            self._keep_keys()
            if not self.in_use:
                self._hand_over()
        if self.display:
            self.display.use(self.door.link)
            self._break(away=self.door.link is None)

    def _keep_keys(self) -> None:
        if known := self.listener.known:
            self._file.keep(TabletKeys(self.listener.secret, self.door.token, *known))

    def _hand_over(self) -> None:
        if self._invitation:
            self._stage.close(self._invitation)
        self._invitation = None
        self._break(away=True)
        self.side = SideWindow(self._window, self._stage)
        screen = InUseScreen(self.side.stage, self.listener, self.door, self.take_back)
        self.side.stage.show(screen)
        self.display = TabletDisplay(self.door, self._router, self._stage, self._program.wake)
        self._program.show_on(self.display)

    def _break(self, *, away: bool) -> None:
        """Whoever was touching or looking may not be the one who is there next."""
        self._router.handle(Event(pygame.WINDOWFOCUSLOST))
        self._router.handle(Event(pygame.WINDOWLEAVE))
        self._program.cover_hands()
        self._stage.hidden, self._stage.on_a_tablet = away, self.in_use
        self._stage.refresh()

    def _refresh(self) -> None:
        listener, door = self.listener, self.door
        shown = listener.url, listener.trouble, listener.network.addresses, door.reached, door.link
        if shown != self._shown:
            self._shown = shown
            self._at_the_computer.refresh()

    def _ask_the_room(self) -> None:
        """Ask about one tablet at a time. Closing its panel refuses it."""
        door = self.door
        if self._asking:
            claim, panel = self._asking
            if claim in door.claims and panel in panel.stage.panels:
                return
            self._asking = None
            panel.close()
            door.refuse(claim)
        if door.claims:
            claim, stage = door.claims[0], self._at_the_computer
            panel = ConsentPanel(
                stage,
                Message("A tablet asks to be the table"),
                Message(
                    "It would see whichever hand is open. Agree only if your own tablet shows "
                    "this number."
                ),
                Message("Hold to give it the table"),
                partial(door.admit, claim),
                claim.code,
            )
            self._asking = claim, panel
            stage.open(panel)


def _is_for_the_window(event: Event) -> bool:
    fullscreen = event.type == pygame.KEYDOWN and event.key == pygame.K_F11
    return fullscreen or event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
