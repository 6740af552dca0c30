"""The stage: one screen, the panels open above it, and what they all share."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from pygame import FRect

from cardtable.session.settings import Settings
from cardtable.storage.settings_file import SettingsFile
from cardtable.text import Words
from cardtable.ui.geometry import Edge, Frame, Point
from cardtable.ui.input.gestures import Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.input.wheel import Wheel
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.sheet import Attention, Control, Sheet
from cardtable.ui.sound import Sound
from cardtable.ui.sound.speaker import Speaker

_SIDE_FROM, _WIDEST_SIDE = 800, 370


class Layer:
    """A screen or a panel. It describes itself afresh on a sheet whenever anything has changed."""

    scrolls = False
    focus_follows_mouse = False
    # Whether it is about the open hand, which then stays open behind it.
    needs_the_hand = False
    # Whether the buttons beneath it give up their gold, which would run into its own.
    outshines = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.focus: Hashable = None
        self._sheet: Sheet | None = None

    def build(self, sheet: Sheet) -> None:
        """Place everything that is to be seen or pressed."""

    @property
    def sheet(self) -> Sheet:
        if self._sheet is None:
            stage = self.stage
            shown = stage.attention.by_keys or self.focus_follows_mouse
            self._sheet = stage.new_sheet(self.focus if shown and self is stage.top else None)
            self._sheet.outshone = stage.top.outshines and self is not stage.top
            self.build(self._sheet)
        return self._sheet

    def refresh(self) -> None:
        self._sheet = None

    @property
    def moving(self) -> bool:
        return False

    def tick(self) -> None:
        """Time has passed."""

    def control(self, key: Hashable) -> Control | None:
        return next((control for control in self.sheet.controls if control.key == key), None)

    def control_at(self, at: Point) -> Control | None:
        return next((c for c in reversed(self.sheet.controls) if c.shown.collidepoint(at)), None)

    def covers(self, at: Point) -> bool:
        """Whether something solid is there, that a pointer cannot reach through."""
        return any(rect.collidepoint(at) for rect in self.sheet.solids)

    def stops(self) -> dict[Hashable, FRect]:
        """Everything that can take the focus, in Tab order."""
        return {control.key: control.rect for control in self.sheet.controls}

    def focus_on(self, key: Hashable) -> None:
        self.focus = key

    def key(self, key: Key) -> bool:
        """Return True to keep the key from moving the focus or pressing a control."""
        return False

    @property
    def every_finger(self) -> bool:
        """Whether fingers that land together are each meant, as they are in a race."""
        return False

    def subject_at(self, at: Point) -> Hashable:
        return None

    def leaves_free(self, at: Point) -> bool:
        return False

    def gesture(self, gesture: Gesture) -> None:
        """A gesture that did not land on a control."""

    @property
    def takes_text(self) -> bool:
        """Whether there is a field to type in, or the focus is on a control that opens one."""
        return False

    def type(self, text: str) -> None:
        """Text from the keyboard."""

    def wheel(self, wheel: Wheel) -> None:
        """The mouse wheel, or a trackpad."""

    def pressed_outside(self) -> None:
        """A press beside a panel."""


class Screen(Layer):
    """The lowest layer, which alone has things that rest and things that move."""

    def sprites(self) -> tuple[Sequence[Sprite], list[Sprite]]:
        """Those at rest, and those above them."""
        return (), list(self.sheet.sprites)

    def right_click(self, at: Point) -> None:
        """The right mouse button, away from any control."""

    def close(self) -> None:
        """The screen is being left for good."""


class CardFiles(Protocol):
    """The files that the cards on the table were read from."""

    def in_use(self) -> Sequence[Path]: ...

    def has_columns(self, path: Path) -> bool: ...

    def reload(self, path: Path) -> None: ...

    def choose_columns(self, path: Path) -> None: ...


class Stage:
    """`scale` is pixels per point. `points_per_unit` converts the system's mouse positions."""

    def __init__(self, settings: SettingsFile, language: str = "") -> None:
        self.settings_file = settings
        # It stands in for the settings' own until one is chosen there, and is not kept.
        self.language_of_the_run = language
        self.attention = Attention()
        self.speaker = Speaker()
        self.area = FRect(0, 0, 1, 1)
        self.scale = 1.0
        self.points_per_unit = 1.0
        self.now = self.opened_at = self.touched_at = 0.0
        # While a tablet is the display: how far its own clock is known to have gone.
        self.remote_now: float | None = None
        # By the real clock, whatever clock `now` is from.
        self.frame_began = math.inf
        # Whether the window is minimised, or the tablet that stands in for it is away.
        self.hidden = False
        self.on_a_tablet = False
        self.screen = Screen(self)
        self.side: Layer | None = None
        self.panels: list[Layer] = []
        self.card_files: CardFiles | None = None
        # A sentence about each thing that was closed without being saved, until it has been said.
        self.unsaved: list[Words] = []

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    @property
    def language_code(self) -> str:
        return self.language_of_the_run or self.settings.language

    @property
    def input_now(self) -> float:
        """The clock that times gestures, which is that of the device where they are made."""
        return self.now if self.remote_now is None else self.remote_now

    def spend_the_click(self, at: Point | None = None) -> None:
        """The second half of a double-click must not act on whatever comes under the pointer."""
        if at := at or self.attention.landed:
            self.attention.spent = at, self.input_now

    def change_settings(self, **changes: Any) -> None:
        self.settings_file.current = replace(self.settings, **changes)
        self.refresh()

    def learn(self, tip: str) -> None:
        if tip not in self.settings.learned:
            self.change_settings(learned=self.settings.learned | {tip})

    @property
    def layers(self) -> list[Layer]:
        side = [self.side] if self.side and self.side_width else []
        return [self.screen, *side, *self.panels]

    @property
    def room_at_the_side(self) -> float:
        width, height = self.area.size
        return min(_WIDEST_SIDE, width * 0.3) if width >= _SIDE_FROM and width > height else 0

    @property
    def side_width(self) -> float:
        """What a panel docked at the `side` takes from the screen, which stays in use."""
        return self.room_at_the_side if self.side else 0

    @property
    def top(self) -> Layer:
        return self.panels[-1] if self.panels else self.screen

    @property
    def urgent_controls(self) -> list[Control]:
        """Those of the screen, unless a panel that has nothing to do with the hand is open."""
        if not all(panel.needs_the_hand for panel in self.panels):
            return []
        return [control for control in self.screen.sheet.controls if control.urgent]

    def frame(self, edge: Edge = Edge.BOTTOM) -> Frame:
        return Frame(self.area, edge)

    def new_sheet(self, focus: Hashable = None) -> Sheet:
        return Sheet(self.scale, self.settings, self.attention, focus, self.frame())

    def play(self, sound: Sound) -> None:
        if self.settings.sound:
            self.speaker.play(sound, self.settings.volume)

    def show(self, screen: Screen, panels: Sequence[Layer] = ()) -> None:
        self.screen, self.panels = screen, list(panels)
        self.refresh()

    def open(self, panel: Layer) -> None:
        self.panels.append(panel)
        self.opened_at = self.now
        self.attention.hot = None
        self.refresh()

    def close(self, panel: Layer) -> None:
        """Close a panel, and any that were opened from it."""
        if panel in self.panels:
            # Sheets first: they and their panels refer to each other, and hold large pictures.
            self.refresh()
            del self.panels[self.panels.index(panel) :]

    def refresh(self) -> None:
        for layer in self.layers:
            layer.refresh()
