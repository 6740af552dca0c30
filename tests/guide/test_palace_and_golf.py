"""Every reason given in Palace and Six-Card Golf is true of the real cards."""

from itertools import permutations

import pytest

from cardtable.engine import levels
from cardtable.engine.rules import rounds
from tests.conformance.rounds import NAMES
from tests.guide import palace_claims, six_card_golf_claims
from tests.guide.checker import Checker, Position
from tests.guide.test_sentences import LONGEST, decisions


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "claims"),
    [("palace", palace_claims.CLAIMS), ("six-card-golf", six_card_golf_claims.CLAIMS)],
    ids=["palace", "six-card-golf"],
)
def test_each_reason_is_true_and_is_met(name, claims):
    checker = Checker(claims)
    for game, state, seat, chance in decisions(name, range(12)):
        view = rounds.observe(game.rules, state, seat)
        known, legal = view.state(), list(view.legal_moves)
        choice, hint = levels.advise(game, view, NAMES, searching=False)
        checker.check(Position(game, state, seat, legal, choice.best), hint)
        for revealed in game.advice.revealed(known, seat, NAMES):
            checker.check(Position(game, state, seat, legal), revealed.words)
        for pair in permutations(chance.sample(legal, min(3, len(legal))), 2):
            words = game.advice.contrast(known, seat, *pair, NAMES)
            assert len(str(words)) <= LONGEST
            checker.check(Position(game, state, seat, legal, *pair), words)
    assert not checker.unused
