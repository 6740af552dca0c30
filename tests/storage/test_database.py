"""The statistics' database: importing, sharing, damage and a full disk."""

import json
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardtable.session.people.household import first_id
from cardtable.storage import files
from cardtable.storage.statistics.store import Statistics
from tests import tables
from tests.stored_rounds import a_round, changed, counted, noting, stock, stored

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
OLD = (SAMPLES / "statistics-format-1.json").read_bytes()


def with_the_old_file(home, content=OLD):
    home.mkdir(exist_ok=True)
    (home / "statistics.json").write_bytes(content)


def holds_the_old_rounds(home):
    rounds = json.loads(files.encode(stored(home)).replace(b'"finished"', b'"when"'))
    return tables.holds(rounds[:5], json.loads(OLD)["rounds"])


def deals(home):
    return [each.deal for each in stored(home)]


def test_the_json_file_is_imported_whole_and_once_and_is_kept(home):
    with_the_old_file(home)
    assert changed(home, a_round("Cy")).notice is None
    assert holds_the_old_rounds(home) and (home / "statistics-backup-1.json").read_bytes() == OLD
    assert [leader.name for leader in changed(home).summary.leaders()] == [
        "Ann",
        "Cy",
        "You",
        "Zoë",
    ]
    (home / "statistics.db").unlink()
    assert not changed(home).summary.people


def test_an_import_that_was_cut_short_before_the_renaming_adds_nothing_twice(home):
    for _ in range(2):
        with_the_old_file(home)
        changed(home)
    assert holds_the_old_rounds(home) and len(stored(home)) == 5


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (OLD[:-9], "cut short"),
        (OLD.replace(b"2026-12-25T", b"25/12/2026 "), '22:24:55": use a time such as'),
        (OLD.replace(b'"won"', b'"hurrah"'), 'rounds[0].ending cannot be "hurrah": use "won", "'),
    ],
    ids=["cut", "date", "wrong"],
)
def test_a_damaged_json_file_is_kept_and_its_good_copy_imported(home, damaged, cause):
    with_the_old_file(home, damaged)
    (home / "statistics.json.bak").write_bytes(OLD)
    assert cause in str(changed(home).notice) and holds_the_old_rounds(home)
    assert (home / "statistics-damaged-1.json").read_bytes() == damaged


def test_format_1_of_the_database_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "statistics-format-1.db", home / "statistics.db")
    statistics = changed(home, a_round("Cy"))
    assert holds_the_old_rounds(home) and len(statistics.summary.leaders()) == 4


def test_the_query_in_the_manual_runs(home):
    changed(home, a_round(), a_round(deal="2"), a_round("Bo"))
    page = (ROOT / "docs/develop/formats.md").read_text("utf-8")
    query = re.search(r"```sql\n(.*?)```", page, re.S)[1]
    with closing(sqlite3.connect(home / "statistics.db")) as db:
        assert db.execute(query).fetchall() == [("Ann", "Hearts", 2, 2), ("Bo", "Hearts", 1, 1)]


def test_every_round_is_kept(home):
    stock(home, [a_round(deal=str(n)) for n in range(10_000)])
    (leader,) = changed(home, a_round(deal="last")).summary.leaders()
    assert leader.figures.played == leader.figures.best_streak == 10_001


def test_a_window_adds_to_what_another_has_written(home):
    first = Statistics(home)
    first.wait()
    changed(home, a_round("Bo"))
    first.change(noting(a_round()))
    first.close()
    assert list(first.summary.names.values()) == [r.person for r in stored(home)] == ["Bo", "Ann"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"hello" * 99,
        lambda data: data[:5000],
        lambda data: data.replace(b"CREATE TABLE people", b"CREATE T\xffBLE people"),
    ],
    ids=["empty", "other", "cut", "schema"],
)
def test_a_damaged_database_is_set_aside_and_its_good_copy_used(home, damage):
    path = changed(home, a_round(), a_round(deal="2")).path
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert "last good copy is in use" in str(changed(home, a_round(deal="3")).notice)
    assert (home / "statistics-damaged-1.db").read_bytes() == damaged
    assert deals(home) == ["1", "2", "3"]


def test_a_damaged_letter_costs_only_itself(home):
    path = changed(home, a_round("Annabel"), a_round("Bo", deal="2")).path
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE people SET name = CAST(x'416e6eff' AS TEXT) WHERE name = 'Annabel'")
    statistics = changed(home, a_round("Bo", deal="3"))
    assert not statistics.trouble
    assert [(each.name[:3], each.figures.played) for each in statistics.summary.leaders()] == [
        ("Bo", 2),
        ("Ann", 1),
    ]


def test_a_window_that_keeps_nothing_names_the_damage_and_leaves_it(home):
    (path := changed(home, a_round()).path).write_bytes(b"")
    trouble = str(changed(home, a_round(deal="2"), keeps=False).trouble)
    assert "is left alone" in trouble and "file is empty" in trouble and not path.read_bytes()


def test_a_newer_database_is_left_alone(home):
    path = changed(home, a_round()).path
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    before, statistics = path.read_bytes(), changed(home, a_round(deal="2"))
    assert "newer format 2" in str(statistics.notice) and statistics.unsaved
    assert path.read_bytes() == before


def test_a_round_waits_while_the_disk_is_full(home):
    changed(home, a_round())
    statistics = Statistics(home)
    statistics.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    statistics.change(noting(long := a_round(deal="2" * 9000)))
    statistics.wait()
    assert str(statistics.notice) == (
        f"The statistics cannot be saved in {home}: database or disk is full. You can play on."
    )
    statistics.read(lambda db: db.execute("PRAGMA max_page_count = 9999").fetchall())
    statistics.close()
    assert counted(home) == [a_round(), long] and not statistics.unsaved


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")
def test_the_statistics_return_to_a_folder_that_is_deleted(home):
    changed(home, a_round())
    statistics = Statistics(home)
    statistics.wait()
    shutil.rmtree(home)
    statistics.change(noting(a_round(deal="2")))
    statistics.close()
    assert deals(home) == ["1", "2"]


def test_nothing_is_written_unless_it_keeps_and_there_is_a_round(home):
    assert changed(home, a_round(), keeps=False).summary.people and not home.exists()
    assert not changed(home).summary.people and not home.exists()
    with_the_old_file(home)
    assert first_id("Zoë") in changed(home, keeps=False).summary.people
    assert [path.name for path in home.iterdir()] == ["statistics.json"]
