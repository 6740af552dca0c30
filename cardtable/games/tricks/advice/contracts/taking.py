"""Rules of thumb for a seat that wants tricks. Other aims build on these.

Cards and sets of cards are bits (see `card_order`). Of two sets in one lane, the greater number
has the higher top card. A choice reads its own seat's `hand` and no other: `out` is every card
that might be in another.
"""

from enum import Enum, auto

from msgspec import Struct

from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules.card_order import HEIGHT_AT, LANES, top
from cardtable.games.tricks.rules.contract import Contract

# In a hand of no more than this, a suit is seldom led twice.
_FEW = 6
# With this many trumps left, a maker still wants them drawn.
_UNDRAWN = 6
# The merits of leading a suit that a partner can trump, and the higher of two cards second to one.
_PARTNER_TRUMPS, _TOUCHING = 50, 20


class Aim(Enum):
    """What a seat is playing for."""

    WIN = auto()
    COVER = auto()  # Its partner bid nil.
    NIL = auto()  # It bid nil.
    SPOIL = auto()  # An opponent bid nil.
    SET = auto()  # It has its bid, and the others may miss theirs.
    ENOUGH = auto()  # It has its bid, and wants no more.
    SURE = auto()  # Its top trumps will make its bid.
    EXACT = auto()  # It needs some of the tricks, and no more.
    ALL = auto()  # It needs every trick.
    OVER = auto()  # It cannot help taking more than its exact bid.


class Leads(Struct, frozen=True, kw_only=True):
    """What speaks for leading a suit. These merits were fitted by playing each kind of game."""

    winner: float
    winner_per_rival: float
    trumped: float  # An opponent lacks the suit.
    per_card: float
    second_best: float
    singleton: float
    partners_suit: float
    trumps: float
    as_maker: float = 30
    for_maker: float = 30
    top_trump: float
    per_trump: float
    per_trick_left: float
    per_trump_out: float
    per_side_winner: float
    last_trumps: float  # The opponents have none.


# fmt: off
_SHORT_HANDS = Leads(
    winner=12, winner_per_rival=1.7, trumped=0, per_card=-3, second_best=-3, singleton=-4,
    partners_suit=0, trumps=-64, as_maker=34, for_maker=160, top_trump=72, per_trump=34,
    per_trick_left=-7.6, per_trump_out=-9.5, per_side_winner=30, last_trumps=26,
)
_EVERY_TRICK_COUNTS = Leads(
    winner=27, winner_per_rival=-4.8, trumped=-12, per_card=-3, second_best=15, singleton=18,
    partners_suit=7, trumps=-46, top_trump=53, per_trump=47, per_trick_left=-8,
    per_trump_out=-10.4, per_side_winner=21, last_trumps=-35,
)
_EACH_BIDS = Leads(
    winner=36, winner_per_rival=-4, trumped=-12, per_card=-1.2, second_best=4, singleton=19,
    partners_suit=9, trumps=-19, top_trump=45, per_trump=10, per_trick_left=-3,
    per_trump_out=-2.8, per_side_winner=0, last_trumps=-26,
)
_NOBODY_MAY_DUCK = Leads(
    winner=15, winner_per_rival=-6, trumped=-5, per_card=1, second_best=7, singleton=0,
    partners_suit=0, trumps=-54, top_trump=68, per_trump=23, per_trick_left=-2,
    per_trump_out=-7.2, per_side_winner=15, last_trumps=-9,
)
# fmt: on


class Taking:
    """`idle` has the seats that sit out.

    The mate of a seat with no partner is -1, so each list by seat has a spare last item. Whoever
    plays the cards keeps `tricks`, `lacks` and `opened` up to date, as in `BitState`.
    """

    def __init__(self, contract: Contract, trumps: int, idle: tuple[int, ...]) -> None:
        options, seats = contract.options, range(len(contract.totals))
        self.trumps, self.maker, self.few = trumps, contract.maker, contract.size <= _FEW
        self.mate = [
            (seat + 2) % 4 if options.partners and (seat + 2) % 4 not in idle else -1
            for seat in seats
        ]
        self.plain = [lane for lane in LANES if lane != trumps]
        sides = [contract.side_of(seat) for seat in seats]
        self.needs = [contract.needs(side) or 0 for side in sides]
        # The seats whose tricks count towards each seat's bid.
        self.counted = [
            [*(s for s in side if not contract.is_nil(s)), -1, -1][:2] for side in sides
        ]
        if self.few:
            self.leads = _SHORT_HANDS
        elif options.must_beat:
            self.leads = _NOBODY_MAY_DUCK
        else:
            self.leads = _EACH_BIDS if options.bidding is Bidding.EACH else _EVERY_TRICK_COUNTS

    def start(self, bits: BitState) -> None:
        self.tricks, self.lacks = [*bits.tricks, 0], [*bits.lacks, 0]
        self.opened = [*bits.opened, 0]

    def short(self, seat: int) -> int:
        """How many more tricks a seat's side needs."""
        one, other = self.counted[seat]
        return self.needs[seat] - self.tricks[one] - self.tricks[other]

    def aim(self, seat: int, hand: int, out: int) -> Aim:
        return Aim.WIN

    def lead(self, seat: int, hand: int, legal: int, out: int, foes: tuple[int, ...]) -> int:
        trumps, mate, lacks, merits = self.trumps, self.mate[seat], self.lacks, self.leads
        theirs = trumped = choice = winners = 0
        for foe in foes:
            if out & trumps and not lacks[foe] & trumps:
                theirs = out & trumps
                trumped |= lacks[foe]
        most = -999.0
        for lane in self.plain:
            if not (held := legal & lane):
                continue
            rivals, height, card = out & lane, held.bit_length(), held & -held
            high, above = 1 << height - 1, (rivals >> height).bit_count()
            winners += not above
            if lane & trumped or (theirs and not rivals):
                merit = merits.trumped
            elif not above:
                card, merit = high, merits.winner
                if theirs:
                    merit += merits.winner_per_rival * rivals.bit_count()
            elif lacks[mate] & lane and out & trumps and not lacks[mate] & trumps:
                merit = _PARTNER_TRUMPS
            else:
                touching = above < 3 and held ^ high > rivals & high - 1
                if touching or self.few:
                    card = high
                merit = merits.per_card * held.bit_count()
                if above == 1:
                    merit += _TOUCHING if touching else merits.second_best
                if held == high and hand & trumps:
                    merit += merits.singleton
                if self.opened[mate] == lane:
                    merit += merits.partners_suit
            if merit > most:
                choice, most = card, merit
        if not (mine := legal & trumps):
            return choice
        if not theirs:
            return choice if choice and most >= merits.last_trumps else mine & -mine
        high, above = top(mine), (theirs >> mine.bit_length()).bit_count()
        merit = (
            merits.trumps
            + merits.as_maker * (seat == self.maker)
            + merits.for_maker * (mate == self.maker and (theirs | mine).bit_count() >= _UNDRAWN)
            + merits.top_trump * (not above)
            + merits.per_trump * mine.bit_count()
            + merits.per_trick_left * hand.bit_count()
            + merits.per_trump_out * theirs.bit_count()
            + merits.per_side_winner * winners
        )
        if choice and most >= merit:
            return choice
        touching = above == 1 and mine ^ high > theirs & high - 1
        if not above or touching or mate == self.maker or (self.few and above < 3):
            return high
        return high if self.short(seat) == hand.bit_count() else mine & -mine

    def follow(
        self,
        seat: int,
        hand: int,
        legal: int,
        out: int,
        led: int,
        best: int,
        holder: int,
        foes: tuple[int, ...],
        helped: bool,
    ) -> int:
        """`holder` is winning with `best`. The `foes` are still to play, and a mate if `helped`."""
        trumps, lacks = self.trumps, self.lacks
        if not (winners := legal & (led | trumps) & -best):
            return legal & -legal if legal & led else self.least_missed(legal, out)
        ours, rivals, threats = holder == self.mate[seat], out & led, 0
        for foe in foes:
            if rivals and not lacks[foe] & led:
                threats |= rivals
            elif not lacks[foe] & trumps:
                threats |= out & trumps
        safe = winners & -(1 << threats.bit_length())
        if not legal & led:
            if ours and legal & ~trumps and (best > threats or best > rivals):
                return self.least_missed(legal, out)
            if self.short(seat) == hand.bit_count():
                return safe & -safe or winners & -winners
            # The top trump takes a trick whenever it is played, so it need not be this one.
            lone_top = (
                winners == hand & trumps and not winners & winners - 1 and winners > out & trumps
            )
            if helped and lone_top and best < rivals and legal & ~trumps:
                return self.least_missed(legal, out)
            return safe & -safe if ours and safe else winners & -winners
        if ours and best > threats:
            return legal & -legal
        if not safe and threats & ~led:
            # It may be trumped whatever is played, so only the suit that was led matters.
            if ours:
                return legal & -legal
            threats &= led
            safe = winners & -(1 << threats.bit_length())
        if safe:
            # The top trump can wait to capture a higher card.
            waits = helped and led == trumps and best < threats and not self.few
            if waits and 2 < hand.bit_count() > self.short(seat):
                return legal & -legal
            return safe & -safe
        if helped or len(foes) > 1:
            return legal & -legal
        # Third hand plays high, unless that would force out nothing that the best card does not.
        if passed := threats & top(winners) - 1 & -best:
            winners &= -top(passed)
        return winners & -winners if passed or not ours else legal & -legal

    def least_missed(self, legal: int, out: int) -> int:
        """A discard that spares trumps, winners and their guards, and makes room for trumping."""
        choice, least, per_card = legal & -legal, 999, 3 if legal & self.trumps else -1
        for lane in self.plain:
            if held := legal & lane:
                low, length, rivals = held & -held, held.bit_count(), out & lane
                cost = HEIGHT_AT[low.bit_length()] + per_card * length
                if low > rivals:
                    cost += 30
                elif 0 < (rivals >> held.bit_length()).bit_count() == length - 1 < 3:
                    cost += 12
                if cost < least:
                    choice, least = low, cost
        return choice

    def duck(self, legal: int, out: int, led: int, best: int, others_follow: bool) -> int:
        """Lose the trick with the card that it would be most dangerous to keep."""
        winners = legal & (led | self.trumps) & -best
        if not (losers := legal ^ winners):
            return winners & -winners if others_follow else top(winners)
        if legal & led:
            return 1 << losers.bit_length() - 1
        choice, most = 0, -999.0
        for lane in LANES:
            if held := losers & lane:
                rivals, height = out & lane, held.bit_length()
                danger = (
                    (rivals & (held & -held) - 1).bit_count()
                    - 0.8 * (rivals >> height).bit_count()
                    - 1.8 * held.bit_count()
                    + 6 * (lane == self.trumps)
                )
                if danger > most:
                    choice, most = 1 << height - 1, danger
        return choice
