"""The real languages' catalogues."""

import pytest
from pygame import freetype

from bundle import translations
from bundle.catalogue import lesson_list, template
from cardtable.assets import FONTS, LANGUAGES
from cardtable.referee.course import CATALOGUED
from cardtable.text.language import codes, load

STALE = "run `python run.py translate`"


def test_each_catalogue_is_compiled_and_every_lesson_is_in_them():
    assert sorted(path.stem for path in translations.FOLDER.glob("*.po")) == codes()[1:], STALE
    assert CATALOGUED.read_text("utf-8") == lesson_list(), STALE


@pytest.mark.long
def test_each_catalogue_is_sound_and_up_to_date(capsys):
    """A missing message is allowed, since it shows in English."""
    english = template()
    for code in codes()[1:]:
        path = translations.FOLDER / f"{code}.po"
        catalogue = translations.updated(translations.read(path), english)
        assert list(translations.faults(catalogue)) == []
        made = translations.as_po(catalogue), translations.as_json(translations.compiled(catalogue))
        kept = path.read_bytes(), (LANGUAGES / f"{code}.json").read_bytes()
        same = made == kept  # Explaining a difference in files this long would take minutes.
        assert same, f"{code}: {STALE}"
        with capsys.disabled():
            print(f"\n{code}: {len(translations.missing(catalogue))} messages are missing", end="")


@pytest.mark.parametrize("code", codes()[1:])
def test_our_fonts_have_every_character_that_a_language_adds(code):
    language = load(code)
    added = {*language.name, *language.thousands, *language.point, *language.percent}
    for english, text in language.texts.items():
        added |= set("".join(text)) - set(english)
    added = {each for char in added - {"\n"} for each in char + char.upper()}
    freetype.init()
    for path in FONTS.glob("*.ttf"):
        font = freetype.Font(path, 16, ucs4=True)
        assert [char for char in added if font.get_metrics(char)[0] is None] == [], path.name
