"""Standard points, Vegas chips, and a score that runs from deal to deal."""

import pytest

from cardtable.engine.rules.options import RulesError
from tests import survey, tables
from tests.games.patience.positions import RANKS, load, play

COLUMNS = ["[9C] AH", "3S", "[KD] 6D", "7C"]


def test_standard_points_follow_each_move():
    now = load(scoring="standard").arrange(columns=COLUMNS, waste="5S 2H")
    scored = []
    for move in ("c1>f", "w>f", "f>c2", "c3>c4", "w>c4"):
        scored.append((now := now.play(move)).scores[0])
    assert scored == [15, 25, 10, 15, 20]


@pytest.mark.parametrize(("draw", "left"), [(1, [0, 0, 0]), (3, [15, 15, 0])])
def test_a_redeal_costs_points_but_never_below_nothing(draw, left):
    now = load(scoring="standard", draw=draw).arrange(columns=COLUMNS, waste="QS").play("c1>f")
    assert [(now := play(now, "draw", "draw")).scores[0] for _ in left] == left


def test_spider_starts_at_500_and_pays_for_moves_and_runs():
    run = " ".join(f"{rank}S" for rank in RANKS[:0:-1])
    game = load(scoring="standard", home="runs", build="any-suit", spaces="any")
    now = game.arrange(columns=[run, "AS", "5H", "6D"])
    assert now.scores == (500,) and play(now, "c3>c4", "c2>c1").scores == (598,)


def test_vegas_charges_for_the_pack_and_pays_for_each_card_home():
    now = load(scoring="vegas").arrange(columns=COLUMNS, waste="5S 2H")
    assert (now.scores, play(now, "c1>f", "w>f").scores) == ((-52,), (-42,))


def test_a_game_that_sends_nothing_home_has_no_such_scoring():
    with pytest.raises(RulesError, match="no card is sent home"):
        load(scoring="vegas", home="pairs")


def test_a_running_score_counts_each_deal_given_up_until_it_is_cleared(launch):
    rules = {"scoring": "vegas", "running_score": True}
    window = launch(tables.dealt("klondike", 1, rules=rules), (800, 600))
    window.stage.change_settings(auto_home=False)
    shown = []
    for way in ("New deal", "Restart this deal", "Start again from 0"):
        window.choose("Deal")
        window.choose(way)
        shown.append(str(window.session.guidance(None).scoreboard.figures[0].value))
    assert shown == ["−104", "−156", "−52"] and not survey.faults(window.stage)
