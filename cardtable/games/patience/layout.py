"""The piles, and where they lie."""

from cardtable.engine.zones import DECK, At, Seen, Shape, Zone
from cardtable.games.patience.options import Rules

WASTE, FOUNDATIONS, COLUMNS = "waste", "foundations", "columns"
THE_DECK, THE_WASTE = At(DECK), At(WASTE)
LONGEST_RUN = 13


def zones(rules: Rules) -> tuple[Zone, ...]:
    across = (round(0.05 + 0.9 * n / (rules.columns - 1), 4) for n in range(rules.columns))
    return (
        Zone(
            DECK,
            Seen.NOBODY,
            "The deck stays in order, and is turned onto the waste.",
            at=((0.05, 0.0),),
            draws_to=WASTE,
            draws=rules.draw,
        ),
        Zone(
            WASTE,
            Seen.EVERYONE,
            "The waste stays in order, and only its top card is played.",
            "Waste",
            at=((0.2, 0.0),),
            shows=rules.draw,
        ),
        Zone(
            FOUNDATIONS,
            Seen.EVERYONE,
            "A foundation holds one suit, in order from the ace.",
            "Foundation",
            at=tuple((x, 0.0) for x in (0.5, 0.65, 0.8, 0.95)),
        ),
        Zone(
            COLUMNS,
            Seen.EVERYONE,
            "Cards leave a column only for another column or a foundation.",
            shape=Shape.COLUMN,
            at=tuple((x, 0.27) for x in across),
            longest=(max(rules.depths) - 1, LONGEST_RUN),
        ),
    )
