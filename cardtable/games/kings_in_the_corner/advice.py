"""Rules of thumb: make room first, play all that fits, and fill a gap with a high card."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules import Move
from cardtable.games.kings_in_the_corner.rules import (
    CORNERS,
    DONE,
    SIDES,
    TAKES,
    KingsRules,
    Round,
    plays,
)
from cardtable.text import Message, Words

# How often a beginner fails to see that a pile can be moved.
_OVERLOOKS = 0.7
_SHORT_PILE = 4


class KingsAdvice(Advice[KingsRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        return next(plays(known, seat), DONE), None

    def casual(self, known: Round, seat: int) -> Move:
        """Normal loses sight of the first card of a long pile, as most people do."""
        return next((move for move in plays(known, seat) if len(move.cards) <= _SHORT_PILE), DONE)

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It plays any card that can go, and often forgets that piles move."""
        looks = chance.random() > _OVERLOOKS
        seen = [move for move in moves if move.cards and (looks or move.source not in SIDES)]
        return chance.choice(seen) if seen else moves[-1]

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        if move.target is None:
            if self.rules.moves(known, seat) == [DONE]:
                return Message("Nothing more fits.")
            return Message("What you could play would give the others new cards to build on.")
        if move.source in SIDES:
            return Message("That empties a side, and any card of yours may fill it.")
        card, empty = move.cards[0], not known.pile(move.target)
        if empty and move.target in CORNERS:
            return Message("A king costs 10 points if it is left in your hand.")
        if follows := sorted(TAKES[card].intersection(known.hands[seat])):
            return Message("Then {card:the} can go on it.", card=follows[0])
        if any(p[0] in TAKES[card] for at in SIDES if at != move.target and (p := known.pile(at))):
            return Message("Then a side pile can move onto it, which makes room for another card.")
        if not empty:
            return Message("It fits, and leaves you one card fewer.")
        if any(card in TAKES[p[-1]] for p in map(known.pile, SIDES + CORNERS) if p):
            return ""
        return Message("It fits on no pile, so the empty side is its way out.")

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        """A reason that is as true of the other move decides nothing."""
        ours, theirs = (self.reason(known, seat, move, None, names) for move in (better, worse))
        return "" if ours == theirs else ours
