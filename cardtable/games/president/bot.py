"""President's search. Its playouts count ranks instead of moving cards, which is much quicker."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from cardtable.cards import DECK
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Appraise, Bot, ReviewScale
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.president.notes import (
    HEIGHT,
    TO_BEAT,
    Phase,
    Round,
    challengers,
    counts,
    traded,
    unplayed,
)
from cardtable.games.president.rules import GIVE, PresidentRules
from cardtable.games.president.tactics import follow, lead, least_wanted

# How many of its least wanted cards Hard thinks of giving.
_GIFTS = 4


class PresidentBot(Bot[PresidentRules]):
    playouts = 600
    scale = ReviewScale(playouts=900, blunder=0.6)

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

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        guess, sit_out = self.guesser(known, seat, chance), self.rules.options.passing == "out"
        live, top, notes = unplayed(known), known.pile(TO_BEAT), known.notes
        waiting = challengers(known) if top else []

        def value(dealt: list[list[int]], move: Move) -> float:
            hands = [hand[:] for hand in dealt]
            for card in move.cards if move.verb == GIVE else ():
                hands[seat][HEIGHT[card.rank]] -= 1
                hands[notes.traders[1]][HEIGHT[card.rank]] += 1
            playout = _Playout(hands, live[:], sit_out)
            playout.leader = notes.leader if top else seat
            if top:
                playout.top, playout.size = HEIGHT[top[0].rank], len(top)
                playout.waiting = waiting[:]
            if move.verb != GIVE:
                playout.play(seat, HEIGHT[move.cards[0].rank] if move.cards else 0, len(move.cards))
            points = playout.points(seat)
            # Hard counts first place double, since it also wins the lead and the Beggar's cards.
            return points * 2 if points == len(hands) - 1 else points

        def appraise(moves: Sequence[Move]) -> list[float]:
            dealt = list(map(counts, guess().hands))
            return [value(dealt, move) for move in moves]

        return appraise


class _Playout:
    """The rest of a round, in which each seat follows the rules of thumb and sees only its hand.

    The `leader` played `size` cards of height `top`. Those `waiting` may yet beat them, in turn.
    """

    def __init__(self, hands: list[list[int]], live: list[int], sit_out: bool) -> None:
        self.hands, self.live, self.sit_out = hands, live, sit_out
        self.sizes = list(map(sum, hands))
        self.holders = [seat for seat, size in enumerate(self.sizes) if size]
        self.leader = self.top = self.size = 0
        self.waiting: list[int] = []

    def play(self, seat: int, height: int, size: int) -> None:
        if not size:
            del self.waiting[0]
            return
        holders, place = self.holders, self.holders.index(seat)
        others = holders[place + 1 :] + holders[:place]
        if self.sit_out and self.size:
            others = [other for other in others if other in self.waiting or other == self.leader]
        self.hands[seat][height] -= size
        self.live[height] -= size
        self.sizes[seat] -= size
        self.leader, self.top, self.size, self.waiting = seat, height, size, others
        if not self.sizes[seat]:
            del holders[place]

    def points(self, watched: int) -> int:
        """Play on until the `watched` seat's place is settled, and return its points."""
        hands, live, sizes, holders = self.hands, self.live, self.sizes, self.holders
        while sizes[watched]:
            if len(holders) == 1:
                return 0
            if self.waiting:
                seat = self.waiting[0]
            else:
                seat = next((each for each in holders if each >= self.leader), holders[0])
                self.size = 0
            fewest = min([sizes[other] for other in holders if other != seat])
            if self.size:
                height, size, _ = follow(hands[seat], live, fewest, self.top, self.size)
            else:
                height, size, _ = lead(hands[seat], live, fewest)
            self.play(seat, height, size)
        return len(holders)
