"""A sheet collects one layer's sprites and controls. It takes points and gives pixels.

It is also where the window's `Words` become text, as they are measured or drawn.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache

from msgspec import Struct, field
from pygame import FRect, Rect, Surface

from cardtable.art import DeckBack, suit_colour
from cardtable.cards import Card, Suit
from cardtable.portraits import AHEAD, Gaze, Mood, Portrait
from cardtable.session.settings import Settings
from cardtable.text import Message, Words, language_in_use, render
from cardtable.ui import theme
from cardtable.ui.access_tree import Role
from cardtable.ui.geometry import Edge, Frame, Point, Pose, around
from cardtable.ui.paint import cards, portraits, shapes, text
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.theme import Type

_SMALLEST_SHRINK = 0.75
_TWO_LINES = 15
_TILE = 256
# The two ends of a box, and the part that is repeated between them: across, and down.
_ACROSS, _DOWN = (80, 200), (48, 48)


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Phrase(Struct):
    """Something for a screen reader to say, which was placed `after` so many controls."""

    text: str
    rect: FRect
    role: Role
    after: int


class Control(Struct):
    """Something to press. A pointer must stay on it for `hold` seconds.

    The `key` identifies it from one sheet to the next. `shown` is the part of it that is not
    scrolled out of sight. One that is `urgent` works even under a question about the hand, and
    may have a key as its `shortcut`. One that acts `at_once` does not wait for the pointer to lift.
    A screen reader is told its `role`, and whether it is `on`.
    """

    key: Hashable
    label: Words
    rect: FRect
    shown: FRect
    press: Callable[[], object]
    hold: float = 0
    released_early: Callable[[], object] | None = None
    urgent: bool = False
    shortcut: int | None = None
    at_once: bool = False
    role: Role = Role.BUTTON
    on: bool | None = None


class Attention(Struct):
    """Where the user is pointing, and by what means. `pressed` has each hold's progress.

    `system_keyboard` is whether a tablet is showing its own, so that ours is not needed.
    `composing` is text that an input method has not yet handed over.
    `landed` is where the latest press began, unless a key has been used since.
    `spent` is where and when a click did all that a double-click there could mean.
    `read_aloud` is whether a screen reader is listening, and `asked_to_read` that it is to say all.
    """

    mouse: Point | None = None
    hot: Hashable = None
    pressed: dict[Hashable, float] = field(default_factory=dict)
    by_keys: bool = False
    by_touch: bool = False
    system_keyboard: bool = False
    composing: str = ""
    landed: Point | None = None
    spent: tuple[Point, float] | None = None
    read_aloud: bool = False
    asked_to_read: bool = False


class Sheet:
    def __init__(
        self, scale: float, settings: Settings, attention: Attention, focus: Hashable, frame: Frame
    ) -> None:
        self.scale, self.settings, self.attention = scale, settings, attention
        self.focus, self.frame = focus, frame
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []
        self.solids: list[FRect] = []
        self.panels: list[FRect] = []
        self.texts: list[str] = []
        self.phrases: list[Phrase] = []
        self._telling = attention.read_aloud
        self.caret: FRect | None = None
        self.field: FRect | None = None
        self.outshone = False
        self._clip: FRect | None = None
        self._rendered: dict[int, tuple[Words, str]] = {}

    def rendered(self, words: Words) -> str:
        """Laying out measures the same message several times, so each is rendered only once."""
        if type(words) is str:
            return words
        if id(words) not in self._rendered:
            self._rendered[id(words)] = words, render(words)
        return self._rendered[id(words)][1]

    @contextmanager
    def facing(self, frame: Frame) -> Iterator[None]:
        before, self.frame = self.frame, frame
        yield
        self.frame = before

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, placed = self._clip, self.frame.rect_to_screen(rect)
        self._clip = placed if before is None else placed.clip(before)
        yield
        self._clip = before

    def tell(self, words: Words, rect: FRect, role: Role = Role.LABEL) -> None:
        """For a screen reader, if there is one. It is told of each text and card that is drawn."""
        if self._telling and (said := self.rendered(words)):
            placed = self.frame.rect_to_screen(rect)
            self.phrases.append(Phrase(said, placed, role, len(self.controls)))

    @contextmanager
    def read_as(self, words: Words, rect: FRect, role: Role = Role.LABEL) -> Iterator[None]:
        """A screen reader is told these words in place of what is drawn meanwhile."""
        self.tell(words, rect, role)
        before, self._telling = self._telling, False
        yield
        self._telling = before

    def control(
        self, key: Hashable, label: Words, rect: FRect, press: Callable[[], object]
    ) -> Control:
        placed = self.frame.rect_to_screen(rect)
        control = Control(key, label, placed, placed.clip(self._clip or placed), press)
        self.controls.append(control)
        self.solids.append(control.shown)
        return control

    def hot(self, key: Hashable) -> bool:
        hot, pressed = self.attention.hot, self.attention.pressed
        return (hot is not None and key == hot) or (bool(pressed) and key in pressed)

    def solid(self, rect: FRect) -> None:
        self.solids.append(self.frame.rect_to_screen(rect))

    def pixels(self, points: float) -> int:
        return round(points * self.scale)

    def picture(self, picture: Surface, centre: Point) -> None:
        frame = self.frame
        if frame.edge is Edge.BOTTOM:
            x, y = centre[0] + frame.area.x, centre[1] + frame.area.y
        else:
            picture, (x, y) = shapes.turned(picture, frame.edge), frame.to_screen(centre)
        self._add(Sprite.centred(picture, x * self.scale, y * self.scale))

    def _add(self, sprite: Sprite) -> None:
        if self._clip is not None:
            sprite = sprite.clipped(Rect([self.pixels(side) for side in self._clip]))
        if sprite.box[2] and sprite.box[3]:
            self.sprites.append(sprite)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = theme.RADIUS,
        edge: str | None = None,
        line: float = 1,
    ) -> None:
        scale = self.scale
        self._stretch(rect, lambda w, h: shapes.box(w, h, radius * scale, fill, edge, line * scale))

    def _stretch(self, rect: FRect, draw: Callable[[int, int], Surface], halo: int = 0) -> None:
        """A box of any size from one small picture: its ends, and its middle repeated."""
        placed = self.frame.rect_to_screen(rect)
        width, height = self.pixels(placed.w), self.pixels(placed.h)
        if width <= 0 or height <= 0 or self.out_of_sight(rect.inflate(2 * halo, 2 * halo)):
            return
        drawn_width, columns = _slices(width, *map(self.pixels, _ACROSS), halo)
        drawn_height, rows = _slices(height, *map(self.pixels, _DOWN), halo)
        picture = draw(drawn_width, drawn_height)
        left = round(placed.centerx * self.scale - width / 2 - halo)
        top = round(placed.centery * self.scale - height / 2 - halo)
        for y, h, cut_y in rows:
            for x, w, cut_x in columns:
                self._add(Sprite(picture, (left + x, top + y, w, h), (cut_x, cut_y)))

    def wash(self, rect: FRect, colour: str) -> None:
        """A large flat colour, laid in tiles so that it needs no picture of its own size."""
        tile = shapes.box(_TILE, _TILE, 0, colour, None, 0)
        whole = Rect([self.pixels(side) for side in self.frame.rect_to_screen(rect)])
        self.sprites += (
            Sprite(tile, (x, y, min(_TILE, whole.right - x), min(_TILE, whole.bottom - y)))
            for x in range(whole.left, whole.right, _TILE)
            for y in range(whole.top, whole.bottom, _TILE)
        )

    def panel(
        self,
        rect: FRect,
        radius: float = theme.PANEL_RADIUS,
        *,
        solid: bool = True,
        fill: str = theme.PANEL,
        edge: str = theme.PANEL_EDGE,
    ) -> None:
        blur = self.pixels(12)
        self._stretch(rect.move(0, 6), lambda w, h: shapes.shadow(w, h, blur, 110), 2 * blur)
        self.box(rect, fill, radius, edge)
        self.panels.append(self.frame.rect_to_screen(rect))
        if solid:
            self.solid(rect)

    def focus_ring(self, key: Hashable, rect: FRect, radius: float = theme.RADIUS) -> None:
        if self.focus is not None and key == self.focus:
            self.box(rect.inflate(8, 8), None, radius + 4, theme.FOCUS, 2.5)

    def icon(self, path: str, centre: Point, colour: str, size: float = 20) -> None:
        self.picture(shapes.stroke(self.pixels(size), path, colour), centre)

    def suit(self, suit: Suit, centre: Point, size: float) -> None:
        colour = suit_colour(suit, self.settings.deck)
        self.picture(cards.suit(suit, self.pixels(size), colour), centre)

    def card(self, card: Card | None, pose: Pose, back: DeckBack | None = None) -> None:
        if card and self._telling:
            self.tell(Message("{card}", card=card), pose.bounds(), Role.IMAGE)
        if self._clip is not None and self.out_of_sight(pose.bounds()):
            return
        showing = cards.Showing(card, self.settings.deck, back, language=language_in_use())
        picture = cards.at_rest(showing, self.pixels(pose.height), round(pose.angle))
        self.picture(picture, pose.centre)

    def portrait(
        self,
        portrait: Portrait,
        centre: Point,
        size: float = 36,
        mood: Mood = Mood.CALM,
        gaze: Gaze = AHEAD,
    ) -> None:
        if not self.out_of_sight(around(centre, size, size)):
            self.picture(portraits.picture(portrait, mood, gaze, self.pixels(size)), centre)

    def line_height(self, style: Type) -> float:
        return self._size(style) * theme.LEADING / self.scale

    def text_width(self, words: Words, style: Type) -> float:
        return (text.width_of(self.rendered(words), style.face, self._size(style)) + 1) / self.scale

    def fits(self, words: Words, style: Type, width: float) -> bool:
        """Whether one line would show it whole."""
        return text.width_of(self.rendered(words), style.face, self._least(style)) <= self.pixels(
            width
        )

    def lines(self, words: Words, style: Type, width: float) -> tuple[str, ...]:
        return text.wrapped(self.rendered(words), style.face, self._size(style), self.pixels(width))

    def text(
        self,
        words: Words,
        rect: FRect,
        style: Type = theme.BODY,
        colour: str = theme.INK,
        align: Align = Align.LEFT,
        ending: int = 0,
    ) -> None:
        """One line, centred vertically. If it is too long it shrinks a little.

        If that is not enough it takes two lines where the `rect` is tall enough, or is set in
        small print, or is cut. A cut keeps the last `ending` letters, since names often differ
        only there.
        """
        words = self.rendered(words)
        self.tell(words, rect)
        if self.out_of_sight(rect):
            self.texts.append(words)
            return
        face, size, room = style.face, self._size(style), self.pixels(rect.w)
        if (width := text.width_of(words, face, size)) > room:
            least, tiny = self._least(style), min(size, self.pixels(theme.SMALL_PRINT))
            sizes = range(max(least, int(size * room / width)), least - 1, -1)
            size = text.largest([words], face, sizes, room)
            if not size and not ending and self._two_lines(words, rect, style, colour, align):
                return
            size = size or text.largest([words], face, range(least, tiny - 1, -1), room)
        self.texts.append(words)
        if width > room and not size:
            size, split = least, max(len(words) // 2 + 1, len(words) - ending)
            left = room - text.width_of(words[split:], face, size)
            words = text.shortened(words[:split], face, size, left) + words[split:]
        self._line(words, Type(face, size), rect, colour, align)

    def _two_lines(self, words: str, rect: FRect, style: Type, colour: str, align: Align) -> bool:
        """Return False, having drawn nothing, if they would not show it whole either."""
        most = min(
            self._size(style), self.pixels(min(rect.h / 2 / theme.CLOSE_LEADING, _TWO_LINES))
        )
        sizes = range(most, self.pixels(theme.SMALL_PRINT) - 1, -1)
        lines = text.halves(words, style.face, most) if sizes else ()
        if not (lines and (size := text.largest(lines, style.face, sizes, self.pixels(rect.w)))):
            return False
        step = size * theme.CLOSE_LEADING / self.scale
        for line, shift in zip(lines, (-step / 2, step / 2), strict=True):
            self.texts.append(line)
            self._line(line, Type(style.face, size), rect.move(0, shift), colour, align)
        return True

    def _line(self, words: str, style: Type, rect: FRect, colour: str, align: Align) -> None:
        """Here the size of the `style` is in pixels."""
        picture = text.line(words, style.face, int(style.size), colour)
        used = picture.get_width() / self.scale
        self.picture(picture, (rect.x + (rect.w - used) * align.value + used / 2, rect.centery))

    def out_of_sight(self, rect: FRect) -> bool:
        return self._clip is not None and not self._clip.colliderect(
            self.frame.rect_to_screen(rect)
        )

    def _least(self, style: Type) -> int:
        return min(self._size(style), self.pixels(max(style.size * _SMALLEST_SHRINK, 13)))

    def _size(self, style: Type) -> int:
        """Larger text is for reading; titles are large enough already."""
        larger = self.settings.text_size if style.size < theme.TITLE.size else 1
        return round(style.size * larger * self.scale)


@lru_cache(maxsize=256)
def _slices(
    length: int, end: int, middle: int, halo: int
) -> tuple[int, list[tuple[int, int, int]]]:
    """How long to draw a box, and each slice's place, length and place in that picture."""
    drawn, whole = min(length, 2 * end + middle), length + 2 * halo
    if drawn == length:
        return drawn, [(0, whole, 0)]
    end += halo
    between = [(at, min(middle, whole - end - at), end) for at in range(end, whole - end, middle)]
    return drawn, [(0, end, 0), *between, (whole - end, end, end + middle)]
