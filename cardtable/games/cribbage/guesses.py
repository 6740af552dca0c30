"""What the other hands and the crib may hold, judged by what players keep and how they play."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from math import comb, prod
from typing import NamedTuple

from cardtable.cards import DECK
from cardtable.engine.bots import sampling
from cardtable.games.cribbage import pegging
from cardtable.games.cribbage.habits import Spread, every, habits
from cardtable.games.cribbage.notes import KEPT, STARTER, Phase, Round, lowest_held, played_by
from cardtable.games.cribbage.points import HEIGHT, JACK, PIPS, Heights, heights, rank_points

# The chance that a player pegs like a beginner, before any card has been seen.
_BEGINNERS = 0.25
# How likely a card is, against the expected one: any other, and one that lets points go.
_SURPRISE, _OVERSIGHT = 0.3, 0.03
_BEST_HAND = 29

# How many cards of each height a seat has not seen.
Unseen = Counter[int]


class Holding(NamedTuple):
    """Cards that a seat may still hold, and whether it plays them like a beginner."""

    weight: float
    hand: Heights
    beginner: bool


def unseen_by(known: Round, seat: int) -> Unseen:
    given = known.notes.given[seat]
    return Counter(heights(card for card in sampling.unseen(known, DECK) if card not in given))


@cache
def _tally(cards: Heights) -> tuple[tuple[int, int], ...]:
    return tuple(Counter(cards).items())


def ways(cards: Heights, unseen: Unseen) -> int:
    """In how many ways these heights can be picked from the unseen cards."""
    return prod([comb(unseen[height], count) for height, count in _tally(cards)])


def holdings(known: Round, other: int, unseen: Unseen) -> list[Holding]:
    """Every hand that fits. If cards were moved so that none fits each "Go", that is ignored."""
    players, size, lowest = len(known.hands), len(known.hands[other]), lowest_held(known, other)
    keeping = habits(players, known.dealer, other).keeping
    played, turns = heights(played_by(known, other)), list(_turns(known, other))
    possible = {hand: count for hand in every(size) if (count := ways(hand, unseen))}
    fitting = [hand for hand in possible if not hand or PIPS[hand[0]] >= lowest]
    found: list[Holding] = []
    for hand in fitting or possible:
        held = tuple(sorted(hand + played))
        chance = possible[hand] * keeping(held)
        careful, greedy = chance * (1 - _BEGINNERS), chance * _BEGINNERS
        for row, height, against in turns:
            careful *= _likelihood(row, height, pegging.careful(row, held, against, players))
            greedy *= _likelihood(row, height, pegging.greedy(row, held))
            held = pegging.without(held, height)
        if size > 1:
            found += Holding(careful, hand, False), Holding(greedy, hand, True)
        else:
            found.append(Holding(careful + greedy, hand, False))
    return found


def _turns(known: Round, seat: int) -> Iterator[tuple[Heights, int, int]]:
    """Each card that a seat played, between the row that it faced and the next hand's size."""
    row: Heights = ()
    following = (seat + 1) % len(known.hands)
    against = len(known.hands[following]) + len(played_by(known, following))
    for event in known.notes.history:
        if event.step is Phase.CLEAR:
            row = ()
        elif event.step is Phase.PLAY:
            if event.seat == seat:
                yield row, HEIGHT[event.cards[0]], against
            row += heights(event.cards)
            against -= event.seat == following


def _likelihood(row: Heights, played: int, expected: int) -> float:
    if played == expected:
        return 1
    points = pegging.scoring(row)
    return _OVERSIGHT if points.get(expected, 0) > points.get(played, 0) else _SURPRISE


class Cribs:
    """What a crib may score with a seat's gift, over all that the others give and every starter."""

    def __init__(self, known: Round, seat: int, gift_size: int) -> None:
        self._unseen, players = unseen_by(known, seat), len(known.hands)
        self._starter, room = heights(known.pile(STARTER)), KEPT - gift_size
        self._rests: dict[Heights, float] = {(): 1}
        for other in range(players):
            if other != seat:
                usual = habits(players, known.dealer, other)
                self._add(zip(every(usual.gift_size), usual.gives, strict=True))
                room -= usual.gift_size
        for _ in range(room + (not self._starter)):
            self._add((card, 1) for card in every(1))

    def _add(self, gifts: Iterable[tuple[Heights, int]]) -> None:
        unseen, rests = self._unseen, defaultdict[Heights, float](float)
        for gift, readiness in gifts:
            for rest, weight in self._rests.items():
                for height, count in _tally(gift):
                    weight *= comb(max(0, unseen[height] - rest.count(height)), count)
                if weight:
                    rests[tuple(sorted(rest + gift))] += weight * readiness
        self._rests = rests

    def spread(self, given: Heights) -> Spread:
        """A jack given is his nobs one time in four. Other points for suits are rare."""
        chances, shown = [0.0] * (_BEST_HAND + 1), given + self._starter
        nobs, whole = given.count(JACK) / 4, sum(self._rests.values())
        for rest, weight in self._rests.items():
            points = rank_points(tuple(sorted(shown + rest)))
            chances[points] += weight / whole * (1 - nobs)
            chances[points + 1] += weight / whole * nobs
        return chances
