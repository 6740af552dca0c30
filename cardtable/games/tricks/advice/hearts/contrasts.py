"""In Hearts, what one card or one pass has over another."""

from collections.abc import Iterator, Sequence

from cardtable.cards import Card, Suit
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.hearts.match import Standings
from cardtable.games.tricks.advice.hearts.sight import HeartsSight
from cardtable.games.tricks.advice.revelations import lacking
from cardtable.games.tricks.notes import Phase
from cardtable.games.tricks.options import JACK, JACK_POINTS, QUEEN
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.play import height
from cardtable.text import Message, Unit

# With this many lower spades, a high one need not be played until the others have run out.
_GUARDS = 3
_KEEP_JACK = Message(
    "The jack of diamonds takes off {points}, so it is worth keeping.",
    points=Unit.POINT.counted(-JACK_POINTS),
)


class HeartsContrasts(HeartsSight):
    """Compares two moves by what one seat knows. Each method yields its best reason first."""

    def between(self, better: Move, worse: Move) -> Iterator[Message]:
        good, bad = better.cards[0], worse.cards[0]
        if self.known.notes.stage is Phase.PASSING:
            return self._passing(better.cards, worse.cards)
        if self._equals(good, bad):
            return iter(())
        standings = Standings(self.rules, self.known, self.seat)
        if standings.loses_the_match(bad) and not standings.loses_the_match(good):
            return iter([self.ends_the_match(bad)])
        if not self.trick:
            return self._leading(good, bad)
        if good.suit is self.trick[0].suit:
            return self._following(good, bad)
        return self._discarding(good, bad)

    def _passing(self, better: Sequence[Card], worse: Sequence[Card]) -> Iterator[Message]:
        given = sorted(set(better) - set(worse), key=height, reverse=True)
        kept = sorted(set(worse) - set(better), key=height)
        if not given:
            return
        if self.options.points[JACK] and JACK in kept:
            yield _KEEP_JACK
        if self.options.queen_points and QUEEN in given:
            yield Message(
                "The queen of spades costs {points}, and is hard to lose without low spades.",
                points=Unit.POINT.counted(self.options.queen_points),
            )
        for card in filter(self.catches_queen, given):
            yield Message(
                "{Card:the} can catch the queen, so it is safer out of your hand.", card=card
            )
        for suit in (card.suit for card in given):
            if not self.left(suit, better) and self.left(suit, worse):
                yield Message(
                    "Passing all your {suit} lets you discard when they are led.", suit=suit
                )
        guards = [c for c in self.hand if c.suit is Suit.SPADES and height(c) < height(QUEEN)]
        left = sum(card not in better for card in guards)
        for card in kept if self.options.queen_points else ():
            if card in guards:
                yield Message(
                    "{Card:the} cannot catch the queen, so it is a safe card to keep.", card=card
                )
            elif card.suit is Suit.SPADES and left >= _GUARDS:
                yield Message(
                    "With {count} lower spade to play first, {card:the} can stay.",
                    "With {count} lower spades to play first, {card:the} can stay.",
                    count=left,
                    card=card,
                )
        if given[0].rank.order > kept[0].rank.order:
            yield _likelier_to_win(given[0], kept[0])
        for card in given:
            if (count := self.left(card.suit, better)) < self.left(card.suit, worse):
                yield _shortens(card, count)

    def _leading(self, good: Card, bad: Card) -> Iterator[Message]:
        beaters, below = self.above(good), self.below(good)
        if self.sole_scorer() == self.seat and not beaters and self.above(bad):
            yield Message(
                "You alone have points, and {good:the} keeps the lead for a moon.", good=good
            )
        if self.options.points[JACK] and good is JACK and not beaters:
            yield Message("No higher diamond is still out, so the jack wins you its bonus.")
        if self.options.points[JACK] and bad is JACK:
            yield _KEEP_JACK
        if self.options.queen_points and bad is QUEEN:
            yield Message("Leading the queen of spades risks taking her yourself.")
        if QUEEN in self.out and self.catches_queen(bad) and not self.catches_queen(good):
            yield _could_catch_queen(bad)
        if beaters and not below and (self.below(bad) or not self.above(bad)):
            yield Message(
                "Anyone who follows suit must beat {good:the}, but not {bad:the}.",
                good=good,
                bad=bad,
            )
        void = lacking(self.known, self.seat, bad.suit)
        if void and not lacking(self.known, self.seat, good.suit):
            yield Message(
                "{Who:has} no {suit}, and so can discard on them.",
                who=self.names[void[0]],
                suit=bad.suit,
            )
        if beaters and not self.above(bad):
            yield Message(
                "Nothing still out beats {bad:the}, while {good:the} can lose.", bad=bad, good=good
            )
        flushes = good.suit is Suit.SPADES is not bad.suit and height(good) < height(QUEEN)
        if flushes and self.options.queen_points and QUEEN in self.out:
            yield Message("{Good:the} may force out the queen, and cannot catch her.", good=good)
        if below < self.below(bad):
            yield Message(
                "{Good:the} is less likely than {bad:the} to win the trick.", good=good, bad=bad
            )
        if self.left(good.suit) < self.left(bad.suit):
            yield _shortens(good, self.left(good.suit, [good]))
        if below > self.below(bad):
            yield _keeps_low(good, bad)

    def _following(self, good: Card, bad: Card) -> Iterator[Message]:
        top, points = play.winning_card(self.trick), self.options.points_in(self.trick)
        wins, other_wins = height(good) > height(top), height(bad) > height(top)
        last, higher = len(self.trick) == len(self.known.hands) - 1, height(good) > height(bad)
        if self.options.queen_points and good is QUEEN and not wins:
            yield Message("{Top:the} is winning, so someone else takes the queen.", top=top)
        if self.options.queen_points and bad is QUEEN and other_wins:
            yield Message(
                "The queen of spades would be winning the trick, so you could take her yourself."
            )
        if self.options.points[JACK] and JACK in (*self.trick, good) and wins and higher:
            yield Message(
                "{Good:the} has the better chance of winning the jack’s bonus.", good=good
            )
        if self.options.points[JACK] and bad is JACK:
            yield _KEEP_JACK
        if other_wins and not wins:
            yield _stays_under(good, bad, last, points)
        if wins and not other_wins:
            if points > 0 and (scorer := self.sole_scorer()) is not None:
                if scorer == self.seat:
                    yield Message(
                        "You have every point so far, so taking this trick keeps a moon alive."
                    )
                else:
                    yield Message(
                        "{Who:has} every point so far, so taking this trick would stop a moon.",
                        who=self.names[scorer],
                    )
            if self.options.penalties.isdisjoint((*self.trick, good)):
                yield Message(
                    "The trick has no points so far, so it is a chance to shed {good:the}.",
                    good=good,
                )
        if higher and not wins:
            yield Message(
                "Both cards lose this trick, so shed {good:the} and keep the lower one.", good=good
            )
        if higher and other_wins and last:
            yield Message(
                "Both cards take this trick, so shed {good:the} and keep the lower one.", good=good
            )
        if higher:
            yield _keeps_low(good, bad)
        if wins and not last and self.above(good) > self.above(bad):
            yield Message(
                "A later player can beat {good:the} more easily than {bad:the}.", good=good, bad=bad
            )
        yield _keeps_high(bad)

    def _discarding(self, good: Card, bad: Card) -> Iterator[Message]:
        points, taker = self.options.points, play.winner(self.options, self.known)
        if points[bad] < 0:
            yield _KEEP_JACK
        if points[good] > max(0, points[bad]):
            given = Unit.POINT.counted(points[good])
            yield Message("{Good:the} gives {points} to someone else.", good=good, points=given)
        scorer = self.sole_scorer()
        if points[bad] > 0 >= points[good] and scorer == self.seat:
            yield Message(
                "You have every point so far, and {bad:the} would end your moon.", bad=bad
            )
        if points[bad] > 0 >= points[good] and scorer == taker:
            yield Message(
                "{Who:has} every point so far, and {bad:the} could help a moon.",
                who=self.names[taker],
                bad=bad,
            )
        if QUEEN in self.out and self.catches_queen(good) and not self.catches_queen(bad):
            yield _could_catch_queen(good)
        if self.left(good.suit) == 1 < self.left(bad.suit):
            yield _shortens(good, 0)
        if good.rank.order > bad.rank.order:
            yield _likelier_to_win(good, bad)
        if self.left(good.suit) < self.left(bad.suit):
            yield _shortens(good, self.left(good.suit, [good]))
        if self.below(good) > self.below(bad):
            yield _keeps_low(good, bad)
        if self.above(bad) < self.above(good):
            yield _keeps_high(bad)

    def _equals(self, one: Card, other: Card) -> bool:
        """Whether they score the same, and no card that still matters lies between them."""
        low, high = sorted(map(height, (one, other)))
        rivals = (card for card in (*self.out, *self.trick) if card.suit is one.suit)
        alike = one.suit is other.suit and self.options.points[one] == self.options.points[other]
        return alike and not any(low < height(card) < high for card in rivals)


def _could_catch_queen(card: Card) -> Message:
    return Message("The queen of spades is still out, and {card:the} could catch her.", card=card)


def _likelier_to_win(good: Card, bad: Card) -> Message:
    return Message(
        "{Good:the} is higher than {bad:the}, so it is more dangerous to keep.", good=good, bad=bad
    )


def _stays_under(good: Card, bad: Card, last: bool, points: int) -> Message:
    prize = Message("the trick")
    if points > 0:
        prize = Message("the trick and its {points}", points=Unit.POINT.counted(points))
    if last:
        return Message(
            "{Good:the} stays under, while {bad:the} takes {prize}.",
            good=good,
            bad=bad,
            prize=prize,
        )
    return Message(
        "{Good:the} stays under, while {bad:the} may take {prize}.", good=good, bad=bad, prize=prize
    )


def _shortens(card: Card, left: int) -> Message:
    if not left:
        return Message(
            "Without {card:the} you have no {suit} left, so you can discard sooner.",
            card=card,
            suit=card.suit,
        )
    return Message(
        "Without {card:the} you have {count} {suit:singular} left, so you can discard sooner.",
        "Without {card:the} you have {count} {suit} left, so you can discard sooner.",
        card=card,
        count=left,
        suit=card.suit,
    )


def _keeps_low(good: Card, bad: Card) -> Message:
    return Message(
        "Using {good:the} now keeps {bad:the}, which loses a trick more easily.", good=good, bad=bad
    )


def _keeps_high(bad: Card) -> Message:
    return Message("That keeps {bad:the}, in case you need to win a later trick.", bad=bad)
