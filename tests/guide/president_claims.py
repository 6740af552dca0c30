from itertools import groupby

from tests.guide.checker import count

ORDER = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]


def height(card):
    return ORDER.index(card.rank)


def others(p):
    return [hand for seat, hand in enumerate(p.hands) if hand and seat != p.seat]


def is_set(cards, words):
    return [card.rank for card in cards] == [words.values["rank"]] * words.values["count"]


def unbeaten(p, cards):
    rivals = (c for hand in others(p) for c in hand if count(hand, c.rank) >= len(cards))
    return all(height(card) <= height(cards[0]) for card in rivals)


def splits(p, move):
    return bool(move.cards) and count(p.hand, move.cards[0].rank) > len(move.cards)


def runs_out(p):
    rest = sorted((card for card in p.hand if card not in p.good.cards), key=height)
    sets = [list(same) for _, same in groupby(rest, height)]
    return unbeaten(p, p.good.cards) and sum(not unbeaten(p, each) for each in sets) <= 1


def beaten_by(p, card):
    unseen = [each for hand in others(p) for each in hand]
    return sum(height(each) > height(card) for each in unseen) / len(unseen)


def plays(p):
    return [move for move in p.legal if move.cards]


def highest_unseen(p, sets):
    hidden = sorted((card for hand in others(p) for card in hand), key=height, reverse=True)
    return all(map(is_set, [list(same) for _, same in groupby(hidden, height)], sets))


def shortest(p):
    return min(map(len, others(p)))


CLAIMS = {
    "pass": lambda p: p.good == "pass",
    "play {cards:the}": lambda p, cards: (p.good,) == cards,
    "play {set}": lambda p, set: is_set(p.good.cards, set),
    "That empties your hand.": lambda p: len(p.good.cards) == len(p.hand),
    "Nobody can beat that, so you lead again, and can go on until you are out.": runs_out,
    "Low cards seldom beat anything, so get rid of them when you start the pile.": lambda p: (
        height(p.card) == min(map(height, p.hand)) and "pass" not in p.legal
    ),
    "Somebody has one card left, and a single card cannot be played on a set.": lambda p: (
        shortest(p) == 1 < len(p.good.cards)
    ),
    "Somebody has one card left, so do not make it easy to play.": lambda p: (
        shortest(p) == 1 and height(p.card) > min(map(height, p.hand))
    ),
    "It is the lowest play that does not split up cards of the same rank.": lambda p: (
        p.good == min((m for m in plays(p) if not splits(p, m)), key=lambda m: height(m.cards[0]))
    ),
    "It splits a set, but each high card may let you start a new pile.": lambda p: (
        splits(p, p.good) and beaten_by(p, p.card) < 0.15
    ),
    "Somebody is nearly out, so it is worth splitting a set.": lambda p: (
        splits(p, p.good) and shortest(p) <= 2
    ),
    "The player you most need to beat is nearly out, so take the pile from them.": lambda p: (
        len(p.hands[p.notes.leader]) <= 2
        and (len(others(p)) == 1 or p.state.totals[p.notes.leader] == max(p.state.totals))
    ),
    "You have nothing that beats it.": lambda p: not plays(p),
    "You would have to split a set, which can go all at once later.": lambda p: (
        plays(p) and all(splits(p, move) for move in plays(p))
    ),
    "Keep your highest cards for the end, when you need to start a pile to go out.": lambda p: (
        p.good == "pass" and max(map(height, p.hand)) in (height(m.cards[0]) for m in plays(p))
    ),
    "It keeps some of your {rank:plural} to play later.": lambda p, rank: (
        p.card.rank is rank and splits(p, p.good)
    ),
    "The highest cards that you have not seen are {sets}.": highest_unseen,
    "Nobody can beat {set}, so you start the next pile.": lambda p, set: (
        is_set(p.good.cards, set) and unbeaten(p, p.good.cards)
    ),
    "It keeps your {rank:plural} together, to go in one turn.": lambda p, rank: (
        p.other.rank is rank and splits(p, p.bad) and not splits(p, p.good)
    ),
    "It gets rid of {set}, and passing gets rid of nothing.": lambda p, set: (
        is_set(p.good.cards, set) and p.bad == "pass"
    ),
    "It keeps the higher {card} for later.": lambda p, card: (
        card in p.bad.cards and height(card) > height(p.card)
    ),
    "It keeps {card:the} for later.": lambda p, card: card in p.bad.cards and p.good == "pass",
    "It gets rid of {size:words} cards at once.": lambda p, size: (
        len(p.good.cards) == size > len(p.bad.cards)
    ),
    "It is harder to beat {set}, and if nobody does, you start the next pile.": lambda p, set: (
        is_set(p.good.cards, set) and height(p.card) > height(p.other)
    ),
}
# These are said only from the second round of a match.
EXCHANGE_CLAIMS = {
    "give {cards:the}": lambda p, cards: p.good == f"give {' '.join(cards)}",
    "Low cards are the hardest to get rid of, especially single ones.": lambda p: (
        min(map(height, p.good.cards)) < ORDER.index("Q")
    ),
    "It keeps {cards:the}, which you may need.": lambda p, cards: (
        set(cards) <= set(p.hand) - set(p.good.cards)
    ),
    "{Who:has} {cards:the}, from you.": lambda p, who, cards: (
        {who, p.seat} == set(p.notes.traders) and set(cards) <= set(p.hands[who])
    ),
}
