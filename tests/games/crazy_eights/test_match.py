import pytest

from cardtable.games.crazy_eights import Match, Rules
from tests.games.crazy_eights.tables import holding, random_play


@pytest.mark.parametrize(("scoring", "target"), [("rounds", 3), ("cards", 15), ("values", 100)])
def test_a_match_is_played_to_its_target(scoring, target):
    match = Match(Rules(scoring=scoring), players=3)
    while not match.over:
        assert match.winners == ()
        dealt, *_, finished = random_play(match.deal(seed=len(match.sheet)))
        assert dealt.turn == len(match.sheet) % 3
        match = match.record(finished)
    assert max(match.totals) >= match.target == target
    best = max if scoring == "rounds" else min
    assert {match.totals[seat] for seat in match.winners} == {best(match.totals)}


def test_players_level_for_first_share_the_match():
    assert Match(Rules(scoring="cards", target=5), 3, ((0, 2, 3), (2, 0, 3))).winners == (0, 1)


def test_a_named_suit_does_not_outlast_its_round():
    finished = holding("4D", on="8C", suit="D", deck="", passes=3)
    dealt = Match(Rules(), 3).record(finished).deal(seed=1)
    assert dealt.suit is dealt.top.suit


def test_only_a_finished_round_of_an_unfinished_match_is_recorded():
    unfinished = holding("4H", on="KH")
    with pytest.raises(ValueError, match="round is not over"):
        Match(Rules(), 3).record(unfinished)
    with pytest.raises(ValueError, match="other players"):
        Match(Rules(), 2).record(unfinished.play("4H"))
    with pytest.raises(ValueError, match="match is over"):
        Match(Rules(), 3, ((1, 0, 0),) * 3).record(unfinished.play("4H"))
