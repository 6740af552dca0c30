"""Gin Rummy's Easy and Normal. `tactics.py` values the cards, and `reasons.py` has the words."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.kit.melds import BIT, CARD, bits, cards_of, mask_of, points, unmelded
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move
from cardtable.games.gin_rummy import reasons
from cardtable.games.gin_rummy.notes import (
    LAST_CARDS,
    Phase,
    Round,
    Verb,
    seen_to_hold,
    turned_down,
)
from cardtable.games.gin_rummy.rules import GinRummyRules, discard, knock, leave_upcard, take
from cardtable.games.gin_rummy.tactics import (
    Sight,
    discards,
    ending,
    going_round,
    lightest,
    melds_upcard,
    opens_a_knock,
    wants_upcard,
)
from cardtable.text import Message, Words

# How many of the cards that the other player turned down are listed.
_RECENT = 6
# Easy sees so many of the upcards that meld, and is out by about so much in weighing a loose card.
_NOTICES, _VAGUENESS = 0.8, 2.5


class GinRummyAdvice(Advice[GinRummyRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, Sight]:
        sight = Sight.of(known, seat, self.rules.options)
        if known.notes.stage is Phase.DISCARD:
            left, card = lightest(sight.hand, sight.barred)
            must_end = left <= sight.limit and going_round(known)
            card, knocks = (card, True) if must_end else ending(sight)
            return knock(known, seat, CARD[card]) if knocks else discard(seat, CARD[card]), sight
        wanted = opens_a_knock if going_round(known) else wants_upcard
        if known.notes.stage is not Phase.DECK_ONLY and sight.upcard and wanted(sight):
            return take(seat), sight
        return leave_upcard(known, seat), sight

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """Easy throws high cards even from pairs, misses some upcards, and knocks at once."""
        sight = Sight.of(known, seat, self.rules.options)
        if known.notes.stage is not Phase.DISCARD:
            wanted = melds_upcard(sight) and not going_round(known) and chance.random() < _NOTICES
            return take(seat) if wanted else leave_upcard(known, seat)
        left, card = lightest(sight.hand, sight.barred)
        if left <= sight.limit:
            return knock(known, seat, CARD[card])
        loose = bits(unmelded(sight.hand) & ~sight.barred or card)
        return discard(seat, CARD[max(loose, key=lambda c: chance.gauss(points(c), _VAGUENESS))])

    def favourite(self, known: Round, seat: int, among: Sequence[Move]) -> Move:
        best, sight = self.suggest(known, seat)
        if best in among:
            return best
        worths = discards(sight) if known.notes.stage is Phase.DISCARD else {}

        def merit(move: Move) -> tuple[float, bool]:
            worth = worths.get(mask_of(move.cards), float("-inf"))
            return worth, move.verb == best.verb

        return max(among, key=merit)

    def reason(self, known: Round, seat: int, move: Move, why: Sight, names: Names) -> Words:
        return self.reason_for(known, seat, move, None, names)

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        if known.notes.stage is Phase.DECK_ONLY:
            return Message("You have both passed the upcard.")
        sight = Sight.of(known, seat, self.rules.options)
        if not move.cards:
            return reasons.for_picking_up(sight, takes=move.verb == Verb.TAKE)
        if move.verb == Verb.KNOCK:
            return reasons.for_knocking(sight, BIT[move.cards[0]])
        return reasons.for_discarding(sight, BIT[move.cards[0]], names[1 - seat])

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if better == worse:
            return ""
        if not better.cards or (better.verb, worse.verb) == (Verb.KNOCK, Verb.DISCARD):
            return self.reason_for(known, seat, better, worse, names)
        sight = Sight.of(known, seat, self.rules.options)
        card, other = BIT[better.cards[0]], BIT[worse.cards[0]]
        if better.verb != worse.verb:
            return reasons.for_playing_on(sight, card, other)
        if better.verb == Verb.KNOCK:
            return reasons.by_deadwood(sight, card, other)
        return reasons.between_discards(sight, card, other, names[1 - seat])

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        other, who, found = 1 - seat, names[1 - seat], []
        if held := cards_of(mask_of(seen_to_hold(known.notes, other))):
            words = Message("{Who} took and kept {cards:the}.", who=who, cards=held)
            found.append(Revealed(other, words))
        if cards := [c for c in turned_down(known.notes, other) if c not in held][-_RECENT:]:
            words = Message(
                "{Who} lately discarded or turned down {cards:the}.", who=who, cards=cards
            )
            found.append(Revealed(other, words))
        draws = Message(
            "{count} card more can be drawn before the round is a draw.",
            "{count} cards more can be drawn before the round is a draw.",
            count=max(0, len(known.deck) - LAST_CARDS),
        )
        return [*found, Revealed(None, draws)]
