"""A hint's callout, which points at the cards, the pile or the button that it is about."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Point, around, clamp, point
from cardtable.ui.paint import shapes
from cardtable.ui.paint.cache import cached
from cardtable.ui.scene import free_spots
from cardtable.ui.scene.layouts.middle import NAME
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.clear_felt import in_view
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import choices
from cardtable.ui.table.hud.clear_way import clear_way
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import Column, Label

# How far below a pile its name reaches.
_NAME = 34
_INSET = 13
_WIDTHS = (270, 200, 350, 160)
_GAPS = (14, 28, 44)
_TAIL, _LONGEST_TAIL = 20, 44
_LINE, _HEAD, _SHORTEST_HEAD = 4, 16, 13
# An arrow's tip reaches only onto a card's margin, so that it hides no index.
_ON_THE_CARD = 3
_OUTWARD = {Edge.LEFT: (-1, 0), Edge.RIGHT: (1, 0), Edge.TOP: (0, -1), Edge.BOTTOM: (0, 1)}


def place_on_the_felt(
    sheet: Sheet, display: TableDisplay, notice: Notice, also: Sequence[FRect]
) -> bool:
    """Return False, having drawn nothing, if the banner must say it, as it does for a hand."""
    layout, anchor = display.layout, _on_the_felt(sheet, display, notice)
    if anchor is None or layout.flat:
        return False
    room, near = layout.area.inflate(-theme.GAP, -theme.GAP), layout.near
    taken = [*in_view(display), *also, *sheet.solids, near.frame.rect_to_screen(near.banner)]
    taken += _names(display)
    words = Column([Label(notice.title, theme.LABEL, notice.ink), Label(notice.text)], 0)
    sizes = [(w, words.height(sheet, w - 2 * _INSET) + 2 * _INSET - 4) for w in _WIDTHS]
    others = [rect for rect in taken if not rect.colliderect(anchor)]
    if notice.about and notice.about.pile == display.view.deck.id and layout.hands:
        others.append(_name_under(anchor))
    for rect, way in _beside(anchor, sizes):
        clear = rect.inflate(6, 6).collidelist(taken) < 0 and way.collidelist(others) < 0
        if clear and room.contains(rect):
            place_bubble(sheet, rect, [point(_nearest(anchor, way.center))])
            break
    else:
        # With hands there is a banner near by, which is better than a callout far away.
        apart = [rect.inflate(10, 10) for rect in taken]
        wanted = (around(anchor.center, *size).clamp(room) for size in sizes if not layout.hands)
        found = [each for rect in wanted if (each := free_spots.clear_of(rect, apart, room))]
        if not found:
            return False
        rect = min(found, key=lambda it: _nearest(it, anchor.center).distance_to(anchor.center))
        # It leaves squarely from a side, and not from a rounded corner.
        corners = rect.topleft, rect.topright, rect.bottomleft, rect.bottomright
        taken += (around(at, _INSET, _INSET).clamp(rect) for at in corners)
        if trail := clear_way(anchor, rect.inflate(-_INSET, -_INSET), taken, layout.area):
            _place_arrow(sheet, trail)
        place_bubble(sheet, rect, [])
    words.place(sheet, rect.inflate(-2 * _INSET, 0))
    return True


def from_the_banner(sheet: Sheet, display: TableDisplay, notice: Notice) -> list[Point]:
    """The points on the screen at which the banner's tails should aim."""
    about = notice.about
    if about and about.pile is not None and about.pile == display.layout.open:
        actors = display.scene.actors[about.pile]
        poses = (actors[n].pose for n in about.positions if n < len(actors))
        return [pose.along(-pose.width * 0.32, -pose.height / 2 - 3).centre for pose in poses]
    anchor = None if display.layout.flat else _on_the_felt(sheet, display, notice)
    if anchor and about and about.pile is not None:
        anchor = _name_under(anchor)
    return [anchor.midbottom] if anchor else []


def _name_under(pile: FRect) -> FRect:
    return FRect(pile.bottomleft, (pile.w, _NAME))


def place_bubble(sheet: Sheet, rect: FRect, aims: Sequence[Point]) -> None:
    """It has a tail for each point that is within reach, straight out from one of its sides."""
    sheet.panel(rect, theme.CALLOUT_RADIUS, solid=False)
    sheet.box(rect, None, theme.CALLOUT_RADIUS, theme.ACCENT, 2)
    ends = theme.CALLOUT_RADIUS + _TAIL / 2 - 6
    for x, y in aims:
        if rect.top < y < rect.bottom:
            side = Edge.LEFT if x < rect.left else Edge.RIGHT
            root = clamp(x, rect.left, rect.right), clamp(y, rect.top + ends, rect.bottom - ends)
        else:
            side = Edge.TOP if y < rect.top else Edge.BOTTOM
            root = clamp(x, rect.left + ends, rect.right - ends), clamp(y, rect.top, rect.bottom)
        outward, to_go = Vector2(_OUTWARD[side]), Vector2(x, y) - root
        if (length := to_go.dot(outward)) > 2 and to_go.length() <= 2 * _LONGEST_TAIL:
            length = min(length, _LONGEST_TAIL)
            tail = shapes.turned(_tail(sheet.pixels(_TAIL), sheet.pixels(length)), side)
            sheet.picture(tail, point(root + outward * (length / 2 - 1)))


@cached
def _tail(width: int, length: int) -> Surface:
    """It points down."""
    outline = f"M0 0H{width}L{width / 2} {length}z"  # verbatim
    body = f'<path d="{outline}" {shapes.ink("fill", theme.ACCENT)}/>'  # verbatim
    return shapes.from_svg(width, length, body)


def _on_the_felt(sheet: Sheet, display: TableDisplay, notice: Notice) -> FRect | None:
    """What it is about, if that is neither in a hand nor on the banner."""
    about, layout = notice.about, display.layout
    if about is None:
        return None
    if (answer := choices.advised_choice(display)) and about.pile is None:
        button = next((each.rect for each in sheet.controls if each.key == answer), None)
        pads = (solid for solid in sheet.solids if button and solid.contains(button))
        pad = max(pads, key=lambda solid: solid.w, default=None)
        return button and pad and FRect(button.x, pad.y, button.w, pad.h)
    if about.pile not in display.view.by_id or about.pile in layout.seats:
        return None
    assert about.pile is not None
    actors = display.scene.actors[about.pile]
    cards = [actors[n] for n in about.positions if n < len(actors)] or actors[-1:]
    bounds = [actor.pose.bounds() for actor in cards]
    return (
        bounds[0].unionall(bounds)
        if bounds
        else layout.base(display.view.by_id[about.pile]).bounds()
    )


def _beside(anchor: FRect, sizes: Sequence[Point]) -> Iterator[tuple[FRect, FRect]]:
    """Places for a callout, the best first, each with the felt that its tail would cross."""
    for gap in _GAPS:
        for width, height in sizes:
            for x, y in _OUTWARD.values():
                edge = anchor.center + Vector2(x * anchor.w, y * anchor.h) / 2
                way = around(
                    point(edge + Vector2(x, y) * gap / 2), *((gap, _TAIL) if x else (_TAIL, gap))
                )
                centre = edge + Vector2(x * (gap + width / 2), y * (gap + height / 2))
                slack = Vector2(abs(y) * (width / 2 - 30), abs(x) * max(0, height / 2 - 30))
                for slide in (0, -1, 1):
                    yield around(point(centre + slack * slide), width, height), way


def _nearest(rect: FRect, to: Point) -> Vector2:
    return Vector2(clamp(to[0], rect.left, rect.right), clamp(to[1], rect.top, rect.bottom))


def _place_arrow(sheet: Sheet, way: Sequence[Point]) -> None:
    """Its head is at the start of the way, and is shorter where that is between two cards."""
    tip, bend = map(Vector2, way[:2])
    inward = (tip - bend).normalize()
    length = clamp(tip.distance_to(bend) + _LINE, _SHORTEST_HEAD, _HEAD)
    middle = tip + inward * (_ON_THE_CARD - length / 2)
    neck = tip.move_towards(bend, length - _ON_THE_CARD)
    for start, end in pairwise((point(neck), *way[1:])):
        sheet.box(around(start, _LINE, _LINE).union(around(end, _LINE, _LINE)), theme.ACCENT, 2)
    side = max(_OUTWARD, key=lambda edge: inward.dot(_OUTWARD[edge]))
    head = _tail(sheet.pixels(_TAIL), sheet.pixels(length))
    sheet.picture(shapes.turned(head, side), point(middle))


def _names(display: TableDisplay) -> Iterator[FRect]:
    """Those under the piles of blocks."""
    for block in display.layout.arrangement.blocks:
        if block.label and block.seat is None and (bed := display.layout.bed_of(block.piles[0])):
            yield FRect(bed.room.bottomleft, (bed.room.w, NAME))
