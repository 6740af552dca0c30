"""Which suit each card belongs to and how high it is, once trumps are known.

Each card is also one bit, so that a set of cards is a number. A suit has a lane of 16 bits, with
its higher cards in the higher bits, and trumps have the top lane.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from cardtable.cards import DECK, Card, Rank, Suit, by_suit

LANES = tuple(0xFFFF << shift for shift in range(0, 64, 16))
# By a card's `bit_length`: its lane, and its height in that lane from 0.
LANE_AT = (0, *(lane for lane in LANES for _ in range(16)))
HEIGHT_AT = (0, *range(16), *range(16), *range(16), *range(16))


class CardOrder:
    """`top_trumps` beat all others, from the lowest. With no trumps yet, they are spades."""

    def __init__(self, trump: Suit | None, bowers: bool, top_trumps: tuple[Card, ...]) -> None:
        self.trump, self.top_trumps = trump, top_trumps
        self.suit = {card: card.suit for card in DECK}
        self.left_bower: Card | None = None
        self._height = {card: card.rank.order - 2 for card in DECK}
        if trump and bowers:
            (twin,) = (suit for suit in Suit if suit.red == trump.red and suit is not trump)
            self.left_bower = Card(Rank.JACK + twin)
            self.suit[self.left_bower] = trump
            self._height |= {self.left_bower: 13, Card(Rank.JACK + trump): 14}
        if top_trumps:
            home = trump or Suit.SPADES
            rest = (c for c in DECK if self.suit[c] is home and c not in top_trumps)
            lane = *sorted(rest, key=self._height.__getitem__), *top_trumps
            self.suit |= dict.fromkeys(lane, home)
            self._height |= {card: height for height, card in enumerate(lane)}
        suits = sorted(Suit, key=lambda suit: suit is trump)
        self.lane = dict(zip(suits, LANES, strict=True))
        self.trumps = self.lane[trump] if trump else 0
        self.bit = {c: 1 << 16 * suits.index(self.suit[c]) + self._height[c] for c in self.suit}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.cards = {
            suit: frozenset(c for c in self.suit if self.suit[c] is suit) for suit in Suit
        }

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def beats(self, card: Card, best: Card) -> bool:
        """Whether a card beats the one that is winning a trick so far."""
        return self.bit[card] > self.bit[best] and self.suit[card] in (self.suit[best], self.trump)

    def winning(self, trick: Sequence[Card]) -> Card:
        best = trick[0]
        for card in trick:
            if self.beats(card, best):
                best = card
        return best

    def in_hand(self, card: Card) -> tuple[int, ...]:
        """A key for sorting a hand."""
        return *by_suit(Card(Rank.ACE + self.suit[card]))[:2], self._height[card]


@cache
def card_order(trump: Suit | None, bowers: bool, top_trumps: tuple[Card, ...] = ()) -> CardOrder:
    return CardOrder(trump, bowers, top_trumps)


def top(cards: int) -> int:
    """The highest bit of a set of cards, which must not be empty."""
    return 1 << cards.bit_length() - 1


def each_card(cards: int) -> Iterator[int]:
    """Each bit of a set of cards, from the lowest up."""
    while cards:
        yield (low := cards & -cards)
        cards ^= low
