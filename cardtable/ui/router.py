"""Sends each event to what it is meant for: a control, the open panel, or the screen beneath."""

from __future__ import annotations

import math
from collections.abc import Hashable

import pygame
from msgspec import Struct
from pygame import Event

from cardtable.ui.geometry import Point
from cardtable.ui.input import focus
from cardtable.ui.input.gestures import FINGERTIP, MOUSE, TAP_RUN, Act, Gesture, Recogniser
from cardtable.ui.input.keys import ARROWS, Key
from cardtable.ui.input.wheel import Wheel
from cardtable.ui.sheet import Control
from cardtable.ui.stage import Layer, Stage
from cardtable.ui.text_input import TextInput

# The device of the touches that SDL_MOUSE_TOUCH_EVENTS makes from the mouse.
_MOUSE_AS_TOUCH = -1
_HELD_KEY = "held_key"
_REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_q, pygame.K_e)
_FOR_THE_FOCUS = (*ARROWS, pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE)
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class _Grip(Struct):
    """The layer and control that a pointer landed on, which get its gestures until it lifts.

    `outside` is true if it landed beside a panel.
    """

    layer: Layer
    control: Control | None
    since: float
    outside: bool = False


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._grips: dict[Hashable, _Grip] = {}
        self._mouse_is_a_finger = False
        self._keys_down: set[int] = set()
        # A key that opened or closed a panel has done its work, and its letter is not typed.
        self._spent_key: int | None = None
        self.text_input = TextInput(stage)
        self.recogniser = Recogniser(self._on_gesture, self._subject_at)

    @property
    def busy(self) -> bool:
        return bool(self._grips)

    def handle(self, event: Event) -> None:
        stage = self._stage
        if event.type in (*_FINGER_EVENTS, *_MOUSE_EVENTS, pygame.KEYDOWN):
            stage.touched_at = stage.now
        if event.type in _FINGER_EVENTS:
            self._mouse_is_a_finger |= event.touch_id == _MOUSE_AS_TOUCH
            self._on_finger(event)
        elif event.type in _MOUSE_EVENTS:
            # SDL also reports each touch as a mouse, which would make it count twice.
            if not (getattr(event, "touch", False) or self._mouse_is_a_finger):
                self._on_mouse(event)
        elif event.type == pygame.MOUSEWHEEL:
            layer = self._layer_at(stage.attention.mouse or (0, 0), finger=False)
            layer.wheel(Wheel.of(event))
            stage.refresh()
        elif event.type == pygame.KEYDOWN:
            self._on_key_down(Key.of(event))
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(Key.of(event).code)
            if grip := self._drop_grip(_HELD_KEY):
                self._press(grip, early=True)
        elif event.type == pygame.TEXTINPUT:
            if self._spent_key not in self._keys_down:
                self.text_input.commit(event.text)
                stage.refresh()
        elif event.type == pygame.TEXTEDITING:
            # Some systems report the key as well as what the input method made of it.
            if (letter := self.text_input.compose(event.text)) and not self._keys_down:
                self._on_key(Key(ord(letter[0]), typed=letter))
                stage.refresh()
        elif event.type == pygame.WINDOWFOCUSLOST:
            # No button-up will follow.
            self.recogniser.cancel_all()
            self._keys_down.clear()
            self.text_input.abandon()
            self._drop_grip(_HELD_KEY)
        elif event.type == pygame.WINDOWLEAVE:
            self._hover(None)

    def tick(self, now: float) -> None:
        now = now if self._stage.remote_now is None else self._stage.remote_now
        self.recogniser.tick(now)
        for pointer, grip in list(self._grips.items()):
            if grip.control and grip.control.hold and self.recogniser.has_company(pointer):
                self._drop_grip(pointer)
            elif grip.control and grip.control.hold:
                share = (now - grip.since) / grip.control.hold
                self._stage.attention.pressed[grip.control.key] = max(0, min(1, share))
                self._stage.refresh()
                if share >= 1:
                    self._drop_grip(pointer)
                    self._press(grip)

    def _drop_grip(self, pointer: Hashable) -> _Grip | None:
        grip = self._grips.pop(pointer, None)
        if grip and grip.control:
            self._stage.attention.pressed.pop(grip.control.key, None)
            self._stage.refresh()
        return grip

    def _on_finger(self, event: Event) -> None:
        stage = self._stage
        pointer = (event.touch_id, event.finger_id)
        at = event.x * stage.area.w, event.y * stage.area.h
        if not (0 <= event.x <= 1 and 0 <= event.y <= 1):
            self.recogniser.cancel(pointer)
        elif event.type == pygame.FINGERMOTION:
            self.recogniser.move(pointer, at, stage.input_now)
        elif event.type == pygame.FINGERUP:
            self.recogniser.up(pointer, at, stage.input_now)
        else:
            stage.attention.by_touch = True
            self._hover(None)
            self.recogniser.every_finger = stage.top.every_finger
            self.recogniser.down(pointer, at, stage.input_now)

    def _on_mouse(self, event: Event) -> None:
        stage = self._stage
        at = event.pos[0] * stage.points_per_unit, event.pos[1] * stage.points_per_unit
        if event.type == pygame.MOUSEMOTION and MOUSE in self._grips:
            stage.attention.mouse = at
            self.recogniser.move(MOUSE, at, stage.input_now)
            return
        self._hover(at)
        if event.type == pygame.MOUSEBUTTONDOWN:
            stage.attention.by_touch = False
            if event.button == pygame.BUTTON_LEFT:
                self.recogniser.down(MOUSE, at, stage.input_now)
            elif event.button == pygame.BUTTON_RIGHT and MOUSE not in self._grips:
                self._right_click(at)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.recogniser.up(MOUSE, at, stage.input_now)

    def _hover(self, at: Point | None) -> None:
        stage, attention = self._stage, self._stage.attention
        control = self._layer_at(at, finger=False).control_at(at) if at else None
        hot = control.key if control else None
        attention.mouse = at
        if hot != attention.hot or attention.by_keys:
            attention.hot, attention.by_keys = hot, False
            if control and stage.top.focus_follows_mouse:
                stage.top.focus = hot
            stage.refresh()

    def _right_click(self, at: Point) -> None:
        stage = self._stage
        if stage.top is not stage.screen and not stage.top.covers(at):
            stage.top.pressed_outside()
        if self._layer_at(at, finger=False) is stage.screen and not stage.screen.covers(at):
            stage.screen.right_click(at)
        stage.refresh()

    def _subject_at(self, at: Point) -> Hashable:
        layer = self._layer_at(at, finger=True)
        return None if layer.covers(at) else layer.subject_at(at)

    def _layer_at(self, at: Point, *, finger: bool) -> Layer:
        """One person's menu does not stop the fingers of the people across the table."""
        stage = self._stage
        if stage.side and stage.side_width and not stage.panels and stage.side.covers(at):
            return stage.side
        urgent = stage.urgent_controls if stage.panels and not stage.top.covers(at) else ()
        if any(control.shown.collidepoint(at) for control in urgent):
            return stage.screen
        shared = finger and len(stage.panels) == 1 and stage.top.leaves_free(at)
        return stage.screen if shared else stage.top

    def _on_gesture(self, gesture: Gesture) -> None:
        stage, act = self._stage, gesture.act
        if act is not Act.DRAG:
            stage.refresh()
        if act is Act.PRESS:
            self._take_grip(gesture)
        grip = self._grips.get(gesture.pointer)
        if grip is None:
            return
        if act in (Act.RELEASE, Act.CANCEL):
            self._drop_grip(gesture.pointer)
        if grip.outside:
            if act is Act.RELEASE and grip.layer is stage.top:
                grip.layer.pressed_outside()
        elif grip.control is None:
            grip.layer.gesture(gesture)
        elif grip.control.at_once:
            if act is Act.PRESS:
                grip.control.press()
        elif act is Act.DRAG_START and grip.layer.scrolls:
            stage.attention.pressed.pop(grip.control.key, None)
            grip.control = None
            grip.layer.gesture(gesture)
        elif act is Act.DRAG and grip.control.hold:
            if not grip.control.rect.inflate(FINGERTIP, FINGERTIP).collidepoint(gesture.at):
                self._drop_grip(gesture.pointer)
        elif act is Act.RELEASE and grip.control.rect.collidepoint(gesture.at):
            self._press(grip, early=bool(grip.control.hold))

    def _take_grip(self, gesture: Gesture) -> None:
        stage = self._stage
        if spent := stage.attention.spent:
            at, when = spent
            if abs(stage.input_now - when) < TAP_RUN and math.dist(at, gesture.at) <= FINGERTIP:
                return
        stage.attention.landed = gesture.at
        layer = self._layer_at(gesture.at, finger=gesture.pointer != MOUSE)
        control = layer.control_at(gesture.at)
        if gesture.crowded and (control or layer is not stage.screen):
            return
        if control:
            stage.attention.pressed[control.key] = 0
        elif layer is stage.screen and layer.covers(gesture.at):
            return
        elif layer is not stage.screen and not layer.covers(gesture.at):
            # The second half of a double-click must not shut what the first half opened.
            if stage.now - stage.opened_at <= TAP_RUN:
                return
            if gesture.pointer == MOUSE:
                layer.pressed_outside()
            else:  # Not before it lifts, since it may yet turn out to be part of a palm.
                self._grips[gesture.pointer] = _Grip(layer, None, stage.input_now, outside=True)
            return
        self._grips[gesture.pointer] = _Grip(layer, control, stage.input_now)

    def _press(self, grip: _Grip, *, early: bool = False) -> None:
        """Only if the control is still there: the table may have moved on during the press."""
        if grip.control and grip.layer in self._stage.layers:
            control = grip.layer.control(grip.control.key)
            if control and (press := control.released_early if early else control.press):
                press()
                self._stage.refresh()

    def _on_key_down(self, key: Key) -> None:
        stage, top = self._stage, self._stage.top
        repeats = key.code in _REPEATING or (key.command and key.code == pygame.K_z)
        # While text is being composed, Enter, Escape and the rest belong to the input method.
        if (key.code not in self._keys_down or repeats) and not stage.attention.composing:
            self._keys_down.add(key.code)
            self._on_key(key)
            self._spent_key = None if stage.top is top else key.code
            stage.refresh()

    def _on_key(self, key: Key) -> None:
        stage, layer = self._stage, self._stage.top
        stage.attention.landed = None
        if stage.attention.read_aloud:
            stage.attention.asked_to_read |= key.code == pygame.K_F2
            # The focus has been read out, so no key need be spent on showing it.
            stage.attention.by_keys |= key.code in _FOR_THE_FOCUS
        for urgent in stage.urgent_controls:
            if urgent.shortcut == key.code and not key.command:
                urgent.press()
                return
        if layer.key(key):
            return
        control = layer.control(layer.focus)
        if key.code == pygame.K_TAB or key.code in ARROWS:
            stops = layer.stops()
            unseen = not stage.attention.by_keys and not layer.focus_follows_mouse
            if key.code == pygame.K_TAB and not (unseen and layer.focus in stops):
                layer.focus_on(focus.in_order(stops, layer.focus, -1 if key.shift else 1))
            elif not (unseen and layer.focus in stops):
                layer.focus_on(focus.towards(stops, layer.focus, ARROWS[key.code]))
            stage.attention.by_keys = True
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE) and control:
            stage.attention.by_keys = True
            if control.hold:
                self._grips[_HELD_KEY] = _Grip(layer, control, stage.input_now)
            else:
                control.press()
