"""What stands at each seat: its name plate or a button in its place, and its Peek tab."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.clear_felt import ClearFelt, in_view
from cardtable.ui.table.commands import hints, plays
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud.seats import peek_demo
from cardtable.ui.table.hud.seats.plate import place_plate
from cardtable.ui.widgets.controls import Button, TwoLineButton


def place_plates(
    sheet: Sheet, controller: TableController, targets: set[int], with_bubbles: Collection[int]
) -> None:
    """A plate says what its seat shouts, unless a bubble does."""
    said = {_seat_of(controller, pile): words for pile, words in controller.notices.announced}
    said |= {shouter: shout.words for shouter, shout in controller.shouts.by_seat.items()}
    said = {each: words for each, words in said.items() if each not in with_bubbles}
    for seat in controller.view.seats:
        if not controller.layout.has_plate(seat.id):
            continue
        station = controller.layout.stations[seat.id]
        with sheet.facing(station.frame):
            if button := _as_a_button(controller, seat.id):
                button.place(sheet, station.plate)
            elif controller.teaches_peeking(seat.id):
                peek_demo.place_words(sheet, station.plate)
            else:
                aimed_at = seat.id in targets
                words = "" if aimed_at else said.get(seat.id, "")
                with sheet.read_as("", station.plate):  # It is read as a place for the focus.
                    place_plate(sheet, controller, seat, station.plate, words, aimed_at=aimed_at)
            if station.peek and controller.layout.hands and controller.privacy.has_tab(seat.id):
                _tab(sheet, controller, seat.id, station.peek)


def _seat_of(display: TableDisplay, pile_id: int) -> int | None:
    pile = display.view.by_id.get(pile_id)
    return pile_id if pile_id in display.layout.seats else pile.owner if pile else None


def _as_a_button(controller: TableController, seat: int) -> Button | None:
    """Lying flat, a plate becomes the button for the cards chosen in its strip."""
    if not controller.layout.flat:
        return None
    own, radius = controller.session.guidance(seat), theme.PLATE[1] / 2
    chosen = len(controller.selection.lifted(seat))
    if own and (offer := own.choosing) and offer.enough(chosen):
        take = partial(plays.take_offer, controller, offer, seat)
        return Button(offer.label, take, True, (offer.id, seat), radius=radius)
    # Out here, a button for ordered cards would tell everybody that they go together.
    discreet = own is not None and (own.orders or chosen == 1)
    if discreet and not (chosen and controller.session.options.locked):
        return None
    if plays.needs_a_play_button(controller, seat):
        if plays.is_a_meld(controller, seat):
            lay = partial(plays.lay_down, controller, seat)
            label = Message("Lay down {count}", count=chosen)
            return Button(label, lay, True, ("play", seat), radius=radius)
        play = partial(plays.play_lifted, controller, seat)
        label = Message("Play {count} card", "Play {count} cards", count=chosen)
        return Button(
            Message("Play") if discreet else label, play, True, ("play", seat), radius=radius
        )
    return None


def _tab(sheet: Sheet, display: TableDisplay, seat: int, tab: FRect) -> None:
    """It says "Wait" while it is held and a neighbour's strip is in the way."""
    held, guidance = seat in display.privacy.peeks.values(), display.guidance
    due = guidance is not None and seat in guidance.actors
    fill, ink = theme.RAISED, theme.INK if display.privacy.may_look(seat) else theme.INK_OFF
    if seat in display.strips:
        fill, ink = theme.ACCENT, theme.INK_ON_ACCENT
    sheet.box(tab, fill, 16, *((theme.ACCENT, 2.5) if due else (theme.PANEL_EDGE, 1)))
    label = Message("Wait") if held and seat not in display.strips else Message("Peek")
    sheet.text(label, tab.inflate(-8, 0), theme.LABEL, ink, Align.CENTRE)


def place_announcements(sheet: Sheet, display: TableDisplay, taken: Sequence[FRect]) -> None:
    """Place those about a pile on the felt beside it. They face whoever is to move."""
    layout = display.layout
    for pile, words in display.notices.announced:
        if pile in display.view.by_id and _seat_of(display, pile) is None:
            edge = layout.edge_of(display.turn) if layout.flat else Edge.BOTTOM
            centre = layout.base(display.view.by_id[pile]).centre
            bubble = around((0, 0), sheet.text_width(words, theme.LABEL) + 20, 30)
            wanted = Frame(around(centre, 0, 0), edge).rect_to_screen(bubble.inflate(10, 10))
            felt = ClearFelt(display, [*in_view(display), *taken, *sheet.solids, *sheet.panels])
            if place := felt.find(wanted, max(layout.area.size)):
                with sheet.facing(Frame(around(place.center, 0, 0), edge)):
                    sheet.box(bubble, theme.PAPER, 15)
                    sheet.text(words, bubble, theme.LABEL, theme.INK_ON_ACCENT, Align.CENTRE)


def place_recap_button(sheet: Sheet, display: TableDisplay) -> None:
    layout, guidance = display.layout, display.guidance
    if guidance is None or guidance.recap is None:
        return
    if layout.flat:
        TwoLineButton(guidance.recap.title, partial(hints.recap, display), fill=theme.PANEL).place(
            sheet, layout.corners.scores
        )
    else:
        button = Button(
            guidance.recap.title, partial(hints.recap, display), radius=22, fill=theme.PANEL
        )
        place = FRect(0, 0, button.width(sheet), theme.TOUCH)
        place.bottomright = layout.near.frame.to_screen(layout.near.right.bottomright)
        button.place(sheet, place)
