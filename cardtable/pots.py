"""How bets become pots, and pots are shared: the same with a referee and without one."""

from collections.abc import Iterable, Sequence
from itertools import pairwise


def layers(bets: Sequence[int], all_in: Iterable[int]) -> list[tuple[int, int]]:
    """The pots that bets make, lowest first: the bet that each goes up to, and its chips.

    A bet that is `all_in` closes a pot, since its owner can win no more than that from anybody.
    """
    top = max(bets, default=0)
    levels = sorted({0, top, *(bet for bet in all_in if bet < top)})
    return [
        (level, sum(min(bet, level) - below for bet in bets if bet > below))
        for below, level in pairwise(levels)
    ]


def equal_shares(chips: int, winners: Sequence[int]) -> dict[int, int]:
    """Odd chips go one each to the first of the winners."""
    each, odd = divmod(chips, len(winners))
    return {seat: each + (place < odd) for place, seat in enumerate(winners)}


def blinds(seats: Sequence[int], amounts: Sequence[int]) -> list[tuple[int, int]]:
    """Who posts each blind, of seats that run from the left of the button round to it."""
    if len(seats) == 2 and amounts[1:]:
        seats = seats[::-1]  # Between two, the button has the small blind.
    return list(zip(seats, amounts, strict=False))
