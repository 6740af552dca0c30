"""Cribbage's Easy and Normal. `tactics.py` has the rules of thumb, and `reasons.py` the words."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.games.cribbage import pegging, reasons, tactics
from cardtable.games.cribbage.notes import ROW, Phase, Round, items_held, lowest_held, played_by
from cardtable.games.cribbage.points import HEIGHT, LIMIT, ace_low, heights, shown, total
from cardtable.games.cribbage.rules import HAND_SCORES, CribbageRules, count_as
from cardtable.games.cribbage.text import itemised
from cardtable.text import Message, Words

# Easy's count of a hand is out by about so many points, and it sees so many of its chances to peg.
_MISCOUNT, _NOTICES = 1.6, 0.65
# Counting its own hand, it finds so many of the things that score.
_FINDS = 0.92


class CribbageAdvice(Advice[CribbageRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, list[tactics.Split]]:
        """With a discard come all the ways to make one, the best first."""
        if known.notes.step is Phase.DISCARD:
            ways = tactics.splits(self.rules, known, seat)
            return self.rules.discards(known, seat).of(ways[0].given), ways
        if known.notes.step is Phase.COUNT:
            return count_as(total(items_held(known, seat))), []
        return self.rules.play(seat, (tactics.card_to_play(self.rules, known, seat),)), []

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """Easy keeps the points that it can see, whoever has the crib, and never fears a reply."""
        if known.notes.step is Phase.DISCARD:

            def seems_to_keep(move: Move) -> float:
                kept = (card for card in known.hands[seat] if card not in move.cards)
                return chance.gauss(total(shown(kept, ())), _MISCOUNT)

            return max(spelt_out(moves), key=seems_to_keep)
        if known.notes.step is Phase.COUNT:
            seen = total([item for item in items_held(known, seat) if chance.random() < _FINDS])
            return count_as(max(points for points in HAND_SCORES if points <= seen))
        points = pegging.scoring(heights(known.pile(ROW))) if chance.random() < _NOTICES else {}
        return max(moves, key=lambda move: points.get(HEIGHT[move.cards[0]], 0) + chance.random())

    def reason(self, known: Round, seat: int, move: Move, why: object, names: Names) -> Words:
        return self.reason_for(known, seat, move, None, names)

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        if known.notes.step is Phase.DISCARD:
            return reasons.Discarding(self.rules, known, seat, names).reason(move)
        if known.notes.step is Phase.COUNT:
            return _the_count(known, seat)
        playing = reasons.Playing(self.rules, known, seat)
        return playing.reason(move.cards[0], rival.cards[0] if rival else None)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        if known.notes.step is Phase.DISCARD:
            return reasons.Discarding(self.rules, known, seat, names).contrast(better, worse)
        if known.notes.step is Phase.COUNT:
            return _the_count(known, seat)
        return reasons.Playing(self.rules, known, seat).contrast(better.cards[0], worse.cards[0])

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        found = []
        if given := sorted(known.notes.given[seat], key=ace_low):
            found.append(Revealed(None, Message("You put {cards:the} in the crib.", cards=given)))
        for other, hand in enumerate(known.hands):
            if other == seat or not (ranks := [card.rank for card in played_by(known, other)]):
                continue
            played = Message("{Who:has} played {ranks:a}.", who=names[other], ranks=ranks)
            found.append(Revealed(other, played))
            if hand and (lowest := lowest_held(known, other)) > 1:
                stopped = Message(
                    "{Who} could not play on {n}, and so held nothing worth less than {lowest}.",
                    who=names[other],
                    n=LIMIT + 1 - lowest,
                    lowest=lowest,
                )
                found.append(Revealed(other, stopped))
        return found


def _the_count(known: Round, seat: int) -> Message:
    if items := items_held(known, seat):
        return Message("These cards score {items}.", items=itemised(items))
    return Message("These cards hold no fifteen, pair, run or flush.")
