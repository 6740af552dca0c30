"""Hard, the coach and the review follow basic strategy. Arithmetic says what a mistake costs."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import At
from cardtable.games.blackjack.notes import HIT, HOUSE, STAND, Round, hands_of, stake_on
from cardtable.games.blackjack.odds import Odds
from cardtable.games.blackjack.rules import BlackjackRules


class BlackjackBot(Bot[BlackjackRules]):
    """Nothing is guessed, so every trial gives the same figures, and none beats the chart."""

    playouts = 200
    scale = ReviewScale(playouts=100, blunder=0.5)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """The chart's play and the next best, since beating an absurd one deserves no praise."""
        best, *others = super().candidates(known, seat)
        worth = self.appraiser(known, seat, Random(0))
        return [best, *sorted(others, key=lambda move: -worth([move])[0])[:1]]

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        rules = self.rules
        if (hand := rules.in_play(known)) is None:
            # How much to risk is a matter of taste, and is not judged.
            return lambda moves: [0.0] * len(moves)
        dealer, stake = known.pile(HOUSE)[1], stake_on(known, hand)
        odds = Odds(rules.options, known.pile(hand), dealer)
        best = odds.of(self.advice.suggest(known, seat)[0])
        others = sum(self._worth(known, each) for each in hands_of(known, seat) if each != hand)
        worth = {
            move: others + stake * min(best, odds.of(move)) for move in rules.moves(known, seat)
        }

        def appraise(moves: Sequence[Move]) -> list[float]:
            return [worth[move] for move in moves]

        return appraise

    def _worth(self, known: Round, hand: At) -> float:
        """What another of a seat's split hands can be expected to win."""
        odds = Odds(self.rules.options, known.pile(hand), known.pile(HOUSE)[1])
        return stake_on(known, hand) * odds.of(STAND if self.rules.finished(known, hand) else HIT)
