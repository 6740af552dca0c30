import math

import pytest

from cardtable.ui.paint.cards import Look
from tests import stories, tables
from tests.driver import PLAY_POINT

OTHERS = (1, 2, 3)
HANDS = ["2C 9C 4H 5D", "3C 8C QS 6D", "4C 7C 5H 7D", "KC 6H 8D 9D"]


def short_round(computers=OTHERS, passing="none", options=None):
    return tables.arranged(
        "hearts", computers, {"passing": passing}, options, rest="won", hands=HANDS
    )


def looks(window, name):
    return {
        actor.card: actor.look for actor in window.controller.scene.actors[window.pile(name).id]
    }


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_three_cards_are_tapped_and_passed_and_those_received_stand_out(launch, by):
    window = launch(tables.dealt("hearts"), by=by)
    held = window.cards("You").split()
    assert held == sorted(
        held, key=lambda card: ("SHCD".index(card[-1]), "234567891JQKA".index(card[0]))
    )
    for card in held[:4]:
        window.tap(card)
    assert "You have chosen 3 cards" in window.words
    window.tap(held[0])
    window.choose("Pass")
    assert window.cards("You").split() == held and "three" in window.words
    window.tap(held[5])
    window.choose("Pass")
    window.wait(3)
    assert {held[1], held[2], held[5]} <= set(window.cards("Rusty").split())
    marked = {card for card, look in looks(window, "You").items() if Look.MARKED in look}
    assert len(marked) == 3 and marked == set(window.cards("You").split()) - set(held)


def test_a_trick_lies_before_its_players_rests_and_is_swept_and_can_be_looked_at(launch):
    window = launch(short_round())
    window.drag("2C", to=PLAY_POINT)
    while window.count(PLAY_POINT) < 4:
        window.step()
    window.wait(0.6)
    actors = window.controller.scene.actors[window.pile(PLAY_POINT).id]
    for name, own in zip(tables.NAMES[1:4], actors[1:], strict=True):
        assert own is min(actors, key=lambda a: math.dist(a.pose.centre, window.at(name)))
    assert actors[0] is max(actors, key=lambda actor: actor.pose.y)
    trick = window.cards(PLAY_POINT)
    window.wait(0.9)
    assert window.pile("KC").place.seat == window.pile("West").id and "KC" in trick
    window.choose("Last trick")
    assert window.title == "Last trick" and "West" in window.stage.top.sheet.texts


def test_a_card_that_does_not_follow_suit_is_dimmed_and_refused_with_the_rule(launch):
    window = launch(short_round(computers=()), size=(800, 600))
    window.choose("Open hands")
    window.tap("2C", times=2)
    assert (looks(window, "East")["QS"], looks(window, "East")["3C"]) == (Look.DIMMED, Look.LIT)
    window.tap("QS", times=2)
    assert window.cards(PLAY_POINT) == "2C" and "follow suit" in window.words


def test_passing_the_screen_round_nobody_sees_what_another_chose(launch):
    window = launch(short_round(computers=(), passing="left"), by="finger")
    for name, hand in zip(tables.NAMES, HANDS, strict=False):
        assert window.open_hand is None
        window.lift_cover()
        assert window.open_hand == name and not window.controller.selection.lifted(
            window.pile(name).id
        )
        for card in hand.split()[1:]:
            window.tap(card)
        window.choose("Pass")
    window.wait(1)
    assert sorted(window.cards("East").split()) == ["3C", "4H", "5D", "9C"]


def test_lying_flat_two_people_choose_and_pass_at_once(launch):
    window = launch(short_round((1, 3), "left", tables.FLAT), by="finger")
    for finger, name in enumerate(("North", "South"), start=1):
        window.peek(name, finger)
    for position in range(3):
        for seat in (1, 3):
            window.tap(stories.index_of(window, seat, position))
    for finger, name in enumerate(("North", "South"), start=1):
        window.up(window.peek_tab(name), finger)
    for name in ("South", "North"):
        window.tap(name)
    window.wait(1)
    assert {"2C", "9C", "4H"} <= set(window.cards("East").split())
    assert {"4C", "7C", "5H"} <= set(window.cards("West").split())


def test_a_round_by_keys_alone(launch):
    window = launch(tables.dealt("hearts"), size=(800, 600))
    window.key("tab", "return", "right", "return", "right", "return", "return")
    assert 1 not in window.session.guidance(None).actors

    def turn(window):
        window.key("return") if window.controller.guidance.offers else window.wait(0.7)

    stories.play_until(window, "Score sheet", turn)
    assert sum(window.controller.guidance.sheet.totals) in (26, 78)


@pytest.mark.long
def test_from_the_library_with_house_rules_that_are_remembered(launch):
    window = launch(keeps=True)
    for label in ("Game library", "Hearts", "passing"):
        window.choose(label)
    window.choose(window.labels[-1])
    window.choose("Deal")
    assert [seat.player for seat in window.table.seats] == ["person", *["normal"] * 3]
    window = launch(keeps=True)
    for label in ("Game library", "Hearts", "Deal"):
        window.choose(label)
    assert window.session.snapshot.referee.changed_options == {"passing": "none"}


def test_a_person_hands_over_to_the_computer_and_another_joins(launch):
    window = launch(short_round(computers=(2, 3)))
    window.right_click("North")
    window.choose("Let the computer play")
    assert window.open_hand is None
    for label in ("Menu", "Players…", "Add a player"):
        window.choose(label)
    assert "level with last place" in " ".join(window.stage.top.sheet.texts)
    window.choose("Done")
    window.wait(1)
    assert window.count(PLAY_POINT) == 1 and "next deal" in window.words


def test_the_table_is_told_why_a_round_is_dealt_again_when_somebody_leaves(launch):
    window = launch(tables.dealt("hearts"))
    window.right_click("Rusty")
    window.choose(next(label for label in window.labels if "eave" in label or "emove" in label))
    assert "could not go on without them" in window.words and window.count("You") == 17
