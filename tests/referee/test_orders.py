"""Several cards played in an order that matters."""

import random

import pytest

from cardtable.engine.rules.moves import Question
from cardtable.referee import presentation
from cardtable.referee.guidance import Send
from cardtable.referee.moves import offers
from cardtable.refusal import Refusal
from cardtable.session.snapshot import Step, step_from
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from tests import tables

NORTH = 1


def holding(hand, top="KH", decks=1):
    return tables.refereed([hand, "4C 9C"], top, decks=decks, rules={"several": "runs"})


def picks(*positions):
    return tuple(Pick(NORTH, position) for position in positions)


def dragged(session, *positions):
    return MoveCards(picks(*positions), Onto(session.snapshot.table.play_point.id))


def test_cards_are_played_in_the_order_of_the_picks_and_no_other():
    session = holding("7S 7C 7H 2C")
    assert isinstance(session.act(Send(picks(0, 2)), NORTH), Refusal)
    assert session.act(Send(picks(2, 1, 0)), NORTH).move == "7H 7C 7S"


def test_only_a_card_that_can_begin_is_playable_and_only_those_that_can_follow_come_next():
    guidance = holding("7S 7H 6H 5H 2C").guidance(NORTH)
    assert guidance.playable(NORTH) == {1, 2, 3}
    assert guidance.following(NORTH, [1]) == {0, 2}
    assert guidance.following(NORTH, [1, 2]) == {3}
    assert not guidance.following(NORTH, [0]) and not guidance.joined(NORTH, [], 1)


def test_either_twin_will_do_and_the_one_that_was_picked_leaves():
    session = holding("7H 7S 2C 7H 7S", decks=2)
    guidance = session.guidance(NORTH)
    assert guidance.following(NORTH, [3]) == {0, 1, 4}
    assert guidance.in_order(NORTH, [3, 4]).id == "7H 7S"
    session.act(Send(picks(3, 4)), NORTH)
    assert session.view([NORTH]).by_id[NORTH].cards == ("7H", "7S", "2C")


def test_whatever_order_the_guidance_leads_to_is_the_move_that_is_made():
    session, chance = holding("7H 7S 6H 7H 7S 5H 6H 7C 2C", decks=2), random.Random(1)
    guidance = session.guidance(NORTH)
    for _ in range(25):
        order = [chance.choice(sorted(guidance.playable(NORTH)))]
        while (more := sorted(guidance.following(NORTH, order))) and chance.random() < 0.8:
            order.append(chance.choice(more))
        step = step_from(session.snapshot, Send(picks(*order)), NORTH, ())
        assert step.move == guidance.in_order(NORTH, order).id


def test_a_hint_points_at_its_cards_in_order():
    now = holding("7S 7C 7H 2C").round
    move = next(move for move in offers.legal_moves(now, NORTH) if move == "7H 7S 7C")
    assert presentation.pointing_at(now, NORTH, move).positions == (2, 0, 1)


@pytest.mark.parametrize(("hand", "move"), [("7S 7H 2C", "7H 7S"), ("7S 7C 2C", None)])
def test_cards_dragged_together_take_their_legal_order_if_there_is_one(hand, move):
    session = holding(hand)
    outcome = session.act(dragged(session, 0, 1), NORTH)
    assert outcome.move == move if move else isinstance(outcome, Refusal)


def test_they_are_asked_about_if_the_top_card_would_differ_and_then_a_suit_is_named():
    session = holding("8S 8C 2C")
    drag = dragged(session, 0, 1)
    assert {answer.key for answer in session.act(drag, NORTH).answers} == {"8S", "8C"}
    assert isinstance(session.act(drag, NORTH, ["8S"]), Question)
    step = session.act(drag, NORTH, ["8S", "D"])
    assert isinstance(step, Step) and step.move == "8C 8S=D"


def test_no_advice_on_a_suit_is_worked_out_to_offer_the_orders(monkeypatch):
    asked, answers = [], offers._answers
    monkeypatch.setattr(offers, "_answers", lambda *given: asked.append(1) or answers(*given))
    assert len(holding("8S 8C 8H 8D 2C").guidance(NORTH).offers) >= 64
    assert not asked
