"""Which poker hand is better. Cards are bits of a number, so nothing is built or looked up."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import combinations

from cardtable.cards import DECK, RANKS, Card, Rank, by_rank

# Each suit has thirteen bits, with the two lowest.
SUIT = (1 << 13) - 1
SHIFTS = (0, 13, 26, 39)
BIT = {card: 1 << place for place, card in enumerate(DECK)}
ACE = 1 << 12
# A strength has its kind above these bits, then the ranks that make it, then those that break ties.
KIND_SHIFT = 26


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR = 7
    STRAIGHT_FLUSH = 8


_PAIR, _TWO_PAIRS, _THREE, _STRAIGHT, _FLUSH, _FULL_HOUSE, _FOUR, _STRAIGHT_FLUSH = (
    kind << KIND_SHIFT for kind in list(Kind)[1:]
)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def ranks_in(mask: int) -> int:
    return (mask | mask >> 13 | mask >> 26 | mask >> 39) & SUIT


def highest(ranks: int, count: int = 1) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def straight_in(ranks: int) -> int:
    """The top rank of the best straight, or 0. An ace also counts below the two."""
    run = ranks << 1 | ranks >> 12
    run &= run << 1
    run &= run << 2
    run &= run << 1
    return run and 1 << run.bit_length() - 2


def strength(mask: int) -> int:
    """That of the best five of up to seven cards. The higher wins, and equal ones tie."""
    c, d, h, s = mask & SUIT, mask >> 13 & SUIT, mask >> 26 & SUIT, mask >> 39
    ranks = c | d | h | s
    # Five ranks among seven cards leave too few for a full house or four of a kind.
    if ranks.bit_count() >= 5:
        for suit in c, d, h, s:
            if suit.bit_count() >= 5:
                top = straight_in(suit)
                return _STRAIGHT_FLUSH | top << 13 if top else _FLUSH | highest(suit, 5) << 13
        if top := straight_in(ranks):
            return _STRAIGHT | top << 13
    twice = c & d | h & s | (c | d) & (h | s)
    if not twice:
        return highest(ranks, 5)
    if thrice := c & d & (h | s) | h & s & (c | d):
        if four := c & d & h & s:
            return _FOUR | four << 13 | highest(ranks ^ four)
        three = highest(thrice)
        if twice != three:
            return _FULL_HOUSE | three << 13 | highest(twice ^ three)
        return _THREE | three << 13 | highest(ranks ^ three, 2)
    if twice & twice - 1:
        pairs = highest(twice, 2)
        return _TWO_PAIRS | pairs << 13 | highest(ranks ^ pairs)
    return _PAIR | twice << 13 | highest(ranks ^ twice, 3)


def kind_of(value: int) -> Kind:
    return Kind(value >> KIND_SHIFT)


def deciding_ranks(value: int) -> list[Rank]:
    """The ranks of a strength, in the order in which they are compared."""
    masks = value >> 13 & SUIT, value & SUIT
    return [RANKS[n] for mask in masks for n in reversed(range(13)) if mask >> n & 1]


def best_five(cards: Sequence[Card]) -> tuple[Card, ...]:
    """In the order in which they count. Of cards that would do as well, the first are taken."""
    five = max(combinations(cards, min(5, len(cards))), key=lambda some: strength(mask_of(some)))
    value, ranks = strength(mask_of(five)), [card.rank for card in five]
    ordered = sorted(five, key=lambda card: (ranks.count(card.rank), by_rank(card)), reverse=True)
    in_a_row = kind_of(value) in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
    if in_a_row and deciding_ranks(value) == [Rank.FIVE]:
        ordered.append(ordered.pop(0))
    return tuple(ordered)
