"""The review, trying a round again, and the coach's warning, through real input."""

from concurrent.futures import Future

import pygame
import pytest
from msgspec.structs import replace

from cardtable.engine.record import Record
from cardtable.engine.review.move_evaluation import Judgement, Verdict
from cardtable.referee.guidance import Call
from cardtable.session.session import Session, TableOptions
from cardtable.session.settings import Coach
from cardtable.session.snapshot import Snapshot
from cardtable.storage import records, saves
from cardtable.ui.sheet import Sheet
from tests import stories, survey, tables
from tests.devices import InstantThinker, post
from tests.driver import PLAY_POINT


def dealt(computers=(1,), options=None, east="3C 4C 6S"):
    """North has an eight to waste, and East goes out on whatever follows."""
    zones = dict(hands=["8S 5H 9H KC", east], discards="7H")
    now = tables.arranged("crazy-eights", computers, **zones).round
    referee = replace(now.referee, record=Record.of(now.state))
    return Session(Snapshot(now.table, referee, True), options=options)


def with_a_wasted_eight(computers=(1,), options=None):
    session = dealt(computers, options, "6S")
    session.act(Call("8S=S"), session.round.seats[0])
    return session


def lost(launch, computers=(1,), options=None, **how):
    window = launch(tables.play_on(with_a_wasted_eight(computers, options)), **how)
    window.wait(1.3)
    return window


def with_the_wrong_suit_named():
    """North must play its eight, and names the one suit that it lacks and that East holds."""
    now = tables.arranged("crazy-eights", (1,), hands=["8S 5C 9C", "6D"], discards="7H").round
    session = Session(Snapshot(now.table, replace(now.referee, record=Record.of(now.state)), True))
    session.act(Call("8S=D"), now.seats[0])
    return session


def drawn_in_order(window, monkeypatch):
    drawn = []
    with monkeypatch.context() as patch:
        patch.setattr(Sheet, "card", lambda _, card, pose: drawn.append(card))
        window.stage.top.build(window.stage.new_sheet())
    return drawn


def cards_drawn(window, monkeypatch):
    return set(drawn_in_order(window, monkeypatch))


@pytest.mark.parametrize(
    ("game", "sort"),
    [
        ("crazy-eights", None),
        ("crazy-eights", "Sort by rank"),
        *(pytest.param(g, None, marks=pytest.mark.long) for g in ("hearts", "euchre", "gin-rummy")),
    ],
)
def test_the_hand_lies_as_it_did_at_the_table(launch, monkeypatch, game, sort):
    class Idle(InstantThinker):
        def submit(self, task):
            return Future()

    # In Crazy Eights this deal lacks a suit, so the others move to keep red beside black.
    window = launch(tables.dealt(game, seed=3), thinker=Idle())
    if sort:
        window.choose(sort)
    session, held = window.session, {}
    while not session.round.over:
        hand = session.snapshot.table.pile(session.round.seats[0])
        held[len(session.round.referee.record.turns)] = [placed.card for placed in hand.cards]
        tables.play_on(session, 1)
    window.controller.sync()
    window.wait(1.3)
    window.choose("Review", settle=False)
    window.step()
    panel = window.stage.top
    for step in panel.review.decisions[:14]:
        while panel.step < step:
            window.key("right")
        hand = held[len(panel.review.moments[step].record.turns)]
        assert drawn_in_order(window, monkeypatch)[-len(hand) :] == hand


@pytest.mark.long
def test_a_wild_card_is_tagged_with_the_better_suit_once_that_is_shown(launch):
    window = launch(tables.play_on(with_the_wrong_suit_named()), size=(800, 600))
    window.wait(1.3)
    window.choose("Review")
    assert "A mistake" in window.words and "clubs" not in window.words.lower()
    window.choose("Show me")
    assert "Better: Clubs" in window.words and not survey.faults(window.stage)


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_lost_round_is_reviewed_and_stepped_through(launch, by):
    window = lost(launch, by=by)
    window.choose("Review")
    assert "Move 1: A mistake" in window.words and "name spades" in window.words
    window.choose("Show me")
    assert "Your chance of winning: " in window.words
    window.choose("Next move")
    assert "East to move" in window.words and "You played the 8 of spades" in window.words
    window.key("end")
    assert "East won." in window.words and "Try it from here" not in window.labels
    graph = window.stage.top._graph
    window.tap((graph.x + 54, graph.centery))
    assert "Move 1: A mistake" in window.words
    window.key("escape")
    assert "Score sheet" in window.labels


def test_it_appears_as_it_is_ready_and_stops_when_it_is_left(launch):
    class Counting(InstantThinker):
        tasks = 0

        def submit(self, task):
            self.tasks += 1
            return super().submit(task)

    window = launch(tables.play_on(tables.dealt("crazy-eights")), thinker=(thinker := Counting()))
    window.wait(1.3)
    window.choose("Review", settle=False)
    window.step()
    assert "Going over your moves: 2 of" in window.words, "one from each thinker"
    window.key("escape")
    window.wait(1)
    assert thinker.tasks == 2


def test_trying_it_again_leaves_the_match_and_its_file_alone(launch, home):
    window = lost(launch, keeps=True)
    match, before = window.session, window.session.snapshot
    window.choose("Review")
    window.choose("Show me")
    window.choose("Try it from here")
    assert window.cards("North") == "8S 5H 9H KC" and "Practice" in window.words
    window.choose("Scores")
    assert "not part of a match" in window.words and "takes the match" not in window.words
    window.choose("Done")
    window.drag("9H", to=PLAY_POINT)
    assert window.cards("North") == "8S 5H KC"
    window.choose("Deal")
    assert window.labels == ["Same deal again"]
    window.choose("Same deal again")
    assert window.cards("North") == "8S 5H 9H KC"
    window.choose("Back to review")
    assert "Move 1: A mistake" in window.words
    assert window.session is match and match.snapshot is before
    window.choose("Same deal again")
    launch.close()
    (kept,) = saves.recent_tables(home)
    assert saves.load(kept.path).snapshot == before


@pytest.mark.long
def test_a_patience_is_tried_again_with_no_room_kept_for_a_hand(launch):
    window = launch(tables.play_on(tables.dealt("yukon"), 2), (800, 600))
    window.stage.screen.review.open()
    window.key("end")
    window.choose("Same deal again")
    assert "What do I know?" not in window.labels and not survey.faults(window.stage)


def test_other_hands_are_shown_only_when_asked_for(launch, monkeypatch):
    window = lost(launch)
    window.choose("Review")
    assert cards_drawn(window, monkeypatch) == {None, "8S", "5H", "9H", "KC", "7H"}
    window.choose("Show all hands")
    assert "6S" in cards_drawn(window, monkeypatch)


def test_at_a_shared_table_a_review_is_private_unless_that_was_agreed(launch):
    window = lost(launch, computers=())
    window.choose("Review")
    window.choose("North")
    window.choose("Hold to see it")
    assert "A mistake" not in window.words
    window.long_press(window.control("Hold to see it"))
    assert "A mistake" in window.words and "Show all hands" not in window.labels
    assert str(window.session.log[-1]) == "Opened the review of North’s hand."
    window.choose("Show me")
    assert not {"Share", "Try it from here", "Same deal again"} & set(window.labels)

    window = lost(launch, computers=(), options=TableOptions(show_hands=True))
    window.choose("Review")
    window.choose("East")
    assert "all the cards" in window.words and "Show all hands" in window.labels
    assert "Review" not in lost(launch, options=TableOptions(locked=True)).labels


def test_nobody_joins_or_leaves_a_round_that_is_tried_again(launch):
    window = lost(launch)
    window.choose("Review")
    window.choose("Show me")
    window.choose("Try it from here")
    barred = {"Leave the table", "Let a person play", "Add a player"}
    for place in ("East", (200, 200)):
        window.right_click(place)
        assert not barred & set(window.labels)
        window.key(*["escape"] * len(window.stage.panels))


def test_a_round_is_tried_again_without_somebody_who_has_joined_since(launch):
    window = lost(launch)
    for label in ("Close", "Menu", "Players…", "Add a player", "Done"):
        window.choose(label)
    window.right_click(window.table.seats[2].name)
    window.choose("Let the computer play")
    window.choose("Review")
    window.choose("Show me")
    window.choose("Try it from here")
    assert "Practice" in window.words and len(window.table.seats) == 2


def test_a_finished_try_tells_its_own_review_from_the_first(launch):
    window = lost(launch, size=(800, 600))
    window.choose("Review")
    window.choose("Show me")
    window.choose("Try it from here")
    waste_the_eight(window)
    window.wait(3)
    assert {"Review this try", "Back to review"} <= set(window.labels)
    assert not survey.faults(window.stage)


def test_no_review_is_offered_while_the_round_goes_on(launch):
    window = launch(dealt())
    window.choose("Deal")
    assert "Review" not in window.labels


def test_a_saved_record_opens_when_it_is_dropped(launch, home, tmp_path):
    window = lost(launch)
    for label in ("Review", "Share", "Save the record", "Save the record"):
        window.choose(label)
    (path,) = (home / "shared").iterdir()
    assert records.load(path).record == window.session.snapshot.referee.record
    window = launch()
    post(pygame.DROPFILE, file=str(path))
    window.wait(0.5)
    assert "Move 1: A mistake" in window.words
    path.write_text(path.read_text("utf-8").replace("1: 6S", "1: draw"), "utf-8")
    post(pygame.DROPFILE, file=str(path))
    window.step()
    assert "Move 2, 'draw', is refused" in window.words


def waste_the_eight(window):
    window.drag("8S", to=PLAY_POINT)
    window.choose("Spades")


def test_the_coach_queries_a_blunder_and_nothing_else(launch):
    window = launch(dealt())
    window.stage.change_settings(coach=Coach.WARNS)
    waste_the_eight(window)
    assert "likely to cost you" in window.words and window.count("North") == 4
    assert not survey.faults(window.stage)
    window.choose("Think again")
    waste_the_eight(window)
    window.choose("Play it anyway", settle=False)
    assert window.cards("North") == "5H 9H KC"
    window.key("ctrl+z")
    window.settle()
    window.drag("9H", to=PLAY_POINT)
    assert "9H" not in window.cards("North") and not window.stage.panels


def test_lying_flat_the_coach_names_no_card(launch):
    window = launch(dealt(computers=(), options=tables.FLAT), by="finger")
    window.stage.change_settings(coach=Coach.WARNS)
    window.peek("North")
    stories.push_from_the_strip(window, window.controller.turn, 0, finger=1)
    window.peek("North")
    window.choose("Spades")
    assert "There may be a better move" in window.words and " of hearts" not in window.words


def test_on_request_the_coach_says_nothing_unasked(launch):
    window = launch(dealt())
    waste_the_eight(window)
    assert "8S" not in window.cards("North")


def test_it_opens_on_the_costliest_decision_and_shows_the_debt_and_the_direction(launch):
    window = launch(tables.play_on(tables.dealt("last-card", 4, range(1, 4), seed=2)))
    window.stage.screen.review.open()
    panel = window.stage.top
    review = panel.review
    owing = next(step for step in review.decisions[1:] if review.known(step).notes.owed)
    for step in review.decisions:
        played, cost = review.moments[step + 1].move, 0.3 if step == owing else 0.1
        review.add(Judgement(Verdict.MISTAKE, played, 0.5, rival=played, worth=cost))
    window.step()
    way = "clockwise" if review.known(owing).notes.direction == 1 else "anticlockwise"
    assert f"Move {review.number(owing)}: A mistake" in window.words
    assert "owed by you" in window.words and f"Play goes {way}" in window.words


def review_faults(launch, game, players, size, text, moves):
    window = launch(tables.play_on(tables.dealt(game, players, range(1, 8)), moves), size)
    window.stage.change_settings(text_size=text)
    window.stage.screen.review.open()
    while window.stage.top.moving:
        window.step()
    found = set()
    for step in range(len(window.stage.top.review.moments)):
        window.key("right" if step else "home")
        found.update(survey.faults(window.stage))
    return found


def test_the_review_fits_the_smallest_window(launch):
    assert not review_faults(launch, "crazy-eights", 8, (800, 600), 1.3, 12)


@pytest.mark.long
@pytest.mark.parametrize("size", [(800, 600), (600, 800), (1920, 1080)], ids=str)
@pytest.mark.parametrize("game", tables.REFEREED)
def test_the_review_of_every_game_fits(launch, game, size):
    assert not review_faults(launch, game, tables.book(game).players[-1], size, 1.3, 6)
