"""Asking the guide: why not this card, the suit's hint, what do I know, and what happened."""

from itertools import product

import pytest
from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.record import Record
from cardtable.referee import explanations
from cardtable.session import starts
from cardtable.session.session import Session, TableOptions
from cardtable.session.settings import Coach
from cardtable.session.snapshot import Snapshot
from cardtable.ui.scene.actors import Brush
from cardtable.ui.table.commands import hints
from tests import survey, tables
from tests.driver import PLAY_POINT

ACTION_CARDS = {"skip": "Q", "reverse": "A", "penalty": "draw-and-skip"}


def against_the_computer(hand, other="4D 9C 9S", **kwargs):
    return tables.refereed([hand, other], "7H", computers=(1,), **kwargs)


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("8S", "Play the 4 of hearts instead. This saves an eight for when you are stuck"),
        ("2C", "The 2 of clubs does not match"),
        ("4H", "That is a fine choice. Play the 4 of hearts."),
        ("5H", "That is a fine choice. Play the 5 of hearts."),
    ],
)
def test_with_a_card_lifted_the_hint_is_about_that_card(launch, card, answer):
    window = launch(against_the_computer("8S 2C 4H 5H"), by="finger")
    window.tap(card)
    window.choose("Why not?")
    assert answer in window.words and window.cards("North") == "8S 2C 4H 5H"


def test_a_key_asks_about_the_card_in_focus(launch):
    window = launch(against_the_computer("8S 4H"))
    window.key("right", "w")
    assert "Why not this card?" in window.words and "you are stuck" in window.words


def test_a_cards_menu_asks_in_patience(launch):
    window = launch(tables.arranged("klondike", columns=["[2C] 9H", "9D", "10S"]))
    window.right_click("9D")
    window.choose("Why not this card?")
    assert "Moving the 9 of hearts turns up a face-down card" in window.words


def test_one_card_of_a_pass_is_weighed_against_the_hints_own(launch):
    hands = ["QS AS 2S AH 2H 8D", "2C 3C 4C 5C 6C 7C", "2D 3D 4D 5D 6D 7D", "3H 4H 5H 6H 7H 8H"]
    window = launch(tables.arranged("hearts", computers=(1, 2, 3), hands=hands, rest="won"))
    window.tap("2S")
    window.key("h")
    assert "Why not this card?" in window.words and "instead." in window.words


def test_a_hint_tells_of_an_opponent_who_keeps_drawing(launch):
    window = launch(against_the_computer("4H 5H 6H 5S", "KD 9C 9S", deck_top="2C 3C"))
    for card in ("4H", "6H"):
        window.drag(card, to=PLAY_POINT)
        window.wait(2)
    window.choose("Hint")
    assert "East drew when hearts were wanted, so probably has none." in window.words
    window.choose("What do I know?")
    assert "can hold at most 1 heart." in window.words
    assert "In your hand: 2 Unseen: 47 Seen: 3" in window.words


def test_with_the_coach_off_there_is_no_hint_by_any_way(launch):
    window = launch(against_the_computer("8S 4H"))
    for label in ("Menu", "Settings…", "coach", "Off", "Close"):
        window.choose(label)
    assert "Hint" not in window.labels
    window.key("h")
    assert "The coach is off" in window.words and not window.controller.selection.hinted
    window.right_click("8S")
    assert "Why not this card?" not in window.labels
    window.key("escape")
    window.drag("8S", to=PLAY_POINT)
    window.key("h")
    assert "Hint" not in window.labels and "Name hearts" not in window.words


def test_a_lesson_has_hints_with_the_coach_off(launch):
    window = launch(starts.lesson())
    window.stage.change_settings(coach=Coach.OFF)
    window.key("h")
    assert window.controller.selection.hinted


def test_the_suit_question_counts_each_suit_and_has_a_hint(launch):
    window = launch(against_the_computer("8S 8C 2D 5D KS"))
    window.drag("8S", to=PLAY_POINT)
    counts = "Clubs you hold 0 Diamonds you hold 2 Hearts you hold 0 Spades you hold 1"
    assert counts in window.words and "Name diamonds" not in window.words
    window.choose("Hint")
    assert "Name diamonds. You have 2 diamonds to play next." in window.words


def test_with_its_strip_shut_the_suit_question_tells_nothing(launch):
    frames = []
    for hand in ("8S 2D 5D", "8S 2C KS"):
        window = launch(tables.refereed([hand, "4D 9C"], "7H", options=tables.FLAT), by="finger")
        window.peek("North")
        window.controller.act(window.controller.guidance.offers[0].request)
        window.step()
        assert "Hint" in window.labels
        window.key("h")
        window.up(window.peek_tab("North"), 1)
        window.settle()
        assert "Which suit" not in window.words and "Hint" not in window.labels
        frames.append(window.pixels())
    assert frames[0] == frames[1]


def test_what_i_know_needs_the_hand_open_and_goes_when_it_closes(launch):
    window = launch(tables.refereed(["8S 2C", "4D 9C"], "7H"))
    window.key("i")
    assert "What do I know?" not in window.words and "In your hand" not in window.words
    window.lift_cover()
    window.choose("What do I know?")
    assert "In your hand: 2" in window.words
    window.step(31)
    window.step()
    assert window.open_hand is None and "In your hand" not in window.words


def test_what_i_know_is_the_same_whatever_the_hidden_cards(launch):
    frames = []
    for other in ("4D 9C 9S", "8H KD 3C"):
        window = launch(against_the_computer("8S 2C", other))
        window.key("i")
        frames.append((window.pixels(), window.words))
    assert frames[0] == frames[1] and "Unseen: 49" in frames[0][1]


def test_what_happened_explains_each_penalty_skip_and_draw(launch):
    hands = ["2H 9C 9D", "3S 4S", "QH 5S"]
    session = tables.arranged(
        "crazy-eights", (1, 2), ACTION_CARDS, hands=hands, discards="7H", deck="5C 6C 10C"
    )
    referee = replace(session.snapshot.referee, record=Record.of(session.round.state))
    window = launch(Session(Snapshot(session.snapshot.table, referee, True)))
    window.drag("2H", to=PLAY_POINT)
    window.wait(6)
    window.choose("History")
    for sentence in (
        "East drew 2 cards for the penalty and missed a turn.",
        "The penalty came from North’s 2 of hearts.",
        "North missed a turn, because queens skip the next player.",
        "East drew a card, for want of a heart, a queen or an eight.",
    ):
        assert sentence in window.words


@pytest.mark.parametrize("game", ["crazy-eights", "hearts", "go-fish"])
def test_what_happened_runs_from_the_seats_last_turn(game):
    session = tables.play_on(tables.dealt(game, 3), 12)
    while len({turn.seat for turn in session.round.referee.record.turns}) < 3:
        tables.play_on(session, 1)
    while session.round.actors[:1] in (
        (),
        (session.round.seats[session.round.referee.record.turns[-1].seat],),
    ):
        tables.play_on(session, 1)
    seat = session.round.actors[0]
    first, *since = (each.seat for each in explanations.missed(session.round, seat))
    assert first == seat and seat not in since and any(since)


def test_special_cards_are_marked_only_face_up_and_under_the_referee(launch):
    def marks():
        special = window.controller.layout.arrangement.special
        brush = Brush(1, window.stage.settings.deck, special)
        return [
            " ".join(brush.showing(card and Card(card), None).marks)
            for card in ("8S", "QH", "AD", "2C", "5C", None)
        ]

    plain = launch(against_the_computer("2C 5H")).pixels()
    window = launch(against_the_computer("2C 5H", rules={"penalty": "draw"}))
    assert window.pixels() != plain
    hidden = launch(against_the_computer("2C 5H", "2D 8D 8C", rules={"penalty": "draw"})).pixels()
    assert hidden == launch(against_the_computer("2C 5H", rules={"penalty": "draw"})).pixels()
    window = launch(against_the_computer("2C 5H", rules=ACTION_CARDS))
    assert marks() == ["wild", "skip", "reverse", "+2", "", ""]
    window.choose("Referee")
    assert not any(marks())


@pytest.mark.long
@pytest.mark.parametrize("game", ["switch", "hearts", "go-fish", "klondike"])
@pytest.mark.parametrize("size", [(1280, 800), (800, 600), (600, 800)], ids=str)
def test_nothing_is_cut_or_covered(launch, game, size):
    window, found = launch(size=size), []
    players = {"switch": 8, "hearts": 5, "go-fish": 6, "klondike": 1}[game]
    for text, flat in product((1.0, 1.3), (False, players > 1)):
        window.stage.change_settings(text_size=text, reduced_motion=True)
        session = tables.play_on(tables.dealt(game, players, options=TableOptions(flat=flat)), 17)
        while not session.round.actors:
            tables.play_on(session, 1)
        window.app.open_table(session)
        seat = session.round.actors[0]
        window.controller.open_hand(seat)
        window.controller.lift_cover()
        for position in range(len(window.controller.view.by_id[seat].cards)):
            hints.why_not(window.controller, seat, [position])
            found += survey.faults(window.stage)
        for key in "io":
            window.key(key)
            assert window.stage.panels
            found += survey.faults(window.stage)
            window.key("escape")
    assert not found
