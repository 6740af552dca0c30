"""The rules of thumb. Each maxim gives a play a merit, and Normal makes the play with the most.

A merit is in rounds won out of a hundred. The small ones were fitted to the results of played-out
rounds. The large ones, and those for sets, swaps and values, were not fitted.
"""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from cardtable.engine.presentation import Names
from cardtable.games.crazy_eights.advice import reasons
from cardtable.games.crazy_eights.advice.play import SHORT_HAND, Play
from cardtable.games.crazy_eights.options import CrazyEightsOptions, Several
from cardtable.text import Words


class Maxim(NamedTuple):
    """What it makes of a play, why it likes one more than another, and when it is needed."""

    merit: Callable[[Play], float]
    reason: Callable[[Play, Play, Names], Words]
    needed: Callable[[CrazyEightsOptions], object] = lambda options: True


def _attack(play: Play) -> float:
    """A player who would win the match by going out matters twice as much."""
    if play.attacked is not None:
        return (8 + play.debt) * (1 + play.turn.at_match_point(play.attacked))
    if play.debt or not play.nearly_out(play.next_seat):
        return 0
    return -3 * (1 + play.turn.at_match_point(play.next_seat))


def _wilds_spent(play: Play) -> float:
    """Once somebody has one card left, there may be no later turn to save a wild for."""
    return play.wilds_spent * (-6 if play.turn.fewest == 1 else -15)


def _value_shed(play: Play) -> float:
    return 0.6 * play.value / sqrt(play.turn.fewest**3)


def _forbidden_kept(play: Play) -> float:
    return -8 * len(play.forbidden) if len(play.rest) < SHORT_HAND else 0


def _second_move(play: Play) -> float:
    """Moving again with nothing to play only costs a card."""
    return 200 if play.runs_out else 2 if play.sequel else -4 * play.repeats


def _weapons_spent(play: Play) -> float:
    """Two that are kept together are worth more than twice one."""
    spent = sum(map(play.turn.is_weapon, play.cards))
    return spent * (-8.5 if any(map(play.turn.is_weapon, play.rest)) else -4.5)


def _hold_up(play: Play) -> float:
    """It matters more that a player can follow, the fewer cards they have."""
    return -50 * play.turn.duel * (1 - play.stuck) / len(play.known.hands[play.opponent])


def _follow_up(play: Play) -> float:
    if play.length:
        return 5 / len(play.rest) + 0.01 * play.length
    return -15 if play.move.argument and play.kept else 0


def _several(options: CrazyEightsOptions) -> bool:
    return options.several is not Several.ONE


def _repeats(options: CrazyEightsOptions) -> object:
    return options.again or options.skips or options.reverses


MAXIMS = (
    Maxim(lambda play: 1000 * play.empties_hand, reasons.emptying),
    Maxim(lambda play: -150 * play.stranded, reasons.not_stranded, lambda o: o.never_last),
    Maxim(lambda play: 30 * play.swap_gain, reasons.swap, lambda o: o.swap),
    Maxim(lambda play: 8 * len(play.cards), reasons.sheds_several, _several),
    Maxim(_second_move, reasons.second_move, _repeats),
    Maxim(_attack, reasons.attack, lambda o: o.skips or o.penalties or o.reverses),
    Maxim(_wilds_spent, reasons.saves_a_wild),
    Maxim(_value_shed, reasons.sheds_value, lambda o: o.by_value),
    Maxim(_forbidden_kept, reasons.sheds_forbidden, lambda o: o.never_last),
    Maxim(_weapons_spent, reasons.keeps_a_weapon, lambda o: o.penalties),
    Maxim(_hold_up, reasons.holds_up),
    Maxim(_follow_up, reasons.long_suit),
    Maxim(lambda play: 5.5 * play.turn.duel * play.last_of_suit, reasons.last_of_suit),
    Maxim(lambda play: -5 * play.turn.duel * play.splits_a_pair, reasons.keeps_a_pair),
    Maxim(lambda play: -0.7 * play.suit_unseen - 0.4 * play.rank_unseen, reasons.hard_to_follow),
)


def maxims_for(options: CrazyEightsOptions) -> list[Maxim]:
    return [maxim for maxim in MAXIMS if maxim.needed(options)]


def ranked(plays: Sequence[Play], maxims: Sequence[Maxim]) -> list[Play]:
    """The best first. Equals keep their order."""
    if len(plays) == 1:
        return list(plays)
    return sorted(plays, key=lambda play: -sum([maxim.merit(play) for maxim in maxims]))


def advantages(
    good: Play, bad: Play, maxims: Sequence[Maxim], names: Names
) -> Iterator[tuple[float, Words]]:
    """Each thing that one play has over another, with how much it matters."""
    for maxim in () if bad.empties_hand else maxims:
        gain = maxim.merit(good) - maxim.merit(bad)
        if gain > 0 and (words := maxim.reason(good, bad, names)):
            yield gain, words
