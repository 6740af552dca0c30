"""Cheat and Kings in the Corner through real input: a range of cards, answers aloud, the cross."""

import pytest

from cardtable.session.session import TableOptions
from cardtable.ui.table.hud.call_buttons import SeatCall
from tests import tables

HANDS = ["AH AS 4C 9D KS", "2C 2D 5H AC", "3C 3D 3H 8S"]


def cheat(hands=HANDS, **more):
    return tables.arranged("cheat", hands=hands, rest="discards", **more)


def lay(window, *cards):
    for card in cards:
        window.tap(card)
    window.choose("Play")


def answer(window, name, word):
    seat = window.pile(name).id
    offer = next(o for o in window.session.guidance(None).aloud[seat] if o.id == word)
    window.choose(SeatCall(seat, offer), settle=False)
    window.step()


def test_any_number_of_cards_up_to_four_is_played_and_a_fifth_is_not_lifted(launch):
    window = launch(cheat(computers=(1, 2)))
    window.choose("Play")
    assert "A play is one to four cards" in window.words
    lay(window, "AH", "AS", "4C", "9D", "KS")
    assert "North claimed four aces." in map(str, window.session.log)


def test_people_at_one_screen_answer_with_no_hand_open(launch):
    window = launch(cheat())
    window.lift_cover()
    lay(window, "9D")
    assert window.open_hand is None and not window.controller.covered
    window.choose("Pass for all")
    window.lift_cover()
    lay(window, "2C", "5H")
    window.tap("South")
    assert window.controller.covered
    answer(window, "North", "challenge")
    assert "East got caught bluffing!" in str(window.session.log[-1])


def test_at_a_flat_table_each_seat_has_both_answers(launch):
    session = cheat(options=TableOptions(flat=True))
    window = launch(tables.play_on(session, 1), by="finger")
    answer(window, "South", "pass")
    assert session.round.actors == (window.pile("East").id,)
    answer(window, "East", "challenge")
    assert "North told the truth!" in str(session.log[-1])


@pytest.mark.long
def test_no_frame_shows_a_computers_bluff_until_it_is_challenged(launch):
    def frames(hand):
        session = cheat([hand, "5H 6H 7H", "3C 3D 8S"], computers=(0, 2))
        window, seen = launch(session, size=(800, 600)), []
        for _ in range(40):
            window.step(0.06)
            seen.append(hash(window.pixels()))
        window.choose("Cheat!", settle=False)
        window.wait(1)
        return seen, window.pixels()

    truth, bluff = frames("AH 4C 9D KS"), frames("JH 4C 9D KS")
    assert truth[0] == bluff[0] and len(set(truth[0])) > 5 and truth[1] != bluff[1]


def test_cards_and_whole_piles_are_dragged_round_the_cross(launch):
    sides = ["9S", "8D 7C", "QH", "AD"]
    session = tables.arranged(
        "kings-in-the-corner", (1,), hands=["KS 3C 5D", "2D 4S"], sides=sides, deck="5H"
    )
    window = launch(session)
    window.wait(1)
    window.drag("7C", "9S")
    assert session.round.state.piles["sides"][:2] == [["9S", "8D", "7C"], []]
    window.drag("3C", "AD")
    assert "Nothing goes on an ace" in window.words
    window.drag("KS", window.middle(session.round.binding.piles["corners", 2]))
    assert session.round.state.piles["corners"][2] == ["KS"]


def by_keys(window, offer):
    """A hint leaves the focus on its move."""
    window.key("h")
    window.key("return")


def by_pointer(window, offer):
    for position in offer.positions if offer.chooses else ():
        window.tap(window.slot(offer.pile, position))
    if offer.label:
        window.choose(str(offer.label))
    else:
        window.drag(
            window.slot(offer.pile, offer.positions[0]),
            window.middle(window.table.pile(offer.target)),
        )


@pytest.mark.long
@pytest.mark.parametrize("by", ["mouse", "finger", "keys"])
@pytest.mark.parametrize("game", ["cheat", "kings-in-the-corner"])
def test_a_round_is_played_to_its_result(launch, game, by):
    session = tables.dealt(game, seed=3)
    window = launch(session, size=(800, 600), by="finger" if by == "finger" else "mouse")
    you, made = session.round.seats[0], 0
    while not session.round.over:
        before = session.revision
        if you in session.round.actors and not session.guidance(you).assisted:
            (by_keys if by == "keys" else by_pointer)(window, session.hint(you).offer)
            assert session.revision != before, window.words
            made += 1
        window.step(1)
    window.wait(3)
    assert made > 3 and "Review" in window.labels
