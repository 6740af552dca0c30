"""The usual extras that a rulebook offers."""

import pytest

from cardtable.rulebooks.parser import parse
from cardtable.rulebooks.rulebook import Extra, RulebookError
from cardtable.rulebooks.writer import house_rules
from tests import tables

TOP = 'format = 1\nname = "Ours"\nreferee = "crazy-eights"\n'


def test_an_extra_is_spelt_as_the_options_are_and_changes_no_rule():
    book = parse(TOP + '[[extra]]\nname = "Skips"\nSkip = "queen"\nanswer-skip = "yes"')
    assert book.extras == (Extra("Skips", {"skip": "Q", "answer_skip": "true"}, own=()),)
    assert not book.referee.changed_options and parse(TOP).extras == ()


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (TOP + '[[extra]]\nname = "Call"', "there is no rule"),
        (TOP + "[[extra]]\nlast_card = 2", "name is missing"),
        (TOP + '[[extra]]\nname = "Call"\nlast_crad = 2', "the nearest is last_card"),
        (TOP + '[[extra]]\nname = "Call"\nlast_card = "x"', r'1 \("Call"\), last_card cannot be'),
        ('format = 1\nname = "Ours"\nplayers = 2\n[[extra]]\nname = "Call"', "needs a referee"),
    ],
)
def test_a_mistake_is_named(text, mistake):
    with pytest.raises(RulebookError, match=mistake):
        parse(text)


def test_a_saved_game_keeps_its_extras():
    book = tables.book("mau-mau")
    referee = book.referee.with_options({**book.referee.options, **book.extras[0].options})
    saved = parse(house_rules("Ours", referee, book, book.extras))
    assert saved.extras == tuple(Extra(extra.name, extra.options, own=()) for extra in book.extras)
