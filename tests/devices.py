"""The ways a test can reach the window. Each takes positions in pixels."""

import subprocess
import time
from concurrent.futures import Future

import pygame

FRAME = 1 / 30


class WhenAsked(Future):
    def __init__(self, task):
        super().__init__()
        self.task = task

    def done(self):
        if not super().done():
            self.set_result(self.task())
        return True


class LazyThinker:
    """It is as prompt as any, but spends nothing on a hint that no test asks for."""

    submit = WhenAsked


class InstantThinker:
    aside = LazyThinker()

    def submit(self, bot_task):
        answer = Future()
        answer.set_result(bot_task())
        return answer

    def shutdown(self):
        pass


def post(kind, **attributes):
    pygame.event.post(pygame.Event(kind, attributes))


class Mouse:
    """Posts the events that SDL would, on a clock of its own."""

    def __init__(self):
        self.now = 0.0

    def pass_time(self, seconds=FRAME):
        self.now += seconds

    def move(self, at, finger=0):
        post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0), touch=False)

    def down(self, at, finger=0, button=1):
        self.move(at)
        post(pygame.MOUSEBUTTONDOWN, pos=at, button=button, touch=False)

    def up(self, at, finger=0, button=1):
        post(pygame.MOUSEBUTTONUP, pos=at, button=button, touch=False)

    def key(self, chord):
        *held, name = chord.split("+")
        mod = sum({"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}[each] for each in held)
        code = pygame.key.key_code(name)
        post(pygame.KEYDOWN, key=code, mod=mod, unicode=name if len(name) == 1 else "")
        post(pygame.KEYUP, key=code, mod=mod)

    def type(self, text):
        post(pygame.TEXTINPUT, text=text)


class Fingers(Mouse):
    def __init__(self, size):
        super().__init__()
        self.size = size

    def _post(self, kind, at, finger):
        post(kind, touch_id=1, finger_id=finger, x=at[0] / self.size[0], y=at[1] / self.size[1])

    def move(self, at, finger=0):
        self._post(pygame.FINGERMOTION, at, finger)

    def down(self, at, finger=0, button=1):
        self._post(pygame.FINGERDOWN, at, finger)

    def up(self, at, finger=0, button=1):
        self._post(pygame.FINGERUP, at, finger)


class Xdotool:
    """A real pointer and keyboard on a real X server, in real time."""

    def __init__(self, window):
        self._window = window

    @property
    def now(self):
        return time.monotonic()

    def pass_time(self, seconds=FRAME):
        time.sleep(seconds)

    def _send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=20)

    def _at(self, at):
        left, top = self._window.native.position
        return "mousemove", round(left + at[0]), round(top + at[1])

    def move(self, at, finger=0):
        self._send(*self._at(at))

    def down(self, at, finger=0, button=1):
        self._send(*self._at(at), "mousedown", button)

    def up(self, at, finger=0, button=1):
        self._send("mouseup", button)

    def key(self, chord):
        self._send("key", chord)
