"""Where the cards lie, and what is noted because they cannot show it."""

from enum import StrEnum

from msgspec import Struct

from cardtable.cards import Card, Suit, by_suit
from cardtable.engine.state import Notes, State
from cardtable.engine.zones import Seen, Shape, Zone, hands

TRICK = "trick"
WON = "won"

ZONES = (
    hands(by_suit, "A card leaves a hand only when its owner passes or plays it."),
    Zone(
        TRICK,
        Seen.EVERYONE,
        "A card once played stays in the trick, which goes to its winner by itself.",
        "Trick",
        Shape.TRICK,
        at=((0.5, 0.33),),
    ),
    Zone(
        WON,
        Seen.REMEMBERED,
        "Tricks stay face down with whoever took them until the round is scored.",
        "tricks",
        at=((0.5, 0.62),),
        each_seat=True,
    ),
)


class Stage(StrEnum):
    PASSING = "passing"
    PLAYING = "playing"


class Pass(Struct, frozen=True):
    """What a seat chose to pass. To those who may not know, it has no cards."""

    seat: int
    receiver: int
    cards: tuple[Card, ...] = ()

    def seen_by(self, seat: int | None, stage: Stage) -> "Pass":
        knows = seat == self.seat or (seat == self.receiver and stage is not Stage.PASSING)
        return self if knows else Pass(self.seat, self.receiver)


class TrickNotes(Notes):
    """`history` has the notation of each move but the choices of what to pass, which are secret.

    leader: who led the trick on the table, or is about to.
    takers: who took each trick so far.
    voids: each seat and a suit that it has been seen to lack.
    """

    stage: Stage = Stage.PLAYING
    passes: tuple[Pass, ...] = ()
    leader: int = 0
    takers: tuple[int, ...] = ()
    last_trick: tuple[Card, ...] = ()
    last_leader: int = 0
    voids: tuple[tuple[int, Suit], ...] = ()


Round = State[TrickNotes]
