"""The panel on which people join, leave, and change places with the computer."""

from collections.abc import Sequence
from functools import partial

from cardtable.table.action import Action
from cardtable.table.moving import Spot
from cardtable.table.seats import Guest, Player, Seat
from cardtable.table.setting import AddSeat, RemoveSeat, RenameSeat, SetPlayer
from cardtable.ui import theme
from cardtable.ui.screens.set_up import seat_row
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.widgets.basics import Row, Text, Widget
from cardtable.ui.widgets.controls import Button, Press
from cardtable.ui.widgets.panel import Panel

_KEPT = (
    "Scores are kept. A seat can pass between a person and the computer at any time, and a "
    "newcomer plays from the next deal."
)


def may_change_players(controller: TableController) -> bool:
    """Not in a game for one, nor in a lesson."""
    seat = controller.view.seats[0]
    handing_over = SetPlayer(seat.id, Player.NORMAL)
    return controller.guidance is not None and controller.session.allows(handing_over, None)


class PlayersPanel(Panel):
    width = 640

    def __init__(self, controller: TableController) -> None:
        super().__init__(controller.stage)
        self._controller = controller
        self.focus = "Done"

    def title(self) -> str:
        return "Players"

    def body(self) -> Sequence[Widget]:
        notice = self._controller.notices.notice or Notice("", "")
        joining = (
            Button("Add a player", self._if_allowed(AddSeat())),
            Button("Add a computer", self._if_allowed(AddSeat(Guest(player=Player.NORMAL)))),
        )
        return [
            Text(_KEPT, colour=theme.INK_SOFT),
            *map(self._seat, self._controller.view.seats),
            Row([Widget(), *joining], (36,)),
            Text(
                notice.title or notice.text,
                theme.LABEL,
                theme.WARNING if notice.warning else theme.ACCENT,
            ),
        ]

    def footer(self) -> Sequence[Widget]:
        return [Button("Done", self.close, primary=True)]

    def _seat(self, seat: Seat) -> Widget:
        act = self._controller.act
        return seat_row(
            self,
            seat.number,
            Guest(seat.name, seat.player),
            lambda name: act(RenameSeat(seat.id, name)),
            lambda player: player is seat.player or act(SetPlayer(seat.id, player)),
            self._if_allowed(RemoveSeat(seat.id, Spot(0.5, 0.5))),
        )

    def _if_allowed(self, action: Action) -> Press | None:
        allowed = self._controller.session.allows(action, None)
        return partial(self._controller.act, action) if allowed else None
