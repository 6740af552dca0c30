"""What is drawn with a pile besides its cards: outlines, labels and the count."""

from pygame import Color, FRect

from cardtable.art import CORNER
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.table.model.views import View
from cardtable.text import Message, Words, capitalised, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Pose, around, clamp
from cardtable.ui.paint import shapes
from cardtable.ui.scene.camera import HOME
from cardtable.ui.scene.free_spots import LABEL, RING, label_width
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.layouts.middle import NAME
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.basics import Column, Label

_NAMES_APART = 84
_CROWN = "M5 18L3 8l5.5 4L12 5l3.5 7L21 8l-2 10z"
_PIN = "M9 4h6M10 4v6l-3 4h10l-3-4V4M12 14v7"


def under(sheet: Sheet, layout: Layout, view: View, pile: PileView) -> None:
    arrangement = layout.arrangement
    if block := arrangement.block_of(pile.id):
        from cardtable.ui.scene import block_marks  # Few games need it.

        block_marks.under(sheet, layout, view, pile, block)
        return
    if arrangement.racks and pile.id not in arrangement.unused:
        sheet.box(layout.base(pile).bounds(), theme.FELT_MARK, layout.base(pile).height * CORNER)
        return
    if layout.is_trick(pile) or pile.id in arrangement.beside | arrangement.unused:
        return
    if pile.id in arrangement.grid:
        if not pile.cards:
            sheet.box(layout.base(pile).bounds(), theme.FELT_MARK, layout.card * CORNER)
        return
    if pile.id in arrangement.row:
        _place_in_the_row(sheet, layout, pile)
        return
    base = layout.base(pile)
    edge = layout.edge_of(pile.owner) if layout.flat else Edge.BOTTOM
    with sheet.facing(Frame(around(base.centre, 0, 0), edge)):
        _outline(sheet, layout, view, pile, base._replace(x=0, y=0))


def _outline(sheet: Sheet, layout: Layout, view: View, pile: PileView, base: Pose) -> None:
    arrangement = layout.arrangement
    outline = around(base.centre, base.width, base.height)
    inside: Words = ""
    below, drop = label(view, pile), base.height / 2 + 22
    if pile.kind is PileKind.PLAY_POINT:
        active = pile.id == view.play_point
        several = sum(other.kind is PileKind.PLAY_POINT for other in view.piles) > 1
        named = (
            below
            if pile.cards and (pile.lie is Lie.LOOSE or _stands_out(layout, view, pile))
            else ""
        )
        unnamed = (
            Message("Discards")
            if layout.refereed and not arrangement.trick
            else Message("Play point")
        )
        inside, below = (
            below or unnamed,
            Message("Hands play here") if active and several else named,
        )
        drop, size = base.height * RING + 12, sheet.pixels(2 * RING * base.height)
        colour = theme.ACCENT if active else theme.FELT_LINE
        sheet.picture(shapes.ring(size, theme.FELT_MARK, colour, 2 * sheet.scale, 52), base.centre)
    elif pile.kind is PileKind.DECK and pile.draws_to_a_place:
        inside, below = Message("Turn back"), ""
    elif (
        pile.kind is PileKind.DECK
        and (arrangement.sets or arrangement.column or layout.pinned(pile))
    ) or (
        pile.kind is PileKind.DECK
        and (_has_a_place_below(layout, view, pile) or _beside_a_name(layout, view, pile))
    ):
        below = ""
    elif pile.place and pile.place.seat is None:
        # Face down, it could be taken for the deck unless it keeps its name.
        keeps = pile.place.lands_up is False or _stands_out(layout, view, pile)
        inside, below = below, below if pile.cards and keeps else ""
        if below and _no_room_below(layout, view, pile):
            drop = -base.height / 2 - 13
            if _has_a_pile_above(layout, view, pile):
                _name_at_the_side(sheet, layout, pile, below)
                below = ""
    elif pile.place and layout.pinned(pile):
        inside, below = capitalised(pile.place.title), ""
    elif pile.kind is PileKind.PLACE:
        drop = -base.height / 2 - 13  # Above it, where the hand cannot cover it.
    style = theme.SMALL if base.width > 85 else theme.TINY
    if not pile.cards:
        sheet.box(outline, theme.FELT_MARK, base.height * CORNER, theme.FELT_LINE, 1.5)
    if not pile.cards and layout.patience and pile.kind is PileKind.PLACE:
        if sign := dict(arrangement.signs).get(pile.id):
            large = theme.Type(theme.Typeface.SERIF, base.height * 0.36)
            faint = Color(theme.FELTS[sheet.settings.felt][0]).lerp(theme.INK_ON_FELT, 0.4)
            sheet.text(sign, outline, large, faint.hex, Align.CENTRE)
    elif not pile.cards:
        words = [
            Label(word, style, theme.INK_ON_FELT, Align.CENTRE, 1)
            for word in sheet.rendered(inside).split()
        ]
        if all(sheet.fits(word.words, style, outline.w - 4) for word in words[:4]):
            Column(words[:4], 0).place(sheet, outline.inflate(-4, 0))
    if below:
        line = around((base.x, base.y + drop), label_width(base.height), 20)
        crowded = arrangement.fitted or not sheet.fits(below, style, line.w)
        if (owner := view.seat(pile.owner)) and crowded:
            below = seat_name(owner.name)
        sheet.text(below, line, style, theme.INK_ON_FELT, Align.CENTRE, 3)


def _stands_out(layout: Layout, view: View, pile: PileView) -> bool:
    """Whether no other pile has its name. One of four foundations, for example, does not."""
    if layout.refereed or layout.arrangement.fixed or pile.lie is Lie.COLUMN:
        return False
    places = (other.place for other in view.heaps if other.kind is not PileKind.DECK)
    own = (pile.place.label, pile.place.seat) if pile.place else ("", None)
    return [(place.label, place.seat) for place in places if place].count(own) == 1


def _beside_a_name(layout: Layout, view: View, pile: PileView) -> bool:
    """Whether its name would run into a play point's, in a fitted layout of small cards."""
    base = layout.base(pile)
    others = (p for p in view.heaps if p.kind is PileKind.PLAY_POINT and layout.arrangement.fitted)
    return any(abs(layout.base(other).x - base.x) < _NAMES_APART for other in others)


def _no_room_below(layout: Layout, view: View, pile: PileView) -> bool:
    base = layout.base(pile)
    name = around((base.x, base.y + base.height / 2 + 22), base.width, 20)
    hidden = name.collidelist(layout.furniture) >= 0 or name.bottom > layout.area.bottom
    return hidden or _has_a_place_below(layout, view, pile)


def _has_a_pile_above(layout: Layout, view: View, pile: PileView) -> bool:
    """Whether a name above it could be read as that of another pile."""
    base = layout.base(pile)
    name = around((base.x, base.y - base.height / 2 - LABEL), base.width, 2 * LABEL)
    others = (other for other in view.heaps if other is not pile)
    return any(layout.base(other).bounds().colliderect(name) for other in others)


def _name_at_the_side(sheet: Sheet, layout: Layout, pile: PileView, name: Words) -> None:
    """Left of its first card. The sheet's origin is the middle of the pile."""
    left = layout.poses(pile)[0].bounds().left - layout.base(pile).x
    line = FRect(0, 0, sheet.text_width(name, theme.SMALL) + 2, 20)
    line.midright = left - theme.GAP, 0
    sheet.text(name, line, theme.SMALL, theme.INK_ON_FELT, Align.RIGHT)


def _place_in_the_row(sheet: Sheet, layout: Layout, pile: PileView) -> None:
    """The play point gets no name here, since its marker says what it is."""
    room = layout.room_of(pile.id)
    if not pile.cards or pile.id == layout.arrangement.spread:
        sheet.box(room, theme.FELT_MARK, layout.card * CORNER, theme.FELT_LINE, 1.5)
    if pile.kind is PileKind.PLACE and pile.place:
        name = around((room.centerx, room.bottom + NAME / 2 + 3), room.w + 18, NAME)
        style = theme.SMALL if room.w > 60 else theme.TINY
        sheet.text(capitalised(pile.place.title), name, style, theme.INK_ON_FELT, Align.CENTRE)


def _has_a_place_below(layout: Layout, view: View, pile: PileView) -> bool:
    base = layout.base(pile)
    name = around((base.x, base.y + base.height / 2 + 22), base.width, 20)
    places = (other for other in view.heaps if other.kind is PileKind.PLACE)
    return any(layout.base(other).bounds().colliderect(name) for other in places)


def crown(sheet: Sheet, layout: Layout, arrived: int) -> None:
    """On the card that is winning the trick, if it is one of the first so many to have arrived."""
    trick, seat = layout.arrangement.trick, layout.arrangement.winning
    if trick is None or seat is None or seat not in trick[1][:arrived]:
        return
    card = layout.trick_places[seat].bounds()
    size = clamp(card.h * 0.25, 20, 34)
    sheet.box(card.inflate(4, 4), None, card.h * CORNER + 2, theme.ACCENT, 3)
    disc = around((card.right - size * 0.45, card.top + size * 0.45), size, size)
    sheet.box(disc, theme.ACCENT, size / 2)
    sheet.icon(_CROWN, disc.center, theme.INK_ON_ACCENT, size * 0.68)


def label(view: View, pile: PileView) -> Words:
    if pile.kind is PileKind.DECK or pile.place is None:
        return Message("Main deck") if pile.kind is PileKind.DECK else ""
    name, owner = pile.place.title, view.seat(pile.place.seat)
    if owner is None:
        return name
    return Message("{Who:possessive} {place}", who=owner.name, place=name or Message("place"))


def badge(sheet: Sheet, layout: Layout, pile: PileView) -> None:
    """Its count, and a tag if it has a name or a pin."""
    if layout.bed_of(pile.id):
        from cardtable.ui.scene import block_marks  # Few games need it.

        block_marks.over(sheet, layout, pile)
    if pile.name or pile.pinned:
        base, words = layout.base(pile), sheet.text_width(pile.name, theme.SMALL_BOLD)
        tag = around(base.bounds().midtop, words + 16 * bool(pile.name) + 22 * pile.pinned, 24)
        tag = tag.move(0, -10).clamp(layout.area) if layout.camera == HOME else tag.move(0, -10)
        sheet.box(tag, theme.PANEL, 12, theme.INK_OFF)
        if pile.pinned:
            sheet.icon(_PIN, (tag.x + 12, tag.centery), theme.ACCENT, 16)
        sheet.text(pile.name, tag.inflate(-14, 0), theme.SMALL_BOLD, align=Align.RIGHT)
    if centre := layout.badge(pile):
        disc = around(centre, 2 * theme.BADGE, 2 * theme.BADGE)
        sheet.box(disc, theme.PANEL, theme.BADGE, theme.INK_OFF)
        with sheet.read_as("", disc):  # The pile's own name has its count.
            sheet.text(str(len(pile.cards)), disc, theme.SMALL_BOLD, align=Align.CENTRE)
