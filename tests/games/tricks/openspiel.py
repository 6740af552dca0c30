"""Following OpenSpiel's `hearts` move by move: `python -m tests.games.tricks.openspiel 10000`."""

import sys
from collections import Counter
from functools import cache
from random import Random

import pyspiel

from cardtable.cards import RANKS, Card, Suit
from tests.games.tricks.tables import dealt

CARDS = [Card(rank + suit) for rank in RANKS for suit in Suit]
# Their actions for left, right, across and no pass: the order of our rounds.
DIRECTIONS = (1, 3, 2, 0)


@cache
def their_game(queen, jack, points, unbroken):
    options = {
        "qs_breaks_hearts": queen,
        "jd_bonus": jack,
        "no_pts_on_first_trick": not points,
    }
    return pyspiel.load_game("hearts", options | {"must_break_hearts": not unbroken})


def follow(deal):
    """Play one deal at random in both games, and return our scores.

    Its number gives the direction of the pass and the options, so 64 deals cover them all.
    """
    chance = Random(deal)
    queen, jack, points, unbroken = (bool(deal >> bit & 1) for bit in range(2, 6))
    theirs = their_game(queen, jack, points, unbroken).new_initial_state()
    ours = dealt(
        seed=deal,
        number=deal % 4,
        queen_breaks_hearts=queen,
        jack_of_diamonds=jack,
        first_trick_points=points,
        must_break="none" if unbroken else "hearts",
    )
    theirs.apply_action(DIRECTIONS[deal % 4])
    for cards in zip(*ours.cards("hands"), strict=True):
        for card in cards:
            theirs.apply_action(CARDS.index(card))

    passing = len(ours.actors) == 4
    while not ours.over:
        seat, allowed = ours.actors[0], [CARDS[action] for action in theirs.legal_actions()]
        assert seat == theirs.current_player(), deal
        if passing:
            # They pass one card at a time, so any three of those offered must be a pass of ours.
            assert set(allowed) == set(ours.cards("hands", seat)), deal
            cards = chance.sample(allowed, 3)
            ours, passing = ours.play(" ".join(["pass", *cards])), seat < 3
        else:
            assert set(allowed) == set(ours.legal_moves()), deal
            cards = [chance.choice(allowed)]
            ours = ours.play(cards[0])
        for card in cards:
            theirs.apply_action(CARDS.index(card))

    assert theirs.is_terminal(), deal
    assert ours.scores == tuple(26 - points for points in theirs.returns()), deal
    return ours.scores


def compare(deals):
    """How many deals ended with the moon shot, and how many without."""
    return Counter("moon" if sum(follow(deal)) > 26 else "plain" for deal in range(deals))


if __name__ == "__main__":
    endings = compare(int(sys.argv[1]))
    print(f"{endings.total():,} deals agree at every move; the moon was shot in {endings['moon']}.")
