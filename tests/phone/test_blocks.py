"""What a phone is sent of piles that lie in blocks, and a play that names its pile."""

from tests import tables
from tests.phone.links import seated


def blocks_of(phone, kind):
    return [block for block in phone.view["felt"]["blocks"] if block["kind"] == kind]


def test_a_face_down_card_is_not_sent_even_to_its_owner():
    layouts = ["KH | 4D | [9C] | [2S] | [7H] | [8H]", "5H | 6H | [3C] | [4C] | [5C] | [6C]"]
    north, _ = seated(tables.arranged("six-card-golf", layouts=layouts, discards="QS", deck="AS"))
    own = blocks_of(north, "places")[0]
    assert [place["cards"][0]["card"] for place in own["places"]] == ["KH", "4D", *[None] * 4]
    assert not any(f'"{card}"' in "".join(north.wire) for card in ("9C", "2S", "3C", "AS"))


def test_a_card_that_is_meant_for_a_meld_is_never_discarded():
    zones = dict(hands=["4C KD 2H", "JS JH 3D"], melds=["5C 6C 7C"], discards="QS", deck="AS")
    north, _ = seated(tables.arranged("rummy", **zones))
    north.act("draw")
    meld = blocks_of(north, "melds")[0]["places"][0]["id"]
    assert north.play("KD", onto=meld)["type"] == "refused"
    assert north.play("4C", onto=999)["type"] == "refused"
    assert north.play("4C", onto=meld)["type"] == "done"
    laid = blocks_of(north, "melds")[0]["places"][0]["cards"]
    assert [face["card"] for face in laid] == ["4C", "5C", "6C", "7C"]
