"""Hints for patience. Each family of games has its own search, and its own reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules import Move
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.patience.advice import clearing_games, open_game, reasons
from cardtable.games.patience.advice.contrasts import contrasts
from cardtable.games.patience.analysis import lookahead, progress
from cardtable.games.patience.board import Board, Transfer
from cardtable.games.patience.notes import PatienceNotes, Round
from cardtable.games.patience.rules import PatienceRules, notation
from cardtable.games.patience.stock import Stock
from cardtable.games.patience.text import STUCK, WAY_OUT
from cardtable.text import Message, Words, count_cards, sentences

_GIVE_UP = sentences(STUCK, WAY_OUT)


class Suggestion(NamedTuple):
    """A transfer, or None for a draw. If it was `weighed`, a search compared it with the others."""

    transfer: Transfer | None
    reason: Words
    weighed: bool


class PatienceAdvice(Advice[PatienceRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Words]:
        board, stock = self.rules.seen(known)
        if best := _best(board, stock, known.notes):
            return notation.write(board, stock, best.transfer), best.reason
        return self.rules.moves(known, seat)[0], _GIVE_UP

    def hint(self, known: Round, seat: int, move: Move, rival: Move | None, names: Names) -> Words:
        """A player who is stuck is told so, and is not told to make the move."""
        if self.suggest(known, seat)[1] is _GIVE_UP:
            return _GIVE_UP
        return super().hint(known, seat, move, rival, names)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if better == worse:
            return ""
        (board, stock), good, bad = (
            self.rules.seen(known),
            *map(notation.transfer_of, (better, worse)),
        )
        if found := next(contrasts(board, stock, good, bad), None):
            return found
        best = _best(board, stock, known.notes)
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
    """None if no move gets anywhere."""
    if not board.options.builds:
        transfer, reason = clearing_games.advise(board, stock)
        return Suggestion(transfer, reason, weighed=True) if reason else None
    looks_ahead, mark = progress.looks_ahead(board.options), lookahead.Mark.of(notes)
    if choice := (progress.obvious if looks_ahead else progress.planned)(board, stock, notes):
        return Suggestion(choice.transfer, reasons.for_choice(board, choice), weighed=False)
    if not looks_ahead or lookahead.stuck(board, stock, mark):
        return None
    line, gains = lookahead.way_on(board, stock, mark)
    if open_game.is_open(board):
        kept = open_game.keeping_the_win(board, mark, line)
        line, gains = kept, gains or kept != line
    reason = reasons.for_line(board, stock, line, gains)
    return Suggestion(line[0] if line else None, reason, weighed=True)
