"""Any game in Python, with no table and no window: what `load_game` returns."""

# verbatim: only programs read these errors.

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple, Self, get_args, get_type_hints

import msgspec

from cardtable.cards import Card, Suit
from cardtable.engine import levels
from cardtable.engine.bots.solution import BUDGET, Solution
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.state import Notes, Observation, State, cards_in
from cardtable.engine.simulation.runs import simulate
from cardtable.refusal import Refusal, Refused
from cardtable.shuffler import Shuffler
from cardtable.text import Words, render_in
from cardtable.text.language import load


class Hint(NamedTuple):
    move: Move
    reason: str

    @property
    def stuck(self) -> bool:
        """Whether this is a game for one in which no move gets anywhere."""
        return isinstance(self, _Stuck)


class _Stuck(Hint):
    """A subclass and not a third field, so that every hint unpacks as `move, reason`."""


class Position:
    """A round as it stands, once all that happens by itself has happened. It never changes."""

    def __init__(self, game: Game, state: State[Any], language: str = "en") -> None:
        self._game, self._state = game, rounds.settle(game.rules, state)
        self._language = language

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity == other._identity

    def __repr__(self) -> str:
        """It names no card, since it may reach a log."""
        stage = f"over, scores {self.scores}" if self.over else f"actors {self.actors}"
        return f"<Position: {stage}>"

    def __hash__(self) -> int:
        return hash(rounds.fingerprint(self._state))

    @property
    def _identity(self) -> object:
        state = self._state
        down = {column for column in state.down.items() if column[1]}
        return self._game.options, state.piles, down, state.notes, state.stacks, state.bets

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that may move. Others may still have a call among their `legal_moves`."""
        return rounds.actors(self._game.rules, self._state)

    @property
    def over(self) -> bool:
        return self._game.rules.over(self._state)

    @property
    def scores(self) -> tuple[int, ...]:
        """This round's points so far, by seat."""
        return self._game.rules.scores(self._state)

    @property
    def winners(self) -> tuple[int, ...]:
        """Who won the round; nobody until it is over."""
        return self._game.rules.winners(self._state) if self.over else ()

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips that each seat has, apart from its bet. A game without chips has none."""
        return tuple(self._state.stacks)

    @property
    def bets(self) -> tuple[int, ...]:
        """The chips that lie before each seat."""
        return tuple(self._state.bets)

    @property
    def pots(self) -> tuple[int, ...]:
        """The main pot and any side pots or, against the house, its bank."""
        return tuple(self._state.pots)

    @property
    def facts(self) -> dict[str, Any]:
        """What everybody knows that the cards do not show, by name."""
        return {name: getattr(self._state.notes, name) for name in self._game.rules.facts}

    def cards(self, zone: str, index: int | None = None) -> Any:
        """A pile's cards from bottom to top or, for a zone of several and no index, each pile's."""
        return cards_in(self._state.piles, self._game.rules.zone_named(zone), index)

    def view(self, seat: int) -> Observation[Any]:
        """All that a seat may know."""
        return rounds.observe_with_calls(self._game.rules, self._state, self._seat(seat))

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        return self.view(self._seat(seat)).legal_moves

    def refusal(self, move: str, seat: int | None = None) -> Refusal | None:
        """Why the seat may not make this move; None if it may."""
        try:
            self._game.legal(self._state, self._seat(seat), move)
        except Refused as refused:
            return refused.refusal.said_in(load(self._language))
        return None

    def play(self, move: str, seat: int | None = None) -> Position:
        """The position after the move. Raises `ValueError` with the reason if it is refused."""
        game, state, seat = self._game, self._state.copy(), self._seat(seat)
        try:
            legal = game.legal(state, seat, move)
        except Refused as refused:
            raise Refused(refused.refusal.said_in(load(self._language))) from None
        game.rules.apply(state, seat, legal)
        return Position(game, state, self._language)

    def _seat(self, seat: int | None) -> int:
        """The first actor, unless another is given."""
        if seat is None:
            return next(iter(self.actors), 0)
        return _checked("seat", seat, self._game.players)


class PlayedMatch:
    """A score sheet, and the deal that comes next."""

    def __init__(self, game: Game, seed: int | None, language: str = "en") -> None:
        self._language = language
        self._game, self._match = game, Match(game.rules.goal, game.players)
        # A new table has shuffled its deck once before anything is dealt.
        self._shuffler = Shuffler.new(seed).advanced()
        self._winners: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return f"<Match: totals {self.totals}>"

    @property
    def sheet(self) -> tuple[tuple[int, ...], ...]:
        """The scores of each round so far, by seat."""
        return self._match.sheet

    @property
    def totals(self) -> tuple[int, ...]:
        return self._match.totals

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips that each seat has between rounds. A game without chips has none."""
        return self._match.stacks or tuple(rounds.empty(self._game.rules).stacks)

    @property
    def over(self) -> bool:
        """A game with no target, such as War, has no match to end: it is over after one round."""
        return self._match.over or (not self._match.goal.makes_a_match and bool(self.sheet))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats level for first place; nobody until it is over."""
        return self._winners if self.over else ()

    def deal(self) -> Position:
        """The next round. It is the same one until that has been recorded."""
        self._check_unfinished()
        rules = self._game.rules
        seed = rules.numbering.seed_of(rules.numbering.next(self._shuffler))
        state = rounds.deal(rules, rounds.next_in(rules, self._match, seed))
        return Position(self._game, state, self._language)

    def record(self, position: Position) -> Self:
        """Add a finished round's scores to the sheet. Returns this match."""
        self._check_unfinished()
        _check_position(position, self._game)
        if not position.over:
            raise ValueError("The round is not over: play it out before recording it.")
        self._match = rounds.recorded(self._game.rules, self._match, position._state)
        self._shuffler = self._shuffler.advanced()
        self._winners = self._match.winners if self._match.over else position.winners
        return self

    def _check_unfinished(self) -> None:
        if self.over:
            raise ValueError("The match is over: start another to play on.")


class LoadedGame:
    """A game for a number of `players`, under its `rules`. Its words are in its `language`."""

    def __init__(self, game: Game, name: Words = "", language: str = "en") -> None:
        self._game, self.language, self.players = game, language, game.players
        self.name = render_in(load(language), name or game.rules.title)
        self.rules: dict[str, str] = game.options.as_text()

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players}>"

    def deal(self, seed: int | None = None) -> Position:
        """The first round, as a table with this seed deals it. With none, the deal is secret."""
        return self.match(seed).deal()

    def match(self, seed: int | None = None) -> PlayedMatch:
        """Rounds to the game's goal. The first is `deal(seed)`."""
        return PlayedMatch(self._game, seed, self.language)

    def arrange(
        self,
        *,
        turn: int | None = None,
        dealer: int | None = None,
        totals: Sequence[int] = (),
        previous: Sequence[int] = (),
        stacks: Sequence[int] = (),
        **zones: Any,
    ) -> Position:
        """A round with these cards and facts. Cards left unnamed are out of play.

        `stacks` are each seat's chips before any blind or ante.
        """
        if any(row and list(map(type, row)) != [int] * self.players for row in (totals, previous)):
            raise ValueError(
                f"Give a whole number as the total for each of the {self.players} seats."
            )
        dealer = -1 if dealer is None else _checked("dealer", dealer, self.players)
        rules = self._game.rules
        facts = {name: zones.pop(name) for name in rules.facts if name in zones}
        rounds.check_stacks(rules, stacks)
        state = rounds.empty(rules, secrets.randbits(256), dealer, 0, totals, previous, stacks)
        if stacks and not (stacks[dealer] or rules.house):
            state.dealer = rules.next_dealer(state)
        rounds.arrange(rules, state, zones)
        for name, value in facts.items():
            setattr(state.notes, name, _fact(rules.notes_type, name, value))
        if turn is not None and (_checked("turn", turn, self.players),) != rules.actors(state):
            rules.give_turn(state, turn)
        if facts or turn is not None:
            rounds.check(rules, state)
        position = Position(self._game, state, self.language)
        if turn is not None and not position.over and turn not in position.actors:
            raise ValueError(f"With these cards it cannot be the turn of seat {turn}.")
        return position

    def choose(self, level: str, view: Observation[Any], seed: int = 0) -> Move:
        """A computer player's move. The same view and seed always give the same one."""
        return levels.choose(self._game, _level(level), _a_view(view), seed)

    def hint(self, view: Observation[Any]) -> Hint:
        """The move that Hard would make, and the reason."""
        # Other languages' sentences are worded for a player, which every catalogue can name.
        language = load(self.language)
        names = Names(f"{'Player' if language else 'seat'} {n}" for n in range(self.players))
        move, words = levels.hint(self._game, _a_view(view), names)
        reason = render_in(language, words).replace(". seat ", ". Seat ")  # verbatim
        return (_Stuck if move.idle and self.players == 1 else Hint)(move, reason)

    def simulate(
        self, levels: Sequence[str], rounds: int = 1000, seed: int | None = None, jobs: int = 1
    ) -> dict[str, Any]:
        """The report that `cardtable simulate --json` prints, for one level at each seat."""
        if self._game.rules.solitary:
            raise ValueError(f"{self.name} is for one player, so it has no opponents to simulate.")
        if isinstance(levels, str) or len(levels) != self.players:
            raise ValueError(f"Give a list of {self.players} levels, one for each seat.")
        return simulate(self._game, list(map(_level, levels)), rounds, seed, jobs).as_dict()

    def solve(self, position: Position, budget: int = BUDGET) -> Solution:
        """Whether a game of patience can be won, by somebody who knows every card."""
        _check_position(position, self._game)
        if type(budget) is not int or budget < 1:
            raise ValueError(f"budget is a whole number of positions from 1 up, not {budget!r}.")
        *_, solution = self._game.solve(position._state, budget)
        return solution


def _check_position(position: object, game: Game) -> None:
    if not isinstance(position, Position):
        raise ValueError("Give a position, as deal or arrange makes it.")
    theirs, ours = ((each.code.name, each.players, each.options) for each in (position._game, game))
    if theirs != ours:
        raise ValueError("That position is from another game, or under other rules.")


def _fact(notes: type[Notes], name: str, value: object) -> object:
    """A value as the note of this name holds it. Suits and cards may be spelt in any usual way."""
    kind = get_type_hints(notes)[name]
    if isinstance(value, str) and Suit in (kind, *get_args(kind)):
        return Suit.parse(value)
    try:
        return msgspec.convert(value, kind, dec_hook=lambda _, text: Card(str(text)))
    except msgspec.ValidationError:
        raise ValueError(f"{name} cannot be {value!r}.") from None


def _level(written: str) -> str:
    return str(written).removeprefix("@")


def _a_view(view: object) -> Observation[Any]:
    if not isinstance(view, Observation):
        raise ValueError("Give one seat’s view, as position.view(seat) makes it.")
    return view


def _checked(name: str, seat: int, players: int) -> int:
    if seat not in range(players):
        raise ValueError(f"{name} is 0 to {players - 1}, not {seat!r}.")
    return seat
