"""What one seat may know of a round."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from cardtable.cards import Card, Pack, Suit
from cardtable.games.crazy_eights.history import Entry
from cardtable.games.crazy_eights.moves import Move
from cardtable.games.crazy_eights.options import Rules
from cardtable.games.crazy_eights.round_state import RoundState


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's own hand and the public facts. `legal_moves` is empty unless it is to move."""

    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    legal_moves: tuple[Move, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discards: tuple[Card, ...]
    suit: Suit
    turn: int
    direction: int
    owed: int
    drawn: int
    passes: int
    reshuffles: int
    history: tuple[Entry, ...]

    @classmethod
    def of(cls, round: RoundState, seat: int) -> SeatView:
        if not 0 <= seat < round.players:
            raise ValueError(f"seat is 0 to {round.players - 1}, not {seat}.")
        return cls(
            rules=round.rules,
            seat=seat,
            hand=round.hands[seat],
            legal_moves=round.legal_moves() if seat == round.turn else (),
            hand_sizes=tuple(map(len, round.hands)),
            deck_size=len(round.deck),
            discards=round.discards,
            suit=round.suit,
            turn=round.turn,
            direction=round.direction,
            owed=round.owed,
            drawn=round.drawn,
            passes=round.passes,
            reshuffles=round.reshuffles,
            history=round.history,
        )

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def top(self) -> Card:
        return self.discards[-1]

    def unseen(self) -> tuple[Card, ...]:
        """The rest of the pack: what the deck and the other hands may hold."""
        seen = Counter(self.hand + self.discards)
        deck = Pack(lowest=self.rules.lowest_rank).cards
        in_play = sum(self.hand_sizes) + self.deck_size + len(self.discards)
        # A round laid out by hand may hold a second deck that a deal would not have used.
        second_deck_shows = in_play > len(deck) or max(seen.values()) > 1
        decks = 2 if second_deck_shows else self.rules.decks_for(self.players)
        return tuple((Counter(deck * decks) - seen).elements())
