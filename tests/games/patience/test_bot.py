"""The review's rough playouts, and what each part of the game loads."""

import subprocess
import sys
from random import Random

import pytest

from cardtable import load_game
from cardtable.engine.rules import rounds
from tests.games.patience.small_games import CHOICES, random_game


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("home", CHOICES)
def test_under_random_rules_a_rough_playout_makes_only_legal_moves(home, seed):
    loaded = random_game(Random(f"{home} {seed}"), home, 6)
    now, game = loaded.deal(seed), loaded._game
    state, made = now._state.copy(), 0
    for move in game.bot.rough_moves(state, now.legal_moves()[0]):
        if now.over:
            break
        now, made = now.play(move), made + 1
        game.rules.apply(state, 0, move)
        assert rounds.settle(game.rules, state).piles == now._state.piles
    assert made > 1


def test_the_review_prefers_clearing_two_cards_to_drawing():
    golf = load_game("golf")
    now = golf.arrange(columns=["8H", "5C 6C"], waste="7S", deck="9D")
    appraise = golf._game.bot.appraiser(now.view(0).state(), 0, Random(0))
    moves = {move: move for move in now.legal_moves()}
    trials = [appraise([moves["c2>w"], moves["draw"]]) for _ in range(20)]
    assert sum(playing for playing, _ in trials) > sum(drawing for _, drawing in trials)


def test_playing_by_the_rules_loads_neither_the_advice_nor_the_solver():
    program = (
        "import sys, cardtable\n"
        "now = cardtable.load_game('freecell').deal(1)\n"
        "now.play(now.legal_moves()[0])\n"
        "print(*sys.modules)"
    )
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    parts = {name.split(".")[3] for name in said.split() if ".games.patience." in name}
    assert "rules" in parts and not parts & {"advice", "bot", "solver"}
