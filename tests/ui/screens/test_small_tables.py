"""In the smallest window, cards and buttons have the room that there is."""

from itertools import combinations

import pytest

from cardtable.ui import theme
from tests import survey, tables
from tests.text.real import CODES, spoken_in
from tests.ui.screens.test_betting import wait_for_a_person

SMALL = (800, 600)
pytestmark = pytest.mark.long


@pytest.mark.parametrize("options", [None, tables.FLAT], ids=["upright", "flat"])
@pytest.mark.parametrize("code", CODES)
def test_the_acts_of_a_bet_are_named_at_full_size_beside_the_hand(launch, code, options):
    session = tables.dealt("texas-holdem", 2, (0,), options=options)
    window = launch(session, SMALL)
    wait_for_a_person(window)
    controller, acts = window.controller, window.controller.guidance.buttons
    hand = [actor.pose.bounds() for actor in controller.scene.actors[controller.acting]]
    with spoken_in(code):
        window.step()
        sheet = window.stage.top.sheet
        rects = {act.label: window.stage.top.control(act.label).rect for act in acts}
        assert len(rects) == 3 and not survey.faults(window.stage)
        assert all(rect.w > 70 and rect.collidelist(hand) < 0 for rect in rects.values())
        assert options or all(sheet.fits(label, theme.LABEL, rects[label].w - 6) for label in rects)


@pytest.mark.parametrize("size", [SMALL, (600, 800), (1280, 800)], ids=str)
@pytest.mark.parametrize("game", ["blackjack", "six-card-golf"])
def test_lying_flat_a_lone_persons_banner_covers_no_plate(launch, game, size):
    window = launch(size=size)
    for players in tables.book(game).players:
        session = tables.dealt(game, players, range(1, players), options=tables.FLAT)
        window.app.open_table(session)
        for _ in range(3):
            while session.round.actors != session.round.seats[:1] and not session.round.over:
                tables.play_on(session, 1)
            window.controller.sync()
            window.controller.settle()
            assert not survey.faults(window.stage), players
            window.step()
            plates = [station.on_screen for station in window.controller.layout.stations.values()]
            assert all(panel.collidelist(plates) < 0 for panel in window.stage.screen.sheet.panels)
            tables.play_on(session, 1)


@pytest.mark.parametrize("players", [4, 5])
def test_lying_flat_places_take_the_felt_that_no_open_hand_needs(launch, players):
    window = launch(tables.dealt("palace", players, options=tables.FLAT), SMALL, by="finger")
    assert min(bed.middle.height for bed in window.controller.layout.plan.beds.values()) >= 46
    window.tap("North")
    window.lift_cover()
    assert window.open_hand == "North" and not survey.faults(window.stage)


@pytest.mark.parametrize("players", [3, 4])
def test_one_seats_grid_of_cards_lies_apart_from_the_next(launch, players):
    window = launch(tables.dealt("six-card-golf", players, range(1, players)), SMALL)
    mats = window.controller.layout.plan.mats.values()
    assert not any(one.inflate(36, 36).colliderect(other) for one, other in combinations(mats, 2))
