"""What Concentration says. No sentence names a card that goes face down again, or its place."""

from collections.abc import Sequence

from cardtable.cards import parse_cards
from cardtable.engine.presentation import (
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Shown,
    Status,
    Tone,
    gain,
)
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import At
from cardtable.engine.text import Text
from cardtable.games.concentration.rules import (
    GRID,
    KEEP,
    TURN_BACK,
    WON,
    ConcentrationRules,
    Round,
    face_up,
    pairs,
)
from cardtable.refusal import Refusal
from cardtable.text import Message, Unit, Words, numeral, sentences


class ConcentrationText(Text[ConcentrationRules]):
    def prompt(self, known: Round, seat: int, names: Names) -> Words:
        if up := face_up(known):
            return Message("Find another {rank}.", rank=up[0].card.rank)
        return Message("Have another try.") if known.notes.misses else Message("Turn over a card.")

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        grid = known.piles[GRID]
        if move.argument >= len(grid):
            return Refusal("There is no such place", "turn 0 to {last}", last=len(grid) - 1)
        if grid[move.argument]:
            return Refusal("That card is face up already", "turn another")
        return Refusal("That card has been won", "turn another")

    def describe(self, known: Round, seat: int, move: Move, names: Names) -> Words:
        return Message("turn card {number}", number=move.argument + 1)

    def status(self, known: Round, names: Names) -> Status:
        rules, due, found = self.rules, self.rules.automatic(known), pairs(known)
        headline: Words = Message("No match. Remember them!") if due == TURN_BACK else ""
        if due == KEEP:
            headline = Message("A pair for {who}!", who=names[known.notes.turn])
        left = sum(map(len, known.piles[GRID])) // 2
        stage = Message("{count} pair left", "{count} pairs left", count=left)
        if rules.players == 1:
            score = Figure.of(known.notes.turns, Unit.TURN), Figure.of(found[0], Unit.PAIR)
            return Status(headline, stage, figures={0: score})
        figures = {
            seat: (Figure.of(count, Unit.PAIR), *self._tries(known, seat))
            for seat, count in enumerate(found)
        }
        return Status(headline, stage, figures=figures, scores=found)

    def _tries(self, known: Round, seat: int) -> list[Figure]:
        """What is left of a head start."""
        tries = self.rules.tries(seat)
        left = tries - known.notes.misses * (seat == known.notes.turn)
        return [Figure(numeral(left), Message("try", "tries", count=left), Tone.GOOD)] * (tries > 1)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        mover = before.notes.turn
        who, own = names[mover], At(WON, mover)
        if move == KEEP:
            rank = after.pile(own)[-1].rank
            return Narration(Message("{Who} kept a pair of {rank:plural}.", who=who, rank=rank))
        if move == TURN_BACK:
            return Narration(Message("The cards went face down again."))
        due = self.rules.automatic(after)
        if due == KEEP:
            found = Message("{Who} found a pair.", who=who)
            return Narration(found, ((own, Message("Pair!")),), gain(mover))
        if due == TURN_BACK:
            return Narration(Message("{Who} turned one that did not match.", who=who))
        return Narration(Message("{Who} turned a card.", who=who))

    def outcome(self, state: Round, names: Names) -> Outcome:
        rules, found = self.rules, pairs(state)
        if rules.players == 1:
            turns = Unit.TURN.counted(state.notes.turns)
            detail = Message(
                "You found {pairs} in {turns}.", pairs=Unit.PAIR.counted(found[0]), turns=turns
            )
            return Outcome((), detail, Message("Every pair in {turns}!", turns=turns))
        winners = rules.winners(state)
        return Outcome(
            tuple(
                Shown(seat, tuple(won[::2]), Unit.PAIR.counted(found[seat]), seat in winners)
                for seat, won in enumerate(state.piles[WON])
            )
        )

    def summary(self) -> Words:
        cards = Message("{count} cards lie face down.", count=self.rules.options.cards)
        return sentences(cards, self._head_start(), self.rules.goal.sentence)

    def _head_start(self) -> Words:
        number = self.rules.options.young_player
        if (tries := self.rules.tries(number - 1)) == 1:
            return ""
        return Message(
            "Player {number} has a head start, and goes on until {tries:words} tries have missed.",
            number=number,
            tries=tries,
        )

    def rules_page(self) -> Sequence[Passage]:
        twins = max(self.rules.pack.standard.values()) > 1
        pair = Message("A pair is two cards of one rank, like these, whatever their suits.")
        if twins:
            pair = Message("A pair is two cards that are just alike.")
        if self.rules.players == 1:
            found = Message("If they are a pair, you keep them.")
            missed = Message("If not, they go face down again. Either way, that is one turn.")
        else:
            found = Message("If they are a pair, you keep them and go again.")
            missed = Message("If not, they go face down again, and it is the next player’s turn.")
        turn = Message("Turn over any two cards, one after the other. Each keeps its place.")
        return (
            Passage(Message("The aim"), self.summary()),
            Passage(Message("Pairs"), pair, parse_cards("2H 2H" if twins else "5H 5S")),
            Passage(Message("Your turn"), turn, items=(found, missed)),
        )
