"""Lying flat: a peek that one hand can hide, and that works while the hand is there."""

import random
from itertools import combinations

import pygame
import pytest

from cardtable.cards import Card, Pack
from cardtable.ui import theme
from cardtable.ui.scene.seats import strips
from cardtable.ui.table.input.touch import StripButton
from cardtable.ui.table.state import peek_lesson
from tests import stories, survey, tables
from tests.driver import PLAY_POINT
from tests.tables import FLAT

TABLET, UPRIGHT, MONITOR = (1024, 768), (768, 1024), (1920, 1080)
# The width of an iPad of 9.7 inches, the same upright, and a monitor of 24.
CENTIMETRES = {TABLET: 19.7, UPRIGHT: 14.8, MONITOR: 53.1}
THIRTEEN = "2D 9D KD 3C 4C 7C 5H JH QH 6S 10S JS AS"
HOW = "Slide to a card"
# From the middle of the strip: the edge of a hand as one blot, and as an arc round the cards.
PALM = [(-240, -40), (-230, -75), (-215, -105)]
ARC = [(-250, 110), (-240, 0), (-200, -110), (-90, -140), (30, -140), (140, -130)]


def sit(launch, size=TABLET, hands=(THIRTEEN, "2C 3H")):
    return launch(tables.refereed(list(hands), "7D", options=FLAT), size, by="finger")


def hearts(launch):
    return launch(tables.dealt("hearts", 4, (), options=FLAT), TABLET, by="finger")


def index(window, card):
    return stories.index_of(window, 1, window.cards("North").split().index(card))


@pytest.mark.parametrize("size", CENTIMETRES, ids=str)
def test_thirteen_cards_fit_behind_a_hand_in_dim_rows_by_suit(launch, size):
    window = sit(launch, size)
    window.peek("North")
    strip, cm = window.controller.strips[1], window.stage.area.w / CENTIMETRES[size]
    assert max(strip.panel.size) / cm < 8.1
    assert min(min(chip.size) for chip in strip.chips) / cm > 0.55
    rows = {(card[-1], index(window, card)[1]) for card in THIRTEEN.split()}
    assert len(rows) == len({y for _, y in rows}) == 4
    chips = strip.frame.rect_to_screen(strip.chips[0].unionall(strip.chips))
    pixels = window.app.window.surface.subsurface([side * window.stage.scale for side in chips])
    assert max(pygame.transform.average_color(pixels)[:3]) < 70
    assert not survey.faults(window.stage)


@pytest.mark.long
@pytest.mark.parametrize("cm", [strips.ON_A_TABLET, strips.ON_A_MONITOR])
def test_any_hand_has_a_chip_for_each_card_and_an_outline_that_tells_nothing(launch, cm):
    layout, chance = sit(launch).controller.layout, random.Random(1)
    pack = [*Pack(2).cards, Card("JOKER-R"), Card("JOKER-B")]
    for count in (*range(30), 52, 65, 106):
        hands = [chance.sample(pack, count), sorted(pack, key=lambda card: card.suit)[:count]]
        one, other = (layout.strips({1: hand}, [1], cm, named=False)[1] for hand in hands)
        assert (one.panel, one.words, one.first) == (other.panel, other.words, other.first)
        assert one.bands == other.bands
        assert count > 65 or max(one.panel.size) <= strips.CUPPED_HAND * cm + 0.01
        for strip in one, other:
            found = [strip.chip_at(strip.frame.to_screen(chip.center)) for chip in strip.chips]
            assert found == list(range(count))
            assert all(strip.panel.contains(c) and min(c.size) + 3 > 0.64 * cm for c in strip.chips)


@pytest.mark.parametrize("rests", [True, False])
def test_a_card_pushed_over_other_rows_is_the_one_rested_on_or_none(launch, rests):
    window = sit(launch)
    window.peek("North")
    x, y = index(window, "9D")
    window.move((x, y + 50), finger=1)
    window.move((x, y), finger=1)
    window.step(0.3 if rests else 0.02)
    for step in range(1, 14):
        window.move((x, y - 15 * step), finger=1)
    window.move(PLAY_POINT, finger=1)
    window.step(0.2)
    window.up(PLAY_POINT, finger=1)
    assert window.cards(PLAY_POINT) == ("7D 9D" if rests else "7D")
    assert "Not yet" not in window.words and ("Rest on a card" in window.words) != rests


def test_to_the_others_an_eight_that_awaits_its_suit_is_like_a_refused_card(launch):
    def seen(card):
        window = sit(launch, (800, 600), (f"{card} 2S", "2C 3H"))
        window.peek("North")
        stories.push_from_the_strip(window, 1, window.cards("North").split().index(card), finger=1)
        frames = []
        for _ in range(4):
            window.wait(2.5)
            frames.append(window.pixels())
        return window, frames

    refused = seen("KS")[1]
    window, asked = seen("8S")
    assert asked == refused
    window.peek("North")
    room = window.controller.strips[1].frame.rect_to_screen(window.controller.strips[1].words)
    assert max(pygame.transform.average_color(window.app.window.surface, room)[:3]) < 70
    window.move(clubs := window.control("Clubs"), finger=1)
    window.up(clubs, finger=1)
    assert window.cards(PLAY_POINT) == "7D 8S" and "Clubs named" in window.words


def test_one_finger_chooses_three_cards_and_passes_them(launch):
    window = hearts(launch)
    assert "Cup a hand" in window.words
    window.peek("North")
    assert HOW in window.words and "Pass" in window.stage.screen.sheet.texts

    def rest_on(position):
        window.move(at := stories.index_of(window, 1, position), finger=1)
        window.step(0.3)
        return at

    for position in (0, 5, 7, 5):  # The second push puts it back.
        window.move((rest_on(position)[0], 450), finger=1)
    window.up(rest_on(12), finger=1)
    assert window.controller.selection.lifted(1) == {0, 7, 12}
    window.peek("North")
    window.move(button := window.control(StripButton(1, window.session.guidance(1).choosing.id)), 1)
    window.up(button, finger=1)
    assert 1 not in window.session.guidance(None).actors


def test_the_far_edge_of_a_strip_is_the_same_whatever_the_hand(launch):
    def far_edge(hand):
        window = sit(launch, hands=(hand, "2C 3H"))
        window.peek("North")
        panel = window.controller.strips[1].on_screen
        edge = window.app.window.surface.subsurface(panel.x, panel.y, panel.w, 14)
        return pygame.image.tobytes(edge, "RGB")

    assert far_edge("2D 3C 4H 8S 7S") == far_edge("JC 3C 4C 5C 9C")


def test_the_target_stays_in_view_while_the_toolbar_is_folded(launch):
    window = hearts(launch)
    assert "More" in window.labels and "100 ends it" in window.words
    tables.play_on(window.session, 8)
    window.controller.sync()
    window.wait(3)
    assert "100 ends it" in window.words and window.words.count("this round") == 4
    assert not survey.faults(window.stage)


@pytest.mark.parametrize("shield", [PALM, ARC], ids=["palm", "arc"])
@pytest.mark.parametrize("before", [0, 2, 9], ids=["first", "among", "last"])
def test_a_finger_that_lands_with_the_shielding_hand_peeks_and_plays(launch, shield, before):
    window = sit(launch)
    landing = [(5 + n, (512 + x, 606 + y)) for n, (x, y) in enumerate(shield)]
    landing.insert(before, (1, window.peek_tab("North")))
    for finger, at in landing:
        window.down(at, finger)
    window.wait(0.8)
    window.tap(index(window, "KD"), times=2)
    assert window.cards(PLAY_POINT) == "7D KD" and not window.stage.panels


@pytest.mark.long
@pytest.mark.parametrize("size", CENTIMETRES, ids=str)
def test_eight_seats_peek_at_once(launch, size):
    window = launch(tables.dealt("crazy-eights", 8, options=FLAT), size, by="finger")
    for seat in window.table.seats:
        window.device.down([n * window.stage.scale for n in window.peek_tab(seat.name)], seat.id)
    window.wait(0.3)
    shown = [strip.on_screen for strip in window.controller.strips.values()]
    assert len(shown) == 8 and not any(a.colliderect(b) for a, b in combinations(shown, 2))


def test_each_seat_at_the_first_table_is_shown_how_until_it_has_played(launch):
    window = sit(launch, hands=("9D 2C", "9H 3H"))
    window.peek("North")
    waiting = window.pixels()
    window.wait(1.2)
    assert HOW in window.words and window.pixels() != waiting
    stories.push_from_the_strip(window, 1, window.cards("North").split().index("9D"), finger=1)
    assert peek_lesson.TIP in window.stage.settings.learned
    window.peek("East")
    assert HOW in window.words
    window.up(window.peek_tab("East"), finger=1)
    window.app.open_table(tables.refereed(["9D 2C", "9H 3H"], "7D", options=FLAT))
    window.wait(2)
    window.peek("North")
    assert window.controller.strips and HOW not in window.words


def test_the_toolbar_is_folded_away_from_a_seat_at_the_top(launch):
    window = sit(launch)
    assert window.peek_tab("East")[1] < theme.TOOLBAR
    assert sorted(window.labels) == ["Menu", "More", "Scores"]
    for puts_it_away in (lambda: window.tap((150, 400)), lambda: window.wait(7)):
        window.tap(window.control("More"), times=2)
        assert "Rules" in window.labels and not window.session.options.locked
        puts_it_away()
        assert "Rules" not in window.labels
