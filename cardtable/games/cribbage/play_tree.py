"""Plays out the pegging on many guesses at once, with heights alone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtable.games.cribbage import pegging
from cardtable.games.cribbage.points import LIMIT, Heights

Points = tuple[int, ...]


class Guess(NamedTuple):
    """By seat: the cards in hand, who plays like a beginner, and what each hand will show."""

    weight: float
    hands: tuple[Heights, ...]
    beginners: tuple[bool, ...]
    shows: Points


class PlayTree:
    """The others play by rules of thumb, and the guesses part wherever they would play differently.

    Our `seat` picks the card that does best over all the guesses that are still together, so it
    never acts on a card that it has not seen. With fewer than `enough` it keeps to rules of thumb.

    needs: the points that would end the match, for each side.
    worth: values what each side has pegged when the play ends, given what the hands will show.
    """

    def __init__(
        self, seat: int, needs: Points, worth: Callable[[Points, Points], float], enough: int
    ) -> None:
        self._seat, self._needs, self._worth, self._enough = seat, needs, worth, enough

    def play(
        self, guesses: Sequence[Guess], row: Heights, seat: int, height: int, pegged: Points
    ) -> float:
        """The weighted sum of what comes of this card."""
        after = []
        for weight, hands, beginners, shows in guesses:
            left = (*hands[:seat], pegging.without(hands[seat], height), *hands[seat + 1 :])
            after.append(Guess(weight, left, beginners, shows))
        points = pegging.scoring(row).get(height, 0)
        return self._peg(after, (*row, height), seat, points, pegged)

    def _peg(
        self, guesses: Sequence[Guess], row: Heights, seat: int, points: int, pegged: Points
    ) -> float:
        if points:
            side = seat % len(pegged)
            pegged = (*pegged[:side], pegged[side] + points, *pegged[side + 1 :])
            if pegged[side] >= self._needs[side]:
                return self._end(guesses, pegged)
        return self._turn(guesses, row, seat + 1, seat, pegged)

    def _turn(
        self, guesses: Sequence[Guess], row: Heights, seat: int, last: int, pegged: Points
    ) -> float:
        """It is this seat's turn, and nobody has played since the `last`."""
        hands = guesses[0].hands
        seat, players = seat % len(hands), len(hands)
        against = len(hands[(seat + 1) % players])
        groups: dict[int, Sequence[Guess]]
        if not hands[seat]:
            groups = {0: guesses}
        elif seat != self._seat:
            groups = _parted(guesses, row, seat, against)
        elif len(guesses) >= self._enough and (heights := set(pegging.fitting(row, hands[seat]))):
            return max(self.play(guesses, row, seat, height, pegged) for height in heights)
        else:
            groups = {pegging.careful(row, hands[seat], against, players): guesses}
        worth = 0.0
        for height, group in groups.items():
            if height:
                worth += self.play(group, row, seat, height, pegged)
            elif seat != last:
                worth += self._turn(group, row, seat + 1, last, pegged)
            elif row:
                worth += self._peg(group, (), last, pegging.count_of(row) < LIMIT, pegged)
            else:
                worth += self._end(group, pegged)
        return worth

    def _end(self, guesses: Sequence[Guess], pegged: Points) -> float:
        return sum([guess.weight * self._worth(pegged, guess.shows) for guess in guesses])


def _parted(
    guesses: Sequence[Guess], row: Heights, seat: int, against: int
) -> dict[int, Sequence[Guess]]:
    """The guesses by the card that a seat plays in them, which is 0 for none."""
    groups = defaultdict(list)
    for guess in guesses:
        if guess.beginners[seat]:
            height = pegging.greedy(row, guess.hands[seat])
        else:
            height = pegging.careful(row, guess.hands[seat], against, len(guess.hands))
        groups[height].append(guess)
    return dict(groups)
