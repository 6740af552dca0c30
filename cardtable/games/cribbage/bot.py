"""Cribbage's search: which moves Hard tries, and what the end of a round is worth."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import DECK, Card
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Appraise, Bot, ReviewScale
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.cribbage.notes import CRIB, Phase, Round, lowest_held
from cardtable.games.cribbage.playouts import MATCH, Playouts
from cardtable.games.cribbage.points import heights, pips
from cardtable.games.cribbage.rules import CribbageRules

# Hard tries the best `_DISCARDS` discards, except any that is `_BEHIND` points worse than the best.
_DISCARDS, _BEHIND = 4, 1.6
# Within so many points of the end an average is a poor guide, so both of those are doubled.
_HOME_STRAIGHT = 20
# Playouts shared among the discards, and those for each card that could be played.
_PLAYOUTS_TO_DISCARD, _PLAYOUTS_A_CARD = 1200, 120


class CribbageBot(Bot[CribbageRules]):
    scale = ReviewScale(playouts=2000, blunder=2.5, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """The likely discards, or one card of each rank, since suits do not count in the play."""
        rules, (hint, ways) = self.rules, self.advice.suggest(known, seat)
        if known.notes.step is not Phase.DISCARD:
            ranks = {move.cards[0].rank: move for move in rules.moves(known, seat)}
            del ranks[hint.cards[0].rank]
            return [hint, *ranks.values()]
        reach = 2 if max(rules.holes(known)) + _HOME_STRAIGHT >= rules.options.target else 1
        unlike = {(way.worth, heights(way.given)): way for way in ways}.values()
        close = [way for way in unlike if way.worth >= ways[0].worth - _BEHIND * reach]
        return [rules.discards(known, seat).of(way.given) for way in close[: _DISCARDS * reach]]

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        discarding = known.notes.step is Phase.DISCARD
        return _PLAYOUTS_TO_DISCARD if discarding else _PLAYOUTS_A_CARD * len(moves)

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        clues: dict[At, list[set[Card]]] = {CRIB: [{card} for card in known.notes.given[seat]]}
        for other, hand in enumerate(known.hands):
            if other != seat and (lowest := lowest_held(known, other)) > 1:
                clues[At(HANDS, other)] = [{c for c in DECK if pips([c]) >= lowest}] * len(hand)
        return clues

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        return Playouts(self.rules, known, seat, chance).appraise

    def evaluate(self, state: Round, seat: int) -> float:
        lead = super().evaluate(state, seat)
        if not self.rules.match_over(state):
            return lead
        return lead + (MATCH if seat in self.rules.winners(state) else -MATCH)
