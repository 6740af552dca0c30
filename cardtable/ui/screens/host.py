"""What a screen may ask of the program around it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardtable.session.background.thinker import Thinker
from cardtable.session.session import Session
from cardtable.text import Message, Words

if TYPE_CHECKING:
    from cardtable.session.background.reviews import Reviews
    from cardtable.session.puzzles.table import PuzzleTable
    from cardtable.storage.statistics.keeper import ProgressKeeper

PLAY_ON_A_TABLET = Message("Play on a tablet")
BACK_TO_THE_COMPUTER = Message("Back to the computer")
BACK_TO_REVIEW = Message("Back to review")


class Posed(NamedTuple):
    """A puzzle to show. `ended` hears whether it was solved at the first try.

    `back` labels the way out, which is also the way on unless there is an `onward`.
    """

    table: "PuzzleTable"
    back: Words
    ended: Callable[[bool], object]
    onward: Callable[[], object] | None = None


class Host(Protocol):
    """Files are written under `home` only if `keeps` is true."""

    home: Path
    keeps: bool
    thinker: Thinker

    @property
    def reviews(self) -> "Reviews": ...

    @property
    def progress(self) -> "ProgressKeeper": ...

    def open_start(self) -> None: ...

    def open_table(self, session: Session, opened: Path | None = None) -> None: ...

    def open_practice(self, session: Session) -> None:
        """Show a practice round over the current screen, which returns afterwards."""

    def open_puzzle(self, posed: Posed) -> None:
        """The same, for a table at which the better move is to be found."""

    def rename_person(self, old: str, new: str) -> None:
        """Somebody in the household has a new name, which their phone and statistics follow."""

    def toggle_tablet(self) -> None:
        """Show the code that makes a tablet the table, or bring the table back from one."""

    def toggle_fullscreen(self) -> None: ...

    def wake(self) -> None:
        """From any thread: there is something to do, so do not wait for the next poll."""

    def quit(self) -> None: ...
