"""Shows how a card is played from a Peek strip. Everybody can see it, so it ignores the hand."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.geometry import Pose, around, clamp, point
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.input.touch import Touch
from cardtable.ui.widgets.basics import fitted

# Seconds into each showing: the finger sets off, arrives, pushes, and has pushed the card out.
_SETS_OFF, _ARRIVES, _PUSHES, _OUT, _AGAIN = 0.8, 1.5, 2.2, 3.0, 4.5
# The finger is a ring, wide enough for an index to be read through it.
_FINGER, _CARD = 44, 54


def place_words(sheet: Sheet, plate: FRect) -> None:
    """In place of the name plate, which is beside the finger."""
    sheet.box(plate, theme.PANEL, 16, theme.ACCENT_DEEP)
    room, how = plate.inflate(-12, -2), Message("Slide to a card, rest, then push it out.")
    words = fitted(sheet, "", how, theme.ACCENT, room.w, room.h, Align.CENTRE)
    words.place(sheet, around(room.center, room.w, words.height(sheet, room.w)))


def show_fingers(sheet: Sheet, display: TableDisplay, touches: Iterable[Touch]) -> None:
    """A ghost of each finger that is still waiting on its tab makes the move."""
    for touch in touches:
        seat = touch.hit.pile
        if not (touch.peeked and touch.slide is None and display.teaches_peeking(seat)):
            continue
        strip, seconds = display.strips[seat], (display.stage.now - touch.since) % _AGAIN
        if not _SETS_OFF < seconds < _OUT + 0.5:
            continue
        at = Vector2(strip.frame.to_local(touch.origin))
        at = at.lerp(strip.first, _share(seconds, _SETS_OFF, _ARRIVES))
        at = at.lerp((at.x, strip.panel.top - _CARD * 0.7), _share(seconds, _PUSHES, _OUT))
        size = _FINGER * (1 + 0.2 * _share(seconds, _ARRIVES, _PUSHES) * (seconds < _PUSHES))
        with sheet.facing(strip.frame):
            if at.y < strip.panel.top:
                sheet.card(None, Pose(at.x, at.y, 0, _CARD))
            sheet.box(around(point(at), size, size), None, size, theme.ACCENT_DEEP, 2)


def _share(seconds: float, start: float, end: float) -> float:
    share = clamp((seconds - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)
