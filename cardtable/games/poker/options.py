"""Which poker is played, and for what stakes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardtable.engine.rules import option_values
from cardtable.engine.rules.options import HouseRule, Options, RulesError, option
from cardtable.text import Message

HOLDEM, DRAW = "holdem", "draw"


@dataclass(frozen=True)
class PokerOptions(Options):
    kind: str = option(HOLDEM, spelt=option_values.words((HOLDEM, DRAW)))
    chips: int = option(
        1000,
        "The stakes",
        "Each player starts with",
        {200: "200 chips", 500: "500 chips", 1000: "1,000 chips", 2000: "2,000 chips"},
    )
    big_blind: int = option(
        10,
        "The stakes",
        "The blinds are",
        {10: "5 and 10", 20: "10 and 20", 50: "25 and 50", 0: "not used"},
    )
    ante: int = option(
        0,
        "The stakes",
        "The ante is",
        {0: "not used", 1: "1 chip", 5: "5 chips", 10: "10 chips", 25: "25 chips"},
    )
    rise: int = option(
        0,
        "The stakes",
        "The blinds and the ante",
        {
            0: "never rise",
            5: "double every 5 hands",
            10: "double every 10 hands",
            20: "double every 20 hands",
        },
    )
    limit: str = option(
        "none",
        "Betting",
        "The most that you may raise by is",
        {"none": "all that you have", "pot": "the size of the pot"},
    )
    change: int = option(
        3, "The draw", "You may change", {3: "up to three cards", 4: "up to four", 5: "all five"}
    )
    buy_in: bool = option(
        False,
        "The match",
        "A player who runs out of chips",
        {False: "is out", True: "buys in again"},
    )
    hands: int = option(
        0,
        "The match",
        "A match is",
        {0: "as long as it takes", 10: "10 hands", 25: "25 hands", 50: "50 hands"},
    )

    def __post_init__(self) -> None:
        if not (self.big_blind or self.ante):
            plain = Message("With no blinds and no ante, there is nothing to play for.")
            raise RulesError(plain, ("big_blind", "ante"))

    @property
    def draws(self) -> bool:
        return self.kind == DRAW

    @property
    def player_counts(self) -> range:
        return range(2, 7 if self.draws else 9)

    @classmethod
    def house_rules(cls, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        draws = chosen.get("kind") == DRAW
        return [rule for rule in super().house_rules(chosen) if draws or rule.key != "change"]
