"""Scoring a round by its tricks, and by what was bid or called."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from cardtable.games.tricks.notes import Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import BAGS, Bidding, Missed, Scoring
from cardtable.games.tricks.rules import play, setup

Side = tuple[int, ...]


class Item(Enum):
    """Something for which a side gains or loses points."""

    TRICKS = auto()
    MAJORITY = auto()
    EVERY_TRICK = auto()
    ALONE = auto()
    MAKER_BEATEN = auto()
    LONE_DEFENCE = auto()
    DEFENCE = auto()
    BID_MADE = auto()
    BID_MISSED = auto()
    NIL_MADE = auto()
    NIL_MISSED = auto()
    BLIND_MADE = auto()
    BLIND_MISSED = auto()
    BAGS = auto()
    BAG_PENALTY = auto()


Items = Iterator[tuple[Item, int]]


def bags_in(total: int) -> int:
    """All other points come in tens, so the bags are what a total has over the ten below it.

    Below zero that is not its last digit: -43 is -50 and 7 bags.
    """
    return total % BAGS


def nil_stake(options: TricksOptions, blind: bool) -> int:
    return options.nil_points * (1 + blind)


class Contract(Struct, frozen=True):
    """All that scoring needs besides the tricks that each seat took."""

    options: TricksOptions
    size: int
    bids: tuple[int | None, ...]
    maker: int | None
    alone: bool
    totals: tuple[int, ...]
    blind: tuple[int, ...] = ()
    defender: int | None = None

    @classmethod
    def of(cls, options: TricksOptions, state: Round) -> "Contract":
        notes = state.notes
        said = notes.bids, notes.maker, notes.alone
        return cls(options, play.size(state), *said, state.totals, notes.blind, notes.defender)

    @property
    def sides(self) -> tuple[Side, ...]:
        return setup.sides(self.options, len(self.totals))

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def is_nil(self, seat: int) -> bool:
        return bool(self.options.nil_points) and self.bids[seat] == 0

    def needs(self, side: Side) -> int | None:
        """The tricks that a side has undertaken to win, if any."""
        if self.options.bidding is Bidding.EACH:
            return sum(self.bids[seat] or 0 for seat in side)
        if self.maker is None or self.maker not in side:
            return None
        return self.bids[self.maker] if self.bids else self.size // 2 + 1

    def counted(self, side: Side, tricks: Sequence[int]) -> int:
        """The tricks that count towards a side's bid, which those of a nil bidder do not."""
        return sum(tricks[seat] for seat in side if not self.is_nil(seat))

    def is_made(self, side: Side, tricks: Sequence[int]) -> bool:
        needs, taken = self.needs(side) or 0, self.counted(side, tricks)
        return taken == needs if self.options.scoring is Scoring.EXACT else taken >= needs

    def bags(self, side: Side, tricks: Sequence[int]) -> int:
        """The bags that a side gains in this round."""
        counted = self.counted(side, tricks)
        wasted = sum(tricks[seat] for seat in side) - counted
        return max(0, counted - (self.needs(side) or 0)) + wasted

    def bags_before(self, side: Side) -> int:
        return bags_in(self.totals[side[0]])

    def scores(self, tricks: Sequence[int]) -> tuple[int, ...]:
        points = {side: sum(n for _, n in self.items(side, tricks)) for side in self.sides}
        return tuple(points[self.side_of(seat)] for seat in range(len(tricks)))

    def items(self, side: Side, tricks: Sequence[int]) -> Items:
        """What a side scores in a finished round, and for what."""
        options, taken, needs = self.options, self.counted(side, tricks), self.needs(side)
        if options.scoring is Scoring.TRICKS:
            if (over := taken - options.book) > 0:
                yield Item.TRICKS, over * options.trick_points
        elif needs is None:
            yield from self._defending(taken, tricks)
        elif options.scoring is Scoring.MAJORITY:
            if taken >= needs:
                yield Item.MAJORITY, options.made_points
        else:
            yield from self._bidding(side, needs, tricks)
        earned = options.scoring is Scoring.TRICKS if needs is None else self.is_made(side, tricks)
        if earned and taken == self.size:
            yield Item.EVERY_TRICK, options.all_tricks_bonus
            yield Item.ALONE, options.alone_bonus * self.alone

    def _defending(self, taken: int, tricks: Sequence[int]) -> Items:
        if self.maker is not None and not self.is_made(self.side_of(self.maker), tricks):
            if self.options.defender_points:
                yield Item.MAKER_BEATEN, self.options.defender_points
            if self.defender is not None:
                yield Item.LONE_DEFENCE, self.options.alone_bonus
            if self.options.bidding is Bidding.AUCTION:
                yield Item.DEFENCE, taken * self.options.trick_points

    def _bidding(self, side: Side, needs: int, tricks: Sequence[int]) -> Items:
        options, taken = self.options, self.counted(side, tricks)
        if self.is_made(side, tricks):
            if needs or not any(map(self.is_nil, side)):
                yield Item.BID_MADE, needs * options.bid_points + options.made_points
        elif options.missed is Missed.KEEP_TRICKS:
            yield Item.BID_MISSED, taken * options.trick_points
        else:
            lost = {Missed.LOSE_BID: needs, Missed.LOSE_DIFFERENCE: abs(needs - taken)}
            yield Item.BID_MISSED, -lost.get(options.missed, 0) * options.bid_points
        for seat in filter(self.is_nil, side):
            blind = seat in self.blind
            if tricks[seat]:
                yield Item.BLIND_MISSED if blind else Item.NIL_MISSED, -nil_stake(options, blind)
            else:
                yield Item.BLIND_MADE if blind else Item.NIL_MADE, nil_stake(options, blind)
        if options.scoring is Scoring.AT_LEAST and (bags := self.bags(side, tricks)):
            yield Item.BAGS, bags * options.trick_points
            if options.bag_penalty and (tens := (self.bags_before(side) + bags) // BAGS):
                yield Item.BAG_PENALTY, -tens * options.bag_penalty
