"""Who sits at the table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, product

from cardtable.keywords import Keyword
from cardtable.portraits import CHARACTERS, Portrait, animals_from
from cardtable.table.model.names import MAX_NAME as MAX_NAME
from cardtable.table.model.names import clean_name as clean_name
from cardtable.table.model.names import name_key as name_key
from cardtable.table.model.names import same_name
from cardtable.text import YOU, Message
from cardtable.text.names import UNNAMED_SEATS

MAX_SEATS = 8
NUMBERS = range(1, MAX_SEATS + 1)
# In seconds.
HEAD_STARTS = (0.0, 0.25, 0.5, 1.0, 2.0)
MAX_SCORE = 999_999
MAX_SCORE_ROWS = 200


class Player(Keyword):
    PERSON = "person"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


LEVEL_NAMES = {
    Player.EASY: Message("easy", context="level"),
    Player.NORMAL: Message("normal", context="level"),
    Player.HARD: Message("hard", context="level"),
}


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table. Its `id` is that of its hand, and its `number` picks its colour.

    head_start: the seconds that are taken off its time in a race.
    """

    id: int
    number: int
    name: str
    player: Player = Player.PERSON
    scores: tuple[int | None, ...] = ()
    face: str = ""
    head_start: float = 0.0

    @property
    def portrait(self) -> Portrait:
        return Portrait.of(self.face, self.number, computer=not self.person)

    @property
    def character(self) -> bool:
        """Whether this is a computer player under its animal's own name."""
        return not self.person and self.name == CHARACTERS.get(self.face)

    @property
    def person(self) -> bool:
        return self.player is Player.PERSON

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))


@dataclass(frozen=True, slots=True)
class Guest:
    """Somebody about to sit down. With no name, `number` or `face`, they are given one."""

    name: str = ""
    player: Player = Player.PERSON
    number: int = 0
    face: str = ""
    head_start: float = 0.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))

    @property
    def portrait(self) -> Portrait:
        return Portrait.of(self.face, self.number or 1, computer=self.player is not Player.PERSON)

    def looking_like(self, portrait: Portrait) -> "Guest":
        return replace(self, face=portrait.face, number=portrait.number)


def default_name(player: Player, number: int) -> str:
    """It is stored in English. `seat_name`, and any slot for a seat, shows it translated."""
    return UNNAMED_SEATS[player is not Player.PERSON].format(number=number)


def is_chosen(name: str) -> bool:
    """Whether somebody gave this name, rather than the table."""
    word, *numbers = name.title().split() or [YOU]
    counted = f"{word} {{number}}" in UNNAMED_SEATS and bool(numbers)
    return not ((word == YOU or counted) and all(map(str.isdigit, numbers)))


def numbered(guests: Sequence[Guest]) -> list[Guest]:
    """Each with a number of their own: the one they bring, that of their place, or the lowest."""
    numbers: dict[int, int] = {}
    places = range(1, len(guests) + 1)
    wishes = [
        *zip(places, (guest.number for guest in guests), strict=True),
        *zip(places, places, strict=True),
        *product(places, NUMBERS),
    ]
    for place, number in wishes:
        if place not in numbers and number in NUMBERS and number not in numbers.values():
            numbers[place] = number
    return [replace(guest, number=numbers.get(n, 0)) for n, guest in enumerate(guests, 1)]


def as_character(guest: Guest, others: Sequence[Seat | Guest], place: int) -> Guest:
    """A computer player as an animal, whose name it takes unless it has been given one.

    It is the animal that it asks for, or else the first from `place` in the cast, that shares
    neither a face nor a name with the `others`.
    """
    if guest.player is Player.PERSON:
        return guest
    asked = [face for face, name in CHARACTERS.items() if face == guest.face]
    asked += [face for face, name in CHARACTERS.items() if name == guest.name]
    faces = {other.face for other in others}
    face = min(
        [*asked, *animals_from(place)],
        key=lambda face: face in faces or any(same_name(CHARACTERS[face], o.name) for o in others),
    )
    own_name = is_chosen(guest.name) and guest.name not in CHARACTERS.values()
    return replace(guest, name=guest.name if own_name else CHARACTERS[face], face=face)


def with_characters(guests: Sequence[Guest], game: str = "") -> list[Guest]:
    """Each computer player as an animal of its own. Each `game` has its regulars."""
    cast, first = list(guests), 2 * sum(game.encode())
    for place, guest in enumerate(guests):
        people = [later for later in guests[place + 1 :] if later.player is Player.PERSON]
        cast[place] = as_character(guest, [*cast[:place], *people], first + place)
    return cast


def free_name(wanted: str, taken: Collection[str]) -> str:
    """The name or, if it is taken, the name with a number."""
    spares = (f"{wanted[: MAX_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(
        name for name in chain([wanted], spares) if not any(same_name(name, t) for t in taken)
    )
