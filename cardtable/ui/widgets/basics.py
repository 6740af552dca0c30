"""Widgets that only show things or arrange others. Each is a value, made afresh for each sheet."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct
from pygame import FRect

from cardtable.art import ASPECT
from cardtable.cards import Card
from cardtable.portraits import Mood, Portrait
from cardtable.text import Message, Words, render, sentences
from cardtable.ui import theme
from cardtable.ui.geometry import Pose, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.theme import Type

_HANG = 16
_TIGHT, _APART = 0.27, 1.15
_SMALLEST = 12


class Widget(Struct):
    def height(self, sheet: Sheet, width: float) -> float:
        return theme.TOUCH

    def place(self, sheet: Sheet, rect: FRect) -> None:
        """Draw it, and register its controls. A plain widget is an empty space."""


class Label(Widget):
    """A paragraph, wrapped. Past `most` lines it is cut short."""

    words: Words
    style: Type = theme.BODY
    colour: str = theme.INK
    align: Align = Align.LEFT
    most: int = 200
    ending: int = 0
    leading: float = theme.LEADING

    def height(self, sheet: Sheet, width: float) -> float:
        return len(self._lines(sheet, width)) * self.step(sheet)

    def step(self, sheet: Sheet) -> float:
        return sheet.line_height(self.style) * (self.leading / theme.LEADING)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        step, lines = self.step(sheet), self._lines(sheet, rect.w)
        line = FRect(rect.x, rect.centery - len(lines) * step / 2, rect.w, step)
        with sheet.read_as(self.words, rect):
            for words in lines:
                sheet.text(words, line, self.style, self.colour, self.align, self.ending)
                line.y += step

    def _lines(self, sheet: Sheet, width: float) -> Sequence[str]:
        if self.most == 1 or not self.words:
            return [sheet.rendered(self.words)] * bool(self.words)
        lines = sheet.lines(self.words, self.style, width)
        if len(lines) <= self.most:
            return lines
        return (*lines[: self.most - 1], " ".join(lines[self.most - 1 :]))


class Name(Label):
    """One line, which loses its middle sooner than its end."""

    most: int = 1
    ending: int = 3


class Bullet(Label):
    def height(self, sheet: Sheet, width: float) -> float:
        return super().height(sheet, width - _HANG)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        sheet.box(
            around((rect.x + 4, rect.y + sheet.line_height(self.style) / 2), 5, 5), theme.ACCENT
        )
        Label(self.words).place(sheet, FRect(rect.x + _HANG, rect.y, rect.w - _HANG, rect.h))


class Column(Widget):
    children: Sequence[Widget]
    gap: float = theme.GAP

    def height(self, sheet: Sheet, width: float) -> float:
        heights = [height for child in self.children if (height := child.height(sheet, width))]
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        shown = [(child, tall) for child in self.children if (tall := child.height(sheet, rect.w))]
        y = rect.centery - (sum(tall + self.gap for _, tall in shown) - self.gap) / 2
        for child, tall in shown:
            child.place(sheet, FRect(rect.x, y, rect.w, tall))
            y += tall + self.gap


class Row(Widget):
    """Side by side. A width of 0, or none given, takes an equal share of what is left."""

    children: Sequence[Widget]
    widths: Sequence[float] = ()
    gap: float = theme.GAP

    def height(self, sheet: Sheet, width: float) -> float:
        return max((child.height(sheet, w) for child, w in self._cells(width)), default=0)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        x = rect.x
        for child, width in self._cells(rect.w):
            height = child.height(sheet, width)
            child.place(sheet, FRect(x, rect.centery - height / 2, width, height))
            x += width + self.gap

    def _cells(self, width: float) -> list[tuple[Widget, float]]:
        widths = [*self.widths, *[0] * (len(self.children) - len(self.widths))]
        spare = width - sum(widths) - self.gap * (len(widths) - 1)
        share = max(1, spare / max(1, widths.count(0)))
        return [(child, w or share) for child, w in zip(self.children, widths, strict=True)]


class ReadAs(Widget):
    """A screen reader says these words in place of the child's own."""

    words: Words
    child: Widget

    def height(self, sheet: Sheet, width: float) -> float:
        return self.child.height(sheet, width)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        with sheet.read_as(self.words, rect):
            self.child.place(sheet, rect)


def heading(words: Words) -> Widget:
    return Column([Rule(), Label(words, theme.HEADING, theme.ACCENT)], 10)


def fitted(
    sheet: Sheet,
    title: Words,
    words: Words,
    ink: str,
    width: float,
    height: float,
    align: Align = Align.LEFT,
) -> Widget:
    """A title over some words, as large as fits. Where room is short the two run together."""
    larger = sheet.settings.text_size
    colour = ink if align is Align.CENTRE and not title else theme.INK
    for size in range(round(theme.BODY.size * larger), _SMALLEST - 1, -1):
        bold, plain = (Type(style.face, size / larger) for style in (theme.LABEL, theme.BODY))
        best: Widget = Column(
            [Label(title, bold, ink, align), Label(words, plain, colour, align)], 0
        )
        if best.height(sheet, width) > height and size <= theme.SMALL.size:
            best = Label(run_in(title, words), plain, colour, align)
        parts = (title, bold), (words, plain)
        if best.height(sheet, width) <= height and not any(
            _breaks_a_word(sheet, *part, width) for part in parts if size > theme.SMALL.size
        ):
            break
    return best


def _breaks_a_word(sheet: Sheet, words: Words, style: Type, width: float) -> bool:
    whole = sheet.rendered(words)
    pieces = sum(line.count(" ") + 1 for line in sheet.lines(words, style, width))
    return pieces > whole.count(" ") + whole.count("\n") + 1


def close_set(sheet: Sheet, words: Words, width: float, height: float) -> Label:
    """For what `fitted` cannot fit: its lines close together, and in small print if need be."""
    for size in (_SMALLEST, theme.SMALL_PRINT):
        style = Type(theme.BODY.face, size / sheet.settings.text_size)
        label = Label(words, style, leading=theme.CLOSE_LEADING)
        if label.height(sheet, width) <= height:
            break
    return label


def cut_to_fit(sheet: Sheet, words: Words, width: float, height: float) -> Widget:
    """As `fitted`, but what is still too long is cut short instead of taking more room."""
    if (whole := fitted(sheet, "", words, theme.INK, width, height)).height(sheet, width) <= height:
        return whole
    label = close_set(sheet, words, width, height)
    label.most = max(1, int(height // label.step(sheet)))
    return label


def run_in(title: Words, words: Words) -> Words:
    """A title and its text on one line."""
    return sentences(lead_in(title), words) if words else title


def lead_in(title: Words) -> Words:
    """A title with a colon, unless it ends in a stop of its own. Call it only while drawing."""
    return title if render(title)[-1:] in ".!?。！？" else Message("{title}:", title=title)


def grid(cells: Sequence[Widget], columns: int, gap: float = theme.GAP) -> Column:
    padded = [*cells, *(Widget() for _ in range(-len(cells) % columns))]
    return Column(
        [Row(padded[n : n + columns], gap=gap) for n in range(0, len(padded), columns)], gap
    )


class Rule(Widget):
    def height(self, sheet: Sheet, width: float) -> float:
        return 1

    def place(self, sheet: Sheet, rect: FRect) -> None:
        sheet.box(rect, theme.PANEL_EDGE, 0)


class Bar(Widget):
    """Filled from the left, by a `share` from 0 to 1."""

    share: float

    def height(self, sheet: Sheet, width: float) -> float:
        return 10

    def place(self, sheet: Sheet, rect: FRect) -> None:
        sheet.box(rect, theme.RAISED, 5)
        if self.share:
            sheet.box(FRect(rect.topleft, (max(10, rect.w * self.share), 10)), theme.ACCENT, 5)


class Cards(Widget):
    """A row of cards, overlapping if need be. `groups` gives the sizes of groups that lie apart."""

    cards: Sequence[Card | None]
    size: float = 84
    align: Align = Align.LEFT
    groups: Sequence[int] = ()

    def height(self, sheet: Sheet, width: float) -> float:
        return self.size if self.cards else 0

    def place(self, sheet: Sheet, rect: FRect) -> None:
        starts, count = list(accumulate(self.groups[:-1])), len(self.cards)
        # In card widths: each group ends in a whole card and a space.
        tight = 1 + _TIGHT * (count - 1 - len(starts)) + _APART * len(starts)
        size = min(self.size, rect.w / tight / ASPECT) if starts else self.size
        width = size * ASPECT
        room = rect.w - width - width * _APART * len(starts)
        step = min(width * 0.4 if starts else width + 6, room / max(1, count - 1 - len(starts)))
        x = rect.x + (room - step * (count - 1 - len(starts))) * self.align.value + width / 2
        for index, card in enumerate(self.cards):
            sheet.card(card, Pose(x, rect.centery, 0, size))
            x += width * _APART if index + 1 in starts else step


class Avatar(Widget):
    """A seat's face."""

    portrait: Portrait
    size: float = 36
    mood: Mood = Mood.CALM

    def height(self, sheet: Sheet, width: float) -> float:
        return self.size

    def place(self, sheet: Sheet, rect: FRect) -> None:
        sheet.portrait(self.portrait, rect.center, self.size, self.mood)
