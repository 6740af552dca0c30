"""The refereed games. Nothing here knows about a table or a window.

A game is a module or package here with a `GAME`. Rulebooks call it by that name, with hyphens.
"""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardtable.engine.game import Game


def names() -> list[str]:
    """Found without importing any of them."""
    found = (path for folder in __path__ for path in Path(folder).glob("[a-z]*"))
    modules = (p.stem for p in found if p.suffix == ".py" or (p / "__init__.py").exists())
    return sorted(module.replace("_", "-") for module in modules)


def game_named(name: str) -> type[Game[Any, Any]]:
    game: type[Game[Any, Any]] = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return game
