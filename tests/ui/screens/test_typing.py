"""The on-screen keyboard, and characters that no font has."""

import pygame
import pytest

from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.paint import fonts, text
from cardtable.ui.widgets import alphabets
from cardtable.ui.widgets.entry import NameEntry
from tests import tables

LETTERS = {
    "Polish": "ąćęłńóśźż",
    "Czech and Slovak": "áäčďéěíĺľňóôŕřšťúůýž",
    "Hungarian": "áéíóöőúüű",
    "Romanian": "ăâîșț",
    "Turkish": "çğıöşü",
    "Nordic": "åäæðöøþýáŋŧđ",
    "Baltic": "āčēģīķļņšūžąęėįųõ",
    "Western": "àâæçèêëîïœùûÿñãõìòßŵŷċġħ",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Other Cyrillic": "ґєіїўђјљњћџѓќѕ",
}


@pytest.fixture
def no_system_fonts(monkeypatch):
    def forget():
        for cached in (fonts._find, text.width_of):
            cached.cache_clear()

    monkeypatch.setattr(fonts, "_system_fonts", lambda: iter(()))
    forget()
    yield
    forget()


def drawn(words, face=theme.Typeface.BOLD):
    return "".join(run for run, _ in fonts.runs(words, face, 20))


def press(window, *labels):
    for label in labels:
        window.choose(label, settle=False)


def test_names_from_across_europe_are_typed_by_finger(launch):
    window = launch(tables.free(["AS", "KS"]), (800, 600), "finger")
    window.long_press("North")
    press(window, "Rename", "á ç é", "İ", "z", "ñ ö š", "ő", "Space", "α β γ", "Ζ", "ω", "ή")
    press(window, "-", "а б в", "Ї", "љ", "Done")
    assert window.table.seats[0].name == "İző Ζωή-Їљ"


@pytest.mark.parametrize(
    ("size", "edge"), [((800, 600), Edge.TOP), ((800, 600), Edge.LEFT), ((600, 800), Edge.RIGHT)]
)
def test_every_letter_has_a_key_that_a_finger_fits(launch, size, edge):
    window, keys = launch(size=size, by="finger"), set()
    window.stage.change_settings(text_size=1.3)
    window.stage.open(NameEntry(window.stage, "Name", "", print, edge))
    window.tap(window.stage.top.sheet.solids[0].center, settle=False)
    press(window, "Shift")
    for page in alphabets.PAGES:
        press(window, page)
        keys.update(window.labels)
        for control in window.stage.top.sheet.controls:
            assert min(control.shown.size) >= 43.99 and window.stage.area.contains(control.rect)
    assert not set("".join(LETTERS.values())) - keys


def test_a_mouse_can_ask_for_the_keyboard(launch):
    window = launch(tables.free(["AS", "KS"]))
    window.right_click("North")
    press(window, "Rename", "Show a keyboard", "ñ ö š", "Ø", "Done")
    assert window.table.seats[0].name == "Ø"


@pytest.mark.parametrize("face", theme.Typeface)
def test_every_key_is_drawn_by_our_own_fonts(no_system_fonts, face):
    for page in alphabets.PAGES:
        keys = "".join([*alphabets.rows(page, True), *alphabets.rows(page, False)])
        assert drawn(keys, face) == keys


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("Mia 🦄", "Mia (unicorn)"),
        ("❤\ufe0f👍🏽", "(heart up)"),
        ("김민", "(gim min)"),
        ("東", "(6771)"),
        ("a\u20dd\ue000", "a(circle ?)"),
        ("A\u200b\u3164\x7f\tb\u200d", "A b"),
    ],
)
def test_what_no_font_has_is_spelled_out(no_system_fonts, words, shown):
    def picture(words):
        return pygame.image.tobytes(text.line(words, theme.Typeface.BOLD, 21, "#fff1e2"), "RGBA")

    assert drawn(words) == shown and picture(words) == picture(shown)
