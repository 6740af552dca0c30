"""What is settled before play in a game of taking tricks: the trumps, the bids and the maker."""

from functools import cache

from cardtable.cards import Card, Suit, by_suit
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.moves import Answer, Move
from cardtable.engine.rules.zones import DECK, HANDS, At
from cardtable.games.tricks.notes import TRICK, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import FIXED_TRUMPS, Bidding, Trumps
from cardtable.games.tricks.rules import blind_phase, nil_swap, play
from cardtable.games.tricks.rules.pass_phase import PASS
from cardtable.text import Message

BID, TRUMP, DISCARD, DECLINE = "bid", "trump", "discard", "decline"
ROTATION = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, None)

_BID_LABEL, _CALL_LABEL = Message("Bid"), Message("Call", context="trumps")
_DEFEND_LABEL = Message("Defend")
DEFEND_TOGETHER = Move(
    "pass", DECLINE, answer=Answer("pass", Message("With partner")), label=_DEFEND_LABEL
)
DEFEND_ALONE = Move(
    "defend alone",  # verbatim
    answer=Answer("alone", Message("Alone")),
    label=_DEFEND_LABEL,
)


def begin(options: TricksOptions, state: Round) -> None:
    notes, hand = state.notes, state.hands[state.dealer]
    if options.trumps is Trumps.LAST_CARD and hand:
        # Dealing sorted the hand. The turned card goes last again, as it is in an arranged hand,
        # so that a record of the round shows which card it was.
        hand.sort(key=lambda card: card == notes.turned)
        notes.turned = hand[-1]
    open_bidding(options, state)
    if notes.stage is not Phase.PLAYING and not play.is_unplayed(state):
        _assume_contract(options, state)
    elif options.bids_blind and not any(state.hands) and len(state.deck) >= len(state.hands):
        notes.stage = Phase.BLIND
        blind_phase.ask_next(options, state)


def deal_after_blind_bids(options: TricksOptions, state: Round) -> None:
    blind_phase.deal(options, state)
    state.notes.stage = Phase.BIDDING
    _move_on(options, state, state.dealer)


def _assume_contract(options: TricksOptions, state: Round) -> None:
    """A round arranged in mid-play gets a plain contract, which the caller's facts may replace."""
    notes, least = state.notes, max(1, options.lowest_bid)
    if options.has_maker:
        notes.maker = notes.turn
    if options.trumps in (Trumps.CALLED, Trumps.HIGHEST_BIDDER):
        notes.trump = notes.turned.suit if notes.turned else Suit.SPADES
        notes.turned, notes.history = None, ()
    bidders = range(len(notes.bids)) if options.bidding is Bidding.EACH else [notes.maker]
    notes.bids = tuple(least if seat in bidders else None for seat in range(len(notes.bids)))
    notes.stage = Phase.PLAYING


def open_bidding(options: TricksOptions, state: Round) -> None:
    notes = state.notes
    if options.turns_a_card and state.deck:
        notes.turned = state.deck[-1]
    elif options.trumps is Trumps.CALLED and play.is_unplayed(state):
        raise ValueError(Message("Give the deck a card to turn up."))
    notes.history = (notes.turned,) if notes.turned else ()
    notes.trump = notes.trump or settled_trump(options, state)
    notes.turn = (state.dealer + 1) % len(state.hands)
    if options.bidding is not Bidding.NONE:
        notes.stage, notes.bids = Phase.BIDDING, (None,) * len(state.hands)
    elif options.trumps is Trumps.CALLED:
        notes.stage = Phase.CALLING


def settled_trump(options: TricksOptions, state: Round) -> Suit | None:
    """The trump suit, in a game in which no player chooses it."""
    if options.trumps in FIXED_TRUMPS:
        return Suit.parse(options.trumps)
    if options.trumps is Trumps.ROTATE:
        return ROTATION[state.number % len(ROTATION)]
    turned = state.notes.turned
    return turned.suit if turned and options.trumps is not Trumps.CALLED else None


def is_turned_up(state: Round) -> bool:
    """Whether it is the first round of calling, in which only the turned card's suit is offered."""
    return state.notes.stage is Phase.CALLING and len(state.notes.passed) < len(state.hands)


def highest_bid(state: Round) -> int | None:
    return max((bid for bid in state.notes.bids if bid is not None), default=None)


def barred_bid(options: TricksOptions, state: Round, seat: int) -> int | None:
    """The bid that the dealer may not make, because the bids would add up to the tricks."""
    if options.bids_may_add_up or seat != state.dealer:
        return None
    return play.size(state) - sum(bid or 0 for bid in state.notes.bids)


def owed_by_side(options: TricksOptions, state: Round, seat: int) -> int:
    """The least that the second of two partners to bid must add to the first's bid."""
    if not options.side_bid or (first := state.notes.bids[(seat + 2) % 4]) is None:
        return 0
    return max(0, min(options.side_bid, play.size(state)) - first)


def allowed_bids(options: TricksOptions, state: Round, seat: int) -> list[int]:
    size = play.size(state)
    least = min(options.lowest_bid, size)
    if options.bidding is Bidding.AUCTION:
        return list(range(max(least, (highest_bid(state) or 0) + 1), size + 1))
    barred = barred_bid(options, state, seat)
    if options.side_bid:
        least = max(least, owed_by_side(options, state, seat))
    return [bid for bid in range(least, size + 1) if bid != barred] or [size]


def allowed_suits(state: Round) -> list[Suit]:
    turned = state.notes.turned
    if state.notes.stage is Phase.NAMING or turned is None:
        return list(Suit)
    return [suit for suit in Suit if (suit is turned.suit) == is_turned_up(state)]


def may_pass(options: TricksOptions, state: Round, seat: int) -> bool:
    notes, stuck = state.notes, options.stuck_dealer and seat == state.dealer
    if notes.stage is Phase.CALLING:
        return is_turned_up(state) or not stuck
    if notes.stage is Phase.BIDDING and options.bidding is Bidding.AUCTION:
        return highest_bid(state) is not None or not stuck
    return False


@cache
def bid(tricks: int, nil: bool = False, forced: bool = False) -> Move:
    """With `nil`, a bid of 0 is called that. A `forced` bid has its number on its button."""
    answer = Answer(str(tricks), Message("Nil") if nil and not tricks else str(tricks))
    label = Message("Bid {tricks}", tricks=tricks) if forced else _BID_LABEL
    return Move(f"{BID} {tricks}", BID, argument=tricks, answer=answer, label=label)


@cache
def call(suit: Suit, alone: bool = False) -> Move:
    key = f"{suit} alone" if alone else str(suit)  # verbatim
    name = Message("{Suit} alone", suit=suit) if alone else Message("{Suit}", suit=suit)
    answer = Answer(key, name, suit)
    return Move(f"{TRUMP} {key}", TRUMP, argument=(suit, alone), answer=answer, label=_CALL_LABEL)


@cache
def decline(phase: Phase) -> Move:
    """It shares a label with the bids or the calls, so that all are answers to one question."""
    if phase is Phase.DEFENDING:
        return DEFEND_TOGETHER
    label = _BID_LABEL if phase is Phase.BIDDING else _CALL_LABEL
    return Move("pass", DECLINE, answer=Answer("pass", Message("Pass")), label=label)


def discard(seat: int, card: Card) -> Move:
    """The gesture is that of playing a card, but the card goes face down under the deck."""
    return Move(f"{DISCARD} {card}", DISCARD, (card,), At(HANDS, seat), At(TRICK))


def moves(options: TricksOptions, known: Round, seat: int) -> list[Move]:
    phase = known.notes.stage
    passes = [decline(phase)] * may_pass(options, known, seat)
    if phase is Phase.DISCARDING:
        return [discard(seat, card) for card in sorted(known.hands[seat], key=by_suit)]
    if phase is Phase.BIDDING:
        bids = allowed_bids(options, known, seat)
        forced = not passes and len(bids) == 1
        return passes + [bid(tricks, bool(options.nil_points), forced) for tricks in bids]
    if phase is Phase.BLIND:
        return [blind_phase.LOOK, blind_phase.BLIND]
    if phase is Phase.SWAPPING:
        return [nil_swap.choice(options, known, seat)]
    if phase is Phase.DEFENDING:
        return [DEFEND_TOGETHER, DEFEND_ALONE]
    ways = (False, True) if options.going_alone else (False,)
    return passes + [call(suit, alone) for alone in ways for suit in allowed_suits(known)]


def apply(options: TricksOptions, state: Round, seat: int, move: Move) -> None:
    notes = state.notes
    notes.history += (move.verb if move.cards else str(move),)
    if move.verb == DISCARD:
        notes.discarded = move.cards[0]
        state.hands[seat].remove(notes.discarded)
        state.deck.insert(0, notes.discarded)
        _start_play(options, state)
    elif move.verb == TRUMP:
        _name_trumps(options, state, seat, *move.argument)
    elif move.verb == PASS:
        nil_swap.give(state, seat, move.cards)
        _swap_or_play(options, state)
    elif notes.stage is Phase.BLIND:
        blind_phase.choose(options, state, seat, move)
    elif notes.stage is Phase.DEFENDING:
        _defend(options, state, seat, move == DEFEND_ALONE)
    else:
        if move.verb == BID:
            notes.bids = (*notes.bids[:seat], move.argument, *notes.bids[seat + 1 :])
        else:
            notes.passed += (seat,)
        _move_on(options, state, seat)


def _name_trumps(options: TricksOptions, state: Round, seat: int, suit: Suit, alone: bool) -> None:
    notes = state.notes
    notes.trump, notes.maker, notes.alone = suit, seat, alone
    if is_turned_up(state) and notes.turned:
        state.piles[DECK][0].remove(notes.turned)
        state.hands[state.dealer].append(notes.turned)
    if alone and options.defending_alone:
        notes.stage, notes.turn = Phase.DEFENDING, (seat + 1) % 4
    else:
        _discard_or_play(options, state)


def _defend(options: TricksOptions, state: Round, seat: int, alone: bool) -> None:
    """The defender on the maker's left chooses first."""
    notes = state.notes
    if alone:
        notes.defender = seat
    if alone or (seat + 1) % 4 == notes.maker:
        _discard_or_play(options, state)
    else:
        notes.turn = (seat + 2) % 4


def must_discard(options: TricksOptions, state: Round) -> bool:
    """Whether the dealer has picked up the turned card, and so has one too many."""
    notes = state.notes
    picked_up = options.trumps is Trumps.CALLED and not play.stays_in_deck(options, state)
    return picked_up and notes.stage is not Phase.PLAYING and notes.turned is not None


def _discard_or_play(options: TricksOptions, state: Round) -> None:
    if must_discard(options, state):
        state.notes.stage, state.notes.turn = Phase.DISCARDING, state.dealer
    else:
        _start_play(options, state)


def _swap_or_play(options: TricksOptions, state: Round) -> None:
    if options.swaps and (seat := nil_swap.next_to_pass(options, state)) is not None:
        state.notes.stage, state.notes.turn = Phase.SWAPPING, seat
    else:
        _start_play(options, state)


def _move_on(options: TricksOptions, state: Round, seat: int) -> None:
    notes, players = state.notes, len(state.hands)
    following = clockwise(seat + 1, players)
    if notes.stage is Phase.CALLING:
        waiting = following if len(notes.passed) < 2 * players else []
    elif options.bidding is Bidding.EACH:
        waiting = [other for other in following if notes.bids[other] is None]
    else:
        best = highest_bid(state)
        rivals = (other for other in following if best is None or notes.bids[other] != best)
        waiting = [o for o in rivals if o not in notes.passed and best != play.size(state)]
    if waiting:
        notes.turn = waiting[0]
    elif highest_bid(state) is None:
        notes.stage = Phase.THROWN_IN
    else:
        if options.has_maker:
            notes.turn = notes.maker = _highest_bidder(state)
        if options.trumps is Trumps.HIGHEST_BIDDER:
            notes.stage = Phase.NAMING
        else:
            _swap_or_play(options, state)


def _highest_bidder(state: Round) -> int:
    """If bids are level, it is the seat that bid first."""
    seats = clockwise(state.dealer + 1, len(state.hands))
    return max(seats, key=lambda seat: state.notes.bids[seat] or 0)


def _start_play(options: TricksOptions, state: Round) -> None:
    state.notes.stage, state.notes.leader = Phase.PLAYING, play.first_leader(options, state)
