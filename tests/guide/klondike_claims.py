from cardtable.cards import DECK
from cardtable.engine.rules.zones import At


def height(card):
    return 1 if card.rank == "A" else card.rank.order


def home(p):
    return [card for pile in p.state.piles["foundations"] for card in pile]


def waste(p):
    return p.state.piles["waste"][0]


def next_up(p, card, also=()):
    return sum(c.suit is card.suit for c in (*home(p), *also)) == height(card) - 1


def builds(p, card, base):
    suits = {"same-suit": card.suit is base.suit, "any-suit": True}
    return height(card) == height(base) - 1 and suits.get(
        p.options.build, card.suit.red != base.suit.red
    )


def wanting(p, base):
    return [c for c in DECK if builds(p, c, base) and c not in home(p) and height(c) > 1]


def goes_up(move):
    return move.target.zone == "foundations"


def rest(p, move):
    """What is left of the column that a move takes from."""
    return p.state.pile(move.source)[: -len(move.cards)] if move.source.zone == "columns" else None


def buried(p, move):
    """How many cards lie face down, if the move turns one up."""
    left = len(rest(p, move) or ())
    return left if left == p.state.down.get(move.source) else 0


def frees(p, card):
    return rest(p, p.good)[-1] == card and not buried(p, p.good)


def lifts(p, card, zone):
    return p.good.cards == (card,) and p.good.source.zone == zone


def landing(p):
    """The card that the move builds on, in a list that is empty for a space."""
    return p.state.pile(p.good.target)[-1:] if p.good.target.zone == "columns" else None


def in_stock(p, card):
    return card in waste(p) + p.state.deck


def in_view(p, card):
    columns = enumerate(p.state.piles["columns"])
    return any(card in pile[p.state.down.get(At("columns", n), 0) :] for n, pile in columns)


def covers_a_hidden_card(p, card):
    return any(down and p.state.pile(at)[down] == card for at, down in p.state.down.items())


def has_a_place(p, card):
    ends = [column[-1:] for column in p.state.piles["columns"]]
    return next_up(p, card) or any(
        builds(p, card, end[0]) if end else p.options.fills_a_space(card) for end in ends
    )


def makes_a_place(p, card):
    left = rest(p, p.good)
    on_top = p.state.pile(p.good.source)[-2:-1] if left is None else left[-1:]
    return left == [] or any(builds(p, card, base) for base in (p.good.cards[-1], *on_top))


def unseen(p):
    return 0 if p.notes.redeals else len(p.state.deck)


CLAIMS = {
    # The move
    "Move {cards} to a foundation": lambda p: goes_up(p.good),
    "Move {cards} onto {base:the}": lambda p, base: landing(p) == [base],
    "Move {cards} into a space": lambda p: landing(p) == [],
    "{card:the}": lambda p, card: lifts(p, card, "columns"),
    "{card:the} from the waste": lambda p, card: lifts(p, card, "waste"),
    "{card:the} from its foundation": lambda p, card: lifts(p, card, "foundations"),
    "{card:the} and its run": lambda p, card: card == p.card and len(p.good.cards) > 1,
    "draw from the deck": lambda p: p.good == "draw" and p.state.deck,
    "turn the waste back": lambda p: p.good == "draw" and not p.state.deck,
    # Its reason
    "Every card can go up from here.": lambda p: not any(p.state.down.values()),
    "It has cards that you have not seen.": lambda p: p.good == "draw" and unseen(p),
    "Nothing can be built on an ace.": lambda p: height(p.card) == 1,
    "Only an ace goes on it, and aces go straight up.": lambda p: height(p.card) == 2,
    "Every card that goes on it is already up.": lambda p: not wanting(p, p.card),
    "{Card:the} will come up, and can be played.": lambda p, card: (
        in_stock(p, card) and has_a_place(p, card)
    ),
    "See the whole deck before you choose: the same cards come round again.": lambda p: (
        p.good == "draw" and unseen(p) and p.options.redeals is None
    ),
    "No move in sight improves the columns.": lambda p: p.good == "draw" and unseen(p),
    "With it gone, you can get at {card:the}.": lambda p, card: (
        p.card == waste(p)[-1] and in_stock(p, card) and (card in waste(p) or not unseen(p))
    ),
    "The aim is to turn up the card under {card:the}.": covers_a_hidden_card,
    "From there the game can be won.": lambda p: not (any(p.state.down.values()) or unseen(p)),
    "That empties a column.": lambda p: rest(p, p.good) == [],
    "It covers a face-down card.": lambda p: any(p.state.down.values()),
    "That turns up a face-down card.": lambda p: buried(p, p.good),
    "That frees {card:the}.": frees,
    "That frees {card:the} for a foundation.": lambda p, card: (
        frees(p, card) and next_up(p, card, p.good.cards * goes_up(p.good))
    ),
    "That brings a card from the waste into play.": lambda p: p.card == waste(p)[-1],
    "That is one more card home.": lambda p: goes_up(p.good),
    "Then {card:the} can follow it.": lambda p, card: (
        goes_up(p.good) and next_up(p, card, [p.card])
    ),
    "That makes a place for {card:the}.": makes_a_place,
    "That is a step towards playing {card:the} from the waste.": in_stock,
    "That is a step towards sending {card:the} up.": in_view,
    # What has been revealed
    "The columns hide {cards}.": lambda p, cards: (
        cards.values["count"] == sum(p.state.down.values())
    ),
    "The deck has {cards} that you have not seen.": lambda p, cards: (
        cards.values["count"] == unseen(p)
    ),
    "You have been through the deck: the next draw brings up {card:the}.": lambda p, card: (
        not unseen(p) and p.state.deck[-p.options.draw :][0] == card
    ),
    # Contrasts
    "Building on {card:the} keeps the space free.": lambda p, card: (
        landing(p) == [card] and not p.state.pile(p.bad.target)
    ),
    "Moving {card:the} digs where more cards lie face down: {more} to {fewer}.": (
        lambda p, card, more, fewer: (
            card == p.card and buried(p, p.good) == more > fewer == buried(p, p.bad)
        )
    ),
    "Moving {card:the} turns up a face-down card, and the other move does not.": lambda p, card: (
        card == p.card and buried(p, p.good) and not buried(p, p.bad)
    ),
    "Taking {card:the} down gives up a card that is already home.": lambda p, card: (
        card == p.other and card in home(p)
    ),
    "Moving {card:the} turns up no card and frees none for a foundation.": lambda p, card: (
        card == p.other
        and not buried(p, p.bad)
        and not any(next_up(p, end) for end in rest(p, p.bad)[-1:])
    ),
    "No card needs {card:the} to build on, so it is safe to send home.": lambda p, card: (
        card == p.card and goes_up(p.good) and not wanting(p, card)
    ),
    "Once {card:the} is home, no card can be built on it in a column.": lambda p, card: (
        card == p.other and goes_up(p.bad) and wanting(p, card)
    ),
    "The deck still has cards that you have not seen.": lambda p: p.good == "draw" and unseen(p),
    "Going on through the deck brings up a card that can be played.": lambda p: (
        p.good == "draw" and any(has_a_place(p, card) for card in waste(p) + p.state.deck)
    ),
    "Moving {card:the} empties a column.": lambda p, card: card == p.card and rest(p, p.good) == [],
    "Moving {card:the} frees {under:the} for a foundation.": lambda p, card, under: (
        card == p.card and frees(p, under) and next_up(p, under)
    ),
    "Sending {card:the} up puts one more card home.": lambda p, card: (
        card == p.card and goes_up(p.good) and not goes_up(p.bad)
    ),
    "Playing {card:the} takes it from the waste before a draw covers it.": lambda p, card: (
        card == p.card == waste(p)[-1]
    ),
}
