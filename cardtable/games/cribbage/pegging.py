"""Rules of thumb for the play, on heights alone. A `row` is the cards of the count under way."""

from collections.abc import Mapping
from functools import lru_cache

from cardtable.games.cribbage.points import FIFTEEN, LIMIT, PIPS, Heights, pegged, total

# Sixteen cards are worth ten, and any of them scores on these counts.
OPEN_TO_TENS = (FIFTEEN - 10, LIMIT - 10)
_WORTH = {pips: [h for h in range(1, 14) if PIPS[h] == pips] for pips in range(1, 11)}
# The chance that one card of a hand is one given unseen card, by height. Players keep fives.
_HELD = (0, *[0.02] * 4, 0.027, *[0.019] * 4, *[0.016] * 4)

Scoring = Mapping[int, int]


@lru_cache(maxsize=1 << 15)
def count_of(row: Heights) -> int:
    return sum(map(PIPS.__getitem__, row))


@lru_cache(maxsize=1 << 15)
def scoring(row: Heights) -> Scoring:
    """Each height that would peg if it were played next, with its points."""
    if not row:
        return {}
    room = LIMIT - count_of(row)
    likely = {row[-1], *_WORTH.get(room, ()), *_WORTH.get(room - LIMIT + FIFTEEN, ())}
    for length in range(2, len(row) + 1):
        if len(last := set(row[-length:])) < length:
            break
        if (high := max(last)) - (low := min(last)) <= length:
            likely.update(range(max(1, high - length), min(13, low + length) + 1))
    fitting = (h for h in sorted(likely) if PIPS[h] <= room and row.count(h) < 4)
    return {height: points for height in fitting if (points := total(pegged((*row, height))))}


def fitting(row: Heights, hand: Heights) -> list[int]:
    room = LIMIT - count_of(row)
    return [height for height in hand if PIPS[height] <= room]


def without(hand: Heights, height: int) -> Heights:
    place = hand.index(height)
    return hand[:place] + hand[place + 1 :]


def greedy(row: Heights, hand: Heights) -> int:
    """A beginner's card: whatever pegs most, or else the highest. It is 0 if none may be played."""
    points = scoring(row)
    return max(fitting(row, hand), key=lambda height: (points.get(height, 0), height), default=0)


@lru_cache(maxsize=1 << 16)
def careful(row: Heights, hand: Heights, against: int, players: int, caution: float = 1) -> int:
    """Normal's card, or 0 if none may be played. The next player holds `against` cards.

    It pegs what it can, less what the reply is likely to peg, and keeps low cards for the end.
    """
    if len(heights := fitting(row, hand)) < 2:
        return sum(heights)
    points, fear = scoring(row), against * caution * (0.6 if players == 3 else 1)

    def merit(height: int) -> float:
        after = (*row, height)
        given = _exchange(after, without(hand, height)) if players == 2 else _offered(after)
        room = LIMIT - count_of(after)
        go = (1 - room / 13) ** against if 0 < room < 10 else 0
        return points.get(height, 0) - fear * given + go + height / 100

    return max(heights, key=merit)


@lru_cache(maxsize=1 << 15)
def _offered(row: Heights) -> float:
    """What the next player can expect to peg, for each card that they hold."""
    return sum(_HELD[h] * (4 - row.count(h)) * points for h, points in scoring(row).items())


def _exchange(row: Heights, hand: Heights) -> float:
    """The same for two players, less what this hand would then peg back."""
    # The commonest reply counts ten, so it pays to have an answer to that.
    after_a_ten = scoring((*row, 10 if row[-1] == 13 else 13)) if count_of(row) <= 21 else {}
    lost = -0.06 * max([after_a_ten.get(height, 0) for height in hand if height < 10], default=0)
    for reply, points in scoring(row).items():
        answers = scoring((*row, reply))
        back = max([answers.get(height, 0) for height in hand])
        unseen = 4 - row.count(reply) - hand.count(reply)
        lost += _HELD[reply] * unseen * (points - 0.6 * back)
    return lost
