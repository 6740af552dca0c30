"""Many buttons in as many columns as fit."""

from collections.abc import Sequence

from msgspec import field
from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.sheet import Sheet
from cardtable.ui.widgets.basics import Widget
from cardtable.ui.widgets.controls import Button


class Tiles(Widget):
    """Each button is at least `narrowest` wide, and those in a row share one height.

    If it is kept from one sheet to the next, it measures them once. It draws only those in sight.
    """

    buttons: Sequence[Button]
    narrowest: float
    _cells: dict[tuple[float, float, float], list[FRect]] = field(default_factory=dict)

    def height(self, sheet: Sheet, width: float) -> float:
        return max((cell.bottom for cell in self._laid(sheet, width)), default=0)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        for button, cell in zip(self.buttons, self._laid(sheet, rect.w), strict=True):
            there = cell.move(rect.topleft)
            if not sheet.out_of_sight(there):
                button.place(sheet, there)
            elif button.press:
                key = button.key or button.label
                button.describe(sheet.control(key, button.label, there, button.press))

    def _laid(self, sheet: Sheet, width: float) -> list[FRect]:
        key = round(width, 1), sheet.scale, sheet.settings.text_size
        if key not in self._cells:
            across = max(1, int((width + theme.GAP) // (self.narrowest + theme.GAP)))
            step, y = (width + theme.GAP) / across, 0.0
            cells = self._cells[key] = []
            for start in range(0, len(self.buttons), across):
                row = self.buttons[start : start + across]
                tall = round(max(button.height(sheet, step - theme.GAP) for button in row))
                cells += (FRect(n * step, y, step - theme.GAP, tall) for n in range(len(row)))
                y += tall + theme.GAP
        return self._cells[key]
