"""Hints are basic strategy, each with a saying to remember it by. Normal and Easy fall short."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules import Move
from cardtable.games.blackjack.hands import ACE, ENOUGH, POINTS, TEN, Count, count
from cardtable.games.blackjack.notes import (
    DOUBLE,
    HIT,
    HOUSE,
    SPLIT,
    STAND,
    SURRENDER,
    Round,
    hit,
    showing,
)
from cardtable.games.blackjack.rules import BlackjackRules
from cardtable.games.blackjack.strategy import chart_for
from cardtable.text import Message, Words, sentences

_WEAK = range(2, 7)
_SMALL_BETS = Message("Small bets make your chips last.")
_SPLIT = {
    ACE: Message("Always split aces: each starts a new hand from 11."),
    8: Message("Split eights: 16 is the worst hand of all, and 8 is a fair start."),
    9: Message("Against this card, two hands that start from 9 do better than one 18."),
}
_KEEP = {
    5: Message("Never split fives: 10 is a good start, and 5 a bad one."),
    TEN: Message("Never split tens: 20 wins most hands as it is."),
}
_AGAINST = {
    SPLIT: Message("This is not worth a second bet."),
    DOUBLE: Message("This is not worth a second bet."),
    SURRENDER: Message("Playing on costs less than giving up."),
}


class BlackjackAdvice(Advice[BlackjackRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, None]:
        rules = self.rules
        if (hand := rules.in_play(known)) is None:
            betting = rules.betting(known, seat)
            return betting.of(betting.least), None
        moves = rules.moves(known, seat)
        play = chart_for(rules.options).play(known.pile(hand), known.pile(HOUSE)[1], moves)
        return next(move for move in moves if move == play), None

    def casual(self, known: Round, seat: int) -> Move:
        """Split aces, double 11, and stand on 15, or on 12 against a 5 or a 6."""
        if (hand := self.rules.in_play(known)) is None:
            return self.suggest(known, seat)[0]
        moves, cards = self.rules.moves(known, seat), known.pile(hand)
        total, soft = count(cards)
        if SPLIT in moves and POINTS[cards[0]] == ACE:
            return SPLIT
        if DOUBLE in moves and total == 11:
            return DOUBLE
        enough = ENOUGH if soft else 12 if showing(known) in (5, 6) else 15
        return STAND if total >= enough else hit(hand)

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It splits every pair, never doubles, and goes by feel, whatever the dealer shows."""
        if (hand := self.rules.in_play(known)) is None:
            return self.suggest(known, seat)[0]
        if SPLIT in moves:
            return SPLIT
        return STAND if count(known.pile(hand)).total >= chance.randint(13, 17) else hit(hand)

    def reason(self, known: Round, seat: int, move: Move, why: None, names: Names) -> Words:
        if (hand := self.rules.in_play(known)) is None:
            return _SMALL_BETS
        cards = known.pile(hand)
        held, first = count(cards), POINTS[cards[0]]
        if move == SPLIT:
            return _SPLIT.get(first) or Message(
                "Split a small pair against a low card: two fresh starts beat one poor hand."
            )
        if move == SURRENDER:
            return Message("This hand loses about three times in four, so save half of your bet.")
        if move == DOUBLE:
            return _why_double(held)
        if move == HIT:
            return _why_hit(held, showing(known))
        tens = first == TEN and SPLIT in self.rules.moves(known, seat)
        return _KEEP[TEN] if tens else _why_stand(held, showing(known))

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        hand = self.rules.in_play(known)
        if hand is None or not self.suggest(known, seat)[0] == better != worse:
            return ""
        if worse == SPLIT and (saying := _KEEP.get(POINTS[known.pile(hand)[0]])):
            return saying
        why = self.reason(known, seat, better, None, names)
        return why if better == SPLIT else sentences(_AGAINST.get(worse, ""), why)


def _why_double(held: Count) -> Message:
    if held.total in (10, 11):
        return Message("From 10 or 11, a ten-point card makes 20 or 21, and those are commonest.")
    return Message("The dealer’s card is weak and one card cannot bust you, so bet more.")


def _why_hit(held: Count, dealer: int) -> Message:
    if held.soft and held.total > ENOUGH:
        return Message("18 is too little against a 9, 10 or ace, and a soft hand cannot bust.")
    if held.soft:
        return Message("One card cannot bust a soft hand, so never stand on soft 17 or less.")
    if held.total < 12:
        return Message("One card cannot bust you on 11 or less.")
    if dealer in _WEAK:
        return Message("Hit 12 against a 2 or 3: only a ten-point card can bust you.")
    return Message("Showing 7 or more, the dealer seldom busts, so hit until you have 17.")


def _why_stand(held: Count, dealer: int) -> Message:
    if held.soft:
        return Message("This is good enough: another card would more likely spoil it than help.")
    if held.total >= ENOUGH:
        return Message("Stand on a hard 17 or more: most cards would bust you.")
    if dealer not in _WEAK:
        return Message("With one deck, you hold two of the four sevens that would make 21.")
    return Message("Showing 2 to 6, the dealer often busts, so do not risk busting first.")
