"""What a screen may ask of the program around it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from cardtable.session.session import Session
from cardtable.session.thinker import Thinker
from cardtable.table.seats import Guest


class Host(Protocol):
    """Unless it `keeps`, nothing is written under `home`."""

    home: Path
    keeps: bool
    thinker: Thinker

    @property
    def company(self) -> Sequence[Guest]:
        """Who is at the table, if phones are in use there: the next game is for them too."""

    def open_start(self) -> None: ...

    def open_table(self, session: Session, opened: Path | None = None) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def wake(self) -> None:
        """From any thread: there is something to do, so do not wait for the next poll."""

    def quit(self) -> None: ...
