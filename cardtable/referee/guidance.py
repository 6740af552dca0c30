"""All that a game tells the screen. It is plain data, so the screen holds no rule of any game."""

from collections.abc import Mapping

from msgspec import Struct, field

from cardtable.cards import Card, Suit
from cardtable.table.action import Action
from cardtable.table.moving import MoveCards, Pick


class Call(Struct, frozen=True):
    """A move that is spoken and not made by handling cards, such as passing."""

    word: str


Request = Action | Call


class Answer(Struct, frozen=True):
    """One reply to a question. A suit or a seat lets the screen picture it."""

    key: str
    label: str
    suit: Suit | None = None
    seat: int | None = None


class Question(Struct, frozen=True):
    """Nothing has changed yet: send the same request again, with one more answer."""

    text: str
    answers: tuple[Answer, ...]
    detail: str = ""


class Offer(Struct, frozen=True):
    """A request that would be accepted. One with a label deserves a button."""

    request: Request
    label: str = ""

    @property
    def picks(self) -> tuple[Pick, ...]:
        return self.request.picks if isinstance(self.request, MoveCards) else ()

    @property
    def positions(self) -> list[int]:
        """The cards of a hand that it would move."""
        return [pick.position for pick in self.picks if pick.position is not None]

    @property
    def draws(self) -> bool:
        return bool(self.picks) and not self.positions


class Hint(Struct, frozen=True):
    text: str
    offer: Offer


class Announcement(Struct, frozen=True):
    """A word or two to show as it happens, beside a pile or a seat's hand."""

    pile: int
    text: str


class Marker(Struct, frozen=True):
    """What the cards on a play point cannot show for themselves. A `figure` replaces the suit."""

    pile: int
    suit: Suit
    title: str
    caption: str
    figure: str = ""


class Shown(Struct, frozen=True):
    """A hand laid open at the end of a round, and how it is counted."""

    seat: int
    cards: tuple[Card, ...]
    sum: str
    won: bool


class Result(Struct, frozen=True):
    title: str
    detail: str
    hands: tuple[Shown, ...]
    onward: Offer
    scored: bool = True


class ScoreSheet(Struct, frozen=True):
    """One row a round and one column a seat."""

    title: str
    goal: str
    rows: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]


class Lesson(Struct, frozen=True):
    title: str
    text: str


class Guidance(Struct, frozen=True):
    """The state of play as one seat, or the room, may know it.

    `title` follows the game's name. `offers` are the moves open to that seat, and `forced` is one
    the table may make for it. `story` tells the seat to move what happened since its last turn.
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

    @property
    def buttons(self) -> list[Offer]:
        """The offers that are pressed, and not made by handling cards."""
        offers = [self.result.onward] if self.result else self.offers
        return [offer for offer in offers if offer.label]


class Passage(Struct, frozen=True):
    """A section of a rules page, with a list and example cards."""

    heading: str
    text: str
    cards: tuple[Card, ...]
    items: tuple[str, ...] = ()


class HouseRule(Struct, frozen=True):
    """One option on the set-up screen: a sentence, finished by the label of the chosen value."""

    key: str
    group: str
    sentence: str
    values: tuple[tuple[str, str], ...]


class Conflict(Struct, frozen=True):
    keys: tuple[str, ...]
    reason: str
