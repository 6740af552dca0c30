"""What decides the game is in view: in the toolbar, and on the name plates."""

import pygame
import pytest

from cardtable.referee.guidance import Call
from cardtable.session import starts
from cardtable.session.session import TableOptions
from cardtable.table.model.seats import Guest
from cardtable.ui import theme
from cardtable.ui.table.state import peek_lesson
from tests import survey, tables
from tests.games.tricks.test_bags import spades_at


def written_in(window, area):
    """The words that are drawn in part of the window, from left to right."""
    sheet = survey.Survey(window.stage)
    window.stage.screen.build(sheet)
    marks = [mark for mark in sheet.marks if mark.read and area.collidepoint(mark.rect.center)]
    return [mark.name.strip("'") for mark in marks]


def in_the_bar(window):
    scores = window.stage.screen.control_at(window.control("Scores"))
    return " ".join(written_in(window, scores.rect))


def plate(window, name):
    return window.controller.layout.stations[window.pile(name).id].on_screen


def on_the_plate(window, name):
    return " ".join(written_in(window, plate(window, name))[1:])


def colour_of(window, name):
    rect, scale = plate(window, name), window.stage.scale
    at = round((rect.right - 30) * scale), round((rect.top + 4) * scale)
    return window.app.window.surface.get_at(at)


def dealt(game, players, **options):
    guests = [Guest(name) for name in tables.NAMES[:players]]
    session = starts.from_book(tables.book(game), guests, seed=2)
    session.agree(TableOptions(**options))
    return session


@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
def test_partners_have_one_score_with_their_bags_beside_the_target(launch, size):
    window = launch(spades_at(-43, 122), size=size)
    assert "−43 7 bags 500 to win 122 2 bags" in in_the_bar(window)


def test_bids_and_tricks_are_on_the_plates_and_a_sides_are_in_the_bar(launch):
    session = dealt("spades", 4)
    for bid in (1, 0, 1, 2):
        session.act(Call(f"bid {bid}"), session.round.actors[0])
    window = launch(session)
    names = [seat.name for seat in window.table.seats]
    assert [on_the_plate(window, name) for name in names[:2]] == ["0/1 tricks", "Nil"]
    assert in_the_bar(window).count("0/2 tricks") == 2
    assert "trumps" not in window.words.replace(str(session.book.summary), "")


def test_partners_share_a_colour_and_the_seat_to_move_is_gold(launch):
    window = launch(dealt("spades", 4))
    window.settle()
    first, second, third, fourth = (colour_of(window, s.name) for s in window.table.seats)
    assert first == pygame.Color(theme.ACCENT)
    assert second == fourth != third != first


def test_a_debt_is_on_the_plate_of_whoever_owes_it(launch):
    hands = ["2H 9D 9C", "2S 4S 5S"]
    session = tables.arranged("switch", hands=hands, discards="7H")
    session.act(Call("2H"), session.round.actors[0])
    window = launch(session)
    assert on_the_plate(window, "East").startswith("3 cards +2")
    assert "+2" not in on_the_plate(window, "North")


def test_lying_flat_each_plate_has_its_score(launch):
    session = tables.play_on(dealt("hearts", 4, flat=True), 500)
    totals = session.guidance(None).sheet.totals
    session.act(session.guidance(None).result.onward.request)
    window = launch(session)
    shown = [on_the_plate(window, seat.name).split()[-1] for seat in window.table.seats]
    assert shown == [str(total) for total in totals] and any(totals)


def test_deadwood_shows_only_while_its_owners_hand_is_open(launch):
    session = dealt("gin-rummy", 2)
    window = launch(session)
    assert "deadwood" not in window.words and session.guidance(None).scoreboard.own is None
    window.lift_cover()
    mine = session.guidance(window.controller.turn).scoreboard.own
    assert on_the_plate(window, window.open_hand).startswith(f"{mine.value} deadwood")
    assert window.stage.screen.sheet.texts.count("deadwood") == 1


def test_a_peek_puts_no_deadwood_on_a_plate(launch):
    window = launch(dealt("gin-rummy", 2, flat=True), by="finger")
    name = window.table.seat(window.controller.turn).name
    window.stage.learn(peek_lesson.TIP)
    window.peek(name)
    assert str(window.controller.guidance.scoreboard.own.value) != "10"
    assert on_the_plate(window, name).startswith("10 cards")
