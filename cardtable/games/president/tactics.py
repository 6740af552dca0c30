"""President's rules of thumb. Suits never matter, so a hand is a count of cards by height.

`live` counts the cards that have not been played, including those in the hand.
"""

from collections.abc import Sequence

from cardtable.cards import Card
from cardtable.games.president.notes import HEIGHT, LADDER, by_height, counts
from cardtable.text import Message

_HEIGHTS = range(len(LADDER))
# From here up, a set is too good to spend on blocking a last card.
_TOO_GOOD = 10
# The share of the unseen cards that beat a winner, a card worth splitting off, and a loser.
_WINNER, _HIGH, _LOSER = 0.1, 0.15, 0.3

OUT = Message("That empties your hand.")
RUN = Message("Nobody can beat that, so you lead again, and can go on until you are out.")
LOWEST = Message("Low cards seldom beat anything, so get rid of them when you start the pile.")
BLOCK = Message("Somebody has one card left, and a single card cannot be played on a set.")
HIGH_FIRST = Message("Somebody has one card left, so do not make it easy to play.")
CHEAPEST = Message("It is the lowest play that does not split up cards of the same rank.")
SPLIT = Message("It splits a set, but each high card may let you start a new pile.")
URGENT = Message("Somebody is nearly out, so it is worth splitting a set.")
STOP = Message("The player you most need to beat is nearly out, so take the pile from them.")
CANNOT = Message("You have nothing that beats it.")
KEEP_SETS = Message("You would have to split a set, which can go all at once later.")
KEEP_BEST = Message("Keep your highest cards for the end, when you need to start a pile to go out.")
GIFT = Message("Low cards are the hardest to get rid of, especially single ones.")

# The height to play, how many of it, and why. A size of 0 means a pass.
Choice = tuple[int, int, Message]


def unbeatable(hand: Sequence[int], live: Sequence[int], height: int, size: int) -> bool:
    for above in _HEIGHTS[:height:-1]:  # noqa: SIM110, since `all` takes three times as long.
        if live[above] - hand[above] >= size:
            return False
    return True


def lead(hand: Sequence[int], live: Sequence[int], fewest: int) -> Choice:
    """`fewest` is the size of the shortest other hand."""
    held = [height for height in _HEIGHTS if hand[height]]
    low = held[0]
    if len(held) == 1:
        return low, hand[low], OUT
    if (winner := _run(hand, live, held)) is not None:
        return winner, hand[winner], RUN
    if fewest == 1 and hand[low] == 1:
        for height in held:
            if hand[height] > 1 and height < _TOO_GOOD:
                return height, hand[height], BLOCK
        if hand[held[1]] == 1:
            return held[1], 1, HIGH_FIRST
    return low, hand[low], LOWEST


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
    hand: Sequence[int], live: Sequence[int], fewest: int, top: int, size: int, stop: bool
) -> Choice:
    """Against `size` cards of height `top`. With `stop`, their player must be stopped."""
    able = [height for height in _HEIGHTS[top + 1 :] if hand[height] >= size]
    if not able:
        return 0, 0, CANNOT
    ranks = len(hand) - hand.count(0)
    if ranks == 1 and hand[able[0]] == size:
        return able[0], size, OUT
    if ranks <= 4:
        for height in able:
            if unbeatable(hand, live, height, size) and _runs_out(hand, live, height, size):
                return height, size, RUN
    why = KEEP_SETS
    for height in able:
        if hand[height] > size:
            if _worth_splitting(hand, live, height):
                return height, size, SPLIT
        elif ranks <= 2 or any(hand[height + 1 :]):
            return height, size, CHEAPEST
        else:
            why = KEEP_BEST
    if stop:
        return able[0], size, STOP
    return (able[-1], size, URGENT) if fewest == 1 and why is KEEP_SETS else (0, 0, why)


def follow_eagerly(hand: Sequence[int], top: int, size: int) -> tuple[int, int]:
    """A beginner beats the set with the lowest cards that will, whatever that splits or spends."""
    return next(((h, size) for h in _HEIGHTS[top + 1 :] if hand[h] >= size), (0, 0))


def _worth_splitting(hand: Sequence[int], live: Sequence[int], height: int) -> bool:
    """Whether the cards are high, and the hand has nearly a winner for each losing set."""
    unseen = sum(live) - sum(hand)
    if sum(live[height + 1 :]) - sum(hand[height + 1 :]) >= _HIGH * unseen:
        return False
    above = short = 0
    for each in reversed(_HEIGHTS):
        if above < _WINNER * unseen:
            short -= hand[each]
        elif above > _LOSER * unseen and hand[each]:
            short += 1
        above += live[each] - hand[each]
    return short <= 2


def _runs_out(hand: Sequence[int], live: Sequence[int], height: int, size: int) -> bool:
    rest = (h for h in _HEIGHTS if hand[h] > size * (h == height))
    return sum(not unbeatable(hand, live, h, hand[h] - size * (h == height)) for h in rest) <= 1


def front_runner(totals: Sequence[int]) -> int | None:
    """The seat that leads the match alone."""
    return totals.index(max(totals)) if totals.count(max(totals)) == 1 else None


def must_be_stopped(seat: int, sizes: Sequence[int], first: int | None) -> bool:
    """Whether a seat is nearly out, and is `first` in the match or the only opponent left."""
    return 0 < sizes[seat] <= 2 and (seat == first or len(sizes) - sizes.count(0) == 2)


def least_wanted(hand: Sequence[Card]) -> list[Card]:
    """The hand, with lone low cards first."""
    held = counts(hand)

    def use(card: Card) -> tuple[int, ...]:
        height = HEIGHT[card.rank]
        return height + 4 * (held[height] - 1), *by_height(card)

    return sorted(hand, key=use)
