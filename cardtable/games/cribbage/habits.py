"""What players keep, give and score from each seat. `tests.games.cribbage.fit_habits` counts it."""

from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement

import msgspec

from cardtable.assets import ASSETS
from cardtable.games.cribbage.notes import KEPT
from cardtable.games.cribbage.points import Heights

FILE = ASSETS / "players" / "cribbage.json"

# The chance of each score, from 0 up.
Spread = list[float]


@cache
def every(size: int) -> dict[Heights, int]:
    """Each choice of so many heights, in rising order, with its place in a table."""
    choices = combinations_with_replacement(range(1, 14), size)
    return {heights: place for place, heights in enumerate(choices)}


def mean(spread: Spread) -> float:
    return sum(points * chance for points, chance in enumerate(spread))


class Habits(msgspec.Struct, dict=True):
    """The figures for one seat. Tables are in the order of `every`.

    keeps, gives: how readily each choice of cards is kept, or given to the crib.
    cribs: what the crib averages with each gift.
    our_pegs, their_pegs: what each two kept cards add to the side's pegging, and to an opponent's.
    """

    pegging: Spread
    hand: Spread
    crib: Spread
    keeps: list[int]
    gives: list[int]
    cribs: list[float]
    our_pegs: list[float]
    their_pegs: list[float]

    @cached_property
    def gift_size(self) -> int:
        return 1 if len(self.gives) == len(every(1)) else 2

    def keeping(self, kept: Heights) -> int:
        return self.keeps[every(KEPT)[kept]] if len(kept) == KEPT else 1

    def crib_with(self, given: Heights) -> float:
        """An arranged hand may give fewer cards than usual, which are taken to be average."""
        place = every(self.gift_size).get(given)
        return mean(self.crib) if place is None else self.cribs[place]

    def pegs_with(self, kept: Heights) -> tuple[float, float]:
        """How much more than usual the side pegs with these cards, and each opponent does."""
        places = [every(2)[pair] for pair in combinations(kept, 2)]
        return sum(self.our_pegs[n] for n in places), sum(self.their_pegs[n] for n in places)


@cache
def _stored() -> dict[int, list[Habits]]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[int, list[Habits]])


def habits(players: int, dealer: int, seat: int) -> Habits:
    return _stored()[players][(seat - dealer) % players]
