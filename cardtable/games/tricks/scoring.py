"""Counting the cards taken."""

from collections.abc import Iterable

from cardtable.cards import Card
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import Moon, Rules


def is_over(state: Round) -> bool:
    """Arranged hands may be uneven, and then the shortest ends the round."""
    return not state.piles[TRICK][0] and not all(state.hands)


def points_in(rules: Rules, cards: Iterable[Card]) -> int:
    return sum(map(rules.points.__getitem__, cards))


def shooter(rules: Rules, state: Round) -> int | None:
    """Who shot the moon, once the round is over."""
    if rules.moon is Moon.OFF or not is_over(state):
        return None
    piles = enumerate(state.piles[WON])
    return next((seat for seat, won in piles if rules.penalties.issubset(won)), None)


def scores(rules: Rules, state: Round) -> tuple[int, ...]:
    points = [points_in(rules, won) for won in state.piles[WON]]
    if (seat := shooter(rules, state)) is not None:
        points[seat] -= 2 * rules.all_points
        if rules.moon is Moon.ADD:
            return tuple(each + rules.all_points for each in points)
    return tuple(points)


def signed(points: int) -> str:
    """With a true minus sign."""
    return str(points).replace("-", "−")
