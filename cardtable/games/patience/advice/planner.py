"""Plans a game of building from the cards that the player has seen.

A plan ends in something that no later move reverses, and keeps off the player's `trail`. So hints
that are planned afresh at each move still never return to a position.
"""

from collections import Counter
from collections.abc import Hashable
from enum import Enum, auto
from functools import lru_cache, partial
from heapq import nsmallest
from itertools import islice
from math import log2
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from cardtable.games.patience.advice.plan_weights import PlanWeights, plan_weights_for
from cardtable.games.patience.advice.survey import FACE_DOWN, Reached, Survey, hidden_in
from cardtable.games.patience.analysis import lookahead, plans, progress
from cardtable.games.patience.analysis.lookahead import Mark
from cardtable.games.patience.board import Board, Transfer, Transfers
from cardtable.games.patience.notes import THE_WASTE
from cardtable.games.patience.options import PatienceOptions, StockTo
from cardtable.games.patience.solver.building_games import Position
from cardtable.games.patience.solver.card_bytes import (
    NO_LIMIT,
    RANK,
    Memo,
    packed,
    packed_followers,
    place_in_stock,
    space_fillers,
)
from cardtable.games.patience.stock import Stock

# Positions for a plan: if there is a card to turn up or draw, if there is neither, and to win.
GLANCE, LONG_LOOK, TO_WIN = 250, 3000, 8000
# Where most moves lead to positions already found, this limit comes first.
MOST_MOVES = 20_000
# How many ways to turn up a card are compared, and by how many positions beyond each.
RIVALS, BEYOND = 10, 70
_RELUCTANCE, _STEP = 10, 1
_COST = attrgetter("cost")


class Goal(Enum):
    SAFE = auto()
    WIN = auto()
    TURN_UP = auto()
    DRAW = auto()
    GAIN = auto()
    # No plan was found, or none exists off the trail.
    NONE_FOUND = auto()
    CORNERED = auto()


class Plan(NamedTuple):
    """A transfer from the waste may need draws first. With no transfers, the plan is to draw."""

    goal: Goal
    transfers: Transfers = ()

    def first(self, stock: Stock) -> Transfer | None:
        """None is a draw."""
        if not self.transfers:
            return None
        first = self.transfers[0]
        return None if first.source == THE_WASTE and first.cards[0] != stock.top else first


@lru_cache(maxsize=512)
def plan(board: Board, stock: Stock, mark: Mark, taken_down: bool) -> Plan | None:
    """None if it finds nothing worth doing.

    taken_down: a card has come off a foundation, so none is sent back just for being safe.
    """
    like_klondike, found = not progress.looks_ahead(board.options), Plan(Goal.CORNERED)
    trail_is_whole = len(mark.trail) < lookahead.LONGEST_TRAIL
    # On a first pass that may be the last, taking the nearest gain wins more than planning does.
    if trail_is_whole and not (like_klondike and stock.unseen):
        found = _surveyed(board, _wound_back(stock), mark, taken_down)
    if found.goal not in (Goal.NONE_FOUND, Goal.CORNERED):
        return _top_card_first(board, stock, found)
    if like_klondike:
        if nearest := plans.plan(board, stock.upcoming(), not stock.unseen):
            return Plan(Goal.GAIN, nearest.transfers)
        return Plan(Goal.DRAW) if stock.unseen else None
    if trail_is_whole and (line := lookahead.tidying(board, stock, mark)):
        return Plan(Goal.GAIN, line)
    # The player's own moves have led here, so the way on may lie back along the trail.
    way = lookahead.shortest_way_on(board, stock, mark) if found.goal is Goal.CORNERED else None
    return None if way is None else Plan(Goal.DRAW if stock.unseen else Goal.GAIN, way)


def _wound_back(stock: Stock) -> Stock:
    """Drawing round an endless stock does not change what can be done, so the plan stays too."""
    if stock.redeals is not None:
        return stock
    place = place_in_stock(len(stock.cards), stock.turned, NO_LIMIT, stock.draw)
    return replace(stock, turned=place)


def _top_card_first(board: Board, stock: Stock, found: Plan) -> Plan:
    """Where any card of the stock can be had at any time, this saves going round again."""
    if stock.draw == 1 and stock.redeals is None and found.first(stock) is None:
        legal = set(board.transfers(stock.waste))
        for at, transfer in enumerate(found.transfers):
            if transfer.source != THE_WASTE:
                break
            earlier = found.transfers[:at]
            if transfer in legal and all(each.target != transfer.target for each in earlier):
                return Plan(found.goal, (transfer, *earlier, *found.transfers[at + 1 :]))
    return found


@lru_cache(maxsize=32)
def _surveyed(board: Board, stock: Stock, mark: Mark, taken_down: bool) -> Plan:
    survey, options = Survey(board, stock), board.options
    if survey.safe and not (taken_down or (stock.unseen and not options.has_waste)):
        return Plan(Goal.SAFE, survey.line((survey.safe, None)))
    hidden = hidden_in(survey.start)
    judge = _judge(board, stock) if hidden else None
    cost = judge.cost if judge else partial(_solvers_cost, survey, Counter())
    step = judge.weights.step if judge else _STEP
    reluctance = _RELUCTANCE if judge else survey.game.reluctance
    most = GLANCE if stock.unseen else LONG_LOOK if hidden else TO_WIN
    reached: list[Reached] = []
    turning: list[Reached] = []
    around = survey.around(survey.start, cost, step=step, reluctance=reluctance, trail=mark.trail)
    for each in islice(around, most):
        if not (stock.unseen or _cards_left(each.position)):
            return Plan(Goal.WIN, survey.line(each.way))
        (turning if each.hidden < hidden else reached).append(each)
        if survey.tried > MOST_MOVES or (turning and len(turning) + len(reached) >= GLANCE):
            break
    if stock.unseen and options.stock is StockTo.FILLED_COLUMNS:
        turning, reached = (_enough_to_deal_on(options, some) for some in (turning, reached))
    if turning:
        best, *others = rivals = nsmallest(RIVALS, turning, key=_COST)
        if judge and others:
            best = min(rivals, key=partial(judge.outlook, survey))
        return Plan(Goal.TURN_UP, survey.line(best.way))
    if stock.unseen and (ready := _readiest_to_draw(stock, options, reached)):
        return Plan(Goal.DRAW, survey.line(ready.way))
    # Fewer cards than these are left only once more are home than ever before.
    fewest = _cards_left(survey.start) + board.score - mark.best[0]
    gains = (
        each
        for each in reached
        if _cards_left(each.position) < fewest or len(each.position[3]) < len(survey.start[3])
    )
    if gain := min(gains, key=_COST, default=None):
        return Plan(Goal.GAIN, survey.line(gain.way))
    return Plan(Goal.NONE_FOUND if next(around, None) else Goal.CORNERED)


def _cards_left(position: Position) -> int:
    columns, cells, _, stock, _, _ = position
    return sum(map(len, columns)) + len(cells) + len(stock)


def _enough_to_deal_on(options: PatienceOptions, reached: list[Reached]) -> list[Reached]:
    return [each for each in reached if sum(map(len, each.position[0])) >= options.columns]


def _readiest_to_draw(
    stock: Stock, options: PatienceOptions, reached: list[Reached]
) -> Reached | None:
    if options.stock is not StockTo.FILLED_COLUMNS:
        return min(reached, key=_COST)
    best = min(reached, key=lambda each: (each.position[0].count(b""), each.cost), default=None)
    return best if best and (best.way or stock.can_draw) else None


def _solvers_cost(
    survey: Survey, crowds: Counter[Hashable], position: Position, key: bytes
) -> float:
    """As in the solver, a position also pays for those found before it at the same phase."""
    if (appraisal := survey.game.appraise(position, key)) is None:
        return 0
    cost, phase = appraisal
    crowds[phase] += 1
    return cost + crowds[phase] * survey.game.crowding


class Judge:
    """Values positions while the same cards are `unseen`, and remembers what it has worked out."""

    def __init__(self, options: PatienceOptions, weights: PlanWeights, unseen: bytes) -> None:
        self.weights, self._unseen = weights, unseen
        followers = packed_followers(options.build)
        self._takes = {b"": space_fillers(options)} | {bytes([c]): f for c, f in followers.items()}
        self._of_column = Memo(partial(weights.of_column, followers)).__getitem__
        self._outlooks: dict[Position, float] = {}

    def cost(self, position: Position, key: bytes) -> float:
        columns, _, wanted, stock, _, _ = position
        cost = sum(map(self._of_column, columns)) + self.weights.stock * len(stock)
        if wanted:
            cost += self.weights.spread * (wanted[-1] // RANK - wanted[0] // RANK)
        return cost

    def outlook(self, survey: Survey, turned_up: Reached) -> float:
        """The cost of a way to turn up a card, allowing for what can be done whatever it is."""
        if (position := turned_up.position) not in self._outlooks:
            self._outlooks[position] = self._beyond(survey, position)
        return turned_up.cost + self._outlooks[position]

    def _beyond(self, survey: Survey, start: Position) -> float:
        weights = self.weights
        around = survey.around(start, self.cost, step=weights.step, reluctance=_RELUCTANCE)
        reached = list(islice(around, BEYOND))
        positions = [each.position for each in reached]
        # For each column, every form that it takes.
        forms = [set(column) for column in zip(*(each[0] for each in positions), strict=True)]
        placed = b"".join(self._takes[column[-1:]] for each in forms for column in each)
        placed += b"".join(each[2] for each in positions)
        unopened = sum(len({c.count(FACE_DOWN) for c in each}) == 1 for each in forms)
        unplaced = len(self._unseen.translate(None, placed)) / max(1, len(self._unseen))
        return (
            weights.later * (min(each.cost for each in reached) - reached[0].cost)
            + weights.stock_kept * len(start[3])
            - weights.home * _cards_left(start)
            + weights.space * start[0].count(b"")
            + weights.stock_stuck * min(len(each[3]) for each in positions)
            + weights.unplaced * unplaced
            + weights.unopened * unopened
            - weights.cramped * log2(len(reached))
        )


def _judge(board: Board, stock: Stock) -> Judge | None:
    seen = (*board.columns, *board.foundations, *board.cells, stock.cards)
    unseen = Counter(board.options.pack.cards) - Counter(card for pile in seen for card in pile)
    return _judge_for(board.options, packed(sorted(unseen.elements())))


@lru_cache(maxsize=2)
def _judge_for(options: PatienceOptions, unseen: bytes) -> Judge | None:
    weights = plan_weights_for(options)
    return Judge(options, weights, unseen) if weights else None
