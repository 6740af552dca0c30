"""Keeps a screen reader up to date with the stage, and does what it asks."""

from collections import deque
from collections.abc import Hashable, Iterable
from itertools import count
from typing import Protocol

import pygame

from cardtable.text import Message, Words, render
from cardtable.ui.access_tree import Deed, Node, Role, Tree
from cardtable.ui.input.keys import Key
from cardtable.ui.reader.outline import Item, every, items_on, prose, read_out
from cardtable.ui.reader.table_items import TableItems
from cardtable.ui.reader.table_news import TableNews
from cardtable.ui.stage import Layer, Stage
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.widgets.menu import Menu
from cardtable.ui.widgets.panel import Panel
from cardtable.ui.window import TITLE

_ROOT, _LOG = 0, 1
# A reader may fetch an announcement some time after it is told of it.
_KEPT = 20
# The seconds for which a panel's words must have stayed the same, to be worth reading out.
_STILL = 0.25
_KEYS = {Deed.CLICK: pygame.K_RETURN, Deed.SHOW_CONTEXT_MENU: pygame.K_m}
_WAY_IN = Message("Tab and the arrow keys move, Enter chooses, and F2 reads everything out.")


class Link(Protocol):
    def requests(self) -> Iterable[tuple[int, Deed]]: ...

    def show(self, tree: Tree) -> None: ...

    def follow_the_window(self) -> None: ...


class ScreenReader:
    """There is one only while the system is asking. `stage` is the one that the window shows."""

    def __init__(self, link: Link, stage: Stage) -> None:
        self._link, self.stage = link, stage
        self._tree = Tree({}, _ROOT, _ROOT)
        self._fresh = count(_LOG + 1)
        self._numbers: dict[Hashable, int] = {}
        self._targets: dict[int, tuple[Layer, Item]] = {}
        self._outlined: object = None
        self._items: dict[Layer, list[Item]] = {}
        self._table: TableNews | None = None
        self._said: deque[tuple[int, str]] = deque(maxlen=_KEPT)
        self._waiting: list[Words] = [_WAY_IN]
        # What has been read of each panel, and what the top one says now and since when.
        self._read: dict[Layer, list[str]] = {}
        self._showing: tuple[list[str], float] = [], 0
        stage.attention.read_aloud = True
        stage.refresh()

    def close(self) -> None:
        self.stage.attention.read_aloud = False

    def follow(self) -> None:
        stage = self.stage
        self._link.follow_the_window()
        outlined = [(layer.sheet, layer.focus) for layer in stage.layers]
        if outlined != self._outlined:
            self._outlined = outlined
            self._follow_the_table()
            self._items = {layer: _items_of(layer) for layer in stage.layers}
            self._show(self._grow())
        self._follow_the_panels()
        if stage.attention.asked_to_read:
            stage.attention.asked_to_read = False
            self._waiting += self._everything()
        if words := read_out(self._waiting):
            # Sent by itself and last, since a reader stops speaking when the focus moves.
            self._waiting.clear()
            self._said.append((next(self._fresh), _text(words)))
            self._show(self._grow())

    def obey(self) -> None:
        """A request is dropped if what it was for has gone since the reader was told of it."""
        stage = self.stage
        for number, deed in self._link.requests():
            self.follow()
            layer, item = self._targets.get(number, (None, None))
            if layer and item and deed in item.deeds:
                stage.attention.by_keys, stage.touched_at = True, stage.now
                layer.focus_on(item.key)
                if deed is Deed.CLICK and (control := layer.control(item.key)):
                    control.press()
                elif deed in _KEYS:
                    layer.key(Key(_KEYS[deed]))
                stage.refresh()

    # What is said

    def _follow_the_table(self) -> None:
        screen = self.stage.screen
        if self._table and self._table.screen is not screen:
            self._table = None
            self._said.clear()
        if isinstance(screen, TableScreen):
            self._table = self._table or TableNews(screen)
            if self._table.changed_hands():
                self._said.clear()  # It may tell of cards that are now covered.
            self._waiting += self._table.news()

    def _follow_the_panels(self) -> None:
        """A panel is read as it opens, and after that only the words that change in it."""
        stage = self.stage
        self._read = {layer: read for layer, read in self._read.items() if layer in stage.layers}
        layer = stage.layers[-1]
        if isinstance(layer, TableScreen):
            return
        words = prose(self._items[layer])
        if words != self._showing[0]:
            self._showing = words, stage.now
        read = self._read.get(layer)
        if read is None or (read != words and stage.now - self._showing[1] >= _STILL):
            if read and len(read) == len(words):
                self._waiting += (new for old, new in zip(read, words, strict=True) if new != old)
            else:
                self._waiting += (each for each in words if each not in (read or ()))
            self._read[layer] = words

    def _everything(self) -> list[Words]:
        top = self.stage.top
        if self._table and not self.stage.panels:
            return self._table.everything()
        names = (each.name for each in self._items[top] if each.deeds)
        behind = self._table.everything() if self._table and top.needs_the_hand else []
        return [*prose(self._items[top]), *names, *behind]

    # The tree

    def _show(self, tree: Tree) -> None:
        if tree != self._tree:
            self._tree = tree
            self._link.show(tree)

    def _grow(self) -> Tree:
        stage, nodes = self.stage, dict[int, Node]()
        known, self._numbers, self._targets = self._numbers, {}, {}
        in_reach = {stage.top, *(() if stage.panels else stage.layers)}
        urgent = {control.key for control in stage.urgent_controls}

        def add(layer: Layer, item: Item) -> int:
            name = layer, item.key, item.shows
            number = self._numbers[name] = known.pop(name, 0) or next(self._fresh)
            live = layer in in_reach or (layer is stage.screen and item.key in urgent)
            if live and item.deeds:
                self._targets[number] = layer, item
            corners = (*item.rect.topleft, *item.rect.bottomright) if item.rect else ()
            nodes[number] = Node(
                item.role,
                _text(item.name),
                _text(item.description),
                _text(item.value),
                item.on,
                item.deeds if live else (),
                tuple(round(each * stage.scale) for each in corners),
                tuple(add(layer, child) for child in item.children),
            )
            return number

        layers = [add(layer, _whole(layer, items)) for layer, items in self._items.items()]
        nodes |= {number: Node(Role.LABEL, words, live=True) for number, words in self._said}
        nodes[_LOG] = Node(Role.LOG, "", children=tuple(number for number, _ in self._said))
        box = (0, 0, *(round(side * stage.scale) for side in stage.area.size))
        nodes[_ROOT] = Node(Role.WINDOW, render(TITLE), box=box, children=(*layers, _LOG))
        focused = (
            number
            for number, (layer, item) in self._targets.items()
            if layer is stage.top and item.key == layer.focus
        )
        return Tree(nodes, _ROOT, next(focused, layers[stage.layers.index(stage.top)]))


def _text(words: Words) -> str:
    """A file's name may not be valid Unicode, and D-Bus hangs up on a null."""
    return render(words).encode(errors="replace").decode().replace("\0", " ")


def _items_of(layer: Layer) -> list[Item]:
    return TableItems(layer).all() if isinstance(layer, TableScreen) else items_on(layer.sheet)


def _whole(layer: Layer, items: list[Item]) -> Item:
    if layer not in layer.stage.panels:
        return Item("layer", Role.PANE, "", children=items)
    if isinstance(layer, Menu):
        return Item("layer", Role.MENU, Message("Menu"), children=items)
    title = layer.title() if isinstance(layer, Panel) else next(iter(prose(every(items))), "")
    return Item("layer", Role.DIALOG, title, children=items)
