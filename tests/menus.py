"""Tables of every kind, and every menu that each can open."""

from msgspec.structs import replace

from cardtable.session import practice, starts
from cardtable.session.recorded_round import at_the_table
from cardtable.session.session import TableOptions
from cardtable.table.actions.piece_actions import AddPiece
from cardtable.table.chips.bet_actions import AllIn
from cardtable.table.model.pieces import Counter, Die
from cardtable.ui.widgets.menu import Menu
from tests import tables
from tests.driver import DECK
from tests.tables import pile

LOCKED = TableOptions(locked=True)


def crowded(options=None):
    piles = [pile("2D 3D 4D", 0.1, up=False), pile("5D", 0.9), pile("6D 7D", 0.92, 0.55)]
    return tables.free([f"{rank}S {rank}C" for rank in "23456789"], "7H 8H", piles, options=options)


def poker():
    session = starts.from_book(
        tables.book("texas-holdem"), tables.guests(8), seed=1, refereed=False
    )
    session.act(AllIn(session.snapshot.table.seats[3].id))
    session.act(AddPiece(Die(-1, 0.1, 0.5)))
    session.act(AddPiece(Counter(-1, 0.9, 0.5)))
    return session


def practised():
    played = at_the_table(tables.play_on(tables.dealt("crazy-eights")))
    return practice.taken_up(played, replace(played.record, turns=played.record.turns[:2]))


TABLES = {
    "free play": crowded,
    "lying flat": lambda: crowded(tables.FLAT),
    "locked": lambda: crowded(LOCKED),
    "poker": poker,
    "blackjack": lambda: tables.laid_out("blackjack"),
    "crazy eights": lambda: tables.dealt("crazy-eights"),
    "hearts": lambda: tables.dealt("hearts", 4, (2, 3)),
    "locked hearts": lambda: tables.dealt("hearts", 4, options=LOCKED),
    "patience": lambda: tables.dealt("klondike"),
    "free patience": lambda: tables.laid_out("klondike"),
    "lesson": starts.lesson,
    "practice": practised,
}


def every_menu(window):
    """Opens each in turn by real input, and yields what it is the menu of."""
    controller = window.controller
    window.settle()
    if controller.covered:
        window.lift_cover()
    places = {"felt": (window.stage.area.w * 0.3, window.stage.area.h * 0.3)}
    places |= {str(key): rect.center for key, rect in window.stage.screen.stops().items()}
    places |= {seat.name: seat.name for seat in window.table.seats[:2] if controller.layout.hands}
    for name, place in {DECK: DECK, **places}.items():
        if not window.stage.screen.covers(window.at(place)):
            window.right_click(place)
            yield from _if_open(window, name)
    for button in ("Menu", "Deal"):
        if button in window.labels:
            window.choose(button, settle=False)
            yield from _if_open(window, button)


def _if_open(window, name):
    if isinstance(window.stage.top, Menu):
        yield name
    while window.stage.panels:
        window.key("escape")
