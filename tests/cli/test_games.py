import io
import json
import sys
from pathlib import Path

import pytest

from cardtable.cli import main
from cardtable.ui import launch

SAMPLES = Path(__file__).parents[1] / "samples"
LAID_OUT = str(SAMPLES / "rulebook-format-1.toml")
REFEREED = str(SAMPLES / "rulebook-format-1-refereed.toml")


@pytest.fixture
def added(capsys):
    assert main(["games", "add", LAID_OUT]) == main(["games", "add", REFEREED]) == 0
    assert "cardtable play kitchen-eights" in capsys.readouterr().out


def test_games_are_listed_until_removed_and_a_broken_one_is_named(added, capsys, home):
    (home / "games" / "torn.toml").write_text("format =")
    assert main(["games", "list"]) == 0
    listed, errors = capsys.readouterr()
    assert listed.startswith("crazy-eights ") and "kitchen-eights" in listed
    assert "torn.toml: Line 1" in errors
    assert main(["games", "remove", "Kitchen Eights"]) == main(["games"]) == 0
    assert "kitchen-eights" not in capsys.readouterr().out


def test_check_says_what_it_understood(capsys, home):
    assert main(["games", "check", LAID_OUT]) == main(["games", "check", REFEREED]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "Hand: 7 cards at a table of 2 to 3; 5 cards at a table of 4" in lines
    assert "Pile: at [0.8, 0.2], column, 2 face down, 3 face up" in lines
    assert "Rules: hand_size = 6, wild = J, must_play = false, skip = Q, penalty = stack" in lines
    assert not home.exists()


def test_check_gives_each_mistake_a_line(capsys, tmp_path):
    path = tmp_path / "snap.toml"
    path.write_text('format = 1\nname = "Snap"\nplayers = 9\n[cards]\njoker = true')
    assert main(["games", "check", str(path)]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert "players cannot be 9" in first and "the nearest is jokers" in second


def test_a_terminal_that_shows_only_ascii(added, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(shown := io.BytesIO(), "ascii"))
    assert main(["games", "list"]) == 0
    sys.stdout.flush()
    assert b"caf\\xe9-patience" in shown.getvalue()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("games check nothing.toml", "no such file"),
        ("games add", "FILE_OR_URL"),
        ("games remove crazy-eights", "built in"),
        ("play kichen-eights", "the nearest is kitchen-eights"),
        ("play snap.toml", "games add"),
        ("play café-patience --rule skip=Q", "leave out --rule"),
        ("play café-patience --decks 2", "leave out --decks"),
        ("play café-patience --players A", "2 to 4 players, not 1"),
        ("play kitchen-eights --rule reverse=Q", "skip and reverse"),
        ("simulate café-patience --players @easy,@easy", "no referee"),
        ("simulate kitchen-eights --players " + ",".join(["@easy"] * 7), "2 to 6 players"),
    ],
)
def test_a_mistake_about_a_game_gets_one_line(added, capsys, line, cause):
    assert main(line.split()) != 0
    errors = capsys.readouterr().err
    assert cause in errors and errors.count("\n") == 1


def test_play_deals_any_game_with_extra_rules_on_top(added, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "run", lambda session, *_, **__: opened.append(session.snapshot))
    assert main(["play", "kitchen-eights", "--rule", "skip=K"]) == 0
    assert main(["play", "Café Patience", "--players", "A,B,C,D"]) == 0
    eights, patience = opened
    assert eights.refereed and not patience.refereed
    assert [eights.referee.options[key] for key in ("wild", "skip")] == ["J", "K"]
    assert [len(patience.table.pile(seat.id).cards) for seat in patience.table.seats] == [5] * 4


def test_simulate_plays_by_the_rulebook(added, capsys):
    def report(game):
        line = f"simulate {game} --players @easy,@easy --rounds 20 --seed 1 --jobs 1 --json"
        assert main(line.split()) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    rules = ("hand_size=6", "wild=J", "skip=Q", "penalty=stack", "must_play=no")
    spelt_out = " --rule ".join(["crazy-eights", *rules])
    assert report("kitchen-eights") == report(spelt_out) != report("crazy-eights")
