"""In the games of taking tricks, every move has a reason, and what it says of the cards is so."""

from random import Random

import pytest

from cardtable.engine.rules import rounds
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.contract import Contract
from tests.conformance.rounds import random_game, random_round
from tests.games.tricks.tables import NAMES, seen
from tests.games.tricks.test_contract_players import GAMES, NIL_FIRST, ONES, holding, table


def claims(options, state, seat, card):
    """Whether each phrase is true of the real hands."""
    order, trick, contract = (
        play.order(options, state),
        state.piles["trick"][0],
        Contract.of(options, state),
    )
    side, suit, tricks = contract.side_of(seat), order.suit[card], play.tricks(state)
    later = play.turns(state, state.notes.leader)[len(trick) + 1 :]
    theirs = [each for other in later if other not in side for each in state.hands[other]]
    others = [each for other in later for each in state.hands[other]]
    wins = order.winning([*trick, card]) == card
    unbeaten = wins and not any(order.beats(each, card) for each in theirs)
    holder = play.winner(options, state) if trick else None
    mate = (seat + 2) % len(state.hands)
    short = (contract.needs(side) or 0) - contract.counted(side, tricks)
    legal = play.playable(options, state, seat)
    return {
        "No opponent can beat": unbeaten,
        "Nobody can beat": unbeaten,
        "takes the trick": unbeaten,
        "makes your bid": short == 1,
        "You need every trick": short == contract.size - sum(tricks),
        "You play last": not later,
        "cannot take the trick": not wins,
        "cannot win this trick": trick and all(order.winning([*trick, c]) != c for c in legal),
        "Nobody else has a higher": not any(
            order.suit[c] is suit and order.beats(c, card) for c in others
        ),
        "Your partner is winning": holder == mate,
        "Your partner bid nil": contract.bids and contract.bids[mate] == 0 == tricks[mate],
        "Your partner plays after you": mate in later,
        "Your partner has no": all(order.suit[c] is not suit for c in state.hands[mate]),
        "Your partner chose trumps": contract.maker == mate,
        "No opponent has a trump": all(order.suit[c] is not order.trump for c in theirs),
        "It is your last": sum(order.suit[c] is suit for c in state.hands[seat]) == 1,
        "You have only trumps": all(order.suit[c] is order.trump for c in state.hands[seat]),
    }


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 15), marks=pytest.mark.long)])
def test_every_move_has_a_true_reason(name, seeds):
    checked = 0
    for chance in map(Random, seeds):
        game = random_game(name, chance)
        for state in random_round(game, chance):
            for seat in rounds.actors(game.rules, state)[:1]:
                known = rounds.known_to(game.rules, state, seat)
                moves = game.rules.moves(known, seat)
                for move in chance.sample(moves, min(3, len(moves))):
                    words = str(game.advice.reason_for(known, seat, move, None, NAMES))
                    assert words.endswith(".")
                    str(game.advice.contrast(known, seat, move, moves[0], NAMES))
                    if move.verb == play.PLAY:
                        facts = claims(game.options, state, seat, move.cards[0])
                        said = [phrase for phrase in facts if phrase in words]
                        assert all(map(facts.get, said)), (words, move, state)
                        checked += len(said)
    assert checked


@pytest.mark.parametrize(
    ("hands", "moves", "card", "reason"),
    [
        (
            ["QH 2C", "3H 3C", "4H AH", "5H 5C"],
            f"{NIL_FIRST}, QH, 3H",
            "AH",
            "Your partner bid nil and is winning the trick, so take it over.",
        ),
        (
            ["AH 2C 2D", "3H 3C 3D", "4H AC 4D", "5H 6C 2S"],
            f"{ONES}, AH, 3H, 4H, 5H, 2D, 3D, 4D",
            "2S",
            "You play last, and it takes the trick.",
        ),
        (
            ["2H 2C", "3H 3C", "4H AC", "9H KH"],
            "bid 1, bid 0, bid 1, bid 1, 2H, 3H, 4H",
            "9H",
            "It takes the trick, which makes your bid.",
        ),
    ],
)
def test_the_reason_is_the_fact_that_matters_most(hands, moves, card, reason):
    now = table("spades", hands, moves)
    game, known = seen(now, seat := now.actors[0])
    (move,) = (move for move in now.legal_moves() if move == card)
    assert str(game.advice.reason_for(known, seat, move, None, NAMES)) == reason


def test_a_bid_to_the_score_says_so():
    hand, bids = "AS QS 4S AH 9H 8H 7H QC 9C 8C JD 10D 8D", "bid 3, bid 3, bid 2"
    game, known = seen(holding("spades", 3, hand, bids, totals=(450, 421)), 3)
    move, _ = game.advice.suggest(known, 3)
    assert str(game.advice.reason_for(known, 3, move, None, NAMES)) == (
        "The others win with 500 if they make their bid. This would take you to 501."
    )
