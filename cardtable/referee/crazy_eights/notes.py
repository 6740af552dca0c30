"""What the cards cannot show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from cardtable.cards import Suit
from cardtable.games.crazy_eights import Match, Round, Rules
from cardtable.games.crazy_eights.history import Entry
from cardtable.referee.crazy_eights.reading import Reading
from cardtable.table.table import Table


@lru_cache(maxsize=8)
def _parsed(options: tuple[tuple[str, str], ...]) -> Rules:
    return Rules.parse(dict(options))


@dataclass(frozen=True)
class Notes:
    """`seats` are the ids that `sheet` has columns for, and `turn` counts along them.

    `left_at` sums up the table when the referee stood down, to tell later if play went on.
    """

    options: Mapping[str, str] = field(default_factory=lambda: Rules().as_text())
    seats: tuple[int, ...] = ()
    sheet: tuple[tuple[int, ...], ...] = ()
    turn: int = 0
    direction: int = 1
    suit: Suit | None = None
    owed: int = 0
    drawn: int = 0
    passes: int = 0
    reshuffles: int = 0
    history: tuple[Entry, ...] = ()
    lesson: bool = False
    left_at: str = ""

    @property
    def rules(self) -> Rules:
        return _parsed(tuple(self.options.items()))

    @property
    def match(self) -> Match:
        return Match(self.rules, len(self.seats), self.sheet)

    def round(self, table: Table, reading: Reading) -> Round:
        return Round.arrange(
            hands=reading.hands,
            discards=reading.discards,
            deck=reading.deck,
            rules=self.rules,
            seed=table.shuffler.seed(),
            turn=self.turn,
            direction=self.direction,
            suit=self.suit,
            owed=self.owed,
            drawn=self.drawn,
            passes=self.passes,
            reshuffles=self.reshuffles,
            history=self.history,
        )

    def noting(self, now: Round) -> Self:
        return replace(
            self,
            sheet=self.match.record(now).sheet if now.over else self.sheet,
            turn=now.turn,
            direction=now.direction,
            suit=now.suit,
            owed=now.owed,
            drawn=now.drawn,
            passes=now.passes,
            reshuffles=now.reshuffles,
            history=now.history,
            left_at="",
        )
