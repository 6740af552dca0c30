"""The rules page of poker."""

from cardtable.cards import parse_cards
from cardtable.engine.presentation import Passage
from cardtable.games.poker.names import KINDS
from cardtable.games.poker.ranking import Kind
from cardtable.games.poker.rules import PokerRules
from cardtable.text import Message, Words, sentences

_LADDER = (
    (
        Kind.STRAIGHT_FLUSH,
        Message("Five in order, in one suit. Nothing beats it."),
        "9H 8H 7H 6H 5H",
    ),
    (Kind.FOUR, Message("Four of one rank."), "JS JH JC JD 4C"),
    (Kind.FULL_HOUSE, Message("Three of one rank and two of another."), "QS QH QD 7C 7H"),
    (Kind.FLUSH, Message("Five of one suit."), "KC 10C 8C 5C 2C"),
    (Kind.STRAIGHT, Message("Five in order. Ace, 2, 3, 4, 5 is the lowest."), "10S 9D 8C 7H 6S"),
    (Kind.THREE, Message("Three of one rank."), "8S 8H 8D KC 3H"),
    (Kind.TWO_PAIRS, Message("Two of one rank and two of another."), "KS KD 5H 5C 9D"),
    (Kind.PAIR, Message("Two of one rank."), "9S 9D AC 6H 3S"),
    (Kind.HIGH_CARD, Message("None of these. The highest card counts."), "AD JS 8H 6C 2D"),
)


def stakes(rules: PokerRules, number: int) -> Words:
    """After so many hands."""
    big, ante = rules.stakes(number)
    return sentences(
        Message("The blinds are {small:,} and {big:,}.", small=big // 2, big=big) if big else "",
        Message("The ante is {chips:,}.", chips=ante) if ante else "",
    )


def passages(rules: PokerRules) -> list[Passage]:
    options = rules.options
    best = Message("The best hand takes the pot, unless everyone but one player gives up first.")
    showdown = Message(
        "If two or more are still in, they show their cards. Equal hands share the pot, and an "
        "odd chip goes to the first after the button. Folded cards are never shown."
    )
    ranking = Message(
        "A higher kind of hand beats a lower, and they are listed below from the best down. "
        "Between two of a kind, compare the largest group first, then the next, then the single "
        "cards from the top. Aces are high, and no suit beats another."
    )
    start = Message(
        "Each player starts with {chips:,} chips, which are for play only.", chips=options.chips
    )
    return [
        Passage(Message("The aim"), sentences(_cards(rules), best)),
        _before_the_betting(rules),
        _betting(rules),
        _draw(rules) if options.draws else _shared_cards(),
        Passage(Message("The showdown"), showdown),
        Passage(Message("What beats what"), ranking),
        *(Passage(KINDS[kind], text, parse_cards(cards)) for kind, text, cards in _LADDER),
        Passage(Message("Winning"), sentences(start, rules.goal.sentence)),
    ]


def _cards(rules: PokerRules) -> Words:
    if rules.options.draws:
        return Message("You have five cards that only you see, and one chance to change some.")
    return Message(
        "You have two cards that only you see, and five shared cards, called the board, are "
        "turned up for everyone. The best five of your seven are your hand."
    )


def _before_the_betting(rules: PokerRules) -> Passage:
    options = rules.options
    button = Message("The disc marked D is the dealer’s button, and moves on after each hand.")
    blinds = Message(
        "The two players after the button bet the blinds, and the next player acts first. With "
        "two players, the button bets the small blind. The big blind may still raise."
    )
    ante = Message("Everybody puts the ante in the pot before the betting.")
    rise = Message("The stakes double every {n} hands.", n=options.rise)
    items = ((ante, options.ante), (blinds, options.big_blind), (rise, options.rise))
    text = sentences(button, stakes(rules, 0))
    return Passage(Message("The stakes"), text, items=tuple(item for item, used in items if used))


def _betting(rules: PokerRules) -> Passage:
    text = Message(
        "Act in turn, clockwise. A round ends when everyone still in has acted and their bets "
        "are equal."
    )
    raising = Message(
        "Bet, or raise: bet at least {chips:,}, and raise by at least the last bet or raise.",
        chips=rules.options.big_blind or 2 * rules.options.ante,
    )
    limit = Message("The most is the size of the pot, once you have called.")
    items = (
        Message("Check: bet nothing, if there is no bet for you to match."),
        Message("Call: match the highest bet."),
        sentences(raising, limit if rules.options.limit == "pot" else ""),
        Message("Fold: give up this hand, instead of calling."),
        Message(
            "All in: bet all that you have. You stay in to the end, but can win from each player "
            "only as much as you put in. The rest goes to a side pot by itself."
        ),
        Message("An all-in for less than a full raise lets nobody who has acted raise again."),
    )
    return Passage(Message("Betting"), text, items=items)


def _shared_cards() -> Passage:
    text = Message(
        "After the first round of betting, three cards are turned up: the flop. Then comes one, "
        "the turn, and then the last, the river. Each is followed by a round of betting, which "
        "starts after the button."
    )
    return Passage(Message("The shared cards"), text, parse_cards("10D JC QH 4S 9C"))


def _draw(rules: PokerRules) -> Passage:
    text = Message(
        "After the first round of betting, each player in turn changes up to {n:words} cards for "
        "new ones, or keeps all five. A second round of betting starts after the button.",
        n=rules.options.change,
    )
    return Passage(Message("The draw"), text)
