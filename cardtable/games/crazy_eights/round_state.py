"""The facts of a round, and the moves that they allow."""

from dataclasses import dataclass, field

from cardtable.cards import Card, Suit
from cardtable.games.crazy_eights import scoring
from cardtable.games.crazy_eights.history import Entry
from cardtable.games.crazy_eights.moves import DRAW, PASS, Move, playing
from cardtable.games.crazy_eights.options import MAX_RESHUFFLES, EmptyDeck, Penalty, Rules, WildMode


@dataclass(frozen=True, slots=True)
class RoundState:
    """All of a `Round` that can be asked without making a move."""

    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    discards: tuple[Card, ...]
    deck: tuple[Card, ...]
    suit: Suit
    seed: int = field(repr=False)
    turn: int = 0
    direction: int = 1
    owed: int = 0
    drawn: int = 0
    passes: int = 0
    reshuffles: int = 0
    history: tuple[Entry, ...] = field(default=(), repr=False)

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> tuple[Card, ...]:
        """The hand of the seat to move."""
        return self.hands[self.turn]

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def blocked(self) -> bool:
        return self.passes == self.players

    @property
    def over(self) -> bool:
        return self.blocked or not all(self.hands)

    @property
    def weights(self) -> tuple[int, ...]:
        return tuple(scoring.weigh(hand, self.rules) for hand in self.hands)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lightest hand; none until the round is over."""
        return scoring.seats_with(min(self.weights), self.weights) if self.over else ()

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat adds to its total; empty until the round is over."""
        return scoring.points_for(self.weights, self.rules) if self.over else ()

    @property
    def can_reshuffle(self) -> bool:
        return (
            not self.deck
            and len(self.discards) > 1
            and self.rules.empty_deck is EmptyDeck.RESHUFFLE
            and self.reshuffles < MAX_RESHUFFLES
        )

    @property
    def has_draws_left(self) -> bool:
        limit = self.rules.draws_per_turn
        return limit is None or self.drawn < limit

    def matches(self, card: Card) -> bool:
        return card.suit is self.suit or card.rank is self.top.rank

    def playable(self, card: Card) -> bool:
        if self.owed:
            return self.rules.penalty is Penalty.STACK and card.rank is self.rules.penalty_rank
        return card.rank is self.rules.wild or self.matches(card)

    def names_suit(self, card: Card) -> bool:
        """Whether the seat to move must name a suit with this card."""
        if card.rank is not self.rules.wild or len(self.hand) == 1:
            return False
        if self.rules.wild_mode is WildMode.NAME_IF_MATCHING:
            return self.matches(card)
        return self.rules.wild_mode is WildMode.NAME_SUIT

    def legal_moves(self) -> tuple[Move, ...]:
        """Each move open to the seat to move, once: cards in hand order, then draw or pass."""
        if self.over:
            return ()
        plays = tuple(
            playing(card, suit)
            for card in dict.fromkeys(filter(self.playable, self.hand))
            for suit in (Suit if self.names_suit(card) else (None,))
        )
        if self.owed:
            return (*plays, DRAW)
        if plays and self.rules.must_play:
            return (*plays, PASS) if self.drawn and self.rules.may_keep_drawn else plays
        can_draw = self.has_draws_left and (self.deck or self.can_reshuffle)
        return (*plays, DRAW if can_draw else PASS)
