"""Easy in a game of taking tricks: it counts its high cards hopefully, and grabs tricks.

It remembers neither the cards that have gone nor who lacks a suit, and hardly looks at the score.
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
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import bid_phase, blind_phase, nil_swap, play
from cardtable.games.tricks.rules.contract import nil_stake

# The share of its cards that it plays from habit, without a thought for its partner.
_HABIT = 0.55
# By how many tricks it overrates a hand of 13, and how far it strays from that.
_HOPE, _DOUBT = 0.15, 0.5
_OBVIOUS_NIL = 0.85
# How often it tries a blind nil when it is behind by more than one would score.
_DARING = 0.15


def before_play(
    values: HandValue, known: Round, seat: int, moves: Sequence[Move], chance: Random
) -> Move:
    options, stage, hand = values.options, known.notes.stage, known.hands[seat]
    if stage is Phase.DISCARDING:
        order = play.order(options, known)
        lowest = min(hand, key=lambda card: (order.suit[card] is order.trump, play.height(card)))
        return bid_phase.discard(seat, lowest)
    if stage is Phase.BLIND:
        losing = blind_phase.behind(known, seat) > nil_stake(options, True)
        return blind_phase.BLIND if losing and chance.random() < _DARING else blind_phase.LOOK
    if stage is Phase.SWAPPING:
        # It passes its highest cards on its own nil and its lowest on its partner's, in any suit.
        swap, cards = nil_swap.choice(options, known, seat), _by_rank(options, hand)
        return swap.of(cards[: swap.takes] if known.notes.bids[seat] else cards[-swap.takes :])
    passes = [move for move in moves if move.verb == bid_phase.DECLINE]
    error = chance.gauss(_HOPE, _DOUBT) * pow(len(hand) / 13, 0.5)
    if stage is Phase.DEFENDING:
        bold = values.in_defence(known, seat) + error > play.size(known) * 0.75
        return bid_phase.DEFEND_ALONE if bold else passes[0]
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


def _by_rank(options: TricksOptions, cards: Sequence[Card]) -> list[Card]:
    plain = sorted((card for card in cards if card not in options.top_trumps), key=play.height)
    return plain + [card for card in options.top_trumps if card in cards]


def _from_habit(outlook: Outlook) -> Card:
    """Its highest card if that could win a trick that it wants, and otherwise its lowest."""
    by_rank = _by_rank(outlook.options, outlook.legal)
    lowest = min(by_rank, key=outlook.is_trump)
    minds = outlook.aim is Aim.NIL or (
        outlook.aim is Aim.ENOUGH and not outlook.options.bag_penalty
    )
    if minds or not (winners := [card for card in by_rank if outlook.wins(card)]):
        return lowest
    if outlook.trick and not outlook.follows(winners[0]):
        return winners[0]
    return winners[-1]
