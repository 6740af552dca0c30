"""A choice of any number of cards in a range."""

import pickle

from cardtable.cards import DECK, parse_cards
from cardtable.engine.rules.moves import Choose, among, spelt_out


def test_a_range_allows_each_size_in_it_and_no_other():
    hand = parse_cards("2C 5D 9H JS KS")
    choice = pickle.loads(pickle.dumps(Choose("change", cards=hand, takes=3, fewest=1)))
    assert [size for size in range(6) if among(choice.of(hand[:size]), [choice])] == [1, 2, 3]
    assert not choice.allows(choice.of(parse_cards("3C")))
    assert len(set(spelt_out([choice]))) == 5 + 10 + 10


def test_a_range_with_too_many_ways_lists_neighbours_and_still_allows_the_rest():
    choice = Choose("lay", cards=DECK, takes=4, fewest=1)
    listed, apart = list(spelt_out([choice])), choice.of(DECK[:20:5])
    assert len(listed) == 52 + 51 + 50 + 49 and choice.of(DECK[3:7]) in listed
    assert apart not in listed and choice.allows(apart)
