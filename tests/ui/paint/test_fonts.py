import pytest
from pygame import freetype

from cardtable.ui.paint import fonts
from cardtable.ui.theme import Typeface


@pytest.mark.parametrize("face", Typeface)
def test_each_typeface_has_the_characters_that_are_never_looked_for(face):
    freetype.init()
    font = freetype.Font(fonts.own_path(face), 16, ucs4=True)
    assert [char for char in fonts.OUR_CHARACTERS if font.get_metrics(char)[0] is None] == []


def test_our_own_languages_are_set_without_searching_a_font(monkeypatch):
    monkeypatch.delattr(fonts, "_find")
    ((words, _),) = fonts.runs("«Ёж»\N{NO-BREAK SPACE}— ¿Cœur, König?", Typeface.BOLD, 20)
    assert words == "«Ёж» — ¿Cœur, König?"
