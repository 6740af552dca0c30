"""The file of puzzles, and its limits."""

import json
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from cardtable.session.puzzles import schedule
from cardtable.storage import puzzles

SAMPLE = Path(__file__).parents[1] / "samples" / "puzzles-format-1.json"
TODAY = date(2027, 1, 2)


def adding(file, person, *positions):
    file.change(partial(schedule.adding, person=person, positions=positions, today=TODAY))
    file.wait()


def test_the_sample_of_format_1_opens_and_each_puzzle_is_set_out():
    kept = puzzles.load(SAMPLE)
    assert [each.position.title for each in kept] == ["Crazy Eights", "Spades", "Klondike"]
    for each in kept:
        assert puzzles.table_for(each.position, "").asked.best == each.position.better


def test_a_damaged_puzzle_costs_no_other(tmp_path):
    data = json.loads(SAMPLE.read_bytes())
    data["puzzles"][1]["due"] = "soon"
    (path := tmp_path / "puzzles.json").write_text(json.dumps(data), "utf-8")
    assert [each.position.title for each in puzzles.load(path)] == ["Crazy Eights", "Klondike"]


def test_two_windows_keep_each_others_puzzles_and_none_twice(home):
    first, second, _ = (each.position for each in puzzles.load(SAMPLE))
    windows = puzzles.PuzzleFile(home, keeps=True), puzzles.PuzzleFile(home, keeps=True)
    adding(windows[0], "ann", first)
    adding(windows[1], "ann", first, second)
    assert [each.position for each in puzzles.load(home / "puzzles.json")] == [first, second]
    assert not schedule.due(windows[1].kept, "ann", TODAY)
    assert not schedule.due(windows[1].kept, "bob", date.max)
    for each in windows:
        each.close()


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    (home / "puzzles.json").write_text(newer := '{"format": 2}', "utf-8")
    adding(file := puzzles.PuzzleFile(home, keeps=True), "ann", puzzles.load(SAMPLE)[0].position)
    file.close()
    assert "newer format 2" in str(file.notice) and file.path.read_text("utf-8") == newer


def test_the_oldest_make_way():
    position, kept = puzzles.load(SAMPLE)[0].position, []
    many = [replace(position, seat=number) for number in range(25)]
    for person in "abcdefg":
        kept = schedule.adding(kept, person, many, TODAY)
    assert len(kept) == schedule.MOST and {each.person for each in kept} == set("bcdefg")
    assert [each.position for each in schedule.due(kept, "g", date.max)] == many[5:]
