"""The button on the felt that opens "What do I know?", and the banner's eye."""

from functools import partial

from pygame import FRect

from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.commands import hints
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.help.card_tracker import KNOW
from cardtable.ui.widgets.controls import Button

_GAP = 6
_EYE = "M2.5 12q9.5-12.5 19 0q-9.5 12.5-19 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"


def eye_button(display: TableDisplay) -> Button:
    """The banner's small button. In a patience it lights the cards that can move."""
    selection, guidance = display.selection, display.guidance
    if not (guidance and guidance.timed):
        return Button(KNOW, partial(hints.track_cards, display), icon=_EYE, radius=22)

    def show_moves() -> None:
        selection.show_moves(not selection.moves_shown)
        if selection.moves_shown and all(o.idle or not o.positions for o in guidance.offers):
            display.say("", Message("No card on the table has a useful move."))

    label = Message("Show the cards that can move")
    return Button(label, show_moves, selection.moves_shown, icon=_EYE, radius=22)


def above_the_plate(layout: Layout) -> FRect:
    """The place of "What do I know?" on an upright screen."""
    rect = FRect(layout.near.left.x, 0, layout.near.left.w, theme.TOUCH)
    return rect.move_to(bottom=layout.taken_by(layout.front).top - _GAP)


def place_aids(sheet: Sheet, display: TableDisplay) -> bool:
    """Above the front seat's plate. Return False, having drawn nothing, if there is no room."""
    layout, guidance = display.layout, display.guidance
    if guidance is None or guidance.result or layout.flat or not (layout.hands and layout.attended):
        return False
    if display.privacy.open is None or not guidance.has_hints:
        return False
    button = Button(KNOW, partial(hints.track_cards, display), radius=22, fill=theme.PANEL)
    rect = above_the_plate(layout)
    taken = [layout.taken_by(seat) for seat in layout.seats if layout.has_plate(seat)]
    view = display.view
    piles = [pile for pile in view.heaps if pile.cards and pile.owner is None]
    if not view.deck.cards and view.deck.id not in layout.arrangement.unused:
        piles.append(view.deck)  # Its label still shows.
    taken += (hit_tests.extent(display.scene, pile).inflate(40, 60) for pile in piles)
    taken += (bed.room for pile in view.heaps if (bed := layout.bed_of(pile.id)))
    taken += [layout.trick_area] if layout.arrangement.trick else []
    taken += (control.rect for control in sheet.controls)
    taken += [layout.near.cover] if display.covered else []
    if rect.collidelist(taken) >= 0 or (guidance.exchange and rect.colliderect(layout.middle)):
        return False
    button.place(sheet, rect)
    return True
