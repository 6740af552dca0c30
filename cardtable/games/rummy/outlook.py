"""How Hard values a move: by counting the cards, and looking to the end of its turn.

Values are rough points of lead. Playouts would be too noisy to tell two discards apart.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import prod
from statistics import fmean

from cardtable.cards import JOKERS, Card
from cardtable.engine.bots import sampling
from cardtable.engine.kit import melds as kit
from cardtable.engine.kit.watching import watched
from cardtable.engine.rules.moves import Move
from cardtable.games.rummy.laying import Holding
from cardtable.games.rummy.notes import DISCARDS, Phase, Round, Verb
from cardtable.games.rummy.options import Scoring
from cardtable.games.rummy.rules import RummyRules
from cardtable.games.rummy.tactics import Plan, pairs_for, plan

# The chance that a player with so many cards goes out in their next turn.
_GOES_OUT = (1, 0.2, 0.2, 0.17, 0.08, 0.04, 0.02, 0.01)
# Going out is worth so much more than an empty hand.
_OUT = 20
# Where the winner collects: what a loose card costs beyond its points, and the share of those.
_LOOSE, _AT_STAKE = 6.0, 0.35
# What melds are worth kept in the hand, while going out would be doubled.
_FOR_THE_DOUBLE = 3.0
# Where melds score: the share of a loose card's points that is lost, early in a round.
_EARLY_LOSS = 0.15
# The chance that a spread discard is still there when it is wanted.
_STAYS = 0.7
# A discard that another player can use costs this much, or this many times its points.
_GIFT, _GIFT_TIMES = 6.0, 3.5
# How many more draws a seat expects: at the least, and for each card of the shortest hand.
_DRAWS, _DRAWS_A_CARD = 2.0, 0.5
# After a card that is yet to be drawn, only so many discards are compared.
_FEW = 3


class Outlook:
    """One seat's estimates, made from what it has seen."""

    def __init__(self, rules: RummyRules, known: Round, seat: int) -> None:
        self.rules, self.options, self.known, self.seat = rules, rules.options, known, seat
        self.holding, self.melds_score = (
            rules.holding(known, seat),
            self.options.scoring is Scoring.MELDS,
        )
        others = [each for each in range(rules.players) if each != seat]
        self.unseen = Counter(sampling.unseen(known, rules.pack.cards))
        self.unseen -= Counter(card for each in others for card in watched(known, each))
        self.hidden = max(1, self.unseen.total())
        sizes = [len(known.hands[each]) for each in others]
        self.danger = 1 - prod(1 - _GOES_OUT[min(n, len(_GOES_OUT) - 1)] for n in sizes)
        self.draws = _DRAWS + _DRAWS_A_CARD * min(sizes)
        if rules.refills_left(known) <= 0:
            self.draws = min(self.draws, len(known.deck) // rules.players)
            self.danger = self.danger if self.draws else 1
        # Only the next player can take a discard, unless they are spread.
        takers = others if self.options.spread else [(seat + 1) % rules.players]
        self.takers = [(watched(known, each), len(known.hands[each])) for each in takers]
        # The others' hands are not known, so each of their cards counts as a loose one.
        ahead = known.notes.laid[seat] - fmean(known.notes.laid[each] for each in others)
        lead = ahead if self.melds_score else _LOOSE * fmean(sizes)
        self.worth = cache(lambda move: lead + self._worth(move))
        self._coming, self._gift = cache(self._chances), cache(self._chance_of_use)

    def _worth(self, move: Move) -> float:
        notes, holding = self.known.notes, self.holding
        depth = len(self.known.pile(DISCARDS))
        if move.verb == Verb.PASS:
            return -self._held(holding.hand)
        if move.verb == Verb.DRAW:
            endings = [self._turn(holding.taking([c]), depth, few=True) for c in self.unseen]
            return fmean(endings, list(self.unseen.values()))
        if move.verb == Verb.TAKE:
            cards = self.known.pile(DISCARDS)[-move.argument :]
            owed, taken = (
                (cards[0], None) if self.options.must_use(len(cards)) else (None, cards[0])
            )
            return self._turn(holding.taking(cards), depth - len(cards), owed, taken, few=True)
        if move.verb == Verb.DISCARD:
            rest = holding._replace(hand=kit.without(holding.hand, move.cards))
            if not rest.hand:
                return self._out()
            left = rest.after(*(lays := plan(rest)))
            kept = self._scored(rest, lays) + self._keeping(lays, untouched=True)
            return kept + self._promise(left, depth) - self._given(move.cards[0], rest, depth)
        owed, taken = (None if card in move.cards else card for card in (notes.owed, notes.taken))
        after = self._turn(holding.after(move.argument), depth, owed, taken, untouched=False)
        return self._scored(holding, (move.argument,)) + after

    def _turn(
        self,
        holding: Holding,
        depth: int,
        owed: Card | None = None,
        taken: Card | None = None,
        *,
        few: bool = False,
        untouched: bool = True,
    ) -> float:
        """The rest of a turn, with `depth` discards left on the pile."""
        lays = plan(holding, owed)
        left, scored = holding.after(*lays), self._scored(holding, lays)
        if len(left.hand) <= 1:
            return scored + self._out()
        cards = self.rules.discardable(left.hand, taken)
        if few and cards[_FEW:]:
            cost = {c: self._card(c, left, depth) + self._given(c, left, depth) for c in cards}
            cards = sorted(cards, key=cost.__getitem__)[:_FEW]
        best = max(
            self._promise(left._replace(hand=kit.without(left.hand, [card])), depth)
            - self._given(card, left, depth)
            for card in cards
        )
        return scored + best + (0 if owed else max(0, self._keeping(lays, untouched)))

    def _out(self) -> float:
        return _OUT * (1 + self.may_double)

    @property
    def may_double(self) -> bool:
        """Whether going out would be doubled, if nothing is laid before that turn."""
        notes = self.known.notes
        whole = not notes.laid[self.seat] and len(self.holding.hand) >= self.rules.hand_size
        return self.options.double and (whole if notes.stage is Phase.PICK_UP else notes.whole)

    def _scored(self, holding: Holding, lays: Plan) -> int:
        if not (self.melds_score and lays):
            return 0
        worth = self.options.worth
        return sum(map(worth, holding.after(*lays).melds)) - sum(map(worth, holding.melds))

    def _keeping(self, lays: Plan, untouched: bool) -> float:
        """What is gained by keeping in the hand cards that could be laid."""
        if not lays:
            return 0
        doubles = untouched and self.may_double and not self.known.notes.laid[self.seat]
        points = sum(self.options.points(lay.cards) for lay in lays)
        risked = points * (2 if self.melds_score else 1 / (self.rules.players - 1))
        return _FOR_THE_DOUBLE * doubles - self.danger * risked

    def _held(self, cards: Sequence[Card]) -> float:
        """What these cost if the round ends now."""
        return sum(self._cost(self.options.value(card), 1) for card in cards)

    def _cost(self, points: int, danger: float) -> float:
        """What a card costs that is never laid."""
        if self.melds_score:
            return points * min(1, _EARLY_LOSS + 3 * danger)
        return _LOOSE + points * _AT_STAKE / (self.rules.players - 1)

    def _promise(self, holding: Holding, depth: int) -> float:
        return sum(self._card(card, holding, depth) for card in holding.hand)

    def _card(self, card: Card, holding: Holding, depth: int) -> float:
        """What a loose card is worth, by its chance of being laid."""
        coming, hand, missed = self._coming(depth), holding.hand, 1.0
        wanted = set[Card]()
        for one, other in pairs_for(card, holding.ace_high):
            if one in hand or other in hand:
                wanted.update(JOKERS, (other if one in hand else one,))
            else:
                missed *= 1 - coming[one] * coming[other]
        for meld in holding.melds:
            wanted.update(_leading_to(meld, holding.ace_high).get(card, ()))
        missed *= prod([1 - coming[each] for each in sorted(wanted)]) * (card not in JOKERS)
        points = self.options.value(card)
        return (1 - missed) * points * self.melds_score - missed * self._cost(points, self.danger)

    def _chances(self, depth: int) -> Counter[Card]:
        """Each card's chance of coming to this seat in time."""
        missed = max(0, 1 - self.draws / self.hidden)
        found = {card: 1 - missed**copies for card, copies in self.unseen.items()}
        spread = self.known.pile(DISCARDS)[:depth] if self.options.spread and self.draws else ()
        return Counter(found | dict.fromkeys(spread, _STAYS))

    def _given(self, card: Card, holding: Holding, depth: int) -> float:
        """What it costs to let the others have a card."""
        chance = 1 if holding.fits(card) else self._gift(card, depth)
        gift = _GIFT_TIMES * self.options.value(card) if self.melds_score else _GIFT
        return chance * gift / (self.rules.players - 1)

    def chance_of_use(self, card: Card) -> float:
        """That another player could take this discard and lay it."""
        return 1 if self.holding.fits(card) else self._gift(card, len(self.known.pile(DISCARDS)))

    def _chance_of_use(self, card: Card, depth: int) -> float:
        spread = self.known.pile(DISCARDS)[:depth] if self.options.spread else ()
        safe = float(card not in JOKERS)
        for seen, size in self.takers:
            share = (size - len(seen)) / self.hidden
            for pair in pairs_for(card, self.options.ace_high):
                unsure = (each for each in pair if each not in seen and each not in spread)
                safe *= 1 - prod(min(1, share * self.unseen[each]) for each in unsure)
        return 1 - safe


@lru_cache(maxsize=1024)
def _leading_to(meld: kit.Meld, ace_high: bool) -> dict[Card, tuple[Card, ...]]:
    """The cards that are one lay-off away from fitting a run, each with the card between."""
    fitting = kit.additions(meld, ace_high)
    return {
        beyond: (card,)
        for card in kit.naturals(fitting)
        for beyond in kit.additions(fitting[card][0], ace_high)
        if beyond not in fitting
    }
