"""What each card is likely to be worth in Oh Hell, before any playout.

A few hundred playouts often cannot tell two cards apart. So a small network was fitted to millions
of them, and its opinion is mixed with theirs. It has one hidden layer, whose inputs are facts about
the seat's position and about the card. Changing a fact means fitting it again.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import mul

from msgspec import Struct, json

from cardtable.assets import ASSETS
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contracts.exact_bids import card_worths, sure_tricks
from cardtable.games.tricks.bot.steps import Steps
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding, Missed, Scoring
from cardtable.games.tricks.rules.card_order import LANE_AT, LANES, each_card, top


class _Unit(Struct, frozen=True):
    """A hidden unit's weights for the facts of the position and of the card, and for its output."""

    position: list[float]
    card: list[float]
    output: float


@cache
def _units() -> list[_Unit]:
    return json.decode((ASSETS / "players" / "oh-hell.json").read_bytes(), type=list[_Unit])


def suit_the_game(options: TricksOptions) -> bool:
    """Whether the play and the scoring are those that the network was fitted to."""
    kind = options.bidding, options.scoring, options.missed
    points = options.made_points, options.bid_points, options.trick_points, options.nil_points
    other_play = options.partners or options.must_beat or options.must_trump or options.bowers
    return (
        kind == (Bidding.EACH, Scoring.EXACT, Missed.KEEP_TRICKS)
        and points == (10, 1, 1, 0)
        and not other_play
    )


def gains(steps: Steps, bits: BitState, usual: int) -> dict[int, float]:
    """The points by which each legal card seems better than the `usual` one."""
    facts, units = _Facts(steps, bits, usual), _units()
    position = facts.of_position()
    starts = [sum(map(mul, unit.position, position)) for unit in units]
    worths = {
        card: sum(
            unit.output * max(0.0, sum(map(mul, unit.card, inputs), start))
            for unit, start in zip(units, starts, strict=True)
        )
        for card, inputs in facts.of_cards()
    }
    # Cards with nothing between them are worth the same.
    runs: dict[tuple[int, int], list[int]] = {}
    for card in worths:
        below = (facts.out | facts.best) & card - 1
        runs.setdefault((LANE_AT[card.bit_length()], below), []).append(card)
    worths = {card: max(map(worths.__getitem__, run)) for run in runs.values() for card in run}
    return {card: worth - worths[usual] for card, worth in worths.items()}


def _within(limit: float, value: float) -> float:
    return max(-limit, min(limit, value))


class _Facts:
    """What the seat to play can see, each fact scaled to about 1."""

    def __init__(self, steps: Steps, bits: BitState, usual: int) -> None:
        self.bits, self.usual, self.trumps = bits, usual, steps.order.trumps
        seats, trick = steps.turns[bits.leader], bits.trick
        self.seat, *self.later = seats[len(trick) :]
        self.hand = hand = bits.hands[self.seat]
        self.out, self.legal = bits.live & ~hand, steps.legal(bits, hand)
        self.led = LANE_AT[trick[0].bit_length()] if trick else 0
        self.best = steps.best(trick) if trick else 0
        bids = steps.known.notes.bids
        self.needs = [(bid or 0) - taken for bid, taken in zip(bids, bits.tricks, strict=True)]
        self.need, self.size = self.needs[self.seat], hand.bit_count()
        self.holder_needs = self.needs[seats[trick.index(self.best)]] if trick else -1
        self.unwanted = self.size - sum(need for need in self.needs if need > 0)
        self.worths = card_worths(hand, self.out, self.trumps, len(seats))
        surplus = sum(self.worths.values()) + 0.3 * self.unwanted - self.need
        self.surplus = _within(3, surplus) if self.need >= 0 else 0
        # The chance that a given seat does not hold a given card.
        self.missing = max(0.05, 1 - self.size / self.out.bit_count())

    def _worth(self, lane: int) -> float:
        return sum(self.worths[card] for card in each_card(self.hand & lane))

    def _danger(self, lane: int) -> float:
        """How hard it will be to lose tricks in a suit. Its lowest cards count most."""
        rivals = self.out & lane
        return sum(
            0.5**place * ((rivals & card - 1).bit_count() + 0.5) / (rivals.bit_count() + 0.5)
            for place, card in enumerate(each_card(self.hand & lane))
        )

    def of_position(self) -> Sequence[float]:
        hand, out, trumps, need, size = self.hand, self.out, self.trumps, self.need, self.size
        sure, ducking = sure_tricks(hand, out, trumps), sum(not self.needs[s] for s in self.later)
        return (
            *(1, size / 6, 2 / size),
            *(need < 0, need == 0, need == 1, min(1, max(0, need) / size)),
            *(self.surplus, _within(3, self.unwanted) / 2, 0 < need == sure, sure > need),
            (hand & trumps).bit_count() / 2,
            (out & trumps).bit_count() * (1 - self.missing) / 2,
            self.missing,
            *(not self.led, not self.later, (len(self.later) - ducking) / 2, ducking / 2),
            *(self.holder_needs > 0, self.holder_needs == 0),
            (self.needs.count(0) - (not need)) / (len(self.needs) - 1),
            sum(bool(out & lane) and not hand & lane for lane in LANES),
            sum(map(self._danger, LANES)) / 2,
            self._worth(trumps) / 2,
        )

    def of_cards(self) -> Iterator[tuple[int, Sequence[float]]]:
        missing = self.missing
        for card in each_card(self.legal):
            lane = LANE_AT[card.bit_length()]
            held, rivals, led = self.hand & lane, self.out & lane, self.led or lane
            above, below = (rivals & -card).bit_count(), (rivals & card - 1).bit_count()
            void = missing ** (self.out & led).bit_count()
            eager, ducking, trumping, discarding = self._followers(lane, led, void)
            wins = card > self.best and bool(card & (led | self.trumps))
            chance = wins * 0.6**trumping * missing ** (0.9 * above * eager)
            chance *= (1 + void - missing**below) ** ducking
            worth, lowest, highest = self.worths[card], held & -held, top(held)
            surplus_after = _within(2, self.surplus - worth + chance)
            facts = (
                *(card == self.usual, lane == self.trumps, wins, chance, worth),
                *(not above, missing**above, missing**below, (below + 0.5) / (above + below + 1)),
                *((above + below) / 6, 1 / held.bit_count(), held.bit_count() / 3),
                *(card == lowest, card == highest, (held & card - 1).bit_count() / 2),
                *(self._worth(lane), self._danger(lane)),
                missing ** (rivals & lowest - 1).bit_count(),
                missing ** (rivals & -highest).bit_count(),
                missing ** (above + below),
                *(trumping, discarding, lane != led),
                surplus_after * (chance - worth) * (self.need > 0),
            )
            yield card, facts

    def _followers(self, lane: int, led: int, void: float) -> tuple[float, int, int, int]:
        """How many later seats will try to beat a card, duck it, trump it, and discard on it."""
        eager, ducking, trumping, discarding = 0.0, 0, 0, 0
        for seat in self.later:
            lacks, wants = self.bits.lacks[seat], bool(self.needs[seat])
            would_trump = wants and not lacks & self.trumps
            if lane != led:
                eager += would_trump * (1 if lacks & led else void)
            elif not lacks & lane:
                eager += wants
                ducking += not wants
            elif would_trump and self.out & self.trumps:
                trumping += 1
            else:
                discarding += 1
        return eager, ducking, trumping, discarding
