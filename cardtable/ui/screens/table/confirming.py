"""Asking twice, for what a stray touch must not do or Undo cannot mend."""

from cardtable.session.session import TableOptions
from cardtable.ui import theme
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Row, Text, Widget
from cardtable.ui.widgets.controls import Button, HoldButton, Press
from cardtable.ui.widgets.panel import Panel

LOCK = "Lock the table"


def confirm(stage: Stage, options: TableOptions, label: str, loss: str, go: Press) -> None:
    """With a mouse and Undo at hand there is no need to ask."""
    if options.locked:
        stage.open(_Hold(stage, f"{label}?", loss, "Hold to go ahead", go, theme.UNLOCK_HOLD))
    elif stage.attention.by_touch:
        hold_to_go(stage, f"{label}?", loss, "Hold to go ahead", go)
    elif not options.undo:
        stage.open(_Hold(stage, f"{label}?", f"{loss} Undo is off.", label, go, 0))
    else:
        go()


def hold_to_go(stage: Stage, title: str, text: str, label: str, go: Press) -> None:
    stage.open(_Hold(stage, title, text, label, go, theme.COVER_HOLD))


def offer_to_unlock(stage: Stage, unlock: Press) -> None:
    """In the middle of the screen, since at its edge a resting wrist would do for a finger."""
    safe = "The game, its rules and its score are safe from stray fingers."
    stage.open(
        _Hold(stage, "The table is locked", safe, "Hold to unlock", unlock, theme.UNLOCK_HOLD)
    )


class _Hold(Panel):
    def __init__(
        self, stage: Stage, title: str, text: str, label: str, go: Press, seconds: float
    ) -> None:
        super().__init__(stage)
        self._title, self._text, self._label, self._go = title, text, label, go
        self._seconds, self.focus = seconds, label

    def title(self) -> str:
        return self._title

    def body(self) -> list[Widget]:
        return [Text(self._text)]

    def footer(self) -> list[Widget]:
        go: Widget = Button(self._label, self._go_ahead, primary=True)
        if self._seconds:
            go = HoldButton(self._label, self._go_ahead, self.refresh, self._label, self._seconds)
        return [Row([Button("Cancel", self.close), go], (110,))]

    def _go_ahead(self) -> None:
        self.close()
        self._go()
