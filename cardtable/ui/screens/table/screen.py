"""Puts the table screen together, and does what happens there by itself as time passes."""

from collections.abc import Hashable, Sequence
from pathlib import Path

import pygame
from pygame import FRect

from cardtable.referee.roster import DEFAULT_REFEREE
from cardtable.session import saves
from cardtable.session.autosave import Autosave
from cardtable.session.pacing import BEFORE_PASSING, ComputerSeats
from cardtable.session.session import Session
from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.input.gestures import Gesture
from cardtable.ui.input.keys import Key
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.scene.actors import Brush
from cardtable.ui.scene.finding import Hit, Part
from cardtable.ui.scene.painter import Painter
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.table import cover, feedback, plates, tips
from cardtable.ui.screens.table.banner import place_banner, place_notice
from cardtable.ui.screens.table.carrying import Carrying
from cardtable.ui.screens.table.commands import TableCommands
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.keyboard import KEYS, TOP, Keyboard
from cardtable.ui.screens.table.menus import Menus
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.screens.table.phones import PhoneDesk
from cardtable.ui.screens.table.scores import ResultPanel
from cardtable.ui.screens.table.text_panels import RulesBeside
from cardtable.ui.screens.table.toolbar import Toolbar
from cardtable.ui.screens.table.touch import Touches
from cardtable.ui.stage import Screen, Stage
from cardtable.ui.widgets.panel import Panel
from cardtable.ui.widgets.sheet import Sheet

_WHEEL_PER_SIZE = 1200


class TableScreen(Screen):
    def __init__(self, stage: Stage, host: Host, session: Session, opened: Path | None) -> None:
        super().__init__(stage)
        unfamiliar = session.book is not None and session.book.referee != DEFAULT_REFEREE
        if unfamiliar and RulesBeside.fits(stage, session):
            stage.side = RulesBeside(stage, session)
        self.controller = controller = TableController(stage, session)
        if unfamiliar and stage.side is None:
            controller.say(f"New to {session.title}?", "The Rules button has the instructions.")
        self.carrying = Carrying(controller)
        self.commands = TableCommands(controller)
        self.menus = Menus(controller, self.commands)
        self.touches = Touches(controller, self.carrying, self.commands, self.menus)
        self.keyboard = Keyboard(controller, self.carrying, self.touches, self.commands, self.menus)
        self.phones = PhoneDesk(controller, host)
        self.toolbar = Toolbar(controller, host, self.phones)
        self.computers = ComputerSeats(session, host.thinker)
        self.autosave: Autosave | None = None
        if host.keeps:
            path = saves.own_path(host.home, opened) if opened else saves.new_path(host.home)
            self.autosave = Autosave(session, host.home, path)
            # A file from elsewhere must not be able to open a door that its sender has the key to.
            if session.phones and opened:
                self.phones.resume() if path == opened else self.phones.stop()
        controller.before_rewind = self.touches.cancel_all
        self._painter = Painter(controller.scene, stage.new_sheet)
        self._fitted = (stage.area, stage.settings, stage.side_width)
        self._trouble: str | None = None
        self._under_cards = 0
        self._turn: object = None
        self._forced_at: float | None = None
        self._result_due: float | None = None

    def build(self, sheet: Sheet) -> None:
        controller = self.controller
        targets = {carry.target.pile for carry in self.carrying.carries.values() if carry.target}
        feedback.light_up(sheet, controller, sorted(targets | controller.suggested_piles()))
        plates.place_marker(sheet, controller)
        plates.place_plates(sheet, controller, targets)
        cover.place_passing(sheet, controller, self.commands)
        # A dialog says what to do next, and would only collide with others saying the same.
        prompting = not any(isinstance(panel, Panel) for panel in self.stage.panels)
        banner = place_banner(sheet, controller) if prompting else None
        self._place_focus(sheet)
        if prompting:
            cover.place_cover(sheet, controller)
        picked = {(touch.hit.pile, touch.picked) for touch in self.touches.touches.values()}
        plates.place_strips(sheet, controller, picked | set(self.commands.tapped.items()))
        self.toolbar.place(sheet)
        self._under_cards = len(sheet.sprites)
        plates.place_announcements(sheet, controller)
        if notice := self._notice():
            place_notice(sheet, controller, notice, banner)

    def sprites(self) -> tuple[Sequence[Sprite], list[Sprite]]:
        stage = self.stage
        painted = self._painter.paint(Brush(stage.scale, stage.settings.deck), stage.now)
        chrome, rings = self.sheet.sprites, stage.new_sheet()
        feedback.show_touches(rings, self.touches.touches.values(), stage.now)
        under, over = chrome[: self._under_cards], chrome[self._under_cards :]
        return painted.resting, [*painted.behind, *under, *painted.flying, *over, *rings.sprites]

    @property
    def moving(self) -> bool:
        return bool(self.controller.scene.busy)

    def tick(self) -> None:
        controller, stage = self.controller, self.stage
        if stage.side and not RulesBeside.fits(stage, controller.session):
            stage.side = None
        if self._fitted != (stage.area, stage.settings, stage.side_width):
            self._fitted = (stage.area, stage.settings, stage.side_width)
            controller.sync()
            controller.scene.stale.update(controller.scene.actors)
        self.phones.tick()
        controller.tick()
        self.touches.tick()
        self.carrying.prune()
        self._watch_autosave()
        self._follow_the_turn()
        # Play waits while somebody is reading a panel, unless others are playing on phones.
        playing = not stage.panels or controller.connected
        if playing and (step := self.computers.tick(stage.now, theme.PACES[stage.settings.pace])):
            controller.witness(step)
        if not stage.panels:
            self._act_when_due()
        if self.phones.hub:
            self.phones.hub.publish()

    def close(self) -> None:
        self.stage.side = None
        self.phones.close()
        if self.autosave:
            self.autosave.close()

    def subject_at(self, at: Point) -> Hashable:
        return self.touches.subject_at(at)

    def gesture(self, gesture: Gesture) -> None:
        self.touches.handle(gesture)

    def right_click(self, at: Point) -> None:
        self.menus.open(self.touches.hit_at(at), at)

    def wheel(self, distance: float, command: bool) -> None:
        if command:
            self.touches.resize_cards(self.stage.settings.card_size - distance / _WHEEL_PER_SIZE)

    def stops(self) -> dict[Hashable, FRect]:
        return self.keyboard.stops() | super().stops()

    def key(self, key: Key) -> bool:
        controller = self.controller
        if key.command:
            if key.code in (pygame.K_z, pygame.K_y):
                controller.redo() if key.shift or key.code == pygame.K_y else controller.undo()
        elif key.code == pygame.K_F1:
            self.toolbar.rules()
        elif self.stage.side and key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self.stage.side.key(key)
        elif key.typed == "?":
            self.toolbar.help()
        elif key.code == pygame.K_ESCAPE:
            self._back_out()
        else:
            return self.keyboard.handle(key, self.focus)
        return True

    def _back_out(self) -> None:
        controller = self.controller
        if self.carrying.carries:
            self.touches.cancel_all()
        elif controller.lifted or controller.selected or controller.going_under:
            self.commands.clear_selection()
        elif controller.hands.flat and (controller.covered or controller.hands.open is not None):
            controller.close_hand()
        else:
            self.toolbar.menu()

    def _notice(self) -> Notice | None:
        controller, stage = self.controller, self.stage
        if controller.going_under:
            return Notice("Under which pile?", "Touch the pile, or the felt to leave them be.")
        if controller.notices.notice:
            return controller.notices.notice
        if self._trouble:
            return Notice(
                "This table is not being saved", f"{self._trouble}. You can play on.", True
            )
        if controller.guidance or controller.session.book:
            return None
        return tips.tip_for(
            controller.view, stage.settings.learned, by_touch=stage.attention.by_touch
        )

    def _place_focus(self, sheet: Sheet) -> None:
        hit, controller = sheet.focus, self.controller
        if not isinstance(hit, Hit) or KEYS in self.carrying.carries:
            return
        if (rect := self.keyboard.stops().get(hit)) is None:
            return
        if hit.part is Part.PLATE:
            sheet.focus_ring(hit, rect, min(rect.size) / 2)
        elif hit.position == TOP:
            feedback.focus_pile(sheet, controller, controller.view.by_id[hit.pile])
        else:
            feedback.focus_index(sheet, controller.scene.actors[hit.pile][hit.position].pose)

    def _watch_autosave(self) -> None:
        if self.autosave and self.autosave.trouble != self._trouble:
            self._trouble = self.autosave.trouble
            self.refresh()
        if self.autosave and self.autosave.copied:
            self.autosave.copied = False
            self.controller.say(
                "Open in another window", "This window carries on with a copy of the table."
            )

    def _follow_the_turn(self) -> None:
        """Whenever the position or the open hand changes, restart the timers and move the focus."""
        controller, guidance, now = self.controller, self.controller.guidance, self.stage.now
        turn = (
            controller.session.position,
            controller.hands.front,
            controller.hands.open,
            controller.covered,
        )
        if turn != self._turn:
            self._turn, self._forced_at = turn, None
            self._result_due = now + theme.BEFORE_RESULT if guidance and guidance.result else None
            self._refocus()
        if guidance and guidance.forced and self._forced_at is None:
            self._forced_at = now + BEFORE_PASSING
        if (
            self.stage.attention.by_keys
            and isinstance(self.focus, Hit)
            and self.focus not in self.keyboard.stops()
        ):
            self._refocus()

    def _refocus(self) -> None:
        controller, hand = self.controller, self.controller.hands.open
        offers = controller.guidance.offers if controller.guidance else None
        held = len(controller.view.by_id[hand].cards) if hand is not None else 0
        last = self.focus.position if isinstance(self.focus, Hit) and self.focus.pile == hand else 0
        guided = offers and self.stage.settings.highlights
        positions = controller.positions(offers or ()) if guided else [min(last, held - 1)]
        if controller.covered:
            self.focus = cover.COVER
        elif hand is None and controller.acting is not None:
            self.focus = Hit(Part.PLATE, controller.acting)
        elif hand is not None and held and positions:
            self.focus = Hit(Part.CARD, hand, min(positions))
        else:
            self.focus = Hit(Part.CARD, controller.view.deck.id, TOP)
        self.refresh()

    def _act_when_due(self) -> None:
        controller, guidance, now = self.controller, self.controller.guidance, self.stage.now
        if self._forced_at and now >= self._forced_at:
            self._forced_at = None
            guidance = controller.session.guidance(controller.acting)
            if guidance and guidance.forced:
                controller.act(guidance.forced.request, automatic=True)
        elif guidance and guidance.result and self._result_due and now >= self._result_due:
            self._result_due = None
            self.touches.cancel_all()
            self.stage.open(ResultPanel(controller, guidance.result))
