"""Hard: guess the hidden cards many times, play each guess out, and keep the best move."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from random import Random

from cardtable.engine.bots.bot import Appraise, Bot, ReviewScale
from cardtable.engine.bots.sampling import Clues
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.crazy_eights.advice.maxims import maxims_for
from cardtable.games.crazy_eights.advice.play import Turn
from cardtable.games.crazy_eights.bot.candidates import few_of, worth_waiting
from cardtable.games.crazy_eights.bot.inference import Guesser
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.playout import Playout
from cardtable.games.crazy_eights.bot.powers import only_wilds
from cardtable.games.crazy_eights.bot.worth import worth_to
from cardtable.games.crazy_eights.notes import DISCARDS, CrazyEightsState
from cardtable.games.crazy_eights.rules import CrazyEightsRules

# Playouts for a move, by number of players, since a fuller table takes longer to guess and play.
# A count and not a time limit, so that the move is the same on any machine.
PLAYOUTS = {2: 1500, 3: 1200, 4: 1000, 5: 850, 6: 750, 7: 650, 8: 600}
# Special cards make a playout slower, so they get this share of those, and at most so many for
# each candidate. Twice as many would add about a tenth to Hard's edge.
SPECIAL_SHARE, MOST_EACH = 0.5, 160
# With fewer playouts, a move must beat Normal's by this much before it is believed to be better.
# In a countdown one move matters less, and is measured more finely.
BENEFIT_OF_DOUBT, BENEFIT_IN_COUNTDOWN = 0.02, 0.003


class CrazyEightsBot(Bot[CrazyEightsRules]):
    scale = ReviewScale(playouts=2000, blunder=0.08, by_chance=True)

    @cached_property
    def _special(self) -> bool:
        return not only_wilds(self.rules.options)

    @cached_property
    def _playouts(self) -> dict[int, Playout]:
        """By the number of decks, each made when it is first needed."""
        return {}

    def candidates(self, known: CrazyEightsState, seat: int) -> Sequence[Move]:
        """Which wild is used to name a suit seldom matters, so one is tried for each suit."""
        moves = self.rules.moves(known, seat)
        if not (self._special and moves[1:]):
            usual = self.advice.suggest(known, seat)[0]
            unlike = {move.argument or move: move for move in (*moves, usual)}.values()
            return sorted(unlike, key=lambda move: move != usual)
        plays = Turn(self.rules, known, seat).plays(moves)
        few = [play.move for play in few_of(plays, maxims_for(self.rules.options))]
        return [*few, moves[-1]] if worth_waiting(plays, moves[-1]) else few

    def budget(self, known: CrazyEightsState, moves: Sequence[Move]) -> int:
        usual = PLAYOUTS[self.rules.players]
        return min(int(usual * SPECIAL_SHARE), MOST_EACH * len(moves)) if self._special else usual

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
        guesser = Guesser(playout, known, seat, unseen, chance)
        run = playout.starting_at(
            known, discards, lambda cards, _: chance.sample(cards, len(cards))
        )
        worth, held = worth_to(seat, self.rules.options, playout.masks), sum(hand)
        usual = self.advice.suggest(known, seat)[0] if self._special else None
        benefit = BENEFIT_IN_COUNTDOWN if known.notes.counts else BENEFIT_OF_DOUBT

        def appraise(moves: Sequence[Move]) -> list[float]:
            hands, deck = guesser.guess()
            hands[seat] = held
            found = [worth(*run(hands, deck, move)) for move in moves]
            if usual and usual in moves:
                found[moves.index(usual)] += benefit
            return found

        return appraise

    def _playout(self, decks: int) -> Playout:
        if decks not in self._playouts:
            masks = Masks(decks, self.rules.options.jokers)
            self._playouts[decks] = Playout(self.rules.options, self.rules.players, masks)
        return self._playouts[decks]
