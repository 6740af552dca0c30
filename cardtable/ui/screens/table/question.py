"""Asks a question, leaving the table and the open hand in view."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from cardtable.engine.moves import Answer, Question
from cardtable.table.views import View
from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.scene.layout import Layout
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Text, Widget, grid
from cardtable.ui.widgets.controls import Button, SeatButton, SuitButton
from cardtable.ui.widgets.panel import Panel


class QuestionPanel(Panel):
    dims = False
    closes_outside = False
    width = 480

    def __init__(
        self,
        stage: Stage,
        layout: Layout,
        view: View,
        question: Question,
        reply: Callable[[str], object],
        seat: int | None,
    ) -> None:
        super().__init__(stage, layout.edge_of(seat))
        self._view, self._question, self._reply = view, question, reply
        self._flat = layout.flat
        self._clearance: float = (
            theme.MARGIN if layout.open is None and not layout.flat else layout.hand_card * 1.02
        )
        self.focus = question.answers[0].key

    def title(self) -> str:
        return self._question.text

    def body(self) -> Sequence[Widget]:
        answers = self._question.answers
        columns = len(answers) if answers[0].suit else min(2, len(answers))
        buttons = grid([self._button(answer) for answer in answers], columns)
        return [Text(self._question.detail, colour=theme.INK_SOFT), buttons]

    def position(self, rect: FRect, room: FRect) -> None:
        rect.midbottom = room.centerx, room.bottom + theme.MARGIN - self._clearance
        rect.clamp_ip(room)

    def leaves_free(self, at: Point) -> bool:
        """Lying flat, players can still peek, and whoever is asked may well need to."""
        return self._flat and not self.covers(at)

    def _button(self, answer: Answer) -> Button:
        press = partial(self._answer, answer.key)
        if answer.suit:
            return SuitButton(answer.label, press, key=answer.key, suit=answer.suit)
        if seat := self._view.seat(answer.seat):
            return SeatButton(answer.label, press, key=answer.key, number=seat.number)
        return Button(answer.label, press, primary=True, key=answer.key)

    def _answer(self, key: str) -> None:
        self.close()
        self._reply(key)


class Questions:
    """The question being asked. It ends with its subject: when it no longer `stands`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._open: tuple[QuestionPanel, Callable[[], bool]] | None = None

    def ask(
        self,
        layout: Layout,
        view: View,
        question: Question,
        reply: Callable[[str], object],
        seat: int | None,
        stands: Callable[[], bool],
    ) -> None:
        self._open = QuestionPanel(self._stage, layout, view, question, reply, seat), stands
        self._stage.open(self._open[0])

    def follow(self) -> None:
        if self._open and not self._open[1]():
            self.close()

    def close(self) -> None:
        if self._open:
            self._stage.close(self._open[0])
        self._open = None
