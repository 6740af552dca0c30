"""The course of Crazy Eights follows any family's rules, and teaches with its own cards."""

from collections import Counter
from random import Random

import pytest

from cardtable.referee import course
from cardtable.referee.guidance import Call
from cardtable.session import starts
from cardtable.text import render
from tests import tables
from tests.games.crazy_eights.families import family_rules
from tests.games.crazy_eights.test_text_by_chance import read
from tests.referee.test_lessons import EIGHTS, course_for, lesson, take, take_the_course

TASTERS = ["skip", "reverse", "penalty-adds-up"]
# So many lessons need rules that chance seldom gives, and are taken by the other tests.
RARE = 2
STACKING = {"penalty": "stack", "penalty_cards": "QS=5"}
MEMBERS = {
    "crazy-eights-countdown": "countdown sets penalty-cards skip hints drawing-by-choice",
    "last-card": "sets last-card catching penalty-cards",
    "british-black-jack": "runs cancel again stacking-any-penalty penalty-cards",
    "pesten": "jokers again not-last penalty-adds-up-then-play stacking-any-penalty",
    "prsi": "short-pack passing-a-skip-on",
    "tschau-sepp": "anticlockwise again last-card",
    "huit-americain": "jokers penalty-cards scoring-values",
}


def listed(**rules):
    found = course_for(EIGHTS, **rules)[0]
    assert not found.broken
    return {name.partition("/")[2]: each for name, each in found.lessons.items()}


@pytest.mark.parametrize(
    "name, rules",
    [
        ("again", {"again": "K"}),
        ("cancel", {"cancel": "JH JD", "penalty": "draw"}),
        ("cancel-on", {**STACKING, "cancel": "5S", "cancel_on": "QS"}),
        ("swap", {"swap": "7H"}),
        ("penalty-cards", {"penalty_cards": "QS=5", "penalty": "draw", "penalty_rank": "none"}),
        ("penalty-adds-up-then-play", {"penalty": "stack-and-play"}),
        ("stacking-by-suit", {**STACKING, "stack_on": "rank-or-suit"}),
        ("stacking-any-penalty", {**STACKING, "stack_on": "any"}),
        ("jokers", {"jokers": "true"}),
        ("passing-a-skip-on", {"skip": "AS AC", "answer_skip": "true"}),
        ("no-wild-on-a-wild", {"wild_on_wild": "false"}),
        ("reverse-for-two", {"reverse": "9", "reverse_for_two": "again"}),
        ("sets", {"several": "same-rank"}),
        ("runs", {"several": "runs", "wild": "5"}),
        ("last-card", {"last_card": "2"}),
        ("catching", {"last_card": "1"}),
        ("not-last", {"not_last": "joker", "jokers": "true"}),
        ("a-plain-start", {"starter": "plain"}),
        ("the-first-card-acts", {"starter": "acts", "skip": "J"}),
        ("anticlockwise", {"clockwise": "false"}),
        ("scoring-for-the-winner", {"scoring": "winner"}),
        ("card-values", {"scoring": "values", "card_values": "J=20"}),
        ("countdown", {"countdown": "true"}),
    ],
)
def test_an_option_that_is_switched_on_has_a_lesson(name, rules):
    assert name in listed(**rules).keys() - listed().keys()
    take(lesson(f"crazy-eights/{name}", **rules), Random(1))


@pytest.mark.long
def test_each_option_of_the_plain_game_changes_the_course():
    needs = {"draw": "up-to-limit", "penalty": "draw", "penalty_rank": "K"}
    usual, house = course_for(EIGHTS, **needs)
    for rule in house.rules.house_rules(needs):
        if rule.key not in house.rules.added_later:
            others = (value for value, _ in rule.values[::-1] if value != house.options[rule.key])
            value = next(v for v in others if not house.conflict(needs | {rule.key: v}, 2))
            assert course_for(EIGHTS, **needs | {rule.key: value})[0] != usual, rule.key


def test_skip_reverse_and_stacking_are_listed_last_when_they_are_off():
    off, on = listed(), listed(skip="J", reverse="4", penalty="stack")
    assert list(off)[-3:] == TASTERS and not {*list(on)[-3:]} & {*TASTERS}
    for name in TASTERS:
        assert str(off[name].summary).startswith("A rule that many add")
        assert str(on[name].summary).startswith("Your house rule")


def test_a_rule_that_is_off_is_not_taught_with_a_card_that_does_something_else():
    assert str(listed(wild="Q")["skip"].title) == "Aces skip"
    take(lesson("crazy-eights/skip", wild="Q"), Random(1))


@pytest.mark.parametrize(
    "skip, title, card",
    [("4S", "The 4 of spades skips", "4S"), ("JS JC", "Black jacks skip", "JS")],
)
def test_single_cards_take_a_ranks_place(skip, title, card):
    session = lesson("crazy-eights/skip", skip=skip)
    assert str(session.guidance(None).goal) == title and session.round.state.hands[0][0] == card
    take(session, Random(1))


def test_a_card_that_differs_from_its_rank_is_kept_out_of_the_ranks_lesson():
    assert lesson("crazy-eights/skip", skip="Q", swap="QH").round.state.hands[0][0] != "QH"


def test_the_words_follow_an_exchange_of_suits():
    session = lesson("crazy-eights/wild-cards", wild="8D")
    step = listed(wild="8D")["wild-cards"].steps[0]
    assert f"name {session.round.state.hands[0][1].suit.plural}." in str(step.text)


def test_in_a_countdown_no_eight_is_shown_as_a_plain_card():
    hands = lesson("crazy-eights/matching", countdown=True, again="K 9 4").round.state.hands
    assert not any(card.rank == "8" for hand in hands for card in hand)


def test_the_call_must_come_before_the_card():
    session = lesson("crazy-eights/last-card", last_card=2)
    you = session.round.seats[0]
    assert "could catch you" in session.act(Call("KH"), you).reason
    session.act(Call("call"), you)
    assert str(session.guidance(you).headline) == "2 of 3: Now play"


@pytest.mark.long
@pytest.mark.parametrize("member", MEMBERS)
def test_each_member_of_the_family_has_a_course(member):
    names = take_the_course(EIGHTS, tables.book(member).referee.chosen, Random(1))
    assert {f"crazy-eights/{name}" for name in MEMBERS[member].split()} <= {*names}


@pytest.mark.long
def test_every_lesson_under_many_families_rules():
    taken = Counter()
    for chance in map(Random, range(45)):
        found, house = course_for(EIGHTS, **family_rules(chance))
        assert not found.broken
        for name in sorted(found.lessons, key=taken.__getitem__)[:3]:
            taught = found.lessons[name]
            for words in (taught.summary, taught.moral, *(step.text for step in taught.steps)):
                read(words)
            take(starts.lesson(name, EIGHTS, house), chance)
            taken[name] += 1
    assert len(taken) >= len(list((course.FOLDER / EIGHTS.slug).iterdir())) - RARE


def test_a_lesson_keeps_its_twos_where_the_house_gives_them_no_power():
    assert render(listed()["penalty-adds-up"].title) == "Twos add up"
    assert render(listed(skip="2")["penalty-adds-up"].title) != "Twos add up"
