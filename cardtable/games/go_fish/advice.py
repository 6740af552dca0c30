"""Go Fish's hints, and what one question has over another. `odds.py` has the rules of thumb."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import RANKS, Rank
from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move
from cardtable.games.go_fish import inference, odds
from cardtable.games.go_fish.inference import at_least, at_most
from cardtable.games.go_fish.notes import Phase, Round, grouped
from cardtable.games.go_fish.rules import GoFishRules
from cardtable.text import Message, Words, count_rank, one_of

# How often Easy remembers the question before its turn.
_ATTENTION = 0.5


class GoFishAdvice(Advice[GoFishRules]):
    def suggest(self, known: Round, seat: int) -> tuple[Move, None]:
        return self.ranked(known, seat)[0], None

    def ranked(self, known: Round, seat: int) -> list[Move]:
        return odds.ranked(known, seat, self.rules.moves(known, seat), self.rules.options.book)

    def favourite(self, known: Round, seat: int, among: Sequence[Move]) -> Move:
        return min(among, key=self.ranked(known, seat).index)

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It asks anybody for what it has most of, unless it caught the last question.

        It does not at once repeat a question of its own.
        """
        asks = [event for event in known.notes.history if event.step is Phase.ASK]
        heard = [(event.seat, event.rank) for event in asks[-1:]]
        if (echo := [m for m in moves if m.argument in heard]) and chance.random() < _ATTENTION:
            return echo[0]
        tried = [(event.asked, event.rank) for event in asks if event.seat == seat][-1:]
        fresh = [move for move in moves if move.argument not in tried] or moves
        return chance.choices(fresh, [len(move.cards) for move in fresh])[0]

    def reason(self, known: Round, seat: int, move: Move, why: None, names: Names) -> Words:
        return self.reason_for(known, seat, move, None, names)

    def reason_for(
        self, known: Round, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        (asked, rank), clues = move.argument, inference.clues(known)
        who, held, sure = names[asked], len(move.cards), at_least(clues[asked], rank)
        if sure and held + sure >= self.rules.options.book:
            return Message(
                "The play so far shows that {who:has} enough to finish your book.", who=who
            )
        if sure and at_least(clues[seat], rank):
            return Message(
                "You have both shown {rank:plural}, so whoever asks first gets them.", rank=rank
            )
        if sure:
            return _has_shown(who, rank)
        if held == len(known.hands[seat]):
            return Message("You have nothing else to ask for.")
        if not (count := at_most(clues[asked], rank)):
            return Message("You will have to fish, but it gives little away.") if known.deck else ""
        if held + 1 == self.rules.options.book:
            return Message("One more makes a book, and {who} may have it.", who=who)
        if held == max(map(len, grouped(known.hands[seat]).values())) > 1:
            return Message(
                "You hold {held:words} of them, and no other rank is closer to a book.", held=held
            )
        return Message(
            "{Who:has} {count} card that could be what you ask for.",
            "{Who:has} {count} cards that could be what you ask for.",
            who=who,
            count=count,
        )

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        (asked, rank), (rival, other) = better.argument, worse.argument
        clues, held, other_held = inference.clues(known), len(better.cards), len(worse.cards)
        chances, other_chances = at_most(clues[asked], rank), at_most(clues[rival], other)
        other_is_sure = at_least(clues[rival], other)
        if at_least(clues[asked], rank) and not other_is_sure:
            return _has_shown(names[asked], rank)
        if chances and not other_chances:
            return Message(
                "The play so far shows that {who:has} no {rank:plural}.",
                who=names[rival],
                rank=other,
            )
        if held > other_held:
            return Message(
                "You hold {held:words} {rank:plural}, "
                "so they are nearer a book than {other:plural}.",
                held=held,
                rank=rank,
                other=other,
            )
        if chances > other_chances and not other_is_sure:
            return Message(
                "{Who:has} {count} card that could be {rank:a}, "
                "against {fewer} for the other question.",
                "{Who:has} {count} cards that could be {rank:a}, "
                "against {fewer} for the other question.",
                who=names[asked],
                count=chances,
                rank=rank,
                fewer=other_chances,
            )
        if at_least(clues[seat], rank) and not at_least(clues[seat], other):
            return Message(
                "Everyone knows that you hold {rank:plural}, "
                "while asking for {other:plural} gives more away.",
                rank=rank,
                other=other,
            )
        if held < other_held:
            return Message(
                "You hold fewer {rank:plural} than {other:plural}, so more are left to find.",
                rank=rank,
                other=other,
            )
        return ""

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        found = []
        for other, clues in enumerate(inference.clues(known)):
            if other == seat or not known.hands[other]:
                continue
            who = names[other]
            if sure := [count_rank(n, rank) for rank in RANKS if (n := at_least(clues, rank))]:
                has = Message("{Who:has} at least {cards}.", who=who, cards=sure)
                found.append(Revealed(other, has))
            if none := [rank for rank in grouped(known.hands[seat]) if not at_most(clues, rank)]:
                lacks = Message("{Who:has} no {ranks}.", who=who, ranks=one_of(none, "plural"))
                found.append(Revealed(other, lacks))
        return found


def _has_shown(who: str, rank: Rank) -> Message:
    return Message("{Who:has} shown {rank:a}, and must still hold one.", who=who, rank=rank)
