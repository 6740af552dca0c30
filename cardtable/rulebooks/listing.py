"""How a game is shown in the library: its family, the age it suits, and its picture."""

from enum import Enum

from msgspec import Struct

from cardtable.cards import Card
from cardtable.engine.game import Game
from cardtable.engine.rules.zones import Shape

YOUNGEST, OLDEST = 3, 18
MAX_GROUPS, MAX_PICTURED = 4, 12
BACK = "back"

# Cards in groups. One that lies face down is None.
Picture = tuple[tuple[Card | None, ...], ...]


class Family(Enum):
    SHEDDING = "shedding"
    TRICKS = "tricks"
    PATIENCE = "patience"
    RUMMY = "rummy"
    COLLECTING = "collecting"
    COUNTING = "counting"
    BETTING = "betting"
    OTHER = "other"


ALSO_CALLED = {
    "matching": Family.SHEDDING,
    "trick": Family.TRICKS,
    "trick-taking": Family.TRICKS,
    "solitaire": Family.PATIENCE,
    "poker": Family.BETTING,
}
_AGES = {
    Family.SHEDDING: 6,
    Family.TRICKS: 10,
    Family.COLLECTING: 4,
    Family.COUNTING: 10,
    Family.BETTING: 12,
}
_USUAL_AGE = 8
_BY_SHAPE = {
    Shape.TRICK: Family.TRICKS,
    Shape.SETS: Family.COLLECTING,
    Shape.ROW: Family.COUNTING,
    Shape.DISCARDS: Family.SHEDDING,
}


class Listing(Struct, frozen=True):
    """What a rulebook wrote. Whatever it left out is worked out from its game."""

    family: Family | None = None
    age: int | None = None
    picture: Picture = ()


def family_of(game: Game) -> Family:
    """Judged by the piles that it plays with."""
    if game.rules.chips:
        return Family.BETTING
    if game.players == 1:
        return Family.PATIENCE
    if any(zone.grouped for zone in game.rules.zones):
        return Family.RUMMY
    shapes = {zone.shape for zone in game.rules.zones}
    return next((_BY_SHAPE[shape] for shape in _BY_SHAPE if shape in shapes), Family.OTHER)


def usual_age(family: Family) -> int:
    return _AGES.get(family, _USUAL_AGE)


def spelt_out(picture: Picture) -> list[str]:
    return [" ".join(card or BACK for card in group) for group in picture]
