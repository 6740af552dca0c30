"""The searches made during play, so that neither a review nor an undo need repeat them."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardtable.engine.bots.search import Choice
from cardtable.engine.game import Game
from cardtable.engine.levels import Advised
from cardtable.engine.rules.state import Observation

if TYPE_CHECKING:
    from concurrent.futures import Future

# Enough for a long round with a person in every seat.
_kept: deque[tuple[Observation[Any], object, Choice]] = deque(maxlen=400)


def keep(game: Game, view: Observation[Any], work: Future[Advised]) -> None:
    """Safe from any thread."""
    if not (work.cancelled() or work.exception()):
        _kept.append((view, _kind(game), work.result().choice))


def found(game: Game, views: Sequence[Observation[Any]]) -> Choice | None:
    """The latest choice for any of these views."""
    kind, latest_first = _kind(game), reversed(_kept.copy())
    return next((choice for view, of, choice in latest_first if view in views and of == kind), None)


def _kind(game: Game) -> object:
    return game.code.name, game.options, game.effort
