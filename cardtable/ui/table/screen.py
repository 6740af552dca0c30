"""Puts the table screen together, and passes input, drawing and time on to its parts."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from pygame import FRect

from cardtable.session.session import Session
from cardtable.text import language_in_use
from cardtable.ui.geometry import Point
from cardtable.ui.input.gestures import Act, Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.input.wheel import Wheel
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.screens.host import Host
from cardtable.ui.sheet import Sheet
from cardtable.ui.sound import Sound
from cardtable.ui.stage import Screen, Stage
from cardtable.ui.table.commands.undo import UndoRedo
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.hand_guard import HandGuard
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.hud.bar.toolbar import Toolbar
from cardtable.ui.table.hud.magnifier import Magnifier
from cardtable.ui.table.input.pointers import Pointers
from cardtable.ui.table.keyboard.focus import TableFocus
from cardtable.ui.table.keyboard.keys import TableKeys
from cardtable.ui.table.painter import TablePainter
from cardtable.ui.table.panels.rules import RulesBeside
from cardtable.ui.table.phones.phone_link import PhoneLink
from cardtable.ui.table.round_end import RoundEnd
from cardtable.ui.table.table_saver import TableSaver
from cardtable.ui.table.timekeeper import Timekeeper
from cardtable.ui.widgets.menu import Item

# The first frames are slow, and the first cards would be dealt unseen.
_BEFORE_THE_FIRST_DEAL = 0.2


class TableScreen(Screen):
    """`opened` is the file that the table was read from. Only a practice table has a `way_back`."""

    controller_type = TableController

    def __init__(
        self,
        stage: Stage,
        host: Host,
        session: Session,
        opened: Path | None,
        way_back: Item | None = None,
    ) -> None:
        super().__init__(stage)
        self.keeps = way_back is None
        self.controller = controller = self.controller_type(
            stage, session, host.thinker, resumed=bool(opened), just_dealt=self.keeps and not opened
        )
        self.pointers = pointers = Pointers(controller)
        self.phones = PhoneLink(controller, host)
        self.review = review = ReviewOpener(controller, host, way_back)
        self.magnifier = Magnifier(controller, pointers.drags, pointers.touches)
        saved = host.keeps and self.keeps
        self.saver = TableSaver(controller, self.phones, host.home, opened) if saved else None
        undo = UndoRedo(controller, pointers.let_go)
        self._toolbar = toolbar = Toolbar(controller, host, self.phones, undo, review)
        self._focus = TableFocus(self, controller, pointers)
        self._keys = TableKeys(controller, pointers, self._focus, undo, toolbar, self.magnifier)
        self._painter = TablePainter(controller, pointers, self._focus, toolbar, review)
        self.guard = HandGuard(controller, pointers.touches)
        self._round_end = RoundEnd(controller, host, pointers.touches, review)
        self._timekeeper = Timekeeper(stage, session)
        self._fitted = self._surroundings
        self._focus.follow_the_turn()
        self._painter.highlight()
        self._highlighted = True
        controller.scene.settle()
        if self.keeps and not opened and session.just_dealt:
            controller.show_the_deal(after=_BEFORE_THE_FIRST_DEAL)

    def close(self) -> None:
        self.stage.side = None
        self.phones.close()
        if self.saver:
            self.saver.stop()

    # Input

    @property
    def every_finger(self) -> bool:
        guidance = self.controller.guidance
        return guidance is not None and guidance.races

    def subject_at(self, at: Point) -> Hashable:
        return self.pointers.subject_at(at)

    def gesture(self, gesture: Gesture) -> None:
        if gesture.act is Act.PRESS:
            self._round_end.hurry()
            self._toolbar.fold()
        self.pointers.gesture(gesture)

    def right_click(self, at: Point) -> None:
        self.pointers.right_click(at)

    def wheel(self, wheel: Wheel) -> None:
        self.pointers.wheel(wheel)

    def key(self, key: Key) -> bool:
        racks = self.pointers.racks
        return bool(racks and racks.key(key)) or self._keys.handle(key, self.focus)

    def stops(self) -> dict[Hashable, FRect]:
        pieces = self.pointers.pieces
        return self._focus.stops() | (pieces.gestures.stops() if pieces else {}) | super().stops()

    # Drawing

    def refresh(self) -> None:
        super().refresh()
        self._highlighted = False

    def build(self, sheet: Sheet) -> None:
        self._painter.place(sheet, self.saver.notice if self.saver else None)

    def sprites(self) -> tuple[Sequence[Sprite], list[Sprite]]:
        resting, above = self._painter.sprites(self.sheet)
        top = self.stage.new_sheet()
        self._round_end.show(top)
        self.magnifier.show(top, self.focus)
        return resting, above + top.sprites

    @property
    def moving(self) -> bool:
        pieces = self.pointers.pieces
        tumbling = pieces is not None and pieces.motion.busy
        controller = self.controller
        acting = controller.effects.acted or controller.shouts.ringing(self.stage.now)
        acting = acting or controller.notices.beckoning
        busy = controller.scene.busy or (acting and not self.stage.settings.reduced_motion)
        return bool(busy) or tumbling or self._round_end.celebrating

    # Time

    def tick(self) -> None:
        controller, stage, pointers = self.controller, self.stage, self.pointers
        self._fit_the_window()
        controller.winnable_deals.tick()
        self.phones.tick()
        if controller.notices.expire(stage.now) | controller.shouts.expire(stage.now):
            stage.refresh()
        if controller.effects.expire(stage.now) | controller.new_cards.expire(stage.now):
            self.refresh()
        if self._timekeeper.tick():
            self.refresh()
        pointers.touches.tick()
        pointers.drags.prune()
        if self.saver:
            self.saver.watch()
        self.guard.cover_unattended_hands()
        if pointers.racks:
            pointers.racks.enter()
        self._let_play_go_on()
        if pointers.racks:
            pointers.racks.follow()
        if not self._highlighted:
            self._focus.follow_the_turn()
        self.guard.follow_private_looks()
        self._round_end.tick()
        self._toolbar.tick()
        self._painter.first_game.tick()
        if pointers.pieces:
            pointers.pieces.tick()
        if not self._highlighted:
            self._painter.highlight()
            self._highlighted = True
        if self.phones.hub:
            self.phones.hub.publish()

    @property
    def _surroundings(self) -> object:
        """When any of these changes, the felt is laid out and drawn afresh."""
        return self.stage.area, self.stage.settings, self.stage.side_width, language_in_use()

    def _fit_the_window(self) -> None:
        controller, stage = self.controller, self.stage
        if stage.side and not RulesBeside.fits(stage, controller.session):
            stage.side = None
        if self._fitted != self._surroundings:
            self._fitted = self._surroundings
            controller.sync()
            controller.scene.stale.update(controller.scene.actors)

    def _let_play_go_on(self) -> None:
        """Play waits while somebody is reading a panel, unless others are playing on phones."""
        controller, stage = self.controller, self.stage
        watching = set(controller.session.phone_seats)
        if not stage.panels and not self.pointers.drags.active:
            watching.update(filter(controller.privacy.visible, controller.layout.seats))
        controller.look_ahead()
        paused = bool(stage.panels) and not controller.connected
        races = controller.session.races
        racing = bool(controller.guidance and controller.guidance.races)
        paused |= racing and stage.hidden and not controller.connected
        before = races.countdown, races.entrants, races.looking
        step = controller.scheduler.tick(stage.now, stage.settings, watching, paused)
        while step:
            controller.witness(step)
            step = controller.scheduler.call_out(stage.now, stage.settings)
        if before != (races.countdown, races.entrants, races.looking):
            self.refresh()
            if before[0] and not races.countdown:
                stage.play(Sound.YOUR_TURN)
