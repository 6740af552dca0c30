"""What the engine's search tries in Six-Card Golf."""

from collections.abc import Sequence

from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.rules import Move
from cardtable.games.six_card_golf.advice import GolfAdvice
from cardtable.games.six_card_golf.rules import COLUMNS, GolfRules, Round, showing, starting

# A move is not tried if it should save so many points fewer than the usual one.
_HOPELESS = 5
_TURNS_A_MOVE = 4000


class GolfBot(Bot[GolfRules]):
    advice: GolfAdvice
    horizon = 400
    scale = ReviewScale(playouts=300, blunder=5, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """Of the places in columns that look alike, one is enough."""
        usual, *others = super().candidates(known, seat)
        cards, least = showing(known, seat), self.advice.saving(known, seat, usual) - _HOPELESS
        distinct: dict[object, Move] = {}
        for move in [usual] if starting(known, seat) else [usual, *others]:
            if move.verb != "take" and self.advice.saving(known, seat, move) > least:
                place = move.argument
                distinct.setdefault(
                    move if place is None else (cards[place], cards[place - COLUMNS]), move
                )
        return list(distinct.values())

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        """A playout is as long as the face-down cards are many."""
        return _TURNS_A_MOVE // (sum(known.down.values()) + self.rules.players)
