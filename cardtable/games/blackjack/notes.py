"""Where Blackjack keeps its cards, its moves, and what the cards cannot show."""

from functools import cache

from cardtable.cards import Card
from cardtable.engine.rules import Move, Notes, State
from cardtable.engine.rules.zones import DECK, At, Seen, Shape, Zone
from cardtable.games.blackjack.hands import POINTS
from cardtable.text import Message

STACK, LEAST, MOST, STEP = 500, 10, 100, 2

SPOTS = Zone(
    "spots",
    Seen.EVERYONE,
    Message("The cards stay where they were dealt."),
    label=Message("cards"),
    shape=Shape.FAN,
    at=((0.5, 0.95),),
    each_seat=True,
    places=4,
    alias="hands",
)
HOUSE = At("house")

BET, HIT = "bet", "hit"
STAND = Move("stand", label=Message("Stand", context="take no more cards"))
DOUBLE = Move("double", label=Message("Double"))
SPLIT = Move("split", label=Message("Split", context="a pair"))
SURRENDER = Move("surrender", label=Message("Surrender"))

DEAL = Move("deal", pause=0.4)
PEEK = Move("peek", pause=1.2)
SECOND_CARD = Move("second-card", pause=0.5)
TURN_UP = Move("turn-up", pause=0.9)
DRAW = Move("draw", pause=0.9)
SETTLE = Move("settle", pause=1.3)


class BlackjackNotes(Notes):
    """wagers: what each seat bet before the deal. Each of its hands is played for that much.
    stood, doubled, surrendered: the hands that were, as piles of `SPOTS`.
    peeked: the dealer has looked for a blackjack.
    gains: what each seat won or lost, once the bets are settled.
    """

    wagers: tuple[int, ...] = ()
    stood: tuple[int, ...] = ()
    doubled: tuple[int, ...] = ()
    surrendered: tuple[int, ...] = ()
    peeked: bool = False
    gains: tuple[int, ...] = ()


Round = State[BlackjackNotes]


@cache
def hit(hand: At) -> Move:
    return Move(HIT, source=At(DECK), target=hand, label=Message("Hit"))


def hands_of(state: Round, seat: int) -> list[At]:
    first, piles = seat * SPOTS.places, state.piles[SPOTS.name]
    return [At(SPOTS.name, n) for n in range(first, first + SPOTS.places) if piles[n]]


def every_hand(state: Round) -> list[At]:
    return [At(SPOTS.name, n) for n, pile in enumerate(state.piles[SPOTS.name]) if pile]


def was_split(state: Round, hand: At) -> bool:
    return bool(state.pile(SPOTS.at_seat(SPOTS.seat_of(hand.number), 1)))


def stake_on(state: Round, hand: At) -> int:
    notes = state.notes
    return notes.wagers[SPOTS.seat_of(hand.number)] * (2 if hand.number in notes.doubled else 1)


def face_up(state: Round) -> list[Card]:
    """The dealer's cards, without the hole card until that is turned."""
    return state.pile(HOUSE)[state.down.get(HOUSE, 0) :]


def showing(state: Round) -> int:
    """The points of the card that the dealer was dealt face up."""
    return POINTS[state.pile(HOUSE)[1]]
