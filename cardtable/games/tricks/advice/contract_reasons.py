"""In a game of taking tricks, the reason for a move, and what one move has over another.

The reason for a card gives the seat's aim, and then a plain fact about that card.
"""

from collections.abc import Iterator

from cardtable.cards import Card
from cardtable.engine.rules.moves import Move
from cardtable.games.tricks.advice.hand_value import HandValue
from cardtable.games.tricks.advice.nils_and_bags import COVER, ENOUGH, NIL, SPOIL, SURE
from cardtable.games.tricks.advice.taking import Aim
from cardtable.games.tricks.notes import TRICK, WON, Phase, Round
from cardtable.games.tricks.options.choices import Bidding
from cardtable.games.tricks.rules import bid_phase, play
from cardtable.games.tricks.rules.card_order import card_order
from cardtable.text import Message, Words, sentences

_AIMS = {
    COVER: Message("Your partner bid nil."),
    NIL: Message("You bid nil."),
    SPOIL: Message("An opponent bid nil."),
    ENOUGH: Message("You need no more tricks."),
    SURE: Message("Your top trumps will make your bid."),
}


class ContractReasons:
    """Explains moves by what one seat knows. A method that yields gives its best reason first."""

    def __init__(self, values: HandValue, known: Round, seat: int) -> None:
        self.values, self.options, self.known, self.seat = values, values.options, known, seat
        self.hand, self.trick = known.hands[seat], known.piles[TRICK][0]
        self.order = play.order(self.options, known)

    # Before play

    def for_call(self, move: Move) -> Message:
        """The reason for a bid, a call, a pass or the dealer's discard."""
        known, seat = self.known, self.seat
        if move.verb == bid_phase.DISCARD:
            suit = self.order.suit[move.cards[0]]
            if self._length(move.cards[0]) == 1 and suit is not self.order.trump:
                return Message("That leaves you no {suit}, so you can trump them.", suit=suit)
            return Message("Your hand is strongest without it.")
        if len(bid_phase.moves(self.options, known, seat)) == 1:
            return Message("It is the only bid you may make.")
        if known.notes.stage is Phase.BIDDING:
            if move.argument == 0 and self.options.nil_points:
                return Message(
                    "Your cards are low enough to have a fair chance of losing every trick."
                )
            return self._worth()
        worth, suit = self.values.as_maker(known, seat)
        return Message(
            "With {suit} as trumps, your hand is worth {tricks}.", suit=suit, tricks=_about(worth)
        )

    def _worth(self) -> Message:
        tricks = _about(self.values.expected(self.known, self.seat))
        if self.options.bidding is Bidding.AUCTION and self.options.partners:
            return Message(
                "With an average hand opposite, your side is worth {tricks}.", tricks=tricks
            )
        return Message("Your hand is worth {tricks}.", tricks=tricks)

    # In play

    def for_card(self, card: Card, aim: Aim) -> Words:
        if aim in (NIL, ENOUGH):
            fact = self._to_lose(card)
        else:
            fact = self._to_follow(card) if self.trick else self._to_lead(card, aim)
        return sentences(_AIMS.get(aim, ""), fact)

    def _to_lead(self, card: Card, aim: Aim) -> Message:
        suit, trump = self.order.suit[card], self.order.trump
        if suit is trump:
            if self._above(card):
                return Message("Anyone who has a trump must give one up.")
            return Message("No higher trump is still out.")
        if not self._above(card):
            return Message("No higher {suit:singular} is still out.", suit=suit)
        if aim == COVER:
            return Message("A high lead gives room to play under it.")
        partner_lacks = ((self.seat + 2) % 4, suit) in self.known.notes.voids
        if trump and self.options.partners and partner_lacks:
            return Message("Your partner has no {suit}, and may be able to trump it.", suit=suit)
        if trump and self._length(card) == 1 and self.order.cards[trump].intersection(self.hand):
            return Message("It is your last {suit:singular}, so you can trump the next.", suit=suit)
        if self._above(card) == 1:
            return Message(
                "Only one {suit:singular} still out is higher, and this may drive it out.",
                suit=suit,
            )
        return Message("It is your lowest {suit:singular}, so it gives little away.", suit=suit)

    def _to_follow(self, card: Card) -> Message:
        if self._wins(card):
            if self._is_last():
                return Message("You play last, and it takes the trick.")
            if self.order.suit[card] is not self.order.suit[self.trick[0]]:
                return Message("You cannot follow suit, and a trump may take the trick.")
            if not self._above(card):
                return Message("Nothing still out in its suit is higher.")
            return Message("It beats the cards played so far.")
        if self._partner_wins():
            return Message("Your partner is winning the trick, so keep your better cards.")
        if any(map(self._wins, play.playable(self.options, self.known, self.seat))):
            return Message("Others are still to play, so keep your higher cards for later.")
        return Message("You cannot win this trick, so give up a card that you can spare.")

    def _to_lose(self, card: Card) -> Message:
        if not self.trick:
            return Message(
                "It is your lowest {suit:singular}, and your best way to lose.",
                suit=self.order.suit[card],
            )
        if not self._wins(card):
            return Message("This card cannot take the trick.")
        if self._is_last():
            return Message("Every card you may play wins, so be rid of the highest.")
        return Message(
            "Every card you may play is winning so far, and this is the easiest to beat."
        )

    # One move against another

    def between_cards(self, good: Card, bad: Card, aim: Aim) -> Iterator[Message]:
        return self._losers(good, bad) if aim in (NIL, ENOUGH) else self._winners(good, bad)

    def between_calls(self, better: Move, worse: Move) -> Iterator[Message]:
        if better.verb == bid_phase.DISCARD:
            yield from self._spares(better.cards[0], worse.cards[0])
            return
        if better.verb == worse.verb == bid_phase.TRUMP:
            (suit, alone), (other, _) = better.argument, worse.argument
            if suit is other and alone:
                yield Message("Going alone scores more if you take every trick.")
            elif suit is other:
                yield Message(
                    "With your partner in, you have help in taking the tricks that you need."
                )
            many, few = (
                len(card_order(each, self.options.bowers).cards[each].intersection(self.hand))
                for each in (suit, other)
            )
            if many > few:
                yield Message(
                    "You would have more trumps in {suit}: {many} to {few}.",
                    suit=suit,
                    many=many,
                    few=few,
                )
        if better == self.values.choose(self.known, self.seat):
            yield self.for_call(better)
        if better.verb == worse.verb == bid_phase.BID and self.options.bidding is Bidding.EACH:
            worth = self.values.expected(self.known, self.seat)
            if abs(better.argument - worth) < abs(worse.argument - worth):
                yield self._worth()

    def _winners(self, good: Card, bad: Card) -> Iterator[Message]:
        if not self.trick:
            if not self._above(good) and self._above(bad):
                yield Message(
                    "Nothing still out in its suit beats {good:the}, unlike {bad:the}.",
                    good=good,
                    bad=bad,
                )
            if self._is_trump(good) and not self._is_trump(bad):
                yield Message("{Good:the} makes anyone who has a trump give one up.", good=good)
        elif self._wins(good) and not self._wins(bad) and not self._partner_wins():
            if self._is_last():
                yield Message(
                    "{Good:the} takes the trick, and {bad:the} cannot.", good=good, bad=bad
                )
            else:
                yield Message(
                    "{Good:the} may take the trick, and {bad:the} cannot.", good=good, bad=bad
                )
        elif self._wins(bad) and not self._wins(good) and self._partner_wins():
            yield Message(
                "Your partner is winning, so {bad:the} can wait for another trick.", bad=bad
            )
        elif self._wins(good) and not self._is_last() and self._above(good) < self._above(bad):
            yield Message(
                "Fewer cards still out in its suit beat {good:the} than {bad:the}.",
                good=good,
                bad=bad,
            )
        yield from self._spares(good, bad)

    def _spares(self, good: Card, bad: Card) -> Iterator[Message]:
        if self._is_trump(bad) and not self._is_trump(good):
            yield Message("That keeps {bad:the}, which is a trump.", bad=bad)
        if self._above(bad) < self._above(good):
            yield Message("That keeps {bad:the}, which fewer cards in its suit can beat.", bad=bad)
        if self.order.trump and not self._is_trump(good) and self._length(good) < self._length(bad):
            yield Message("{Good:the} is from a shorter suit, which is sooner emptied.", good=good)

    def _losers(self, good: Card, bad: Card) -> Iterator[Message]:
        if self.trick and self._wins(bad) and not self._wins(good):
            yield Message("You do not want this trick, and {good:the} cannot take it.", good=good)
        settled = self.trick and (not self._wins(good) or (self._is_last() and self._wins(bad)))
        if settled and self._above(good) < self._above(bad):
            yield Message(
                "Fewer cards in its suit can beat {good:the}, so it is riskier to keep.", good=good
            )
        if not settled and self._above(good) > self._above(bad):
            yield Message(
                "More cards still out in its suit beat {good:the} than {bad:the}.",
                good=good,
                bad=bad,
            )

    # Facts

    def _above(self, card: Card) -> int:
        """How many higher cards of its suit have not been seen."""
        order, known = self.order, self.known
        aside = [known.notes.turned] * play.stays_in_deck(self.options, known)
        suit = order.cards[order.suit[card]].intersection(self.values.pack)
        out = suit.difference(self.hand, self.trick, aside, *known.piles[WON])
        return sum(order.bit[other] > order.bit[card] for other in out)

    def _length(self, card: Card) -> int:
        return len(self.order.cards[self.order.suit[card]].intersection(self.hand))

    def _is_trump(self, card: Card) -> bool:
        return self.order.suit[card] is self.order.trump

    def _wins(self, card: Card) -> bool:
        return self.order.beats(card, self.order.winning(self.trick))

    def _is_last(self) -> bool:
        return len(self.trick) == play.width(self.known) - 1

    def _partner_wins(self) -> bool:
        return (
            self.options.partners and (play.winner(self.options, self.known) - self.seat) % 2 == 0
        )


def _about(tricks: float) -> Message:
    """A number of tricks, to the nearest half."""
    whole, half = divmod(round(2 * max(0.0, tricks)), 2)
    if not whole:
        return Message("less than a trick")
    if half:
        return Message("about {whole}½ tricks", whole=whole)
    return Message("about {count} trick", "about {count} tricks", count=whole)
