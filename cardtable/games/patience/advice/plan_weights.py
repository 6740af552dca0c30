"""How the hints judge a position that still has face-down cards."""

from collections.abc import Mapping

from msgspec import Struct

from cardtable.games.patience.options import Home, Lift, PatienceOptions
from cardtable.games.patience.solver.card_bytes import BLANK, DOWN, KING, RANK

_MIDDLE_HEIGHT = 7


class PlanWeights(Struct, frozen=True, kw_only=True):
    """A cost for each of these. They were fitted by playing deals, and some are below nothing.

    In any position:
    card, column, unfounded: a card in a column; a column in use; one with no king at the bottom.
    hidden, deep: a face-down card; the square of how many a column has.
    covered, cover: a column with face-down cards; a face-up card over them.
    head, king: each rank by which the card on them is above a seven; its being a king.
    blocker, mixed: a card over a lower one; one built on another suit.
    stray, own_base: a card not built on the one under it; one of those over a card that takes it.
    stock, spread: a card in the stock; each rank between the highest foundation and the lowest.
    step: a move.

    Where a card has just been turned up:
    later: how many times over to count what the best position beyond it would save.
    stock_kept, home, space: a card in the stock, a card home, and a space.
    stock_stuck: a card of the smallest stock that can be reached.
    unplaced: the share of the unseen cards for which no place can be made.
    unopened: a column in which no more can be turned up.
    cramped: each time that the number of positions in reach is halved.
    """

    card: float = 0
    column: float = 0
    unfounded: float = 0
    hidden: float = 0
    deep: float = 0
    covered: float = 0
    cover: float = 0
    head: float = 0
    king: float = 0
    blocker: float = 0
    mixed: float = 0
    stray: float = 0
    own_base: float = 0
    stock: float = 0
    spread: float = 0
    step: float = 0
    later: float = 0
    stock_kept: float = 0
    home: float = 0
    space: float = 0
    stock_stuck: float = 0
    unplaced: float = 0
    unopened: float = 0
    cramped: float = 0

    def of_column(self, followers: Mapping[int, bytes], column: bytes) -> float:
        if not column:
            return 0
        down = sum(card >= DOWN for card in column)
        cost = self.column + self.card * len(column) + (self.hidden + self.deep * down) * down
        if not KING <= column[0] < KING + RANK:
            cost += self.unfounded
        if down:
            cost += self.covered + self.cover * (len(column) - down)
            if (head := column[down]) != BLANK:
                cost += self.head * (head // RANK - _MIDDLE_HEIGHT) + self.king * (head >= KING)
        lowest, under, taken = DOWN, 0, b""
        for card in column[down:]:
            cost += self.blocker * (card // RANK > lowest)
            if under and card not in followers[under]:
                cost += self.stray + self.own_base * (card in taken)
            elif under and under - card != RANK:
                cost += self.mixed
            lowest, under, taken = min(lowest, card // RANK), card, taken + followers[card]
        return cost


LIKE_KLONDIKE = PlanWeights(
    card=3.3,
    column=3.2,
    unfounded=-0.9,
    hidden=30.6,
    deep=2.9,
    covered=-5.7,
    cover=1.9,
    head=0.7,
    king=-6.8,
    stock=2.9,
    spread=0.7,
    step=1.8,
    later=1.2,
    stock_kept=-6.3,
    home=-1.8,
    space=16.9,
    stock_stuck=4.7,
    unplaced=35.8,
    unopened=-0.4,
    cramped=-0.2,
)
LIKE_YUKON = PlanWeights(
    card=2.5,
    column=0.4,
    unfounded=3.6,
    hidden=4.1,
    deep=3,
    covered=0.4,
    cover=-1.9,
    head=0.1,
    king=1.8,
    blocker=1.5,
    stray=-4,
    own_base=3.3,
    spread=-0.8,
    step=0.5,
    later=0.5,
    home=1.2,
    space=-1.1,
    unplaced=24.1,
    unopened=6.2,
    cramped=1.6,
)
LIKE_SCORPION = PlanWeights(
    card=2.1,
    column=7.3,
    unfounded=3.8,
    hidden=6.9,
    deep=2.9,
    covered=-0.6,
    cover=-0.8,
    head=0.2,
    king=0.8,
    blocker=-0.3,
    stray=-1.7,
    own_base=1.1,
    step=0.8,
    later=0.8,
    home=-2.6,
    space=11.6,
    unplaced=2,
    unopened=13.3,
    cramped=7.6,
)
LIKE_SPIDER = PlanWeights(
    card=2.3,
    column=6.7,
    unfounded=-0.4,
    hidden=18.4,
    deep=-0.2,
    covered=7.8,
    cover=0.3,
    head=-0.6,
    king=-0.9,
    blocker=0.8,
    mixed=9,
    stray=3.2,
    own_base=1.7,
    step=1,
    later=0.6,
    home=1.3,
    space=-2.1,
    unplaced=34.9,
    unopened=2.9,
    cramped=-0.5,
)


def plan_weights_for(options: PatienceOptions) -> PlanWeights | None:
    """None where the solver's own weights serve, as they do when every draw uses something up."""
    if options.cells or (options.has_waste and options.most_redeals is not None):
        return None
    if options.home is Home.RUNS:
        return LIKE_SCORPION if options.lift is Lift.ANY_CARDS else LIKE_SPIDER
    if options.has_waste:
        return LIKE_KLONDIKE
    return LIKE_YUKON if options.lift is Lift.ANY_CARDS else None
