"""Judging one suit of a Hearts hand: how dangerous it is to hold, and which card of it to play.

Cards and sets of cards are bits (see `card_order`). `rivals` are the suit's cards that the others
may hold. A dear card is the queen of spades, or any that `card_points` names.
"""

from functools import cache, lru_cache
from math import comb

from cardtable.cards import Suit
from cardtable.games.tricks.advice.hearts import weights
from cardtable.games.tricks.advice.hearts.weights import BY_STAGE
from cardtable.games.tricks.options import JACK, JACK_POINTS, QUEEN, TricksOptions
from cardtable.games.tricks.rules.card_order import card_order, each_card, top

ORDER = card_order(None, False)
HEARTS = ORDER.lane[Suit.HEARTS]

# The shares of the jack's bonus that are likely to come to its holder, and to a higher diamond.
_JACK_HELD, _JACK_COVERED = 0.6, 0.25
# Playouts meet the same holdings again and again.
_REMEMBERED = 20_000


class HeartsSuits:
    """A `stage` is one of those in `weights.py`."""

    def __init__(self, options: TricksOptions, players: int) -> None:
        self.others, self.heart_points = players - 1, options.heart_points
        self.points = {ORDER.bit[card]: points for card, points in options.points.items()}
        self.dear = ORDER.mask(options.dear | (options.penalties & {QUEEN}))
        self.jack = ORDER.bit[JACK] if options.jack_of_diamonds else 0
        remembered = lru_cache(_REMEMBERED)
        self.danger, self.follow = remembered(self._danger), remembered(self._follow)
        self.lead, self.discard = remembered(self._lead), remembered(self._discard)

    def _danger(self, stage: int, held: int, rivals: int) -> float:
        """The points that these cards are likely to cost later."""
        if not held:
            return 0.0
        weight, length, danger = BY_STAGE[stage], held.bit_count(), 0.0
        if rivals:
            for place, card in enumerate(each_card(held)):
                danger += _at(weight.height, place) * (rivals & card - 1).bit_count()
            danger /= rivals.bit_count()
            if not rivals & (held & -held) - 1:
                danger -= weight.way_out
        if held & HEARTS and self.heart_points:
            danger = danger * weight.in_hearts + length * weight.a_heart
        if self.jack & held:
            danger += _JACK_HELD * JACK_POINTS
        elif self.jack & rivals and held > self.jack:
            danger += _JACK_COVERED * JACK_POINTS
        if not (dear := (held | rivals) & self.dear):
            return danger + sum(weight.length[:length]) + max(0, length - 4) * weight.length[-1]
        danger *= weight.in_spades
        for card in each_card(dear):
            if card & held:
                danger += self.points[card] * _at(weights.STUCK_WITH, (held & ~dear).bit_count())
            elif held > card:
                danger += self.points[card] * _at(weights.CATCHING, (held & card - 1).bit_count())
        return danger

    def _follow(
        self, stage: int, held: int, rivals: int, best: int, points: float, later: int, void: int
    ) -> tuple[float, int]:
        """The least cost of playing to a trick that has these points, and the card that has it.

        Of the `later` seats, `void` have been seen to lack the suit.
        """
        weight, able, following = BY_STAGE[stage], self.others - void, later - void
        left = rivals.bit_count()
        discards = void + following * (1 - 1 / max(1, able)) ** (1.3 * left)
        stake = points + weight.the_lead + discards * weight.a_discard
        if held & HEARTS:
            stake += following * weight.a_follower * self.heart_points
        least, choice = 1e9, 0
        for card in each_card(held):
            cost = self.danger(stage, held ^ card, rivals)
            if card > best:
                under = rivals & card - 1
                wins = _chance_to_win(able, following, under.bit_count(), left)
                own = self.points[card]
                cost += wins * (stake + (weights.OWN_POINTS * own if own > 0 else own))
                for dear in each_card(under & self.dear if following else 0):
                    cost += weights.DROPPED_UNDER * self.points[dear] * following / able
            if cost <= least:
                least, choice = cost, card
        return least, choice

    def _lead(self, stage: int, held: int, rivals: int, void: int) -> tuple[float, int]:
        """The cost of leading this suit, and the card to lead."""
        cost, card = self._follow(stage, held, rivals, 0, 0, self.others, void)
        if held & HEARTS:
            cost += BY_STAGE[stage].leading_hearts
        if (dear := rivals & self.dear) and held < dear & -dear:
            cost -= BY_STAGE[stage].flushing
        return cost - self.danger(stage, held, rivals), card

    def _discard(self, stage: int, held: int, rivals: int) -> tuple[float, int]:
        """The cost of discarding from this suit, which is usually below 0, and the card."""
        card = top(held & ~self.dear & ~self.jack or held)
        return self.danger(stage, held ^ card, rivals) - self.danger(stage, held, rivals), card


def _at(row: tuple[float, ...], place: int) -> float:
    """The last weight stands for every later place."""
    return row[place] if place < len(row) else row[-1]


@cache
def _chance_to_win(able: int, following: int, under: int, left: int) -> float:
    """The chance that none of the seats still to follow has only higher cards of the suit.

    The cards `left` lie at random among the `able` seats. This is inclusion and exclusion, over the
    seats with no card `under`, and then over those of them with no card at all.
    """
    if not following:
        return 1.0
    return sum(
        (-1) ** (high + empty)
        * comb(following, high)
        * comb(high, empty)
        * (1 - high / able) ** under
        * (1 - empty / able) ** (left - under)
        for high in range(following + 1)
        for empty in range(high + 1)
    )
