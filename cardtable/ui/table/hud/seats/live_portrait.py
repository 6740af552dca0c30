"""A seat's face at the table: it watches the play, thinks, and takes what happens to it."""

import math

from cardtable.portraits import AHEAD, Gaze, Mood
from cardtable.table.model.seats import Seat
from cardtable.ui.geometry import Point
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.display import TableDisplay

# The name of a timer.
_CATCHING_UP = "catching-up"
_AT_THE_THOUGHT = Gaze(1, -1)
_UNWELCOME = (Mood.SHOCKED, Mood.PAINED)
# As shares of the face's size.
_HOP, _SHUDDER = 0.12, 0.06


def place_live_portrait(
    sheet: Sheet, display: TableDisplay, seat: Seat, centre: Point, size: float
) -> None:
    if sheet.settings.reduced_motion:
        sheet.portrait(seat.portrait, centre, size)
        return
    stage, mood, (x, y) = display.stage, display.session.moods.of(seat.id), centre
    share = display.effects.reacting(seat.id, stage.now)
    if mood in _UNWELCOME:
        x += size * _SHUDDER * math.sin(2 * math.tau * share)
    else:
        y -= size * _HOP * math.sin(math.pi * share)
    gaze = _AT_THE_THOUGHT if mood is Mood.THINKING else AHEAD
    if mood is Mood.CALM and (watched := _watched(display)):
        gaze = _towards(centre, sheet.frame.to_local(watched))
    shown = display.expressions.towards(seat.id, (mood, gaze), sheet.pixels(size), stage.now)
    if shown != (mood, gaze):
        display.scheduler.call_at(_CATCHING_UP, stage.now, stage.refresh)
    sheet.portrait(seat.portrait, (x, y), size, *shown)


def _watched(display: TableDisplay) -> Point | None:
    """The seat whose turn it is, or else the middle. Somebody who plays alone looks ahead."""
    layout, room = display.layout, display.session.guidance(None)
    if len(layout.seats) < 2 or (room and room.result):
        return None
    if room and len(room.actors) == 1 and room.actors[0] in layout.stations:
        return layout.stations[room.actors[0]].on_screen.center
    return layout.middle.center


def _towards(start: Point, end: Point) -> Gaze:
    """The nearest of eight directions."""
    eighths = round(math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4))
    return Gaze(round(math.cos(eighths * math.pi / 4)), round(math.sin(eighths * math.pi / 4)))
