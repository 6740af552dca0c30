"""With no referee, phones are told whose turn it is, and may check."""

import pytest

from cardtable.session import starts
from tests import tables
from tests.phone.links import EAST, NORTH, SOUTH, poker, seated


def due(phone):
    return [seat["id"] for seat in phone.view["seats"] if seat["turn"]]


def test_the_turn_goes_round_and_starts_afresh_with_each_deal():
    north, east, south = seated(session := poker())
    assert due(north) == [EAST]
    assert (east.view["headline"], north.view["headline"]) == ("Your turn.", "East’s turn.")
    east.act("check")
    assert due(north) == [SOUTH]
    south.act("bet", amount=10)
    assert due(east) == [NORTH] and not north.view["pieces"]["may_check"]
    assert north.act("check")["reason"] == "There is a bet of 10 to call."
    north.act("nextdeal")
    assert due(north) == [SOUTH]
    session.undo()
    assert session.snapshot.table.pieces.turn.seat == NORTH


@pytest.mark.parametrize(
    ("act", "fields"), [("fold", {}), ("check", {}), ("bet", {"amount": 10}), ("allin", {})]
)
def test_acting_out_of_turn_skips_nobody(act, fields):
    north, east, south, _ = seated(poker(4))
    assert south.act(act, **fields)["type"] == "done" and due(north) == [EAST]
    east.act("fold")
    assert due(north) == [SOUTH + (act in ("fold", "allin"))]


def test_the_first_turn_is_left_of_the_blinds():
    north, *_ = seated(
        starts.from_book(tables.book("texas-holdem"), tables.guests(3), seed=1, refereed=False)
    )
    assert due(north) == [NORTH] and not north.view["pieces"]["may_check"]


@pytest.mark.parametrize("game", ["blackjack", "crazy-eights"])
def test_a_table_that_passes_no_turns_names_nobody_and_has_no_check(game):
    north, *_ = seated(poker(game=game))
    assert (due(north), north.view["headline"]) == ([], "")
    assert "does not pass turns" in north.act("check")["reason"]
