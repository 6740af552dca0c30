"""What a game has to say and show, as plain data. Seats count from 0."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto

from msgspec import Struct, field

from cardtable.cards import DECK, Card, Rank, Suit
from cardtable.engine.rules.zones import At
from cardtable.text import YOU as YOU
from cardtable.text import Message, Unit, Words, numeral, sentences

# The marks that a screen has a symbol for.
WILD, SKIP, REVERSE = "wild", "skip", "reverse"
AGAIN, CANCEL, SWAP = "again", "cancel", "swap"


class Names(tuple[str, ...]):
    """Who sits in each seat. Somebody alone with the computer is "You"."""

    def heard_by(self, seat: int | None) -> "Names":
        """As they are said on one seat's own screen."""
        return Names(YOU if each == seat else name for each, name in enumerate(self))

    def of(self, seats: Sequence[int]) -> tuple[str, ...]:
        """These seats' names, the reader's first, for a slot that lists them."""
        return tuple(self[seat] for seat in sorted(seats, key=lambda seat: self[seat] != YOU))


class Asking(Struct, frozen=True):
    """A question for one seat, and a remark that follows it where there is room."""

    question: Words
    remark: Words = ""

    @property
    def words(self) -> Words:
        return sentences(self.question, self.remark) if self.remark else self.question


class Marker(Struct, frozen=True):
    """What the pile that hands play to cannot show for itself. A `figure` replaces the suit.

    In a trick game it shows the trumps, or the `card` that was turned up to propose them.
    """

    suit: Suit | None
    title: Words
    caption: Words
    figure: Words = ""
    card: Card | None = None


class Tone(StrEnum):
    """How a figure stands for its seat: a bid that is made is good, and a debt is bad."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Figure(Struct, frozen=True):
    """A `value` that is shown large, such as "2/4", and the word or two that follow it.

    With no value it is only those words, such as "passed".
    """

    value: Words
    label: Words
    tone: Tone = Tone.PLAIN

    @classmethod
    def of(cls, count: int, unit: Unit) -> "Figure":
        match unit:
            case Unit.POINT:
                return cls(numeral(count), Message("point", "points", count=count))
            case Unit.CARD:
                return cls(numeral(count), Message("card", "cards", count=count))
            case Unit.BOOK:
                return cls(numeral(count), Message("book", "books", count=count))
            case Unit.WIN:
                return cls(numeral(count), Message("win", "wins", count=count))
            case Unit.PAIR:
                return cls(numeral(count), Message("pair", "pairs", count=count))
            case Unit.TURN:
                return cls(numeral(count), Message("turn", "turns", count=count))
            case Unit.CHIP:
                return cls(numeral(count), Message("chip", "chips", count=count))


class Pegs(Struct, frozen=True):
    """A peg board: a track to `target` for each seat or team, with its back and its front peg.

    The `skunk` line is drawn just before that hole.
    """

    target: int
    tracks: tuple[tuple[tuple[int, ...], int, int], ...]
    skunk: int


class Carried(Struct, frozen=True):
    """A count that each seat carries from round to round beside its score, such as bags."""

    label: Words
    counts: Mapping[int, int]


class Exchange(Struct, frozen=True):
    """A question from one seat to another and its answer, shown large, with pictures."""

    asker: int
    asked: int
    rank: Rank
    question: Words
    answer: Words = ""
    granted: bool = False


class Scored(Struct, frozen=True):
    """A line in the sum of a side's points for a round. With no `points` it is only a remark."""

    label: Words
    points: int | None = None

    @property
    def words(self) -> Words:
        if self.points is None:
            return self.label
        return Message("{Item}: {points:+}", item=self.label, points=self.points)


class Shown(Struct, frozen=True):
    """Cards laid open beside a seat's name, and a few words about them."""

    seat: int
    cards: tuple[Card, ...]
    sum: Words
    won: bool
    # Where the cards fall into sets, how many are in each.
    groups: tuple[int, ...] = ()
    # Taken over all the rows of a side, these add up to its points, unless there are none.
    scored: tuple[Scored, ...] = ()

    @property
    def items(self) -> tuple[Words, ...]:
        """What was scored, for a screen that has no room for a column of figures."""
        return tuple(line.words for line in self.scored)


class Recap(Struct, frozen=True):
    """Something just past that anyone may look at again. The title is its button's label too."""

    title: Words
    rows: tuple[Shown, ...]


class Verdict(Struct, frozen=True):
    """How a race has just gone: who came `first`, or tied if several did, and who was `wrong`.

    `head_start` is whether one decided it. That is no game's to say: the session adds it.
    """

    first: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    head_start: bool = False


class Status(Struct, frozen=True):
    """The state of play, as the room knows it.

    headline: replaces "East's turn.", and is all that is said while no seat is to act.
    stage: a few words for the title bar.
    facts: a few words on a seat, for a diagram.
    figures: for a seat's plate, with the one that decides the game first. A seat that has no
        entry shows how many cards it holds, and its fact.
    scores: each seat's score, if that moves in mid-round and so is not its total in the match.
    sides: what goes with the score of a side, such as its tricks and bags.
    table: figures that are no one seat's.
    clockwise: shows arrows between the seats.
    marker: shown large beside the pile that hands play to, as a suit or a running count is.
    played_by: who played each card of the trick.
    winning: the seat that takes the trick as it stands.
    story: what the seat to move has missed.
    stuck: no move that is left gets anywhere.
    draws: if there is a deck, players draw from it themselves, so a phone keeps a button for that.
    laid_by: the seat that played the top card of each pile that is raced for.
    takes: the ranks that go on each such pile, the lowest first.
    countdown: how many beats are left before the table turns new cards.
    dealer: marks the dealer's plate.
    last_card: the seats whose plates show that they are down to one card.
    """

    headline: Words = ""
    stage: Words = ""
    facts: Mapping[int, Words] = field(default_factory=dict)
    clockwise: bool | None = None
    marker: Marker | None = None
    played_by: tuple[int, ...] = ()
    exchange: Exchange | None = None
    story: Words = ""
    stuck: bool = False
    draws: bool = True
    laid_by: Mapping[At, int] = field(default_factory=dict)
    takes: Mapping[At, tuple[Rank, ...]] = field(default_factory=dict)
    countdown: int = 0
    dealer: bool = False
    pegs: Pegs | None = None
    last_card: tuple[int, ...] = ()
    figures: Mapping[int, tuple[Figure, ...]] = field(default_factory=dict)
    scores: tuple[int, ...] = ()
    sides: Mapping[tuple[int, ...], tuple[Figure, ...]] = field(default_factory=dict)
    table: tuple[Figure, ...] = ()
    winning: int | None = None
    verdict: Verdict | None = None


class Revealed(Struct, frozen=True):
    """A sentence on what the play has shown of a seat's hand or, with no seat, of the round."""

    seat: int | None
    words: Words


class Special(Struct, frozen=True):
    """Cards that the house rules single out. The `mark` is a figure, or one of the symbols."""

    mark: str
    meaning: Words
    cards: tuple[Card, ...]

    @classmethod
    def of(cls, rank: Rank, mark: str, meaning: Words) -> "Special":
        return cls(mark, meaning, tuple(card for card in DECK if card.rank is rank))


class EffectKind(StrEnum):
    SKIP = auto()
    REVERSE = auto()
    SWAP = auto()
    DEBT = auto()
    LAST_CARD = auto()
    CAUGHT = auto()
    COUNT_DOWN = auto()
    # Something went well or badly for a seat in plain view, as a trick does. Its face shows it.
    GAIN = auto()
    SETBACK = auto()


class Effect(Struct, frozen=True):
    """Something that a move did, which a screen acts out.

    seat: who missed a turn, reversed play, swapped, now owes, has one card left, was caught or
        counted down.
    other: whom they swapped with, who passed them the debt, or who caught them.
    count: the cards now owed or drawn, or the seat's new count. For a reversal it is the new
        direction, 1 being clockwise.
    caption: what follows from a new count, in the game's words.
    """

    kind: EffectKind
    seat: int
    other: int | None = None
    count: int = 0
    caption: Words = ""

    @property
    def only_felt(self) -> bool:
        """Whether a face shows it, and nothing else acts it out."""
        return self.kind in (EffectKind.GAIN, EffectKind.SETBACK)


def gain(seat: int) -> tuple[Effect, ...]:
    return (Effect(EffectKind.GAIN, seat),)


def setback(seat: int) -> tuple[Effect, ...]:
    return (Effect(EffectKind.SETBACK, seat),)


class Narration(Struct, frozen=True):
    """A line for the log, and a word or two to show beside piles as it happens."""

    words: Words
    announcements: tuple[tuple[At, Words], ...] = ()
    effects: tuple[Effect, ...] = ()


class Outcome(Struct, frozen=True):
    """How a round was counted. A `title` replaces "East won the round!".

    `scores` are for the scoreboard, if it does not show the totals of the match.
    """

    hands: tuple[Shown, ...] = ()
    detail: Words = ""
    title: Words = ""
    pegs: Pegs | None = None
    scores: tuple[int, ...] = ()


class Passage(Struct, frozen=True):
    """A section of a rules page, with example cards and a list."""

    heading: Words
    text: Words
    cards: tuple[Card, ...] = ()
    items: tuple[Words, ...] = ()
