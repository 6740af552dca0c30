"""Rules of thumb for a game of taking tricks: Normal's play, and every seat in a playout.

Cards and sets of cards are bits, as in `ranking`. Of two sets in one lane, the greater number has
the higher top card. A choice reads its own seat's hand and no other.
"""

from collections.abc import Sequence
from typing import Final

from cardtable.games.tricks.choices import Bidding, Scoring
from cardtable.games.tricks.contracts import Contract
from cardtable.games.tricks.ranking import HEIGHT_AT, LANE_AT, LANES, Ranking, top
from cardtable.games.tricks.scene import Scene

# What a seat wants of a trick. From `NIL` on, it wants to lose it.
WIN: Final = 0
COVER: Final = 1
NIL: Final = 2
SPOIL: Final = 3
ENOUGH: Final = 4
SURE: Final = 5

# A side that has made its bid risks bags while the others can spare no more tricks than this.
_WORTH_SETTING = 2
# A seat that has not chosen trumps leads them only with this share of its hand in them.
_LONG = 0.45

# A seat, the opponents who play after it, and whether its partner does.
Turn = tuple[int, tuple[int, ...], bool]


class Taking:
    """One contract, and how each seat plays to it. `idle` sits out."""

    def __init__(self, contract: Contract, order: Ranking, idle: int | None) -> None:
        rules, seats = contract.rules, range(len(contract.totals))
        self.trumps, self.size, self.maker = order.trumps, contract.size, contract.maker
        # A seat with no partner has the spare place at the end of each list.
        self.mate = [
            (seat + 2) % 4 if rules.partners and (seat + 2) % 4 != idle else -1 for seat in seats
        ]
        self.plain = [lane for lane in LANES if lane != order.trumps]
        self.must_beat, self.must_trump = rules.must_beat, rules.must_trump
        self.exact, self.bags = rules.scoring is Scoring.EXACT, bool(rules.bag_penalty)
        self.nil = [*map(contract.is_nil, seats), False]
        self.needs = [contract.needs(contract.side_of(seat)) or 0 for seat in seats]
        self.greedy = rules.bidding is not Bidding.EACH or not (
            self.exact or self.bags or any(self.nil)
        )
        self.turns = [self._turns(leader, len(seats), idle) for leader in seats]

    def _turns(self, leader: int, players: int, idle: int | None) -> list[Turn]:
        seats = [s % players for s in range(leader, leader + players) if s % players != idle]
        return [
            (
                seat,
                tuple(later for later in seats[place:] if later != self.mate[seat]),
                self.mate[seat] in seats[place:],
            )
            for place, seat in enumerate(seats, start=1)
        ]

    def standing(self, scene: Scene) -> tuple[int, int, int]:
        """The lane that was led, the card that is winning, and who played it."""
        led = best = 0
        holder = scene.leader
        for (seat, _, _), card in zip(self.turns[scene.leader], scene.trick, strict=False):
            led = led or LANE_AT[card.bit_length()]
            if card > best and card & (led | self.trumps):
                best, holder = card, seat
        return led, best, holder

    def choose(self, scene: Scene, legal: int) -> tuple[int, int]:
        """The card for the seat to play, and its aim."""
        seat, foes, helped = self.turns[scene.leader][len(scene.trick)]
        (led, best, holder), hand = self.standing(scene), scene.hands[seat]
        out, lacks = scene.live ^ hand, [*scene.lacks, 0]
        aim = self.aim(seat, hand, out, holder if led else seat, [*scene.tricks, 0])
        if not led:
            return self.lead(aim, seat, hand, legal, out, foes, lacks), aim
        friendly = holder == self.mate[seat]
        return self.follow(aim, hand, legal, out, led, best, friendly, foes, helped, lacks), aim

    def play_out(self, scene: Scene, hands: Sequence[int], card: int = 0) -> tuple[int, ...]:
        """The tricks that each seat ends with, from these hands, if the next to play plays this."""
        hands, tricks, lacks = list(hands), [*scene.tricks, 0], [*scene.lacks, 0]
        live, barred, trumps, mate, aim = scene.live, scene.barred, self.trumps, self.mate, WIN
        led, best, holder = self.standing(scene)
        turns = self.turns[scene.leader][len(scene.trick) :]
        greedy, forcing = self.greedy, self.must_beat or self.must_trump
        lead, follow = self.lead, self.follow
        for _ in range(self.size - sum(tricks)):
            for seat, foes, helped in turns:
                hand = hands[seat]
                if not card:
                    card = (hand & led if led else hand & ~barred) or hand
                    if forcing and led:
                        card = self._forced(card, led, best)
                    if card & card - 1:
                        out = live ^ hand
                        if not greedy:
                            aim = self.aim(seat, hand, out, holder if led else seat, tricks)
                        if led:
                            ours = holder == mate[seat]
                            card = follow(
                                aim, hand, card, out, led, best, ours, foes, helped, lacks
                            )
                        else:
                            card = lead(aim, seat, hand, card, out, foes, lacks)
                hands[seat] = hand ^ card
                live ^= card
                if not led:
                    led, best, holder = LANE_AT[card.bit_length()], card, seat
                elif card & led:
                    if card > best:
                        best, holder = card, seat
                else:
                    lacks[seat] |= led
                    if card & trumps and card > best:
                        best, holder = card, seat
                if card & barred:
                    barred = 0
                card = 0
            tricks[holder] += 1
            led, turns = 0, self.turns[holder]
        return tuple(tricks[:-1])

    def _forced(self, cards: int, led: int, best: int) -> int:
        if self.must_trump:
            cards = cards & self.trumps or cards
        return cards & (led | self.trumps) & -best or cards if self.must_beat else cards

    def aim(self, seat: int, hand: int, out: int, holder: int, tricks: list[int]) -> int:
        if self.greedy:
            return WIN
        mate, nil = self.mate[seat], self.nil
        short = self.needs[seat] - tricks[seat] - (0 if nil[mate] else tricks[mate])
        if self.exact:
            if short <= 0:
                return WIN if short else ENOUGH
            sure = (hand & self.trumps) >> (out & self.trumps).bit_length()
            return SURE if short <= sure.bit_count() and short < hand.bit_count() else WIN
        if nil[seat]:
            return NIL if self.bags or not tricks[seat] else WIN
        if nil[mate] and not tricks[mate]:
            return COVER
        if nil[holder] and not tricks[holder]:
            return SPOIL
        if short > 0 or not self.bags:
            return WIN
        foe = (seat + 1) % len(self.mate)
        wanted = self.needs[foe] - tricks[foe] - tricks[self.mate[foe]]
        return WIN if wanted > 0 <= hand.bit_count() - wanted <= _WORTH_SETTING else ENOUGH

    def lead(
        self,
        aim: int,
        seat: int,
        hand: int,
        legal: int,
        out: int,
        foes: tuple[int, ...],
        lacks: list[int],
    ) -> int:
        if aim >= NIL:
            return _lead_to_lose(legal, out)
        trumps, mate = self.trumps, self.mate[seat]
        theirs = ruffed = 0
        for foe in foes:
            if not lacks[foe] & trumps:
                theirs = out & trumps
                ruffed |= lacks[foe] if theirs else 0
        mine = legal & trumps
        if mine and theirs:
            if mate == self.maker:
                return top(mine) if mine > theirs or self.size <= 6 else mine & -mine
            if seat == self.maker or mine.bit_count() > _LONG * hand.bit_count() + 0.5:
                if mine > theirs:
                    return top(mine)
                if mine.bit_count() > 2:
                    return mine & -mine
        choice, merit = 0, -99
        for lane in self.plain:
            if not (held := legal & lane):
                continue
            rivals, length = out & lane, held.bit_count()
            high = 1 << held.bit_length() - 1
            if lane & ruffed:
                card, worth = held & -held, -20
            elif high > rivals:
                card, worth = high, 40 + rivals.bit_count()
            elif aim == COVER:
                card, worth = high, HEIGHT_AT[high.bit_length()]
            elif lacks[mate] & lane and out & trumps and not lacks[mate] & trumps:
                card, worth = held & -held, 30
            elif (rivals >> high.bit_length()).bit_count() > 1:
                card, worth = held & -held, 12 if length == 1 and hand & trumps else 4 + length
            elif held ^ high > rivals & high - 1:
                # Two cards second only to one: the first drives it out, and the other wins.
                card, worth = high, 20
            else:
                card, worth = held & -held, length - (4 if trumps else -1)
            if worth > merit:
                choice, merit = card, worth
        if mine > theirs and merit < 0:
            return top(mine)
        return choice or (top(mine) if aim == COVER else mine & -mine)

    def follow(
        self,
        aim: int,
        hand: int,
        legal: int,
        out: int,
        led: int,
        best: int,
        friendly: bool,
        foes: tuple[int, ...],
        helped: bool,
        lacks: list[int],
    ) -> int:
        trumps = self.trumps
        winners = legal & (led | trumps) & -best
        if aim >= NIL:
            losers = legal ^ winners
            if aim == SURE:
                losers = losers & ~trumps or losers
            if not losers:
                return winners & -winners if foes or helped else top(winners)
            return 1 << losers.bit_length() - 1 if legal & led else _highest(losers, out)
        if not winners:
            return legal & -legal if legal & led else self._least_missed(legal, out)
        if aim == COVER:
            if helped:
                return top(winners) if legal & led else winners & -winners
            if friendly:
                return winners & -winners
        threats = 0
        for foe in foes:
            if not lacks[foe] & led:
                threats |= out & led
            elif not lacks[foe] & trumps:
                threats |= out & trumps
        if not legal & led:
            if friendly and best > threats and legal & ~trumps:
                return self._least_missed(legal, out)
            safe = winners & -(1 << threats.bit_length()) or winners
            return safe & -safe
        if friendly and best > threats:
            return legal & -legal
        if safe := winners & -(1 << threats.bit_length()):
            return safe & -safe
        if helped or (len(foes) > 1 and winners != legal):
            return legal & -legal
        # Third hand plays high, unless that would force out nothing that the best card does not.
        passed = threats & top(winners) - 1 & -best
        if passed:
            winners &= -top(passed)
        return winners & -winners if passed or not friendly else legal & -legal

    def _least_missed(self, legal: int, out: int) -> int:
        """A discard that spares trumps, winners and the cards that guard them."""
        choice, cost = legal & -legal, 99
        for lane in self.plain:
            if held := legal & lane:
                low, length = held & -held, held.bit_count()
                above = ((out & lane) >> held.bit_length()).bit_count()
                worth = HEIGHT_AT[low.bit_length()] + (length if legal & self.trumps else 0)
                if low > out & lane:
                    worth += 30
                elif above == length - 1 < 3:
                    worth += 10
                if worth < cost:
                    choice, cost = low, worth
        return choice


def _lead_to_lose(legal: int, out: int) -> int:
    choice, risk = 0, 99.0
    for lane in LANES:
        if held := legal & lane:
            low, rivals = held & -held, out & lane
            under = ((rivals & low - 1).bit_count() + 0.5) / (rivals.bit_count() + 0.5)
            if under < risk:
                choice, risk = low, under
    return choice


def _highest(cards: int, out: int) -> int:
    """The card that is likeliest to win a later trick."""
    choice, danger = 0, -99
    for lane in LANES:
        if held := cards & lane:
            high = 1 << held.bit_length() - 1
            risk = (out & lane & (held & -held) - 1).bit_count() + HEIGHT_AT[high.bit_length()]
            if risk >= danger:
                choice, danger = high, risk
    return choice
