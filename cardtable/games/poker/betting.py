"""A round of betting, on plain lists by seat. The rules and the playouts both go by it."""

from collections.abc import Sequence

from cardtable.games.poker.notes import Spot


class Betting:
    """It changes the `stacks` and `bets` that it is given. The rest is as in `PokerNotes`.

    seats: those still in, in the order of play.
    middle: the chips in the pots.
    """

    __slots__ = (
        "bets",
        "matched",
        "middle",
        "pot_limit",
        "raises",
        "seats",
        "stacks",
        "step",
        "street",
        "waiting",
    )

    def __init__(
        self, seats: list[int], stacks: list[int], bets: list[int], middle: int, pot_limit: bool
    ) -> None:
        self.seats, self.stacks, self.bets = seats, stacks, bets
        self.middle, self.pot_limit = middle, pot_limit
        self.street = self.step = self.raises = 0
        self.waiting: Sequence[int] = ()
        self.matched: list[int] = []

    def open(self, street: int, order: Sequence[int], least: int) -> None:
        """Start a round. A seat acts only if somebody can match more than it has bet already."""
        stacks, bets = self.stacks, self.bets
        self.street, self.step, self.raises, self.matched = street, least, 0, [-1] * len(bets)
        self.waiting = [s for s in order if stacks[s] and self._outbid(s, bets[s])]
        if len(self.waiting) == 1 and bets[self.waiting[0]] == max(bets):
            self.waiting = ()

    def _outbid(self, seat: int, bet: int) -> bool:
        """Whether another seat has the chips for more than this bet."""
        for other in self.seats:
            if other != seat and self.stacks[other] + self.bets[other] > bet:
                return True
        return False

    def spot(self, seat: int) -> Spot:
        """Going all in for less than a full raise lets nobody who has acted raise again."""
        bets, stack, matched = self.bets, self.stacks[seat], self.matched[seat]
        high, pot = max(bets), self.middle + sum(bets)
        owed, least, most = high - bets[seat], 0, 0
        if stack <= owed:
            owed = stack
        elif (matched < 0 or high - matched >= self.step) and self._outbid(seat, high):
            most = bets[seat] + stack
            least = min(most, high + self.step)
            if self.pot_limit:
                most = min(most, max(least, high + pot + owed))
        rivals = len(self.seats) - 1
        return Spot(self.street, pot, high, owed, stack, self.raises, least, most, rivals)

    def fold(self, seat: int) -> None:
        self.seats.remove(seat)
        self.waiting = self.waiting[1:] if self.seats[1:] else ()

    def bet(self, seat: int, total: int) -> None:
        """Check, call or raise, so that the seat's bet comes to this."""
        bets, stacks, high = self.bets, self.stacks, max(self.bets)
        stacks[seat] -= total - bets[seat]
        bets[seat] = self.matched[seat] = total
        if total <= high:
            self.waiting = self.waiting[1:]
            return
        place = self.seats.index(seat)
        self.waiting = [s for s in self.seats[place + 1 :] + self.seats[:place] if stacks[s]]
        self.step, self.raises = max(self.step, total - high), self.raises + 1
