"""A side's score: the round's points fly to its total, which then counts up."""

from msgspec import Struct
from pygame import FRect

from cardtable.referee.standings import Standings, Tally
from cardtable.text import Message, Words, numeral
from cardtable.ui import theme
from cardtable.ui.geometry import around, clamp
from cardtable.ui.sheet import Align, Sheet

WIDTH = 156
FLIES, COUNTS = 0.6, 0.7
_TOTAL = 76
_GAIN = theme.Type(theme.Typeface.BOLD, 19)
_MOST_PIPS = 7
_TRACK = "#ffffff26"


def plus(points: int) -> Words:
    return numeral(points, "+," if points else ",")


class Score(Struct, frozen=True):
    """The points set out from `flight` to the left of its `rect`."""

    tally: Tally
    standings: Standings
    rect: FRect
    flight: float

    def place(self, sheet: Sheet, elapsed: float) -> None:
        """`elapsed` is the time since they set out."""
        tally, standings, rect = self.tally, self.standings, self.rect
        counted = clamp((elapsed - FLIES) / COUNTS, 0, 1)
        total = tally.before + (tally.after - tally.before) * counted
        won = standings.final and counted == 1 and tally.seats[0] in standings.winners
        style = theme.Type(theme.Typeface.BOLD, clamp(rect.h * 0.6, theme.TITLE.size, 36))
        style = self._fitted(sheet, style)
        figure = around((rect.right - _TOTAL / 2, rect.centery), _TOTAL, style.size)
        figure.y -= 5 if standings.target else 0
        ink = theme.ACCENT if won else theme.INK
        sheet.text(numeral(round(total)), figure, style, ink, Align.CENTRE)
        if standings.target:
            track = FRect(figure.x, figure.bottom + 1, _TOTAL, 7)
            self._place_progress(sheet, track, total, standings.target)
        if elapsed > 0:
            self._place_gains(sheet, FRect(rect.x, rect.y, rect.w - _TOTAL - 6, rect.h), elapsed)

    def _fitted(self, sheet: Sheet, style: theme.Type) -> theme.Type:
        """All the totals are of one size, at which the longest fits."""
        totals = (n for each in self.standings.tallies for n in (each.before, each.after))
        widest = max(sheet.text_width(numeral(total), style) for total in totals)
        return style._replace(size=style.size * min(1, _TOTAL / widest))

    def _place_progress(self, sheet: Sheet, track: FRect, total: float, target: int) -> None:
        fill = theme.WARNING if self.standings.lowest_wins else theme.ACCENT
        if target <= _MOST_PIPS:
            step = min(15, track.w / target)
            for n in range(target):
                pip = around((track.centerx + (n - (target - 1) / 2) * step, track.centery), 9, 9)
                sheet.box(pip, fill if n < round(total) else _TRACK, 5)
            return
        sheet.box(track, _TRACK, 4)
        if total > 0:
            with sheet.clipped(FRect(track.topleft, (track.w * total / target, track.h))):
                sheet.box(track, fill, 4)

    def _place_gains(self, sheet: Sheet, rect: FRect, elapsed: float) -> None:
        tally = self.tally
        left = (1 - clamp(elapsed / FLIES, 0, 1)) ** 2
        x, y = rect.centerx - self.flight * left, rect.centery
        if tally.gain:
            style = _GAIN._replace(size=_GAIN.size / sheet.settings.text_size)
            good = (tally.gain > 0) != self.standings.lowest_wins
            words = plus(tally.gain)
            wide = min(rect.w, sheet.text_width(words, style) + 20)
            chip = around((x, y - 11 * bool(tally.bonus)), wide, 28)
            sheet.box(chip, theme.GRANTED if good else theme.WARNING, 14)
            sheet.text(words, chip, style, theme.INK_ON_ACCENT, Align.CENTRE)
        if tally.bonus:
            style = theme.SMALL_BOLD._replace(size=13 / sheet.settings.text_size)
            bonus = Message("{points} bonus", points=plus(tally.bonus))
            line = around((x, y + 15 * bool(tally.gain)), rect.w + 10, 18)
            sheet.text(bonus, line, style, theme.GRANTED, Align.CENTRE)
