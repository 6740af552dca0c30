"""Games for one at the table: pairs, cells, the deck, the Deal menu and the clock."""

import pygame
import pytest

from cardtable import load_game
from cardtable.engine.rules.zones import At
from cardtable.session.session import TableOptions
from cardtable.session.snapshot import DealNumbered
from cardtable.shuffler import DealNumber
from cardtable.storage import saves
from cardtable.storage.files import encode
from tests import survey, tables
from tests.driver import DECK
from tests.stories import follow_a_hint

FAMILY = [game for game in tables.REFEREED if tables.book(game).referee.game == "patience"]


def place(window, zone, number=0):
    return window.session.round.binding.piles[At(zone, number)]


def top(window, zone, number=0):
    pile = place(window, zone, number)
    return window.slot(pile.id, len(pile.cards) - 1)


def columns(window):
    return tuple(map(tuple, window.session.round.state.piles["columns"]))


def small_pyramid(launch, **how):
    return launch(tables.arranged("pyramid", columns=["9C", "6H", "7C"], waste="2D"), **how)


@pytest.mark.parametrize("by", ["mouse", "finger"])
@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_pair_goes_by_two_taps_or_a_drag_from_either_card(launch, by, order):
    window = small_pyramid(launch, by=by)
    window.tap(top(window, "columns", order[0]))
    assert "Now its partner" in window.words and window.session.round.state.notes.moves == 0
    window.tap(top(window, "columns", order[1]))
    assert columns(window)[:3] == (("9C",), (), ())
    window.choose("Undo")
    first, second = (window.middle(place(window, "columns", n)) for n in order)
    window.drag(first, to=second)
    assert columns(window)[:3] == (("9C",), (), ())


def test_a_wrong_partner_is_explained_and_a_pair_goes_by_keys(launch):
    window = small_pyramid(launch)
    window.tap(top(window, "columns", 1))
    window.tap(top(window, "waste"))
    assert "make 8, not 13" in window.words
    for number in (2, 1):
        while (
            getattr(window.stage.screen.focus, "pile", None) != place(window, "columns", number).id
        ):
            window.key("tab")
        window.key("return")
    assert columns(window)[:3] == (("9C",), (), ())


def test_a_card_goes_into_the_cell_that_it_is_dropped_on(launch):
    window = launch(tables.dealt("freecell"))
    window.drag(top(window, "columns", 0), to=window.middle(place(window, "cells", 2)))
    window.tap(top(window, "columns", 1))
    assert window.session.round.state.piles["cells"] == [["9C"], [], ["6S"], []]


def test_spiders_deck_deals_a_row_and_leaves_no_outline(launch):
    window = launch(tables.dealt("spider"))
    window.tap(DECK)
    assert window.count(DECK) == 40
    for _ in range(4):
        window.key("d")
    assert window.table.deck.id in window.controller.layout.arrangement.unused


@pytest.mark.parametrize("game", ["freecell", "klondike"])
def test_restart_and_deal_by_number(launch, game):
    window = launch(tables.dealt(game, seed=None))
    dealt, number = columns(window), window.controller.guidance.deal
    assert len(number) <= 9 and load_game(game).deal(int(number)).cards("columns") == dealt
    follow_a_hint(window)
    window.wait(2)
    window.choose("Deal")
    window.choose("Restart this deal", settle=False)
    assert columns(window) == dealt and window.session.clock.seconds < 1
    window.choose("Deal")
    window.choose("Deal by number…")
    assert f"This is deal {number}" in window.words and not survey.faults(window.stage)
    window.type("6x17")
    window.key("return")
    assert window.session.snapshot.referee.record.deal == DealNumber("617")
    assert window.controller.guidance.deal == "617"


def test_a_locked_table_keeps_its_deal():
    session = tables.dealt("golf", options=TableOptions(locked=True))
    assert not session.allows(DealNumbered(DealNumber("5")), None)
    assert not session.guidance(None).deals


def test_the_clock(launch, tmp_path):
    window = launch(tables.dealt("golf"), size=(800, 600))
    window.wait(15)
    drawn = window.app.frames_drawn
    window.wait(2)
    assert window.app.frames_drawn == drawn and "0:00" in window.words
    window.tap(DECK)
    window.wait(2)
    drawn, before = window.app.frames_drawn, window.session.clock.seconds
    window.wait(5)
    assert window.session.clock.seconds == pytest.approx(before + 5, abs=0.1)
    assert window.app.frames_drawn - drawn == 5
    assert "1 move" in window.words and str(window.session.clock) in window.words

    pygame.event.post(pygame.event.Event(pygame.WINDOWMINIMIZED))
    before = window.session.clock.seconds
    window.wait(2)
    assert window.session.clock.seconds == before
    pygame.event.post(pygame.event.Event(pygame.WINDOWRESTORED))
    window.choose("History")
    clock = window.session.clock
    window.wait(2)
    assert window.session.clock == clock and clock.seconds > before

    (tmp_path / "table.json").write_bytes(encode(saves.save_of(window.session)))
    assert saves.load(tmp_path / "table.json").clock == clock
    window.session.act(DealNumbered(DealNumber("9")))
    assert window.session.clock.seconds == 0
    window.session.undo()
    assert window.session.clock.seconds == clock.seconds


@pytest.mark.long
@pytest.mark.parametrize("game", FAMILY)
def test_each_is_played_to_its_end_by_pointing(launch, game):
    window = launch(tables.dealt(game), size=(800, 600))
    for _ in range(500):
        if window.controller.guidance.result or window.controller.guidance.stuck:
            return
        hint = window.session.hint(window.controller.acting)
        if hint and "No useful move is in sight" in str(hint.text):
            return
        follow_a_hint(window)
    raise AssertionError(window.words)
