"""Playing a game of taking tricks by the rules of thumb: Normal, and every seat in a playout."""

from collections.abc import Sequence

from cardtable.engine.kit.turns import clockwise
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contracts.exact_bids import ExactBids
from cardtable.games.tricks.advice.contracts.nils_and_bags import NilsAndBags
from cardtable.games.tricks.advice.contracts.taking import Aim, Taking
from cardtable.games.tricks.options.choices import Bidding, Scoring
from cardtable.games.tricks.rules.card_order import LANE_AT, CardOrder
from cardtable.games.tricks.rules.contract import Contract

# A seat, the opponents who play after it, and whether its partner does.
Turn = tuple[int, tuple[int, ...], bool]


def _style(contract: Contract) -> type[Taking]:
    options = contract.options
    if options.bidding is not Bidding.EACH:
        return Taking
    if options.scoring is Scoring.EXACT:
        return ExactBids
    return NilsAndBags if options.bag_penalty or options.nil_points else Taking


class ContractTactics:
    """How each seat plays under one contract. `idle` has the seats that sit out."""

    def __init__(self, contract: Contract, order: CardOrder, idle: tuple[int, ...]) -> None:
        options, players = contract.options, len(contract.totals)
        self.trumps, self.size = order.trumps, contract.size
        self.must_beat, self.must_trump = options.must_beat, options.must_trump
        self.style = _style(contract)(contract, order.trumps, idle)
        self.mate = self.style.mate
        self.turns = [self._turns(leader, players, idle) for leader in range(players)]

    def _turns(self, leader: int, players: int, idle: tuple[int, ...]) -> list[Turn]:
        seats = [seat for seat in clockwise(leader, players) if seat not in idle]
        return [
            (
                seat,
                tuple(later for later in seats[place:] if later != self.mate[seat]),
                self.mate[seat] in seats[place:],
            )
            for place, seat in enumerate(seats, start=1)
        ]

    def _standing(self, bits: BitState) -> tuple[int, int, int]:
        """The lane that was led, the card that is winning, and who played it."""
        led = best = 0
        holder = bits.leader
        for (seat, _, _), card in zip(self.turns[bits.leader], bits.trick, strict=False):
            led = led or LANE_AT[card.bit_length()]
            if card > best and card & (led | self.trumps):
                best, holder = card, seat
        return led, best, holder

    def choose(self, bits: BitState, legal: int) -> tuple[int, Aim]:
        """The card for the seat to play, and its aim."""
        seat, foes, helped = self.turns[bits.leader][len(bits.trick)]
        (led, best, holder), hand, style = self._standing(bits), bits.hands[seat], self.style
        style.start(bits)
        out = bits.live ^ hand
        if led:
            card = style.follow(seat, hand, legal, out, led, best, holder, foes, helped)
        else:
            card = style.lead(seat, hand, legal, out, foes)
        return card, style.aim(seat, hand, out)

    def play_out(
        self, bits: BitState, hands: Sequence[int], card: int = 0, slips: int = 0
    ) -> tuple[int, ...]:
        """Play these hands to the end, starting with `card` if given. Return each seat's tricks.

        A card among the `slips` is played at its first chance, without thought.
        """
        style, hands = self.style, list(hands)
        style.start(bits)
        tricks, lacks, opened = style.tricks, style.lacks, style.opened
        live, barred, trumps = bits.live, bits.barred, self.trumps
        led, best, holder = self._standing(bits)
        turns = self.turns[bits.leader][len(bits.trick) :]
        forcing, lead, follow = self.must_beat or self.must_trump, style.lead, style.follow
        for _ in range(self.size - sum(tricks)):
            for seat, foes, helped in turns:
                hand = hands[seat]
                if not card:
                    card = (hand & led if led else hand & ~barred) or hand
                    if forcing and led:
                        card = self._forced(card, led, best)
                    if card & card - 1:
                        out = live ^ hand
                        if whim := card & slips:
                            card = whim & -whim
                        elif led:
                            card = follow(seat, hand, card, out, led, best, holder, foes, helped)
                        else:
                            card = lead(seat, hand, card, out, foes)
                hands[seat] = hand ^ card
                live ^= card
                if not led:
                    led, best, holder = LANE_AT[card.bit_length()], card, seat
                    opened[seat] = opened[seat] or led
                elif card & led:
                    if card > best:
                        best, holder = card, seat
                else:
                    lacks[seat] |= led
                    if card & trumps and card > best:
                        best, holder = card, seat
                if card & barred:
                    barred = 0
                card = 0
            tricks[holder] += 1
            led, turns = 0, self.turns[holder]
        return tuple(tricks[:-1])

    def _forced(self, cards: int, led: int, best: int) -> int:
        if self.must_trump:
            cards = cards & self.trumps or cards
        return cards & (led | self.trumps) & -best or cards if self.must_beat else cards
