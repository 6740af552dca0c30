"""The zones on the table, and the notes on what the cards cannot show."""

from enum import StrEnum

from msgspec import Struct

from cardtable.cards import Card, Suit
from cardtable.engine.rules.state import Notes, State
from cardtable.engine.rules.zones import DECK, Seen, Shape, Zone
from cardtable.text import Message

TRICK = "trick"
WON = "won"

TRICK_ZONE = Zone(
    TRICK,
    Seen.EVERYONE,
    Message("A card once played stays in the trick, which goes to its winner by itself."),
    Message("Trick"),
    Shape.TRICK,
    at=((0.5, 0.33),),
)
WON_ZONE = Zone(
    WON,
    Seen.REMEMBERED,
    Message("Tricks stay face down with whoever took them until the round is scored."),
    Message("tricks"),
    at=((0.5, 0.62),),
    each_seat=True,
)
UNDEALT_ZONE = Zone(
    DECK,
    Seen.NOBODY,
    Message("The cards that were not dealt stay aside."),
    at=((0.2, 0.33),),
    aside=True,
)


class Phase(StrEnum):
    PASSING = "passing"
    # Before the hands are dealt, each seat that may bid blind nil says whether it will.
    BLIND = "blind"
    BIDDING = "bidding"
    # A nil bidder and the partner pass cards, one after the other.
    SWAPPING = "swapping"
    # Each seat in turn may call trumps.
    CALLING = "calling"
    # The highest bidder must name trumps.
    NAMING = "naming"
    # Each opponent of a lone maker in turn may choose to defend alone.
    DEFENDING = "defending"
    DISCARDING = "discarding"
    PLAYING = "playing"
    # Everybody passed, so the round is over.
    THROWN_IN = "thrown-in"


# The phases in which a contract is settled, by one seat at a time.
CONTRACT_PHASES = frozenset(Phase) - {Phase.PASSING, Phase.PLAYING, Phase.THROWN_IN}


class Pass(Struct, frozen=True):
    """The cards that a seat chose to pass. They are left out for a seat that may not know them."""

    seat: int
    receiver: int
    cards: tuple[Card, ...] = ()

    def seen_by(self, seat: int | None, phase: Phase) -> "Pass":
        knows = seat == self.seat or (seat == self.receiver and phase is not Phase.PASSING)
        return self if knows else Pass(self.seat, self.receiver)


class TricksNotes(Notes):
    """`history` has the notation of each move, except for the cards passed or discarded.

    leader: who led the trick on the table, or is about to.
    takers: who took each trick so far.
    voids: each seat and a suit that it has been seen to lack.
    turned: the card that was shown for trumps. It stays in the deck, unless the dealer has it.
    turn, passed: before play, who is to speak, and those who have said "pass", in order.
    maker: who named trumps or won the auction.
    blind, looked: those who bid blind nil, and those who chose not to.
    defender: who defends alone.
    """

    stage: Phase = Phase.PLAYING
    passes: tuple[Pass, ...] = ()
    leader: int = 0
    takers: tuple[int, ...] = ()
    last_trick: tuple[Card, ...] = ()
    last_leader: int = 0
    voids: tuple[tuple[int, Suit], ...] = ()
    trump: Suit | None = None
    turned: Card | None = None
    bids: tuple[int | None, ...] = ()
    passed: tuple[int, ...] = ()
    maker: int | None = None
    alone: bool = False
    discarded: Card | None = None
    blind: tuple[int, ...] = ()
    looked: tuple[int, ...] = ()
    defender: int | None = None


Round = State[TricksNotes]
