"""Once every card has been seen, the solver knows no more than the player, so hints may ask it."""

from cardtable.engine.bots.solution import Solvability
from cardtable.engine.rules import Move
from cardtable.engine.rules.state import UNSEEN, State
from cardtable.engine.rules.zones import DECK, At
from cardtable.games.patience.board import Board
from cardtable.games.patience.notes import CELLS, COLUMNS, FOUNDATIONS, WASTE, PatienceNotes, Round
from cardtable.games.patience.rules import notation
from cardtable.games.patience.solver import solve
from cardtable.games.patience.stock import Stock

# Positions for each question to the solver.
BUDGET = 5000


def as_state(board: Board, stock: Stock) -> Round:
    """The round as the solver reads it, with every card that the player has not seen `UNSEEN`."""
    deck = stock.cards[stock.turned :][::-1]
    zones = {COLUMNS: board.columns, FOUNDATIONS: board.foundations, CELLS: board.cells}
    zones |= {DECK: (deck,), WASTE: (stock.waste,)}
    piles = {zone: list(map(list, piles)) for zone, piles in zones.items()}
    down = {At(COLUMNS, n): column.count(UNSEEN) for n, column in enumerate(board.columns)}
    used = (board.options.most_redeals or 0) - (stock.redeals or 0)
    return State(piles, down, PatienceNotes(redeals=used, deck=deck), 0, 0, (0,))


def winning_move(board: Board, stock: Stock) -> Move | None:
    """The first move of a win, if all is known and one is found.

    It is for games in which no move can be reversed, since two solutions may undo each other.
    """
    if stock.unseen or stock.redeals is None or any(UNSEEN in each for each in board.columns):
        return None
    *_, found = solve(board.options, as_state(board, stock), BUDGET)
    if found.status is not Solvability.WON or not found.moves:
        return None
    return notation.read(board, stock, found.moves[0])
