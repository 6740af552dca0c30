"""Going back to a saved table."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from cardtable.session import saves
from cardtable.ui import theme
from cardtable.ui.screens.host import Host
from cardtable.ui.sheet import Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Column, Text, Widget
from cardtable.ui.widgets.controls import Button, CaptionedButton
from cardtable.ui.widgets.panel import Message, Panel

_PAGE = 12


def describe(table: saves.Recent) -> tuple[str, str, str]:
    """What was being played; when and by whom; and the last thing that happened."""
    day = (
        "today" if table.saved.date() == date.today() else f"{table.saved.day} {table.saved:%b %Y}"
    )
    when = f"{day}, {table.saved:%H:%M}"
    try:
        session = saves.load(table.path)
    except saves.SaveError:
        return "A table that needs attention", when, ""
    names = ", ".join(seat.name for seat in session.view().seats)
    return (
        session.title,
        f"{when} · {names}",
        session.log[-1] if session.log else "Nothing played yet.",
    )


def resume(stage: Stage, host: Host, path: Path) -> None:
    try:
        host.open_table(saves.load(path), path)
    except saves.SaveError as error:
        offer = None
        if error.backup:
            reopen = partial(resume, stage, host, error.backup)
            offer = Button("Open the previous good copy", reopen, primary=True)
        stage.open(
            Message(stage, "This table will not open", f"{error} The file is left as it is.", offer)
        )


class _TableButton(CaptionedButton):
    """It grows to hold all the names."""

    def height(self, sheet: Sheet, width: float) -> float:
        return max(self.tall, self._words().height(sheet, width - 36) + 16)

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        self._words().place(sheet, rect.inflate(-36, 0))

    def _words(self) -> Widget:
        last = Text(self.caption, theme.SMALL, theme.INK_SOFT)
        return Column([Text(self.label, theme.LABEL), last], 0)


class RecentPanel(Panel):
    width = 520

    def __init__(self, stage: Stage, host: Host, tables: Sequence[saves.Recent]) -> None:
        super().__init__(stage)
        self._host, self._tables = host, tables
        self._rows: list[Widget] = []
        self._more()

    def title(self) -> str:
        return "Recent tables"

    def body(self) -> Sequence[Widget]:
        more = [Button("Show older tables", self._more)] * (len(self._rows) < len(self._tables))
        return [*self._rows, *more]

    def _more(self) -> None:
        for table in self._tables[len(self._rows) :][:_PAGE]:
            game, details, last = describe(table)
            reopen = partial(resume, self.stage, self._host, table.path)
            self._rows.append(
                _TableButton(f"{game} · {details}", reopen, key=table.path, caption=last)
            )
