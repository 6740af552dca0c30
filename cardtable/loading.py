"""Finds a game by its name or its rulebook, for use in Python."""

# verbatim: only programs read these errors.

import os
from collections.abc import Mapping
from pathlib import Path

from cardtable.engine.position import LoadedGame
from cardtable.engine.rules.options import check_players
from cardtable.rulebooks.parser import read
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.storage.files import data_folder
from cardtable.storage.library import Library
from cardtable.text.language import known


def load_game(
    name: str | os.PathLike[str],
    players: int | None = None,
    rules: Mapping[str, object] | None = None,
    language: str = "en",
) -> LoadedGame:
    """A refereed game from the library, or from a rulebook's path. `rules` go on top of its own.

    Its name, hints and refusals are in the `language`.
    Raises `ValueError`, saying why, if there is no such game or it cannot be played so.
    """
    language = known(language)
    if not isinstance(rules, Mapping | None):
        raise ValueError(f"rules is a dictionary of options, not {rules!r}.")
    try:
        is_name = (
            isinstance(name, str) and not name.lower().endswith(".toml") and Path(name).name == name
        )
        book = Library(data_folder()).find(str(name)) if is_name else read(Path(name))
    except RulebookError as error:
        raise ValueError(str(error) if is_name else f"{name}: {error}") from None
    if book.referee is None:
        raise ValueError(f"{book.name} has no referee, so it has no rules to load.")
    players = book.usual_players if players is None else players
    check_players(players, book.players)
    referee = book.referee.with_options({**book.referee.chosen, **(rules or {})})
    return LoadedGame(referee.game_for(players), book.shown_name, language)
