"""What a lesson adds to a refereed round: its steps, its words and the ways on from it."""

from msgspec.structs import replace

from cardtable.engine.lessons import Lesson, LessonStep
from cardtable.engine.moves import Move
from cardtable.referee.guidance import LESSON, NEW_MATCH, Guidance, Offer
from cardtable.referee.referee import Referee
from cardtable.referee.table_round import TableRound
from cardtable.refusal import Refused

_CRAZY_EIGHTS = Lesson(
    players=2,
    zones={"hands": ("KH 4C 9D", "4H QC JS 3S 6S"), "discards": "7H", "deck": "5D 8S"},
    steps=(
        LessonStep(
            "Match the suit",
            "Be first to empty your hand. The card in the ring is a heart: drag your king onto it.",
        ),
        LessonStep(
            "Or match the rank",
            "You have no heart left, but a four goes on any four. Click your 4 twice to play it.",
        ),
        LessonStep(
            "Draw when you are stuck",
            "You have no club and no queen. Click the deck to draw a card, which ends your turn.",
        ),
        LessonStep(
            "Eights are wild",
            "An eight goes on anything, and you name the next suit. Play it and name diamonds.",
            move="8S=D",
            advice="Your last card is a diamond, so name diamonds.",
            otherwise=(
                "Your last card is a diamond",
                "play the eight again, and name diamonds to win",
            ),
        ),
        LessonStep(
            "Go out",
            "Diamonds are in play, just as you planned. Play your last card to win the round.",
        ),
    ),
    moral="That is the whole game: match the suit or the rank, draw, and save your eights.",
)


def lesson_for(referee: Referee) -> Lesson | None:
    return _CRAZY_EIGHTS if referee.game == "crazy-eights" else None


def advice(now: TableRound, seat: int | None) -> str:
    """What goes with a question that is put to the seat."""
    step = _step(now, seat)
    return step.advice if step else ""


def check_move(now: TableRound, seat: int | None, move: Move) -> None:
    """Raises `Refused` for a legal move that the lesson does not want."""
    step = _step(now, seat)
    if step and step.move and step.move != move:
        raise Refused(*step.otherwise)


def taught(now: TableRound, seat: int | None, guidance: Guidance) -> Guidance:
    """The round's guidance as a lesson has it. Outside a lesson it is unchanged."""
    lesson = lesson_for(now.referee)
    if not (lesson and now.referee.lesson):
        return guidance
    deals = Offer(LESSON.word, "Start the lesson again"), Offer(NEW_MATCH.word, "Play a real match")
    guidance = replace(guidance, stage="lesson", goal="", deals=deals)
    if guidance.result:
        result = replace(guidance.result, detail=lesson.moral, onward=deals[-1], scored=False)
        return replace(guidance, result=result)
    if seat in guidance.actors and (step := _step(now, seat)):
        title = f"{lesson.steps.index(step) + 1} of {len(lesson.steps)}: {step.title}"
        return replace(guidance, headline=title, prompt=step.text, lesson=True)
    return guidance


def _step(now: TableRound, seat: int | None) -> LessonStep | None:
    lesson = lesson_for(now.referee)
    if not (lesson and now.referee.lesson and now.index(seat) == 0):
        return None
    made = sum(entry.seat == 0 for entry in now.state.notes.history)
    return lesson.steps[min(made, len(lesson.steps) - 1)]
