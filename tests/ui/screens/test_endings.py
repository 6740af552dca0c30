"""The end of a round: one result, which differs with how it went, and one tap to go on."""

import sys

import pytest

from cardtable.referee.guidance import DEAL
from cardtable.referee.standings import Fortune, Tally
from cardtable.session import starts
from cardtable.table.model.seats import Player
from cardtable.ui.sound import Sound, speaker
from cardtable.ui.table import round_end
from tests import stories, survey, tables
from tests.waiting import until

FOR_POINTS = {"scoring": "winner", "target": "100"}


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(speaker.Speaker, "play", lambda _, what, volume: sounds.append(what))
    return sounds


def north_goes_out(launch, computers=(1,), rules=None, still=False):
    """East is left with 25 points. The result has only just opened."""
    session = tables.refereed(["KH", "QC JD 5S"], "7H", computers=computers, rules=rules)
    window = launch(session, (800, 600))
    window.stage.change_settings(reduced_motion=still)
    if 0 not in computers:
        window.tap("KH", times=2, settle=False)
    stories.play_until(window, "Score sheet", lambda window: window.step(0.1))
    return window


def shown(window):
    return window.stage.top.sheet.texts


def test_the_points_count_up_to_the_total_and_one_tap_goes_on(launch):
    window = north_goes_out(launch, rules=FOR_POINTS)
    assert "+25" not in shown(window) and "25" not in shown(window)
    seen = set()
    window.on_frame = lambda: seen.update(shown(window))
    window.wait(2.5)
    assert {"+25", "25"} <= set(shown(window)) and len(seen & set(map(str, range(1, 25)))) > 3
    assert not survey.faults(window.stage)
    window.choose("Next round")
    assert not window.stage.panels and window.count("North") == 7


@pytest.mark.parametrize("at", [(400, 300), (3, 300)], ids=["on the result", "beside it"])
def test_a_tap_hurries_the_count_and_leaves_the_result_open(launch, at):
    window = north_goes_out(launch, rules=FOR_POINTS)
    window.wait(0.5)
    window.tap(at, settle=False)
    assert "25" in shown(window) and not window.stage.top.moving


def test_a_tap_brings_on_the_result_but_the_end_of_a_double_tap_does_not(launch):
    window = launch(tables.refereed(["KH", "QC"], "7H", computers=(1,)))
    window.tap("KH", times=3, settle=False)
    window.wait(0.5)
    assert not window.stage.panels
    window.tap((300, 300), settle=False)
    assert window.stage.panels


def test_wins_and_losses_look_and_sound_different_even_when_still(launch, heard):
    colours = []
    for computers, target, tune in [
        ((1,), "3", Sound.ROUND_WON),
        ((1,), "1", Sound.MATCH_WON),
        ((0,), "3", Sound.ROUND_LOST),
        ((0,), "1", Sound.MATCH_LOST),
    ]:
        window = north_goes_out(launch, computers, {"target": target}, still=True)
        assert heard[-1] is tune and not window.stage.top.moving and "+1" in shown(window)
        x, y = window.control("Close")
        colours.append(tuple(window.app.window.surface.get_at((int(x) - 20, int(y)))))
    assert len(set(colours[:3])) == 3 and colours[3] == colours[2]


def test_confetti_falls_for_a_match_and_then_nothing_is_drawn(launch):
    window = north_goes_out(launch, rules={"target": "1"})
    window.wait(2.5)
    falling = window.pixels()
    window.step()
    assert window.pixels() != falling
    window.wait(6)
    drawn = window.app.frames_drawn
    window.wait(2)
    assert window.app.frames_drawn == drawn
    window.choose("Rematch")
    assert window.controller.guidance.sheet.rows == ()


def test_confetti_covers_nothing_below_the_band(launch):
    window = north_goes_out(launch, rules={"target": "1"})
    window.wait(2.1)
    panel = window.stage.top.sheet.panels[0]
    body = panel.inflate(-40, -200).move(0, 90)
    seen = set()
    for _ in range(8):
        window.step(0.25)
        seen.add(window.app.window.surface.subsurface(body).copy().get_buffer().raw)
    assert len(seen) == 1


def test_the_score_sheet_is_the_other_side_of_the_one_result(launch):
    window = north_goes_out(launch)
    window.choose("Score sheet")
    assert len(window.stage.panels) == 1 and window.title == "North won the round!"
    assert "Total 1 0" in window.words and "Players…" in window.labels
    assert not survey.faults(window.stage)
    window.choose("This round")
    assert "Went out" in shown(window) and "Total" not in shown(window)


@pytest.mark.parametrize("hurried", [False, True])
def test_the_scoreboard_waits_for_the_points_to_land(launch, hurried):
    window = north_goes_out(launch, rules=FOR_POINTS)
    window.wait(0.5)
    assert window.stage.screen.sheet.texts.count("25") == 1  # The plate has the gain.
    window.key("escape") if hurried else window.wait(1)
    assert window.stage.screen.sheet.texts.count("25") == 2


def test_the_result_is_loaded_while_the_table_is_at_rest(launch, monkeypatch):
    # A second import would define its panel twice, so the loading is only recorded.
    loaded = []
    name = "cardtable.ui.table.result.panel"
    for each in round_end._MODULES:
        __import__(each)
    monkeypatch.delitem(sys.modules, name)
    monkeypatch.setattr(round_end, "import_module", loaded.append)
    window = launch(tables.refereed(["KH", "QC"], "7H", computers=(1,)))
    assert not loaded
    window.wait(4)
    assert set(loaded) == {name}


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("cribbage", 2, {"target": 61}),
        ("cribbage", 4, {"target": 61}),
        ("gin-rummy", 2, {}),
        ("spades", 4, {}),
        ("euchre", 4, {}),
        ("oh-hell", 3, {}),
    ],
)
def test_the_lines_of_a_side_add_up_to_its_gain(game, players, rules):
    session, counted = tables.dealt(game, players, rules=rules), 0
    for _ in range(5):
        result = tables.play_on(session, level=Player.NORMAL).guidance(None).result
        for tally in result.standings.tallies:
            items = [item for row in result.hands if row.seat in tally.seats for item in row.scored]
            assert sum(item.points or 0 for item in items) == tally.gain
            counted += len(items)
        if session.round.match.over:
            assert "won the round" not in str(result.detail)
            break
        session.act(DEAL)
    assert counted


def test_a_tie_is_not_told_as_a_partnership():
    ended = (tables.play_on(tables.dealt("hearts", 4, seed=seed)) for seed in range(60))
    results = (session.guidance(None).result for session in ended)
    tie = next(result for result in results if len(result.standings.winners) == 2)
    assert tie.standings.tied and str(tie.title).endswith(" tied for the round!")
    partners = tables.play_on(tables.dealt("spades", 4)).guidance(None).result
    assert not partners.standings.tied and str(partners.title).endswith(" won the round!")


def test_every_side_of_a_flat_table_reads_who_won_the_match(launch, heard):
    hands = ["KH", "2C", "3C", "4C"]
    session = tables.refereed(hands, "7H", rules={"target": "1"}, options=tables.FLAT)
    window = launch(tables.play_on(session), (800, 600))
    window.wait(7)
    assert window.words.count("North won the match!") == 4 and heard == [Sound.MATCH_WON]
    assert not survey.faults(window.stage)


def test_a_won_patience_shows_the_players_record(launch):
    window = launch(tables.dealt("klondike", seed=2), keeps=True)
    tables.play_on(window.session, level=Player.NORMAL)
    window.controller.sync()
    until(lambda: window.step(0.2) or "Games won" in window.words)
    assert window.title == "You won!" and {"1 / 1", "Fewest moves"} <= set(shown(window))


def test_partners_have_one_score():
    session = tables.play_on(tables.dealt("spades", 4))
    first = session.guidance(None).sheet.totals
    session.act(DEAL)
    guidance = tables.play_on(session).guidance(None)
    gains = guidance.sheet.rows[-1]
    assert guidance.result.standings.tallies == (
        Tally((1, 3), first[0], gains[0]),
        Tally((2, 4), first[1], gains[1]),
    )


def test_a_matchs_total_includes_its_bonuses(launch):
    session = tables.play_on(
        tables.dealt("gin-rummy", 2, rules={"target": 25}), level=Player.NORMAL
    )
    while not session.round.match.over:
        session.act(DEAL)
        tables.play_on(session, level=Player.NORMAL)
    window, sheet = launch(session), session.guidance(None).sheet
    window.wait(4)
    assert {str(max(sheet.totals)), f"+{max(sheet.bonuses)} bonus"} <= set(shown(window))


def test_a_lesson_that_is_passed_is_a_small_win_with_no_score(launch):
    window = launch(starts.lesson())
    stories.take_a_lesson(window)
    assert window.stage.top.fortune is Fortune.ROUND_WON and "Score sheet" not in window.labels
