"""President's search: the moves worth trying, the guesses, and what a playout is worth."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from random import Random

from cardtable.cards import DECK
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.match_odds import MatchOdds
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.president.inference import Reading
from cardtable.games.president.notes import (
    HEIGHT,
    Phase,
    Round,
    counts,
    traded,
    unplayed,
)
from cardtable.games.president.playout import SOLVABLE, Playout
from cardtable.games.president.rules import GIVE, PresidentRules
from cardtable.games.president.tactics import front_runner, least_wanted

# How many of its least wanted cards Hard thinks of giving.
_GIFTS = 4
# The cards that Hard's playouts may come to, where beginning one costs as much as so many.
_CARDS_A_MOVE, _SETTING_UP = 85_000, 14
# The usual gap between two players' points in a round, for each player at the table.
_SPREAD = 0.45
# The points in the next round that the President gains, and the Beggar loses, for each card.
_A_CARD_SWAPPED = 0.35


class PresidentBot(Bot[PresidentRules]):
    scale = ReviewScale(playouts=900, blunder=0.8, by_lead=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """The hint, and one of each move that differs from it by more than suits."""
        others = self.rules.moves(known, seat)
        if known.notes.stage is Phase.GIFT:
            gift, spare = self.rules.gift(known, seat), least_wanted(known.hands[seat])[:_GIFTS]
            others = list(map(gift.of, combinations(spare, gift.takes)))
        distinct: dict[tuple[int, ...], Move] = {}
        for move in (self.advice.suggest(known, seat)[0], *others):
            distinct.setdefault(tuple(counts(move.cards)), move)
        return list(distinct.values())

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        """Traded cards stay where they went, and the Beggar kept none higher than the tribute."""
        if (trade := traded(known, seat)) is None:
            return {}
        (other, cards), tribute = trade, known.notes.tribute
        slots = [frozenset([card]) for card in cards]
        if tribute and seat == known.notes.traders[0]:
            ceiling = min(HEIGHT[card.rank] for card in tribute)
            lower = frozenset(card for card in DECK if HEIGHT[card.rank] <= ceiling)
            slots += [lower] * (len(known.hands[other]) - len(slots))
        return {At(HANDS, other): slots}

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        return _CARDS_A_MOVE // (sum(map(len, known.hands)) + _SETTING_UP)

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        guess, worth = self.guesser(known, seat, chance), self._worth(known, seat)
        live, notes, reading = unplayed(known), known.notes, Reading(known)
        holders = [each for each, hand in enumerate(known.hands) if hand]
        bound = {at.number for at in self.clues(known, seat)}
        free = [each for each in holders if each != seat and each not in bound]
        small = len(holders) == 2 and sum(map(len, known.hands)) == sum(live) <= SOLVABLE
        first, sit_out = front_runner(known.totals), self.rules.options.passing == "out"

        def after(dealt: list[list[int]], move: Move) -> Playout:
            hands = [hand[:] for hand in dealt]
            for card in move.cards if move.verb == GIVE else ():
                hands[seat][HEIGHT[card.rank]] -= 1
                hands[notes.traders[1]][HEIGHT[card.rank]] += 1
            playout = Playout.of(known, seat, hands, sit_out)
            if move.verb != GIVE:
                playout.play(seat, HEIGHT[move.cards[0].rank] if move.cards else 0, len(move.cards))
            return playout

        @cache
        def exactly(move: Move) -> float:
            """Half is for a perfect opponent, and half for one who keeps to the rules of thumb."""
            dealt = list(map(counts, guess().hands))  # Only one deal fits.
            return (
                worth(after(dealt, move).solved()) + worth(after(dealt, move).finish((), first))
            ) / 2

        def appraise(moves: Sequence[Move]) -> list[float]:
            if small:
                return list(map(exactly, moves))
            dealt = list(map(counts, guess().hands))
            reading.fit(dealt, free, chance)
            eager = {s for s in holders if chance.random() < reading.slips[s] and s != seat}
            return [worth(after(dealt, move).finish(eager, first)) for move in moves]

        return appraise

    def _worth(self, known: Round, seat: int) -> Callable[[Sequence[int]], float]:
        """What an order of going out is worth, with what it does for the next round's exchange."""
        rules = self.rules
        odds = MatchOdds(rules, known, seat, pace=1, spread=rules.players * _SPREAD)
        swapped = rules.options.exchange * (known.number + 1 < rules.options.rounds)

        def worth(out: Sequence[int]) -> float:
            title = (seat == out[0]) - (seat not in out)
            return odds.worth(rules.points(out)) + title * swapped * _A_CARD_SWAPPED

        return worth
