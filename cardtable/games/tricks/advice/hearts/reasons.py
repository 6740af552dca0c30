"""Why a card or a pass is good in Hearts, whoever chose it. Each is true wherever it is given."""

from collections.abc import Iterator, Sequence

from cardtable.cards import Card, Suit
from cardtable.games.tricks.advice.hearts.match import Standings
from cardtable.games.tricks.advice.hearts.sight import HeartsSight
from cardtable.games.tricks.advice.revelations import lacking
from cardtable.games.tricks.notes import WON
from cardtable.games.tricks.options import JACK, QUEEN
from cardtable.games.tricks.options.choices import Moon
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.play import height
from cardtable.text import Message, Unit

# With this many low spades, the high ones can wait until the others have run out.
_ENOUGH_GUARDS = 5
# While this many of a suit are still out, everyone is likely to follow it.
_PLENTY = 7
# The lowest rank that counts as high.
_HIGH = 9


class HeartsReasons(HeartsSight):
    """Each method yields the fact that matters most first."""

    def for_pass(self, cards: Sequence[Card]) -> Iterator[Message]:
        kept = [card for card in self.hand if card not in cards]
        guards = sum(
            card.suit is Suit.SPADES and height(card) < height(QUEEN) for card in self.hand
        )
        if self.options.queen_points and guards < _ENOUGH_GUARDS:
            if QUEEN in cards:
                yield Message("With so few low spades, you could be forced to win with the queen.")
            if any(map(self.catches_queen, cards)) and QUEEN not in kept:
                yield Message("With so few low spades, a high one could win you the queen.")
        for suit in (card.suit for card in cards):
            if not self.left(suit, cards):
                yield Message(
                    "With no {suit}, you can throw away bad cards when they are led.", suit=suit
                )
        strong = 2 * sum(map(_is_high, kept)) > len(kept) and self.options.moon is not Moon.OFF
        if strong and not any(map(_is_high, cards)):
            yield Message("Keeping your high cards gives you a chance to shoot the moon.")
        if sum(map(_is_high, cards)) > 1:
            yield Message("High cards win tricks, and tricks bring points.")
        suit = min((card.suit for card in cards), key=lambda suit: self.left(suit, cards))
        yield _shorter(suit)

    def for_card(self, card: Card) -> Iterator[Message]:
        cards = play.playable(self.options, self.known, self.seat)
        if len(cards) == 1:
            yield Message("It is the only card you may play.")
        if not any(self.options.points[each] for each in (*self.out, *self.hand, *self.trick)):
            yield Message("All the points have been taken, so any card will do.")
        yield from self._for_the_match(card, cards)
        if not self.trick:
            yield from self._leading(card, cards)
        elif card.suit is self.trick[0].suit:
            yield from self._following(card, cards)
        else:
            yield from self._discarding(card, cards)

    def _for_the_match(self, card: Card, cards: Sequence[Card]) -> Iterator[Message]:
        standings = Standings(self.rules, self.known, self.seat)
        taker, leader = standings.given_to(card), standings.leader
        fatal = [each for each in cards if standings.loses_the_match(each)]
        if fatal and card not in fatal:
            yield self.ends_the_match(max(fatal, key=lambda c: (self.options.points[c], height(c))))
        if leader is not None and card is not QUEEN and any(map(standings.wastes_the_queen, cards)):
            yield Message(
                "{Who:is} winning the match, so save the queen of spades for them.",
                who=self.names[leader],
            )
        if leader is not None and taker == leader and any(self.known.totals):
            yield Message(
                "{Who:is} winning the match, and this trick so far: give them {points}.",
                who=self.names[leader],
                points=Unit.POINT.counted(self.options.points[card]),
            )

    def _leading(self, card: Card, cards: Sequence[Card]) -> Iterator[Message]:
        suit, above, below = card.suit, self.above(card), self.below(card)
        if self.options.points[card] < 0 and not above:
            yield Message("No higher diamond is left, so the jack wins you its bonus.")
        if self._is_top(card, cards) and _is_high(card) and self._going_for_the_moon():
            yield _MOON
        low_spade = suit is Suit.SPADES and height(card) < height(QUEEN)
        if low_spade and self.options.queen_points and QUEEN in self.out:
            yield Message("Leading low spades forces out the queen, and cannot win her.")
        if above and not below:
            yield Message(
                "The others have only higher {suit}, so whoever follows suit must beat it.",
                suit=suit,
            )
        if not any(map(self.above, cards)):
            yield Message("Every card you may lead would win, so you have no safe lead.")
        if self.left(suit) == 1 and self._has_time():
            yield _last_of(suit)
        if _is_high(card) and self._is_early(card):
            yield _early(suit)
        if above >= below and above:
            yield Message("It is low enough that someone else will probably take the trick.")
        if above and all(self.below(each) or not self.above(each) for each in cards):
            yield Message("None of your leads is safe, but this one can still be beaten.")
        yield from self._sparing(card, cards)
        if above and self._has_time():
            yield _shorter(suit)
        if above:
            yield Message(
                "A higher {suit:singular} is still out, so you may lose the lead.", suit=suit
            )
        yield Message("It would win a trick sooner or later, so get it over with.")

    def _following(self, card: Card, cards: Sequence[Card]) -> Iterator[Message]:
        options, top, points = self.options, play.winning_card(self.trick), self.trick_points()
        under = [each for each in cards if height(each) < height(top)]
        last = len(self.trick) == len(self.known.hands) - 1
        if card in under:
            if card is QUEEN and options.queen_points:
                yield Message("A higher spade is winning, so someone else takes the queen.")
            if points > 0:
                yield Message(
                    "It cannot win, so someone else takes the trick’s {points}.",
                    points=Unit.POINT.counted(points),
                )
            later = set(lacking(self.known, self.seat, card.suit)) - set(play.played_by(self.known))
            if later and under != cards:
                yield Message(
                    "{Who:has} no {suit} and may throw points on this trick, so stay under.",
                    who=self.names[min(later)],
                    suit=card.suit,
                )
            if (
                QUEEN in self.out
                and not last
                and any(map(self.catches_queen, set(cards) - {*under}))
            ):
                yield Message("The queen of spades could still fall on this trick, so stay under.")
            if self._is_top(card, under):
                yield Message("It is your highest card that still loses the trick.")
            yield Message("It loses the trick, and keeps a higher card for when you need to win.")
        if options.points[JACK] and JACK in (*self.trick, card):
            yield Message("It could win you the jack of diamonds, which takes points off.")
        if self._is_top(card, cards) and points > 0 and self._going_for_the_moon():
            yield _MOON
        scorer = self.sole_scorer(share=0 if under else 1 / 3)
        if points > 0 and scorer not in (None, self.seat):
            yield Message(
                "{Who:has} every point so far. Taking this trick stops them shooting the moon.",
                who=self.names[scorer or 0],
            )
        clean = options.penalties.isdisjoint((*self.trick, card))
        plain = [each for each in cards if not options.points[each]]
        if clean and (
            self._is_top(card, plain) or (_is_high(card) and card != min(cards, key=height))
        ):
            if play.points_barred(options, self.known):
                yield Message("The first trick is safe from points, so get rid of a high card.")
            if last:
                yield Message(
                    "You play last and the trick has no points, so get rid of a high card."
                )
            if self._is_early(card):
                yield _early(card.suit)
        if options.queen_points and QUEEN in cards and QUEEN not in (card, *under):
            yield Message("The queen would be winning this trick, so keep her back.")
        if not under and not last and self.above(card) and not self._is_top(card, cards):
            yield Message("All your choices are winning so far, but a later player may beat this.")
        if not under and self._is_top(card, cards):
            yield Message(
                "All your choices beat the cards played so far, so get rid of your highest."
            )
        yield from self._sparing(card, cards)
        if clean:
            yield Message("The trick has no points so far, so winning it should cost little.")
        yield Message("It may take points now, but that can save you from more later.")

    def _discarding(self, card: Card, cards: Sequence[Card]) -> Iterator[Message]:
        points, scorer = self.options.points, self.sole_scorer()
        if points[card] > 0:
            yield Message(
                "You cannot follow suit, so this gives {points} to whoever takes the trick.",
                points=Unit.POINT.counted(points[card]),
            )
        if any(points[each] > 0 for each in cards):
            if self._going_for_the_moon():
                yield Message("To shoot the moon you need every point, so give none away.")
            if scorer is not None and scorer == play.winner(self.options, self.known):
                yield Message(
                    "{Who:has} every point so far and may shoot the moon, so give no more.",
                    who=self.names[scorer],
                )
        if QUEEN in self.out and self.catches_queen(card):
            yield Message("If you kept it, it could win you the queen of spades.")
        if self.left(card.suit) == 1 and self._has_time():
            yield _last_of(card.suit)
        if self.below(card) > self.above(card):
            yield Message("You cannot follow suit, so throw away a card that could win a trick.")
        if self._has_time():
            yield _shorter(card.suit)
        yield Message("You cannot follow suit, so it cannot take the trick.")

    def _sparing(self, card: Card, cards: Sequence[Card]) -> Iterator[Message]:
        lowest = min((each for each in cards if each.suit is card.suit), key=height)
        if self.above(lowest) > self.above(card):
            yield Message("That keeps {card:the}, which loses a trick more easily.", card=lowest)

    def _has_time(self) -> bool:
        """Whether enough tricks, and other suits, are left to gain from running out of a suit."""
        return len(self.hand) > 3 and len({card.suit for card in self.hand}) > 1

    def _going_for_the_moon(self) -> bool:
        won = self.known.piles[WON]
        others = (pile for seat, pile in enumerate(won) if seat != self.seat)
        open_to_us = all(map(self.options.penalties.isdisjoint, others))
        return open_to_us and (self.sole_scorer() == self.seat or self.shoots(self.hand))

    def _is_early(self, card: Card) -> bool:
        exposed = QUEEN in self.out and self.catches_queen(card)
        plenty = self.out_of(card.suit) >= _PLENTY and card not in self.options.penalties
        return plenty and not exposed and not lacking(self.known, self.seat, card.suit)

    @staticmethod
    def _is_top(card: Card, cards: Sequence[Card]) -> bool:
        return not any(each.suit is card.suit and height(each) > height(card) for each in cards)


_MOON = Message("Nobody else has points this round, so play high and try to shoot the moon.")


def _is_high(card: Card) -> bool:
    return card.rank.order >= _HIGH


def _early(suit: Suit) -> Message:
    return Message(
        "Everyone probably still has {suit}, so it is a good time to get rid of a high one.",
        suit=suit,
    )


def _last_of(suit: Suit) -> Message:
    return Message(
        "It is your last {suit:singular}, so you can throw away bad cards when {suit} are led.",
        suit=suit,
    )


def _shorter(suit: Suit) -> Message:
    return Message(
        "The sooner you run out of {suit}, the sooner you can throw away bad cards.", suit=suit
    )
