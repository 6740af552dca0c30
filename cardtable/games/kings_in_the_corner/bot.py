"""The engine's search, spared the moves that differ only in which empty place they use."""

from collections.abc import Sequence

from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.rules import Move
from cardtable.games.kings_in_the_corner.rules import KingsRules, Round


class KingsBot(Bot[KingsRules]):
    playouts = 120
    scale = ReviewScale(playouts=240, blunder=2, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        different: dict[object, Move] = {}
        for move in self.rules.moves(known, seat):
            place = move.target and (move.target.zone, *known.pile(move.target))
            different.setdefault((move.cards, place), move)
        return list(different.values())
