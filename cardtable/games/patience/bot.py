"""The hint is the only candidate, so playouts just say how much worse another move is."""

from collections.abc import Iterator, Sequence
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.sampling import Clues
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules import Move, rounds
from cardtable.games.patience.analysis import lookahead, progress
from cardtable.games.patience.notes import THE_DECK, Round
from cardtable.games.patience.rules import PatienceRules, notation

# The most moves in a playout of a game like Klondike, any other of building, and one of clearing.
LIKE_KLONDIKE, BUILDING, CLEARING = 400, 30, 120


class PatienceBot(Bot[PatienceRules]):
    """Each hint is a search, so following the hints is too slow, and playouts are rough."""

    scale = ReviewScale(playouts=40, blunder=10)

    def __init__(self, rules: PatienceRules, advice: Advice[PatienceRules]) -> None:
        super().__init__(rules, advice)
        self._like_klondike = rules.options.builds and not progress.looks_ahead(rules.options)
        self.horizon = LIKE_KLONDIKE
        if not self._like_klondike:
            self.horizon = BUILDING if rules.options.builds else CLEARING
            self.scale = ReviewScale(playouts=10, blunder=10 if rules.options.builds else 6)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        return [self.advice.suggest(known, seat)[0]]

    def clues(self, known: Round, seat: int) -> Clues:
        remembered = [(card,) for card in known.notes.deck]
        return {THE_DECK: remembered} if self.rules.options.has_deck else {}

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        guess = self.guesser(known, seat, chance)

        def score_after(state: Round, first: Move) -> float:
            for move in self.rough_moves(state, first):
                self.rules.apply(state, seat, move)
                if self.rules.options.builds:
                    rounds.settle(self.rules, state)
            return self.rules.cards_done(state)

        def appraise(moves: Sequence[Move]) -> list[float]:
            state = guess()
            return [score_after(state.copy(), move) for move in moves]

        return appraise

    def rough_moves(self, state: Round, first: Move) -> Iterator[Move]:
        """Legal moves, quickly chosen. Make each in `state` before asking for the next."""
        builds, chance = self.rules.options.builds, Random(state.seed)
        yield first
        for _ in range(self.horizon - 1):
            board, stock = self.rules.seen(state)
            if self._like_klondike:
                if not (choice := progress.planned(board, stock, state.notes)):
                    return
                transfer = choice.transfer
            elif builds:
                transfer = lookahead.offhand(board, stock, state.notes.trail, chance)
            else:
                transfer = chance.choice([*board.transfers(stock.waste)] or [None])
            if not (transfer or stock.can_draw):
                return
            yield notation.write(board, stock, transfer)
