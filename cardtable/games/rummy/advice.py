"""Rummy's Easy and Normal. `reasons.py` has the words."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import JOKERS, Card
from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move
from cardtable.games.rummy import moves as written
from cardtable.games.rummy.laying import Holding
from cardtable.games.rummy.notes import DISCARDS, Phase, Round, Verb
from cardtable.games.rummy.reasons import Reasons
from cardtable.games.rummy.rules import RummyRules
from cardtable.games.rummy.tactics import digs, loose, loose_after, outs, plan
from cardtable.text import Words

# Easy sees so many of the top discards that it could use, of the deeper ones and of its lay-offs.
_TOP, _DEEP, _LAY_OFFS = 0.75, 0.3, 0.6
# It is out by about so many points in choosing its highest loose card.
_VAGUENESS = 3


class RummyAdvice(Advice[RummyRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, None]:
        """Take what can be used, lay all that can be laid, and discard the loneliest card."""
        notes, holding = known.notes, self.rules.holding(known, seat)
        if notes.stage is Phase.PICK_UP:
            return self._pick_up(known, seat, holding), None
        if lays := plan(holding, notes.owed):
            return written.lay(seat, holding, lays[0]), None

        def use(card: Card) -> tuple[bool, int, int]:
            ways = len(outs(card, holding.hand, holding.ace_high))
            return card in JOKERS, ways, -self.rules.options.value(card)

        card = min(self.rules.discardable(holding.hand, notes.taken), key=use)
        return written.discard(seat, card), None

    def _pick_up(self, known: Round, seat: int, holding: Holding) -> Move:
        """The discards that lay the most points, if that is more than they leave in the hand."""
        pile, options = known.pile(DISCARDS), self.rules.options
        best, most = written.draw(seat) if known.deck else written.PASS, 0
        for count in digs(self.rules, known, holding):
            cards = pile[-count:]
            left = loose_after(self.rules, holding, cards)
            added = options.points(left) - options.points(loose(holding))
            laid = options.points(cards) - added
            if cards[0] not in left and laid - max(0, added) > most:
                best, most = self.rules.take(known, seat, count), laid - max(0, added)
        return best

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """Easy overlooks some discards and lay-offs, and throws high cards even from pairs."""
        usual, _ = self.suggest(known, seat)
        if usual.verb == Verb.TAKE:
            if chance.random() < (_TOP if usual.argument == 1 else _DEEP):
                return usual
            return written.draw(seat) if known.deck else written.PASS
        overlooks = usual.verb == Verb.ADD and not known.notes.owed and chance.random() > _LAY_OFFS
        if usual.verb != Verb.DISCARD and not overlooks:
            return usual
        value = self.rules.options.value
        return max(
            (move for move in moves if move.verb == Verb.DISCARD),
            key=lambda m: (m.cards[0] not in JOKERS, chance.gauss(value(m.cards[0]), _VAGUENESS)),
        )

    def reason(self, known: Round, seat: int, move: Move, why: None, names: Names) -> Words:
        return self.reason_for(known, seat, move, None, names)

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        return Reasons(self.rules, known, seat).favouring(move, self.suggest(known, seat)[0])

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        return Reasons(self.rules, known, seat).between(better, worse) if better != worse else ""
