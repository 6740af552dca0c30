"""Judges each request by the rules of Crazy Eights."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from cardtable.cards import Card, Suit
from cardtable.games.crazy_eights import IllegalMove, Move, Round, Rules
from cardtable.games.crazy_eights.choices import CHOICES, applies
from cardtable.games.crazy_eights.options import RulesError
from cardtable.games.crazy_eights.pages import rules_page
from cardtable.referee.crazy_eights import advice, lesson, starting, telling
from cardtable.referee.crazy_eights.intent import Draw, Play, Reshuffle, intent
from cardtable.referee.crazy_eights.notes import Notes
from cardtable.referee.crazy_eights.reading import Reading, lay, read
from cardtable.referee.guidance import (
    Call,
    Conflict,
    Guidance,
    Hint,
    HouseRule,
    Passage,
    Question,
    Request,
)
from cardtable.referee.protocol import LESSON, NEW_MATCH, Ruling, Verdict
from cardtable.refusal import Refusal, Refused
from cardtable.table.action import Change
from cardtable.table.table import Table


@dataclass(frozen=True)
class CrazyEights(Notes):
    game: ClassVar[str] = "crazy-eights"
    title: ClassVar[str] = telling.TITLE

    def with_options(self, options: Mapping[str, str]) -> CrazyEights:
        return CrazyEights(Rules.parse(options).as_text())

    def house_rules(self, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        return [
            HouseRule(choice.key, choice.group, choice.sentence, choice.values)
            for choice in CHOICES
            if applies(choice.key, chosen)
        ]

    def conflict(self, chosen: Mapping[str, str], players: int) -> Conflict | None:
        try:
            Rules.parse(chosen).pack_for(players)
        except RulesError as error:
            return Conflict(error.options, error.plain)
        return None

    def passages(self, players: int) -> Sequence[Passage]:
        sections = rules_page(self.rules, max(2, players))
        return [Passage(section.heading, section.text, section.cards) for section in sections]

    def resume(self, table: Table, answers: Sequence[str]) -> Verdict:
        try:
            return starting.resume(self, table, answers)
        except (Refused, RulesError) as error:
            return Refusal(str(error))

    def suspend(self, table: Table) -> CrazyEights:
        return replace(self, left_at=starting.summary(read(table)), lesson=False)

    def judge(
        self, table: Table, request: Request, seat: int | None, answers: Sequence[str]
    ) -> Verdict:
        try:
            if request == LESSON:
                return lesson.begin(CrazyEights(), table)
            if request in (NEW_MATCH, telling.DEAL):
                return starting.deal(self, table, new_match=request == NEW_MATCH)
            return self._judge_in_round(table, request, seat, answers)
        except (Refused, IllegalMove, RulesError) as error:
            return Refusal(str(error))

    def guide(self, table: Table, seat: int | None) -> Guidance:
        reading = read(table)
        guidance = telling.guide(self, table, reading, self.round(table, reading), seat)
        return lesson.taught(guidance, self.history) if self.lesson else guidance

    def hint(self, table: Table, seat: int) -> Hint | None:
        now = self.round(table, reading := read(table))
        if now.over or self.seats[now.turn] != seat:
            return None
        move, reason = advice.hint(now.view(now.turn))
        return Hint(reason, telling.offers_for(table, reading, seat, move)[0])

    def bot_task(self, table: Table) -> Callable[[], Call] | None:
        seat = table.seats[self.turn]
        if seat.person or (now := self.round(table, read(table))).over:
            return None
        seed = table.shuffler.seed(f"thought {len(self.history)}")
        return partial(advice.choose, seat.player.value, now.view(now.turn), seed)

    def fault(self, table: Table, active: bool) -> str | None:
        try:
            Rules.parse(self.options)
            if any(len(row) != len(self.seats) for row in self.sheet):
                return "its score sheet does not match its seats"
            if any(not 0 <= entry.seat < len(self.seats) for entry in self.history):
                return "its round names a seat that is not there"
            if active and self.seats != tuple(seat.id for seat in table.seats):
                return "its referee has other seats than its table"
            if active:
                self.guide(table, None)
        except (Refused, ValueError) as error:
            return f"its referee's notes do not fit its cards ({str(error).rstrip('.')})"
        return None

    def _judge_in_round(
        self, table: Table, request: Request, seat: int | None, answers: Sequence[str]
    ) -> Verdict:
        reading = read(table)
        now = self.round(table, reading)
        if isinstance(request, Call):
            self._check_turn(table, now, seat)
            return self._rule(table, reading, now, now.play(request.word))
        match intent(table, reading, request, seat):
            case Change() as tidying:
                return Ruling(tidying, self)
            case Reshuffle():
                return self._rule(table, reading, now, now.reshuffle())
            case Draw():
                return self._rule(table, reading, now, self._draw(table, now, seat))
            case Play(card, lifted):
                self._check_turn(table, now, seat)
                move = self._complete(now, card, answers)
                if isinstance(move, Question):
                    return move
                return self._rule(lifted, reading, now, now.play(move))

    def _check_turn(self, table: Table, now: Round, seat: int | None) -> None:
        if not now.over and seat != self.seats[now.turn]:
            whose = table.seats[now.turn].possessive
            raise Refused(f"It is {whose} turn: wait until play comes round to you.")

    def _draw(self, table: Table, now: Round, seat: int | None) -> Round:
        """Reaching for an empty deck remakes it, even for someone who may not draw from it."""
        try:
            self._check_turn(table, now, seat)
            return now.play("draw")
        except (Refused, IllegalMove) as refused:
            try:
                return now.reshuffle()
            except IllegalMove:
                raise refused from None

    def _complete(self, now: Round, card: Card, answers: Sequence[str]) -> Move | Question:
        if not any(move.card == card and move.suit for move in now.legal_moves()):
            return Move.parse(card)
        if not answers or answers[0] not in tuple(Suit):
            return telling.suit_question("Which suit do you name?", lesson.NAMING * self.lesson)
        if self.lesson:
            lesson.check_named(Suit(answers[0]))
        return Move.parse(f"{card}={answers[0]}")

    def _rule(self, table: Table, reading: Reading, before: Round, after: Round) -> Ruling:
        laid = lay(table, reading, after)
        shuffled = None
        if after.reshuffles != before.reshuffles:
            laid, shuffled = replace(laid, shuffler=laid.shuffler.advanced()), table.deck.id
        noted = self.noting(after)
        words, announcements = telling.tell(table, before, after, noted.match)
        return Ruling(Change(laid, words, shuffled=shuffled), noted, announcements)
