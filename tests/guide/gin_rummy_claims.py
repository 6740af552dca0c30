from itertools import combinations

from cardtable.cards import DECK
from tests.games.gin_rummy.brute_force import HEIGHT, is_meld, searched
from tests.guide.checker import listed


def pile(p):
    return p.state.piles["discards"][0]


def without(cards, card):
    return [each for each in cards if each != card]


def left(p, card):
    return searched(without(p.hand, card))


def least(p):
    return min(left(p, move.cards[0]) for move in p.legal)


def after_taking(p):
    return min(searched([*without(p.hand, card), pile(p)[-1]]) for card in p.hand)


def is_loose(cards, card):
    """Whether one of the best arrangements leaves it out."""
    return searched(without(cards, card)) + min(10, HEIGHT[card]) == searched(cards)


def melds_with(card, cards):
    kin = [c for c in without(cards, card) if c.suit is card.suit or c.rank is card.rank]
    return [pair for pair in combinations(kin, 2) if is_meld((card, *pair))]


def hidden(p):
    return [card for card in DECK if card not in p.hand and card not in pile(p)]


def no_draw_melds_it(p):
    """No card still in the deck melds it with another that is loose."""
    loose = [card for card in p.hand if not melds_with(card, p.hand)]
    pairs = melds_with(p.card, [*loose, *p.state.deck])
    return is_loose(p.hand, p.card) and not any(len(set(pair) & set(loose)) == 1 for pair in pairs)


def did(p, seat, *verbs):
    return {event.card for event in p.notes.history if event.seat == seat and event.verb in verbs}


def knocks(p, card):
    return p.good == f"knock {card}"


def can_knock(p):
    return any(move.verb == "knock" for move in p.legal)


def gin_cards(p):
    kept, taken = without(p.hand, p.card), did(p, 1 - p.seat, "take")
    unseen = [card for card in hidden(p) if card not in taken and melds_with(card, kept)]
    return [c for c in unseen if any(not searched([*without(kept, out), c]) for out in kept)]


def is_safe(p):
    return is_loose(p.hand, p.card) and not melds_with(p.card, hidden(p))


CLAIMS = {
    "pass": lambda p: p.good == "pass",
    "draw from the deck": lambda p: p.good == "draw",
    "take {card:the}": lambda p, card: p.good == "take" and card == pile(p)[-1],
    "discard {card:the}": lambda p, card: p.good == f"discard {card}",
    "discard {card:the} and knock": lambda p, card: knocks(p, card) and left(p, card),
    "discard {card:the} and go gin": lambda p, card: knocks(p, card) and not left(p, card),
    "You have both passed the upcard.": lambda p: p.legal == ["draw"] and len(p.notes.history) == 2,
    "Gin earns a bonus, and cannot be undercut.": lambda p: not left(p, p.card),
    "Your deadwood is only {n}, and waiting lets the other hand improve.": (
        lambda p, n: left(p, p.card) == n
    ),
    "The deck has all but run out, so this may be your last chance to score.": (
        lambda p: len(p.state.deck) <= 3
    ),
    "You could knock, but {count} unseen card would give you gin and its bonus.": (
        lambda p, count: can_knock(p) and count == len(gin_cards(p))
    ),
    "If you knock with {n} and the other player has no more, they score.": lambda p, n: any(
        move.verb == "knock" and left(p, move.cards[0]) == n > 0 for move in p.legal
    ),
    "{Card:the} saves only {n} of your deadwood, and a draw may do more.": (
        lambda p, card, n: card == pile(p)[-1] and searched(p.hand) - after_taking(p) == n > 0
    ),
    "It lets you knock.": lambda p: 0 < after_taking(p) <= p.options.limit(p.notes.first),
    "It lets you go gin.": lambda p: not after_taking(p),
    "It goes in a meld, and can bring your deadwood down from {now} to {after}.": (
        lambda p, now, after: (
            melds_with(pile(p)[-1], p.hand) and (searched(p.hand), after_taking(p)) == (now, after)
        )
    ),
    "It can bring your deadwood down from {now} to {after}.": (
        lambda p, now, after: searched(p.hand) == now > after_taking(p) == after
    ),
    "{Card:the} makes no set or run with your cards.": (
        lambda p, card: card == pile(p)[-1] and not melds_with(card, p.hand)
    ),
    "{Card:the} would only be deadwood.": (
        lambda p, card: card == pile(p)[-1] and is_loose([*p.hand, card], card)
    ),
    "Melding {card:the} would not lower your deadwood.": (
        lambda p, card: melds_with(card, p.hand) and after_taking(p) >= searched(p.hand)
    ),
    "Without it, your deadwood is {n}.": lambda p, n: left(p, p.card) == n,
    "It is your highest deadwood, and gives the other player no new meld.": (
        lambda p: is_safe(p) and left(p, p.card) == least(p)
    ),
    "It is only deadwood, and the other player cannot make a new meld with it.": is_safe,
    "It is your highest card outside a meld. Without it, your deadwood is {n}.": lambda p, n: (
        left(p, p.card) == least(p) == n
    ),
    "It is not in a meld. Without it, your deadwood is {n}.": (
        lambda p, n: is_loose(p.hand, p.card) and left(p, p.card) == n
    ),
    "It is your highest card outside a meld, and is not near a new one.": (
        lambda p: left(p, p.card) == least(p) and no_draw_melds_it(p)
    ),
    "It adds {n} to your deadwood, and is not close to making a new meld.": (
        lambda p, n: min(10, HEIGHT[p.card]) == n and no_draw_melds_it(p)
    ),
    "Discarding {card:the} breaks up a meld.": (
        lambda p, card: card != p.card and not is_loose(p.hand, card)
    ),
    "{Card:the} melds with cards that {who} took.": (
        lambda p, card, who: melds_with(card, did(p, who, "take") & set(p.hands[who]))
    ),
    "Keeping {card:the} gives you a meld if {outs} comes.": lambda p, card, outs: all(
        out in hidden(p) and melds_with(out, without(p.hand, p.card)) for out in listed(outs)
    ),
    "Discarding {card:the} leaves deadwood {n}, and {other:the} leaves {more}.": (
        lambda p, card, n, other, more: left(p, card) == n < more == left(p, other)
    ),
    "{Card:the} is safer than {other:the}: {who} could meld it in fewer ways.": (
        lambda p, card, other: len(melds_with(card, hidden(p))) < len(melds_with(other, hidden(p)))
    ),
    "{Who} took {taken:the}, and so may want {card:the}.": lambda p, who, taken, card: (
        taken in did(p, who, "take") & set(p.hands[who])
        and any(taken in pair for pair in melds_with(card, hidden(p)))
    ),
    "{Who} did not want {unwanted:the}, so {card:the} is likely to be safe.": (
        lambda p, who, unwanted, card: (
            card == p.card
            and unwanted in did(p, who, "pass", "draw", "discard")
            and any(unwanted in pair for pair in melds_with(card, DECK))
        )
    ),
    "Keep {card:the}: low cards help you to knock.": (
        lambda p, card: card in p.hand and HEIGHT[card] <= 4 < HEIGHT[p.card]
    ),
    "{Who} took and kept {cards:the}.": lambda p, who, cards: (
        set(cards) == did(p, who, "take") & set(p.hands[who])
    ),
    "{Who} lately discarded or turned down {cards:the}.": lambda p, who, cards: (
        set(cards) <= did(p, who, "pass", "draw", "discard") - set(p.hands[who])
    ),
    "{count} card more can be drawn before the round is a draw.": (
        lambda p, count: len(p.state.deck) - 2 == count
    ),
}
