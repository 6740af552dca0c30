"""Sets what a player has in mind beside the hint: why not this card, and which suit to name."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from cardtable.engine.advice import DID_BEST
from cardtable.engine.bots.search import Choice
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.review.comments import reason
from cardtable.engine.review.move_evaluation import Judgement, Verdict, judge
from cardtable.engine.rules.moves import Answer, Choose, Move, among
from cardtable.engine.rules.state import Observation
from cardtable.referee import lessons, presentation
from cardtable.referee.guidance import Call, Hint, Send
from cardtable.referee.moves import offers
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import Refused
from cardtable.table.actions.card_moves import Pick
from cardtable.text import Message, sentences

FINE = Message("That is a fine choice.")


def meant(now: TableRound, seat: int, picks: Sequence[Pick] | Call, best: Move) -> tuple[Move, ...]:
    """The moves of a button, or with these cards. If they are too few, the hint's make them up.

    Raises `Refused` if there is none.
    """
    if isinstance(picks, Call):
        return tuple(offers.called(now, seat, picks))
    gesture = offers.gesture_of(now, Send(tuple(picks)))
    if gesture is None:
        raise Refused("Those cards are not in play.")
    known, index, legal = now.known_to(seat), now.seats.index(seat), offers.legal_moves(now, seat)
    for choice in legal:
        if isinstance(choice, Choose) and choice.source == gesture.source:
            rest = (card for card in best.cards if card not in gesture.cards)
            size = min(max(len(gesture.cards), choice.sizes[0]), choice.takes)
            return (choice.of([*gesture.cards, *rest][:size]),)
    moves = offers.narrowed(now, seat, gesture)
    if not among(moves[0], legal):
        raise Refused(now.game.text.why_not(known, index, moves[0]))
    return tuple(moves)


def plainly(
    now: TableRound, seat: int, moves: Sequence[Move], best: Move, hint: Hint
) -> Hint | None:
    """The answer to Why not?, where the hint or a lesson's step settles it."""
    step = lessons.step_for(now, seat)
    wanted = lessons.wanted(now, step) if step else [best]
    taken = [move for move in moves if move in wanted]
    if step and not taken:
        return None if best in wanted else hint
    if best in taken:
        return replace(hint, text=sentences(FINE, hint.text))
    return _accepted(now, seat, taken[0]) if taken else None


def compared(
    game: Game, view: Observation[Any], moves: Sequence[Move], choice: Choice, names: Names
) -> Judgement:
    """Judge the best of these moves against the hint. This can go to another process."""
    move = next((each for each in choice.ranked if each in moves), None)
    move = move or game.advice.favourite(view.state(), view.seat, moves)
    found = judge(game, view, move, choice, plotted=False, names=names)
    if found.verdict is Verdict.FINE and not found.rival:
        why = game.advice.contrast(view.state(), view.seat, choice.best, move, names)
        return replace(found, why=why)
    return found


def why_not(now: TableRound, seat: int, found: Judgement, hint: Hint) -> Hint:
    """Word a comparison. If the move is as good as the hint, the answer points at its cards."""
    game, known, index = now.game, now.known_to(seat), now.seats.index(seat)
    if found.verdict is Verdict.MISTAKE:
        why = reason(game, known, index, found, now.names)
    elif found.verdict is Verdict.FINE and found.why:
        why = found.why
    else:
        return hint if lessons.step_for(now, seat) else _accepted(now, seat, found.played)
    assert found.best, "it was compared with the hint"
    instead = game.text.instruction(known, index, found.best, now.names)
    return replace(hint, text=Message("{order} instead. {why}", order=instead, why=why))


def _accepted(now: TableRound, seat: int, move: Move) -> Hint:
    order = now.game.text.instruction(now.known_to(seat), now.seats.index(seat), move, now.names)
    text = sentences(FINE, Message("{order}.", order=order))
    return Hint(text, presentation.pointing_at(now, seat, move))


def advised(
    now: TableRound, seat: int, answers: tuple[Answer, ...], choice: Choice
) -> tuple[Answer, ...]:
    """Move a question's hint from the suit that the rules of thumb prefer to the search's.

    It stays if the search would name none, since losers are dropped before they can be told apart.
    """
    suits = {answer.suit for answer in answers}
    naming = [(m, m.answer.suit) for m in choice.ranked if m.answer and m.answer.suit in suits]
    if not naming or naming[0][0] != choice.best:
        return answers
    if any(answer.hint and answer.suit is naming[0][1] for answer in answers):
        return answers
    (best, suit), known, index = naming[0], now.known_to(seat), now.seats.index(seat)
    rivals = (move for move, other in naming if other is not suit and move.cards == best.cards)
    whys = (now.game.advice.contrast(known, index, best, each, now.names) for each in rivals)
    hint = Message("Name {suit}. {why}", suit=suit, why=next(filter(None, whys), DID_BEST))
    return tuple(replace(each, hint=hint if each.suit is suit else "") for each in answers)
