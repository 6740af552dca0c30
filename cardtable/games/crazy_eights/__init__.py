"""Crazy Eights and its house rules, with no table and no window."""

from cardtable.games.crazy_eights.game import CrazyEights
from cardtable.games.crazy_eights.match import Match
from cardtable.games.crazy_eights.moves import Move
from cardtable.games.crazy_eights.options import Rules
from cardtable.games.crazy_eights.refusals import IllegalMove, Refusal
from cardtable.games.crazy_eights.round import Round

__all__ = ["IllegalMove", "Match", "Move", "Refusal", "Round", "Rules"]

GAME = CrazyEights
