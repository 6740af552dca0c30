"""What makes a position seem far from a win. It orders the search, and rules nothing out."""

from collections.abc import Mapping

from msgspec import Struct

from cardtable.games.patience.options import Build, Home, Lift, PatienceOptions, Spaces
from cardtable.games.patience.solver.card_bytes import DOWN, KING, RANK


class Weights(Struct, frozen=True):
    """A cost for each of these.

    card, hidden: one in a column, and one face down there.
    blocker, suit_blocker: one that lies over a lower card, and over a lower one of its suit.
    stray, mixed: one that is not built on the card under it, or is but in another suit.
    cover: a face-up one over those that are face down.
    column, unfounded: a column in use, and one that has no king at the bottom.
    buried: a card over one that a foundation takes next.
    home: a card that has yet to go to a foundation.
    cell, stock, turned, redeal: a card in a cell, the stock or the waste; a redeal used.

    `crowding` and `reluctance` are described in `search.Problem`. Where redeals are limited,
    drawing past more than `foresight` cards counts as an unlikely move.
    """

    card: float = 0
    hidden: float = 0
    blocker: float = 0
    suit_blocker: float = 0
    stray: float = 0
    mixed: float = 0
    cover: float = 0
    column: float = 0
    unfounded: float = 0
    buried: float = 0
    home: float = 0
    cell: float = 0
    stock: float = 0
    turned: float = 0
    redeal: float = 0
    crowding: float = 0.1
    reluctance: float = 20
    foresight: float = 8

    def of_column(self, followers: Mapping[int, bytes], column: bytes) -> float:
        if not column:
            return 0
        cost = self.card * len(column) + self.column + self.unfounded * (column[0] % DOWN < KING)
        lowest, lowest_of, under, down = DOWN, [DOWN] * RANK, 0, 0
        for card in column:
            if card >= DOWN:
                card, down = card - DOWN, down + 1
            height, suit = divmod(card, RANK)
            if height > lowest:
                cost += self.blocker
            else:
                lowest = height
            if height > lowest_of[suit]:
                cost += self.suit_blocker
            else:
                lowest_of[suit] = height
            if under and card not in followers[under]:
                cost += self.stray
            elif under and under - card != RANK:
                cost += self.mixed
            under = card
        return cost + (self.hidden * down + self.cover * (len(column) - down) if down else 0)


WITH_CELLS = Weights(
    card=3,
    hidden=4,
    blocker=3.7,
    suit_blocker=3.4,
    stray=3,
    column=3.6,
    unfounded=1.5,
    buried=2,
    cell=7,
    stock=10,
    crowding=0.15,
    reluctance=5,
)
IN_SUIT_WITH_CELLS = Weights(
    card=3,
    hidden=4,
    blocker=2,
    suit_blocker=5,
    stray=3,
    column=3.6,
    unfounded=1.5,
    buried=2,
    cell=7,
    stock=10,
    reluctance=6,
)
ROUND_THE_STOCK = Weights(
    card=3,
    hidden=18,
    blocker=1.6,
    suit_blocker=1.4,
    stray=1.6,
    column=8,
    unfounded=7,
    buried=0.6,
    stock=9,
    cell=9,
    crowding=0.3,
    reluctance=150,
)
THROUGH_THE_STOCK = Weights(
    card=1.8,
    hidden=8,
    blocker=0.7,
    suit_blocker=4,
    stray=1.3,
    column=7.5,
    buried=0.7,
    stock=6.4,
    turned=2,
    redeal=50,
    cell=7,
    crowding=0.1,
    reluctance=30,
    foresight=6,
)
LOOSE_ROUND_THE_STOCK = Weights(
    hidden=18, blocker=3, suit_blocker=3, column=10, stock=5, home=1.2, crowding=0.3, reluctance=20
)
LOOSE_THROUGH_THE_STOCK = Weights(
    hidden=10,
    blocker=1,
    suit_blocker=4,
    column=7,
    stock=5,
    home=1.6,
    turned=2,
    redeal=50,
    crowding=0.1,
    reluctance=20,
    foresight=6,
)
IN_HEAPS = Weights(
    card=0.5,
    hidden=12,
    blocker=1.4,
    suit_blocker=1.5,
    stray=2.7,
    cover=0.2,
    column=0.5,
    unfounded=2,
    buried=0.2,
    stock=5,
    cell=5,
    crowding=0.2,
    reluctance=36,
)
TO_RUNS = Weights(
    card=0.3,
    hidden=7,
    blocker=2,
    stray=22,
    mixed=9,
    cover=0.2,
    column=7,
    stock=17,
    cell=15,
    crowding=0.25,
    reluctance=300,
)
TO_RUNS_IN_HEAPS = Weights(
    card=0.5,
    hidden=8,
    stray=3,
    mixed=3,
    column=2,
    unfounded=3,
    stock=3,
    cover=0.3,
    cell=4,
    crowding=0.05,
    reluctance=40,
)


def weights_for(options: PatienceOptions, loose: bool = False) -> Weights:
    if loose:
        return LOOSE_ROUND_THE_STOCK if options.most_redeals is None else LOOSE_THROUGH_THE_STOCK
    heaps = options.lift is Lift.ANY_CARDS
    if options.home is Home.RUNS:
        return TO_RUNS_IN_HEAPS if heaps else TO_RUNS
    if heaps:
        return IN_HEAPS
    if options.has_waste and options.most_redeals is not None:
        return THROUGH_THE_STOCK
    if options.has_waste or not (options.cells or options.spaces is Spaces.ANY):
        return ROUND_THE_STOCK
    return IN_SUIT_WITH_CELLS if options.build is Build.SAME_SUIT else WITH_CELLS
