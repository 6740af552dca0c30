"""Rummy's search: which moves are tried. `outlook.py` values them."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import FEWEST_TRIALS, Appraise
from cardtable.engine.rules.moves import Move
from cardtable.games.rummy.notes import Round, Verb
from cardtable.games.rummy.outlook import Outlook
from cardtable.games.rummy.rules import RummyRules
from cardtable.games.rummy.tactics import digs, loose

# A large hand with jokers has hundreds of melds, and only the longest are tried.
_MOST_LAYS = 12


class RummyBot(Bot[RummyRules]):
    scale = ReviewScale(playouts=4 * FEWEST_TRIALS, blunder=12, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        usual, moves = self.advice.suggest(known, seat)[0], self.rules.moves(known, seat)
        holding = self.rules.holding(known, seat)
        spare, depths = loose(holding), digs(self.rules, known, holding)

        def worth_a_look(move: Move) -> bool:
            """A discard that cannot be used at once does worse than a draw, though it may pair."""
            if move.verb == Verb.DISCARD:
                return move.cards[0] in spare
            return move.verb != Verb.TAKE or move.argument in depths

        lays = [move for move in moves if move.verb in (Verb.MELD, Verb.ADD)]
        others = (move for move in moves if move.verb not in (Verb.MELD, Verb.ADD))
        return list(dict.fromkeys([usual, *lays[:_MOST_LAYS], *filter(worth_a_look, others)]))

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        """A move's value does not vary, so trials cost nothing after the first."""
        return FEWEST_TRIALS * FEWEST_TRIALS * len(moves)

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        worth = Outlook(self.rules, known, seat).worth
        return lambda moves: list(map(worth, moves))
