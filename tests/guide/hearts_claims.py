from cardtable.cards import Card, Suit
from tests.guide.checker import count, listed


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
    return (
        count(cards, Suit.HEARTS) * p.options.heart_points
        + ("QS" in cards) * p.options.queen_points
    )


def points_of(p, cards):
    return penalty(p, cards) - 10 * ("JD" in cards and p.options.jack_of_diamonds)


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


def figure(points):
    return points.values["count"]


def cashes_jack(p):
    return points_of(p, [p.card]) < 0 and not over(p.card, out(p))


def ducks(p, good, bad):
    return both(p, good, bad) and wins(p, bad) and not wins(p, good)


def shortens(p, card, suit, count):
    return goes(p, card) and card.suit is suit and left(p, suit, p.good) == count


def offered(p):
    return [move.cards[0] for move in p.legal]


def gives(p, points):
    return not wins(p, p.card) and points_of(p, [p.card]) == figure(points)


def leads(p, who):
    totals = [
        n + points_of(p, won) for n, won in zip(p.state.totals, p.state.piles["won"], strict=True)
    ]
    return who != p.seat and totals[who] == min(totals)


CLAIMS = {
    # Hints
    "Lead {card:the}": lambda p, card: not trick(p) and p.card == card,
    "play {cards:the}": lambda p, cards: trick(p) and (p.card,) == cards,
    "pass {cards:the}": lambda p, cards: cards == p.good.cards,
    "With so few low spades, you could be forced to win with the queen.": lambda p: (
        low_spades(p.hand) < 5 and "QS" in p.good.cards
    ),
    "With so few low spades, a high one could win you the queen.": lambda p: (
        low_spades(p.hand) < 5 and {"KS", "AS"} & {*p.good.cards}
    ),
    "With no {suit}, you can throw away bad cards when they are led.": lambda p, suit: (
        count(p.hand, suit) and not left(p, suit, p.good)
    ),
    "High cards win tricks, and tricks bring points.": lambda p: (
        sum(card.rank.order > 8 for card in p.good.cards) > 1
    ),
    "The sooner you run out of {suit}, the sooner you can throw away bad cards.": lambda p, suit: (
        count(p.good.cards, suit) and (p.good.cards[1:] or count(p.hand, suit) < len(p.hand))
    ),
    "It is the only card you may play.": lambda p: len(p.legal) == 1,
    "All the points have been taken, so any card will do.": lambda p: (
        not any(points_of(p, [card]) for card in (*out(p), *p.hand, *trick(p)))
    ),
    "{Who:is} winning the match, and this trick so far: give them {points}.": (
        lambda p, who, points: leads(p, who) and gives(p, points)
    ),
    "No higher diamond is left, so the jack wins you its bonus.": cashes_jack,
    "Nobody else has points this round, so play high and try to shoot the moon.": lambda p: (
        set(scorers(p)) <= {p.seat} and not over(p.card, offered(p))
    ),
    "Leading low spades forces out the queen, and cannot win her.": lambda p: (
        "QS" in out(p) and low_spades([p.card])
    ),
    "The others have only higher {suit}, so whoever follows suit must beat it.": (
        lambda p, suit: over(p.card, out(p)) == count(out(p), suit) > 0
    ),
    "Every card you may lead would win, so you have no safe lead.": lambda p: (
        not any(over(card, out(p)) for card in offered(p))
    ),
    "It is your last {suit:singular}, so you can throw away bad cards when {suit} are led.": (
        lambda p, suit: p.card.suit is suit and count(p.hand, suit) == 1
    ),
    "Everyone probably still has {suit}, so it is a good time to get rid of a high one.": (
        lambda p, suit: p.card.suit is suit and count(out(p), suit) > 6
    ),
    "It is low enough that someone else will probably take the trick.": lambda p: (
        over(p.card, out(p)) >= max(1, under(p.card, out(p)))
    ),
    "It would win a trick sooner or later, so get it over with.": lambda p: (
        not over(p.card, out(p))
    ),
    "A higher {suit:singular} is still out, so you may lose the lead.": lambda p, suit: (
        p.card.suit is suit and over(p.card, out(p))
    ),
    "It may take points now, but that can save you from more later.": lambda p: (
        wins(p, p.card) and penalty(p, [*trick(p), p.card])
    ),
    "You cannot follow suit, so it cannot take the trick.": void,
    "None of your leads is safe, but this one can still be beaten.": lambda p: (
        over(p.card, out(p)) and all(under(c, out(p)) or not over(c, out(p)) for c in offered(p))
    ),
    "That keeps {card:the}, which loses a trick more easily.": lambda p, card: (
        card in p.hand and over(card, out(p)) > over(p.card, out(p))
    ),
    "A higher spade is winning, so someone else takes the queen.": lambda p: (
        p.card == "QS" and not wins(p, p.card)
    ),
    "It cannot win, so someone else takes the trick’s {points}.": lambda p, points: (
        not wins(p, p.card) and points_of(p, trick(p)) == figure(points)
    ),
    "{Who:has} no {suit} and may throw points on this trick, so stay under.": (
        lambda p, who, suit: (
            lacks(p, who, suit) and len(p.hands[who]) == len(p.hand) and not wins(p, p.card)
        )
    ),
    "The queen of spades could still fall on this trick, so stay under.": lambda p: (
        "QS" in out(p) and not last(p) and not wins(p, p.card)
    ),
    "It is your highest card that still loses the trick.": lambda p: (
        not wins(p, p.card) and all(wins(p, c) for c in offered(p) if higher(c, p.card))
    ),
    "It loses the trick, and keeps a higher card for when you need to win.": lambda p: (
        not wins(p, p.card) and over(p.card, p.hand)
    ),
    "It could win you the jack of diamonds, which takes points off.": lambda p: (
        points_of(p, [Card("JD")]) and "JD" in (*trick(p), p.card) and wins(p, p.card)
    ),
    "{Who:has} every point so far. Taking this trick stops them shooting the moon.": (
        lambda p, who: scorers(p) == [who] != [p.seat] and wins(p, p.card) and penalty(p, trick(p))
    ),
    "The first trick is safe from points, so get rid of a high card.": lambda p: (
        not p.options.first_trick_points and not any(p.state.piles["won"])
    ),
    "You play last and the trick has no points, so get rid of a high card.": lambda p: (
        last(p) and not penalty(p, [*trick(p), p.card])
    ),
    "The queen would be winning this trick, so keep her back.": lambda p: (
        "QS" in p.hand and p.card != "QS" and wins(p, Card("QS"))
    ),
    "All your choices are winning so far, but a later player may beat this.": lambda p: (
        all(wins(p, card) for card in offered(p)) and not last(p) and over(p.card, out(p))
    ),
    "All your choices beat the cards played so far, so get rid of your highest.": lambda p: (
        all(wins(p, card) for card in offered(p)) and not over(p.card, offered(p))
    ),
    "The trick has no points so far, so winning it should cost little.": lambda p: (
        wins(p, p.card) and not penalty(p, [*trick(p), p.card])
    ),
    "You cannot follow suit, so this gives {points} to whoever takes the trick.": (
        lambda p, points: void(p) and gives(p, points)
    ),
    "To shoot the moon you need every point, so give none away.": lambda p: (
        set(scorers(p)) <= {p.seat} and not penalty(p, [p.card])
    ),
    "{Who:has} every point so far and may shoot the moon, so give no more.": (
        lambda p, who: scorers(p) == [who] != [p.seat] and not penalty(p, [p.card])
    ),
    "If you kept it, it could win you the queen of spades.": lambda p: (
        p.card in ("KS", "AS") and "QS" in out(p)
    ),
    "You cannot follow suit, so throw away a card that could win a trick.": lambda p: (
        void(p) and under(p.card, out(p)) > over(p.card, out(p))
    ),
    "Keeping your high cards gives you a chance to shoot the moon.": lambda p: (
        p.options.moon != "off" and all(card.rank.order < 9 for card in p.good.cards)
    ),
    # What has been revealed
    "{Who:has} no {suits}.": lambda p, who, suits: (
        {lacks(p, who, suit) for suit in listed(suits)} == {True}
    ),
    "{Who:has} {cards:the}, which you passed.": lambda p, who, cards: (
        {c in p.hands[who] and c in p.notes.passes[p.seat].cards for c in cards} == {True}
    ),
    "The queen of spades has been played.": lambda p: "QS" not in out(p) + p.hand,
    "The queen of spades has not been played.": lambda p: "QS" in out(p),
    # Contrasts
    "{Who:has} no {suit}, and so can discard on them.": lambda p, who, suit: (
        lacks(p, who, suit) and p.other.suit is suit
    ),
    "No higher diamond is still out, so the jack wins you its bonus.": cashes_jack,
    "The jack of diamonds takes off {points}, so it is worth keeping.": lambda p, points: (
        points_of(p, [Card("JD")]) == -figure(points) < 0 and stays(p, "JD")
    ),
    "The queen of spades costs {points}, and is hard to lose without low spades.": (
        lambda p, points: goes(p, "QS") and p.options.queen_points == figure(points)
    ),
    "{Card:the} can catch the queen, so it is safer out of your hand.": lambda p, card: (
        goes(p, card) and card in ("KS", "AS")
    ),
    "Passing all your {suit} lets you discard when they are led.": lambda p, suit: (
        left(p, suit, p.good) == 0 < left(p, suit, p.bad)
    ),
    "{Card:the} cannot catch the queen, so it is a safe card to keep.": lambda p, card: (
        stays(p, card) and low_spades([card])
    ),
    "With {count} lower spade to play first, {card:the} can stay.": lambda p, count, card: (
        stays(p, card) and low_spades(set(p.hand) - {*p.good.cards}) == count
    ),
    "{Good:the} is higher than {bad:the}, so it is more dangerous to keep.": lambda p, good, bad: (
        both(p, good, bad) and higher(good, bad)
    ),
    "Without {card:the} you have no {suit} left, so you can discard sooner.": (
        lambda p, card, suit: shortens(p, card, suit, 0)
    ),
    "Without {card:the} you have {count} {suit:singular} left, so you can discard sooner.": (
        shortens
    ),
    "You alone have points, and {good:the} keeps the lead for a moon.": lambda p, good: (
        scorers(p) == [p.seat] and goes(p, good) and not over(good, out(p))
    ),
    "Leading the queen of spades risks taking her yourself.": lambda p: (
        stays(p, "QS") and not trick(p)
    ),
    "The queen of spades is still out, and {card:the} could catch her.": lambda p, card: (
        "QS" in out(p) and card in ("KS", "AS") and card == (p.card if trick(p) else p.other)
    ),
    "Anyone who follows suit must beat {good:the}, but not {bad:the}.": lambda p, good, bad: (
        both(p, good, bad)
        and not under(good, out(p))
        and (under(bad, out(p)) or not over(bad, out(p)))
    ),
    "Nothing still out beats {bad:the}, while {good:the} can lose.": lambda p, good, bad: (
        both(p, good, bad) and over(good, out(p)) and not over(bad, out(p))
    ),
    "{Good:the} may force out the queen, and cannot catch her.": lambda p, good: (
        goes(p, good) and low_spades([good]) and "QS" in out(p)
    ),
    "{Good:the} is less likely than {bad:the} to win the trick.": lambda p, good, bad: (
        both(p, good, bad) and under(good, out(p)) < under(bad, out(p))
    ),
    "Using {good:the} now keeps {bad:the}, which loses a trick more easily.": lambda p, good, bad: (
        both(p, good, bad) and (under(bad, out(p)) < under(good, out(p)) or over(bad, [good]))
    ),
    "That keeps {bad:the}, in case you need to win a later trick.": lambda p, bad: (
        stays(p, bad) and (over(p.card, [bad]) or over(bad, out(p)) < over(p.card, out(p)))
    ),
    "{Top:the} is winning, so someone else takes the queen.": lambda p, top: (
        top in trick(p) and wins(p, top) and goes(p, "QS") and over(p.card, [top])
    ),
    "The queen of spades would be winning the trick, so you could take her yourself.": lambda p: (
        stays(p, "QS") and wins(p, p.other)
    ),
    "{Good:the} has the better chance of winning the jack’s bonus.": lambda p, good: (
        goes(p, good) and wins(p, good) and "JD" in (good, *trick(p)) and higher(good, p.other)
    ),
    "{Good:the} stays under, while {bad:the} may take {prize}.": lambda p, good, bad: (
        ducks(p, good, bad) and not last(p)
    ),
    "{Good:the} stays under, while {bad:the} takes {prize}.": lambda p, good, bad: (
        ducks(p, good, bad) and last(p)
    ),
    "the trick and its {points}": lambda p, points: points_of(p, trick(p)) == figure(points),
    "You have every point so far, so taking this trick keeps a moon alive.": lambda p: (
        scorers(p) == [p.seat] and wins(p, p.card)
    ),
    "{Who:has} every point so far, so taking this trick would stop a moon.": lambda p, who: (
        scorers(p) == [who] != [p.seat] and wins(p, p.card)
    ),
    "You have every point so far, and {bad:the} would end your moon.": lambda p, bad: (
        scorers(p) == [p.seat] and stays(p, bad) and penalty(p, [bad])
    ),
    "{Who:has} every point so far, and {bad:the} could help a moon.": lambda p, who, bad: (
        scorers(p) == [who] != [p.seat] and stays(p, bad) and penalty(p, [bad])
    ),
    "The trick has no points so far, so it is a chance to shed {good:the}.": lambda p, good: (
        goes(p, good) and not penalty(p, [good, *trick(p)])
    ),
    "Both cards lose this trick, so shed {good:the} and keep the lower one.": lambda p, good: (
        goes(p, good) and higher(good, p.other) and not wins(p, good)
    ),
    "Both cards take this trick, so shed {good:the} and keep the lower one.": lambda p, good: (
        goes(p, good) and higher(good, p.other) and last(p) and wins(p, p.other)
    ),
    "A later player can beat {good:the} more easily than {bad:the}.": lambda p, good, bad: (
        both(p, good, bad) and not last(p) and over(good, out(p)) > over(bad, out(p))
    ),
    "{Good:the} gives {points} to someone else.": lambda p, good, points: (
        goes(p, good) and void(p) and points_of(p, [good]) == figure(points)
    ),
}
