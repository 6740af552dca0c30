"""In the games of taking tricks, a hint gives the fact that matters most."""

import pytest

from tests.games.tricks.tables import NAMES, seen
from tests.games.tricks.test_contract_players import NIL_FIRST, ONES, holding, table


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
