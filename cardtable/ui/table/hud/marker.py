"""What the referee shows at the play point: the suit in force, cards owed, and the direction."""

from pygame import FRect, Vector2

from cardtable.engine.presentation import EffectKind, Marker
from cardtable.table.model.piles import PileKind
from cardtable.text import sentences
from cardtable.ui import theme
from cardtable.ui.geometry import Pose, around, point
from cardtable.ui.paint import shapes
from cardtable.ui.scene import free_spots
from cardtable.ui.scene.free_spots import RING
from cardtable.ui.scene.layouts import beds
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.layouts.middle import MARKER, NAME
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import choices
from cardtable.ui.table.hud.figures import fixed

_DISC = 52
# A running count's disc, in card heights.
_COUNT = 0.56
# Degrees clockwise from the right, clear of the marker and of the words under the cards.
_ARROWS_AT = (22, 180, 268)


def place_marker(sheet: Sheet, display: TableDisplay) -> list[FRect]:
    """Return what it covers around a play point or a trick."""
    guidance, layout, pile = display.guidance, display.layout, display.view.play_point
    if guidance is None or pile is None or pile in display.scene.slid or display.dealing:
        return []
    # A spare play point may be the one last made, but the marker belongs with the cards.
    points = (p for p in display.view.heaps if p.kind is PileKind.PLAY_POINT and p.cards)
    base = layout.base(next(points, display.view.by_id[pile]))
    if guidance.marker and layout.arrangement.trick:
        return _place_trumps(sheet, display, guidance.marker)
    if guidance.marker and (bed := layout.bed_of(pile)):
        spill = beds.spill(layout.arrangement.block_of(pile), bed.middle.height)
        return _place_beside(sheet, layout, bed.room, spill, guidance.marker)
    if guidance.marker and pile in layout.arrangement.row and not guidance.marker.card:
        return _place_caption(sheet, layout, layout.room_of(pile), guidance.marker)
    if layout.arrangement.trick or layout.arrangement.row or layout.arrangement.blocks:
        return []
    turning = display.effects.shows(EffectKind.REVERSE)
    if guidance.clockwise is not None and len(layout.seats) > 2 and not turning:
        _place_arrows(sheet, base, guidance.clockwise)
    return _place_disc(sheet, layout, base, guidance.marker) if guidance.marker else []


def _place_trumps(sheet: Sheet, display: TableDisplay, marker: Marker) -> list[FRect]:
    """Beside the trick, or in a corner that its cards leave free."""
    layout, area = display.layout, display.layout.trick_area
    trick = layout.arrangement.trick
    if trick is None or choices.on_offer(display):
        return []
    if marker.card and not trick[1]:
        sheet.card(marker.card, turned := Pose(*area.center, 0, layout.card))
        return [turned.bounds()]
    taken = [pose.bounds().inflate(4, 4) for pose in layout.trick_places.values()]
    taken += (layout.room_of(p) for p in layout.arrangement.row if p != trick[0])
    words = sentences(marker.title, marker.caption)
    named = sheet.lines(words, theme.SMALL, 96)
    width = max((sheet.text_width(line, theme.SMALL) + 2 for line in named), default=0)
    for size, lines in ((_DISC, named), (30, named), (40, ()), (26, ())):
        step = sheet.line_height(theme.SMALL)
        chip = FRect(0, 0, max(size, width * bool(lines)), size + step * len(lines))
        chip.topright = area.x + area.w * 0.2, area.y
        if place := free_spots.clear_of(chip.clamp(layout.middle), taken, layout.middle):
            _disc(sheet, around((place.centerx, place.y + size / 2), size, size), marker)
            for n, line in enumerate(lines):
                row = FRect(place.x, place.y + size + n * step, place.w, step)
                sheet.text(line, row, theme.SMALL, theme.INK_ON_FELT, Align.CENTRE)
            return [place]
    return []


def _place_caption(sheet: Sheet, layout: Layout, room: FRect, marker: Marker) -> list[FRect]:
    words = sentences(marker.title, marker.caption)
    words = words if sheet.fits(words, theme.SMALL_BOLD, room.w + 16) else marker.title
    line = around((room.centerx, room.bottom + NAME / 2 + 3), room.w + 16, NAME)
    sheet.text(words, line, theme.SMALL_BOLD, theme.ACCENT, Align.CENTRE)
    if marker.figure or marker.suit:
        usual = min(_DISC, layout.card * MARKER)
        size = max(usual, layout.card * _COUNT * bool(marker.figure))
        _disc(sheet, disc := around((room.right - size * 0.42, room.centery), size, size), marker)
        return [disc]
    return []


def _place_beside(
    sheet: Sheet, layout: Layout, pile: FRect, spill: float, marker: Marker
) -> list[FRect]:
    """In the room that a block keeps to the right of its pile, and under them both."""
    size = pile.h * MARKER
    disc = FRect(0, 0, size, size).move_to(midleft=(pile.right + size * 0.35, pile.centery))
    if marker.figure or marker.suit:
        _disc(sheet, disc, marker)
    if layout.flat:
        return [disc]  # Each edge's banner says it in words.
    room, style = pile.union(disc), fixed(sheet, theme.SMALL_BOLD.size)
    line = around((room.centerx, room.bottom + spill + NAME / 2 + 3), room.w + 24, NAME)
    wordings = sentences(marker.title, marker.caption), marker.title
    words = next((each for each in wordings if sheet.fits(each, style, line.w)), "")
    sheet.text(words, line, style, theme.ACCENT, Align.CENTRE)
    return [disc, line]


def _disc(sheet: Sheet, disc: FRect, marker: Marker) -> None:
    sheet.box(disc, theme.PAPER, disc.h / 2, theme.ACCENT, min(3.5, disc.h / 14))
    if marker.suit and not marker.figure:
        sheet.suit(marker.suit, disc.center, disc.h * 0.54)
    else:
        style, ink = theme.Type(theme.FIGURE.face, disc.h * 0.6), theme.INK_ON_ACCENT
        sheet.text(marker.figure or "–", disc.inflate(-disc.w / 7, 0), style, ink, Align.CENTRE)


def _place_arrows(sheet: Sheet, base: Pose, clockwise: bool) -> None:
    """On the ring, where there is always room and every side can see them."""
    radius = base.height * RING
    for angle in _ARROWS_AT:
        length, line = sheet.pixels(min(64, radius * 0.56)), 3.5 * sheet.scale
        arrow = shapes.arrow(length, line, angle + 90, clockwise, theme.INK)
        sheet.picture(arrow, point(base.centre + Vector2(radius * 0.94, 0).rotate(angle)))


def _place_disc(sheet: Sheet, layout: Layout, base: Pose, marker: Marker) -> list[FRect]:
    reach = base.height * RING
    size = min(_DISC, base.height * 0.5)
    disc = around((base.x + reach * 0.9, base.y - reach * 0.56), size, size).clamp(layout.area)
    _disc(sheet, disc, marker)
    if layout.flat:
        return [disc]  # Each edge's banner says it in words.
    title, caption = (
        sheet.text_width(marker.title, theme.LABEL),
        sheet.text_width(marker.caption, theme.SMALL),
    )
    words = FRect(disc.right + 8, disc.centery - 21, max(title, caption), 22)
    if words.right <= layout.middle.right:
        sheet.text(marker.title, words, theme.LABEL)
        sheet.text(marker.caption, words.move(0, 21), theme.SMALL, theme.INK_ON_FELT)
        return [disc, words.union(words.move(0, 21))]
    width = sheet.text_width(marker.title, theme.SMALL_BOLD) + 20
    below = around((base.x, base.y + max(reach - 8, base.height / 2 + 22)), width, 24)
    sheet.box(below, theme.PANEL, 12)
    sheet.text(marker.title, below, theme.SMALL_BOLD, align=Align.CENTRE)
    return [disc, below]
