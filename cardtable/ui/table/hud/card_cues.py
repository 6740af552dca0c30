"""Cues for the open hand: which cards are new, what to do with a lifted one, and when to draw."""

from pygame import FRect

from cardtable.engine.rules.zones import Shape
from cardtable.text import Message, Words, joined
from cardtable.ui import theme
from cardtable.ui.geometry import Frame, Point, around, clamp
from cardtable.ui.scene.seats.zones import PLATES
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import feedback
from cardtable.ui.table.hud.figures import fixed
from cardtable.ui.widgets.controls import PLUS

_HEIGHT = 21
_OVERLAP = 4
_UP = "M12 19V6M6.5 11.5L12 6l5.5 5.5"


def light_the_target(sheet: Sheet, display: TableDisplay) -> None:
    """Only a play point needs this. Every other target is lit as soon as a card is lifted."""
    layout, point = display.layout, display.view.play_point
    if layout.open is None or point is None or _targets(display) != {point}:
        return
    if layout.is_trick(display.view.by_id[point]):
        feedback.outline(sheet, layout.trick_places[layout.open], theme.ACCENT)
    else:
        feedback.light_up(sheet, display, [point])


def tag_the_deck(sheet: Sheet, display: TableDisplay) -> None:
    """It says "Draw" when the open hand may draw, and has no card to play and no other hint.

    Where nobody has a hand, the card is drawn to the felt, unless a button does that.
    """
    layout, guidance, deck = display.layout, display.guidance, display.view.deck
    if guidance is None or layout.open is None or display.dealing or not deck.cards:
        return
    if not display.stage.settings.prompts or guidance.playable(layout.open):
        return
    if (hinted := display.selection.hinted) and hinted.pile != deck.id:
        return
    draws = [offer for offer in guidance.offers if offer.pile == deck.id]
    to_the_felt = bool(layout.arrangement.blocks) and not layout.hands
    if any(offer.target == layout.open or (to_the_felt and not offer.label) for offer in draws):
        words, base = Message("Draw", context="take a card"), layout.base(deck)
        style = fixed(sheet, clamp(base.height * 0.16, 14, 22))
        tag = around((0, 0), sheet.text_width(words, style) + 20, clamp(base.height / 4, 22, 34))
        if tag.w + theme.BADGE / 3 > base.width:  # It would cover the deck's count.
            return
        with sheet.facing(Frame(around(base.centre, 0, 0), layout.edge_of(layout.open))):
            sheet.box(tag, theme.ACCENT, tag.h / 2, theme.PANEL, 1.5)
            sheet.text(words, tag, style, theme.INK_ON_ACCENT, Align.CENTRE)


def tag_the_cards(sheet: Sheet, display: TableDisplay) -> None:
    """A lifted card's tag comes before the new cards'. A hint speaks for its own card."""
    seat, targets = display.layout.open, _targets(display)
    if seat is None or display.selection.hinted or display.scene.carried_from(seat):
        return
    lifted = display.selection.lifted(seat)
    with sheet.facing(display.layout.near.frame):
        if targets:
            _next_step(sheet, display, seat, min(lifted), targets)
        for position in () if targets else display.new_cards.positions(seat):
            plus(sheet, _above(display, seat, position, _HEIGHT).center, _HEIGHT)


def plus(sheet: Sheet, centre: Point, size: float) -> None:
    """The sign of a new card."""
    sheet.box(around(centre, size, size), theme.FOCUS, size / 2, theme.PANEL, 1.5)
    sheet.icon(PLUS, centre, theme.INK_ON_ACCENT, size * 0.75)


def _above(display: TableDisplay, seat: int, position: int, width: float) -> FRect:
    """A tag's place over a card's index, and over any neighbour that stands higher."""
    frame, hand = display.layout.near.frame, display.scene.actors[seat]
    poses = [actor.pose for actor in hand]
    tops = [frame.to_local(p.along(-p.width * 0.35, _OVERLAP - p.height / 2).centre) for p in poses]
    # Lying flat, the neighbours' plates and tabs run down both sides.
    room = frame.rect.inflate(-2 * PLATES * display.layout.flat, 0)
    tag = around(tops[position], width, _HEIGHT).clamp(room)
    reach = width / 2 + poses[0].width / 4
    tag.bottom = min(y for x, y in tops if abs(x - tag.centerx) < reach or x == tops[position][0])
    return tag.clamp(room)


def _next_step(
    sheet: Sheet, display: TableDisplay, seat: int, position: int, targets: set[int]
) -> None:
    words: Words
    if len(targets) > 1:
        words = (
            Message("Choose a pile")
            if display.layout.arrangement.blocks
            else Message("Choose a player")
        )
    else:
        words = Message("Tap again") if sheet.attention.by_touch else Message("Click again")
        if _discards(display, min(targets)):
            words = joined([words, Message("Discard", context="a button")], ": ")
    style = theme.Type(theme.Typeface.BOLD, theme.SMALL.size / sheet.settings.text_size)
    tag = _above(display, seat, position, sheet.text_width(words, style) + 36)
    sheet.box(tag, theme.ACCENT, _HEIGHT / 2, theme.PANEL, 1.5)
    sheet.icon(_UP, (tag.x + 14, tag.centery), theme.INK_ON_ACCENT, 16)
    sheet.text(words, tag.inflate(-28, 0).move(7, 0), style, theme.INK_ON_ACCENT, Align.CENTRE)


def _discards(display: TableDisplay, target: int) -> bool:
    """Where cards are also melded, one that was lifted to begin a meld could be thrown away."""
    blocks = display.layout.arrangement.blocks
    melded = [target in block.piles for block in blocks if block.shape is Shape.MELDS]
    return bool(melded) and not any(melded)


def _targets(display: TableDisplay) -> set[int]:
    """Where the open hand's one lifted card may go, if a tap is what sends it there."""
    seat, stage, point = display.layout.open, display.stage, display.view.play_point
    lifted = display.selection.lifted(seat)
    if seat is None or len(lifted) != 1 or display.scene.carried_from(seat):
        return set()
    if stage.attention.by_keys or stage.panels or not stage.settings.prompts:
        return set()
    if display.session.options.locked or display.selection.several(seat):
        return set()
    if guidance := display.session.guidance(seat):
        return set() if guidance.choosing else guidance.targets(seat, lifted)
    return set() if point is None else {point}
