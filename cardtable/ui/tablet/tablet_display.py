"""A tablet in the window's place. It outlasts the links that carry its frames and touches."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from pygame import Surface

from cardtable.phone.web.links import Link
from cardtable.tablet.door import Door, send
from cardtable.tablet.input_messages import FromInput
from cardtable.tablet.screen_messages import FromScreen
from cardtable.ui import theme
from cardtable.ui.display import Display
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.router import Router
from cardtable.ui.stage import Stage
from cardtable.ui.tablet.remote_input import RemoteInput
from cardtable.ui.tablet.sprite_stream import SpriteStream


class _Linked(Struct):
    """All that starts afresh with each link."""

    stream: SpriteStream
    input: RemoteInput


class TabletDisplay(Display):
    def __init__(self, door: Door, router: Router, stage: Stage, wake: Callable[[], None]) -> None:
        self._door, self._wake = door, wake
        self.linked: _Linked | None = None
        super().__init__(router, stage, self._measure()[0])

    def use(self, link: Link | None) -> None:
        if self.linked:
            self.linked.stream.close()
            self.linked.input.close()
        self.linked = None
        if link:
            remote_input = RemoteInput(self._stage, self._router, partial(send, link))
            self.linked = _Linked(SpriteStream(link.send, self._wake), remote_input)

    def hear(self, message: FromScreen | FromInput) -> None:
        if self.linked is None:
            return
        if isinstance(message, FromInput):
            self.linked.input.hear(message)
        else:
            self.linked.stream.hear(message)

    def tick(self) -> None:
        if self.linked:
            self.linked.input.tick()
            if self.linked.input.busy:
                self._wake()

    def _measure(self) -> tuple[tuple[int, int], float]:
        size = self._door.size
        return ((size.width, size.height), size.density) if size else (theme.WINDOW, 1)

    def _canvas(self) -> object:
        return self._measure()

    def _stand_in(self) -> None:
        """The page stretches its last picture by itself."""

    def _lay(self, ground: Surface) -> None:
        self._ground = ground

    def _show(self, resting: Sequence[Sprite], above: Sequence[Sprite], exposed: bool) -> bool:
        if self.linked is None:
            return False
        sent = self.linked.stream.frame(self._ground, resting, above)
        self._door.frame_waits = self.linked.stream.behind
        return sent
