"""Finding the better move, in the review and as a puzzle on a later day, through real input."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from cardtable.engine.review.comments import NO_RULE
from cardtable.engine.review.move_evaluation import Judgement, Verdict
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules import rounds
from cardtable.session.puzzles.position import Position
from cardtable.storage import files, puzzles
from cardtable.storage.conversion import convert
from cardtable.storage.json_reader import parse_json
from cardtable.table.actions.seat_actions import SetFace
from cardtable.text import Message
from cardtable.ui.screens.host import Posed
from cardtable.ui.table.puzzle import PuzzleScreen
from cardtable.ui.widgets.controls import DONE
from tests import survey, tables
from tests.driver import PLAY_POINT
from tests.monkey import Monkey
from tests.ui.screens.test_review import dealt, lost, waste_the_eight, with_a_wasted_eight

BACK = Message("Back to statistics")
SAMPLE = Path(__file__).parents[2] / "samples" / "puzzles-format-1.json"


def names_the_answer(window):
    return any(words in window.words for words in ("5 of hearts", "9 of hearts", "Better"))


def looking(launch, **how):
    window = lost(launch, **how)
    window.choose("Review")
    assert not names_the_answer(window) and "Can you find it?" in window.words
    window.choose("Find the better move")
    return window


def test_a_wrong_try_gets_another_go_and_a_right_one_is_made(launch):
    window = looking(launch, size=(800, 600))
    assert "Find the better move." in window.words and "Hint" not in window.labels
    window.drag("KC", to=PLAY_POINT)
    assert window.cards("You") == "8S 5H 9H KC" and "Not that one" not in window.words
    waste_the_eight(window)
    assert "That is what you played" in window.words and window.count("You") == 4
    window.drag("8S", to=PLAY_POINT)
    window.choose("Diamonds")
    assert "Not that one" in window.words and window.count("You") == 4
    assert not names_the_answer(window) and not survey.faults(window.stage)
    window.drag("9H", to=PLAY_POINT)
    window.wait(3)
    assert window.cards("You") == "8S 5H KC" and window.count("East") == 1
    assert not survey.faults(window.stage)
    window.choose("Continue")
    assert "Move 1: A mistake" in window.words and names_the_answer(window)


@pytest.mark.parametrize("by", ["mouse", pytest.param("finger", marks=pytest.mark.long)])
def test_one_click_tries_a_card_and_a_finger_lifts_it_first(launch, by):
    window = looking(launch, by=by)
    window.tap("9H")
    window.wait(0.1)
    assert ("Continue" in window.labels) == (by == "mouse")


@pytest.mark.parametrize("card", ["5H", "9H"])
def test_a_move_as_good_as_the_best_is_right(launch, card):
    window = looking(launch)
    window.drag(card, to=PLAY_POINT)
    window.wait(0.1)
    assert "Continue" in window.labels and card not in window.cards("You")


@pytest.mark.parametrize("by", ["button", pytest.param("key", marks=pytest.mark.long)])
def test_show_me_gives_the_answer(launch, by):
    window = looking(launch)
    window.choose("Show me") if by == "button" else window.key("h")
    assert names_the_answer(window) and window.count("You") == 4
    window.wait(0.5)
    window.key("return") if by == "key" else window.choose("Continue")
    assert "Move 1: A mistake" in window.words and names_the_answer(window)


@pytest.mark.parametrize("by", ["mouse", pytest.param("finger", marks=pytest.mark.long)])
def test_a_double_click_does_not_press_the_button_that_takes_the_place_of_the_first(launch, by):
    window = looking(launch, by=by)
    window.tap(window.control("Back to review"), times=2)
    assert "Can you find it?" in window.words and "Share" in window.labels
    window.choose("Find the better move")
    window.tap(window.control("Show me"), times=2)
    assert "Continue" in window.labels and names_the_answer(window)


@pytest.mark.parametrize("by", ["double-click", "key"])
def test_show_me_in_the_review_gives_the_answer_and_stays_there(launch, by):
    window = lost(launch)
    window.choose("Review")
    window.key("h") if by == "key" else window.tap(window.control("Show me"), times=2)
    assert "Move 1: A mistake" in window.words and names_the_answer(window)


@pytest.mark.long
def test_the_better_move_has_one_figure_whatever_is_tried(launch):
    window = launch()
    table = puzzles.table_for(replace(puzzles.load(SAMPLE)[0].position, worth=0.4), DONE)
    # A clue in words would take the place of the figures.
    table.asked._why = lambda _: NO_RULE
    window.app.open_puzzle(Posed(table, BACK, bool))
    window.settle()
    window.drag("10D", to=PLAY_POINT)
    assert "from about 30% to 70%" in window.words
    window.drag("8C", to=PLAY_POINT)
    window.choose("Clubs")
    assert "Not that one" in window.words and "to 70%" in window.words


def test_trying_it_from_here_keeps_everybodys_face(launch):
    session = with_a_wasted_eight()
    session.act(SetFace(session.round.seats[0], "curls-4-0"))
    window = launch(tables.play_on(session))
    window.wait(1.3)
    faces = [seat.portrait for seat in window.table.seats]
    window.choose("Review")
    window.key("h")
    window.choose("Try it from here")
    assert window.session is not session and faces[0].face == "curls-4-0"
    assert [seat.portrait for seat in window.table.seats] == faces


def test_the_hand_is_sorted_as_it_was_at_the_table(launch):
    window = launch(dealt(east="6S"))
    window.choose("Sort by rank")
    held = window.cards("North")
    waste_the_eight(window)
    window.wait(5)
    window.choose("Review")
    window.choose("Find the better move")
    assert window.cards("You") == held == "5H 8S 9H KC" and "Sort by suit" in window.labels


def test_leaving_without_an_answer_gives_nothing_away(launch):
    window = looking(launch)
    window.choose("Back to review")
    assert "Find the better move" in window.labels and not names_the_answer(window)


def a_day_later(launch, home, days=1):
    launch.close()
    kept = puzzles.load(home / "puzzles.json")
    kept = [replace(each, due=each.due - timedelta(days)) for each in kept]
    (home / "puzzles.json").write_bytes(files.encode({"format": 1, "puzzles": kept}))
    window = launch(keeps=True)
    window.settle()
    due = sum(each.due <= date.today() for each in kept)
    (label,) = (each for each in window.labels if each.startswith("Statistics"))
    assert label.startswith(f"Statistics · {due} puzzle") if due else label == "Statistics"
    window.choose(label)
    return window


def played_and_counted(launch):
    window = launch(dealt(east="6S"), keeps=True)
    waste_the_eight(window)
    window.wait(3)
    while not window.app.progress.puzzles.kept and window.stage.now < 30:
        window.app.progress.statistics.wait()
        window.app.progress.puzzles.wait()
        window.step(0.1)
    return window


@pytest.mark.long
def test_a_mistake_comes_back_the_next_day_until_it_is_solved_twice(launch, home):
    played_and_counted(launch)
    window = a_day_later(launch, home, days=0)
    assert "Your next puzzle" in window.words and "Solve puzzles" not in window.labels
    assert '"6S"' not in (home / "puzzles.json").read_text("utf-8"), "East’s card was never seen"
    for days, slips, after in [(1, True, (0, 1)), (1, False, (1, 3)), (3, False, None)]:
        window = a_day_later(launch, home, days)
        window.choose("Solve puzzles")
        if slips:
            waste_the_eight(window)
        window.drag("9H", to=PLAY_POINT)
        window.wait(0.1)
        window.app.progress.puzzles.wait()
        window.choose("Done")
        assert window.title == "Statistics" and "Solve puzzles" not in window.labels
        kept = puzzles.load(home / "puzzles.json")
        assert [(p.solved, (p.due - date.today()).days) for p in kept] == [after] * bool(after)


@pytest.mark.long
def test_puzzles_are_counted_off_and_show_the_persons_own_face(launch, home):
    window = played_and_counted(launch)
    household = window.stage.settings.household.joined_by("North").with_face("North", "curls-4-0")
    window.stage.change_settings(household=household)
    launch.close()
    (own,) = puzzles.load(home / "puzzles.json")
    other = replace(own, position=puzzles.load(SAMPLE)[0].position)
    (home / "puzzles.json").write_bytes(files.encode({"format": 1, "puzzles": [own, other]}))
    window = a_day_later(launch, home)
    window.choose("Solve puzzles")
    assert "Puzzle 1 of 2" in window.words and window.table.seats[0].portrait.face == "curls-4-0"
    window.choose("Show me")
    window.wait(0.5)
    window.tap(window.control("Next puzzle"), times=2)
    assert "Puzzle 2 of 2" in window.words and "Show me" in window.labels


@pytest.mark.long
def test_a_puzzle_that_is_no_position_is_dropped_and_the_next_is_shown(launch, home):
    played_and_counted(launch)
    launch.close()
    (sound,) = puzzles.load(home / "puzzles.json")
    broken = replace(sound, position=replace(sound.position, seat=7))
    (home / "puzzles.json").write_bytes(files.encode({"format": 1, "puzzles": [broken, sound]}))
    window = a_day_later(launch, home)
    window.choose("Solve puzzles")
    assert window.title == "A puzzle was damaged"
    window.key("escape")
    assert "Find the better move." in window.words


@pytest.mark.long
def test_a_damaged_file_is_set_aside_and_the_statistics_are_whole(launch, home):
    played_and_counted(launch)
    launch.close()
    (home / "puzzles.json").write_bytes(SAMPLE.read_bytes()[:200])
    window = launch(keeps=True)
    window.choose("Statistics")
    window.wait(0.1)
    assert "The puzzles start afresh" in window.words and (home / "puzzles-damaged-1.json").exists()
    window.key("escape")
    assert "Latest rounds" in window.words


@pytest.mark.long
def test_a_puzzle_shows_the_score_that_its_round_was_dealt_at(launch):
    spades = replace(puzzles.load(SAMPLE)[1].position, totals=(421, 450, 421, 450))
    window = launch(size=(800, 600))
    window.app.open_puzzle(Posed(puzzles.table_for(spades, DONE), BACK, bool))
    window.settle()
    assert "421" in window.words and "450" in window.words and not survey.faults(window.stage)
    assert "bag" in window.words
    window.choose("Scores")
    on_the_sheet = window.stage.top.sheet.texts
    assert on_the_sheet.count("421") == 2 and "not part of a match" not in window.words


@pytest.mark.long
def test_a_puzzle_from_the_first_round_shows_that_nobody_has_scored(launch):
    spades = replace(puzzles.load(SAMPLE)[1].position, totals=(0, 0, 0, 0))
    window = launch(size=(800, 600))
    window.app.open_puzzle(Posed(puzzles.table_for(spades, DONE), BACK, bool))
    window.settle()
    assert "500 to win" in window.words and window.stage.top.sheet.texts.count("0") >= 2


@pytest.mark.long
def test_the_reply_to_a_try_covers_no_button(launch):
    table = puzzles.table_for(puzzles.load(SAMPLE)[1].position, DONE)
    table.asked._clue = lambda _: "A reason that is long enough to need a third line of the notice."
    window = launch()
    window.app.open_puzzle(Posed(table, BACK, bool))
    window.settle()

    def sort_button():
        (label,) = (each for each in window.labels if each.startswith("Sort"))
        x, y = map(round, window.at(window.control(label)))
        return pygame.image.tobytes(
            window.app.window.surface.subsurface(x - 60, y - 15, 120, 30), "RGB"
        )

    before = sort_button()
    window.drag("4C", to=PLAY_POINT)
    assert "That is what you played" in window.words
    shaded = (abs(was - now) for was, now in zip(before, sort_button(), strict=True))
    assert max(shaded) < 40, "at most the reply’s shadow falls on it"


def made_up_mistakes(game, count, players=None):
    """Positions from a round, as they come back from the file. No search is made."""
    now = tables.play_on(tables.dealt(game, players, range(1, 8)), 120).round
    review, chance = Review(now.game, now.referee.record, 0, now.names), Random(game)
    views = {
        s: rounds.observe(now.game.rules, review.moments[s].state, 0) for s in review.decisions
    }
    steps = [step for step, view in views.items() if view.legal_moves[1:]]
    for step in steps[:: -(-len(steps) // count) or 1]:
        played, best = chance.sample(views[step].legal_moves, 2)
        review.judgements[step] = Judgement(Verdict.MISTAKE, played, 0.3, rival=best, worth=0.4)
        written = files.encode({"format": 1, "it": Position.of(review, step, now.referee, game)})
        yield (
            review.views(step)[0],
            convert(parse_json(written, newest_format=1, megabytes=1)["it"], Position),
        )


JUDGED = [game for game in tables.REFEREED if tables.dealt(game).round.game.has_advice]
JUDGED = [game for game in JUDGED if not tables.dealt(game).round.game.rules.races]


@pytest.mark.parametrize("game", tables.every_game(("hearts", "klondike"), JUDGED))
def test_a_stored_position_is_set_out_just_as_the_seat_saw_it(game):
    found = list(made_up_mistakes(game, 6))
    assert found
    for view, position in found:
        table = puzzles.table_for(position, "")
        assert table.asked.view == view
        laid = rounds.observe(table.round.game.rules, table.round.state, 0)
        assert rounds.fingerprint(laid.state()) == rounds.fingerprint(view.state())
        assert (laid.notes, set(laid.legal_moves)) == (view.notes, set(view.legal_moves))
        best = table.asked.best
        assert table.move_meant(table.pointing_at(best).request, ()) == best or best.takes > 1


@pytest.mark.long
@pytest.mark.parametrize("game", [game for game in JUDGED if game in tables.ONE_OF_EACH])
@pytest.mark.parametrize("size", [(800, 600), (600, 800)], ids=str)
def test_a_puzzle_of_every_kind_fits(launch, game, size):
    window, found = launch(size=size), set()
    for _, position in made_up_mistakes(game, 2):
        window.app.open_puzzle(Posed(puzzles.table_for(position, DONE), BACK, bool))
        window.settle()
        found.update(survey.faults(window.stage))
        window.choose("Show me")
        found.update(survey.faults(window.stage))
    assert not found


@pytest.mark.parametrize("game", tables.every_game(("hearts",), JUDGED))
def test_the_reply_to_a_wrong_try_never_names_a_card_of_the_answer(game):
    for view, position in made_up_mistakes(game, 8):
        asked = puzzles.table_for(position, "").asked
        said = str(asked.reply(asked.mistake).words).lower()
        tried = str(asked.describe(asked.mistake.played))
        secret = [card for card in asked.best.cards if card.name not in tried]
        assert said and not any(card.name in said for card in secret), view


@pytest.mark.long
@pytest.mark.parametrize("game", ["crazy-eights", "gin-rummy", "hearts", "klondike"])
def test_no_input_shows_a_card_that_was_only_guessed(launch, game):
    window = launch(size=(800, 600))
    window.app.toggle_fullscreen = window.app.toggle_tablet = lambda: None
    for view, position in made_up_mistakes(game, 3):
        seen = {card for piles in view.piles.values() for pile in piles for card in pile}
        window.app.open_puzzle(Posed(puzzles.table_for(position, DONE), BACK, bool))
        monkey = Monkey(window, Random(game), paints_every=20)
        while monkey.events < 200 and isinstance(window.stage.screen, PuzzleScreen):
            piles = window.controller.view.piles
            assert {card for pile in piles for card in pile.cards} <= {None, *seen}
            monkey.act()
        monkey.let_go()
