"""What is on the table besides cards. None of it is secret."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cardtable.text import Message, Words, looked_up
from cardtable.text.own_words import Translations


class _OnTheFelt(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """Its `id` comes from the same count as the piles', and it is placed as they are.

    Words on it that a user wrote have their `own` translations, or none. Ours have None.
    """

    id: int
    x: float
    y: float


class Pot(_OnTheFelt, frozen=True):
    """A `side` pot, or the chips that a player `left` behind, goes when it is emptied.

    label: the name that somebody gave it. With none, its `title` comes from its role.
    capped: a seat is all in for it, so further bets go to a side pot.
    number, left_by: what tells it from other unnamed pots with the same role.
    """

    label: str = ""
    chips: int = 0
    role: Literal["pot", "side", "left", "bank"] = "pot"
    capped: bool = False
    number: int = 1
    left_by: str = ""
    own: Translations | None = None

    @property
    def bank(self) -> bool:
        """A bank pays and takes bets one at a time, and none is ever swept into it."""
        return self.role == "bank"

    @property
    def title(self) -> Words:
        if self.label:
            return looked_up(self.label, self.own) if self.own else self.label
        match self.role, self.number:
            case "bank", _:
                return Message("Bank")
            case "left", _:
                return Message("{Who:possessive} chips", who=self.left_by)
            case "side", 1:
                return Message("Side pot")
            case "side", number:
                return Message("Side pot {number}", number=number)
        return Message("Pot") if self.number == 1 else Message("Pot {number}", number=self.number)

    def named(self, typed: str) -> Pot:
        """The pot under a name from a rulebook or the keyboard, where "Bank" makes it a bank.

        A default name is not kept as a label, so that it can be translated.
        """
        if not typed:
            return replace(self, label="")
        if typed.casefold() == "bank":
            return replace(self, label="", role="bank")
        count = typed.rpartition(" ")[2]
        number = int(count) if count.isdecimal() and len(count) < 3 else 1
        unnamed = replace(self, label="", role="pot" if self.bank else self.role, number=number)
        return unnamed if str(unnamed.title) == typed else replace(unnamed, label=typed, number=1)


class Die(_OnTheFelt, frozen=True):
    sides: int = 6
    value: int = 1
    rolls: int = 0


class Counter(_OnTheFelt, frozen=True):
    label: str = ""
    value: int = 0
    own: Translations | None = None

    @property
    def title(self) -> Words:
        return looked_up(self.label, self.own)


class Note(_OnTheFelt, frozen=True):
    text: str = ""
    own: Translations | None = None

    @property
    def words(self) -> Words:
        return looked_up(self.text, self.own)


Piece = Pot | Die | Counter | Note


def written_on(piece: Piece) -> str:
    return "" if isinstance(piece, Die) else piece.text if isinstance(piece, Note) else piece.label


class Stack(Struct, frozen=True):
    """A seat's chips: those it has, those it has `bet` in this round, and all that it `bought`.

    It is `spent` if its last chip has been collected since the deal.
    """

    seat: int
    chips: int = 0
    bet: int = 0
    bought: int = 0
    spent: bool = False


class Turn(Struct, frozen=True):
    """It is this `seat`'s, having been passed by the seat it comes `after`, or by nobody.

    Its `number` counts up, so that a turn that was undone can be told from one that was passed.
    """

    seat: int
    after: int | None
    number: int


class Pieces(Struct, frozen=True):
    """`button` is the seat that has the dealer's button, if the table uses one.

    At each deal every seat puts in the `ante`, and those after the button bet the `blinds`.
    `big_blind` is the seat that posted the last of them, until the button is moved by hand.
    `shut_out` pairs a pot with each seat that was all in before bets went into it.
    `turn` is the last that was passed, in a game that `table/turns.py` follows.
    """

    felt: tuple[Piece, ...] = ()
    stacks: tuple[Stack, ...] = ()
    button: int | None = None
    blinds: tuple[int, ...] = ()
    ante: int = 0
    big_blind: int | None = None
    shut_out: tuple[tuple[int, int], ...] = ()
    turn: Turn | None = None

    @property
    def pots(self) -> list[Pot]:
        return [piece for piece in self.felt if isinstance(piece, Pot)]

    @property
    def bank(self) -> Pot | None:
        return next((pot for pot in self.pots if pot.bank), None)

    @property
    def total(self) -> int:
        """Every chip on the table."""
        return sum(s.chips + s.bet for s in self.stacks) + sum(pot.chips for pot in self.pots)

    @property
    def at_stake(self) -> int:
        """What the pots would hold with the bets collected. Nothing, if there is only a bank."""
        pots = [pot.chips for pot in self.pots if pot.role in ("pot", "side")]
        return sum(pots) + sum(stack.bet for stack in self.stacks) if pots else 0

    def another_pot(self) -> Pot:
        """An unnamed pot with the lowest number that is free."""
        taken = {pot.number for pot in self.pots if pot.role == "pot" and not pot.label}
        return Pot(-1, 0, 0, number=min(set(range(1, len(taken) + 2)) - taken))

    def is_all_in(self, seat: int) -> bool:
        stack = self.stack(seat)
        waiting = stack.spent and any(pot.capped for pot in self.pots)
        return not stack.chips and bool(stack.bet or waiting)

    def may_win(self, seat: int, pot: Pot) -> bool:
        """A seat that is all in has no part in a side pot that is still open to bets."""
        if pot.role == "side" and not pot.capped and self.stack(seat).spent:
            return False
        return (pot.id, seat) not in self.shut_out

    @property
    def played_for(self) -> bool:
        """Whether it takes chips to play. One seat's chips, with no bank, are only counters."""
        return bool(self.stacks and (self.stacks[1:] or self.bank or self.blinds or self.ante))

    def is_broke(self, seat: int) -> bool:
        """Whether a seat has nothing to play with, and nothing at stake."""
        return self.played_for and not (self.stack(seat).chips or self.is_all_in(seat))

    @property
    def fewest_players(self) -> int:
        """One seat can play against a bank, but a pot takes two."""
        return 1 if self.bank else 2

    @property
    def bets_before_the_deal(self) -> bool:
        """Against a bank with no pot, a bet stays out through the next deal and is for that one."""
        return self.bank is not None and all(pot.bank or pot.role == "left" for pot in self.pots)

    def from_the_button(self, seats: Sequence[int]) -> list[int]:
        """Clockwise from its left or, with no button, from the first seat."""
        first = seats.index(self.button) + 1 if self.button in seats else 0
        return [*seats[first:], *seats[:first]]

    def find(self, piece_id: int) -> Piece | None:
        return next((piece for piece in self.felt if piece.id == piece_id), None)

    def stack(self, seat: int) -> Stack:
        """A seat that has not bought in has an empty one."""
        return next((stack for stack in self.stacks if stack.seat == seat), Stack(seat))

    def to_call(self, seat: int) -> int:
        """What it takes to match the highest bet, or all that the seat has if that is less."""
        own = self.stack(seat)
        return min(own.chips, max((stack.bet for stack in self.stacks), default=0) - own.bet)

    def with_button_moved(self, seats: Sequence[int]) -> Pieces:
        if self.button not in seats:
            return self
        return replace(self, button=seats[(seats.index(self.button) + 1) % len(seats)])


NO_PIECES = Pieces()
