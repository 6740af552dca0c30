"""The lessons, with a tick for each one that has been passed."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from cardtable.referee import course, lessons
from cardtable.referee.referee import Referee
from cardtable.rulebooks.library import Library
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session import starts
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.remembered import remembered_referee
from cardtable.ui.sheet import Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Text, Widget, heading
from cardtable.ui.widgets.controls import TICK, CaptionedButton
from cardtable.ui.widgets.panel import Message, Panel

_MARK = 28


class _LessonButton(CaptionedButton):
    done: bool = False

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        disc = around((rect.x + 18 + _MARK / 2, rect.centery), _MARK, _MARK)
        sheet.box(disc, theme.ACCENT if self.done else None, _MARK, None if self.done else ink)
        if self.done:
            sheet.icon(TICK, disc.center, theme.INK_ON_ACCENT)
        super()._content(sheet, FRect(disc.right - 4, rect.y, rect.right - disc.right, rect.h), ink)


class CoursePanel(Panel):
    """Every game's lessons, under the rules last chosen for it, or only those for one `house`."""

    width = 640

    def __init__(
        self, stage: Stage, host: Host, house: Referee | None = None, subject: str | None = None
    ) -> None:
        super().__init__(stage)
        self._host, self._courses = host, []
        for book in Library(host.home).shelf().books:
            if book.referee and subject in (None, book.slug) and course.subject(book.slug):
                rules = house or remembered_referee(
                    stage.settings, book.referee, book.players[0], book
                )
                self._courses.append((book, rules, course.course(book.slug, book.referee, rules)))
        names = [name for *_, each in self._courses for name in each.lessons]
        self._next = next((name for name in names if not self._done(name)), None)
        self.focus_on(self._next or next(iter(names), "Close"))
        self.refresh()

    def title(self) -> str:
        return "Learn to play"

    def body(self) -> Sequence[Widget]:
        rows: list[Widget] = []
        for book, house, each in self._courses:
            done = sum(map(self._done, each.lessons))
            count = f" · {done} of {len(each.lessons)} done" if len(each.lessons) > 1 else ""
            rows.append(heading(book.name + count))
            rows += (
                _LessonButton(
                    lesson.title,
                    partial(self._begin, book, name, house),
                    primary=name == self._next,
                    key=name,
                    caption=lesson.summary,
                    done=self._done(name),
                )
                for name, lesson in each.lessons.items()
            )
            rows += (Text(fault, theme.SMALL, theme.WARNING) for fault in each.broken)
        return rows

    def _done(self, name: str) -> bool:
        return lessons.tick(name) in self.stage.settings.learned

    def _begin(self, book: Rulebook, name: str, house: Referee) -> None:
        try:
            session = starts.lesson(name, book, house)
        except ValueError as error:
            self.stage.open(Message(self.stage, "That lesson did not start", str(error)))
        else:
            self._host.open_table(session)
