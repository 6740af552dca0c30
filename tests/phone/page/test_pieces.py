"""Betting, dice, counters and notes by touch, at the sizes that phones have."""

from itertools import combinations

import pytest

from cardtable.referee.moves import chores
from cardtable.table.actions import shows_and_looks
from cardtable.table.chips import bet_actions
from tests import tables
from tests.browsers import SIDEWAYS, SMALL, SMALL_SIDEWAYS, UPRIGHT
from tests.phone.links import EAST, NORTH, SOUTH, follow_the_hint, poker, seated, with_pieces
from tests.phone.page.test_controls import overlap

pytestmark = pytest.mark.long
SIZES = (SMALL, UPRIGHT, SMALL_SIDEWAYS, SIDEWAYS)


def do(phone, *labels, logged):
    for label in labels:
        phone.choose(label)
    phone.until(lambda: logged in phone.page.text_content("#latest"))


def enter(phone, typed, label, logged):
    phone.page.keyboard.type(typed)
    do(phone, label, logged=logged)


def assert_it_fits(phone):
    parts = "#others li, #pieces, #free-piles li, #trick li, #past, #banner, #actions, #you"
    for size in SIZES:
        phone.resize(size)
        boxes = [(x + 1, y + 1, right - 1, end - 1) for x, y, right, end in phone.boxes(parts)]
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == [], size
        for left, top, right, bottom in boxes + phone.boxes(".card, #banner button"):
            assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1], size
        spill = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.innerText)"
        figures = "#banner button, #actions button, #others small, .bet"
        assert phone.page.eval_on_selector_all(figures, spill) == [], size


def test_a_hand_of_holdem_from_the_blinds_to_the_next_deal(sit):
    north = sit(session := poker(), SMALL)
    session.act(bet_actions.Bet(EAST, 10))
    do(north, "Call 10", logged="North called 10.")
    session.act(shows_and_looks.Fold(SOUTH))
    north.choose("More…")
    north.choose("Turn up the next cards")
    north.until(north.button("Board, 3 cards").is_visible)
    do(north, "Bet…", "Bet 20 the pot", logged="North bet 20.")
    north.choose("Bet…")
    north.choose("Other amount…")
    enter(north, "77", "Bet", logged="North raised to 77.")
    do(north, "Bet…", "All in", logged="North went all in for 990.")
    session.act(bet_actions.CallBet(EAST))
    north.expect("East went all in")
    do(north, "More…", "Show all hands…", "Show", logged="All hands were shown.")
    assert north.button("East shows").locator(".art").count() == 2
    do(north, "Pot", "North takes it", logged="North took 2,000")
    assert "2,000" in north.page.inner_text("#you")
    for label in ("More…", "Next deal…", "Deal"):
        north.choose(label)
    north.until(lambda: len(north.hand.split()) == 2)
    do(north, "Fold", logged="North folded.")
    assert north.hand == ""


def test_a_pot_is_split_and_too_large_a_bet_is_not_sent(sit):
    north = sit(session := poker())
    session.act(bet_actions.Bet(EAST, 30))
    north.expect("30 to call")
    do(north, "Pot", "Split…", "North", "South", "Split", logged="took 15")
    north.choose("Bet…")
    north.choose("Other amount…")
    north.page.keyboard.type("1016\n")
    assert "1015" in north.page.eval_on_selector("#sheet input", "e => e.validationMessage")
    assert [stack.chips for stack in session.view().pieces.stacks] == [1015, 970, 1015]


def test_blackjack_is_bet_drawn_and_settled(sit):
    north = sit(poker(game="blackjack"), SMALL)
    do(north, "Bet…", "Bet 50", logged="North bet 50.")
    north.choose("Take a card")
    north.until(north.button("Your cards, 3 cards").is_visible)
    do(north, "Bank", "Win 3 to 2", logged="paid 75")


def test_dice_a_counter_and_a_note(sit):
    north = sit(session := with_pieces(tables.free(["AS", "KD"])), SMALL)
    do(north, "Roll the dice", logged="Rolled")
    north.choose("Hold…")
    north.choose("Hold the")
    north.choose("Roll the rest")
    north.until(lambda: [die.rolls for die in session.view().pieces.felt[:2]] == [2, 1])
    do(north, "Close", "Lives: one more", logged="Lives went from 3 to 4.")
    north.choose("Lives 4")
    enter(north, "20", "Set", logged="to 20.")
    north.choose("Note: Aces wild")
    north.choose("Edit")
    enter(north, "<b>Twos", "Write", logged="Wrote")
    assert north.button("Note: <b>Twos").is_visible()


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_poker_table_fits_while_betting_and_at_the_showdown(sit, players):
    north = sit(session := poker(players))
    do(north, "More…", "Turn up the next cards", logged="Board")
    assert_it_fits(north)
    for seat in range(EAST, players + 1):
        session.act(bet_actions.Bet(seat, 900))
    north.expect("900 to call")
    north.tap(north.hand.split()[0])
    assert_it_fits(north)
    session.act(shows_and_looks.ShowAllHands())
    north.expect("You are showing")
    assert_it_fits(north)


def test_every_bet_is_in_sight_without_scrolling(sit):
    north = sit(poker())
    north.choose("Bet…")
    for size in SIZES:
        north.resize(size)
        assert north.box(".all-in")[3] <= north.box("#sheet .body")[3] + 1, size


def hearts_under_way():
    phones = seated(session := tables.dealt("hearts", 4))
    while "this round" not in phones[0].view["seats"][0]["figures"][0]["label"]:
        follow_the_hint(next(phone for phone in phones if phone.view["offers"]))
        while chore := chores.automatic(session.round):
            session.act(chore.call)
        phones[0].hub.tick()
    session.use_phones(None)
    return session


@pytest.mark.parametrize("passing", [True, False])
def test_chips_fit_beside_a_refereed_game_and_are_bet_there(sit, passing):
    session = tables.dealt("hearts", 4) if passing else hearts_under_way()
    session.act(bet_actions.BuyIn((1, 2, 3, 4), 500))
    north = sit(session)
    do(north, "Bet…", "Bet 25", logged="North bet 25.")
    assert_it_fits(north)


def test_axe_passes_and_a_bet_is_made_by_keys_and_heard(sit, axe):
    north = sit(session := with_pieces(poker()), SMALL)
    session.act(bet_actions.Bet(EAST, 10))
    session.act(shows_and_looks.Show(SOUTH))
    north.until(lambda: "East bet 10." in north.announced)
    assert north.findings() == []
    for path in ("Bet…/Other amount", "Pot/Split…", "More…/Pay somebody", "Hold…", "Note/Edit"):
        for name in path.split("/"):
            north.button(name).press("Enter")
            assert north.findings() == [], name
        north.page.keyboard.press("Escape")
    north.button("Call 10").press("Enter")
    north.until(lambda: "North called 10." in north.announced)
    assert session.view().pieces.stack(NORTH).bet == 10
    assert north.page.evaluate("document.activeElement.tagName") == "BUTTON"
