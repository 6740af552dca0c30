"""A text that is too long for its place is kept whole for as long as it can be read."""

import pytest
from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.widgets.basics import fitted
from tests.survey import Survey


@pytest.mark.parametrize(
    ("words", "size", "lines", "cut"),
    [
        ("Turn to me", (200, 44), ["Turn to me"], False),
        ("Turn the table to me", (70, 44), ["Turn the", "table to me"], False),
        ("Turn the table to me", (70, 20), ["Turn the table to me"], True),
        ("Reshuffled", (54, 44), ["Reshuffled"], False),
        ("Reshuffled", (40, 44), ["Reshuffled"], True),
    ],
)
def test_it_takes_two_lines_or_small_print_before_it_is_cut(launch, words, size, lines, cut):
    sheet = Survey(launch(size=(1280, 800)).stage)
    sheet.text(words, room := FRect((0, 0), size))
    assert (sheet.texts, bool(sheet.cut)) == (lines, cut)
    assert all(room.contains(mark.rect) for mark in sheet.marks)


def test_type_shrinks_sooner_than_break_a_word(launch):
    sheet = Survey(launch(size=(1280, 800)).stage)
    width = sheet.text_width("Maximilian.", theme.BODY) - 6
    fitted(sheet, "", "For Maximilian.", theme.INK, width, 200).place(
        sheet, FRect(0, 0, width, 200)
    )
    assert sheet.texts == ["For", "Maximilian."]
