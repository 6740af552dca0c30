"""What happens next in a round of Cribbage: the crib, the cut, the play and then the show."""

from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.zones import At
from cardtable.games.cribbage.notes import (
    CRIB,
    KEPT,
    PLAYED,
    ROW,
    SHOWS,
    STARTER,
    TAKES,
    Phase,
    Round,
    in_the_show,
    items_of,
    miscount,
    playable,
    since,
    taken_up,
)
from cardtable.games.cribbage.options import CribbageOptions
from cardtable.games.cribbage.points import LIMIT, pips


def due(options: CribbageOptions, state: Round) -> tuple[Phase, int]:
    """The next phase, and whose it is."""
    if any(len(hand) > KEPT for hand in state.hands):
        return Phase.DISCARD, state.dealer
    if state.deck and not state.pile(STARTER):
        return Phase.CUT, state.dealer
    if taken := taken_up(state):
        counted = state.notes.history[-1].step is Phase.COUNT
        return SHOWS[TAKES.index(taken.step)] if counted else Phase.COUNT, taken.seat
    if in_the_show(state):
        return _due_in_the_show(options, state)
    return _due_in_the_play(state) or _next_to_show(options, state)


def _due_in_the_play(state: Round) -> tuple[Phase, int] | None:
    events, row = since(state, Phase.CLEAR), state.pile(ROW)
    last = next((e.seat for e in events[::-1] if e.step in (Phase.PLAY, Phase.CLEAR)), state.dealer)
    if row and (pips(row) == LIMIT or events[-1].step is Phase.LAST):
        return Phase.CLEAR, last
    gone = {event.seat for event in events if event.step is Phase.GO}
    for seat in clockwise(last + 1, len(state.hands)):
        if playable(state, seat):
            return Phase.PLAY, seat
        if state.hands[seat] and seat not in {last, *gone}:
            return Phase.GO, seat
    return (Phase.LAST, last) if row else None


def _due_in_the_show(options: CribbageOptions, state: Round) -> tuple[Phase, int]:
    show, *called = since(state, *SHOWS)
    last = (called or [show])[-1].step
    if last is Phase.SCORE and options.counting == "muggins" and miscount(state):
        return Phase.MUGGINS, (show.seat + 1) % len(state.hands)
    if last in (Phase.SCORE, Phase.MUGGINS):
        return _next_to_show(options, state)
    more = options.show == "items" and len(called) < len(items_of(state, show))
    return Phase.ITEM if more else Phase.SCORE, show.seat


def _next_to_show(options: CribbageOptions, state: Round) -> tuple[Phase, int]:
    hand, crib = SHOWS if options.counting == "table" else TAKES
    counted = {event.seat for event in state.notes.history if event.step in SHOWS}
    for seat in clockwise(state.dealer + 1, len(state.hands)):
        if seat not in counted and state.pile(At(PLAYED, seat)):
            return hand, seat
    return crib if state.pile(CRIB) else Phase.DONE, state.dealer
