"""Going through a round on sets of bits, one card at a time."""

from collections.abc import Sequence
from typing import Any, Protocol

from msgspec.structs import replace

from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.card_order import LANE_AT


class Tactics(Protocol):
    """The rules of thumb for playing cards, in either kind of trick game."""

    def choose(self, bits: BitState, legal: int) -> tuple[int, Any]: ...

    def play_out(
        self, bits: BitState, hands: Sequence[int], card: int = 0, slips: int = 0
    ) -> tuple[int, ...]: ...


class Steps:
    """The rules of play for one round, once its trumps are settled."""

    def __init__(self, options: TricksOptions, known: Round) -> None:
        self.options, self.known = options, known
        self.order = order = play.order(options, known)
        self.turns = [play.turns(known, leader) for leader in range(len(known.hands))]
        suit = play.held_back(options, known)
        self.held_back = order.lane[suit] if suit else 0
        self.breakers = order.mask(options.breakers) if options.avoiding else self.held_back
        self.not_at_first = 0 if options.first_trick_points else order.mask(options.penalties)

    def actor(self, bits: BitState) -> int:
        return self.turns[bits.leader][len(bits.trick)]

    def best(self, trick: Sequence[int]) -> int:
        """The card that is winning a trick."""
        able = LANE_AT[trick[0].bit_length()] | self.order.trumps
        return max(card & able for card in trick)

    def legal(self, bits: BitState, hand: int) -> int:
        """What the seat to play may choose from, if it need not open with the lowest club."""
        if bits.trick:
            led, trumps = LANE_AT[bits.trick[0].bit_length()], self.order.trumps
            cards = hand & led or (hand & trumps if self.options.must_trump else 0) or hand
            if self.options.must_beat:
                cards = cards & (led | trumps) & -self.best(bits.trick) or cards
        else:
            cards = hand & ~bits.barred or hand
        if cards & self.not_at_first and not any(bits.won):
            return cards & ~self.not_at_first or cards
        return cards

    def after(self, bits: BitState, card: int) -> BitState:
        """What everybody knows once this card is played. The hands are left as they were."""
        seat, trick = self.actor(bits), [*bits.trick, card]
        barred = 0 if card & self.breakers else bits.barred
        bits = replace(bits, live=bits.live & ~card, trick=trick, barred=barred)
        led = LANE_AT[trick[0].bit_length()]
        if not trick[1:] and self.options.partners and not bits.opened[seat]:
            bits.opened = bits.opened[:]
            bits.opened[seat] = led
        if not card & led:
            bits.lacks = bits.lacks[:]
            bits.lacks[seat] |= led
        if len(trick) == len(seats := self.turns[bits.leader]):
            taker = seats[trick.index(self.best(trick))]
            bits.won, bits.tricks = bits.won[:], bits.tricks[:]
            bits.won[taker] |= sum(trick)
            bits.tricks[taker] += 1
            bits.trick, bits.leader = [], taker
        return bits

    def history(self, now: BitState) -> list[tuple[BitState, int]]:
        """Each card played so far, after what everybody knew when it was chosen.

        It is empty if the tricks do not follow on from each other, as in an arranged round.
        """
        known, bit, width = self.known, self.order.bit, len(self.turns[0])
        piles = [[bit[card] for card in pile] for pile in known.piles[WON]]
        tricks = []
        for taker in known.notes.takers:
            tricks.append(piles[taker][:width])
            del piles[taker][:width]
        leader = now.leader
        if any(piles) or not all(len(trick) == width for trick in tricks):
            return []
        if tricks:
            place = tricks[0].index(self.best(tricks[0]))
            leader = self.turns[known.notes.takers[0]][-place]
        cards = [card for trick in tricks for card in trick]
        cards += [bit[card] for card in known.piles[TRICK][0]]
        none, live = [0] * len(piles), now.live | sum(cards)
        bits = BitState(none[:], live, [], leader, none, none, none, self.held_back, none)
        past = []
        for card in cards:
            past.append((bits, card))
            bits = self.after(bits, card)
        return past if (bits.won, bits.leader) == (now.won, now.leader) else []
