"""The referee as a value: a game, its house rules, the score, and what the cards cannot show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct, field

from cardtable import games
from cardtable.engine.game import Game
from cardtable.engine.presentation import Effect, Passage
from cardtable.engine.record import Record
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.options import Options, RulesError
from cardtable.engine.rules.state import Notes
from cardtable.referee.guidance import Announcement
from cardtable.table.model.action import Change
from cardtable.table.model.seats import Player
from cardtable.text import Message, Words

# A round that is played again, and counts for nothing.
PRACTICE = str(Message("practice"))


class Waiting(Struct, frozen=True):
    """What changes at the next deal: every house rule, if any does, and computers' levels by seat.

    next_match: the score cannot go on under these `options`, so they wait for a fresh sheet.
    """

    options: Mapping[str, str] = {}
    next_match: bool = False
    levels: tuple[tuple[int, Player], ...] = ()


class Progress(Struct, frozen=True):
    """How far a lesson has got. Its `name` is its rulebook's, a slash, and its own.

    standard, house: the rules of that rulebook, and those that the family plays by.
    made: how many moves each seat has made.
    stopped: its goal is reached, so nobody moves, even if the round is not over.
    """

    name: str
    standard: Mapping[str, str] = {}
    house: Mapping[str, str] = {}
    made: tuple[int, ...] = ()
    stopped: bool = False


class Referee(Struct, frozen=True):
    """A referee and its `notes` never change. The game's code is loaded when first needed.

    chosen: the house rules, as text; none means the standard ones.
    seats: the ids of those in the round, which `sheet` has columns for and `notes` count along.
    left_at, scored: while it is off, how the cards lay and whether that round is on the sheet.
    record: the round so far, unless part of it was played without the referee.
    single: the title of a round that belongs to no match, such as `PRACTICE`.
    finishing: the table is playing out the round, since a seat took Finish it. It is not saved.
    brought: in a game for chips, each seat's stack before this round's deal.
    """

    game: str
    chosen: Mapping[str, str] = {}
    seats: tuple[int, ...] = ()
    sheet: tuple[tuple[int, ...], ...] = ()
    notes: Notes | None = None
    lesson: Progress | None = None
    left_at: str = ""
    scored: bool = False
    record: Record | None = None
    single: str = ""
    waiting: Waiting = field(default_factory=Waiting)
    finishing: bool = False
    brought: tuple[int, ...] = ()

    @property
    def kind(self) -> type[Rules[Any, Any]]:
        return games.game_named(self.game).rules

    @property
    def solvable(self) -> bool:
        return games.game_named(self.game).solvable

    @property
    def title(self) -> Words:
        return self.kind.title

    @property
    def player_counts(self) -> range:
        return self.rules.player_counts

    @property
    def rules(self) -> Options:
        return _rules(self.game, tuple(self.chosen.items()))

    @property
    def options(self) -> dict[str, str]:
        """Every house rule in force."""
        return self.rules.as_text()

    @property
    def changed_options(self) -> dict[str, str]:
        standard = Referee(self.game).options if self.chosen else {}
        return {key: text for key, text in self.chosen.items() if text != standard[key]}

    def with_options(self, options: Mapping[str, object]) -> Referee:
        """A fresh referee under other house rules. Raises `RulesError` if they make no sense."""
        return Referee(
            self.game, self.kind.options_type.parse(options).as_text() if options else {}
        )

    def game_for(self, players: int) -> Game:
        return _game(self.game, self.rules, players)

    def goal_for(self, players: int) -> Goal:
        """A target that waits for the next round decides already whether there is to be one."""
        goal, waiting = self.game_for(players).rules.goal, self.waiting
        if (
            waiting.options
            and not waiting.next_match
            and not self.conflict(waiting.options, players)
        ):
            return self.with_options(waiting.options).game_for(players).rules.goal
        return goal

    def conflict(self, chosen: Mapping[str, str], players: int) -> RulesError | None:
        """Why these players cannot play by these options."""
        try:
            self.with_options(chosen).game_for(players)
        except RulesError as error:
            return error
        return None

    def nearest_players(self, players: int) -> int:
        counts = self.player_counts
        return max(counts[0], min(counts[-1], players))

    def passages(self, players: int) -> Sequence[Passage]:
        """The rules page for this table or, if it is too large to deal to, for a smaller one."""
        counts = range(self.nearest_players(players), 0, -1)
        dealt = (count for count in counts if not self.conflict(self.chosen, count))
        return next((self.game_for(count).text.rules_page() for count in dealt), ())


@lru_cache(maxsize=16)
def _rules(game: str, chosen: tuple[tuple[str, str], ...]) -> Options:
    rules: Options = games.game_named(game).rules.options_type.parse(dict(chosen))
    return rules


@lru_cache(maxsize=16)
def _game(game: str, rules: Options, players: int) -> Game:
    return Game(games.game_named(game), players, rules)


class Ruling(Struct, frozen=True):
    """An accepted request: the table as laid, and the referee with its notes brought up to date."""

    change: Change
    referee: Referee
    announcements: tuple[Announcement, ...] = ()
    move: str = ""
    effects: tuple[Effect, ...] = ()
    # The seat that made the move, if it was a call.
    caller: int | None = None


# The one on call at a table that was opened for free play.
HOUSE_REFEREE = Referee("crazy-eights")
