"""One seat's round, decision by decision: what went well, what to try next time, and why."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from cardtable.engine import levels
from cardtable.engine.bots.search import Choice
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.record import Record, replay
from cardtable.engine.review.better_move import BetterMove
from cardtable.engine.review.comments import Comment, comment_on
from cardtable.engine.review.move_evaluation import Judgement, Verdict, judge
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import Observation, State
from cardtable.text import Message, Unit, Words, seat_name, sentences

_KEY_MOMENTS = 3
# Points on the graph, and how few there are where a playout is a whole game of patience.
_PLOTTED, _PLOTTED_ALONE = 24, 10

# The search that was made during play for any of these views, if one was.
Recall = Callable[[list[Observation[Any]]], Choice | None]


class Review:
    """Run each `task`, in any process, and `add` the results in order until the review is `done`.

    A step is an index into `moments`. A decision is known by the step just before its move.
    Raises `RecordError`.
    """

    def __init__(self, game: Game, record: Record, seat: int, names: Names) -> None:
        self.game, self.seat, self.names = game, seat, names.heard_by(seat)
        self.moments = list(replay(game, record))
        self.decisions = [
            step
            for step, made in enumerate(self.moments[1:])
            if made.seat == seat
            and not (made.move and game.rules.is_call(made.move))
            and made.move not in game.rules.free_moves(self.known(step))
        ]
        self.judgements: dict[int, Judgement] = {}
        self._comments: dict[int, Comment] = {}

    @property
    def done(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def task(self, count: int, recall: Recall = lambda _: None) -> Callable[[], Judgement]:
        """Judging one of the decisions, counted from 0. It holds only what the seat could see."""
        step = self.decisions[count]
        views, played = self.views(step), self.moments[step + 1].move
        assert played, "only the deal has no move"
        most = _PLOTTED if self.game.players > 1 else _PLOTTED_ALONE
        plotted = count % ceil(len(self.decisions) / most) == 0
        return partial(
            judge, self.game, views[0], played, recall(views), plotted=plotted, names=self.names
        )

    def views(self, step: int) -> list[Observation[Any]]:
        """What the seat saw while it made a decision. The first is what the hint was found for."""
        rules = self.game.rules
        views = [rounds.observe(rules, self.moments[step].state, self.seat)]
        for earlier in reversed(range(step)):
            made = self.moments[earlier + 1]
            if made.seat == self.seat and not (made.move and rules.is_call(made.move)):
                break
            view = rounds.observe(rules, self.moments[earlier].state, self.seat)
            if not levels.stands(rules, view, views[-1]):
                break
            views.insert(0, view)
        return views

    def add(self, judgement: Judgement) -> None:
        self.judgements[self.decisions[len(self.judgements)]] = judgement

    def finish(self) -> "Review":
        while not self.done:
            self.add(self.task(len(self.judgements))())
        return self

    def known(self, step: int) -> State[Any]:
        return rounds.known_to(self.game.rules, self.moments[step].state, self.seat)

    def _steps(self, verdict: Verdict) -> list[int]:
        """Those that mattered most come first."""
        found = [step for step, each in self.judgements.items() if each.verdict is verdict]
        return sorted(found, key=lambda step: -self.judgements[step].worth)

    @property
    def mistakes(self) -> list[int]:
        return self._steps(Verdict.MISTAKE)

    def states_to(self, step: int) -> list[State[Any]]:
        return [moment.state for moment in self.moments[: step + 1]]

    def better_answer(self, step: int) -> Words:
        """The rival's answer, such as a wild card's suit, if it has the cards that were played."""
        found = self.judgements[step]
        rival, cards = found.rival, found.played.cards
        if not (rival and rival.answer and cards and rival.cards == cards):
            return ""
        seat = rival.answer.seat
        return rival.answer.label if seat is None else seat_name(self.names[seat])

    def better_move(self, step: int) -> BetterMove:
        """A mistake, as something to be tried again."""
        return BetterMove(self.game, self.views(step)[0], self.judgements[step], self.names)

    @property
    def opening(self) -> int | None:
        """The decision that cost most or, if none did, the first that mattered."""
        return next(iter((*self.mistakes, *self.key_moments)), None)

    @property
    def tips(self) -> list[int]:
        """Fine moves where the hint had a reason for another."""
        doubted = (step for step in self._steps(Verdict.FINE) if self.judgements[step].rival)
        return [step for step in doubted if self.comment(step).compared]

    def number(self, step: int) -> int:
        """A decision's place among all the moves of the record, from 1."""
        return len(self.moments[step + 1].record.turns)

    @property
    def lost(self) -> float:
        return sum(self.judgements[step].worth for step in self.mistakes)

    @property
    def key_moments(self) -> list[int]:
        """The worst mistakes, or else tips, and the best move, in the order they came."""
        good, lessons = self._steps(Verdict.GOOD), [*self.mistakes, *self.tips]
        return sorted([*lessons[: _KEY_MOMENTS - bool(good)], *good][:_KEY_MOMENTS])

    @property
    def won(self) -> bool:
        last = self.moments[-1].state
        return self.game.rules.over(last) and self.seat in self.game.rules.winners(last)

    @property
    def curve(self) -> list[tuple[int, float]]:
        """The seat's prospects after each of its moves, and how it ended."""
        points = [(step, j.value) for step, j in self.judgements.items() if j.value is not None]
        game, last = self.game, self.moments[-1].state
        if self.done and game.rules.over(last) and not self._allows_for_the_score:
            end = game.bot.measure(last, self.seat) * game.bot.scale.sign(game.rules.goal)
            points.append((len(self.moments) - 1, end))
        return points

    @property
    def _allows_for_the_score(self) -> bool:
        """Whether values are weighted by the match so far, unlike the round's own result."""
        in_a_match = self.game.rules.goal.target is not None and any(self.moments[0].state.totals)
        return in_a_match and self.game.bot.scale.by_lead and not self.game.rules.chips

    @property
    def measure(self) -> Words:
        """What the curve shows."""
        if self.game.bot.scale.by_chance:
            return Message("Your chance of winning")
        if self._allows_for_the_score:
            return Message("Your lead, weighted for the match")
        if self.game.bot.scale.by_lead and not self.game.rules.chips:
            return Message("The lead you can expect")
        return Message("{Things} you can expect", things=self.game.rules.goal.unit.things)

    @property
    def summary(self) -> Words:
        rules, blunder, count = self.game.rules, self.game.bot.scale.blunder, len(self.mistakes)
        if rules.all_luck:
            return Message("There is no skill in this game, so it was all the cards.")
        if rules.by_memory:
            return Message("This is a game of memory, so no move is judged.")
        if rules.races:
            return Message("This is a game of speed, and the review cannot see who was quick.")
        if all(each.verdict is Verdict.FORCED for each in self.judgements.values()):
            return Message("You never had a choice, so this one was all the cards.")
        last = self.moments[-1].state
        known = rounds.known_to(rules, last, None)
        if not (rules.over(last) or self.game.text.status(known, self.names).stuck):
            made = Message(
                "So far you made {count} mistake.", "So far you made {count} mistakes.", count=count
            )
            none = Message("So far you made no clear mistake.")
            return sentences(Message("The round was not finished."), made if count else none)
        if not count:
            if self.won:
                return Message("You won, and made no clear mistake. Well played.")
            if sum(self.judgements[step].worth for step in self.tips) >= blunder / 2:
                return Message("No one move cost you much, but small things add up. See the tips.")
            return Message(
                "You made no clear mistake. It looks as if this loss was simply the cards."
            )
        if not self.won and self.lost < blunder:
            return Message(
                "This loss was mostly the cards. One move could have been a little better.",
                "This loss was mostly the cards. {count} moves could have been a little better.",
                count=count,
            )
        return sentences(
            Message("You won.") if self.won else Message("Not a win this time."),
            Message(
                "One move could have been better.",
                "{count} moves could have been better.",
                count=count,
            ),
        )

    @property
    def ending(self) -> Words:
        rules, last = self.game.rules, self.moments[-1].state
        if not rules.over(last):
            return Message("Play went no further.")
        if rules.solitary:
            return self.game.text.outcome(last, self.names).detail
        winners = self.names.of(rules.winners(last))
        won = Message("{Who} won.", who=winners) if winners else Message("Nobody won.")
        if self.game.bot.scale.by_chance:
            return won
        gain = rules.scores(last)[self.seat]
        if rules.chips:
            return sentences("" if rules.house else won, _up_or_down(gain))
        score = rules.goal.unit.counted(gain)
        return sentences(won, Message("You ended with {score}.", score=score))

    def narration(self, step: int) -> Words:
        """What led to a step, as the table told it."""
        game, now = self.game, self.moments[step]
        after = rounds.known_to(game.rules, now.state, None)
        if now.move is None:
            return game.text.opening(after, self.names)
        before = rounds.known_to(game.rules, self.moments[step - 1].state, None)
        return game.text.narrate(before, now.seat, now.move, after, self.names).words

    def comment(self, step: int) -> Comment:
        if step not in self._comments:
            found, known = self.judgements[step], self.known(step)
            self._comments[step] = comment_on(self.game, known, self.seat, found, self.names)
        return self._comments[step]


def _up_or_down(gain: int) -> Message:
    chips = Unit.CHIP.counted(abs(gain))
    if gain < 0:
        return Message("You are down {chips}.", chips=chips)
    return Message("You are up {chips}.", chips=chips) if gain else Message("You broke even.")
