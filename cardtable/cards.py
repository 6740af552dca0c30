"""Ranks, suits, cards, their notation, and packs."""

from __future__ import annotations

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

MAX_DECKS = 8
MAX_CARDS = 2000
MAX_NAMED_DECKS = 12
MAX_CARD_NAME = 60
MAX_CARD_TEXT = 600


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read a letter, a symbol or a name, in any case."""
        key = text.strip().upper().removesuffix("\N{VARIATION SELECTOR-16}")
        if key not in _SUIT_SPELLINGS:
            raise ValueError(f"{text!r} is not a suit: use C, D, H or S.")
        return _SUIT_SPELLINGS[key]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural.removesuffix("s")

    @property
    def red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Rank(StrEnum):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"
    JOKER = "JOKER"

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a number, a letter or a name, in any case. A joker has no rank to read."""
        key = text.strip().upper()
        if key not in _RANK_SPELLINGS:
            raise ValueError(f"{text!r} is not a rank: use 2 to 10, J, Q, K or A.")
        return _RANK_SPELLINGS[key]

    @property
    def singular(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return "sixes" if self is Rank.SIX else f"{self.singular}s"

    @property
    def with_article(self) -> str:
        return f"{'an' if self in (Rank.EIGHT, Rank.ACE) else 'a'} {self.singular}"

    @property
    def order(self) -> int:
        """2 for a two, up to 14 for an ace; jokers come last."""
        return _RANK_ORDER[self]


RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
LOWEST_RANKS = RANKS[: RANKS.index(Rank.TEN)]

_RANK_ORDER = {rank: order for order, rank in enumerate(Rank, start=2)}
_RANK_SPELLINGS = {"T": Rank.TEN} | {
    spelling: rank for rank in RANKS for spelling in (rank.value, rank.name, rank.plural.upper())
}
_SUIT_SPELLINGS = {
    spelling: suit
    for suit, symbols in zip(Suit, ("♣♧", "♦♢", "♥♡", "♠♤"), strict=True)
    for spelling in (suit.value, suit.name, suit.singular.upper(), *symbols)
}
# A joker borrows a suit for its colour.
_JOKERS = {"JOKER-R": Suit.HEARTS, "JOKER-B": Suit.SPADES}


class Face(Struct, frozen=True):
    """A card of somebody's own making. `picture` is a digest, and no `deck` means the main one."""

    name: str
    text: str = ""
    colour: str = ""
    picture: str = ""
    deck: str = ""

    @property
    def card(self) -> Card:
        """Its notation is a digest too, and can be read from now on. It ranks as a joker."""
        notation = _notation_of(self)
        if notation not in Card._made:
            card = Card._made[notation] = str.__new__(Card, notation)
            vars(card).update(rank=Rank.JOKER, suit=Suit.SPADES, face=self)
        return Card._made[notation]


@lru_cache(maxsize=2 * MAX_CARDS)
def _notation_of(face: Face) -> str:
    fields = face.name, face.text, face.colour, face.picture, face.deck
    return f"*{hashlib.sha256(ascii(fields).encode()).hexdigest()[:16].upper()}"


class Card(str):
    """A card, which is also its own notation: `Card("t♥") == "10H"`."""

    rank: Rank
    suit: Suit
    face: Face | None = None
    # One object for each card, however often it is read, keeps a long undo history small.
    _made: ClassVar[dict[str, Card]] = {}

    def __new__(cls, text: str) -> Card:
        notation = text.strip().upper().removesuffix("\N{VARIATION SELECTOR-16}")
        if notation in cls._made:
            return cls._made[notation]
        if notation in _JOKERS:
            rank, suit = Rank.JOKER, _JOKERS[notation]
        else:
            try:
                rank, suit = Rank.parse(notation[:-1]), Suit.parse(notation[-1:])
            except ValueError:
                raise ValueError(
                    f"{text[:20]!r} is not a card: write its rank, then its suit, as in 10H."
                ) from None
            notation = rank + suit
        if notation not in cls._made:
            card = cls._made[notation] = super().__new__(cls, notation)
            vars(card).update(rank=rank, suit=suit)
        return cls._made[notation]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    @property
    def deck(self) -> str:
        """The name on its back, which the main deck's cards do not have."""
        return self.face.deck if self.face else ""

    @property
    def name(self) -> str:
        """As it is said: "4 of diamonds", "king of clubs", "red joker"."""
        if self.face:
            return self.face.name
        if self.rank is Rank.JOKER:
            return f"{'red' if self.suit.red else 'black'} joker"
        rank = self.rank.value if self.rank.isdigit() else self.rank.singular
        return f"{rank} of {self.suit.plural}"

    @property
    def in_words(self) -> str:
        """As a sentence has it: the king of clubs, “The Fool”."""
        return f"“{self.name}”" if self.face else f"the {self.name}"


DECK = tuple(Card(rank + suit) for suit in Suit for rank in RANKS)
JOKERS = tuple(map(Card, _JOKERS))


def parse_cards(cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Read "KH 8S 4D", or any run of cards or notations."""
    words = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    return tuple(word if isinstance(word, Card) else Card(word) for word in words)


# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def by_suit(card: Card) -> tuple[int, ...]:
    """A key for sorting a hand. Cards of one's own come last, by deck, colour and name."""
    if face := card.face:
        return _own_order(card, face.deck, face.colour, face.name)
    return card.rank is Rank.JOKER, _SUIT_ORDER.index(card.suit), card.rank.order


def by_rank(card: Card) -> tuple[int, ...]:
    if face := card.face:
        return _own_order(card, face.name, face.deck, face.colour)
    return card.rank.order, _SUIT_ORDER.index(card.suit)


def _own_order(card: Card, *words: str) -> tuple[int, ...]:
    """As in a dictionary, with 9 before 10. Unlike cards never tie, which would betray an order."""
    key = [Rank.JOKER.order + 1]
    for word in words:
        for number, letter in re.findall("([0-9]+)|(.)", word.casefold()):
            key += (1, int(number)) if number else (2, ord(letter))
        key.append(0)
    return *key, int(card[1:], 16)


@dataclass(frozen=True, slots=True)
class Pack:
    """The cards in use. Ranks below `lowest` are left out; `jokers` adds two to each deck.

    One copy of each card in `without` is taken out, as for Old Maid. If there are `counts` of
    standard cards or of one's `own`, the pack is just those.
    """

    decks: int = 1
    jokers: bool = False
    lowest: Rank = Rank.TWO
    without: tuple[Card, ...] = ()
    counts: tuple[tuple[Card, int], ...] = ()
    own: tuple[tuple[Face, int], ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.decks <= MAX_DECKS:
            raise ValueError(f"A pack has 1 to {MAX_DECKS} decks, not {self.decks}.")
        if self.lowest not in LOWEST_RANKS:
            raise ValueError(f"A pack's lowest rank is 2 to 9, not {self.lowest}.")

    @property
    def cards(self) -> tuple[Card, ...]:
        if self.counts or self.own:
            counts = (*self.counts, *((face.card, count) for face, count in self.own))
            return tuple(card for card, count in counts for _ in range(count))
        deck = tuple(card for card in DECK if card.rank.order >= self.lowest.order)
        cards = list(deck + JOKERS if self.jokers else deck) * self.decks
        for card in self.without:
            if card in cards:
                cards.remove(card)
        return tuple(cards)

    @classmethod
    def of(cls, standard: Mapping[Card, int], own: Iterable[tuple[Face, int]] = ()) -> Pack:
        """So many of each card. If that makes whole decks, it is the pack that says so."""
        counts = tuple((card, standard[card]) for card in DECK + JOKERS if standard.get(card))
        pack = cls(counts=counts, own=tuple(own))
        if pack.own or not counts:
            return pack
        (first, decks), jokers = counts[0], counts[-1][0] in JOKERS
        if decks > MAX_DECKS or first.rank not in LOWEST_RANKS:
            return pack
        whole = cls(decks, jokers, first.rank)
        return whole if whole.standard == pack.standard else pack

    @property
    def standard(self) -> Counter[Card]:
        """How many it has of each standard card."""
        return Counter(dict(self.counts) if self.counts or self.own else self.cards)

    @property
    def named_decks(self) -> tuple[str, ...]:
        """Those other than the main one."""
        return tuple(dict.fromkeys(face.deck for face, _ in self.own if face.deck))
