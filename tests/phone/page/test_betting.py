"""Poker and Blackjack under the referee, by touch."""

import pytest

from cardtable.referee.moves import chores
from tests import tables
from tests.browsers import SMALL, SMALL_SIDEWAYS, UPRIGHT
from tests.phone.page.playing import NORTH, north_is_due, stake
from tests.phone.page.test_fit import faults

pytestmark = pytest.mark.long


def acts(phone):
    phone.catch_up()
    return phone.page.locator("#banner-actions button").all_inner_texts()


def fans(phone, where):
    phone.catch_up()
    return phone.page.locator(f"{where} .fan").evaluate_all("all => all.map(e => e.ariaLabel)")


def let_the_table_deal(session, until=lambda: False):
    while not until() and (chore := chores.automatic(session.round)):
        session.act(chore.call)


def press(phone, label):
    session = phone.window.session
    before = session.snapshot
    phone.press("#banner-actions button, #sheet[open] .choices button", label)
    phone.until(lambda: session.snapshot is not before)


def test_blackjack_is_bet_split_and_doubled(sit, axe):
    session = tables.arranged("blackjack", deck="3C AC KH 3D QD 8S 5C 8H")
    north = sit(session, SMALL)
    assert acts(north) == ["10", "20", "50", "100", "Other…"]
    stake(north, session.guidance(NORTH).wager, 15)
    north.expect("in steps of 2")
    press(north, "20")
    assert north_is_due(north) and acts(north) == ["Hit", "Stand", "Double", "Split"]
    assert fans(north, "#shared-fans") == ["Dealer, face-down card, 5 of clubs, 5"]
    north.choose("Hint")
    north.expect("Split eights")
    assert north.page.locator("#banner .primary").all_inner_texts() == ["Split"]
    press(north, "Split")
    assert north_is_due(north) and not north.findings() and not faults(north)
    assert fans(north, "#own-fans") == [
        "Your hand, 8 of hearts, 3 of diamonds, 11, to play",
        "Your hand, 8 of spades, 8",
    ]
    press(north, "Double")
    assert north_is_due(north)
    press(north, "Stand")
    assert not north_is_due(north)
    north.expect("You won 60 chips.")


def test_cards_are_changed_with_one_button(sit):
    session = tables.dealt("five-card-draw", 2)
    let_the_table_deal(session)
    while all(offer.id != "stand" for offer in session.guidance(NORTH).offers):
        seat = session.round.actors[0]
        session.act(session.guidance(seat).offers[0].request, seat)
        let_the_table_deal(session)
    north = sit(session, SMALL)
    first, *kept, last = north.hand.split()
    north.tap(first)
    north.tap(last)
    assert acts(north) == ["Change", "Keep all"]
    press(north, "Change")
    let_the_table_deal(session)
    north.catch_up()
    assert set(kept) < set(north.hand.split()) and not {first, last} & set(north.hand.split())


def test_three_phones_play_holdem_to_the_end_of_a_match(launch, join, axe):
    session = tables.dealt("texas-holdem", 3, seed=1)
    window = launch(session, (800, 600))
    window.stage.change_settings(reduced_motion=True)
    window.stage.screen.phones.start()
    url, sizes = window.stage.screen.phones.url, (SMALL, UPRIGHT, SMALL_SIDEWAYS)
    seats = dict(zip(session.view().seats, sizes, strict=True))
    phones = {seat.id: join(window, url, size).sit(seat.name) for seat, size in seats.items()}

    def due():
        let_the_table_deal(session)
        seat = session.round.actors[0]
        assert not any(acts(phone) for other, phone in phones.items() if other != seat)
        return phones[seat]

    def next_hand():
        let_the_table_deal(session)
        hands = len(session.round.match.sheet)
        for seat, phone in phones.items():
            phone.expect(str(session.guidance(seat).result.title))
        if not session.round.match.over:
            phones[NORTH].choose("Next")
            phones[NORTH].until(lambda: not session.round.over)
            for phone in phones.values():
                phone.catch_up()
                if phone.page.locator("#sheet[open]").count():
                    phone.press("#sheet .cancel")
        return hands

    # A raise of a typed amount takes the blinds.
    first = due()
    assert acts(first) == ["Fold", "Call 10", "Raise…"]
    stake(first, session.guidance(session.round.actors[0]).wager, 37)
    first.until(lambda: 37 in session.round.state.bets)
    second = due()
    assert acts(second) == ["Fold", "Call 32", "Raise…"]
    press(second, "Fold")
    press(due(), "Fold")
    let_the_table_deal(session)
    assert acts(first)[0].startswith("Next") and not first.page.locator("#sheet[open]").count()
    next_hand()
    assert sorted(session.round.match.totals) == [-10, -5, 15]

    # A hand is checked down, and every phone sees the board and then each hand by name.
    for label in ["Call", "Call", *["Check"] * 10]:
        press(due(), label)
    let_the_table_deal(session, lambda: not any(session.round.state.hands))
    for phone in phones.values():
        assert fans(phone, "#shared-fans")[0].count(" of ") == 5
        assert len(fans(phone, "#others")) == 2 and len(fans(phone, "#own-fans")) == 1
    assert not phones[NORTH].findings()
    next_hand()

    # Everybody goes all in until one has all.
    while not session.round.match.over:
        phone = due()
        if "Raise…" in acts(phone):
            phone.press("#banner-actions button", "Raise…")
            press(phone, "All in")
        else:
            press(phone, "Check" if "Check" in acts(phone) else "Call")
        let_the_table_deal(session)
        assert not session.round.over or next_hand() < 20
    assert sorted(session.round.match.stacks) == [0, 0, 3000]
    assert all("won the match!" in phone.words and not phone.errors for phone in phones.values())


def test_a_seat_that_loses_everything_buys_in_at_the_next_deal(sit):
    session = tables.dealt("blackjack", 1, rules={"rounds": 25}, seed=1)
    while not session.round.over or session.round.state.stacks[0]:
        guidance = session.guidance(NORTH)
        wager, onward = guidance.wager, guidance.buttons[0]
        session.act(wager.staking(wager.amounts.most) if wager else onward.request, NORTH)
        let_the_table_deal(session)
    north = sit(session, SMALL)
    assert north.page.locator("#you .stack").inner_text().split()[0] == "0"
    north.choose("Next round")
    north.expect("Place your bet.")
    assert north.page.locator("#you .stack").inner_text().split()[0] == "500"


def test_the_same_button_serves_one_decision_after_another(sit):
    north = sit(tables.arranged("blackjack", deck="4D 3H 2D QD 3S 5C 2H"), SMALL)
    for label in ("10", "Hit", "Hit", "Hit"):
        press(north, label)
        assert north_is_due(north)
    north.expect("You have 14")
