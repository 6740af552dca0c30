"""What Next deal does with the pots, the button and the blinds, and who may bet in a hand."""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from cardtable.cards import Pack
from cardtable.refusal import Refusal
from cardtable.rulebooks.parser import without_referee
from cardtable.table.actions.card_moves import Deal, Gather, Spot
from cardtable.table.actions.deals import DealRound, NextDeal
from cardtable.table.actions.piece_actions import PassButton, UseButton
from cardtable.table.actions.plans import SetOut
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat
from cardtable.table.actions.shows_and_looks import Fold
from cardtable.table.chips import chip_moves
from cardtable.table.chips.bet_actions import (
    FOLDED,
    AllIn,
    Bet,
    BuyIn,
    CallBet,
    GivePot,
    PayChips,
    TakeBet,
)
from cardtable.table.model.action import perform
from cardtable.table.model.pieces import Stack
from cardtable.table.model.table import DealOrder, Table
from tests import tables
from tests.table.test_chips import after, pots

NORTH, EAST, SOUTH, WEST = 1, 2, 3, 4


def seated(players):
    return Table.new(tables.guests(players), Pack(), seed=1)


def set_out(game, *stacks, **changes):
    """A rulebook's first deal, to seats that have these chips."""
    table = seated(len(stacks))
    for seat, amount in enumerate(stacks, 1):
        table = chip_moves.with_stack(table, Stack(seat, amount, bought=100))
    plan = structs.replace(without_referee(tables.book(game)).plans[len(stacks)], **changes)
    return after(table, SetOut(plan, game))


def holdem(*stacks, **changes):
    return set_out("texas-holdem", *stacks, **changes)


def no_blinds(*stacks):
    return holdem(*stacks, blinds=())


def worth(table):
    return [stack.chips + stack.bet for stack in table.pieces.stacks]


def bets(table):
    return [stack.bet for stack in table.pieces.stacks]


def held(table):
    return [len(table.pile(seat.id).cards) for seat in table.seats]


def cleaned_out(table, loser, winner):
    """With every chip of one seat's lost to another."""
    stack = table.pieces.stack(loser)
    table = after(table, *[TakeBet(loser, winner)] * bool(stack.bet))
    return after(table, *[PayChips(loser, winner, stack.chips)] * bool(stack.chips))


@pytest.fixture
def two_pots():
    table = after(no_blinds(50, 500, 500), AllIn(NORTH), Bet(EAST, 200), CallBet(SOUTH))
    table = chip_moves.collect_bets(table)
    assert pots(table) == [("Pot", 150), ("Side pot", 300)]
    return table


@pytest.mark.parametrize(
    ("folding", "ends", "left_over"),
    [
        ((EAST, SOUTH), [150, 300, 600], 0),
        ((SOUTH, EAST), [150, 600, 300], 0),
        ((EAST,), [0, 300, 600], 150),
        ((NORTH, EAST), [0, 300, 750], 0),
        ((), [0, 300, 300], 450),
    ],
)
def test_each_pot_goes_to_the_last_seat_left_in_it(two_pots, folding, ends, left_over):
    table = after(two_pots, *map(Fold, folding))
    table = after(table, AddSeat(), BuyIn((table.next_id,), 1), NextDeal())
    assert (worth(table)[:3], pots(table)) == (ends, [("Pot", left_over)])


def test_being_given_the_first_pot_does_not_put_a_seat_in_the_side_pot(two_pots):
    first = GivePot(two_pots.pieces.pots[0].id, (NORTH,))
    assert worth(after(two_pots, first, Fold(EAST), Fold(SOUTH), NextDeal())) == [150, 300, 600]


def test_a_seat_that_was_all_in_is_in_the_pot_of_a_hand_dealt_by_hand(two_pots):
    table = after(two_pots, *(GivePot(pot.id, (NORTH,)) for pot in two_pots.pieces.pots))
    table = after(table, Gather(), DealRound(table.deck.id, DealOrder(2)), Bet(EAST, 10))
    assert worth(after(table, Fold(EAST), Fold(SOUTH), NextDeal())) == [460, 290, 300]


def test_a_leavers_bet_is_divided_between_the_pots():
    table = after(no_blinds(50, 500, 500), AllIn(NORTH), Bet(EAST, 200), CallBet(SOUTH))
    table = after(table, RemoveSeat(EAST, Spot(0.5, 0.5)), Fold(SOUTH), NextDeal())
    assert worth(table) == [150, 600]


def test_a_hand_that_everybody_folds_is_passed_out():
    table = after(set_out("five-card-draw", 50, 50), Fold(NORTH), Fold(EAST), NextDeal())
    assert pots(table) == [("Pot", 20)]


@pytest.mark.parametrize("seed", range(6))
def test_no_seat_wins_more_from_another_than_it_staked_itself(seed):
    """Random hands are folded down to one seat, and checked against a tally of what each bet."""
    chance = random.Random(seed)
    for _ in range(25):
        stacks = [chance.choice([3, 8, 20, 50, 120, 400]) for _ in range(chance.randint(2, 6))]
        table = holdem(*stacks, ante=chance.choice([0, 5]), blinds=chance.choice([(), (5, 10)]))
        still_in = [seat.id for seat in table.seats]
        for _ in range(chance.randint(1, 3)):
            table = chip_moves.collect_bets(a_round_of_betting(table, still_in, chance))
        staked = {n: had - table.pieces.stack(n).chips for n, had in enumerate(stacks, 1)}
        table = after(table, *map(Fold, chance.sample(still_in, len(still_in) - 1)))
        by_staying_power = [seat for seat in still_in if seat not in table.folded]
        by_staying_power += reversed(table.folded)
        due = [stack.chips for stack in table.pieces.stacks]
        for chip in range(1, max(staked.values()) + 1):
            matched = [seat for seat in by_staying_power if staked[seat] >= chip]
            due[matched[0] - 1] += len(matched)
        table = replace(table, pieces=structs.replace(table.pieces, ante=0))
        table = after(table, AddSeat(), BuyIn((table.next_id,), 1), NextDeal())
        assert worth(table) == [*due, 1] and table.pieces.total == sum(stacks) + 1


def a_round_of_betting(table, still_in, chance):
    """Some seats raise, and then each calls. None folds, so only a short stack stakes less."""
    for seat in chance.sample(still_in, chance.randint(0, 2)):
        if there := table.pieces.stack(seat).chips:
            table = after(table, Bet(seat, chance.randint(1, there)))
    for seat in still_in:
        table = after(table, *[CallBet(seat)] * bool(table.pieces.to_call(seat)))
    return table


def test_a_seat_with_no_chips_gets_no_cards_button_or_blind():
    change = NextDeal().apply(cleaned_out(holdem(100, 100, 100, 100), EAST, NORTH))
    table = change.table
    assert (held(table), table.pieces.button, bets(table)) == ([2, 0, 2, 2], SOUTH, [10, 0, 0, 5])
    assert "Passed over East, with no chips." in str(change.words)
    assert held(after(table, BuyIn((EAST,), 100), NextDeal())) == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("loser", "button", "blinds"),
    [(NORTH, SOUTH, [0, 10, 5]), (EAST, SOUTH, [10, 0, 5]), (SOUTH, EAST, [10, 5, 0])],
)
def test_down_to_two_the_big_blind_moves_on_and_the_button_has_the_small(loser, button, blinds):
    table = after(cleaned_out(holdem(100, 100, 100), loser, loser % 3 + 1), NextDeal())
    assert (table.pieces.button, bets(table)) == (button, blinds)


def test_a_button_moved_by_hand_goes_on_from_where_it_was_put():
    table = after(holdem(100, 100, 100), PassButton(SOUTH), NextDeal())
    assert (table.pieces.button, bets(table)) == (NORTH, [0, 5, 10])


@pytest.mark.parametrize("seed", range(6))
def test_whoever_drops_out_or_buys_in_nobody_has_the_big_blind_twice(seed):
    chance = random.Random(seed)
    table = holdem(*[10_000] * (3 + seed % 4))
    for _ in range(40):
        last = bets(table).index(10)
        seat, *others = chance.sample([s.id for s in table.seats], len(table.seats))
        others = [other for other in others if table.pieces.stack(other).chips]
        if not table.pieces.stack(seat).chips:
            table = after(table, BuyIn((seat,), 10_000))
        elif others[1:]:
            table = cleaned_out(table, seat, others[0])
        table = after(table, NextDeal())
        assert held(table) == [2 * bool(amount) for amount in worth(table)]
        assert table.pieces.stack(table.pieces.button).chips
        assert sorted(filter(None, bets(table))) == [5, 10] and bets(table).index(10) != last


def test_only_those_dealt_in_pay_the_ante():
    table = after(set_out("five-card-draw", 50, 0, 50), NextDeal())
    assert (held(table), worth(table), pots(table)) == ([5, 0, 5], [40, 0, 40], [("Pot", 20)])


def test_a_seat_that_the_ante_puts_all_in_is_not_said_to_post_a_blind():
    table = chip_moves.with_stack(holdem(100, 100, 100, ante=5), Stack(SOUTH, 5))
    assert str(NextDeal().apply(table).words).endswith("The ante of 5 is in. North posted 10.")


def test_with_one_stack_left_there_is_no_next_deal():
    table = cleaned_out(no_blinds(100, 100), EAST, NORTH)
    refusal = "Only one player has chips: tap an empty stack to buy in."
    assert str(perform(table, NextDeal())) == refusal
    table = after(no_blinds(100, 100), AllIn(NORTH), CallBet(EAST))
    refusal = "Nobody has won the bets yet: give the pot to its winner"
    assert str(perform(table, NextDeal())).startswith(refusal)


def test_against_a_bank_a_last_chip_that_is_bet_is_dealt_to():
    table = after(set_out("blackjack", 20, 0, 20), AllIn(NORTH), NextDeal())
    own = [pile for pile in table.piles if pile.place and pile.place.seat]
    assert {pile.place.seat: len(pile.cards) for pile in own} == {NORTH: 2, EAST: 0, SOUTH: 2}


@pytest.mark.parametrize("buying", [(), (NORTH,)])
def test_a_game_that_is_not_played_for_chips_deals_to_everybody(buying):
    table = after(seated(3), *[BuyIn(buying, 9)] * len(buying), UseButton(NORTH))
    table = after(table, DealRound(table.deck.id, DealOrder(7)), NextDeal())
    assert (held(table), table.pieces.button) == ([7, 7, 7], EAST)


@pytest.mark.parametrize("bet", [Bet(NORTH, 20), CallBet(NORTH), AllIn(NORTH)])
def test_a_seat_that_has_folded_cannot_bet_until_it_has_cards_again(bet):
    table = after(holdem(100, 100, 100), Fold(NORTH))
    assert perform(table, bet) == FOLDED
    assert bets(after(table, Deal(table.deck.id, 2, (NORTH,)), bet))[0]


def test_a_seat_that_has_folded_may_pay_and_may_bet_against_a_bank_for_the_next_deal():
    table = after(holdem(100, 100, 100), Fold(NORTH))
    assert worth(after(table, PayChips(NORTH, EAST, 7)))[:2] == [93, 107]
    table = after(set_out("blackjack", 20, 20, up=False, to_places=False), Fold(NORTH))
    assert not isinstance(perform(table, Bet(NORTH, 10)), Refusal)
