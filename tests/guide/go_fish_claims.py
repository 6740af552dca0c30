from tests.guide.checker import count, listed


def asked(move):
    return int(move.split()[1])


def came_by(p, seat, rank):
    """Whether the table saw a seat ask for a rank, or be given it."""
    return any(e.seat == seat and e.rank is rank for e in p.notes.history)


def could_be(p, move, number):
    hand = p.hands[asked(move)]
    return count(hand, move.cards[0].rank) <= number <= len(hand)


def at_least(p, who, cards):
    return all(count(p.hands[who], each.values["rank"]) >= each.values["count"] for each in cards)


def alike(p, card):
    return count(p.hand, card.rank)


def both(p, rank, other):
    return (rank, other) == (p.card.rank, p.other.rank)


CLAIMS = {
    "ask {who} for {rank:plural}": lambda p, who, rank: p.good == f"ask {who} {rank}",
    "The play so far shows that {who:has} enough to finish your book.": lambda p, who: (
        who == asked(p.good)
        and alike(p, p.card) + count(p.hands[who], p.card.rank) >= p.options.book
    ),
    "You have both shown {rank:plural}, so whoever asks first gets them.": lambda p, rank: (
        came_by(p, p.seat, rank) and count(p.hands[asked(p.good)], rank)
    ),
    "You have nothing else to ask for.": lambda p: alike(p, p.card) == len(p.hand),
    "You will have to fish, but it gives little away.": lambda p: (
        not count(p.hands[asked(p.good)], p.card.rank)
    ),
    "One more makes a book, and {who} may have it.": lambda p, who: (
        who == asked(p.good) and alike(p, p.card) + 1 == p.options.book
    ),
    "You hold {held:words} of them, and no other rank is closer to a book.": lambda p, held: (
        alike(p, p.card) == held == max(alike(p, card) for card in p.hand)
    ),
    "{Who:has} shown {rank:a}, and must still hold one.": lambda p, who, rank: (
        p.good == f"ask {who} {rank}" and count(p.hands[who], rank) and came_by(p, who, rank)
    ),
    "{Who:has} {count} card that could be what you ask for.": lambda p, who, count: (
        who == asked(p.good) and could_be(p, p.good, count)
    ),
    "{Who:has} at least {cards}.": at_least,
    "{Who:has} no {ranks}.": lambda p, who, ranks: (
        {count(p.hands[who], rank) for rank in listed(ranks)} == {0}
    ),
    "The play so far shows that {who:has} no {rank:plural}.": lambda p, who, rank: (
        p.bad == f"ask {who} {rank}" and not count(p.hands[who], rank)
    ),
    "You hold {held:words} {rank:plural}, so they are nearer a book than {other:plural}.": (
        lambda p, held, rank, other: (
            both(p, rank, other) and alike(p, p.card) == held > alike(p, p.other)
        )
    ),
    "{Who:has} {count} card that could be {rank:a}, against {fewer} for the other question.": (
        lambda p, who, count, rank, fewer: (
            p.good == f"ask {who} {rank}"
            and count > fewer
            and could_be(p, p.good, count)
            and could_be(p, p.bad, fewer)
        )
    ),
    "Everyone knows that you hold {rank:plural}, "
    "while asking for {other:plural} gives more away.": (
        lambda p, rank, other: both(p, rank, other) and came_by(p, p.seat, rank)
    ),
    "You hold fewer {rank:plural} than {other:plural}, so more are left to find.": (
        lambda p, rank, other: both(p, rank, other) and alike(p, p.card) < alike(p, p.other)
    ),
}
