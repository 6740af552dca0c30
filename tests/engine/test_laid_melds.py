"""Melds as they lie, with twins, jokers and high aces, against a plain reading of the rules."""

from itertools import chain, combinations, permutations
from random import Random

import pytest

from cardtable.cards import DECK, JOKERS, parse_cards
from cardtable.engine.kit import melds as kit

ORDER = ["A", *map(str, range(2, 11)), "J", "Q", "K", "A"]
ENDS = [card for card in DECK if card.rank in ("A", "2", "3", "J", "Q", "K") and card.suit != "C"]


def is_a_run(cards, ace_high):
    ranks, suit = ORDER[: 13 + ace_high], next(c.suit for c in cards if c not in JOKERS)
    return any(
        all(card in (*JOKERS, rank + suit) for card, rank in zip(cards, ranks[low:], strict=False))
        for low in range(len(ranks) - len(cards) + 1)
    )


def every_meld(hand, ace_high):
    for cards in chain(*(combinations(hand, size) for size in range(3, 7))):
        plain = [card for card in cards if card not in JOKERS]
        if len(cards) - len(plain) > 1 or len(set(cards)) < len(cards):
            continue
        if len({card.rank for card in plain}) == 1 and len(cards) <= 4:
            yield kit.low_to_high(cards)
        elif len({card.suit for card in plain}) == 1:
            yield from (order for order in permutations(cards) if is_a_run(order, ace_high))


@pytest.mark.parametrize("ace_high", [False, True])
def test_every_meld_of_a_hand_is_found_and_it_is_grouped_in_some_of_them(ace_high):
    chance = Random(ace_high)
    for _ in range(40):
        hand = chance.sample([*ENDS, *JOKERS] * 2, 8)
        found = set(every_meld(hand, ace_high))
        assert set(kit.melds_in(hand, ace_high)) == found
        assert all(kit.is_meld(meld, ace_high) for meld in found)
        best = kit.best_melds(hand, ace_high)
        assert set(best) <= found and bool(best) == bool(found)
        groups = kit.grouped(hand, ace_high)
        assert sorted(chain(*groups)) == sorted(hand)
        assert groups == kit.grouped(hand[::-1], ace_high)


@pytest.mark.parametrize(
    ("meld", "ace_high", "fitting"),
    [
        ("JH QH KH", False, "10H JOKER-R JOKER-B"),
        ("JH QH KH", True, "10H AH JOKER-R JOKER-B"),
        ("QH KH AH", True, "JH JOKER-R JOKER-B"),
        ("JOKER-R 2C 3C", True, "4C JOKER-R JOKER-B"),
        ("7S 7H JOKER-B", False, "7C 7D JOKER-R JOKER-B"),
        ("7S 7H 7C JOKER-B", False, ""),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS", True, ""),
    ],
)
def test_what_can_be_laid_off(meld, ace_high, fitting):
    assert set(kit.additions(parse_cards(meld), ace_high)) == set(fitting.split())


def test_a_hand_shows_twin_runs_a_high_ace_and_a_joker_in_its_place():
    hand = parse_cards("5H 5H 6H 6H 7H 7H AS KS QS JS 9C JC JOKER-B 2D")
    groups = [" ".join(group) for group in kit.grouped(hand, ace_high=True)]
    assert groups == ["JS QS KS AS", "5H 6H 7H", "5H 6H 7H", "9C JOKER-B JC", "2D"]
