"""Palace and Six-Card Golf, played through real input."""

import pytest

from cardtable.engine.rules import rounds
from cardtable.engine.rules.zones import At
from cardtable.referee import lessons
from cardtable.referee.moves import offers
from cardtable.session import starts
from cardtable.session.session import Session
from cardtable.session.snapshot import Snapshot
from tests import survey, tables
from tests.driver import DECK, PLAY_POINT
from tests.ui.screens.test_privacy import frames

ENDS = {"palace": "the last cards!", "six-card-golf": "the round!"}
LAYOUTS = ["9C | QD | [3H] | [7S] | [AC] | [2D]", "5C | 8H | [9D] | [6H] | [JC] | [7D]"]


def place(window, zone, number):
    return window.middle(window.session.round.binding.piles[At(zone, number)])


def golf(layouts=LAYOUTS):
    session = tables.dealt("six-card-golf", 2, (1,))
    now, zones = session.round, dict(layouts=layouts, discards="9S", deck="4S 6C 4C KH")
    state = rounds.arrange(now.game.rules, now.empty_state(0), zones)
    named = {card for _, pile in state.every_pile() for card in pile}
    state.deck[:0] = [card for card in now.game.rules.pack.cards if card not in named]
    return Session(Snapshot(*now.laid(state), True), book=session.book)


def palace(hand, ours, discards="5D"):
    zones = dict(hands=[hand, "3D 4D 6D 7D"], palaces=[ours, "[3S] AS | |"], discards=discards)
    return tables.arranged("palace", (1,), rest="burnt", **zones)


def by_pointing(window):
    window.settle()
    guidance = window.controller.guidance
    if window.stage.panels or "Hint" not in window.labels or guidance.assisted:
        return window.wait(0.5)
    return make(window, window.session.hint(window.controller.acting).offer)


def make(window, offer):
    """Drag an offer's card, or tap it if it goes nowhere. A set is lifted and then played."""
    if offer.label:
        return window.choose(offer.label)
    if offer.count > 1:
        for position in offer.positions:
            if position not in window.controller.selection.lifted(offer.pile):
                window.tap(window.slot(offer.pile, position))
        return window.choose("Play")
    source, guidance = window.table.pile(offer.pile), window.controller.guidance
    in_hand = offer.pile == window.controller.acting
    card = window.slot(offer.pile, offer.positions[0]) if in_hand else window.middle(source)
    if offer.target is None or not offer.positions:
        return window.tap(card)
    window.drag(card, to=window.middle(window.table.pile(offer.target)))
    if window.stage.panels and offer.answer and not window.session.round.over:
        answers = (each for asked in guidance.offers for each in asked.choices)
        window.choose(next(each for each in answers if each.key == offer.answer))
    return None


def by_keys(window):
    guidance = window.controller.guidance
    if guidance.offers and not guidance.assisted and not window.stage.panels:
        window.key("h")
    if window.stage.panels or guidance.offers:
        window.key("return")
    window.wait(0.5)


@pytest.mark.long
@pytest.mark.parametrize("by", ["mouse", "finger", "keys"])
@pytest.mark.parametrize("game", ENDS)
def test_a_round_is_played_to_its_result(launch, game, by):
    session = tables.dealt(game, 2, (1,), seed=3)
    window = launch(session, size=(800, 600), by="finger" if by == "finger" else "mouse")
    window.key("tab") if by == "keys" else None
    for _ in range(250):
        if session.round.over:
            break
        by_keys(window) if by == "keys" else by_pointing(window)
    window.wait(4)
    assert ENDS[game] in window.words and not survey.faults(window.stage)


@pytest.mark.long
@pytest.mark.parametrize(
    "name", ["palace/the-pile", "palace/the-palace", "six-card-golf/first-round"]
)
def test_a_lesson_can_be_read_and_taken(launch, name):
    book = tables.book(name.partition("/")[0])
    window = launch(session := starts.lesson(name, book), size=(800, 600), by="finger")
    for _ in range(60):
        window.settle()
        window.wait(3) if window.stage.panels else None
        assert not survey.faults(window.stage)
        if window.stage.panels:
            assert lessons.tick(name) in window.stage.settings.learned
            return
        now = session.round
        if now.seats[0] in now.actors and (step := lessons.step_for(now, now.seats[0])):
            make(window, offers.offer_for(now, lessons.wanted(now, step)[:1]))
        window.wait(1)
    raise AssertionError(window.words)


def test_golf_a_drawn_card_goes_to_the_place_that_is_tapped(launch):
    window = launch(session := golf(), size=(800, 600), by="finger")
    window.tap(place(window, "layouts", 2))
    assert session.round.state.piles["layouts"][2] == ["3H"] and session.round.state.notes.turn == 0
    window.tap(DECK)
    window.tap(place(window, "layouts", 1))
    assert "North swapped the king of hearts for the queen of diamonds." in map(str, session.log)


@pytest.mark.long
@pytest.mark.parametrize("dragged", [True, False])
def test_golf_a_discard_is_dragged_in_or_picked_up_first(launch, dragged):
    window = launch(session := golf())
    if dragged:
        window.drag(PLAY_POINT, to=place(window, "layouts", 3))
    else:
        window.tap(PLAY_POINT)
        window.tap(place(window, "layouts", 3))
    assert "North swapped the 9 of spades for the 7 of spades." in map(str, session.log)


@pytest.mark.long
@pytest.mark.parametrize("way", ["drag", "tap", "button"])
def test_golf_a_drawn_card_is_discarded_but_not_by_a_tap_on_itself(launch, way):
    window = launch(session := golf(), by="finger")
    window.tap(DECK)
    window.tap(drawn := place(window, "drawn", 0))
    assert "Where does the king of hearts go?" in window.words and not survey.faults(window.stage)
    window.key("escape")
    if way == "drag":
        window.drag(drawn, to=PLAY_POINT)
    else:
        window.tap(PLAY_POINT) if way == "tap" else window.choose("Discard")
    assert "North discarded the king of hearts." in map(str, session.log)


@pytest.mark.long
def test_palace_face_up_cards_of_one_rank_may_go_together(launch):
    window = launch(session := palace("", "[3H] KS | [4H] KH | [5H] 6S"), by="finger")
    window.tap(place(window, "palaces", 1))
    assert "Which kings do you play?" in window.words
    window.choose("The king of hearts and the king of spades")
    assert "North played two kings." in map(str, session.log)


@pytest.mark.long
def test_palace_the_pile_is_taken_by_its_button_and_never_by_a_tap(launch):
    window = launch(session := palace("4C JC", "[3H] KS | |"), by="finger")
    window.tap(PLAY_POINT)
    window.tap("4C")
    window.tap(PLAY_POINT)
    assert "does not go on a five" in window.words and window.count("North") == 2
    window.choose("Pick up")
    assert "North picked up 1 card." in map(str, session.log)


@pytest.mark.long
def test_no_frame_tells_a_player_their_own_face_down_cards(launch):
    def story(window):
        window.choose("Hint")
        window.wait(1)

    def seen(session):
        return frames(launch, session, story)[0]

    assert seen(palace("", "[3H] | [AH] |")) == seen(palace("", "[AH] | [3H] |"))
    exchanged = ["9C | QD | [7S] | [2D] | [3H] | [AC]", LAYOUTS[1]]
    assert seen(golf()) == seen(golf(exchanged))
