"""The columns, cells and foundations as the player sees them, and what goes where."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

from cardtable.cards import DECK, RANKS, Card, Rank, Suit
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import At
from cardtable.games.patience.notes import (
    CELLS,
    COLUMNS,
    FOUNDATIONS,
    LONGEST_RUN,
    THE_WASTE,
    Round,
)
from cardtable.games.patience.options import (
    Build,
    Home,
    Lift,
    OnAKing,
    Pairs,
    PatienceOptions,
    Spaces,
)

Cards = tuple[Card, ...]

ACES_LOW = (Rank.ACE, *RANKS[:-1])
HEIGHT = {card: ACES_LOW.index(card.rank) + 1 for card in DECK}
ACES = tuple(Card(Rank.ACE + suit) for suit in Suit)
NEXT_UP = {
    card: Card(ACES_LOW[HEIGHT[card]] + card.suit) for card in DECK if card.rank is not Rank.KING
}
WHOLE_RUNS = frozenset(tuple(Card(rank + suit) for rank in ACES_LOW[::-1]) for suit in Suit)


@cache
def followers(build: Build) -> Mapping[Card, Cards]:
    """For each card, those that may be put on it in a column."""

    def suits_agree(card: Card, base: Card) -> bool:
        if build in (Build.ALTERNATE_COLOURS, Build.SAME_COLOUR):
            return (card.suit.red == base.suit.red) == (build is Build.SAME_COLOUR)
        return build is Build.ANY_SUIT or (card.suit is base.suit) == (build is Build.SAME_SUIT)

    return {UNSEEN: ()} | {
        base: tuple(c for c in DECK if HEIGHT[c] == HEIGHT[base] - 1 and suits_agree(c, base))
        for base in DECK
    }


def waste_takes(options: PatienceOptions, top: Card) -> tuple[int, ...]:
    """Where cards are played to the waste, the heights that go on a card."""
    height = HEIGHT[top]
    if options.on_a_king is OnAKing.QUEEN_OR_ACE:
        return (height - 2) % LONGEST_RUN + 1, height % LONGEST_RUN + 1
    if options.on_a_king is OnAKing.NOTHING and top.rank is Rank.KING:
        return ()
    return tuple(near for near in (height - 1, height + 1) if 1 <= near <= LONGEST_RUN)


def partner_height(options: PatienceOptions, card: Card) -> int:
    """Where cards go in pairs, the height of a card's partner. With 0 it goes alone."""
    if options.pairs is Pairs.SAME_RANK:
        return HEIGHT[card]
    return (13 if options.pairs is Pairs.THIRTEEN else 14) - HEIGHT[card]


class Transfer(NamedTuple):
    """Cards going from the top of one pile to another. A pair is one card going to its partner."""

    source: At
    cards: Cards
    target: At


Transfers = tuple[Transfer, ...]


@dataclass(frozen=True)
class Board:
    """A face-down card is `UNSEEN`."""

    options: PatienceOptions
    columns: tuple[Cards, ...]
    foundations: tuple[Cards, ...]
    cells: tuple[Cards, ...] = ()

    @classmethod
    def of(cls, options: PatienceOptions, state: Round) -> Board:
        columns = []
        for number, column in enumerate(state.piles[COLUMNS]):
            down = state.down.get(At(COLUMNS, number), 0)
            columns.append((UNSEEN,) * down + tuple(column[down:]))
        others = (tuple(map(tuple, state.piles.get(zone, ()))) for zone in (FOUNDATIONS, CELLS))
        return cls(options, tuple(columns), *others)

    @property
    def score(self) -> int:
        return sum(map(len, self.foundations))

    @cached_property
    def homes(self) -> Mapping[Card, At]:
        """The cards that the foundations take next, in order of suit, and where each goes."""
        if self.options.home is not Home.FOUNDATIONS:
            return {}
        homes: dict[Card, At] = {}
        for ace in ACES:
            begun = [
                n for n, pile in enumerate(self.foundations) if pile and pile[0].suit is ace.suit
            ]
            if len(begun) < self.options.copies and () in self.foundations:
                homes[ace] = At(FOUNDATIONS, self.foundations.index(()))
            for number in begun:
                if card := NEXT_UP.get(self.foundations[number][-1]):
                    homes.setdefault(card, At(FOUNDATIONS, number))
        return homes

    @cached_property
    def openings(self) -> Mapping[Card, list[At]]:
        """The cards that could be built on a column, and on which."""
        following = followers(self.options.build)
        openings: dict[Card, list[At]] = {}
        for number, column in enumerate(self.columns):
            for card in following[column[-1]] if column else ():
                openings.setdefault(card, []).append(At(COLUMNS, number))
        return openings

    @cached_property
    def spaces(self) -> list[At]:
        return [At(COLUMNS, number) for number, column in enumerate(self.columns) if not column]

    @cached_property
    def free_cells(self) -> list[At]:
        return [At(CELLS, number) for number, cell in enumerate(self.cells) if not cell]

    @cached_property
    def runs(self) -> tuple[Cards, ...]:
        """The most that can be picked up from each column, if there is room to move it."""
        options, lift = self.options, self.options.lift
        if lift is Lift.ANY_CARDS:
            return tuple(column[column.count(UNSEEN) :] for column in self.columns)
        if not options.builds or lift is Lift.ONE_CARD:
            return tuple(
                () if UNSEEN in column[-1:] or any(self.columns[n] for n in over) else column[-1:]
                for column, over in zip(self.columns, options.covers, strict=True)
            )
        following = followers(Build.SAME_SUIT if lift is Lift.SUIT_RUN else options.build)
        runs = []
        for column in self.columns:
            start = len(column) - 1
            while start > 0 and column[start] in following[column[start - 1]]:
                start -= 1
            runs.append(column[start:])
        return tuple(runs)

    def spare_columns(self, target: At) -> int:
        """How many empty columns could hold cards while a run goes to `target`."""
        usable = self.options.spaces is Spaces.ANY
        return len(self.spaces) - (target in self.spaces) if usable else 0

    def room(self, target: At) -> int:
        """How long a run could get to a column one card at a time, by way of cells and spaces."""
        return (len(self.free_cells) + 1) << self.spare_columns(target)

    def places(self, card: Card) -> list[At]:
        """The columns that take a card, with spaces last."""
        spaces = self.spaces if self.spaces and self.options.fills_a_space(card) else []
        return self.openings.get(card, []) + spaces

    def targets(self, source: At, cards: Cards) -> list[At]:
        """Everywhere that some cards may go, best first. One free cell stands for them all."""
        places = self.places(cards[0])
        if source in places:
            places.remove(source)
        if len(cards) > 1:
            if places and self.options.lift is Lift.AS_ROOM_ALLOWS:
                return [place for place in places if len(cards) <= self.room(place)]
            return places
        if source.zone == FOUNDATIONS:
            return places if self.options.comes_down else []
        if self.cells and source.zone != CELLS:
            places += self.free_cells[:1]
        return [self.homes[cards[0]], *places] if cards[0] in self.homes else places

    def transfers(self, waste: Cards) -> Iterator[Transfer]:
        """Every legal move of cards."""
        if not self.options.builds:
            yield from self._clearing_transfers(waste)
            return
        movable = [(THE_WASTE, waste[-1:])]
        movable += ((At(CELLS, number), cell) for number, cell in enumerate(self.cells))
        for number, run in enumerate(self.runs):
            at = At(COLUMNS, number)
            movable += ((at, run[start:]) for start in range(len(run)))
        if self.options.comes_down:
            movable += ((At(FOUNDATIONS, n), pile[-1:]) for n, pile in enumerate(self.foundations))
        for source, cards in movable:
            for target in self.targets(source, cards) if cards and cards[0] is not UNSEEN else ():
                yield Transfer(source, cards, target)

    def free_cards(self, waste: Cards) -> list[tuple[At, Card]]:
        """The cards that nothing covers, in the columns and then on the waste."""
        free = [(At(COLUMNS, number), run[-1]) for number, run in enumerate(self.runs) if run]
        return free + [(THE_WASTE, card) for card in waste[-1:]]

    def _clearing_transfers(self, waste: Cards) -> Iterator[Transfer]:
        if self.options.home is Home.WASTE:
            for at, card in self.free_cards(()):
                if not waste or HEIGHT[card] in waste_takes(self.options, waste[-1]):
                    yield Transfer(at, (card,), THE_WASTE)
            return
        free = self.free_cards(waste)
        for at, card in free:
            if not partner_height(self.options, card):
                yield Transfer(at, (card,), At(FOUNDATIONS))
        for (at, card), (other_at, other) in combinations(free, 2):
            if HEIGHT[other] == partner_height(self.options, card):
                yield Transfer(at, (card,), other_at)

    def partner(self, transfer: Transfer, waste: Cards) -> Cards:
        """The card that leaves with a transfer's own, if there is one."""
        if self.options.home is not Home.PAIRS or transfer.target.zone == FOUNDATIONS:
            return ()
        return (waste if transfer.target == THE_WASTE else self.pile(transfer.target))[-1:]

    def finished_run(self) -> Transfer | None:
        """A king down to an ace in one suit, in a game where that leaves by itself."""
        if self.options.home is Home.RUNS:
            for number, column in enumerate(self.columns):
                if len(column) >= LONGEST_RUN and column[-LONGEST_RUN:] in WHOLE_RUNS:
                    home = At(FOUNDATIONS, self.foundations.index(()))
                    return Transfer(At(COLUMNS, number), column[-LONGEST_RUN:], home)
        return None

    def pile(self, at: At) -> Cards:
        if at.zone == COLUMNS:
            return self.columns[at.number]
        return (self.cells if at.zone == CELLS else self.foundations)[at.number]

    def under(self, transfer: Transfer) -> Card | None:
        """The card that a transfer lays bare in a column."""
        if transfer.source.zone != COLUMNS:
            return None
        left = self.pile(transfer.source)[: -len(transfer.cards)]
        return left[-1] if left else None

    def uncovers(self, transfer: Transfer) -> bool:
        """Whether a transfer takes cards off one that they are not built on, and cannot return."""
        under = self.under(transfer)
        return under is not None and transfer.cards[0] not in followers(self.options.build)[under]

    def settled_after(self, transfer: Transfer) -> Board:
        """The board after a transfer, and after any finished run has left."""
        board = self.after(transfer)
        while run := board.finished_run():
            board = board.after(run)
        return board

    def after(self, *transfers: Transfer) -> Board:
        """The board after these transfers. The caller keeps track of the waste."""
        piles = {
            COLUMNS: list(self.columns),
            FOUNDATIONS: list(self.foundations),
            CELLS: list(self.cells),
        }
        for source, cards, target in transfers:
            if source != THE_WASTE:
                zone = piles[source.zone]
                zone[source.number] = zone[source.number][: -len(cards)]
            if self.options.home is Home.PAIRS:
                piles[FOUNDATIONS][0] += cards
                if target.zone == COLUMNS:
                    piles[FOUNDATIONS][0] += piles[COLUMNS][target.number][-1:]
                    piles[COLUMNS][target.number] = piles[COLUMNS][target.number][:-1]
            elif target != THE_WASTE:
                piles[target.zone][target.number] += cards
        return Board(self.options, *map(tuple, piles.values()))
