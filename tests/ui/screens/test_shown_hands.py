"""In free play, shown hands and the names of places stay clear of what is around them."""

from itertools import combinations

import pytest

from cardtable.session import starts
from cardtable.table.actions.shows_and_looks import ShowAllHands
from cardtable.ui.scene import hit_tests, marks
from cardtable.ui.table.panels.rules import RulesBeside
from tests import survey, tables
from tests.driver import DECK


def holdem(players, options):
    session = starts.from_book(
        tables.book("texas-holdem"), tables.guests(players), seed=1, refereed=False
    )
    session.agree(options)
    return session


@pytest.mark.parametrize("options", [tables.OPEN_HANDS, tables.FLAT], ids=["passed", "flat"])
@pytest.mark.parametrize(("players", "size"), [(3, (800, 600)), (8, (800, 600)), (8, (600, 800))])
def test_a_shown_hand_is_whole_and_touches_no_plate(launch, players, size, options):
    session = holdem(players, options)
    session.act(ShowAllHands())
    controller = launch(session, size).controller
    layout = controller.layout
    shown = [pile for pile in controller.view.piles if pile.shown_by]
    hands = [hit_tests.extent(controller.scene, pile) for pile in shown]
    plates = [each.frame.rect_to_screen(each.with_tab) for each in layout.stations.values()]
    assert len(hands) == players
    for hand in hands:
        assert layout.area.contains(hand) and hand.collidelist(plates) < 0
    assert not any(one.colliderect(other) for one, other in combinations(hands, 2))


def test_the_boards_name_is_nearer_the_board_than_the_deck(launch):
    window = launch(holdem(4, tables.OPEN_HANDS))
    window.stage.side = RulesBeside(window.stage, window.session)
    window.settle()
    window.tap(DECK)
    view, sheet = window.controller.view, survey.Survey(window.stage)
    board = view.by_id[window.places("Board")[0].id]
    marks.under(sheet, window.controller.layout, view, board)
    name = next(mark.rect for mark in sheet.marks if "Board" in mark.name)
    cards = hit_tests.extent(window.controller.scene, board)
    assert name.top > cards.top and not name.colliderect(cards)
