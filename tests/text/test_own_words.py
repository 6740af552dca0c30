"""A user's words are never looked up in our catalogues, and may bring their own translations."""

import re

import pytest

from cardtable import load_game
from cardtable.assets import BUILT_IN
from cardtable.referee import course
from cardtable.rulebooks import writer
from cardtable.rulebooks.built_in import game_called
from cardtable.rulebooks.parser import parse, read
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.session import starts
from cardtable.storage import files, saves
from cardtable.table.actions.piece_actions import Relabel
from cardtable.text import render, render_in
from cardtable.text.language import Language
from tests import tables
from tests.text.made_up import english_in, language, spoken

GERMAN = Language("de", "Deutsch", (1,) * 200, {})
# Each of its texts is also a message of ours.
BOOK = """format = 1
name = "Settings"
summary = "Undo"
players = 2
[[place]]
label = "Waste"
at = [0.3, 0.4]
[[counter]]
label = "Volume"
at = [0.7, 0.3]
[[note]]
text = "Hint"
at = [0.7, 0.6]
[[section]]
heading = "Comfort"
text = "Menu\\n\\nQuit"
list = ["Rules"]
"""
TEXTS = ["Settings", "Undo", "Comfort", "Menu\nQuit", "Rules", "Waste", "Volume", "Hint"]
TRANSLATED = BOOK + '[translations.de]\nSettings = "Omas {x}"\nQuit = "Ende"\nWaste = "Müll"\n'
TRANSLATED += 'Volume = "Laut"\nHint = "Wink"\n'
IN_GERMAN = ["Omas {x}", "Undo", "Comfort", "Menu\nEnde", "Rules", "Müll", "Laut", "Wink"]


def words_in(session):
    book, table = session.book, session.snapshot.table
    (section,), (counter, note) = book.shown_passages, table.pieces.felt
    (place,) = (pile.place for pile in table.piles if pile.place)
    said = book.shown_name, book.shown_summary, section.heading, section.text, *section.items
    return [*said, place.title, counter.title, note.words]


def dealt(source):
    return starts.from_book(parse(source), None, seed=1, refereed=False)


def test_a_users_words_stay_as_written_though_the_catalogue_has_them():
    session = dealt(BOOK)
    with spoken():
        assert list(map(render, words_in(session))) == TEXTS
        assert any("Settings" in render(line) for line in session.log)
        assert render(game_called("Settings")) == "Settings"


def test_every_built_in_rulebook_is_known_for_ours():
    assert [path.name for path in BUILT_IN.rglob("*.toml") if read(path).glossary is not None] == []
    for name in ("Hearts", "Hearts (built in)", "Concentration (12 cards)"):
        assert not english_in(render_in(language(), game_called(name)))


def test_translations_are_shown_and_come_back_from_a_save_with_the_log(tmp_path):
    (path := tmp_path / "table.json").write_bytes(files.encode(saves.save_of(dealt(TRANSLATED))))
    session = saves.load(path)
    assert [render_in(GERMAN, words) for words in words_in(session)] == IN_GERMAN
    assert list(map(str, words_in(session))) == TEXTS
    assert any("Omas {x}" in render_in(GERMAN, line) for line in session.log)


def test_a_name_that_is_typed_has_no_translation():
    session = dealt(TRANSLATED)
    session.act(Relabel(session.snapshot.table.pieces.felt[0].id, "Language"))
    title = session.snapshot.table.pieces.felt[0].title
    assert render_in(GERMAN, title) == render_in(language(), title) == "Language"


def test_a_game_saved_from_another_keeps_the_translations_that_still_apply():
    book = parse(TRANSLATED)
    source = writer.laid_out("Other", "", book.plans, book.passages)
    session = dealt(writer.with_translations_from(book, source))
    assert [render_in(GERMAN, words) for words in words_in(session)[2:]] == IN_GERMAN[2:]


@pytest.mark.parametrize(
    ("ending", "mistake"),
    [
        ('[translations.german]\n"Undo" = "x"', '"german" is not a language’s code'),
        ('[translations.de]\n"Redo" = "x"', 'In [translations.de], "Redo" is not a text of this'),
        ('[translations.de]\n"Undo" = ""', '"Undo" cannot be blank'),
        ('[translations.de]\n"Undo" = ["x"]', '"Undo" must be a single value'),
        (f'[translations.de]\n"Undo" = "{"x" * 61}"', "the most is 60"),
        ('[translations]\nde = "x"', "de must be a heading, written [translations.de]"),
        ("".join(f"[translations.a{c}]\n" for c in "abcdefghijklmnopqrstu"), "the most is 20"),
    ],
)
def test_a_bad_translation_gets_one_sentence(ending, mistake):
    with pytest.raises(RulebookError, match=re.escape(mistake)) as caught:
        parse(BOOK + ending)
    assert len(caught.value.mistakes) == 1


LESSON = """format = 1
game = "hearts"
title = "Settings"
summary = "Undo"
players = 3
moral = "Menu"
rules = { passing = "none" }
[[step]]
title = "Hint"
text = "Play the {2C}."
otherwise = "Too high: play the {2C}."
[translations.de]
"""


def lessons_with(source, folder, monkeypatch):
    monkeypatch.setattr(course, "FOLDER", folder)
    (folder / "hearts").mkdir()
    (folder / "hearts/9-mine.toml").write_text(source, "utf-8")
    referee = tables.book("hearts").referee
    return course.course("hearts", referee, referee)


def test_a_users_lesson_stays_as_written(tmp_path, monkeypatch):
    source = LESSON.removesuffix("[translations.de]\n")
    (lesson,) = lessons_with(source, tmp_path, monkeypatch).lessons.values()
    said = lesson.title, lesson.summary, lesson.moral, lesson.steps[0].title
    assert [render_in(language(), each) for each in said] == ["Settings", "Undo", "Menu", "Hint"]


def test_a_lesson_carries_its_own_translations(tmp_path, monkeypatch):
    own = 'Settings = "Meine"\n"Too high: play the {2C}." = "Zu hoch: nimm {2C}."'
    (lesson,) = lessons_with(LESSON + own, tmp_path, monkeypatch).lessons.values()
    said = lesson.title, lesson.summary, lesson.steps[0].otherwise.words
    german = ["Meine", "Undo", "Zu hoch: nimm 2 of clubs."]
    assert [render_in(GERMAN, each) for each in said] == german
    assert str(said[-1]) == "Too high: play the 2 of clubs."


@pytest.mark.parametrize(
    ("own", "mistake"),
    [
        ('Redo = "x"', '"Redo" is not a text of this file'),
        ('"Play the {2C}." = "Spiele {3C}."', "the same fields in braces"),
        ('"Too high: play the {2C}." = "Nimm {2C}."', "must have a colon"),
        ("[translations.German]", "is not a language’s code"),
    ],
)
def test_a_lesson_with_a_bad_translation_is_named(own, mistake, tmp_path, monkeypatch):
    (broken,) = lessons_with(LESSON + own, tmp_path, monkeypatch).broken
    assert "hearts/9-mine.toml" in str(broken) and mistake in str(broken)


def test_a_program_gets_a_users_game_by_its_own_translation(tmp_path):
    source = 'format = 1\nname = "Menu"\nreferee = "war"\n[translations.ru]\nMenu = "Моя"'
    (path := tmp_path / "mine.toml").write_text(source, "utf-8")
    assert [load_game(path, language=code).name for code in ("en", "ru")] == ["Menu", "Моя"]
