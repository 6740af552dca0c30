"""One round, from the deal until someone goes out or nobody can move."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from cardtable.cards import Card, Suit, parse_cards
from cardtable.games.crazy_eights import refusals
from cardtable.games.crazy_eights.history import Entry, Kind
from cardtable.games.crazy_eights.moves import PASS, Move
from cardtable.games.crazy_eights.options import (
    DEFAULT_RULES,
    PENALTY_CARDS,
    Draw,
    Penalty,
    Rules,
)
from cardtable.games.crazy_eights.refusals import IllegalMove, Refusal
from cardtable.games.crazy_eights.round_state import RoundState
from cardtable.games.crazy_eights.validation import check_round
from cardtable.games.crazy_eights.view import SeatView

SEED_BITS = 256


@dataclass(frozen=True, slots=True)
class Round(RoundState):
    """A round as it stands. Make one with `deal` or `arrange`. Piles run from bottom to top."""

    @classmethod
    def deal(
        cls, players: int, rules: Rules | None = None, seed: int | None = None, lead: int = 0
    ) -> Round:
        """Shuffle, deal and turn up a starter. Without a `seed` the shuffle is secret."""
        rules = rules or DEFAULT_RULES
        seed = secrets.randbits(SEED_BITS) if seed is None else seed
        deck = list(shuffled(rules.pack_for(players).cards, seed, reshuffles=0))
        hands = [[deck.pop() for _ in range(rules.hand_size_for(players))] for _ in range(players)]
        while deck[-1].rank is rules.wild:
            deck.insert(0, deck.pop())
        return cls.arrange(hands, deck[-1:], deck[:-1], rules, turn=lead, seed=seed)

    @classmethod
    def arrange(
        cls,
        hands: Iterable[str | Iterable[str]],
        discards: str | Iterable[str],
        deck: str | Iterable[str] = (),
        rules: Rules | None = None,
        *,
        turn: int = 0,
        direction: int = 1,
        suit: str | None = None,
        owed: int = 0,
        seed: int | None = None,
        drawn: int = 0,
        passes: int = 0,
        reshuffles: int = 0,
        history: Iterable[Entry] = (),
    ) -> Round:
        """Lay out any part of a pack as a round; `ValueError` if it makes no sense."""
        if isinstance(hands, str):
            raise ValueError('Give one hand for each seat, as in ["KH 4D", "9H 2D"].')
        pile = parse_cards(discards)
        if not pile:
            raise ValueError("The discards need a card to play on.")
        arranged = cls(
            rules=rules or DEFAULT_RULES,
            hands=tuple(map(parse_cards, hands)),
            discards=pile,
            deck=parse_cards(deck),
            suit=pile[-1].suit if suit is None else Suit.parse(suit),
            seed=secrets.randbits(SEED_BITS) if seed is None else seed,
            turn=turn,
            direction=direction,
            owed=owed,
            drawn=drawn,
            passes=passes,
            reshuffles=reshuffles,
            history=tuple(history),
        )
        check_round(arranged)
        return arranged

    def refusal(self, move: str, seat: int | None = None) -> Refusal | None:
        """Why `seat`, by default the seat to move, may not make this move; `None` if it may."""
        return refusals.of_move(self, move, self.turn if seat is None else seat)

    def play(self, move: str) -> Round:
        """The round after the move; `IllegalMove` if it is refused."""
        if refusal := self.refusal(move):
            raise IllegalMove(refusal)
        move = Move.parse(move)
        if move.card:
            return self._discard(move.card, move.suit)
        if move == PASS:
            return self._pass()
        return self._pay() if self.owed else self._draw()

    def reshuffle(self) -> Round:
        """Make a new deck from all the discards but the top one, which costs no turn."""
        if refusal := refusals.of_reshuffle(self):
            raise IllegalMove(refusal)
        count = self.reshuffles + 1
        deck = shuffled(self.discards[:-1], self.seed, count)
        remade = replace(self, deck=deck, discards=(self.top,), reshuffles=count)
        return remade._note(Entry(self.turn, Kind.RESHUFFLED, count=len(deck)))

    def view(self, seat: int) -> SeatView:
        """All that `seat` may know."""
        return SeatView.of(self, seat)

    def _discard(self, card: Card, named: Suit | None) -> Round:
        place = self.hand.index(card)
        hand = self.hand[:place] + self.hand[place + 1 :]
        owed = self.owed + PENALTY_CARDS if hand and card.rank is self.rules.penalising else 0
        after = replace(
            self,
            hands=self._hands_with(hand),
            discards=(*self.discards, card),
            suit=named or card.suit,
            owed=owed,
            drawn=0,
            passes=0,
        )._note(Entry(self.turn, Kind.PLAYED, card, named, owed))
        if not hand:
            return after
        if card.rank is self.rules.reverse:
            after = replace(after, direction=-self.direction)._note(Entry(self.turn, Kind.REVERSED))
        after = after._end_turn()
        if card.rank is self.rules.skip:
            after = after._note(Entry(after.turn, Kind.SKIPPED))._end_turn()
        return after

    def _draw(self) -> Round:
        entry = Entry(self.turn, Kind.DREW, count=1, top=self.top, in_force=self.suit)
        after = replace(self._take_card(), drawn=self.drawn + 1)._note(entry)
        return after._end_turn() if self.rules.draw is Draw.ONE else after

    def _pay(self) -> Round:
        after, taken = self, 0
        while taken < self.owed and (after.deck or after.can_reshuffle):
            after, taken = after._take_card(), taken + 1
        after = replace(after, owed=0)._note(Entry(self.turn, Kind.PAID, count=taken))
        return after if self.rules.penalty is Penalty.DRAW else after._end_turn()

    def _pass(self) -> Round:
        entry = Entry(self.turn, Kind.PASSED, top=self.top, in_force=self.suit)
        return replace(self, passes=0 if self.drawn else self.passes + 1)._note(entry)._end_turn()

    def _take_card(self) -> Round:
        stocked = self if self.deck else self.reshuffle()
        hands = self._hands_with((*self.hand, stocked.deck[-1]))
        return replace(stocked, hands=hands, deck=stocked.deck[:-1], passes=0)

    def _end_turn(self) -> Round:
        return replace(self, turn=(self.turn + self.direction) % self.players, drawn=0)

    def _note(self, entry: Entry) -> Round:
        return replace(self, history=(*self.history, entry))

    def _hands_with(self, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
        return (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])


def shuffled(cards: Sequence[Card], seed: int, reshuffles: int) -> tuple[Card, ...]:
    """The order depends only on the arguments, so taking back a draw cannot buy another card."""
    order = list(cards)
    Random(f"{seed:x}/{reshuffles}").shuffle(order)
    return tuple(order)
