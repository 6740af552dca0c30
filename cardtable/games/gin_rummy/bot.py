"""Gin Rummy's search: which moves are tried. `playouts.py` values them."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import Appraise
from cardtable.engine.kit.melds import CARD
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.gin_rummy.notes import Phase, Round, seen_to_hold
from cardtable.games.gin_rummy.playouts import Playouts
from cardtable.games.gin_rummy.rules import GinRummyRules, discard, knock, leave_upcard, take
from cardtable.games.gin_rummy.tactics import Sight, discards, going_round, lightest, worth_a_look

# Normal's best few discards are tried, except any that it rates so many wins in 100 below the best.
_DISCARDS, _HOPELESS = 5, 8


class GinRummyBot(Bot[GinRummyRules]):
    playouts = 1200
    scale = ReviewScale(playouts=600, blunder=6, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        usual, sight = self.advice.suggest(known, seat)
        if known.notes.stage is not Phase.DISCARD:
            free = known.notes.stage is not Phase.DECK_ONLY and not going_round(known)
            both = free and sight.upcard and worth_a_look(sight)
            others = [take(seat), leave_upcard(known, seat)] if both else []
        else:
            left, card = lightest(sight.hand, sight.barred)
            others = [knock(known, seat, CARD[card])] if left <= sight.limit else []
            if left and not (others and going_round(known)):
                others += (discard(seat, CARD[each]) for each in _likely_discards(sight))
        return list(dict.fromkeys([usual, *others]))

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        return {At(HANDS, 1 - seat): [{card} for card in seen_to_hold(known.notes, 1 - seat)]}

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        return Playouts(self.rules, known, seat, chance).appraise


def _likely_discards(sight: Sight) -> list[int]:
    worths = discards(sight)
    least = max(worths.values()) - _HOPELESS
    return [card for card, worth in worths.items() if worth >= least][:_DISCARDS]
