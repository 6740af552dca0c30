"""What is drawn with the piles of a block: mats, outlines and names under them, captions above."""

from pygame import Color, FRect

from cardtable.art import CORNER
from cardtable.engine.presentation import Figure, Tone
from cardtable.engine.rules.zones import Shape
from cardtable.referee.layout.arrangement import Block
from cardtable.table.model.piles import PileKind, PileView
from cardtable.table.model.views import View
from cardtable.text import Message, Words, capitalised, joined, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Pose, around, clamp
from cardtable.ui.scene.layouts.beds import gap_for, spill
from cardtable.ui.scene.layouts.block_layout import BlockLayout
from cardtable.ui.scene.layouts.block_plan import OWNER, RIM
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.layouts.middle import NAME
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.controls import PLUS

_MAT, _MAT_LINE = "#04100c42", "#ffffff26"
_FILLS = {Tone.PLAIN: theme.PANEL, Tone.GOOD: theme.GRANTED, Tone.BAD: theme.SETBACK}


def under(sheet: Sheet, layout: Layout, view: View, pile: PileView, block: Block) -> None:
    assert isinstance(layout, BlockLayout)
    if pile.id == block.piles[0] and (block.piles[1:] or block.shape is Shape.MELDS):
        _mat(sheet, layout, view, block)
    if (bed := layout.bed_of(pile.id)) is None:
        return
    if block.shape is Shape.FAN and block.seat is None and block.shows > 1:
        for pose in bed.poses(block.shows)[len(pile.cards) :]:
            _outline(sheet, pose)
    elif block.shape is Shape.SPREAD:
        sheet.box(bed.room.inflate(RIM, RIM), _MAT, bed.middle.height * CORNER + 3, _MAT_LINE)
    elif not pile.cards:
        _outline(sheet, base := layout.base(pile))
        _sign(sheet, layout, pile, block, base)
    named = block.seat is None and block.label and not (block.piles[1:] or block.steps)
    if named and block.shape is not Shape.MELDS and pile.id != layout.arrangement.marked:
        foot = bed.room.bottom + spill(block, bed.middle.height)
        line = around((bed.room.centerx, foot + NAME / 2 + 3), bed.room.w + 18, NAME)
        _if_it_fits(sheet, capitalised(block.label), line, 14)


def _mat(sheet: Sheet, layout: BlockLayout, view: View, block: Block) -> None:
    """A seat's mat reaches under its plate, or else has its name."""
    if block.steps:
        _arms(sheet, layout, block)
    if block.steps or (mat := layout.plan.mats.get(block.seat)) is None:
        return
    owner = view.seat(block.seat)
    berth = layout.berths[owner.id] if owner else None
    if owner and berth and not berth.apart:
        mat = mat.union(layout.stations[owner.id].on_screen.inflate(6, 8))
    sheet.box(mat, _MAT, theme.PANEL_RADIUS, _MAT_LINE)
    if owner and berth and berth.apart and _has_room_for_a_name(layout, block, mat, berth.faces):
        frame = Frame(mat, berth.faces)
        line = FRect(RIM, frame.rect.bottom - OWNER - RIM / 2, frame.rect.w - 2 * RIM, OWNER)
        with sheet.facing(frame):
            _if_it_fits(sheet, seat_name(owner.name), line, 14, theme.Typeface.BOLD)


def _has_room_for_a_name(layout: BlockLayout, block: Block, mat: FRect, faces: Edge) -> bool:
    frame, beds = Frame(mat, faces), filter(None, map(layout.bed_of, block.piles))
    lowest = max(frame.to_local(bed.middle.centre)[1] + bed.middle.height / 2 for bed in beds)
    return frame.rect.bottom - lowest > OWNER


def _arms(sheet: Sheet, layout: BlockLayout, block: Block) -> None:
    """Two bands that cross at the deck, so that the corners are plainly outside them."""
    rooms = {step: layout.room_of(p) for step, p in zip(block.steps, block.piles, strict=True)}
    for axis in (0, 1):
        first, *rest = (room for step, room in rooms.items() if not step[axis])
        rim = 1.2 * gap_for(first.h)
        sheet.box(first.unionall(rest).inflate(rim, rim), _MAT, theme.RADIUS)


def _outline(sheet: Sheet, pose: Pose) -> None:
    sheet.box(pose.bounds(), theme.FELT_MARK, pose.height * CORNER, theme.FELT_LINE, 1.5)


def _sign(sheet: Sheet, layout: BlockLayout, pile: PileView, block: Block, base: Pose) -> None:
    """What an empty place is for."""
    faint = Color(theme.FELTS[sheet.settings.felt][0]).lerp(theme.INK_ON_FELT, 0.5).hex
    room = base.bounds().inflate(-4, 0)
    if block.shape is Shape.MELDS:
        line = around((base.x, base.y + base.height * 0.22), room.w, NAME)
        worded = _if_it_fits(sheet, Message("New meld"), line, 14)
        y = base.y - base.height * 0.08 * worded
        sheet.icon(PLUS, (base.x, y), theme.INK_ON_FELT, clamp(base.height * 0.3, 16, 34))
    elif sign := dict(layout.arrangement.signs).get(pile.id):
        sheet.text(
            sign, room, _sized(sheet, base.height * 0.36, theme.Typeface.SERIF), faint, Align.CENTRE
        )
    elif pile.kind is PileKind.PLAY_POINT and not block.label:
        _if_it_fits(sheet, Message("Discards"), around(base.centre, room.w, NAME), 14)


def _sized(sheet: Sheet, size: float, face: theme.Typeface) -> theme.Type:
    """These places cannot grow with the text size."""
    return theme.Type(face, size / sheet.settings.text_size)


def _if_it_fits(
    sheet: Sheet,
    words: Words,
    line: FRect,
    size: float,
    face: theme.Typeface = theme.Typeface.REGULAR,
) -> bool:
    style = _sized(sheet, size, face)
    if fits := sheet.fits(words, style, line.w):
        sheet.text(words, line, style, theme.INK_ON_FELT, Align.CENTRE)
    return fits


def over(sheet: Sheet, layout: Layout, pile: PileView) -> None:
    """A ring round the pile in play, and a caption on the foot of the cards, which has no index."""
    arrangement, poses = layout.arrangement, layout.poses(pile)
    if not poses or ((bed := layout.bed_of(pile.id)) and bed.tucked):
        return
    cards, height = poses[0].bounds().union(poses[-1].bounds()), poses[0].height
    if playing := pile.id == arrangement.in_play:
        sheet.box(cards.inflate(7, 7), None, height * CORNER + 3, theme.ACCENT, 3)
    if figure := dict(arrangement.captions).get(pile.id):
        frame = Frame(cards, Edge(round(poses[0].angle / 90) % 4 * 90))
        block = arrangement.block_of(pile.id)
        alone = block is not None and not block.piles[1:]
        with sheet.facing(frame):
            widest = max(frame.rect.w + 4, min(96, 1.6 * height + 14) * alone)
            _caption(sheet, figure, frame.rect, widest, playing=playing)


def _caption(sheet: Sheet, figure: Figure, cards: FRect, widest: float, *, playing: bool) -> None:
    """Where room is short it loses its label, or else its value."""
    height = clamp(cards.h * 0.25, 17, 30)
    style = _sized(sheet, height * 0.66, theme.Typeface.BOLD)
    wordings = joined([figure.value, figure.label], " "), figure.value, figure.label
    words = next((w for w in wordings if w and sheet.fits(w, style, widest - 8)), "")
    if not words:
        return
    width = clamp(sheet.text_width(words, style) + height * 0.7, height, widest)
    pill = around((cards.centerx, cards.bottom - height / 2 + 3), width, height)
    fill = theme.ACCENT if playing and figure.tone is Tone.PLAIN else _FILLS[figure.tone]
    ink = theme.INK_ON_ACCENT if fill in (theme.ACCENT, theme.GRANTED) else theme.INK
    sheet.box(pill, fill, height / 2, theme.PANEL if fill != theme.PANEL else theme.INK_OFF)
    sheet.text(words, pill.inflate(-8, 0), style, ink, Align.CENTRE)
