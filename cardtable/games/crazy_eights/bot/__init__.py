"""Hard: guess the hidden cards many times, play each guess out, and keep the best move."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.bots.bot import Bot
from cardtable.engine.bots.sampling import Clues
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.crazy_eights.advice.maxims import maxims_for
from cardtable.games.crazy_eights.advice.play import Turn
from cardtable.games.crazy_eights.bot.candidates import few_of, worth_waiting
from cardtable.games.crazy_eights.bot.inference import Guesser
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.playout import Playout
from cardtable.games.crazy_eights.bot.powers import only_wilds
from cardtable.games.crazy_eights.bot.worth import scale_for, worth_to
from cardtable.games.crazy_eights.notes import DISCARDS, CrazyEightsState
from cardtable.games.crazy_eights.rules import CrazyEightsRules

# What Hard may spend on a move where only wilds are special, with two players. A count and not a
# time limit, so that the move is the same on any machine.
PLAYOUTS = 9000


class CrazyEightsBot(Bot[CrazyEightsRules]):
    def __init__(self, rules: CrazyEightsRules, advice: Advice[CrazyEightsRules]) -> None:
        super().__init__(rules, advice)
        self.scale = scale_for(rules.options)

    @cached_property
    def _special(self) -> bool:
        return not only_wilds(self.rules.options)

    @cached_property
    def _playouts(self) -> dict[int, Playout]:
        """By the number of decks, each made when it is first needed."""
        return {}

    def candidates(self, known: CrazyEightsState, seat: int) -> Sequence[Move]:
        moves = self.rules.moves(known, seat)
        if len(moves) == 1:
            return moves
        plays = Turn(self.rules, known, seat).plays(moves)
        few = [play.move for play in few_of(plays, maxims_for(self.rules.options))]
        few += moves[-1:] if worth_waiting(plays, moves[-1]) else ()
        return list(dict.fromkeys([self.advice.suggest(known, seat)[0], *few]))

    def budget(self, known: CrazyEightsState, moves: Sequence[Move]) -> int:
        """Special cards and a fuller table make each guess and playout slower."""
        return int(PLAYOUTS / (1.8 if self._special else 1) / (0.6 + 0.2 * self.rules.players))

    def clues(self, known: CrazyEightsState, seat: int) -> Clues:
        """The cards given away in a swap, unless a twin might be anywhere."""
        glimpses = [each for each in known.notes.glimpses if each.seat == seat]
        unseen = self.rules.unseen(known, seat) if glimpses else []
        return {
            At(HANDS, each.holder): [
                (card,) for card in each.cards if each.cards.count(card) == unseen.count(card)
            ]
            for each in glimpses
        }

    def appraiser(self, known: CrazyEightsState, seat: int, chance: Random) -> Appraise:
        piles = known.hands[seat], known.pile(DISCARDS), self.rules.unseen(known, seat)
        playout = self._playout(max(Counter(card for pile in piles for card in pile).values()))
        hand, discards, unseen = playout.masks.encode(*piles)
        guesser = Guesser(playout, known, seat, sum(hand), unseen, chance)
        run = playout.starting_at(known, discards, _reshuffled)
        worth = worth_to(self.rules, known, seat, playout.masks)

        def appraise(moves: Sequence[Move]) -> list[float]:
            guess = guesser.guess()
            return [worth(*run(guess, move)) for move in moves]

        return appraise

    def _playout(self, decks: int) -> Playout:
        if decks not in self._playouts:
            masks = Masks(decks, self.rules.options.jokers)
            self._playouts[decks] = Playout(self.rules.options, self.rules.players, masks)
        return self._playouts[decks]


def _reshuffled(cards: list[int], number: int, luck: int) -> list[int]:
    Random(luck + number).shuffle(cards)
    return cards
