"""The rows of a result: each side's players, the cards that counted, and its score."""

from itertools import accumulate

from msgspec import Struct
from pygame import FRect

from cardtable.art import ASPECT
from cardtable.engine.presentation import Shown
from cardtable.portraits import Mood
from cardtable.referee.guidance import Result
from cardtable.referee.standings import Standings, Tally
from cardtable.table.model.seats import Seat
from cardtable.table.model.views import View
from cardtable.text import Message, numeral, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Pose
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.result import score
from cardtable.ui.table.result.ledger import Ledger
from cardtable.ui.widgets.basics import Column, Label, Name, Widget

SHORTEST, TALLEST = 40, 96
_INSET, _GAP = 10, 12
_SMALLEST_CARD = 58
# In card widths: the least that shows an index, and the step to the next group.
_INDEX, _APART = 0.25, 1.12
# The widths of a score in words and of a name, and the least for a ledger.
_VERDICT, _NAME, _LEDGER = 130, 92, 190
# So many cards may have the ledger beside them, and are then this wide.
_FEW, _COUNTED = 5, 150


class Side(Struct, frozen=True):
    """One seat or a partnership, with a line for each hand that it showed."""

    lines: tuple[tuple[Seat, Shown], ...]
    tally: Tally | None
    won: bool

    @property
    def total(self) -> int:
        """In a game with no match, the cards shown are what was won."""
        return self.tally.after if self.tally else len(self.lines[0][1].cards)


def sides_of(result: Result, view: View) -> list[Side]:
    """In the game's order or, at the end of a match, from first place to last."""
    standings, seats = result.standings, {seat.id: seat for seat in view.seats}
    tallies = {seat: tally for tally in standings.tallies for seat in tally.seats}
    shown = {hand.seat for hand in result.hands}
    grouped: dict[Tally | int, list[tuple[Seat, Shown]]] = {}
    for hand in (*result.hands, *(Shown(s, (), "", False) for s in tallies if s not in shown)):
        if hand.seat in seats:
            grouped.setdefault(tallies.get(hand.seat, hand.seat), []).append(
                (seats[hand.seat], hand)
            )
    sides = [
        Side(tuple(lines), tallies.get(lines[0][0].id), lines[0][0].id in standings.winners)
        for lines in grouped.values()
    ]
    if standings.final:
        sign = 1 if standings.lowest_wins else -1
        sides.sort(key=lambda side: (not side.won, sign * side.total))
    return sides


class SideRow(Widget):
    """Each line is at least `tall`, and a winner's row is `lit`.

    The score moves while the rest is still, so it is only added to the `scores`, and not drawn.
    """

    side: Side
    standings: Standings
    lit: str
    tall: float
    scores: list[score.Score]
    # Whether any side has a ledger. All of the rows then make room for one.
    itemised: bool

    def height(self, sheet: Sheet, width: float) -> float:
        named, middle = self._widths(width)
        lines = sum(self._line_height(sheet, *line, named) for line in self.side.lines)
        if beside := self._beside(middle):
            return max(lines, self._ledger.height(sheet, beside) + 8)
        return lines + self._below(sheet, named + middle)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        side, (named, middle) = self.side, self._widths(rect.w)
        sheet.box(rect, self.lit if side.won else None, edge=None if side.won else self.lit)
        heights = [self._line_height(sheet, *line, named) for line in side.lines]
        whole, beside = named + _GAP + middle, self._beside(middle)
        below = 0 if beside else self._below(sheet, whole - _GAP)
        left, y = rect.x + _INSET, rect.centery - (sum(heights) + below) / 2
        for (seat, hand), height in zip(side.lines, heights, strict=True):
            line = FRect(left, y, whole - (beside and beside + _GAP), height)
            self._place_line(sheet, seat, hand, line, named)
            y += height
        right = left + whole
        ledger = FRect(right - beside, rect.y, beside, rect.h)
        self._ledger.place(sheet, ledger if beside else FRect(left, y, whole - _GAP, below - 4))
        end = FRect(right, rect.y, rect.right - _INSET - right, rect.h)
        if side.tally:
            self.scores.append(score.Score(side.tally, self.standings, end, middle))
            change = score.plus(side.tally.after - side.tally.before)
            total = numeral(side.tally.after)
            sheet.tell(Message("{change} Total: {total}", change=f"{change}.", total=total), end)
        elif self._sum_is_the_score:
            ink = theme.ACCENT if side.won else theme.INK
            sheet.text(side.lines[0][1].sum, end, theme.FIGURE, ink, Align.RIGHT)

    @property
    def _face(self) -> float:
        return min(52, self.tall - 8)

    @property
    def _mood(self) -> Mood:
        if self.side.won:
            return Mood.PLEASED
        return Mood.SAD if self.standings.final and self.standings.winners else Mood.CALM

    @property
    def _sum_is_the_score(self) -> bool:
        """So it is in a game that has no match, such as Go Fish."""
        return self.standings.final and not self.standings.tallies

    def _widths(self, width: float) -> tuple[float, float]:
        """For the names, and for what was counted."""
        end = score.WIDTH if self.side.tally else _VERDICT * self._sum_is_the_score
        room = width - 2 * _INSET - _GAP - end
        if self.itemised and self._most_cards:
            share = 0.24
        else:
            share = 0.45 if self.itemised or self.tall < 56 else 0.38
        named = max(room * share, self._face + theme.GAP + _NAME)
        return named, room - named

    def _name(self, seat: Seat, hand: Shown) -> Widget:
        ink = theme.ACCENT if self.side.won else theme.INK
        words = "" if self._sum_is_the_score else hand.sum
        name = Name(seat_name(seat.name), theme.LABEL, ink)
        return Column([name, Label(words, theme.SMALL, theme.INK_SOFT)], -2)

    @property
    def _ledger(self) -> Ledger:
        return Ledger([item for _, hand in self.side.lines for item in hand.scored], self.tall > 50)

    @property
    def _most_cards(self) -> int:
        return max(len(hand.cards) for _, hand in self.side.lines)

    def _beside(self, middle: float) -> float:
        """The width of the ledger, if there is room for it beside the cards."""
        width = middle - (_COUNTED + _GAP) * bool(self._most_cards)
        fits = self._most_cards <= _FEW and width >= _LEDGER
        return width if fits and self._ledger.items else 0

    def _below(self, sheet: Sheet, width: float) -> float:
        """The height of the ledger, when it goes under the cards."""
        return self._ledger.height(sheet, width) + 8 if self._ledger.items else 0

    def _line_height(self, sheet: Sheet, seat: Seat, hand: Shown, named: float) -> float:
        name = self._name(seat, hand).height(sheet, named - self._face - theme.GAP)
        return max(self.tall, name + 2)

    def _place_line(self, sheet: Sheet, seat: Seat, hand: Shown, rect: FRect, named: float) -> None:
        face, beside = self._face, self._face + theme.GAP
        sheet.portrait(seat.portrait, (rect.x + face / 2, rect.centery), face, self._mood)
        self._name(seat, hand).place(sheet, FRect(rect.x + beside, rect.y, named - beside, rect.h))
        cards = FRect(rect.x + named + _GAP, rect.y, rect.w - named - _GAP, rect.h)
        if hand.cards:
            _place_cards(sheet, hand, cards, max(_SMALLEST_CARD, self.tall - 10))


def _place_cards(sheet: Sheet, hand: Shown, rect: FRect, size: float) -> None:
    """In a short row only their tops show, as from a pocket, so that they can still be read."""
    starts = list(accumulate(hand.groups[:-1]))
    steps = len(hand.cards) - 1 - len(starts)
    whole = 1 + _APART * len(starts)
    size = min(size, max(36, rect.w / (whole + _INDEX * steps) / ASPECT))
    width = size * ASPECT
    step = min(width * (0.36 if starts else 0.62), (rect.w - width * whole) / max(1, steps))
    x, y = rect.x + width / 2, max(rect.centery, rect.y + 5 + size / 2)
    with sheet.clipped(FRect(rect.x - 8, rect.y, rect.w + 16, rect.h - 1)):
        for index, card in enumerate(hand.cards, 1):
            sheet.card(card, Pose(x, y, 0, size))
            x += width * _APART if index in starts else step
