"""Melds, a spread pile, a cross and seats' own places: how they lie, and how they are handled."""

from dataclasses import replace
from itertools import combinations

import pytest

from cardtable.session.session import Session, TableOptions
from cardtable.session.snapshot import SwitchReferee
from cardtable.ui.table.hud.highlights import lit_piles
from tests import survey, tables
from tests.driver import DECK, PLAY_POINT

HANDS = ["8H 2C 2D 2S 9S KD", "3C 4D 9C"]
MELDS = ["5H 6H 7H", "8C 8D 8S", "JC QC KC"]
WINDOWS = [(800, 600), (600, 800), (1920, 1080)]
GAMES = ["rummy", "rummy-500", "palace", "six-card-golf", "blackjack", "kings-in-the-corner"]
GAMES += ["cheat", "texas-holdem", "five-card-draw"]


def rummy(launch, by="mouse", game="rummy", options=None, discards="4S", melds=MELDS):
    zones = dict(hands=HANDS, melds=melds, discards=discards, deck="AD")
    return launch(tables.arranged(game, () if options else (1,), options=options, **zones), by=by)


def melds_of(window):
    return [" ".join(meld) for meld in window.session.round.state.piles["melds"]]


def test_a_lifted_card_lights_where_it_can_go_and_a_tap_sends_it(launch):
    window = rummy(launch, "finger")
    window.tap(DECK)
    window.tap("8H")
    wanted = {window.pile(each).id for each in ("5H", "8C", PLAY_POINT)}
    assert lit_piles(window.controller, ()) == wanted and "Choose a pile" in window.words
    window.tap("QC")
    assert melds_of(window) == MELDS
    window.tap("8D")
    assert "8H" in melds_of(window)[1]


def test_lying_flat_a_card_lifted_in_a_strip_lights_nothing(launch):
    window = rummy(launch, "finger", options=TableOptions(flat=True))
    controller, seat = window.controller, window.controller.turn
    controller.act(window.session.guidance(seat).offers[0].request, seat)
    window.peek(window.table.seat(seat).name)
    controller.selection.lift(seat, [[c.card for c in window.table.pile(seat).cards].index("8H")])
    assert controller.guidance.targets(seat, controller.selection.lifted(seat))
    assert not lit_piles(controller, ())


@pytest.mark.long
def test_cards_dropped_on_bare_felt_start_a_meld_and_undo_takes_its_place_away(launch):
    window = rummy(launch, "finger")
    window.tap(DECK)
    for card in ("2C", "2D", "2S"):
        window.tap(card)
    before = window.table
    window.drag("2C", (1200, 220))
    assert sorted(melds_of(window)[3].split()) == ["2C", "2D", "2S"]
    assert len(window.table.piles) == len(before.piles) + 1
    window.choose("Undo")
    assert window.table == before


def test_a_card_of_the_spread_is_carried_with_all_that_lie_on_it(launch):
    window = rummy(launch, game="rummy-500", discards="3S 2H JD 4S")
    end = window.carry("2H", "9S")
    assert window.controller.scene.carried_from(window.pile(PLAY_POINT).id) == [1, 2, 3]
    window.up(end)
    assert window.cards(PLAY_POINT) == "3S"


def test_rows_laid_without_the_referee_become_melds(launch):
    window = rummy(launch, "finger")
    lay = window.at("5H")
    window.controller.act(SwitchReferee(False))
    window.settle()
    assert window.at("5H") == pytest.approx(lay, abs=30)
    for card in ("2C", "2D", "2S"):
        window.tap(card)
    window.drag("2C", (1100, 600))
    assert len(window.loose_piles()) == 1
    window.choose("Referee")
    while window.stage.panels:
        window.choose(window.labels[0])
    assert len(melds_of(window)) == 4 and not window.loose_piles()


def test_a_tap_on_a_place_puts_the_drawn_card_there_and_is_no_move_before_that(launch):
    session = tables.play_on(tables.dealt("six-card-golf", 2), 4)
    window = launch(session, by="finger")
    own = next(b for b in session.arrangement.blocks if b.seat == window.controller.turn)
    place = next(p for p in map(window.table.pile, own.piles) if not p.cards[0].up)
    before, top = window.table, window.table.deck.cards[-1].card
    window.tap(window.middle(place))
    assert window.table == before
    window.tap(DECK)
    window.tap(window.middle(place))
    assert window.table.pile(place.id).cards[0].card == top


@pytest.mark.long
def test_lying_flat_a_seat_with_no_hand_plays_from_its_places_without_peeking(launch):
    session = tables.dealt("palace", 2, options=TableOptions(flat=True))

    def blind():
        offers = session.guidance(seat := next(iter(session.round.actors), None)).offers
        own = [b.piles for b in session.arrangement.blocks if b.seat == seat and seat]
        return next((o.pile for o in offers if o.pile in own[0] and not o.positions), None)

    while blind() is None:
        assert not tables.play_on(session, 1).round.over
    window, place = launch(session, by="finger"), blind()
    window.peek(window.table.seat(window.controller.turn).name)
    assert "Draw" not in window.labels
    window.up(window.peek_tab(window.table.seat(window.controller.turn).name), 1)
    window.settle()
    window.tap(window.middle(window.table.pile(place)))
    assert not window.table.pile(place).cards


def crowding(window):
    """Cards of two piles that touch, and cards that touch a plate or leave the table."""
    layout, scene = window.controller.layout, window.controller.scene
    things = {f"plate {seat}": [each.on_screen] for seat, each in layout.stations.items()}
    for pile in (pile for block in layout.arrangement.blocks for pile in block.piles):
        upright = (actor.pose for actor in scene.actors[pile] if not actor.pose.angle % 90)
        if (bed := layout.bed_of(pile)) and bed.tucked:  # Its indices must show above its plate.
            upright = (p.along(0, -p.height / 3)._replace(height=p.height / 3) for p in upright)
        things[f"pile {pile}"] = [pose.bounds() for pose in upright]
    return [
        *(name for name, rects in things.items() if not all(map(layout.area.contains, rects))),
        *(
            f"{one} and {other}"
            for (one, rects), (other, others) in combinations(things.items(), 2)
            if any(rect.inflate(-1, -1).collidelist(others) >= 0 for rect in rects)
        ),
    ]


@pytest.mark.long
@pytest.mark.parametrize("flat", [False, True])
def test_twenty_melds_and_a_long_spread_have_room_in_the_smallest_window(launch, flat):
    session = tables.dealt("rummy-500", 6, options=TableOptions(flat=flat))
    state = session.round.state.copy()
    state.piles["melds"] += ([state.deck.pop() for _ in range(3)] for _ in range(20))
    state.piles["discards"][0] += (hand.pop() for hand in state.hands for _ in range(3))
    laid = replace(session.snapshot, table=session.round.binding.lay(state))
    window = launch(Session(laid, (), session.options, session.book), size=(800, 600))
    assert crowding(window) == [] and survey.faults(window.stage) == []


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_no_pile_touches_another_or_a_plate(launch, game):
    counts = tables.book(game).players
    for size in WINDOWS:
        window = launch(size=size)
        window.stage.change_settings(reduced_motion=True)
        for players in (counts[0], counts[-1]):
            for flat in (False, True):
                session = tables.dealt(game, players, options=TableOptions(flat=flat))
                for moves in (12, 60):
                    window.app.open_table(tables.play_on(session, moves))
                    assert crowding(window) == [], (size, players, flat, moves)
