"""A hint points one way: its arrow can be followed, and nothing gold invites another move."""

from itertools import pairwise

import pytest
from pygame import Color, FRect

from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.table.hud.clear_way import clear_way
from tests import survey, tables
from tests.ui.screens.test_betting import wait_for_a_person
from tests.ui.screens.test_callouts import callout
from tests.ui.screens.test_nothing_covered import cards_and_plates
from tests.ui.screens.test_rummy import sit

long = pytest.mark.long


class Gilding(survey.Survey):
    def __init__(self, window):
        super().__init__(window.stage)
        self.gold = []
        window.stage.screen.build(self)

    def box(self, rect, fill, *shape, **edge):
        if fill and Color(fill) in map(Color, (theme.ACCENT, theme.ACCENT_HOT)):
            self.gold.append(self.frame.rect_to_screen(rect))


def gold_buttons(window):
    sheet = Gilding(window)
    return [str(control.label) for control in sheet.controls if control.rect in sheet.gold]


def test_a_hint_to_draw_takes_the_gold_from_the_other_button(launch):
    window = sit(launch, "9C 5H 9D 6H 2S 8H")
    assert gold_buttons(window) == ["Take"]
    window.choose("Hint")
    assert "Draw from the deck" in window.words and gold_buttons(window) == []


@long
def test_a_hint_to_take_leaves_its_button_gold_and_the_deck_untagged(launch):
    window = sit(launch, "9C 5H 9D 6H 2S 8H", discards="7H")
    assert "Draw" in window.stage.top.sheet.texts
    window.choose("Hint")
    assert gold_buttons(window) == ["Take"] and "Draw" not in window.stage.top.sheet.texts


@long
@pytest.mark.parametrize(("people", "options"), [(1, None), (1, tables.FLAT), (2, tables.FLAT)])
@pytest.mark.parametrize(("moves", "advised"), [(0, "10"), (2, "Stand")])
def test_of_several_acts_only_the_hinted_one_stays_gold(launch, people, options, moves, advised):
    session = tables.dealt("blackjack", 2, range(people, 2), options=options)
    window = launch(tables.play_on(session, moves))
    wait_for_a_person(window)
    assert len(gold_buttons(window)) > 1
    window.key("h")
    assert gold_buttons(window) == [advised]


@long
def test_the_buttons_in_the_open_do_not_tell_what_a_strips_hint_says(launch):
    window = launch(tables.dealt("texas-holdem", 2, options=tables.FLAT), by="finger")
    wait_for_a_person(window)
    assert gold_buttons(window)
    window.peek("East")
    window.key("h")
    window.up(window.peek_tab("East"), finger=1)
    window.settle()
    assert "Fold" in window.labels and gold_buttons(window) == []


@pytest.mark.parametrize(("players", "moves"), [(4, 17), pytest.param(6, 13, marks=long)])
def test_an_arrow_goes_round_the_cards_between_a_hint_and_its_own(launch, players, moves):
    session = tables.dealt("six-card-golf", players, range(1, players))
    tables.play_on(session, moves)
    while session.round.seats[0] not in session.round.actors:
        tables.play_on(session, 1)
    window = launch(session, (800, 600))
    window.key("h")
    controller = window.controller
    card = controller.scene.actors[controller.selection.hinted.pile][-1].pose.bounds()
    lines = [rect for rect in Gilding(window).gold if min(rect.size) < 5]
    assert card.inflate(26, 26).colliderect(lines[0]) and callout(window).colliderect(lines[-1])
    assert all(line.colliderect(following) for line, following in pairwise(lines))
    assert not [name for name, rect in cards_and_plates(controller) if rect.collidelist(lines) >= 0]


def test_there_is_no_way_out_of_a_ring_of_cards():
    card, goal, room = around((100, 100), 50, 70), FRect(300, 50, 100, 100), FRect(0, 0, 500, 300)
    ring = [card.move(x * 52, y * 72) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    assert clear_way(card, goal, ring, room) == ()
    assert clear_way(card, goal, ring[:-3], room) == (card.midright, goal.center)
