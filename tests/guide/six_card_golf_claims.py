POINTS = {"A": 1, "2": -2, "J": 10, "Q": 10, "K": 0}


def points(card):
    return POINTS[card.rank] if card.rank in POINTS else int(card.rank)


def layout(p, seat=None):
    first = 6 * (p.seat if seat is None else seat)
    places = list(enumerate(p.state.piles["layouts"]))[first : first + 6]
    return [None if p.state.down.get(("layouts", n)) else pile[0] for n, pile in places]


def total(cards, unknown=5.4):
    return sum(
        sum(points(card) if card else unknown for card in column)
        for column in (cards[n::3] for n in range(3))
        if not (all(column) and column[0].rank == column[1].rank)
    )


def saved(cards, card, place):
    return total(cards) - total([*cards[:place], card, *cards[place + 1 :]])


def most_saved(cards, card):
    return max(saved(cards, card, place) for place in range(6))


def places(p):
    """Where the advised card goes, or may go once it has been taken."""
    return range(6) if p.good == "take" else [p.good.argument]


def closes(p, move):
    return move.verb == "swap" and [n for n, c in enumerate(layout(p)) if not c] == [move.argument]


CLAIMS = {
    "draw a card": lambda p: p.good == "draw",
    "discard {card:the}": lambda p, card: (
        p.good == "discard" and [[card]] == p.state.piles["drawn"]
    ),
    "turn up {old}": lambda p: not layout(p)[p.good.argument],
    "swap {card:the} for {old}": lambda p, card: card == p.card,
    "Cards in different columns give you two chances of a pair.": lambda p: (
        not any(layout(p)[p.good.argument % 3 :: 3])
    ),
    "{Card:the} would save you little or nothing.": lambda p, card: (
        most_saved(layout(p), card) < 2.01
    ),
    "It is no better than the cards that you have, or are likely to.": lambda p: (
        most_saved(layout(p), p.state.piles["drawn"][0][0]) < 0.01
    ),
    "Two {rank:plural} in a column score 0.": lambda p, rank: any(
        (other := layout(p)[n - 3]) and other.rank is rank is p.card.rank for n in places(p)
    ),
    "That saves {count} point.": lambda p, count: any(
        layout(p)[n] and abs(saved(layout(p), p.card, n) - count) < 0.01 for n in places(p)
    ),
    "It counts {n}, and a face-down card is about 5 on average.": lambda p, n: (
        n == points(p.card) <= 5
    ),
    "It ends the round before the others can improve much.": lambda p: closes(p, p.good),
    "It keeps a card face down, so you have more turns to improve.": lambda p: (
        closes(p, p.bad) and not closes(p, p.good)
    ),
    "It should leave you with fewer points there.": lambda p: (
        saved(layout(p), p.card, p.good.argument) > saved(layout(p), p.card, p.bad.argument)
    ),
    "It keeps {card:the} from {who}.": lambda p, card, who: most_saved(layout(p, who), card) > 5,
    "The deck may have a better card.": lambda p: p.good == "draw",
}
