"""The two ways of asking a seat a question, and the question that is open."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import pygame
from msgspec import Struct
from pygame import FRect

from cardtable.engine.rules.moves import Answer, Question
from cardtable.table.model.seats import Seat
from cardtable.table.model.views import View
from cardtable.text import Message, Words, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, Point, around
from cardtable.ui.input.keys import Key
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.stage import Layer, Stage
from cardtable.ui.widgets import dim
from cardtable.ui.widgets.basics import Column, Label, Row, Widget, fitted, grid
from cardtable.ui.widgets.controls import CLOSE, CROSS, Button, SeatButton, SuitButton
from cardtable.ui.widgets.panel import Panel

_WIDEST = 700
_HINT = 56
# The least width that has room for the hint beside the suits.
_ONE_ROW = 340
_GAP = 5
# Six answers lie in two rows of this many, as six places do on the felt.
_ACROSS = 3
# Asks for a hint at a question. Once it is ready, the callback is given the answers with it.
Advise = Callable[[Callable[[tuple[Answer, ...]], None]], None]


def which_seat(text: Words, seats: Iterable[Seat]) -> Question:
    """Each answer's key is a seat's id."""
    return Question(text, tuple(Answer(str(s.id), seat_name(s.name), seat=s.id) for s in seats))


class PromptArea(Struct, frozen=True):
    """Where a seat is asked a question.

    If the screen is `shared`, the rest of it stays in use. A question would give its card
    away, so it is `hidden` while everybody could read it.
    """

    frame: Frame
    rect: FRect
    shared: bool
    titled: bool = True
    hidden: bool = False


class RowQuestion(Layer):
    """A row of answers in the banner's place, so that the hand and the discards stay in view."""

    needs_the_hand = True

    def __init__(
        self,
        stage: Stage,
        view: View,
        question: Question,
        reply: Callable[[str], object],
        area: Callable[[], PromptArea],
        advise: Advise | None,
        hinted: str | None = None,
    ) -> None:
        super().__init__(stage)
        self._view, self._question, self._reply, self._area = view, question, reply, area
        self.focus = hinted or question.answers[0].key
        self._advise, self._hinted = advise, hinted
        self._advised: Answer | None = None

    @property
    def edge(self) -> Edge:
        return self._area().frame.edge

    def build(self, sheet: Sheet) -> None:
        question, area = self._question, self._area()
        if area.hidden:
            return
        advised = self._advised
        key = advised.key if advised else self._hinted
        answers = [self._button(a, a.key == key, not area.titled) for a in question.answers]
        close = Button(CLOSE, partial(self.stage.close, self), icon=CROSS, fill=theme.PANEL)
        rect = around(area.rect.center, min(area.rect.w, _WIDEST), area.rect.h)
        extras = [(close, theme.TOUCH)]
        hint = Button(Message("Hint"), self._hint)
        hints = [hint] if self._advise and not advised else []
        if not area.titled:
            with sheet.facing(area.frame):
                self._in_a_strip(sheet, [*answers, *hints, close], area.rect)
            return
        title: Widget = Label(question.text, theme.LABEL, theme.ACCENT, Align.CENTRE, most=1)
        if hints and rect.w < _ONE_ROW:
            title = Row([title, hint], (0, _HINT))
        elif hints:
            extras.insert(0, (hint, _HINT))
        cells: list[tuple[Widget, float]] = [*((each, 0) for each in answers), *extras]
        row = Row([cell for cell, _ in cells], [width for _, width in cells], _GAP)
        detail = Label(question.detail, align=Align.CENTRE)
        if advised:  # It answers the question, so it takes the question's line.
            content = Column([Label(advised.hint, align=Align.CENTRE), row], 5)
        else:
            content = Column([title, detail, row], 4 if detail.words else 2)
        rect.h = content.height(sheet, rect.w - 16) + 10
        # Lying flat it grows towards its own seat, where it covers only the backs of cards.
        rect.top = area.rect.top if area.shared else area.rect.bottom - rect.h
        with sheet.facing(area.frame):
            sheet.panel(rect)
            content.place(sheet, rect.inflate(-16, 0).move(0, -2))

    def _in_a_strip(self, sheet: Sheet, buttons: list[Button], room: FRect) -> None:
        """Suits speak for themselves. Other answers have the question above them, if it fits."""
        step = theme.TOUCH + _GAP
        rows, fitting = (int((side + _GAP) // step) for side in (room.h, room.w))
        asked = not self._question.answers[0].suit and len(buttons) <= (rows - 1) * fitting
        columns = -(-len(buttons) // (rows - asked))
        block, width = grid(buttons, columns, _GAP), max(room.w, columns * step - _GAP)
        place = FRect(0, 0, width, block.height(sheet, width)).move_to(bottomleft=room.bottomleft)
        sheet.solid(room.union(place))
        block.place(sheet, place)
        if asked:
            above = FRect(room.topleft, (room.w, room.h - place.h - 2))
            text = fitted(sheet, self._question.text, "", theme.ACCENT, above.w, above.h)
            text.place(sheet, above)

    def _button(self, answer: Answer, advised: bool, dimmed: bool) -> Button:
        label, press, key = answer.label, partial(self._answer, answer.key), answer.key
        gold, fill = advised and not dimmed, dim.CHOSEN if advised else theme.RAISED
        if answer.suit:
            kind = dim.DimSuitButton if dimmed else SuitButton
            return kind(label, press, gold, key, fill=fill, suit=answer.suit, held=answer.held)
        if seat := self._view.seat(answer.seat):
            return SeatButton(label, press, gold, key, fill=fill, portrait=seat.portrait)
        return Button(label, press, gold, key, fill=fill)

    def key(self, key: Key) -> bool:
        if key.code == pygame.K_ESCAPE:
            self.stage.close(self)
        elif key.code == pygame.K_h and not self._area().hidden:
            self._hint()
        return key.code in (pygame.K_ESCAPE, pygame.K_h)

    def _hint(self) -> None:
        if self._advise:
            self._advise(self._show_the_hint)

    def _show_the_hint(self, answers: tuple[Answer, ...]) -> None:
        self._advised = next((answer for answer in answers if answer.hint), None)
        if self._advised:
            self.focus = self._advised.key
            self.refresh()

    def leaves_free(self, at: Point) -> bool:
        """Lying flat, players can still peek, and whoever is asked may well need to."""
        return self._area().shared and not self.covers(at)

    def _answer(self, key: str) -> None:
        self.stage.close(self)
        self._reply(key)


class QuestionPanel(Panel):
    closes_outside = False
    needs_the_hand = True
    width = 480

    def __init__(
        self,
        stage: Stage,
        view: View,
        question: Question,
        reply: Callable[[str], object],
        edge: Edge,
        hinted: str | None = None,
    ) -> None:
        super().__init__(stage, edge)
        self._view, self._question, self._reply = view, question, reply
        self.focus, self._hinted = hinted or question.answers[0].key, hinted

    def title(self) -> Words:
        return self._question.text

    def body(self) -> Sequence[Widget]:
        answers = self._question.answers
        in_threes = len(answers) == 2 * _ACROSS and answers[0].seat is None
        columns = _ACROSS if in_threes else min(2, len(answers))
        buttons = grid([self._button(answer) for answer in answers], columns)
        return [Label(self._question.detail, colour=theme.INK_SOFT), buttons]

    def _button(self, answer: Answer) -> Button:
        press = partial(self._answer, answer.key)
        if seat := self._view.seat(answer.seat):
            return SeatButton(answer.label, press, key=answer.key, portrait=seat.portrait)
        return Button(answer.label, press, self._hinted in (None, answer.key), answer.key)

    def _answer(self, key: str) -> None:
        self.close()
        self._reply(key)


class Questions:
    """Keeps at most one question open, and closes it when it no longer `stands`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._open: tuple[Layer, Callable[[], bool]] | None = None
        self._seat: int | None = None

    def ask(self, layer: Layer, seat: int | None, stands: Callable[[], bool]) -> None:
        self.close()
        self._open, self._seat = (layer, stands), seat
        self._stage.open(layer)

    def asks(self, seat: int | None) -> bool:
        return self._open is not None and self._open[0] in self._stage.panels and seat == self._seat

    def follow(self) -> None:
        if self._open and not self._open[1]():
            self.close()

    def close(self) -> None:
        if self._open:
            self._stage.close(self._open[0])
        self._open = None
