"""What Hard reads from the bidding and the play, its exact endings, and its eye on the match."""

from itertools import combinations, islice
from math import comb
from random import Random
from statistics import fmean

import pytest

from cardtable import load_game
from cardtable.cards import parse_cards
from cardtable.games.tricks.bot import guesses
from cardtable.games.tricks.bot.appraisal import Appraisal
from tests.games.tricks.tables import arranged, inside, seen


def read(now, seat, phase="of_cards"):
    """A seat's appraisal, once it has taken in what the others did."""
    game, known = seen(now, seat)
    appraisal = Appraisal(game.advice, known, seat, Random(1), 0)
    getattr(appraisal, phase)()
    return appraisal


def likely(appraisal, count=150):
    deals = guesses.likely_deals(appraisal.deals, appraisal.evidence, Random(1), 1)
    return list(islice(deals, count))


def played(name, seed, moves, levels=("normal",) * 4):
    game = load_game(name, players=4)
    now = game.deal(seed)
    for number in range(moves):
        seat = now.actors[0]
        now = now.play(game.choose(levels[seat], now.view(seat), number))
    return now


def test_a_high_bid_is_guessed_to_have_more_trumps_than_nil():
    now = load_game("spades").deal(1)
    high, nil = now.actors[0], (now.actors[0] + 1) % 4
    now = now.play("bid 6").play("bid 0")
    appraisal = read(now, now.actors[0], "of_calls")
    deals, trumps = likely(appraisal), appraisal.order.trumps
    held = [fmean((deal[seat] & trumps).bit_count() for deal in deals) for seat in (high, nil)]
    assert held[0] > held[1] + 1


def test_a_caller_is_guessed_to_have_more_trumps_than_a_seat_that_passed():
    now = load_game("euchre").deal(2)
    passer, caller = now.actors[0], (now.actors[0] + 1) % 4
    now = now.play("pass")
    now = now.play(next(move for move in now.legal_moves() if move.startswith("trump")))
    appraisal = read(now, now.actors[0], "of_calls")
    deals, trumps = likely(appraisal), appraisal.order.trumps
    held = [fmean((deal[seat] & trumps).bit_count() for deal in deals) for seat in (caller, passer)]
    assert held[0] > held[1] + 0.3


@pytest.mark.parametrize("name", ["hearts", "whist"])
def test_reading_the_play_puts_more_cards_in_the_right_hands(name):
    gains = []
    for seed in range(4):
        now = played(name, seed, 30)
        appraisal, chance = read(now, now.actors[0]), Random(1)
        real = list(map(appraisal.order.mask, now.cards("hands")))
        blind = [appraisal.deals.any(chance) for _ in range(100)]
        right = [
            fmean(sum(map(int.bit_count, map(int.__and__, deal, real))) for deal in deals)
            for deals in (likely(appraisal, 100), blind)
        ]
        gains.append(right[0] - right[1])
    assert fmean(gains) > 0.5


def test_guesses_in_oh_hell_are_varied_even_at_a_low_effort():
    """They are hardly more alike than deals at random, although they heed the bids."""

    def alike(deals):
        pairs = combinations(deals, 2)
        return fmean(sum(map(int.bit_count, map(int.__and__, a, b))) for a, b in pairs)

    excess = []
    for seed in range(4):
        now = played("oh-hell", seed, 9)
        appraisal, chance = read(now, now.actors[0]), Random(1)
        deals = guesses.likely_deals(appraisal.deals, appraisal.evidence, chance, 0.1)
        blind = [appraisal.deals.any(chance) for _ in range(40)]
        excess.append(alike(list(islice(deals, 40))) - alike(blind))
    assert fmean(excess) < 1


def test_a_seat_that_plays_at_random_comes_to_seem_careless():
    careless = {1: [], 2: []}
    for seed in range(6):
        now = played("hearts", seed, 44, ("normal", "random", "normal", "normal"))
        appraisal = read(now, 0)
        for seat, found in careless.items():
            found += (appraisal.evidence.weigh(seat, d[seat])[1] for d in likely(appraisal, 30))
    assert fmean(careless[1]) > 2 * fmean(careless[2])


def ending(*hands, **rules):
    """Seat 0 leads, and every other card has gone in earlier tricks, with points to two seats."""
    held = parse_cards(" ".join(hands))
    gone = [
        card for card in inside(load_game("hearts").deal(1))[0].rules.pack.cards if card not in held
    ]
    gone.sort(key=lambda card: card.rank.order)
    return arranged(*hands, won=["", " ".join(gone[:20]), " ".join(gone[20:])], **rules)


def test_every_possible_deal_is_listed_once():
    deals = read(ending("2S 9D", "QS 3D", "4D 5C", "6C 7C"), 0).deals
    every = list(map(tuple, deals.every()))
    assert len(set(every)) == len(every) == comb(6, 2) * comb(4, 2)
    assert all(tuple(deals.any(Random(seed))) in every for seed in range(20))


def test_a_small_ending_has_one_value_whatever_the_seed(full_effort):
    game, known = seen(ending("2S AS", "QS 3S", "4S 5S", "6S 7S"), 0)
    moves = game.rules.moves(known, 0)
    values = {tuple(game.bot.appraiser(known, 0, Random(seed))(moves)) for seed in range(4)}
    ((low, ace),) = values
    assert low != ace


@pytest.mark.parametrize(("totals", "queen"), [((90, 30, 60, 60), True), ((90, 60, 20, 70), False)])
def test_hard_ends_the_match_only_if_it_would_win(totals, queen):
    hands = "3D 4D AD 6S", "QS 2S 3S 7C", "6D 7D 8D 4S", "9D 10D JD 5S"
    now = arranged(*hands, won=["", "", "2H 2C 3C 4C", "3H 5C 6C 8C"])
    game, known = seen(now.play("AD"), 1)
    known.totals = totals
    appraise = game.bot.appraiser(known, 1, Random(1))
    moves = {str(move): move for move in game.rules.moves(known, 1)}
    gain = fmean(a - b for a, b in (appraise([moves["QS"], moves["7C"]]) for _ in range(40)))
    assert (gain > 0) == queen


def test_an_ending_is_worth_what_the_rules_give_when_nothing_is_in_doubt():
    """Seat 0 has the only diamonds, so it takes every trick, and the queen with them."""
    game, known = seen(ending("2D 3D", "QS 3S", "4S 5S", "6S 7S"), 0)
    appraisal = Appraisal(game.advice, known, 0, Random(1), 1)
    taken = list(map(game.options.points_in, known.piles["won"]))
    values = appraisal.of_cards()(game.rules.moves(known, 0))
    assert values == pytest.approx([appraisal.odds.worth([13, *taken[1:]])] * 2)
