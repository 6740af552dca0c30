"""Questions about the scene that need its geometry: what is here, what overlaps, where is room."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from cardtable.table.actions.card_moves import Onto, Spot
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Point, Pose, overlap
from cardtable.ui.scene.free_spots import LABEL, RING
from cardtable.ui.scene.scene import Scene
from cardtable.ui.scene.seats.stations import FAN_ROOM

_COMBINES_FROM = 0.25
_SNAP = 0.1


class Part(Enum):
    FELT = auto()
    CARD = auto()
    BADGE = auto()
    OUTLINE = auto()
    PLATE = auto()
    PEEK = auto()
    INDEX = auto()


class Hit(NamedTuple):
    """Something to touch. An INDEX is a card in the strip of a hand being peeked at."""

    part: Part
    pile: int = -1
    position: int = -1


FELT = Hit(Part.FELT)


def hit_at(scene: Scene, at: Point) -> Hit:
    layout = scene.layout
    for seat, station in layout.stations.items():
        if layout.has_plate(seat):
            local = station.frame.to_local(at)
            if station.plate.collidepoint(local):
                return Hit(Part.PLATE, seat)
            if station.peek and layout.hands and station.peek.collidepoint(local):
                return Hit(Part.PEEK, seat)
    felt = []
    for pile in reversed(scene.view.piles):
        if pile.id in layout.arrangement.unused:
            continue
        if pile.kind is not PileKind.HAND:
            felt.append(pile)
        elif (position := _card_at(scene, pile, at)) is not None:
            is_open = pile.id == layout.open
            return Hit(Part.CARD, pile.id, position) if is_open else Hit(Part.PLATE, pile.id)
    for pile in felt:
        badge = layout.badge(pile)
        if badge and math.dist(badge, at) <= theme.TOUCH / 2:
            return Hit(Part.BADGE, pile.id)
        if (position := _card_at(scene, pile, at)) is not None:
            return Hit(Part.CARD, pile.id, position)
    for pile in felt:
        if pile.kind is not PileKind.PILE and _within(scene, pile, at):
            return Hit(Part.OUTLINE, pile.id)
    return FELT


def _card_at(scene: Scene, pile: PileView, at: Point) -> int | None:
    """The card touched in a fan or a hand; in any other pile, the top one that is free."""
    top = None
    actors = scene.actors[pile.id]
    for position in reversed(range(len(actors))):
        if actors[position].carried is None:
            top = position if top is None else top
            pose = actors[position].pose
            # A lifted card still answers where it lay, or a second tap could miss it.
            lifted = pile.id == scene.layout.open and position in scene.highlights.lifted
            if pose.contains(at) or (lifted and scene.layout.raised(pose, -1).contains(at)):
                return position if pile.lie.spread or pile.kind is PileKind.HAND else top
    return None


def _within(scene: Scene, pile: PileView, at: Point) -> bool:
    base = scene.layout.base(pile)
    if bed := scene.layout.bed_of(pile.id):
        return bed.room.inflate(4, 4).collidepoint(at)
    if scene.layout.is_trick(pile):
        return scene.layout.trick_area.inflate(base.width, base.width / 2).collidepoint(at)
    if pile.id == scene.layout.arrangement.spread:
        return scene.layout.room_of(pile.id).inflate(12, base.width).collidepoint(at)
    if pile.kind is PileKind.PLAY_POINT:
        return math.dist(base.centre, at) <= base.height * RING
    return base.contains(at)


def landing(
    scene: Scene, pointer: Point, card: Point, ignoring: Collection[int], *, discard: bool = False
) -> Onto | None:
    """What a carried card would join if it were let go now, or None for the felt.

    A `discard`, from a hand, also joins a lone face-up card that it is laid squarely on.
    """
    layout = scene.layout
    for seat, station in layout.stations.items() if layout.hands else ():
        around = station.plate.inflate(12, 12).union(station.plate.move(0, -FAN_ROOM * 0.7))
        if layout.has_plate(seat) and around.collidepoint(station.frame.to_local(pointer)):
            return Onto(seat)
    if layout.open is not None and layout.hands:
        local = layout.near.frame.to_local(pointer)
        if layout.near.hand.inflate(0, 16).collidepoint(local):
            return Onto(layout.open, _gap(scene, layout.open, pointer, card))
    nearest: tuple[tuple[bool, float], PileView] | None = None
    for pile in scene.view.heaps:
        poses = [layout.base(pile)]
        far = not pile.lie.spread and math.dist(poses[0].centre, card) > layout.card
        if (
            far
            or pile.id in ignoring
            or pile.id in layout.arrangement.unused
            or pile.id in scene.slid
        ):
            continue
        if pile.lie.spread:
            poses += (actor.pose for actor in scene.actors[pile.id] if not actor.carried)
        # A card that just misses a place was meant for it, and might land face up instead.
        reach = 0.45 if pile.kind is PileKind.PLACE or pile.lie is Lie.ROW else 0.15
        if _within(scene, pile, card) or any(p.contains(card, p.width * reach) for p in poses):
            # A pile under the card's middle comes before a longer one beside it.
            missed = not any(pose.contains(card) for pose in poses)
            distance = missed, min(math.dist(pose.centre, card) for pose in poses)
            if nearest is None or distance <= nearest[0]:
                nearest = distance, pile
    if nearest:
        return Onto(nearest[1].id, _place_in_row(scene, nearest[1], card))
    for pile in reversed(scene.view.piles if discard else scene.view.rows_of_one):
        joins = pile.lie is Lie.ROW or (discard and pile.cards[-1:] != (None,))
        if joins and pile.lone and pile.id not in ignoring and not scene.actors[pile.id][0].carried:
            pose = scene.actors[pile.id][0].pose
            if pile.lie is Lie.ROW and pose.contains(card, pose.width * 0.7):
                return Onto(pile.id, _place_in_row(scene, pile, card))
            if math.dist(pose.centre, card) < pose.width * 0.35:
                return Onto(pile.id)
    return None


def _place_in_row(scene: Scene, pile: PileView, card: Point) -> int | None:
    """Where the gap opens. Cards played to a play point keep the order that they came in."""
    if not pile.lie.sideways or pile.kind is PileKind.PLAY_POINT or scene.layout.refereed:
        return None
    if pile.place and pile.place.lie is Lie.FANNED and pile.place.lands_up:
        return None  # It is built on, as a waste pile is.
    count = sum(actor.carried is None for actor in scene.actors[pile.id]) + 1
    places = scene.layout.poses(replace(pile, cards=(None,) * count))
    return min(range(count), key=lambda n: math.dist(places[n].centre, card))


def snapped(scene: Scene, pose: Pose, ignoring: Collection[int]) -> Pose:
    """Line a pose up with a neighbour that is nearly in its row or column, but never on top."""
    reach, (x, y), (across, down) = pose.height * _SNAP, pose.centre, pose.bounds().size
    for pile in scene.view.piles:
        if pile.kind is PileKind.HAND or pile.id in ignoring or not scene.actors[pile.id]:
            continue
        other = scene.layout.base(pile)
        if (other.angle - pose.angle) % 180 or other.height != pose.height:
            continue
        dx, dy = abs(other.x - pose.x), abs(other.y - pose.y)
        if dy <= reach and 0.9 * across < dx < 2.5 * across:
            y = other.y
        elif dx <= reach and 0.9 * down < dy < 2 * down:
            x = other.x
    return pose._replace(x=x, y=y)


def _gap(scene: Scene, hand: int, pointer: Point, card: Point) -> int:
    """The row is the pointer's, and the place along it is the carried card's."""
    frame = scene.layout.near.frame
    count = sum(actor.carried is None for actor in scene.actors[hand]) + 1
    places = [frame.to_local(pose.centre) for pose in scene.layout.open_hand(count)]
    x, y = frame.to_local(card)[0], frame.to_local(pointer)[1]
    row_starts = [n for n in range(count) if n == 0 or places[n][0] <= places[n - 1][0]]
    half = scene.layout.hand_card / 2
    start = max((n for n in row_starts if places[n][1] - half <= y), default=0)
    end = min((n for n in row_starts if n > start), default=count)
    return min(range(start, end), key=lambda n: abs(places[n][0] - x))


def heap(scene: Scene, pile: PileView) -> tuple[int, ...]:
    """The piles that would combine with this one, itself first. Empty if there is nothing to do."""
    loose_point = pile.kind is PileKind.PLAY_POINT and pile.lie is Lie.LOOSE and pile.cards
    if not (pile.lone or loose_point):
        return ()
    others = {p.id for p in scene.view.piles if p.kind is PileKind.PILE and p.id != pile.id}
    poses = {p: {actor.pose for actor in scene.actors[p]} for p in (pile.id, *others)}
    found = [pile.id]
    for member in found:
        touching = [
            other
            for other in sorted(others)
            if any(overlap(a, b) >= _COMBINES_FROM for a in poses[member] for b in poses[other])
        ]
        others.difference_update(touching)
        found += touching
    return tuple(found) if loose_point or len(found) > 1 else ()


def boxed(scene: Scene, box: FRect) -> frozenset[int]:
    return frozenset(
        pile.id
        for pile in scene.view.piles
        if pile.kind is PileKind.PILE
        and any(
            box.colliderect(actor.pose.bounds().scale_by(0.7)) for actor in scene.actors[pile.id]
        )
    )


def extent(scene: Scene, pile: PileView) -> FRect:
    poses = {actor.pose for actor in scene.actors[pile.id]}
    if poses and scene.layout.bed_of(pile.id):
        return poses.pop().bounds().unionall([pose.bounds() for pose in poses])
    return scene.layout.base(pile).bounds().unionall([pose.bounds() for pose in poses])


def in_use(scene: Scene) -> list[FRect]:
    """The parts of the felt that a game is played on."""
    layout = scene.layout
    if layout.arrangement.trick:
        return [layout.trick_area]
    if layout.arrangement.grid:
        return [layout.grid.bounds]
    if layout.arrangement.blocks or (layout.refereed and layout.hands):
        return [layout.middle]
    marked = (pile for pile in scene.view.heaps if pile.kind is not PileKind.PILE)
    return [extent(scene, pile).inflate(LABEL, 2 * LABEL) for pile in marked]


def free_spot(
    scene: Scene, near: Point, cards: int = 1, spacing: float = 1.1, also: Sequence[FRect] = ()
) -> Spot:
    """The nearest place with room for this many cards fanned out, or `near` if there is none."""
    return room_for(scene, near, cards, spacing, also) or scene.layout.spot(near)


def room_for(
    scene: Scene, near: Point, cards: int = 1, spacing: float = 1.1, also: Sequence[FRect] = ()
) -> Spot | None:
    layout = scene.layout
    size = Pose(*near, 0, layout.card)
    width = size.width * (spacing + (0.25 if cards > 7 else 0.36) * (cards - 1))
    taken = [*also, *(rect.inflate(28, 28) for rect in layout.furniture)]
    for pile in scene.view.piles:
        if pile.kind is not PileKind.HAND:
            ring = size.width if pile.kind is PileKind.PLAY_POINT else 0
            rect = extent(scene, pile).inflate(ring, ring / 2)
            rect.h += LABEL * (pile.kind is not PileKind.PILE)
            taken.append(rect)
    step = size.width / 4
    places = [
        (near[0] + across * step, near[1] + down * step)
        for across in range(-24, 25)
        for down in range(-16, 17)
    ]
    for place in sorted(places, key=lambda place: math.dist(place, near)):
        room = FRect(0, 0, width, size.height * 1.05)
        room.center = place
        if layout.area.contains(room) and room.collidelist(taken) < 0:
            spot = layout.spot(place)
            if math.dist(layout.point_of(spot.x, spot.y), place) < 1:
                return spot
    return None
