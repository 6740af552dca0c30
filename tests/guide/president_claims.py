from itertools import groupby

from cardtable.cards import DECK
from tests.guide.claims import count, found

ORDER = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
NUMBERS = {"a": 1, "an": 1, "two": 2, "three": 3, "four": 4}


def height(card):
    return ORDER.index(card.rank)


def others(p):
    return [hand for seat, hand in enumerate(p.hands) if hand and seat != p.seat]


def is_set(cards, words):
    number, rank = words.split()
    return [card.rank for card in cards] == found("rank", rank) * NUMBERS[number]


def unbeaten(p, cards):
    rivals = (c for hand in others(p) for c in hand if count(hand, c.rank) >= len(cards))
    return all(height(card) <= height(cards[0]) for card in rivals)


def splits(p, move):
    return bool(move.cards) and count(p.hand, move.cards[0].rank) > len(move.cards)


def runs_out(p):
    rest = sorted((card for card in p.hand if card not in p.good.cards), key=height)
    sets = [list(same) for _, same in groupby(rest, height)]
    return unbeaten(p, p.good.cards) and sum(not unbeaten(p, each) for each in sets) <= 1


def plays(p):
    return [move for move in p.legal if move.cards]


def highest_unseen(p, listed):
    hidden = [card for card in DECK if any(card in hand for hand in others(p))]
    sets = [list(same) for _, same in groupby(sorted(hidden, key=height, reverse=True), height)]
    return all(map(is_set, sets, listed.replace(" and ", ", ").split(", ")))


def shortest(p):
    return min(map(len, others(p)))


CHECKERS = {
    "pass": lambda p: p.good == "pass",
    "play the <card>": lambda p, c: p.good == c,
    "play <set>": lambda p, words: is_set(p.good.cards, words),
    "that empties your hand": lambda p: len(p.good.cards) == len(p.hand),
    "nobody can beat that, so you lead again, and can go on until you are out": runs_out,
    "you hold nothing lower, and a lead is the best chance to be rid of low cards": lambda p: (
        height(p.card) == min(map(height, p.hand)) and "pass" not in p.legal
    ),
    "somebody has one card left, and cannot play it on a set": lambda p: (
        shortest(p) == 1 < len(p.good.cards)
    ),
    "somebody has one card left, so do not make it easy to play": lambda p: (
        shortest(p) == 1 and height(p.card) > min(map(height, p.hand))
    ),
    "it is the lowest play that splits no set": lambda p: (
        p.good == min((m for m in plays(p) if not splits(p, m)), key=lambda m: height(m.cards[0]))
    ),
    "it splits a set, but high cards can win a lead each": lambda p: (
        splits(p, p.good) and p.card.rank in "KA2"
    ),
    "somebody is nearly out, so it is worth splitting a set": lambda p: (
        splits(p, p.good) and shortest(p) <= 2
    ),
    "you have nothing that beats it": lambda p: not plays(p),
    "you would have to split a set, which can go all at once later": lambda p: (
        plays(p) and all(splits(p, move) for move in plays(p))
    ),
    "keep your aces and twos for later, as you have many low cards to lead": lambda p: (
        any(m.cards[0].rank in "A2" for m in plays(p)) and sum(height(c) < 9 for c in p.hand) > 2
    ),
    "the highest cards that you have not seen are <sets>": highest_unseen,
    "nobody can beat <set>, so you would win the lead": lambda p, words: (
        is_set(p.good.cards, words) and unbeaten(p, p.good.cards)
    ),
    "it keeps your <rank> together, to go in one turn": lambda p, r: (
        p.other.rank is r and splits(p, p.bad) and not splits(p, p.good)
    ),
    "it gets rid of <set>, and passing gets rid of nothing": lambda p, words: (
        is_set(p.good.cards, words) and p.bad == "pass"
    ),
    "it keeps the higher <card> for later": lambda p, c: (
        c in p.bad.cards and height(c) > height(p.card)
    ),
    "it keeps the <card> for later": lambda p, c: c in p.bad.cards and p.good == "pass",
    "it gets rid of <n> cards at once": lambda p, n: len(p.good.cards) == n > len(p.bad.cards),
    "it takes a higher rank to beat <set>": lambda p, words: (
        is_set(p.good.cards, words) and height(p.card) > height(p.other)
    ),
}
