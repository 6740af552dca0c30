"""Every sentence of a hint, a contrast and "What do I know?" is true of the real cards."""

from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest

from cardtable.engine.rules import rounds
from cardtable.engine.whereabouts import whereabouts
from cardtable.text import Message, sentences
from tests.conformance.rounds import NAMES, finished, random_game, random_round
from tests.games.crazy_eights.members import random_member
from tests.games.crazy_eights.tables import parts
from tests.guide import (
    crazy_eights_claims,
    cribbage_claims,
    gin_rummy_claims,
    go_fish_claims,
    hearts_claims,
    klondike_claims,
    president_claims,
)
from tests.guide.checker import Checker, Position

CLAIMS = {
    "crazy-eights": crazy_eights_claims.CLAIMS | crazy_eights_claims.FAMILY_CLAIMS,
    "cribbage": cribbage_claims.CLAIMS,
    "tricks": hearts_claims.CLAIMS,
    "gin-rummy": gin_rummy_claims.CLAIMS,
    "go-fish": go_fish_claims.CLAIMS,
    "patience": klondike_claims.CLAIMS,
    "president": president_claims.CLAIMS,
}
LONGEST = 120


def decisions(name, seeds):
    for seed in seeds:
        chance = Random(seed)
        # Lists of cards seldom come of choosing among house rules, so every other game has them.
        listed = name == "crazy-eights" and seed % 2 == 0
        game = parts(random_member(chance)) if listed else random_game(name, chance)
        for state in islice(random_round(game, chance), 150):
            for seat in () if finished(game, state) else rounds.actors(game.rules, state)[:1]:
                yield game, state, seat, chance


def check_rounds(name, seeds):
    """Return the patterns never met, and the share of pairs with a reason for either move."""
    claims, reasoned = Checker(CLAIMS[name]), []
    for game, state, seat, chance in decisions(name, seeds):
        view = rounds.observe(game.rules, state, seat)
        known, legal = view.state(), list(view.legal_moves)
        claims.check_hint(game, state, view)
        for revealed in game.advice.revealed(known, seat, NAMES):
            claims.check(Position(game, state, seat, legal), revealed.words)
        check_whereabouts(game, state, seat, whereabouts(game, known, seat))
        some, told = chance.sample(legal, min(3, len(legal))), {}
        for any_move in some if name == "tricks" else ():
            reason = game.advice.reason_for(known, seat, any_move, None, NAMES)
            claims.check(Position(game, state, seat, legal, any_move), reason)
        for pair in permutations(some, 2):
            told[pair] = game.advice.contrast(known, seat, *pair, NAMES)
            assert len(str(told[pair])) <= LONGEST, told[pair]
            claims.check(Position(game, state, seat, legal, *pair), told[pair])
        reasoned += (bool(told[a, b] or told[b, a]) for a, b in told)
    return claims.unused, sum(reasoned) / len(reasoned)


def check_whereabouts(game, state, seat, cards):
    placed = [card for hand in cards.hands.values() for card in hand]
    assert sorted([*placed, *cards.seen, *cards.unseen]) == sorted(game.rules.pack.cards)
    for holder, hand in cards.hands.items():
        assert Counter(hand) <= Counter(state.hands[holder])
        assert holder != seat or len(hand) == len(state.hands[seat])
    elsewhere = (pile for at, pile in state.every_pile() if at.zone != "hands")
    assert Counter(cards.seen) <= Counter(card for pile in elsewhere for card in pile)


@pytest.mark.parametrize("name", CLAIMS)
@pytest.mark.long
def test_each_sentence_is_true_and_most_pairs_of_moves_have_one(name):
    assert check_rounds(name, range(3))[1] > 0.6


@pytest.mark.long
@pytest.mark.parametrize("name", CLAIMS)
def test_over_many_rounds_nearly_every_sentence_is_met(name):
    unused, _ = check_rounds(name, range(3, 43))
    assert len(unused) <= max(2, len(CLAIMS[name]) // 10), unused


@pytest.mark.parametrize(("text", "fault"), [("Trust me.", "No checker"), ("Pass.", "False")])
def test_a_message_that_is_unknown_or_false_fails(text, fault):
    game, state, seat, _ = next(decisions("crazy-eights", [1]))
    checker = Checker({"Pass.": lambda position: position.good == "pass"})
    with pytest.raises(AssertionError, match=fault):
        checker.check(Position(game, state, seat, []), sentences(Message(text)))
