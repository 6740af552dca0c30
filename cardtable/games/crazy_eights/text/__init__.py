"""What Crazy Eights says. Every sentence follows the options in force."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.engine.kit.card_names import in_order
from cardtable.engine.presentation import (
    Asking,
    Figure,
    Marker,
    Names,
    Narration,
    Outcome,
    Passage,
    Special,
    Status,
    Tone,
)
from cardtable.engine.rules.moves import Move
from cardtable.engine.text import Text
from cardtable.games.crazy_eights.moves import CALL, CATCH, DRAW, PASS, swaps_with
from cardtable.games.crazy_eights.notes import CrazyEightsState, count_of, suit_in_force, top_card
from cardtable.games.crazy_eights.options import FIRST_COUNT
from cardtable.games.crazy_eights.rules import CrazyEightsRules
from cardtable.games.crazy_eights.text import narration, prompts, refusals
from cardtable.games.crazy_eights.text.causes import explained
from cardtable.games.crazy_eights.text.effects import effects
from cardtable.games.crazy_eights.text.marks import marks
from cardtable.games.crazy_eights.text.outcome import outcome
from cardtable.refusal import Refusal
from cardtable.text import Message, Unit, Words, numeral, sentences


class CrazyEightsText(Text[CrazyEightsRules]):
    def __init__(self, rules: CrazyEightsRules) -> None:
        super().__init__(rules)
        counts = range(FIRST_COUNT + 1 if rules.options.countdown else 1)
        # Every layout asks for them. They are by count, where 0 is what holds for everybody.
        self._marks = [marks(rules.options.powers(count)) for count in counts]

    # Said to one seat

    def prompt(self, known: CrazyEightsState, seat: int, names: Names) -> Words:
        return prompts.prompt(self.rules, known, seat, names)

    def why_not(self, known: CrazyEightsState, seat: int, move: Move) -> Refusal:
        return refusals.why_not(self.rules, known, seat, move)

    def question(self, known: CrazyEightsState, seat: int, move: Move) -> Asking:
        if swaps_with(move) is None:
            return Asking(Message("Which suit do you name?"))
        return Asking(Message("Who do you swap hands with?"))

    def describe(self, known: CrazyEightsState, seat: int, move: Move, names: Names) -> Words:
        if move.cards:
            cards, other = in_order(move.cards), swaps_with(move)
            if move.argument:
                return Message("play {cards} and name {suit}", cards=cards, suit=move.argument)
            if other is None:
                return Message("play {cards}", cards=cards)
            return Message("play {cards} and swap hands with {who}", cards=cards, who=names[other])
        if move == DRAW and known.notes.owed:
            return Message("draw {count}", count=known.notes.owed)
        if move == CALL:
            return Message("call “Last card!”")
        if move == CATCH and known.notes.exposed is not None:
            return Message("catch {who}", who=names[known.notes.exposed])
        return Message("pass") if move == PASS else super().describe(known, seat, move, names)

    def held(self, known: CrazyEightsState, seat: int, move: Move) -> int | None:
        """A wild card belongs to no suit."""
        if not move.argument:
            return None
        left, wilds = Counter(known.hands[seat]), self.rules.powers(known, seat).wilds
        left.subtract(move.cards)
        return sum(card.suit is move.argument and card not in wilds for card in left.elements())

    # Said to the room

    def status(self, known: CrazyEightsState, names: Names) -> Status:
        notes = known.notes
        return Status(
            facts={seat: Message("count {n}", n=count) for seat, count in enumerate(notes.counts)},
            clockwise=notes.direction == 1,
            marker=_marker(known, names),
            story=narration.story(self.rules.options, narration.missed(known), names),
            last_card=tuple(seat for seat, hand in enumerate(known.hands) if len(hand) == 1),
            figures={seat: _figures(known, seat) for seat in range(len(known.hands))},
            scores=notes.counts,
        )

    def opening(self, known: CrazyEightsState, names: Names) -> Words:
        number, card = known.number + 1, top_card(known)
        dealt = Message("Dealt round {number}, starting with {card:the}.", number=number, card=card)
        return sentences(dealt, narration.story(self.rules.options, known.notes.history, names))

    def narrate(
        self,
        before: CrazyEightsState,
        seat: int | None,
        move: Move,
        after: CrazyEightsState,
        names: Names,
    ) -> Narration:
        entries = narration.since(before, after)
        return Narration(
            narration.story(self.rules.options, entries, names),
            tuple(narration.announcements(entries, after)),
            tuple(effects(before, after, names)),
        )

    def recount(
        self,
        before: CrazyEightsState,
        seat: int | None,
        move: Move,
        after: CrazyEightsState,
        names: Names,
    ) -> Words:
        entries = narration.since(before, after)
        return sentences(*(explained(self.rules, entry, before, after, names) for entry in entries))

    def outcome(self, state: CrazyEightsState, names: Names) -> Outcome:
        return replace(outcome(self.rules, state, names), scores=state.notes.counts)

    def special(self, known: CrazyEightsState | None = None, seat: int = 0) -> Sequence[Special]:
        return self._marks[count_of(known, seat) if known else 0]

    # Launch needs neither of these.

    def summary(self) -> Words:
        from cardtable.games.crazy_eights.text.summary import summary

        return summary(self.rules)

    def rules_page(self) -> Sequence[Passage]:
        from cardtable.games.crazy_eights.rules_page import rules_page

        return rules_page(self.rules)


def _figures(known: CrazyEightsState, seat: int) -> tuple[Figure, ...]:
    notes, figures = known.notes, [Figure.of(len(known.hands[seat]), Unit.CARD)]
    if notes.owed and seat == notes.turn:
        figures.append(Figure(f"+{notes.owed}", Message("owed"), Tone.BAD))
    if notes.counts:
        figures.append(Figure(numeral(notes.counts[seat]), Message("count")))
    return tuple(figures)


def _marker(known: CrazyEightsState, names: Names) -> Marker:
    notes, suit, who = known.notes, suit_in_force(known), names[known.notes.turn]
    if notes.owed:
        title = Message("{count} card owed", "{count} cards owed", count=notes.owed)
        return Marker(suit, title, Message("by {who}", who=who), f"+{notes.owed}")
    if notes.skips:
        title = Message("A skip", "{count} skips", count=notes.skips)
        return Marker(suit, title, Message("for {who} to answer", who=who))
    played = next((entry for entry in reversed(notes.history) if entry.card), None)
    if played and played.suit:
        caption = Message("named by {who}", who=names[played.seat])
    else:
        caption = Message("are in play") if suit is top_card(known).suit else Message("were named")
    return Marker(suit, Message("{Suit}", suit=suit), caption)
