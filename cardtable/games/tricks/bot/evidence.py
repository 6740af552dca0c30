"""How well a hand explains what its holder has bid and played, and how careful that seat seems.

A seat is taken to be either careful or careless. Each mostly follows the rules of thumb, but the
careless one strays far more often. Nobody is told which it is.
"""

from collections.abc import Callable
from math import exp

from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.bot.steps import Steps, Tactics
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import FirstLead, Scoring, Trumps
from cardtable.games.tricks.rules import bid_phase, play
from cardtable.games.tricks.rules.card_order import LANE_AT, each_card

# The chance of what a seat did, if it is careful and if it is careless.
Fit = tuple[float, float]
# One decision of the past. It gives the fit of the hand that the seat began the play with.
Witness = Callable[[int], Fit]

_CARELESS = 0.2
# How often each kind of seat plays any card at all. Leads are more a matter of taste.
_STRAYS, _STRAYS_IN_LEADING = (0.15, 0.6), (0.4, 0.8)
# Another card of the same suit, which wins or loses alike, counts as this much of the right one.
_NEARLY = 0.25
_SAME_CALL, _OTHER_CALL = (0.9, 0.7), (0.1, 0.3)
# The shares of the tricks that a hand is worth, when a bold player calls and goes alone.
_BOLD, _BOLD_ALONE = 0.42, 0.65
# No hand is ruled out by a bid.
_WILD_BID = 0.02


class Evidence:
    """It is `faint` with exact bids, where most cards might be played from most hands."""

    def __init__(self, options: TricksOptions, players: int) -> None:
        self.faint = options.scoring is Scoring.EXACT
        self.witnesses: list[list[Witness]] = [[] for _ in range(players)]
        self._played = [0] * players
        self._weighed: dict[tuple[int, int], tuple[float, float]] = {}

    def weigh(self, seat: int, hand: int) -> tuple[float, float]:
        """How likely the seat was to act as it did with this hand, and then to be careless."""
        if (found := self._weighed.get((seat, hand))) is None:
            careful, careless, dealt = 1 - _CARELESS, _CARELESS, hand | self._played[seat]
            for witness in self.witnesses[seat]:
                one, other = witness(dealt)
                careful *= one
                careless *= other
            found = self._weighed[seat, hand] = careful + careless, careless / (careful + careless)
        return found

    def read_play(self, steps: Steps, tactics: Tactics, now: BitState, reader: int) -> bool:
        """Take in the others' cards so far. Return whether it is known who played them."""
        history, options = steps.history(now), steps.options
        for place, (bits, card) in enumerate(history):
            seat, forced = (
                steps.actor(bits),
                not place and options.first_lead is FirstLead.LOWEST_CLUB,
            )
            # With exact bids good players differ so much in their leads that these tell little.
            telling = bits.trick or not self.faint
            if seat != reader and telling and not forced:
                self.witnesses[seat].append(_card_witness(steps, tactics, bits, card))
            self._played[seat] |= card
        return bool(history) or play.is_unplayed(steps.known)

    def read_bidding(self, values: HandValue, known: Round, reader: int) -> None:
        options = values.options
        if options.has_maker:
            self._read_calls(values, known, reader)
            return
        # A bid says nothing of a hand that its bidder had not seen, or has since changed.
        silent = {reader, *known.notes.blind, *(each.receiver for each in known.notes.passes)}
        silent.update(each.seat for each in known.notes.passes)
        for seat, bid in enumerate(known.notes.bids):
            if bid is not None and seat not in silent:
                self.witnesses[seat].append(_bid_witness(values, known, seat, bid))

    def _read_calls(self, values: HandValue, known: Round, reader: int) -> None:
        """Go through the calls or the auction again, to ask what Normal says with each hand."""
        options, notes, size = values.options, known.notes, play.size(known)
        then = known.copy()
        then.notes = type(notes)(turned=notes.turned)
        for _, pile in then.every_pile():
            pile.clear()
        for hand in then.hands:
            hand += [UNSEEN] * size
        if notes.turned and options.turns_a_card:
            then.deck.append(notes.turned)
        elif options.trumps is Trumps.CALLED:
            return
        bid_phase.open_bidding(options, then)
        for said in notes.history[len(then.notes.history) :]:
            if then.notes.stage not in (Phase.BIDDING, Phase.CALLING, Phase.NAMING):
                break
            seat = then.notes.turn
            move = next((m for m in bid_phase.moves(options, then, seat) if m == said), None)
            if move is None:
                break
            if seat != reader:
                self.witnesses[seat].append(_call_witness(values, known, then.copy(), move))
            bid_phase.apply(options, then, seat, move)


def _card_witness(steps: Steps, tactics: Tactics, bits: BitState, card: int) -> Witness:
    seat, lane = steps.actor(bits), LANE_AT[card.bit_length()]
    best = steps.best(bits.trick) if bits.trick else 0
    careful, careless = _STRAYS if best else _STRAYS_IN_LEADING
    # A choice in the suit led is taken to depend only on that suit and the trumps.
    matters = bits.live & (lane | steps.order.trumps if best and bits.trick[0] & lane else -1)
    fits: dict[int, Fit] = {}

    def likeness(hand: int, legal: int) -> float:
        bits.hands[seat] = hand
        usual, _ = tactics.choose(bits, legal)
        if not usual & lane:
            return 0
        if not abs(usual - card) & (bits.live & ~hand | best):
            return 1
        return _NEARLY if (usual > best) == (card > best) else 0

    def witness(dealt: int) -> Fit:
        if (fit := fits.get(dealt & matters)) is None:
            legal = steps.legal(bits, hand := dealt & bits.live)
            if legal == card:
                fit = 1, 1
            elif legal & card:
                like, any_card = likeness(hand, legal), 1 / legal.bit_count()
                fit = like + careful * (any_card - like), like + careless * (any_card - like)
            else:
                fit = 1e-4, 1e-4
            fits[dealt & matters] = fit
        return fit

    return witness


def _bid_witness(values: HandValue, known: Round, seat: int, bid: int) -> Witness:
    """A bid is near what its hand is worth, and a little under where extra tricks do no harm."""
    options, order = values.options, play.order(values.options, known)
    usual = bid if options.scoring is Scoring.EXACT else (bid + 0.2) / 0.84
    spread = 0.3 + 0.035 * play.size(known)
    if not options.bids_may_add_up and seat == known.dealer:
        spread += 0.2
    if options.nil_points and not bid:
        usual = 0.6
    # The second of two partners may have had to bid more than the hand is worth.
    second = (seat - known.dealer - 1) % 4 > 1 or (seat + 2) % 4 in known.notes.blind
    forced = second and 0 < bid == bid_phase.owed_by_side(options, known, seat)

    def witness(dealt: int) -> Fit:
        gap = values.of_bits(order, dealt) - usual
        near = 1.0 if forced and gap < 0 else exp(-((gap / spread) ** 2) / 8)
        return _WILD_BID + near**4, _WILD_BID + near / 2

    return witness


def _call_witness(values: HandValue, known: Round, then: Round, said: Move) -> Witness:
    options, seat, turned = values.options, then.notes.turn, known.notes.turned
    order, pack = play.order(options, known), play.order(options, known).mask(values.pack)
    called = turned and options.trumps is Trumps.CALLED and not play.stays_in_deck(options, known)
    picked_up = order.bit[turned] if turned and called else 0

    def witness(dealt: int) -> Fit:
        if dealt & picked_up:
            dealt ^= picked_up
            if dealt.bit_count() < len(then.hands[seat]):
                # Any low card will do for the one that the dealer discarded.
                dealt |= (spare := pack & ~dealt & ~picked_up) & -spare
        then.hands[seat][:] = map(order.card.__getitem__, each_card(dealt))
        if values.choose(then, seat) == said:
            return _SAME_CALL
        if said.verb != bid_phase.TRUMP:
            return _OTHER_CALL
        # A bolder player calls with a little less than Normal, and nobody calls with nothing.
        suit, alone = said.argument
        needed = len(then.hands[seat]) * (_BOLD_ALONE if alone else _BOLD)
        near = exp(min(0, values.tricks(values.as_trumps(then, seat, suit), suit) - needed))
        return _WILD_BID / 4 + 0.3 * near**3, _WILD_BID + 0.4 * near**1.5

    return witness
