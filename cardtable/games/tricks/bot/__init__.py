"""Hard: each likely move is played out on many guesses at the other hands.

The tricks of a playout are played on sets of bits, which is several times as quick as the rules.
"""

from collections.abc import Callable, Sequence
from random import Random

from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice import TricksAdvice
from cardtable.games.tricks.bot import candidates, deals, worth
from cardtable.games.tricks.bot.appraisal import Appraisal
from cardtable.games.tricks.notes import CONTRACT_PHASES, Phase, Round
from cardtable.games.tricks.options.choices import Scoring
from cardtable.games.tricks.rules import TricksRules, pass_phase
from cardtable.games.tricks.rules.play import plays

# The work for one move, counted in cards of playouts. The rules of thumb for exact bids and for
# Hearts are slower.
_WORK, _EXACT_WORK, _HEARTS_WORK = 180_000, 130_000, 120_000
# What a playout's share of a guess costs, in cards.
_FOR_A_GUESS = 70


class TricksBot(Bot[TricksRules]):
    advice: TricksAdvice

    def __init__(self, rules: TricksRules, advice: TricksAdvice) -> None:
        super().__init__(rules, advice)
        self.options, self.pack = rules.options, rules.pack.cards
        if not self.options.avoiding:
            blunder = worth.cost_of_a_trick(self.options)
            self.scale = ReviewScale(1000, blunder=blunder, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        advice, (usual, _) = self.advice, self.advice.suggest(known, seat)
        if known.notes.stage is Phase.PASSING:
            passes = candidates.good_passes(advice.hearts.tactics, known.hands[seat])
            moves = list(map(pass_phase.choice(self.options, known, seat).of, passes))
        elif known.notes.stage in CONTRACT_PHASES:
            moves = candidates.likely_calls(advice.values, known, seat)
        else:
            cards = candidates.distinct_plays(self.options, known, seat, self.pack, usual.cards[0])
            moves = [plays(seat)[card] for card in cards]
        return advice.conventions_kept(known, seat, list(dict.fromkeys([usual, *moves])))

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        work = _EXACT_WORK if self.options.scoring is Scoring.EXACT else _WORK
        work = _HEARTS_WORK if self.options.avoiding else work
        cards = sum(map(len, known.hands)) or len(self.pack)
        if known.notes.stage in CONTRACT_PHASES:
            # Valuing each hand for a bid costs more than playing it.
            return work // (4 * cards + _FOR_A_GUESS // 2)
        if known.notes.stage is Phase.PASSING:
            # Each guess needs the others' passes, and each pass makes new hands to weigh up.
            return work // (3 * cards + _FOR_A_GUESS)
        return work // (cards + _FOR_A_GUESS)

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        return deals.clues(self.options, known, seat, sampling.unseen(known, self.pack))

    def guesser(self, known: Round, seat: int, chance: Random) -> Callable[[], Round]:
        """A seat that has chosen its pass in secret is taken to have chosen as Normal would."""
        deal = super().guesser(known, seat, chance)
        if known.notes.stage is not Phase.PASSING:
            return deal

        def guess() -> Round:
            state = deal()
            for chosen in known.notes.passes:
                if not chosen.cards:
                    self.rules.apply(state, chosen.seat, self.advice.suggest(state, chosen.seat)[0])
            return state

        return guess

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        appraisal = Appraisal(self.advice, known, seat, chance, self.effort)
        if known.notes.stage is Phase.PASSING:
            return appraisal.of_passes()
        if known.notes.stage in CONTRACT_PHASES:
            return appraisal.of_calls()
        return appraisal.of_cards()
