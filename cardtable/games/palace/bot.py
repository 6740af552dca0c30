"""What the engine's search tries in Palace."""

from collections.abc import Sequence

from cardtable.cards import Rank
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.rules import Move
from cardtable.games.palace.rules import BURNT, PalaceRules, Round, played

# With more cards than this in the deck, the end is too far off for playouts to tell moves apart.
_LATE = 4
_CARDS_A_MOVE = 6500


class PalaceBot(Bot[PalaceRules]):
    horizon = 400
    scale = ReviewScale(playouts=200, blunder=0.3, by_chance=True, one_loser=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        moves = super().candidates(known, seat)
        return moves[:1] if known.notes.swapping or known.deck[_LATE:] else moves

    def likeness(self, known: Round, seat: int, move: Move) -> tuple[Rank, ...]:
        return tuple(card.rank for card in played(move))

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        """A playout is as long as the cards in play are many."""
        in_play = sum(len(pile) for at, pile in known.every_pile() if at != BURNT)
        return _CARDS_A_MOVE // in_play
