"""Passing three cards before play."""

from collections.abc import Iterable
from enum import StrEnum

from cardtable.cards import Card, by_suit
from cardtable.engine.rules.moves import Choose, Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.tricks.notes import Pass, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Passing
from cardtable.games.tricks.rules import play
from cardtable.refusal import Refusal
from cardtable.text import Message

PASS = "pass"
PASS_SIZE = 3
EXCHANGE = Move("exchange", pause=0.5)

HOW_TO_PASS = Message("choose three and press Pass")
PASS_FIRST = Refusal("Cards are passed before play begins", HOW_TO_PASS)
NOT_THREE = Refusal("A pass is three cards at once", HOW_TO_PASS)
LABEL = Message("Pass", context="cards to another hand")


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"

    @property
    def phrase(self) -> Message:
        return {
            Direction.LEFT: Message("to the left"),
            Direction.RIGHT: Message("to the right"),
            Direction.ACROSS: Message("across"),
        }[self]


def rotation(options: TricksOptions, players: int) -> tuple[Direction | None, ...]:
    """The way each round passes, until it repeats. At an odd table nobody sits across."""
    if options.passing is Passing.NONE:
        return (None,)
    if options.passing is not Passing.ROTATE:
        return (Direction(options.passing),)
    across = () if players % 2 else (Direction.ACROSS,)
    return (Direction.LEFT, Direction.RIGHT, *across, None)


def direction(options: TricksOptions, state: Round) -> Direction | None:
    ways = rotation(options, len(state.hands))
    return ways[state.number % len(ways)]


def receiver(options: TricksOptions, state: Round, seat: int) -> int:
    players = len(state.hands)
    if options.swaps:
        return (seat + 2) % players
    steps = {Direction.LEFT: 1, Direction.RIGHT: -1, Direction.ACROSS: players // 2, None: 0}
    return (seat + steps[direction(options, state)]) % players


def can_pass(options: TricksOptions, state: Round) -> bool:
    return (
        direction(options, state) is not None
        and play.is_unplayed(state)
        and all(len(hand) >= PASS_SIZE for hand in state.hands)
    )


def choosing(state: Round) -> tuple[int, ...]:
    """The seats that have yet to choose."""
    ready = {chosen.seat for chosen in state.notes.passes}
    return tuple(seat for seat in range(len(state.hands)) if seat not in ready)


def choice(options: TricksOptions, known: Round, seat: int) -> Choose:
    hand = tuple(sorted(known.hands[seat], key=by_suit))
    source, target = At(HANDS, seat), At(HANDS, receiver(options, known, seat))
    return Choose(PASS, cards=hand, takes=PASS_SIZE, source=source, target=target, label=LABEL)


def choose(options: TricksOptions, state: Round, seat: int, cards: Iterable[Card]) -> None:
    """Choices are noted in seat order, so it makes no difference who was quickest."""
    passes = {chosen.seat: chosen for chosen in state.notes.passes}
    passes[seat] = Pass(seat, receiver(options, state, seat), tuple(sorted(cards, key=by_suit)))
    state.notes.passes = tuple(passes[each] for each in sorted(passes))


def exchange(options: TricksOptions, state: Round) -> None:
    for chosen in state.notes.passes:
        for card in chosen.cards:
            state.hands[chosen.seat].remove(card)
        state.hands[chosen.receiver] += chosen.cards
    for hand in state.hands:
        hand.sort(key=by_suit)
    state.notes.stage, state.notes.leader = Phase.PLAYING, play.first_leader(options, state)
