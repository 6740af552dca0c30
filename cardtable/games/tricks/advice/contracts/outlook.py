"""What one seat can tell about the trick in play, in a game of taking tricks."""

from collections.abc import Sequence

from cardtable.cards import Card
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contracts.tactics import ContractTactics
from cardtable.games.tricks.notes import TRICK, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.contract import Contract


class Outlook:
    """`usual` is the card that the rules of thumb play, and `aim` is what they play for.

    holder: who is winning the trick, if it has been led.
    foes, helped: the opponents who are still to play, and whether the partner is.
    """

    def __init__(
        self, options: TricksOptions, pack: Sequence[Card], known: Round, seat: int
    ) -> None:
        self.options, self.known, self.seat = options, known, seat
        self.order, self.contract = play.order(options, known), Contract.of(options, known)
        self.hand, self.trick = known.hands[seat], known.piles[TRICK][0]
        self.legal = sorted(play.playable(options, known, seat), key=self.order.bit.__getitem__)
        self.bits = BitState.of(options, pack, known)
        self.tactics = ContractTactics(self.contract, self.order, play.sitting_out(known))
        bit, self.aim = self.tactics.choose(self.bits, self.order.mask(self.legal))
        self.usual, self.out = self.order.card[bit], self.bits.live ^ self.bits.hands[seat]
        self.mate = self.tactics.mate[seat]
        _, self.foes, self.helped = self.tactics.turns[self.bits.leader][len(self.trick)]
        self.holder = play.winner(options, known) if self.trick else None
        self.best = self.order.winning(self.trick) if self.trick else None
        self.is_last = not (self.foes or self.helped)
        self.left = self.contract.size - sum(self.bits.tricks)

    def lane(self, card: Card) -> int:
        return self.order.lane[self.order.suit[card]]

    def above(self, card: Card) -> int:
        """How many higher cards of its suit may be in other hands."""
        return (self.out & self.lane(card) & -self.order.bit[card]).bit_count()

    def below(self, card: Card) -> int:
        return (self.out & self.lane(card)).bit_count() - self.above(card)

    def suit_of(self, card: Card) -> list[Card]:
        """The hand's cards of this one's suit, from the lowest."""
        held = self.order.cards[self.order.suit[card]].intersection(self.hand)
        return sorted(held, key=self.order.bit.__getitem__)

    def equals(self, card: Card) -> list[Card]:
        """The playable cards that no card in play separates from this one, from the lowest."""
        bit, others = self.order.bit, self.out | sum(self.bits.trick)
        gap = others & -bit[card]
        return [c for c in self.suit_of(card) if c in self.legal and others & -bit[c] == gap]

    def is_trump(self, card: Card) -> bool:
        return self.order.suit[card] is self.order.trump

    def makes_a_void(self, card: Card) -> bool:
        """Whether playing it lets the seat trump its suit."""
        lone = len(self.suit_of(card)) == 1 and not self.is_trump(card)
        return lone and any(map(self.is_trump, self.hand))

    def follows(self, card: Card) -> bool:
        return self.lane(card) == self.lane(self.trick[0])

    def wins(self, card: Card) -> bool:
        """Whether it would be the best card so far."""
        return self.best is None or self.order.beats(card, self.best)

    def is_certain(self, card: Card) -> bool:
        """Whether the seat's side must take the trick with it."""
        safe = not self.above(card) and (self.is_trump(card) or not self.out & self.order.trumps)
        return self.wins(card) and (safe or not self.foes)

    def lacks(self, seat: int, card: Card) -> bool:
        """Whether another seat is known to have none of a card's suit."""
        return seat >= 0 and bool(
            self.bits.lacks[seat] & self.lane(card) or not self.out & self.lane(card)
        )

    def may_trump(self, seat: int, card: Card) -> bool:
        trumps = self.out & self.order.trumps
        return self.lacks(seat, card) and bool(trumps & ~self.bits.lacks[seat])

    def is_on_nil(self, seat: int | None) -> bool:
        """Whether a seat bid nil, and has taken no trick."""
        return (
            seat is not None
            and seat >= 0
            and self.contract.is_nil(seat)
            and not self.bits.tricks[seat]
        )

    def short(self, seat: int) -> int | None:
        """How many more tricks a seat's side needs, if it has undertaken any."""
        side = self.contract.side_of(seat)
        needs = self.contract.needs(side)
        return None if needs is None else needs - self.contract.counted(side, self.bits.tricks)
