"""Guessing the hidden cards from what everyone saw, and from what the seat gave away in a swap.

A player who draws has nothing playable, which tells of every card that they hold, but not of the
one that they draw. So the cards that joined a hand together, a batch, share their odds of being
each unseen card. Nobody saw which batch a played card came from, so the history is read many times.
Half of the readings suppose that the player is careless, and each counts by how well it fits.
"""

from bisect import bisect
from itertools import accumulate
from math import exp, log, prod
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from cardtable.games.crazy_eights.bot.clues import NEVER, Step, steps_of
from cardtable.games.crazy_eights.bot.playout import Guess, Playout
from cardtable.games.crazy_eights.notes import CrazyEightsState

# The chance that a player is careless, before they have done anything.
CARELESS = 0.35
# How many readings of each hand's history are made for each kind of player.
READINGS = 16
# How many of the latest entries are read, and of one hand's steps. This bounds the time spent.
MEMORY, MOST_STEPS = 150, 30

# For one card of a hand, the running total of its odds of being each unseen card.
Odds = list[float]


class Reading(NamedTuple):
    """`fit` is the logarithm of how likely it makes what was seen."""

    fit: float
    careless: bool
    cards: list[Odds]


class Guesser:
    """Deals the unseen cards in ways that fit the history."""

    def __init__(
        self,
        playout: Playout,
        known: CrazyEightsState,
        seat: int,
        hand: int,
        unseen: list[int],
        chance: Random,
    ) -> None:
        self._known, self._chance, self._never_last = known, chance, playout.powers[0].never_last
        self._certain = [hand if each == seat else 0 for each in range(len(known.hands))]
        free = sum(unseen)
        for each in known.notes.glimpses:
            if each.seat == seat:
                self._certain[each.holder] = sum(playout.masks.taken_from(free, each.cards))
                free ^= self._certain[each.holder]
        self._unseen = [card for card in unseen if card & free]
        self._readings: dict[int, tuple[list[Reading], list[float]]] = {}
        history = known.notes.history[-MEMORY:]
        for other in (each for each in range(len(known.hands)) if each != seat):
            readings: list[Reading] = []
            for careless in (False, True):
                steps = steps_of(playout, known, history, other, careless)[-MOST_STEPS:]
                readings += self._read(other, steps, careless)
            best = max(each.fit for each in readings)
            self._readings[other] = readings, list(accumulate(exp(r.fit - best) for r in readings))

    def guess(self) -> Guess:
        hands, careless = self._certain[:], [False] * len(self._certain)
        unseen, random, wanted = self._unseen, self._chance.random, []
        for seat, (readings, odds) in self._readings.items():
            _, careless[seat], cards = readings[bisect(odds, random() * odds[-1])]
            wanted += [(each[-1], seat, each) for each in cards]
        # The cards of which most is known choose first.
        wanted.sort(key=lambda want: want[0])
        taken = 0
        for total, seat, odds in wanted:
            card = unseen[bisect(odds, random() * total)]
            if card & taken:
                card = self._another(odds, taken)
            hands[seat] |= card
            taken |= card
        deck = [card for card in unseen if not card & taken]
        _shuffle(deck, self._chance)
        return Guess(hands, deck[: len(self._known.deck)], careless, self._chance.getrandbits(60))

    def _another(self, odds: Odds, taken: int) -> int:
        """A card that is not yet taken. Trying again is quickest, unless few are left."""
        for _ in range(6):
            if not (card := self._unseen[bisect(odds, self._chance.random() * odds[-1])]) & taken:
                return card
        each = zip(self._unseen, [0, *odds], odds, strict=False)
        left = {card: upto - below + NEVER**2 for card, below, upto in each if not card & taken}
        return self._chance.choices(list(left), list(left.values()))[0]

    def _read(self, seat: int, steps: list[Step], careless: bool) -> list[Reading]:
        """Batch 0 was in the hand before the first step, and batch n was taken in the nth."""
        size = len(self._known.hands[seat])
        steps, first = self._sparing_last_cards(steps, size)
        sizes = [first, *(step.taken for step in steps)]
        batches = self._batches(steps, sizes)
        prior = log(CARELESS if careless else 1 - CARELESS) + sum(log(s.chance) for s in steps)
        prior += sum(sizes[batch] * log(odds[-1]) for batch, odds in batches.items())
        sources = [
            _sources(card, steps[:number], batches)
            for number, step in enumerate(steps)
            for card in step.played
        ]
        readings, unknown = [], size - self._certain[seat].bit_count()
        for _ in range(READINGS):
            left, fit = sizes[:], prior
            for source in sources:
                shares = list(accumulate(left[batch] * odds for batch, odds in source))
                if shares and shares[-1]:
                    left[source[bisect(shares, self._chance.random() * shares[-1])][0]] -= 1
                    fit += log(shares[-1])
            # Cards given away in a swap are the oldest. A hand changed by hand may need padding.
            cards = [batches[batch] for batch in batches for _ in range(left[batch])]
            cards = [batches[len(steps)]] * unknown + cards
            readings.append(Reading(fit, careless, cards[len(cards) - unknown :]))
        return readings

    def _sparing_last_cards(self, steps: list[Step], size: int) -> tuple[list[Step], int]:
        """A last card that cannot be gone out on may well have fitted. Also the first size."""
        spared = []
        for step in reversed(steps):
            size += len(step.played) - step.taken
            odds = tuple((mask & ~self._never_last, factor) for mask, factor in step.odds)
            spared.append(replace(step, odds=odds) if size == 1 else step)
        return spared[::-1], max(0, size)

    def _batches(self, steps: list[Step], sizes: list[int]) -> dict[int, Odds]:
        """The odds of a card that is still held, for each batch with any and for the last."""
        odds, batches = [1.0] * len(self._unseen), {}
        for batch in range(len(steps), -1, -1):
            if sizes[batch] or batch == len(steps):
                batches[batch] = list(accumulate(each + NEVER**2 for each in odds))
            for mask, factor in steps[batch - 1].odds if batch else ():
                pairs = zip(self._unseen, odds, strict=True)
                odds = [each * factor if card & mask else each for card, each in pairs]
        return dict(reversed(batches.items()))


def _sources(card: int, before: list[Step], batches: dict[int, Odds]) -> list[tuple[int, float]]:
    """Each batch that a played card may have come from, and the odds for one card of it."""
    sources, odds = [], 1.0
    for batch in range(len(before), -1, -1):
        if batch in batches:
            sources.append((batch, (odds + NEVER**2) / batches[batch][-1]))
        if batch:
            odds *= prod([factor for mask, factor in before[batch - 1].odds if card & mask])
    return sources


def _shuffle(cards: list[int], chance: Random) -> None:
    """As `Random.shuffle` does, in half the time for not making a call for each card."""
    bits = chance.getrandbits
    for last in range(len(cards) - 1, 0, -1):
        width = (last + 1).bit_length()
        while (place := bits(width)) > last:
            pass
        cards[last], cards[place] = cards[place], cards[last]
