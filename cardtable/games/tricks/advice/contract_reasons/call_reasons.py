"""Why to bid, call, pass or discard. Each method that yields gives its best reason first."""

from collections.abc import Iterator, Sequence

from cardtable.cards import Card, Rank, Suit
from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.contracts import blind_bids
from cardtable.games.tricks.advice.contracts.hand_value import HandValue
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import bid_phase, blind_phase, nil_swap, play
from cardtable.games.tricks.rules.contract import nil_stake
from cardtable.text import Message, Words, numeral, sentences


class CallReasons:
    def __init__(self, values: HandValue, known: Round, seat: int, names: Names) -> None:
        self.values, self.options, self.known = values, values.options, known
        self.seat, self.names, self.hand = seat, names, known.hands[seat]
        self.order = play.order(self.options, known)

    def of(self, move: Move) -> Words:
        if move.verb == bid_phase.DISCARD:
            return self._discard(move.cards[0])
        if (stage := self.known.notes.stage) is Phase.BLIND:
            return self._blind(move == blind_phase.BLIND)
        if stage is Phase.SWAPPING:
            return self._swap()
        if stage is Phase.DEFENDING:
            return self._defence(move == bid_phase.DEFEND_ALONE)
        if len(bid_phase.moves(self.options, self.known, self.seat)) == 1:
            return Message("It is the only bid you may make.")
        if self.known.notes.stage is not Phase.BIDDING:
            return self._call(*move.argument) if move.verb == bid_phase.TRUMP else self._pass()
        if self.options.bidding is Bidding.AUCTION:
            return self._auction()
        return next(self._bid(move.argument))

    def between(self, better: Move, worse: Move) -> Iterator[Words]:
        if better.verb == bid_phase.DISCARD:
            good, bad = better.cards[0], worse.cards[0]
            if self.order.suit[bad] is self.order.trump is not self.order.suit[good]:
                yield Message("That keeps {bad:the}, which is a trump.", bad=bad)
            if bad.rank is Rank.ACE and good.rank is not Rank.ACE:
                yield Message("That keeps {bad:the}, which may well take a trick.", bad=bad)
        elif self.known.notes.stage is Phase.SWAPPING:
            yield from self._between_swaps(better.cards, worse.cards)
        elif better.verb == worse.verb == bid_phase.TRUMP:
            (suit, alone), (other, _) = better.argument, worse.argument
            many, few = len(self._trumps(suit)), len(self._trumps(other))
            if suit is other and not alone:
                if self.values.gains_by_going_alone(self.known, self.seat):
                    yield Message(
                        "With your partner in, you have help in taking the tricks that you need."
                    )
                yield Message(
                    "Going alone gains nothing at this score, so keep your partner’s help."
                )
            if many > few:
                yield Message(
                    "You would have more trumps in {suit}: {many} to {few}.",
                    suit=suit,
                    many=many,
                    few=few,
                )
        elif better.verb == worse.verb == bid_phase.BID and self.options.bidding is Bidding.EACH:
            good, bad, sure = (
                better.argument,
                worse.argument,
                self.values.sure(self.known, self.seat),
            )
            yield from self._to_the_score(good, bad)
            sunk = not bad and self.values.must_take_one(self.known, self.seat)
            if bad < sure <= good and (self.values.exact or sunk):
                yield Message(
                    "{Card:the} is sure to take a trick.", card=self._trumps(self.order.trump)[0]
                )
            if not bad and self.options.nil_points:
                yield Message(
                    "Nil is too risky: one trick would cost {points}.",
                    points=self.options.nil_points,
                )
            yield self.of(better)

    # Bids

    def _bid(self, bid: int) -> Iterator[Words]:
        options, known, seat = self.options, self.known, self.seat
        worth, usual = self.values.expected(known, seat), self.values.choose(known, seat).argument
        yield from self._to_the_score(bid, usual)
        if bid and bid == bid_phase.owed_by_side(options, known, seat) > worth - 0.25:
            owed = Message("Your side must bid at least {least}.", least=options.side_bid)
            yield sentences(self._worth(worth), owed)
        if options.floor and 0 < bid < usual:
            mate = (known.notes.bids[(seat + 2) % 4] or 0) if options.partners else 0
            if known.totals[seat] - (usual + mate) * options.bid_points <= -options.floor:
                yield Message(
                    "Missing a higher bid would take you down to {floor}, and end the match.",
                    floor=numeral(-options.floor),
                )
        if not bid and nil_swap.size(options, False):
            yield Message(
                "Once you have passed your worst, you may lose every trick, which scores {points}.",
                points=options.nil_points,
            )
        barred = bid_phase.barred_bid(options, known, seat)
        if barred is not None and abs(barred - worth) < abs(bid - worth):
            hook = Message("As dealer you may not bid {bid}.", bid=barred)
            yield sentences(self._worth(worth), hook)
        if not bid and options.nil_points:
            yield Message(
                "Your hand has a fair chance of losing every trick, which scores {points}.",
                points=options.nil_points,
            )
        others = [each for each in known.notes.bids if each is not None]
        share = len(self.hand) * len(others) / len(known.hands)
        if not bid and worth < 0.75:
            if sum(others) > share and self._trumps(self.order.trump):
                yield Message("The bids so far suggest that somebody has higher trumps than yours.")
            yield Message("You have a good chance of losing every trick.")
        if bid > worth + 0.25:
            if options.partners and options.nil_points and known.notes.bids[(seat + 2) % 4] == 0:
                extra = Message("You will take more by playing high to protect your partner’s nil.")
                yield sentences(self._worth(worth), extra)
            if sum(others) < share:
                extra = Message("The bids so far are low, which leaves more for you.")
                yield sentences(self._worth(worth), extra)
            if options.bag_penalty:
                yield sentences(self._worth(worth), Message("Bidding up saves bags."))
        elif bid < worth - 0.25:
            if sum(others) > share:
                extra = Message("The bids so far are high, which leaves fewer for you.")
                yield sentences(self._worth(worth), extra)
            if not self.values.exact:
                extra = Message("Bid less than that, since falling short is costly.")
                yield sentences(self._worth(worth), extra)
            yield sentences(self._worth(worth), Message("A spare winner can often be thrown away."))
        if abs(bid - worth) > 0.75:
            yield sentences(self._worth(worth), Message("With luck it can take more."))
        yield self._worth(worth)

    def _to_the_score(self, bid: int, other: int) -> Iterator[Message]:
        """What a bid does for the match that another would not, if every bid is made."""
        options, bids, totals = self.options, self.known.notes.bids, self.known.totals
        if options.rounds or self.values.exact or bid == other:
            return

        def made(seat: int, own: int | None) -> int:
            side = (own, bids[(seat + 2) % 4]) if options.partners else (own,)
            each = (n * options.bid_points or options.nil_points for n in side if n is not None)
            blind = [
                s
                for s in self.known.notes.blind
                if s == seat or (options.partners and s % 2 == seat % 2)
            ]
            return totals[seat] + sum(each) + len(blind) * options.nil_points

        rivals = (
            s for s in range(len(bids)) if (s - self.seat) % (2 if options.partners else len(bids))
        )
        theirs = max(made(seat, bids[seat]) for seat in rivals)
        ours, otherwise = made(self.seat, bid), made(self.seat, other)
        if theirs >= options.target and ours >= theirs > otherwise:
            yield Message(
                "The others win with {theirs} if they make their bid. "
                "This would take you to {ours}.",
                theirs=theirs,
                ours=ours,
            )
        if ours >= options.target and ours > theirs:
            if otherwise < options.target:
                yield Message(
                    "Making this bid takes you to {ours}, enough for the match.", ours=ours
                )
            if bid and (bid < other or not other):
                yield Message("This bid already takes you to {ours}, so risk no more.", ours=ours)
        if theirs >= options.target and ours > otherwise:
            yield Message("The others are about to win the match, so a safe bid is no use.")

    def _worth(self, worth: float) -> Message:
        order, trumps = self.order, self._trumps(self.order.trump)
        aces = [card for card in self.hand if card.rank is Rank.ACE and card not in trumps]
        if not order.trump or worth < 0.75:
            return Message("Your hand is worth {tricks}.", tricks=_about(worth))
        held = [_count_trumps(len(trumps))]
        if aces:
            held.append(
                Message(
                    "{count} ace in another suit", "{count} aces in other suits", count=len(aces)
                )
            )
        return Message("With {held}, your hand is worth {tricks}.", held=held, tricks=_about(worth))

    def _auction(self) -> Message:
        tricks = _about(self.values.expected(self.known, self.seat))
        if self.options.partners:
            return Message(
                "With an average hand opposite, your side is worth {tricks}.", tricks=tricks
            )
        return Message("Your hand is worth {tricks}.", tricks=tricks)

    def _blind(self, blind: bool) -> Message:
        stake, behind = nil_stake(self.options, True), blind_phase.behind(self.known, self.seat)
        if not blind:
            if blind_bids.is_needless(self.options, self.known, self.seat):
                return Message("An ordinary round may win you the match, so take no risk.")
            if blind_bids.could_sink(self.options, self.known, self.seat):
                return Message("Missing a blind nil could take you low enough to lose the match.")
            return Message(
                "One trick would cost a blind nil {points}. You can still bid nil once you look.",
                points=stake,
            )
        if blind_bids.is_likely_made(self.options):
            return Message(
                "With two cards to swap it is made more often than not, and scores {points}.",
                points=stake,
            )
        if behind:
            return Message(
                "You are {behind} behind, and a blind nil would win back {points}.",
                behind=behind,
                points=stake,
            )
        return Message("It is a gamble, but a blind nil scores {points}.", points=stake)

    def _swap(self) -> Message:
        if self.known.notes.bids[self.seat] == 0:
            return Message("You bid nil, so be rid of what could make you take a trick.")
        return Message("Your partner bid nil, and needs cards that can lose tricks.")

    def _between_swaps(self, better: Sequence[Card], worse: Sequence[Card]) -> Iterator[Message]:
        def power(card: Card) -> tuple[bool, int]:
            return self.order.suit[card] is self.order.trump, self.order.in_hand(card)[-1]

        good = max((card for card in better if card not in worse), key=power)
        bad = max((card for card in worse if card not in better), key=power)
        if self.known.notes.bids[self.seat] == 0:
            if power(good) > power(bad):
                yield Message("If you keep {good:the}, it may take a trick.", good=good)
        elif power(bad) > power(good):
            yield Message("Your partner bid nil, and {bad:the} may take a trick.", bad=bad)

    # Calling trumps

    def _defence(self, alone: bool) -> Words:
        if alone:
            gain = Message(
                "Beating the maker alone scores {bonus} more.", bonus=self.options.alone_bonus
            )
            return sentences(self._worth(self.values.in_defence(self.known, self.seat)), gain)
        if not self.values.gains_by_defending_alone(self.known, self.seat):
            return Message("Going alone gains nothing at this score, so keep your partner’s help.")
        return Message("A lone maker has a strong hand, and your partner may take a trick from it.")

    def _call(self, suit: Suit, alone: bool) -> Words:
        holding = self._holding(suit)
        if alone:
            return sentences(holding, Message("Taking every trick alone scores the most."))
        if self.known.notes.stage is Phase.CALLING:
            turned = self.known.notes.turned
            if not bid_phase.may_pass(self.options, self.known, self.seat):
                return sentences(Message("As dealer you must call."), holding)
            if self.options.partners and (self.seat + 2) % 4 == self.known.dealer:
                if bid_phase.is_turned_up(self.known):
                    return sentences(
                        holding, Message("Your partner gets {card:the} too.", card=turned)
                    )
                if self.options.stuck_dealer and len(self._trumps(suit)) < 3:
                    stuck = Message("If you pass, your partner may have to call with less.")
                    return sentences(holding, stuck)
        return holding

    def _holding(self, suit: Suit) -> Message:
        if not (trumps := self._trumps(suit)):
            return Message("You would rely on your other suits, and your partner.")
        if not trumps[1:]:
            return Message("You would have one trump, {card:the}.", card=trumps[0])
        return Message(
            "You would have {count} trumps, headed by {card:the}.",
            count=len(trumps),
            card=trumps[0],
        )

    def _pass(self) -> Words:
        known = self.known
        count = max(len(self._trumps(suit)) for suit in bid_phase.allowed_suits(known))
        needs = play.size(known) // 2 + 1
        if not bid_phase.is_turned_up(known):
            return Message(
                "No suit that you may call is strong enough to count on {needs} tricks.",
                needs=needs,
            )
        if not count:
            return Message(
                "You would have no trumps, and whoever calls must take {needs} tricks.", needs=needs
            )
        few = Message(
            "You would have only {count} trump, and whoever calls must take {needs} tricks.",
            "You would have only {count} trumps, and whoever calls must take {needs} tricks.",
            count=count,
            needs=needs,
        )
        helps = (self.seat - known.dealer) % (2 if self.options.partners else len(known.hands)) == 0
        if count >= needs:
            if helps:
                return Message("Your trumps are too low to count on {needs} tricks.", needs=needs)
            return Message(
                "A call would give {card:the} to {who}, and your trumps may help to defeat theirs.",
                card=known.notes.turned,
                who=self.names[known.dealer],
            )
        return few

    def _discard(self, card: Card) -> Message:
        suit = self.order.suit[card]
        if suit is self.order.trump:
            return Message("Your hand is strongest without it.")
        if len(self.order.cards[suit].intersection(self.hand)) == 1:
            return Message("That leaves you no {suit}, so you can trump them.", suit=suit)
        return Message("It is not a trump, and is unlikely to be needed.")

    def _trumps(self, suit: Suit | None) -> Sequence[Card]:
        """The trumps that the seat would play with, from the highest."""
        if suit is None:
            return ()
        order = play.order_with(self.options, suit)
        held = order.cards[suit].intersection(self.values.as_trumps(self.known, self.seat, suit))
        return sorted(held, key=order.bit.__getitem__, reverse=True)


def _count_trumps(count: int) -> Message:
    return (
        Message("{count} trump", "{count} trumps", count=count) if count else Message("no trumps")
    )


def _about(tricks: float) -> Message:
    """A number of tricks, to the nearest half."""
    whole, half = divmod(round(2 * max(0.0, tricks)), 2)
    if not whole:
        return Message("less than a trick")
    if half:
        return Message("about {whole}½ tricks", whole=whole)
    return Message("about {count} trick", "about {count} tricks", count=whole)
