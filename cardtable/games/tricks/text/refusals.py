"""Why a move is not allowed, and what may be done instead.

The rules alone decide what is allowed. These functions only find the words.
"""

from cardtable.cards import Card, Rank, by_suit
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.notes import TRICK, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import bid_phase, blind_phase, nil_swap, pass_phase, play
from cardtable.refusal import Refusal
from cardtable.text import Message, count_cards, one_of

_NOT_YOUR_CARD = Message("That is not your card")
# Up to this many legal bids are listed one by one.
_LISTED_BIDS = 3


def while_passing(move: Move) -> Refusal:
    if move.verb != pass_phase.PASS:
        return pass_phase.PASS_FIRST
    if len(move.cards) != pass_phase.PASS_SIZE or len(set(move.cards)) < len(move.cards):
        return pass_phase.NOT_THREE
    return Refusal("You can pass only your own cards", pass_phase.HOW_TO_PASS)


def broken_bidding_rule(options: TricksOptions, known: Round, seat: int, move: Move) -> Message:
    phase, turned = known.notes.stage, known.notes.turned
    if phase is Phase.BLIND:
        return Message("Nobody has picked up their cards yet")
    if move in (blind_phase.BLIND, blind_phase.LOOK):
        return Message("You have already seen your cards")
    if phase is Phase.SWAPPING:
        if move.verb != pass_phase.PASS:
            return Message("On a nil, partners swap cards before play begins")
        if set(move.cards) <= set(known.hands[seat]):
            return Message("That is the wrong number of cards")
        return _NOT_YOUR_CARD
    if phase is Phase.DEFENDING:
        return Message("The maker is going alone, and you have a choice to make first")
    if phase is Phase.DISCARDING:
        if move.verb == bid_phase.DISCARD:
            return _NOT_YOUR_CARD
        return Message("The dealer discards before play begins")
    if move.verb == bid_phase.DECLINE:
        if phase is Phase.CALLING or (phase is Phase.BIDDING and options.stuck_dealer):
            return Message("The dealer is stuck, and may not pass")
        return Message("You may not pass")
    if phase is Phase.BIDDING:
        if move.verb != bid_phase.BID:
            return Message("The bidding comes first")
        if move.argument > (size := play.size(known)):
            return Message(
                "This round has only {count} trick",
                "This round has only {count} tricks",
                count=size,
            )
        if move.argument == bid_phase.barred_bid(options, known, seat):
            return Message("The dealer may not make the bids add up to {tricks}", tricks=size)
        if options.bidding is Bidding.AUCTION and (best := bid_phase.highest_bid(known)):
            return Message("A bid must beat {bid}", bid=best)
        if move.argument < bid_phase.owed_by_side(options, known, seat):
            least = min(options.side_bid, size)
            return Message("Partners’ bids must add up to at least {least}", least=least)
        lowest = bid_phase.allowed_bids(options, known, seat)[0]
        return Message("The lowest bid is {bid}", bid=lowest)
    if move.verb != bid_phase.TRUMP:
        return Message("Trumps are settled first")
    if move.argument[0] in bid_phase.allowed_suits(known) or turned is None:
        return Message("Nobody goes alone in this game")
    if bid_phase.is_turned_up(known):
        return Message("Only the turned card’s suit may be called for now")
    return Message("{Suit} were turned down", suit=turned.suit)


def legal_calls(options: TricksOptions, known: Round, seat: int) -> Message:
    """Describes what a seat may do before play, as in "bid 0 to 13"."""
    if known.notes.stage is Phase.DISCARDING:
        return Message("discard a card, by playing it to the middle")
    if known.notes.stage is Phase.BLIND:
        return Message("look first, or bid blind nil")
    if known.notes.stage is Phase.SWAPPING:
        cards = count_cards(nil_swap.count(options, known, seat))
        return Message("choose {cards} and press Pass", cards=cards)
    if known.notes.stage is Phase.DEFENDING:
        return Message("defend with your partner, or alone")
    if known.notes.stage is not Phase.BIDDING:
        moves = Message("call {suits}", suits=one_of(bid_phase.allowed_suits(known)))
    elif len(bids := bid_phase.allowed_bids(options, known, seat)) <= _LISTED_BIDS:
        moves = Message("bid {bids}", bids=one_of(bids))
    elif gaps := [bid for bid in range(bids[0], bids[-1]) if bid not in bids]:
        moves = Message(
            "bid {low} to {high}, but not {bid}", low=bids[0], high=bids[-1], bid=gaps[0]
        )
    else:
        moves = Message("bid {low} to {high}", low=bids[0], high=bids[-1])
    if bid_phase.may_pass(options, known, seat):
        return Message("{moves}, or pass", moves=moves)
    return moves


def in_play(options: TricksOptions, known: Round, seat: int, move: Move) -> Refusal:
    instead = legal_plays(options, known, seat)
    if move.verb == pass_phase.PASS:
        if pass_phase.direction(options, known) or known.notes.passes:
            return Refusal("The passing is over", instead)
        return Refusal("Nobody passes this round", instead)
    if move.verb != play.PLAY:
        return Refusal("It is time to play a card", instead)
    if move.cards[0] not in known.hands[seat]:
        return Refusal(_NOT_YOUR_CARD, "play one from your own hand")
    return Refusal(_broken_play_rule(options, known, seat, move.cards[0]), instead)


def _broken_play_rule(options: TricksOptions, known: Round, seat: int, card: Card) -> Message:
    hand, trick, order = known.hands[seat], known.piles[TRICK][0], play.order(options, known)
    suits = {order.suit[held] for held in hand}
    if play.opening_card(options, known, hand):
        return Message("The lowest club leads the first trick")
    if trick and (led := order.suit[trick[0]]) in suits and order.suit[card] is not led:
        for odd in (card, trick[0], *hand * (led is order.trump)):
            if odd.rank is Rank.JOKER or odd.suit is not order.suit[odd]:
                return Message("You must follow suit, and {card:the} is a trump", card=odd)
        return Message("You must follow suit")
    costly = card in options.penalties and not options.penalties.issuperset(hand)
    if costly and play.points_barred(options, known):
        return Message("No points on the first trick")
    if not trick and (suit := play.unbroken(options, known)):
        if card.rank is Rank.JOKER or card.suit is not suit:
            return Message(
                "{Card:the} is a trump, and {suit} are not broken yet", card=card, suit=suit
            )
        return Message("{Suit} are not broken yet", suit=suit)
    if options.must_trump and order.suit[card] not in (order.trump, order.suit[trick[0]]):
        return Message("You must trump if you cannot follow suit")
    return Message("You must beat the winning card if you can")


def legal_plays(options: TricksOptions, known: Round, seat: int) -> Message:
    """Describes the cards that a seat may play, as in "lead a club or a diamond"."""
    hand, cards = known.hands[seat], play.playable(options, known, seat)
    trick, order = known.piles[TRICK][0], play.order(options, known)
    if opener := play.opening_card(options, known, hand):
        return Message("lead {card:the}", card=opener)
    allowed = dict.fromkeys(order.suit[card] for card in sorted(cards, key=order.in_hand))
    if len(cards) == len(hand) and len(allowed) > 1:
        return Message("play any card") if trick else Message("lead any card")
    suits = one_of(allowed, "a")
    barred = [card for card in hand if card not in cards and order.suit[card] in allowed]
    if barred and options.must_beat:
        return Message("play {suits} that beats {card:the}", suits=suits, card=order.winning(trick))
    moves = Message("play {suits}", suits=suits) if trick else Message("lead {suits}", suits=suits)
    if not barred:
        return moves
    named = one_of(sorted(barred, key=by_suit), "the")
    return Message("{moves}, but not {cards}", moves=moves, cards=named)
