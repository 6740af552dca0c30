"""Scores: the pad that players fill in, and the referee's sheet."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from cardtable.referee.guidance import Guidance, ScoreSheet
from cardtable.referee.match import next_round
from cardtable.table.actions.seat_actions import ClearScores, WriteScore
from cardtable.table.model.seats import MAX_SCORE_ROWS, Seat
from cardtable.text import Message, Words, numeral, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.panels.shared import SharedPanel
from cardtable.ui.table.state.confirmation import confirm
from cardtable.ui.widgets.basics import Label, Name, Row, Rule, Widget
from cardtable.ui.widgets.controls import DONE, Button
from cardtable.ui.widgets.entry import NumberEntry

_FEWEST_ROWS = 3
_LABELS, _HALF_A_FIGURE = 44, 26
_GAP = 4
_TOTAL = Message("Total")
UNLOCK_FIRST = Message("Unlock the table to play again.")


def _figure(score: int | None) -> Words:
    return "–" if score is None else numeral(score)


class _Names(Widget):
    """The heads of the columns. If names are too long, they alternate between two lines."""

    seats: Sequence[Seat]
    corner: Words

    def height(self, sheet: Sheet, width: float) -> float:
        return 34 + self._lines(sheet, width) * sheet.line_height(theme.SMALL_BOLD)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        step, lines = (rect.w + _GAP) / len(self.seats), self._lines(sheet, rect.w)
        line = sheet.line_height(theme.SMALL_BOLD)
        sheet.text(self.corner, FRect(rect.x - 48, rect.y, 46, 32), theme.SMALL, theme.INK_SOFT)
        for n, seat in enumerate(self.seats):
            x = rect.x + (n + 0.5) * step - _GAP / 2
            sheet.portrait(seat.portrait, (x, rect.y + 16), 32)
            words = around((x, rect.y + 34 + (n % lines + 0.5) * line), step * lines - _GAP, line)
            name = seat_name(seat.name)
            words.w = min(words.w, sheet.text_width(name, theme.SMALL_BOLD))
            words.centerx = min(x, rect.right + 6 - words.w / 2)
            Name(name, theme.SMALL_BOLD, align=Align.CENTRE).place(sheet, words)

    def _lines(self, sheet: Sheet, width: float) -> int:
        column = width / len(self.seats) - _GAP
        return (
            1
            if all(sheet.fits(seat_name(s.name), theme.SMALL_BOLD, column) for s in self.seats)
            else 2
        )


class _Row(Row):
    """A long `label` runs on towards the first figure."""

    label: Words = ""

    def place(self, sheet: Sheet, rect: FRect) -> None:
        column = (rect.w - _LABELS) / max(1, len(self.children) - 1)
        room = FRect(rect.topleft, (_LABELS + max(0, column / 2 - _HALF_A_FIGURE), rect.h))
        Label(self.label, theme.SMALL, theme.INK_SOFT, most=1).place(sheet, room)
        super().place(sheet, rect)


def _row(label: Words, cells: Sequence[Widget]) -> Widget:
    return _Row([Label(""), *cells], (_LABELS,), _GAP, label)


def _figures(label: Words, scores: Iterable[int | None]) -> Widget:
    return _row(label, [Label(_figure(n), align=Align.CENTRE) for n in scores])


def names_row(seats: Sequence[Seat], *, by_hands: bool = False) -> Widget:
    corner = Message("Hand", context="a deal of poker") if by_hands else Message("Round")
    return _row("", [_Names(seats, corner)])


def _totals(totals: Sequence[int | None], label: Words = _TOTAL) -> list[Widget]:
    cells = [
        Label(_figure(n), theme.LARGE_BOLD, theme.ACCENT, Align.CENTRE, most=1) for n in totals
    ]
    return [Rule(), _row(label, cells)]


def round_rows(sheet: ScoreSheet) -> list[Widget]:
    rows = [_figures(str(number), row) for number, row in enumerate(sheet.rows, start=1)]
    return [*rows, _figures(Message("Bonus"), sheet.bonuses)] if sheet.bonuses else rows


def _running(guidance: Guidance) -> dict[int, int]:
    """Each seat's score as the bar has it, in a game whose scores change during a round."""
    board = guidance.scoreboard
    return {seat: side.score for side in board.sides for seat in side.seats if board.on_plates}


def total_rows(guidance: Guidance, seats: Sequence[Seat]) -> list[Widget]:
    running = _running(guidance)
    rows = _totals(guidance.sheet.totals) if guidance.sheet.rows or not running else []
    if running:
        rows += _totals([running.get(seat.id) for seat in seats], Message("Now"))
    if carried := guidance.carried:
        rows.append(_figures(carried.label, (carried.counts.get(seat.id) for seat in seats)))
    return rows


class _Columns(SharedPanel):
    """A panel with a column for each seat."""

    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        super().__init__(controller)
        self.width = max(460, 100 + 104 * len(controller.view.seats))


class ScorePad(_Columns):
    def __init__(self, controller: TableController) -> None:
        super().__init__(controller)
        seat = min(controller.view.seats, key=lambda seat: len(seat.scores))
        self.focus = seat.id, len(seat.scores)
        self.dims = not controller.layout.showing_all  # Those are the cards being added up.

    def title(self) -> Words:
        return Message("Score pad")

    @property
    def sides(self) -> dict[Edge, list[Seat]]:
        """It is for one person to write on, and needs all the room."""
        return {self._controller.edge: []}

    def body(self) -> Sequence[Widget]:
        seats = self._controller.view.seats
        used = max(len(seat.scores) for seat in seats)
        rows = range(min(MAX_SCORE_ROWS, max(_FEWEST_ROWS, used + 1)))
        return [
            names_row(seats),
            *(_row(str(n + 1), [self._cell(s, n) for s in seats]) for n in rows),
        ]

    def footer(self) -> Sequence[Widget]:
        seats = self._controller.view.seats
        written = any(s.scores for s in seats) and not self._controller.session.options.locked
        clear = self._clear if written else None
        totals = _totals([seat.total for seat in seats])
        return [
            *totals,
            Row([Button(Message("Clear the pad"), clear), Button(DONE, self.close, primary=True)]),
        ]

    def _clear(self) -> None:
        clear, loss = (
            partial(self._controller.act, ClearScores()),
            Message("Every score on it will go."),
        )
        confirm(self.stage, self._controller.session.options, Message("Clear the pad"), loss, clear)

    @property
    def takes_text(self) -> bool:
        return isinstance(self.focus, tuple)

    def type(self, text: str) -> None:
        """A digit typed at the pad starts filling in the cell in focus."""
        number = text == "-" or text.isdecimal()
        if number and self.takes_text and (cell := self.control(self.focus)):
            cell.press()
            self.stage.top.type(text)

    def _cell(self, seat: Seat, row: int) -> Widget:
        score = seat.scores[row] if row < len(seat.scores) else None
        text = "" if score is None else str(score)
        shown = "·" if score is None else numeral(score)

        def write(typed: str) -> None:
            self._controller.act(WriteScore(seat.id, row, int(typed) if typed.strip("-") else None))
            seats = self._controller.layout.seats
            down, across = divmod(seats.index(seat.id) + 1, len(seats))
            self.focus = seats[across], row + down

        def ask() -> None:
            title = Message("{Who}, row {number}", who=seat.name, number=row + 1)
            entry = NumberEntry(self.stage, title, text, write, self.edge)
            entry.dims = self.dims
            self.stage.open(entry)

        if self._controller.session.options.locked:
            return Label(shown, theme.LABEL, align=Align.CENTRE, most=1)
        return Button(shown, ask, key=(seat.id, row))


class MatchSheet(_Columns):
    def __init__(self, controller: TableController, review: ReviewOpener) -> None:
        super().__init__(controller)
        self._review, self.focus = review, "onward"

    def gist(self, seat: Seat) -> Words:
        guidance, seats = self._controller.guidance, self._controller.layout.seats
        if guidance is None:
            return ""
        score = _running(guidance).get(seat.id, guidance.sheet.totals[seats.index(seat.id)])
        return Message("{score} in all", score=_figure(score))

    def title(self) -> Words:
        return (
            self._controller.guidance.sheet.title
            if self._controller.guidance
            else Message("Scores")
        )

    def body(self) -> Sequence[Widget]:
        if self._controller.guidance is None:
            return ()
        sheet = self._controller.guidance.sheet
        now = self._controller.session.snapshot
        waiting = Label(next_round.summary(now.referee, now.table), colour=theme.ACCENT)
        names = names_row(self._controller.view.seats, by_hands=self._controller.guidance.by_hands)
        return [Label(sheet.goal, colour=theme.INK_SOFT), waiting, names, *round_rows(sheet)]

    def footer(self) -> Sequence[Widget]:
        guidance = self._controller.guidance
        if guidance is None:
            return ()
        label = next((offer.label for offer in guidance.buttons if guidance.result), DONE)
        barred = guidance.result and not guidance.buttons
        more = extras(self._controller, self._review)
        onward = Button(label, self._onward, primary=True, key="onward")
        return [
            *total_rows(guidance, self._controller.view.seats),
            Label(UNLOCK_FIRST if barred else "", colour=theme.INK_SOFT),
            Row([*more, onward], [140 if self._review.way_back else 112] * len(more)),
        ]

    def _onward(self) -> None:
        self.close()
        if (guidance := self._controller.guidance) and guidance.result and guidance.buttons:
            self._controller.act(guidance.result.onward.request)


def extras(
    controller: TableController, review: ReviewOpener, *, players: bool = True
) -> list[Button]:
    """The buttons beside the way onward. People come and go between rounds, so one is for that."""
    # Kept out of launch.
    from cardtable.ui.table.panels.players import PlayersPanel, may_change_players

    back = review.way_back
    more = (
        [Button(Message("Review this try") if back else Message("Review"), review.open)]
        if review.allowed
        else []
    )
    if back:
        more.append(Button(back.label, back.choose))
    elif players and may_change_players(controller):
        more.append(
            Button(Message("Players…"), lambda: controller.stage.open(PlayersPanel(controller)))
        )
    return more
