"""What each key does at the table. A key acts on the focused thing, or the one under the mouse."""

from collections.abc import Hashable

import pygame

from cardtable.engine.rules.moves import Answer
from cardtable.referee.guidance import FINISH
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from cardtable.table.actions.pile_actions import Flip, Shuffle
from cardtable.table.model.piles import PileKind, PileView
from cardtable.text import Message
from cardtable.ui.geometry import Point, around, clamp
from cardtable.ui.input.gestures import MOUSE
from cardtable.ui.input.keys import ARROWS, Key
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.hit_tests import FELT, Hit, Part
from cardtable.ui.table.commands import hands, hints, pan_zoom, piles, plays
from cardtable.ui.table.commands.menus import open_menu
from cardtable.ui.table.commands.undo import UndoRedo
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.hud import choices
from cardtable.ui.table.hud.bar.toolbar import Toolbar
from cardtable.ui.table.hud.magnifier import Magnifier
from cardtable.ui.table.input.drag import Drag
from cardtable.ui.table.input.pointers import Pointers
from cardtable.ui.table.keyboard.dealer_keys import dealer_key
from cardtable.ui.table.keyboard.focus import TOP, TableFocus
from cardtable.ui.table.panels.gestures import GesturesPanel
from cardtable.ui.table.panels.rules import toggle_rules

KEYS = "keys"
_TURN = {pygame.K_q: -15, pygame.K_e: 15}
_PAN_STEP = 90
_ZOOM = {"[": -1, "]": 1}
_DEALERS = (pygame.K_b, pygame.K_r, pygame.K_v, pygame.K_x)
_RESIZE = {"+": 0.1, "=": 0.1, "-": -0.1}


class TableKeys:
    def __init__(
        self,
        controller: TableController,
        pointers: Pointers,
        focus: TableFocus,
        undo: UndoRedo,
        toolbar: Toolbar,
        magnifier: Magnifier,
    ) -> None:
        self._controller, self._pointers, self._drags = controller, pointers, pointers.drags
        self._focus, self._undo, self._toolbar, self._magnifier = focus, undo, toolbar, magnifier

    def handle(self, key: Key, focus: Hashable) -> bool:
        """Return whether the key meant anything at the table."""
        controller, stage, pieces = self._controller, self._controller.stage, self._pointers.pieces
        if key.command:
            if key.code in (pygame.K_z, pygame.K_y):
                self._undo.redo() if key.shift or key.code == pygame.K_y else self._undo.undo()
            elif key.code in ARROWS:
                dx, dy = ARROWS[key.code]
                pan_zoom.pan(controller, (-dx * _PAN_STEP, -dy * _PAN_STEP))
        elif key.code == pygame.K_z:
            self._magnifier.toggle()
        elif key.code == pygame.K_F1:
            toggle_rules(stage, controller.session)
        elif stage.side and key.code in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            stage.side.key(key)
        elif key.typed == "?":
            stage.open(GesturesPanel(stage, controller.session))
        elif key.code == pygame.K_ESCAPE:
            self._back_out()
        elif not (pieces and not self._drags.active and pieces.gestures.key(key, focus)):
            return (KEYS in self._drags.active and self._steer(key)) or self._on_cards(key, focus)
        return True

    def _back_out(self) -> None:
        controller, selection = self._controller, self._controller.selection
        hand = controller.privacy.open
        if self._pointers.carrying:
            self._pointers.let_go()
        elif selection.lifted(hand) or selection.piles or selection.going_under:
            selection.clear(hand)
        elif selection.first is not None:
            selection.pick_first(None)
        elif controller.privacy.flat and (controller.covered or hand is not None):
            controller.close_hand()
        else:
            self._toolbar.menu()

    def _on_cards(self, key: Key, focus: Hashable) -> bool:
        controller = self._controller
        hit, at = self._target(focus)
        pile = controller.view.by_id.get(hit.pile)
        on_felt = pile if pile and pile.kind is not PileKind.HAND else None
        focused = controller.stage.attention.by_keys and isinstance(focus, Hit)
        if key.code in _TURN and self._drags.active:
            pointer = MOUSE if MOUSE in self._drags.active else next(iter(self._drags.active))
            self._drags.turn(pointer, _TURN[key.code])
        elif key.typed in _RESIZE:
            pan_zoom.resize_cards(
                controller, controller.stage.settings.card_size + _RESIZE[key.typed]
            )
        elif key.typed in _ZOOM:
            pan_zoom.zoom(controller, _ZOOM[key.typed])
        elif key.code == pygame.K_HOME:
            pan_zoom.fit(controller)
        elif (key.digit or key.code in _DEALERS) and not controller.guidance:
            dealer_key(controller, key, hit)
        elif key.digit:
            self._focus.follow_a_digit(key.digit)
        elif key.code in (pygame.K_RETURN, pygame.K_SPACE) and self._is_an_unseen_bid(focus):
            self._focus.show(focus)
        elif key.code == pygame.K_f and plays.may_finish(controller):
            controller.act(FINISH)
        elif key.code == pygame.K_f and controller.selection.piles:
            piles.turn_over(controller, controller.view.by_id[min(controller.selection.piles)])
        elif key.code == pygame.K_d:
            plays.draw(controller)
        elif key.code == pygame.K_h:
            self._focus.ask_for_a_hint()
        elif key.code == pygame.K_w and controller.guidance:
            if (
                pile
                and hit.part in (Part.CARD, Part.INDEX)
                and hints.may_ask_about(controller, pile, hit.position)
            ):
                hints.why_not_at(controller, pile, hit.position)
            else:
                hints.hint(controller)
        elif key.code == pygame.K_i:
            hints.track_cards(controller)
        elif key.code == pygame.K_o:
            hints.catch_up(controller)
        elif key.code == pygame.K_l:
            hints.recap(controller)
        elif key.code == pygame.K_n and not controller.guidance:
            hands.next_player(controller)
        elif key.code == pygame.K_p and not controller.layout.arrangement.fixed:
            piles.make_play_point(
                controller,
                at if hit == FELT and not controller.stage.attention.by_keys else self._room(),
            )
        elif key.code == pygame.K_m:
            open_menu(controller, hit, at)
        elif on_felt and key.code in (pygame.K_f, pygame.K_g, pygame.K_s, *_TURN):
            self._handle_pile(key, hit, on_felt)
        elif focused and key.code == pygame.K_RETURN and (move := self._hinted_move(hit)):
            controller.act(move)
        elif pile and focused and key.code == pygame.K_RETURN:
            self._pointers.taps.activate(hit, at, adding=key.shift, by_key=True)
        elif pile and focused and key.code == pygame.K_SPACE:
            whole = on_felt and (key.shift or not pile.cards)
            self._drags.take_hold(KEYS, Hit(Part.BADGE, pile.id) if whole else hit, at)
        else:
            return False
        return True

    def _hinted_move(self, hit: Hit) -> MoveCards | None:
        """In a patience, a card sent with no target might go somewhere other than was hinted."""
        controller, hinted = self._controller, self._controller.selection.hinted
        if not (controller.layout.patience and hinted and hinted.target is not None):
            return None
        if hinted.paired or (hinted.pile, hinted.positions[:1]) != (hit.pile, (hit.position,)):
            return None
        return MoveCards(controller.picks(hit.pile, hinted.positions), Onto(hinted.target))

    def _is_an_unseen_bid(self, focus: Hashable) -> bool:
        """Whether the focus is on a bid but not showing. It may be nil, so Enter only shows it."""
        controller = self._controller
        seen = controller.stage.attention.by_keys or focus == choices.advised_choice(controller)
        return isinstance(focus, Answer) and not seen

    def _target(self, focus: Hashable) -> tuple[Hit, Point]:
        attention, view = self._controller.stage.attention, self._controller.view
        if not attention.by_keys and attention.mouse:
            return self._pointers.touches.hit_at(attention.mouse), attention.mouse
        stops = self._focus.stops()
        if not isinstance(focus, Hit) or focus not in stops:
            return FELT, self._room()
        if focus.part is Part.CARD and focus.position == TOP:
            top = len(view.by_id[focus.pile].cards) - 1
            return focus._replace(position=top), stops[focus].center
        if focus.part is Part.CARD:
            return focus, self._controller.scene.actors[focus.pile][focus.position].pose.centre
        return focus, stops[focus].center

    def _room(self) -> Point:
        """A clear place beside the deck."""
        layout = self._controller.layout
        deck = layout.base(self._controller.view.deck)
        spot = hit_tests.free_spot(
            self._controller.scene, (deck.x + 2.1 * deck.width, deck.y), spacing=2
        )
        return layout.point_of(spot.x, spot.y)

    def _handle_pile(self, key: Key, hit: Hit, pile: PileView) -> None:
        controller = self._controller
        if key.code in _TURN:
            piles.rotate(controller, pile, _TURN[key.code])
        elif key.code == pygame.K_s:
            controller.act(Shuffle(pile.id))
        elif key.code == pygame.K_g:
            if not piles.combine(controller, pile):
                controller.say(
                    "", Message("There are no loose cards overlapping that one to combine.")
                )
        elif pile.id in controller.selection.piles or hit.part is Part.BADGE:
            piles.turn_over(controller, pile)
        elif pile.cards:
            controller.act(Flip(Pick.seen(pile, hit.position % len(pile.cards))))

    def _steer(self, key: Key) -> bool:
        """Keys for what Space has picked up."""
        drags, layout = self._drags, self._controller.layout
        x, y = drags.active[KEYS].at
        if key.code in ARROWS:
            step, (dx, dy) = layout.card / (16 if key.shift else 4), ARROWS[key.code]
            area = layout.area
            drags.move(
                KEYS,
                (clamp(x + dx * step, 0, area.right), clamp(y + dy * step, area.top, area.bottom)),
            )
        elif key.code == pygame.K_TAB:
            places = self._landings(drags.active[KEYS])
            here = next(
                (n for n, place in enumerate(places) if around(place, 2, 2).collidepoint(x, y)), -1
            )
            drags.move(KEYS, places[(max(here, 0) - 1 if key.shift else here + 1) % len(places)])
        elif key.code in (pygame.K_SPACE, pygame.K_RETURN):
            drags.drop(KEYS)
        else:
            return False
        return True

    def _landings(self, drag: Drag) -> list[Point]:
        """Where Tab takes what is carried: where a game lets it go, or else every pile and seat."""
        controller, layout = self._controller, self._controller.layout
        ids = [pile.id for pile in sorted(controller.view.heaps, key=lambda pile: pile.x)]
        ids += filter(layout.has_plate, layout.seats)
        if controller.guidance and layout.arrangement.fixed:
            positions = controller.scene.positions_of(drag.cards)
            targets = controller.guidance.targets(drag.piles[0], positions)
            ids = [pile for pile in ids if pile in targets] or ids
        return [
            layout.stations[pile].on_screen.center
            if pile in layout.stations
            else layout.base(controller.view.by_id[pile]).centre
            for pile in ids
        ]
