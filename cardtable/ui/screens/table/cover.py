"""Sharing one screen: the cover on a hand, and the controls for passing it on."""

from functools import partial

from pygame import FRect

from cardtable.engine.presentation import YOU
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.screens.table.commands import TableCommands
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.basics import Column, Row, Text, Widget
from cardtable.ui.widgets.controls import Button, HoldButton, Switch

COVER = "cover"
_WIDEST_COVER = 560
_LONGEST_NAME = 16


def place_cover(sheet: Sheet, controller: TableController) -> None:
    seat, guidance, zones = (
        controller.view.seat(controller.privacy.front),
        controller.guidance,
        controller.layout.near,
    )
    if seat is None or not controller.covered:
        return
    turn = controller.turn
    their_turn = turn == seat.id
    name = seat.name if len(seat.name) <= _LONGEST_NAME else f"{seat.name[: _LONGEST_NAME - 1]}…"
    title = f"{name}, it’s your turn" if their_turn else f"{name}, your hand"
    if seat.name == YOU:
        title = "It’s your turn" if their_turn else "Your hand"
    story = (guidance.story if guidance and their_turn else "") or "Everyone else, look away."
    if guidance and (turn is None or not controller.privacy.may_open(turn)):
        # The cover stands where the banner would, so it says whose turn it is.
        title = guidance.headline
        story = controller.phone_trouble or f"{name} can look meanwhile, if the others look away."
    keep_holding = partial(
        controller.say, "Keep holding", "The hand opens when the button is full.", seat=seat.id
    )
    hold = HoldButton("Hold to see your cards", controller.lift_cover, keep_holding, COVER)
    buttons = Row([Widget(), hold, Widget()], (0, 300))
    if controller.privacy.flat or controller.privacy.out_of_turn:
        buttons = Row([Button("Not now", controller.close_hand), hold], (110,))
    roomy = zones.frame.rect.h > 640
    content = Column(
        [
            Text(title, theme.TITLE if roomy else theme.HEADING, align=Align.CENTRE, most=1),
            Text(story, theme.BODY if roomy else theme.SMALL, theme.INK_SOFT, Align.CENTRE, most=3),
            buttons,
        ],
        10 if roomy else 6,
    )
    rect = FRect(0, 0, min(_WIDEST_COVER, zones.hand.w), 0)
    inner = rect.w - 2 * theme.MARGIN
    height = content.height(sheet, inner)
    rect.h = height + (68 if roomy else 48)
    rect.midbottom = zones.hand.midbottom
    with sheet.facing(zones.frame):
        sheet.panel(FRect(rect.x, rect.y, rect.w, rect.h + 30), 22)
        sheet.box(around(rect.midtop, 54, 54), theme.PANEL, 27)
        sheet.seat_disc(seat.number, rect.midtop, 44)
        content.place(
            sheet, FRect(rect.x + theme.MARGIN, rect.y + (38 if roomy else 30), inner, height)
        )


def place_passing(sheet: Sheet, controller: TableController, commands: TableCommands) -> None:
    """Above the front seat's plate: the controls for sharing one screen."""
    privacy, corner = controller.privacy, controller.layout.near.left
    if privacy.flat or len(controller.view.seats) < 2 or not controller.layout.hands:
        return
    if not any(map(privacy.may_open, controller.layout.seats)):
        return
    step = theme.TOUCH + 6
    cell = FRect(corner.x, corner.bottom - theme.PLATE[1] - step, corner.w, theme.TOUCH)
    with sheet.facing(controller.layout.near.frame):
        if not controller.guidance:
            next_player = Button("Next player", commands.next_player, radius=22, fill=theme.PANEL)
            next_player.place(sheet, cell.copy())
            cell.y -= step
        if privacy.several:
            sheet.box(cell, theme.PANEL, 22)
            on = controller.session.options.open_hands
            # The corner is where a thumb grips a screen that is being handed over.
            guarded = sheet.attention.by_touch and not on
            early = partial(controller.say, "Open hands", "Hold the switch to do away with covers.")
            switch = Switch("Open hands", on, lambda on: controller.agree(open_hands=on), inset=13)
            switch.released_early = early if guarded else None
            switch.place(sheet, cell)
