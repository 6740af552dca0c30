"""Hard's fast loop is a second copy of the rules, so it is held to the first."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given

from cardtable.cards import DECK, Suit
from cardtable.games.crazy_eights.moves import playing
from cardtable.games.crazy_eights.players.masks import Masks
from cardtable.games.crazy_eights.players.playout import HORIZON, Playout
from cardtable.games.crazy_eights.round import shuffled
from tests.games.crazy_eights.tables import any_deal, holding, random_play, seeded


def habit(round):
    """The playout's way of choosing a move, said with cards."""
    wild, ranks = round.rules.wild, Counter(card.rank for card in round.hand)
    plain = [card for card in round.hand if card.rank is not wild]

    def preference(card):
        follows = card.suit is round.suit and card in plain and not round.owed
        return card not in plain, not follows, follows and ranks[card.rank] > 1, DECK.index(card)

    card = min(filter(round.playable, round.hand), key=preference, default=None)
    if card is None:
        return round.legal_moves()[0]
    longest = max(Suit, key=[card.suit for card in plain].count)
    return playing(card, longest if round.names_suit(card) else None)


def played_slowly(round, first):
    round = round.play(first)
    for _ in range(HORIZON - 1):
        if not round.over:
            round = round.play(habit(round))
    return [sorted(hand) for hand in round.hands]


def played_quickly(round, first):
    masks = Masks(round.rules.decks_for(round.players))
    discards, deck, *hands = masks.encode(round.discards, round.deck, *round.hands)

    def reshuffle(cards, count):
        return list(shuffled(cards, round.seed, count))

    playout = Playout(round.view(round.turn), masks, discards, reshuffle)
    ended = playout.run(list(map(sum, hands)), deck, first)
    return [sorted(card for bit, card in masks.cards.items() if bit & hand) for hand in ended]


@seeded(120)
@given(any_deal())
def test_a_playout_ends_with_the_hands_that_the_round_would(dealt):
    chance = Random(dealt.seed)
    for round in chance.choices(list(random_play(dealt))[:-1], k=3):
        for first in (chance.choice(round.legal_moves()), round.legal_moves()[-1]):
            assert played_quickly(round, first) == played_slowly(round, first)


@pytest.mark.parametrize(
    "round",
    [
        holding("4C 5H", on="KH", deck="", draw="one-and-play", drawn=1),
        holding("4C", on="2D 3D KH", deck="", reshuffles=19, seed=1),
        holding("4C", on="2D 3D KH", deck="", reshuffles=20),
    ],
    ids=["a pass after a draw", "the last reshuffle", "no reshuffles left"],
)
def test_the_two_also_agree_where_chance_seldom_leads(round):
    for first in round.legal_moves():
        assert played_quickly(round, first) == played_slowly(round, first)
