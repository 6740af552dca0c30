"""Counts how Normal keeps, gives and pegs, and rewrites `assets/players/cribbage.json`.

python -m tests.games.cribbage.fit_habits
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from math import exp
from random import Random

import msgspec

from cardtable.cards import DECK
from cardtable.games.cribbage import pegging
from cardtable.games.cribbage.board import sides_among
from cardtable.games.cribbage.guesses import ways
from cardtable.games.cribbage.habits import FILE, Habits, every
from cardtable.games.cribbage.notes import KEPT, dealt_each
from cardtable.games.cribbage.play_tree import Guess, PlayTree
from cardtable.games.cribbage.points import (
    HEELS,
    HEIGHT,
    JACK,
    by_suit,
    heights,
    rank_points,
    total,
)

ROUNDS = {2: 90_000, 3: 30_000, 4: 30_000}
PACK = Counter(heights(DECK))
# A discard that is so many points worse than the best is made 1/e as often.
LOOSENESS = 0.3
# An effect on the pegging is halved if it rests on only so many hands.
DOUBT = 600


@cache
def mean_points(cards):
    left = PACK - Counter(cards)
    return sum(n * rank_points(tuple(sorted((*cards, h)))) for h, n in left.items()) / left.total()


def choices(usual, players, seat):
    """For each deal by heights, the worth of each way to keep and give. Seat 0 deals."""
    sign = 1 if seat % sides_among(players) == 0 else -0.5 if players == 3 else -1
    holding = {}
    for kept in every(KEPT):
        ours, theirs = usual.pegs_with(kept)
        holding[kept] = mean_points(kept) + ours - theirs * (2 if players == 4 else 1)
    found = {}
    for dealt in every(dealt_each(players)):
        if ways(dealt, PACK):
            gifts = list(combinations(dealt, usual.gift_size))[::-1]
            pairs = zip(combinations(dealt, KEPT), gifts, strict=True)
            found[dealt] = {(k, g): holding[k] + sign * usual.crib_with(g) for k, g in pairs}
    return found


def readiness(tally, size):
    """How often each choice is made, against how often it is dealt, from 1 to 99."""
    rates = [tally[cards] / ways(cards, PACK) for cards in every(size)]
    most = max(rates)
    return [max(1, round(99 * rate / most)) for rate in rates]


def count_discards(usual, found):
    keeps, gives = Counter(), Counter()
    for dealt, worths in found.items():
        best = max(worths.values())
        weights = {way: exp((worth - best) / LOOSENESS) for way, worth in worths.items()}
        scale = ways(dealt, PACK) / sum(weights.values())
        for (kept, given), weight in weights.items():
            keeps[kept] += weight * scale
            gives[given] += weight * scale
    usual.keeps, usual.gives = readiness(keeps, KEPT), readiness(gives, usual.gift_size)


def peg(hands):
    """What each side pegs."""
    ends, players = [], len(hands)
    sides = sides_among(players)
    tree = PlayTree(-1, (99,) * sides, lambda pegged, _: ends.append(pegged) or 0, 0)
    lead = pegging.careful((), hands[1], KEPT, players)
    tree.play([Guess(1, hands, (False,) * players, ())], (), 1, lead, (0,) * sides)
    return ends[0]


def show(cards, starter, crib=False):
    by_rank = rank_points(tuple(sorted(heights([*cards, starter]))))
    return by_rank + total(by_suit(cards, [starter], crib=crib))


def spread(scores):
    tally = Counter(scores)
    chances = [round(tally[points] / tally.total(), 4) for points in range(max(tally) + 1)]
    while not chances[-1]:
        chances.pop()
    chances[chances.index(max(chances))] += 1 - sum(chances)
    return [round(chance, 4) for chance in chances]


def effects(hands, scores):
    """What each two cards add to a score, by ridge regression, fitted one pair at a time."""
    middle, counts, errors = sum(scores) / len(scores), Counter(hands), defaultdict(float)
    for hand, score in zip(hands, scores, strict=True):
        errors[hand] += score - middle
    holders = {pair: Counter() for pair in every(2)}
    for hand in counts:
        for pair in combinations(hand, 2):
            holders[pair][hand] += 1
    found = dict.fromkeys(holders, 0.0)
    for _ in range(25):
        for pair, among in holders.items():
            pull = sum(errors[hand] * n for hand, n in among.items()) - DOUBT * found[pair]
            step = pull / (DOUBT + sum(counts[hand] * n * n for hand, n in among.items()))
            found[pair] += step
            for hand, n in among.items():
                errors[hand] -= step * n * counts[hand]
    return [round(effect, 3) for effect in found.values()]


def play_rounds(table, players, rounds, chance):
    size, sides, seats = dealt_each(players), sides_among(players), range(players)
    found = [choices(usual, players, seat) for seat, usual in enumerate(table)]
    best = [{dealt: max(w, key=w.get) for dealt, w in each.items()} for each in found]
    hands, gifts, shows, pegs, cribs, heels = [], [], [], [], [], []
    for _ in range(rounds):
        starter, *cards = chance.sample(DECK, size * players + 1 + (players == 3))
        held = [sorted(cards[size * seat :][:size], key=HEIGHT.get) for seat in seats]
        kept, given = zip(*(best[seat][heights(held[seat])] for seat in seats), strict=True)
        crib = cards[size * players :]
        for hand, gift in zip(held, given, strict=True):
            crib += (hand.pop(heights(hand).index(height)) for height in gift)
        hands.append(kept)
        gifts.append(given)
        shows.append([show(hand, starter) for hand in held])
        pegs.append(peg(kept))
        cribs.append(show(crib, starter, crib=True))
        heels.append(HEELS * (HEIGHT[starter] == JACK))
    for seat, usual in enumerate(table):
        count_discards(usual, found[seat])
        kept, ours = [each[seat] for each in hands], [each[seat % sides] for each in pegs]
        theirs = [(sum(each) - each[seat % sides]) / (players - players // sides) for each in pegs]
        usual.our_pegs, usual.their_pegs = effects(kept, ours), effects(kept, theirs)
        # Partners' pegging is shared out between them.
        own = [(points + seat // 2) // 2 for points in ours] if players == 4 else ours
        usual.pegging = spread(
            points + h * (not seat) for points, h in zip(own, heels, strict=True)
        )
        usual.hand, usual.crib = spread(each[seat] for each in shows), spread(cribs)
    for seat, usual in enumerate(table):
        usual.cribs = crib_means(table, seat, sum(cribs) / rounds, Counter(g[seat] for g in gifts))


def crib_means(table, seat, average, gifts):
    """Counted by heights and his nobs, and then moved to match the `average` that was seen."""
    rests = {(): 1}
    others = [(usual.gift_size, usual.gives) for usual in table if usual is not table[seat]]
    for size, gives in others + [(1, [1] * 13)] * (len(table) == 3):
        more = Counter()
        for rest, weight in rests.items():
            left = PACK - Counter(rest)
            for gift, ready in zip(every(size), gives, strict=True):
                more[tuple(sorted(rest + gift))] += weight * ready * ways(gift, left)
        rests = more
    means = {}
    for gift in every(table[seat].gift_size):
        left = PACK - Counter(gift)
        weights = {rest: w * ways(rest, left) / ways(rest, PACK) for rest, w in rests.items()}
        points = sum(w * mean_points(tuple(sorted(rest + gift))) for rest, w in weights.items())
        means[gift] = points / sum(weights.values()) + gift.count(JACK) / 4
    extra = average - sum(means[gift] * n for gift, n in gifts.items()) / gifts.total()
    return [round(value + extra, 2) for value in means.values()]


def fit(players, chance):
    """Each pass discards by what the one before it found."""
    gifts, pairs = len(every(dealt_each(players) - KEPT)), len(every(2))
    table = [
        Habits([], [], [], [], [1] * gifts, [0] * gifts, [0] * pairs, [0] * pairs)
        for _ in range(players)
    ]
    for rounds in (500, 500, ROUNDS[players]):
        play_rounds(table, players, rounds, chance)
    return table


if __name__ == "__main__":
    tables = {players: fit(players, Random(players)) for players in ROUNDS}
    FILE.write_bytes(msgspec.json.encode(tables).replace(b'],"', b'],\n"') + b"\n")
