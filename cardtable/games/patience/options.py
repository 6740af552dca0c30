"""The options that tell one patience from another, and which of them cannot go together."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from msgspec.structs import replace

from cardtable.cards import DECK, RANKS, Card, Pack, Rank, Suit
from cardtable.engine.rules import option_values
from cardtable.engine.rules.option_values import Spellings
from cardtable.engine.rules.options import HouseRule, Options, RulesError, option, read_options
from cardtable.text import Message, count_cards, one_of

MOST_COLUMNS, DEEPEST, MOST_CELLS, MOST_ROWS = 13, 19, 8, 7


class Home(StrEnum):
    """How cards leave the game."""

    FOUNDATIONS = "foundations"
    RUNS = "runs"
    WASTE = "waste"
    PAIRS = "pairs"


class Layout(StrEnum):
    COLUMNS = "columns"
    PYRAMID = "pyramid"


class Build(StrEnum):
    ALTERNATE_COLOURS = "alternate-colours"
    SAME_SUIT = "same-suit"
    ANY_SUIT = "any-suit"
    SAME_COLOUR = "same-colour"
    OTHER_SUIT = "other-suit"


class Lift(StrEnum):
    """What may be picked up from a column."""

    RUN = "run"
    SUIT_RUN = "suit-run"
    ONE_CARD = "one-card"
    AS_ROOM_ALLOWS = "as-room-allows"
    ANY_CARDS = "any-cards"


class Spaces(StrEnum):
    KINGS = "kings"
    ANY = "any"
    NONE = "none"


class StockTo(StrEnum):
    """Where the cards that the columns leave over go."""

    WASTE = "waste"
    COLUMNS = "columns"
    FILLED_COLUMNS = "filled-columns"
    CELLS = "cells"


class OnAKing(StrEnum):
    QUEEN = "queen"
    NOTHING = "nothing"
    QUEEN_OR_ACE = "queen-or-ace"


class Pairs(StrEnum):
    THIRTEEN = "thirteen"
    FOURTEEN = "fourteen"
    SAME_RANK = "same-rank"


class Scoring(StrEnum):
    CARDS = "cards"
    STANDARD = "standard"
    VEGAS = "vegas"


class Numbering(StrEnum):
    OWN = "own"
    MICROSOFT = "microsoft"


class Counts(tuple[int, ...]):
    """A number for each column, or one for them all."""

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def each(self, columns: int) -> tuple[int, ...]:
        return tuple(self) * columns if len(self) == 1 else tuple(self)


class _AnyCounts(dict[str, object]):
    """Its keys are the single numbers, but it also accepts a row of them."""

    def __contains__(self, text: object) -> bool:
        words = re.split(r"[-,]+", str(text))
        row = all(word.isdecimal() and dict.__contains__(self, word) for word in words)
        return row or dict.__contains__(self, text)

    def __missing__(self, text: str) -> Counts:
        return Counts(map(int, re.split(r"[-,]+", text)))


def _counts_or(word: str, lowest: int) -> Spellings:
    values = _AnyCounts({str(n): Counts([n]) for n in range(lowest, DEEPEST + 1)} | {word: None})
    advice = Message(
        '{word}, {lowest} to {most}, or such a number for each column, as in "3 3 2 2"',
        word=word,
        lowest=lowest,
        most=DEEPEST,
    )
    return Spellings(values, advice, unset=word)


def _number_or(word: str, lowest: int, highest: int) -> Spellings:
    numbers = option_values.numbers(lowest, highest)
    return Spellings({**numbers.values, word: None}, one_of([word, numbers.advice]), unset=word)


@dataclass(frozen=True)
class PatienceOptions(Options):
    player_counts = range(1, 2)

    columns: int = option(7, spelt=option_values.numbers(4, MOST_COLUMNS))
    deal: Counts | None = option(None, spelt=_counts_or("staircase", 1))
    draw: int = option(1, "The deck", "The deck turns", {1: "one card", 3: "three cards at a time"})
    redeals: int | None = option(
        None,
        "The deck",
        "The waste may be turned back",
        {None: "as often as you like", 2: "twice", 1: "once", 0: "never"},
        _number_or("unlimited", 0, 9),
    )
    suits: int = option(
        4, "The pack", "The cards are of", {1: "one suit", 2: "two suits", 4: "four suits"}
    )
    build: Build = option(
        Build.ALTERNATE_COLOURS,
        "The columns",
        "Columns are built down",
        {
            Build.ALTERNATE_COLOURS: "in alternating colours",
            Build.SAME_SUIT: "in one suit",
            Build.ANY_SUIT: "in any suit",
        },
        option_values.words(Build),
    )
    spaces: Spaces = option(
        Spaces.KINGS,
        "The columns",
        "An empty column takes",
        {Spaces.KINGS: "only a king", Spaces.ANY: "any card"},
        option_values.words(Spaces),
    )
    cells: int = option(
        0,
        "The cells",
        "There are",
        {n: Message("{count} cell", "{count} cells", count=n) for n in range(2, MOST_CELLS + 1)},
        option_values.numbers(0, MOST_CELLS),
    )
    on_a_king: OnAKing = option(
        OnAKing.QUEEN,
        "The waste",
        "A king takes",
        {
            OnAKing.QUEEN: "a queen",
            OnAKing.NOTHING: "no card",
            OnAKing.QUEEN_OR_ACE: "a queen or an ace, and goes on an ace",
        },
    )
    scoring: Scoring = option(
        Scoring.CARDS,
        "Scoring",
        "The score is",
        {
            Scoring.CARDS: "the cards sent home",
            Scoring.STANDARD: "standard points",
            Scoring.VEGAS: "Vegas chips",
        },
    )
    running_score: bool = option(
        False,
        "Scoring",
        "At a new deal the score",
        {False: "starts again", True: "carries on"},
    )
    decks: int = option(1, spelt=option_values.numbers(1, 2))
    layout: Layout = option(Layout.COLUMNS, spelt=option_values.words(Layout))
    face_down: Counts | None = option(None, spelt=_counts_or("all-but-last", 0))
    aces_home: bool = option(False)
    stock: StockTo = option(StockTo.WASTE, spelt=option_values.words(StockTo))
    lift: Lift = option(Lift.RUN, spelt=option_values.words(Lift))
    home: Home = option(Home.FOUNDATIONS, spelt=option_values.words(Home))
    take_down: bool = option(True)
    pairs: Pairs = option(Pairs.THIRTEEN, spelt=option_values.words(Pairs))
    numbering: Numbering = option(Numbering.OWN, spelt=option_values.words(Numbering))

    def __post_init__(self) -> None:
        for first, second, why in _clashes(self):
            one, other = (f"{key} = {self.as_text()[key]}" for key in (first, second))
            words = Message("{one} cannot go with {other}: {why}.", one=one, other=other, why=why)
            raise RulesError(words, (first, second), Message("{Why}.", why=why))
        for words, keys in _misfits(self):
            raise RulesError(words, keys)

    @classmethod
    def house_rules(cls, chosen: Mapping[str, str]) -> Sequence[HouseRule]:
        """What may be varied without making it another game. No choice changes the list."""
        every = super().house_rules(chosen)
        # They are read without being checked, since a clash is mended on the same screen.
        options = object.__new__(cls)
        for key, text in chosen.items():
            with suppress(RulesError):
                vars(options).update(read_options(cls.spellings(), {key: text}))
        turned = options.has_waste and options.home is not Home.WASTE
        wanted = {
            "draw": turned and options.home is Home.FOUNDATIONS,
            "redeals": turned,
            "suits": options.home is Home.RUNS,
            "build": options.home is Home.FOUNDATIONS and not options.cells,
            "spaces": options.builds and options.stock is not StockTo.FILLED_COLUMNS,
            "cells": options.cells > 1,
            "on_a_king": options.home is Home.WASTE,
            "scoring": options.builds and not options.cells,
            "running_score": options.builds and not options.cells,
        }
        shown = [rule for rule in every if wanted[rule.key]]
        fewest = options.left_over if options.stock is StockTo.CELLS else 0
        for place, rule in enumerate(shown):
            if rule.key == "cells":
                values = tuple(value for value in rule.values if int(value[0]) >= fewest)
                shown[place] = replace(rule, values=values)
        return shown

    @cached_property
    def pack(self) -> Pack:
        """With fewer suits, each card has more copies, so the pack is no smaller."""
        return Pack.of({card: self.copies for card in DECK if card.suit in self.suits_used})

    @property
    def suits_used(self) -> tuple[Suit, ...]:
        return tuple(Suit)[-self.suits :]

    @property
    def copies(self) -> int:
        """How many there are of each card."""
        return self.decks * len(Suit) // self.suits

    @property
    def sequences(self) -> int:
        """How many times the pack runs from ace to king."""
        return self.decks * len(Suit)

    @cached_property
    def depths(self) -> tuple[int, ...]:
        """How many cards each column is dealt. Each card of a pyramid is a column, row by row."""
        if self.layout is Layout.PYRAMID:
            return (1,) * sum(range(self.columns + 1))
        return self.deal.each(self.columns) if self.deal else tuple(range(1, self.columns + 1))

    @cached_property
    def hidden(self) -> tuple[int, ...]:
        """How many of them are face down."""
        if self.face_down is None:
            return tuple(depth - 1 for depth in self.depths)
        return self.face_down.each(len(self.depths))

    @cached_property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each column, those that must be empty before its card is free."""
        if self.layout is Layout.COLUMNS:
            return ((),) * self.columns
        rows = [row for row in range(1, self.columns + 1) for _ in range(row)]
        return tuple(
            (n + row, n + row + 1) if row < self.columns else () for n, row in enumerate(rows)
        )

    @cached_property
    def left_over(self) -> int:
        """How many cards are in the stock."""
        return self.sequences * (len(RANKS) - self.aces_home) - sum(self.depths)

    @property
    def builds(self) -> bool:
        """Whether cards move between the columns, and are not only cleared from them."""
        return self.home in (Home.FOUNDATIONS, Home.RUNS)

    @property
    def has_deck(self) -> bool:
        return self.left_over > 0 and self.stock is not StockTo.CELLS

    @property
    def has_waste(self) -> bool:
        return self.left_over > 0 and self.stock is StockTo.WASTE

    @property
    def most_redeals(self) -> int | None:
        """None is no limit."""
        return self.redeals if self.has_waste and self.home is not Home.WASTE else 0

    @property
    def comes_down(self) -> bool:
        """Whether a card may leave a foundation."""
        return self.take_down and self.home is Home.FOUNDATIONS

    def fills_a_space(self, card: Card) -> bool:
        return self.spaces is Spaces.ANY or (self.spaces is Spaces.KINGS and card.rank is Rank.KING)


def _clashes(options: PatienceOptions) -> Iterator[tuple[str, str, Message]]:
    """Two options that contradict each other, or of which one has no meaning, and the reason."""

    def changed(*keys: str) -> list[str]:
        return [key for key in keys if getattr(options, key) != getattr(PatienceOptions, key)]

    home = options.home
    if not options.builds:
        for key in changed("build", "lift", "cells", "stock"):
            yield key, "home", Message("in such a game no card moves to a column or a cell")
        for key in changed("scoring"):
            yield key, "home", Message("in such a game no card is sent home")
        if options.spaces is Spaces.ANY:
            yield "spaces", "home", Message("none is filled")
    if options.layout is Layout.PYRAMID:
        if options.builds:
            yield "layout", "home", Message("nothing is built on a pyramid")
        if options.deal:
            yield "deal", "layout", Message("a pyramid’s rows set its deal")
        if any(options.face_down or ()):
            yield "face_down", "layout", Message("it lies face up")
        if options.columns > MOST_ROWS:
            yield "columns", "layout", Message("a pyramid is at most {n} cards wide", n=MOST_ROWS)
    for key, needs in (("on_a_king", Home.WASTE), ("pairs", Home.PAIRS)):
        if changed(key) and home is not needs:
            yield key, "home", Message("it is for {home}", home=needs.value)
    if options.aces_home and home is not Home.FOUNDATIONS:
        yield "aces_home", "home", Message("only foundations start with an ace")
    for key in changed("decks", "suits"):
        if home is Home.PAIRS:
            yield key, "home", Message("pairs are made from one ordinary deck")
        if options.numbering is Numbering.MICROSOFT:
            yield key, "numbering", Message("those deals are of one ordinary deck")
    if options.builds and options.build in (Build.ALTERNATE_COLOURS, Build.OTHER_SUIT):
        if options.suits == 1:
            yield "build", "suits", Message("it takes two suits")
        if home is Home.RUNS or options.lift is Lift.SUIT_RUN:
            key = "home" if home is Home.RUNS else "lift"
            yield key, "build", Message("no run of one suit could be built")
    for key in _deck_options(options):
        if options.stock is not StockTo.WASTE:
            yield key, "stock", Message("there is no waste")
        if home is Home.WASTE:
            yield key, "home", Message("the deck is turned once, singly")
    if options.stock is StockTo.FILLED_COLUMNS and options.spaces is not Spaces.ANY:
        yield "stock", "spaces", Message("a space that cannot be filled would stop the deck")
    for key in ("deal", "face_down"):
        if len(getattr(options, key) or [0]) not in (1, options.columns):
            yield key, "columns", Message("give one number a column")


def _deck_options(options: PatienceOptions) -> list[str]:
    """The options that are set in a way that needs a deck and a waste."""
    return ["draw"] * (options.draw > 1) + ["redeals"] * bool(options.redeals)


def _misfits(options: PatienceOptions) -> Iterator[tuple[Message, tuple[str, str]]]:
    """Ways in which the cards do not fit the piles, and the options at fault."""
    left = options.left_over
    if left < 0:
        words = Message(
            "{columns} columns of {deal} need more than {cards}: lower columns or deal.",
            columns=options.columns,
            deal=options.as_text()["deal"],
            cards=count_cards(sum(options.depths) + left),
        )
        yield words, ("columns", "deal")
    if any(down >= depth for down, depth in zip(options.hidden, options.depths, strict=True)):
        words = Message("face_down leaves a column with no card face up: make it less than deal.")
        yield words, ("face_down", "deal")
    if options.stock is StockTo.CELLS and left > options.cells:
        words = Message(
            "stock = cells has {cards} to place, and cells is {cells}: add cells, or deal more.",
            cards=count_cards(left),
            cells=options.cells,
        )
        yield words, ("stock", "cells")
    if options.home is Home.WASTE and not left:
        words = Message("home = waste needs a card to start it, and deal leaves none: deal fewer.")
        yield words, ("home", "deal")
    for key in () if left else _deck_options(options):
        words = Message(
            "{key} needs a deck, and deal leaves no card for one: leave it out, or deal fewer.",
            key=key,
        )
        yield words, (key, "deal")
