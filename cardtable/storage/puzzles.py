"""Everybody's puzzles, in a file of their own, so that damage to it costs nothing else."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from cardtable import games
from cardtable.engine.presentation import Names
from cardtable.engine.review.better_move import BetterMove
from cardtable.engine.review.move_evaluation import Judgement, Verdict
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import Observation
from cardtable.engine.rules.zones import At
from cardtable.portraits import Portrait
from cardtable.referee.referee import Referee
from cardtable.session.puzzles import schedule
from cardtable.session.puzzles.position import Position
from cardtable.session.puzzles.schedule import Puzzle, Puzzles
from cardtable.session.puzzles.table import PuzzleTable
from cardtable.storage import files
from cardtable.storage.conversion import convert
from cardtable.storage.due_puzzles import MAX_MEGABYTES, puzzle_file
from cardtable.storage.files import OutOfReachError, UnreadableError
from cardtable.storage.json_reader import read_json
from cardtable.table.model.names import clean_name
from cardtable.text import Message, Words, as_sentence, words_of

FORMAT = 1
# So that the most puzzles that are kept always fit in the file.
MAX_PUZZLE_BYTES = 32_000

Change = Callable[[Puzzles], Puzzles]


class PuzzleFile:
    """A thread reads it and makes each change under its lock, so windows can share it.

    `notice` says what went wrong, once. Unless it `keeps`, changes are only in memory.
    """

    def __init__(self, home: Path, *, keeps: bool) -> None:
        self.path, self._home, self._keeps = puzzle_file(home), home, keeps
        self.kept: Puzzles = ()
        self.notice: Words | None = None
        self._trouble: Words = ""
        self._worker = ThreadPoolExecutor(1, "puzzles")
        self._latest: Future[None] = self._worker.submit(self._exchange, None)

    def change(self, change: Change) -> None:
        self._latest = self._worker.submit(self._exchange, change)

    def look(self) -> None:
        """Take in what other windows have written."""
        if self._keeps:
            self._latest = self._worker.submit(self._exchange, None)

    def wait(self, seconds: float | None = None) -> None:
        for done in wait([self._latest], seconds).done:
            done.result()

    def close(self) -> None:
        self._worker.shutdown()

    def _exchange(self, change: Change | None) -> None:
        trouble: Words = ""
        try:
            if change is None:
                self.kept = self._read()
            elif not self._keeps:
                self.kept = change(self.kept)
            else:
                with files.locked(self._home, self.path):
                    self._write(change)
        except UnreadableError as error:
            values = dict(path=str(self.path), cause=words_of(error))
            trouble = Message("{path} is left alone, as {cause}.", **values)
        except OSError as error:
            trouble = as_sentence(files.cannot_save(Message("The puzzles"), self._home, error))
        if trouble and trouble != self._trouble:
            self.notice = trouble
        self._trouble = trouble

    def _write(self, change: Change) -> None:
        before = self._read()
        self.kept = [each for each in change(before) if len(files.encode(each)) <= MAX_PUZZLE_BYTES]
        if list(self.kept) != list(before):
            files.write_safely(self.path, files.encode({"format": FORMAT, "puzzles": self.kept}))

    def _read(self) -> Puzzles:
        try:
            return load(self.path) if self.path.exists() else ()
        except UnreadableError as error:
            if isinstance(error, OutOfReachError) or not self._keeps:
                raise
            self.notice = Message(
                "The puzzles start afresh. Their file was kept as {name}, as {cause}.",
                name=files.set_aside(self.path).name,
                cause=words_of(error),
            )
            return ()


def load(path: Path) -> Puzzles:
    """A damaged puzzle is left out. Raises `UnreadableError`."""
    listed = read_json(path, newest_format=FORMAT, megabytes=MAX_MEGABYTES).get("puzzles")
    if not isinstance(listed, list):
        raise UnreadableError(Message("it has no list of puzzles"))
    found = []
    for each in listed[-schedule.MOST :]:
        with suppress(UnreadableError):
            found.append(convert(each, Puzzle))
    return schedule.within_limits(found)


def table_for(position: Position, onward: Words, own: Portrait | None = None) -> PuzzleTable:
    """Raises `UnreadableError` if it is no position of a game that this version has."""
    try:
        if position.game not in games.names():
            raise LookupError(position.game)
        referee = Referee(position.game).with_options(position.options)
        asked, portraits = _asked(position, referee), {position.seat: own} if own else {}
        table = PuzzleTable(asked, referee, position.title[:80], onward, portraits)
        assert table.round, "a puzzle is refereed"
        rounds.check(table.round.game.rules, table.round.state)
        # Whatever could fail later fails now.
        table.guidance(table.seat), table.asked.answer
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, StopIteration):
        raise UnreadableError(Message("it is not a position of its game")) from None
    return table


def _asked(position: Position, referee: Referee) -> BetterMove:
    game, seat = referee.game_for(len(position.names)), position.seat
    rules, cards = game.rules, [c for zone in position.piles.values() for p in zone for c in p]
    shape = {zone: len(piles) for zone, piles in rounds.empty(rules).piles.items()}
    shape |= {zone.name: len(position.piles[zone.name]) for zone in rules.zones if zone.grows}
    fits = shape == {zone: len(piles) for zone, piles in position.piles.items()}
    fits &= len(cards) <= len(rules.pack.cards) and len(position.totals) == game.players
    if not fits or Counter(filter(None, cards)) - Counter(rules.pack.cards):
        raise ValueError(position.game)
    state = Observation(
        seat,
        position.piles,
        {At(zone, number): count for zone, number, count in position.down},
        convert(position.notes, rules.notes_type, lenient=True),
        position.dealer,
        position.number,
        position.totals,
        (),
        position.previous,
        position.stacks,
        position.bets,
        position.pots,
        position.brought,
    ).state()
    view = rounds.observe(rules, state, seat)
    played, better = (game.legal(state, seat, move) for move in (position.played, position.better))
    mistake = Judgement(
        Verdict.MISTAKE,
        played,
        position.value,
        rival=better,
        worth=position.worth,
        proved=position.proved,
    )
    return BetterMove(game, view, mistake, Names(map(clean_name, position.names)))
