"""A hint's callout, which points at the cards, the pile or the button that it is about."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pygame import FRect, Surface, Vector2

from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Point, around, clamp, point
from cardtable.ui.paint import shapes
from cardtable.ui.paint.cache import cached
from cardtable.ui.scene import free_spots
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.clear_felt import in_view
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud import choices
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import Column, Label

# How far below a pile its name reaches.
_NAME = 34
_INSET = 13
_WIDTHS = (270, 200, 350, 160)
_GAPS = (14, 28, 44)
_TAIL, _LONGEST_TAIL = 20, 44
_LINE, _HEAD, _BESIDE = 4, 16, 6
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
        _place_trail(sheet, rect, anchor, taken)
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


def _place_trail(sheet: Sheet, rect: FRect, anchor: FRect, taken: Sequence[FRect]) -> None:
    """An arrow from the callout to what it is about, by the way that passes under the least."""
    routes = []
    past_its_count = anchor.left - _BESIDE - theme.BADGE
    for x in (anchor.centerx, anchor.right + _BESIDE, anchor.left - _BESIDE, past_its_count):
        start = _nearest(rect.inflate(-2 * theme.CALLOUT_RADIUS, 0), (x, anchor.centery))
        corners = start, Vector2(x, start.y), Vector2(x, anchor.centery), Vector2(anchor.center)
        legs = [[around(at, _LINE, _LINE) for at in _along(*leg)] for leg in pairwise(corners)]
        runs = [
            (hidden, list(run))
            for leg in legs
            for hidden, run in groupby(leg, lambda dot: dot.collidelist(taken) >= 0)
        ]
        shown = [run for hidden, run in runs if not hidden]
        routes.append(
            (sum(len(run) for hidden, run in runs if hidden), sum(map(len, shown)), shown)
        )
    lines = [run[0].union(run[-1]) for run in min(routes, key=lambda route: route[:2])[2]]
    for line in lines:
        sheet.box(line, theme.ACCENT, _LINE / 2)
    if lines:
        end = _nearest(lines[-1], anchor.center)
        to_go = anchor.center - end
        side = max(_OUTWARD, key=lambda edge: to_go.dot(_OUTWARD[edge]))
        head = shapes.turned(_tail(sheet.pixels(_TAIL), sheet.pixels(_HEAD)), side)
        # A column's indexes are along its left edge, so the head stops short of that.
        onward = -_LINE if side is Edge.RIGHT and anchor.h > 2 * anchor.w else 2
        sheet.picture(head, point(end + Vector2(_OUTWARD[side]) * onward))


def _along(start: Vector2, end: Vector2) -> Iterator[Point]:
    steps = round(start.distance_to(end) / _LINE)
    return (point(start.lerp(end, step / steps)) for step in range(steps + bool(steps)))
