"""Hard's fast loop is a second copy of the rules, so it is held to the first."""

from random import Random

import pytest
from hypothesis import given

from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.playout import Guess, Playout
from tests.games.crazy_eights.members import positions
from tests.games.crazy_eights.tables import (
    any_position,
    holding,
    parts,
    seeded,
    state_of,
    to_move,
)


def played_quickly(now, first, careless):
    """The cards of each move, and the table before each move and at the end."""
    rules, played, tables = parts(now).rules, [], []
    masks = Masks(rules.pack.decks, rules.options.jokers)
    discards, deck, *hands = masks.encode(
        now.cards("discards"), now.cards("deck"), *now.cards("hands")
    )
    suits = {mask: suit for suit, mask in masks.suits.items()}

    def in_cards(hands):
        return [sorted(card for bit, card in masks.cards.items() if bit & hand) for hand in hands]

    def reshuffle(cards, number, luck):
        Random(f"{state_of(now).seed:x}/{number}").shuffle(cards)
        return cards

    def watch(cards, hands, turn, suit, owed):
        played.append(tuple(map(masks.cards.get, cards)))
        tables.append([in_cards(hands), turn, suits[suit], owed])

    playout = Playout(rules.options, rules.players, masks)
    run = playout.starting_at(to_move(now).state(), discards, reshuffle, watch)
    ended, counts = run(Guess(list(map(sum, hands)), deck, [careless] * len(hands), 12345), first)
    return played, [*tables, [in_cards(ended)]], tuple(counts), playout.horizon


def check(now, first, careless=False):
    """Each move is legal and has the same result, and no card is held back that could be played."""
    rules, state = parts(now).rules, state_of(now)
    played, tables, counts, horizon = played_quickly(now, first, careless)
    for number, (cards, table) in enumerate(zip(played, tables[1:], strict=True)):
        assert not rules.over(state)
        legal = rules.moves(state, state.notes.turn) if number else [first]
        assert cards or len(legal) == 1
        results = (made(rules, state, move) for move in legal if move.cards == cards)
        state = next((each for each in results if seen(each)[: len(table)] == table), None)
        assert state, f"move {number} of {played}"
    assert rules.over(state) or len(played) == horizon
    assert state.notes.counts == counts


def made(rules, state, move):
    state = state.copy()
    rules.apply(state, state.notes.turn, move)
    return state


def seen(state):
    return [list(map(sorted, state.hands)), state.notes.turn, state.notes.suit, state.notes.owed]


@seeded(40)
@given(any_position())
def test_a_playout_goes_as_the_round_would(now):
    for first in {now.legal_moves()[0], now.legal_moves()[-1]}:
        check(now, first)


@pytest.mark.parametrize("seeds", [range(25), pytest.param(range(25, 80), marks=pytest.mark.long)])
def test_so_it_does_in_any_member_of_the_family(seeds):
    chance = Random(1)
    for now in positions(seeds, each=4):
        first = chance.choice(parts(now).rules.moves(state_of(now), now.actors[0]))
        check(now, first, careless=chance.random() < 0.3)


@pytest.mark.parametrize(
    "now",
    [
        holding("4C 5H", on="KH", deck="", draw="one-and-play", drawn=1),
        holding("4C", on="2D 3D KH", deck="", reshuffles=19),
        holding("4C", on="2D 3D KH", deck="", reshuffles=20),
        holding("2H 2C 2S 9D", on="KH", penalty="stack", several="runs", skip="2C", again="2S"),
        holding("2H 2C 2S 9D", on="KH", penalty="draw", several="runs", skip="2C", cancel="2S"),
        holding(
            "2H 2C 2S 9D", on="KH", penalty="draw", several="runs", cancel="2S", cancel_on="2C"
        ),
        holding("2H 2C 9D", on="KH", others=["5H 4D"], penalty="draw", cancel="5H", cancel_on="2C"),
        holding("QH QC QS 9D", on="KH", several="same-rank", skip="Q", answer_skip=True),
        holding("QH", on="2D KH", deck="7C", countdown=True, skip="Q", empty_deck="play-on"),
    ],
    ids=[
        "a pass after a draw",
        "the last reshuffle",
        "no reshuffles left",
        "a debt, a skip and again",
        "a debt made and cancelled",
        "a cancel on its card in a set",
        "a cancel on another card",
        "more skips than seats",
        "too few cards for a new hand",
    ],
)
def test_the_two_also_agree_where_chance_seldom_leads(now):
    for first in now.legal_moves():
        check(now, first)
