"""The order in which a person's hand is shown, while the referee keeps it sorted.

The game never sees this order. It reads a sorted hand from `Pile.unsorted`, so a computer that is
handed those cards plays as it would have done anyway.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise, permutations
from typing import Any

from cardtable.cards import Card, Rank, by_rank, by_suit
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import Zone
from cardtable.table.model.piles import Pile, Placed, Sorting


def own_sorting(zone: Zone) -> Sorting:
    """A game that has an order other than by suit sorts by rank, counted in its own way."""
    return Sorting.SUIT if zone.order in (None, by_suit) else Sorting.RANK


def for_the_game(hand: Pile) -> list[Card]:
    cards = [placed.card for placed in hand.cards]
    return list(hand.unsorted) if sorted(hand.unsorted) == sorted(cards) else cards


def kept_sorted(
    hand: Pile, cards: Sequence[Card], sorting: Sorting, zone: Zone, state: State[Any]
) -> Pile:
    """The hand with these cards in it, which are given in the game's order."""
    before = [placed.card for placed in hand.cards] if hand.sorting is sorting else []
    return lying_as(hand, cards, _sorted(cards, sorting, zone, state, before), sorting)


def lying_as(
    hand: Pile, cards: Sequence[Card], shown: Sequence[Card], sorting: Sorting | None
) -> Pile:
    placed = tuple(Placed(card).facing(False) for card in shown)
    unsorted = () if list(shown) == list(cards) else tuple(cards)
    return replace(hand, cards=placed, sorting=sorting, unsorted=unsorted)


def as_it_lay(
    states: Sequence[State[Any]], seat: int, zone: Zone, sorting: Sorting | None
) -> list[Card]:
    """A seat's hand in the last of a round's states, had it been kept sorted through them all."""
    sorting, shown = sorting or own_sorting(zone), list[Card]()
    for state in states[-1:] if zone.grouped else states:
        shown = _sorted(state.hands[seat], sorting, zone, state, shown)
    return shown


def _sorted(
    cards: Sequence[Card], sorting: Sorting, zone: Zone, state: State[Any], before: Sequence[Card]
) -> list[Card]:
    if zone.grouped:
        return _in_groups(zone.grouped(cards), sorting)
    if sorting is Sorting.RANK:
        own = zone.order if own_sorting(zone) is sorting else None
        return sorted(cards, key=own or by_rank)
    key = (zone.reorder and zone.reorder(state)) or by_suit
    held = [key(card)[:-1] for card in before]
    by_suits = groupby(sorted(cards, key=key), lambda card: key(card)[:-1])
    suits = {suit: list(same) for suit, same in by_suits}
    # Suits change places only when a new one comes, and not as the hand is played out.
    if suits.keys() <= set(held):
        return [card for suit in sorted(suits, key=held.index) for card in suits[suit]]
    return _alternating(list(suits.values()))


def _alternating(suits: Sequence[list[Card]]) -> list[Card]:
    """Red beside black wherever that can be. Jokers come last."""
    jokers = [suit for suit in suits if suit[0].rank is Rank.JOKER]

    def clashes(order: Sequence[list[Card]]) -> int:
        return sum(one[0].suit.red == other[0].suit.red for one, other in pairwise(order))

    plain = min(permutations(suit for suit in suits if suit not in jokers), key=clashes)
    return list(chain(*plain, *jokers))


def _in_groups(groups: Sequence[Sequence[Card]], sorting: Sorting) -> list[Card]:
    """Melds stay together however the rest is sorted. The last group may be a run, ace low."""
    *melds, last = groups or [()]
    if len({card.suit for card in last}) > 1:
        last = sorted(last, key=by_rank if sorting is Sorting.RANK else by_suit)
    return list(chain(*melds, last))


def group_sizes(zone: Zone, hand: Sequence[Card]) -> tuple[int, ...]:
    """The sizes of the game's groups, if the hand lies in them."""
    groups, cards = zone.grouped(hand) if zone.grouped else (), iter(hand)
    together = all(sorted(group) == sorted(next(cards) for _ in group) for group in groups)
    return tuple(map(len, groups)) if together else ()
