"""A game's piles in blocks, for a screen to fit into whatever room it has."""

from collections.abc import Iterator, Mapping, Sequence

from cardtable.engine.game import Game
from cardtable.engine.rules.zones import DECK, HANDS, Shape, Zone
from cardtable.referee.layout.arrangement import Block
from cardtable.referee.on_table.zone_piles import piles_of
from cardtable.referee.referee import Referee
from cardtable.refusal import Refused
from cardtable.table.model.piles import Pile
from cardtable.table.model.table import Table

_NEED_ROOM = (Shape.SPREAD, Shape.FAN, Shape.MELDS, Shape.CROSS)
# A pile of a cross that is less than this from the deck's line lies on that line.
_IN_LINE = 0.05


def lies_in_blocks(game: Game) -> bool:
    return any(zone.shape in _NEED_ROOM or zone.places > 1 for zone in game.rules.zones)


def blocks(
    game: Game, piles: Mapping[str, Sequence[Pile]], seats: Sequence[int], refereed: bool = True
) -> tuple[Block, ...]:
    """The shared blocks from left to right, and then the seats' own.

    A pile that the referee keeps out of sight needs room once it is off.
    """
    zones = [z for z in game.rules.zones if z.name != HANDS and not (z.aside and refereed)]
    cross = [zone for zone in zones if zone.shape is Shape.CROSS]
    cross += [zone for zone in zones if zone.name == DECK and cross]
    shared = [zone for zone in zones if not zone.each_seat and zone not in cross]
    shared.sort(key=lambda zone: (zone.grows, zone.home[0]))
    return (
        *([_cross(cross, piles)] if cross else ()),
        *(block for zone in shared for block in _shared(zone, piles[zone.name])),
        *(
            _block(zone, piles[zone.name][n * zone.places : (n + 1) * zone.places], seat)
            for zone in zones
            for n, seat in enumerate(seats if zone.each_seat else ())
        ),
    )


def as_left(referee: Referee, table: Table) -> tuple[Block, ...]:
    """With the referee off, the blocks that it set out, for as long as their places are there."""
    seats = [seat.id for seat in table.seats]
    if not referee.seats or referee.conflict(referee.chosen, len(seats)):
        return ()
    if not lies_in_blocks(game := referee.game_for(len(seats))):
        return ()
    try:
        piles = {zone.name: piles_of(zone, table, seats) for zone in game.rules.zones}
    except Refused:
        return ()
    return blocks(game, piles, seats, refereed=False) if all(piles.values()) else ()


def _block(zone: Zone, piles: Sequence[Pile], seat: int | None = None) -> Block:
    ids, counts = tuple(pile.id for pile in piles), tuple(len(pile.cards) for pile in piles)
    return Block(zone.shape, ids, counts, zone.label, seat, zone.rows, zone.shows)


def _shared(zone: Zone, piles: Sequence[Pile]) -> Iterator[Block]:
    for together in [piles] if zone.grows else ([pile] for pile in piles):
        yield _block(zone, together)


def _cross(zones: Sequence[Zone], piles: Mapping[str, Sequence[Pile]]) -> Block:
    places = [at for zone in zones for at in zone.at]
    x, y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
    arms = [pile for zone in zones for pile in piles[zone.name]]
    return Block(
        Shape.CROSS,
        tuple(pile.id for pile in arms),
        tuple(len(pile.cards) for pile in arms),
        steps=tuple((_step(across - x), _step(down - y)) for across, down in places),
    )


def _step(distance: float) -> int:
    return (distance > _IN_LINE) - (distance < -_IN_LINE)
