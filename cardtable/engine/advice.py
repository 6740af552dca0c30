"""`Advice`: a game's rules of thumb, and the facts that explain one move against another."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic

from cardtable.cards import by_rank
from cardtable.engine.kit.watching import watched
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.state import State
from cardtable.engine.text import R, Text
from cardtable.text import Message, Words

DID_BEST = Message("It did best over many guesses at the unseen cards.")


class Advice(Generic[R]):
    """A game with no `Advice` of its own shows no hints, and its playouts are random."""

    def __init__(self, rules: R, text: Text[R]) -> None:
        self.rules, self.text = rules, text

    def suggest(self, known: State[Any], seat: int) -> tuple[Move, Any]:
        """A good move, and whatever `reason` needs. This is Normal, and every seat in a playout.

        In a playout no card is `UNSEEN`, so read only what the seat could see.
        """
        return next(spelt_out(self.rules.moves(known, seat))), ""

    def reason(self, known: State[Any], seat: int, move: Move, why: Any, names: Names) -> Words:
        """The sentence that justifies a suggestion. Wording it only here keeps playouts quick."""
        words: Words = why
        return words

    def reason_for(
        self, known: State[Any], seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        """The fact that most favours the move which the search chose. It is empty if there is none.

        The move may not be the one that `suggest` prefers. `rival` is the next best, if any.
        """
        usual, why = self.suggest(known, seat)
        if move == usual:
            return self.reason(known, seat, move, why, names)
        others = dict.fromkeys([usual, rival or usual])
        return next(filter(None, (self.contrast(known, seat, move, m, names) for m in others)), "")

    def hint(
        self, known: State[Any], seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        """What to do, and why."""
        order = self.text.instruction(known, seat, move, names)
        if reason := self.reason_for(known, seat, move, rival, names) or (
            DID_BEST if rival else ""
        ):
            return Message("{order}. {reason}", order=order, reason=reason)
        return Message("{order}.", order=order)

    def casual(self, known: State[Any], seat: int) -> Move:
        """Normal's move, for a game in which `suggest` is already as good as can be."""
        return self.suggest(known, seat)[0]

    def beginner(self, known: State[Any], seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """Easy's choice among the legal moves."""
        return chance.choice(moves)

    def from_memory(self, known: State[Any], seat: int, level: str, chance: Random) -> Move:
        """A level's move in a game that is played `by_memory`. No player is ever told it."""
        return self.suggest(known, seat)[0]

    def favourite(self, known: State[Any], seat: int, among: Sequence[Move]) -> Move:
        """The best of some legal moves, such as those of one card."""
        move, _ = self.suggest(known, seat)
        return move if move in among else among[0]

    def contrast(
        self, known: State[Any], seat: int, better: Move, worse: Move, names: Names
    ) -> Words:
        """What one legal move has over another, in a sentence that is true of the position.

        Either may be the one that `suggest` prefers. It is empty if there is no reason.
        """
        move, why = self.suggest(known, seat)
        return self.reason(known, seat, move, why, names) if move == better != worse else ""

    def revealed(self, known: State[Any], seat: int, names: Names) -> Sequence[Revealed]:
        """What a seat that has been watching can tell of the hidden cards."""
        found = []
        for other in range(self.rules.players):
            if other != seat and (cards := sorted(watched(known, other), key=by_rank)):
                words = Message("{Who} picked up {cards:the}.", who=names[other], cards=cards)
                found.append(Revealed(other, words))
        return found
