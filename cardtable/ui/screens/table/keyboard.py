"""What each key does at the table. A key acts on the focused thing, or the one under the mouse."""

from collections.abc import Hashable

import pygame
from pygame import FRect

from cardtable.table.drawing import DrawToPlace
from cardtable.table.handling import Flip, Shuffle
from cardtable.table.moving import Pick
from cardtable.table.piles import Kind, PileView
from cardtable.ui.geometry import Point, around, clamp
from cardtable.ui.input.gestures import MOUSE
from cardtable.ui.input.keys import ARROWS, Key
from cardtable.ui.scene import finding
from cardtable.ui.scene.finding import FELT, Part, Thing
from cardtable.ui.screens.table.carrying import Carrying
from cardtable.ui.screens.table.deeds import Deeds
from cardtable.ui.screens.table.menus import Menus
from cardtable.ui.screens.table.sitting import Sitting
from cardtable.ui.screens.table.touch import Touches, pick_up

KEYS = "keys"
TOP = -1
_TURN = {pygame.K_q: -15, pygame.K_e: 15}
_RESIZE = {"+": 0.1, "=": 0.1, "-": -0.1}


class Keyboard:
    """The focus on a pile is a CARD at position `TOP`, so it stays as cards come and go."""

    def __init__(
        self, sitting: Sitting, carrying: Carrying, touches: Touches, deeds: Deeds, menus: Menus
    ) -> None:
        self._sitting, self._carrying, self._touches = sitting, carrying, touches
        self._deeds, self._menus = deeds, menus

    def stops(self) -> dict[Hashable, FRect]:
        """The open hand, then the felt from left to right, then the plates."""
        scene, layout = self._sitting.scene, self._sitting.layout
        stops: dict[Hashable, FRect] = {}
        piles = [
            pile
            for pile in scene.view.piles
            if pile.kind is not Kind.HAND or pile.id == layout.open
        ]
        for pile in sorted(piles, key=lambda pile: (pile.kind is not Kind.HAND, pile.x, pile.y)):
            if pile.kind is Kind.HAND or (pile.lie.spread and pile.cards):
                for position, actor in enumerate(scene.actors[pile.id]):
                    stops[Thing(Part.CARD, pile.id, position)] = actor.pose.bounds()
            else:
                stops[Thing(Part.CARD, pile.id, TOP)] = layout.base(pile).bounds()
        for seat in filter(layout.has_plate, layout.seats):
            stops[Thing(Part.PLATE, seat)] = layout.stations[seat].on_screen
        return stops

    def handle(self, key: Key, focus: Hashable) -> bool:
        if KEYS in self._carrying.carries and self._steer(key):
            return True
        sitting, deeds = self._sitting, self._deeds
        thing, at = self._target(focus)
        pile = sitting.view.by_id.get(thing.pile)
        on_felt = pile if pile and pile.kind is not Kind.HAND else None
        focused = sitting.stage.attention.by_keys and isinstance(focus, Thing)
        if key.code in _TURN and self._carrying.carries:
            pointer = (
                MOUSE if MOUSE in self._carrying.carries else next(iter(self._carrying.carries))
            )
            self._carrying.turn(pointer, _TURN[key.code])
        elif key.typed in _RESIZE:
            self._touches.resize_cards(sitting.stage.settings.card_size + _RESIZE[key.typed])
        elif key.code == pygame.K_d:
            deeds.draw()
        elif key.code == pygame.K_h:
            sitting.hint()
        elif key.code == pygame.K_n and not sitting.guidance:
            deeds.next_player()
        elif key.code == pygame.K_p:
            deeds.make_play_point(
                at if thing == FELT and not sitting.stage.attention.by_keys else self._room()
            )
        elif key.code == pygame.K_m:
            self._menus.open(thing, at)
        elif on_felt and key.code in (pygame.K_f, pygame.K_g, pygame.K_s, *_TURN):
            self._handle_pile(key, thing, on_felt)
        elif pile and focused and key.code == pygame.K_RETURN:
            self._enter(thing, pile, at, adding=key.shift)
        elif pile and focused and key.code == pygame.K_SPACE:
            whole = on_felt and (key.shift or not pile.cards)
            pick_up(
                sitting, self._carrying, KEYS, Thing(Part.BADGE, pile.id) if whole else thing, at
            )
        else:
            return False
        return True

    def _target(self, focus: Hashable) -> tuple[Thing, Point]:
        attention, view = self._sitting.stage.attention, self._sitting.view
        if not attention.by_keys and attention.mouse:
            return self._touches.thing_at(attention.mouse), attention.mouse
        stops = self.stops()
        if not isinstance(focus, Thing) or focus not in stops:
            return FELT, self._room()
        if focus.part is Part.CARD and focus.position == TOP:
            return focus._replace(position=len(view.by_id[focus.pile].cards) - 1), stops[
                focus
            ].center
        return focus, stops[focus].center

    def _room(self) -> Point:
        """A clear place beside the deck."""
        layout = self._sitting.layout
        deck = layout.base(self._sitting.view.deck)
        spot = finding.free_spot(
            self._sitting.scene, (deck.x + 2.1 * deck.width, deck.y), spacing=2
        )
        return layout.felt.x + spot.x * layout.felt.w, layout.felt.y + spot.y * layout.felt.h

    def _handle_pile(self, key: Key, thing: Thing, pile: PileView) -> None:
        sitting, deeds = self._sitting, self._deeds
        if key.code in _TURN:
            deeds.turn(pile, _TURN[key.code])
        elif key.code == pygame.K_s:
            sitting.act(Shuffle(pile.id))
        elif key.code == pygame.K_g:
            if not deeds.combine(pile):
                sitting.say("", "There are no loose cards overlapping that one to combine.")
        elif pile.id in sitting.selected or thing.part is Part.BADGE:
            deeds.turn_over(pile)
        elif pile.cards:
            sitting.act(Flip(Pick.seen(pile, thing.position % len(pile.cards))))

    def _enter(self, thing: Thing, pile: PileView, at: Point, *, adding: bool) -> None:
        sitting, deeds = self._sitting, self._deeds
        if deeds.finish_putting_under(pile):
            return
        if thing.part is Part.PLATE:
            deeds.tap_plate(pile.id)
        elif pile.kind is Kind.HAND and adding:
            deeds.tap_in_hand(thing.position, adding=True)
        elif pile.kind is Kind.HAND:
            sitting.play(
                pile.id,
                list(sitting.lifted) if thing.position in sitting.lifted else [thing.position],
            )
        elif pile.draws_to_a_place:
            sitting.act(DrawToPlace(pile.id))
        elif pile.kind is Kind.DECK:
            deeds.draw()
        elif pile.kind is Kind.PILE and adding:
            sitting.selected ^= {pile.id}
            sitting.dress()
        else:
            self._menus.open(thing, at)

    def _steer(self, key: Key) -> bool:
        """Keys for what Space has picked up."""
        carrying, layout = self._carrying, self._sitting.layout
        x, y = carrying.carries[KEYS].at
        if key.code in ARROWS:
            step, (dx, dy) = layout.card / (16 if key.shift else 4), ARROWS[key.code]
            area = layout.area
            carrying.drag(
                KEYS,
                (clamp(x + dx * step, 0, area.right), clamp(y + dy * step, area.top, area.bottom)),
            )
        elif key.code == pygame.K_TAB:
            places = [
                layout.base(pile).centre
                for pile in sorted(self._sitting.view.heaps, key=lambda p: p.x)
            ]
            places += [
                layout.stations[seat].on_screen.center
                for seat in filter(layout.has_plate, layout.seats)
            ]
            here = next(
                (n for n, place in enumerate(places) if around(place, 2, 2).collidepoint(x, y)), -1
            )
            carrying.drag(KEYS, places[(max(here, 0) - 1 if key.shift else here + 1) % len(places)])
        elif key.code in (pygame.K_SPACE, pygame.K_RETURN):
            carrying.drop(KEYS)
        else:
            return False
        return True
