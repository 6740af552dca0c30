"""Find the better move: judges tries at a decision that went wrong, and keeps the answer back."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from cardtable.cards import Card
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.review.comments import NO_RULE, change, reason
from cardtable.engine.review.move_evaluation import Judgement, Verdict, judge
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.state import Observation
from cardtable.text import Message, Words, sentences

TASK = Message("Find the better move.")
WEIGHING = Message("Weighing that move…")


class Reply(Struct, frozen=True):
    right: bool
    title: Words
    words: Words


class BetterMove:
    """It has only the seat's `view`. A try is right if the review would not call it a mistake."""

    def __init__(
        self, game: Game, view: Observation[Any], mistake: Judgement, names: Names
    ) -> None:
        assert mistake.rival, "a mistake has a better move"
        self.game, self.view, self.mistake = game, view, mistake
        self.names, self.best, self._known = names, mistake.rival, view.state()

    def describe(self, move: Move) -> Words:
        return self.game.text.describe(self._known, self.view.seat, move, self.names)

    @property
    def played(self) -> Words:
        return Message("You chose to {move}.", move=self.describe(self.mistake.played))

    @property
    def at_stake(self) -> Words:
        gain = change(self.game, self.mistake, self.mistake.worth)
        return Message("A better move would {change}.", change=gain)

    @property
    def answer(self) -> Reply:
        title = Message("Better: {move}.", move=self.describe(self.best))
        return Reply(True, title, self._why(self.mistake))

    def judged(self, move: Move) -> Judgement | None:
        """What is known of a try without a search."""
        if move == self.best:
            return Judgement(Verdict.GOOD, move)
        return self.mistake if move == self.mistake.played else None

    def task(self, move: Move) -> Callable[[], Judgement]:
        """Judging a try, as work that can go to another process."""
        return partial(judge, self.game, self.view, move, 0)

    def reply(self, found: Judgement) -> Reply:
        if found.played == self.best:
            return Reply(True, Message("That’s it!"), self._why(self.mistake))
        if found.verdict is not Verdict.MISTAKE:
            best = self.describe(self.best)
            also = Message("It is about as good as to {move}.", move=best)
            return Reply(True, Message("That works too!"), also)
        again = found.played == self.mistake.played
        title = Message("That is what you played") if again else Message("Not that one")
        gain = change(self.game, found, found.worth)
        cost, why = Message("A better move would {change}.", change=gain), self._why(found)
        useful = why != NO_RULE and not found.proved and not self._gives_away(why, found)
        return Reply(False, title, sentences(why if useful else cost, Message("Try another.")))

    def _why(self, found: Judgement) -> Words:
        return reason(self.game, self._known, self.view.seat, found, self.names)

    def _gives_away(self, why: Words, found: Judgement) -> bool:
        """Whether it names a card, suit or number that a better move has and the try has not."""
        better = {each for move in (self.best, found.rival) if move for each in self._named(move)}
        return not (better - self._named(found.played)).isdisjoint(_values(why))

    def _named(self, move: Move) -> set[object]:
        named = {*_values(self.describe(move)), *move.cards}
        cards = [each for each in named if isinstance(each, Card)]
        return named.union(*((card.rank, card.suit) for card in cards))


def _values(words: object) -> Iterator[object]:
    """All that fills the slots of a message, however deeply."""
    if isinstance(words, Message | tuple):
        for each in words.values.values() if isinstance(words, Message) else words:
            yield from _values(each)
    else:
        yield words
