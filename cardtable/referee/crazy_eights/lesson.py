"""Learn to play: a round so arranged that every move of both players is the only legal one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardtable.cards import DECK, Pack, Suit, parse_cards
from cardtable.games.crazy_eights import Round
from cardtable.games.crazy_eights.history import Entry
from cardtable.referee.crazy_eights.starting import set_out
from cardtable.referee.guidance import Guidance, Lesson, Offer
from cardtable.referee.protocol import LESSON, NEW_MATCH, Ruling
from cardtable.refusal import Refused
from cardtable.table.table import Table

if TYPE_CHECKING:
    from cardtable.referee.crazy_eights.referee import CrazyEights

NAMING = "Your last card is a diamond, so name diamonds."

_HANDS = ("KH 4C 9D", "4H QC JS 3S 6S")
_STARTER = "7H"
_TOP_OF_DECK = "5D 8S"
_STEPS = (
    (
        "Match the suit",
        "Be first to empty your hand. The card in the ring is a heart: drag your king onto it.",
    ),
    (
        "Or match the rank",
        "You have no heart left, but a four goes on any four. Click your 4 twice to play it.",
    ),
    (
        "Draw when you are stuck",
        "You have no club and no queen. Click the deck to draw a card, which ends your turn.",
    ),
    (
        "Eights are wild",
        "An eight goes on anything, and you name the next suit. Play it and name diamonds.",
    ),
    ("Go out", "Diamonds are in play, just as you planned. Play your last card to win the round."),
)


def begin(referee: CrazyEights, table: Table) -> Ruling:
    if len(table.seats) != len(_HANDS):
        raise Refused("The lesson is for a table of two.")
    placed = parse_cards(" ".join((*_HANDS, _STARTER, _TOP_OF_DECK)))
    deck = (*(card for card in DECK if card not in placed), *parse_cards(_TOP_OF_DECK))
    arranged = Round.arrange(hands=_HANDS, discards=_STARTER, deck=deck)
    referee = type(referee)(seats=tuple(seat.id for seat in table.seats), lesson=True)
    return Ruling(set_out(table, Pack(), arranged, "Dealt a lesson."), referee.noting(arranged))


def check_named(suit: Suit) -> None:
    if suit is not Suit.DIAMONDS:
        raise Refused(
            "Your last card is a diamond: play the eight again, and name diamonds to win."
        )


def taught(guidance: Guidance, history: Sequence[Entry]) -> Guidance:
    onward = Offer(NEW_MATCH, "Play a real match")
    deals = Offer(LESSON, "Start the lesson again"), onward
    guidance = replace(guidance, title="lesson", deals=deals)
    if guidance.result:
        detail = "That is the whole game: match the suit or the rank, draw, and save your eights."
        return replace(
            guidance, result=replace(guidance.result, detail=detail, onward=onward, scored=False)
        )
    if not guidance.offers:
        return guidance
    step = min(len(_STEPS) - 1, sum(entry.seat == 0 for entry in history))
    title, text = _STEPS[step]
    return replace(guidance, lesson=Lesson(f"{step + 1} of {len(_STEPS)}: {title}", text))
