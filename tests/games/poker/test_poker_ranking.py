"""Which hand is better, and what it is called."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from cardtable.cards import DECK, parse_cards
from cardtable.games.poker.names import kicker, name_hand
from cardtable.games.poker.ranking import BIT, KIND_SHIFT, best_five, mask_of, strength

LADDER = {
    "AH KH QH JH 10H": "a royal flush",
    "6S 5S 4S 3S 2S": "a straight flush to the six",
    "5D 4D 3D 2D AD": "a straight flush to the five",
    "2S 2H 2D 2C 3C": "four twos",
    "3S 3H 3D 2S 2C": "a full house, threes and twos",
    "2S 2H 2D AS AC": "a full house, twos and aces",
    "AC 6C 4C 3C 2C": "a flush, ace high",
    "KD QD JD 10D 8D": "a flush, king high",
    "AS KH QD JC 10C": "a straight to the ace",
    "6S 5H 4D 3C 2C": "a straight to the six",
    "5S 4H 3D 2C AC": "a straight to the five",
    "6S 6H 6D 3C 2C": "three sixes",
    "KS KH 2D 2C 3C": "two pairs, kings and twos",
    "QS QH JD JC AC": "two pairs, queens and jacks",
    "9S 9D AC 3H 2S": "a pair of nines",
    "9H 9C KC QH JS": "a pair of nines",
    "AS KH QD 3C 2C": "ace high",
}


def value(cards):
    return strength(mask_of(parse_cards(cards)))


def test_hands_are_ranked_named_and_laid_out_in_the_order_that_they_count():
    assert all(value(better) > value(worse) for better, worse in pairwise(LADDER))
    for cards, name in LADDER.items():
        assert str(name_hand(value(cards))) == name
        five = parse_cards(cards)
        assert [card.rank for card in best_five(five[::-1])] == [card.rank for card in five]


def test_only_a_hand_of_the_same_name_is_beaten_by_a_kicker():
    assert kicker(value("9S 9D AC 5H 2S"), value("9H 9C AD 4H 3S")) == "5"
    assert kicker(value("10S 10D AC 5H 2S"), value("9H 9C AD 4H 3S")) is None


def test_seven_cards_are_as_strong_as_their_best_five():
    chance = Random(1)
    for _ in range(400):
        pack = DECK[: chance.choice((26, 52))] if chance.random() < 0.6 else DECK[::13] + DECK[1::4]
        cards = chance.sample(sorted(set(pack)), 7)
        best = max(strength(mask_of(five)) for five in combinations(cards, 5))
        assert strength(mask_of(cards)) == best == strength(mask_of(best_five(cards)))


@pytest.mark.long
def test_all_hands_of_five_are_as_frequent_as_published():
    strengths, kinds = Counter(map(strength, map(sum, combinations(BIT.values(), 5)))), [0] * 9
    for each, count in strengths.items():
        kinds[8 - (each >> KIND_SHIFT)] += count
    assert kinds == [40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]
    assert len(strengths) == 7_462
