"""The columns and foundations as the player sees them, and what goes where."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from cardtable.cards import DECK, RANKS, Card, Rank, Suit
from cardtable.engine.state import UNSEEN, State
from cardtable.engine.zones import At
from cardtable.games.patience.layout import COLUMNS, FOUNDATIONS, THE_WASTE
from cardtable.games.patience.options import Build, PatienceNotes, Rules

Cards = tuple[Card, ...]

ACES_LOW = (Rank.ACE, *RANKS[:-1])
HEIGHT = {card: ACES_LOW.index(card.rank) + 1 for card in DECK}
ACES = tuple(Card(Rank.ACE + suit) for suit in Suit)
NEXT_UP = {
    card: Card(ACES_LOW[HEIGHT[card]] + card.suit) for card in DECK if card.rank is not Rank.KING
}


@cache
def followers(build: Build) -> Mapping[Card, Cards]:
    """For each card, those that may be put on it in a column."""

    def suits_agree(card: Card, base: Card) -> bool:
        if build is Build.ALTERNATE_COLOURS:
            return card.suit.red != base.suit.red
        return build is Build.ANY_SUIT or card.suit is base.suit

    return {UNSEEN: ()} | {
        base: tuple(c for c in DECK if HEIGHT[c] == HEIGHT[base] - 1 and suits_agree(c, base))
        for base in DECK
    }


class Step(NamedTuple):
    """Cards going from the top of one pile to another."""

    source: At
    cards: Cards
    target: At


@dataclass(frozen=True)
class Board:
    """A face-down card is `UNSEEN`."""

    rules: Rules
    columns: tuple[Cards, ...]
    foundations: tuple[Cards, ...]

    @classmethod
    def of(cls, rules: Rules, state: State[PatienceNotes]) -> Board:
        columns = []
        for number, column in enumerate(state.piles[COLUMNS]):
            down = state.down.get(At(COLUMNS, number), 0)
            columns.append((UNSEEN,) * down + tuple(column[down:]))
        return cls(rules, tuple(columns), tuple(map(tuple, state.piles[FOUNDATIONS])))

    @property
    def score(self) -> int:
        return sum(map(len, self.foundations))

    @cached_property
    def homes(self) -> Mapping[Card, At]:
        """The cards that the foundations take next, in order of suit, and where each goes."""
        homes = {}
        tops = {pile[-1].suit: n for n, pile in enumerate(self.foundations) if pile}
        for ace in ACES:
            if ace.suit not in tops:
                homes[ace] = At(FOUNDATIONS, self.foundations.index(()))
            elif card := NEXT_UP.get(self.foundations[tops[ace.suit]][-1]):
                homes[card] = At(FOUNDATIONS, tops[ace.suit])
        return homes

    @cached_property
    def openings(self) -> Mapping[Card, list[At]]:
        """The cards that could be built on a column, and on which."""
        following = followers(self.rules.build)
        openings: dict[Card, list[At]] = {}
        for number, column in enumerate(self.columns):
            for card in following[column[-1]] if column else ():
                openings.setdefault(card, []).append(At(COLUMNS, number))
        return openings

    @cached_property
    def spaces(self) -> list[At]:
        return [At(COLUMNS, number) for number, column in enumerate(self.columns) if not column]

    @cached_property
    def runs(self) -> tuple[Cards, ...]:
        """The most that can be picked up from each column."""
        following, runs = followers(self.rules.build), []
        for column in self.columns:
            start = len(column) - 1
            while start > 0 and column[start] in following[column[start - 1]]:
                start -= 1
            runs.append(column[start:])
        return tuple(runs)

    def places(self, card: Card) -> list[At]:
        """The columns that take a card, with spaces last."""
        spaces = self.spaces if self.rules.fills_a_space(card) else []
        return self.openings.get(card, []) + spaces

    def targets(self, source: At, cards: Cards) -> list[At]:
        """Everywhere that some cards may go, best first."""
        places = self.places(cards[0])
        if len(cards) == 1 and source.zone != FOUNDATIONS and cards[0] in self.homes:
            return [self.homes[cards[0]], *places]
        return places

    def steps(self, waste: Cards) -> Iterator[Step]:
        """Every legal move of cards."""
        movable = [(THE_WASTE, waste[-1:])]
        for number, run in enumerate(self.runs):
            movable += ((At(COLUMNS, number), run[start:]) for start in range(len(run)))
        movable += ((At(FOUNDATIONS, n), pile[-1:]) for n, pile in enumerate(self.foundations))
        for source, cards in movable:
            for target in self.targets(source, cards) if cards else ():
                yield Step(source, cards, target)

    def pile(self, at: At) -> Cards:
        return (self.columns if at.zone == COLUMNS else self.foundations)[at.number]

    def under(self, step: Step) -> Card | None:
        """The card that a step lays bare in a column."""
        if step.source.zone != COLUMNS:
            return None
        left = self.pile(step.source)[: -len(step.cards)]
        return left[-1] if left else None

    def uncovers(self, step: Step) -> bool:
        """Whether a step takes a whole run off a card. No move can undo that."""
        return self.under(step) is not None and step.cards == self.runs[step.source.number]

    def after(self, *steps: Step) -> Board:
        piles = {COLUMNS: list(self.columns), FOUNDATIONS: list(self.foundations)}
        for source, cards, target in steps:
            piles[source.zone][source.number] = piles[source.zone][source.number][: -len(cards)]
            piles[target.zone][target.number] += cards
        return Board(self.rules, tuple(piles[COLUMNS]), tuple(piles[FOUNDATIONS]))
