"""A round as it stands, and what one seat may know of it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from copy import copy
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from cardtable.cards import Card
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import DECK, HANDS, At
from cardtable.refusal import Refused

# Stands in for a hidden card. It has no rank or suit, so whatever peeks at one fails loudly.
UNSEEN = str.__new__(Card, "??")


class Notes(Struct):
    """What the cards cannot show. It is saved field by field, so the fields must last.

    Each has a default and holds an immutable value. `history` grows as moves are made, and holds
    only what the whole table saw. `turn` is the seat to move, unless the game's `actors` says.
    """

    history: tuple[Any, ...] = ()
    turn: int = 0


N = TypeVar("N", bound=Notes)


class State(Struct, Generic[N], gc=False):
    """Mutable and cheap to copy. It never leaves the engine and the referee.

    piles: each zone's piles, their cards from bottom to top.
    down: how many of a column's lowest cards lie face down.
    number, totals: how many rounds the match has had, and what each seat scored in them.
    previous: what each scored in the last of them, if that is known.
    stacks, bets, pots: in a game for chips, what each seat has, what lies before it, and what is in
        the middle, main pot first. Against the house, the one pot is its bank.
    brought: each seat's stack before the deal.
    """

    piles: dict[str, list[list[Card]]]
    down: dict[At, int]
    notes: N
    dealer: int
    number: int
    totals: tuple[int, ...]
    seed: int = 0
    shuffles: int = 0
    previous: tuple[int, ...] = ()
    stacks: list[int] = []
    bets: list[int] = []
    pots: list[int] = []
    brought: tuple[int, ...] = ()

    @property
    def gains(self) -> tuple[int, ...]:
        """Each seat's gain or loss of chips in this round. What it has bet counts as lost."""
        return tuple(now - before for now, before in zip(self.stacks, self.brought, strict=True))

    def stake(self, seat: int, chips: int) -> int:
        """Add to a seat's bet from its stack, as far as that goes. Returns how many it added."""
        chips = min(chips, self.stacks[seat])
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        return chips

    @property
    def hands(self) -> list[list[Card]]:
        return self.piles[HANDS]

    @property
    def deck(self) -> list[Card]:
        return self.piles[DECK][0]

    def pile(self, at: At) -> list[Card]:
        return self.piles[at.zone][at.number]

    def every_pile(self) -> Iterator[tuple[At, list[Card]]]:
        for zone, piles in self.piles.items():
            for number, pile in enumerate(piles):
                yield At(zone, number), pile

    def pass_turn(self, seats: int = 1) -> None:
        """Move the turn so many seats clockwise."""
        self.notes.turn = (self.notes.turn + seats) % len(self.totals)

    def shuffle(self, cards: list[Card]) -> None:
        """The order follows from the seed, so taking a move back cannot buy another."""
        Random(f"{self.seed:x}/{self.shuffles}").shuffle(cards)
        self.shuffles += 1

    def copy(self) -> State[N]:
        twin = copy(self)
        twin.piles = {zone: [pile[:] for pile in piles] for zone, piles in self.piles.items()}
        twin.down, twin.notes = self.down.copy(), copy(self.notes)
        if self.stacks:
            twin.stacks, twin.bets, twin.pots = self.stacks[:], self.bets[:], self.pots[:]
        return twin


class Observation(Struct, Generic[N], frozen=True):
    """All that a hint or a computer player is given. A card the seat may not know is None."""

    seat: int
    piles: Mapping[str, tuple[tuple[Card | None, ...], ...]]
    down: Mapping[At, int]
    notes: N
    dealer: int
    number: int
    totals: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    previous: tuple[int, ...] = ()
    stacks: tuple[int, ...] = ()
    bets: tuple[int, ...] = ()
    pots: tuple[int, ...] = ()
    brought: tuple[int, ...] = ()

    @property
    def hand(self) -> tuple[Card | None, ...]:
        return self.piles[HANDS][self.seat] if HANDS in self.piles else ()

    def cards(self, zone: str, index: int | None = None) -> Any:
        return cards_in(self.piles, zone, index)

    def state(self) -> State[N]:
        """The round with `UNSEEN` for each hidden card."""
        piles = {
            zone: [[card or UNSEEN for card in pile] for pile in piles]
            for zone, piles in self.piles.items()
        }
        match = self.dealer, self.number, self.totals
        state = State(piles, dict(self.down), copy(self.notes), *match, previous=self.previous)
        if self.stacks:
            state.stacks, state.bets = list(self.stacks), list(self.bets)
            state.pots, state.brought = list(self.pots), self.brought
        return state


def cards_in(piles: Mapping[str, Any], zone: str, index: int | None) -> Any:
    """One pile's cards or, for a zone of several and no index, each pile's."""
    check_zone(zone, piles)
    found = tuple(map(tuple, piles[zone]))
    if index is None:
        return found[0] if len(found) == 1 else found
    if not 0 <= index < len(found):
        last = len(found) - 1
        raise ValueError(f"{zone} are numbered 0 to {last}, not {index}.")  # verbatim
    return found[index]


def check_zone(zone: str, zones: Collection[str]) -> None:
    if zone not in zones:
        values = dict(zone=repr(zone), zones=", ".join(zones))
        raise Refused("This game has no {zone}", "its zones are {zones}", **values)
