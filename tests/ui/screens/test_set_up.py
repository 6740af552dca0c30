"""Choosing seats and partners, with the game's rules in view."""

import pygame
import pytest

from cardtable.table.model.seats import Player
from cardtable.ui.table.hud.bar.scoreboard import team_colours
from tests import survey
from tests.ui.screens.test_first_minute import press, with_people


def shown(window):
    """Each seat's name, and where it is drawn."""
    seats = (c for c in window.stage.top.sheet.controls if str(c.key).startswith("player "))
    return [(str(c.label).removeprefix("Seat of "), c.rect.center) for c in seats]


def names(window):
    return [name for name, _ in shown(window)]


def seated(window):
    return [seat.name for seat in window.table.seats]


def test_a_seat_that_changes_hands_stays_where_it_is_and_so_do_the_others(launch):
    window = with_people(launch(size=(800, 600)), "Ann Ben Cleo")
    press(window, "Set up Crazy Eights")
    ann, (_, there), cleo = shown(window)
    press(window, "player 2", "Computer: hard")
    assert shown(window)[::2] == [ann, cleo] and shown(window)[1][1] == there
    press(window, "player 2", "A person")
    assert shown(window) == [ann, ("Player 4", there), cleo]
    press(window, "player 2", "Rename…")
    window.type("Dan")
    press(window, "Done")
    assert names(window) == ["Ann", "Dan", "Cleo"]
    press(window, "player 2", "Computer: easy", "Deal")
    assert [s.player for s in window.table.seats] == [Player.PERSON, Player.EASY, Player.PERSON]


def test_partners_are_chosen_and_kept_for_the_next_evening(launch):
    window = with_people(launch(keeps=True), "Ann Ben")
    press(window, "Set up Spades")
    assert names(window)[:2] == ["Ann", "Ben"] and "Partners sit opposite" in window.words
    press(window, "Change partners")
    chosen = names(window)
    assert chosen[::2] == ["Ann", "Ben"]
    press(window, "Deal")
    assert seated(window) == chosen
    window = launch(keeps=True)
    press(window, "Spades")
    assert seated(window) == chosen


def test_two_seats_are_swapped_and_one_is_given_up(launch):
    window = launch()
    press(window, "Set up Hearts")
    you, left, across, right = names(window)
    press(window, "player 2", "Change seats with…", right)
    assert names(window) == [you, right, across, left]
    press(window, "player 3", "Leave the table", "Deal")
    assert seated(window) == [you, right, left]


def test_a_tap_on_a_face_changes_it(launch):
    window = launch()
    press(window, "Set up Crazy Eights", "Face of You", ("face", "jester"), "Done")
    assert "face to choose its character" in window.words
    press(window, f"Face of {names(window)[1]}", ("face", "penguin"), "Deal")
    you, computer = window.table.seats
    assert "jester" in you.face and computer.face == "penguin" and computer.character


@pytest.mark.parametrize(
    "way",
    [
        ("Free play",),
        ("Game library", "Blackjack", "Deal"),
        ("Set up Hearts", "Add a person", "As a guest, with no name", "Deal"),
    ],
    ids=lambda way: way[0],
)
@pytest.mark.long
def test_your_face_follows_you_to_a_seat_with_no_name(launch, way):
    window = launch()
    press(window, "Set up Crazy Eights", "Face of You", ("face", "jester"), "Done", "Close", *way)
    first, *others = (seat.face for seat in window.table.seats)
    assert "jester" in first and first not in others and not window.session.can_undo


def test_a_face_chosen_in_free_play_is_yours_in_a_game(launch):
    window = launch()
    press(window, "Free play", "Menu", "Players…", "Face of Player 1", ("face", "jester"))
    press(window, "Done", "Done", "Menu", "Start screen", "Hearts")
    assert "jester" in window.table.seats[0].face


def test_partners_wear_the_colours_that_they_will_have_at_the_table(launch):
    window = launch(size=(800, 600))
    press(window, "Set up Spades")
    plates = (window.stage.top.control(f"player {n}").rect for n in (1, 2, 3, 4))
    worn = [window.app.window.surface.get_at((r.centerx, r.top + 2)) for r in plates]
    press(window, "Deal")
    board = window.controller.guidance.scoreboard
    assert worn == [pygame.Color(team_colours(board, seat.id)[0]) for seat in window.table.seats]


def test_the_aim_and_the_first_house_rules_are_in_view(launch):
    window = launch(size=(800, 600))
    press(window, "Set up Hearts")
    assert "Avoid taking hearts" in window.words
    passing = window.stage.top.control("passing")
    assert passing.shown == passing.rect
    press(window, "Read the rules")
    assert "Score as few points as you can." in window.words


@pytest.mark.long
@pytest.mark.parametrize("size", [(800, 600), (600, 800), (1920, 1080)], ids=str)
@pytest.mark.parametrize("text_size", [1, 1.3])
def test_every_number_of_seats_can_be_read(launch, size, text_size):
    window = launch(size=size)
    window.stage.change_settings(text_size=text_size)
    for game in ("Solitaire", "Spades", "Crazy Eights"):
        window.key("escape")
        press(window, f"Set up {game}")
        assert not survey.faults(window.stage)
    for _ in range(6):
        press(window, "Add a computer")
        assert not survey.faults(window.stage)
