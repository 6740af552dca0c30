"""The zones of poker, what a hand has to remember, and what can be read from that."""

from enum import StrEnum, auto

from msgspec import Struct

from cardtable.cards import Card, by_rank
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.state import Notes, State
from cardtable.engine.rules.zones import DECK, At, Seen, Shape, Zone, hands
from cardtable.text import Message

BOARD, MUCK, SHOWN = At("board"), At("muck"), "shown"
# How many shared cards there are in each of Hold'em's rounds of betting.
BOARD_SIZES = (0, 3, 4, 5)


def zones(draws: bool) -> tuple[Zone, ...]:
    dealt, stay = Message("The cards are dealt for you."), Message("Those cards stay there.")
    held = Message("Your cards stay in your hand: use the buttons to bet or fold.")
    board = Zone(
        BOARD.zone, Seen.EVERYONE, stay, Message("Board"), Shape.FAN, ((0.55, 0.41),), shows=5
    )
    return (
        hands(by_rank, held),
        Zone(DECK, Seen.NOBODY, dealt, at=((0.3, 0.41),), draws_to="" if draws else BOARD.zone),
        *(() if draws else (board,)),
        Zone(MUCK.zone, Seen.NOBODY, stay, Message("Muck"), at=((0.8, 0.41),), aside=not draws),
        Zone(SHOWN, Seen.EVERYONE, stay, Message("Shown"), Shape.FAN, ((0.5, 0.7),), True),
    )


class Phase(StrEnum):
    POST = auto()
    BET = auto()
    DRAW = auto()
    OVER = auto()


class Verb(StrEnum):
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    RAISE = auto()
    CHANGE = auto()
    STAND = auto()


class Spot(Struct, frozen=True, array_like=True, gc=False):
    """What a seat faces when it is to bet. All of it is public.

    street: which round of betting it is, from 0.
    pot: all the chips at stake, with the bets.
    high: the highest bet. To match it the seat has `owed` still to pay, out of its `stack`.
    raises: how many there have been in this round, counting a first bet.
    least, most: what it may raise to. Both are 0 if it may not.
    rivals: how many others are still in.
    """

    street: int
    pot: int
    high: int
    owed: int
    stack: int
    raises: int
    least: int
    most: int
    rivals: int


class Act(Struct, frozen=True, array_like=True):
    """A move as the whole table saw it. `count` is the seat's bet after it, or cards changed."""

    seat: int
    verb: Verb
    count: int = 0
    spot: Spot | None = None


class Award(Struct, frozen=True, array_like=True):
    """A pot that has been paid. The main pot is number 0."""

    pot: int
    chips: int
    winners: tuple[int, ...]


class PokerNotes(Notes):
    """A seat is in the hand for as long as it has cards.

    waiting: the seats yet to bet or draw, in order. The first has the `turn`.
    step: the size of the last full raise, which the next must at least equal.
    matched: by seat, the highest bet when it last acted in this round, or -1.
    pots_in: by seat, how many pots it can win if it is all in, or 0.
    done: the seats that have neither cards nor a bet, and so can leave without spoiling the hand.
    drawn: the cards that replaced others, which only their holder may know.
    """

    history: tuple[Act, ...] = ()
    stage: Phase = Phase.POST
    street: int = 0
    waiting: tuple[int, ...] = ()
    step: int = 0
    raises: int = 0
    matched: tuple[int, ...] = ()
    pots_in: tuple[int, ...] = ()
    awards: tuple[Award, ...] = ()
    done: tuple[int, ...] = ()
    drawn: tuple[tuple[Card, ...], ...] = ()


Round = State[PokerNotes]


def board(state: Round) -> list[Card]:
    return state.pile(BOARD) if BOARD.zone in state.piles else []


def own_cards(state: Round, seat: int) -> list[Card]:
    """In its hand, or shown before it."""
    return state.hands[seat] + state.piles[SHOWN][seat]


def still_in(state: Round, after: int | None = None) -> list[int]:
    """Clockwise from the left of this seat, or of the button."""
    first, shown = (state.dealer if after is None else after) + 1, state.piles[SHOWN]
    return [seat for seat in clockwise(first, len(shown)) if state.hands[seat] or shown[seat]]


def contenders(state: Round, pot: int) -> list[int]:
    """Those who can win a pot."""
    seats, pots_in = still_in(state), state.notes.pots_in
    return [seat for seat in seats if not 0 < pots_in[seat] <= pot] or seats


def with_item(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
