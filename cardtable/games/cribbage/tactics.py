"""Normal's rules of thumb at the table: what to give the crib, and what to play."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from cardtable.cards import DECK, Card
from cardtable.games.cribbage import pegging
from cardtable.games.cribbage.habits import Spread, habits, mean
from cardtable.games.cribbage.notes import KEPT, ROW, Round, playable
from cardtable.games.cribbage.points import (
    HEIGHT,
    JACK,
    ace_low,
    by_suit,
    heights,
    rank_points,
    total,
)
from cardtable.games.cribbage.rules import CribbageRules

# A side that needs no more than this may well peg out, or is all but sure to go out in the show.
PEGGING_OUT, SHOWING_OUT = 4, 7
# Within so many points of the end, a sure way out is worth `_GOING_OUT` points of average.
_IN_REACH, _GOING_OUT = 20, 8


class Split(NamedTuple):
    """One way to discard.

    scores, hand: what the kept cards score over every starter, and the mean of that.
    crib: what the crib averages with the given cards.
    pegs: how much more than usual the kept cards gain in the play.
    """

    given: tuple[Card, ...]
    kept: tuple[Card, ...]
    scores: Spread
    hand: float
    crib: float
    pegs: float

    def chance_of(self, need: int) -> float:
        return sum(self.scores[max(0, need) :])


def needs(rules: CribbageRules, known: Round) -> list[int]:
    return [rules.options.target - hole for hole in rules.holes(known)]


def splits(rules: CribbageRules, known: Round, seat: int) -> list[Split]:
    """Every way to discard, the best first."""
    cards, ways = sorted(known.hands[seat], key=ace_low), []
    usual, partners = habits(rules.players, known.dealer, seat), len(rules.sides[seat])
    starters = [card for card in DECK if card not in cards]
    for kept in combinations(cards, KEPT):
        given, scores = tuple(card for card in cards if card not in kept), _scores(kept, starters)
        ours, theirs = usual.pegs_with(heights(kept))
        crib = usual.crib_with(heights(given))
        ways.append(Split(given, kept, scores, mean(scores), crib, ours - theirs * partners))

    left, own = needs(rules, known), rules.owns_crib(known, seat)
    crib_counts = 0.2 if min(left) <= SHOWING_OUT else 0.5 if rules.players == 3 and not own else 1
    pegs_count = 6 if pegging_decides(rules, known, seat) else 1

    def worth(way: Split) -> float:
        points = way.hand + way.crib * (crib_counts if own else -crib_counts)
        if left[seat] <= _IN_REACH and seat != known.dealer:
            pegs = enumerate(usual.pegging)
            points += _GOING_OUT * sum(p * way.chance_of(left[seat] - n) for n, p in pegs)
        return points + way.pegs * pegs_count

    return sorted(ways, key=worth, reverse=True)


def pegging_decides(rules: CribbageRules, known: Round, seat: int) -> bool:
    """Whether the match is likely to be over before this seat's hand is counted."""
    left, players = needs(rules, known), rules.players
    earlier = ((known.dealer + 1 + n) % players for n in range((seat - known.dealer - 1) % players))
    return min(left) <= PEGGING_OUT or any(left[each] <= SHOWING_OUT for each in earlier)


def _scores(kept: tuple[Card, ...], starters: list[Card]) -> Spread:
    held, tally = heights(kept), Counter[int]()
    by_rank = {rank: rank_points(tuple(sorted((*held, rank)))) for rank in set(heights(starters))}
    if JACK in held or len({card.suit for card in kept}) == 1:
        tally.update(by_rank[HEIGHT[c]] + total(by_suit(kept, [c], crib=False)) for c in starters)
    else:
        tally.update(map(by_rank.__getitem__, heights(starters)))
    return [tally[points] / len(starters) for points in range(max(tally) + 1)]


def card_to_play(rules: CribbageRules, known: Round, seat: int) -> Card:
    """It pegs out if it can, and takes no chances when the next player nearly has."""
    row, hand = heights(known.pile(ROW)), tuple(sorted(heights(known.hands[seat])))
    left, following = needs(rules, known), (seat + 1) % rules.players
    height = pegging.greedy(row, hand)
    if pegging.scoring(row).get(height, 0) < left[seat]:
        caution = 4 if left[following] <= PEGGING_OUT else 1
        height = pegging.careful(row, hand, len(known.hands[following]), rules.players, caution)
    return next(card for card in playable(known, seat) if HEIGHT[card] == height)
