"""The panel on which people join, leave, and change places with the computer."""

from collections.abc import Sequence
from functools import partial

from cardtable.referee.match import next_round
from cardtable.session.snapshot import ChangeLevelLater
from cardtable.table.actions.card_moves import Spot
from cardtable.table.actions.seat_actions import (
    AddSeat,
    RemoveSeat,
    RenameSeat,
    SetFace,
    SetHeadStart,
    SetPlayer,
)
from cardtable.table.model.action import Action
from cardtable.table.model.names import same_name
from cardtable.table.model.seats import HEAD_STARTS, LEVEL_NAMES, Guest, Player, Seat
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.screens.people.face_picker import FacePicker
from cardtable.ui.screens.people.seat_row import CONTROL_WIDTH, in_seconds, seat_row
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import Column, Label, Row, Widget
from cardtable.ui.widgets.chips import Flow, NameChip
from cardtable.ui.widgets.controls import DONE, PLUS, Button, Press
from cardtable.ui.widgets.menu import Picker
from cardtable.ui.widgets.panel import Panel

_KEPT = Message(
    "A seat can pass between a person and the computer at any time, and a newcomer or a new level "
    "starts at the next deal. Scores are kept, unless the game must start a new match."
)


def may_change_players(controller: TableController) -> bool:
    """Players cannot change in a game for one, in a lesson, or while the table is locked."""
    session, seat = controller.session, controller.view.seats[0]
    for_one = session.book is not None and session.book.players[-1] == 1
    return not for_one and session.allows(SetPlayer(seat.id, Player.NORMAL), None)


class PlayersPanel(Panel):
    width = 640

    def __init__(self, controller: TableController) -> None:
        super().__init__(controller.stage)
        self._controller = controller
        self._old_news = controller.notices.notice
        self.focus = DONE

    def title(self) -> Words:
        return Message("Players")

    def body(self) -> Sequence[Widget]:
        notice, refereed = self._controller.notices.notice, self._controller.session.refereed
        if notice is None or notice is self._old_news:
            notice = Notice("", "")
        joining = [Button(Message("Add a player"), self._if_allowed(AddSeat()))]
        if refereed:
            computer = AddSeat(Guest(player=Player.NORMAL))
            joining.append(Button(Message("Add a computer"), self._if_allowed(computer)))
        seats = self._controller.view.seats
        waiting = [
            NameChip(
                person.name,
                self._if_allowed(AddSeat(self.stage.settings.household.started(person.as_guest))),
                key=("join", person.name),
                trailing=PLUS,
                portrait=person.as_guest.portrait,
            )
            for person in self.stage.settings.household.people
            if not any(same_name(person.name, seat.name) and not seat.character for seat in seats)
        ]
        return [
            Label(_KEPT if refereed else "", colour=theme.INK_SOFT),
            *map(self._seat, seats),
            Flow(waiting),
            Row(joining),
            Label(
                notice.title or notice.text,
                theme.LABEL,
                theme.WARNING if notice.warning else theme.ACCENT,
            ),
        ]

    def footer(self) -> Sequence[Widget]:
        return [Button(DONE, self.close, primary=True)]

    def _seat(self, seat: Seat) -> Widget:
        act, session = self._controller.act, self._controller.session
        referee = session.snapshot.referee
        levels = session.refereed and not seat.person
        later = dict(referee.waiting.levels).get(seat.id) if levels else None

        def hand_to(player: Player) -> None:
            if levels and player is not Player.PERSON:
                act(ChangeLevelLater(seat.id, player))
            elif player is not seat.player:
                act(SetPlayer(seat.id, player))

        taken = [other.portrait.face for other in self._controller.view.seats]
        row = seat_row(
            self,
            seat.number,
            Guest(seat.name, later or seat.player, seat.number, seat.face),
            lambda name: act(RenameSeat(seat.id, name)),
            hand_to if self._controller.session.refereed or not seat.person else None,
            self._if_allowed(RemoveSeat(seat.id, Spot(0.5, 0.5))),
            FacePicker(self.stage, seat.portrait, lambda face: act(SetFace(seat.id, face)), taken),
        )
        if seat.person and session.refereed and referee.kind.races:
            return Column([row, self._head_start(seat)])
        if later is None:
            return row
        words = Message(
            "{Later} {when}, {level} until then.",
            later=LEVEL_NAMES[later],
            when=next_round.when(referee, False),
            level=LEVEL_NAMES[seat.player],
        )
        cells = [
            Widget(),
            Label(words, theme.SMALL, theme.ACCENT),
            Button(
                Message("Change now"), partial(act, SetPlayer(seat.id, later)), key=("now", seat.id)
            ),
            Button(Message("Withdraw"), partial(hand_to, seat.player), key=("withdraw", seat.id)),
        ]
        return Column([row, Row(cells, (theme.TOUCH, 0, 151, 151))])

    def _head_start(self, seat: Seat) -> Widget:
        def give(seconds: float) -> None:
            if self._controller.act(SetHeadStart(seat.id, seconds)):
                household = self.stage.settings.household.with_head_start(seat.name, seconds)
                self.stage.change_settings(household=household)

        choices = [(seconds, in_seconds(seconds)) for seconds in HEAD_STARTS]
        key = f"head start {seat.number}"  # verbatim
        picker = Picker(self.stage, key, seat.head_start, choices, give)
        return Row(
            [Widget(), picker, Widget()], (0, CONTROL_WIDTH - theme.TOUCH - theme.GAP, theme.TOUCH)
        )

    def _if_allowed(self, action: Action) -> Press | None:
        allowed = self._controller.session.allows(action, None)
        return partial(self._controller.act, action) if allowed else None
