"""Blackjack's house rules."""

from dataclasses import dataclass

from cardtable.engine.rules import Options, option
from cardtable.games.blackjack.hands import ENOUGH, Count


@dataclass(frozen=True)
class BlackjackOptions(Options):
    player_counts = range(1, 7)

    rounds: int = option(
        10, "The match", "A match lasts", {5: "5 rounds", 10: "10 rounds", 25: "25 rounds"}
    )
    buy_in: bool = option(
        True, "The match", "A player with no chips", {True: "buys in again", False: "sits out"}
    )
    decks: int = option(
        6,
        "The dealer",
        "The dealer shuffles",
        {1: "one deck", 2: "two decks", 6: "six decks", 8: "eight decks"},
    )
    soft_17: str = option(
        "stand", "The dealer", "On a soft 17 the dealer", {"stand": "stands", "hit": "hits"}
    )
    pays: str = option(
        "3-to-2", "The dealer", "A blackjack pays", {"3-to-2": "3 to 2", "6-to-5": "6 to 5"}
    )
    double: str = option(
        "any",
        "Your choices",
        "You may double",
        {"any": "any two cards", "9-to-11": "only on 9, 10 or 11"},
    )
    double_after_split: bool = option(
        True,
        "Your choices",
        "After a split you",
        {True: "may still double", False: "may not double"},
    )
    surrender: bool = option(
        False,
        "Your choices",
        "Giving up for half your bet is",
        {False: "not allowed", True: "allowed"},
    )

    @property
    def hits_soft_17(self) -> bool:
        return self.soft_17 == "hit"

    @property
    def odds(self) -> tuple[int, int]:
        """What a blackjack wins, and for how much of the bet."""
        return (3, 2) if self.pays == "3-to-2" else (6, 5)

    def dealer_draws(self, held: Count) -> bool:
        return held.total < ENOUGH or (self.hits_soft_17 and held == (ENOUGH, True))

    def doubles(self, held: Count) -> bool:
        return self.double == "any" or 9 <= held.total <= 11
