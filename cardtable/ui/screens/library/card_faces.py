"""The buttons that stand for a rank or for one card, wearing the marks that the rules give them."""

from collections.abc import Mapping

from pygame import FRect

from cardtable.cards import Card, Rank
from cardtable.text import corner
from cardtable.ui import theme
from cardtable.ui.geometry import Pose, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.choices import MARK, Choice, place_mark

_CORNER = 6
_PIP = 11
_JESTERS_CAP = (
    "M6.5 19.5h11M6.5 16.5h11M6.5 16.5Q6.5 11 3 10Q8 8 10 12Q10 7 12 4.5Q14 7 14 12Q16 8 21 10"
    "Q17.5 11 17.5 16.5M2.5 12.5v.1M21.5 12.5v.1"
)


class RankFace(Choice, kw_only=True):
    """`marks` has those of each card of the rank. One that only some wear has their suits below."""

    marks: Mapping[Card, tuple[str, ...]]
    in_pack: bool
    radius: float = _CORNER + 3
    fill: str = theme.PANEL

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        if self.on:
            sheet.box(rect, theme.ACCENT, self.radius)
        face, card = rect.inflate(-6, -6), next(iter(self.marks))
        size = face.h / 68
        if self.in_pack:
            paper = theme.CARD_CHOSEN if self.on or sheet.hot(self.key) else theme.PAPER
            sheet.box(face, paper, _CORNER)
        else:
            sheet.box(face, theme.SUNKEN, _CORNER, theme.PANEL_EDGE)
        ink = theme.INK_ON_ACCENT if self.in_pack else theme.INK_OFF
        top = FRect(face.x + 1, face.y, face.w - 2, 28 * size)
        if card.rank is Rank.JOKER:
            sheet.icon(_JESTERS_CAP, top.center, ink, 28 * size)
        else:
            index = theme.Type(theme.Typeface.SERIF, max(theme.TITLE.size, 26 * size))
            sheet.text(corner(card.rank), top, index, ink, Align.CENTRE)
        self._place_marks(sheet, face, size)

    def _place_marks(self, sheet: Sheet, face: FRect, size: float) -> None:
        worn = list(dict.fromkeys(mark for marks in self.marks.values() for mark in marks))
        step = (face.w - 2) / max(1, len(worn))
        disc = max(16, min((MARK + 1) * size, step))
        step = min(step, (face.w - 2 - disc) / max(1, len(worn) - 1))
        for number, mark in enumerate(worn):
            x = face.centerx + (number - (len(worn) - 1) / 2) * step
            place_mark(sheet, mark, (x, face.y + 44 * size), disc)
            suits = [card.suit for card, marks in self.marks.items() if mark in marks]
            pip = min(_PIP * size, disc * 1.3 / len(suits))
            for place, suit in enumerate(suits if len(suits) < len(self.marks) else ()):
                across = (place - (len(suits) - 1) / 2) * pip
                sheet.suit(suit, (x + across, face.y + 62 * size), pip)


class SuitFace(Choice, kw_only=True):
    """One card of the chosen rank, and the `marks` that set it apart from the rest."""

    card: Card
    marks: tuple[str, ...]

    def width(self, sheet: Sheet) -> float:
        return 62

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        self._outline(sheet, rect)
        middle = rect.centerx - 11 * bool(self.marks), rect.centery
        if self.card.rank is Rank.JOKER:
            sheet.card(self.card, Pose(*middle, 0, 34))
        else:
            sheet.box(around(middle, 25, 34), theme.PAPER, 4)
            sheet.suit(self.card.suit, middle, 18)
        for number, mark in enumerate(self.marks):
            down = (number - (len(self.marks) - 1) / 2) * 22 / len(self.marks) * 1.4
            place_mark(sheet, mark, (middle[0] + 24, rect.centery + down), 20)
