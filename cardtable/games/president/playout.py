"""The rest of a round of President. It counts ranks instead of moving cards, which is quicker."""

from collections.abc import Container
from functools import cache
from typing import Self

from cardtable.games.president.notes import HEIGHT, TO_BEAT, Round, challengers
from cardtable.games.president.tactics import follow, follow_eagerly, lead, must_be_stopped

# With two players left, each knows the other's hand. So many cards between them can be solved.
SOLVABLE = 16
Hand = tuple[int, ...]


class Playout:
    """Each seat follows the rules of thumb and sees only its hand, but the `eager` are beginners.

    The `leader` played `size` cards of height `top`. Those `waiting` may yet beat them, in turn.
    """

    def __init__(self, hands: list[list[int]], live: list[int], sit_out: bool) -> None:
        self.hands, self.live, self.sit_out = hands, live, sit_out
        self.sizes = list(map(sum, hands))
        self.holders = [seat for seat, size in enumerate(self.sizes) if size]
        self.leader = self.top = self.size = 0
        self.waiting: list[int] = []
        self.out: list[int] = []

    @classmethod
    def of(cls, known: Round, seat: int, hands: list[list[int]], sit_out: bool) -> Self:
        """The round with these hands, and this seat to move."""
        playout = cls(hands, list(map(sum, zip(*hands, strict=True))), sit_out)
        playout.leader, playout.out = seat, list(known.notes.out)
        if top := known.pile(TO_BEAT):
            playout.top, playout.size = HEIGHT[top[0].rank], len(top)
            playout.leader, playout.waiting = known.notes.leader, challengers(known)
        return playout

    def play(self, seat: int, height: int, size: int) -> None:
        if not size:
            del self.waiting[0]
            return
        holders, place = self.holders, self.holders.index(seat)
        others = holders[place + 1 :] + holders[:place]
        if self.sit_out and self.size:
            others = [other for other in others if other in self.waiting or other == self.leader]
        self.hands[seat][height] -= size
        self.live[height] -= size
        self.sizes[seat] -= size
        self.leader, self.top, self.size, self.waiting = seat, height, size, others
        if not self.sizes[seat]:
            self.out.append(holders.pop(place))

    def finish(self, eager: Container[int], front_runner: int | None) -> list[int]:
        """The seats in the order in which they go out, but for the last."""
        hands, live, sizes, holders = self.hands, self.live, self.sizes, self.holders
        while len(holders) > 1:
            seat, top, size = self._next(), self.top, self.size
            fewest = min([sizes[other] for other in holders if other != seat])
            if not size:
                height, size, _ = lead(hands[seat], live, fewest)
            elif seat in eager:
                height, size = follow_eagerly(hands[seat], top, size)
            else:
                stop = must_be_stopped(self.leader, sizes, front_runner)
                height, size, _ = follow(hands[seat], live, fewest, top, size, stop)
            self.play(seat, height, size)
        return self.out

    def solved(self) -> list[int]:
        """As `finish`, when the last two play perfectly."""
        if len(self.holders) < 2:
            return self.out
        seat = self._next()
        (other,) = set(self.holders) - {seat}
        hands = tuple(self.hands[seat]), tuple(self.hands[other])
        return [*self.out, seat if _wins(*hands, self.top, self.size) else other]

    def _next(self) -> int:
        """Who is to move. If nobody is waiting, the pile is cleared."""
        if self.waiting:
            return self.waiting[0]
        self.top = self.size = 0
        return next((each for each in self.holders if each >= self.leader), self.holders[0])


def _wins(mine: Hand, theirs: Hand, top: int, size: int) -> bool:
    """Whether the seat to move goes out first. With a `size` of 0, it leads."""

    @cache
    def wins(mine: Hand, theirs: Hand, top: int, size: int) -> bool:
        for height in range(top + 1 if size else 0, len(mine)):
            held = mine[height]
            for played in (size,)[: held >= size] if size else range(held, 0, -1):
                rest = (*mine[:height], held - played, *mine[height + 1 :])
                if not any(rest) or not wins(theirs, rest, height, played):
                    return True
        return size > 0 and not wins(theirs, mine, 0, 0)

    return wins(mine, theirs, top, size)
