from cardtable.cards import Suit
from tests.guide.claims import count, found


def trick(p):
    return p.state.piles["trick"][0]


def out(p):
    return [card for seat, hand in enumerate(p.hands) if seat != p.seat for card in hand]


def over(card, cards):
    return sum(c.suit is card.suit and c.rank.order > card.rank.order for c in cards)


def under(card, cards):
    return sum(c.suit is card.suit and c.rank.order < card.rank.order for c in cards)


def wins(p, card):
    return card.suit is trick(p)[0].suit and not over(card, trick(p))


def void(p):
    return trick(p) and not count(p.hand, trick(p)[0].suit)


def last(p):
    return len(trick(p)) == len(p.hands) - 1


def penalty(p, cards):
    return count(cards, Suit.HEARTS) * p.rules.heart_points + ("QS" in cards) * p.rules.queen_points


def points(p, cards):
    return penalty(p, cards) - 10 * ("JD" in cards and p.rules.jack_of_diamonds)


def scorers(p):
    return [seat for seat, won in enumerate(p.state.piles["won"]) if penalty(p, won)]


def left(p, suit, move):
    return count([card for card in p.hand if card not in move.cards], suit)


def goes(p, card):
    return card in p.good.cards and card not in p.bad.cards


def stays(p, card):
    return card in p.bad.cards and card not in p.good.cards


def both(p, card, other):
    return goes(p, card) and stays(p, other)


def lacks(p, who, suit):
    return who != p.seat and not count(p.hands[who], suit)


def low_spades(cards):
    return sum(card.suit == "S" and card.rank.order < 12 for card in cards)


def higher(card, other):
    return card.rank.order > other.rank.order


CHECKERS = {
    # Hints
    "lead the <card>": lambda p, c: not trick(p) and p.card == c,
    "play the <card>": lambda p, c: trick(p) and p.card == c,
    "pass <cards>": lambda p, cards: found("card", cards) == list(p.good.cards),
    "you have too few low spades to hide the high ones behind": lambda p: (
        low_spades(p.hand) < 5 and {"QS", "KS", "AS"} & {*p.good.cards}
    ),
    "that empties a suit, so you can discard when it is led": lambda p: any(
        not left(p, c.suit, p.good) for c in p.good.cards
    ),
    "they are the likeliest to win tricks that you do not want": lambda p: all(
        not over(c, set(p.hand) - {*p.good.cards}) for c in p.good.cards if c.suit in "CH"
    ),
    "it is the only card you may play": lambda p: len(p.legal) == 1,
    "you alone have points, and most of them, so play for the moon": lambda p: (
        scorers(p) == [p.seat] and 2 * penalty(p, p.state.piles["won"][p.seat]) > penalty(p, p.pack)
    ),
    "it may force out the queen of spades, and it cannot catch her": lambda p: (
        "QS" in out(p) and low_spades([p.card])
    ),
    "every <suit> still out is higher, so anyone who follows must beat it": lambda p, s: (
        over(p.card, out(p)) == count(out(p), s) > 0
    ),
    "it is the lowest <suit> you may lead, and a higher one is still out": lambda p, s: (
        p.card.suit is s
        and over(p.card, out(p))
        and not under(p.card, [m.cards[0] for m in p.legal])
    ),
    "nothing still out can beat it, but you have no safe lead": lambda p: not over(p.card, out(p)),
    "no higher diamond is still out, so (?:it|the jack) wins you its bonus": lambda p: (
        points(p, [p.card]) < 0 and not over(p.card, out(p))
    ),
    "a higher spade is winning, so someone else takes her": lambda p: (
        p.card == "QS" and not wins(p, p.card)
    ),
    "it stays under the winning card, so it cannot take the trick": lambda p: not wins(p, p.card),
    "points are barred from the first trick, so shed a high card": lambda p: (
        not p.rules.first_trick_points and not any(p.state.piles["won"])
    ),
    "you play last and the trick has no points, so shed a high card": lambda p: (
        last(p) and not penalty(p, trick(p))
    ),
    "most <suit> are still out, so this is a fair time to shed a high one": lambda p, s: (
        p.card.suit is s and count(out(p), s) > 6
    ),
    "no card you can spare stays under, so shed a high one": lambda p: all(
        wins(p, m.cards[0]) for m in p.legal if m not in ("QS", "JD")
    ),
    "no card you can spare stays under, but a later player may go higher": lambda p: (
        wins(p, p.card) and not last(p) and over(p.card, out(p))
    ),
    "that is your best chance of taking the jack of diamonds": lambda p: (
        "JD" in (*trick(p), p.card) and wins(p, p.card)
    ),
    "one player has every point so far, (?:and this may "
    "stop the moon|so keep your hearts and high cards)": lambda p: len(scorers(p)) == 1,
    "you cannot follow suit, so give her to someone else": lambda p: void(p) and p.card == "QS",
    "you cannot follow suit, and if kept it could catch the queen": lambda p: (
        void(p) and p.card in ("KS", "AS") and "QS" in out(p)
    ),
    "you cannot follow suit, so someone else takes it": lambda p: void(p) and p.card.suit == "H",
    "you cannot follow suit, so shed the highest <suit> you can spare": lambda p, s: (
        void(p)
        and p.card.suit is s
        and not over(p.card, [m.cards[0] for m in p.legal if m != "JD"])
    ),
    "avoid <suit>: <who> has none": lambda p, s, w: (
        lacks(p, w, s) and p.card.suit is not s and count(p.hand, s)
    ),
    # What has been revealed
    "<who> has no <suit>, and so can discard on them": lambda p, w, s: (
        lacks(p, w, s) and p.other.suit is s
    ),
    "<who> has no <suits>": lambda p, w, suits: (
        {lacks(p, w, s) for s in found("suit", suits)} == {True}
    ),
    "<who> has <cards>, which you passed": lambda p, w, cards: (
        {c in p.hands[w] and c in p.notes.passes[p.seat].cards for c in found("card", cards)}
        == {True}
    ),
    "the queen of spades has been played": lambda p: "QS" not in out(p) + p.hand,
    "the queen of spades has not been played": lambda p: "QS" in out(p),
    # Contrasts
    "the jack of diamonds takes off 10 points, so it is worth keeping": lambda p: (
        p.rules.jack_of_diamonds and stays(p, "JD")
    ),
    "the queen of spades costs <n> points?, and is hard to lose without low spades": lambda p, n: (
        goes(p, "QS") and p.rules.queen_points == n
    ),
    "the <card> can catch the queen, so it is safer out of your hand": lambda p, c: (
        goes(p, c) and c in ("KS", "AS")
    ),
    "passing all your <suit> lets you discard when they are led": lambda p, s: (
        left(p, s, p.good) == 0 < left(p, s, p.bad)
    ),
    "the <card> cannot catch the queen, so it is a safe card to keep": lambda p, c: (
        stays(p, c) and low_spades([c])
    ),
    "with <n> lower spades to play first, the <card> can stay": lambda p, n, c: (
        stays(p, c) and low_spades(set(p.hand) - {*p.good.cards}) == n
    ),
    "the <card> is higher than the <card>, so it is more dangerous to keep": lambda p, c, d: (
        both(p, c, d) and higher(c, d)
    ),
    "without the <card> you have <n> <suit> left, so you can discard sooner": lambda p, c, n, s: (
        goes(p, c) and c.suit is s and left(p, s, p.good) == n
    ),
    "you alone have points, and the <card> keeps the lead for a moon": lambda p, c: (
        scorers(p) == [p.seat] and goes(p, c) and not over(c, out(p))
    ),
    "leading the queen of spades risks taking her yourself": lambda p: (
        stays(p, "QS") and not trick(p)
    ),
    "the queen of spades is still out, and the <card> could catch her": lambda p, c: (
        "QS" in out(p) and c in ("KS", "AS") and c == (p.card if trick(p) else p.other)
    ),
    "anyone who follows suit must beat the <card>, but not the <card>": lambda p, c, d: (
        both(p, c, d) and not under(c, out(p)) and (under(d, out(p)) or not over(d, out(p)))
    ),
    "nothing still out beats the <card>, while the <card> can lose": lambda p, d, c: (
        both(p, c, d) and over(c, out(p)) and not over(d, out(p))
    ),
    "the <card> may force out the queen, and cannot catch her": lambda p, c: (
        goes(p, c) and low_spades([c]) and "QS" in out(p)
    ),
    "fewer cards still out can go under the "
    "<card> than the <card>: <n> to <n>": lambda p, c, d, n, m: (
        both(p, c, d) and under(c, out(p)) == n < m == under(d, out(p))
    ),
    "using the <card> now keeps the <card>, which loses a trick more easily": lambda p, c, d: (
        both(p, c, d) and (under(d, out(p)) < under(c, out(p)) or over(d, [c]))
    ),
    "that keeps the <card>, in case you need to win a later trick": lambda p, d: (
        stays(p, d) and (over(p.card, [d]) or over(d, out(p)) < over(p.card, out(p)))
    ),
    "the <card> is winning, so someone else takes the queen": lambda p, c: (
        c in trick(p) and wins(p, c) and goes(p, "QS") and over(p.card, [c])
    ),
    "the queen of spades would be winning the trick, so you could take her yourself": lambda p: (
        stays(p, "QS") and wins(p, p.other)
    ),
    "the <card> has the better chance of winning the jack’s bonus": lambda p, c: (
        goes(p, c) and wins(p, c) and "JD" in (c, *trick(p)) and higher(c, p.other)
    ),
    "the <card> stays under, while the <card> may take the trick": lambda p, c, d: (
        both(p, c, d) and wins(p, d) and not wins(p, c)
    ),
    "the <card> stays under, while the <card> takes the trick": lambda p, c, d: (
        both(p, c, d) and last(p) and wins(p, d) and not wins(p, c)
    ),
    "the <card> stays under, while the <card> "
    "<verb> the trick and its <n> points?": lambda p, c, d, verb, n: (
        both(p, c, d)
        and last(p) == (verb == "takes")
        and wins(p, d)
        and not wins(p, c)
        and points(p, trick(p)) == n
    ),
    "<who> has every point so far, so taking this trick <aim>": lambda p, w, aim: (
        scorers(p) == [w]
        and wins(p, p.card)
        and aim == ("keeps a moon alive" if w == p.seat else "would stop a moon")
    ),
    "<who> has every point so far, and the <card> <aim>": lambda p, w, c, aim: (
        scorers(p) == [w]
        and stays(p, c)
        and penalty(p, [c])
        and aim == ("would end your moon" if w == p.seat else "could help a moon")
    ),
    "the trick has no points so far, so it is a chance to shed the <card>": lambda p, c: (
        goes(p, c) and not penalty(p, [c, *trick(p)])
    ),
    "both cards lose this trick, so shed the <card> and keep the lower one": lambda p, c: (
        goes(p, c) and higher(c, p.other) and not wins(p, c)
    ),
    "both cards take this trick, so shed the <card> and keep the lower one": lambda p, c: (
        goes(p, c) and higher(c, p.other) and last(p) and wins(p, p.other)
    ),
    "a later player can beat the <card> more easily than the <card>": lambda p, c, d: (
        both(p, c, d) and not last(p) and over(c, out(p)) > over(d, out(p))
    ),
    "the <card> gives <n> points? to someone else": lambda p, c, n: (
        goes(p, c) and void(p) and points(p, [c]) == n
    ),
}
