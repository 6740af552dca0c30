"""Which moves get anywhere, and whether the player is stuck."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from cardtable.cards import Card
from cardtable.games.patience.analysis import lookahead, safe_moves
from cardtable.games.patience.analysis.plans import Aim, plan
from cardtable.games.patience.board import Board, Transfer, followers
from cardtable.games.patience.notes import FOUNDATIONS, THE_WASTE, PatienceNotes
from cardtable.games.patience.options import Build, Lift, PatienceOptions, Spaces
from cardtable.games.patience.stock import Stock


class Why(Enum):
    FINISH = auto()
    SAFE = auto()
    PLAN = auto()
    EXPLORE = auto()


class Choice(NamedTuple):
    """A `transfer` of None is a draw."""

    why: Why
    transfer: Transfer | None


def looks_ahead(options: PatienceOptions) -> bool:
    """Whether `lookahead` tells if a game is stuck. For Klondike, `plans` tries every position."""
    simple = (
        options.build in (Build.ALTERNATE_COLOURS, Build.SAME_SUIT, Build.ANY_SUIT)
        and options.lift is Lift.RUN
        and options.spaces is not Spaces.NONE
        and options.copies == 1
        and not options.cells
    )
    return options.builds and not (simple and options.comes_down and options.has_waste)


def stuck(board: Board, stock: Stock, notes: PatienceNotes) -> bool:
    """Whether it is certain that no series of moves gets anywhere."""
    if not board.options.builds:
        return not (any(board.transfers(stock.waste)) or _worth_drawing(board, stock))
    if not looks_ahead(board.options):
        return planned(board, stock, notes) is None
    if safe_moves.safe_transfer(board, stock, notes.taken_down):
        return False
    mark = lookahead.Mark.of(notes)
    return not safe_moves.can_finish(board, stock) and lookahead.stuck(board, stock, mark)


def useful(board: Board, stock: Stock, notes: PatienceNotes) -> Callable[[Transfer | None], bool]:
    """A test that tells the moves worth pointing out from those that are merely allowed."""
    if not board.options.builds:
        return lambda each: each is not None or _worth_drawing(board, stock)
    if looks_ahead(board.options):
        if stuck(board, stock, notes):
            return lambda each: False
        return lambda each: each is None or lookahead.improves(board, stock, each)
    if (best := planned(board, stock, notes)) is None:
        return lambda each: False
    return lambda each: each == best.transfer or promising(board, stock, each)


def obvious(board: Board, stock: Stock, notes: PatienceNotes) -> Choice | None:
    """A move that needs no search, in a game of building."""
    if safe_moves.can_finish(board, stock):
        return Choice(Why.FINISH, safe_moves.next_up(board, stock))
    safe = safe_moves.safe_transfer(board, stock, notes.taken_down)
    return Choice(Why.SAFE, safe) if safe else None


def planned(board: Board, stock: Stock, notes: PatienceNotes) -> Choice | None:
    """The next move in a game like Klondike, or None if no move gets anywhere."""
    if choice := obvious(board, stock, notes):
        return choice
    # Cards come down from the foundations only when the deck has nothing new to offer.
    found = plan(board, stock.upcoming(), not stock.unseen)
    if found is None:
        return Choice(Why.EXPLORE, None) if stock.unseen else None
    waiting = found.aim is Aim.PLAY_FROM_WASTE and found.card != stock.top
    return Choice(Why.PLAN, None if waiting else found.transfers[0])


def next_to_clear(board: Board, stock: Stock) -> Card | None:
    """In a game of clearing, the first card known to come up that can be used."""
    for card in stock.upcoming()[bool(stock.waste) :]:
        if any(THE_WASTE in (each.source, each.target) for each in board.transfers((card,))):
            return card
    return None


def _worth_drawing(board: Board, stock: Stock) -> bool:
    return stock.can_draw and (stock.unseen or next_to_clear(board, stock) is not None)


def promising(board: Board, stock: Stock, transfer: Transfer | None) -> bool:
    """Whether a transfer, or with None a draw, gains something or plainly prepares to."""
    if transfer is None:
        later = (card for card in stock.upcoming() if card != stock.top)
        return stock.unseen or any(board.targets(THE_WASTE, (card,)) for card in later)
    if (
        transfer.source == THE_WASTE
        or transfer.target.zone == FOUNDATIONS
        or board.uncovers(transfer)
    ):
        return True
    if transfer.source.zone == FOUNDATIONS:
        following = followers(board.options.build)[transfer.cards[0]]
        return any(card in following and not board.places(card) for card in _waiting(board, stock))
    under = board.under(transfer)
    return bool(board.pile(transfer.target)) if under is None else under in board.homes


def _waiting(board: Board, stock: Stock) -> list[Card]:
    """The cards that it would be a gain to find a place for."""
    pairs = zip(board.columns, board.runs, strict=True)
    return [*stock.waste[-1:], *(run[0] for column, run in pairs if run != column)]
