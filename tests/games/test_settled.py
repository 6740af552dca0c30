"""`Rules.settled` is a proof, so it is held to every way of playing on."""

from random import Random

import pytest

from cardtable.cards import Suit, parse_cards
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import spelt_out
from tests import tables

GAMES = [
    game
    for game in tables.REFEREED
    if tables.book(game).referee.game in ("tricks", "go-fish", "president")
]
QUICK = ("hearts", "euchre", "go-fish")
# An ending with more cards than this is sampled, and not played in every way.
SMALL = 9


def endings(rules, state, chance=None):
    """The scores of every line of play or, with `chance`, of one."""
    if rules.over(rounds.settle(rules, state)):
        return {rules.scores(state)}
    seat, found = rules.actors(state)[0], set()
    moves = list(spelt_out(rules.moves(state, seat)))
    for move in [chance.choice(moves)] if chance else moves:
        rules.apply(after := state.copy(), seat, move)
        found |= endings(rules, after, chance)
    return found


def turns(game, chance):
    rules = game.rules
    state = rounds.deal(
        rules, rounds.empty(rules, chance.getrandbits(32), number=chance.randrange(4))
    )
    while not rules.over(rounds.settle(rules, state)):
        seat = rules.actors(state)[0]
        yield state, seat
        rules.apply(state, seat, chance.choice(list(spelt_out(rules.moves(state, seat)))))


def claims_checked(name, players, wanted, most_rounds):
    game, chance, checked = tables.dealt(name, players).round.game, Random(name), 0
    for _ in range(most_rounds):
        for state, seat in turns(game, chance):
            known = rounds.known_to(game.rules, state, seat)
            if not game.rules.settled(known, seat):
                continue
            assert len(state.hands[seat]) > 1
            guess, small = (
                game.bot.guesser(known, seat, chance),
                sum(map(len, state.hands)) <= SMALL,
            )
            deals = [state.copy(), *(guess() for _ in range(4 if small else 8))]
            scores = [endings(game.rules, deal, None if small else chance) for deal in deals]
            assert len(set().union(*scores)) == 1, (state, seat)
            checked += 1
        if checked >= wanted:
            break
    return checked


@pytest.mark.parametrize("game", QUICK)
def test_a_settled_round_has_one_ending_in_every_deal_that_fits(game):
    assert claims_checked(game, None, 8, 40) >= 8


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_that_holds_in_every_game_for_the_fewest_and_the_most_players(game):
    counts = tables.book(game).players
    assert sum(claims_checked(game, players, 15, 80) for players in {counts[0], counts[-1]})


def is_settled(name, hands, trump=None, trick="", **notes):
    """The first seat is to play. Every other card has been taken, in tricks shared out evenly."""
    game = tables.dealt(name, len(hands)).round.game
    state = rounds.empty(game.rules)
    for hand, cards in zip(state.hands, hands, strict=True):
        hand += (card for card in game.rules.pack.cards if card in cards.split())
    gone = [card for card in game.rules.pack.cards if card not in " ".join([*hands, trick]).split()]
    state.piles["trick"][0] += parse_cards(trick)
    for place, card in enumerate(gone):
        state.piles["won"][place // len(hands) % len(hands)].append(card)
    trump = trump and Suit(trump)
    state.notes = game.rules.notes_type(trump=trump, **notes)
    return game.rules.settled(rounds.known_to(game.rules, state, 0), 0)


def test_hearts_is_settled_once_the_points_are_gone_or_one_seat_must_take_them():
    assert is_settled("hearts", ["2C 9D", "3C 10D", "4C JD", "5C 2S"])
    assert not is_settled("hearts", ["2C 9D", "3C 10D", "4C JD", "5C 2H"])
    assert is_settled("hearts", ["AC AD", "3C 10D", "4C JD", "QS 2H"])
    assert not is_settled("hearts", ["2C", "3C", "4C", "5C"]), "a last card is simply played"


def test_winners_are_not_enough_while_anybody_could_hold_a_trump():
    assert is_settled("whist", ["AC AD", "3C 10D", "4C JD", "5C 2H"], "S")
    assert not is_settled("whist", ["AC AD", "3C 10D", "4C JD", "5C 2S"], "S")
    assert is_settled("whist", ["AS KS", "3C 10D", "4C JD", "5C 2S"], "S")


def test_the_lead_may_pass_to_a_partner_and_from_there_to_the_other_side():
    known = dict(trick="2C 3C 4C", leader=1, voids=((1, Suit.DIAMONDS), (3, Suit.DIAMONDS)))
    assert not is_settled("whist", ["AC 2D 3D", "2H AH", "AD 3H", "4H 5H"], "S", **known)
    assert is_settled("whist", ["AC KD AD", "2H AH", "2D 3H", "4H 5H"], "S", **known)


def test_a_seat_that_can_take_nothing_is_settled_only_if_the_others_scores_are():
    assert is_settled("hearts", ["2C 2D", "3C 3D", "4C 4D", "5C 5D"])
    assert not is_settled("hearts", ["2C 2D", "3C 3D", "4C 4D", "5C 2H"])
