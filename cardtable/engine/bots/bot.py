"""`Bot`: tries moves on guesses at the hidden cards, for Hard, hints, the coach and the review."""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any, Generic, final

from msgspec import Struct

from cardtable.engine.advice import Advice
from cardtable.engine.bots import forced_wins, sampling
from cardtable.engine.bots.search import Appraise, Choice, search
from cardtable.engine.kit.watching import watched
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import HANDS, At
from cardtable.engine.text import R


class ReviewScale(Struct, frozen=True):
    """How a review values a move: by the seat's score, `by_chance` of winning, or `by_lead`.

    Checking a move takes at most so many `playouts`. Losing a `blunder` of value earns a warning.
    In a game with `one_loser`, the chance is that of not losing, so winners do not share it.
    """

    playouts: int
    blunder: float
    by_chance: bool = False
    by_lead: bool = False
    one_loser: bool = False

    def sign(self, goal: Goal) -> int:
        return -1 if goal.lowest_wins and not (self.by_chance or self.by_lead) else 1


class Bot(Generic[R]):
    """This class plays any game. A game's subclass overrides only what it can do better."""

    # What Hard may spend on a move, and the most moves that one playout runs to.
    playouts: int = 300
    horizon: int = 200
    scale: ReviewScale = ReviewScale(playouts=600, blunder=3, by_lead=True)
    # This multiplies the budget. Tests turn it down, and measurements up.
    effort: float = 1.0

    def __init__(self, rules: R, advice: Advice[R]) -> None:
        self.rules, self.advice = rules, advice

    @final
    def weigh(self, known: State[Any], seat: int, chance: Random, share: float = 1) -> Choice:
        """The search behind Hard's move and the hint. It spends this `share` of its budget."""
        moves = self.candidates(known, seat)
        free = moves[1:] or self.rules.moves(known, seat)[1:]
        proofs = self.proved(known, seat, moves) if free else {}
        sure = [move for move in moves if proofs.get(move)]
        tried, choice = sure or moves, Choice(tuple((sure or moves)[:1]))
        if tried[1:]:
            budget = int(self.budget(known, tried) * self.effort * share)
            appraise, usual = self.appraiser(known, seat, chance), type(self.advice) is not Advice
            choice = search(tried, budget, appraise, self.scale.blunder, usual)
        if not sure:
            return choice
        rest = [move for move in moves if move not in sure]
        return Choice((*choice.ranked, *rest), worse=next(iter(rest), None), proved=True)

    @final
    def best(self, known: State[Any], seat: int, chance: Random, share: float = 1) -> Move:
        return self.weigh(known, seat, chance, share).best

    def proved(self, known: State[Any], seat: int, moves: Sequence[Move]) -> dict[Move, bool]:
        """Whether a move wins by force, for each that can be settled, where winning is all."""
        if not self.scale.by_chance or self.scale.one_loser:
            return {}
        return forced_wins.proved(self.rules, known, seat, moves, self.effort)

    def candidates(self, known: State[Any], seat: int) -> Sequence[Move]:
        """The moves worth trying. Normal's is first, and is kept unless another is better."""
        usual, _ = self.advice.suggest(known, seat)
        distinct: dict[Hashable, Move] = {}
        for move in (usual, *spelt_out(self.rules.moves(known, seat))):
            distinct.setdefault(self.likeness(known, seat, move), move)
        return list(distinct.values())

    def likeness(self, known: State[Any], seat: int, move: Move) -> Hashable:
        """What matters about a move. Of those that are alike in it, only the first is tried."""
        return move

    def budget(self, known: State[Any], moves: Sequence[Move]) -> int:
        """How many playouts Hard shares among these candidates."""
        return self.playouts

    def clues(self, known: State[Any], seat: int) -> sampling.Clues:
        """What the play has revealed of the hidden cards: by default, those that were watched."""
        others = (each for each in range(self.rules.players) if each != seat)
        seen = {At(HANDS, each): watched(known, each) for each in others}
        return {at: [{card} for card in cards] for at, cards in seen.items() if cards}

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
            return (seat in winners) / (1 if self.scale.one_loser else max(1, len(winners)))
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
