"""Normal, the hints, and what a player who has been watching can tell of the other hands."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from cardtable.engine.advice import Advice
from cardtable.engine.presentation import Names, Revealed
from cardtable.engine.rules.moves import Move
from cardtable.games.crazy_eights.advice import reasons, waiting
from cardtable.games.crazy_eights.advice.beginner import beginners_move
from cardtable.games.crazy_eights.advice.maxims import Maxim, advantages, maxims_for, ranked
from cardtable.games.crazy_eights.advice.play import Play, Turn, known_in
from cardtable.games.crazy_eights.advice.shortages import Shortage, named_by, shortages
from cardtable.games.crazy_eights.notes import CrazyEightsState
from cardtable.games.crazy_eights.rules import CrazyEightsRules
from cardtable.text import Message, Words, count_cards, sentences

# Drawing a card is better than a swap that lengthens the hand by more than this.
_BEARABLE_SWAP = 1
# A hint is mainly about the next best move. What favours it over the others counts this much.
_ASIDE = 0.25
# Of more cards than this, "What do I know?" gives only the number, beside its picture of them.
_MOST_NAMED = 3


class CrazyEightsAdvice(Advice[CrazyEightsRules]):
    @cached_property
    def _maxims(self) -> list[Maxim]:
        return maxims_for(self.rules.options)

    def suggest(self, known: CrazyEightsState, seat: int) -> tuple[Move, None]:
        return self.favourite(known, seat, self.rules.moves(known, seat)), None

    def favourite(self, known: CrazyEightsState, seat: int, among: Sequence[Move]) -> Move:
        """A card is played whenever one can be, unless it would swap for a much longer hand."""
        if len(among) == 1 or not (plays := Turn(self.rules, known, seat).plays(among)):
            return among[0]
        play = ranked(plays, self._maxims)[0]
        if not among[-1].cards and play.swap_gain < -max(_BEARABLE_SWAP, known.notes.owed):
            return among[-1]
        return play.move

    def beginner(
        self, known: CrazyEightsState, seat: int, moves: Sequence[Move], chance: Random
    ) -> Move:
        return beginners_move(Turn(self.rules, known, seat), moves, chance)

    def reason(
        self, known: CrazyEightsState, seat: int, move: Move, why: None, names: Names
    ) -> Words:
        return self.reason_for(known, seat, move, None, names)

    def reason_for(
        self, known: CrazyEightsState, seat: int, move: Move, rival: Move | None, names: Names
    ) -> Words:
        """What is urgent, or else the weightiest thing that it has over the other plays."""
        turn = Turn(self.rules, known, seat)
        others = turn.plays(each for each in self.rules.moves(known, seat) if each != move)
        others = sorted(ranked(others, self._maxims), key=lambda other: other.move != rival)
        if not move.cards:
            return (
                waiting.for_waiting(move, others[0]) if others else waiting.with_no_play(turn, move)
            )
        play = Play(turn, move)
        if play.empties_hand:
            return reasons.emptying(play)
        if play.runs_out:
            return reasons.second_move(play, play, names)
        if urgent := reasons.stopping(play, names) or reasons.answering(play, names):
            return urgent
        if not others:
            return sentences(
                Message("It is the only card you can play."), reasons.holding_up(play, names)
            )
        # Why a wild is spent at all comes before which suit it names.
        unlike = [other for other in others if not (other.wild and play.wild)]
        # A beginner would name the longest suit, so any other is set against that.
        alike = [other for other in others if other.cards == play.cards and other.partner is None]
        longer = [other for other in alike if other.length > play.length]
        return (
            self._weightiest(play, unlike, names)
            or self._weightiest(play, longer, names)
            or self._weightiest(play, others, names)
            or reasons.by_itself(play, names)
            or reasons.keeps_for_later(play, others[0])
        )

    def _weightiest(self, play: Play, others: Sequence[Play], names: Names) -> Words:
        found = [
            (gain * (_ASIDE if place else 1), words)
            for place, other in enumerate(others)
            for gain, words in advantages(play, other, self._maxims, names)
        ]
        return max(found, key=lambda pair: pair[0])[1] if found else ""

    def contrast(
        self, known: CrazyEightsState, seat: int, better: Move, worse: Move, names: Names
    ) -> Words:
        turn = Turn(self.rules, known, seat)
        good, bad = (Play(turn, m) if m.cards else None for m in (better, worse))
        if good and bad:
            return self._weightiest(good, [bad], names) or reasons.keeps_for_later(good, bad)
        if good:
            return waiting.for_playing(good, worse, names)
        return waiting.for_waiting(better, bad) if bad else ""

    def revealed(self, known: CrazyEightsState, seat: int, names: Names) -> Sequence[Revealed]:
        told = [
            Revealed(other, words)
            for other in range(self.rules.players)
            if other != seat
            for words in self._shown_by(known, other, names[other], seat)
        ]
        if known.notes.reshuffles:
            unseen = Message("Discards that were shuffled into the deck count as unseen.")
            told.append(Revealed(None, unseen))
        return told

    def _shown_by(
        self, known: CrazyEightsState, seat: int, who: str, viewer: int
    ) -> Iterator[Words]:
        if len(given := known_in(known, viewer, seat)) > _MOST_NAMED:
            cards = count_cards(len(given))
            yield Message("{Who:has} {cards} that you gave away.", who=who, cards=cards)
        elif given:
            yield Message("{Who:has} {cards:the}, which you gave away.", who=who, cards=given)
        for shortage in shortages(self.rules.options, known, seat).values():
            yield sentences(shortage.shown_by(who), self._conclusion(shortage, who))
        if suit := named_by(known, seat):
            yield Message("{Who} named {suit}, and may hold some.", who=who, suit=suit)
        if len(known.hands[seat]) == 1:
            yield Message("{Who:has} only one card left.", who=who)

    def _conclusion(self, shortage: Shortage, who: str) -> Message:
        suit, options = shortage.suit, self.rules.options
        # Under any of these, a player may draw while holding a card of the suit.
        if not (options.must_play and options.wild_on_wild) or options.never_last:
            return Message("So {who} may be short of {suit}.", who=who, suit=suit)
        if not shortage.at_most:
            return Message("So {who} can hold no {suit}.", who=who, suit=suit)
        return Message(
            "So {who} can hold at most {count} {suit:singular}.",
            "So {who} can hold at most {count} {suit}.",
            who=who,
            count=shortage.at_most,
            suit=suit,
        )
