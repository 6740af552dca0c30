"""All that a game tells the screen. It is plain data, so the screen holds no rule of any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardtable.cards import Card, Suit
from cardtable.table.action import Action


@dataclass(frozen=True, slots=True)
class Call:
    """A move that is spoken and not made by handling cards, such as passing."""

    word: str


Request = Action | Call


@dataclass(frozen=True, slots=True)
class Answer:
    """One reply to a question. A suit or a seat lets the screen picture it."""

    key: str
    label: str
    suit: Suit | None = None
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """Nothing has changed yet: send the same request again, with one more answer."""

    text: str
    answers: tuple[Answer, ...]
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Offer:
    """A request that would be accepted. One with a label deserves a button."""

    request: Request
    label: str = ""


@dataclass(frozen=True, slots=True)
class Hint:
    text: str
    offer: Offer


@dataclass(frozen=True, slots=True)
class Announcement:
    """A word or two to show as it happens, beside a pile or a seat's hand."""

    pile: int
    text: str


@dataclass(frozen=True, slots=True)
class Marker:
    """What the cards on a play point cannot show for themselves. A `figure` replaces the suit."""

    pile: int
    suit: Suit
    title: str
    caption: str
    figure: str = ""


@dataclass(frozen=True, slots=True)
class Shown:
    """A hand laid open at the end of a round, and how it is counted."""

    seat: int
    cards: tuple[Card, ...]
    sum: str
    won: bool


@dataclass(frozen=True, slots=True)
class Result:
    title: str
    detail: str
    hands: tuple[Shown, ...]
    onward: Offer
    scored: bool = True


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """One row a round and one column a seat."""

    title: str
    goal: str
    rows: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Guidance:
    """The state of play as one seat, or the room, may know it.

    `offers` are the moves open to that seat, and `forced` is one the table may make for it.
    `story` tells the seat to move what happened since its last turn.
    """

    title: str
    headline: str
    sheet: ScoreSheet
    deals: tuple[Offer, ...]
    standings: Mapping[int, str] = field(default_factory=dict)
    turn: int | None = None
    clockwise: bool = True
    prompt: str = ""
    offers: tuple[Offer, ...] = ()
    forced: Offer | None = None
    marker: Marker | None = None
    story: str = ""
    lesson: Lesson | None = None
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    """A section of a rules page, with example cards."""

    heading: str
    text: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class HouseRule:
    """One option on the set-up screen: a sentence, finished by the label of the chosen value."""

    key: str
    group: str
    sentence: str
    values: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    keys: tuple[str, ...]
    reason: str
