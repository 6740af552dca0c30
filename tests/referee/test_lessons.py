"""Every lesson file can be played to its goal, and the format does what its page says."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cardtable.engine.rules.moves import spelt_out
from cardtable.referee import course, lessons
from cardtable.referee.guidance import CARRY_ON, LESSON, NEW_MATCH, NEXT_LESSON, Call
from cardtable.referee.moves import chores
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import Refusal
from cardtable.session import starts
from cardtable.session.snapshot import Step
from cardtable.storage import saves
from cardtable.storage.files import encode
from tests import tables

ROOT = Path(__file__).parents[2]
TAUGHT = sorted(folder.name for folder in course.FOLDER.iterdir())
EIGHTS = tables.book("crazy-eights")


def course_for(book, /, **rules):
    house = book.referee.with_options({**book.referee.chosen, **rules})
    return course.course(book.slug, book.referee, house), house


def lesson(name, **rules):
    book = tables.book(name.partition("/")[0])
    return starts.lesson(name, book, course_for(book, **rules)[1])


def random_rules(book, chance):
    while True:
        rules = {}
        for rule in book.referee.kind.options_type.house_rules(book.referee.chosen):
            if chance.random() < 0.6:
                rules[rule.key] = chance.choice(rule.values)[0]
        if not book.referee.conflict({**book.referee.chosen, **rules}, book.players[0]):
            return rules


def take(session, chance, check=lambda: None):
    """Play a lesson to its end, holding its file to all that it says."""
    taught = lessons.lesson_of(session.snapshot.referee)
    while not session.guidance(None).result:
        now = session.round
        seat, call = next(iter(now.actors), None), CARRY_ON
        if step := lessons.step_for(now, seat):
            legal = list(spelt_out(now.game.rules.moves(now.known_to(seat), 0)))
            calls = now.game.rules.calls(now.known_to(seat), 0)
            for written in (*step.moves, *step.wrong):
                assert lessons.matching(now, [written], [*legal, *calls]), (taught.title, written)
            good = lessons.wanted(now, step)
            for move in [move for move in legal if move not in good][:5]:
                assert isinstance(session.act(Call(move), seat), Refusal)
            call = Call(chance.choice(good))
        elif seat is not None:
            index, made = now.index(seat), now.referee.lesson.made
            script = taught.scripts[index - 1] if 0 < index <= len(taught.scripts) else ()
            assert bool(script[made[index] :]) == bool(lessons.scripted(now, seat)), taught.title
            easy = now.table.with_seat(replace(now.table.seat(seat), player=tables.Player.EASY))
            call = chores.bot_task(now if index else TableRound(now.referee, easy), seat)()
        assert isinstance(session.act(call, seat), Step)
        check()
    assert lessons.passed(session.round), taught.title
    assert session.snapshot.referee.lesson.made[0] >= len(taught.steps), taught.title


def take_the_course(book, rules, chance):
    found, house = course_for(book, **rules)
    assert not found.broken
    names = list(found.lessons)
    session = starts.lesson(names[0], book, house)
    for name in names:
        assert session.snapshot.referee.lesson.name == name
        assert not re.search(r"\{\w", repr(found.lessons[name].steps).replace("{'", ""))
        take(session, chance)
        assert isinstance(session.act(session.guidance(None).result.onward.request), Step)
    assert session.snapshot.referee.lesson is None
    assert session.snapshot.referee.options == house.options
    assert len(session.round.seats) <= house.kind.usual_players
    return names


@pytest.mark.parametrize("game", TAUGHT)
@pytest.mark.long
def test_the_course_under_the_standard_rules_and_a_few_others(game):
    book, chance = tables.book(game), Random(1)
    others = 1 if book.slug == EIGHTS.slug else 2  # Its course is long, and has tests of its own.
    for rules in ({}, *(random_rules(book, chance) for _ in range(others))):
        take_the_course(book, rules, chance)


@pytest.mark.long
@pytest.mark.parametrize("game", [game for game in TAUGHT if game != EIGHTS.slug])
def test_every_lesson_under_many_house_rules(game):
    book, files, taken = tables.book(game), len(list((course.FOLDER / game).iterdir())), set()
    for chance in map(Random, range(3 * files)):
        taken.update(take_the_course(book, random_rules(book, chance), chance))
    assert len(taken) == files


def test_every_refereed_game_has_a_lesson():
    for book in map(tables.book, tables.REFEREED):
        assert course.subject(book.slug, book.referee.game), book.name


def test_a_rule_is_taught_with_the_familys_ranks_and_no_other_special_card():
    session = lesson("crazy-eights/skip", wild="J", skip="4", reverse="6")
    guidance = session.guidance(session.round.seats[0])
    assert (str(guidance.goal), "Play your four," in str(guidance.prompt)) == ("Fours skip", True)
    held = [card.rank for hand in session.round.state.hands for card in hand]
    assert held[0] == "4" and not {"4", "J", "6"} & set(held[1:])


def test_a_wrong_choice_is_explained_before_any_suit_is_asked_for():
    session = lesson("crazy-eights/keep-a-wild-card")
    you, before = session.round.seats[0], session.snapshot
    eight = next(offer for offer in session.guidance(you).offers if offer.choices)
    assert str(session.act(eight.request, you).problem) == "That wastes your best card"
    assert "does not match" in session.act(Call("4C"), you).reason
    assert "no lesson to go on to" in session.act(NEXT_LESSON).reason
    assert session.snapshot is before


def test_nobody_moves_once_the_goal_is_reached_until_it_is_undone():
    session = lesson("klondike/first-moves")
    assert chores.assist(session.round, session.round.seats[0], eager=True) is None
    take(session, Random(1))
    assert not session.round.actors and "lesson is over" in session.act(Call("draw")).reason
    session.undo()
    assert str(session.guidance(session.round.seats[0]).headline) == "5 of 5: Play from the waste"
    session.act(LESSON)
    assert str(session.guidance(session.round.seats[0]).headline) == "1 of 5: Aces go up"


def reopened(session, folder, edit=lambda referee: None):
    data = json.loads(encode(saves.save_of(session)))
    edit(data["referee"])
    (folder / "table.json").write_text(json.dumps(data))
    return saves.load(folder / "table.json")


@pytest.mark.parametrize("name", ["hearts/first-tricks", "crazy-eights/name-their-weak-suit"])
def test_a_lesson_is_saved_at_every_move(name, tmp_path):
    session = lesson(name)

    def check():
        assert reopened(session, tmp_path).snapshot == session.snapshot

    take(session, Random(1), check)


@pytest.mark.parametrize("damage", [{"name": "../gone"}, {"made": [0]}, {"house": {"wild": "x"}}])
def test_a_round_goes_on_without_a_lesson_that_cannot_be_found(damage, tmp_path):
    session = reopened(starts.lesson(), tmp_path, lambda n: n["lesson"].update(damage))
    assert str(session.guidance(session.round.seats[0]).headline) == "Your turn."


def test_a_table_that_the_first_release_saved_in_mid_lesson_goes_on():
    path = ROOT / "tests/samples/table-format-1-mid-lesson.json"
    session = saves.load(path)
    assert tables.holds_all_of(session, path.read_text())
    assert (
        str(session.guidance(session.round.seats[0]).headline) == "3 of 5: Draw when you are stuck"
    )
    take(session, Random(1))
    assert str(session.guidance(None).result.title) == "You won the round!"


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Puts the example of docs/develop/lessons.md, with any changes, in a folder of its own."""
    page = (ROOT / "docs/develop/lessons.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.S)[1]
    monkeypatch.setattr(course, "FOLDER", tmp_path)
    (tmp_path / "hearts").mkdir()

    def write(old="", new=""):
        assert old in example
        (tmp_path / "hearts/10-example.toml").write_text(example.replace(old, new))

    return write


def test_the_documented_example_plays_with_part_of_the_pack(written, tmp_path):
    written()
    session = lesson("hearts/example")
    assert session.round.state.piles["trick"] == [["10S", "AS"]]
    take(session, Random(1), lambda: reopened(session, tmp_path))
    assert isinstance(session.act(NEW_MATCH), Step) and not session.snapshot.table.box


@pytest.mark.parametrize("goal, onward", [("0", NEW_MATCH), ("5", LESSON), ('"win"', NEW_MATCH)])
def test_a_goal_that_is_missed_offers_the_lesson_again(written, goal, onward):
    written('goal = "steps"', f"goal = {goal}")
    session = lesson("hearts/example")
    session.act(Call("QS"), session.round.seats[0])
    while not session.guidance(None).result:
        tables.play_on(session, 1)
    assert session.guidance(None).result.onward.request == onward


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("players = 3", "players = ", "Invalid value"),
        ("moral =", "morale =", "unknown field `morale`"),
        ('game = "hearts"', 'game = "spades"', "belongs in a folder"),
        ("{QS}", "{queen}", "{queen} is not a rank"),
        ("passing =", "pasing =", "the nearest is passing"),
        ("QS 4S", "QS QS", "appears more often"),
        ('"10S", "AS"', '"10S", "3H"', "cannot be set out"),
    ],
)
def test_a_mistake_in_a_file_is_named(written, old, new, cause):
    written(old, new)
    with pytest.raises(ValueError, match=re.escape(cause)):
        lesson("hearts/example")
