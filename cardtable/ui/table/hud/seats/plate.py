"""One name plate: a face, a name, and the figure that decides the game for that seat."""

from pygame import FRect

from cardtable.engine.presentation import Figure
from cardtable.referee.guidance import Guidance
from cardtable.table.model.seats import LEVEL_NAMES, Player, Seat
from cardtable.text import Message, Unit, Words, joined, numeral, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import around, clamp
from cardtable.ui.scene.seats.zones import NARROW
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import figures
from cardtable.ui.table.hud.bar.scoreboard import team_colours
from cardtable.ui.table.hud.figures import ON_DARK, ON_GOLD, Inks, fixed
from cardtable.ui.table.hud.seats.last_card import one_card
from cardtable.ui.table.hud.seats.live_portrait import place_live_portrait

_PHONE = "M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2"
_STRUCK_OUT = "M3 21L21 3"
_GLOW = "#f4c24f50"
_NAME = theme.Type(theme.Typeface.BOLD, 15)
_FACE, _SMALLEST_FACE = 56, 24
# The room that the words keep, and that the dealer's button of free play takes.
_WORDS, _BUTTON = 96, 31
# How far the button reaches over the figures when it hangs from the plate.
_HANGING = 22
_CHIP = 22
# With more sides than this, the toolbar's faces are too small to tell whose score is whose.
_MOST_SIDES = 4


def place_plate(
    sheet: Sheet, display: TableDisplay, seat: Seat, plate: FRect, said: Words, *, aimed_at: bool
) -> None:
    """It is gold on the seat's turn. What the seat has just `said` replaces its figures."""
    guidance, due = display.guidance, _is_due(display, seat)
    team = team_colours(guidance.scoreboard, seat.id) if guidance else None
    fill, rim = team or (theme.PANEL, theme.PANEL_EDGE)
    if aimed_at:
        sheet.box(plate.inflate(7, 7), theme.SELECTION, plate.h, theme.ACCENT, 3.5)
        fill = theme.RAISED_HOT
    elif said:
        fill = theme.PAPER
    elif due and guidance:
        sheet.box(plate.inflate(10, 10), _GLOW, plate.h)
        fill = theme.ACCENT
    if due and not guidance:  # With no referee it only marks whose hand is open.
        sheet.box(plate, fill, plate.h, theme.ACCENT, 2.5)
    else:
        lit = fill in (theme.PAPER, theme.ACCENT)
        sheet.box(plate, fill, plate.h, None if lit else rim, 1.5 if team else 1)
    inks = ON_GOLD if fill in (theme.PAPER, theme.ACCENT) else ON_DARK
    has_the_button = display.view.pieces.button == seat.id
    button = _BUTTON * (has_the_button and display.layout.button_on_plate)
    size = clamp(plate.w - button - _WORDS, _SMALLEST_FACE, _FACE)
    face = around((plate.x + max(size / 2 - 2, size / 4 + 11), plate.centery), size, size)
    left = face.right + 5
    line = FRect(left, plate.y + 3, plate.right - 13 - button - left, 20)
    if said and not sheet.fits(said, theme.LABEL, line.w + 7):  # It takes the whole plate.
        sheet.box(plate.inflate(6, 10), theme.PAPER, plate.h)
        sheet.text(said, plate.inflate(-8, 0), theme.LABEL, ON_GOLD.plain, Align.CENTRE)
        return
    if team:
        sheet.box(face.inflate(5, 5), rim, size)
    place_live_portrait(sheet, display, seat, face.center, size)
    shown = _figures(display, guidance, seat) if guidance else _in_free_play(display, seat)
    score = _score(display, guidance, seat) if guidance else None
    if said or shown or score is not None:
        _place_name(sheet, display, seat, line, inks)
    else:
        _place_name(sheet, display, seat, line.move_to(centery=plate.centery), inks)
    line = FRect(left, plate.y + 22, line.w + 7, 26)
    if said:
        large = sheet.fits(said, theme.LARGE_BOLD, line.w)
        sheet.text(said, line, theme.LARGE_BOLD if large else theme.LABEL, ON_GOLD.plain)
    else:
        line.w -= _HANGING * (has_the_button and not button)
        figures.place_line(sheet, shown, score, line, inks)
    if guidance and guidance.dealer == seat.id:
        _place_dealers_chip(sheet, around((plate.right - 7, plate.y + 5), _CHIP, _CHIP))


def spoken(display: TableDisplay, seat: Seat) -> Words:
    """What its plate shows."""
    guidance = display.guidance
    shown = [*(_figures(display, guidance, seat) if guidance else _in_free_play(display, seat))]
    if guidance and (score := _score(display, guidance, seat)) is not None:
        shown.append(Figure.of(score, Unit.POINT))
    dealer = Message("dealer") if guidance and guidance.dealer == seat.id else ""
    return joined([seat_name(seat.name), *map(figures.spoken, shown), dealer])


def _is_due(display: TableDisplay, seat: Seat) -> bool:
    if display.guidance:
        return seat.id in display.guidance.actors and not display.layout.arrangement.racks
    if display.layout.flat and display.session.passes_turns:
        return seat.id == display.privacy.front
    open_hand = display.layout.hands and seat.id == display.privacy.open
    return open_hand or seat.id == display.next_card_for


def _place_name(sheet: Sheet, display: TableDisplay, seat: Seat, line: FRect, inks: Inks) -> None:
    guidance, name, line = display.guidance, seat_name(seat.name), line.copy()
    if guidance and guidance.dealer == seat.id:
        line.w -= 6
    if guidance and seat.id in guidance.last_card:
        one_card(sheet, (line.right - 7, line.y + 4), 28)
        line.w -= 20
    if seat.id in display.session.phone_seats:
        there = seat.id in display.connected
        path, colour = (_PHONE, inks.plain) if there else (_PHONE + _STRUCK_OUT, inks.bad)
        sheet.icon(path, (line.right - 8, line.centery + 1), colour, 17)
        line.w -= 17
    sheet.text(name, line, _NAME, inks.plain, ending=3)
    if guidance and not seat.person and seat.player is not Player.NORMAL:
        level, taken = LEVEL_NAMES[seat.player], sheet.text_width(name, _NAME) + 5
        if taken + sheet.text_width(level, theme.TINY) <= line.w:
            sheet.text(level, line.move(taken, 1), theme.TINY, inks.soft)


def _place_dealers_chip(sheet: Sheet, chip: FRect) -> None:
    sheet.box(chip, theme.PAPER, _CHIP, theme.INK_ON_ACCENT, 1.5)
    initial = Message("D", context="short for dealer")
    sheet.text(initial, chip, fixed(sheet, 14), theme.INK_ON_ACCENT, Align.CENTRE)


def _figures(display: TableDisplay, guidance: Guidance, seat: Seat) -> tuple[Figure, ...]:
    """A figure that only its owner may know shows only while that hand lies open."""
    board = guidance.scoreboard
    if board.own and seat.id == display.guided == display.layout.open:
        return (board.own,)
    for pile, caption in display.layout.arrangement.captions:
        bed, block = display.layout.bed_of(pile), display.layout.arrangement.block_of(pile)
        if bed and bed.tucked and block and block.seat == seat.id:
            return (caption,)  # The plate covers the foot of the cards, where this would be.
    shown = board.seats.get(seat.id, (Figure("", Message("next deal")),))
    # The word for an act of betting gives way to the rest, since the chips tell most of it.
    return (*shown[1:], *shown[:1]) if guidance.for_chips else shown


def _score(display: TableDisplay, guidance: Guidance, seat: Seat) -> int | None:
    """It is on the plate when the toolbar cannot be read from every seat, or is crowded."""
    board = guidance.scoreboard
    most = _MOST_SIDES if display.stage.area.w >= NARROW else _MOST_SIDES // 2
    titled = any(not figure.value for figure in board.seats.get(seat.id, ())[1:])
    wanted = display.layout.flat or (len(board.sides) > most and not titled)
    side = board.side_of(seat.id)
    return side.score if side and wanted and not board.on_plates else None


def _in_free_play(display: TableDisplay, seat: Seat) -> list[Figure]:
    layout, view = display.layout, display.view
    if seat.id in view.folded:
        return [Figure("", Message("Folded"))]
    if seat.id in view.passed_over:
        return [Figure("", Message("No chips"))]
    if layout.chips and layout.hands and seat.id in layout.showing_all:
        # The shown hand lies where the chips were.
        if view.pieces.is_all_in(seat.id):
            return [Figure("", Message("All in"))]
        stack = view.pieces.stack(seat.id)
        has = Figure("", Message("Has {chips:,}", chips=stack.chips))
        return [has, Figure("", Message("bet {chips:,}", chips=stack.bet))] if stack.bet else [has]
    own = (pile for pile in view.heaps if pile.owner == seat.id)
    count = sum(len(pile.cards) for pile in ([view.by_id[seat.id]] if layout.hands else own))
    if shown := sum(len(pile.cards) for pile in view.piles if pile.shown_by == seat.id):
        held = [Figure.of(count, Unit.CARD)] if count else []
        return [*held, Figure(numeral(shown), Message("shown"))]
    if view.dealt_to_places and not layout.hands:
        return [Figure(numeral(count), Message("on the table"))]
    return [Figure.of(count, Unit.CARD)]
