"""Finds room for something near a seat, where it covers no card, plate or prompt."""

from collections.abc import Iterable
from functools import cached_property

from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.scene import free_spots, hit_tests
from cardtable.ui.scene.layouts.middle import NAME
from cardtable.ui.scene.seats.stations import FAN_ROOM
from cardtable.ui.table.display import TableDisplay

_APART = 7


class ClearFelt:
    """It keeps clear of where cards and words may come, so what it places seldom has to move."""

    def __init__(self, display: TableDisplay, also: Iterable[FRect]) -> None:
        self._display, self._also = display, also
        self._area = display.layout.area.inflate(-theme.GAP, -theme.GAP)

    @cached_property
    def _taken(self) -> list[FRect]:
        taken = *_of_the_seats(self._display), *_of_the_piles(self._display), *self._also
        return [rect.inflate(_APART, _APART) for rect in taken]

    def find(self, wanted: FRect, reach: float) -> FRect | None:
        """The nearest clear place that is within `reach` of the one wanted."""
        room = wanted.inflate(2 * reach, 2 * reach).clip(self._area)
        nearby = [rect for rect in self._taken if rect.colliderect(room)]
        return free_spots.clear_of(wanted.clamp(self._area), nearby, room)

    def take(self, rect: FRect) -> None:
        self._taken.append(rect.inflate(_APART, _APART))


def in_view(display: TableDisplay, *, with_places: bool = True) -> list[FRect]:
    """Every card, place and plate just as it lies now, for something that will soon be gone."""
    layout, scene = display.layout, display.scene
    taken = [layout.taken_by(seat).inflate(4, 4) for seat in layout.seats if layout.has_plate(seat)]
    taken += (strip.on_screen for strip in display.strips.values())
    taken += layout.folded_bar
    if layout.arrangement.trick:
        taken += (pose.bounds() for pose in layout.trick_places.values())
    if layout.open is not None:
        taken += (actor.pose.bounds() for actor in scene.actors[layout.open])
    if display.guidance and display.guidance.pegs:
        taken.append(layout.peg_board)
    if display.guidance and display.guidance.exchange:
        taken.append(layout.middle)
    for pile in display.view.heaps:
        if pile.id not in layout.arrangement.unused and not layout.is_trick(pile):
            taken.append(hit_tests.extent(scene, pile))
            if badge := layout.badge(pile):
                taken.append(around(badge, 2 * theme.BADGE, 2 * theme.BADGE))
    for mark in layout.marked if layout.hands and with_places else ():
        if mark.id not in layout.arrangement.unused:
            taken.append(
                mark.footprint(layout.base(display.view.by_id[mark.id]).centre, layout.card)
            )
    return taken


def _of_the_seats(display: TableDisplay) -> Iterable[FRect]:
    layout, near = display.layout, display.layout.near
    for seat in filter(layout.has_plate, layout.seats):
        station = layout.stations[seat]
        if station.peek:
            backs = station.plate.move(0, -FAN_ROOM)
            yield from map(station.frame.rect_to_screen, (station.with_tab, backs))
        else:
            yield layout.taken_by(seat)
    yield from (strip.on_screen for strip in display.strips.values())
    if layout.folded_bar:
        yield from layout.corners
    if layout.held or not layout.flat:
        yield near.frame.rect_to_screen(near.hand.union(near.banner))
    for seat in layout.seats if layout.flat else ():
        frame = layout.stations[seat].frame
        yield frame.rect_to_screen(layout.banner_at(frame))


def _of_the_piles(display: TableDisplay) -> Iterable[FRect]:
    layout = display.layout
    for pile in display.view.heaps:
        yield (cards := hit_tests.extent(display.scene, pile))
        # Most counts are on their pile's corner, but that of a pile to slap stands apart.
        if (badge := layout.badge(pile)) and not cards.inflate(_APART, _APART).collidepoint(badge):
            yield around(badge, 2 * theme.BADGE, 2 * theme.BADGE)
    for block in layout.arrangement.blocks:
        beds = filter(None, map(layout.bed_of, block.piles))
        yield from (bed.room.union(bed.room.move(0, NAME * bool(block.label))) for bed in beds)
    for mark in layout.marked:
        yield mark.footprint(layout.base(display.view.by_id[mark.id]).centre, layout.card)
