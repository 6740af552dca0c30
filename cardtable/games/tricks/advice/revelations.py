"""What the play has shown of the other hands, in words."""

from collections.abc import Iterator

from cardtable.cards import Suit
from cardtable.engine.presentation import Names, Revealed
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import QUEEN, TricksOptions
from cardtable.games.tricks.options.choices import Trumps
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.contract import bags_in
from cardtable.games.tricks.text.contract_text import count_bags
from cardtable.text import Message, one_of


def lacking(known: Round, seat: int, suit: Suit) -> list[int]:
    """The other seats that have been seen to lack a suit."""
    return [other for other, lacked in known.notes.voids if lacked is suit and other != seat]


def in_play(options: TricksOptions, known: Round, seat: int, names: Names) -> Iterator[Revealed]:
    notes, dealer = known.notes, known.dealer
    gone = {card for pile in (*known.piles[WON], *known.piles[TRICK]) for card in pile}
    for other in range(len(known.hands)):
        if suits := [suit for suit in Suit if other in lacking(known, seat, suit)]:
            words = Message("{Who:has} no {suits}.", who=names[other], suits=one_of(suits))
            yield Revealed(other, words)
    for given in notes.passes:
        if given.seat == seat and (held := [card for card in given.cards if card not in gone]):
            who = names[given.receiver]
            words = Message("{Who:has} {cards:the}, which you passed.", who=who, cards=held)
            yield Revealed(given.receiver, words)
    if options.avoiding and options.queen_points and QUEEN not in known.hands[seat]:
        if QUEEN in gone:
            yield Revealed(None, Message("The queen of spades has been played."))
        else:
            yield Revealed(None, Message("The queen of spades has not been played."))
    turned = None if play.stays_in_deck(options, known) else notes.turned
    if turned and turned not in gone and seat != dealer:
        if options.trumps is Trumps.LAST_CARD:
            words = Message("{Who} showed {card:the}.", who=names[dealer], card=turned)
        else:
            words = Message("{Who} picked up {card:the}.", who=names[dealer], card=turned)
        yield Revealed(dealer, words)
    if notes.trump:
        count = len(gone & play.order(options, known).cards[notes.trump])
        words = Message(
            "{count} trump has been played.", "{count} trumps have been played.", count=count
        )
        yield Revealed(None, words)
    if options.bag_penalty:
        bags = count_bags(bags_in(known.totals[seat]))
        yield Revealed(None, Message("You came into this round with {bags}.", bags=bags))
