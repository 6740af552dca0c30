"""Normal's moves and the hints, from the rules of thumb that suit the kind of game."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import Text
from cardtable.games.tricks.advice import contract_advice, revelations
from cardtable.games.tricks.advice.hearts import advice as hearts_advice
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.rules import TricksRules
from cardtable.text import Words


class TricksAdvice(Advice[TricksRules]):
    def __init__(self, rules: TricksRules, text: Text[TricksRules]) -> None:
        super().__init__(rules, text)
        self.options, self.pack = rules.options, rules.pack.cards
        self.contract = contract_advice.ContractAdvice(rules, text)
        self.values = self.contract.values
        self._adviser = self.hearts if self.options.avoiding else self.contract

    @cached_property
    def hearts(self) -> hearts_advice.HeartsAdvice:
        return hearts_advice.HeartsAdvice(self.rules, self.text)

    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        return self._adviser.suggest(known, seat)

    def conventions_kept(self, known: Round, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
        """Those of some legal moves that a partner would expect, in the same order."""
        if self.options.avoiding:
            return moves
        return self.contract.conventions_kept(known, seat, moves)

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        return self._adviser.beginner(known, seat, moves, chance)

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        return self._adviser.reason(known, seat, move, why, names)

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        return self.reason(known, seat, move, None, names)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        return "" if better == worse else self._adviser.contrast(known, seat, better, worse, names)

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        if known.notes.stage is Phase.PASSING:
            return ()
        return list(revelations.in_play(self.options, known, seat, names))
