"""A gentle word before a clear blunder."""

from collections.abc import Callable, Sequence

from pygame import FRect

from cardtable.session.coach import Misgiving
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Row, Text, Widget
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.panel import Panel

_THINK = "Think again"


class CoachPanel(Panel):
    """High up and undimmed, so that the hand stays in view. In `public` it names no card."""

    needs_the_hand = True
    dims = closes_outside = False
    width = 520

    def __init__(
        self,
        stage: Stage,
        edge: Edge,
        misgiving: Misgiving,
        go_ahead: Callable[[], object],
        *,
        public: bool,
    ) -> None:
        super().__init__(stage, edge)
        self._misgiving, self._go_ahead, self._public = misgiving, go_ahead, public
        self.focus = _THINK

    def title(self) -> str:
        return "Are you sure?"

    def position(self, rect: FRect, room: FRect) -> None:
        rect.midtop = room.centerx, room.top + min(theme.TOOLBAR, (room.h - rect.h) / 8)

    def body(self) -> Sequence[Widget]:
        move, why = self._misgiving
        if self._public:
            return [Text("There may be a better move. Hint, beside your cards, can help.")]
        return [Text(move), Text(why, colour=theme.INK_SOFT)]

    def footer(self) -> Sequence[Widget]:
        return [Row([Button("Play it anyway", self._play), Button(_THINK, self.close, True)])]

    def _play(self) -> None:
        self.close()
        self._go_ahead()
