"""A person's due puzzles, one after another."""

from datetime import date
from functools import partial

from cardtable.session.puzzles import schedule
from cardtable.session.puzzles.schedule import Puzzle
from cardtable.storage.files import UnreadableError
from cardtable.storage.puzzles import table_for
from cardtable.table.model.seats import Guest
from cardtable.text import Message, words_of
from cardtable.ui.screens.host import Host, Posed
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.controls import DONE
from cardtable.ui.widgets.panel import MessagePanel

_LEAVE = Message("Back to statistics")


def pose(stage: Stage, host: Host, puzzles: list[Puzzle], done: int = 0) -> None:
    """Show the first, which follows so many `done`.

    One that cannot be set out is dropped, and the player is told.
    """
    first, *rest = puzzles
    file = host.progress.puzzles

    def ended(solved: bool) -> None:
        file.change(partial(schedule.after_a_go, puzzle=first, solved=solved, today=date.today()))

    household = stage.settings.household
    person = household.with_id(first.person)
    own = person.as_guest if person else Guest(face=household.own_face)
    try:
        table = table_for(first.position, Message("Next puzzle") if rest else DONE, own.portrait)
    except UnreadableError as error:
        file.change(partial(schedule.without, puzzle=first))
        if rest:
            pose(stage, host, rest, done)
        why = Message("It has been dropped, as {cause}.", cause=words_of(error))
        stage.open(MessagePanel(stage, Message("A puzzle was damaged"), why))
        return
    if done or rest:
        table.stage = Message(
            "puzzle {number} of {total}", number=done + 1, total=done + len(puzzles)
        )
    onward = partial(pose, stage, host, rest, done + 1) if rest else None
    host.open_puzzle(Posed(table, _LEAVE, ended, onward))
