"""Why a move is not allowed, and what to do instead."""

from cardtable.cards import Card, by_suit
from cardtable.engine.moves import Gesture, Move
from cardtable.engine.spelling import one_of
from cardtable.games.tricks import passing, play
from cardtable.games.tricks.notes import TRICK, Round, Stage
from cardtable.games.tricks.options import Rules
from cardtable.refusal import Refusal

_CHOOSE = "choose three and press Pass"

NOT_A_MOVE = Refusal("That is not a move", "write a card, as in QS, or a pass, as in pass QS AH KH")
NOT_THERE = Refusal("Cards are played to the trick", "put one in the middle of the table")
ONE_AT_A_TIME = Refusal("A trick takes one card from each player", "play just one")
_PASS_FIRST = Refusal("Cards are passed before play begins", _CHOOSE)
_THREE = Refusal("A pass is three cards at once", _CHOOSE)


def why_not(rules: Rules, known: Round, seat: int, move: Move) -> Refusal:
    """`play.playable` alone decides what is allowed. This only finds the words."""
    if known.notes.stage is Stage.PASSING:
        if move.verb != passing.PASS:
            return _PASS_FIRST
        if len(move.cards) != passing.PASS_SIZE or len(set(move.cards)) < len(move.cards):
            return _THREE
        return Refusal("You can pass only your own cards", _CHOOSE)
    instead = advice(rules, known, seat)
    if move.verb == passing.PASS:
        passed = passing.direction(rules, known)
        return Refusal("The passing is over" if passed else "Nobody passes this round", instead)
    if move.cards[0] not in known.hands[seat]:
        return Refusal("That is not your card", "play one from your own hand")
    return Refusal(_limit(rules, known, seat, move.cards[0]), instead)


def _limit(rules: Rules, known: Round, seat: int, card: Card) -> str:
    hand, trick = known.hands[seat], known.piles[TRICK][0]
    if play.opening_card(rules, known, hand):
        return "The lowest club leads the first trick"
    if trick and card.suit is not trick[0].suit and any(c.suit is trick[0].suit for c in hand):
        return "You must follow suit"
    if play.points_barred(rules, known) and not rules.penalties.issuperset(hand):
        return "No points on the first trick"
    return "Hearts are not broken yet"


def advice(rules: Rules, known: Round, seat: int) -> str:
    """The legal plays as a clause: "lead a club or a diamond"."""
    hand, cards = known.hands[seat], play.playable(rules, known, seat)
    verb = "play" if known.piles[TRICK][0] else "lead"
    if opener := play.opening_card(rules, known, hand):
        return f"lead the {opener.name}"
    barred = [card for card in hand if card not in cards]
    suits = dict.fromkeys(card.suit for card in sorted(cards, key=by_suit))
    if not barred and len(suits) > 1:
        return f"{verb} any card"
    # Only the queen of spades is ever barred while the rest of her suit is not.
    but = ", but not the queen of spades" if any(card.suit in suits for card in barred) else ""
    return f"{verb} {one_of([f'a {suit.singular}' for suit in suits])}{but}"


def of_passing_gesture(rules: Rules, known: Round, seat: int, gesture: Gesture) -> Refusal:
    way = passing.direction(rules, known)
    if seat not in passing.choosing(known):
        return Refusal("Your three cards are chosen", "wait for the others to choose theirs")
    if gesture.target and gesture.target.zone == TRICK:
        return _PASS_FIRST
    if way and len(gesture.cards) == passing.PASS_SIZE:
        return Refusal(f"Cards go {way.phrase} this round", _CHOOSE)
    return _THREE
