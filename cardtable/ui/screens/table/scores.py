"""Scores: the pad that players fill in, the referee's sheet, and the end of a round."""

from collections.abc import Sequence
from functools import partial

from cardtable.referee.guidance import Result
from cardtable.table.seats import MAX_SCORE_ROWS, Seat
from cardtable.table.setting import ClearScores, WriteScore
from cardtable.ui import theme
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.widgets.basics import Cards, Column, Row, Rule, SeatDisc, Text, Widget
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.entry import NumberEntry
from cardtable.ui.widgets.panel import Panel
from cardtable.ui.widgets.sheet import Align

_FEWEST_ROWS = 3


class _Columns(Panel):
    """A panel with a column for each seat."""

    def __init__(self, controller: TableController) -> None:
        super().__init__(controller.stage)
        self._controller = controller
        self.width = max(460, 100 + 104 * len(controller.view.seats))

    def _row(self, label: str, cells: Sequence[Widget]) -> Widget:
        return Row([Text(label, theme.SMALL, theme.INK_SOFT, most=1), *cells], (44,), 4)

    def _names(self) -> Widget:
        def name(seat: Seat) -> Widget:
            return Column(
                [
                    SeatDisc(seat.number),
                    Text(seat.name, theme.SMALL_BOLD, align=Align.CENTRE, most=1),
                ],
                2,
            )

        return self._row("Round", [name(seat) for seat in self._controller.view.seats])

    def _totals(self, totals: Sequence[int]) -> list[Widget]:
        cells = [Text(str(n), theme.LARGE_BOLD, theme.ACCENT, Align.CENTRE, most=1) for n in totals]
        return [Rule(), self._row("Total", cells)]


class ScorePad(_Columns):
    def __init__(self, controller: TableController) -> None:
        super().__init__(controller)
        seat = min(controller.view.seats, key=lambda seat: len(seat.scores))
        self.focus = seat.id, len(seat.scores)

    def title(self) -> str:
        return "Score pad"

    def body(self) -> Sequence[Widget]:
        seats = self._controller.view.seats
        used = max(len(seat.scores) for seat in seats)
        rows = range(min(MAX_SCORE_ROWS, max(_FEWEST_ROWS, used + 1)))
        return [
            self._names(),
            *(self._row(str(n + 1), [self._cell(s, n) for s in seats]) for n in rows),
        ]

    def footer(self) -> Sequence[Widget]:
        seats = self._controller.view.seats
        clear = (
            partial(self._controller.act, ClearScores()) if any(s.scores for s in seats) else None
        )
        totals = self._totals([seat.total for seat in seats])
        return [
            *totals,
            Row([Button("Clear the pad", clear), Button("Done", self.close, primary=True)]),
        ]

    def type(self, text: str) -> None:
        """A digit typed at the pad starts filling in the cell in focus."""
        if (
            text in tuple("-0123456789")
            and (cell := self.control(self.focus))
            and isinstance(cell.key, tuple)
        ):
            cell.press()
            self.stage.top.type(text)

    def _cell(self, seat: Seat, row: int) -> Widget:
        score = seat.scores[row] if row < len(seat.scores) else None
        text = "" if score is None else str(score)

        def write(typed: str) -> None:
            self._controller.act(WriteScore(seat.id, row, int(typed) if typed.strip("-") else None))
            seats = self._controller.layout.seats
            down, across = divmod(seats.index(seat.id) + 1, len(seats))
            self.focus = seats[across], row + down

        entry = partial(
            NumberEntry, self.stage, f"{seat.name}, row {row + 1}", text, write, self.edge
        )
        return Button(text or "·", lambda: self.stage.open(entry()), key=(seat.id, row))


class MatchSheet(_Columns):
    def __init__(self, controller: TableController) -> None:
        super().__init__(controller)
        self.focus = "onward"

    def title(self) -> str:
        return self._controller.guidance.sheet.title if self._controller.guidance else "Scores"

    def body(self) -> Sequence[Widget]:
        if self._controller.guidance is None:
            return ()
        sheet = self._controller.guidance.sheet
        rows = [
            self._row(str(number), [Text(str(n), align=Align.CENTRE) for n in row])
            for number, row in enumerate(sheet.rows, start=1)
        ]
        return [Text(sheet.goal, colour=theme.INK_SOFT), self._names(), *rows]

    def footer(self) -> Sequence[Widget]:
        guidance = self._controller.guidance
        if guidance is None:
            return ()
        label = guidance.result.onward.label if guidance.result else "Done"
        return [
            *self._totals(guidance.sheet.totals),
            Button(label, self._onward, primary=True, key="onward"),
        ]

    def _onward(self) -> None:
        self.close()
        if (guidance := self._controller.guidance) and guidance.result:
            self._controller.act(guidance.result.onward.request)


class ResultPanel(Panel):
    """The hands laid open, and how each is counted."""

    width = 620
    closes_outside = False

    def __init__(self, controller: TableController, result: Result) -> None:
        super().__init__(controller.stage)
        self._controller, self._result = controller, result
        self.focus = "onward"

    def title(self) -> str:
        return self._result.title

    def body(self) -> Sequence[Widget]:
        rows: list[Widget] = [Text(self._result.detail, colour=theme.INK_SOFT)]
        size = 100 if len(self._result.hands) <= 4 else 60
        for hand in self._result.hands:
            if seat := self._controller.view.seat(hand.seat):
                name = Text(seat.name, theme.LABEL, theme.ACCENT if hand.won else theme.INK, most=1)
                words = Column([name, Text(hand.sum, theme.SMALL, theme.INK_SOFT)], 0)
                rows += (
                    Rule(),
                    Row([SeatDisc(seat.number), words, Cards(hand.cards, size)], (36, 200)),
                )
        return rows

    def footer(self) -> Sequence[Widget]:
        label = "See the scores" if self._result.scored else self._result.onward.label
        return [Button(label, self._onward, primary=True, key="onward")]

    def _onward(self) -> None:
        self.close()
        if self._result.scored:
            self.stage.open(MatchSheet(self._controller))
        else:
            self._controller.act(self._result.onward.request)
