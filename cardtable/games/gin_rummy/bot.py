"""Gin Rummy's Hard looks ahead while it builds its hand, and uses playouts once deadwood is low."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Appraise, Bot, ReviewScale
from cardtable.engine.kit.melds import CARD, deadwood
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.gin_rummy import lookahead
from cardtable.games.gin_rummy.advice import GinRummyAdvice
from cardtable.games.gin_rummy.notes import Phase, Round, Verb, seen_to_hold
from cardtable.games.gin_rummy.playouts import PATIENT, Playouts
from cardtable.games.gin_rummy.rules import GinRummyRules, discard, knock, leave_upcard, take
from cardtable.games.gin_rummy.tactics import Sight, discards, going_round, lightest

# What winning a round is worth beyond its score: a box, and keeping the other player from one.
_WINNING = 40


class GinRummyBot(Bot[GinRummyRules]):
    advice: GinRummyAdvice
    playouts = 480
    scale = ReviewScale(playouts=1500, blunder=8)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """Only one, unless playouts have to settle it. A discard may come twice, once `PATIENT`."""
        sight = Sight.of(known, seat, self.rules.options)
        late = lookahead.lateness(sum(event.verb is Verb.DISCARD for event in known.notes.history))
        if known.notes.stage is not Phase.DISCARD:
            return self._pick_ups(known, seat, sight, late)
        left, card = lightest(sight.hand, sight.barred)
        if left > lookahead.LOW:
            return [discard(seat, CARD[lookahead.best_discard(sight, late)[1]])]
        rivals = [discard(seat, CARD[each]) for each in list(discards(sight))[:3]]
        if left > sight.limit:
            return rivals
        if not left or going_round(known):
            return [knock(known, seat, CARD[card])]
        for move in rivals:
            move.argument = PATIENT
        return [knock(known, seat, CARD[card]), discard(seat, CARD[card]), *rivals[:2]]

    def _pick_ups(self, known: Round, seat: int, sight: Sight, late: float) -> list[Move]:
        if going_round(known) or known.notes.stage is Phase.DECK_ONLY or not sight.upcard:
            return [self.advice.suggest(known, seat)[0]]
        taking, leaving = take(seat), leave_upcard(known, seat)
        now, after = deadwood(sight.hand), lightest(sight.hand | sight.upcard, sight.upcard)[0]
        if after > lookahead.LOW and now > lookahead.LOW:
            return [taking if lookahead.wants_upcard(sight, late) else leaving]
        if after >= now:
            return [leaving]
        return [taking] if after <= sight.limit < now or not after else [taking, leaving]

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        return {At(HANDS, 1 - seat): [{card} for card in seen_to_hold(known.notes, 1 - seat)]}

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        playouts = Playouts(known, seat, self.rules.options, chance)

        def appraise(moves: Sequence[Move]) -> list[float]:
            other, deck = playouts.guess()
            leads = (playouts.lead_after(move, other, deck) for move in moves)
            return [lead + _WINNING * ((lead > 0) - (lead < 0)) for lead in leads]

        return appraise
