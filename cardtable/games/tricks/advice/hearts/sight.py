"""What one seat can see and count in Hearts, for putting reasons into words."""

from collections.abc import Sequence

from cardtable.cards import Card, Suit
from cardtable.engine.presentation import Names
from cardtable.games.tricks.advice.hearts.suits import ORDER
from cardtable.games.tricks.advice.hearts.tactics import HeartsTactics
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import QUEEN
from cardtable.games.tricks.options.choices import Moon
from cardtable.games.tricks.rules import TricksRules, play
from cardtable.games.tricks.rules.play import height
from cardtable.text import Message


class HeartsSight:
    def __init__(
        self, rules: TricksRules, tactics: HeartsTactics, known: Round, seat: int, names: Names
    ) -> None:
        self.rules, self.options, self.tactics = rules, rules.options, tactics
        self.known, self.seat, self.names = known, seat, names
        self.hand, self.trick = known.hands[seat], known.piles[TRICK][0]
        self.out = set(rules.pack.cards).difference(self.hand, self.trick, *known.piles[WON])

    def above(self, card: Card) -> int:
        return sum(out.suit is card.suit and height(out) > height(card) for out in self.out)

    def below(self, card: Card) -> int:
        return sum(out.suit is card.suit and height(out) < height(card) for out in self.out)

    def out_of(self, suit: Suit) -> int:
        return sum(card.suit is suit for card in self.out)

    def left(self, suit: Suit, without: Sequence[Card] = ()) -> int:
        return sum(card.suit is suit and card not in without for card in self.hand)

    def trick_points(self) -> int:
        return self.options.points_in(self.trick)

    def catches_queen(self, card: Card) -> bool:
        higher = card.suit is Suit.SPADES and height(card) > height(QUEEN)
        return higher and bool(self.options.queen_points)

    def sole_scorer(self, share: float = 1 / 3) -> int | None:
        """Who could still shoot the moon, once they have this share of the points."""
        options = self.options
        taken = [options.points_in(options.penalties & {*won}) for won in self.known.piles[WON]]
        alone = 0 < sum(taken) == max(taken) >= share * options.all_points
        return taken.index(max(taken)) if alone and options.moon is not Moon.OFF else None

    def shoots(self, hand: Sequence[Card]) -> bool:
        """Whether Normal would try for the moon with this hand, if nobody else had points."""
        points = self.tactics.points(ORDER.mask(self.known.piles[WON][self.seat]))
        strong = self.tactics.shoots(ORDER.mask(hand), ORDER.mask(self.out), points)
        return strong and self.options.moon is not Moon.OFF

    def ends_the_match(self, card: Card) -> Message:
        return Message(
            "{Who:is} close to {target}: {card:the} could end the match while you are behind.",
            who=self.names[play.winner(self.options, self.known)],
            target=self.options.target,
            card=card,
        )
