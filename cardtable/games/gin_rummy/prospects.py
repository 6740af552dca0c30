"""What each card that could come next would do for a hand. Cards are bits."""

from functools import lru_cache

from cardtable.engine.kit.melds import (
    PACK,
    bits,
    completing,
    extending,
    highest,
    points,
    same_rank,
    unmelded,
)

_ACES = same_rank(1)
# The cards that count at most so many points.
UP_TO = [*(((1 << count) - 1) * _ACES for count in range(10)), PACK]
# Low cards that add up to more than this are all as useless for knocking.
_TOO_MANY = 14


def rank_of(card: int) -> int:
    """From 0 for an ace. Of several cards, it is that of the lowest bit."""
    return ((card & -card).bit_length() - 1) % 16


def of_these_ranks(cards: int) -> int:
    ranks = cards | cards >> 32
    return ((ranks | ranks >> 16) & 8191) * _ACES


def from_rank_of(card: int) -> int:
    """Every card that is as high as this one."""
    return (8191 >> rank_of(card) << rank_of(card)) * _ACES if card else PACK


def neighbours(cards: int) -> int:
    """The other cards that would pair one of these, or lie next to it in its suit."""
    return (of_these_ranks(cards) | cards << 1 | cards >> 1) & PACK & ~cards


def shed(loose: int) -> int:
    return loose ^ highest(loose)


class Prospects:
    """Each card that comes is assumed to replace the highest deadwood.

    outs, additions: the cards that would make a new meld, and those that would lengthen one.
    knocks, gins: those that would allow a knock, or gin.
    nearly: the melding cards after which one low card more would allow a knock.
    lone: the loose cards that are not part of the way to any meld.
    lowest: the points of the lowest loose card, of the lowest two, three and four.
    """

    def __init__(self, hand: int, limit: int) -> None:
        self.loose = loose = unmelded(hand)
        self.top, self.deadwood = highest(loose), points(loose)
        self.can_knock = self.deadwood <= limit
        self.neighbours, self.lay_offs = neighbours(loose) & ~hand, extending(hand ^ loose)
        gapped = loose << 2 | loose >> 2
        self.lone = sum(
            card for card in bits(loose & ~gapped) if not card & neighbours(loose ^ card)
        )
        rising = sorted(map(points, bits(loose)))
        self.lowest = [min(sum(rising[:count]), _TOO_MANY) for count in (1, 2, 3, 4)]
        self.but_one, self.but_two = sum(rising[:-1]), sum(rising[:-2])
        self.knocks = PACK if self.can_knock else UP_TO[max(0, limit - self.but_one)]
        self.outs = self.additions = self.gins = self.nearly = 0
        self._melding: list[tuple[int, int, int]] = []
        for card in bits(completing(hand)):
            if not (after := unmelded(hand | card)) & card:
                self._note(card, after, limit)
        self.useful = self.outs | self.additions

    def _note(self, card: int, loose: int, limit: int) -> None:
        left = points(kept := shed(loose))
        if left >= self.deadwood > 0:
            return
        if loose.bit_count() < self.loose.bit_count():
            self.outs |= card
        else:
            self.additions |= card
        if not left:
            self.gins |= card
        if left <= limit:
            self.knocks |= card
        elif points(shed(kept)) <= max(0, limit - 2):
            self.nearly |= card
        self._melding.append((card, self.deadwood - left, completing(kept) if left > limit else 0))

    def gains(self, live: int) -> tuple[int, int]:
        """Summed over the `live` cards that meld: the points saved, and the outs then left."""
        saved = outs = 0
        for card, gain, later in self._melding:
            if card & live:
                saved += gain
                outs += (later & live).bit_count()
        return saved, outs


@lru_cache(maxsize=2048)
def prospects(hand: int, limit: int) -> Prospects:
    return Prospects(hand, limit)
