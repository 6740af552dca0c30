"""Hard: each likely move is played out on many guesses at the other hands.

The tricks of a playout are played on sets of bits, which is several times as quick as the rules.
"""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Appraise, Bot, ReviewScale
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice import TricksAdvice
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contract_tactics import ContractTactics
from cardtable.games.tricks.bot import candidates, guesses
from cardtable.games.tricks.bot.hearts_playout import HeartsPlayout
from cardtable.games.tricks.notes import CONTRACT_PHASES, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import BAGS, Scoring
from cardtable.games.tricks.rules import TricksRules, pass_phase, play
from cardtable.games.tricks.rules.contract import Contract, Side
from cardtable.games.tricks.rules.play import plays

# For one move, Hard plays at most this many cards, in at most this many playouts.
_CARDS, _MOST_PLAYOUTS = 24_000, 700
# There are fewer before play, when each has the rest of the passing or bidding to do as well.
_PLAYOUTS_BEFORE_PLAY = 320
# Hard counts a bag as this part of its share of the penalty, since the match may end first.
_BAG_FEAR = 0.4

# How well a playout ends for a seat, given every hand and the card to play first, or 0.
Judge = Callable[[Sequence[int], int], float]


class TricksBot(Bot[TricksRules]):
    advice: TricksAdvice

    def __init__(self, rules: TricksRules, advice: TricksAdvice) -> None:
        super().__init__(rules, advice)
        self.options, self.pack = rules.options, rules.pack.cards
        self.hearts_playout = HeartsPlayout(self.options, rules.players)
        if not self.options.avoiding:
            self.scale = ReviewScale(1000, blunder=_cost_of_a_trick(self.options), by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Phase.PASSING:
            passes = candidates.good_passes(self.advice.hearts.worst_first(known.hands[seat]))
            return list(dict.fromkeys(map(pass_phase.choice(self.options, known, seat).of, passes)))
        if known.notes.stage in CONTRACT_PHASES:
            return candidates.likely_calls(self.advice.values, known, seat)
        favourite = self.advice.suggest(known, seat)[0].cards[0]
        cards = candidates.distinct_plays(self.options, known, seat, self.pack, favourite)
        return [plays(seat)[card] for card in cards]

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        if known.notes.stage is not Phase.PLAYING:
            return _PLAYOUTS_BEFORE_PLAY
        return min(_MOST_PLAYOUTS, _CARDS // sum(map(len, known.hands)))

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        return guesses.clues(self.options, known, seat, sampling.unseen(known, self.pack))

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
        """A move is worth the points by which its side leads the others."""
        if known.notes.stage is not Phase.PLAYING:
            return self._appraiser_before_play(known, seat, chance, _BAG_FEAR)
        deal = guesses.dealer(self.advice.values, known, seat, chance)
        _, judge = self._judge(known, seat, _BAG_FEAR)
        bit = play.order(self.options, known).bit

        def appraise(moves: Sequence[Move]) -> list[float]:
            hands = deal()
            return [judge(hands, bit[move.cards[0]]) for move in moves]

        return appraise

    def _appraiser_before_play(
        self, known: Round, seat: int, chance: Random, bag_fear: float
    ) -> Appraise:
        """The real rules finish the passing or the bidding, and then the tricks are played fast."""
        rules, options = self.rules, self.options
        only_bids = known.notes.stage in (Phase.BIDDING, Phase.NAMING)
        guess = (self._hands_guesser if only_bids else self.guesser)(known, seat, chance)

        def worth(state: Round, move: Move) -> float:
            rules.apply(state, seat, move)
            while state.notes.stage is not Phase.PLAYING:
                if rules.over(state):
                    return 0.0
                if automatic := rules.automatic(state):
                    rules.apply(state, None, automatic)
                else:
                    actor = rules.actors(state)[0]
                    rules.apply(state, actor, self.advice.suggest(state, actor)[0])
            bits, judge = self._judge(state, seat, bag_fear)
            opener = play.opening_card(options, state, state.hands[bits.leader])
            return judge(bits.hands, play.order(options, state).bit[opener] if opener else 0)

        def appraise(moves: Sequence[Move]) -> list[float]:
            state = guess()
            return [worth(state.copy(), move) for move in moves]

        return appraise

    def _hands_guesser(self, known: Round, seat: int, chance: Random) -> Callable[[], Round]:
        """Guesses hands that suit the bids so far. The deck stays unseen: no bid needs it."""
        deal = guesses.dealer(self.advice.values, known, seat, chance)
        order = play.order(self.options, known)

        def guess() -> Round:
            state = known.copy()
            for hand, bits in zip(state.hands, deal(), strict=True):
                hand[:] = [card for bit, card in order.card.items() if bit & bits]
            return state

        return guess

    def _judge(self, state: Round, seat: int, bag_fear: float) -> tuple[BitState, Judge]:
        options, bits = self.options, BitState.of(self.options, self.pack, state)
        if options.avoiding:

            def judge_hearts(hands: Sequence[int], card: int) -> float:
                points = self.hearts_playout.play_out(bits, hands, card)
                return (sum(points) - points[seat]) / (len(points) - 1) - points[seat]

            return bits, judge_hearts
        contract = Contract.of(options, state)
        tactics = ContractTactics(contract, play.order(options, state), play.sitting_out(state))

        @cache
        def lead(tricks: tuple[int, ...]) -> float:
            worth = {side: _worth(contract, side, tricks, bag_fear) for side in contract.sides}
            ours = worth.pop(contract.side_of(seat))
            return ours - sum(worth.values()) / len(worth)

        return bits, lambda hands, card: lead(tactics.play_out(bits, hands, card))


def _worth(contract: Contract, side: Side, tricks: Sequence[int], bag_fear: float) -> float:
    """A side's points for the round, less something for each bag that it carries on."""
    points = sum(points for _, points in contract.items(side, tricks))
    if not (penalty := contract.options.bag_penalty):
        return points
    before = contract.bags_before(side)
    carried = (before + contract.bags(side, tricks)) % BAGS - before
    return points - bag_fear * carried * penalty / BAGS


def _cost_of_a_trick(options: TricksOptions) -> float:
    """About how many points a side loses by throwing one trick away."""
    if options.scoring is Scoring.TRICKS:
        return max(1, options.trick_points)
    if options.scoring is Scoring.MAJORITY:
        return max(1, (options.made_points + options.defender_points) / 3)
    return max(1, 3 * options.bid_points + options.made_points / 10)
