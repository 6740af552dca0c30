"""How a round is likely to end, given both hands. A small network weighs what each is waiting for.

It learnt from rounds in which neither player saw the other's hand, so it assumes no such knowledge.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from cardtable.engine.kit.melds import points
from cardtable.games.gin_rummy.notes import LAST_CARDS
from cardtable.games.gin_rummy.prospects import UP_TO, Prospects, from_rank_of, prospects
from cardtable.games.gin_rummy.weights import weights

# The network counts scores in these.
_POINTS = 20


class Outlook(NamedTuple):
    """The chances that we win and that they do, and the score to expect in each case."""

    win: float
    loss: float
    points_won: float
    points_lost: float


def outlook(
    hands: Sequence[int], deck: int, limit: int, *, our_turn: bool, beginner: bool
) -> Outlook:
    """Our hand is first. Whoever is to move is about to draw, and they may be a `beginner`."""
    we, they = (prospects(hand, limit) for hand in hands)
    draws = deck.bit_count() - LAST_CARDS
    values = _side(we, they, deck) + _side(they, we, deck)
    values += 1 if our_turn else -1, draws / 15, 2 / (draws + 1), (10 - limit) / 5
    values.append(0.4 if beginner else -0.6)
    *hidden, last = weights().layers
    for layer in hidden:
        values.append(1)
        values = [n if (n := sum(map(mul, unit, values))) > 0 else 0.0 for unit in layer]
    win, loss, won, lost = (sum(map(mul, unit, values)) + unit[-1] for unit in last)
    return Outlook(1 / (1 + exp(-win)), 1 / (1 + exp(-loss)), _POINTS * won, _POINTS * lost)


def _side(own: Prospects, other: Prospects, deck: int) -> list[float]:
    """The network's inputs for one hand, each scaled to about 1."""
    each, (saved, later_outs) = 10 / deck.bit_count(), own.gains(deck)
    # The cards that the other player would draw and let go.
    offered = deck & ~other.useful & from_rank_of(other.top) if other.top else deck
    return [
        # The hand as it stands.
        own.deadwood / 30,
        own.loose.bit_count() / 4,
        points(own.top) / 5,
        min(own.but_one, 20) / 10,
        min(own.but_two, 20) / 10,
        own.can_knock,
        # What the deck holds for it.
        0 if own.can_knock else (own.knocks & deck).bit_count() * each / 2,
        (own.gins & deck).bit_count() * each,
        (own.outs & deck).bit_count() * each,
        (own.additions & deck).bit_count() * each,
        (own.nearly & deck).bit_count() * each,
        saved * each / 20,
        later_outs * each * each / 2,
        (own.neighbours & deck).bit_count() * each / 4,
        # What the other player may discard for it.
        (own.knocks & own.useful & offered).bit_count() * each,
        (own.outs & offered).bit_count() * each,
        bool(own.useful & other.top),
        (own.useful & other.loose).bit_count(),
        # How high those cards are, since high cards are let go sooner.
        points(own.neighbours & deck) * each / 30,
        points(own.outs & deck) * each / 8,
        points(own.outs & other.loose) / 8,
        points(own.neighbours & other.loose) / 20,
        # The low cards that it could knock with.
        own.lowest[0] / 5,
        own.lowest[1] / 7,
        own.lowest[2] / 7,
        own.lowest[3] / 7,
        (own.lone & UP_TO[2]).bit_count(),
        (own.lone & UP_TO[4]).bit_count(),
        (own.lone & UP_TO[7]).bit_count() / 2,
        own.lone.bit_count() / 2,
        # What it would count after a knock, without and with lay-offs.
        min(own.deadwood, 15) / 7,
        min(points(own.loose & ~other.lay_offs), 15) / 7,
    ]
