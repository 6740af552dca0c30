"""Easy, Normal and the reasons in a game of avoiding points."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import Text
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.hearts import beginner as hearts_beginner
from cardtable.games.tricks.advice.hearts.contrasts import HeartsContrasts
from cardtable.games.tricks.advice.hearts.match import Standings
from cardtable.games.tricks.advice.hearts.reasons import HeartsReasons
from cardtable.games.tricks.advice.hearts.suits import ORDER
from cardtable.games.tricks.advice.hearts.tactics import HeartsTactics
from cardtable.games.tricks.notes import TRICK, Phase, Round
from cardtable.games.tricks.rules import TricksRules, pass_phase, play
from cardtable.text import Words


class HeartsAdvice(Advice[TricksRules]):
    def __init__(self, rules: TricksRules, text: Text[TricksRules]) -> None:
        super().__init__(rules, text)
        self.options, self.pack = rules.options, rules.pack.cards
        self.tactics = HeartsTactics(self.options, self.pack, rules.players)

    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        if known.notes.stage is Phase.PASSING:
            cards = map(
                ORDER.card.__getitem__, self.tactics.worst_first(ORDER.mask(known.hands[seat]))
            )
            return pass_phase.choice(self.options, known, seat).of(list(cards)), None
        playable = play.playable(self.options, known, seat)
        legal = ORDER.mask(Standings(self.rules, known, seat).sensible(playable))
        card, _ = self.tactics.choose(BitState.of(self.options, self.pack, known), legal)
        return play.plays(seat)[ORDER.card[card]], None

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        if known.notes.stage is Phase.PASSING:
            cards = hearts_beginner.to_pass(self.options, known.hands[seat])
            return pass_phase.choice(self.options, known, seat).of(cards)
        cards, trick = play.playable(self.options, known, seat), known.piles[TRICK][0]
        return play.plays(seat)[hearts_beginner.to_play(self.options, cards, trick, chance)]

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        reasons = HeartsReasons(self.rules, self.tactics, known, seat, names)
        if known.notes.stage is Phase.PASSING:
            return next(reasons.for_pass(move.cards))
        return next(reasons.for_card(move.cards[0]))

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        contrasts = HeartsContrasts(self.rules, self.tactics, known, seat, names)
        return next(contrasts.between(better, worse), "")
