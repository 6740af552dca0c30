"""Calling trumps with five cards and two bowers, by a count that was fitted in play.

Cards are bits (see `card_order`), and `pack` has every card that may be in a hand.
"""

from cardtable.games.tricks.notes import Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import bid_phase
from cardtable.games.tricks.rules.card_order import LANES, top

# What a trump counts, by how many are higher.
_TRUMPS = (1.5, 1.0, 0.87, 0.8, 0.78, 0.74, 0.74, 0.74, 0.74)
_ACE, _KING, _VOID = 0.3, 0.06, 0.18
# The turned trump counts this much for the dealer's partner, and against the others.
TURNED = 0.12
# Those who passed a suit probably lack its bowers, which are also those of the other of its colour.
SAME_COLOUR = 0.25
# The count that calls, from the dealer's left round to the dealer. The dealer's opponents need
# most to order a card up, since they may do better by waiting.
_TO_ORDER, _TO_NAME = (2.9, 2.4, 3.1, 2.35), (2.1, 2.1, 2.1, 2.1)
_TO_SPARE_A_STUCK_PARTNER, _WITH_NOTHING_TO_LOSE, _ALONE = 1.4, 2.1, 3.6


def suits_the_game(options: TricksOptions) -> bool:
    short = len(options.cards) - options.jokers == 24 and options.hand_size == 5
    return short and options.bowers and options.partners


def count(hand: int, pack: int, trumps: int) -> float:
    total, held = 0.0, hand & trumps
    may_trump = held.bit_count() > 1
    while held:
        card = held & -held
        held ^= card
        total += _TRUMPS[(pack & trumps & -card).bit_count() - 1]
    for lane in LANES:
        if lane == trumps:
            continue
        if held := hand & lane:
            ace = top(pack & lane)
            total += _ACE * bool(held & ace) + _KING * bool(held & ace >> 1)
        elif may_trump:
            total += _VOID
    return total


def calls(options: TricksOptions, known: Round, seat: int, points: float) -> bool:
    place = (seat - known.dealer - 1) % 4
    if bid_phase.is_turned_up(known):
        needed = _TO_ORDER[place]
    else:
        needed = (
            _TO_SPARE_A_STUCK_PARTNER if options.stuck_dealer and place == 1 else _TO_NAME[place]
        )
    if points_to_go(options, known, seat + 1) <= options.made_points:
        needed = min(needed, _WITH_NOTHING_TO_LOSE)
    return points >= needed


def goes_alone(known: Round, seat: int, points: float) -> bool:
    """It is hardest for the dealer's right-hand opponent, who has the worst of the first lead."""
    return points >= _ALONE + 0.3 * ((seat + 1) % 4 == known.dealer)


def points_to_go(options: TricksOptions, known: Round, seat: int) -> float:
    """How many a seat needs to win the match, if that is how it is won."""
    return (
        float("inf") if options.rounds else options.target - known.totals[seat % len(known.totals)]
    )
