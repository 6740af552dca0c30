"""A phone bets under the referee by taking offers, and by nothing else."""

import pytest

from cardtable.referee.moves import chores
from tests import tables
from tests.phone.links import seated


def wager(phone):
    return next(offer for offer in phone.view["buttons"] if offer["amounts"])


def test_any_amount_on_offer_is_bet():
    north, east = seated(tables.dealt("blackjack", 2))
    assert [amount for amount, _ in wager(north)["amounts"]["usual"]] == [10, 20, 50, 100]
    assert east.view["for_chips"] and not east.view["buttons"]
    assert north.take(wager(north), amount=36)["type"] == "done"
    assert [(s["chips"], s["bet"]) for s in east.view["pieces"]["stacks"]] == [(464, 36), (500, 0)]


@pytest.mark.parametrize("amount", [0, 8, 15, 102, 2**53])
def test_any_other_amount_is_refused_with_the_limits(amount):
    session = tables.dealt("blackjack", 1)
    (north,), before = seated(session), session.snapshot
    assert "from 10 to 100" in north.take(wager(north), amount=amount)["reason"]
    assert session.snapshot is before


def test_chips_cannot_be_bought_or_paid_by_hand():
    north, east = seated(tables.dealt("blackjack", 2))
    assert "handles the chips" in north.act("buyin", amount=50)["reason"]
    assert "handles the chips" in north.act("pay", to=east.view["you"], amount=5)["reason"]


def test_an_act_that_has_gone_keeps_its_place_and_cannot_be_taken():
    session = tables.arranged("blackjack", deck="3C 9D 2C KH 3D QD 9S 5C 7H")
    session.act(session.guidance(session.round.seats[0]).wager.staking(10))
    while chore := chores.automatic(session.round):
        session.act(chore.call)
    (north,) = seated(session)
    buttons = north.view["buttons"]
    assert [each["id"] for each in buttons] == ["hit", "stand", "double", "split"]
    assert list(north.view["greyed"]) == ["split"]
    assert north.take(buttons[-1])["type"] != "done"
