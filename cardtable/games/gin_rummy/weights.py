"""The fitted numbers behind Normal and Hard. `docs/develop/players/gin-rummy.md` explains them."""

from collections.abc import Mapping
from functools import cache

import msgspec

from cardtable.assets import ASSETS

# A number for each thing that was found, by its name.
Findings = Mapping[str, float]


class Style(msgspec.Struct):
    """What a kind of player holds. Weighed findings are the logarithms of odds."""

    held_meld: dict[str, float]
    no_more_melds: dict[str, float]
    taken_but_loose: dict[str, float]
    held_loose: dict[str, float]


class Weights(msgspec.Struct):
    """Each table weighs the findings of one choice.

    discard: a weight that always applies, one that grows as the round goes on, and one that is
        added when few cards are loose. They are in wins per 100 rounds.
    layers: the network that values a position. Each unit is its weights, and then its bias.
    """

    discard: dict[str, tuple[float, float, float]]
    take: dict[str, float]
    knock: dict[str, float]
    is_beginner: dict[str, float]
    beginner: Style
    regular: Style
    layers: list[list[list[float]]]


@cache
def weights() -> Weights:
    return msgspec.json.decode((ASSETS / "players" / "gin-rummy.json").read_bytes(), type=Weights)


def weighed(found: Findings, table: Findings) -> float:
    return sum([table[name] * amount for name, amount in found.items()])
