"""Rules of thumb: what to do next, what is safe to do unasked, and which moves get nowhere."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec.structs import replace

from cardtable.cards import DECK, Card
from cardtable.engine.state import UNSEEN
from cardtable.engine.zones import At
from cardtable.games.patience.board import HEIGHT, NEXT_UP, Board, Cards, Step, followers
from cardtable.games.patience.layout import COLUMNS, FOUNDATIONS, THE_WASTE
from cardtable.games.patience.planning import Aim, Plan, plan
from cardtable.games.patience.stock import Stock


class Why(Enum):
    FINISH = auto()
    SAFE = auto()
    PLAN = auto()
    EXPLORE = auto()


class Advice(NamedTuple):
    """No `step` means draw."""

    why: Why
    step: Step | None
    plan: Plan | None = None


def advise(board: Board, stock: Stock, taken_down: Cards) -> Advice | None:
    """The next thing to do, or None if nothing gets anywhere."""
    if can_finish(board, stock):
        return Advice(Why.FINISH, finishing_step(board, stock))
    if step := safe_step(board, stock, taken_down):
        return Advice(Why.SAFE, step)
    # Cards come down from the foundations only when the deck has nothing new to offer.
    found = plan(board, stock.upcoming(), not stock.unseen)
    if found is None:
        return Advice(Why.EXPLORE, None) if stock.unseen else None
    waiting = found.aim is Aim.PLAY_FROM_WASTE and found.card != stock.top
    return Advice(Why.PLAN, None if waiting else found.steps[0], found)


def safe_step(board: Board, stock: Stock, taken_down: Cards) -> Step | None:
    """A card for a foundation, if every card that could be built on it is there or is an ace."""
    heights = {pile[-1].suit: HEIGHT[pile[-1]] for pile in board.foundations if pile}
    for step in _going_up(board, stock):
        card = step.cards[0]
        # Taking one card out of the threes changes which of the others come up.
        if card in taken_down or (step.source == THE_WASTE and stock.draw > 1):
            continue
        if all(HEIGHT[c] <= heights.get(c.suit, 1) for c in followers(board.rules.build)[card]):
            return step
    return None


def can_finish(board: Board, stock: Stock) -> bool:
    """Whether sending up whatever can go, and otherwise drawing, is sure to win."""
    if any(UNSEEN in column for column in board.columns):
        return False
    if stock.unseen:
        # The rest of the pack is known, and its order is no matter if every card keeps coming up.
        rest = set(DECK).difference(stock.waste, *board.columns, *board.foundations)
        if stock.draw > 1 or stock.redeals is not None or len(rest) > stock.cards.count(UNSEEN):
            return False
        stock = replace(stock, cards=(*stock.waste, *rest))
    columns, wanted = [list(column) for column in board.columns], set(board.homes)
    while True:
        ready = [column for column in columns if column and column[-1] in wanted]
        if ready:
            card = ready[0].pop()
        elif played := stock.after_playing(wanted):
            card, stock = played
        else:
            return not stock.cards and not any(columns)
        wanted.add(NEXT_UP.get(card, card))


def finishing_step(board: Board, stock: Stock) -> Step | None:
    return next(iter(_going_up(board, stock)), None)


def _going_up(board: Board, stock: Stock) -> list[Step]:
    """The moves to a foundation: from the columns, lowest first, and then from the waste."""
    ends = [(c[-1], At(COLUMNS, n)) for n, c in enumerate(board.columns) if c]
    ready = sorted((end for end in ends if end[0] in board.homes), key=lambda end: HEIGHT[end[0]])
    if stock.top is not None and stock.top in board.homes:
        ready.append((stock.top, THE_WASTE))
    return [Step(source, (card,), board.homes[card]) for card, source in ready]


def promising(board: Board, stock: Stock, step: Step | None) -> bool:
    """Whether a step, or with None a draw, gains something or plainly prepares to."""
    if step is None:
        later = (card for card in stock.upcoming() if card != stock.top)
        return stock.unseen or any(board.targets(THE_WASTE, (card,)) for card in later)
    if step.source == THE_WASTE or step.target.zone == FOUNDATIONS or board.uncovers(step):
        return True
    if step.source.zone == FOUNDATIONS:
        following = followers(board.rules.build)[step.cards[0]]
        return any(card in following and not board.places(card) for card in _waiting(board, stock))
    under = board.under(step)
    return bool(board.pile(step.target)) if under is None else under in board.homes


def _waiting(board: Board, stock: Stock) -> list[Card]:
    """The cards that it would be a gain to find a place for."""
    pairs = zip(board.columns, board.runs, strict=True)
    return [*stock.waste[-1:], *(run[0] for column, run in pairs if run != column)]
