"""What a lesson adds to a refereed round: its steps, its words and the ways on from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Move, among, spelt_out
from cardtable.referee.guidance import LESSON, NEW_MATCH, NEXT_LESSON, Guidance, Offer, Result
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Progress, Referee
from cardtable.referee.standings import Standings
from cardtable.refusal import Refused
from cardtable.text import Message, Words, sentences

if TYPE_CHECKING:
    from cardtable.engine.lesson_file import Lesson, LessonStep

FIRST_LESSON = "crazy-eights/five-moves"


def lesson_of(referee: Referee) -> Lesson:
    """Raises `ValueError` if its file is missing or damaged."""
    from cardtable.referee import course  # Its structs would slow every launch.

    assert referee.lesson, "only a lesson has a file"
    return course.prepared(referee.game, referee.lesson)[0]


def following(referee: Referee) -> tuple[Progress, Words] | None:
    """The next lesson of the course, and its title."""
    from cardtable.referee import course

    at = referee.lesson
    assert at, "only a lesson has one after it"
    standard, house = Referee(referee.game, at.standard), Referee(referee.game, at.house)
    lessons = course.course(at.name.partition("/")[0], standard, house).lessons
    names = list(lessons)
    later = names[names.index(at.name) + 1 :] if at.name in names else []
    return (Progress(later[0], at.standard, at.house), lessons[later[0]].title) if later else None


def tick(name: str) -> str:
    """What the settings remember of a lesson that has been passed."""
    return f"lesson {name}"  # verbatim


def passed(now: TableRound) -> bool:
    progress = now.referee.lesson
    if progress is None or rounds.automatic(now.game.rules, now.state):
        return False
    lesson = lesson_of(now.referee)
    if isinstance(lesson.goal, int):
        return now.game.rules.scores(now.state)[0] >= lesson.goal
    if lesson.goal == "steps":
        scripted = any(_script(now, seat) for seat in now.actors)
        return progress.made[0] >= len(lesson.steps) and not scripted
    return now.over and (lesson.goal == "round" or 0 in now.game.rules.winners(now.state))


def has_steps_left(now: TableRound) -> bool:
    progress = now.referee.lesson
    return progress is not None and progress.made[0] < len(lesson_of(now.referee).steps)


def counts(now: TableRound, seat: int | None, move: Move) -> bool:
    """Whether a move uses up a step or a line of a script. A call does only if it is written."""
    rules = now.game.rules
    if seat is None or not rules.is_call(move):
        return move not in rules.free_moves(now.known_to(None))
    step = step_for(now, seat)
    return move in wanted(now, step) if step else move == scripted(now, seat)


def after_a_move(now: TableRound, mover: int | None) -> Referee:
    """The referee of a lesson in which a seat, counted from 0, or nobody has just moved."""
    progress = now.referee.lesson
    assert progress, "only a lesson counts moves"
    made = tuple(count + (seat == mover) for seat, count in enumerate(progress.made))
    referee = replace(now.referee, lesson=(progress := replace(progress, made=made)))
    stopped = passed(TableRound(referee, now.table))
    return replace(referee, lesson=replace(progress, stopped=stopped))


def scripted(now: TableRound, seat: int) -> Move | None:
    """A computer's move, as long as its script lasts and is legal."""
    return _script(now, seat) if now.referee.lesson else None


def _script(now: TableRound, seat: int) -> Move | None:
    assert now.referee.lesson
    index, scripts = now.seats.index(seat), lesson_of(now.referee).scripts
    script = scripts[index - 1] if 0 < index <= len(scripts) else ()
    for text in script[now.referee.lesson.made[index] :][:1]:
        with suppress(Refused):
            return now.game.legal(now.state, index, text)
    return None


def step_for(now: TableRound, seat: int | None) -> LessonStep | None:
    """The step that the learner is to take. After the last, the round is theirs to play."""
    progress = now.referee.lesson
    if not (progress and now.index(seat) == 0 and seat in now.actors):
        return None
    return next(iter(lesson_of(now.referee).steps[progress.made[0] :]), None)


def wanted(now: TableRound, step: LessonStep) -> list[Move]:
    """The legal moves that take a step. If it names none of them, any will."""
    known = now.known_to(now.seats[0])
    if step.hint:
        return [now.game.advice.suggest(known, 0)[0]]
    legal = list(spelt_out(now.game.rules.moves(known, 0)))
    legal += _amounts_written(now, step)
    calls = rounds.calls(now.game.rules, known, 0)
    return matching(now, step.moves, [*legal, *calls]) or legal


def _amounts_written(now: TableRound, step: LessonStep) -> list[Move]:
    """Only the least and the most are spelt out, and a step may name any amount between."""
    found = []
    for text in step.moves if now.game.rules.chips else ():
        with suppress(Refused):
            found.append(now.game.legal(now.state, 0, text))
    return found


def _is_wanted(now: TableRound, step: LessonStep, move: Move) -> bool:
    good = wanted(now, step)
    if move in good or step.hint or not now.game.rules.chips:
        return move in good
    return not step.moves or bool(matching(now, step.moves, [move]))


def matching(now: TableRound, written: Iterable[str], moves: Sequence[Move]) -> list[Move]:
    """Those of the learner's moves that are written here, where * stands for anything."""
    known, patterns = now.known_to(now.seats[0]), []
    for text in written:
        with suppress(Refused):
            patterns.append(text if "*" in text else now.game.rules.parse(known, 0, text))
    return [move for move in moves if any(fnmatchcase(move, each) for each in patterns)]


def advice(now: TableRound, seat: int | None) -> Words:
    """What goes with a question that is put to the seat."""
    step = step_for(now, seat)
    return (step and step.advice) or ""


def steered(now: TableRound, seat: int | None, moves: Sequence[Move]) -> Sequence[Move]:
    """Of the moves that a gesture could mean, a step's own come first.

    Raises `Refused` if it wants none, so that no question is asked in vain.
    """
    if now.referee.lesson and now.referee.lesson.stopped and not now.over:
        raise Refused("The lesson is over", "go on from the Deal button")
    step = step_for(now, seat)
    if step is None or not among(moves[0], now.game.rules.moves(now.known_to(seat), 0)):
        return moves
    good = wanted(now, step)
    if not any(move in good for move in moves):
        check_move(now, seat, moves[0])
    return moves if moves[0].answer else sorted(moves, key=lambda move: move not in good)


def check_move(now: TableRound, seat: int | None, move: Move) -> None:
    """Raises `Refused` for a legal move that the lesson does not want."""
    step = step_for(now, seat)
    if step is None or _is_wanted(now, step, move):
        return
    reasons = (why for written, why in step.wrong.items() if matching(now, [written], [move]))
    raise Refused(next(reasons, step.otherwise or ""))


def taught(now: TableRound, seat: int | None, guidance: Guidance) -> Guidance:
    """The round's guidance as a lesson has it. Outside a lesson it is unchanged."""
    progress = now.referee.lesson
    if progress is None:
        return guidance
    lesson, again = lesson_of(now.referee), Offer(LESSON.word, Message("Start the lesson again"))
    scored = now.game.rules.goal.makes_a_match
    real = Message("Play a real match") if scored else Message("Play a real game")
    deals = again, Offer(NEW_MATCH.word, real)
    guidance = replace(guidance, stage=Message("lesson"), goal=lesson.title, deals=deals)
    guidance = replace(guidance, scoreboard=replace(guidance.scoreboard, note=lesson.title))
    if now.over or progress.stopped:
        return _ended(now, lesson, guidance)
    if step := step_for(now, seat):
        number, count = progress.made[0] + 1, len(lesson.steps)
        counted = Message(
            "{number} of {count}: {title}", number=number, count=count, title=step.title
        )
        headline, own = counted if count > 1 else step.title, not step.hint
        return replace(guidance, headline=headline, prompt=step.text, lesson=own, assisted=False)
    return guidance


def _ended(now: TableRound, lesson: Lesson, guidance: Guidance) -> Guidance:
    deals, detail, standings = guidance.deals, lesson.moral, Standings(now.seats[:1])
    if not passed(now):
        deals, standings = deals[::-1], Standings(failed=True)
        detail = sentences(Message("That is not quite it: try the lesson again."), detail)
    elif after := following(now.referee):
        deals = (*deals, Offer(NEXT_LESSON.word, Message("Next: {title}", title=after[1])))
    done = Message("Lesson done!")
    result = guidance.result or Result(done, "", (), deals[-1])
    if standings.winners and now.seats[0] not in result.standings.winners:
        result = replace(result, title=done)  # The learner's face is beside it.
    result = replace(result, detail=detail, onward=deals[-1], scored=False, standings=standings)
    return replace(
        guidance, headline=result.title, prompt="", deals=deals, result=result, stuck=False
    )
