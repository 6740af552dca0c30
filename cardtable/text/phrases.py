"""Lists, counts and other small messages that many sentences are built from."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any

from cardtable.cards import Rank
from cardtable.text.message import Message, Words, chained, comma_list
from cardtable.text.own_words import Translations, own_words


def all_of(items: Iterable[Any], form: str = "") -> Words:
    """Joined with commas and "and". Cards, ranks and suits are named in this `form`."""
    return comma_list(_named(items, form), Message("{first} and {last}"))


def one_of(items: Iterable[Any], form: str = "") -> Words:
    return comma_list(_named(items, form), Message("{first} or {last}"))


def joined(items: Iterable[Words], mark: str = ", ") -> Words:
    """The items that are not empty, with punctuation between them."""
    return chained([item for item in items if item], Message(f"{{first}}{mark}{{last}}"))


def sentences(*parts: Words) -> Words:
    return joined(parts, " ")


def capitalised(words: Words) -> Words:
    return Message("{Words}", words=words) if words else ""


def as_sentence(clause: Words) -> Message:
    """A clause such as "it is empty", with a capital and a full stop."""
    return Message("{Clause}.", clause=clause)


def seat_name(name: str) -> Message:
    """A name that stands alone, as on a plate. "You" and "Player 2" are translated."""
    return Message("{Who}", who=name)


def looked_up(text: str, own: Translations | None = None) -> Words:
    """Text that is held as data. Ours is in the catalogue, and a user's has its `own`, or none."""
    if not text:
        return ""
    return Message(text) if own is None else own_words(text, own)


_CORNERS = {
    Rank.JACK: Message("J", context="corner"),
    Rank.QUEEN: Message("Q", context="corner"),
    Rank.KING: Message("K", context="corner"),
    Rank.ACE: Message("A", context="corner"),
    Rank.JOKER: Message("JOKER", context="corner"),
}


def corner(rank: Rank) -> Words:
    """A rank as the corner of a card has it."""
    return _CORNERS.get(rank, rank.value)


def _named(items: Iterable[Any], form: str) -> list[Words]:
    slot = f"{{item:{form}}}"
    return [item if type(item) in (str, Message) else Message(slot, item=item) for item in items]


def numeral(number: float, form: str = ",") -> Message:
    """A number that stands alone, with the marks of the reader's language."""
    return Message(f"{{number:{form}}}", number=number)


def count_cards(count: int) -> Message:
    return Message("{count} card", "{count} cards", count=count)


def cards_in_words(count: int) -> Message:
    return Message("{count:words} card", "{count:words} cards", count=count)


def count_rank(count: int, rank: Rank) -> Message:
    """As in "a king" or "two kings"."""
    return Message("{rank:a}", "{count:words} {rank:plural}", count=count, rank=rank)


class Unit(StrEnum):
    """What a score is counted in."""

    POINT = auto()
    CARD = auto()
    BOOK = auto()
    WIN = auto()
    PAIR = auto()
    TURN = auto()
    CHIP = auto()

    @property
    def things(self) -> Message:
        """The plural, with no number."""
        return {
            Unit.POINT: Message("points"),
            Unit.CARD: Message("cards"),
            Unit.BOOK: Message("books"),
            Unit.WIN: Message("wins"),
            Unit.PAIR: Message("pairs"),
            Unit.TURN: Message("turns"),
            Unit.CHIP: Message("chips"),
        }[self]

    def counted(self, count: float) -> Message:
        match self:
            case Unit.POINT:
                return Message("{count} point", "{count} points", count=count)
            case Unit.CARD:
                return Message("{count} card", "{count} cards", count=count)
            case Unit.BOOK:
                return Message("{count} book", "{count} books", count=count)
            case Unit.WIN:
                return Message("{count} win", "{count} wins", count=count)
            case Unit.CHIP:
                return Message("{count:,} chip", "{count:,} chips", count=count)
            case Unit.PAIR:
                return Message("{count} pair", "{count} pairs", count=count)
            case Unit.TURN:
                return Message("{count} turn", "{count} turns", count=count)
