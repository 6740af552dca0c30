"""Shows what a gesture is about to do: drop targets, the long-press ring, the selection box."""

from collections.abc import Iterable, Sequence

from cardtable.table.model.piles import PileKind, PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Pose
from cardtable.ui.paint import cards, shapes
from cardtable.ui.scene import hit_tests, marks
from cardtable.ui.scene.free_spots import RING
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.input.touch import Touch

_MOUSE_RING, _FINGER_RING = 60, 96
_RING_STEP = 10


def outline(sheet: Sheet, pose: Pose, colour: str) -> None:
    height = sheet.pixels(pose.height)
    sheet.picture(cards.outline(height, round(pose.angle), colour, round(height / 20)), pose.centre)


def focus_pile(sheet: Sheet, display: TableDisplay, pile: PileView) -> None:
    if display.layout.bed_of(pile.id) and pile.cards:
        focus_run(sheet, [actor.pose for actor in display.scene.actors[pile.id]])
    else:
        outline(sheet, display.layout.base(pile), theme.FOCUS)
    marks.badge(sheet, display.layout, pile)


def focus_run(sheet: Sheet, poses: Sequence[Pose]) -> None:
    """A card in a column, with all that lie on it."""
    run = poses[0].bounds().unionall([pose.bounds() for pose in poses])
    sheet.box(run.inflate(10, 10), None, 12, theme.FOCUS, 4)


def focus_index(sheet: Sheet, pose: Pose) -> None:
    """In a fan, a ring around the whole card would take in its neighbours too."""
    corner = pose.along(-pose.width * 0.37, -pose.height * 0.33)
    outline(sheet, corner._replace(height=pose.height * 0.34), theme.FOCUS)


def light_up(sheet: Sheet, display: TableDisplay, piles: Iterable[int]) -> None:
    for pile in filter(None, map(display.view.by_id.get, piles)):
        if pile.kind is PileKind.HAND:
            continue
        base = display.layout.base(pile)
        if display.layout.is_trick(pile):
            sheet.box(display.layout.trick_area.inflate(14, 6), None, 18, theme.ACCENT, 4)
        elif bed := display.layout.bed_of(pile.id):
            cards, rim = hit_tests.extent(display.scene, pile), min(14, bed.middle.height / 7)
            sheet.box(cards.inflate(rim, rim), None, rim, theme.ACCENT, min(4, rim / 2))
        elif pile.id in display.layout.arrangement.row:
            sheet.box(display.layout.room_of(pile.id).inflate(14, 14), None, 14, theme.ACCENT, 4)
        elif pile.kind is PileKind.PLAY_POINT:
            size = sheet.pixels(2 * RING * base.height)
            sheet.picture(shapes.ring(size, None, theme.ACCENT, 4 * sheet.scale, 0), base.centre)
        elif pile.lie.spread:
            sheet.box(
                hit_tests.extent(display.scene, pile).inflate(14, 14), None, 14, theme.ACCENT, 4
            )
        else:
            outline(sheet, base.shifted(2, 2), theme.ACCENT)
        marks.badge(sheet, display.layout, pile)


def show_touches(sheet: Sheet, touches: Iterable[Touch], now: float) -> None:
    for touch in touches:
        if touch.box:
            sheet.box(touch.box, theme.SELECTION, 4, theme.ACCENT, 1.5)
        elif touch.waiting and (held := now - touch.since - theme.RING_AFTER) > 0:
            share = min(1, held / (sheet.settings.long_press - theme.RING_AFTER))
            degrees = max(_RING_STEP, round(share * 360 / _RING_STEP) * _RING_STEP)
            size = sheet.pixels(_FINGER_RING if sheet.attention.by_touch else _MOUSE_RING)
            ring = shapes.progress_ring(size, degrees, theme.ACCENT, theme.UNDER_THE_RING)
            sheet.picture(ring, touch.origin)
