"""Guessing deals, each about as often as the bidding and the play make it likely."""

from collections.abc import Iterator
from itertools import combinations, cycle
from math import ceil, sqrt
from random import Random

from cardtable.games.tricks.bot.deals import Deal, Deals
from cardtable.games.tricks.bot.evidence import Evidence
from cardtable.games.tricks.rules.card_order import each_card

# So many deals are kept, and take turns, so that one guess is not much like the last.
_WALKS = 24
# The exchanges tried before a deal is first used, and between its uses.
_SETTLING, _STRIDE = 24, 3
# Where the evidence is faint, variety is worth more than a close fit.
_FAINT_WALKS, _FAINT_SETTLING = 96, 12

# Deals, each with the cards that will be played carelessly.
Guesses = Iterator[tuple[Deal, int]]


def likely_deals(deals: Deals, evidence: Evidence, chance: Random, effort: float) -> Iterator[Deal]:
    """An endless run of guesses, by Metropolis sampling.

    Few random deals explain ten tricks of play. So two holders of a deal exchange some cards, and
    the change is kept by how well the new hands explain what those two did.
    """
    allowed, undealt = deals.allowed, len(deals.room) - 1
    pairs = [(a, b) for a, b in combinations(range(undealt + 1), 2) if allowed[a] & allowed[b]]
    while not (pairs and any(evidence.witnesses)):
        yield deals.any(chance)
    random, weigh = chance.random, evidence.weigh

    def walk(deal: Deal, steps: int) -> Deal:
        for a, b in chance.choices(pairs, k=steps):
            pool = (deal[a] | deal[b]) & allowed[a] & allowed[b]
            if pool.bit_count() > 6:
                pool &= chance.getrandbits(64)
            cards = sorted(each_card(pool), key=lambda _: random())
            if change := sum(cards[: (deal[a] & pool).bit_count()]) ^ deal[a] & pool:
                odds = weigh(a, deal[a] ^ change)[0] / weigh(a, deal[a])[0]
                if b != undealt:
                    odds *= weigh(b, deal[b] ^ change)[0] / weigh(b, deal[b])[0]
                if random() < odds:
                    deal[a] ^= change
                    deal[b] ^= change
        return deal[:]

    walks, share = [], sqrt(effort)
    if evidence.faint:
        count, settling = _FAINT_WALKS * share, _FAINT_SETTLING * min(1, share)
    else:
        count, settling = _WALKS * share, _SETTLING * min(1, 2 * share)
    for _ in range(max(1, ceil(count))):
        walks.append(deal := deals.any(chance))
        yield walk(deal, ceil(settling))
    for deal in cycle(walks):
        yield walk(deal, _STRIDE)


def with_slips(
    deals: Deals, evidence: Evidence, seat: int, chance: Random, effort: float
) -> Guesses:
    for deal in likely_deals(deals, evidence, chance, effort):
        yield deal, _slips(deal, evidence, seat, chance)


def _slips(deal: Deal, evidence: Evidence, seat: int, chance: Random) -> int:
    """The cards that the others will play without thought: more for a seat that seems careless."""
    bits, cards = chance.getrandbits, 0
    many = bits(64) & bits(64)
    few = many & bits(64) & bits(64)
    for other, hand in enumerate(deal[:-1]):
        if other != seat:
            cards |= hand & (many if chance.random() < evidence.weigh(other, hand)[1] else few)
    return cards
