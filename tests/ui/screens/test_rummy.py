"""Rummy and 500 Rummy in the window, by mouse, finger and keys."""

import pytest

from cardtable.engine.rules.zones import At
from cardtable.ui.scene.hit_tests import Hit, Part
from tests import stories, tables
from tests.driver import DECK, PLAY_POINT

OTHER = "2D 4C 6D 10S KS"
BY_HAND = pytest.mark.parametrize("by", ["mouse", pytest.param("finger", marks=pytest.mark.long)])


def sit(launch, hand, game="rummy", by="mouse", rules=None, **zones):
    zones = {"discards": "JD", "deck": "QS", **zones}
    session = tables.arranged(game, computers=[1], rules=rules, hands=[hand, OTHER], **zones)
    return launch(session, by=by)


def melds(window):
    return [" ".join(meld) for meld in window.session.round.state.piles["melds"]]


def lift(window, cards):
    for card in cards.split():
        window.tap(card)
        window.wait(0.5)


def enter_on(window, card, key="return"):
    pile = window.pile(card)
    wanted = Hit(Part.CARD, pile.id, window.cards(card).split().index(card))
    for _ in range(60):
        if window.stage.top.focus == wanted and window.stage.attention.by_keys:
            window.key(key)
            window.wait(0.5)
            return
        window.key("tab")
    raise AssertionError(f"Tab never reached {card}")


@BY_HAND
def test_a_round_by_tapping_and_dragging(launch, by):
    window = sit(launch, "9C 5H 9D 6H 9S 8H", by=by, discards="7H", deck="QS 4H")
    window.tap(DECK)
    assert window.cards("North") == "9S 9C 9D 4H 5H 6H 8H"
    lift(window, "9S 9C 9D")
    window.choose("Play")
    lift(window, "6H 4H 5H")
    spare = window.session.round.binding.piles[At("melds", 1)]
    window.drag("5H", to=window.middle(spare))
    assert melds(window) == ["9S 9C 9D", "4H 5H 6H"]
    window.drag("8H", to="6H")
    assert "does not fit the run of hearts from four to six" in window.words
    window.drag("8H", to=PLAY_POINT)
    window.wait(2)
    assert "North went out!" in window.words


@BY_HAND
def test_a_card_that_fits_two_melds_goes_where_it_is_dragged_and_a_tap_asks(launch, by):
    window = sit(launch, "8H KC", "rummy-500", by, melds=["5H 6H 7H", "8S 8C 8D"])
    window.tap(DECK)
    window.drag("8H", to="8C")
    assert melds(window) == ["5H 6H 7H", "8S 8H 8C 8D"]
    window.choose("Undo")
    window.tap("8H", times=2)
    assert {"After the 7 of hearts", "On the eights", "Discard"} <= set(window.labels)
    window.choose("After the 7 of hearts")
    assert melds(window) == ["5H 6H 7H 8H", "8S 8C 8D"]


@pytest.mark.long
def test_a_joker_that_fits_both_ends_is_asked_about(launch):
    window = sit(launch, "JOKER-R JOKER-B 9C 10C KD", rules={"jokers": True}, melds=["5H 6H 7H"])
    window.tap(DECK)
    window.drag("JOKER-R", to="6H")
    window.choose("Before the 5 of hearts")
    lift(window, "9C 10C JOKER-B")
    window.choose("Play")
    window.choose("As the jack of clubs")
    assert melds(window) == ["JOKER-R 5H 6H 7H", "9C 10C JOKER-B"]


@pytest.mark.long
@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_tap_deep_in_the_discards_takes_all_above_it_if_that_card_can_be_used(launch, by):
    window = sit(launch, "9C 9H 2S", "rummy-500", by, discards="5C 9D KH JC")
    window.tap("5C")
    assert "use the 5 of clubs at once" in window.words and window.count("North") == 3
    window.wait(0.5)
    if by == "mouse":
        window.drag("9D", to="2S")
    else:
        window.tap("9D")
    assert (window.cards(PLAY_POINT), window.count("North")) == ("5C", 6)
    window.drag("KH", to="5C")
    assert "You took the 9 of diamonds to use at once" in window.words


@pytest.mark.long
def test_a_round_by_keys(launch):
    zones = dict(discards="5C 9D KH", melds=["5H 6H 7H", "8S 8C 8D"])
    window = sit(launch, "9C 9H 8H", "rummy-500", **zones)
    enter_on(window, "9D")
    # Its only use is in the set, so all three nines are lifted.
    enter_on(window, "9D")
    window.key("return")
    window.settle()
    enter_on(window, "8H", "space")
    window.key("tab", "space")
    window.settle()
    assert melds(window)[2] == "9H 9C 9D" and window.cards("North") == "KH"
    enter_on(window, "KH")
    window.wait(2)
    assert "North went out!" in window.words


@pytest.mark.long
@pytest.mark.parametrize("game", ["rummy", "rummy-500"])
def test_a_dealt_round_by_hints_and_enter(launch, game):
    window = launch(tables.dealt(game, seed=3))
    for _ in range(300):
        if window.session.round.over:
            return
        if window.controller.guidance.offers:
            before = window.session.snapshot
            window.key("h", "return")
            if "Where does" in window.words:
                window.key("return")
            assert window.session.snapshot != before, window.words
        window.step(1)
        window.settle()
    raise AssertionError("the round never ended")


@pytest.mark.long
def test_at_a_flat_table_a_meld_is_pushed_out_and_a_tapped_joker_stays_secret(launch):
    laid = ["5H 6H 7H", "3S 4S 5S", "8D 9D 10D"]
    zones = dict(hands=["JOKER-R 9C 9S KC", OTHER], discards="2C 9H QH", melds=laid)
    session = tables.arranged("rummy-500", rules={"jokers": True}, options=tables.FLAT, **zones)
    window, seat = launch(session, by="finger"), session.round.seats[0]

    def index_of(card):
        return stories.index_of(window, seat, window.cards("North").split().index(card))

    window.peek("North")
    window.tap("9H")
    for card in "9S", "9H", "9C":
        window.tap(index_of(card))
        window.wait(0.5)
    spare = window.middle(window.session.round.binding.piles[At("melds", 3)])
    window.move(index_of("9C"), 1)
    window.step(0.3)
    window.move((index_of("9C")[0], spare[1]), 1)
    window.move(spare, 1)
    window.step(0.15)
    window.up(spare, 1)
    window.settle()
    assert melds(window) == [*laid, "9S 9H 9C"]
    window.peek("North")
    window.tap(index_of("JOKER-R"), times=2)
    assert "fits several piles" in window.words and not window.stage.panels
