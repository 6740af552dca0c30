"""Zones that grow, and zones in which each seat has several places."""

from random import Random

import pytest

from cardtable.engine.bots import sampling
from cardtable.engine.record import Record, _dealt
from cardtable.engine.rules import Goal, Notes, Options, Rules, rounds
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import Seen, Shape, Zone

MELDS = Zone("melds", Seen.EVERYONE, "", "Meld", Shape.MELDS, grows=True)
OWN = Zone("own", Seen.EVERYONE, "", "Own", each_seat=True, places=3)
KEPT = Zone("kept", Seen.OWNER, "", "Kept", each_seat=True, places=2)


class Laying(Rules):
    notes_type, zones, goal = Notes, (MELDS, OWN, KEPT), Goal
    deal = over = moves = apply = scores = None


RULES = Laying(2, Options())


def arranged(**zones):
    return rounds.arrange(RULES, rounds.empty(RULES), zones)


def test_a_zone_that_grows_has_as_many_piles_as_are_given():
    assert arranged().piles["melds"] == []
    assert arranged(melds=["5H 6H", "9C"]).piles["melds"] == [["5H", "6H"], ["9C"]]
    with pytest.raises(ValueError, match="needs a card"):
        arranged(melds=["5H 6H", ""])


@pytest.mark.parametrize(
    "own",
    [
        ["[KH] 4D | [2C]", "9S"],
        [["[KH] 4D", "[2C]"], ["9S"]],
        ["[KH] 4D", "[2C]", "", "9S", "", ""],
    ],
)
def test_a_face_down_card_is_hidden_from_its_owner_too(own):
    known = rounds.known_to(RULES, arranged(own=own, kept=["AS | AD", "AC | AH"]), 0)
    assert known.piles["own"] == [[UNSEEN, "4D"], [UNSEEN], [], ["9S"], [], []]
    assert known.piles["kept"] == [["AS"], ["AD"], [UNSEEN], [UNSEEN]]
    assert known.pile(OWN.at_seat(1)) == ["9S"]
    sampling.fill(known, sampling.unseen(known, RULES.pack.cards), {}, Random(1))
    assert len({card for _, pile in known.every_pile() for card in pile} - {UNSEEN}) == 8


def test_a_seat_has_only_so_many_places():
    with pytest.raises(ValueError, match="has 3 own, not 4"):
        arranged(own=["2C | 3C | 4C | 5C", ""])


def test_a_record_keeps_them():
    state = arranged(melds=["5H 6H 7H"], own=["| [KH] 4D", "[9S]"])
    again = _dealt(RULES, Record.of(state))
    assert rounds.fingerprint(again) == rounds.fingerprint(state)
