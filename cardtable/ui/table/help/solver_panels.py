"""The solver's panels: while it searches, with its answer, and while its solution is played."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from cardtable.referee.guidance import Call
from cardtable.referee.moves import chores
from cardtable.session.background.scheduler import PACES
from cardtable.session.background.solver_jobs import Enquiry, Solving
from cardtable.session.background.thinker import Thinker
from cardtable.session.snapshot import Step
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.input.gestures import Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.sheet import Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.widgets.basics import Label, Row, Widget
from cardtable.ui.widgets.controls import CANCEL, OK, Button, Press
from cardtable.ui.widgets.menu import Item
from cardtable.ui.widgets.panel import Panel

T = TypeVar("T")

_LOOKS = Message("The solver looks at every card, even those that are face down.")
_WIDTH = 480
_SHARE_OF_PACE = 0.55
_SWEEP = 1.4


def search(
    display: TableDisplay,
    thinker: Thinker,
    title: Words,
    enquiry: Enquiry[T],
    then: Callable[[T], object],
    overtaken: Press,
    cancelled: Press = lambda: None,
) -> None:
    """Call `then` with the answer, or `overtaken` if a phone has made a move meanwhile."""
    stage, session = display.stage, display.session
    asked = session.snapshot.referee

    def answered(answer: T) -> None:
        if session.snapshot.referee == asked:
            then(answer)
        elif session.refereed:
            overtaken()

    stage.open(SearchPanel(stage, title, Solving(enquiry, thinker), answered, cancelled))


class _Activity(Widget):
    """Nobody knows how long a search will take, so its light only goes to and fro."""

    seconds: float

    def height(self, sheet: Sheet, width: float) -> float:
        return 6

    def place(self, sheet: Sheet, rect: FRect) -> None:
        along = abs(self.seconds / _SWEEP % 2 - 1)
        sheet.box(rect, theme.RAISED, 3)
        sheet.box(
            FRect(rect.x + rect.w * 0.75 * along, rect.y, rect.w / 4, rect.h), theme.ACCENT, 3
        )


class SearchPanel(Panel, Generic[T]):
    """It closes and calls `then` when there is an answer. Closing it sooner cancels the search."""

    width = _WIDTH
    closes_outside = False

    def __init__(
        self,
        stage: Stage,
        title: Words,
        solving: Solving[T],
        then: Callable[[T], object],
        cancelled: Press,
    ) -> None:
        super().__init__(stage)
        self._title, self._solving, self._then, self._cancelled = title, solving, then, cancelled
        self.focus = CANCEL

    def title(self) -> Words:
        return self._title

    def body(self) -> Sequence[Widget]:
        examined = Message(
            "{count:,} position examined",
            "{count:,} positions examined",
            count=self._solving.positions,
        )
        still = self.stage.settings.reduced_motion
        return [
            Label(_LOOKS),
            *(() if still else [_Activity(self.stage.now)]),
            Label(examined, theme.SMALL, theme.INK_SOFT),
        ]

    def footer(self) -> Sequence[Widget]:
        return [Row([Button(CANCEL, self.close)])]

    @property
    def moving(self) -> bool:
        return True

    def tick(self) -> None:
        if self._solving.advance():
            self.refresh()
        if self._solving.done:
            self.stage.close(self)
            self._then(self._solving.answer)

    def close(self) -> None:
        self._solving.cancel()
        super().close()
        self._cancelled()


class AnswerPanel(Panel):
    """What the solver found, and perhaps one thing to do about it."""

    width = _WIDTH

    def __init__(self, stage: Stage, title: Words, text: Words, onward: Item | None) -> None:
        super().__init__(stage)
        self._title, self._text, self._onward = title, text, onward
        self.focus = OK

    def title(self) -> Words:
        return self._title

    def body(self) -> Sequence[Widget]:
        return [Label(self._text), Label(_LOOKS, theme.SMALL, theme.INK_SOFT)]

    def footer(self) -> Sequence[Widget]:
        done = Button(OK, self.close, primary=True)
        if self._onward is None:
            return [Row([done])]
        return [Row([Button(self._onward.label, self._go_on), done], (0, 84))]

    def _go_on(self) -> None:
        self.close()
        if self._onward:
            self._onward.choose()


class SolutionPlayer(Panel):
    """Plays a solution, each move a step to undo. It lies over the toolbar, to hide no card.

    If anything else changes the table, it closes and calls `overtaken`.
    """

    def __init__(self, display: TableDisplay, moves: Sequence[str], overtaken: Press) -> None:
        super().__init__(display.stage)
        self._display, self._moves, self._overtaken = display, moves, overtaken
        self._made, self._last_at = 0, self.stage.now
        self._expected = display.session.snapshot.referee
        self.focus = Message("Stop")

    def build(self, sheet: Sheet) -> None:
        bar = FRect(0, 0, self.stage.area.w, theme.TOOLBAR)
        sheet.wash(bar, theme.PANEL)
        sheet.solid(bar)
        made = Message("Move {number} of {total}", number=self._made, total=len(self._moves))
        count = Label(made, theme.LABEL, theme.ACCENT, most=1)
        how = Label(
            Message("The solver saw every card. Touch anywhere to stop."), theme.SMALL, most=2
        )
        row = Row([count, how, Button(Message("Stop"), self.close, True)], (190, 0, 84))
        row.place(sheet, FRect(theme.MARGIN, 0, bar.w - theme.MARGIN - theme.GAP, bar.h))

    def tick(self) -> None:
        session, stage = self._display.session, self.stage
        if session.round is None or session.snapshot.referee != self._expected:
            self.close()
            self._overtaken()
        elif stage.now >= self._last_at + PACES[stage.settings.pace] * _SHARE_OF_PACE:
            if chore := chores.automatic(session.round):
                step = session.act(chore.call, automatic=True)
            else:
                step = session.act(Call(self._moves[self._made]), session.round.seats[0])
                self._made += 1
            assert isinstance(step, Step), f"a solution has only legal moves: {step}"
            self._last_at, self._expected = stage.now, step.snapshot.referee
            self._display.witness(step)
            if self._made == len(self._moves):
                self.close()

    def key(self, key: Key) -> bool:
        self.close()
        return True

    def covers(self, at: tuple[float, float]) -> bool:
        """It takes every touch, so that a touch stops it at once and moves no card."""
        return True

    def gesture(self, gesture: Gesture) -> None:
        self.close()
