"""A game is four parts: `Rules`, `Text`, `Advice` and `Bot`. Each loads when it is first used."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, TypeVar

from cardtable.engine import racing
from cardtable.engine.advice import Advice
from cardtable.engine.bots.bot import Bot
from cardtable.engine.bots.solution import Solution
from cardtable.engine.rules import rounds
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.moves import Move, among
from cardtable.engine.rules.options import Options
from cardtable.engine.rules.state import State
from cardtable.engine.text import Text
from cardtable.refusal import Refused

Part = TypeVar("Part")


class GameCode:
    """Where a game's parts are: in a module each of a package, or all in one module."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def rules(self) -> type[Rules[Any, Any]]:
        return self.part(Rules)  # type: ignore[type-abstract]

    @cached_property
    def solvable(self) -> bool:
        return self.has("solver")

    def part(self, base: type[Part]) -> type[Part]:
        """The game's subclass of `base`, or `base` itself if it has none."""
        module = self.module(base.__name__.lower()) or import_module(self.name)
        classes = (each for each in vars(module).values() if isinstance(each, type))
        return next((c for c in classes if issubclass(c, base) and c is not base), base)

    def module(self, stem: str) -> ModuleType | None:
        return import_module(f"{self.name}.{stem}") if self.has(stem) else None

    def has(self, stem: str) -> bool:
        is_package = hasattr(import_module(self.name), "__path__")
        return is_package and find_spec(f"{self.name}.{stem}") is not None


class Game:
    """One game, for a number of players under some options. Raises `RulesError` if they clash."""

    def __init__(self, code: GameCode, players: int, options: Options) -> None:
        self.code, self.players, self.options = code, players, options
        self.rules = code.rules(players, options)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process makes its own, so the parts may hold any cache."""
        effort = None if self.effort == 1 else self.effort
        return type(self), (self.code, self.players, self.options), effort

    def __setstate__(self, effort: float) -> None:
        self.bot.effort = effort

    @cached_property
    def text(self) -> Text[Any]:
        return self.code.part(Text)(self.rules)

    @cached_property
    def advice(self) -> Advice[Any]:
        return self.code.part(Advice)(self.rules, self.text)

    @cached_property
    def bot(self) -> Bot[Any]:
        return self.code.part(Bot)(self.rules, self.advice)

    @property
    def effort(self) -> float:
        """The bot's, found without loading it."""
        effort: float = vars(self).get("bot", Bot).effort
        return effort

    @cached_property
    def has_advice(self) -> bool:
        """Every table asks this as it opens, so a module of advice is found but not loaded."""
        if self.rules.all_luck or self.rules.by_memory:
            return False
        return self.code.has("advice") or type(self.advice) is not Advice

    def legal(self, state: State[Any], seat: int, move: str) -> Move:
        """The move that this notation means. Raises `Refused` unless the seat may make it."""
        rules = self.rules
        # A lone player with no move left is still told what is wrong with the one they tried.
        if rules.over(state) and (not rules.solitary or rules.winners(state)):
            raise Refused(rounds.ROUND_OVER)
        if call := racing.written_tie(rules, state, str(move)) or self.call(state, seat, move):
            return call
        # This comes first, since every other sentence tells something of a hand.
        if self.players > 1 and seat not in rounds.actors(rules, state):
            raise Refused(rounds.OUT_OF_TURN)
        known = rounds.known_to(rules, state, seat)
        meant = rules.parse(known, seat, str(move))
        if not among(meant, rules.moves(known, seat)):
            raise Refused(self.text.why_not(known, seat, meant))
        return meant

    def call(self, state: State[Any], seat: int, move: str) -> Move | None:
        """The call that this notation means, if it is one. Raises `Refused` if it is not open."""
        rules = self.rules
        if not rules.call_verbs:
            return None
        known = rounds.known_to(rules, state, seat)
        try:
            meant = rules.parse(known, seat, str(move))
        except Refused:
            return None
        if not rules.is_call(meant):
            return None
        for call in rounds.calls(rules, state, seat):
            if call == meant:
                return call
        raise Refused(self.text.why_not(known, seat, meant))

    def solve(self, state: State[Any], budget: int) -> Iterator[Solution]:
        """Search for a win, seeing every card and examining at most `budget` positions.

        It reports several times a second, and the last report is final.
        """
        if (solver := self.code.module("solver")) is None:
            raise ValueError("Only a game of patience can be solved.")  # verbatim
        reports: Iterator[Solution] = solver.solve(self.options, state, budget)
        return reports
