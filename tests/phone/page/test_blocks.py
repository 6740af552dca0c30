"""Melds, a spread, a cross and the seats' own places on a phone, by touch."""

import pytest

from tests import tables
from tests.browsers import SIDEWAYS, SMALL, UPRIGHT
from tests.phone.page.playing import follow_a_hint
from tests.phone.page.test_fit import faults

pytestmark = pytest.mark.long


def lit(phone):
    """The names of the piles that the lifted or picked cards may go to."""
    names = phone.page.locator("#blocks .lit > [role=img]")
    return names.evaluate_all("all => all.map(e => e.ariaLabel.replace('Move to ', ''))")


def holds(phone, zone, piles):
    session = phone.window.session
    phone.until(lambda: [" ".join(pile) for pile in session.round.state.piles[zone]] == piles)


def test_a_round_of_rummy_from_three_phones(launch, join):
    window = launch(tables.dealt("rummy", 3, seed=6), (800, 600))
    window.stage.change_settings(reduced_motion=True)
    session, url = window.session, window.use_phones()
    sizes = {"North": SMALL, "East": UPRIGHT, "South": SIDEWAYS}
    phones = [join(window, url, size).sit(name) for name, size in sizes.items()]
    while not (guidance := session.guidance(None)).result:
        if guidance.actors and not session.guidance(seat := guidance.actors[0]).assisted:
            phones[seat - 1].catch_up()
            follow_a_hint(phones[seat - 1], seat)
        else:
            window.step(0.5)
    melds = session.round.state.piles["melds"]
    for phone in phones:
        phone.expect("went out")
        assert phone.page.locator(".melds-block .art").count() == sum(map(len, melds)) > 6
        assert phone.errors == []


def test_a_meld_is_laid_and_cards_are_laid_off_by_tap_and_by_drag(sit, axe):
    zones = dict(hands=["9S 9H 9D 4C 8C KD 2H", "JS JH 3D"], melds=["5C 6C 7C"], discards="QS")
    north = sit(tables.arranged("rummy", (1,), deck="AS", **zones), SMALL)
    north.choose("Deck")
    north.until(lambda: "AS" in north.hand)
    for card in ("9S", "9H", "9D"):
        north.tap(card)
    assert lit(north) == ["New meld, empty"]
    north.choose("New meld")
    north.until(lambda: "9S" not in north.hand)
    north.tap("4C")
    assert sorted(name.split(":")[0] for name in lit(north)) == ["Discards", "Meld 1"]
    assert north.findings() == []
    north.choose("Meld 1")
    north.until(lambda: "4C" not in north.hand)
    # Dropped on a meld that it does not fit, a card is refused and not discarded.
    north.drag("KD", north.exposed(north.button("Meld 1")))
    north.until(north.page.locator("#notice.warning:not(:empty)").is_visible)
    assert "KD" in north.hand
    north.resize(SIDEWAYS)
    north.carry("8C", north.exposed(north.button("Meld 1")))
    north.until(lambda: len(lit(north)) == 2)
    north.touch("touchEnd")
    north.until(lambda: "8C" not in north.hand)
    assert " ".join(north.window.session.round.state.piles["melds"][0]) == "4C 5C 6C 7C 8C"


def test_cards_of_a_spread_are_shown_before_they_are_taken(sit, axe):
    zones = dict(hands=["9S 9H 2C", "JS JH 3D"], discards="4H 9D KS 5C")
    north = sit(tables.arranged("rummy-500", (1,), **zones), SMALL)
    north.choose("9 of diamonds, playable")
    assert north.page.locator("#blocks [aria-pressed=true]").count() == 3
    assert "9D" not in north.hand and north.findings() == [] and faults(north) == []
    north.choose("Take 3 cards")
    holds(north, "discards", ["4H"])


def test_twelve_melds_are_in_sight_of_six_players(sit):
    melds = [f"{n}{suit} {n + 1}{suit} {n + 2}{suit}" for n in (2, 5, 8) for suit in "SHCD"]
    zones = dict(hands=["KS KH", "AS", "AH", "AC", "AD", "JD"], discards="KD JS JH JC QS QH QC")
    north = sit(tables.arranged("rummy-500", range(1, 6), melds=melds, **zones), SMALL)
    north.catch_up()
    rank = north.page.locator(".melds-block .index").first
    assert rank.evaluate("rank => parseFloat(getComputedStyle(rank).fontSize)") >= 14
    assert faults(north) == []


def test_a_drawn_card_is_put_in_a_place_with_one_tap(sit, axe):
    layouts = ["KH | 4D | [9C] | [2S] | [7H] | [8H]", "5H | 6H | [3C] | [4C] | [5C] | [6C]"]
    session = tables.arranged("six-card-golf", (1,), layouts=layouts, discards="QS", deck="AS")
    north = sit(session, SMALL)
    assert north.page.get_by_role("img", name="East’s cards, Place 1: 5 of hearts").is_visible()
    north.choose("Draw")
    north.until(lambda: len(lit(north)) == 6)
    assert north.findings() == []
    north.choose("Place 3: face-down card")
    north.until(north.button("Place 3: ace of spades").is_visible)
    assert session.round.state.piles["discards"][0][:2] == ["QS", "9C"]


def test_a_card_is_swapped_onto_a_palace(sit):
    north = sit(tables.dealt("palace", 2, computers=(1,)), SMALL)
    card = north.hand.split()[0]
    north.tap(card)
    assert len(lit(north)) == 3
    north.choose("Place 2")
    north.until(lambda: north.window.session.round.state.piles["palaces"][1][-1] == card)


def test_a_whole_pile_of_a_cross_is_moved(sit, axe):
    zones = dict(hands=["KS 3C 5D", "2D 4S"], sides=["9H 8S", "10C", "2H", "2S"], deck="JH")
    north = sit(tables.arranged("kings-in-the-corner", (1,), **zones), SMALL)
    north.wait_for(lambda: "KS" in north.playable)
    north.choose("Side 1")
    assert lit(north) == ["Side 2: 10 of clubs"] and north.findings() == []
    north.choose("Side 2")
    holds(north, "sides", ["", "10C 9H 8S", "2H", "2S"])
    north.tap("KS")
    north.choose("Corner 3")
    holds(north, "corners", ["", "", "KS", ""])
