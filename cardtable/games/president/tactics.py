"""The rules of thumb, and playouts by them. Suits never matter, so a hand is a count by height."""

from collections.abc import Sequence
from enum import StrEnum

from cardtable.cards import Card
from cardtable.games.president.notes import HEIGHT, LADDER, by_height, counts

_HEIGHTS = range(len(LADDER))
# From here up, a set is worth more as several winners than whole.
_WORTH_SPLITTING = 10
# Ranks below the queen mostly need a lead to be played, and aces and twos mostly win one.
_LOW_CARDS, _TOP_CARDS = 9, 11


class Why(StrEnum):
    OUT = "That empties your hand."
    RUN = "Nobody can beat that, so you lead again, and can go on until you are out."
    LOWEST = "You hold nothing lower, and a lead is the best chance to be rid of low cards."
    BLOCK = "Somebody has one card left, and cannot play it on a set."
    HIGH_FIRST = "Somebody has one card left, so do not make it easy to play."
    CHEAPEST = "It is the lowest play that splits no set."
    SPLIT = "It splits a set, but high cards can win a lead each."
    URGENT = "Somebody is nearly out, so it is worth splitting a set."
    CANNOT = "You have nothing that beats it."
    KEEP_SETS = "You would have to split a set, which can go all at once later."
    KEEP_HIGH = "Keep your aces and twos for later, as you have many low cards to lead."
    GIFT = "Low cards are the hardest to get rid of, above all on their own."


def unbeatable(hand: Sequence[int], live: Sequence[int], height: int, size: int) -> bool:
    """`live` counts the cards that have not been played, those of the hand among them."""
    return all(live[above] - hand[above] < size for above in _HEIGHTS[:height:-1])


def lead(hand: Sequence[int], live: Sequence[int], fewest: int) -> tuple[int, int, Why]:
    """A height and how many of it. `fewest` is the size of the shortest other hand."""
    held = [height for height in _HEIGHTS if hand[height]]
    low = held[0]
    if len(held) == 1:
        return low, hand[low], Why.OUT
    if (winner := _run(hand, live, held)) is not None:
        return winner, hand[winner], Why.RUN
    if fewest == 1 and hand[low] == 1:
        for height in held:
            if hand[height] > 1 and height < _WORTH_SPLITTING:
                return height, hand[height], Why.BLOCK
        if hand[held[1]] == 1:
            return held[1], 1, Why.HIGH_FIRST
    return low, hand[low], Why.LOWEST


def _run(hand: Sequence[int], live: Sequence[int], held: Sequence[int]) -> int | None:
    """If all of these sets but one are sure to win the lead, the lowest that is."""
    winner, losers = None, 0
    for height in held:
        if not unbeatable(hand, live, height, hand[height]):
            losers += 1
            if losers > 1:
                return None
        elif winner is None:
            winner = height
    return winner


def follow(
    hand: Sequence[int], live: Sequence[int], fewest: int, top: int, size: int
) -> tuple[int, int, Why]:
    """As `lead`, against `size` cards of height `top`. None of a height is a pass."""
    able = [height for height in _HEIGHTS[top + 1 :] if hand[height] >= size]
    if not able:
        return 0, 0, Why.CANNOT
    ranks = len(hand) - hand.count(0)
    if ranks == 1 and hand[able[0]] == size:
        return able[0], size, Why.OUT
    if ranks <= 4:
        for height in able:
            if unbeatable(hand, live, height, size) and _runs_out(hand, live, height, size):
                return height, size, Why.RUN
    for height in able:
        if height >= _TOP_CARDS and fewest > 2 and _short_of_leads(hand):
            return 0, 0, Why.KEEP_HIGH
        if hand[height] == size:
            return height, size, Why.CHEAPEST
        if height >= _WORTH_SPLITTING:
            return height, size, Why.SPLIT
    if fewest <= 2:
        return able[-1], size, Why.URGENT
    return 0, 0, Why.KEEP_SETS


def _short_of_leads(hand: Sequence[int]) -> bool:
    return _LOW_CARDS - hand[:_LOW_CARDS].count(0) > sum(hand[_TOP_CARDS:]) + 1


def _runs_out(hand: Sequence[int], live: Sequence[int], height: int, size: int) -> bool:
    rest = (h for h in _HEIGHTS if hand[h] > size * (h == height))
    return sum(not unbeatable(hand, live, h, hand[h] - size * (h == height)) for h in rest) <= 1


def least_wanted(hand: Sequence[Card]) -> list[Card]:
    """Lone low cards come first."""
    held = counts(hand)

    def use(card: Card) -> tuple[int, ...]:
        height = HEIGHT[card.rank]
        return height + 4 * (held[height] - 1), *by_height(card)

    return sorted(hand, key=use)


class Playout:
    """The rest of a round in which every hand is known, though each is played as if it were not.

    `waiting` has those who may yet beat the set, in turn.
    """

    def __init__(self, hands: list[list[int]], live: list[int], sit_out: bool) -> None:
        self.hands, self.live, self.sit_out = hands, live, sit_out
        self.sizes = list(map(sum, hands))
        self.holders = [seat for seat, size in enumerate(self.sizes) if size]
        self.leader = self.top = self.size = 0
        self.waiting: list[int] = []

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
            del holders[place]

    def points(self, watched: int) -> int:
        """Play on until a seat's place is settled."""
        hands, live, sizes, holders = self.hands, self.live, self.sizes, self.holders
        while sizes[watched]:
            if len(holders) == 1:
                return 0
            if self.waiting:
                seat = self.waiting[0]
            else:
                seat = next((each for each in holders if each >= self.leader), holders[0])
                self.size = 0
            fewest = min([sizes[other] for other in holders if other != seat])
            if self.size:
                height, size, _ = follow(hands[seat], live, fewest, self.top, self.size)
            else:
                height, size, _ = lead(hands[seat], live, fewest)
            self.play(seat, height, size)
        return len(holders)
