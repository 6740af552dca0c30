"""Hints for patience. Each family of games has its own search, and its own reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules import Move
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.patience.advice import clearing_games, reasons
from cardtable.games.patience.advice.contrasts import contrasts
from cardtable.games.patience.advice.planner import plan
from cardtable.games.patience.analysis import lookahead, progress
from cardtable.games.patience.board import Board, Transfer
from cardtable.games.patience.notes import COLUMNS, PatienceNotes, Round
from cardtable.games.patience.rules import PatienceRules, notation
from cardtable.games.patience.stock import Stock
from cardtable.games.patience.text import STUCK, WAY_OUT
from cardtable.text import Message, Words, count_cards, sentences

_NONE_IN_SIGHT = Message("No useful move is in sight.")


class Suggestion(NamedTuple):
    """A transfer, or None for a draw. If it was `weighed`, a search compared it with the others."""

    transfer: Transfer | None
    reason: Words
    weighed: bool


class PatienceAdvice(Advice[PatienceRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Words]:
        """The move is `idle` just when the hints have nothing left to offer."""
        board, stock = self.rules.seen(known)
        if best := _best(board, stock, known.notes):
            return notation.write(board, stock, best.transfer), best.reason
        any_move = notation.transfer_of(self.rules.moves(known, seat)[0])
        verdict = STUCK if progress.stuck(board, stock, known.notes) else _NONE_IN_SIGHT
        return notation.write(board, stock, any_move, idle=True), sentences(verdict, WAY_OUT)

    def hint(self, known: Round, seat: int, move: Move, rival: Move | None, names: Names) -> Words:
        """A player who is stuck is told so, and is not told to make the move."""
        usual, reason = self.suggest(known, seat)
        return reason if usual.idle else super().hint(known, seat, move, rival, names)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if better == worse:
            return ""
        (board, stock), good, bad = (
            self.rules.seen(known),
            *map(notation.transfer_of, (better, worse)),
        )
        best = _best(board, stock, known.notes)
        # A card is passed over for the sake of the plan, so that matters more than any maxim.
        waiting = best and best.weighed and not (good or best.transfer or stock.unseen)
        if not waiting and (found := next(contrasts(board, stock, good, bad), None)):
            return found
        if best is None or best.transfer != good:
            return ""
        # A rule of thumb says which cards to move, but not where to, nor why a draw beats a move.
        applies = best.weighed or (good and not (bad and bad.cards == good.cards))
        return best.reason if applies else ""

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        board, stock = self.rules.seen(known)
        told = []
        if down := sum(column.count(UNSEEN) for column in board.columns):
            told.append(Message("The columns hide {cards}.", cards=count_cards(down)))
        if stock.unseen:
            unseen = count_cards(stock.cards.count(UNSEEN))
            told.append(Message("The deck has {cards} that you have not seen.", cards=unseen))
        elif not stock.exhausted:
            card = stock.cards[min(stock.turned + stock.draw, len(stock.cards)) - 1]
            coming = Message(
                "You have been through the deck: the next draw brings up {card:the}.", card=card
            )
            told.append(coming)
        return [Revealed(None, words) for words in told]


def _best(board: Board, stock: Stock, notes: PatienceNotes) -> Suggestion | None:
    """None if no move is found that gets anywhere."""
    if not board.options.builds:
        transfer, reason = clearing_games.advise(board, stock)
        return Suggestion(transfer, reason, weighed=True) if reason else None
    if choice := progress.obvious(board, stock, notes):
        return Suggestion(choice.transfer, reasons.for_obvious(board, choice), weighed=False)
    if stock.unseen and stock.redeals is None:
        free = _plain_turn_up(board)
        return Suggestion(free, reasons.for_looking(board, stock, free), weighed=False)
    if progress.stuck(board, stock, notes):
        return None
    if found := plan(board, stock, lookahead.Mark.of(notes), bool(notes.taken_down)):
        return Suggestion(found.first(stock), reasons.for_plan(board, stock, found), weighed=True)
    return None


def _plain_turn_up(board: Board) -> Transfer | None:
    """One that spends no space or cell, so it need not wait until the deck has been seen."""
    plain = (
        each
        for each in board.transfers(())
        if board.under(each) is UNSEEN and each.target.zone == COLUMNS and board.pile(each.target)
    )
    return max(plain, key=lambda each: board.pile(each.source).count(UNSEEN), default=None)
