"""What the options and the number of players fix: sides, pack, hand sizes, zones and goal."""

from collections.abc import Sequence

from cardtable.cards import JOKERS, Card, Pack, by_suit
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.zones import HANDS, Order, Seen, Zone
from cardtable.games.tricks.notes import TRICK_ZONE, UNDEALT_ZONE, WON_ZONE, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import HandSizes
from cardtable.games.tricks.rules import play
from cardtable.text import Message, Unit, Words, numeral, sentences

# It is left out in place of a deuce that has become a trump.
_OTHER_DEUCE = Card("2H")


def sides(options: TricksOptions, players: int) -> tuple[tuple[int, ...], ...]:
    return ((0, 2), (1, 3)) if options.partners else tuple((seat,) for seat in range(players))


def pack(options: TricksOptions, players: int) -> Pack:
    named = (_OTHER_DEUCE if card in options.top_trumps else card for card in options.leave_out)
    spare = [card for card in dict.fromkeys(named) if card in options.cards]
    over = 0 if options.hand_size else len(options.cards) % players
    without = tuple(spare[:over]) if over <= len(spare) else ()
    if options.jokers:
        without += tuple(joker for joker in JOKERS if joker not in options.cards)
    return Pack(jokers=bool(options.jokers), lowest=options.lowest_rank, without=without)


def hand_sizes(options: TricksOptions, players: int) -> list[int]:
    """The size of a hand in each round, until the sizes repeat."""
    most = (len(options.cards) - options.turns_a_card) // players
    up = list(range(1, min(most, options.hand_size or most) + 1))
    down = up[::-1]
    return {
        HandSizes.SAME: up[-1:],
        HandSizes.DOWN: down,
        HandSizes.UP: up,
        HandSizes.DOWN_UP: down + up[1:],
        HandSizes.UP_DOWN: up + down[1:],
    }[options.hand_sizes]


def deal_hands(options: TricksOptions, state: Round, cards: Sequence[Card]) -> Sequence[Card]:
    """Deal from the first card on, and return those that are left."""
    players = len(state.hands)
    sizes = hand_sizes(options, players)
    dealt = min(sizes[state.number % len(sizes)], len(cards) // players) * players
    for place, card in enumerate(cards[:dealt], start=state.dealer + 1):
        state.hands[place % players].append(card)
    return cards[dealt:]


def zones(options: TricksOptions, players: int) -> tuple[Zone, ...]:
    def trumps_together(state: Round) -> Order | None:
        order = play.order(options, state)
        return order.in_hand if order.left_bower or (order.trump and order.top_trumps) else None

    if options.avoiding or options.swaps:
        rule = Message("A card leaves a hand only when its owner passes or plays it.")
    else:
        rule = Message("A card leaves a hand only when its owner plays it.")
    hands = Zone(HANDS, Seen.OWNER, rule, each_seat=True, order=by_suit, reorder=trumps_together)
    undealt = len(pack(options, players).cards) - min(hand_sizes(options, players)) * players
    return hands, TRICK_ZONE, WON_ZONE, *[UNDEALT_ZONE] * bool(undealt or options.bids_blind)


def goal(options: TricksOptions, players: int) -> Goal:
    target = options.target
    sentence: Words
    counts_rounds = bool(options.rounds) or options.hand_sizes is not HandSizes.SAME
    if counts_rounds:
        target = options.rounds or len(hand_sizes(options, players))
        short = Message("{count} round", "{count} rounds", count=target)
        if options.avoiding:
            sentence = Message("The match lasts {rounds}, and the lowest total wins.", rounds=short)
        else:
            sentence = Message(
                "The match lasts {rounds}, and the highest total wins.", rounds=short
            )
    elif options.avoiding:
        short = Message("ends at {points}", points=Unit.POINT.counted(target))
        sentence = Message(
            "The match ends when a total reaches {target}, and the lowest total wins.",
            target=target,
        )
    else:
        short = Message("first to {points}", points=Unit.POINT.counted(target))
        sentence = Message(
            "The match ends when a total reaches {target}, and the highest total wins.",
            target=target,
        )
    if options.floor:
        sentence = sentences(sentence, floor_rule(options))
    if options.floor and not counts_rounds:
        short = Message("{goal}, or down to {floor}", goal=short, floor=numeral(-options.floor))
    return Goal(
        Unit.POINT,
        sentence,
        target,
        lowest_wins=options.avoiding,
        short=short,
        counts_rounds=counts_rounds,
        kept_with=_score_kept_with(options, players),
        carries=Message("Bags") if options.bag_penalty else "",
        floor=-options.floor or None,
    )


def floor_rule(options: TricksOptions) -> Message:
    return Message("It also ends when a total falls to {floor}.", floor=numeral(-options.floor))


def _score_kept_with(options: TricksOptions, players: int) -> tuple[int, ...] | None:
    """A change of players ends the match if it changes the partners or the run of hand sizes."""
    if options.partners:
        return ()
    if options.hand_sizes is HandSizes.SAME:
        return None
    sizes = hand_sizes(options, players)
    return tuple(count for count in options.player_counts if hand_sizes(options, count) == sizes)
