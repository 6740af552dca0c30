"""Going back to a saved table."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from cardtable.session import saves
from cardtable.ui.screens.host import Host
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Widget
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
                CaptionedButton(f"{game} · {details}", reopen, key=table.path, caption=last)
            )
