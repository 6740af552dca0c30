"""How the statistics describe a round: its ending, score, moves and marks."""

from cardtable.session.fair_play.round_marks import Mark
from cardtable.session.played import Ending, Played
from cardtable.text import Message, Unit, Words, joined, numeral

ENDINGS = {
    Ending.WON: Message("Won"),
    Ending.LOST: Message("Lost"),
    Ending.DRAWN: Message("Drawn"),
    Ending.GIVEN_UP: Message("Given up"),
    Ending.UNFINISHED: Message("Begun"),
    Ending.PRACTICE: Message("Practised"),
}
_MARKS = {
    Mark.UNDO: Message("undo"),
    Mark.OPEN_HANDS: Message("open hands"),
    Mark.REFEREE_OFF: Message("referee off"),
    Mark.PLAYERS_CHANGED: Message("players changed"),
    Mark.SOLVER: Message("solver"),
    Mark.CARDS_SEEN: Message("cards seen"),
}


def marks(round: Played) -> Words:
    return joined(_MARKS[mark] for mark in round.marks)


def score(round: Played) -> Words:
    """A later version may have stored a unit that this one does not know."""
    return (
        Unit(round.unit).counted(round.score) if round.unit in list(Unit) else numeral(round.score)
    )


def moves(round: Played) -> Message:
    return Message("{count} move", "{count} moves", count=round.moves)


def details(round: Played) -> Words:
    parts = []
    if round.lowest_wins or round.score > 1 or (round.unit == Unit.CHIP and round.score):
        parts.append(score(round))
    if round.moves:
        parts.append(moves(round))
    if round.mistakes:
        parts.append(Message("{count} mistake", "{count} mistakes", count=round.mistakes))
    elif round.mistakes == 0:
        parts.append(Message("no mistakes"))
    if round.marks:
        parts.append(Message("marked: {marks}", marks=marks(round)))
    return joined(parts, " · ")
