"""A small ending, worked out over every deal that is still possible."""

from collections.abc import Callable, Sequence
from itertools import islice
from math import factorial

from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.bot.deals import Deal, Deals
from cardtable.games.tricks.bot.evidence import Evidence
from cardtable.games.tricks.bot.steps import Steps, Tactics
from cardtable.games.tricks.rules.card_order import each_card

_MOST_CARDS = 4
# How often a careful and a careless seat play any card at all.
_CAREFUL_SLIPS, _CARELESS_SLIPS = 0.1, 0.4

# Deals, each with its chance.
Cases = list[tuple[Deal, float]]


def cases(deals: Deals, evidence: Evidence, seat: int, later: int, lines: int) -> Cases:
    """Every possible deal, or none if they would take over so many `lines` of play.

    `later` seats are still to play to this trick.
    """
    held = deals.fixed[seat].bit_count()
    if held > _MOST_CARDS:
        return []
    most = lines // (held * factorial(held) * 2**later)
    found = list(islice(deals.every(), most + 1))
    if len(found) > most:
        return []
    weights = [1.0] * len(found)
    for place, deal in enumerate(found):
        for other, hand in enumerate(deal[:-1]):
            weights[place] *= evidence.weigh(other, hand)[0]
    total = sum(weights)
    return [(deal, weight / total) for deal, weight in zip(found, weights, strict=True)]


class Ending:
    """The seat's later cards are the best for what it will have seen by then, and no more.

    The others follow the rules of thumb, with a chance of any other card in the present trick.
    """

    def __init__(
        self,
        steps: Steps,
        tactics: Tactics,
        evidence: Evidence,
        seat: int,
        worth: Callable[[tuple[int, ...]], float],
    ) -> None:
        self.steps, self.tactics, self.evidence = steps, tactics, evidence
        self.seat, self.worth = seat, worth

    def value(self, bits: BitState, cases: Cases, card: int) -> float:
        return self._sum(self.steps.after(bits, card), cases, slipping=True)

    def _sum(self, bits: BitState, cases: Cases, slipping: bool) -> float:
        """The worth of these cases, each multiplied by its chance."""
        steps, live, slipping = self.steps, bits.live, slipping and bool(bits.trick)
        own = cases[0][0][self.seat] & live
        if not own & own - 1 and not slipping:
            play_out, worth = self.tactics.play_out, self.worth
            return sum(
                chance * worth(play_out(bits, [hand & live for hand in deal[:-1]]))
                for deal, chance in cases
            )
        if (actor := steps.actor(bits)) == self.seat:
            cards = each_card(steps.legal(bits, own))
            return max(self._sum(steps.after(bits, card), cases, False) for card in cards)
        choices: dict[int, Sequence[tuple[int, float]]] = {}
        by_card: dict[int, Cases] = {}
        for deal, chance in cases:
            if (hand := deal[actor]) not in choices:
                choices[hand] = self._choices(bits, actor, hand, slipping)
            for card, share in choices[hand]:
                by_card.setdefault(card, []).append((deal, chance * share))
        return sum(self._sum(steps.after(bits, c), some, slipping) for c, some in by_card.items())

    def _choices(
        self, bits: BitState, actor: int, hand: int, slipping: bool
    ) -> Sequence[tuple[int, float]]:
        """The cards that another seat may play, each with its chance."""
        bits.hands = [0] * len(bits.hands)
        bits.hands[actor] = hand & bits.live
        legal = self.steps.legal(bits, hand & bits.live)
        if not legal & legal - 1:
            return [(legal, 1)]
        usual, _ = self.tactics.choose(bits, legal)
        if not slipping:
            return [(usual, 1)]
        careless = self.evidence.weigh(actor, hand)[1]
        slip = _CAREFUL_SLIPS + careless * (_CARELESS_SLIPS - _CAREFUL_SLIPS)
        each = slip / legal.bit_count()
        return [(card, each + (1 - slip) * (card == usual)) for card in each_card(legal)]
