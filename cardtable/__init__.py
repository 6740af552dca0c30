"""Card Table: a real deck with no rules, and a referee on call."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardtable.loading import load_game

__all__ = ["load_game"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    """Importing one module of the package must not bring in the library and the engine."""
    if name != "load_game":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from cardtable.loading import load_game

    return load_game
