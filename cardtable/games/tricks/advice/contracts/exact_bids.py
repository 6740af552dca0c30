"""Rules of thumb for taking exactly the tricks that were bid.

A seat plays the card that leaves its hand worth what it will then need. The weights were fitted
by playing Oh Hell at every size of hand and table.
"""

from math import exp

from cardtable.games.tricks.advice.contracts.taking import Aim, Taking
from cardtable.games.tricks.options.choices import Missed
from cardtable.games.tricks.rules.card_order import LANES, top
from cardtable.games.tricks.rules.contract import Contract

# An enum's members are slow to look up in a playout.
ENOUGH, SURE, EXACT, ALL, OVER = Aim.ENOUGH, Aim.SURE, Aim.EXACT, Aim.ALL, Aim.OVER
# The part of each trick that nobody wants which a seat expects to be given.
_UNWANTED = 0.3
# Taking a trick from a seat that wants it harms that seat as well.
_SPITE = 1.1
# It is worth this much more to spoil the bid of whoever leads the match.
_STOP_LEADER = 0.5
# How much a seat prefers to be rid of a card that may or may not win, and to keep a trump.
_DOUBT, _KEEP_TRUMP = 1.1, 1.0
# With trumps a seat empties a short suit, and with none it keeps a way out in every suit.
_SHORT_LEAD, _SHORT_DISCARD = (-2.7, 1.5), (-1.6, 0.8)


def card_worths(hand: int, out: int, trumps: int, players: int) -> dict[int, float]:
    """The tricks that each card adds to a hand. A low one takes some off, since it can duck."""
    size = hand.bit_count()
    dealt = min(1.0, size * (players - 1) / out.bit_count())
    worths, plain_fade = {}, exp(-5.6 * dealt / size)
    for lane in LANES:
        if not (held := hand & lane):
            continue
        # With no card above it, a card is worth `most`. Each one fades that towards `least`.
        if lane == trumps:
            most, least = 1.0, min(0.9, 0.09 * held.bit_count() - 0.17)
            fade, step = exp(-dealt * (0.1 + 1.14 / size)), 0.0
        elif out & trumps:
            most, least = 1.3 - 1.63 / size - 0.2 * held.bit_count(), -0.21
            fade, step = plain_fade, 0.05
        else:
            most, least, fade, step = 1 - 0.76 / size, -0.3, plain_fade, 0.05
        rivals, span = out & lane, most - least
        while held:
            card = held & -held
            held ^= card
            worths[card] = least + span * fade ** (rivals & -card).bit_count()
            least += step
    return worths


def hand_worth(hand: int, out: int, trumps: int, players: int) -> float:
    """The tricks to bid on, before any are played."""
    worths = card_worths(hand, out, trumps, players)
    total = sum(worth * (1.17 if card & trumps else 0.81) for card, worth in worths.items())
    return total + 0.06 * len(worths) - 0.27


def sure_tricks(hand: int, out: int, trumps: int) -> int:
    """How many trumps the hand has that nothing can beat."""
    return ((hand & trumps) >> (out & trumps).bit_length()).bit_count()


class ExactBids(Taking):
    def __init__(self, contract: Contract, trumps: int, idle: tuple[int, ...]) -> None:
        super().__init__(contract, trumps, idle)
        self.bids = [*(bid or 0 for bid in contract.bids), 0]
        self.players = len(contract.bids)
        self.each_extra_costs = contract.options.missed is Missed.LOSE_DIFFERENCE
        totals = contract.totals
        self.leads_match = [total == max(totals) > min(totals) for total in totals]

    def aim(self, seat: int, hand: int, out: int) -> Aim:
        short, sure = self.short(seat), sure_tricks(hand, out, self.trumps)
        if short < sure:
            return ENOUGH if self.each_extra_costs else OVER
        if short >= hand.bit_count():
            return ALL
        return ENOUGH if not short else SURE if short == sure else EXACT

    def _spare(self, legal: int, out: int) -> int:
        """The cards that are not sure to win."""
        return legal & ~(self.trumps & -(1 << (out & self.trumps).bit_length()))

    def lead(self, seat: int, hand: int, legal: int, out: int, foes: tuple[int, ...]) -> int:
        aim = self.aim(seat, hand, out)
        if aim is OVER:
            return Taking.lead(self, seat, hand, legal, out, foes)
        if aim is EXACT:
            return self._balance(seat, hand, legal, out, 0, 0, seat, foes)
        if aim is SURE:
            legal = self._spare(legal, out) or legal
        choice, least, missing = 0, 99.0, _missing(hand, out)
        for lane in LANES:
            if held := legal & lane:
                card = top(held) if aim is ALL else held & -held
                cost = self._chance(card, lane, lane, out, missing, foes)
                # A trump is the hardest card to lose later, and draws those that would win.
                if aim is ALL:
                    cost = -cost - 0.1 * (lane == self.trumps)
                else:
                    cost += 0.05 * held.bit_count() - 0.9 * (lane == self.trumps)
                if cost < least:
                    choice, least = card, cost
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
        if aim is ENOUGH:
            return self.duck(legal, out, led, best, bool(foes) or helped)
        if aim is SURE and (spare := self._spare(legal, out)) & ~((led | self.trumps) & -best):
            return self.duck(spare, out, led, best, bool(foes) or helped)
        if aim is EXACT or aim is SURE:
            return self._balance(seat, hand, legal, out, led, best, holder, foes)
        if aim is ALL and foes and top(legal) & led & -best and holder != self.mate[seat]:
            return top(legal)
        return Taking.follow(self, seat, hand, legal, out, led, best, holder, foes, helped)

    def _balance(
        self,
        seat: int,
        hand: int,
        legal: int,
        out: int,
        led: int,
        best: int,
        holder: int,
        foes: tuple[int, ...],
    ) -> int:
        """The card that leaves the least expected square of the gap between worth and need."""
        trumps, bids, tricks = self.trumps, self.bids, self.tricks
        worths, unwanted = card_worths(hand, out, trumps, self.players), hand.bit_count()
        for bid, taken in zip(bids, tricks, strict=True):
            if bid > taken:
                unwanted -= bid - taken
        need = min(self.short(seat), bids[seat] - tricks[seat])
        surplus = sum(worths.values()) + _UNWANTED * unwanted - need
        if led:
            winners = legal & (led | trumps) & -best
            spite = _STOP_LEADER * self.leads_match[holder]
            if holder == self.mate[seat]:
                spite = 0.0
            else:
                spite = spite + _SPITE if bids[holder] != tricks[holder] else -spite
            shortness = _SHORT_DISCARD[bool(hand & trumps)]
        else:
            winners, spite, shortness = legal, 0.0, _SHORT_LEAD[bool(hand & trumps)]
        choice, least, missing = 0, 999.0, _missing(hand, out)
        for lane in LANES:
            if not (held := legal & lane):
                continue
            # The cards worth weighing: the ends of the suit, and those either side of the best.
            cards = held & -held | 1 << held.bit_length() - 1
            if (over := held & winners) and over != held:
                cards |= over & -over | top(held ^ over)
            fixed = _KEEP_TRUMP * (not led) if lane == trumps else -shortness / held.bit_count()
            while cards:
                card = cards & -cards
                cards ^= card
                worth = worths[card]
                gap = surplus - worth
                cost = fixed + gap * gap + worth * (0.1 - _DOUBT * (1 - worth))
                if card & winners:
                    chance = self._chance(card, lane, led or lane, out, missing, foes)
                    cost += chance * (2 * gap + 1 - spite)
                if cost < least:
                    choice, least = card, cost
        return choice

    def _chance(
        self, card: int, lane: int, led: int, out: int, missing: float, foes: tuple[int, ...]
    ) -> float:
        """The chance that a card which is winning stays so. Whoever has their bid will duck."""
        if not foes:
            return 1.0
        trumps, rivals = self.trumps, out & lane
        above = (rivals & -card).bit_count()
        void: float = missing ** (out & led).bit_count()
        chance, eager = 1.0, 0.0
        for foe in foes:
            lacks, wants = self.lacks[foe], self.bids[foe] != self.tricks[foe]
            if lane != led:
                if wants and not lacks & trumps:
                    eager += 1 if lacks & led else void
            elif lacks & lane:
                if wants and out & trumps and not lacks & trumps:
                    chance *= 0.6
            elif wants:
                eager += 1
            else:
                chance *= 1 + void - missing ** (rivals.bit_count() - above)
        unbeaten: float = missing ** (0.9 * above * eager)
        return chance * unbeaten


def _missing(hand: int, out: int) -> float:
    """The chance that a given seat does not hold a given card."""
    return max(0.05, 1 - hand.bit_count() / out.bit_count())
