"""Choosing a face: a head with a skin and a hair colour for a person, an animal for a computer."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import FRect

from cardtable.portraits import CHARACTERS, HAIRS, HEADS, NOBODY, SKINS, Features, Mood, Portrait
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, around
from cardtable.ui.sheet import Align, Control, Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Avatar, Column, Label, Row, Widget, grid
from cardtable.ui.widgets.controls import DONE, Button
from cardtable.ui.widgets.panel import Panel

_PENCIL = "M5 19l1-4.5L16 4.5l3.5 3.5L9.5 18z"
_VEIL = f"{theme.PANEL}b8"
_PREVIEW, _HEAD, _ANIMAL, _SWATCH = 112, 64, 104, 34


class FaceButton(Button):
    """A face that opens the picker, as its pencil shows."""

    portrait: Portrait = NOBODY
    fill: str = theme.PANEL
    radius: float = theme.TOUCH / 2

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        size = min(rect.size)
        sheet.portrait(self.portrait, rect.center, size)
        if self.press:
            corner = rect.centerx - size * 0.36, rect.centery + size * 0.36
            sheet.box(around(corner, 18, 18), theme.PAPER, 9, theme.PANEL, 1.5)
            sheet.icon(_PENCIL, corner, theme.INK_ON_ACCENT, 12)


class Swatch(Button):
    """A round sample of a colour."""

    colour: str = theme.PAPER
    chosen: bool = False
    fill: str = theme.PANEL
    radius: float = theme.TOUCH / 2

    def describe(self, control: Control) -> None:
        control.on = self.chosen

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        sheet.box(around(rect.center, _SWATCH, _SWATCH), self.colour, _SWATCH, theme.INK_OFF)
        if self.chosen:
            sheet.box(around(rect.center, 44, 44), None, 22, theme.ACCENT, 2.5)


class _Choice(Button):
    """A face to choose, over its name if it is `named`. One that cannot be had is dimmed."""

    portrait: Portrait = NOBODY
    chosen: bool = False
    named: bool = False
    fill: str = theme.PANEL

    def describe(self, control: Control) -> None:
        control.on = self.chosen

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        caption = FRect(rect.x, rect.bottom - 28, rect.w, 26)
        room = FRect(rect.topleft, (rect.w, rect.h - caption.h * self.named))
        size = min(room.size) - 8
        if self.chosen:
            sheet.box(around(room.center, size + 8, size + 8), None, size, theme.ACCENT, 2.5)
        mood = Mood.PLEASED if self.chosen and self.named else Mood.CALM
        sheet.portrait(self.portrait, room.center, size, mood)
        if self.press is None:
            sheet.box(room, _VEIL)
        if self.named:
            sheet.text(self.label, caption, theme.LABEL, ink, Align.CENTRE)


class FacePicker(Panel):
    """Calls `choose` as it closes, if the face has changed. Animals that are `taken` are dimmed."""

    width = 620

    def __init__(
        self,
        stage: Stage,
        portrait: Portrait,
        choose: Callable[[str], object],
        taken: Collection[str] = (),
        edge: Edge = Edge.BOTTOM,
    ) -> None:
        super().__init__(stage, edge)
        self._first, self._portrait = portrait, portrait
        self._choose, self._taken = choose, taken
        self._features = Features.read(portrait.face)
        self.focus = ("face", self._features.head if self._features else portrait.face)

    def title(self) -> Words:
        return Message("Choose a face") if self._features else Message("Choose a character")

    def header(self) -> Sequence[Widget]:
        if (now := self._features) is None:
            return ()
        skins = [
            self._swatch(Message("Skin {number}", number=n + 1), colour, now._replace(skin=n))
            for n, colour in enumerate(SKINS)
        ]
        hairs = [
            self._swatch(Message("Hair {number}", number=n + 1), colour, now._replace(hair=n))
            for n, colour in enumerate(HAIRS)
        ]
        colours = Column([_swatches(Message("Skin"), skins), _swatches(Message("Hair"), hairs)])
        return [Row([Avatar(self._portrait, _PREVIEW), colours], (_PREVIEW,), 24)]

    def body(self) -> Sequence[Widget]:
        if (now := self._features) is None:
            return [grid([*map(self._animal, CHARACTERS)], 5)]
        heads = [
            _Choice(
                Message("Face {number}", number=n),
                partial(self._try, features := now._replace(head=head)),
                key=("face", head),
                tall=_HEAD,
                portrait=self._portrait._replace(face=features.face),
                chosen=head == now.head,
            )
            for n, head in enumerate(HEADS, 1)
        ]
        return [grid(heads, 8)]

    def footer(self) -> Sequence[Widget]:
        return [Button(DONE, self.close, primary=True)] if self._features else ()

    def close(self) -> None:
        super().close()
        if self._portrait != self._first:
            self._choose(self._portrait.face)

    def _swatch(self, label: Words, colour: str, features: Features) -> Widget:
        chosen = features == self._features
        return Swatch(label, partial(self._try, features), colour=colour, chosen=chosen)

    def _animal(self, face: str) -> Widget:
        chosen = face == self._portrait.face
        return _Choice(
            CHARACTERS[face],
            partial(self._take, face) if chosen or face not in self._taken else None,
            key=("face", face),
            tall=_ANIMAL + 26,
            portrait=self._portrait._replace(face=face),
            chosen=chosen,
            named=True,
        )

    def _try(self, features: Features) -> None:
        self._features, self._portrait = features, self._portrait._replace(face=features.face)

    def _take(self, animal: str) -> None:
        self._portrait = self._portrait._replace(face=animal)
        self.close()


def _swatches(name: Words, swatches: Sequence[Widget]) -> Row:
    return Row([Label(name, theme.LABEL, theme.INK_SOFT), *swatches], (0, *[48] * len(swatches)))
