"""A seat's prospects through a round, with its mistakes and good moves marked."""

from pygame import FRect, Surface

from cardtable.engine.review.move_evaluation import Verdict
from cardtable.engine.review.round_review import Review
from cardtable.text import Message, Words, numeral
from cardtable.ui import theme
from cardtable.ui.geometry import Point, around, clamp
from cardtable.ui.paint import shapes
from cardtable.ui.paint.cache import cached
from cardtable.ui.sheet import Align, Sheet

COLOURS = {Verdict.MISTAKE: theme.WARNING, Verdict.GOOD: theme.GRANTED}
_AXIS = 52
_CAPTION = 26
_LINE = 2.5


def plot_area(rect: FRect) -> FRect:
    return FRect(rect.x + _AXIS, rect.y + _CAPTION + 8, rect.w - _AXIS - 14, rect.h - _CAPTION - 20)


def step_at(review: Review, rect: FRect, x: float) -> int:
    """The step under a point of the graph. It snaps to a marked decision that is near."""
    plot, last = plot_area(rect), len(review.moments) - 1
    exact = clamp((x - plot.x) / plot.w, 0, 1) * last
    marked = (step for step, found in review.judgements.items() if found.verdict in COLOURS)
    near = [step for step in marked if abs(step - exact) * plot.w <= 9 * last]
    return min(near, key=lambda step: abs(step - exact), default=round(exact))


def place_graph(sheet: Sheet, review: Review, step: int, rect: FRect) -> None:
    """Up is always better, so a score to be kept low grows downwards."""
    game, curve, plot = review.game, review.curve, plot_area(rect)
    by_chance, values = game.bot.scale.by_chance, [value for _, value in curve]
    low, high = (0, 1) if by_chance else (round(min([0, *values])), round(max([4, *values]) + 0.49))
    worst, best = (low, high)[:: game.bot.scale.sign(game.rules.goal)]

    def at(step: int, value: float) -> Point:
        across = step / max(1, len(review.moments) - 1)
        return plot.x + across * plot.w, plot.bottom - (value - worst) / (best - worst) * plot.h

    def figure(value: float) -> Words:
        return numeral(value, ".0%") if by_chance else numeral(round(value))

    sheet.box(rect, theme.SUNKEN)
    so_far = [value for made, value in curve if made <= step]
    caption = review.measure
    if so_far:
        caption = Message("{measure}: {figure}", measure=caption, figure=figure(so_far[-1]))
    if best < worst and rect.w > 560:
        caption = Message("{measure} (fewer is better, and higher up)", measure=caption)
    line = FRect(rect.x + 10, rect.y + 2, rect.w - 20, _CAPTION)
    sheet.text(caption, line, theme.SMALL, theme.INK_SOFT)
    for value in (worst, (worst + best) / 2, best):
        y = at(0, value)[1]
        sheet.box(FRect(plot.x, y, plot.w, 1), theme.PANEL_EDGE, 0)
        if value in (worst, best):
            label = FRect(rect.x + 2, y - 8, _AXIS - 13, 16)
            sheet.text(figure(value), label, theme.TINY, theme.INK_OFF, Align.RIGHT)
    if curve[1:]:
        whole = plot.inflate(8, 8)
        points = tuple(
            (sheet.pixels(x - whole.x), sheet.pixels(y - whole.y))
            for x, y in (at(*point) for point in curve)
        )
        size = sheet.pixels(whole.w), sheet.pixels(whole.h)
        sheet.picture(_line(*size, points, sheet.pixels(4), _LINE * sheet.scale), whole.center)
    sheet.box(FRect(at(step, worst)[0] - 1, plot.y - 4, 2, plot.h + 8), theme.INK, 1)
    for made, value in curve:
        if (found := review.judgements.get(made)) and found.verdict in COLOURS:
            size_of_dot = 15 if made == step else 11
            dot = around(at(made, value), size_of_dot, size_of_dot)
            # A square as well as a colour, for those who cannot tell red from green.
            sheet.box(dot, COLOURS[found.verdict], 2 if found.verdict is Verdict.MISTAKE else 8)


@cached
def _line(
    width: int, height: int, points: tuple[tuple[int, int], ...], margin: int, line: float
) -> Surface:
    path = "M" + "L".join(f"{x} {y}" for x, y in points)
    under = f"{path}V{height - margin}H{points[0][0]}z"
    return shapes.from_svg(  # verbatim
        width,
        height,
        f'<path d="{under}" {shapes.ink("fill", theme.SELECTION)}/>'
        f'<path d="{path}" fill="none" {shapes.ink("stroke", theme.ACCENT)} '
        f'stroke-width="{line}" stroke-linejoin="round"/>',
    )
