"""Playing a game of avoiding points by the rules of thumb: Normal, and every seat in a playout.

Cards and sets of cards are bits (see `card_order`). A choice reads only its own seat's hand.
"""

from collections.abc import Sequence

from cardtable.cards import Card
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.hearts import weights
from cardtable.games.tricks.advice.hearts.suits import HEARTS, ORDER, HeartsSuits
from cardtable.games.tricks.advice.hearts.weights import PASSING, QUEEN_GONE, QUEEN_HELD, QUEEN_OUT
from cardtable.games.tricks.options import JACK_POINTS, TricksOptions
from cardtable.games.tricks.options.choices import Moon
from cardtable.games.tricks.rules.card_order import HEIGHT_AT, LANE_AT, LANES, each_card, top
from cardtable.games.tricks.rules.pass_phase import PASS_SIZE

# In place of the one seat that has points: nobody has any yet, or no moon can be shot.
_NOBODY, _NO_MOON = -1, -2
_POSITIONS = 100

# Each seat's points, who alone has any, and the seats that lack each lane. Then the trick: the lane
# led, the card that is winning, who played it, and its points.
Standing = tuple[list[int], int, dict[int, int], int, int, int, int]


class HeartsTactics:
    def __init__(self, options: TricksOptions, pack: Sequence[Card], players: int) -> None:
        self.options, self.pack = options, ORDER.mask(pack)
        self.suits = suits = HeartsSuits(options, players)
        self.dear, self.jack, self.all_points = suits.dear, suits.jack, options.all_points
        self.penalties, self.breakers = ORDER.mask(options.penalties), ORDER.mask(options.breakers)
        self._worths = [
            (ORDER.mask(card for card in options.penalties if options.points[card] == each), each)
            for each in {options.points[card] for card in options.penalties}
        ]
        # Each seat in its turn to play, with the set of seats that come after it.
        orders = [[(leader + n) % players for n in range(players)] for leader in range(players)]
        self.turns = [
            [(seat, sum(1 << s for s in seats[place:])) for place, seat in enumerate(seats, 1)]
            for seats in orders
        ]
        self._standings: dict[int, tuple[BitState, Standing]] = {}

    def points(self, cards: int) -> int:
        """The penalty points among some cards."""
        return sum([(cards & these).bit_count() * points for these, points in self._worths])

    def worst_first(self, hand: int, count: int = PASS_SIZE) -> list[int]:
        """The cards to pass, each the one that then takes most danger out of the hand."""
        danger, cards = self.suits.danger, []
        for _ in range(min(count, hand.bit_count())):
            gains = []
            for lane in LANES:
                if held := hand & lane:
                    rivals = self.pack & lane ^ held
                    now = danger(PASSING, held, rivals)
                    for card in each_card(top(held & ~self.jack or held) | held & self.dear):
                        gains.append((now - danger(PASSING, held ^ card, rivals | card), card))
            cards.append(max(gains)[1])
            hand ^= cards[-1]
        return cards

    def choose(self, bits: BitState, legal: int) -> tuple[int, None]:
        taken, sole, voids, led, best, holder, points = self._standing(bits)
        seat, after = self.turns[bits.leader][len(bits.trick)]
        hand = bits.hands[seat]
        out = bits.live ^ hand
        if card := self._for_the_moon(seat, sole, taken, hand, legal, out, led, best, points):
            return card, None
        if not led:
            return self._lead(hand, legal, out, voids), None
        threat = holder == sole and self.nears_moon(taken[holder] + points)
        if legal & led:
            jack = sum(bits.trick) & self.jack
            card = self._follow(hand, legal, out, led, best, points, jack, after, voids, threat)
            return card, None
        return self._discard(hand, legal, out, threat), None

    def play_out(
        self, bits: BitState, hands: Sequence[int], card: int = 0, slips: int = 0
    ) -> tuple[int, ...]:
        """The scores when these hands are played to the end, starting with `card` if given.

        Each of the `slips` is played at the first chance.
        """
        taken, sole, voids, led, best, holder, points = self._standing(bits)
        hands, taken, voids, live, barred = (
            list(hands),
            taken[:],
            dict(voids),
            bits.live,
            bits.barred,
        )
        penalties, jack, worth = self.penalties, self.jack, self.suits.points
        clean = 0 if any(bits.won) or self.options.first_trick_points else penalties
        trick, turns = sum(bits.trick), self.turns[bits.leader][len(bits.trick) :]
        lead, follow, discard = self._lead, self._follow, self._discard
        bonus = [JACK_POINTS if won & jack else 0 for won in bits.won]
        for _ in range(min(hands[seat].bit_count() for seat, _ in turns)):
            for seat, after in turns:
                hand = hands[seat]
                if not card:
                    card = legal = (hand & led if led else hand & ~barred) or hand
                    if clean:
                        card = legal = legal & ~clean or legal
                    if legal & legal - 1:
                        out, card = live ^ hand, legal & slips
                        if card:
                            card &= -card
                        elif sole != _NO_MOON:
                            card = self._for_the_moon(
                                seat, sole, taken, hand, legal, out, led, best, points
                            )
                        threat = holder == sole and self.nears_moon(taken[holder] + points)
                        if card:
                            pass
                        elif not led:
                            card = lead(hand, legal, out, voids)
                        elif legal & led:
                            prize = trick & jack
                            card = follow(
                                hand, legal, out, led, best, points, prize, after, voids, threat
                            )
                        else:
                            card = discard(hand, legal, out, threat)
                hands[seat] = hand ^ card
                live ^= card
                trick |= card
                if card & penalties:
                    points += worth[card]
                if not led:
                    led, best, holder = LANE_AT[card.bit_length()], card, seat
                elif not card & led:
                    voids[led] |= 1 << seat
                elif card > best:
                    best, holder = card, seat
                card = 0
            if trick & jack:
                bonus[holder] = JACK_POINTS
            if trick & self.breakers:
                barred = 0
            if points:
                taken[holder] += points
                sole = holder if sole in (holder, _NOBODY) else _NO_MOON
            if not live & (penalties | jack):
                break
            led = trick = clean = points = 0
            turns = self.turns[holder]
        if sole >= 0 and taken[sole] == self.all_points:
            taken[sole] = -self.all_points
            if self.options.moon is Moon.ADD:
                taken = [each + self.all_points for each in taken]
        return tuple(map(int.__add__, taken, bonus))

    def _standing(self, bits: BitState) -> Standing:
        """A search asks about the same few dozen positions again and again."""
        if (found := self._standings.get(id(bits))) is None:
            if len(self._standings) > _POSITIONS:
                self._standings.clear()
            found = self._standings[id(bits)] = bits, self._stand(bits)
        return found[1]

    def _stand(self, bits: BitState) -> Standing:
        taken, voids = list(map(self.points, bits.won)), dict.fromkeys(LANES, 0)
        scorers = [seat for seat, points in enumerate(taken) if points] or [_NOBODY]
        sole = _NO_MOON if scorers[1:] or self.options.moon is Moon.OFF else scorers[0]
        for seat, lacked in enumerate(bits.lacks):
            for lane in LANES if lacked else ():
                voids[lane] |= bool(lacked & lane) << seat
        led, best, holder = 0, 0, bits.leader
        for (seat, _), card in zip(self.turns[bits.leader], bits.trick, strict=False):
            led = led or LANE_AT[card.bit_length()]
            if card & led > best:
                best, holder = card, seat
        return taken, sole, voids, led, best, holder, self.points(sum(bits.trick))

    # The moon

    def nears_moon(self, points: int) -> bool:
        """Whether a seat that alone has these points is worth stopping."""
        return points >= weights.NEAR_MOON * self.all_points

    def _for_the_moon(
        self,
        seat: int,
        sole: int,
        taken: list[int],
        hand: int,
        legal: int,
        out: int,
        led: int,
        best: int,
        points: int,
    ) -> int:
        """The card to play if this seat is trying for the moon, or else 0."""
        open_to_it = sole == seat or (
            sole == _NOBODY and (not led or (points and legal & led > best))
        )
        if open_to_it and self.shoots(hand, out, taken[seat]):
            return self._shoot(legal, out, led, best)
        return 0

    def shoots(self, hand: int, out: int, points: int) -> bool:
        """Whether a hand has few enough losers to try for the moon, with these points taken."""
        spare = weights.MOON_LOSERS + weights.MOON_LOSERS_WITH_ALL * points / self.all_points
        for lane in LANES:
            if (held := hand & lane) and (rivals := out & lane):
                rounds = min(held.bit_count(), (rivals.bit_count() + 1) // 2)
                if (losers := rounds - (held >> rivals.bit_length()).bit_count()) > 0:
                    spare -= losers * weights.A_LOSING_HEART if lane == HEARTS else losers
                if spare < 0:
                    return False
        return True

    def _shoot(self, legal: int, out: int, led: int, best: int) -> int:
        """A card for the moon, or 0 if every discard gives a point away."""
        if legal & led:
            return top(legal) if top(legal) > best else legal & -legal
        if led:
            return _lowest(legal & ~self.penalties)

        def merit(card: int) -> int:
            above = (out & LANE_AT[card.bit_length()] & -card).bit_count()
            return -4 * above - ((20 if above else 1) if card & HEARTS else 0)

        return max((top(legal & lane) for lane in LANES if legal & lane), key=merit)

    # Avoiding points. With a `threat`, the seat that is winning the trick is near a moon.

    def _lead(self, hand: int, legal: int, out: int, voids: dict[int, int]) -> int:
        stage = QUEEN_HELD if hand & self.dear else QUEEN_OUT if out & self.dear else QUEEN_GONE
        least, choice, lead = 1e9, 0, self.suits.lead
        for lane in LANES:
            if held := legal & lane:
                cost, card = lead(stage, held, out & lane, voids[lane].bit_count())
                if cost < least:
                    least, choice = cost, card
        return choice

    def _follow(
        self,
        hand: int,
        legal: int,
        out: int,
        led: int,
        best: int,
        points: float,
        jack: int,
        after: int,
        voids: dict[int, int],
        threat: bool,
    ) -> int:
        if dear := legal & self.dear & best - 1:
            return top(dear)
        if legal < best and not legal & self.jack:
            if threat and led == HEARTS:
                # The highest heart may yet take the trick that stops the moon.
                legal = legal ^ top(legal) or legal
            return 1 << legal.bit_length() - 1
        if threat and points:
            points -= weights.STOPPING * self.all_points
        if jack:
            points += JACK_POINTS
        stage = QUEEN_HELD if hand & self.dear else QUEEN_OUT if out & self.dear else QUEEN_GONE
        void = (voids[led] & after).bit_count()
        return self.suits.follow(stage, legal, out & led, best, points, after.bit_count(), void)[1]

    def _discard(self, hand: int, legal: int, out: int, threat: bool) -> int:
        if threat and (card := _lowest(legal & ~self.penalties & ~self.jack)):
            return card
        if dear := legal & self.dear:
            return max(each_card(dear), key=self.suits.points.__getitem__)
        stage = QUEEN_HELD if hand & self.dear else QUEEN_OUT if out & self.dear else QUEEN_GONE
        least, choice, discard = 1e9, 0, self.suits.discard
        for lane in LANES:
            if held := legal & lane:
                cost, card = discard(stage, held, out & lane)
                if cost < least:
                    least, choice = cost, card
        return choice


def _lowest(cards: int) -> int:
    return min(each_card(cards), key=lambda card: HEIGHT_AT[card.bit_length()], default=0)
