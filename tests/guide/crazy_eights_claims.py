from tests.guide.claims import count


def plain(p, without=None):
    cards = [card for card in p.hand if card.rank is not p.rules.wild]
    if without in cards:
        cards.remove(without)
    return cards


def after(move):
    """The suit in force."""
    return move.answer.suit if move.answer else move.cards[0].suit


def follow(p, move):
    return count(plain(p, move.cards[0]), after(move))


def cost(p, card):
    faces = {"A": 1, "J": 10, "Q": 10, "K": 10}
    assert p.rules.scoring == "values"
    return 50 if card.rank is p.rules.wild else faces.get(card.rank) or int(card.rank)


def fitting(p, move):
    hidden = [c for n, hand in enumerate(p.hands) if n != p.seat for c in hand] + p.state.deck
    ranks = move.cards[0].rank, p.rules.wild
    return sum(card.suit is after(move) or card.rank in ranks for card in hidden)


def failed(p, who, deed, suit):
    kinds = [e.kind for e in p.notes.history if e.seat == who and e.in_force is suit]
    least = {"passed": 1, "drawn": 1, "drawn twice": 2}.get(deed) or int(deed.split()[1])
    seen = kinds.count("passed" if deed == "passed" else "drew") >= least
    return who != p.seat and seen and (not p.rules.must_play or count(p.hands[who], suit) <= 3)


def named(p, who, suit):
    return [e.suit for e in p.notes.history if e.seat == who and e.card][-1] is suit


def beside(p, step=1):
    return (p.seat + step * p.notes.direction) % len(p.hands)


def penalises(p, card):
    return p.rules.penalty != "off" and card.rank is p.rules.penalty_rank


def playable(p):
    return {card for move in p.legal for card in move.cards}


def one_left(p, who):
    return who != p.seat and len(p.hands[who]) == 1


def both(p, card, other):
    return (card, other) == (p.card, p.other)


CHECKERS = {
    # Hints
    "play the <card>": lambda p, c: p.good == c,
    "play the <card> and name <suit>": lambda p, c, s: p.good == f"{c}={s}",
    "draw a card": lambda p: p.good == "draw" and not p.notes.owed,
    "draw <n>": lambda p, n: p.good == "draw" and p.notes.owed == n,
    "pass": lambda p: p.good == "pass",
    "nothing in your hand can be played": lambda p: not playable(p),
    "nothing in your hand can be played, and you cannot draw": lambda p: p.legal == ["pass"],
    "the penalty must be paid": lambda p: p.notes.owed and p.legal == ["draw"],
    "you have no <rank> to pass the penalty on": lambda p, r: (
        r is p.rules.penalty_rank and not count(p.hand, r)
    ),
    "it is your last card, so you go out": lambda p: p.hand == [p.card],
    "it is the only card you can play": lambda p: playable(p) == {p.card},
    "it is wild, and only wild cards fit": lambda p: (
        {c.rank for c in playable(p)} == {p.rules.wild}
    ),
    "it passes the penalty on, now <n> cards": lambda p, n: (
        penalises(p, p.card) and n == p.notes.owed + 2
    ),
    "it sheds a card worth <n>": lambda p, n: cost(p, p.card) == n,
    "it sheds a card worth <n> before someone goes out": lambda p, n: (
        cost(p, p.card) == n and 1 in map(len, p.hands)
    ),
    "it saves <rank> for when you are stuck": lambda p, r: (
        p.card.rank is not r is p.rules.wild and count(p.hand, r)
    ),
    "it puts a penalty on the next player": lambda p: penalises(p, p.card),
    "it makes the next player miss a turn": lambda p: p.card.rank is p.rules.skip,
    "it follows suit while you can": lambda p: p.card.suit is p.notes.suit,
    "it keeps a pair together for changing suit later": lambda p: any(
        count(plain(p, p.card), c.rank) > 1 for c in plain(p, p.card)
    ),
    "it keeps <suit> in force, where you hold <n> more": lambda p, s, n: (
        p.notes.suit is s is after(p.good) and follow(p, p.good) == n > 0
    ),
    "it puts <suit> in force, where you hold <n> more": lambda p, s, n: (
        p.notes.suit is not s is after(p.good) and follow(p, p.good) == n > 0
    ),
    "it sheds your last <suit> while it fits": lambda p, s: (
        p.card.suit is s and count(plain(p), s) == 1
    ),
    "it is hard to follow: just <n> of the cards you cannot see would go on it": lambda p, n: (
        fitting(p, p.good) == n
    ),
    # What has been revealed
    "<who> has <deed> on <suit>": lambda p, w, d, s: failed(p, w, d, s) and after(p.good) is s,
    "<who> has <deed> on <suit>, and so may be short of them": failed,
    "<who> has <deed> on <suit>, and so can hold none": lambda p, w, d, s: (
        failed(p, w, d, s) and not count(p.hands[w], s)
    ),
    "<who> has <deed> on <suit>, and so can hold at most <n> <suit>": lambda p, w, d, s, n, t: (
        failed(p, w, d, s) and count(p.hands[w], t) <= n
    ),
    "<who> named <suit>, and may hold some": named,
    "<who> has only one card left": one_left,
    "discards that were shuffled into the deck count as unseen": lambda p: p.notes.reshuffles,
    # Contrasts
    "playing your last card wins the round": lambda p: p.hand == [p.card],
    "playing passes the penalty on, while drawing costs you <n> cards": lambda p, n: (
        penalises(p, p.card) and p.bad == "draw" and p.notes.owed == n
    ),
    "playing gets rid of a card, while drawing adds one": lambda p: (
        p.card and p.bad == "draw" and not p.notes.owed
    ),
    "playing gets rid of a card, while passing does not": lambda p: p.card and p.bad == "pass",
    "<rank> can be played on anything, so it is worth keeping for later": lambda p, r: (
        p.other.rank is r is p.rules.wild and not p.card
    ),
    "<rank> can be played on anything, so it "
    "is worth keeping while the <card> fits": lambda p, r, c: (
        p.other.rank is r is p.rules.wild and c == p.card and c.rank is not r
    ),
    "paying now keeps the <card> to answer a later penalty": lambda p, c: (
        p.notes.owed and c == p.other and penalises(p, c)
    ),
    "<who> has <deed> on <suit>, so it pays to leave <suit> in force": lambda p, w, d, s, t: (
        failed(p, w, d, s) and w == beside(p) and t is p.notes.suit is not after(p.bad)
    ),
    "drawing keeps the <card> for a later turn": lambda p, c: p.good == "draw" and c == p.other,
    "passing keeps the <card> for a later turn": lambda p, c: p.good == "pass" and c == p.other,
    "<who> has one card left, and the <card> would "
    "cost you <n> points to the <card>’s <n>": lambda p, w, c, n, d, m: (
        one_left(p, w) and both(p, c, d) and cost(p, c) == n > m == cost(p, d)
    ),
    "left in your hand, the <card> would "
    "cost <n> points to the <card>’s <n>": lambda p, c, n, d, m: (
        both(p, c, d) and cost(p, c) == n > m == cost(p, d)
    ),
    "the <card> makes <who> miss a turn": lambda p, c, w: (
        c == p.card and c.rank is p.rules.skip and w == beside(p)
    ),
    "the <card> makes <who> owe cards": lambda p, c, w: (
        c == p.card and penalises(p, c) and w == beside(p)
    ),
    "<who> has one card left, and with the <card> someone else plays next": lambda p, w, c: (
        one_left(p, w)
        and c == p.card
        and w != beside(p, {p.rules.reverse: -1, p.rules.skip: 2}.get(c.rank, 1))
    ),
    "<who> has <deed> on <suit>, so <suit> is the suit to (?:name|play)": lambda p, w, d, s, t: (
        failed(p, w, d, s) and s is t is after(p.good) is not after(p.bad)
    ),
    "<who> named <suit> and may hold more, so "
    "<suit> is the suit to (?:name|play)": lambda p, w, s, t: (
        named(p, w, s) and after(p.bad) is s is not t is after(p.good)
    ),
    "that leaves you <n> <suit> to follow with, "
    "where the other way leaves <n> <suit>": lambda p, n, s, m, t: (
        (s, t) == (after(p.good), after(p.bad)) and follow(p, p.good) == n > m == follow(p, p.bad)
    ),
    "keeping your <rank> together gives you a way to change suit later": lambda p, r: (
        p.other.rank is r and count(plain(p, p.card), r) > 1
    ),
    "the <card> can hold up the next player later, when it may matter more": lambda p, c: (
        c == p.other and (c.rank is p.rules.skip or penalises(p, c))
    ),
    "playing the <card> leaves you cards in <n> "
    "suits?, so you are less likely to be stuck": lambda p, c, n: (
        c == p.card
        and len({e.suit for e in plain(p, c)}) == n > len({e.suit for e in plain(p, p.other)})
    ),
    "fewer unseen cards go on the <card> than on the <card>: <n> to <n>": lambda p, c, d, n, m: (
        both(p, c, d) and fitting(p, p.good) == n < m == fitting(p, p.bad)
    ),
    "fewer unseen cards go on <suit> than on <suit>: <n> to <n>": lambda p, s, t, n, m: (
        (s, t) == (after(p.good), after(p.bad)) and fitting(p, p.good) == n < m == fitting(p, p.bad)
    ),
    "following suit keeps the <card> for when <suit> are in force": lambda p, c, s: (
        p.card.suit is p.notes.suit and c == p.other and c.suit is s
    ),
    "matching the rank uses the <card> while "
    "it fits, and keeps the <card> for later": lambda p, c, d: (
        both(p, c, d) and c.rank is p.state.piles["discards"][0][-1].rank
    ),
    "the <card> lets you choose the suit, and keeps the <card> for later": lambda p, c, d: (
        both(p, c, d) and "=" in p.good
    ),
}
