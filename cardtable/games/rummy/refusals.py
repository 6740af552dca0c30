"""The rule that a move breaks, and what to do instead."""

from cardtable.cards import Card, Rank
from cardtable.engine.kit import melds as kit
from cardtable.engine.kit.melds import Meld
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import NOT_YOUR_CARD
from cardtable.games.rummy.moves import named
from cardtable.games.rummy.notes import DISCARDS, Phase, Round, Verb
from cardtable.games.rummy.rules import RummyRules
from cardtable.refusal import Refusal
from cardtable.text import Message, one_of

_ACES_ARE_LOW = Refusal("Aces are low", "an ace goes below a 2, and not above a king")


def why_not(rules: RummyRules, known: Round, seat: int, move: Move) -> Refusal:
    notes, hand = known.notes, known.hands[seat]
    if notes.stage is Phase.PICK_UP:
        return _before_picking_up(rules, known, move)
    if move.verb in (Verb.DRAW, Verb.TAKE, Verb.PASS):
        return Refusal("You have already picked up", "discard a card to end your turn")
    if any(move.cards.count(card) > hand.count(card) for card in move.cards):
        return NOT_YOUR_CARD
    holding = rules.holding(known, seat)
    if move.verb == Verb.MELD and move.argument is None:
        return _no_meld(move.cards)
    if move.verb == Verb.ADD and move.target:
        if move.target.number not in range(len(holding.melds)):
            return Refusal("There is no such meld", "choose one that is on the table")
        if not holding.may_lay_off:
            return Refusal("You may not lay off yet", "lay a meld of your own first")
        if move.argument is None:
            return _no_fit(move.cards[0], holding.melds[move.target.number], holding.ace_high)
    if notes.owed and move.verb == Verb.DISCARD:
        return Refusal(
            "You took {card:the} to use at once", "meld it or lay it off first", card=notes.owed
        )
    if notes.owed:
        return Refusal(
            "That would leave you no way to use {card:the}", "lay that card first", card=notes.owed
        )
    return Refusal("You may not discard the card that you have just taken", "choose another")


def _before_picking_up(rules: RummyRules, known: Round, move: Move) -> Refusal:
    pile = known.pile(DISCARDS)
    instead = Message("draw from the deck") if known.deck else Message("end the round")
    if move.verb == Verb.DRAW:
        return Refusal("The deck has run out", "take a discard, or end the round")
    if move.verb == Verb.PASS:
        return Refusal("The deck has not run out", instead)
    if move.verb != Verb.TAKE:
        return Refusal("You must pick up first", "draw from the deck, or take a discard")
    if not pile:
        return Refusal("There is no discard to take", instead)
    if move.argument != 1 and not rules.options.spread:
        return Refusal("Only the top discard may be taken", "drag it to your own hand")
    if not 1 <= move.argument <= len(pile):
        return Refusal("There are not that many discards", "take from 1 to {n}", n=len(pile))
    if rules.going_round(known):
        return Refusal("The discards have only been going round", instead)
    return Refusal(
        "You would have to use {card:the} at once, and it makes no meld",
        "choose another, or {instead}",
        card=pile[-move.argument],
        instead=instead,
    )


def _no_meld(cards: tuple[Card, ...]) -> Refusal:
    plain = kit.naturals(cards)
    if len(cards) < kit.SHORTEST:
        return Refusal("A meld has at least three cards", "choose a set or a run")
    if len(cards) - len(plain) > 1:
        return Refusal("A new meld may have only one joker", "lay the other off afterwards")
    if len({card.rank for card in plain}) == 1:
        return Refusal("A set has no suit twice, and at most four cards", "leave one out")
    if len({card.suit for card in plain}) > 1:
        return Refusal("That is no meld", "a set is all of one rank, and a run all of one suit")
    if kit.orders(cards, ace_high=True):
        return _ACES_ARE_LOW
    if {Rank.KING, Rank.ACE, Rank.TWO} <= {card.rank for card in plain}:
        return Refusal("A run does not go round the corner", "an ace can only be at one end")
    return Refusal("That is no run", "its cards must follow in order, with no gap")


def _no_fit(card: Card, meld: Meld, ace_high: bool) -> Refusal:
    fitting = kit.additions(meld, ace_high)
    if card in fitting:
        return Refusal("That card does not fit that end", "leave the end out")
    if card.rank is Rank.ACE and card in kit.additions(meld, True):
        return _ACES_ARE_LOW
    if not fitting:
        return Refusal("{Meld} is complete", "choose another meld", meld=named(meld))
    return Refusal(
        "{Card:the} does not fit {meld}",
        "it takes {cards}",
        card=card,
        meld=named(meld),
        cards=one_of([Message("{card:the}", card=each) for each in kit.naturals(fitting)]),
    )
