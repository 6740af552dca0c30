"""The computer players, which are imported when first asked, not when the table opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtable.games.crazy_eights import Move
from cardtable.referee.guidance import Call

if TYPE_CHECKING:
    from cardtable.games.crazy_eights.view import SeatView


def choose(level: str, view: SeatView, seed: int) -> Call:
    from cardtable.games.crazy_eights.players import choose

    return Call(str(choose(level, view, seed)))


def hint(view: SeatView) -> tuple[Move, str]:
    from cardtable.games.crazy_eights.players import hint

    return hint(view)
