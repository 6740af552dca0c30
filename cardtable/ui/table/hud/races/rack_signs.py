"""What shows around the racks: whose they are, keys, what fits, rests and who was first."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from cardtable.cards import Rank
from cardtable.referee.guidance import Offer
from cardtable.table.model.seats import Seat
from cardtable.text import Message, corner
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Pose, around, clamp
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import feedback
from cardtable.ui.table.hud.figures import fixed
from cardtable.ui.table.racks.play import RackPlay
from cardtable.ui.table.racks.tries import Contest

_HOURGLASS = "M6 3 L18 3 M6 21 L18 21 M8 3 L8 7 L16 17 L16 21 M16 3 L16 7 L8 17 L8 21"
_RESTING = "#04100c77"


def place_around(sheet: Sheet, display: TableDisplay, play: RackPlay) -> None:
    """These lie under any card that moves."""
    layout, piles = play.layout, display.view.by_id
    for seat in display.view.seats:
        sheet.box(layout.rack_tray(seat.id), None, theme.PANEL_RADIUS, _colour(seat), 3)
    if display.guidance and not display.guidance.result:
        here = (seat for seat in display.view.seats if seat.id in layout.here)
        readers = {layout.edge_of(seat.id): _colour(seat) for seat in here}
        if len(readers) < 2:
            readers = {next(iter(readers), Edge.BOTTOM): theme.NOTE}
        for pile, ranks in display.guidance.takes.items():
            _ranks(sheet, ranks, layout.beside(pile), readers)
    lit = {grip.over for grip in play.grips.values()}
    lit.update(each.actor.pile for each in play.tries.waiting)
    lit.update(offer.pile for seat in play.prompted for offer in _worth_a_look(display, play, seat))
    for pile in (pile for pile in piles if pile in lit):
        feedback.outline(sheet, layout.base(piles[pile]), theme.ACCENT)
    if not sheet.attention.by_touch:
        for key, (seat_id, place) in play.keys().items():
            if piles[place].cards and (owner := display.view.seat(seat_id)):
                _key(sheet, key, layout.base(piles[place]), _colour(owner))


def place_above(sheet: Sheet, display: TableDisplay, play: RackPlay) -> None:
    layout, guidance = play.layout, display.guidance
    if guidance is None or guidance.result:
        return
    for pile in layout.arrangement.played_to:
        pose = layout.base(display.view.by_id[pile])
        if contest := play.tries.contests.get(pile):
            _contest(sheet, display, pose, contest)
        elif seat := display.view.seat(guidance.laid_by.get(pile)):
            size = clamp(pose.height * 0.22, 26, 44)
            _face(sheet, seat, pose.along(pose.width / 2 - 6, 6 - pose.height / 2), size)
    for resting in display.session.races.resting:
        _rest(sheet, layout.rack_tray(resting), layout.card)
    if guidance.countdown:
        _countdown(sheet, Pose(*layout.middle.center, 0, layout.card), guidance.countdown)


def _worth_a_look(display: TableDisplay, play: RackPlay, seat: int) -> list[Offer]:
    """A lesson accepts only the card that it asks for."""
    hint = display.session.hint(seat) if display.guidance and display.guidance.lesson else None
    return [hint.offer] if hint else play.tries.offers(seat)


def _colour(seat: Seat) -> str:
    return theme.SEAT_COLOURS[seat.number - 1]


def _ranks(sheet: Sheet, ranks: Sequence[Rank], room: FRect, readers: Mapping[Edge, str]) -> None:
    """Small blank cards, the higher above the lower.

    Those who face each other have a set each, in their own colour, since a 9 may look like a 6.
    """
    sheet.solid(room)
    shared = len(readers) > 1
    pitch = room.h / len(ranks) * (0.46 if shared else 0.74)
    for edge, colour in readers.items():
        foot = room.h / 2 if shared else pitch * len(ranks) / 2
        with sheet.facing(Frame(around(room.center, 0, 0), edge)):
            for n, rank in enumerate(ranks):
                tag = around((0, foot - (n + 0.5) * pitch), min(room.w, pitch), pitch * 0.92)
                sheet.box(tag, colour, tag.w * 0.16)
                style = fixed(sheet, tag.w * 0.66)
                sheet.text(corner(rank), tag, style, theme.INK_ON_ACCENT, Align.CENTRE)


def _rest(sheet: Sheet, tray: FRect, card: float) -> None:
    """The cards can still be read, so the time is not wasted."""
    size = card * 0.42
    sheet.box(tray, _RESTING, theme.PANEL_RADIUS, theme.WARNING, 3)
    sheet.box(around(tray.center, size, size), theme.PANEL, size, theme.WARNING, 2)
    sheet.icon(_HOURGLASS, tray.center, theme.WARNING, size * 0.62)


def _key(sheet: Sheet, key: str, card: Pose, colour: str) -> None:
    """It is square, at the card's foot, so that it is not taken for a rank."""
    size = clamp(card.height * 0.17, 22, 30)
    cap = around(card.along(0, card.height / 2).centre, size * 1.2, size)
    sheet.box(cap, theme.PANEL, 6, colour, 2)
    sheet.text(key, cap, fixed(sheet, size * 0.66), theme.INK, Align.CENTRE)


def _face(sheet: Sheet, seat: Seat, at: Pose, size: float) -> None:
    sheet.box(around(at.centre, size + 5, size + 5), theme.PANEL, size)
    sheet.portrait(seat.portrait, at.centre, size)


def _contest(sheet: Sheet, display: TableDisplay, pile: Pose, contest: Contest) -> None:
    """It faces the winner, and leaves the card's corners to be read."""
    seats = list(filter(None, map(display.view.seat, contest.seats)))
    tie = len(seats) > 1
    feedback.outline(sheet, pile, theme.PAPER if tie else _colour(seats[0]))
    edge = display.layout.edge_of(None if tie else seats[0].id)
    size = pile.width * (0.44 if tie else 0.56)
    with sheet.facing(Frame(around(pile.centre, 0, 0), edge)):
        for n, seat in enumerate(seats):
            x = (n - (len(seats) - 1) / 2) * (size + 4)
            _face(sheet, seat, Pose(x, -10, 0, size), size)
        won = Message("Head start!") if contest.head_start else Message("First!")
        words = Message("Tie!") if tie else won
        style = fixed(sheet, 15)
        tag = around((0, size / 2), sheet.text_width(words, style) + 16, 22)
        sheet.box(tag, theme.PANEL, 11)
        sheet.text(words, tag, style, theme.INK, Align.CENTRE)


def _countdown(sheet: Sheet, middle: Pose, count: int) -> None:
    """Dots say the same as the figure, to a child and to the far side of the table."""
    size = middle.height / 2
    disc = around(middle.centre, size, size)
    sheet.box(disc, theme.ACCENT, size, theme.PANEL, 2)
    figure = disc.move(0, -size * 0.1)
    sheet.text(str(count), figure, fixed(sheet, size * 0.52), theme.INK_ON_ACCENT, Align.CENTRE)
    for n in range(count):
        dot = middle.shifted((n - (count - 1) / 2) * size * 0.18, size * 0.29)
        sheet.box(around(dot.centre, size * 0.12, size * 0.12), theme.INK_ON_ACCENT, size)
