"""Dragging cards and piles. Nothing changes at the table until they are dropped."""

import math
from collections.abc import Hashable, Sequence

import pygame
from msgspec import Struct, field

from cardtable.engine.rules.zones import Shape
from cardtable.table.actions.card_moves import PINNED, Merge, MoveCards, Onto, Slide, Spot
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.ui.geometry import Point, Pose, overlap
from cardtable.ui.input.keys import COMMAND
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.actors import Actor
from cardtable.ui.scene.hit_tests import Hit, Part
from cardtable.ui.scene.scene import Scene
from cardtable.ui.table.commands import plays
from cardtable.ui.table.controller import TableController

_FLICK_SPEED = 650
# The share of a card that another may cover by accident.
_HIDDEN_FROM = 0.25


class Drag(Struct):
    """Some cards of one pile, or some whole piles, as they were when picked up at `origin`."""

    origin: Point
    at: Point
    piles: tuple[int, ...]
    cards: dict[Actor, Pose] = field(default_factory=dict)
    target: Onto | None = None

    @property
    def offset(self) -> Point:
        return self.at[0] - self.origin[0], self.at[1] - self.origin[1]


def hand_home(scene: Scene, drag: Drag) -> pygame.FRect | None:
    """With no referee, where a drop goes into the front seat's hand, in its edge's coordinates.

    The hand need not be open: it takes cards while it is empty, and through its cover.
    """
    layout = scene.layout
    at_the_edge = layout.held if layout.flat else layout.attended
    if layout.refereed or not (layout.hands and at_the_edge) or layout.front in drag.piles:
        return None
    if not drag.cards and any(scene.view.by_id[p].kind is not PileKind.PILE for p in drag.piles):
        return None  # The deck or a place is being moved, and not taken.
    near = layout.near
    return (near.hand if layout.open is not None else near.hand.union(near.cover)).inflate(0, 16)


class Drags:
    """`active` has the drag of each pointer that is carrying something."""

    def __init__(self, controller: TableController) -> None:
        self._controller, self._scene = controller, controller.scene
        self.active: dict[Hashable, Drag] = {}

    def busy(self, pile: int) -> bool:
        """Whether any of this pile is in somebody's fingers."""
        return any(pile in drag.piles for drag in self.active.values())

    def may_take(self, pile: PileView) -> bool:
        """Whether a game's own pile is one that cards are played from."""
        guidance = self._controller.guidance
        offered = guidance is not None and any(offer.pile == pile.id for offer in guidance.offers)
        layout = self._scene.layout
        return offered or not (layout.hands or layout.arrangement.blocks)

    def take_hold(self, pointer: Hashable, hit: Hit, at: Point) -> None:
        """Pick up a card, with any lifted or selected beside it or lying on it, or a whole pile."""
        selection, pile = self._controller.selection, self._scene.view.by_id[hit.pile]
        if pile.kind is PileKind.DECK and self._controller.in_strips:
            plays.point_to_the_strip(self._controller)
            return
        if self._scene.layout.arrangement.fixed and pile.kind is not PileKind.HAND:
            is_card = hit.part is Part.CARD and bool(pile.cards) and self.may_take(pile)
            if not is_card or (pile.lie is Lie.COLUMN and pile.cards[hit.position] is None):
                return
        whole = pile.lone or pile.id in selection.piles or hit.part in (Part.BADGE, Part.OUTLINE)
        if pile.pinned and whole:
            self._controller.refuse(PINNED)
        elif pile.id in selection.piles:
            self.pick_up_piles(pointer, selection.with_selected(pile.id), at)
        elif hit.part in (Part.BADGE, Part.OUTLINE):
            self.pick_up_piles(pointer, (pile.id,), at)
        elif hit.part is Part.CARD and self._shape(pile.id) is Shape.CROSS:
            self.pick_up(pointer, pile.id, range(len(pile.cards)), at)
        elif hit.part is Part.CARD and self._in_runs(pile.id):
            self.pick_up(pointer, pile.id, range(hit.position, len(pile.cards)), at)
        elif hit.part in (Part.CARD, Part.INDEX):
            self.pick_up(pointer, pile.id, selection.with_lifted(pile.id, hit.position), at)

    def _shape(self, pile: int) -> Shape | None:
        """How a block's pile lies. With the referee off its cards are handled one by one."""
        layout = self._scene.layout
        block = layout.arrangement.block_of(pile)
        return block.shape if block and layout.refereed else None

    def _in_runs(self, pile: int) -> bool:
        """Whether a card is carried with all that lie on it."""
        in_a_column = self._scene.view.by_id[pile].lie is Lie.COLUMN
        return in_a_column or self._shape(pile) in (Shape.SPREAD, Shape.CROSS)

    def pick_up(self, pointer: Hashable, pile: int, positions: Sequence[int], at: Point) -> None:
        scene, controller = self._scene, self._controller
        if pile not in scene.actors or pile in scene.slid:
            return
        if not (free := scene.take(pile, positions)):
            return
        first = free[0].pose
        if scene.view.by_id[pile].kind is PileKind.HAND:
            # Out of the fan it straightens, and takes the size of the cards on the table.
            first = Pose(first.x, first.y, scene.layout.edge_of(pile), scene.layout.card)
            if not first.contains(at):
                first = first._replace(x=at[0], y=at[1])
        cards = {actor: first.along(n * first.width * 0.25, 0) for n, actor in enumerate(free)}
        if self._in_runs(pile):
            cards = {actor: actor.pose for actor in free}
        self.active[pointer] = Drag(at, at, (pile,), cards)
        for actor, pose in cards.items():
            actor.carried, actor.flight = pose, None
        scene.arrange(pile, controller.stage.now)
        controller.stage.refresh()

    def pick_up_piles(self, pointer: Hashable, piles: Sequence[int], at: Point) -> None:
        scene = self._scene
        free = tuple(pile for pile in piles if pile in scene.actors and pile not in scene.slid)
        if free:
            self.active[pointer] = Drag(at, at, free)
            for pile in free:
                scene.slid[pile] = 0, 0
                for actor in scene.actors[pile]:
                    actor.flight = None
                scene.touch(pile)
            self._controller.stage.refresh()

    def move(self, pointer: Hashable, at: Point) -> None:
        drag = self._live(pointer)
        if drag is None:
            return
        drag.at = at
        offset = drag.offset
        for actor, pose in drag.cards.items():
            actor.carried = pose.shifted(*offset)
        if not drag.cards:
            self._scene.slid.update(dict.fromkeys(drag.piles, offset))
        ignoring = () if drag.cards else drag.piles
        discard = drag.piles[0] in self._scene.layout.seats and not self._scene.layout.refereed
        lead = self._lead(drag).centre
        target = hit_tests.landing(self._scene, at, lead, ignoring, discard=discard)
        layout, home = self._scene.layout, hand_home(self._scene, drag)
        if target is None and home and home.collidepoint(layout.near.frame.to_local(at)):
            target = Onto(layout.front)
        if target != drag.target:
            drag.target = target
            self._controller.stage.refresh()

    def turn(self, pointer: Hashable, degrees: float) -> None:
        drag = self.active[pointer]
        drag.cards = {
            a: pose._replace(angle=pose.angle + degrees) for a, pose in drag.cards.items()
        }
        self.move(pointer, drag.at)

    def drop(self, pointer: Hashable, velocity: Point = (0, 0)) -> None:
        drag = self._live(pointer)
        if drag is None:
            return
        lead = self._lead(drag)
        positions = self._scene.positions_of(drag.cards)
        self._let_go(pointer)
        if drag.cards:
            self._drop_cards(drag, positions, lead, velocity)
        else:
            self._drop_piles(drag)
        self._scene.forget_drop()

    def cancel(self, pointer: Hashable) -> None:
        self._let_go(pointer)
        self._scene.forget_drop()

    def cancel_all(self) -> None:
        for pointer in list(self.active):
            self.cancel(pointer)

    def prune(self) -> None:
        """Let go of anything that has been taken from under a pointer."""
        for pointer in list(self.active):
            self._live(pointer)

    def _live(self, pointer: Hashable) -> Drag | None:
        drag, actors = self.active.get(pointer), self._scene.actors
        if drag is None:
            return None
        live = True
        for pile in drag.piles:
            live &= pile in actors
        for actor in drag.cards:
            live &= actor.carried is not None and actor in actors.get(actor.pile, ())
        if not live:
            self.cancel(pointer)
        return drag if live else None

    def _lead(self, drag: Drag) -> Pose:
        """Where what is carried is now: the middle of a fan, or the head of a run."""
        poses = list(drag.cards.values())
        if len(poses) == 1:
            return poses[0].shifted(*drag.offset)
        if poses:
            run = self._in_runs(drag.piles[0])
            return poses[0].towards(poses[-1], 0 if run else 0.5).shifted(*drag.offset)
        return self._scene.layout.base(self._scene.view.by_id[drag.piles[0]]).shifted(*drag.offset)

    def _let_go(self, pointer: Hashable) -> None:
        drag, now = self.active.pop(pointer, None), self._controller.stage.now
        if drag:
            self._scene.put_down(drag.cards, now)
            for pile in () if drag.cards else drag.piles:
                self._scene.let_slide(pile, now)
            self._controller.stage.refresh()

    def _drop_cards(self, drag: Drag, positions: list[int], lead: Pose, velocity: Point) -> None:
        controller, pile = self._controller, self._scene.view.by_id[drag.piles[0]]
        from_hand = pile.kind is PileKind.HAND
        lead = self._snapped(lead, drag.piles if pile.lone else ())
        aimless = drag.target is None or drag.target.pile == pile.id
        in_order = drag.target and plays.lands_in_order(
            controller, pile.id, positions, drag.target.pile
        )
        if in_order or (from_hand and aimless and self._flicked(pile.id, drag.at, velocity)):
            plays.play(controller, pile.id, positions)
        elif pile.lone and drag.target is None:
            controller.act(Slide(((pile.id, self._resting_place(lead, drag)),)))
        else:
            to = drag.target or self._resting_place(lead, drag)
            face_down = from_hand and pygame.key.get_mods() & pygame.KMOD_SHIFT
            move = MoveCards(controller.picks(pile.id, positions), to, False if face_down else None)
            controller.act(move, pile.id if from_hand else None)

    def _resting_place(self, lead: Pose, drag: Drag) -> Spot:
        """Where it was let go, unless a hand or a plate would push it from there onto a card."""
        scene, layout = self._scene, self._scene.layout
        spot = layout.spot(lead.centre, lead.angle)
        put = Pose(*layout.point_of(spot.x, spot.y), lead.angle, layout.card)
        pushed = layout.in_reach(put)
        if layout.refereed or math.dist(put.centre, pushed.centre) < put.width * _HIDDEN_FROM:
            return spot
        on_the_felt = (p for p in scene.view.piles if p.kind is not PileKind.HAND)
        others = {a.pose for p in on_the_felt for a in scene.actors[p.id] if a not in drag.cards}
        if all(overlap(pushed, other) < _HIDDEN_FROM for other in others):
            return spot
        clear = hit_tests.room_for(scene, pushed.centre, len(drag.cards))
        return Spot(clear.x, clear.y, spot.angle) if clear else spot

    def _drop_piles(self, drag: Drag) -> None:
        controller, layout = self._controller, self._controller.layout
        piles = [controller.view.by_id[pile] for pile in drag.piles]
        if drag.target and any(pile.cards for pile in piles):
            controller.act(Merge(drag.piles, drag.target))
            return
        if any(map(layout.pinned, piles)):
            return
        lead = self._lead(drag)
        snapped = self._snapped(lead, drag.piles)
        dx, dy = drag.offset[0] + snapped.x - lead.x, drag.offset[1] + snapped.y - lead.y
        moved = [(pile, layout.base(pile).shifted(dx, dy)) for pile in piles]
        order = [pile.id for pile in controller.view.piles]
        moved.sort(key=lambda pair: order.index(pair[0].id))
        controller.act(
            Slide(tuple((pile.id, layout.spot(to.centre, to.angle)) for pile, to in moved))
        )

    def _snapped(self, pose: Pose, ignoring: Sequence[int]) -> Pose:
        freely = pygame.key.get_mods() & (pygame.KMOD_ALT | COMMAND)
        return pose if freely else hit_tests.snapped(self._scene, pose, ignoring)

    def _flicked(self, hand: int, at: Point, velocity: Point) -> bool:
        layout = self._controller.layout
        zones = layout.zones(layout.edge_of(hand))
        here = zones.frame.to_local(at)
        ahead = zones.frame.to_local((at[0] + velocity[0], at[1] + velocity[1]))
        inward = here[1] - ahead[1]
        near = here[1] >= zones.hand.top - layout.hand_card
        return near and inward >= _FLICK_SPEED and inward >= math.fabs(ahead[0] - here[0])
