"""Lying flat: a seat's Peek strip, which holds its cards and every word that concerns them."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from cardtable.cards import Card, Face, Rank
from cardtable.referee.guidance import Guidance
from cardtable.text import Message, Words, corner
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.paint import cards as card_pictures
from cardtable.ui.paint.emblems import emblem, marks_of
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.commands import hints, plays, several
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.hud import banner_text, card_cues, order_tags
from cardtable.ui.table.hud.figures import fixed
from cardtable.ui.table.input.touch import StripButton
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets import dim
from cardtable.ui.widgets.basics import Column, cut_to_fit, fitted, grid
from cardtable.ui.widgets.controls import Button, TwoLineButton

_BUTTON, _GAP = 56, 5
_LEAST_FOR_WORDS = 56
_BAND, _MARKED, _PLAYABLE = "#182722", "#17323f", "#8a7638"
_VEIL, _THICK_VEIL = theme.PANEL + "48", theme.PANEL + "a0"
_THIN_VEIL = "#18272238"


def place_strips(
    sheet: Sheet,
    controller: TableController,
    picked: set[tuple[int, int | None]],
    notice: Notice | None,
) -> None:
    """`picked` has the seats and positions that fingers are on."""
    for seat, strip in controller.strips.items():
        cards, guidance = controller.peeked(seat).cards, controller.session.guidance(seat)
        guided = guidance and guidance.offers and not guidance.weighs_the_hand
        guided = guided and sheet.settings.highlights
        playable: Collection[int] = range(len(cards))
        if guidance and guided:
            playable = several.on_offer(controller, seat) or guidance.playable(seat)
        order, carried = controller.chosen_in_order(seat), controller.scene.carried_from(seat)
        special = controller.layout.arrangement.special_for(seat)
        lifted, marked = controller.selection.lifted(seat), controller.marked(seat)
        with sheet.facing(strip.frame):
            sheet.panel(strip.panel, 12, solid=False)
            for band in strip.bands:
                sheet.box(band, _BAND, band.h / 7)
            for n, chip in enumerate(strip.chips):
                if (card := cards[n]) and n not in carried:
                    chosen = (seat, n) in picked or n in lifted
                    lit = bool(guided and guidance and not guidance.choosing) and n in playable
                    _chip(sheet, chip, card, n not in playable, chosen, n in marked, lit)
                    _corner(sheet, chip, marks_of(card, special), order, n)
                    if n in controller.new_cards.positions(seat):
                        _plus(sheet, chip)
            if guidance and strip.words.h and not controller.questions.asks(seat):
                own = notice if notice and notice.seat in (seat, None) else None
                buttons = _buttons(sheet, controller, seat, guidance, hint=own is None)
                title, words = (
                    (own.title, own.text) if own else banner_text.in_a_strip(controller, seat)
                )
                room = _place_buttons(sheet, buttons, strip.words).inflate(-8, 0)
                ink = own.ink if own else theme.ACCENT
                text = fitted(sheet, title, words, ink, room.w, room.h)
                if text.height(sheet, room.w) > room.h:  # Outside the strip, others could read it.
                    brief = own.briefly if own else _named_hand(guidance)
                    text = cut_to_fit(sheet, brief or words or title, *room.size)
                text.place(sheet, around(room.center, room.w, text.height(sheet, room.w)))
                sheet.box(strip.words, _VEIL, 0)


def _named_hand(own: Guidance) -> Words:
    """Where the buttons say what can be done, the hand's name is all that needs room."""
    figure = own.scoreboard.own
    return figure.label if figure and not figure.value and own.offers else ""


def _place_buttons(sheet: Sheet, buttons: list[Button], room: FRect) -> FRect:
    """Along the foot of a tall room, or up the side of a low one. Return what is left of it."""
    if not buttons:
        return room
    left, low = room.copy(), room.h < 2 * (theme.TOUCH + _GAP)
    fitting = int((room.w + _GAP) // (theme.TOUCH + _GAP))
    columns = -(-len(buttons) // 2) if low else min(len(buttons), fitting)
    inside = (room.w + _GAP) / columns - _GAP - 8
    plain = (button.label for button in buttons if not isinstance(button, TwoLineButton))
    if not low and not all(sheet.fits(label, theme.LABEL, inside) for label in plain):
        fewer = max(1, min(columns, int((room.w + _GAP) // (_BUTTON + _GAP))))
        if grid(buttons, fewer, _GAP).height(sheet, room.w) <= room.h - _LEAST_FOR_WORDS:
            columns = fewer
    # A word that even small print would not get into a cell has a row to itself.
    cell, least = (room.w + _GAP) / columns - _GAP - 4, fixed(sheet, theme.SMALL_PRINT)
    long = [each for each in buttons if not low and _widest_word(sheet, each, least) > cell + 1]
    rest = grid([each for each in buttons if each not in long], columns, _GAP)
    block = Column([*long, rest], _GAP)
    width = columns * (_BUTTON + _GAP) - _GAP if low else room.w
    place = FRect(0, 0, width, block.height(sheet, width)).move_to(bottomright=room.bottomright)
    block.place(sheet, place)
    if low:
        left.w -= width + _GAP
    else:
        left.h -= place.h + 2
    return left


def _widest_word(sheet: Sheet, button: Button, style: theme.Type) -> float:
    return max(sheet.text_width(word, style) for word in sheet.rendered(button.label).split(" "))


def _buttons(
    sheet: Sheet, controller: TableController, seat: int, own: Guidance, *, hint: bool
) -> list[Button]:
    """Drawing has a button too, since everybody would see whether the deck answered a touch."""
    if own.orders and controller.selection.order(seat)[1:]:
        ready = plays.needs_a_play_button(controller, seat)
        play = partial(plays.play_lifted, controller, seat) if ready else None
        return [Button(Message("Play"), play, key=StripButton(seat, "/play"))]
    # A face-down card in one of the seat's own places is played by touching it.
    places = {p for b in controller.layout.arrangement.blocks if b.seat == seat for p in b.piles}
    buttons = [
        _kind_of_button(sheet, offer.label)(
            offer.label or Message("Draw", context="take a card"),
            partial(plays.take_offer, controller, offer, seat),
            key=StripButton(seat, offer.id),
        )
        for offer in (*own.offers, *own.asides)
        if not (offer.positions or offer.asks) and (offer.label or offer.pile not in places)
    ]
    # The plate becomes this button too, and has room for a long label.
    if (choosing := own.choosing) and sheet.fits(choosing.label, theme.LABEL, _BUTTON - 8):
        ready = choosing.enough(len(controller.selection.lifted(seat)))
        take = partial(plays.take_offer, controller, choosing, seat) if ready else None
        buttons.append(Button(choosing.label, take, key=StripButton(seat, choosing.id)))
    if hint and banner_text.has_a_hint(controller, own):
        label = Message("Why?") if hints.asks_why_not(controller, seat) else Message("Hint")
        ask = partial(hints.hint, controller, seat)
        buttons.append(Button(label, ask, key=StripButton(seat, "/hint")))
    return buttons


def _kind_of_button(sheet: Sheet, label: Words) -> type[Button]:
    long = " " in sheet.rendered(label) and not sheet.fits(label, theme.LABEL, _BUTTON - 8)
    return TwoLineButton if long else Button


def _chip(
    sheet: Sheet, rect: FRect, card: Card, dimmed: bool, chosen: bool, marked: bool, lit: bool
) -> None:
    """A card that can be played is underlined, and one that cannot is fainter.

    Every sign is on the side nearest its owner, since the others may glimpse the far edge.
    """
    if card.face:
        _name(sheet, rect, card.face)
        sheet.box(rect, _THICK_VEIL if dimmed else _VEIL, 0)
    else:
        if chosen or marked:
            sheet.box(rect, dim.CHOSEN if chosen else _MARKED, rect.h / 7)
        _index(sheet, rect, card)
        if dimmed:
            sheet.box(rect, _THIN_VEIL, rect.h / 7)
    if chosen:
        sheet.box(rect, None, rect.h / 7, _PLAYABLE, rect.h / 18)
    elif lit:
        line = FRect(0, 0, rect.w * 0.8, rect.h / 12).move_to(midbottom=rect.midbottom)
        sheet.box(line, _PLAYABLE, line.h / 2)


def _index(sheet: Sheet, rect: FRect, card: Card) -> None:
    """As large as its own chip allows, so that in a long suit only a ten is much smaller."""
    ink, line = dim.ink_of(sheet, card.suit), rect.move(0, -rect.h * 0.04)
    size = min(rect.h * 0.62, rect.w * (0.52 if len(card.rank) > 1 else 0.62))
    style = fixed(sheet, size, theme.Typeface.BOLD)
    if card.rank is Rank.JOKER:
        sheet.text(Message("JKR", context="joker"), line, style, ink, Align.CENTRE)
        return
    rank, pip = sheet.text_width(corner(card.rank), style), size * 0.7
    line.x = rect.centerx - (rank + pip) / 2
    sheet.text(corner(card.rank), line, style, ink)
    picture = card_pictures.suit(card.suit, sheet.pixels(pip), ink)
    sheet.picture(picture, (line.x + rank + pip / 2, line.centery))


def _corner(
    sheet: Sheet, chip: FRect, marks: Sequence[str], order: Sequence[int], position: int
) -> None:
    """Its number, if it has been chosen in order, or else its marks."""
    size = chip.h * 0.36
    x, y = chip.right - size * 0.5, chip.bottom - size * 0.4
    if position in order:
        disc = around((x, y), size * 1.3, size * 1.3)
        order_tags.place_tag(sheet, disc, order, position)
        sheet.box(disc, _VEIL, disc.h)
    else:
        # The other corner is kept for the sign of a new card.
        for n, mark in enumerate(marks[: 2 if chip.w >= 3 * size else 1]):
            sheet.picture(emblem(mark, sheet.pixels(size)), (x - n * size, y))
            sheet.box(around((x - n * size, y), size + 1, size + 1), _THICK_VEIL, size)


def _plus(sheet: Sheet, chip: FRect) -> None:
    size = chip.h * 0.3
    disc = FRect(0, 0, size, size).move_to(bottomleft=chip.bottomleft)
    card_cues.plus(sheet, disc.center, size)
    sheet.box(disc, _THICK_VEIL, size)


def _name(sheet: Sheet, rect: FRect, face: Face) -> None:
    from cardtable.ui.paint import own_faces  # Kept out of launch.

    sheet.picture(own_faces.chip(face, sheet.pixels(rect.w), sheet.pixels(rect.h)), rect.center)
    sheet.texts.append(face.name)
