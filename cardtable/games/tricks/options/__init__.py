"""The options from which each trick game is made, and what they make each card worth."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from cardtable.cards import DECK, JOKERS, LOWEST_RANKS, Card, Rank, Suit, parse_cards
from cardtable.engine.rules.option_values import Spellings, numbers, ranks, words
from cardtable.engine.rules.options import HouseRule, Options, option, read_options
from cardtable.games.tricks.options import house_rules, option_conflicts
from cardtable.games.tricks.options.card_lists import CARD_POINTS, CARDS, CardList, CardPoints
from cardtable.games.tricks.options.choices import (
    FAR_BEHIND,
    Bidding,
    BlindNil,
    FirstLead,
    HandSizes,
    Missed,
    Moon,
    MustBreak,
    NilPassing,
    Passing,
    Scoring,
    Trumps,
)
from cardtable.text import Message, Unit, Words, numeral

HEARTS = frozenset(card for card in DECK if card.suit is Suit.HEARTS)
QUEEN = Card("QS")
JACK = Card("JD")
JACK_POINTS = -10
_SPARE = CardList(parse_cards("2D 2C"))
_DEUCES = parse_cards("2S 2D")
_NO_POINTS = CardPoints()
_MOST_PLAYERS = 7
_POINTS = numbers(0, 500)
_STAKES = {n: Unit.POINT.counted(n) if n else Message("nothing") for n in (100, 50, 0)}
_LARGEST_HANDS: dict[int | None, Words] = {
    n: Message("up to {count} card", "up to {count} cards", count=n) for n in (5, 7, 10, 13)
}
_LENGTHS: dict[int | None, Words] = {
    n: Message("{count} round", "{count} rounds", count=n) for n in (3, 5, 7, 10)
}
_SIDE_BIDS = {0: Message("any number")} | {n: Message("at least {bid}", bid=n) for n in (3, 4, 5)}
_FLOORS = {0: Message("never loses the match")} | {
    n: Message("loses the match at {score}", score=numeral(-n)) for n in (100, 200, 300)
}
# A floor may be written with its minus sign or without.
_DEPTHS = Spellings(
    {f"{sign}{n}": n for sign in ("", "-") for n in range(1001)}, numbers(0, 1000).advice
)
# These replace the defaults of Hearts in a game that has no penalty cards.
_WITHOUT_PENALTIES = {
    "passing": Passing.NONE,
    "first_lead": FirstLead.AFTER_DEALER,
    "must_break": MustBreak.NONE,
}


@dataclass(frozen=True)
class TricksOptions(Options):
    """`house_rules.py` picks those that the set-up screen offers for each game."""

    added_later = (
        *("jokers", "high_deuces", "blind_nil", "nil_passing"),
        *("side_bid", "defending_alone", "floor"),
    )

    lowest_rank: Rank = option(Rank.TWO, spelt=ranks(LOWEST_RANKS, Message("2 to 9")))
    leave_out: CardList = option(_SPARE, spelt=CARDS)
    hand_size: int | None = option(
        None, "The deal", "The largest hand has", _LARGEST_HANDS, numbers(1, 17, auto=True)
    )
    hand_sizes: HandSizes = option(
        HandSizes.SAME,
        "The deal",
        "From round to round, hands",
        {
            HandSizes.DOWN_UP: "shrink to one card and grow again",
            HandSizes.UP_DOWN: "grow from one card and shrink again",
            HandSizes.DOWN: "shrink to one card",
            HandSizes.UP: "grow from one card",
        },
        words(HandSizes),
    )
    partners: bool = option(
        False, "The deal", "Everyone plays", {True: "with a partner", False: "alone"}
    )
    passing: Passing = option(
        Passing.ROTATE,
        "Passing",
        "Three cards are passed",
        {
            Passing.ROTATE: "a different way each round",
            Passing.LEFT: "always to the left",
            Passing.RIGHT: "always to the right",
            Passing.NONE: "never",
        },
    )

    bidding: Bidding = option(Bidding.NONE, spelt=words(Bidding))
    lowest_bid: int = option(0, spelt=numbers(0, 13))
    bids_may_add_up: bool = option(
        True,
        "Bidding",
        "The bids",
        {False: "may not add up to the tricks", True: "may add up to the tricks"},
    )
    side_bid: int = option(0, "Bidding", "Partners’ bids add up to", _SIDE_BIDS, numbers(0, 13))
    blind_nil: BlindNil = option(
        BlindNil.NONE,
        "Bidding",
        "Blind nil is",
        {
            BlindNil.NONE: "not allowed",
            BlindNil.BEHIND: Message("allowed when {points} behind", points=FAR_BEHIND),
            BlindNil.ALWAYS: "always allowed",
        },
    )
    nil_passing: NilPassing = option(
        NilPassing.NONE,
        "Bidding",
        "On a nil, partners swap",
        {
            NilPassing.NONE: "no cards",
            NilPassing.ONE: "one card",
            NilPassing.TWO: "two cards",
            NilPassing.BLIND: "two cards, if it is blind",
        },
    )
    trumps: Trumps = option(
        Trumps.NONE,
        "Trumps",
        "Trumps are",
        {
            Trumps.LAST_CARD: "the suit of the dealer’s last card",
            Trumps.ROTATE: "each suit in turn, then none",
        },
        words(Trumps),
    )
    bowers: bool = option(False)
    jokers: int = option(
        0,
        "Trumps",
        "The pack has",
        {0: "no jokers", 1: "a joker, as the top trump", 2: "two jokers, as the top trumps"},
        numbers(0, 2),
    )
    high_deuces: int = option(
        0,
        "Trumps",
        "The ace of spades is beaten by",
        {0: "no deuce", 1: "the 2 of spades", 2: "the 2s of diamonds and spades"},
        numbers(0, 2),
    )
    stuck_dealer: bool = option(
        False,
        "Bidding",
        "If all the others pass, the dealer",
        {True: "is stuck, and may not pass", False: "may pass too"},
    )
    going_alone: bool = option(
        False, "Bidding", "Going alone is", {True: "allowed", False: "not allowed"}
    )
    defending_alone: bool = option(
        False, "Bidding", "Defending alone is", {False: "not allowed", True: "allowed"}
    )

    first_lead: FirstLead = option(
        FirstLead.LOWEST_CLUB,
        "Playing",
        "The first trick is led by",
        {FirstLead.LOWEST_CLUB: "the lowest club", FirstLead.AFTER_DEALER: "the dealer’s left"},
        words(FirstLead),
    )
    first_trick_points: bool = option(
        False, "Playing", "Points on the first trick are", {False: "barred", True: "allowed"}
    )
    must_break: MustBreak = option(
        MustBreak.HEARTS,
        "Playing",
        "Hearts may be led",
        {MustBreak.HEARTS: "once they are broken", MustBreak.NONE: "at any time"},
        words(MustBreak),
    )
    queen_breaks_hearts: bool = option(
        False,
        "Playing",
        "The queen of spades",
        {False: "does not break hearts", True: "breaks hearts"},
    )
    must_beat: bool = option(False)
    must_trump: bool = option(False)

    scoring: Scoring = option(Scoring.PENALTIES, spelt=words(Scoring))
    heart_points: int = option(1, spelt=numbers(0, 5))
    queen_points: int = option(13, spelt=numbers(0, 50))
    card_points: CardPoints = option(_NO_POINTS, spelt=CARD_POINTS)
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
    trick_points: int = option(1, spelt=_POINTS)
    book: int = option(0, spelt=numbers(0, 13))
    bid_points: int = option(1, spelt=_POINTS)
    made_points: int = option(0, spelt=_POINTS)
    missed: Missed = option(
        Missed.LOSE_BID,
        "Scoring",
        "A missed bid",
        {
            Missed.KEEP_TRICKS: "still scores its tricks",
            Missed.NOTHING: "scores nothing",
            Missed.LOSE_DIFFERENCE: "loses points for each trick out",
        },
        words(Missed),
    )
    nil_points: int = option(0, "Scoring", "A bid of nil wins or loses", _STAKES, _POINTS)
    bag_penalty: int = option(0, "Scoring", "Ten bags cost", _STAKES, _POINTS)
    all_tricks_bonus: int = option(0, spelt=_POINTS)
    alone_bonus: int = option(0, spelt=_POINTS)
    defender_points: int = option(0, spelt=_POINTS)

    target: int = option(100, "Scoring", "The match ends at", spelt=numbers(1, 1000))
    floor: int = option(0, "Scoring", "A low score", _FLOORS, _DEPTHS)
    rounds: int | None = option(
        None, "Scoring", "The match lasts", _LENGTHS, numbers(1, 50, auto=True)
    )

    def __post_init__(self) -> None:
        option_conflicts.check(self)

    @classmethod
    def parse(cls, options: Mapping[str, object]) -> Self:
        given = read_options(cls.spellings(), options)
        if given.get("scoring", Scoring.PENALTIES) is not Scoring.PENALTIES:
            given = dict(_WITHOUT_PENALTIES) | given
        return cls(**given)

    @classmethod
    def house_rules(cls, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        declared = {rule.key: rule for rule in super().house_rules(chosen)}
        return list(house_rules.offered(declared, {**cls().as_text(), **chosen}))

    @property
    def player_counts(self) -> range:
        if self.partners:
            return range(4, 5)
        if self.hand_size is None:
            return range(3, 6)
        least = self.hand_size if self.hand_sizes is HandSizes.SAME else 1
        return range(3, min(_MOST_PLAYERS, (len(self.cards) - self.turns_a_card) // least) + 1)

    @cached_property
    def turns_a_card(self) -> bool:
        """Whether the deck's top card is turned up after the deal."""
        return self.trumps in (Trumps.TURNED, Trumps.CALLED)

    @cached_property
    def has_maker(self) -> bool:
        """Whether one seat names trumps or wins an auction."""
        named = self.trumps in (Trumps.CALLED, Trumps.HIGHEST_BIDDER)
        return named or self.bidding is Bidding.AUCTION

    @cached_property
    def avoiding(self) -> bool:
        """Whether the aim is to avoid penalty cards, and not to take tricks."""
        return self.scoring is Scoring.PENALTIES

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The pack, before any are left out to make it deal evenly."""
        plain = (card for card in DECK if card.rank.order >= self.lowest_rank.order)
        return *plain, *JOKERS[len(JOKERS) - self.jokers :]

    @cached_property
    def top_trumps(self) -> tuple[Card, ...]:
        """The deuces and jokers that beat every other trump, from the lowest."""
        return *_DEUCES[: self.high_deuces], *JOKERS[::-1][: self.jokers]

    @cached_property
    def bids_blind(self) -> bool:
        return self.blind_nil is not BlindNil.NONE

    @cached_property
    def swaps(self) -> bool:
        """Whether partners may swap cards on a nil."""
        return self.nil_passing is not NilPassing.NONE

    @cached_property
    def points(self) -> Mapping[Card, int]:
        """What each card scores for whoever takes it."""
        points = dict.fromkeys(HEARTS, self.heart_points) | {QUEEN: self.queen_points}
        points |= self.card_points.by_card | ({JACK: JACK_POINTS} if self.jack_of_diamonds else {})
        scoring = self.cards if self.avoiding else ()
        return dict.fromkeys(DECK + self.top_trumps, 0) | {
            card: points.get(card, 0) for card in scoring
        }

    def points_in(self, cards: Iterable[Card]) -> int:
        return sum(map(self.points.__getitem__, cards))

    @cached_property
    def penalties(self) -> frozenset[Card]:
        """The cards that count against whoever takes them."""
        return frozenset(card for card, points in self.points.items() if points > 0)

    @cached_property
    def dear(self) -> frozenset[Card]:
        """The penalty cards that `card_points` adds."""
        return self.penalties.intersection(self.card_points.by_card)

    @cached_property
    def all_points(self) -> int:
        return sum(self.points[card] for card in self.penalties)

    @cached_property
    def breakers(self) -> frozenset[Card]:
        """The cards that break hearts."""
        return HEARTS | {QUEEN} if self.queen_breaks_hearts else HEARTS
