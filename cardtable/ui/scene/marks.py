"""What is drawn with a pile besides its cards: outlines, labels and the count."""

from cardtable.art import CORNER
from cardtable.table.piles import Kind, PileView
from cardtable.table.views import View
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.paint import shapes
from cardtable.ui.scene.layout import RING, Layout
from cardtable.ui.widgets.basics import Text
from cardtable.ui.widgets.sheet import Align, Sheet


def under(sheet: Sheet, layout: Layout, view: View, pile: PileView) -> None:
    base = layout.base(pile)
    outline = around(base.centre, base.width, base.height)
    if pile.kind is Kind.DECK:
        label, drop = "Main deck", base.height / 2 + 22
        if not pile.cards:
            sheet.box(outline, theme.FELT_MARK, base.height * CORNER, theme.FELT_LINE, 2)
    else:
        active = pile.id == view.play_point
        several = sum(other.kind is Kind.PLAY_POINT for other in view.piles) > 1
        label, drop = "Hands play here" if active and several else "", base.height * RING + 12
        size, colour = (
            sheet.pixels(2 * RING * base.height),
            theme.ACCENT if active else theme.FELT_LINE,
        )
        sheet.picture(shapes.ring(size, theme.FELT_MARK, colour, 2 * sheet.scale, 52), base.centre)
        if not pile.cards:
            sheet.box(outline, None, base.height * CORNER, theme.FELT_LINE, 1.5)
            name = Text("Play point", theme.SMALL, theme.INK_ON_FELT, Align.CENTRE)
            name.place(sheet, outline.inflate(-6, 0))
    if label:
        line = around((base.x, base.y + drop), 130, 20)
        sheet.text(label, line, theme.SMALL, theme.INK_ON_FELT, Align.CENTRE)


def badge(sheet: Sheet, layout: Layout, pile: PileView) -> None:
    if centre := layout.badge(pile):
        disc = around(centre, 2 * theme.BADGE, 2 * theme.BADGE)
        sheet.box(disc, theme.PANEL, theme.BADGE, theme.INK_OFF)
        sheet.text(str(len(pile.cards)), disc, theme.SMALL_BOLD, align=Align.CENTRE)
