"""Rules of thumb where a trick can be unwelcome: to a nil bidder, or as a bag."""

from cardtable.games.tricks.advice.contracts.taking import Aim, Taking
from cardtable.games.tricks.options.choices import BAGS
from cardtable.games.tricks.rules.card_order import LANES, top
from cardtable.games.tricks.rules.contract import Contract

# A side attacks a nil until it needs this share of the tricks that are left.
_ATTACKING = 0.75
# It tries to set the others if they can spare fewer tricks than this, and so many a trick left.
_SPARE, _SPARE_A_TRICK = 1.8, 0.26
# With this many bags, it takes more only for a likelier set.
_MANY_BAGS = BAGS - 3
# An enum's members are slow to look up in a playout.
WIN, COVER, NIL, SPOIL = Aim.WIN, Aim.COVER, Aim.NIL, Aim.SPOIL
SET, ENOUGH, SURE = Aim.SET, Aim.ENOUGH, Aim.SURE


class NilsAndBags(Taking):
    def __init__(self, contract: Contract, trumps: int, idle: tuple[int, ...]) -> None:
        super().__init__(contract, trumps, idle)
        seats = range(len(contract.totals))
        sides = [contract.side_of(seat) for seat in seats]
        self.nil = [*map(contract.is_nil, seats), False]
        self.nil_foes = [[s for s in seats if self.nil[s] and s not in side] for side in sides]
        # With no partners, the opponent to stop is the one who leads the match.
        self.rival = [
            max((s for s in seats if s not in side), key=contract.totals.__getitem__)
            for side in sides
        ]
        self.bags = bool(contract.options.bag_penalty)
        self.spare = [_SPARE - (contract.bags_before(side) >= _MANY_BAGS) for side in sides]
        self.must_set = [self._must_set(contract, seat) for seat in seats]

    def _must_set(self, contract: Contract, seat: int) -> bool:
        """Whether the match is lost if both bids are made."""
        options = contract.options
        ours, theirs = (
            contract.totals[each] + self.needs[each] * options.bid_points
            for each in (seat, self.rival[seat])
        )
        return not options.rounds and theirs >= options.target and theirs > ours

    def aim(self, seat: int, hand: int, out: int) -> Aim:
        nil, tricks, mate = self.nil, self.tricks, self.mate[seat]
        if nil[seat]:
            return NIL if not tricks[seat] else ENOUGH if self.bags else WIN
        if nil[mate] and not tricks[mate]:
            return COVER
        short, left = self.short(seat), hand.bit_count()
        for foe in self.nil_foes[seat]:
            if not tricks[foe] and short < _ATTACKING * left:
                return SPOIL
        if (
            short > 0
            and short > ((hand & self.trumps) >> (out & self.trumps).bit_length()).bit_count()
        ):
            return WIN
        if 0 < (wanted := self.short(self.rival[seat])) <= left:
            spare = left - wanted - max(0, short)
            if spare < self.spare[seat] + _SPARE_A_TRICK * left or self.must_set[seat]:
                return WIN if short > 0 else SET
        if not self.bags:
            return WIN
        return ENOUGH if short <= 0 else SURE if short < left else WIN

    def lead(self, seat: int, hand: int, legal: int, out: int, foes: tuple[int, ...]) -> int:
        aim = self.aim(seat, hand, out)
        if aim is COVER:
            return self._lead_to_cover(seat, legal, out)
        if aim is WIN or aim is SET or (aim is SURE and not legal & ~self.trumps):
            return Taking.lead(self, seat, hand, legal, out, foes)
        # A nil bidder who lacks the suit would be rid of a dangerous card.
        lacked = self.lacks[self._target(seat)] if aim is SPOIL else 0
        choice, least = 0, 99.0
        for lane in self.plain if aim is SURE else LANES:
            if held := legal & lane:
                low, rivals = held & -held, out & lane
                risk = ((rivals & low - 1).bit_count() + 0.5) / (rivals.bit_count() + 0.5)
                if lacked & lane:
                    risk += 1
                if risk < least:
                    choice, least = low, risk
        return choice

    def _target(self, seat: int) -> int:
        first, last = self.nil_foes[seat][0], self.nil_foes[seat][-1]
        return last if self.tricks[first] else first

    def _lead_to_cover(self, seat: int, legal: int, out: int) -> int:
        """A winner, or a suit that the partner lacks, or else the card that fewest can beat."""
        choice, most = 0, -999.0
        for lane in LANES:
            if held := legal & lane:
                card, rivals = top(held), out & lane
                if not rivals or self.lacks[self.mate[seat]] & lane:
                    merit = 45.0
                    if card < rivals or self.short(seat) <= 0:
                        card = held & -held
                else:
                    above = (rivals & -card).bit_count()
                    merit = -30 * above / (rivals.bit_count() + 1) if above else 44
                    merit += 19 * (lane == self.trumps)
                if merit > most:
                    choice, most = card, merit
        return choice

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
        aim = self.aim(seat, hand, out)
        if aim is COVER:
            if card := self._cover(seat, legal, out, led, best, holder, helped):
                return card
            helped = False
        elif aim is SPOIL:
            target = self._target(seat)
            exposed = target in foes and best & led and not self.lacks[target] & led
            if exposed or holder == target:
                return self.duck(legal, out, led, best, bool(foes) or helped)
            # The nil bidder will not try to win.
            foes = tuple(foe for foe in foes if foe != target)
        elif aim is not WIN and aim is not SET:
            cards = legal & ~self.trumps if aim is SURE else legal
            if cards:
                return self.duck(cards, out, led, best, bool(foes) or helped)
        return Taking.follow(self, seat, hand, legal, out, led, best, holder, foes, helped)

    def _cover(
        self, seat: int, legal: int, out: int, led: int, best: int, holder: int, helped: bool
    ) -> int:
        """The card that protects a partner's nil, or 0 if the seat may play for its own bid."""
        mate = self.mate[seat]
        if winners := legal & (led | self.trumps) & -best:
            if holder == mate:
                return winners & -winners
            if helped and best & led and best < out & led and not self.lacks[mate] & led:
                if not legal & led:
                    return winners & -winners
                if passed := out & led & top(winners) - 1 & -best:
                    winners &= -top(passed)
                    return winners & -winners
            if self.short(seat) > 0:
                return 0
        return legal & -legal if legal & led else self.least_missed(legal, out)
