"""What one seat, or the room, may know. The window gets a view and never the table itself."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from cardtable.cards import Pack
from cardtable.table.piles import PileKind, PileView
from cardtable.table.seats import Seat
from cardtable.table.table import Table


@dataclass(frozen=True)
class View:
    piles: tuple[PileView, ...]
    seats: tuple[Seat, ...]
    pack: Pack
    play_point: int | None

    @cached_property
    def by_id(self) -> dict[int, PileView]:
        return {pile.id: pile for pile in self.piles}

    @cached_property
    def heaps(self) -> tuple[PileView, ...]:
        """The piles on the felt that a card can join: all but the lone cards."""
        return tuple(
            pile for pile in self.piles if pile.kind is not PileKind.HAND and not pile.lone
        )

    @property
    def deck(self) -> PileView:
        return next(pile for pile in self.piles if pile.kind is PileKind.DECK)

    def seat(self, seat_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id), None)


def view_of(table: Table, open_hands: Collection[int] = ()) -> View:
    """The table as seen by someone who may look into these seats' hands."""
    piles = tuple(
        pile.owner_view
        if pile.id in open_hands and pile.kind is PileKind.HAND
        else pile.public_view
        for pile in table.piles
    )
    point = table.play_point
    return View(piles, table.seats, table.pack, point.id if point else None)
