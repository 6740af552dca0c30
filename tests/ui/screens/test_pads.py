"""Snap at one screen: whose slap it was, and that nothing but speed decides a race."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from cardtable.engine.record import Turn, replay
from cardtable.session.session import Session, TableOptions
from cardtable.session.story import story_for
from tests import tables

PILES = ["2C 3C 7H", "4D 5D 7S", "9C 8C"]


def sevens(launch, by="finger", computers=(), head_start=0, turned=2, **options):
    """North and East have each turned a seven, a moment ago. South may have a head start."""
    session = tables.arranged("snap", computers, rest="piles", hands=PILES)
    table = session.snapshot.table
    table = table.with_seat(replace(table.seats[2], head_start=head_start))
    snapshot = replace(session.snapshot, table=table)
    play = launch(Session(snapshot, (), TableOptions(**options), session.book), (800, 600), by)
    for name in ("North", "East")[:turned]:
        play.choose(("turn", name), settle=False)
    return play


def slap(play, *names):
    """All in one frame."""
    pads = [play._pixel(play.control(("slap", name))) for name in names]
    for finger, at in enumerate(pads):
        play.device.down(at, finger)
    play.step()
    for finger, at in enumerate(pads):
        play.device.up(at, finger)


def first(play):
    verdict = play.session.guidance(None).verdict
    return [play.table.seat(seat).name for seat in verdict.first] if verdict else []


def held(play):
    return play.session.round.game.rules.scores(play.session.round.state)


@pytest.mark.parametrize("flat", [False, True])
def test_one_frame_decides_and_coming_second_costs_nothing(launch, flat):
    play = sevens(launch, flat=flat)
    slap(play, "East")
    slap(play, "North")
    assert first(play) == ["East"]
    play.wait(2)
    slap(play, "South")
    assert held(play) == (2, 4, 46)


def test_the_same_frame_is_a_tie_that_the_record_replays(launch):
    session = tables.dealt("slapjack", 3)
    play = launch(session, (800, 600), "finger")
    while not session.round.game.rules.up_for_grabs(session.round.state):
        play.choose(("turn", play.table.seat(play.controller.turn).name), settle=False)
    before = held(play)
    slap(play, "South", "North")
    assert "North and South tied" in play.words
    play.wait(2)
    record = session.snapshot.referee.record
    assert record.turns[-1] == Turn(None, "tie 0 2") and held(play) == before
    *_, last = replay(session.round.game, record)
    assert last.state.notes == session.round.state.notes


def test_a_whole_hand_is_one_slap_and_two_wrong_slaps_both_pay(launch):
    play = sevens(launch, turned=1)
    slap(play, *["North"] * 5, "East")
    play.wait(0.5)
    assert held(play) == (1, 2, 46)


def test_two_play_on_one_keyboard(launch):
    play = sevens(launch, "mouse", turned=0)
    assert {"S", "D", "K", "L"} <= set(play.words.split())
    play.key("l", "d", "d", "l", "k", "s")
    assert first(play) == ["East"]


def test_the_pile_is_a_lone_players_pad_and_nobodys_among_several(launch):
    play = sevens(launch)
    play.choose("The pile", settle=False)
    assert first(play) == [] and "your own pad" in play.words
    play = sevens(launch, "mouse", computers=(1, 2), turned=1)
    while not play.session.races.guarded:
        play.step(0.1)
    play.choose("The pile", settle=False)
    assert first(play) == ["North"]


def test_a_pair_cannot_be_covered_at_once_and_a_slap_just_after_is_free(launch):
    play = sevens(launch)
    play.choose(("turn", "South"), settle=False)
    assert held(play) == (2, 2, 46)
    play.wait(1)
    play.choose(("turn", "South"), settle=False)
    slap(play, "North")
    play.wait(0.6)
    slap(play, "East")
    assert held(play) == (2, 1, 45)


@pytest.mark.parametrize(("later", "winner"), [(0.3, "South"), (0.6, "North")])
def test_a_head_start_is_taken_off_a_seats_time(launch, later, winner):
    play = sevens(launch, head_start=0.5)
    slap(play, "North")
    play.step(later)
    slap(play, "South")
    assert first(play) == [winner]


def look(play, rect):
    return pygame.transform.average_color(play.app.window.surface, rect)[:3]


@pytest.mark.parametrize("flat", [False, True])
def test_a_slap_on_the_pile_pulses_the_pads_until_somebody_wins(launch, flat):
    play = sevens(launch, flat=flat)
    play.wait(2)
    near = play.controller.layout.places[play.table.seats[0].id].on_screen.inflate(40, 40)
    seen = set()
    play.choose("The pile", settle=False)
    for _ in range(4):
        play.step(0.13)
        seen.add(look(play, near))
    assert len(seen) > 2 and "your own pad" in play.words
    slap(play, "East")
    assert "your own pad" not in play.words
    play.choose("The pile", settle=False)
    assert "your own pad" not in play.words


def test_a_tied_card_is_dim_until_the_next_is_turned(launch):
    play = sevens(launch)
    play.wait(1)
    pile = play.controller.layout.target
    bright = sum(look(play, pile))
    slap(play, "North", "East")
    play.wait(2)
    assert first(play) == [] and sum(look(play, pile)) < bright * 0.6
    play.choose(("turn", "South"), settle=False)
    play.wait(1)
    assert sum(look(play, pile)) > bright * 0.8


@pytest.mark.parametrize("turned", [1, 2], ids=["no pair", "a pair"])
def test_the_arrow_waits_alike_after_every_card(launch, turned):
    play = sevens(launch, head_start=0.5, turned=turned)
    place = play.controller.layout.places[play.controller.turn]
    middle = place.frame.rect_to_screen(place.cards).scale_by(0.4)
    play.wait(1.8)
    unlit = look(play, middle)
    play.wait(0.4)
    assert look(play, middle)[1] > unlit[1] + 40


@pytest.mark.parametrize("flat", [False, True])
def test_in_a_race_a_finger_must_hold_the_bars_buttons(launch, flat):
    play = launch(tables.dealt("snap", 4, options=TableOptions(flat=flat)), (800, 600), "finger")
    dealt = held(play)
    play.choose(("turn", play.table.seat(play.controller.turn).name), settle=False)
    before = play.session.snapshot
    labels = ["More"] if flat else ["Deal", "Scores", "Rules", "History", "Referee"]
    for label in ("Menu", "Undo", *labels):
        play.choose(label, settle=False)
        assert not play.stage.panels and not play.stage.side and play.session.snapshot is before
    assert "hold a button" in play.words
    play.wait(0.5)
    play.long_press(play.control("Undo"))
    assert held(play) == dealt


def test_the_scores_agree_with_the_bar(launch):
    play = sevens(launch, "mouse", turned=1)
    assert "Cards most wins" in play.words
    play.choose("Scores")
    assert play.stage.top.sheet.texts.count("46") == 1 and "0" not in play.stage.top.sheet.texts


@pytest.mark.parametrize("order", [("North", "South"), ("South", "North")])
def test_a_win_that_needed_a_head_start_says_so(launch, order):
    play = sevens(launch, head_start=0.5)
    for name in order:
        slap(play, name)
        play.step(0.2)
    play.wait(0.5)
    needed = order[0] == "North"
    story = story_for(play.session, play.table.seats[0].id)
    history = " ".join(str(line.words) for line in story.recent + story.earlier)
    assert first(play) == ["South"] and ("Head start!" in play.words) == needed
    for words in play.words, history:
        assert ("South won it with a head start!" in words) == needed
        assert ("slapped first" in words) != needed


def test_with_the_referee_off_an_empty_hand_has_no_cover(launch):
    play = sevens(launch, "mouse", turned=0)
    play.choose("Referee")
    for seat in play.table.seats:
        play.tap(play.controller.layout.taken_by(seat.id).center)
        assert play.controller.privacy.front == seat.id and not play.controller.covered


@pytest.mark.long
@pytest.mark.parametrize(("game", "passed"), [("Snap", False), ("Crazy Eights", True)])
def test_only_a_game_with_hands_is_passed_around(launch, game, passed):
    play = launch()
    for label in ("Game library", game, "Add a person", "As a guest, with no name"):
        play.choose(label)
    assert ("is passed around" in play.words) == passed
    assert ("stands in front of us" in play.words) != passed


def time_to_a_winner(play):
    began = play.device.now
    while not first(play):
        assert play.device.now < began + 10
        play.step(0.1)
    return play.device.now - began


def test_a_menu_stops_the_computers_clock_and_covers_the_pile(launch):
    play = sevens(launch, computers=(2,))
    snapshot, book = play.session.snapshot, play.session.book
    usual = time_to_a_winner(play)
    assert 0.5 < usual < 3
    play = sevens(launch, computers=(2,))
    play.key("escape")
    play.step(20)
    play.key("escape")
    slap(play, "North")
    assert first(play) == [] and "Get ready" in play.words
    assert time_to_a_winner(play) == pytest.approx(1.5 + usual, abs=0.25)
    reopened = launch(Session(snapshot, book=book), (800, 600))
    assert time_to_a_winner(reopened) == pytest.approx(1.5 + usual, abs=0.25)


def test_a_slap_made_before_a_menu_opens_still_counts(launch):
    play = sevens(launch, head_start=0.5)
    slap(play, "North")
    play.key("escape")
    play.step(5)
    play.key("escape")
    time_to_a_winner(play)
    assert first(play) == ["North"]


def test_after_undo_everybody_gets_ready_before_the_race_is_run_again(launch):
    play = sevens(launch)
    slap(play, "East")
    play.key("ctrl+z")
    slap(play, "North")
    assert first(play) == [] and "Get ready" in play.words
    play.wait(1.6)
    slap(play, "South")
    assert first(play) == ["South"] and "Get ready" not in play.words


@pytest.mark.long
def test_a_head_start_is_chosen_with_the_seats_and_remembered(launch):
    play = launch()
    for label in ("Game library", "Snap", "Seat of You", "Head start…", "0.5 s head start"):
        play.choose(label)
    assert "0.5 s head start" in play.words
    play.choose("Deal")
    assert [seat.head_start for seat in play.table.seats] == [0.5, 0]
    assert play.stage.settings.household.tidied().head_starts == {"You": 0.5}
    for label in ("Menu", "Players…", "head start 1", "2 s head start", "Done"):
        play.choose(label)
    assert play.table.seats[0].head_start == 2 and "head start" in play.words


@pytest.mark.long
@pytest.mark.parametrize("size", [(600, 600), (800, 600), (600, 1000), (1920, 1080)])
@pytest.mark.parametrize("flat", [False, True])
def test_every_pad_is_large_and_clear_of_the_rest(launch, size, flat):
    for players in range(2, 7):
        session = tables.dealt("snap", players, options=TableOptions(flat=flat))
        layout = launch(session, size).controller.layout
        rects = [layout.target, *(place.on_screen for place in layout.places.values())]
        assert all(min(place.pad.size) >= 90 for place in layout.places.values())
        assert len({place.pad.size for place in layout.places.values()}) == 1
        assert all(map(layout.area.contains, rects)) and layout.card >= 70
        assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


@pytest.mark.long
def test_a_game_against_computers_reaches_its_end(launch):
    play = launch(tables.dealt("slapjack", 3, (1, 2), rules={"length": "short"}), (800, 600))
    for _ in range(2000):
        if play.session.finished:
            break
        play.device.key("d")
        play.step(0.3)
    assert play.session.finished and sum(held(play)[1:]) > held(play)[0]


def test_the_first_games_note_leaves_the_picture_of_what_to_slap_in_view(launch):
    play = launch(tables.dealt("snap", 3, computers=(1, 2)), (800, 600))
    play.step(3)
    play.app.draw()
    assert "Be the first to slap" in play.words
    at = play.controller.layout.aside(1)
    foot = [play._pixel((at.x + way, at.y + at.height * 0.52)) for way in range(-30, 30)]
    assert all(
        max(play.app.window.surface.get_at(tuple(map(round, each)))[:3]) < 80 for each in foot
    )
