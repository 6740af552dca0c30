"""Games like Klondike, in which it makes no difference which run a card is in.

A run can cross at will from one card to another of its kind, as from one red seven to the other.
So it is enough to count how many of each kind are bare. A card is *loose* if it is built on
another, or fills a space. The first card of any other run is *pinned*.

Where cards come down again, sending a loose one home can be undone. So they all go at once, and
come down only for a move that needs them. Likewise, if any card of the stock can be had at any
time, it is *to hand*, and waits until a move needs it.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache

from cardtable.games.patience.notes import Round
from cardtable.games.patience.options import Home, Lift, PatienceOptions, Spaces
from cardtable.games.patience.solver.card_bytes import (
    ALONE,
    CARD,
    DOWN,
    KING,
    NO_LIMIT,
    RANK,
    Memo,
    has_kinds,
    kinds,
    packed_columns,
    packed_floors,
    packed_followers,
    packed_stock,
    packed_wanted,
    place_in_stock,
    space_fillers,
    stops,
)
from cardtable.games.patience.solver.moves import HOME, STOCK, PackedMove, write
from cardtable.games.patience.solver.safety import Safety
from cardtable.games.patience.solver.weights import weights_for

# A layout has a byte for each card, which is one of these,
_AWAY, _LOOSE, _PINNED, _CAN_COME_DOWN, _TO_HAND = range(5)
# and then how many are bare of each kind, the card that each suit wants, the place in the stock,
# the redeals that are left, and each column's pinned card.
_BARE = _SPACE = KING + 2 * RANK
_WANTED = _BARE + KING + RANK
_PLACE, _REDEALS, _PINS = range(_WANTED + RANK, _WANTED + RANK + 3)

# The layout, the stock, and how much of it is turned.
Position = tuple[bytes, bytes, int]
# Each is a card that goes to a column or, if `_HOMEWARD` is added to it, home.
Steps = bytes
_HOMEWARD = DOWN
_HOME = ALONE[_HOMEWARD:]
Successors = list[tuple[Steps, Position]]


def runs_are_loose(options: PatienceOptions, state: Round) -> bool:
    return (
        options.home is Home.FOUNDATIONS
        and options.lift is Lift.RUN
        and options.spaces is not Spaces.ANY
        and (options.has_waste or not options.has_deck)
        and not options.cells
        and has_kinds(options, state)
    )


@cache
def _kinds(options: PatienceOptions) -> tuple[list[int], list[int], list[bytes]]:
    """Where each card's kind is counted, and the kind that it goes on; and each kind's cards."""
    kind, base = ([_BARE + each for each in table[:_BARE]] for table in kinds(options.build))
    members = [bytes(card for card in CARD if kind[card] == each) for each in range(_WANTED)]
    for card in space_fillers(options):
        base[card] = _SPACE
    return kind, base, members


class LooseRuns:
    """One serves one search: it does not offer again a move whose result it has already given."""

    def __init__(self, options: PatienceOptions, state: Round) -> None:
        self._options, self._state = options, state
        self._weights = weights = weights_for(options, loose=True)
        self.crowding, self.reluctance = weights.crowding, weights.reluctance
        self._kind, self._base, self._members = _kinds(options)
        self._draw, self._comes_down = options.draw, options.comes_down
        self._to_hand = options.draw == 1 and options.most_redeals is None
        self._spare = (_CAN_COME_DOWN, _TO_HAND) if options.comes_down else (_TO_HAND,)
        self._in_reach = Memo(self._near_and_far)
        self._tried: dict[bytes, bytes] = {}
        # By what is bare and what is wanted, the ways to bring down a card of each kind.
        self._fetched: dict[bytes, dict[int, Sequence[Steps]]] = {}
        followers = packed_followers(options.build)
        self._safe = Memo(Safety(options, followers).cards)
        self._columns = packed_columns(state)
        # For a card that is or will be pinned: its column, the run under it, and what that costs.
        self._under: dict[int, tuple[int, bytes]] = {}
        self._costs = [0.0] * _BARE
        stock, turned, redeals = packed_stock(options, state)
        layout = bytearray(_PINS + len(self._columns))
        layout[_REDEALS] = redeals
        for card in stock if self._to_hand else b"":
            layout[card] = _TO_HAND
        floors = {card % RANK: card for card in packed_floors(state)}
        for card in packed_wanted(options, state):
            layout[_WANTED + card % RANK] = card
            for home in range(floors.get(card % RANK, card) + RANK, card, RANK):
                layout[home] = _CAN_COME_DOWN
        for number, column in enumerate(self._columns):
            run = b""
            for at, card in enumerate(column):
                if not (at and card in followers.get(column[at - 1], b"")):
                    self._under[card % DOWN], run = (_PINS + number, run), b""
                    self._costs[card % DOWN] = weights.of_column(followers, column[: at + 1])
                run += bytes([card % DOWN])
            self._lay_bare(layout, _PINS + number, run)
        self.start = self._settled(b"", layout, stock, turned)

    def key(self, position: Position) -> bytes:
        return position[0]

    def appraise(self, position: Position, key: bytes) -> tuple[float, Hashable] | None:
        _, stock, turned = position
        pins, weights = key[_PINS:], self._weights
        if not (stock or any(pins) or _LOOSE in key[:_BARE]):
            return None
        cost = sum(map(self._costs.__getitem__, pins)) + weights.stock * len(stock)
        if (redeals := key[_REDEALS]) != NO_LIMIT:
            cost += weights.turned * turned - weights.redeal * redeals
        return cost - weights.home * sum(key[_WANTED:_PLACE]) / RANK, pins

    def successors(self, position: Position, unlikely: bool) -> tuple[Successors, bool]:
        """Where redeals are limited, it is unlikely that many cards should be drawn past."""
        layout, stock, turned = position
        kind, base, comes_down = self._kind, self._base, self._comes_down
        wanted = layout[_WANTED:_PLACE]
        # Each with the kind of card that must be bare for it, if any.
        aims: list[tuple[Steps, int]] = []
        for card in b"" if unlikely else wanted:
            steps = _HOME[card]
            while layout[card] == _TO_HAND:
                card += RANK
                steps += _HOME[card]
            if _AWAY < layout[card] <= _PINNED:
                aims.append((steps, kind[card]))
        for card in b"" if unlikely else layout[_PINS:]:
            if card and not (comes_down and card in wanted and layout[kind[card]]):
                aims.append((ALONE[card], base[card]))
        near, far = self._in_reach[len(stock), turned, layout[_REDEALS]]
        if layout[_REDEALS] == NO_LIMIT:
            # Where a card of the stock leads does not depend on how much had been turned.
            tried = self._tried.get(unplaced := layout[:_PLACE] + layout[_PINS:], b"")
            near = near.translate(None, tried)
            self._tried[unplaced] = tried + near
        for at in far if unlikely else near:
            if (card := stock[at]) in wanted:
                aims.append((_HOME[card], 0))
                if comes_down:
                    continue
            aims.append((ALONE[card], base[card]))
        known = {} if self._to_hand else self._fetched.setdefault(layout[_BARE:_PLACE], {})
        found = []
        for steps, needs in aims:
            if not needs or layout[needs]:
                found.append(self._settled(steps, bytearray(layout), stock, turned))
                continue
            if needs not in known:
                known[needs] = [first for first, _ in self._supplying(layout, needs)] or ()
            for first in known[needs]:
                found.append(self._settled(first + steps, bytearray(layout), stock, turned))
        return found, bool(far) and not unlikely

    def _near_and_far(self, stock: tuple[int, int, int]) -> tuple[bytes, bytes]:
        """Which cards to play for their own sake, from a stock's size, place and redeals."""
        reached = b"" if self._to_hand else bytes(_reach(*stock, self._draw))
        near = len(reached) if stock[2] == NO_LIMIT else int(self._weights.foresight) + 1
        return reached[:near], reached[near:]

    def _supplying(self, layout: bytes | bytearray, kind: int) -> list[tuple[Steps, bytearray]]:
        """Each way to put a spare card of that kind in a column."""
        ways = []
        for card in self._members[kind]:
            if layout[card] in self._spare:
                ways += self._fetching(layout, card)
        return ways

    def _fetching(self, layout: bytes | bytearray, card: int) -> list[tuple[Steps, bytearray]]:
        """Each way to put a spare card in a column, after any that cover it or must hold it."""
        at_home, suit = layout[card] == _CAN_COME_DOWN, _WANTED + card % RANK
        top = layout[suit] - RANK if at_home else card
        ways = []
        if layout[needs := self._base[top]]:
            after = bytearray(layout)
            after[needs] -= 1
            after[self._kind[top]] += 1
            after[top] = _LOOSE
            after[suit] -= RANK * at_home
            ways.append((ALONE[top], after))
            if top == card:
                return ways
        else:
            ways = self._supplying(layout, needs)
        return ways and [
            (first + rest, last)
            for first, after in ways
            for rest, last in self._fetching(after, card)
        ]

    def _lay_bare(self, layout: bytearray, pin: int, run: bytes) -> None:
        layout[pin] = 0
        layout[self._kind[run[-1]] if run else _SPACE] += 1
        for card in run:
            layout[card] = _LOOSE
        if run and (self._under[run[0]][1] or self._base[run[0]] != _SPACE):
            layout[pin], layout[run[0]] = run[0], _PINNED

    def _settled(
        self, steps: Steps, layout: bytearray, stock: bytes, turned: int
    ) -> tuple[Steps, Position]:
        """After the steps, and then every move home that is safe or could be taken back."""
        kind, base, draw, coming = self._kind, self._base, self._draw, steps
        while True:
            for step in coming:
                card = step % _HOMEWARD
                if (lies := layout[card]) == _PINNED:
                    self._lay_bare(layout, *self._under[card])
                elif lies == _LOOSE:
                    layout[base[card]] += 1
                elif lies == _CAN_COME_DOWN:
                    layout[_WANTED + card % RANK] = card
                    layout[kind[card]] += 1
                else:
                    reach = _reach(len(stock), turned, layout[_REDEALS], draw)
                    _, layout[_REDEALS] = reach[turned := stock.index(card)]
                    stock = stock.replace(ALONE[card], b"")
                    layout[kind[card]] += 1
                if step == card:
                    layout[base[card]] -= 1
                    layout[card] = _LOOSE
                else:
                    layout[kind[card]] -= 1
                    layout[card], layout[_WANTED + card % RANK] = _CAN_COME_DOWN, card + RANK
            for card in (wanted := layout[_WANTED:_PLACE]):
                if (
                    (lies := layout[card])
                    and (layout[kind[card]] or lies == _TO_HAND)
                    and ((lies == _LOOSE and self._comes_down) or card in self._safe[bytes(wanted)])
                ):
                    break
            else:
                redeals = layout[_REDEALS]
                layout[_PLACE] = place = place_in_stock(len(stock), turned, redeals, draw)
                # On the ordinary way round, taking the last card puts no other out of reach.
                if not (
                    stock
                    and (card := stock[-1]) in wanted
                    and (place, redeals) == (0, NO_LIMIT)
                    and card in self._safe[bytes(wanted)]
                ):
                    return steps, (bytes(layout), stock, turned)
            coming = _HOME[card]
            steps += coming

    def written(self, moves: Sequence[Steps]) -> Iterable[str]:
        return write(self._options, self._state, self._in_columns(b"".join(moves)))

    def _in_columns(self, steps: Steps) -> Iterator[PackedMove]:
        """The steps as moves between real columns, with a run crossing over when it must."""
        columns = [bytes(card % DOWN for card in column) for column in self._columns]
        stock, turned, redeals = packed_stock(self._options, self._state)

        def move(source: int, card: int, home: bool, stop: int = 0) -> PackedMove:
            cards = ALONE[card]
            bare = [self._kind[column[-1]] if column else _SPACE for column in columns]
            if source >= 0:
                columns[source], _, over = columns[source].partition(cards)
                cards += over
            if not home:
                columns[target := bare.index(self._base[card])] += cards
            return source, HOME if home else target, card, len(cards) if source >= 0 else stop

        for step in steps:
            card, home = step % _HOMEWARD, step >= _HOMEWARD
            if card in stock:
                reach = _reach(len(stock), turned, redeals, self._draw)
                stop, redeals = reach[turned := stock.index(card)]
                stock = stock.replace(ALONE[card], b"")
                yield move(STOCK, card, home, stop)
                continue
            source = next((n for n, column in enumerate(columns) if card in column), HOME)
            if home and (over := columns[source].partition(ALONE[card])[2]):
                yield move(source, over[0], False)
            yield move(source, card, home)


@cache
def _reach(size: int, turned: int, redeals: int, draw: int) -> dict[int, tuple[int, int]]:
    """For the index of each card that drawing brings up: which stop it is, and the redeals left."""
    reached = enumerate(stops(size, turned, redeals, draw))
    return {at: (stop, left) for stop, (at, _, left) in reached}
