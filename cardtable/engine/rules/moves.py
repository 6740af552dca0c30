"""What a seat can do: how it is written, and how it is done with the cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb
from typing import Any, Self

from msgspec import Struct

from cardtable.cards import Card, Suit, by_suit
from cardtable.engine.rules.zones import At
from cardtable.text import Words

# The seconds between moves while the table plays out a round whose result is certain.
FINISH_PAUSE = 0.12
# One to four cards can be chosen from 40 in 100,000 ways, which take too long to list.
MOST_WAYS = 100


class Answer(Struct, frozen=True):
    """One reply to a question. A suit or a seat lets the screen picture it, and name a seat.

    held: how many of its suit the hand would have left.
    hint: on the answer that the rules of thumb prefer, why they do.
    """

    key: str
    label: Words = ""
    suit: Suit | None = None
    seat: int | None = None
    # It is pictured as the back of a card.
    back: bool = False
    held: int | None = None
    hint: Words = ""


class Question(Struct, frozen=True):
    """Nothing has changed yet: send the same request again, with one more answer."""

    text: Words
    answers: tuple[Answer, ...]
    detail: Words = ""


class Move(str):
    """A move is its own notation, and equal to any other that is written the same.

    verb, argument: for the game's own use.
    cards, source, target: the gesture that makes it. No cards means the source's unseen top.
    takes: how many of `cards` the gesture handles, where any of them will do.
    answer: what tells it from other moves made by the same gesture.
    label: gives it a button.
    idle: it is allowed but gets nowhere, so its cards are not highlighted.
    pause: for a move that makes itself, the seconds that the table waits before it.
    paired: its card leaves with the target's top card, so either may be put on the other.
    ordered: its cards are played in the order given, so another order is another move.
    raced: other seats may try for its `target` at the same time, and the quickest has it. One that
        is also `idle` is a wrong slap, which races nobody.
    """

    def __new__(cls, notation: str, *_: Any, **__: Any) -> Self:
        return super().__new__(cls, notation)

    def __init__(
        self,
        notation: str,
        verb: str = "",
        cards: tuple[Card, ...] = (),
        source: At | None = None,
        target: At | None = None,
        *,
        argument: Any = None,
        takes: int | None = None,
        answer: Answer | None = None,
        label: Words = "",
        idle: bool = False,
        pause: float = 0.0,
        paired: bool = False,
        ordered: bool = False,
        raced: bool = False,
    ) -> None:
        self.verb, self.argument = verb or notation, argument
        self.cards, self.source, self.target = cards, source, target
        self.takes = len(cards) if takes is None else takes
        self.answer, self.label, self.idle, self.pause = answer, label, idle, pause
        self.paired, self.ordered, self.raced = paired, ordered, raced


class Choose(Move):
    """Any `takes` of these cards, as one move: `Choose("pass", cards=hand, takes=3)`.

    Given the `fewest`, it is any number from that up to `takes`.
    """

    def __init__(self, *move: Any, fewest: int | None = None, **details: Any) -> None:
        super().__init__(*move, **details)
        self.sizes = range(self.takes if fewest is None else fewest, self.takes + 1)

    def ways(self) -> Iterator[tuple[Card, ...]]:
        """Every way to choose or, in a range that has too many, each run of neighbouring cards."""
        cards, sizes = self.cards, self.sizes
        if len(sizes) > 1 and sum(comb(len(cards), size) for size in sizes) > MOST_WAYS:
            return (cards[n : n + size] for size in sizes for n in range(len(cards) - size + 1))
        return (chosen for size in sizes for chosen in combinations(cards, size))

    def of(self, cards: Iterable[Card]) -> Move:
        chosen = tuple(sorted(cards, key=by_suit))
        return Move(" ".join((self.verb, *chosen)), self.verb, chosen, self.source, self.target)

    def allows(self, move: Move) -> bool:
        return (
            move.verb == self.verb
            and len(move.cards) in self.sizes
            and all(move.cards.count(card) <= self.cards.count(card) for card in move.cards)
        )


class Amount(Move):
    """Any number of chips in a range, as one move: `Amount("raise", least=20, most=1000)`.

    step: amounts go up from the least by so many. The most is always allowed.
    usual: the sensible amounts, each with a few words. Those outside the range are dropped.
    label: names the act without its amount, as "Raise to" does.
    """

    def __init__(
        self,
        notation: str,
        *,
        least: int = 1,
        most: int = 1,
        step: int = 1,
        usual: Iterable[tuple[int, Words]] = (),
        label: Words = "",
    ) -> None:
        super().__init__(notation, label=label)
        self.least, self.most, self.step = least, most, step
        self.usual = tuple(each for each in usual if self.covers(each[0]))

    def of(self, chips: int) -> Move:
        return staking(self.verb, chips)

    def covers(self, chips: int) -> bool:
        in_range = self.least <= chips <= self.most
        return in_range and (chips == self.most or not (chips - self.least) % self.step)

    def nearest(self, chips: int) -> int:
        """The highest amount allowed that is not above this one, or else the least."""
        if chips >= self.most:
            return self.most
        return max(self.least, chips - (chips - self.least) % self.step)

    def allows(self, move: Move) -> bool:
        return move.verb == self.verb and type(move.argument) is int and self.covers(move.argument)


def staking(verb: str, chips: int) -> Move:
    """One move of an `Amount`, legal or not, such as `raise 60`."""
    return Move(f"{verb} {chips}", verb, argument=chips)


def spelt_out(moves: Iterable[Move]) -> Iterator[Move]:
    """The moves, with every way of making each choice, and the least and most of each amount."""
    for move in moves:
        if isinstance(move, Choose):
            yield from dict.fromkeys(map(move.of, move.ways()))
        elif isinstance(move, Amount):
            yield from map(move.of, sorted({move.least, move.most}))
        else:
            yield move


def among(move: Move, moves: Iterable[Move]) -> bool:
    return any(
        each.allows(move) if isinstance(each, (Choose, Amount)) else each == move for each in moves
    )


class CardGesture(Struct, frozen=True):
    """Cards taken from a pile and put on another, or on the bare `felt`, or only tapped.

    A card that its handler cannot see is `UNSEEN`. A hand's come in the order in which they were
    chosen, unless they were `gathered` and carried all together.
    """

    source: At
    cards: tuple[Card, ...]
    target: At | None = None
    felt: bool = False
    gathered: bool = False
