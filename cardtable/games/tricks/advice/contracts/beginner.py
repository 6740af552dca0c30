"""Easy in a game of taking tricks: it counts its high cards hopefully, and grabs tricks.

It remembers neither the cards that have gone nor who lacks a suit, and never looks at the score.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.advice.contracts.taking import Aim
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import bid_phase, play

# The share of its cards that it plays from habit, without a thought for its partner.
_HABIT = 0.55
# By how many tricks it overrates a hand of 13, and how far it strays from that.
_HOPE, _DOUBT = 0.15, 0.5
_OBVIOUS_NIL = 0.85


def before_play(
    values: HandValue, known: Round, seat: int, moves: Sequence[Move], chance: Random
) -> Move:
    options, stage, hand = values.options, known.notes.stage, known.hands[seat]
    if stage is Phase.DISCARDING:
        order = play.order(options, known)
        lowest = min(hand, key=lambda card: (order.suit[card] is order.trump, play.height(card)))
        return bid_phase.discard(seat, lowest)
    passes = [move for move in moves if move.verb == bid_phase.DECLINE]
    error = chance.gauss(_HOPE, _DOUBT) * pow(len(hand) / 13, 0.5)
    if stage is not Phase.BIDDING:
        # It forgets that a call gives the dealer a trump.
        worth, suit = values.best_suit(hand, bid_phase.allowed_suits(known))
        if passes and worth + error < len(hand) * 0.45:
            return passes[0]
        return bid_phase.call(suit, options.going_alone and worth + error > len(hand) * 0.85)
    bids, worth = (
        [move for move in moves if move not in passes],
        values.expected(known, seat) + error,
    )
    if options.bidding is Bidding.AUCTION:
        return passes[0] if passes and worth < bids[0].argument else bids[0]
    if options.nil_points and not bids[0].argument:
        if values.nil_chance(known, seat) > _OBVIOUS_NIL:
            return bids[0]
        bids = bids[1:] or bids
    if not values.exact:
        # It knows that falling short is costly, but leaves less margin than a good player does.
        worth -= 0.75
    return min(bids, key=lambda move: abs(move.argument - worth))


def card(outlook: Outlook, pack: Sequence[Card], chance: Random) -> Card:
    if chance.random() < _HABIT:
        return _from_habit(outlook)
    order, bits = outlook.order, outlook.bits
    nothing = [0] * len(bits.hands)
    forgetful = replace(
        bits, live=order.mask(pack) - sum(bits.trick), lacks=nothing, opened=nothing
    )
    return order.card[outlook.tactics.choose(forgetful, order.mask(outlook.legal))[0]]


def _from_habit(outlook: Outlook) -> Card:
    """Its highest card if that could win a trick that it wants, and otherwise its lowest."""
    by_rank = sorted(outlook.legal, key=play.height)
    lowest = min(by_rank, key=outlook.is_trump)
    minds = outlook.aim is Aim.NIL or (
        outlook.aim is Aim.ENOUGH and not outlook.options.bag_penalty
    )
    if minds or not (winners := [card for card in by_rank if outlook.wins(card)]):
        return lowest
    if outlook.trick and not outlook.follows(winners[0]):
        return winners[0]
    return winners[-1]
