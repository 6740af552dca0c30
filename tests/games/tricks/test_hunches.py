"""The network that Hard consults in Oh Hell."""

from random import Random
from statistics import fmean

import pytest

from cardtable import load_game
from cardtable.games.tricks.bot import hunches
from cardtable.games.tricks.bot.appraisal import Appraisal
from cardtable.games.tricks.bot.steps import Steps
from tests.games.tricks.tables import seen


def choices(seed, players=4):
    """Each choice of a card in a round that Normal plays."""
    game = load_game("oh-hell", players=players)
    now = game.deal(seed)
    while not now.over:
        seat, legal = now.actors[0], now.legal_moves()
        if len(legal) > 1 and not legal[0].startswith("bid"):
            yield *seen(now, seat), seat
        now = now.play(game.choose("normal", now.view(seat)))


def hunch(game, known, seat):
    """Normal's move, and by how much each move seems better."""
    appraisal = Appraisal(game.advice, known, seat, Random(1), 0)
    bits, bit = appraisal._table(known)[0], appraisal.order.bit
    usual, _ = game.advice.suggest(known, seat)
    gains = hunches.gains(Steps(game.options, known), bits, bit[usual.cards[0]])
    return usual, {move: gains[bit[move.cards[0]]] for move in game.rules.moves(known, seat)}


def test_playouts_bear_out_a_strong_hunch(monkeypatch):
    monkeypatch.setattr(hunches, "suit_the_game", lambda options: False)
    found = []
    for seed in range(20):
        for game, known, seat in choices(seed, players=3 + seed % 3):
            usual, gains = hunch(game, known, seat)
            if gains[best := max(gains, key=gains.get)] > 0.4:
                appraise = Appraisal(game.advice, known, seat, Random(seed), 0).of_cards()
                found += (a - b for a, b in (appraise([best, usual]) for _ in range(25)))
    assert len(found) > 500
    assert fmean(found) > 0.25


def test_with_no_effort_a_lead_is_all_hunch_whichever_cards_are_asked_about():
    for game, known, seat in choices(1):
        usual, gains = hunch(game, known, seat)
        moves = list(gains)
        values = Appraisal(game.advice, known, seat, Random(1), 0).of_cards()(moves)
        level = values[moves.index(usual)]
        assert [value - level for value in values] == pytest.approx(list(gains.values()))
        last = Appraisal(game.advice, known, seat, Random(1), 0).of_cards()(moves[-1:])
        assert last == values[-1:]


@pytest.mark.parametrize(
    "rules", [{}, {"made_points": 5}, {"missed": "lose-difference"}, {"must_trump": True}], ids=str
)
def test_there_are_hunches_only_in_the_game_that_they_were_fitted_to(rules):
    options = load_game("oh-hell", players=4, rules=rules)._game.options
    assert hunches.suit_the_game(options) == (not rules)
