"""Draws figures: in a line for a name plate, or each over its label for the scoreboard."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from cardtable.engine.presentation import Figure, Tone
from cardtable.text import Words, joined, numeral
from cardtable.ui import theme
from cardtable.ui.sheet import Align, Sheet

_STAR = "M12 4l2.4 5.3 5.7 .6-4.3 3.9 1.2 5.7L12 16.6l-5 2.9 1.2-5.7L3.9 9.9l5.7-.6z"
_LARGE, _IN_A_TAG, _SMALL, _FOLDED = 25, 16, 13, 12
_SPACE, _TAG_ENDS, _STAR_WIDTH = 3, 10, 14


class Inks(NamedTuple):
    plain: str
    soft: str
    good: str
    bad: str
    tag: str

    def of(self, figure: Figure) -> str:
        return {Tone.PLAIN: self.plain, Tone.GOOD: self.good, Tone.BAD: self.bad}[figure.tone]


ON_DARK = Inks(theme.INK, theme.INK_SOFT, theme.GRANTED, theme.WARNING, "#ffffff26")
ON_GOLD = Inks(theme.INK_ON_ACCENT, "#40351a", "#0d5222", "#961018", "#00000024")


def fixed(sheet: Sheet, size: float, face: theme.Typeface = theme.Typeface.BOLD) -> theme.Type:
    """A style that does not grow with the text size, for a place that cannot grow."""
    return theme.Type(face, size / sheet.settings.text_size)


def place_line(
    sheet: Sheet, figures: Sequence[Figure], score: int | None, line: FRect, inks: Inks
) -> None:
    """The first figure is large, and the others and the `score` are tags at the far end.

    Where room is short the tags lose their labels, then the first does, and then tags go.
    """
    first, *others = figures or [Figure("", "")]
    starred = [] if score is None else [(Figure(numeral(score), ""), True)]
    full = [(each, False) for each in others] + starred
    short = [(_bare(each), star) for each, star in full]
    figured = [(each, star) for each, star in short if each.value]
    tries = [(first, full), (first, short), (_bare(first), short), (first, figured)]
    tries += (_bare(first), figured), (_bare(first), figured[:1]), (first, [])
    folded = _folded(sheet, first) if starred and not others else []
    for lead, tags in tries:
        widths = [_tag_width(sheet, *tag) for tag in tags]
        room = line.w - sum(widths) - _SPACE * len(widths)
        if _lead_width(sheet, lead) <= room:
            break
    _place_lead(sheet, lead, FRect(line.topleft, (room, line.h)), inks)
    if not lead.label:  # Two bare numbers side by side would not say which is which.
        used, style = _lead_width(sheet, lead) + _SPACE, fixed(sheet, _FOLDED, theme.TINY.face)
        if all(sheet.fits(word, style, room - used) for word in folded):
            for n, word in enumerate(folded):
                at = FRect(line.x + used, line.y + 2 + n * _FOLDED, room - used, _FOLDED)
                sheet.text(word, at, style, inks.soft)
    x = line.x + room + _SPACE
    for (figure, star), width in zip(tags, widths, strict=True):
        _place_tag(sheet, figure, FRect(x, line.centery - 9, width, 20), inks, star=star)
        x += width + _SPACE


def _folded(sheet: Sheet, figure: Figure) -> list[str]:
    """Its label on two lines, if it is of two words."""
    words = sheet.rendered(figure.label).split()
    return words if len(words) == 2 else []


def _bare(figure: Figure) -> Figure:
    return Figure(figure.value, "", figure.tone) if figure.value else figure


def _width(sheet: Sheet, figure: Figure, size: float) -> tuple[float, float]:
    """Of its value with the space after it, and of its label."""
    value = sheet.text_width(figure.value, fixed(sheet, size)) if figure.value else 0
    label = sheet.text_width(figure.label, _label(sheet)) if figure.label else 0
    return value + _SPACE * bool(value and label), label


def _label(sheet: Sheet) -> theme.Type:
    return fixed(sheet, _SMALL, theme.Typeface.REGULAR)


def _lead_width(sheet: Sheet, figure: Figure) -> float:
    return sum(_width(sheet, figure, _LARGE))


def _place_lead(sheet: Sheet, figure: Figure, line: FRect, inks: Inks) -> None:
    value, label = _width(sheet, figure, _LARGE)
    if figure.value:
        sheet.text(figure.value, line, fixed(sheet, _LARGE), inks.of(figure))
    if figure.label and not (value and value + label > line.w):
        rest = FRect(line.x + value, line.y + 3 * bool(value), line.w - value, line.h)
        rest.w = max(label, rest.w - 6) if value else rest.w  # Larger text stops short of the end.
        sheet.text(figure.label, rest, theme.SMALL, inks.soft)


def _tag_width(sheet: Sheet, figure: Figure, star: bool) -> float:
    return sum(_width(sheet, figure, _IN_A_TAG)) + _TAG_ENDS + _STAR_WIDTH * star


def _place_tag(sheet: Sheet, figure: Figure, tag: FRect, inks: Inks, *, star: bool) -> None:
    alarm = figure.tone is Tone.BAD
    sheet.box(tag, theme.SETBACK if alarm else inks.tag, tag.h / 2)
    ink, words = theme.INK if alarm else inks.of(figure), tag.move(_TAG_ENDS / 2, 0)
    if star:
        sheet.icon(_STAR, (words.x + 6, words.centery), ink, 15)
        words.x += _STAR_WIDTH
    if figure.value:
        sheet.text(figure.value, words, fixed(sheet, _IN_A_TAG), ink)
    if figure.label:
        sheet.text(
            figure.label, words.move(_width(sheet, figure, _IN_A_TAG)[0], 1), _label(sheet), ink
        )


def run_width(sheet: Sheet, figures: Sequence[Figure]) -> float:
    return sum(sum(_width(sheet, each, _IN_A_TAG)) + 2 * _SPACE for each in figures)


def place_run(sheet: Sheet, figures: Sequence[Figure], line: FRect) -> None:
    """Small, one after another, in the middle of the line."""
    rest = line.move((line.w - run_width(sheet, figures)) / 2 + _SPACE, 0)
    for figure in figures:
        value, label = _width(sheet, figure, _IN_A_TAG)
        sheet.text(figure.value, rest, fixed(sheet, _IN_A_TAG), ON_DARK.of(figure))
        if figure.label:
            sheet.text(figure.label, rest.move(value, 1), _label(sheet), ON_DARK.soft)
        rest.x += value + label + 2 * _SPACE


def stack_width(sheet: Sheet, figure: Figure, size: float) -> float:
    value = sheet.text_width(figure.value, fixed(sheet, size))
    return max(value, sheet.text_width(figure.label, _label(sheet)))


def place_stack(sheet: Sheet, figure: Figure, cell: FRect, size: float, ink: str = "") -> None:
    """Its value over its label."""
    value, label = FRect(cell.x, cell.centery - 22, cell.w, 28), FRect(cell.x, 0, cell.w, 16)
    if not sheet.fits(figure.label, _label(sheet), cell.w):  # It may take two lines.
        value.y, value.h, label.h = cell.centery - 25, 23, 26
    label.top = value.bottom - 1
    with sheet.read_as(spoken(figure), cell):
        sheet.text(figure.value, value, fixed(sheet, size), ink or ON_DARK.of(figure), Align.CENTRE)
        sheet.text(figure.label, label, _label(sheet), ON_DARK.soft, Align.CENTRE)


def spoken(figure: Figure) -> Words:
    return joined([figure.value, figure.label], " ")
