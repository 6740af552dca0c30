"""Cards of one's own are drawn, read and heard on a phone."""

import pytest

from cardtable.cards import Face
from tests.browsers import SMALL, SMALL_SIDEWAYS, UPRIGHT
from tests.phone.links import picture, with_own_cards

pytestmark = pytest.mark.long
TEA = Face("Tea <i>", "Worth 1 coin.", "#2e8b57")
WATCH = Face("The Night Watch", "Stops a Pickpocket. " * 29 + "End.", "#008080")
MOON = Face("Full Moon", deck="Nights")
LEGIBLE = """(all) => all.some((e) => e.getBoundingClientRect().width > 100
  && parseFloat(getComputedStyle(e).fontSize) >= 15)"""


def hold(phone, at):
    phone.put_down(at)
    phone.until(phone.page.locator("#large").is_visible)
    phone.touch("touchEnd")


def test_a_picture_comes_with_its_card_and_each_deck_has_its_back(sit, home):
    dragon, hidden = (Face(colour, picture=picture(home, colour)) for colour in ("red", "blue"))
    north = sit(with_own_cards([[TEA], [hidden]], deck=[dragon, MOON]))
    north.requests.clear()
    assert north.button("Nights, 1 card").locator(".other-back").inner_text() == "Nights"
    north.choose("Draw")
    north.until(north.page.locator(".card .whole img").is_visible)
    [asked] = [url for url in north.requests if "picture?" in url]
    assert dragon.card[1:] in asked and hidden.card not in north.page.content()
    north.choose("Nights, 1 card")
    north.until(north.button("Full Moon").is_visible)


@pytest.mark.parametrize("size", [SMALL, UPRIGHT, SMALL_SIDEWAYS])
def test_a_held_card_is_large_enough_to_read_and_is_not_played(sit, axe, size):
    north = sit(with_own_cards([[TEA, WATCH], []], deck=[MOON]), size)
    assert north.button("Tea <i>: Worth 1 coin.").is_visible() and north.findings() == []
    for face in (TEA, WATCH):
        hold(north, north.at(face.card))
        assert north.page.locator("#large").get_by_text(face.text).evaluate_all(LEGIBLE)
        for left, top, right, bottom in north.boxes("#large > :not(.unseen)"):
            assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1]
        assert north.findings() == []
        north.choose("Close")
    assert north.lifted == [] and north.hand == f"{TEA.card} {WATCH.card}"


def test_holding_a_card_of_a_pile_reads_it_and_does_not_take_it(sit):
    north = sit(with_own_cards([[], []], deck=[MOON], face_up=[WATCH, TEA]))
    north.choose("Pile, 2 cards")
    left, top, *_ = north.box("#sheet .art")
    hold(north, (left + 20, top + 20))
    assert north.page.get_by_role("dialog", name=WATCH.name).is_visible()
    north.choose("Close")
    north.choose("Cancel")
    north.catch_up()
    assert north.hand == ""
