import pytest

from cardtable import load_game
from cardtable.engine.bots.match_odds import MatchOdds
from cardtable.engine.rules import rounds


def odds(name, totals, number=0, **figures):
    rules = load_game(name)._game.rules
    return MatchOdds(rules, rounds.empty(rules, 1, -1, number, totals), 0, **figures)


def hearts(*totals):
    return odds("hearts", totals, pace=9, spread=11)


def test_at_a_level_start_a_round_is_worth_about_its_lead():
    level = hearts(0, 0, 0, 0)
    assert level.worth((2, 8, 8, 8)) == pytest.approx(6, rel=0.2)
    assert level.worth((11, 5, 5, 5)) == pytest.approx(-6, rel=0.2)


def test_points_are_best_given_to_the_leader():
    behind = hearts(50, 40, 80, 70)
    assert behind.worth((0, 26, 0, 0)) > behind.worth((0, 0, 13, 13)) + 5


def test_a_seat_keeps_a_match_going_that_it_would_lose_by_ending():
    second = hearts(50, 45, 95, 70)
    assert (second.chance((0, 0, 13, 13)), second.chance((0, 13, 13, 0))) == (0, 1)
    assert second.worth((4, 0, 4, 18)) > second.worth((3, 0, 5, 18))


def test_partners_win_together_and_only_by_passing_the_others():
    close = odds("spades", (421, 450, 421, 450), pace=55, spread=80)
    assert close.chance((70, 50, 70, 50)) == 0
    assert close.chance((80, 50, 80, 50)) == 1
    assert close.chance((79, 50, 79, 50)) == 0.5


def test_a_match_of_so_many_rounds_is_settled_by_the_last_and_no_sooner():
    fourth, fifth = (odds("president", (9, 8, 4, 3), n, pace=2, spread=1.8) for n in (3, 4))
    assert 0.5 < fourth.chance((3, 2, 1, 0)) < 1
    assert (fifth.chance((3, 2, 1, 0)), fifth.chance((0, 2, 1, 3))) == (1, 0)


def test_a_seat_keeps_trying_in_a_match_that_is_lost():
    lost = hearts(99, 0, 0, 0)
    assert lost.worth((1, 9, 8, 8)) > lost.worth((13, 5, 4, 4))
