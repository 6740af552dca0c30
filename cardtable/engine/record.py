"""A round written down: how the cards were dealt, and every move that was chosen."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine import racing
from cardtable.engine.game import Game
from cardtable.engine.rules import rounds
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.state import N, State
from cardtable.refusal import Refused
from cardtable.shuffler import DealNumber
from cardtable.text import Message, words_of


class Turn(Struct, frozen=True, array_like=True):
    """A chore that anyone may do, such as remaking the deck, has no seat. Nor has a tie."""

    seat: int | None
    move: str


class Record(Struct, frozen=True):
    """It holds every hidden card. Saves hold one, so the fields must last.

    piles: each zone's piles as they were dealt, written as `rounds.arrange` reads them.
    number, totals, previous: its place in the match, as in `State`.
    shuffles: the seed of each shuffle after the deal, as `State.seed` in hex, / and a count.
    stacks: in a game for chips, what each seat had before the deal.
    """

    piles: Mapping[str, tuple[str, ...]]
    dealer: int
    number: int
    totals: tuple[int, ...]
    deal: DealNumber | None = None
    turns: tuple[Turn, ...] = ()
    shuffles: tuple[str, ...] = ()
    previous: tuple[int, ...] = ()
    stacks: tuple[int, ...] = ()

    @classmethod
    def of(cls, dealt: State[Any], deal: DealNumber | None = None) -> Record:
        piles: dict[str, tuple[str, ...]] = {}
        for at, cards in dealt.every_pile():
            down = dealt.down.get(at, 0)
            hidden = [f"[{' '.join(cards[:down])}]"] if down else []
            piles[at.zone] = (*piles.get(at.zone, ()), " ".join([*hidden, *cards[down:]]))
        used = {zone: written for zone, written in piles.items() if any(written)}
        place = dealt.dealer, dealt.number, dealt.totals
        return cls(used, *place, deal, previous=dealt.previous, stacks=dealt.brought)

    def empty(self, rules: Rules[Any, N], seed: int = 0) -> State[N]:
        """The round before any card was dealt."""
        place = self.dealer, self.number, self.totals, self.previous
        return rounds.empty(rules, seed, *place, self.stacks)

    def making(self, rules: Rules[Any, N], state: State[N], seat: int | None, move: Move) -> Record:
        """Make a legal move, and return the record with it written down."""
        chosen, before = rounds.automatic(rules, state) is None, state.shuffles
        rules.apply(state, seat, move)
        return replace(
            self,
            turns=(*self.turns, Turn(seat, str(move))) if chosen else self.turns,
            shuffles=self.shuffles + (f"{state.seed:x}/{before}",) * (state.shuffles != before),
        )


class RecordError(ValueError):
    """One sentence, which names the move at fault if there is one."""


class Moment(Struct, frozen=True):
    """The round once a move has been made, or dealt. `record` has all that led up to it."""

    state: State[Any]
    record: Record
    seat: int | None = None
    move: Move | None = None


def replay(game: Game, record: Record) -> Iterator[Moment]:
    """The deal and each move, automatic ones too. Raises `RecordError` on reaching a fault."""
    rules = game.rules
    now = Moment(_dealt(rules, record), replace(record, turns=(), shuffles=()))
    yield now
    while True:
        state, seat = now.state.copy(), None
        if (move := rounds.automatic(rules, state)) is None:
            if (made := len(now.record.turns)) == len(record.turns):
                return
            seat, move = record.turns[made].seat, _legal(game, state, record.turns[made], made)
        state.seed, state.shuffles = _next_shuffle(record, len(now.record.shuffles))
        yield (now := Moment(state, now.record.making(rules, state, seat, move), seat, move))


def _dealt(rules: Rules[Any, N], record: Record) -> State[N]:
    counts = {len(record.totals), len(record.previous or record.totals)}
    if counts != {rules.players} or record.dealer not in range(rules.players):
        raise RecordError(Message("Its dealer and totals do not fit {n} players.", n=rules.players))
    several = {zone.name for zone in rules.zones if zone.several}
    zones = {
        zone: piles if zone in several else " ".join(piles) for zone, piles in record.piles.items()
    }
    try:
        rounds.check_stacks(rules, record.stacks)
        return rounds.arrange(rules, record.empty(rules), zones)
    except ValueError as error:
        raise RecordError(Message("Its deal is wrong. {why}", why=words_of(error))) from None


def _legal(game: Game, state: State[N], turn: Turn, index: int) -> Move:
    rules = game.rules
    try:
        for free in (
            () if rules.over(state) else rules.free_moves(rounds.known_to(rules, state, None))
        ):
            if free == turn.move:
                return free
        if tie := racing.written_tie(rules, state, turn.move):
            return tie
        if turn.seat is None or turn.seat not in range(rules.players):
            raise Refused("There is no such seat.")
        return game.legal(state, turn.seat, turn.move)
    except Refused as refused:
        values = dict(number=index + 1, move=repr(turn.move[:30]), why=refused.refusal.words)
        raise RecordError(Message("Move {number}, {move}, is refused. {why}", **values)) from None


def _next_shuffle(record: Record, used: int) -> tuple[int, int]:
    if used >= len(record.shuffles):
        return 0, 0
    seed, _, count = record.shuffles[used].partition("/")
    try:
        return int(seed, 16), int(count)
    except ValueError:
        raise RecordError(Message("Shuffle {number} is damaged.", number=used + 1)) from None
