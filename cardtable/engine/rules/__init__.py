"""What the rules of every game are made of: zones, states, moves, options and matches."""

from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Amount, Move
from cardtable.engine.rules.options import Options, option
from cardtable.engine.rules.state import Notes, State

__all__ = [
    "Amount",
    "Asker",
    "Goal",
    "Move",
    "Notes",
    "Options",
    "Rules",
    "State",
    "option",
]  # verbatim
