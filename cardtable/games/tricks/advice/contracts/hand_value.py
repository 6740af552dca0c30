"""Rules of thumb before play: how many tricks a hand is worth, and so what to bid or call."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod
from random import Random

from cardtable.cards import Card, Suit
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.contracts import blind_bids, euchre_calls, exact_bids, nil_cards
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Bidding, Scoring, Trumps
from cardtable.games.tricks.rules import bid_phase, blind_phase, nil_swap, play
from cardtable.games.tricks.rules.card_order import LANE_AT, LANES, CardOrder
from cardtable.games.tricks.rules.contract import bags_in

# The shares of the tricks that a hand should be worth to call trumps, and to go alone.
CALLING, _ALONE = 0.5, 0.8
# What a turned trump is worth to the dealer's side, in tricks.
_PICKED_UP = 0.3
# A missed bid costs far more than an extra trick earns, so a bid is this share of a hand's worth,
# less the caution. A partner is a cushion, and bags are a reason to bid up.
_SHARE_ALONE, _SHARE_WITH_PARTNER, _CAUTION = 0.78, 0.87, 0.2
# How far a bid leans towards the tricks that earlier bids have left unclaimed.
_LEAN_ALONE, _LEAN_WITH_PARTNER, _LEAN_EXACT = 0.06, 0.22, 0.16
# The partner of a nil bidder plays high, and so takes more.
_COVERING, _FOR_A_BAG = 0.55, 0.05
_NIL_CHANCE = 0.6
# A nil must be likelier if it would leave the partner to make a side's least bid alone.
_NIL_CHANCE_AT_A_COST = 0.7
# What a card passed on a nil is worth in tricks, and the risk in one that comes back.
_PASSED_ON, _PASSED_BACK = 0.5, 0.15
_SAMPLE_HANDS = 150
_BY_HOUSE_RULE = (Phase.BLIND, Phase.SWAPPING, Phase.DEFENDING)


class HandValue:
    def __init__(self, options: TricksOptions, pack: Sequence[Card], players: int) -> None:
        self.options, self.pack, self.players = options, tuple(pack), players
        self._packs = {s: play.order_with(options, s).mask(pack) for s in (*Suit, None)}
        self.exact = options.scoring is Scoring.EXACT and options.bidding is Bidding.EACH
        self.euchre = euchre_calls.suits_the_game(options)

    def tricks(self, cards: Sequence[Card], trump: Suit | None) -> float:
        order = play.order_with(self.options, trump)
        return self.of_bits(order, order.mask(cards))

    def of_bits(self, order: CardOrder, hand: int) -> float:
        """The tricks that a hand is worth, scaled so that an average hand gets an equal share."""
        pack, size = self._packs[order.trump], hand.bit_count()
        if self.exact and hand:
            return exact_bids.hand_worth(hand, pack ^ hand, order.trumps, self.players)
        scale = _scale(pack, order.trumps, size, self.players)
        return min(size, scale * _strength(hand, pack, order.trumps, self.players))

    def best_suit(self, cards: Sequence[Card], suits: Sequence[Suit]) -> tuple[float, Suit]:
        return max((self.tricks(cards, suit), suit) for suit in suits)

    def choose(self, known: Round, seat: int) -> Move:
        """It is quick enough for playouts. Normal's bid also goes through `match_bids`."""
        stage, hand = known.notes.stage, known.hands[seat]
        if stage is Phase.DISCARDING:
            return bid_phase.discard(seat, self.to_discard(hand, known.notes.trump))
        if stage is Phase.BIDDING:
            return self._bid(known, seat)
        options = self.options
        if stage in _BY_HOUSE_RULE:
            return self._by_house_rule(known, seat)
        if self.euchre and stage is Phase.CALLING:
            points, lean, suit = self._count(known, seat)
            calls = euchre_calls.calls(options, known, seat, points + lean)
            alone = euchre_calls.goes_alone(known, seat, points)
        else:
            worth, suit = self.as_maker(known, seat)
            calls = worth >= (CALLING if options.partners else CALLING + 0.1) * play.size(known)
            alone = worth >= _ALONE * play.size(known)
        if not calls and bid_phase.may_pass(options, known, seat):
            return bid_phase.decline(stage)
        return bid_phase.call(suit, alone and self.gains_by_going_alone(known, seat))

    def _by_house_rule(self, known: Round, seat: int) -> Move:
        options, stage = self.options, known.notes.stage
        if stage is Phase.BLIND:
            dares = blind_bids.dares(options, known, seat)
            return blind_phase.BLIND if dares else blind_phase.LOOK
        if stage is Phase.SWAPPING:
            swap = nil_swap.choice(options, known, seat)
            return swap.of(self.to_swap(known, seat, swap.takes))
        strong = self.in_defence(known, seat) >= _ALONE * play.size(known)
        alone = strong and self.gains_by_defending_alone(known, seat)
        return bid_phase.DEFEND_ALONE if alone else bid_phase.DEFEND_TOGETHER

    def in_defence(self, known: Round, seat: int) -> float:
        """The tricks that a hand is worth once trumps are called, and a dealer has discarded."""
        hand, trump = list(known.hands[seat]), known.notes.trump
        if len(hand) > play.size(known):
            hand.remove(self.to_discard(hand, trump))
        return self.tricks(hand, trump)

    def gains_by_defending_alone(self, known: Round, seat: int) -> bool:
        to_go = euchre_calls.points_to_go(self.options, known, seat)
        return bool(self.options.alone_bonus) and to_go > self.options.defender_points

    def gains_by_going_alone(self, known: Round, seat: int) -> bool:
        """There is no gain if every trick would win the match with a partner too."""
        options = self.options
        to_go = euchre_calls.points_to_go(options, known, seat)
        together = options.made_points + options.all_tricks_bonus
        return options.going_alone and bool(options.alone_bonus) and to_go > together

    def _count(self, known: Round, seat: int) -> tuple[float, float, Suit]:
        """In Euchre: the best suit's count, what the seat's place adds to that, and the suit."""
        turned, counts = known.notes.turned, []
        assert turned
        side = -1 if (seat - known.dealer) % 2 else 1
        for suit in bid_phase.allowed_suits(known):
            order, pack = play.order_with(self.options, suit), self._packs[suit]
            hand = order.mask(self.as_trumps(known, seat, suit))
            if suit is turned.suit:
                lean = side * euchre_calls.TURNED * (seat != known.dealer)
            else:
                pack ^= order.bit[turned]
                lean = -side * euchre_calls.SAME_COLOUR * (suit.red == turned.suit.red)
            counts.append((euchre_calls.count(hand, pack, order.trumps), lean, suit))
        return max(counts, key=lambda count: count[0] + count[1])

    def as_trumps(self, known: Round, seat: int, suit: Suit) -> Sequence[Card]:
        """The hand that a seat would play with, once the dealer has picked up and discarded."""
        hand, turned = known.hands[seat], known.notes.turned
        if not (turned and seat == known.dealer and bid_phase.is_turned_up(known)):
            return hand
        held = list(dict.fromkeys([*hand, turned]))
        held.remove(self.to_discard(held, suit))
        return held

    def as_maker(self, known: Round, seat: int) -> tuple[float, Suit]:
        """The best suit that a seat may name, and the tricks that its hand is worth with it."""
        hand, turned = known.hands[seat], known.notes.turned
        if not (turned and bid_phase.is_turned_up(known)):
            return self.best_suit(hand, bid_phase.allowed_suits(known))
        if seat == known.dealer:
            return self.tricks(self.as_trumps(known, seat, turned.suit), turned.suit), turned.suit
        helps = self.options.partners and (seat - known.dealer) % 2 == 0
        return self.tricks(hand, turned.suit) + (_PICKED_UP if helps else -_PICKED_UP), turned.suit

    def to_discard(self, hand: Sequence[Card], trump: Suit | None) -> Card:
        order = play.order_with(self.options, trump)
        held = order.mask(hand)

        def kept(card: Card) -> tuple[float, int]:
            rest = held ^ order.bit[card]
            if self.euchre:
                return euchre_calls.count(rest, self._packs[trump], order.trumps), -play.height(
                    card
                )
            return self.of_bits(order, rest), -play.height(card)

        plain = [card for card in hand if order.suit[card] is not trump]
        return max(plain, key=kept) if plain else min(hand, key=order.bit.__getitem__)

    def expected(self, known: Round, seat: int) -> float:
        """The tricks that a bid should count on: in an auction, with a partner's fair share."""
        options, hand = self.options, known.hands[seat]
        if options.trumps is Trumps.HIGHEST_BIDDER:
            best = self.best_suit(hand, list(Suit))[0]
            names = (
                options.bidding is Bidding.AUCTION or best > (bid_phase.highest_bid(known) or 0) + 1
            )
            worth = best if names else sum(self.tricks(hand, suit) for suit in Suit) / len(Suit)
        elif self.exact and len(hand) == 1:
            worth = self._lone_card(known, seat)
        elif self.exact:
            worth = exact_bids.hand_worth(*self._bits(known, seat), self.players)
        else:
            worth = self.tricks(hand, known.notes.trump)
        if options.bidding is Bidding.AUCTION and options.partners:
            worth += (len(hand) - worth) / 3
        return max(worth, self.sure(known, seat))

    def _bits(self, known: Round, seat: int) -> tuple[int, int, int]:
        """Before play: the hand, the cards that others may hold, and the trumps' lane."""
        order, turned = play.order(self.options, known), known.notes.turned
        hand = order.mask(known.hands[seat])
        aside = order.bit[turned] if turned and play.stays_in_deck(self.options, known) else 0
        return hand, self._packs[order.trump] & ~(hand | aside), order.trumps

    def sure(self, known: Round, seat: int) -> int:
        """The tricks that a hand takes however it is played."""
        return exact_bids.sure_tricks(*self._bits(known, seat))

    def _lone_card(self, known: Round, seat: int) -> float:
        """The chance that a hand of one card wins."""
        card, out, trumps = self._bits(known, seat)
        beaters, others = out & (trumps | LANE_AT[card.bit_length()]) & -card, self.players - 1
        chance = prod(1 - beaters.bit_count() / (out.bit_count() - n) for n in range(others))
        if card & trumps:
            return chance - 0.45 * sum(filter(None, known.notes.bids))
        return chance if seat == play.first_leader(self.options, known) else chance / len(Suit)

    def _bid(self, known: Round, seat: int) -> Move:
        options, bids = self.options, bid_phase.allowed_bids(self.options, known, seat)
        worth, sure = self.expected(known, seat), self.sure(known, seat)
        mate = known.notes.bids[(seat + 2) % 4] if options.partners else None
        if options.bidding is Bidding.AUCTION:
            if worth < self._to_outbid(known, seat, mate) and bid_phase.may_pass(
                options, known, seat
            ):
                return bid_phase.decline(Phase.BIDDING)
            return bid_phase.bid(bids[0])
        if options.nil_points and 0 in bids:
            needed = _NIL_CHANCE_AT_A_COST if options.side_bid and mate is None else _NIL_CHANCE
            if mate != 0 and self.nil_chance(known, seat) > needed:
                return bid_phase.bid(0)
            bids = bids[1:] or bids
        if self.exact:
            worth += _LEAN_EXACT * self._unclaimed(known, seat, worth)
        else:
            worth = min(self._shaded(known, seat, worth, mate), bids[-1] - (mate or 0))
        return bid_phase.bid(min(bids, key=lambda bid: (bid < sure, abs(bid - worth))))

    def _to_outbid(self, known: Round, seat: int, mate: int | None) -> float:
        """The worth that the next bid needs: more over a partner, and less to save the match."""
        options, highest = self.options, bid_phase.highest_bid(known)
        needed = bid_phase.allowed_bids(options, known, seat)[0] + _CAUTION
        if highest is None:
            return needed
        to_go = euchre_calls.points_to_go(options, known, known.notes.bids.index(highest))
        if mate == highest:
            return needed + 1
        return needed - (highest * options.bid_points + options.made_points >= to_go)

    def _shaded(self, known: Round, seat: int, worth: float, mate: int | None) -> float:
        """What to bid where extra tricks are safe, or nearly so."""
        options = self.options
        cushioned = options.partners or options.bag_penalty
        worth = worth * (_SHARE_WITH_PARTNER if cushioned else _SHARE_ALONE) - _CAUTION
        lean = _LEAN_WITH_PARTNER if cushioned else _LEAN_ALONE
        worth += max(-1.0, min(1.0, lean * self._unclaimed(known, seat, worth)))
        if options.bag_penalty:
            worth += _FOR_A_BAG * (bags_in(known.totals[seat]) - 2)
        return worth + _COVERING * bool(options.nil_points and mate == 0)

    def _unclaimed(self, known: Round, seat: int, worth: float) -> float:
        """By how many tricks the bids so far fall short of those seats' share."""
        nil = 1.2 if self.options.nil_points else 0
        made = [bid or nil for bid in known.notes.bids if bid is not None]
        return (len(known.hands[seat]) - worth) / (self.players - 1) * len(made) - sum(made)

    def nil_chance(self, known: Round, seat: int) -> float:
        """The chance of taking no trick. It is better opposite a partner who has bid high."""
        if self.must_take_one(known, seat):
            return 0.0
        options = self.options
        mate = known.notes.bids[(seat + 2) % 4] if options.partners else 0
        worth = self.expected(known, seat) - _PASSED_ON * nil_swap.size(options, False)
        risk = self.nil_risk(known, seat) + 0.28 * (worth - 1)
        if mate is not None:
            risk -= 0.11 * (mate - 3)
        return exp(-0.42 * pow(max(0.1, risk), 1.5))

    def must_take_one(self, known: Round, seat: int) -> bool:
        """Whether the hand has more sure tricks than a nil bidder could pass."""
        return self.sure(known, seat) > nil_swap.size(self.options, False)

    def nil_risk(self, known: Round, seat: int) -> float:
        """Roughly how many tricks the hand could be forced to take, after any swap."""
        order, passed = play.order(self.options, known), nil_swap.size(self.options, False)
        hand, pack = order.mask(known.hands[seat]), self._packs[order.trump]
        if passed:
            hand -= sum(nil_cards.most_dangerous(hand, pack, order.trumps, passed))
        return nil_cards.risk(hand, pack, order.trumps) + _PASSED_BACK * passed

    def to_swap(self, known: Round, seat: int, count: int) -> list[Card]:
        """The best cards to pass on a nil, whether it is the seat's own or its partner's."""
        order = play.order(self.options, known)
        hand, pack = order.mask(known.hands[seat]), self._packs[order.trump]
        if known.notes.bids[seat] == 0:
            cards = nil_cards.most_dangerous(hand, pack, order.trumps, count)
        else:
            cards = nil_cards.safest(hand, order.trumps, count)
        return [order.card[card] for card in cards]


def _strength(hand: int, pack: int, trumps: int, players: int) -> float:
    """Each card's chance of taking a trick, added up."""
    unseen = pack ^ hand
    # The chance that a given unseen card is in somebody's hand.
    dealt = min(1.0, hand.bit_count() * (players - 1) / unseen.bit_count())
    total = short = spare = 0.0
    for lane in LANES:
        held, others = hand & lane, unseen & lane
        length, usual = held.bit_count(), others.bit_count() * dealt / (players - 1)
        if lane != trumps and usual > length:
            short += 0.45 * max(0.25 * (not length) * min(1.0, usual), usual - length - 0.8)
        for place in range(length):
            height = held.bit_length()
            held ^= 1 << height - 1
            above = (others >> height).bit_count()
            chance = (1 - dealt * (0.4 if length - place > above else 0.8)) ** above
            if lane == trumps:
                chance = max(chance, 0.9 if place >= usual else 0.45 / (1 + usual * usual / 4))
                spare += 1 - chance
            elif trumps:
                chance *= min(0.95, max(0.0, 0.3 + 0.24 * (usual - place - above * dealt)))
            elif place >= usual:
                chance = max(chance * 0.8, 0.35)
            total += chance
    return total + min(short, 0.6 * spare)


@lru_cache(maxsize=256)
def _scale(pack: int, trumps: int, size: int, players: int) -> float:
    chance, cards = Random(size), [1 << bit for bit in range(64) if pack >> bit & 1]
    hands = (sum(chance.sample(cards, size)) for _ in range(_SAMPLE_HANDS))
    mean = sum(_strength(hand, pack, trumps, players) for hand in hands) / _SAMPLE_HANDS
    return size / players / mean if mean else 1.0
