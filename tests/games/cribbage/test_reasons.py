"""What is said near the end of a match, which rounds that start from 0 never reach."""

from itertools import permutations
from random import Random

import pytest

from cardtable.engine.rules import rounds
from tests.conformance.rounds import NAMES
from tests.games.cribbage.tables import game_for
from tests.guide.checker import Checker, Position
from tests.guide.cribbage_claims import CLAIMS, ENDGAME_CLAIMS


@pytest.mark.long
def test_each_sentence_about_the_finish_is_true_and_is_used():
    claims, chance = Checker(CLAIMS | ENDGAME_CLAIMS), Random(1)
    for seed in range(24):
        game = game_for(2 + seed % 3)
        rules, advice = game.rules, game.advice
        totals = [chance.randint(110, 119) for _ in range(3)]
        totals = totals[:2] * 2 if rules.teams else totals[: rules.players]
        state = rounds.deal(rules, rounds.empty(rules, seed, seed % 2, 0, totals))
        while not rules.over(rounds.settle(rules, state)):
            view = rounds.observe(rules, state, seat := rules.actors(state)[0])
            known, legal = view.state(), list(view.legal_moves)
            move = advice.suggest(known, seat)[0]
            reason = advice.reason_for(known, seat, move, None, NAMES)
            claims.check(Position(game, state, seat, legal, move), reason)
            for pair in permutations(legal[:3], 2):
                words = advice.contrast(known, seat, *pair, NAMES)
                claims.check(Position(game, state, seat, legal, *pair), words)
            rules.apply(state, seat, move)
    assert not claims.unused & set(ENDGAME_CLAIMS)
