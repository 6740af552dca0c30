"""When a blind nil is worth its risk."""

from cardtable.games.tricks.notes import Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import blind_phase, nil_swap
from cardtable.games.tricks.rules.contract import nil_stake

# The leaders may win in a round if they need no more than so many tricks bid.
_A_GOOD_ROUND = 7
# Ordinary bids seldom make up a gap of so many tricks bid in one round.
_OUT_OF_REACH = 15


def is_likely_made(options: TricksOptions) -> bool:
    """With two cards to swap it is made more often than not, and with none it seldom is."""
    return nil_swap.size(options, True) > 1


def is_needless(options: TricksOptions, known: Round, seat: int) -> bool:
    """Whether the seat leads a match that an ordinary round may end."""
    return _is_ending(options, known) and not blind_phase.behind(known, seat)


def could_sink(options: TricksOptions, known: Round, seat: int) -> bool:
    return bool(options.floor) and known.totals[seat] - nil_stake(options, True) <= -options.floor


def dares(options: TricksOptions, known: Round, seat: int) -> bool:
    far_behind = blind_phase.behind(known, seat) >= _OUT_OF_REACH * options.bid_points
    if far_behind and _is_ending(options, known):
        return True
    held_back = is_needless(options, known, seat) or could_sink(options, known, seat)
    return is_likely_made(options) and not held_back


def _is_ending(options: TricksOptions, known: Round) -> bool:
    if options.rounds:
        return known.number + 1 >= options.rounds
    return options.target - max(known.totals) <= _A_GOOD_ROUND * options.bid_points
