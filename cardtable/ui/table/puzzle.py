"""The table at which the better move is looked for, from a review or as a puzzle."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import cast

import pygame

from cardtable.engine.review.better_move import WEIGHING
from cardtable.engine.review.move_evaluation import Judgement
from cardtable.session.puzzles.table import ONWARD, SHOW_ME, PuzzleTable
from cardtable.session.snapshot import Command
from cardtable.text import Words
from cardtable.ui.input.keys import Key
from cardtable.ui.screens.host import Host, Posed
from cardtable.ui.sound import Sound
from cardtable.ui.stage import Stage
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.practice import PracticeScreen
from cardtable.ui.table.state.notices import Notice


class _Controller(TableController):
    """A move is a try, and is not made. There are no hints, since one would be the answer."""

    takes: Callable[[Command, Sequence[str]], bool]

    @property
    def coaches(self) -> bool:
        return False

    @property
    def coach(self) -> None:
        return None

    def act(self, command: Command, seat: int | None = None, answers: Sequence[str] = ()) -> bool:
        return not self.takes(command, answers) and super().act(command, seat, answers)


class PuzzleScreen(PracticeScreen):
    controller_type = _Controller

    def __init__(self, stage: Stage, host: Host, posed: Posed) -> None:
        self._table: PuzzleTable = posed.table
        super().__init__(stage, host, posed.table, posed.back)
        cast(_Controller, self.controller).takes = self._takes
        self._posed, self._thinker = posed, host.thinker
        self._weighing: Future[Judgement] | None = None
        self._missed = False

    def key(self, key: Key) -> bool:
        if key.code in (pygame.K_h, pygame.K_w) and not key.command:
            if key.code == pygame.K_h and not self._table.ending:
                self._show()
            return True
        return super().key(key)

    @property
    def moving(self) -> bool:
        return self._weighing is not None or super().moving

    def _let_play_go_on(self) -> None:
        """Nobody else moves. All that comes by itself is the answer to a try."""
        if self._weighing and self._weighing.done():
            found, self._weighing = self._weighing.result(), None
            self._reply(found)

    def _takes(self, command: Command, answers: Sequence[str]) -> bool:
        table = self._table
        if command == SHOW_ME.request:
            self._show()
        elif command == ONWARD:
            (self._posed.onward or self.go_back)()
        elif move := table.move_meant(command, answers):
            self._stop_weighing()
            self.controller.selection.lower(table.seat)
            if found := table.asked.judged(move):
                self._reply(found)
            else:
                self._weighing = self._thinker.submit(table.asked.task(move))
                self._tell("", WEIGHING)
        else:
            return False
        return True

    def _stop_weighing(self) -> None:
        if self._weighing:
            self._weighing.cancel()
        self._weighing = None

    def _reply(self, found: Judgement) -> None:
        controller, table = self.controller, self._table
        reply = table.asked.reply(found)
        if not reply.right:
            self._missed = True
            self.stage.play(Sound.REFUSE)
            self._tell(reply.title, reply.words, warning=True)
            return
        offer = table.pointing_at(found.played)
        table.end(reply)
        if step := table.make(found.played):
            controller.witness(step)
        else:
            controller.selection.hint(offer)
        self.stage.play(Sound.ROUND_WON)
        self._end(solved=not self._missed)

    def _show(self) -> None:
        selection, table = self.controller.selection, self._table
        self._stop_weighing()
        self.stage.spend_the_click()
        offer = table.pointing_at(table.asked.best)
        table.end(table.asked.answer)
        selection.hint(offer)
        selection.lift(table.seat, offer.positions if offer.pile == table.seat else ())
        self._end(solved=False)

    def _end(self, *, solved: bool) -> None:
        self.controller.questions.close()
        self.controller.notices.dismiss()
        self.controller.sync()
        self._focus.follow_the_turn()
        self.focus = self._table.onward.label
        self._posed.ended(solved)

    def _tell(self, title: Words, words: Words, *, warning: bool = False) -> None:
        """It stays until the next try."""
        seat = self._table.seat
        self.controller.tell(
            Notice(title, words, warning, seat, decision=self._table.decision(seat))
        )
