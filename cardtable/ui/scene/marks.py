"""What is drawn with a pile besides its cards: outlines, labels and the count."""

from cardtable.art import CORNER
from cardtable.table.piles import Lie, PileKind, PileView
from cardtable.table.views import View
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.paint import shapes
from cardtable.ui.scene.layout import RING, Layout
from cardtable.ui.widgets.basics import Column, Text
from cardtable.ui.widgets.sheet import Align, Sheet


def under(sheet: Sheet, layout: Layout, view: View, pile: PileView) -> None:
    base = layout.base(pile)
    outline = around(base.centre, base.width, base.height)
    inside, below, drop = "", label(view, pile), base.height / 2 + 22
    if pile.kind is PileKind.PLAY_POINT:
        active = pile.id == view.play_point
        several = sum(other.kind is PileKind.PLAY_POINT for other in view.piles) > 1
        named = below if pile.cards and pile.lie is Lie.LOOSE else ""
        inside, below = below or "Play point", "Hands play here" if active and several else named
        drop, size = base.height * RING + 12, sheet.pixels(2 * RING * base.height)
        colour = theme.ACCENT if active else theme.FELT_LINE
        sheet.picture(shapes.ring(size, theme.FELT_MARK, colour, 2 * sheet.scale, 52), base.centre)
    elif pile.kind is PileKind.DECK and pile.draws_to_a_place:
        inside, below = "Turn back", ""
    elif pile.place and pile.place.seat is None:
        inside, below = below, ""
    elif pile.kind is PileKind.PLACE:
        drop = -base.height / 2 - 13  # Above it, where the hand cannot cover it.
    style = theme.SMALL if base.width > 85 else theme.TINY
    if not pile.cards:
        sheet.box(outline, theme.FELT_MARK, base.height * CORNER, theme.FELT_LINE, 1.5)
        words = [Text(word, style, theme.INK_ON_FELT, Align.CENTRE, 1) for word in inside.split()]
        Column(words[:4], 0).place(sheet, outline.inflate(-4, 0))
    if below:
        line = around((base.x, base.y + drop), max(96, base.width * 1.5), 20)
        sheet.text(below, line, style, theme.INK_ON_FELT, Align.CENTRE)


def label(view: View, pile: PileView) -> str:
    if pile.kind is PileKind.DECK or pile.place is None:
        return "Main deck" if pile.kind is PileKind.DECK else ""
    owner = view.seat(pile.place.seat)
    return f"{owner.possessive} {pile.place.label or 'place'}" if owner else pile.place.label


def badge(sheet: Sheet, layout: Layout, pile: PileView) -> None:
    if centre := layout.badge(pile):
        disc = around(centre, 2 * theme.BADGE, 2 * theme.BADGE)
        sheet.box(disc, theme.PANEL, theme.BADGE, theme.INK_OFF)
        sheet.text(str(len(pile.cards)), disc, theme.SMALL_BOLD, align=Align.CENTRE)
