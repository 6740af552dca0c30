"""The engine's search, spared the moves that differ only in which empty place they use."""

from collections.abc import Hashable

from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.rules import Move
from cardtable.games.kings_in_the_corner.rules import KingsRules, Round


class KingsBot(Bot[KingsRules]):
    playouts = 120
    scale = ReviewScale(playouts=240, blunder=2, by_lead=True)

    def likeness(self, known: Round, seat: int, move: Move) -> Hashable:
        return move.cards, move.target and (move.target.zone, *known.pile(move.target))
