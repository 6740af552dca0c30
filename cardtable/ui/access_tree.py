"""The window as the system's accessibility service is told of it."""

from enum import Enum, auto

from msgspec import Struct


class Role(Enum):
    """What a screen reader calls a thing. The names are AccessKit's."""

    BUTTON = auto()
    COMBO_BOX = auto()
    DIALOG = auto()
    GROUP = auto()
    IMAGE = auto()
    LABEL = auto()
    LOG = auto()
    MENU = auto()
    MENU_ITEM = auto()
    MENU_ITEM_RADIO = auto()
    PANE = auto()
    SWITCH = auto()
    TAB = auto()
    TEXT_INPUT = auto()
    WINDOW = auto()


class Deed(Enum):
    """What a screen reader may ask of an item. The names are AccessKit's."""

    FOCUS = auto()
    CLICK = auto()
    SHOW_CONTEXT_MENU = auto()


class Node(Struct):
    """An item in the player's language and the window's pixels. A `live` one is spoken at once."""

    role: Role
    name: str
    description: str = ""
    value: str = ""
    on: bool | None = None
    deeds: tuple[Deed, ...] = ()
    box: tuple[float, ...] = ()
    children: tuple[int, ...] = ()
    live: bool = False


class Tree(Struct):
    nodes: dict[int, Node]
    root: int
    focus: int
