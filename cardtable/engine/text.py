"""`Text`: what a game says. Every method has a plain default, worked out from the moves."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from cardtable.cards import Card
from cardtable.engine.presentation import (
    Asking,
    Figure,
    Names,
    Narration,
    Outcome,
    Passage,
    Recap,
    Shown,
    Special,
    Status,
)
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.moves import Amount, Move
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import DECK, HANDS, At
from cardtable.refusal import Refusal
from cardtable.text import Message, Words, capitalised, count_cards, one_of, sentences

R = TypeVar("R", bound=Rules[Any, Any])

NOT_YOUR_CARD = Refusal("That is not your card", "choose from your own hand")
TOO_LATE = Refusal("Just too late", "that chance has gone, but there will be another")
# A prompt lists so many moves at most.
_LISTED = 4


class Text(Generic[R]):
    """`known`, `before` and `after` have `UNSEEN` for each card that the reader may not see."""

    # How many cards are in each set that a result lays open, where they always fall into sets.
    groups: tuple[int, ...] = ()

    def __init__(self, rules: R) -> None:
        self.rules = rules

    # Said to one seat

    def prompt(self, known: State[Any], seat: int, names: Names) -> Words:
        """What an actor can do."""
        moves = self.rules.moves(known, seat)
        buttons = [move.label for move in moves if move.label and not move.cards][:_LISTED]
        if any(move.cards for move in moves) and buttons:
            return Message("Choose a card, or press {buttons}.", buttons=one_of(buttons))
        if any(move.cards for move in moves) or len(moves) > _LISTED:
            return Message("Choose a card.")
        return Message(
            "{Moves}.", moves=one_of(self.describe(known, seat, m, names) for m in moves)
        )

    def why_not(self, known: State[Any], seat: int, move: Move) -> Refusal:
        """The rule that an actor's move breaks, and what to do instead.

        It is also asked about any seat's call, which most often has only just gone.
        """
        if self.rules.is_call(move):
            return TOO_LATE
        for legal in self.rules.moves(known, seat) if self.rules.chips else ():
            if isinstance(legal, Amount) and legal.verb == move.verb:
                return wrong_amount(legal)
        if any(card not in known.hands[seat] for card in move.cards):
            return NOT_YOUR_CARD
        return Refusal("The rules do not allow that now", "choose another move")

    def question(self, known: State[Any], seat: int, move: Move) -> Asking:
        """What is asked when the same gesture makes this move and others."""
        return Asking(Message("Which do you mean?"))

    def describe(self, known: State[Any], seat: int, move: Move, names: Names) -> Words:
        """A legal move as a phrase that can follow "to", such as "play the 5 of hearts"."""
        if move.cards:
            return Message("play {cards:the}", cards=move.cards)
        if _draws(move):
            return Message("draw a card")
        return Message("choose “{move}”", move=move.label or str(move))

    def instruction(self, known: State[Any], seat: int, move: Move, names: Names) -> Words:
        """A legal move as an order with no full stop, such as "Play the 5 of hearts"."""
        return capitalised(self.describe(known, seat, move, names))

    def marked(self, known: State[Any], seat: int) -> Sequence[Card]:
        """Cards in a hand that should stand out, such as those just received."""
        return ()

    def own_figure(self, known: State[Any], seat: int) -> Figure | None:
        """A figure that only this seat may know, such as its deadwood."""
        return None

    def held(self, known: State[Any], seat: int, move: Move) -> int | None:
        """For a move whose answer is a suit, how many of that suit would be left in the hand."""
        if move.answer is None or move.answer.suit is None:
            return None
        suit = move.answer.suit
        played = sum(card.suit is suit for card in move.cards)
        return sum(card.suit is suit for card in known.hands[seat]) - played

    # Said to the room

    def status(self, known: State[Any], names: Names) -> Status:
        """The state of play in a round that is not over."""
        return Status()

    def captions(self, known: State[Any]) -> Mapping[At, Figure]:
        """What piles say of themselves, such as a total, even once the round is over."""
        return {}

    def in_play(self, known: State[Any]) -> At | None:
        """Which of a seat's own piles is being played, where it has several."""
        return None

    def recap(self, known: State[Any]) -> Recap | None:
        """What may be looked back at, even once the round is over, as the last trick may."""
        return None

    def opening(self, known: State[Any], names: Names) -> Words:
        """The log's line for the deal."""
        if self.rules.goal.makes_a_match:
            return Message("Dealt round {number}.", number=known.number + 1)
        return Message("Dealt game {number}.", number=known.number + 1)

    def narrate(
        self, before: State[Any], seat: int | None, move: Move, after: State[Any], names: Names
    ) -> Narration:
        """What a move did. The move itself may name cards that the room cannot see."""
        if move.target and _draws(move):
            return Narration(Message("{Who} drew a card.", who=names[move.target.number]))
        if seat is None:
            return Narration("")
        if not move.cards:
            label = move.label or str(move)
            return Narration(Message("{Who} chose “{move}”.", who=names[seat], move=label))
        seen = move.target and all(card in after.pile(move.target) for card in move.cards)
        cards = move.cards if seen else count_cards(len(move.cards))
        return Narration(Message("{Who} played {cards:the}.", who=names[seat], cards=cards))

    def recount(
        self, before: State[Any], seat: int | None, move: Move, after: State[Any], names: Names
    ) -> Words:
        """What a move did and why, for somebody who missed it."""
        return self.narrate(before, seat, move, after, names).words

    def outcome(self, state: State[Any], names: Names) -> Outcome:
        """How a finished round was counted."""
        scores, winners = enumerate(self.rules.scores(state)), self.rules.winners(state)
        rows = []
        for seat, score in scores:
            cards, words = tuple(self.laid_open(state, seat)), self.counted(state, seat, score)
            rows.append(Shown(seat, cards, words, seat in winners, self.groups))
        return Outcome(tuple(rows), self.ending(state, names))

    def laid_open(self, state: State[Any], seat: int) -> Sequence[Card]:
        """The cards that the result shows beside a seat."""
        return ()

    def counted(self, state: State[Any], seat: int, score: int) -> Words:
        """What the result says of a seat."""
        return self.rules.goal.unit.counted(score)

    def ending(self, state: State[Any], names: Names) -> Words:
        """What the result says of the round as a whole."""
        return ""

    def special(self, known: State[Any] | None = None, seat: int = 0) -> Sequence[Special]:
        """The cards to mark under these options. Given what the room knows, those for one seat."""
        return ()

    def summary(self) -> Words:
        """The rules in force, in a few short sentences."""
        return sentences(*(each.meaning for each in self.special()), self.rules.goal.sentence)

    def rules_page(self) -> Sequence[Passage]:
        """The game as it is played under these options."""
        return [self.aim()]

    def aim(self, words: Words = "") -> Passage:
        """How a rules page opens: these words, and then who wins."""
        goal = self.rules.goal.sentence
        return Passage(Message("The aim"), sentences(words, goal) if words else goal)


def wrong_amount(legal: Amount) -> Refusal:
    """Says which amounts are allowed."""
    values = dict(least=legal.least, most=legal.most, step=legal.step)
    if legal.least == legal.most:
        remedy = Message("it can only be {least:,}", least=legal.least)
    elif legal.step == 1:
        remedy = Message("choose from {least:,} to {most:,}", least=legal.least, most=legal.most)
    else:
        remedy = Message("choose from {least:,} to {most:,}, in steps of {step:,}", **values)
    return Refusal("That amount is not allowed", remedy)


def _draws(move: Move) -> bool:
    zones = [at and at.zone for at in (move.source, move.target)]
    return zones == [DECK, HANDS]
