"""For any game of building: a short search over the face-up cards for a gain.

A gain is a card turned up or played from the waste, more cards home than before, or a position
that is tidier than any since the last of those. The notes keep that mark. Every win is a gain,
so a game in which none can be reached is lost.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from heapq import heappop, heappush
from itertools import count
from random import Random
from typing import NamedTuple

from cardtable.cards import Rank
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.patience.board import HEIGHT, Board, Cards, Transfer, Transfers, followers
from cardtable.games.patience.notes import CELLS, COLUMNS, FOUNDATIONS, THE_WASTE, PatienceNotes
from cardtable.games.patience.options import Build, Home, StockTo
from cardtable.games.patience.stock import Stock

# How many positions have their moves tried: to tidy the cards, and to prove that there is no gain.
TIDYING, PROOF = 150, 700
LONGEST_TRAIL = 200
# What each thing counts for in a position's worth.
HOME, FACE_DOWN, SPACE, FULL_CELL, FROM_WASTE = 10, 30, 14, 12, 14
LOOSE, OFF_SUIT, BLOCKING, TURNED_UP, EACH_MOVE = 8, 14, 6, 20, 1
LOOSE_IN_RUNS, CANNOT_DEAL = 22, 2000
_TIDIER_THAN_ANY = 10_000


class Node(NamedTuple):
    """A position in the search: a board, what is left of the waste, and the way there."""

    board: Board
    waste: Cards
    transfers: Transfers
    key: int
    worth: int
    # A face-down card has been uncovered, so the search cannot go further.
    turned_up: bool = False


class Mark(NamedTuple):
    """The notes' `best` and `trail`, in a form that can be a key of a cache."""

    best: tuple[int, int]
    trail: tuple[int, ...]

    @classmethod
    def of(cls, notes: PatienceNotes) -> Mark:
        return cls(notes.best, notes.trail)


class Proof(NamedTuple):
    """The shortest way to a gain, if one was found. If `complete`, every position was tried."""

    transfers: Transfers
    complete: bool = False


def note(board: Board, stock: Stock, notes: PatienceNotes, afresh: bool) -> None:
    """Add this position to the mark. It starts `afresh` when a new card comes into play."""
    now = _start(board, stock)
    most, best = notes.best
    if afresh or board.score > most or now.worth > best:
        notes.best = (board.score if afresh else max(most, board.score)), now.worth
    no_way_back = afresh or (board.score > most and not board.options.comes_down)
    notes.trail = (*(() if no_way_back else notes.trail[1 - LONGEST_TRAIL :]), now.key)


def stuck(board: Board, stock: Stock, mark: Mark) -> bool:
    if _worth_drawing(board, stock) or _fills_for_the_deck(board, stock):
        return False
    # A run may always be split to see what comes of it, so that is tried before giving up.
    if board.options.home is Home.RUNS and _just_gained(board, stock, mark) and _splitting(board):
        return False
    return _prove(board, stock, mark.best).complete


def tidying(board: Board, stock: Stock, mark: Mark) -> Transfers:
    """A way to a gain through positions that the player has not been in, if one is near."""
    start, order = _start(board, stock), count(1)
    queue, seen = [(0, 0, start)], {start.key, *mark.trail}
    for _ in range(TIDYING):
        if not queue:
            break
        following = sorted(_following(heappop(queue)[2], stock), key=lambda each: -each.worth)
        for later in following:
            if later.key not in seen:
                if _gains(later, stock, mark.best):
                    return later.transfers
                seen.add(later.key)
                value = later.worth - EACH_MOVE * len(later.transfers)
                heappush(queue, (-value, next(order), later))
    return ()


def shortest_way_on(board: Board, stock: Stock, mark: Mark) -> Transfers | None:
    """To a draw or a gain that is more than tidiness, even if it goes back on earlier moves."""
    if _worth_drawing(board, stock):
        return ()
    if _fills_for_the_deck(board, stock):
        later = _following(_start(board, stock), stock)
        fewer = (each for each in later if len(each.board.spaces) < len(board.spaces))
        return max(fewer, key=lambda each: each.worth).transfers
    return _prove(board, stock, (mark.best[0], _TIDIER_THAN_ANY)).transfers or None


def improves(board: Board, stock: Stock, transfer: Transfer) -> bool:
    """Whether a transfer is a gain by itself."""
    if transfer.source == THE_WASTE or transfer.target.zone == FOUNDATIONS:
        return True
    return _worth(board.after(transfer), stock)[1] > _worth(board, stock)[1] or (
        board.under(transfer) is UNSEEN
    )


def offhand(board: Board, stock: Stock, trail: tuple[int, ...], chance: Random) -> Transfer | None:
    """A good transfer to a new position, chosen with no search. None if a draw is as good."""
    start = _start(board, stock)
    later = [each for each in _following(start, stock) if each.key not in trail]
    best = max(later, key=lambda each: each.worth + LOOSE * chance.random(), default=None)
    return best.transfers[0] if best and (best.worth > start.worth or not stock.can_draw) else None


def _worth_drawing(board: Board, stock: Stock) -> bool:
    return stock.can_draw and (stock.unseen or _takes_one_to_come(board, stock))


def _takes_one_to_come(board: Board, stock: Stock) -> bool:
    later = stock.upcoming()[bool(stock.waste) :] if stock.can_draw else ()
    return any(board.targets(THE_WASTE, (card,)) for card in later)


def _fills_for_the_deck(board: Board, stock: Stock) -> bool:
    enough = sum(map(len, board.columns)) >= len(board.columns)
    return stock.held_up and not stock.exhausted and enough


def _just_gained(board: Board, stock: Stock, mark: Mark) -> bool:
    key, worth = _worth(board, stock)
    return worth == mark.best[1] and mark.trail.count(key) == 1


def _splitting(board: Board) -> bool:
    return any(
        board.under(transfer) and not board.uncovers(transfer) for transfer in board.transfers(())
    )


def _gains(node: Node, stock: Stock, best: tuple[int, int]) -> bool:
    board = node.board
    return (
        node.turned_up
        or len(node.waste) < stock.turned
        or node.worth > best[1]
        or board.score > best[0]
    )


@lru_cache(maxsize=256)
def _prove(board: Board, stock: Stock, best: tuple[int, int]) -> Proof:
    start = _start(board, stock)
    queue, seen = deque([start]), {start.key}
    for _ in range(PROOF):
        if not queue:
            return Proof((), complete=True)
        for later in _following(queue.popleft(), stock):
            if later.key not in seen:
                if _gains(later, stock, best) or _takes_one_to_come(later.board, stock):
                    return Proof(later.transfers)
                seen.add(later.key)
                queue.append(later)
    return Proof(())


def _start(board: Board, stock: Stock) -> Node:
    return Node(board, stock.waste, (), *_worth(board, stock))


def _following(node: Node, stock: Stock) -> Iterator[Node]:
    """Where each move leads. One space stands for them all."""
    board, others = node.board, node.board.spaces[1:]
    for transfer in board.transfers(node.waste):
        if transfer.target in others:
            continue
        later, waste = board.settled_after(transfer), node.waste
        if transfer.source == THE_WASTE:
            waste = waste[:-1]
        ends = (later.columns[at.number][-1:] for at in transfer[::2] if at.zone == COLUMNS)
        turned_up, taken = (UNSEEN,) in ends, stock.turned - len(waste)
        key, worth = _worth(later, stock)
        worth += FROM_WASTE * taken + TURNED_UP * turned_up
        yield Node(later, waste, (*node.transfers, transfer), key + taken, worth, turned_up)


def _worth(board: Board, stock: Stock) -> tuple[int, int]:
    """A key that ignores the order of the columns and cells, and how tidy the cards are."""
    options, key, worth = board.options, 0, HOME * board.score
    build, in_runs = options.build, options.home is Home.RUNS
    for column in board.columns:
        part, cost = _column(column, build, in_runs)
        key, worth = key + part, worth - cost
    for cell in filter(None, board.cells):
        key, worth = key + digest((CELLS, *cell)), worth - FULL_CELL
    waiting = options.stock is StockTo.FILLED_COLUMNS and not stock.exhausted
    if waiting and sum(map(len, board.columns)) < len(board.columns):
        worth -= CANNOT_DEAL
    return key, worth


@lru_cache(maxsize=1 << 14)
def _column(column: Cards, build: Build, in_runs: bool) -> tuple[int, int]:
    """A column's part of the key, and what its disorder costs."""
    following, down = followers(build), column.count(UNSEEN)
    cost, lowest, under = FACE_DOWN * down + SPACE * bool(column), 99, UNSEEN
    for place, card in enumerate(column[down:], down):
        built, heads = card in following[under], place == 0 and card.rank is Rank.KING
        if in_runs and built:
            cost += OFF_SUIT * (card.suit is not under.suit)
        elif not (built or heads):
            cost += LOOSE_IN_RUNS + HEIGHT[card] // 4 if in_runs else LOOSE
        if not in_runs and HEIGHT[card] > lowest:
            cost += BLOCKING - lowest // 3
        lowest, under = min(lowest, HEIGHT[card]), card
    return digest(column), cost


@lru_cache(maxsize=256)
def digest(words: tuple[str, ...]) -> int:
    """A pile's part of a key. It is the same in every process, and any JSON reader can hold it."""
    return int.from_bytes(blake2b(" ".join(words).encode(), digest_size=6).digest())
