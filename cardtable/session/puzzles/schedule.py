"""Which mistakes are kept as puzzles, and when each comes back."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cardtable.engine.review.round_review import Review
from cardtable.session.puzzles.position import Position

MOST_FROM_A_ROUND, MOST_EACH, MOST = 2, 20, 120
SOLVED_TO_RETIRE = 2
_AFTER_A_MISS, _AFTER_SOLVING = timedelta(days=1), timedelta(days=3)


class Puzzle(Struct, frozen=True):
    """`person` is an id. `solved` counts the times running that the first try was right."""

    person: str
    due: date
    position: Position
    solved: Annotated[int, Meta(ge=0, lt=SOLVED_TO_RETIRE)] = 0

    def is_same(self, other: "Puzzle") -> bool:
        mine, theirs = self.position, other.position
        return (self.person, mine.seat, mine.piles) == (other.person, theirs.seat, theirs.piles)


# The oldest first.
Puzzles = Sequence[Puzzle]


def worth_keeping(review: Review) -> list[int]:
    """The costliest mistakes. A small slip is too close a thing to make a fair puzzle."""
    least = review.game.bot.scale.blunder
    clear = [step for step in review.mistakes if review.judgements[step].worth >= least]
    return clear[:MOST_FROM_A_ROUND]


def adding(kept: Puzzles, person: str, positions: Sequence[Position], today: date) -> Puzzles:
    new = [Puzzle(person, today + _AFTER_A_MISS, position) for position in positions]
    return within_limits([*kept, *(p for p in new if not any(map(p.is_same, kept)))])


def within_limits(puzzles: Puzzles) -> Puzzles:
    """The oldest make way."""
    counts, latest = Counter[str](), []
    for puzzle in reversed(puzzles):
        counts[puzzle.person] += 1
        if counts[puzzle.person] <= MOST_EACH:
            latest.append(puzzle)
    return latest[:MOST][::-1]


def due(kept: Puzzles, person: str, today: date) -> list[Puzzle]:
    """Those that have waited longest come first."""
    found = (each for each in kept if each.person == person and each.due <= today)
    return sorted(found, key=lambda each: each.due)


def after_a_go(kept: Puzzles, puzzle: Puzzle, solved: bool, today: date) -> Puzzles:
    times = puzzle.solved + 1 if solved else 0
    if times >= SOLVED_TO_RETIRE:
        return without(kept, puzzle)
    later = replace(puzzle, solved=times, due=today + (_AFTER_SOLVING if solved else _AFTER_A_MISS))
    return [later if each.is_same(puzzle) else each for each in kept]


def without(kept: Puzzles, puzzle: Puzzle) -> Puzzles:
    return [each for each in kept if not each.is_same(puzzle)]


def handed_over(kept: Puzzles, giver: str, taker: str) -> Puzzles:
    return within_limits([replace(p, person=taker) if p.person == giver else p for p in kept])
