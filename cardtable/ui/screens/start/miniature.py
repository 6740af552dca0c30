"""A small picture of a table, drawn from what the whole room may see."""

from msgspec import Struct
from pygame import FRect

from cardtable.art import DeckBack
from cardtable.cards import Card
from cardtable.session.session import Session
from cardtable.table.model.pieces import Die, Note, Pot
from cardtable.table.model.piles import PileKind
from cardtable.ui import theme
from cardtable.ui.geometry import Point, Pose, around
from cardtable.ui.scene import free_spots
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.layouts.rack_layout import RackLayout
from cardtable.ui.scene.scene import backs_of
from cardtable.ui.sheet import Sheet
from cardtable.ui.widgets.basics import Widget

SIZE = (156, 98)
_WINDOW = FRect(0, 0, 1180, 740)
_MOST_CARDS = 120
_PIECES = {Pot: theme.ACCENT, Die: theme.PAPER, Note: theme.ACCENT_HOT}


class Sketch(Struct, frozen=True):
    """Where things lie in an ordinary window. A disc is a seat or a piece, by its colour."""

    outlines: tuple[Pose, ...] = ()
    cards: tuple[tuple[Card | None, Pose, DeckBack | None], ...] = ()
    discs: tuple[tuple[str, Point], ...] = ()


def sketch_of(session: Session, *, seated: bool = True) -> Sketch:
    """Unless it is `seated`, the seats and their hands are left out."""
    view = session.view()
    seats = tuple(seat.id for seat in view.seats)
    layout = (RackLayout if session.arrangement.racks else Layout)(
        _WINDOW,
        seats,
        seats[0],
        None,
        session.options.flat,
        hands=session.uses_hands,
        attended=False,
        refereed=session.refereed,
        marked=free_spots.marked_in(view),
        arrangement=session.arrangement,
    )
    cards: list[tuple[Card | None, Pose, DeckBack | None]] = []
    backs = backs_of(view)
    for pile in view.piles if seated else view.heaps:
        theirs = map(backs.get, pile.backs or [""] * len(pile.cards))
        lying = list(zip(pile.cards, layout.poses(pile), theirs, strict=True))
        cards += lying[-13:] if pile.lie.spread or pile.kind is PileKind.HAND else lying[-4:]
    bare = (pile for pile in view.heaps if not pile.cards and not layout.is_trick(pile))
    discs = [
        (theme.SEAT_COLOURS[seat.number - 1], layout.stations[seat.id].on_screen.center)
        for seat in view.seats
        if seated and seats[1:]
    ]
    discs += (
        (_PIECES.get(type(piece), theme.PANEL), layout.point_of(piece.x, piece.y))
        for piece in view.pieces.felt
    )
    return Sketch(tuple(map(layout.base, bare)), tuple(cards[-_MOST_CARDS:]), tuple(discs))


class Miniature(Widget):
    sketch: Sketch

    def height(self, sheet: Sheet, width: float) -> float:
        return SIZE[1]

    def place(self, sheet: Sheet, rect: FRect) -> None:
        frame = around(rect.center, *SIZE)
        sheet.box(frame, theme.FELTS[sheet.settings.felt][0], 7)
        _draw(sheet, self.sketch, frame.inflate(-8, -8), _WINDOW.unionall(_bounds(self.sketch)))


class CloseUp(Widget):
    """As large as fits, with no bare felt around it and no cloth of its own."""

    sketch: Sketch

    def place(self, sheet: Sheet, rect: FRect) -> None:
        first, *rest = _bounds(self.sketch) or [_WINDOW]
        _draw(sheet, self.sketch, rect.inflate(-32, -0.2 * rect.h), first.unionall(rest))


def _bounds(sketch: Sketch) -> list[FRect]:
    poses = (*sketch.outlines, *(pose for _, pose, _ in sketch.cards))
    return [*(pose.bounds() for pose in poses), *(around(at, 90, 90) for _, at in sketch.discs)]


def _draw(sheet: Sheet, sketch: Sketch, frame: FRect, whole: FRect) -> None:
    """Shrink the `whole` to fit the frame."""
    scale = min(frame.w / whole.w, frame.h / whole.h)

    def shrunk(at: Point) -> Point:
        x, y = at[0] - whole.centerx, at[1] - whole.centery
        return frame.centerx + x * scale, frame.centery + y * scale

    for pose in sketch.outlines:
        outline = around(shrunk(pose.centre), pose.width * scale, pose.height * scale)
        sheet.box(outline, theme.FELT_MARK, 2, theme.FELT_LINE)
    for card, pose, back in sketch.cards:
        sheet.card(card, Pose(*shrunk(pose.centre), pose.angle, max(8, pose.height * scale)), back)
    size = max(9, 40 * scale)
    for colour, at in sketch.discs:
        sheet.box(around(shrunk(at), size, size), colour, size)
