"""The melds, lay-offs and score after a knock."""

from functools import reduce
from itertools import product
from operator import or_

from msgspec import Struct

from cardtable.engine.kit.melds import BIT, arrangements, deadwood, mask_of, points, same_rank
from cardtable.games.gin_rummy.notes import Round, upcard
from cardtable.games.gin_rummy.options import GinRummyOptions

BIG_GIN_EXTRA = 6


class Laid(Struct, frozen=True):
    """One hand on the table."""

    melds: tuple[int, ...]
    left: int
    laid_off: int = 0

    @property
    def deadwood(self) -> int:
        return points(self.left)


class Showdown(Struct, frozen=True):
    """The `winner` scores the `difference` in deadwood and a `bonus`, times the `stake`."""

    knocker: int
    hands: tuple[Laid, ...]
    winner: int
    difference: int
    bonus: int
    stake: int
    big_gin: bool

    @property
    def gin(self) -> bool:
        return not self.hands[self.knocker].left

    @property
    def score(self) -> int:
        return (self.difference + self.bonus) * self.stake


def showdown(state: Round, options: GinRummyOptions) -> Showdown:
    seat, last = state.notes.turn, upcard(state)
    hand, other = mask_of(state.hands[seat]), mask_of(state.hands[1 - seat])
    stake = options.stake(state.notes.first)
    return after_a_knock(seat, hand, other, BIT[last] if last else 0, options, stake)


def after_a_knock(
    seat: int, hand: int, other: int, last: int, options: GinRummyOptions, stake: int = 1
) -> Showdown:
    """Of the knocker's ways to leave the least deadwood, it takes the hardest to lay off on."""
    ways = [Laid(melds, hand - sum(melds)) for melds in arrangements(hand)]
    pairs = ((way, _defence(other, way.melds if way.left else ())) for way in ways)
    knocker, defender = max(pairs, key=lambda pair: pair[1].deadwood)
    lead = defender.deadwood - knocker.deadwood
    big = bool(options.big_gin and last and not knocker.left and not deadwood(hand | last))
    if not knocker.left:
        winner, bonus = seat, options.gin_bonus + BIG_GIN_EXTRA * big
    else:
        winner, bonus = (seat, 0) if lead > 0 else (1 - seat, options.undercut_bonus)
    hands = (defender, knocker) if seat else (knocker, defender)
    return Showdown(seat, hands, winner, abs(lead), bonus, stake, big)


def _defence(hand: int, melds: tuple[int, ...]) -> Laid:
    """Melds and lay-offs are chosen together: it can pay to break a meld up and lay it off."""
    ends = [end for meld in melds for end in _lay_offs(hand, meld)]
    choices = {reduce(or_, chosen, 0) for chosen in product(*ends)}
    laid_off = min(choices, key=lambda off: (deadwood(hand ^ off), off.bit_count(), off))
    own = arrangements(hand ^ laid_off)[0]
    return Laid(own, hand - laid_off - sum(own), laid_off)


def _lay_offs(hand: int, meld: int) -> list[list[int]]:
    """For each end of a meld, what the hand could add there: nothing, one card, two…"""
    rank = same_rank(meld)
    if meld & rank == meld:
        return [[0, hand & rank]]
    up, down = [0], [0]
    while card := (meld | up[-1]) << 1 & hand & ~up[-1]:
        up.append(up[-1] | card)
    while card := (meld | down[-1]) >> 1 & hand & ~down[-1]:
        down.append(down[-1] | card)
    return [up, down]
