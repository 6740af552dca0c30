"""`Bot`: tries moves on guesses at the hidden cards, for Hard, the coach and the review."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, final

from msgspec import Struct

from cardtable.engine.advice import Advice
from cardtable.engine.bots import sampling
from cardtable.engine.bots.search import best_of
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.state import State
from cardtable.engine.text import R

# Tries each move on one fresh guess at the hidden cards, and says how well each came out.
Appraise = Callable[[Sequence[Move]], Sequence[float]]


class ReviewScale(Struct, frozen=True):
    """How a review values a move: by the seat's score, `by_chance` of winning, or `by_lead`.

    It may spend so many `playouts` on a decision. Losing a `blunder` of value earns a warning.
    """

    playouts: int
    blunder: float
    by_chance: bool = False
    by_lead: bool = False

    def sign(self, goal: Goal) -> int:
        return -1 if goal.lowest_wins and not self.by_chance else 1


class Bot(Generic[R]):
    """This class plays any game. A game's subclass overrides only what it can do better."""

    # What Hard may spend on a move, and the most moves that one playout runs to.
    playouts: int = 300
    horizon: int = 200
    scale: ReviewScale = ReviewScale(playouts=600, blunder=3, by_lead=True)
    # This multiplies every budget. Tests turn it down, and measurements up.
    effort: float = 1.0

    def __init__(self, rules: R, advice: Advice[R]) -> None:
        self.rules, self.advice = rules, advice

    @final
    def best(self, known: State[Any], seat: int, chance: Random, share: float = 1) -> Move:
        """Hard's move. It spends this `share` of its budget."""
        moves = self.candidates(known, seat)
        if len(moves) == 1:
            return moves[0]
        budget = int(self.budget(known, moves) * self.effort * share)
        return best_of(moves, budget, self.appraiser(known, seat, chance))

    def candidates(self, known: State[Any], seat: int) -> Sequence[Move]:
        """The moves worth trying. Normal's is first, and is kept unless another is better."""
        return list(spelt_out(self.rules.moves(known, seat)))

    def budget(self, known: State[Any], moves: Sequence[Move]) -> int:
        """How many playouts Hard shares among these candidates."""
        return self.playouts

    def clues(self, known: State[Any], seat: int) -> sampling.Clues:
        """What the play has revealed of the hidden cards."""
        return {}

    def guesser(self, known: State[Any], seat: int, chance: Random) -> Callable[[], State[Any]]:
        """A function that makes whole states which fit all that the seat has seen."""
        cards, clues = sampling.unseen(known, self.rules.pack.cards), self.clues(known, seat)

        def guess() -> State[Any]:
            state = known.copy()
            sampling.fill(state, cards, clues, chance)
            state.seed = chance.getrandbits(64)
            return state

        return guess

    def appraiser(self, known: State[Any], seat: int, chance: Random) -> Appraise:
        """Higher is better. Values are in the units of `scale`, and allow for the match.

        It values any legal move, and makes the same guesses whichever moves are asked about.
        """
        guess = self.guesser(known, seat, chance)

        def appraise(moves: Sequence[Move]) -> list[float]:
            state = guess()
            return [self.measure(self.played_out(state.copy(), seat, move), seat) for move in moves]

        return appraise

    def evaluate(self, state: State[Any], seat: int) -> float:
        """How well a playout ended for a seat: its lead over the average of its opponents."""
        return rounds.lead(self.rules, self.rules.scores(state), seat)

    @final
    def measure(self, state: State[Any], seat: int) -> float:
        """How well a round ended for a seat, on the review's `scale`."""
        if self.scale.by_lead:
            return self.evaluate(state, seat)
        if self.scale.by_chance:
            winners = self.rules.winners(state)
            return (seat in winners) / max(1, len(winners))
        return self.scale.sign(self.rules.goal) * self.rules.scores(state)[seat]

    @final
    def played_out(self, state: State[Any], seat: int, first: Move) -> State[Any]:
        """Make a move, and play on by the rules of thumb or, if there are none, at random."""
        rules, chance = self.rules, Random(state.seed) if type(self.advice) is Advice else None
        rules.apply(state, seat, first)
        for _ in range(self.horizon):
            if rules.over(state):
                break
            if move := rules.automatic(state):
                rules.apply(state, None, move)
                continue
            seat = rules.actors(state)[0]
            if chance:
                move = chance.choice(list(spelt_out(rules.moves(state, seat))))
            elif (move := self.advice.suggest(state, seat)[0]).idle:
                break
            rules.apply(state, seat, move)
        return state
