"""In Hearts, when the match score is a reason not to give points to whoever is taking the trick."""

from cardtable.cards import Card
from cardtable.games.tricks.notes import TRICK, WON, Round
from cardtable.games.tricks.options import QUEEN
from cardtable.games.tricks.rules import TricksRules, play

# With so many other spades the queen can wait, and with so many cards there is time for it.
_GUARDS, _CARDS_LEFT = 3, 6


class Standings:
    """Each seat's total, with the points that it has taken in this round."""

    def __init__(self, rules: TricksRules, known: Round, seat: int) -> None:
        self.options, self.goal, self.known, self.seat = rules.options, rules.goal, known, seat
        taken = map(self.options.points_in, known.piles[WON])
        self.totals = [total + points for total, points in zip(known.totals, taken, strict=True)]
        self.trick = known.piles[TRICK][0]

    @property
    def leader(self) -> int | None:
        """The other seat that is winning the match, clear of the rest."""
        best, second = sorted(self.totals)[:2]
        leader = self.totals.index(best)
        return leader if best < second and leader != self.seat else None

    def given_to(self, card: Card) -> int | None:
        """The other seat that a penalty card would go to, as the trick stands."""
        if card not in self.options.penalties or play.winning_card([*self.trick, card]) == card:
            return None
        return play.winner(self.options, self.known)

    def loses_the_match(self, card: Card) -> bool:
        """Whether the card takes another seat to the target, while this one is behind."""
        if (taker := self.given_to(card)) is None or self.goal.counts_rounds:
            return False
        before = self.totals[taker] + self.options.points_in(self.trick)
        ends = before < self.options.target <= before + self.options.points[card]
        totals = [total for seat, total in enumerate(self.totals) if seat != taker]
        return ends and min(totals) < self.totals[self.seat] and max(totals) < self.options.target

    def wastes_the_queen(self, card: Card) -> bool:
        """Whether she can wait for the leader, late in a match, and would go to a straggler."""
        hand, points = self.known.hands[self.seat], self.options.queen_points
        taker, leader, ours = self.given_to(card), self.leader, self.totals[self.seat]
        if card is not QUEEN or taker is None or leader is None or self.goal.counts_rounds:
            return False
        guards = sum(each.suit is QUEEN.suit and each.rank.order < card.rank.order for each in hand)
        safe = guards >= _GUARDS and len(hand) >= _CARDS_LEFT
        late = 2 * max(self.totals) >= self.options.target
        return safe and late and self.totals[leader] + points <= ours <= self.totals[taker] - points

    def sensible(self, cards: list[Card]) -> list[Card]:
        """The cards that do neither, if one of them leaves the trick to somebody else."""
        kept = [c for c in cards if not (self.loses_the_match(c) or self.wastes_the_queen(c))]
        return kept if any(play.winning_card([*self.trick, c]) != c for c in kept) else cards
