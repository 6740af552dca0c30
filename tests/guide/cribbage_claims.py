from itertools import combinations

from cardtable.cards import DECK
from cardtable.games.cribbage.habits import habits
from cardtable.games.cribbage.points import heights
from cardtable.text import Message
from tests.games.cribbage.tables import brute_force, height, is_run, worth
from tests.guide.checker import count


def row(p):
    return p.state.piles["discards"][0]


def pegs(cards):
    runs = [size for size in range(3, len(cards) + 1) if is_run(cards[-size:])]
    alike = max(n for n in range(1, len(cards) + 1) if len({c.rank for c in cards[-n:]}) == 1)
    return 2 * (worth(cards) in (15, 31)) + alike * (alike - 1) + max(runs, default=0)


def adds_up(p, card, items):
    return sum(item.values["n"] for item in items) == pegs([*row(p), card]) > 0


def nothing_scores(p):
    return not any(pegs([*row(p), move.cards[0]]) for move in p.legal)


def held_points(p):
    return brute_force(p.hand, *p.state.piles["starter"][0], crib=not p.state.piles["crib"][0])


def kept(p, given):
    return [card for card in p.hand if card not in given]


def average(p, given):
    starters = [card for card in DECK if card not in p.hand]
    return sum(brute_force(kept(p, given), card) for card in starters) / len(starters)


def about(p, given, figure):
    return abs(figure - average(p, given)) < 1e-9


def best_average(p):
    return max(average(p, given) for given in combinations(p.hand, len(p.hand) - 4))


def keeps(p, sure, figure):
    return brute_force(kept(p, p.good.cards)) == sure.values["count"] and about(
        p, p.good.cards, figure
    )


def own_crib(p):
    return p.seat == p.state.dealer or (len(p.hands) == 4 and (p.seat - p.state.dealer) % 2 == 0)


def crib_average(p, given):
    usual = habits(len(p.hands), p.state.dealer, p.seat)
    return usual.crib_with(heights(sorted(given, key=height)))


def pegging_gain(p, given):
    usual = habits(len(p.hands), p.state.dealer, p.seat)
    ours, theirs = usual.pegs_with(heights(sorted(kept(p, given), key=height)))
    return ours - theirs * (2 if len(p.hands) == 4 else 1)


def rivals(p):
    """The discard that this one is set against, or else those that keep the best average."""
    if p.bad:
        return [p.bad.cards]
    averages = {given: average(p, given) for given in combinations(p.hand, len(p.hand) - 4)}
    return [given for given, mean in averages.items() if mean == max(averages.values())]


def beats(p, measure, sign=1):
    return any(sign * (measure(p, p.good.cards) - measure(p, given)) > 0 for given in rivals(p))


def need(p, seat):
    return p.options.target - p.state.totals[seat] - p.rules.scores(p.state)[seat]


def ways_out(p, given):
    starters = [card for card in DECK if card not in p.hand]
    return sum(brute_force(kept(p, given), card) >= need(p, p.seat) for card in starters)


def replies(p, card):
    """What each unseen card that fits would peg on this one."""
    seen = {*p.hand, *p.notes.given[p.seat], *(c for e in p.notes.history for c in e.cards)}
    rows = ([*row(p), card, reply] for reply in DECK if reply not in seen)
    return [pegs(cards) for cards in rows if worth(cards) <= 31]


def pegs_back(p, card):
    rows = ([*row(p), p.card, reply] for reply in DECK)
    return card in p.hand and any(worth(cards) == 15 and pegs([*cards, card]) for cards in rows)


def offers_a_run(p, card):
    rows = ([*row(p), card, reply] for reply in DECK)
    return any(is_run(cards[-n:]) for cards in rows if worth(cards) <= 31 for n in range(3, 8))


def makes(p, card, total):
    return card != p.card and card in p.legal and worth([*row(p), card]) == total


def played(p, who):
    return [e.cards[0] for e in p.notes.history if (e.step, e.seat) == ("play", who)]


KEEP = "You keep {sure}, or {mean:.1f} on average with the starter"
CLAIMS = {
    "put {cards:the} in the crib": lambda p, cards: set(cards) == set(p.good.cards),
    "play {cards:the}": lambda p, cards: (p.good,) == cards,
    KEEP + ": the best possible.": lambda p, sure, mean: (
        keeps(p, sure, mean) and average(p, p.good.cards) == best_average(p)
    ),
    KEEP + ".": lambda p, sure, mean: keeps(p, sure, mean),
    "What you give is good for {who:possessive} crib.": (
        lambda p: own_crib(p) and beats(p, crib_average)
    ),
    "Keeping more would help {who:possessive} crib.": lambda p: (
        not own_crib(p) and beats(p, average, -1) and beats(p, crib_average, -1)
    ),
    "These four also peg well.": lambda p: beats(p, pegging_gain),
    "The four cards kept then tend to do better in the pegging.": lambda p: beats(p, pegging_gain),
    "{Card:the} could let the next player peg {n}.": (
        lambda p, card, n: max(replies(p, card)) == n > max(replies(p, p.card), default=0)
    ),
    "Fewer of the cards you have not seen can score on {card:the} than on {other:the}.": (
        lambda p, card, other: sum(map(bool, replies(p, card))) < sum(map(bool, replies(p, other)))
    ),
    "If the next card makes fifteen, you can peg back with {card:the}.": pegs_back,
    "{Card:the} takes the count to {n}, so you may get the point for a “Go”.": (
        lambda p, card, n: card == p.card and 25 <= worth([*row(p), card]) == n < 31
    ),
    "It keeps {card:the} and {other:the} for a pair or run.": (
        lambda p, card, other: (
            {card, other} <= set(p.hand) - {p.card} and abs(height(card) - height(other)) <= 1
        )
    ),
    "The four cards kept then average {mean:.1f} points with the starter, against {less:.1f}.": (
        lambda p, mean, less: (
            about(p, p.good.cards, mean) and about(p, p.bad.cards, less) and mean > less + 0.1
        )
    ),
    "That is likely to add more to {who:possessive} crib.": lambda p: (
        own_crib(p) and beats(p, crib_average)
    ),
    "That is likely to add less to {who:possessive} crib.": lambda p: (
        not own_crib(p) and beats(p, crib_average, -1)
    ),
    "It pegs {items}.": lambda p, items: adds_up(p, p.card, items),
    "{Card:the} pegs {items}, and {other:the} pegs {less}.": lambda p, card, items, other, less: (
        card == p.card
        and p.other in (other, None)
        and adds_up(p, card, items)
        and less == (pegs([*row(p), other]) or Message("nothing"))
    ),
    "Nothing else keeps the count within 31.": lambda p: len(p.legal) == 1 < len(p.hand),
    "It is your last card.": lambda p: len(p.hand) == 1,
    "The count will be only {n}, so the next card cannot make fifteen.": lambda p, n: (
        worth([*row(p), p.card]) == n < 5
    ),
    "If your opponent plays {rank:a} too, you can play another for 6 or more.": lambda p, rank: (
        rank is p.card.rank and count(p.hand, rank) > 1 and worth([*row(p), *[p.card] * 3]) <= 31
    ),
    "{Card:the} would make {n}, which any ten or picture brings to {goal}.": (
        lambda p, card, n, goal: makes(p, card, n) and n + 10 == goal in (15, 31)
    ),
    "{Card:the} would make {n}, which one card can bring to {goal}.": lambda p, card, n, goal: (
        makes(p, card, n) and 0 < goal - n <= 10
    ),
    "{Card:the} would give the next player a chance of a run.": (
        lambda p, card: card != p.card and offers_a_run(p, card)
    ),
    "Nothing that you can play scores.": nothing_scores,
    "{Card:the} leaves you a lower card for when the count is high.": lambda p, card: (
        card == p.card and any(worth([card]) > worth([low]) for low in p.hand)
    ),
    "You put {cards:the} in the crib.": lambda p, cards: (
        set(cards) <= set(p.state.piles["crib"][0] or p.hand)
    ),
    "count {n}": lambda p, n: n == held_points(p),
    "These cards score {items}.": lambda p, items: (
        sum(item.values["n"] for item in items) == held_points(p)
    ),
    "These cards hold no fifteen, pair, run or flush.": lambda p: not held_points(p),
    "{Who:has} played {ranks:a}.": lambda p, who, ranks: (
        list(ranks) == [card.rank for card in played(p, who)]
    ),
    "{Who} could not play on {n}, and so held nothing worth less than {lowest}.": (
        lambda p, who, n, lowest: (
            n + lowest == 32 and all(worth([card]) >= lowest for card in p.hands[who])
        )
    ),
}
# These need a match that is nearly over.
ENDGAME_CLAIMS = {
    "The match may end before your hand is counted, so keep cards that peg well.": lambda p: (
        min(need(p, seat) for seat in range(len(p.hands))) <= 7 and beats(p, pegging_gain)
    ),
    "You need {n} to win, and the four you keep are sure of that.": lambda p, n: (
        n == need(p, p.seat) and ways_out(p, p.good.cards) == 52 - len(p.hand)
    ),
    "You need {n} to win, and more starters give you that with these four.": (
        lambda p, n: n == need(p, p.seat) and beats(p, ways_out)
    ),
    "It pegs {items}, which wins the match.": lambda p, items: (
        adds_up(p, p.card, items) and pegs([*row(p), p.card]) >= need(p, p.seat)
    ),
    "An opponent needs only {n} to win, and could peg that on {card:the}.": lambda p, n, card: (
        any(need(p, seat) == n for seat in range(len(p.hands)) if seat != p.seat)
        and max(replies(p, card)) >= n > max(replies(p, p.card), default=0)
    ),
}
