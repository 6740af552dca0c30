"""What each seat's plays and passes say of the cards that it kept, and of how well it plays."""

from collections.abc import Iterator, Sequence
from random import Random

from cardtable.cards import Suit
from cardtable.games.president.notes import HEIGHT, LADDER, Round, counts

# A set from here up is often held back, so a pass says nothing of it.
_HELD_BACK = 10
# Before it has been watched, a seat is taken to have slipped once in so many turns.
_TURNS_A_SLIP = 6
_SWAPS = 60


class Reading:
    """A sound player leads its lowest set, and follows with the lowest that it need not split.

    odds: how well it fits a seat's play to hold so many cards of a height, by those three.
    slips: the share of each seat's turns that its later cards have shown to be unsound.
    """

    def __init__(self, known: Round) -> None:
        self.odds: list[list[list[float]]] = []
        self.slips: list[float] = []
        for seat in range(len(known.hands)):
            later = counts(
                c for play in known.notes.history if play.seat == seat for c in play.cards
            )
            doubts = [[0] * (len(Suit) + 1) for _ in LADDER]
            turns = slips = 0
            for top, size, height, played in _turns(known, seat):
                later[height] -= played
                unsound = list(_unsound(top, size, height, played))
                for skipped, held in unsound:
                    if held >= later[skipped]:
                        doubts[skipped][held - later[skipped]] += 1
                turns += 1
                slips += any(held == later[skipped] for skipped, held in unsound)
            self.slips.append(slip := (slips + 1) / (turns + _TURNS_A_SLIP))
            self.odds.append([[slip ** min(2, each) for each in row] for row in doubts])

    def fit(self, hands: list[list[int]], free: Sequence[int], chance: Random) -> None:
        """Swap guessed cards between the `free` seats, mostly keeping the swaps that fit better."""
        cards = [[s, h] for s in free for h, held in enumerate(hands[s]) for _ in range(held)]
        picked = iter(chance.choices(cards, k=2 * _SWAPS) if free[1:] else ())
        for one, other in zip(picked, picked, strict=True):
            (a, low), (b, high) = one, other
            if a == b or low == high:
                continue
            gain = 1.0
            for seat, lost, won in (a, low, high), (b, high, low):
                hand, odds = hands[seat], self.odds[seat]
                gain *= odds[lost][hand[lost] - 1] / odds[lost][hand[lost]]
                gain *= odds[won][hand[won] + 1] / odds[won][hand[won]]
            if chance.random() < gain:
                hands[a][low] -= 1
                hands[a][high] += 1
                hands[b][high] -= 1
                hands[b][low] += 1
                one[1], other[1] = high, low


def _turns(known: Round, seat: int) -> Iterator[tuple[int, int, int, int]]:
    """The height and size of the set to beat, and of the seat's play. A size of 0 is no set."""
    top = size = 0
    leader, passed = None, set[int]()
    for play in known.notes.history:
        height, played = HEIGHT[play.cards[0].rank] if play.cards else 0, len(play.cards)
        # After its leader has gone out, a pile comes to a seat that passed on it.
        if played and (play.seat == leader or play.seat in passed):
            size = 0
        if play.seat == seat:
            yield top, size, height, played
        if played:
            top, size, leader, passed = height, played, play.seat, set()
        else:
            passed.add(play.seat)


def _unsound(top: int, size: int, height: int, played: int) -> Iterator[tuple[int, int]]:
    """Each height and number of cards that a sound player would not have kept in this turn."""
    if played and height < _HELD_BACK:
        yield from ((height, held) for held in range(1, len(Suit)))
    if size:
        highest = min(height, _HELD_BACK) if played else _HELD_BACK
        yield from ((skipped, size) for skipped in range(top + 1, highest))
    elif height < _HELD_BACK:
        yield from ((low, held) for low in range(height) for held in range(1, len(Suit) + 1))
