"""The moves that are worth Hard's playouts."""

from collections.abc import Sequence
from itertools import combinations, groupby

from cardtable.cards import Card, Suit
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.advice.hearts.suits import ORDER
from cardtable.games.tricks.advice.hearts.tactics import HeartsTactics
from cardtable.games.tricks.notes import WON, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import bid_phase, nil_swap, play
from cardtable.games.tricks.rules.pass_phase import PASS_SIZE

# How far a bid may be from a hand's worth, and the most tricks that a nil may risk taking.
_NEAR, _WILD_NIL = 1.7, 1.3
# The shares of the tricks below which a call, or going alone, is not worth trying.
_CALL, _ALONE = 0.28, 0.6


def good_passes(tactics: HeartsTactics, hand: Sequence[Card]) -> list[Sequence[Card]]:
    """Any three of the five worst cards, each pass that empties a suit, and one for the moon."""
    worst_first = [ORDER.card[bit] for bit in tactics.worst_first(ORDER.mask(hand), len(hand))]
    passes: list[Sequence[Card]] = list(combinations(worst_first[: PASS_SIZE + 2], PASS_SIZE))
    for suit in Suit:
        held = [card for card in worst_first if card.suit is suit]
        if len(held) <= PASS_SIZE:
            passes.append([*held, *(card for card in worst_first if card not in held)][:PASS_SIZE])
    plain = (card for card in hand if not ORDER.bit[card] & tactics.dear)
    highest_first = sorted(plain, key=play.height, reverse=True)
    if len(highest_first) >= PASS_SIZE:
        passes += highest_first[:PASS_SIZE], highest_first[-PASS_SIZE:]
    return passes


def distinct_plays(
    options: TricksOptions, known: Round, seat: int, pack: Sequence[Card], favourite: Card
) -> list[Card]:
    """One playable card from each run of equals, starting with the favourite.

    Cards are equal if they score the same, and all between them have gone in earlier tricks.
    """
    cards, order = play.playable(options, known, seat), play.order(options, known)
    left = sorted(set(pack).difference(*known.piles[WON]), key=order.in_hand)
    groups = groupby(left, key=lambda card: (card in cards, order.suit[card], options.points[card]))
    runs = [list(run) for (playable, *_), run in groups if playable]
    return [favourite, *(run[-1] for run in runs if favourite not in run)]


def likely_calls(values: HandValue, known: Round, seat: int) -> list[Move]:
    """Before play: the move by the rules of thumb, and then those that are near it."""
    moves, favourite = bid_phase.moves(values.options, known, seat), values.choose(known, seat)
    hand, trump = known.hands[seat], known.notes.trump
    if known.notes.stage is Phase.SWAPPING:
        swap = nil_swap.choice(values.options, known, seat)
        passes = combinations(values.to_swap(known, seat, swap.takes + 2), swap.takes)
        return list(dict.fromkeys([favourite, *map(swap.of, passes)]))

    def is_likely(move: Move) -> bool:
        if move.verb == bid_phase.BID:
            if values.options.bidding is Bidding.AUCTION:
                return move in moves[:3] and move.argument < values.expected(known, seat) + 2
            if move.argument == 0 and values.options.nil_points:
                return values.nil_risk(known, seat) < _WILD_NIL
            return bool(abs(move.argument - values.expected(known, seat)) < _NEAR)
        if move.verb == bid_phase.TRUMP:
            suit, alone = move.argument
            best = values.as_maker(known, seat)
            worth = best[0] if suit is best[1] else values.tricks(hand, suit)
            return worth > max(best[0] - 1, len(hand) * (_ALONE if alone else _CALL))
        if move == bid_phase.DEFEND_ALONE:
            return values.in_defence(known, seat) > play.size(known) * _ALONE
        return not move.cards or play.order(values.options, known).suit[move.cards[0]] is not trump

    return list(dict.fromkeys([favourite, *filter(is_likely, moves)]))
