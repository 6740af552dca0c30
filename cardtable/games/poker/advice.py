"""Poker's rules of thumb, and the facts that speak for a move."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.cards import Card
from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move, staking
from cardtable.games.poker import grades, reasons
from cardtable.games.poker.notes import Phase, Round, Verb, board
from cardtable.games.poker.ranking import BIT, mask_of
from cardtable.games.poker.rules import CHECK, FOLD, STAND, PokerRules, call, change
from cardtable.games.poker.styles import GIVE_UP, STAY, STEADY, TIMID, Style
from cardtable.text import Words

# How often a beginner takes a hand for better than it is, or keeps a card that is no use.
_HOPEFUL = 0.25


def grade_of(rules: PokerRules, known: Round, seat: int) -> int:
    own = mask_of(known.hands[seat])
    if rules.options.draws:
        return grades.of_five(own, bool(known.notes.street))
    return grades.with_board(own, mask_of(board(known)))


def changing(seat: int, hand: Sequence[Card], cards: int) -> Move:
    return change(seat, (card for card in hand if BIT[card] & cards)) if cards else STAND


class PokerAdvice(Advice[PokerRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Any]:
        if known.notes.stage is Phase.DRAW:
            return self._drawing(known, seat, self.rules.most_changed(known)), None
        return self._betting(known, seat, STEADY, grade_of(self.rules, known, seat)), None

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        hopeful = chance.random() < _HOPEFUL
        if known.notes.stage is Phase.DRAW:
            most = self.rules.most_changed(known)
            return self._drawing(known, seat, min(most, 2) if hopeful else most)
        grade = min(grades.GREAT, grade_of(self.rules, known, seat) + 2 * hopeful)
        return self._betting(known, seat, TIMID, grade)

    def _drawing(self, known: Round, seat: int, most: int) -> Move:
        hand = known.hands[seat]
        return changing(seat, hand, grades.to_change(mask_of(hand), most))

    def _betting(self, known: Round, seat: int, style: Style, grade: int) -> Move:
        spot = self.rules.spot(known, seat)
        choice = style.choice(grade, spot, self.rules.least_bet(known))
        if choice == STAY:
            return call(spot) if spot.owed else CHECK
        return FOLD if choice == GIVE_UP else staking(Verb.RAISE.value, choice)

    def reason(self, known: Round, seat: int, move: Move, why: Any, names: Names) -> Words:
        if known.notes.stage is Phase.DRAW:
            return reasons.for_drawing(known, seat, move)
        grade = grade_of(self.rules, known, seat)
        return reasons.for_betting(self.rules, known, seat, move, grade)

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        return self.reason(known, seat, move, None, names)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if better == worse:
            return ""
        if better.verb == worse.verb == Verb.RAISE:
            return reasons.SMALLER if better.argument < worse.argument else reasons.LARGER
        return self.reason(known, seat, better, None, names)

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        """What the seat has, what would beat it, and what it may yet become."""
        facts = reasons.facts(self.rules, known, seat) if known.hands[seat] else ()
        return [Revealed(None, words) for words in facts if words]
