"""Normal's moves and the hints, from the rules of thumb that suit the kind of game."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import Text
from cardtable.games.tricks.advice import contract_advice, revelations
from cardtable.games.tricks.advice.hearts_contrasts import HeartsContrasts
from cardtable.games.tricks.advice.hearts_tactics import HeartsTactics
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.rules import TricksRules, pass_phase, play
from cardtable.games.tricks.rules.play import plays
from cardtable.text import Message, Words, sentences


class TricksAdvice(Advice[TricksRules]):
    def __init__(self, rules: TricksRules, text: Text[TricksRules]) -> None:
        super().__init__(rules, text)
        self.options, self.pack = rules.options, rules.pack.cards
        self.hearts = HeartsTactics(self.options, self.pack)
        self.contract = contract_advice.ContractAdvice(rules, text)
        self.values = self.contract.values

    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        options = self.options
        if not options.avoiding:
            return self.contract.suggest(known, seat)
        if known.notes.stage is Phase.PASSING:
            cards, why = self.hearts.to_pass(known.hands[seat])
            return pass_phase.choice(options, known, seat).of(cards), why
        card, why = self.hearts.to_play(known, seat)
        return plays(seat)[card], why

    def conventions_kept(self, known: Round, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
        """Those of some legal moves that a partner would expect, in the same order."""
        return (
            moves if self.options.avoiding else self.contract.conventions_kept(known, seat, moves)
        )

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        if not self.options.avoiding:
            return self.contract.beginner(known, seat, moves, chance)
        return super().beginner(known, seat, moves, chance)

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        options = self.options
        if not options.avoiding:
            return self.contract.reason(known, seat, move, why, names)
        if known.notes.stage is Phase.PASSING:
            return super().reason(known, seat, move, why, names)
        if len(play.playable(options, known, seat)) == 1:
            return Message("It is the only card you may play.")
        return sentences(why, revelations.void_warning(options, known, seat, move.cards[0], names))

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        if not self.options.avoiding:
            return self.contract.reason(known, seat, move, None, names)
        return super().reason_for(known, seat, move, rival, names)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if better == worse:
            return ""
        if not self.options.avoiding:
            return self.contract.contrast(known, seat, better, worse, names)
        contrasts = HeartsContrasts(self.options, self.pack, known, seat, names)
        return next(contrasts.between(better, worse), "")

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        if known.notes.stage is Phase.PASSING:
            return ()
        return list(revelations.in_play(self.options, known, seat, names))
