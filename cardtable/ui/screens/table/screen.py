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
from cardtable.ui.scene.finding import Part, Thing
from cardtable.ui.scene.painter import Painter
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.table import cover, feedback, plates, tips
from cardtable.ui.screens.table.banner import place_banner, place_notice
from cardtable.ui.screens.table.carrying import Carrying
from cardtable.ui.screens.table.deeds import Deeds
from cardtable.ui.screens.table.keyboard import KEYS, TOP, Keyboard
from cardtable.ui.screens.table.menus import Menus
from cardtable.ui.screens.table.notices import Notice
from cardtable.ui.screens.table.phones import PhoneDesk
from cardtable.ui.screens.table.reading import RulesBeside
from cardtable.ui.screens.table.scores import ResultPanel
from cardtable.ui.screens.table.sitting import Sitting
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
        self.sitting = sitting = Sitting(stage, session)
        if unfamiliar and stage.side is None:
            sitting.say(f"New to {session.title}?", "The Rules button has the instructions.")
        self.carrying = Carrying(sitting)
        self.deeds = Deeds(sitting)
        self.menus = Menus(sitting, self.deeds)
        self.touches = Touches(sitting, self.carrying, self.deeds, self.menus)
        self.keyboard = Keyboard(sitting, self.carrying, self.touches, self.deeds, self.menus)
        self.phones = PhoneDesk(sitting, host)
        self.toolbar = Toolbar(sitting, host, self.phones)
        self.computers = ComputerSeats(session, host.thinker)
        self.autosave: Autosave | None = None
        if host.keeps:
            path = saves.own_path(host.home, opened) if opened else saves.new_path(host.home)
            self.autosave = Autosave(session, host.home, path)
            # A file from elsewhere must not be able to open a door that its sender has the key to.
            if session.phones and opened:
                self.phones.resume() if path == opened else self.phones.stop()
        sitting.before_rewind = self.touches.cancel_all
        self._painter = Painter(sitting.scene, stage.new_sheet)
        self._fitted = (stage.area, stage.settings, stage.side_width)
        self._trouble: str | None = None
        self._under_cards = 0
        self._turn: object = None
        self._forced_at: float | None = None
        self._result_due: float | None = None

    def build(self, sheet: Sheet) -> None:
        sitting = self.sitting
        targets = {carry.target.pile for carry in self.carrying.carries.values() if carry.target}
        feedback.light_up(sheet, sitting, sorted(targets | sitting.suggested_piles()))
        plates.place_marker(sheet, sitting)
        plates.place_plates(sheet, sitting, targets)
        cover.place_passing(sheet, sitting, self.deeds)
        # A dialog says what to do next, and would only collide with others saying the same.
        prompting = not any(isinstance(panel, Panel) for panel in self.stage.panels)
        banner = place_banner(sheet, sitting) if prompting else None
        self._place_focus(sheet)
        if prompting:
            cover.place_cover(sheet, sitting)
        picked = {(touch.thing.pile, touch.picked) for touch in self.touches.touches.values()}
        plates.place_strips(sheet, sitting, picked | set(self.deeds.tapped.items()))
        self.toolbar.place(sheet)
        self._under_cards = len(sheet.sprites)
        plates.place_announcements(sheet, sitting)
        if notice := self._notice():
            place_notice(sheet, sitting, notice, banner)

    def sprites(self) -> tuple[Sequence[Sprite], list[Sprite]]:
        stage = self.stage
        painted = self._painter.paint(Brush(stage.scale, stage.settings.deck), stage.now)
        chrome, rings = self.sheet.sprites, stage.new_sheet()
        feedback.show_touches(rings, self.touches.touches.values(), stage.now)
        under, over = chrome[: self._under_cards], chrome[self._under_cards :]
        return painted.resting, [*painted.behind, *under, *painted.flying, *over, *rings.sprites]

    @property
    def moving(self) -> bool:
        return bool(self.sitting.scene.busy)

    def tick(self) -> None:
        sitting, stage = self.sitting, self.stage
        if stage.side and not RulesBeside.fits(stage, sitting.session):
            stage.side = None
        if self._fitted != (stage.area, stage.settings, stage.side_width):
            self._fitted = (stage.area, stage.settings, stage.side_width)
            sitting.sync()
            sitting.scene.stale.update(sitting.scene.actors)
        self.phones.tick()
        sitting.tick()
        self.touches.tick()
        self.carrying.prune()
        self._watch_autosave()
        self._follow_the_turn()
        # Play waits while somebody is reading a panel, unless others are playing on phones.
        playing = not stage.panels or sitting.connected
        if playing and (step := self.computers.tick(stage.now, theme.PACES[stage.settings.pace])):
            sitting.witness(step)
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
        self.menus.open(self.touches.thing_at(at), at)

    def wheel(self, distance: float, command: bool) -> None:
        if command:
            self.touches.resize_cards(self.stage.settings.card_size - distance / _WHEEL_PER_SIZE)

    def stops(self) -> dict[Hashable, FRect]:
        return self.keyboard.stops() | super().stops()

    def key(self, key: Key) -> bool:
        sitting = self.sitting
        if key.command:
            if key.code in (pygame.K_z, pygame.K_y):
                sitting.redo() if key.shift or key.code == pygame.K_y else sitting.undo()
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
        sitting = self.sitting
        if self.carrying.carries:
            self.touches.cancel_all()
        elif sitting.lifted or sitting.selected or sitting.going_under:
            self.deeds.clear_selection()
        elif sitting.hands.flat and (sitting.covered or sitting.hands.open is not None):
            sitting.close_hand()
        else:
            self.toolbar.menu()

    def _notice(self) -> Notice | None:
        sitting, stage = self.sitting, self.stage
        if sitting.going_under:
            return Notice("Under which pile?", "Touch the pile, or the felt to leave them be.")
        if sitting.notices.notice:
            return sitting.notices.notice
        if self._trouble:
            return Notice(
                "This table is not being saved", f"{self._trouble}. You can play on.", True
            )
        if sitting.guidance or sitting.session.book:
            return None
        return tips.tip_for(sitting.view, stage.settings.learned, by_touch=stage.attention.by_touch)

    def _place_focus(self, sheet: Sheet) -> None:
        thing, sitting = sheet.focus, self.sitting
        if not isinstance(thing, Thing) or KEYS in self.carrying.carries:
            return
        if (rect := self.keyboard.stops().get(thing)) is None:
            return
        if thing.part is Part.PLATE:
            sheet.focus_ring(thing, rect, min(rect.size) / 2)
        elif thing.position == TOP:
            feedback.focus_pile(sheet, sitting, sitting.view.by_id[thing.pile])
        else:
            feedback.focus_index(sheet, sitting.scene.actors[thing.pile][thing.position].pose)

    def _watch_autosave(self) -> None:
        if self.autosave and self.autosave.trouble != self._trouble:
            self._trouble = self.autosave.trouble
            self.refresh()
        if self.autosave and self.autosave.copied:
            self.autosave.copied = False
            self.sitting.say(
                "Open in another window", "This window carries on with a copy of the table."
            )

    def _follow_the_turn(self) -> None:
        """Whenever the position or the open hand changes, restart the timers and move the focus."""
        sitting, guidance, now = self.sitting, self.sitting.guidance, self.stage.now
        turn = (sitting.session.position, sitting.hands.front, sitting.hands.open, sitting.covered)
        if turn != self._turn:
            self._turn, self._forced_at = turn, None
            self._result_due = now + theme.BEFORE_RESULT if guidance and guidance.result else None
            self._refocus()
        if guidance and guidance.forced and self._forced_at is None:
            self._forced_at = now + BEFORE_PASSING
        if (
            self.stage.attention.by_keys
            and isinstance(self.focus, Thing)
            and self.focus not in self.keyboard.stops()
        ):
            self._refocus()

    def _refocus(self) -> None:
        sitting, hand = self.sitting, self.sitting.hands.open
        offers = sitting.guidance.offers if sitting.guidance else None
        held = len(sitting.view.by_id[hand].cards) if hand is not None else 0
        last = (
            self.focus.position if isinstance(self.focus, Thing) and self.focus.pile == hand else 0
        )
        guided = offers and self.stage.settings.highlights
        positions = sitting.positions(offers or ()) if guided else [min(last, held - 1)]
        if sitting.covered:
            self.focus = cover.COVER
        elif hand is None and sitting.acting is not None:
            self.focus = Thing(Part.PLATE, sitting.acting)
        elif hand is not None and held and positions:
            self.focus = Thing(Part.CARD, hand, min(positions))
        else:
            self.focus = Thing(Part.CARD, sitting.view.deck.id, TOP)
        self.refresh()

    def _act_when_due(self) -> None:
        sitting, guidance, now = self.sitting, self.sitting.guidance, self.stage.now
        if self._forced_at and now >= self._forced_at:
            self._forced_at = None
            guidance = sitting.session.guidance(sitting.acting)
            if guidance and guidance.forced:
                sitting.act(guidance.forced.request, automatic=True)
        elif guidance and guidance.result and self._result_due and now >= self._result_due:
            self._result_due = None
            self.touches.cancel_all()
            self.stage.open(ResultPanel(sitting, guidance.result))
