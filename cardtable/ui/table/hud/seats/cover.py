"""Sharing one screen: the cover on a hand, and the controls for passing it on."""

from functools import partial

from pygame import FRect

from cardtable.text import YOU, Message, Words, sentences
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, around
from cardtable.ui.scene.seats.zones import ROOMY_COVER, WIDEST_COVER
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.commands import hands
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import banner_text
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import Column, Label, Row, Widget, fitted, run_in
from cardtable.ui.widgets.controls import Button, HoldButton, Switch

COVER = "cover"
_LONGEST_NAME = 16
_DISC = 40
# How far a long story may push the cover up the felt.
_OVERHANG = 16


def place_cover(sheet: Sheet, display: TableDisplay, notice: Notice | None) -> FRect:
    """A notice replaces the line under its title. Return where the cover is."""
    privacy, zones = display.privacy, display.layout.near
    title, story = words(display)
    ink = theme.INK_SOFT
    if notice:
        story, ink = run_in(notice.title, notice.text), notice.ink
    keep_holding = partial(
        display.say,
        Message("Keep holding"),
        Message("The hand opens when the button is full."),
        seat=privacy.front,
    )
    hold = HoldButton(Message("Hold to see your cards"), display.lift_cover, keep_holding, COVER)
    buttons: Widget = Row([Widget(), hold, Widget()], (0, 300))
    if display.handing_over:
        passing = Button(Message("Pass the screen on"), None, radius=26, tall=52)
        buttons = Row([Widget(), passing, Widget()], (0, 300))
    elif privacy.flat or privacy.out_of_turn:
        buttons = Row([Button(Message("Not now"), display.close_hand), hold], (110,))
    if not privacy.may_look(privacy.front):
        buttons = Label(hands.IN_TURN_ONLY, theme.LABEL, align=Align.CENTRE)
    rect = FRect(0, 0, min(WIDEST_COVER, zones.hand.w), zones.hand.bottom - zones.banner.top)
    roomy = rect.h > ROOMY_COVER
    top, gap, inner = (36, 9, rect.w - 2 * theme.PADDING) if roomy else (26, 5, rect.w - 20)
    heading = Label(title, theme.TITLE if roomy else theme.HEADING, align=Align.CENTRE, most=1)
    spare = rect.h - _DISC / 2 - top - theme.GAP - 2 * gap
    spare -= heading.height(sheet, inner) + buttons.height(sheet, inner)
    told = fitted(sheet, "", story, ink, inner, spare, Align.CENTRE)
    if not notice and told.height(sheet, inner) > spare + _OVERHANG:
        told = fitted(sheet, "", words(display, briefly=True)[1], ink, inner, spare, Align.CENTRE)
    content = Column([heading, told, buttons], gap)
    height = content.height(sheet, inner)
    rect.h = top + height + (20 if roomy else theme.GAP)
    rect.midbottom = zones.hand.midbottom
    # A child who cannot read goes by the face, so it is that of whoever the title names.
    away = display.turn is not None and not privacy.may_open(display.turn)
    seat = display.view.seat(display.turn if away else privacy.front)
    assert seat, "both are at the table"
    with sheet.facing(zones.frame):
        sheet.panel(FRect(rect.x, rect.y, rect.w, rect.h + 30 * (zones.frame.edge != Edge.TOP)), 22)
        sheet.box(around(rect.midtop, _DISC + 8, _DISC + 8), theme.PANEL, _DISC)
        sheet.portrait(seat.portrait, rect.midtop, _DISC)
        content.place(sheet, FRect(rect.centerx - inner / 2, rect.y + top, inner, height))
    return zones.frame.rect_to_screen(rect.inflate(0, _DISC))


def words(display: TableDisplay, *, briefly: bool = False) -> tuple[Words, Words]:
    privacy, guidance, turn = display.privacy, display.guidance, display.turn
    seat = display.view.seat(privacy.front)
    assert seat, "the front seat is at the table"
    name, their_turn = seat.name, turn == seat.id
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 4]}…{name[-3:]}"
    title: Words = (
        Message("{Who}, it’s your turn", who=name)
        if their_turn
        else Message("{Who}, your hand", who=name)
    )
    if seat.name == YOU:
        title = Message("It’s your turn") if their_turn else Message("Your hand")
    story = (guidance.story if guidance and their_turn else "") or Message(
        "Everyone else, look away."
    )
    if briefly:
        story = Message("History tells what you missed. Everyone else, look away.")
    if guidance and (turn is None or not privacy.may_open(turn)):
        # The cover stands where the banner would, so it says whose turn it is.
        title = guidance.headline
        meanwhile = Message("{Who} can look meanwhile, if the others look away.", who=name)
        story = banner_text.phone_trouble(display) or (
            meanwhile if privacy.may_look(seat.id) else ""
        )
    return title, sentences(display.fair_play.untold, story)


def place_passing(sheet: Sheet, display: TableDisplay) -> None:
    """Above the front seat's plate: the controls for sharing one screen."""
    privacy, corner = display.privacy, display.layout.near.left
    if privacy.flat or len(display.view.seats) < 2 or not display.layout.hands:
        return
    if not any(map(privacy.may_open, display.layout.seats)):
        return
    step = theme.TOUCH + 6
    cell = FRect(corner.x, corner.bottom - theme.PLATE[1] - step, corner.w, theme.TOUCH)
    with sheet.facing(display.layout.near.frame):
        if not display.guidance:
            next_player = Button(
                Message("Next player"),
                partial(hands.next_player, display),
                radius=22,
                fill=theme.PANEL,
            )
            next_player.place(sheet, cell.copy())
            cell.y -= step
        if privacy.several and not display.session.options.locked:
            sheet.box(cell, theme.PANEL, 22)
            on = display.session.options.open_hands
            # The corner is where a thumb grips a screen that is being handed over.
            guarded = sheet.attention.by_touch and not on
            label = Message("Open hands")
            early = partial(display.say, label, Message("Hold the switch to do away with covers."))
            Switch(
                label,
                on,
                lambda on: display.agree(open_hands=on),
                inset=13,
                released_early=early if guarded else None,
            ).place(sheet, cell)
