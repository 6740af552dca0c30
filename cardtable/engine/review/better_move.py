"""Find the better move: judges tries at a decision that went wrong, and keeps the answer back."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.bots.search import Choice
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.review.comments import NO_RULE, change, reason
from cardtable.engine.review.move_evaluation import Judgement, Verdict, judge
from cardtable.engine.rules.moves import Amount, Choose, Move
from cardtable.engine.rules.state import Observation
from cardtable.text import Message, Words, sentences
from cardtable.text.message import slots_in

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
    def moves(self) -> tuple[Move, ...]:
        """Those to choose from. The usual amounts are among them, and so is the best."""
        amounts = self.game.rules.moves(self._known, self.view.seat)
        usual = [each.of(n) for each in amounts if isinstance(each, Amount) for n, _ in each.usual]
        moves = dict.fromkeys((*self.view.legal_moves, *usual, self.best, self.mistake.played))
        staked = {each.verb for each in amounts if isinstance(each, Amount)}
        return tuple(sorted(moves, key=lambda move: move.argument if move.verb in staked else 0))

    @property
    def ranges(self) -> list[Choose]:
        """The choices of any number of cards, whose ways may not all be among the `moves`."""
        moves = self.game.rules.moves(self._known, self.view.seat)
        return [move for move in moves if isinstance(move, Choose) and move.sizes[1:]]

    @property
    def played(self) -> Words:
        return Message("You chose to {move}.", move=self.describe(self.mistake.played))

    @property
    def at_stake(self) -> Words:
        return self._gain(self.mistake)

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
        choice = Choice((self.best,), proved=self.mistake.proved)
        return partial(judge, self.game, self.view, move, choice, names=self.names)

    def reply(self, found: Judgement) -> Reply:
        if found.played == self.best:
            return Reply(True, Message("That’s it!"), self._why(self.mistake))
        if found.verdict is not Verdict.MISTAKE:
            best = self.describe(self.best)
            also = Message("It is about as good as to {move}.", move=best)
            return Reply(True, Message("That works too!"), also)
        again = found.played == self.mistake.played
        title = Message("That is what you played") if again else Message("Not that one")
        return Reply(False, title, sentences(self._clue(found), Message("Try again.")))

    def _clue(self, found: Judgement) -> Words:
        """Why a try is wrong or, if that cannot be said without the answer, what it costs."""
        better = {each for move in (self.best, found.rival) if move for each in self._named(move)}
        secret = better - self._named(found.played)
        why = _veiled(self._why(found), secret)
        if why == NO_RULE or found.proved or not secret.isdisjoint(_values(why)):
            return self._gain(found)
        return sentences(Message("Another move is better."), why)

    def _gain(self, found: Judgement) -> Words:
        """Each try values the best move afresh, but the player is told one figure for it."""
        if self.mistake.value is not None and found != self.mistake:
            best = self.mistake.value + self.mistake.worth
            found = replace(found, value=max(0.0, min(1.0, best) - found.worth))
        return Message(
            "A better move would {change}.", change=change(self.game, found, found.worth)
        )

    def _why(self, found: Judgement) -> Words:
        return reason(self.game, self._known, self.view.seat, found, self.names)

    def _named(self, move: Move) -> set[object]:
        """The cards, ranks, suits and numbers by which a move could be known."""
        named = {*_values(self.describe(move)), *move.cards}
        cards = [each for each in named if isinstance(each, Card)]
        return named.union(*((card.rank, card.suit) for card in cards))


def _veiled(words: Words, secret: set[object]) -> Words:
    """The same sentence with "a certain card" wherever it has "the" and a secret card."""
    if not isinstance(words, Message):
        return words
    parts = slots_in(words.text)
    forms = dict(zip(map(str.lower, parts[1::3]), parts[2::3], strict=True))

    def veiled(slot: str, value: Any) -> Any:
        if isinstance(value, Card) and value in secret and forms.get(slot) == "the":
            return Message("a certain card")
        return _veiled(value, secret)

    return words.with_values({slot: veiled(slot, value) for slot, value in words.values.items()})


def _values(words: object) -> Iterator[object]:
    """All that fills the slots of a message, however deeply."""
    if isinstance(words, Message | tuple):
        for each in words.values.values() if isinstance(words, Message) else words:
            yield from _values(each)
    else:
        yield words
