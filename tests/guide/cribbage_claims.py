import re
from itertools import combinations

from cardtable.cards import DECK
from tests.games.cribbage.tables import brute_force, is_run, worth
from tests.guide.claims import count, found


def row(p):
    return p.state.piles["discards"][0]


def pegs(cards):
    runs = [size for size in range(3, len(cards) + 1) if is_run(cards[-size:])]
    alike = max(n for n in range(1, len(cards) + 1) if len({c.rank for c in cards[-n:]}) == 1)
    return 2 * (worth(cards) in (15, 31)) + alike * (alike - 1) + max(runs, default=0)


def adds_up(p, card, listed):
    return sum(map(int, re.findall(r"(\d+) for", listed))) == pegs([*row(p), card]) > 0


def nothing_scores(p):
    return not any(pegs([*row(p), move.cards[0]]) for move in p.legal)


def kept(p, given):
    return [card for card in p.hand if card not in given]


def mean(p, given):
    starters = [card for card in DECK if card not in p.hand]
    return sum(brute_force(kept(p, given), card) for card in starters) / len(starters)


def about(p, given, figure):
    return figure == f"{mean(p, given):.1f}"


def best_mean(p):
    return max(mean(p, given) for given in combinations(p.hand, len(p.hand) - 4))


def keeps(p, sure, figure):
    return brute_force(kept(p, p.good.cards)) == sure and about(p, p.good.cards, figure)


def own_crib(p):
    return p.seat == p.state.dealer or (len(p.hands) == 4 and (p.seat - p.state.dealer) % 2 == 0)


def promising(cards):
    """Whether discards have anything that a crib is known to like."""
    near = len(cards) == 2 and any(is_run([*cards, third]) for third in DECK)
    return (
        near
        or worth(cards) == 15
        or any(c.rank in ("5", "J") for c in cards)
        or (len(cards) == 2 and cards[0].rank is cards[1].rank)
    )


def offers_a_run(p, card):
    threes = ([*row(p), card, third] for third in DECK)
    return any(is_run(cards[-3:]) and worth(cards) <= 31 for cards in threes)


def makes(p, card, total):
    return card != p.card and card in p.legal and worth([*row(p), card]) == total


def played(p, who):
    return [e.cards[0] for e in p.notes.history if (e.step, e.seat) == ("play", who)]


KEEP = "you keep <n> points?, and <figure> on average with the starter"
CHECKERS = {
    "put <cards> in the crib": lambda p, cards: set(found("card", cards)) == set(p.good.cards),
    "play the <card>": lambda p, card: p.good == card,
    f"{KEEP}: no four do better": lambda p, n, f: (
        keeps(p, n, f) and mean(p, p.good.cards) == best_mean(p)
    ),
    f"{KEEP}, and help <whose> crib": lambda p, n, f, _: (
        keeps(p, n, f) and own_crib(p) and promising(p.good.cards)
    ),
    KEEP: keeps,
    "keeping more would help <whose> crib": lambda p, _: (
        not own_crib(p) and mean(p, p.good.cards) < best_mean(p)
    ),
    "the four cards kept then average <figure> points with the starter, "
    "against <figure>": lambda p, a, b: (
        about(p, p.good.cards, a) and about(p, p.bad.cards, b) and a != b
    ),
    "that is likely to add more to <whose> crib": lambda p, _: (
        own_crib(p) and promising(p.good.cards)
    ),
    "that is likely to add less to <whose> crib": lambda p, _: (
        not own_crib(p) and promising(p.bad.cards)
    ),
    "it pegs <listed>": lambda p, listed: adds_up(p, p.card, listed),
    "the <card> pegs <listed>, and the <card> pegs <less>": lambda p, a, listed, b, less: (
        (a, b) == (p.card, p.other)
        and adds_up(p, a, listed)
        and str(pegs([*row(p), b]) or "nothing") == less
    ),
    "nothing else keeps the count within 31": lambda p: len(p.legal) == 1 < len(p.hand),
    "it is your last card": lambda p: len(p.hand) == 1,
    "no one card can bring <n> up to fifteen": lambda p, n: worth([*row(p), p.card]) == n < 5,
    "if it is paired, you have another <rank> to peg 6 or more": lambda p, rank: (
        rank is p.card.rank and count(p.hand, rank) > 1 and worth([*row(p), *[p.card] * 3]) <= 31
    ),
    "the <card> makes <n>, which any ten or picture card brings to <n>": lambda p, card, n, m: (
        makes(p, card, n) and n + 10 == m in (15, 31)
    ),
    "the <card> makes <n>, which one card can bring to <n>": lambda p, card, n, m: (
        makes(p, card, n) and 0 < m - n <= 10
    ),
    "the <card> lies close enough to the <rank> to offer a run": lambda p, card, rank: (
        row(p)[-1].rank is rank and offers_a_run(p, card) and not offers_a_run(p, p.card)
    ),
    "nothing scores, so keep your lower cards for when the count is high": lambda p: (
        nothing_scores(p) and min(worth([card]) for card in p.hand) < worth([p.card])
    ),
    "nothing that you can play scores": nothing_scores,
    "the <card> leaves you a lower card for when the count is high": lambda p, card: (
        card == p.card and worth([card]) > worth([p.other])
    ),
    "you put <cards> in the crib": lambda p, cards: (
        set(found("card", cards)) <= set(p.state.piles["crib"][0])
    ),
    "<who> has played <ranks>": lambda p, who, ranks: (
        found("rank", ranks) == [card.rank for card in played(p, who)]
    ),
    "<who> could not play on <n>, and so held nothing worth less than <n>": lambda p, who, n, m: (
        n + m == 32 and all(worth([card]) >= m for card in p.hands[who])
    ),
}
