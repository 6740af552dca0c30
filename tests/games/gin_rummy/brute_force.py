"""Melds and deadwood from their definitions alone."""

from functools import lru_cache
from itertools import chain, combinations

from cardtable.cards import DECK

HEIGHT = {card: "A23456789TJQK".index(card[:-1].replace("10", "T")) + 1 for card in DECK}


def is_meld(cards):
    heights = sorted(HEIGHT[card] for card in cards)
    in_order = heights == list(range(heights[0], heights[0] + len(cards)))
    run = in_order and len({card.suit for card in cards}) == 1
    return len(cards) >= 3 and (run or len(set(heights)) == 1)


def searched(hand, tabled=()):
    return _searched(tuple(sorted(hand)), tuple(tabled))


@lru_cache(maxsize=10_000)
def _searched(hand, tabled):
    """The first card is deadwood, is in a meld, or is among some laid off on a `tabled` one."""
    if not hand:
        return 0
    first, *rest = hand
    least = min(10, HEIGHT[first]) + searched(rest, tabled)
    kin = [card for card in rest if card.suit is first.suit or card.rank is first.rank]
    for others in chain(*(combinations(kin, size) for size in range(len(kin) + 1))):
        cards, left = (first, *others), [card for card in rest if card not in others]
        if is_meld(cards) or any(is_meld(meld + cards) for meld in tabled):
            least = min(least, searched(left, tabled))
    return least
