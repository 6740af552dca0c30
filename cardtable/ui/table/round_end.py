"""The end of a round: a moment to see it, or a celebration, and then the result."""

from __future__ import annotations

import math
import sys
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from cardtable.referee import lessons
from cardtable.referee.guidance import Result
from cardtable.referee.standings import Fortune
from cardtable.table.model.views import View
from cardtable.ui import theme
from cardtable.ui.input.gestures import TAP_RUN
from cardtable.ui.paint.cache import cached
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.screens.host import Host
from cardtable.ui.sheet import Sheet
from cardtable.ui.sound import Sound
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.input.touch import Touches

if TYPE_CHECKING:
    from cardtable.ui.table.result.panel import ResultPanel

# How far into a frame the pictures of the result may still be begun.
_REHEARSAL = 0.007
_IN_THE_AIR = 2.0
_BOUNCES = 2.5
# They are all in the air at once, and more would not be drawn in a frame's time at 4K.
_MOST_LEAPING = 32
_RESULT, _LOADING = "result", "loading"
# These are kept out of launch, and loaded one at a time whenever the table is found at rest.
_MODULES = (
    "cardtable.ui.table.panels.scores",
    "cardtable.ui.table.panels.players",
    "cardtable.ui.table.result.panel",
    "cardtable.storage.statistics.store",
    "cardtable.storage.statistics.keeper",
    "cardtable.storage.statistics.round_follower",
)
_BETWEEN_LOADS = 0.6
_SOUNDS = {
    Fortune.MATCH_WON: Sound.MATCH_WON,
    Fortune.ROUND_WON: Sound.ROUND_WON,
    Fortune.DRAWN: Sound.DRAWN,
    Fortune.ROUND_LOST: Sound.ROUND_LOST,
    Fortune.MATCH_LOST: Sound.MATCH_LOST,
}


class RoundEnd:
    def __init__(
        self, controller: TableController, host: Host, touches: Touches, review: ReviewOpener
    ) -> None:
        self._controller, self._host = controller, host
        self._touches, self._review = touches, review
        self._round: int | None = None
        # The result, until it is shown, and whether its pictures have all been made.
        self._panel: ResultPanel | None = None
        self._rehearsed = False
        self._ended_at = 0.0
        self._leaping = False
        self._opened: ResultPanel | None = None

    @property
    def celebrating(self) -> bool:
        return self._leaping and self._controller.scheduler.waiting(_RESULT)

    def hurry(self) -> None:
        """Bring on the result, unless this is the rest of the double tap that ended the round."""
        if self._controller.stage.now - self._ended_at > TAP_RUN:
            self._controller.scheduler.cancel(_RESULT)

    def tick(self) -> None:
        controller, stage = self._controller, self._controller.stage
        result = controller.guidance.result if controller.guidance else None
        if result is None and self._round is None:
            if controller.guidance and _unloaded() and not controller.scheduler.waiting(_LOADING):
                controller.scheduler.call_at(_LOADING, stage.now + _BETWEEN_LOADS, self._load)
            return
        from cardtable.ui.table.panels.scores import MatchSheet
        from cardtable.ui.table.result.panel import ResultPanel

        if result is None:
            # A phone, or somebody leaving, may have brought on the next round.
            for panel in stage.panels[:1]:
                if isinstance(panel, ResultPanel | MatchSheet):
                    stage.close(panel)
            self._round, self._panel, self._opened, self._leaping = None, None, None, False
        elif result.brief:
            self._end_briefly(result)
        elif self._round != (round := controller.session.decision(None)):
            now = controller.session.round
            if now and now.referee.lesson and lessons.passed(now):
                stage.learn(lessons.tick(now.referee.lesson.name))
            self._round, self._ended_at, self._rehearsed = round, stage.now, False
            self._panel = ResultPanel(controller, self._host, self._review, result)
            self._leaping = result.triumph and not stage.settings.reduced_motion
            if stage.settings.sound:
                stage.speaker.prepare(_SOUNDS[self._panel.fortune])
            if self._leaping:
                stage.play(Sound.ROUND_WON)
            wait = theme.CELEBRATION if self._leaping else theme.BEFORE_RESULT
            controller.scheduler.call_at(_RESULT, stage.now + wait, stage.refresh)
        elif self._panel and not (stage.panels or controller.scheduler.waiting(_RESULT)):
            self._open(self._panel)
        elif self._panel and not self._rehearsed:
            draw = partial(self._panel.build, stage.new_sheet())
            self._rehearsed = cached.rehearse(draw, stage.frame_began + _REHEARSAL)
            self._host.wake()
        if controller.held_scores.holding and self._opened and self._opened.points_landed:
            controller.held_scores.release()
            controller.sync()

    def _end_briefly(self, result: Result) -> None:
        """Only a win is heard, since most hands are folded."""
        controller = self._controller
        if self._round != (round := controller.session.decision(None)):
            self._round, self._panel = round, None
            people = [seat.id for seat in controller.view.seats if seat.person]
            if result.standings.fortune(people) is Fortune.ROUND_WON:
                controller.stage.play(Sound.ROUND_WON)

    def _load(self) -> None:
        stage = self._controller.stage
        if not (stage.screen.moving or stage.attention.pressed) and (name := _unloaded()):
            import_module(name)

    def _open(self, panel: ResultPanel) -> None:
        stage, self._panel = self._controller.stage, None
        self._touches.cancel_all()
        panel.begin()
        stage.open(panel)
        self._opened = panel
        stage.play(_SOUNDS[panel.fortune])

    def show(self, sheet: Sheet) -> None:
        controller = self._controller
        if self.celebrating:
            _leap(sheet, controller.layout, controller.view, controller.stage.now - self._ended_at)


def _unloaded() -> str | None:
    return next((name for name in _MODULES if name not in sys.modules), None)


def _leap(sheet: Sheet, layout: Layout, view: View, elapsed: float) -> None:
    """The cards leap off their piles and bounce away."""
    piles = [pile for pile in view.heaps if any(pile.cards)]
    cards = sorted(
        (len(pile.cards) - position, order, card, layout.base(pile))
        for order, pile in enumerate(piles)
        for position, card in enumerate(pile.cards)
        if card
    )[:_MOST_LEAPING]
    gap = (theme.CELEBRATION - _IN_THE_AIR) / max(1, len(cards))
    for count, (_, order, card, home) in enumerate(cards):
        share = (elapsed - count * gap) / _IN_THE_AIR
        if 0 < share < 1:
            # Each pile keeps to a path of its own, so that its cards follow like a ribbon.
            edge = layout.area.right + home.width if order % 2 else layout.area.left - home.width
            floor = layout.area.bottom - home.height / 2
            height = abs(math.cos(share * math.pi * _BOUNCES)) * (1 - share * (0.5 + 0.1 * order))
            x, y = home.x + (edge - home.x) * share, floor - (floor - home.y) * height
            sheet.card(card, home._replace(x=x, y=y))
