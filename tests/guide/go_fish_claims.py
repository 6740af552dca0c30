from tests.guide.claims import count, found


def asked(move):
    return int(move.split()[1])


def questions(p, seat):
    return [(e.asked, e.rank) for e in p.notes.history if (e.step, e.seat) == ("ask", seat)]


def came_by(p, seat, rank):
    """Whether the table saw a seat ask for a rank, or be given it."""
    return any(e.seat == seat and e.rank is rank for e in p.notes.history)


def could_be(p, move, number):
    hand = p.hands[asked(move)]
    return count(hand, move.cards[0].rank) <= number <= len(hand)


def at_least(p, who, listed):
    items = [item.split(" ", 1) for item in listed.replace(" and ", ", ").split(", ")]
    numbers = {"a": 1, "an": 1, "two": 2, "three": 3}
    return all(count(p.hands[who], found("rank", rank)[0]) >= numbers[n] for n, rank in items)


def held(p, card):
    return count(p.hand, card.rank)


def both(p, rank, other):
    return (rank, other) == (p.card.rank, p.other.rank)


CHECKERS = {
    "ask <who> for <rank>": lambda p, w, r: p.good == f"ask {w} {r}",
    "<who> asked for <rank>, and so must have one": lambda p, w, r: (
        count(p.hands[w], r) and r in dict(map(reversed, questions(p, w)))
    ),
    "you hold no other rank": lambda p: held(p, p.card) == len(p.hand),
    "your newest card is <rank>, so it is worth a try": lambda p, r: (
        p.notes.gained[p.seat][-1].rank is r is p.card.rank
    ),
    "you hold <n>, and nothing is nearer a book": lambda p, n: (
        held(p, p.card) == n == max(held(p, card) for card in p.hand)
    ),
    "you have not just tried that": lambda p: (
        p.notes.history[-2:-1] == ()
        or p.notes.history[-1].seat != p.seat
        or questions(p, p.seat)[-1:] != [(asked(p.good), p.card.rank)]
    ),
    "you have tried it before, but nothing else looks better": lambda p: (
        (asked(p.good), p.card.rank) in questions(p, p.seat)
    ),
    "<who> has shown <rank>, and must still hold one": lambda p, w, r: (
        p.good == f"ask {w} {r}" and count(p.hands[w], r) and came_by(p, w, r)
    ),
    "<who> has <n> cards? that could be one": lambda p, w, n: (
        w == asked(p.good) and could_be(p, p.good, n)
    ),
    "<who> has at least <listed>": at_least,
    "<who> has no <ranks>": lambda p, w, ranks: (
        {count(p.hands[w], r) for r in found("rank", ranks)} == {0}
    ),
    "the play so far shows that <who> has no <rank>": lambda p, w, r: (
        p.bad == f"ask {w} {r}" and not count(p.hands[w], r)
    ),
    "you hold <n> <rank>, so they are nearer a book than <rank>": lambda p, n, r, s: (
        both(p, r, s) and held(p, p.card) == n > held(p, p.other)
    ),
    "<who> has <n> cards? that could be <rank>, "
    "against <n> for the other question": lambda p, w, n, r, m: (
        p.good == f"ask {w} {r}" and n > m and could_be(p, p.good, n) and could_be(p, p.bad, m)
    ),
    "everyone knows that you hold <rank>, while "
    "asking for <rank> gives more away": lambda p, r, s: both(p, r, s) and came_by(p, p.seat, r),
    "you hold fewer <rank> than <rank>, so more are left to find": lambda p, r, s: (
        both(p, r, s) and held(p, p.card) < held(p, p.other)
    ),
}
