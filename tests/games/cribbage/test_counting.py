"""Players count their own hands, with muggins or without."""

import pytest

from cardtable.engine.rules import rounds
from tests import stories, survey, tables
from tests.games.cribbage.tables import Table, load

# With the starter, the first scores 16 and the second, which deals, 2. So does the crib.
HANDS, PLAYS = ("4H 5S 6C KH", "2C 8D 10S QD"), "KH QD 4H 2C 5S 10S 6C 8D"
ZONES = dict(crib="AC AD 3S 7H", deck="5D")


def at_the_count(counting, **more):
    table = Table(*HANDS, rules={"counting": counting}, **ZONES, **more).play(PLAYS).settle()
    return table, table.scores


@pytest.mark.parametrize(
    ("counting", "claim", "pegged"),
    [
        ("by-hand", 16, (16, 0)),
        ("by-hand", 12, (12, 0)),
        ("by-hand", 20, (16, 0)),
        ("muggins", 16, (16, 0)),
        ("muggins", 12, (12, 4)),
        ("muggins", 20, (16, 4)),
    ],
)
def test_a_player_pegs_what_is_both_counted_and_there(counting, claim, pegged):
    table, before = at_the_count(counting)
    assert sorted(table.state.hands[0]) == sorted(HANDS[0].split())
    table.step(f"count {claim}")
    table.settle()
    assert tuple(now - was for now, was in zip(table.scores, before, strict=True)) == pegged
    assert rounds.actors(table.game.rules, table.state) == (1,)
    assert any("Muggins!" in said.words for said in table.said) == bool(pegged[1])


def test_the_result_adds_up_to_what_was_pegged():
    table, _ = at_the_count("muggins")
    for claim in (12, 9, 0):
        table.step(f"count {claim}")
        table.settle()
    assert table.game.rules.over(table.state)
    rows = table.outcome.hands
    added = [sum(n.points for row in rows if row.seat == s for n in row.scored) for s in (0, 1)]
    assert tuple(added) == table.scores


def test_counting_rightly_scores_as_the_table_does_and_the_hint_counts_rightly():
    game, usual = load(counting="muggins"), load().arrange(hands=HANDS, **ZONES)
    now = game.arrange(hands=HANDS, **ZONES)
    for card in PLAYS.split():
        assert now.refusal("count 4")
        now, usual = now.play(card), usual.play(card)
    assert "No hand scores 19" in now.refusal("count 19").reason
    assert "to be counted" in now.refusal("4H").reason
    while not now.over:
        now = now.play(game.hint(now.view(now.actors[0]))[0])
    assert now.scores == usual.scores


@pytest.mark.parametrize(("behind", "skunked"), [(90, True), (91, False)])
def test_a_loser_short_of_the_line_is_skunked(behind, skunked):
    table = Table(*HANDS, totals=(behind, 120), crib=ZONES["crib"], deck="JD").settle()
    assert table.outcome.pegs.skunk == 91
    assert ("A skunk: you did not reach 91." in table.outcome.detail) is skunked


@pytest.mark.long
def test_a_round_is_counted_by_finger(launch):
    session = tables.dealt("cribbage", 2, [1], {"counting": "muggins"})
    window = launch(session, size=(800, 600), by="finger")
    window.stage.change_settings(reduced_motion=True)

    def turn(window):
        if "29" not in window.labels:
            return stories.follow_a_hint(window)
        assert not survey.faults(window.stage)
        return window.choose("29")

    stories.play_until(window, "Next round", turn)
    window.wait(3)
    assert "Muggins" in window.words
