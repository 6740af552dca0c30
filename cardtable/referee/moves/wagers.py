"""Chips that are pushed forward by hand under the referee, as the move that they mean."""

from cardtable.engine.rules.moves import Amount, Move
from cardtable.engine.rules.zones import HANDS
from cardtable.referee.guidance import Request
from cardtable.referee.moves import offers
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import Refusal, Refused
from cardtable.table.actions.shows_and_looks import Fold
from cardtable.table.chips.bet_actions import AllIn, Bet, CallBet, Check
from cardtable.text import one_of

HANDS_OFF = Refusal("The referee handles the chips", "switch it off to move them yourself")
NOT_YOUR_CHIPS = Refusal("Those are not your chips", "bet from your own stack")


def meant(now: TableRound, seat: int | None, request: Request) -> Move | None:
    """The one move that costs so many chips, or that folds. None if the request is neither."""
    if not (now.game.rules.chips and isinstance(request, Bet | CallBet | AllIn | Check | Fold)):
        return None
    if request.seat != seat:
        raise Refused(NOT_YOUR_CHIPS)
    index, moves = offers.check_turn(now, seat), offers.legal_moves(now, seat)
    stack = request.apply(now.table).table.pieces.stack(request.seat)
    cost = now.state.stacks[index] - stack.chips
    plain = [move for move in moves if move.label and not (move.cards or isinstance(move, Amount))]
    folds = isinstance(request, Fold)
    fitting = [move for move in plain if _effect(now, index, move) == (cost, folds)]
    if len(fitting) == 1:
        return fitting[0]
    if cost and not fitting and (amounts := [m for m in moves if isinstance(m, Amount)]):
        return amounts[0].of(stack.bet)
    if buttons := [move.label for move in fitting or plain]:
        raise Refused("That is not a move just now", "press {it}", it=one_of(buttons))
    raise Refused("There is no betting just now.")


def _effect(now: TableRound, seat: int, move: Move) -> tuple[int, bool]:
    """How many chips a move costs, and whether it gives up the hand."""
    after = now.state.copy()
    now.game.rules.apply(after, seat, move)
    folds = HANDS in after.piles and not after.hands[seat]
    return now.state.stacks[seat] - after.stacks[seat], folds
