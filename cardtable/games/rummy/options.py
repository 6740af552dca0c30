"""The house rules of Rummy. 500 Rummy is a choice of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from cardtable.cards import JOKERS, Card, Pack, Rank
from cardtable.engine.kit.melds import Meld, as_run, value
from cardtable.engine.rules.option_values import numbers
from cardtable.engine.rules.options import HouseRule, Options, option
from cardtable.text import Unit

# What a joker counts, and an ace that may be high.
DEAREST = 15
_CROWD = 5


class Deal(StrEnum):
    SHORT = auto()
    LONG = auto()


class EmptyDeck(StrEnum):
    SHUFFLE = auto()
    TURN = auto()
    END = auto()


class Scoring(StrEnum):
    WINNER = auto()
    MELDS = auto()


@dataclass(frozen=True)
class RummyOptions(Options):
    player_counts = range(2, 7)

    deal: Deal = option(
        Deal.SHORT,
        "The deal",
        "Each player is dealt",
        {
            Deal.SHORT: "10 cards for two, 7 for three or four, 6 for more",
            Deal.LONG: "13 cards for two, 7 for more",
        },
    )
    decks: int | None = option(
        1,
        "The deal",
        "Play with",
        {1: "one deck", 2: "two decks", None: "two decks for five or more players"},
        numbers(1, 2, auto=True),
    )
    jokers: bool = option(False, "The deal", "Jokers are", {False: "left out", True: "wild"})
    spread: bool = option(
        False,
        "Picking up",
        "From the discards you may take",
        {False: "only the top card", True: "any card that you use at once, and all above it"},
    )
    keep_top: bool = option(
        False,
        "Picking up",
        "The top discard, taken alone,",
        {False: "must be used at once too", True: "may be kept"},
    )
    empty_deck: EmptyDeck = option(
        EmptyDeck.SHUFFLE,
        "Picking up",
        "When the deck runs out,",
        {
            EmptyDeck.SHUFFLE: "the discards are shuffled",
            EmptyDeck.TURN: "the discards are turned over",
            EmptyDeck.END: "the round ends unless a discard is taken",
        },
    )
    ace_high: bool = option(
        False,
        "Melds",
        "An ace is",
        {False: "low, and counts 1", True: "high or low, and counts 15"},
    )
    meld_first: bool = option(
        False,
        "Melds",
        "You may lay off",
        {False: "at any time", True: "only once you have laid a meld"},
    )
    scoring: Scoring = option(
        Scoring.WINNER,
        "Scoring",
        "At the end of a round,",
        {
            Scoring.WINNER: "the winner collects the other hands",
            Scoring.MELDS: "each scores what they laid, less what they hold",
        },
    )
    double: bool = option(
        True,
        "Scoring",
        "Going out all at once",
        {True: "scores double", False: "scores as usual"},
    )
    target: int = option(
        100,
        "The match",
        "Play to",
        {each: Unit.POINT.counted(each) for each in (50, 100, 200, 300, 500)},
        numbers(1, 1000),
    )

    @classmethod
    def house_rules(cls, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        hidden = "" if chosen.get("spread") == "true" else "keep_top"
        return [rule for rule in super().house_rules(chosen) if rule.key != hidden]

    def hand_size(self, players: int) -> int:
        if self.deal is Deal.LONG:
            return 13 if players == 2 else 7
        return 10 if players == 2 else 7 if players < _CROWD else 6

    def pack(self, players: int) -> Pack:
        return Pack(self.decks or 1 + (players >= _CROWD), self.jokers)

    def must_use(self, count: int) -> bool:
        """Whether the deepest of so many discards has to be laid in the turn that takes them."""
        return self.spread and (count > 1 or not self.keep_top)

    def value(self, card: Card) -> int:
        """What a card counts in a hand."""
        dear = card in JOKERS or (self.ace_high and card.rank is Rank.ACE)
        return DEAREST if dear else value(card)

    def points(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value, cards))

    def worth(self, meld: Meld) -> int:
        """What a meld counts on the table, where an ace below a two is 1."""
        if meld and meld[0].rank is Rank.ACE and as_run(meld):
            return 1 + self.points(meld[1:])
        return self.points(meld)
