"""Each seat's pad and cards in a game of slapping, and the faces that show who was first."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Color, FRect, Vector2

from cardtable.art import CORNER
from cardtable.engine.presentation import Verdict
from cardtable.portraits import Mood
from cardtable.referee.guidance import Offer
from cardtable.table.model.seats import LEVEL_NAMES, Seat
from cardtable.text import Message, Unit, Words, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, around, clamp, point
from cardtable.ui.scene.layouts.pad_layout import PadLayout, Place
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud.call_buttons import HAND
from cardtable.ui.table.hud.figures import fixed
from cardtable.ui.table.hud.seats.live_portrait import place_live_portrait
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import fitted
from cardtable.ui.widgets.controls import CROSS

# For the first two people, the keys that slap and that turn. They lie as the pad and cards do.
KEYS = (pygame.K_s, pygame.K_d), (pygame.K_k, pygame.K_l)
_UP, _EQUALS = "M12 20V5M5 11.5l7-7 7 7", "M5 9h14M5 15h14"
_RADIUS, _CAP = 24, 28
# The least width, in depths, of a pad that has its words beside its face.
_WIDE = 1.45
_DIMMED = "#0c1f1ab0"
_AHEAD = "M5 6l6 6-6 6M13 6l6 6-6 6"
# A pulse takes so many seconds, and so many pictures.
_PULSE, _RIPPLES = 0.6, 8
_OWN_PAD = Notice(
    "", Message("Slap your own pad, so that the table knows who it was."), beckons=True
)


def place_pads(sheet: Sheet, controller: TableController) -> None:
    layout = _layout(controller)
    keys = dict(zip(layout.here, KEYS, strict=False))
    _place_example(sheet, layout)
    if _spent(controller):
        for pose in dict.fromkeys(layout.poses(controller.view.by_id[layout.slapping.pile])):
            sheet.box(pose.bounds().inflate(2, 2), _DIMMED, pose.height * CORNER)
    if layout.here:
        room = layout.target.inflate(theme.GAP, theme.GAP)
        press = partial(_slap_the_pile, controller, layout.here)
        sheet.control("pile", Message("The pile"), room, press).at_once = True
    for seat in controller.view.seats:
        if place := layout.places.get(seat.id):
            with sheet.facing(place.frame):
                _pad(sheet, controller, seat, place.pad, seat.id in layout.here)
                _own_cards(sheet, controller, seat, place)
                if seat.id in layout.here:
                    _controls(sheet, controller, seat, place, keys.get(seat.id, ()))


def show_pulses(sheet: Sheet, display: TableDisplay) -> None:
    """Rings spread from the pads, for a child who slapped the pile and cannot read why not to."""
    layout, share = _layout(display), int(display.stage.now / _PULSE % 1 * _RIPPLES) / _RIPPLES
    reach = 6 + 22 * share
    for place in map(layout.places.__getitem__, layout.here):
        with sheet.facing(place.frame):
            ring = place.pad.inflate(2 * reach, 2 * reach)
            sheet.box(ring, None, _RADIUS + reach, theme.PAPER, 9 * (1 - share))


def _spent(display: TableDisplay) -> bool:
    """Whether nobody may slap the cards on show, as after a tie, though nobody has won them."""
    room = display.session.guidance(None)
    return bool(room and not (room.slaps or room.result)) and len(_verdict(display).first) != 1


def _layout(display: TableDisplay) -> PadLayout:
    assert isinstance(display.layout, PadLayout), "only a game of slapping has pads"
    return display.layout


def _controls(
    sheet: Sheet, controller: TableController, seat: Seat, place: Place, keys: Sequence[int]
) -> None:
    """They act as they are touched, and stay put even while they would do nothing."""
    name, cards = seat_name(seat.name), place.cards.inflate(theme.GAP, 0)
    cards = cards.union(cards.move_to(height=place.pad.h, top=place.pad.top))
    parts = (
        ("slap", Message("Slap for {name}", name=name), place.pad, _slap),
        ("turn", Message("Turn for {name}", name=name), cards, _turn),
    )
    for n, (what, label, rect, act) in enumerate(parts):
        control = sheet.control((what, seat.name), label, rect, partial(act, controller, seat.id))
        control.at_once, control.urgent = True, True
        control.shortcut = keys[n] if keys else None
        sheet.focus_ring(control.key, rect, _RADIUS)
        if keys and not sheet.attention.by_touch:
            cap = around((rect.right - 8, place.pad.top + 6), _CAP, _CAP)
            sheet.box(cap, theme.PANEL, 7, theme.PAPER, 1.5)
            # It juts out of the seat's place, and a hint's arrow must stop short of it.
            sheet.solid(cap.inflate(theme.GAP, theme.GAP))
            sheet.text(chr(keys[n]).upper(), cap, fixed(sheet, 17), align=Align.CENTRE)


def _slap(controller: TableController, seat: int) -> None:
    room = controller.session.guidance(None)
    if room and (slap := room.slaps.get(seat)):
        controller.act(slap.request, seat)


def _slap_the_pile(controller: TableController, here: Sequence[int]) -> None:
    room = controller.session.guidance(None)
    if not here[1:]:
        _slap(controller, here[0])
    elif room and room.slaps.keys() & here:
        controller.tell(_OWN_PAD)


def _turn(controller: TableController, seat: int) -> None:
    if offer := _move_of(controller, seat):
        controller.act(offer.request, seat)


def _move_of(display: TableDisplay, seat: int) -> Offer | None:
    own = display.session.guidance(seat)
    return own.offers[0] if own and own.offers else None


def _colour(seat: Seat) -> Color:
    return Color(theme.SEAT_COLOURS[seat.number - 1])


def _verdict(display: TableDisplay) -> Verdict:
    return (display.guidance and display.guidance.verdict) or Verdict()


def _pad(sheet: Sheet, display: TableDisplay, seat: Seat, pad: FRect, touched: bool) -> None:
    """One that is not for touching is dark, unless it has just won."""
    verdict, colour = _verdict(display), _colour(seat)
    first, wrong = seat.id in verdict.first, seat.id in verdict.wrong
    down = (
        "slap",
        seat.name,
    ) in sheet.attention.pressed or seat.id in display.session.races.entrants
    fill, rim, ink = colour.lerp(theme.PAPER, 0.55 * down), Color(theme.PAPER), theme.INK_ON_ACCENT
    if touched and display.notices.beckoning:
        sheet.box(pad.inflate(14, 14), theme.PAPER, _RADIUS + 7)
    if first:
        sheet.box(pad.inflate(18, 18), theme.ACCENT, _RADIUS + 9)
    elif wrong:
        fill, ink = Color(theme.SETBACK), theme.PAPER
    elif not touched:
        fill, rim, ink = Color(theme.PANEL), colour, theme.INK
    elif verdict.first:
        fill = rim = colour.lerp(theme.PANEL, 0.35)
    sheet.box(pad, fill.hex, _RADIUS, rim.hex, 3)
    inside = pad.inflate(-20, -16)
    wide = pad.w >= pad.h * _WIDE
    size = round(min(inside.h * 0.86, inside.w * 0.42) if wide else min(inside.w, inside.h - 42))
    face = around(inside.center, size, size)
    if wide:
        face.left = inside.left
        words = FRect(face.right + 8, inside.centery - 26, inside.w - size - 8, 52)
    else:
        face.top = inside.top + 2
        words = FRect(inside.x - 4, face.bottom + 4, inside.w + 8, 38)
    sheet.box(face.inflate(6, 6), theme.PANEL, size)
    place_live_portrait(sheet, display, seat, face.center, size)
    if touched or wrong:
        sign = around((face.right - size * 0.08, face.bottom - size * 0.16), size * 0.5, size * 0.5)
        sheet.box(sign, theme.PAPER, size, theme.PANEL, 2)
        path, line = (CROSS, theme.SETBACK) if wrong else (HAND, theme.INK_ON_ACCENT)
        sheet.icon(path, sign.center, line, sign.w * 0.7)
    name, rest = (words.move_to(height=words.h / 2, y=y) for y in (words.y, words.centery))
    large = clamp(pad.h * 0.17, 17, 26) if wide else 15
    sheet.text(seat_name(seat.name), name, fixed(sheet, large), ink, Align.CENTRE, 3)
    small = fixed(sheet, large * 0.82, theme.Typeface.REGULAR)
    sheet.text(_count(display, seat), rest, small, ink, Align.CENTRE)
    if (note := _note(seat)) and wide:
        tiny = fixed(sheet, 13, theme.Typeface.REGULAR)
        if sheet.fits(note, tiny, rest.w) and rest.bottom + 14 < pad.bottom:
            sheet.text(note, rest.move(0, 20), tiny, ink, Align.CENTRE)


def _count(display: TableDisplay, seat: Seat) -> Words:
    held = sum(len(pile.cards) for pile in display.view.heaps if pile.owner == seat.id)
    return Unit.CARD.counted(held)


def _note(seat: Seat) -> Words:
    if seat.head_start:
        return Message("head start")
    return LEVEL_NAMES.get(seat.player, "")


def _own_cards(sheet: Sheet, display: TableDisplay, seat: Seat, place: Place) -> None:
    cards, guidance = place.cards, display.guidance
    if not any(pile.cards for pile in display.view.heaps if pile.owner == seat.id):
        sheet.box(cards, theme.FELT_MARK, cards.h * CORNER, theme.FELT_LINE, 1.5)
    if guidance and seat.id in guidance.actors:
        ring = cards.inflate(14, 14).move(2, 2)
        urged = not display.session.races.looking
        ink, line = (theme.ACCENT, 4) if urged else (theme.INK_SOFT, 2)
        sheet.box(ring, None, cards.h * CORNER + 6, ink, line)
        if seat.person and urged:
            disc = around(cards.center, cards.w * 0.62, cards.w * 0.62)
            sheet.box(disc, theme.ACCENT, disc.w, theme.PAPER, 2)
            sheet.icon(_UP, disc.center, theme.INK_ON_ACCENT, disc.w * 0.66)


def _place_example(sheet: Sheet, layout: PadLayout) -> None:
    """A little picture of what to slap, under a hand."""
    at, example = layout.aside(1), layout.slapping.example
    card = at._replace(height=round(at.height * 0.6), y=at.y + at.height * 0.16)
    bubble = around(at.centre, at.height * 1.06, at.height * 1.12)
    sheet.box(bubble, theme.SCRIM, at.height * 0.16)
    sheet.solid(bubble)
    sheet.icon(HAND, (at.x, at.y - at.height * 0.34), theme.ACCENT, at.height * 0.32)
    for n, each in enumerate(example):
        sheet.card(each, card.shifted((n - (len(example) - 1) / 2) * card.width * 1.05, 0))


def place_notice(sheet: Sheet, display: TableDisplay, notice: Notice) -> None:
    """Lying flat, it takes the place of the banners, which would lie on the pile."""
    room = _layout(display).news
    inside = room.inflate(-2 * theme.MARGIN, -4)
    sheet.panel(room, solid=False)
    words = fitted(sheet, notice.title, notice.text, notice.ink, *inside.size, Align.CENTRE)
    words.place(sheet, inside)


def place_the_first(sheet: Sheet, display: TableDisplay) -> None:
    """The winner's face lands on the pile, from their side. A tie's faces stand level."""
    layout = _layout(display)
    seats = [seat for seat in map(display.view.seat, _verdict(display).first) if seat]
    target, tied = layout.target, bool(seats[1:])
    size = round(min(layout.card * 0.5, layout.middle.w / (1.5 * max(1, len(seats)))))
    seats.sort(key=lambda seat: layout.places[seat.id].on_screen.centerx)
    for n, seat in enumerate(seats):
        place = layout.places[seat.id]
        centre = Vector2(target.center) + Vector2((n - (len(seats) - 1) / 2) * size * 1.5, 0)
        if not tied:
            towards = Vector2(place.frame.to_screen(place.pad.center)) - centre
            centre += towards.normalize() * layout.card * 0.2
            ring = target.inflate(22, 18)
            sheet.box(ring, None, layout.card * CORNER + 8, _colour(seat).hex, 7)
        _stamp(sheet, seat, point(centre), size, place.frame.edge, _verdict(display))
        if n:
            disc = around((centre.x - size * 0.75, centre.y), size * 0.44, size * 0.44)
            sheet.box(disc, theme.PANEL, size, theme.PAPER, 2)
            sheet.icon(_EQUALS, disc.center, theme.PAPER, disc.w * 0.7)


def _stamp(
    sheet: Sheet, seat: Seat, centre: Point, size: float, edge: Edge, verdict: Verdict
) -> None:
    tied = bool(verdict.first[1:])
    with sheet.facing(Frame(around(centre, 0, 0), edge)):
        sheet.box(around((0, 0), size + 14, size + 14), theme.PANEL, size, theme.PAPER, 4)
        sheet.portrait(seat.portrait, (0, 0), size, Mood.SHOCKED if tied else Mood.JOYFUL)
        if not tied:
            sign = around((size * 0.42, size * 0.36), size * 0.5, size * 0.5)
            sheet.box(sign, theme.ACCENT, size, theme.PANEL, 2)
            path = _AHEAD if verdict.head_start else HAND
            sheet.icon(path, sign.center, theme.INK_ON_ACCENT, sign.w * 0.7)
        if verdict.head_start:
            words, style = Message("Head start!"), fixed(sheet, clamp(size * 0.18, 15, 26))
            tag = around((0, -size * 0.62), sheet.text_width(words, style) + 20, style.size + 12)
            sheet.box(tag, theme.ACCENT, tag.h / 2, theme.PANEL, 2)
            sheet.text(words, tag, style, theme.INK_ON_ACCENT, Align.CENTRE)
