"""Values a move on a guess: plays on until somebody must draw, and then takes the `outlook`."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from cardtable.engine.bots.match_odds import MatchOdds
from cardtable.engine.kit.melds import (
    BIT,
    bits,
    completing,
    deadwood,
    highest,
    points,
    unmelded,
)
from cardtable.engine.rules.moves import Move
from cardtable.games.gin_rummy.guesses import Guess, Guesses
from cardtable.games.gin_rummy.notes import LAST_CARDS, Round, Verb
from cardtable.games.gin_rummy.outlook import outlook
from cardtable.games.gin_rummy.rules import GinRummyRules
from cardtable.games.gin_rummy.showdown import after_a_knock
from cardtable.games.gin_rummy.tactics import Sight, ending, lightest

# A round that is won counts as so many points more, for its box and the one that it denies.
# The sum is scaled back, so that a usual score is still worth about that many points.
_WINNING, _USUAL_SCORE = 60, 20
# A score that is only expected is taken to be each of these shares of itself, equally often.
_SHARES = (0.4, 0.9, 1.7)
# With so few draws left, a round is played to its end.
_LAST_DRAWS = 3
_MOST_TURNS = 8


class Playouts:
    """Seat 0 is ours. Both seats take what melds, and knock as soon as they can."""

    def __init__(self, rules: GinRummyRules, known: Round, seat: int, chance: Random) -> None:
        self._options, self._seat, self._deals = rules.options, seat, seat == known.dealer
        self.sight = Sight.of(known, seat, rules.options)
        self.guess = Guesses(known, seat, self.sight, chance).guess
        self._stake = rules.options.stake(known.notes.first)
        self._odds = MatchOdds(rules, known, seat, pace=13, spread=27)

    def appraise(self, moves: Sequence[Move]) -> list[float]:
        guess = self.guess()
        return [self._after(move, guess) for move in moves]

    def worth(self, lead: int) -> float:
        """Of winning the round by so many points at the usual stake, or of losing it."""
        ours, theirs = max(0, lead) * self._stake, max(0, -lead) * self._stake
        worth = self._odds.worth((theirs, ours) if self._seat else (ours, theirs))
        winning = _WINNING * self._stake * ((lead > 0) - (lead < 0))
        return (worth + winning) * _USUAL_SCORE / (_USUAL_SCORE + _WINNING)

    @cached_property
    def _after_taking(self) -> tuple[int, bool]:
        return ending(self.sight.taking())

    def _after(self, move: Move, guess: Guess) -> float:
        hand, top = self.sight.hand, self.sight.upcard
        if move.verb == Verb.DRAW:
            return self._play([hand, guess.hand], 0, 0, guess)
        if move.verb == Verb.PASS:
            if self._deals:
                return self._play([hand, guess.hand], 1, 0, guess)
            taken = self._takes(guess.hand, top)
            return self._play([hand, guess.hand], int(taken), top * taken, guess)
        if move.verb == Verb.TAKE:
            hand, (card, knocks) = hand | top, self._after_taking
        else:
            card, knocks = BIT[move.cards[0]], move.verb == Verb.KNOCK
        if knocks:
            return self._knock(0, hand, card, guess.hand)
        if self.sight.draws <= 0:
            return self.worth(0)
        return self._play([hand ^ card, guess.hand], 1, card, guess)

    def _play(self, hands: list[int], seat: int, top: int, guess: Guess) -> float:
        deck, limit = guess.deck[:], self.sight.limit
        for _ in range(_MOST_TURNS):
            if self._takes(hands[seat], top):
                hand, barred = hands[seat] | top, top
            elif self.sight.draws <= _LAST_DRAWS:
                hand, barred = hands[seat] | deck.pop(), 0
            else:
                break
            loose = unmelded(hand)
            if loose.bit_count() > 2:
                top = highest(loose & ~barred)
                left = points(loose ^ top)
            else:
                left, top = lightest(hand, barred)
            if left <= limit:
                return self._knock(seat, hand, top, hands[1 - seat])
            if len(deck) <= LAST_CARDS:
                return self.worth(0)
            if loose & ~barred and not (seat and guess.beginner):
                top = min(bits(loose & ~barred), key=lambda card: self._burden(loose ^ card))
            hands[seat], seat = hand ^ top, 1 - seat
        ahead = outlook(hands, sum(deck), limit, our_turn=not seat, beginner=guess.beginner)
        won = sum(self.worth(max(1, round(ahead.points_won * share))) for share in _SHARES)
        lost = sum(self.worth(-max(1, round(ahead.points_lost * share))) for share in _SHARES)
        return (ahead.win * won + ahead.loss * lost) / len(_SHARES)

    def _takes(self, hand: int, top: int) -> bool:
        if not top:
            return False
        loose = unmelded(hand | top)
        if not loose & top:
            return True
        left = points(loose ^ highest(loose))
        return left <= self.sight.limit and left < deadwood(hand)

    def _burden(self, loose: int) -> float:
        """Deadwood, less an allowance for the cards still to come that would meld it."""
        outs = completing(loose) & self.sight.unseen
        return points(loose) - outs.bit_count() - points(outs) / 5

    def _knock(self, seat: int, hand: int, card: int, other: int) -> float:
        shown = after_a_knock(seat, hand ^ card, other, card, self._options)
        return self.worth(-shown.score if shown.winner else shown.score)
