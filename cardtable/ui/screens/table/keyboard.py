"""What each key does at the table. A key acts on the focused thing, or the one under the mouse."""

from collections.abc import Hashable

import pygame
from pygame import FRect

from cardtable.table.handling import Flip, Shuffle
from cardtable.table.moving import Pick
from cardtable.table.piles import Lie, PileKind, PileView
from cardtable.ui.geometry import Point, Pose, around, clamp
from cardtable.ui.input.gestures import MOUSE
from cardtable.ui.input.keys import ARROWS, Key
from cardtable.ui.scene import finding
from cardtable.ui.scene.finding import FELT, Hit, Part
from cardtable.ui.scene.fitting import TIGHT_BACK
from cardtable.ui.screens.table import choices, framing
from cardtable.ui.screens.table.carrying import Carry, Carrying
from cardtable.ui.screens.table.commands import TableCommands
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.cover import COVER
from cardtable.ui.screens.table.dispatch import Dispatch
from cardtable.ui.screens.table.menus import Menus
from cardtable.ui.screens.table.touch import Touches

KEYS = "keys"
TOP = -1
_TURN = {pygame.K_q: -15, pygame.K_e: 15}
_ZOOM = {"[": -1, "]": 1}
_DEALERS = (pygame.K_b, pygame.K_r, pygame.K_v, pygame.K_x)
_RESIZE = {"+": 0.1, "=": 0.1, "-": -0.1}


def _reach(pile: PileView, pose: Pose) -> FRect:
    """In a column only a card's top edge counts, so that the arrows go from card to card."""
    bounds = pose.bounds()
    if pile.lie is Lie.COLUMN:
        bounds.h *= TIGHT_BACK
    return bounds


class Keyboard:
    """The focus on a pile is a CARD at position `TOP`, so it stays as cards come and go."""

    def __init__(
        self,
        controller: TableController,
        carrying: Carrying,
        touches: Touches,
        commands: TableCommands,
        menus: Menus,
        dispatch: Dispatch,
    ) -> None:
        self._controller, self._carrying, self._touches = controller, carrying, touches
        self._commands, self._menus, self._dispatch = commands, menus, dispatch

    def stops(self) -> dict[Hashable, FRect]:
        """The open hand, then the felt from left to right, then the plates."""
        scene, layout = self._controller.scene, self._controller.layout
        stops: dict[Hashable, FRect] = {}
        piles = [
            pile
            for pile in scene.view.piles
            if (pile.id == layout.open if pile.kind is PileKind.HAND else self._in_use(pile))
        ]
        for pile in sorted(
            piles, key=lambda pile: (pile.kind is not PileKind.HAND, pile.x, pile.y)
        ):
            if pile.kind is PileKind.HAND or (pile.lie.spread and pile.cards):
                for position, actor in enumerate(scene.actors[pile.id]):
                    if actor.card or not layout.arrangement.fixed:
                        stops[Hit(Part.CARD, pile.id, position)] = _reach(pile, actor.pose)
            else:
                stops[Hit(Part.CARD, pile.id, TOP)] = layout.base(pile).bounds()
        for seat in filter(layout.has_plate, layout.seats):
            stops[Hit(Part.PLATE, seat)] = layout.stations[seat].on_screen
        return stops

    def first_stop(self, focus: Hashable) -> Hashable:
        """Where the focus goes when there is something new to decide."""
        controller, guidance = self._controller, self._controller.guidance
        hand, stops = controller.privacy.open, self.stops()
        if controller.covered:
            return COVER
        if guidance and (guidance.stuck or guidance.result) and guidance.buttons:
            return guidance.buttons[0].label
        if asked := choices.on_offer(controller):
            return asked[1].choices[0]
        if guidance and guidance.buttons and not controller.layout.hands:
            return guidance.buttons[0].label
        if hand is None and controller.acting is not None:
            return Hit(Part.PLATE, controller.acting)
        if guidance and guidance.offers and controller.stage.settings.highlights:
            worthwhile = (offer for offer in guidance.offers if offer.positions and not offer.idle)
            cards = [Hit(Part.CARD, offer.pile or 0, offer.positions[0]) for offer in worthwhile]
            if controller.layout.hands:
                cards.sort(key=lambda card: card.position)
            wanted = [stop for card in cards for stop in (card, card._replace(position=TOP))]
        elif isinstance(focus, Hit) and not controller.layout.hands:
            wanted = [focus]
        else:
            last = focus.position if isinstance(focus, Hit) and focus.pile == hand else 0
            wanted = [Hit(Part.CARD, hand or 0, position) for position in range(last, -1, -1)]
        deck = Hit(Part.CARD, controller.view.deck.id, TOP)
        return next((stop for stop in (*wanted, deck) if stop in stops), next(iter(stops), None))

    def _focus_on_the_hint(self) -> None:
        """So that Enter takes the advice. What is said in a strip stays off the open table."""
        controller, hinted = self._controller, self._controller.selection.hinted
        if hinted and not controller.in_strips:
            screen, pile = controller.stage.screen, hinted.pile
            cards = [Hit(Part.CARD, pile, n) for n in (*hinted.positions, TOP) if pile is not None]
            stops = screen.stops()
            screen.focus_on(next((s for s in (hinted.label, *cards) if s in stops), screen.focus))

    def _in_use(self, pile: PileView) -> bool:
        arrangement = self._controller.layout.arrangement
        if arrangement.fixed:
            return self._carrying.may_take(pile)
        return pile.id not in arrangement.unused

    def handle(self, key: Key, focus: Hashable) -> bool:
        if KEYS in self._carrying.carries and self._steer(key):
            return True
        controller, commands = self._controller, self._commands
        hit, at = self._target(focus)
        pile = controller.view.by_id.get(hit.pile)
        on_felt = pile if pile and pile.kind is not PileKind.HAND else None
        focused = controller.stage.attention.by_keys and isinstance(focus, Hit)
        if key.code in _TURN and self._carrying.carries:
            pointer = (
                MOUSE if MOUSE in self._carrying.carries else next(iter(self._carrying.carries))
            )
            self._carrying.turn(pointer, _TURN[key.code])
        elif key.typed in _RESIZE:
            self._touches.resize_cards(controller.stage.settings.card_size + _RESIZE[key.typed])
        elif key.typed in _ZOOM:
            framing.zoom(controller, _ZOOM[key.typed])
        elif key.code == pygame.K_HOME:
            framing.fit(controller)
        elif (key.digit or key.code in _DEALERS) and not controller.guidance:
            from cardtable.ui.screens.table.dealer import Dealer

            Dealer(controller, commands).key(key, hit)
        elif key.code == pygame.K_f and controller.selection.piles:
            commands.turn_over(controller.view.by_id[min(controller.selection.piles)])
        elif key.code == pygame.K_d:
            commands.draw()
        elif key.code == pygame.K_h:
            commands.hint()
            self._focus_on_the_hint()
        elif key.code == pygame.K_w and controller.guidance:
            if (
                pile
                and hit.part in (Part.CARD, Part.INDEX)
                and commands.may_ask_about(pile, hit.position)
            ):
                commands.why_not_at(pile, hit.position)
            else:
                commands.hint()
        elif key.code == pygame.K_i:
            commands.show_knowledge()
        elif key.code == pygame.K_o:
            commands.catch_up()
        elif key.code == pygame.K_l:
            commands.recap()
        elif key.code == pygame.K_n and not controller.guidance:
            commands.next_player()
        elif key.code == pygame.K_p:
            commands.make_play_point(
                at if hit == FELT and not controller.stage.attention.by_keys else self._room()
            )
        elif key.code == pygame.K_m:
            self._menus.open(hit, at)
        elif on_felt and key.code in (pygame.K_f, pygame.K_g, pygame.K_s, *_TURN):
            self._handle_pile(key, hit, on_felt)
        elif pile and focused and key.code == pygame.K_RETURN:
            self._dispatch.activate(hit, at, adding=key.shift, by_key=True)
        elif pile and focused and key.code == pygame.K_SPACE:
            whole = on_felt and (key.shift or not pile.cards)
            self._carrying.take_hold(KEYS, Hit(Part.BADGE, pile.id) if whole else hit, at)
        else:
            return False
        return True

    def _target(self, focus: Hashable) -> tuple[Hit, Point]:
        attention, view = self._controller.stage.attention, self._controller.view
        if not attention.by_keys and attention.mouse:
            return self._touches.hit_at(attention.mouse), attention.mouse
        stops = self.stops()
        if not isinstance(focus, Hit) or focus not in stops:
            return FELT, self._room()
        if focus.part is Part.CARD and focus.position == TOP:
            return focus._replace(position=len(view.by_id[focus.pile].cards) - 1), stops[
                focus
            ].center
        if focus.part is Part.CARD:
            return focus, self._controller.scene.actors[focus.pile][focus.position].pose.centre
        return focus, stops[focus].center

    def _room(self) -> Point:
        """A clear place beside the deck."""
        layout = self._controller.layout
        deck = layout.base(self._controller.view.deck)
        spot = finding.free_spot(
            self._controller.scene, (deck.x + 2.1 * deck.width, deck.y), spacing=2
        )
        return layout.point_of(spot.x, spot.y)

    def _handle_pile(self, key: Key, hit: Hit, pile: PileView) -> None:
        controller, commands = self._controller, self._commands
        if key.code in _TURN:
            commands.turn(pile, _TURN[key.code])
        elif key.code == pygame.K_s:
            controller.act(Shuffle(pile.id))
        elif key.code == pygame.K_g:
            if not commands.combine(pile):
                controller.say("", "There are no loose cards overlapping that one to combine.")
        elif pile.id in controller.selection.piles or hit.part is Part.BADGE:
            commands.turn_over(pile)
        elif pile.cards:
            controller.act(Flip(Pick.seen(pile, hit.position % len(pile.cards))))

    def _steer(self, key: Key) -> bool:
        """Keys for what Space has picked up."""
        carrying, layout = self._carrying, self._controller.layout
        x, y = carrying.carries[KEYS].at
        if key.code in ARROWS:
            step, (dx, dy) = layout.card / (16 if key.shift else 4), ARROWS[key.code]
            area = layout.area
            carrying.drag(
                KEYS,
                (clamp(x + dx * step, 0, area.right), clamp(y + dy * step, area.top, area.bottom)),
            )
        elif key.code == pygame.K_TAB:
            places = self._landings(carrying.carries[KEYS])
            here = next(
                (n for n, place in enumerate(places) if around(place, 2, 2).collidepoint(x, y)), -1
            )
            carrying.drag(KEYS, places[(max(here, 0) - 1 if key.shift else here + 1) % len(places)])
        elif key.code in (pygame.K_SPACE, pygame.K_RETURN):
            carrying.drop(KEYS)
        else:
            return False
        return True

    def _landings(self, carry: Carry) -> list[Point]:
        """Where Tab takes what is carried: where a game lets it go, or else every pile and seat."""
        controller, layout = self._controller, self._controller.layout
        piles = [pile.id for pile in sorted(controller.view.heaps, key=lambda pile: pile.x)]
        piles += filter(layout.has_plate, layout.seats)
        if controller.guidance and layout.arrangement.fixed:
            positions = controller.scene.positions_of(carry.cards)
            targets = controller.guidance.targets(carry.piles[0], positions)
            piles = [pile for pile in piles if pile in targets] or piles
        return [
            layout.stations[pile].on_screen.center
            if pile in layout.stations
            else layout.base(controller.view.by_id[pile]).centre
            for pile in piles
        ]
