"""The house rules, and what they make each card worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from cardtable.cards import DECK, Card, Suit
from cardtable.engine.options import HouseRule, Options, option
from cardtable.engine.spelling import numbers

HEARTS = frozenset(card for card in DECK if card.suit is Suit.HEARTS)
QUEEN = Card("QS")
JACK = Card("JD")
JACK_POINTS = -10


class Passing(StrEnum):
    ROTATE = "rotate"
    LEFT = "left"
    NONE = "none"


class FirstLead(StrEnum):
    LOWEST_CLUB = "lowest-club"
    AFTER_DEALER = "after-dealer"


class MustBreak(StrEnum):
    HEARTS = "hearts"
    NONE = "none"


class Moon(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    OFF = "off"


@dataclass(frozen=True)
class Rules(Options):
    passing: Passing = option(
        Passing.ROTATE,
        "Passing",
        "Three cards are passed",
        {
            Passing.ROTATE: "a different way each round",
            Passing.LEFT: "always to the left",
            Passing.NONE: "never",
        },
    )
    first_lead: FirstLead = option(
        FirstLead.LOWEST_CLUB,
        "Playing",
        "The first trick is led by",
        {FirstLead.LOWEST_CLUB: "the lowest club", FirstLead.AFTER_DEALER: "the dealer’s left"},
    )
    first_trick_points: bool = option(
        False, "Playing", "Points on the first trick are", {False: "barred", True: "allowed"}
    )
    must_break: MustBreak = option(
        MustBreak.HEARTS,
        "Playing",
        "Hearts may be led",
        {MustBreak.HEARTS: "once they are broken", MustBreak.NONE: "at any time"},
    )
    queen_breaks_hearts: bool = option(
        False,
        "Playing",
        "The queen of spades",
        {False: "does not break hearts", True: "breaks hearts"},
    )
    heart_points: int = option(1, spelt=numbers(1, 5))
    queen_points: int = option(13, spelt=numbers(0, 50))
    jack_of_diamonds: bool = option(
        False, "Scoring", "The jack of diamonds", {False: "is worth nothing", True: "takes off 10"}
    )
    moon: Moon = option(
        Moon.ADD,
        "Scoring",
        "Shooting the moon",
        {
            Moon.ADD: "adds to the others’ scores",
            Moon.SUBTRACT: "takes from your score",
            Moon.OFF: "earns nothing",
        },
    )
    target: int = option(
        100,
        "Scoring",
        "The match ends at",
        {target: f"{target} points" for target in (25, 50, 100, 150)},
        numbers(1, 1000),
    )

    @classmethod
    def house_rules(cls, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        unbreakable = chosen.get("must_break") == MustBreak.NONE
        rules = super().house_rules(chosen)
        return [rule for rule in rules if not (unbreakable and rule.key == "queen_breaks_hearts")]

    @cached_property
    def points(self) -> Mapping[Card, int]:
        """What each card scores for whoever takes it."""
        points = dict.fromkeys(DECK, 0) | dict.fromkeys(HEARTS, self.heart_points)
        return points | {QUEEN: self.queen_points, JACK: JACK_POINTS * self.jack_of_diamonds}

    @cached_property
    def penalties(self) -> frozenset[Card]:
        """The cards that count against whoever takes them."""
        return frozenset(card for card, points in self.points.items() if points > 0)

    @cached_property
    def all_points(self) -> int:
        return sum(self.points[card] for card in self.penalties)

    @cached_property
    def breakers(self) -> frozenset[Card]:
        """The cards that break hearts."""
        return HEARTS | {QUEEN} if self.queen_breaks_hearts else HEARTS
