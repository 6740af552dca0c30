"""Cribbage's search: which moves are tried, and how each is valued."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random

from cardtable.cards import DECK, Card
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.cribbage import tactics
from cardtable.games.cribbage.board import Board, Race
from cardtable.games.cribbage.notes import CRIB, Phase, Round, items_held, lowest_held, taken_up
from cardtable.games.cribbage.points import HEIGHT, heights, pips, total
from cardtable.games.cribbage.rules import CribbageRules
from cardtable.games.cribbage.valuing import Discards, Plays

# So many of Normal's best discards are tried, or all of them within `_HOME_STRAIGHT` of the end.
_DISCARDS, _HOME_STRAIGHT = 5, 30
# With two players, the most guesses that are played out together. With more, the playouts.
_GUESSES, _FEWEST_GUESSES, _PLAYOUTS = 920, 60, 1000
# The search may ask so often for a value that is counted, which costs next to nothing.
_LOOK_UPS = 1600


class CribbageBot(Bot[CribbageRules]):
    scale = ReviewScale(playouts=2000, blunder=2.5, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """The likely discards, or one card of each rank, since suits do not count in the play."""
        rules, (usual, ways) = self.rules, self.advice.suggest(known, seat)
        if known.notes.step is Phase.COUNT:
            return [usual]
        if known.notes.step is not Phase.DISCARD:
            ranks = {move.cards[0].rank: move for move in rules.moves(known, seat)}
            del ranks[usual.cards[0].rank]
            return [usual, *ranks.values()]
        unlike: dict[object, Move] = {}
        for way in ways:
            move = rules.discards(known, seat).of(way.given)
            unlike.setdefault((way.hand, heights(way.given)), move)
        near_home = min(tactics.needs(rules, known)) <= _HOME_STRAIGHT
        return list(unlike.values())[: None if near_home else _DISCARDS]

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        counted = known.notes.step is Phase.DISCARD or self.rules.players == 2
        return _LOOK_UPS * len(moves) if counted else _PLAYOUTS

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        if taken_up(known):
            return {}
        clues: dict[At, list[set[Card]]] = {CRIB: [{card} for card in known.notes.given[seat]]}
        for other, hand in enumerate(known.hands):
            if other != seat and (lowest := lowest_held(known, other)) > 1:
                clues[At(HANDS, other)] = [{c for c in DECK if pips([c]) >= lowest}] * len(hand)
        return clues

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        if known.notes.step is Phase.DISCARD:
            return Discards(self.rules, known, seat).appraise
        if known.notes.step is Phase.COUNT:
            return partial(self._counts, total(items_held(known, seat)))
        plays = Plays(self.rules, known, seat, chance)
        if self.rules.players > 2:
            return plays.on_a_guess
        among, complete = plays.every_guess(max(_FEWEST_GUESSES, int(_GUESSES * self.effort)))
        worth = cache(partial(plays.worth, among=among, complete=complete))
        return lambda moves: [worth(HEIGHT[move.cards[0]]) for move in moves]

    def _counts(self, points: int, moves: Sequence[Move]) -> list[float]:
        """A point that is missed is lost, and under muggins a miscount is pegged against it too."""
        muggins = self.rules.options.counting == "muggins"
        overs = [move.argument - points for move in moves]
        return [min(0, over) - muggins * abs(over) for over in overs]

    def evaluate(self, state: Round, seat: int) -> float:
        board = Board(self.rules, state, seat)
        return board.worth((0,) * len(board.needs), Race(self.rules.players, state.dealer, []))
