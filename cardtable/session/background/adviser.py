"""Searches a person's position while they think, for the hint, Why not? and the coach."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from cardtable.engine import levels
from cardtable.engine.review.comments import reason
from cardtable.engine.review.move_evaluation import Judgement, blunders
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Answer, Move
from cardtable.engine.rules.state import Observation
from cardtable.referee import comparisons, lessons, presentation
from cardtable.referee.guidance import Call, Hint
from cardtable.referee.moves import finishing
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import Refused
from cardtable.session.background import past_searches
from cardtable.session.background.thinker import Thinker
from cardtable.session.session import Session
from cardtable.session.snapshot import Command, Step, step_from
from cardtable.table.actions.card_moves import Pick
from cardtable.text import Message, Words

if TYPE_CHECKING:
    from concurrent.futures import Future


class Misgiving(NamedTuple):
    move: Words
    why: Words


class _Decision:
    """The work on one seat's decision. Each task holds only the seat's own view."""

    def __init__(self, now: TableRound, view: Observation[Any], key: object) -> None:
        self.game, self.names, self.view, self.key = now.game, now.names, view, key
        self.advice: Future[levels.Advised] | None = None
        self.checks: list[Future[tuple[list[Judgement], bool]]] = []
        self.compared: dict[tuple[Move, ...], Future[Judgement]] = {}

    def cancel(self) -> None:
        for work in filter(None, (self.advice, *self.checks, *self.compared.values())):
            work.cancel()


class Adviser:
    """Nothing here waits: an answer is None until it is ready, so ask again.

    It thinks `aside`, so it neither holds up a computer's move nor queues behind a review.
    """

    def __init__(self, session: Session, thinker: Thinker) -> None:
        self._session, self._thinker = session, thinker
        self._decisions: dict[int, _Decision] = {}
        self._revision = session.revision

    def look_ahead(self, seats: Iterable[int], warns: bool) -> None:
        """Begin on these seats' decisions, in this order. If the coach `warns`, on every move."""
        self._follow()
        if (now := self._session.round) is None or now.game.rules.races:
            return
        warns = warns and not now.referee.lesson
        for seat in seats if warns or now.game.has_advice else ():
            decision = self._decision(seat)
            if not (decision and decision.view.legal_moves[1:]):
                continue
            if decision.advice is None and not self._is_made_for(decision):
                self._begin(now, seat, decision)
            if warns:
                self._check(decision)

    def hint(self, seat: int) -> Hint | None:
        guidance = self._session.guidance(seat)
        if guidance and finishing.OFFER in guidance.asides:
            return finishing.HINT
        now, advice = self._session.round, self._advice(seat)
        return presentation.hint(now, seat, advice) if now and advice else None

    def why_not(self, seat: int, picks: Sequence[Pick] | Call) -> Hint | None:
        """Compare the picked cards, or a button, with the hint, as the review would."""
        now, advice, hint = self._session.round, self._advice(seat), self.hint(seat)
        if not (now and advice and hint) or now.game.rules.by_memory:
            return hint
        decision, choice = self._decisions[seat], advice.choice
        try:
            moves = comparisons.meant(now, seat, picks, choice.best)
        except Refused as refused:
            return replace(hint, text=refused.refusal.words)
        if hint is finishing.HINT:
            return hint
        if answer := comparisons.plainly(now, seat, moves, choice.best, hint):
            return answer
        if moves not in decision.compared:
            facts = decision.game, decision.view, moves, choice, decision.names
            task = partial(comparisons.compared, *facts)
            decision.compared[moves] = self._thinker.aside.submit(task)
        work = decision.compared[moves]
        return comparisons.why_not(now, seat, work.result(), hint) if work.done() else None

    def advised(self, seat: int, answers: tuple[Answer, ...]) -> tuple[Answer, ...] | None:
        """A question's answers, with the hint on the one that the search prefers."""
        now, advice = self._session.round, self._advice(seat)
        return comparisons.advised(now, seat, answers, advice.choice) if now and advice else None

    def misgiving(self, command: Command, seat: int, answers: Sequence[str]) -> Misgiving | None:
        """The warning, if any, for a command that the seat has given and that is yet to be sent.

        A move made before the coach is ready is let through.
        """
        self._follow()
        now, decision = self._session.round, self._decisions.get(seat)
        if not (now and decision):
            return None
        bad = [each for work in decision.checks if work.done() for each in work.result()[0]]
        step = step_from(self._session.snapshot, command, seat, answers) if bad else None
        played = step.move if isinstance(step, Step) else None
        if (found := next((each for each in bad if each.played == played), None)) is None:
            return None
        game, known, index = now.game, now.known_to(seat), decision.view.seat
        names = now.names.heard_by(index)
        assert found.rival, "a mistake has a better move"
        better = game.text.describe(known, index, found.rival, names)
        return Misgiving(
            Message("That move is likely to cost you. You could {move} instead.", move=better),
            reason(game, known, index, found, names),
        )

    def _advice(self, seat: int) -> levels.Advised | None:
        self._follow()
        now, decision = self._session.round, self._decision(seat)
        if not (now and decision):
            return None
        work = decision.advice or self._begin(now, seat, decision)
        return work.result() if work.done() else None

    def _begin(self, now: TableRound, seat: int, decision: _Decision) -> Future[levels.Advised]:
        game, view, searching = decision.game, decision.view, not lessons.step_for(now, seat)
        known = past_searches.found(game, [view]) if searching else None
        task = partial(levels.advise, game, view, decision.names, known, searching=searching)
        decision.advice = self._thinker.aside.submit(task)
        if searching and not known:
            decision.advice.add_done_callback(partial(past_searches.keep, game, view))
        return decision.advice

    def _check(self, decision: _Decision) -> None:
        """The coach queues one batch of moves at a time, so that no hint waits long behind it."""
        advice, checks, view = decision.advice, decision.checks, decision.view
        more = not checks or (checks[-1].done() and checks[-1].result()[1])
        if more and advice and advice.done():
            names, choice = decision.names.heard_by(view.seat), advice.result().choice
            task = partial(blunders, decision.game, view, choice, len(checks), names)
            checks.append(self._thinker.aside.submit(task))

    @staticmethod
    def _is_made_for(decision: _Decision) -> bool:
        """Whether the table may make the move by itself, so that nobody is likely to ask."""
        return bool(decision.game.rules.assist(decision.view.state(), decision.view.seat, True))

    def _decision(self, seat: int) -> _Decision | None:
        now = self._session.round
        if seat not in self._decisions and now and seat in now.actors:
            self._decisions[seat] = _Decision(now, _view(now, seat), self._key(now, seat))
        return self._decisions.get(seat)

    def _key(self, now: TableRound, seat: int) -> object:
        return self._session.decision(seat), now.names, now.game.options, now.referee.lesson

    def _follow(self) -> None:
        """Drop the work on any decision that has passed."""
        if self._revision == self._session.revision:
            return
        self._revision, now = self._session.revision, self._session.round
        for seat, decision in list(self._decisions.items()):
            if not (
                now
                and seat in now.actors
                and decision.key == self._key(now, seat)
                and levels.stands(now.game.rules, decision.view, _view(now, seat))
            ):
                self._decisions.pop(seat).cancel()


def _view(now: TableRound, seat: int) -> Observation[Any]:
    return rounds.observe(now.game.rules, now.state, now.seats.index(seat))
