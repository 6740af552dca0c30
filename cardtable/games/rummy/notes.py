"""What a round of Rummy has to remember, and what can be read from that."""

from enum import StrEnum, auto

from msgspec import Struct

from cardtable.cards import Card
from cardtable.engine.kit.watching import WatchedNotes
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import At

DISCARDS, MELDS = At("discards"), "melds"


class Phase(StrEnum):
    PICK_UP = auto()
    PLAY = auto()
    # The deck ran out for good, and nobody went out.
    BLOCKED = auto()


class Verb(StrEnum):
    DRAW = auto()
    TAKE = auto()
    MELD = auto()
    ADD = auto()
    DISCARD = auto()
    PASS = auto()
    REFILL = auto()


class Event(Struct, frozen=True, omit_defaults=True):
    """A move as the whole table saw it."""

    verb: Verb
    seat: int
    cards: tuple[Card, ...] = ()


class RummyNotes(WatchedNotes):
    """`turn` stays with a seat that goes out.

    laid: the points that each seat has put on the table.
    taken: the top discard, if it was taken to keep this turn, and so may not go back.
    owed: a discard that was taken this turn, and has yet to be laid.
    drawn: the card that was drawn this turn, which only its holder may know.
    whole: whether this turn began with a whole hand, of which nothing had been laid.
    refills: how often the discards have become the deck.
    idle: how many turns running have neither drawn a card nor laid one.
    """

    history: tuple[Event, ...] = ()
    stage: Phase = Phase.PICK_UP
    laid: tuple[int, ...] = ()
    taken: Card | None = None
    owed: Card | None = None
    drawn: Card | None = None
    whole: bool = False
    refills: int = 0
    idle: int = 0


Round = State[RummyNotes]
