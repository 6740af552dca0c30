"""A round of Go Fish as counts of each rank, for quick playouts."""

from collections.abc import Container, Iterator
from random import Random
from typing import Self

from cardtable.cards import RANKS, Rank, Suit
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.go_fish import inference
from cardtable.games.go_fish.notes import BOOKS, Round
from cardtable.games.go_fish.odds import RACE, catch_worth

PLACE: dict[Rank, int] = {rank: place for place, rank in enumerate(RANKS)}
_PLACES = range(len(RANKS))
# A playout is cut short after so many questions, which only part of a pack can come to.
_MOST_QUESTIONS = 200
# Its promise, who is asked, and the place of the rank.
Question = tuple[float, int, int]


class Tally:
    """By seat and then rank: what is `held`, what the table has been `shown` of that, and how many
    of the hand's other cards `maybe` are of it. `left` counts each rank's cards outside the books.
    """

    def __init__(self, known: Round, book: int) -> None:
        clues = inference.clues(known)
        self.book, self.deck_size = book, len(known.deck)
        self.shown = [[inference.at_least(hand, rank) for rank in RANKS] for hand in clues]
        self.maybe = [
            [inference.at_most(hand, rank) - shown[PLACE[rank]] for rank in RANKS]
            for hand, shown in zip(clues, self.shown, strict=True)
        ]
        self.sizes = list(map(len, known.hands))
        self.books = [len(pile) // book for pile in known.piles[BOOKS]]
        self.left = [len(Suit)] * len(RANKS)
        for pile in known.piles[BOOKS]:
            for card in pile:
                self.left[PLACE[card.rank]] -= 1
        self._take_cards(known)

    def dealt(self, guess: Round) -> Self:
        """A copy that has the cards of this guess."""
        twin = object.__new__(type(self))
        twin.book, twin.deck_size = self.book, self.deck_size
        twin.shown, twin.maybe = [row[:] for row in self.shown], [row[:] for row in self.maybe]
        twin.sizes, twin.books, twin.left = self.sizes[:], self.books[:], self.left[:]
        twin._take_cards(guess)
        return twin

    def _take_cards(self, state: Round) -> None:
        self.deck = [PLACE[card.rank] for card in state.deck if card is not UNSEEN]
        self.held = [[0] * len(RANKS) for _ in state.hands]
        for held, hand in zip(self.held, state.hands, strict=True):
            for card in hand:
                if card is not UNSEEN:
                    held[PLACE[card.rank]] += 1

    def _questions(self, seat: int) -> Iterator[Question]:
        """Each question, with a rough and quick `odds.ranked`. It reads only the seat's hand."""
        shown, maybe, deck = self.shown, self.maybe, self.deck_size
        worth = catch_worth(deck, len(shown))
        others = [
            (o, size - sum(shown[o])) for o, size in enumerate(self.sizes) if size and o != seat
        ]
        for rank, held in enumerate(self.held[seat]):
            if not held:
                continue
            loose, places, rooms = self.left[rank] - held, deck, []
            for other, unknown in others:
                room = maybe[other][rank]
                rooms.append((other, room := room if room < unknown else unknown))
                loose, places = loose - shown[other][rank], places + room
            for other, room in rooms:
                share, sure = room / places if room else 0.0, shown[other][rank]
                lucky = 1 - (1 - share) ** loose if loose > 0 else 0.0
                catch, needed = 1.0 if sure else lucky, self.book - held - sure
                if needed <= 1:
                    book = lucky if needed == 1 else 1.0
                else:
                    book = share**needed if needed == loose else 0.0
                promise = book + RACE if sure and shown[seat][rank] else book
                yield promise + worth * catch, other, rank

    def play_out(
        self, seat: int, asked: int, rank: int, careless: Container[int], seed: int
    ) -> list[int]:
        """Each seat's books, after this question. The `careless` then ask at random."""
        sizes, players = self.sizes, len(self.sizes)
        chance = Random(seed) if careless else None
        for _ in range(_MOST_QUESTIONS):
            if not self._ask(seat, asked, rank):
                seat = (seat + 1) % players
            while self.deck and 0 in sizes:
                empty = next(
                    s % players for s in range(seat, seat + players) if not sizes[s % players]
                )
                self._draw(empty)
                self.maybe[empty] = [1] * len(RANKS)
            if players - sizes.count(0) < 2:
                break
            while not sizes[seat]:
                seat = (seat + 1) % players
            if chance and seat in careless:
                asked = chance.choice([o for o in range(players) if sizes[o] and o != seat])
                rank = chance.choice([each for each in _PLACES if self.held[seat][each]])
            else:
                _, asked, rank = max(self._questions(seat))
        return self.books

    def _ask(self, seat: int, asked: int, rank: int) -> bool:
        """Whether the seat keeps the turn."""
        held, shown, given = self.held[seat], self.shown[seat], self.held[asked][rank]
        shown[rank] = (shown[rank] or 1) + given
        self.held[asked][rank] = self.shown[asked][rank] = self.maybe[asked][rank] = 0
        held[rank] += given
        self.sizes[seat] += given
        self.sizes[asked] -= given
        if not (given or self.deck):
            return False
        got = rank if given else self._draw(seat)
        if got == rank:
            shown[rank] += not given
        elif held[got] < self.book:
            self.maybe[seat] = maybe = [count + 1 for count in self.maybe[seat]]
            maybe[rank] -= 1
        if held[got] >= self.book:
            held[got] -= self.book
            self.sizes[seat] -= self.book
            self.left[got] -= self.book
            self.books[seat] += 1
            shown[got], self.maybe[seat][got] = held[got], 0
        return got == rank

    def _draw(self, seat: int) -> int:
        rank = self.deck.pop()
        self.deck_size -= 1
        self.held[seat][rank] += 1
        self.sizes[seat] += 1
        return rank
