"""Ways of betting, each a few rules of thumb. Normal is `STEADY`, and Hard allows for them all."""

from math import inf
from typing import NamedTuple

from cardtable.games.poker.grades import DRAWING, FAIR, GOOD, GRADES, GREAT, NOTHING, SLIM
from cardtable.games.poker.notes import Spot
from cardtable.games.poker.rules import part_of_pot

# A choice is one of these, or the total to raise to.
GIVE_UP, STAY = -1, 0
# By grade: the highest price that is called after the first round, and in it, how many least bets.
_PRICES = (0.06, 0.18, 0.3, 0.31, 0.43, 1.0)
_LEAST_BETS = (0, 1, 3, 6, 20, inf)


def price(spot: Spot) -> float:
    """How often a call must win to pay for itself."""
    return spot.owed / (spot.pot + spot.owed)


class Style(NamedTuple):
    """It `bets` first with these grades, and `raises` a bet with these, by this `size` of the pot.

    `patience` multiplies what it will pay to stay in.
    """

    bets: tuple[int, ...]
    raises: tuple[int, ...]
    size: float
    patience: float

    def choice(self, grade: int, spot: Spot, least_bet: int) -> int:
        few = not spot.street and spot.rivals <= 2
        if spot.most:
            if not spot.raises:
                if grade in self.bets or (few and grade == FAIR and GOOD in self.bets):
                    return part_of_pot(spot, self.size if spot.street else 1)
            elif grade in self.raises and (spot.raises < 3 or NOTHING in self.raises):
                return part_of_pot(spot, self.size)
        owed, patience = spot.owed, self.patience
        if not owed or patience == inf or price(spot) <= _PRICES[grade] * patience:
            return STAY
        if spot.street:
            return GIVE_UP
        if not spot.raises:
            return STAY if grade + few + (patience > 1) >= DRAWING else GIVE_UP
        return STAY if owed <= _LEAST_BETS[grade] * patience * least_bet else GIVE_UP


STEADY = Style((GOOD, GREAT), (GREAT,), 0.67, 1)
# A beginner hates to fold, and bets little and seldom.
TIMID = Style((GREAT,), (), 0.3, 1.7)
TRICKY = Style((NOTHING, DRAWING, FAIR, GOOD, GREAT), (DRAWING, GREAT), 0.67, 1.2)
SLY = Style((SLIM, GOOD), (GREAT,), 0.5, 1.15)
STUBBORN = Style((), (), 0, inf)
WILD = Style(tuple(GRADES), tuple(GRADES), 0.5, inf)
