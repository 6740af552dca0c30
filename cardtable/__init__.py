"""Card Table: a real deck with no rules, and a referee on call."""

from typing import TYPE_CHECKING, Any

from cardtable.version import __version__ as __version__

if TYPE_CHECKING:
    from cardtable.loading import load_game

__all__ = ["load_game"]


def __getattr__(name: str) -> Any:
    """Importing one module of the package must not bring in the library and the engine."""
    if name != "load_game":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from cardtable.loading import load_game

    return load_game
