"""What every level knows: how to lay all that a hand can, and which cards go together."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from cardtable.cards import DECK, JOKERS, Card
from cardtable.engine.kit import melds as kit
from cardtable.games.rummy.laying import Holding, Lay
from cardtable.games.rummy.notes import DISCARDS, Round
from cardtable.games.rummy.rules import RummyRules

Plan = tuple[Lay, ...]
# So many ways to use a card are compared. A large hand with jokers has hundreds.
_WAYS = 6
# Of the discards that could be used, so many are looked at from each end of the pile.
_DIGS = 4


def plan(holding: Holding, owed: Card | None = None) -> Plan:
    """Melds and then lay-offs, which leave few cards. A card that is owed comes first."""
    if owed:
        ways = islice(dict.fromkeys(holding.uses(owed)), _WAYS)
        return max(((*way, *plan(holding.after(*way))) for way in ways), key=_size, default=())
    lays: list[Lay] = []
    for meld in kit.best_melds(holding.hand, holding.ace_high):
        lays.append(holding.new(meld))
        holding = holding.after(lays[-1])
    while holding.may_lay_off and (more := _lay_offs(holding)):
        lays += more
        holding = holding.after(*more)
    return tuple(lays)


def _size(lays: Plan) -> tuple[int, int]:
    """The cards laid and then, so that a joker is not wasted, the fewest steps."""
    return sum(len(lay.cards) for lay in lays), -len(lays)


def _lay_offs(holding: Holding) -> Plan:
    """The next, if any. A joker goes last, and where another card can follow it if it can."""
    plain, jokers = kit.naturals(holding.hand), [c for c in JOKERS if c in holding.hand]
    for place, meld in enumerate(holding.melds):
        for card, longer in kit.additions(meld, holding.ace_high).items():
            if card in plain:
                return (Lay((card,), place, longer[0]),)
    if not jokers:
        return ()
    bridges = (way for card in plain for way in holding.lay_offs(card))
    return next(bridges, tuple(holding.fits(jokers[0])[:1]))


def loose(holding: Holding, owed: Card | None = None) -> tuple[Card, ...]:
    """The cards that cannot be laid."""
    return holding.after(*plan(holding, owed)).hand


def digs(rules: RummyRules, known: Round, holding: Holding) -> list[int]:
    """The numbers of discards that are worth a thought: those whose deepest can be used."""
    pile, depths = known.pile(DISCARDS), rules.depths(known, holding)
    usable = [count for count in depths if holding.taking(pile[-count:]).can_use(pile[-count])]
    return usable[:_DIGS] + usable[_DIGS:][-_DIGS:]


def loose_after(rules: RummyRules, holding: Holding, taken: Sequence[Card]) -> tuple[Card, ...]:
    return loose(holding.taking(taken), taken[0] if rules.options.must_use(len(taken)) else None)


@cache
def pairs_for(card: Card, ace_high: bool) -> tuple[tuple[Card, ...], ...]:
    """Each two cards that would make a meld with this one, leaving jokers aside."""
    melds = () if card in JOKERS else kit.melds_with(card, DECK, ace_high)
    return tuple(kit.without(meld, [card]) for meld in melds if len(meld) == kit.SHORTEST)


def outs(card: Card, hand: Sequence[Card], ace_high: bool) -> list[Card]:
    """The cards that would meld this one with another of the hand."""
    pairs = (pair for pair in pairs_for(card, ace_high) if (pair[0] in hand) != (pair[1] in hand))
    return list(dict.fromkeys(one if other in hand else other for one, other in pairs))
