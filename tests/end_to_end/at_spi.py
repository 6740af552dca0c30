"""Reads and plays the program over AT-SPI, as Orca would. Run it under `dbus-run-session`."""

import os
import subprocess
import sys
import time
from collections import deque
from contextlib import contextmanager, suppress
from pathlib import Path

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from cardtable.engine.bots.bot import Bot
from cardtable.ui.access_bridge import Bridge
from tests import tables
from tests.listening import BlindPlayer, listen
from tests.windows import Launcher

ACCESSIBLE, EVENTS = "org.a11y.atspi.Accessible", "org.a11y.atspi.Event.Object"
DESKTOP = "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"
PUSH_BUTTON = 43
PATIENCE = 30


def eventually(what):
    until = time.monotonic() + PATIENCE
    while time.monotonic() < until:
        with suppress(DBusErrorResponse):  # What is being read may have just gone.
            if found := what():
                return found
        time.sleep(0.003)
    raise AssertionError(f"still waiting, at line {what.__code__.co_firstlineno}")


class Bus:
    """A thing is a pair of a bus name and a path."""

    def __init__(self):
        self._session = open_dbus_connection()
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        (address,) = self._send(self._session, new_method_call(launcher, "GetAddress"))
        self._bus, self._events = open_dbus_connection(address), deque()
        rule = MatchRule(type="signal", interface=EVENTS)
        self._send(self._bus, message_bus.AddMatch(rule))
        self._filter = self._bus.filter(rule, queue=self._events)
        self._heard, self._focused = [], None

    def _send(self, connection, message):
        return unwrap_msg(connection.send_and_get_reply(message, timeout=PATIENCE))

    def switch(self, on):
        """As a screen reader does when it starts."""
        status = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Status")
        self._send(self._session, Properties(status).set("IsEnabled", "b", on))

    def call(self, thing, method, *arguments, interface=ACCESSIBLE):
        address = DBusAddress(thing[1], thing[0], interface)
        return self._send(self._bus, new_method_call(address, method, *arguments))[0]

    def get(self, thing, name):
        address = DBusAddress(thing[1], thing[0], ACCESSIBLE)
        return self._send(self._bus, Properties(address).get(name))[0][1]

    def things(self, under=DESKTOP):
        for child in self.call(under, "GetChildren"):
            yield child
            yield from self.things(child)

    def find(self, name):
        return eventually(lambda: [t for t in self.things() if self.get(t, "Name") == name])[-1]

    def press(self, name):
        assert self.call(self.find(name), "DoAction", "i", (0,), interface="org.a11y.atspi.Action")

    def _listen(self):
        self._send(self._bus, message_bus.GetId())
        while self._events:
            event = self._events.popleft()
            fields = {field.name: value for field, value in event.header.fields.items()}
            if fields["member"] == "Announcement":
                self._heard.append(event.body[3][1])
            elif fields["member"] == "StateChanged" and event.body[:2] == ("focused", 1):
                self._focused = fields["sender"], fields["path"]

    @property
    def heard(self):
        self._listen()
        return self._heard

    @property
    def focus(self):
        self._listen()
        names = ("Name", "Description")
        return self._focused and tuple(self.get(self._focused, name) for name in names)


def xdotool(*words):
    return subprocess.run(["xdotool", *words], check=True, timeout=PATIENCE)


@contextmanager
def running():
    command = [sys.executable, "-m", "cardtable", "--size", "800x600"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as program:
        try:
            xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus")
            yield
        finally:
            program.terminate()
        complaints = program.communicate(timeout=PATIENCE)[1]
    assert (program.returncode, complaints) == (0, ""), (program.returncode, complaints)


def the_program():
    """The reader starts after the program, and later stops and starts again."""
    bus = Bus()
    with running():
        assert not list(bus.things())
        bus.switch(True)
        assert bus.call(bus.find("Free play"), "GetRole") == PUSH_BUTTON
        eventually(lambda: bus.focus == ("Free play", "A deck and no rules"))
        xdotool("key", "Tab")
        eventually(lambda: bus.focus[0] == "Crazy Eights")
        bus.press("Solitaire")
        eventually(lambda: "Column 7: " in " ".join(bus.heard))
        bus.switch(False)
        eventually(lambda: not list(bus.things()))
        bus.switch(True)
        bus.press("Deck, 24 cards")
        eventually(lambda: "You drew the" in " ".join(bus.heard))


def nobody_listening():
    """There may be no bus, or no accessibility service on it."""
    with running():
        time.sleep(3)


class InStep:
    """Passes each tree on to AccessKit, so that the bus can be given time to catch up with it."""

    def __init__(self, window, bus):
        self._bus, self._before = bus, len(bus.heard)
        self._bridge = bridge = Bridge(window.app.window.native)
        eventually(lambda: bridge.wanted)
        bridge._call("update_window_focus_state", True)  # The dummy driver's window never has it.
        self._sent = sent = listen(window, wanted=False)
        record, sent.wanted = sent.show, True
        sent.show, sent.close = lambda tree: (record(tree), bridge.show(tree)), bridge.close
        window.step()

    @property
    def heard(self):
        eventually(lambda: self._bus.heard[self._before :] == self._sent.heard)
        return self._bus.heard[self._before :]

    @property
    def focus(self):
        return eventually(lambda: (focus := self._bus.focus) == self._sent.focus and focus)


def both_games():
    """On the tests' own clock, or the animations would take minutes."""
    Bot.effort = 0.02
    bus, launch = Bus(), Launcher(Path(os.environ["CARDTABLE_HOME"]))
    bus.switch(True)
    window = launch(tables.dealt("crazy-eights", seed=2), size=(800, 600))
    result = BlindPlayer(window, InStep(window, bus)).play_crazy_eights()
    assert "won the round!" in result and "Total: 1" in result, result
    window = launch(tables.dealt("klondike", seed=22), size=(800, 600))
    result = BlindPlayer(window, InStep(window, bus)).play_klondike()
    assert "Every card went home" in result, result
    launch.close()


if __name__ == "__main__":
    globals()[sys.argv[1]]()
