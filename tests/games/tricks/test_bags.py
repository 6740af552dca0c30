"""Bags are counted and shown rightly at any total, above zero or below it."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from cardtable.games.tricks.rules.contract import Contract, Item, bags_in
from cardtable.referee import presentation
from cardtable.session.session import Session
from cardtable.table.model.seats import Player
from tests import survey, tables


def spades_at(*totals, rules=None):
    session = tables.dealt("spades", 4, rules=rules)
    referee = msgspec.structs.replace(session.snapshot.referee, sheet=(totals * 2,))
    return Session(replace(session.snapshot, referee=referee), book=session.book)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"bag_penalty": 50, "nil_points": 50},
        {"nil_points": 0, "missed": "lose-difference"},
        {"partners": False, "made_points": 20, "all_tricks_bonus": 30, "missed": "nothing"},
    ],
)
def test_the_bags_and_their_penalty_agree_with_a_count_kept_by_hand(rules):
    game, chance = tables.dealt("spades", 4, rules=rules).round.game, Random(1)
    totals, bags, penalties_below_zero = (-500,) * 4, [0] * 4, 0
    for _ in range(300):
        bids, taken = tuple(chance.randint(0, 6) for _ in range(4)), chance.choices(range(4), k=13)
        tricks = [taken.count(seat) for seat in range(4)]
        contract = Contract(game.options, 13, bids, None, False, totals)
        for side in contract.sides:
            nil = sum(tricks[seat] for seat in side if game.options.nil_points and not bids[seat])
            over = sum(tricks[seat] - bids[seat] for seat in side) - nil
            tens, left = divmod(bags[side[0]] + max(0, over) + nil, 10)
            paid = dict(contract.items(side, tricks)).get(Item.BAG_PENALTY, 0)
            assert paid == -tens * game.options.bag_penalty
            penalties_below_zero += bool(tens) and totals[side[0]] < 0
            for seat in side:
                bags[seat] = left
        totals = tuple(map(sum, zip(totals, contract.scores(tricks), strict=True)))
        assert list(map(bags_in, totals)) == bags
    assert penalties_below_zero


@pytest.mark.long
def test_the_window_shows_seven_bags_at_minus_43(launch):
    window = launch(spades_at(-43, 122), (800, 600))
    assert "7 bags" in window.words
    window.choose("Scores")
    assert "Total −43 122 −43 122 Bags 7 2 7 2" in window.words
    assert not survey.faults(window.stage)


def test_a_phone_is_told_the_bags():
    sheet = presentation.guide(spades_at(-43, 122).round, 1, personal=True).sheet
    assert str(sheet.goal).endswith("Bags: You and South 7; East and West 2.")


def test_the_bags_of_a_round_just_finished_are_counted():
    guidance = tables.play_on(spades_at(-43, 122), level=Player.NORMAL).guidance(None)
    told = [str(hand.scored[-1].label).split()[0] for hand in guidance.result.hands if hand.scored]
    assert told == [str(guidance.carried.counts[seat]) for seat in (1, 2)] != ["7", "2"]


def test_where_bags_cost_nothing_none_are_shown():
    assert spades_at(-43, 122, rules={"bag_penalty": 0}).guidance(None).carried is None


def test_the_result_names_each_side_and_wraps_no_score(launch):
    window = launch(tables.play_on(spades_at(-143, 63)), (800, 600))
    window.wait(5)
    lines = window.stage.top.sheet.texts
    assert all(str(hand.sum) in lines for hand in window.controller.guidance.result.hands)
    assert {"North", "South", "East", "West"} <= set(lines)
    assert not survey.faults(window.stage)
    window.choose("Score sheet")
    assert "−" in window.words and "-" not in window.words
