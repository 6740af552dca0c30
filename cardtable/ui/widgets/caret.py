"""Where the typing goes in a field."""

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.sheet import Sheet


def place_caret(sheet: Sheet, line: FRect, shown: str, style: theme.Type) -> None:
    """After the words `shown`, whose end is underlined while an input method is composing it."""
    end = line.x + sheet.text_width(shown, style)
    if composing := sheet.attention.composing:
        width = sheet.text_width(shown[-len(composing) :], style)
        sheet.box(FRect(end - width, line.bottom - 2, width, 2), theme.INK_SOFT, 0)
    caret = FRect(end, line.y + 2, 2, line.h - 4)
    sheet.box(caret, theme.ACCENT, 0)
    sheet.caret = sheet.frame.rect_to_screen(caret)
