"""Hard reads the betting, and tries a few bets against the hands that it points to."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules.moves import Move, staking
from cardtable.games.poker import grades
from cardtable.games.poker.advice import changing, grade_of
from cardtable.games.poker.notes import Phase, Round, Verb, still_in
from cardtable.games.poker.playout import played_out
from cardtable.games.poker.ranking import mask_of
from cardtable.games.poker.reading import draw_guesser, holdem_guesser
from cardtable.games.poker.rules import CHECK, FOLD, PokerRules, call, part_of_pot
from cardtable.games.poker.styles import price

# By grade, the shares of the pot by which Hard thinks of raising.
_SIZES = ((0.75,), (0.75,), (0.75,), (0.5, 0.75), (0.5, 1), (0.5, 1, 1.5))
# With no more than so many pots left, a good hand may as well go all in.
_COMMITTED = 2.5
# A weak hand does not call at a higher price than this.
_DEAR = 0.34


class PokerBot(Bot[PokerRules]):
    playouts = 4500

    def __init__(self, rules: PokerRules, advice: Advice[PokerRules]) -> None:
        super().__init__(rules, advice)
        self.scale = ReviewScale(playouts=900, blunder=rules.chips / 20)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """Of the hands with nothing, only those whose highest card is red are bluffed with.

        That mixes its play as a coin would, and yet one position always gets one hint.
        """
        usual, hand = self.advice.suggest(known, seat)[0], known.hands[seat]
        if known.notes.stage is Phase.DRAW:
            own, most = mask_of(hand), self.rules.most_changed(known)
            ways = filter(None, (grades.unmatched(own, most), most and grades.odd_one_out(own)))
            return list(dict.fromkeys([usual, *(changing(seat, hand, way) for way in ways)]))
        spot, grade = self.rules.spot(known, seat), grade_of(self.rules, known, seat)
        moves = [FOLD] if spot.owed else [CHECK]
        if spot.owed and (grade >= grades.FAIR or price(spot) <= _DEAR):
            moves.append(call(spot))
        red = max(hand, key=lambda card: (card.rank.order, card)).suit.red
        bluffs = (red or grade == grades.DRAWING) and spot.raises < 2
        # Raising a bet with a middling hand drives out only those that it beats.
        middling = grade == grades.FAIR and spot.street and spot.raises
        if spot.most and not middling and (bluffs or grade >= grades.FAIR):
            totals = [part_of_pot(spot, share) for share in _SIZES[grade]]
            if grade >= grades.FAIR and spot.stack <= _COMMITTED * spot.pot:
                totals.append(spot.most)
            moves += (staking(Verb.RAISE.value, total) for total in totals)
        return list(dict.fromkeys([usual, *moves]))

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        return self.playouts // (len(still_in(known)) + 1)

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        rules = self.rules
        guess = (draw_guesser if rules.options.draws else holdem_guesser)(
            rules, known, seat, chance
        )

        def appraise(moves: Sequence[Move]) -> list[float]:
            tries = zip(moves, guess(moves), strict=True)
            return [played_out(rules, known, seat, move, guessed) for move, guessed in tries]

        return appraise
