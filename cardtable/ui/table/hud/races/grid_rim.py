"""The rim round a grid of cards, which shows whose turn it is without words."""

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Edge, around
from cardtable.ui.scene.seats.grid import RIM
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.display import TableDisplay

_THICK = 4


def place_rim(sheet: Sheet, display: TableDisplay) -> None:
    """It takes the colour of the mover's face, and a line ties it to that plate."""
    layout, seat = display.layout, display.view.seat(display.latest_turn)
    if not (layout.arrangement.grid and layout.seats[1:] and seat):
        return
    colour, rim = theme.SEAT_COLOURS[seat.portrait.number - 1], layout.grid.bounds
    rim = rim.inflate(2 * RIM, 2 * RIM)
    sheet.box(rim, None, 2 * RIM, colour, _THICK)
    plate, side = layout.stations[seat.id].on_screen, layout.stations[seat.id].side
    taken = layout.taken_by(seat.id)
    x, y = around(plate.center, 0, 0).clamp(rim.inflate(-4 * RIM, -4 * RIM)).center
    tie = {
        Edge.TOP: FRect(x, taken.bottom, 0, rim.top - taken.bottom),
        Edge.BOTTOM: FRect(x, rim.bottom, 0, taken.top - rim.bottom),
        Edge.LEFT: FRect(taken.right, y, rim.left - taken.right, 0),
        Edge.RIGHT: FRect(rim.right, y, taken.left - rim.right, 0),
    }[side]
    sheet.box(tie.inflate(_THICK, _THICK), colour, _THICK / 2)
