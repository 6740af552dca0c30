"""The zones of Cribbage, what a round has to remember, and what can be read from that."""

from enum import StrEnum, auto

from msgspec import Struct

from cardtable.cards import Card
from cardtable.engine.rules.state import Notes, State
from cardtable.engine.rules.zones import DECK, At, Seen, Shape, Zone, hands
from cardtable.games.cribbage.points import LIMIT, Item, ace_low, pips, shown, total
from cardtable.text import Message

KEPT = 4
STARTER, ROW, CRIB = At("starter"), At("discards"), At("crib")
PLAYED = "played"

ZONES = (
    hands(ace_low, Message("A card leaves your hand only for the crib, or to be played.")),
    Zone(
        DECK,
        Seen.NOBODY,
        Message("Nobody draws: the starter is turned up for you."),
        at=((0.2, 0.3),),
    ),
    Zone(
        STARTER.zone,
        Seen.EVERYONE,
        Message("The starter stays where it is: it counts with every hand."),
        label=Message("starter"),
        at=((0.33, 0.3),),
    ),
    Zone(
        ROW.zone,
        Seen.EVERYONE,
        Message("A card stays where it was played until the count starts again."),
        shape=Shape.ROW,
        at=((0.55, 0.3),),
        alias="trick",
    ),
    Zone(
        CRIB.zone,
        Seen.NOBODY,
        Message("The crib stays face down until the hands have been counted."),
        label=Message("crib"),
        at=((0.8, 0.3),),
    ),
    Zone(
        PLAYED,
        Seen.REMEMBERED,
        Message("Cards that have been played wait there to be counted in the show."),
        label=Message("pile"),
        at=((0.5, 0.64),),
        each_seat=True,
    ),
)


class Phase(StrEnum):
    DISCARD = "crib"
    CUT = auto()
    PLAY = auto()
    GO = auto()
    # The point for a go, or for the last card.
    LAST = auto()
    # The cards of a count go back to those who played them.
    CLEAR = auto()
    # Where players count for themselves, each picks the cards up and says what they score.
    TAKE_HAND = auto()
    TAKE_CRIB = auto()
    COUNT = auto()
    SHOW_HAND = auto()
    SHOW_CRIB = auto()
    # One scoring combination is called.
    ITEM = auto()
    # A hand that has been counted is pegged.
    SCORE = auto()
    # The next player pegs what was miscounted.
    MUGGINS = auto()
    DONE = auto()


SHOWS = (Phase.SHOW_HAND, Phase.SHOW_CRIB)
TAKES = (Phase.TAKE_HAND, Phase.TAKE_CRIB)


class Event(Struct, frozen=True, omit_defaults=True):
    """One phase, as the whole table saw it: who pegged how many `points`, and at what `count`.

    The `count` of a player who counts a hand is what they say that it scores.
    """

    step: Phase
    seat: int
    cards: tuple[Card, ...] = ()
    points: int = 0
    count: int = 0


class CribbageNotes(Notes):
    """`step` and `turn` say what is due, so that the room can tell without looking at a hand.

    given: the cards that each seat put in the crib, which only that seat may know.
    """

    history: tuple[Event, ...] = ()
    step: Phase = Phase.DISCARD
    given: tuple[tuple[Card, ...], ...] = ()


Round = State[CribbageNotes]


def dealt_each(players: int) -> int:
    return 6 if players == 2 else 5


def owed(state: Round, seat: int) -> int:
    """How many cards a seat has yet to put in the crib."""
    return max(0, len(state.hands[seat]) - KEPT)


def since(state: Round, *phases: Phase) -> tuple[Event, ...]:
    """The last event of these kinds and all after it or, if there has been none, every event."""
    history = state.notes.history
    return history[max((n for n, e in enumerate(history) if e.step in phases), default=0) :]


def this_count(state: Round) -> list[Event]:
    """The plays of the count that is under way."""
    return [event for event in since(state, Phase.CLEAR) if event.step is Phase.PLAY]


def played_by(state: Round, seat: int) -> list[Card]:
    return [e.cards[0] for e in state.notes.history if e.step is Phase.PLAY and e.seat == seat]


def playable(state: Round, seat: int) -> list[Card]:
    room = LIMIT - pips(state.pile(ROW))
    return sorted((card for card in state.hands[seat] if pips([card]) <= room), key=ace_low)


def lowest_held(known: Round, seat: int) -> int:
    """The fewest pips that any card in a seat's hand can have, given when it could not play."""
    stops = (e for e in known.notes.history if e.step in (Phase.GO, Phase.LAST) and e.seat == seat)
    return max((LIMIT + 1 - event.count for event in stops), default=1)


def in_the_show(state: Round) -> bool:
    return any(event.step in SHOWS for event in state.notes.history)


def items_of(state: Round, show: Event) -> list[Item]:
    return shown(show.cards, state.pile(STARTER), crib=show.step is Phase.SHOW_CRIB)


def taken_up(state: Round) -> Event | None:
    """The picking up of the hand or crib that a player is counting, until it is shown."""
    return next((event for event in state.notes.history[-2:] if event.step in TAKES), None)


def items_held(known: Round, seat: int) -> list[Item]:
    """What scores in the cards that a seat has picked up to count."""
    crib = known.notes.history[-1].step is Phase.TAKE_CRIB
    return shown(sorted(known.hands[seat], key=ace_low), known.pile(STARTER), crib=crib)


def miscount(state: Round) -> int:
    """How many points too many were claimed for the hand on show. It is negative for too few."""
    claim, show = since(state, Phase.COUNT)[0], since(state, *SHOWS)[0]
    return claim.count - total(items_of(state, show)) if claim.step is Phase.COUNT else 0
