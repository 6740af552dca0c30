"""Hints where nothing is built: cards go to the waste in sequence, or away in pairs."""

from collections import Counter
from functools import lru_cache

from cardtable.cards import Card
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import At
from cardtable.games.patience.advice.known_game import winning_move
from cardtable.games.patience.advice.reasons import WINS, frees
from cardtable.games.patience.analysis import progress, safe_moves
from cardtable.games.patience.board import (
    HEIGHT,
    Board,
    Cards,
    Transfer,
    partner_height,
    waste_takes,
)
from cardtable.games.patience.notes import COLUMNS, FOUNDATIONS, THE_WASTE
from cardtable.games.patience.options import Home, PatienceOptions
from cardtable.games.patience.rules.notation import transfer_of
from cardtable.games.patience.stock import Stock
from cardtable.text import Message, Words, count_cards, sentences

# The most positions that are tried for a hint.
MOST = 600

# What the board is worth after some transfers, and those transfers.
Line = tuple[float, tuple[Transfer, ...]]


@lru_cache(maxsize=256)
def advise(board: Board, stock: Stock) -> tuple[Transfer | None, Words]:
    """A transfer, or None for a draw, and the reason. A player who is stuck gets no reason."""
    if alone := safe_moves.safe_transfer(board, stock, ()):
        return alone, _needs_no_partner(alone)
    if board.options.home is Home.PAIRS and (winning := winning_move(board, stock)):
        if pair := transfer_of(winning):
            return pair, sentences(_for_a_pair(board, pair), WINS)
        return None, Message("Every card has been seen, and drawing now leads to a win.")
    _, line = _best_line(board, stock.waste, {})
    if line and board.options.home is Home.WASTE:
        if more := len(line) - 1:
            return line[0], Message("Then you can play {more} more without drawing.", more=more)
        return line[0], Message("That clears a card without using up the deck.")
    line = line or tuple(board.transfers(stock.waste))
    stranded = _strands(board, stock, line[0]) if line else None
    if line and not (stranded and stock.unseen):
        return line[0], _for_a_pair(board, line[0])
    if stranded:
        return None, Message(
            "Removing a pair now would leave {card:the} with no partner.", card=stranded
        )
    if stock.unseen:
        return None, Message("No free card can be played.")
    if coming := progress.next_to_clear(board, stock):
        return None, Message("{Card:the} will come up, and can be removed.", card=coming)
    return None, ""


def _for_a_pair(board: Board, pair: Transfer) -> Message:
    before = {card for _, card in board.free_cards(())}
    freed = [card for _, card in board.after(pair).free_cards(()) if card not in before]
    if len(freed) == 1:
        return frees(freed[0])
    if freed:
        return Message("That frees {cards}.", cards=count_cards(len(freed)))
    if cleared := sum(at.zone == COLUMNS for at in (pair.source, pair.target)):
        return Message("That clears {cards}.", cards=count_cards(cleared))
    return _needs_no_partner(pair)


def _needs_no_partner(alone: Transfer) -> Message:
    return Message("{Rank:a} needs no partner.", rank=alone.cards[0].rank)


def _best_line(board: Board, waste: Cards, lines: dict[tuple[object, ...], Line]) -> Line:
    """The transfers, with no draw among them, that leave the best board."""
    key = board.columns, waste[-1:]
    if key in lines:
        return lines[key]
    best: Line = _worth(board), ()
    for transfer in board.transfers(waste) if len(lines) < MOST else ():
        later, left = _after(board, waste, transfer), waste
        if board.options.home is Home.WASTE:
            left = transfer.cards
        elif THE_WASTE in (transfer.source, transfer.target):
            left = waste[:-1]
        worth, transfers = _best_line(later, left, lines)
        if worth > best[0]:
            best = worth, (transfer, *transfers)
    lines[key] = best
    return best


def _worth(board: Board) -> float:
    """A good board has few cards, short columns, no awkward cards and many free ranks."""
    options, cards = board.options, [card for column in board.columns for card in column]
    cost = len(cards) + 0.03 * sum(len(column) ** 2 for column in board.columns)
    if options.home is Home.WASTE:
        ranks = Counter(card.rank for card in cards if card is not UNSEEN)
        ends = sum(card is not UNSEEN and len(waste_takes(options, card)) < 2 for card in cards)
        return -cost - 0.5 * ends - 0.08 * sum(count**2 for count in ranks.values())
    free = {card.rank for _, card in board.free_cards(())}
    return -cost + 0.3 * len(free) - 20 * (_without_partner(board) is not None)


def _strands(board: Board, stock: Stock, transfer: Transfer) -> Card | None:
    return (
        None if _without_partner(board) else _without_partner(_after(board, stock.waste, transfer))
    )


def _after(board: Board, waste: Cards, transfer: Transfer) -> Board:
    later = board.after(transfer)
    if board.options.home is Home.PAIRS and transfer.target == THE_WASTE:
        return later.after(Transfer(THE_WASTE, waste[-1:], At(FOUNDATIONS)))
    return later


def _without_partner(board: Board) -> Card | None:
    """A card that can never be removed: each of its partners is gone, over it or under it."""
    options, gone = board.options, Counter(HEIGHT[card] for card in board.foundations[0])
    seen = [(n, card) for n, pile in enumerate(board.columns) for card in pile if card in HEIGHT]
    by_height: dict[int, list[int]] = {}
    for number, card in seen:
        by_height.setdefault(HEIGHT[card], []).append(number)
    for number, card in seen:
        if wanted := partner_height(options, card):
            blocked = sum(n in _in_line(options)[number] for n in by_height.get(wanted, ()))
            if gone[wanted] + blocked >= options.sequences:
                return card
    return None


@lru_cache(maxsize=8)
def _in_line(options: PatienceOptions) -> tuple[frozenset[int], ...]:
    """For each column, those whose cards can never be free while its own are."""
    over: dict[int, set[int]] = {}
    for number in reversed(range(len(options.covers))):
        over[number] = {number}.union(*(over[n] for n in options.covers[number]))
    return tuple(
        frozenset(over[number] | {n for n in over if number in over[n]}) for number in sorted(over)
    )
