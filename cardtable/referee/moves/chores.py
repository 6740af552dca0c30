"""What is due to happen with nobody asking for it. The scheduler decides when."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from cardtable.engine.game import Game
from cardtable.engine.levels import choose
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import FINISH_PAUSE
from cardtable.engine.rules.state import Observation
from cardtable.referee import lessons
from cardtable.referee.guidance import CARRY_ON, Call
from cardtable.referee.on_table.table_round import TableRound

# Just long enough to see a trick before it is swept.
_LONGEST_IN_A_FINISH = 0.35


class Chore(Struct, frozen=True):
    """A call, and the seconds to wait before it at a steady pace."""

    call: Call
    pause: float


def automatic(now: TableRound) -> Chore | None:
    move = rounds.automatic(now.game.rules, now.state)
    if now.referee.finishing:
        return Chore(CARRY_ON, min(move.pause, _LONGEST_IN_A_FINISH) if move else FINISH_PAUSE)
    return Chore(CARRY_ON, move.pause) if move else None


def assist(now: TableRound, seat: int, eager: bool) -> Chore | None:
    """A move that the table makes for a person who is to act, unless it is a lesson's step."""
    if lessons.step_for(now, seat):
        return None
    move = now.game.rules.assist(now.known_to(seat), now.seats.index(seat), eager)
    return Chore(Call(str(move)), move.pause) if move else None


def bot_task(now: TableRound, seat: int) -> Callable[[], Call]:
    """A computer's choice, as work that can go to another process. It holds only what it sees."""
    if move := lessons.scripted(now, seat):
        return partial(Call, str(move))
    view = rounds.glance(now.game.rules, now.state, now.seats.index(seat))
    seed = now.table.shuffler.seed(f"thought {len(now.state.notes.history)}")  # verbatim
    return partial(_chosen, now.game, now.table.seat(seat).player.value, view, seed)


def _chosen(game: Game, level: str, view: Observation[Any], seed: int) -> Call:
    return Call(str(choose(game, level, rounds.in_full(view), seed)))
