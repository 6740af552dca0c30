"""What the referee shows at the play point: the suit in force, cards owed, and the direction."""

from pygame import FRect, Vector2

from cardtable.engine.presentation import Marker
from cardtable.table.piles import PileKind
from cardtable.ui import theme
from cardtable.ui.geometry import Pose, around, point
from cardtable.ui.paint import shapes
from cardtable.ui.scene.layout import Layout
from cardtable.ui.scene.placing import RING
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.sheet import Align, Sheet

_DISC = 52
# Degrees clockwise from the right, clear of the marker and of the words under the cards.
_ARROWS_AT = (22, 180, 268)


def place_marker(sheet: Sheet, controller: TableController) -> None:
    guidance, layout, pile = controller.guidance, controller.layout, controller.view.play_point
    if guidance is None or pile is None or pile in controller.scene.slid:
        return
    # A spare play point may be the one last made, but the marker belongs with the cards.
    points = (p for p in controller.view.heaps if p.kind is PileKind.PLAY_POINT and p.cards)
    base = layout.base(next(points, controller.view.by_id[pile]))
    if guidance.clockwise is not None and len(layout.seats) > 2:
        _place_arrows(sheet, base, guidance.clockwise)
    if guidance.marker:
        _place_disc(sheet, layout, base, guidance.marker)


def _place_arrows(sheet: Sheet, base: Pose, clockwise: bool) -> None:
    """On the ring, where there is always room and every side can see them."""
    radius = base.height * RING
    for angle in _ARROWS_AT:
        length, line = sheet.pixels(min(64, radius * 0.56)), 3.5 * sheet.scale
        arrow = shapes.arrow(length, line, angle + 90, clockwise, theme.INK)
        sheet.picture(arrow, point(base.centre + Vector2(radius * 0.94, 0).rotate(angle)))


def _place_disc(sheet: Sheet, layout: Layout, base: Pose, marker: Marker) -> None:
    reach = base.height * RING
    size = min(_DISC, base.height * 0.5)
    disc = around((base.x + reach * 0.9, base.y - reach * 0.56), size, size).clamp(layout.area)
    sheet.box(disc, theme.PAPER, size / 2, theme.ACCENT, 3.5)
    if marker.figure:
        figure = theme.Type(theme.FIGURE.face, size / 2)
        sheet.text(marker.figure, disc.inflate(-8, 0), figure, theme.INK_ON_ACCENT, Align.CENTRE)
    elif marker.suit:
        sheet.suit(marker.suit, disc.center, size * 0.54)
    if layout.flat:
        return  # Each edge's banner says it in words.
    title, caption = (
        sheet.text_width(marker.title, theme.LABEL),
        sheet.text_width(marker.caption, theme.SMALL),
    )
    words = FRect(disc.right + 8, disc.centery - 21, max(title, caption), 22)
    if words.right <= layout.middle.right:
        sheet.text(marker.title, words, theme.LABEL)
        sheet.text(marker.caption, words.move(0, 21), theme.SMALL, theme.INK_ON_FELT)
    else:
        width = sheet.text_width(marker.title, theme.SMALL_BOLD) + 20
        below = around((base.x, base.y + max(reach - 8, base.height / 2 + 18)), width, 24)
        sheet.box(below, theme.PANEL, 12)
        sheet.text(marker.title, below, theme.SMALL_BOLD, align=Align.CENTRE)
