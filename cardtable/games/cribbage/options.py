"""The house rules of Cribbage."""

from dataclasses import dataclass

from cardtable.engine.rules.options import Options, option


@dataclass(frozen=True)
class CribbageOptions(Options):
    player_counts = range(2, 5)

    target: int = option(121, "The match", "Play to", {61: "61 points", 121: "121 points"})
    show: str = option(
        "items", "The show", "Count each hand", {"items": "item by item", "totals": "all at once"}
    )
    counting: str = option(
        "table",
        "The show",
        "Hands are counted",
        {
            "table": "by the table",
            "by-hand": "by their players, who lose what they miss",
            "muggins": "by their players, with muggins",
        },
    )

    @property
    def skunk_line(self) -> int:
        """A loser who has not reached this hole is skunked."""
        return self.target - 30
