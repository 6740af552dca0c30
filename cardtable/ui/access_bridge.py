"""The window's link to the system's accessibility service, through AccessKit."""

import sys
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

import accesskit
import pygame

from cardtable.ui.access_tree import Deed, Node, Role, Tree


class Bridge:
    """On Windows and macOS it must be made before the window is first shown.

    AccessKit calls its handlers on a thread of its own, at times holding a lock that each of the
    adapter's methods takes without letting go of the GIL. So no handler runs any Python, where
    the GIL could change hands, and the adapter is left alone until it has been activated.
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window, self._focused = window, False
        self._wanted = deque([False], maxlen=1)
        self._requests: deque[Any] = deque()
        start, stop = (partial(self._wanted.append, wanted) for wanted in (True, False))
        self._adapter: Any
        if sys.platform == "win32":
            adapter = accesskit.windows.SubclassingAdapter
            self._adapter = adapter(window.handle, start, self._requests.append)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")  # verbatim
            adapter = accesskit.macos.SubclassingAdapter.for_window
            self._adapter = adapter(window.handle, start, self._requests.append)
        else:
            self._adapter = accesskit.unix.Adapter(start, self._requests.append, stop)
        self._place: object = None

    @property
    def wanted(self) -> bool:
        """Whether the system has asked what is in the window."""
        return self._wanted[0]

    def requests(self) -> Iterator[tuple[int, Deed]]:
        while self._requests:
            request = self._requests.popleft()
            deeds = (deed for deed in Deed if request.action == _action(deed))
            yield from ((request.target, deed) for deed in deeds)

    def show(self, tree: Tree) -> None:
        """It is sent whole, since the system may have forgotten the last."""
        update = accesskit.TreeUpdate(tree.focus)
        update.tree = accesskit.Tree(tree.root)
        update.nodes.extend((number, _native(node)) for number, node in tree.nodes.items())
        self._call("update_if_active", lambda: update)

    def follow_the_window(self) -> None:
        """Windows sees for itself where the window is and whether it has the keyboard."""
        window = self._window
        if sys.platform != "win32" and self._focused != window.focused:
            self._focused = window.focused
            mac = sys.platform == "darwin"
            self._call(
                "update_view_focus_state" if mac else "update_window_focus_state", self._focused
            )
        if sys.platform not in ("win32", "darwin"):
            (x, y), (width, height) = place = window.position, window.size
            if self._place != place:
                self._place, bounds = place, accesskit.Rect(x, y, x + width, y + height)
                self._call("set_root_window_bounds", bounds, bounds)

    def close(self) -> None:
        self._wanted.append(False)
        self._adapter = None

    def _call(self, method: str, *arguments: object) -> None:
        if self._wanted[0] and (events := getattr(self._adapter, method)(*arguments)):
            events.raise_events()


def _action(deed: Deed) -> Any:
    return getattr(accesskit.Action, deed.name)


def _native(node: Node) -> Any:
    made = accesskit.Node(getattr(accesskit.Role, node.role.name))
    # AccessKit takes a label's words as its value.
    made.set_value(node.name) if node.role is Role.LABEL else made.set_label(node.name)
    if node.description:
        made.set_description(node.description)
    if node.value:
        made.set_value(node.value)
    if node.box:
        made.set_bounds(accesskit.Rect(*node.box))
    if node.on is not None and node.role is Role.TAB:
        made.set_selected(node.on)
    elif node.on is not None:
        made.set_toggled(accesskit.Toggled.TRUE if node.on else accesskit.Toggled.FALSE)
    if node.role is Role.BUTTON and not node.deeds:
        made.set_disabled()
    if node.role is Role.DIALOG:
        made.set_modal()
    if node.live:
        made.set_live(accesskit.Live.POLITE)
    for deed in node.deeds:
        made.add_action(_action(deed))
    made.set_children(list(node.children))
    return made
