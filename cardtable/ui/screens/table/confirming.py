"""Asking twice, for what a stray touch must not do or Undo cannot mend."""

from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.widgets.basics import Row, Text, Widget
from cardtable.ui.widgets.controls import Button, HoldButton, Press
from cardtable.ui.widgets.panel import Panel


def confirm(controller: TableController, label: str, loss: str, go: Press) -> None:
    """With a mouse and Undo at hand there is no need to ask."""
    if controller.session.options.undo and not controller.stage.attention.by_touch:
        go()
    else:
        controller.stage.open(_Confirmation(controller, label, loss, go))


class _Confirmation(Panel):
    def __init__(self, controller: TableController, label: str, loss: str, go: Press) -> None:
        super().__init__(controller.stage)
        self._label, self._go, self.focus = label, go, label
        self._loss = loss if controller.session.options.undo else f"{loss} Undo is off."

    def title(self) -> str:
        return f"{self._label}?"

    def body(self) -> list[Widget]:
        return [Text(self._loss)]

    def footer(self) -> list[Widget]:
        go: Widget = Button(self._label, self._go_ahead, primary=True)
        if self.stage.attention.by_touch:
            go = HoldButton("Hold to go ahead", self._go_ahead, self.refresh, self._label)
        return [Row([Button("Cancel", self.close), go], (110,))]

    def _go_ahead(self) -> None:
        self.close()
        self._go()
