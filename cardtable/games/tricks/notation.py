"""The moves, and reading one from text or from a gesture."""

from functools import cache

from cardtable.cards import DECK, Card, parse_cards
from cardtable.engine.moves import Gesture, Move
from cardtable.engine.zones import HANDS, At
from cardtable.games.tricks import passing, refusals
from cardtable.games.tricks.notes import TRICK, Round, Stage
from cardtable.games.tricks.options import Rules
from cardtable.refusal import Refused

PLAY = "play"
EXCHANGE = Move("exchange", pause=0.5)
SWEEP = Move("sweep", pause=1.3)


@cache
def plays(seat: int) -> dict[Card, Move]:
    """The move that plays each card. Hard's playouts would be slow if they made them afresh."""
    return {card: Move(card, PLAY, (card,), At(HANDS, seat), At(TRICK)) for card in DECK}


def parse(rules: Rules, known: Round, seat: int, text: str) -> Move:
    verb, *rest = text.split() or [""]
    try:
        if verb.lower() == passing.PASS:
            return passing.choice(rules, known, seat).of(parse_cards(" ".join(rest)))
        return plays(seat)[Card(text)]
    except (ValueError, KeyError):
        raise Refused(refusals.NOT_A_MOVE) from None


def attempt(rules: Rules, known: Round, seat: int | None, gesture: Gesture) -> Move | None:
    zone, owner = gesture.source
    if zone != HANDS or seat not in (owner, None) or not gesture.cards:
        return None
    if known.notes.stage is Stage.PASSING:
        raise Refused(refusals.of_passing_gesture(rules, known, owner, gesture))
    if gesture.felt or gesture.target not in (At(TRICK), None):
        raise Refused(refusals.NOT_THERE)
    if len(gesture.cards) > 1:
        raise Refused(refusals.ONE_AT_A_TIME)
    return plays(owner).get(gesture.cards[0])
